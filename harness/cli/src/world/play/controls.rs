//! Keys and clicks.

use puzzlewright_engine::Status;
use puzzlewright_engine::difficulty::AssistChange;
use puzzlewright_engine::protocol::{Answer, Request};
use puzzlewright_engine::puzzles::render;
use puzzlewright_engine::puzzles::scene::Scene;
use ratatui::crossterm::event::{
    Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use ratatui::layout::Position;

use super::board;
use super::gestures::{self, Button, Input};
use super::menu::{Menu, act};
use super::screen::Placement;
use super::ui::Ui;

/// The keys that work under every gesture.
pub const KEYS: &str = "Tab more · ? hint · : command · Esc quits · Ctrl-Z/Y undo/redo\nCtrl: R restart · E easier · K skip · L log · G map · D tell · A aids";

pub fn handle(ui: &mut Ui, event: &Event, placement: &Placement) {
    match *event {
        Event::Key(key) if key.kind != KeyEventKind::Release => press(ui, key, placement),
        Event::Mouse(mouse) => match mouse.kind {
            MouseEventKind::Down(button) => click(ui, mouse, Input::Press(role(button)), placement),
            MouseEventKind::Drag(button) if ui.menu.is_none() => {
                click(ui, mouse, Input::Drag(role(button)), placement)
            }
            MouseEventKind::ScrollDown => {
                ui.scrolled = (placement.scrolled + 3).min(placement.hidden_rows)
            }
            MouseEventKind::ScrollUp => ui.scrolled = placement.scrolled.saturating_sub(3),
            _ => {}
        },
        _ => {}
    }
}

fn press(ui: &mut Ui, key: KeyEvent, placement: &Placement) {
    let puzzle = None;
    match (key.code, key.modifiers.contains(KeyModifiers::CONTROL)) {
        (KeyCode::Char('c'), true) => ui.wants_to_quit = true,
        (code, _) if ui.menu.is_some() => in_menu(ui, code, placement),
        (KeyCode::Char('z'), true) => ui.send(Request::Undo { puzzle }),
        (KeyCode::Char('y'), true) => ui.send(Request::Redo { puzzle }),
        (KeyCode::Char('r'), true) => ui.send(Request::Restart { puzzle }),
        (KeyCode::Char('e'), true) => ui.send(Request::Simplify { puzzle }),
        (KeyCode::Char('k'), true) => ui.send(Request::Skip { puzzle }),
        (KeyCode::Char('g'), true) => drop(ui.ask(Request::Map)),
        (KeyCode::Char('l'), true) => {
            ui.menu = ui.view.as_ref().and_then(|view| view.dungeon.as_ref()).map(Menu::of_journal);
        }
        (KeyCode::Char('d'), true) => {
            ui.menu =
                ui.view.as_ref().map(|view| Menu::page("In words", &render::describe(&view.scene)));
        }
        (KeyCode::Char('a'), true) => {
            if let Answer::Assists(now) = ui.ask(Request::Assist(AssistChange::default())) {
                ui.menu = Some(Menu::of_assists(now));
            }
        }
        (KeyCode::Char('f'), true) => {
            std::mem::take(&mut ui.hinted).into_iter().for_each(|action| drop(ui.ask(act(action))));
            ui.save();
        }
        (KeyCode::Char('?'), _) => ui.send(Request::Hint { puzzle, rung: None }),
        (KeyCode::Esc, _) => ui.wants_to_quit = std::mem::take(&mut ui.typed).is_empty(),
        (KeyCode::PageDown, _) => ui.scrolled = (ui.scrolled + 10).min(200),
        (KeyCode::PageUp, _) => ui.scrolled = ui.scrolled.saturating_sub(10),
        (code, false) => match ui.view.as_ref().map(|view| (view.status, view.scene.clone())) {
            Some((Status::Playing, scene)) => on_board(ui, &scene, code, key.modifiers),
            _ => ui.show_results(),
        },
        _ => {}
    }
}

const fn role(button: MouseButton) -> Button {
    if matches!(button, MouseButton::Left) { Button::Main } else { Button::Other }
}

/// Gives a key to the line that is being typed, if there is one, and otherwise to the gesture.
fn on_board(ui: &mut Ui, scene: &Scene, code: KeyCode, modifiers: KeyModifiers) {
    let (is_typing, is_shifted) = (!ui.typed.is_empty(), modifiers == KeyModifiers::SHIFT);
    let arrow = |way| if is_shifted { Input::Push(way) } else { Input::Arrow(way) };
    let input = match code {
        KeyCode::Tab if !scene.actions.is_empty() => return offer_actions(ui, scene),
        KeyCode::Char(character) if is_typing || character == ':' => {
            return ui.typed.push(character);
        }
        KeyCode::Backspace if is_typing => {
            ui.typed.pop();
            return;
        }
        KeyCode::Enter if is_typing => {
            let typed = std::mem::take(&mut ui.typed);
            return ui.send(act(match typed.strip_prefix(':') {
                None if scene.input.is_some() => format!("answer {typed}"),
                command => command.unwrap_or(&typed).into(),
            }));
        }
        KeyCode::Left => arrow((-1, 0)),
        KeyCode::Right => arrow((1, 0)),
        KeyCode::Up => arrow((0, -1)),
        KeyCode::Down => arrow((0, 1)),
        KeyCode::Enter | KeyCode::Char(' ') => Input::Press(Button::Main),
        KeyCode::Backspace | KeyCode::Delete => Input::Press(Button::Other),
        KeyCode::Tab => Input::Next,
        KeyCode::Char(character) if modifiers == KeyModifiers::ALT => Input::Pencil(character),
        KeyCode::Char(character) => Input::Type(character),
        _ => return,
    };
    gestures::play(ui, scene, input);
}

fn offer_actions(ui: &mut Ui, scene: &Scene) {
    ui.menu = Some(Menu::of_actions("Actions", &scene.actions, scene));
}

fn in_menu(ui: &mut Ui, code: KeyCode, placement: &Placement) {
    let Some(menu) = &mut ui.menu else { return };
    match code {
        KeyCode::Up => menu.chosen = menu.chosen.saturating_sub(1),
        KeyCode::Down => menu.chosen = (menu.chosen + 1).min(menu.items.len().saturating_sub(1)),
        KeyCode::PageDown => menu.scrolled = (menu.scrolled + 10).min(placement.hidden_menu_rows),
        KeyCode::PageUp => menu.scrolled = menu.scrolled.saturating_sub(10),
        KeyCode::Esc => (ui.menu, ui.wants_to_quit) = (None, ui.view.is_none()),
        KeyCode::Enter => {
            let requests = menu.items.get(menu.chosen).map(|(_, requests)| requests.clone());
            ui.menu =
                menu.next.take().filter(|_| menu.chosen >= menu.resuming_items).map(|next| *next);
            requests.into_iter().flatten().for_each(|request| ui.send(request));
        }
        _ => {}
    }
}

fn click(ui: &mut Ui, mouse: MouseEvent, input: Input, placement: &Placement) {
    let at = Position::new(mouse.column, mouse.row);
    if let Some(menu) = &mut ui.menu {
        let is_inside = placement.menu.contains(at);
        menu.chosen = placement.first_item + usize::from(at.y.saturating_sub(placement.menu.y));
        return in_menu(ui, if is_inside { KeyCode::Enter } else { KeyCode::Esc }, placement);
    }
    let Some(scene) = ui
        .view
        .as_ref()
        .map(|view| render::for_text(&view.scene).into_owned())
        .filter(|_| placement.board.contains(at))
    else {
        return;
    };
    let is_offering = input == Input::Press(Button::Main) && !scene.actions.is_empty();
    let row = (at.y - placement.board.y + placement.scrolled).checked_sub(placement.picture_row);
    match row
        .and_then(|row| board::element_at(&scene, Position::new(at.x - placement.board.x, row)))
    {
        Some(element) => {
            ui.cursor = element.id.to_string();
            gestures::play(ui, &scene, input);
        }
        None if row.is_some_and(|row| i32::from(row) > scene.height / 20) && is_offering => {
            offer_actions(ui, &scene)
        }
        None => {}
    }
}
