//! Version 1 of the stored puzzle, which was won by `submit`.

use puzzlewright_kit::template::FrozenPuzzle;
use serde::Deserialize;
use tinyvec::ArrayVec;

use super::Socket;

#[derive(Deserialize)]
pub struct Circuit(u8, ArrayVec<[StoredSocket; 12]>, [u8; 6]);

type StoredSocket = ([u8; 2], Option<u8>, Option<u8>);

impl FrozenPuzzle<super::Circuit> for Circuit {
    fn upgrade(self) -> Option<super::Circuit> {
        let Self(switches, sockets, tray) = self;
        let sockets =
            sockets.into_iter().map(|(inputs, lamp, soldered)| Socket { inputs, lamp, soldered });
        Some(super::Circuit { switches, sockets: sockets.collect(), tray, needs_submit: true })
    }
}
