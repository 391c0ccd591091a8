//! Follows every route from the cannon, along parabolas that are worked out afresh.

use puzzlewright_kit::TypedGame;
use puzzlewright_kit::conformance::{CrossCheck, DepthCheck, Recount};

use super::{Action, Relay, Trajectory};

impl Trajectory {
    fn relay(&self) -> &Relay {
        let Self::Relay(relay) = self else { panic!("seeds make no range") };
        relay
    }
}

impl Relay {
    /// The hoops that a throw passes, as a set. Every other hoop is well clear of it.
    fn hoops_on(&self, throw: [u8; 2]) -> u16 {
        let [from, to] = throw.map(|it| self.places[usize::from(it)]);
        let (across, down) = (f64::from(to.x - from.x), f64::from(to.y - from.y));
        let passes = |&hoop: &usize| {
            let distance = |time: f64| {
                let fall = down * time - (across.abs() + down.abs() / 2.0) * time * (1.0 - time);
                let hoop = self.hoops[hoop];
                libm::hypot(
                    f64::from(from.x - hoop.x) + across * time,
                    f64::from(from.y - hoop.y) + fall,
                )
            };
            let nearest =
                (0..=400).map(|it| distance(f64::from(it) / 400.0)).fold(f64::MAX, f64::min);
            assert!(!(9.0..17.0).contains(&nearest), "{throw:?} grazes a hoop in {self:?}");
            nearest < 9.0
        };
        (0..self.hoops.len()).filter(passes).map(|it| 1 << it).sum()
    }
}

impl CrossCheck for Trajectory {
    fn recount(&self) -> Recount {
        let relay = self.relay();
        let throws: Vec<_> = relay.throws.iter().map(|&it| (it, relay.hoops_on(it))).collect();
        let (mut pending, mut routes) = (vec![(vec![0], 0_u16)], 0);
        while let Some((route, hoops)) = pending.pop() {
            routes += usize::from(
                route.len() == relay.places.len()
                    && hoops.count_ones() as usize == relay.hoops.len(),
            );
            let onward = throws
                .iter()
                .filter(|([from, to], _)| route.last() == Some(from) && !route.contains(to));
            pending.extend(
                onward.map(|([_, to], more)| ([&route[..], &[*to]].concat(), hoops | more)),
            );
        }
        Recount::of(routes)
    }

    fn loosened(&self) -> Vec<Self> {
        vec![Self::Relay(Relay { hoops: Vec::new(), ..self.relay().clone() })]
    }

    fn essence(&self) -> String {
        format!("{:?}", (&self.relay().throws, self.relay().passers()))
    }
}

impl DepthCheck for Trajectory {
    const LAZY_WAY: &str =
        "go on from the cannon through the most hoops, and keep the flag for last";

    fn play_lazily(game: &mut TypedGame<Self>) {
        let (relay, mut route) = (game.puzzle().relay().clone(), vec![0]);
        while let Some(&best) = (relay.throws.iter())
            .filter(|[from, to]| route.last() == Some(from) && !route.contains(to))
            .max_by_key(|&&it| (it[1] != relay.flag(), relay.hoops_on(it).count_ones()))
        {
            game.act(best.into()).unwrap();
            route.push(best[1]);
        }
        drop(game.act(Action::Fire));
    }

    /// The order of the cups is the whole solution.
    fn shape(&self, actions: &[String]) -> Option<String> {
        Some(actions.concat())
    }
}
