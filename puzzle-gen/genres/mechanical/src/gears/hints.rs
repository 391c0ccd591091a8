//! Why a drum's chain is the one, and what a wrong gear spoils, from the gears that are in place.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::frames::fill_in::{Account, FillIn, Lesson};
use puzzlewright_kit::naming::letter;
use puzzlewright_kit::template::Explanation;
use puzzlewright_solver::{Advice, Fuel, ones};

use super::machine::{Fitted, Frame, Link, Machine, Snag, with};
use super::reasoning::{Chain, Why};
use super::{BARE, Gears, SIZES};

const HINT_FUEL: u64 = 100_000;

/// Some words, and the parts that they name.
type Remark = (Phrase, Vec<usize>);

impl Frame<'_> {
    pub fn hint(&self, lesson: &Lesson<Why>, fitted: &Fitted) -> Advice<Explanation> {
        let (Why { drum, answer, .. }, gears) = (&lesson.why, self.gears);
        let part = lesson.slots[0].0;
        let wrong = Some(part).filter(|&it| fitted[it] != BARE);
        let driver = self.machine(answer).path(part).nth(1).filter(|_| drum.is_some());
        let link = self.links[part].iter().find(|it| Some(it.0) == driver);
        let ending = match (drum, link) {
            (None, _) => Phrase::new("gears.take-off", "Take it off."),
            (_, Some(&(driver, Link::Gap(gap)))) => Phrase::new(
                "gears.fit.rail",
                "So fit {size} on {part}, to mesh with the {driver} along a rail of {gap}.",
            )
            .with("driver", answer[driver])
            .with("gap", gap),
            _ => Phrase::new("gears.fit", "So fit {size} on {part}."),
        };
        let ending = ending.with("size", Gears::say(answer[part])).with("part", letter(part));
        let subject = wrong.or(*drum).unwrap_or(0);
        let (place, method, mut remarks) = match wrong {
            Some(part) => (
                Phrase::new("gears.place.gear", "the gear on {part}").with("part", letter(part)),
                Phrase::new(
                    "gears.method.mistake",
                    "Follow the turning on from it. Can every drum still get its chain, with the gears and the room that are left?",
                ),
                vec![self.mistake(part, fitted, answer)],
            ),
            None => {
                let place = Phrase::new("gears.place", "the ways to drum {drum}");
                let (method, remarks) = self.choice(subject, part, fitted, answer);
                (place.with("drum", letter(subject)), method, remarks)
            }
        };
        let told = |remarks: &[Remark]| {
            Phrase::sentences(remarks.iter().map(|it| it.0.clone()).chain([ending.clone()]))
        };
        while !told(&remarks).is_brief() && remarks.pop().is_some() {}
        let named = remarks.iter().flat_map(|it| &it.1).chain([&part, &subject]).chain(&driver);
        let premises = named.map(|&part| gears.name(part)).collect();
        let account = Account { place, method, reason: told(&remarks), premises };
        account.advice().look_at([letter(subject)])
    }

    /// How to choose among the chains to a drum, and what is wrong with the likeliest that do
    /// without the `next` gear.
    fn choice(
        &self,
        drum: usize,
        next: usize,
        fitted: &Fitted,
        answer: &Fitted,
    ) -> (Phrase, Vec<Remark>) {
        let mut chains = self.chains(&self.machine(fitted), &mut Fuel::new(HINT_FUEL));
        chains.retain(|chain| chain.drum == drum);
        chains.sort_by_key(|chain| (!chain.is_right, chain.length));
        let own = chains.iter().find(|it| it.is_part_of(answer)).map_or(0, |it| it.length);
        chains.retain(|it| !it.is_part_of(answer) && (it.is_right || it.length <= own));
        let rivals = chains.iter().filter(|chain| chain.is_right).count();
        chains.retain(|it| it.fitted[next] != answer[next]);
        let (method, verdict) = match rivals {
            0 => (
                Phrase::new(
                    "gears.method",
                    "Work back from drum {drum}: each rail, less one gear, gives the next gear. Every mesh reverses the turning. Which chain that the tray can supply turns it the right way?",
                ),
                Phrase::new("gears.only", "The tray allows just one chain that suits drum {drum}."),
            ),
            _ => (
                Phrase::new(
                    "gears.method.rivals",
                    "More than one chain would suit drum {drum}. Before you choose, see which gears, and what room, the other drums need.",
                ),
                match chains.iter().any(|it| it.is_right) {
                    true => Phrase::new(
                        "gears.rivals",
                        "Of {count} chains that suit drum {drum}, only one lets the other drums turn.",
                    ),
                    false => Phrase::new(
                        "gears.agreed",
                        "The {count} chains that suit drum {drum} agree on the next gear.",
                    ),
                }
                .with("count", rivals + 1),
            ),
        };
        let belt = self.belt(drum, fitted, answer);
        let method = belt.clone().unwrap_or_else(|| method.with("drum", letter(drum)));
        let lures = chains.iter().take(2).map(|chain| self.lure(chain, fitted, answer));
        let verdict = (verdict.with("drum", letter(drum)), Vec::new());
        let remarks = [verdict].into_iter().chain(belt.map(|it| (it, Vec::new()))).chain(lures);
        (method, remarks.collect())
    }

    /// What a drum's speed tells of the gears on a lone belt, while they are still to be fitted.
    fn belt(&self, drum: usize, fitted: &Fitted, answer: &Fitted) -> Option<Phrase> {
        let (gears, machine) = (self.gears, self.machine(answer));
        let [end] = Vec::from_iter(gears.followers())[..] else { return None };
        let crank = gears.given(machine.path(drum).last()?)?;
        let (size, order) = (gears.given(drum)?, gears.parts[drum].order?);
        let gain = order.times(size.into(), crank.into());
        let is_open = fitted[end - 1..=end].contains(&BARE) && !gears.is_layered();
        (is_open && gain.turns.abs() != gain.per).then(|| {
            Phrase::new(
                "gears.belt",
                "By gears alone, drum {drum} would turn at {plain}. To reach {order}, its chain must enter the belt at a {before} and leave at a {after}.",
            )
            .with("drum", letter(drum))
            .with("plain", super::Speed::OF_CRANK.times(crank.into(), size.into()).factor().as_str())
            .with("order", order.factor().as_str())
            .with("before", gain.per)
            .with("after", gain.turns.abs())
        })
    }

    fn lure(&self, chain: &Chain, fitted: &Fitted, answer: &Fitted) -> Remark {
        let added = Vec::from_iter(self.gears.all().filter(|&it| chain.fitted[it] != fitted[it]));
        self.outcome(&self.machine(&chain.fitted), &added, answer)
    }

    fn mistake(&self, part: usize, fitted: &Fitted, answer: &Fitted) -> Remark {
        let machine = self.machine(fitted);
        let is_to_blame = match (machine.snag, self.disorder(&machine)) {
            (Some(snag), _) => snag.parts().contains(&part),
            (_, disorder) => disorder.is_some_and(|it| machine.path(it.0).any(|it| it == part)),
        };
        let sound = self.gears.fitted(|it| (fitted[it] == answer[it]).then_some(answer[it]));
        let alone = self.machine(&with(sound, part, fitted[part]));
        self.outcome(if is_to_blame { &machine } else { &alone }, &[part], answer)
    }

    /// What comes of having `added` some parts that are not in the answer.
    fn outcome(&self, machine: &Machine, added: &[usize], answer: &Fitted) -> Remark {
        let (fault, mut named) = match (machine.snag, self.disorder(machine)) {
            (Some(snag @ Snag::Overlap(_)), _) => {
                (Phrase::new("gears.overlap", "two gears overlap"), snag.parts().into())
            }
            (Some(snag), _) => {
                (Phrase::new("gears.jam", "a ring of gears jams"), snag.parts().into())
            }
            (_, Some((drum, fault))) => (fault, vec![drum]),
            _ => self.dead_end(machine, answer),
        };
        let (list, parts) = self.fittings(machine, added);
        named.extend(parts);
        let words = Phrase::new("gears.lure", "With {fittings}, {fault}.");
        (words.with_list("fittings", list).with("fault", fault), named)
    }

    /// Why a machine that is sound so far cannot be finished, as a clause.
    fn dead_end(&self, machine: &Machine, answer: &Fitted) -> Remark {
        let (gears, fitted) = (self.gears, &machine.fitted);
        let whole =
            gears.fitted(|it| Some(if answer[it] == BARE { fitted[it] } else { answer[it] }));
        let is_kept = gears.all().all(|it| fitted[it] == BARE || fitted[it] == whole[it]);
        let uses = |size| gears.open_slots().filter(|&it| whole[it] == size).count();
        let is_stocked = SIZES.into_iter().all(|it| uses(it) <= gears.tray[usize::from(it)].into());
        if is_kept && is_stocked && self.is_running(&whole) {
            return (Phrase::new("gears.idle", "no drum is any nearer to turning"), Vec::new());
        }
        let chains = self.chains(machine, &mut Fuel::new(HINT_FUEL));
        let still = Vec::from_iter(ones(self.drums & !machine.turning));
        let is_cut_off = |&drum: &usize| !chains.iter().any(|it| it.drum == drum && it.is_right);
        let Some(drum) = still.iter().copied().find(is_cut_off) else {
            let words = Phrase::new("gears.crowded", "what is left cannot drive {drums} at once");
            return (words.with_list("drums", still.iter().map(|&it| letter(it))), still);
        };
        let (solved, left) = (self.machine(answer), gears.left(fitted));
        let needs =
            |size| solved.path(drum).filter(|&it| answer[it] == size && fitted[it] == BARE).count();
        let words = match SIZES.into_iter().find(|&it| needs(it) > left[usize::from(it)].into()) {
            Some(size) => {
                Phrase::new("gears.short", "too few {size}s are left to reach drum {drum}")
                    .with("size", size)
            }
            None => Phrase::new("gears.blocked", "the way to drum {drum} is blocked"),
        };
        (words.with("drum", letter(drum)), vec![drum])
    }

    /// Some parts of a machine with what they hold, from the crank outward.
    fn fittings(&self, machine: &Machine, parts: &[usize]) -> (Vec<Phrase>, Vec<usize>) {
        let mut parts = parts.to_vec();
        parts.sort_by_key(|&part| machine.path(part).count());
        let fitting = |&part: &usize| {
            let words = Phrase::new("gears.on", "{size} on {part}");
            words.with("size", Gears::say(machine.fitted[part])).with("part", letter(part))
        };
        (parts.iter().map(fitting).collect(), parts)
    }
}
