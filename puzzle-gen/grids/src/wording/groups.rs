//! Words for what one group's needs mean for another.

use puzzlewright_kit::Phrase;

use super::telling::{Account, Telling};
use crate::cells::{Cells, each_value};
use crate::constraints::Group;
use crate::definition::Values;
use crate::reasoning::{Id, known_total};

/// More places for a value than this are not listed.
const MOST_PLACES: usize = 5;

impl Telling<'_> {
    pub(super) fn confined(&self, id: Id, value: u8) -> Account {
        let (places, changed) = (self.places(id, value), self.step.changed());
        let is_around = |other: &Id| {
            let node = self.network.node(*other);
            node.quota().is_some_and(|quota| {
                self.holders(*other, value).len() + 1 == usize::from(quota.most)
                    && quota.counts(value)
            }) && node.constraint.group != Group::Patch
                && ((places | changed) - node.cells).is_empty()
        };
        let outer = places
            .first()
            .and_then(|first| self.network.watchers(first).iter().copied().find(is_around));
        let around = self.network.groups_around(places).filter(|&other| other != id);
        let reach = Cells::union(around.clone().map(|it| self.cells(it)));
        let words = match (changed.len(), places.len()) {
            _ if (changed - reach).is_empty() => Phrase::new(
                "grid.confined.both",
                "It must be in {places}, which gives {groups} their {value} too.",
            )
            .with("places", self.one_of(places))
            .with_list("groups", around.map(|it| self.name(it)))
            .with("value", self.grid.named(value)),
            (many, _) if many > MOST_PLACES => Phrase::new(
                "grid.blocking.many",
                "Whichever of {places} it uses, that rules out the same squares.",
            )
            .with("places", self.one_of(places)),
            (_, many) if many > MOST_PLACES => {
                Phrase::new("grid.blocking.wide", "{One} in {cells} would leave it nowhere to go.")
            }
            _ => Phrase::new(
                "grid.blocking",
                "Its only places are {places}, and {one} in {cells} would rule out each of them.",
            )
            .with_list("places", self.grid.squares(places)),
        };
        let words =
            words.with("one", self.grid.counted(1, value)).with("cells", self.one_of(changed));
        let method = Phrase::new(
            "grid.confined.method",
            "Find the places left for something that it needs. What do they all rule out?",
        );
        let account = match outer {
            Some(outer) => self.at(id, method, [self.in_one_group(id, outer, value)]),
            None => self.at(id, method, [self.lack(id, value), words]),
        };
        account.also_resting_on(outer.map_or(reach, |outer| self.cells(outer)))
    }

    pub(super) fn used_up(&self, cage: Id, values: Values) -> Account {
        let open = self.cells(cage).iter().filter(|&cell| self.state.value(cell).is_none());
        let around = self.network.groups_around(open.collect());
        let words = Phrase::new(
            "grid.used-up",
            "{Cage} still needs {digits}, which uses those up in {groups}.",
        )
        .with("cage", self.name(cage))
        .with_list("digits", each_value(values))
        .with_list("groups", around.clone().map(|id| self.name(id)));
        let method = Phrase::new(
            "grid.used-up.method",
            "Work out its digits. Whatever their order, the groups that it lies in cannot have them again.",
        );
        self.at(cage, method, [words])
            .also_resting_on(Cells::union(around.map(|id| self.cells(id))))
    }

    /// That `inner` needs one more of a value, and that it will be in `outer`.
    fn in_one_group(&self, inner: Id, outer: Id, value: u8) -> Phrase {
        let is_last = !self.holders(outer, value).is_empty();
        let words = match is_last {
            true => Phrase::new("grid.confined.last", "It must be in {places}, inside {group}."),
            false => Phrase::new(
                "grid.confined",
                "It must be in {places}, which gives {group} its {value} too.",
            ),
        };
        let words = words.with("places", self.one_of(self.places(inner, value)));
        let words = words.with("group", self.name(outer)).with("value", self.grid.named(value));
        let room = Phrase::new("grid.room", "{Group} has room for just one more {value}.")
            .with("group", self.name(outer))
            .with("value", self.grid.named(value));
        match self.constraint(inner).group {
            Group::Patch => Phrase::sentences([room, self.lack(inner, value)]),
            _ if is_last => Phrase::sentences([room, self.lack(inner, value), words]),
            _ => Phrase::sentences([self.lack(inner, value), words]),
        }
    }

    pub(super) fn overlap(&self, inner: Id, outer: Id, value: u8) -> Account {
        let (need, outside) =
            (self.need(inner, value), self.places(inner, value) - self.network.node(outer).cells);
        let words = match need {
            _ if self.constraint(outer).group == Group::Patch => {
                Phrase::new("grid.overlap.patch", "At least {inside} must go in {places}. {rule}")
                    .with("places", self.one_of(self.places(inner, value) & self.cells(outer)))
                    .with("rule", self.grid.rule(self.constraint(outer).rule))
            }
            1 => return self.against(inner, outer, [self.in_one_group(inner, outer, value)]),
            _ => Phrase::new(
                "grid.overlap",
                "All its places are in {group}, which has room for those and no more.",
            ),
        };
        let words = words
            .with("inside", need.saturating_sub(outside.len()))
            .with("group", self.name(outer));
        self.against(inner, outer, [self.lack(inner, value), words])
    }

    pub(super) fn spill(&self, inner: Id, outer: Id, value: u8) -> Account {
        let (places, constraint) = (self.places(inner, value), self.constraint(outer));
        let words = match constraint.group {
            Group::Patch => Phrase::new(
                "grid.spill.patch",
                "Its only places are {places}, and {shared} can take just {room} between them. {rule}",
            ),
            _ => Phrase::new(
                "grid.spill",
                "Its only places are {places}, and {group} has room for just {room}.",
            ),
        };
        let most = self.network.node(outer).quota().map_or(0, |quota| usize::from(quota.most));
        let words = words
            .with_list("places", self.grid.squares(places))
            .with_list("shared", self.grid.squares(places & self.cells(outer)))
            .with("room", most.saturating_sub(self.holders(outer, value).len()))
            .with("rule", self.grid.rule(constraint.rule))
            .with("group", self.name(outer));
        self.against(inner, outer, [self.lack(inner, value), words])
    }

    /// An account that sets what one group needs against the room in another.
    fn against(&self, inner: Id, outer: Id, because: impl IntoIterator<Item = Phrase>) -> Account {
        let method = Phrase::new(
            "grid.overlap.method",
            "Count how much of what it needs must fall in another group.",
        );
        self.at(inner, method, because).also_resting_on(self.cells(outer))
    }

    pub(super) fn leftover(
        &self,
        group: Id,
        cells: Cells,
        total: u32,
        is_outside: bool,
    ) -> Account {
        let whole = known_total(self.network.node(group)).unwrap_or(0);
        let of_cages = if is_outside { whole + total } else { whole.saturating_sub(total) };
        let words = match is_outside {
            true => Phrase::new(
                "grid.outside",
                "{Group} adds up to {whole}, and the cages that cover it to {cages}. The extra {total} {cells:is in|is shared by} {cells}, outside it.",
            ),
            false => Phrase::new(
                "grid.inside",
                "{Group} adds up to {whole}, and the cages inside it to {cages}. That leaves {total} for {cells}.",
            ),
        };
        let words =
            words.with("group", self.name(group)).with("whole", whole).with("cages", of_cages);
        let method = Phrase::new(
            "grid.leftover.method",
            "You know what it adds up to. Compare that with its cages.",
        );
        let words = words.with_list("cells", self.grid.squares(cells)).with("total", total);
        self.at(group, method, [words]).also_resting_on(cells)
    }

    pub(super) fn subset(
        &self,
        group: Id,
        cells: Cells,
        values: Values,
        [method, words]: [Phrase; 2],
    ) -> Account {
        let words =
            words.with("group", self.name(group)).with_list("cells", self.grid.squares(cells));
        let values = each_value(values).map(|value| self.grid.called(value));
        self.at(group, method.with("count", cells.len()), [words.with_list("values", values)])
    }

    pub(super) fn cover(&self, bases: &[Id], covers: &[Id], value: u8) -> Account {
        // A group may have been given its value since the step was found.
        let bases = Vec::from_iter(bases.iter().copied().filter(|&id| self.need(id, value) > 0));
        let places = Cells::union(bases.iter().map(|&id| self.places(id, value)));
        let covers =
            Vec::from_iter(covers.iter().copied().filter(|&id| self.cells(id).meets(places)));
        let need: usize = bases.iter().map(|&id| self.need(id, value)).sum();
        let (words, count) = match need == bases.len() {
            true => {
                (Phrase::new("grid.cover.each", "{Bases} {number:needs|each need} {things}."), 1)
            }
            false => (
                Phrase::new("grid.cover.all", "{Bases} {number:needs|need} {things} in all."),
                need,
            ),
        };
        let names = |ids: &[Id]| {
            self.grid.groups(&Vec::from_iter(ids.iter().map(|&id| self.constraint(id))))
        };
        let lack = words
            .with("bases", names(&bases))
            .with("number", bases.len())
            .with("things", self.grid.counted(count, value));
        let words = Phrase::new("grid.cover", "{lack} The only places for that lie in {covers}, which then {number:has|have} no room for another.")
            .with("lack", lack)
            .with("covers", names(&covers))
            .with("number", covers.len());
        Account {
            place: bases.first().copied(),
            method: Phrase::new(
                "grid.cover.method",
                "Take it with any like it that need the same thing. Which other groups must they fill?",
            ),
            because: words,
            premises: Cells::union(bases.iter().chain(&covers).map(|&id| self.cells(id))),
        }
    }
}
