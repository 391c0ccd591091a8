//! The scene that the game was last sent of each puzzle, which `changes` start from.

use std::collections::BTreeMap;

use puzzlewright_gen::dungeon::Stage;
use puzzlewright_gen::kit::Still;
use puzzlewright_gen::scene::{Changes, Scene};

use crate::presentation::{Presentation, Subject};
use crate::protocol::Handle;
use crate::state::Table;

/// All that it takes to draw a puzzle as it stood at one moment. Keeping this costs far less than
/// keeping the scene, which most games never ask to have compared.
pub struct Sketch {
    pub still: Still,
    pub veiled: Option<Stage>,
    pub presentation: Presentation,
    pub template: &'static str,
    pub character: Option<String>,
}

impl Sketch {
    pub fn draw(&self) -> Scene {
        let (mut scene, character) = (self.still.scene(), self.character.as_deref());
        self.veiled.iter().for_each(|stage| stage.veil(&mut scene));
        self.presentation.show(&mut scene, Subject { template: self.template, character });
        scene
    }
}

#[derive(Default)]
pub struct Shown {
    sketches: BTreeMap<Handle, Sketch>,
    /// The scene of the last `changes`, so that a run of them draws each scene once.
    latest: Option<(Handle, Scene)>,
    chart: Option<Scene>,
}

impl Shown {
    /// Notes that the game is sent this whole scene.
    pub fn note(&mut self, puzzle: Handle, sketch: Sketch, table: &Table) {
        self.latest.take_if(|(latest, _)| *latest == puzzle);
        if self.sketches.insert(puzzle, sketch).is_none() {
            self.sketches.retain(|&handle, _| table.may_return(handle));
        }
    }

    /// What the game must be sent to have `scene`, which was drawn from `sketch`.
    pub fn changes(
        &mut self,
        puzzle: Handle,
        sketch: Sketch,
        scene: Scene,
        table: &Table,
    ) -> Changes {
        let kept = self.latest.take_if(|(latest, _)| *latest == puzzle).map(|(_, scene)| scene);
        let earlier = kept.or_else(|| self.sketches.get(&puzzle).map(Sketch::draw));
        let changes = scene.changes_since(earlier.as_ref());
        self.note(puzzle, sketch, table);
        self.latest = Some((puzzle, scene));
        changes
    }

    /// Notes the dungeon's map, and gives how it differs from the last.
    pub fn chart(&mut self, scene: &Scene) -> Changes {
        scene.changes_since(self.chart.replace(scene.clone()).as_ref())
    }
}
