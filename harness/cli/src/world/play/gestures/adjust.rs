//! Adjust: Shift and an arrow take the handle under the cursor one step.

use puzzlewright_engine::puzzles::scene::{Drag, Handle, Scene, Stop};

use super::{Input, Ui, offered, send};

pub fn play(ui: &mut Ui, scene: &Scene, handles: &[Handle], input: Input) -> bool {
    let handle = handles.iter().find(|it| it.element == ui.cursor);
    let (Input::Push((across, down)), Some(Handle { drag, .. })) = (input, handle) else {
        return false;
    };
    let action = match drag {
        Drag::Turn { clockwise, .. } if across + down > 0 => Some(clockwise.as_str()),
        Drag::Turn { anticlockwise, .. } => Some(anticlockwise.as_str()),
        Drag::Aim { angles, .. } if across == 0 => beside(angles, -down),
        Drag::Aim { powers, .. } => beside(powers, across),
        Drag::Slide { stops } => {
            let reach = |stop: &Stop| stop.at.x * across + stop.at.y * down;
            beside(stops, stops.last().map(reach).cmp(&stops.first().map(reach)) as i32)
        }
    };
    send(ui, offered(scene, action));
    true
}

/// The action of the stop that is so many places on from the present one.
fn beside(stops: &[Stop], places: i32) -> Option<&str> {
    let now = stops.iter().position(|stop| stop.action.is_none())?;
    stops.get(now.checked_add_signed(places as isize)?)?.action.as_deref()
}
