//! `theme`, `language` and `delivery`. A save holds the first and the last, once they have been set.

use std::sync::Arc;

use puzzlewright_gen::catalogue::built_in;
use puzzlewright_gen::theme::Theme;
use puzzlewright_hints::{Companion, Delivery};
use puzzlewright_persistence::Save;

use super::{Next, Refusal, Session, Step, saving};
use crate::protocol::Answer;

const THEME: &str = "theme";
const DELIVERY: &str = "delivery";

/// The price in coins, the three limits, and the companion's name and openings.
type StoredDelivery = (Option<u64>, [Option<u32>; 3], Option<(String, Vec<String>)>);

/// What a save says of each, if it says anything.
pub struct Preferences {
    theme: Option<Option<Arc<Theme>>>,
    delivery: Option<Delivery>,
}

impl Preferences {
    pub fn of(save: &Save) -> Result<Self, Refusal> {
        // A theme that this build cannot read costs only the look, and stays in the save.
        let read = |source: Option<String>| Theme::from_source(&source?).ok().map(Arc::new);
        let thaw = |(coins, limits, companion): StoredDelivery| {
            let [offer_after_seconds, offer_after_wrong, highlight_after_seconds] = limits;
            let companion = companion.map(|(name, openings)| Companion { name, openings });
            Delivery {
                coins,
                offer_after_seconds,
                offer_after_wrong,
                highlight_after_seconds,
                companion,
            }
        };
        Ok(Self {
            theme: saving::take(save, THEME)?.map(read),
            delivery: saving::take(save, DELIVERY)?.map(thaw),
        })
    }
}

impl Session {
    pub(super) fn choose_theme(&mut self, name: Option<String>, toml: Option<String>) -> Step {
        if name.is_some() && toml.is_some() {
            return Err("`theme` takes `name` or `toml`, not both".into());
        }
        let theme =
            name.or(toml).map(|source| Theme::from_source_for(&source, built_in())).transpose()?;
        let name = theme.as_ref().map(|theme| theme.name().into());
        self.set_theme(theme.map(Arc::new))?;
        Ok(Next::Reply(Answer::Theme { theme: name }))
    }

    pub(super) fn set_theme(&mut self, theme: Option<Arc<Theme>>) -> Result<(), Refusal> {
        saving::put(&mut self.carried, THEME, &theme.as_ref().map(|theme| theme.source()))?;
        self.presentation.theme = theme;
        Ok(())
    }

    #[cfg(feature = "translation")]
    pub(super) fn choose_language(
        &mut self,
        fluent: Option<String>,
        locale: Option<String>,
    ) -> Step {
        let parse =
            |fluent: String| crate::presentation::Translation::parse(&fluent, locale.as_deref());
        let translation = fluent.map(parse).transpose()?;
        let phrases = translation.as_ref().map_or(0, |it| it.messages());
        let faults = translation.iter().flat_map(|it| it.faults()).cloned().collect();
        self.presentation.translation = translation.map(Arc::new);
        Ok(Next::Reply(Answer::Language { phrases, faults }))
    }

    #[cfg(not(feature = "translation"))]
    pub(super) fn choose_language(&mut self, _: Option<String>, _: Option<String>) -> Step {
        Err("this build is without the `translation` feature".into())
    }

    pub(super) fn set_delivery(&mut self, delivery: Delivery) -> Result<(), Refusal> {
        let limits = [
            delivery.offer_after_seconds,
            delivery.offer_after_wrong,
            delivery.highlight_after_seconds,
        ];
        let companion = delivery.companion.clone().map(|it| (it.name, it.openings));
        let stored: StoredDelivery = (delivery.coins, limits, companion);
        saving::put(&mut self.carried, DELIVERY, &stored)?;
        self.delivery = delivery;
        Ok(())
    }

    /// Carries `save` on. Where it says nothing, what the game has set still holds.
    pub(super) fn take_up_preferences(
        &mut self,
        Preferences { theme, delivery }: Preferences,
        mut save: Save,
    ) {
        for (name, section) in
            [THEME, DELIVERY].into_iter().filter_map(|it| self.carried.sections.remove_entry(it))
        {
            save.sections.entry(name).or_insert(section);
        }
        self.presentation.theme = theme.unwrap_or(self.presentation.theme.take());
        self.delivery = delivery.unwrap_or_else(|| self.delivery.clone());
        self.carried = save;
    }
}
