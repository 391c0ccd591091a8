//! The quilt, and what its ribbons ask of each patch.

use puzzlewright_kit::naming::{letter, numbered};
use puzzlewright_kit::{HeapSize, Phrase};
use puzzlewright_solver::ones;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::figures::{self, Feature, Figure};

pub const FEATURES: [Feature; 3] = [Feature::Shape, Feature::Colour, Feature::Dots];
const MOST_CELLS: usize = 16;
/// The set of values that a feature may have while nothing is known of it.
pub const ANY: u8 = u8::MAX;

/// By cell, and then by place in [`FEATURES`]: the values that a patch there may have, as a set.
pub type Wants = [[u8; 3]; MOST_CELLS];

/// A grid of patches. Each has its shape, colour, hat, eyes, legs and dots, from 1, or 0 for none.
#[derive(Clone, Debug, PartialEq, HeapSize, Serialize, Deserialize, JsonSchema)]
pub struct Quilt {
    /// Patches in a row.
    pub width: u8,
    /// The patches in reading order, with nothing for a hole.
    pub patches: Vec<Option<Figure>>,
    /// The loose patches.
    pub tray: Vec<Figure>,
    /// What neighbours must have in common.
    pub ribbons: Vec<Ribbon>,
}

/// Ties two neighbours that match in one feature.
#[derive(Clone, Copy, Debug, PartialEq, HeapSize, Serialize, Deserialize, JsonSchema)]
pub struct Ribbon {
    /// A cell, and the one to its right or below it.
    pub ends: [u8; 2],
    /// 0 for shape, 1 for colour and 2 for dots.
    pub feature: u8,
}

/// All the cells that ribbons of one feature tie together.
#[derive(Clone, Copy)]
pub struct Band {
    /// Its place in [`FEATURES`].
    pub feature: usize,
    pub cells: u16,
}

pub const fn value(patch: &Figure, feature: usize) -> u8 {
    patch[FEATURES[feature] as usize]
}

impl Ribbon {
    pub(super) const fn cells(self) -> u16 {
        1 << self.ends[0] | 1 << self.ends[1]
    }

    /// Whether its two patches match, once both are there.
    pub(super) fn holds(self, patches: &[Option<Figure>]) -> Option<bool> {
        let [one, other] = self.ends.map(|end| patches[usize::from(end)]);
        Some(value(&one?, self.feature.into()) == value(&other?, self.feature.into()))
    }

    pub(super) fn word(self) -> Phrase {
        Phrase::word(FEATURES[usize::from(self.feature)].id())
    }
}

pub fn bands(ribbons: &[Ribbon]) -> Vec<Band> {
    let mut bands: Vec<Band> = Vec::new();
    for ribbon in ribbons {
        let (feature, ends) = (usize::from(ribbon.feature), ribbon.cells());
        let met = bands.extract_if(.., |it| it.feature == feature && it.cells & ends != 0);
        let cells = met.fold(ends, |cells, it| cells | it.cells);
        bands.push(Band { feature, cells });
    }
    bands
}

/// What the patches in place pass along their bands.
pub fn wants(bands: &[Band], patches: &[Option<Figure>]) -> Wants {
    let mut wants = [[ANY; 3]; MOST_CELLS];
    for &Band { feature, cells } in bands {
        let placed = ones(cells).filter_map(|cell| patches[cell]);
        let values = placed.fold(ANY, |set, patch| set & 1 << value(&patch, feature));
        ones(cells).for_each(|cell| wants[cell][feature] = values);
    }
    wants
}

impl Quilt {
    pub(super) fn is_sound(&self) -> bool {
        let figures = || self.patches.iter().flatten().chain(&self.tray);
        let is_tied = |&Ribbon { ends: [one, other], feature }: &Ribbon| {
            let step = other.saturating_sub(one);
            usize::from(other) < self.patches.len()
                && (step == self.width || step == 1 && !other.is_multiple_of(self.width))
                && usize::from(feature) < FEATURES.len()
                && figures().all(|it| value(it, feature.into()) > 0)
        };
        (2..=4).contains(&self.width)
            && self.patches.len() <= MOST_CELLS
            && self.patches.len().is_multiple_of(self.width.into())
            && (1..=self.tray.len()).contains(&self.holes().count())
            && self.tray.len() <= 20
            && figures().all(figures::is_sound)
            && self.ribbons.is_sorted_by(|one, next| one.ends < next.ends)
            && self.ribbons.iter().all(is_tied)
    }

    pub(super) fn holes(&self) -> impl Iterator<Item = usize> + Clone {
        (0..self.patches.len()).filter(|&cell| self.patches[cell].is_none())
    }

    pub(super) fn has_spares(&self) -> bool {
        self.tray.len() > self.holes().count()
    }

    /// Those among a set of the tray's patches that have what is `wanted`.
    pub(super) fn fitting(&self, wanted: [u8; 3], among: u32) -> u32 {
        let fits = |&at: &usize| (0..3).all(|it| wanted[it] >> value(&self.tray[at], it) & 1 == 1);
        ones(among).filter(fits).fold(0, |set, at| set | 1 << at)
    }

    /// The set of the tray's patches that are not among those `placed`.
    pub(super) fn loose(&self, placed: impl IntoIterator<Item = u8>) -> u32 {
        placed.into_iter().fold((1 << self.tray.len()) - 1, |set, at| set & !(1 << at))
    }

    /// The quilt with a patch of the tray in each hole that has an `entry`.
    pub(super) fn mended(&self, entry: impl Fn(usize) -> Option<u8>) -> Vec<Option<Figure>> {
        let mut patches = self.patches.clone();
        for (hole, cell) in self.holes().enumerate() {
            patches[cell] = entry(hole).map(|it| self.tray[usize::from(it)]);
        }
        patches
    }

    /// The patches that could go in the next hole, after those `placed` in the holes before it.
    pub(super) fn next_patches(&self, bands: &[Band], placed: &[u8]) -> u32 {
        let wants = wants(bands, &self.mended(|hole| placed.get(hole).copied()));
        let cell = self.holes().nth(placed.len());
        cell.map_or(0, |cell| self.fitting(wants[cell], self.loose(placed.iter().copied())))
    }

    /// The first ribbon that an answer breaks, or a patch that it uses twice.
    pub(super) fn fault(&self, answer: &[u8]) -> Option<Phrase> {
        if let Some(hole) = (1..answer.len()).find(|&it| answer[..it].contains(&answer[it])) {
            let words = Phrase::new("matching.twice", "Patch {patch} cannot be in two holes.");
            return Some(words.with("patch", answer[hole] + 1));
        }
        let patches = self.mended(|hole| Some(answer[hole]));
        let broken = self.ribbons.iter().find(|it| it.holds(&patches) == Some(false))?;
        let words = Phrase::new("matching.broken", "Two patches do not match in {feature}.");
        Some(words.with("feature", broken.word()))
    }

    /// A hole goes by its letter.
    pub(super) fn cell_id(&self, cell: usize) -> String {
        self.holes()
            .position(|it| it == cell)
            .map_or(numbered("cell", cell), |hole| letter(hole).into())
    }
}
