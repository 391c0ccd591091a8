//! How hints reach the player: at what price, in whose voice, and when they are offered.

use serde::{Deserialize, Serialize};

/// Five ways to deliver help. Each is off when it is absent.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Delivery {
    /// What a hint on request costs in coins. Without this, it costs time.
    pub coins: Option<u64>,
    /// Offer a hint after this many seconds with no move.
    pub offer_after_seconds: Option<u32>,
    /// Offer a hint after this many wrong answers.
    pub offer_after_wrong: Option<u32>,
    /// Highlight what can be touched after this many seconds with no move.
    pub highlight_after_seconds: Option<u32>,
    /// Who speaks the hints.
    pub companion: Option<Companion>,
}

/// A character who gives the hints.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Companion {
    /// Their name.
    pub name: String,
    /// How they lead into a hint on each rung, lowest first. The last serves for any above it.
    #[serde(default)]
    pub openings: Vec<String>,
}

impl Default for Delivery {
    fn default() -> Self {
        Self {
            coins: None,
            offer_after_seconds: Some(90),
            offer_after_wrong: Some(3),
            highlight_after_seconds: Some(30),
            companion: None,
        }
    }
}

impl Delivery {
    /// The coins that a hint on request costs someone who has `wallet`, or nothing if it costs time.
    ///
    /// ```
    /// use puzzlewright_hints::Delivery;
    ///
    /// let delivery = Delivery { coins: Some(5), ..Delivery::default() };
    /// assert_eq!(delivery.price(12), Ok(Some(5)));
    /// assert_eq!(delivery.price(4).unwrap_err().to_string(), "a hint costs 5 coins, and there are 4");
    /// ```
    pub const fn price(&self, wallet: u64) -> Result<Option<u64>, CannotPay> {
        match self.coins {
            Some(price) if price > wallet => Err(CannotPay { price, wallet }),
            coins => Ok(coins),
        }
    }
}

/// A hint was refused for want of coins, and nothing was taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a hint costs {price} coins, and there are {wallet}")]
pub struct CannotPay {
    /// What it costs.
    pub price: u64,
    /// What the player has.
    pub wallet: u64,
}

/// Help that comes unasked. It never costs anything.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prompt {
    /// Show what can be touched.
    Highlight,
    /// Offer a hint, since nothing has happened for a while.
    OfferForTime,
    /// Offer a hint, since several answers were wrong.
    OfferForWrong,
}

/// Watches one puzzle for the moments to prompt. An offer that is not taken is not made again.
///
/// ```
/// use puzzlewright_hints::{Delivery, Prompt, Prompter};
///
/// let (delivery, mut prompter) = (Delivery::default(), Prompter::default());
/// assert_eq!(prompter.waited(100.0, &delivery), [Prompt::Highlight, Prompt::OfferForTime]);
/// assert_eq!(prompter.waited(900.0, &delivery), []);
/// assert_eq!([true; 9].map(|wrong| prompter.moved(wrong, &delivery)), [None; 9]);
///
/// prompter.hinted();
/// assert_eq!([true; 3].map(|wrong| prompter.moved(wrong, &delivery))[2], Some(Prompt::OfferForWrong));
/// ```
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Prompter {
    /// The time since the last move or hint.
    pub idle_seconds: f64,
    /// The wrong answers since the last hint.
    pub wrong: u32,
    /// Whether an offer stands that has not been taken.
    pub has_offered: bool,
}

impl Prompter {
    /// Notes time with no move.
    pub fn waited(&mut self, seconds: f64, delivery: &Delivery) -> Vec<Prompt> {
        let (before, now) = (self.idle_seconds, self.idle_seconds + seconds);
        self.idle_seconds = now;
        let passed = |limit: Option<u32>| {
            limit
                .map(|limit| f64::from(limit.max(1)))
                .is_some_and(|limit| before < limit && limit <= now)
        };
        let highlight = passed(delivery.highlight_after_seconds).then_some(Prompt::Highlight);
        highlight
            .into_iter()
            .chain(self.offer(passed(delivery.offer_after_seconds), Prompt::OfferForTime))
            .collect()
    }

    /// Notes a move.
    pub fn moved(&mut self, is_wrong: bool, delivery: &Delivery) -> Option<Prompt> {
        (self.idle_seconds, self.wrong) = (0.0, self.wrong.saturating_add(is_wrong.into()));
        self.offer(
            is_wrong && delivery.offer_after_wrong.is_some_and(|limit| self.wrong >= limit),
            Prompt::OfferForWrong,
        )
    }

    /// Notes a hint. Someone who takes one may be offered another.
    pub fn hinted(&mut self) {
        *self = Self::default();
    }

    fn offer(&mut self, is_due: bool, prompt: Prompt) -> Option<Prompt> {
        (is_due && !std::mem::replace(&mut self.has_offered, true)).then_some(prompt)
    }
}
