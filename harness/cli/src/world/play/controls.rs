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
use super::screen::Layout;
use super::table::Table;

/// The keys that work under every gesture.
pub const KEYS: &str = "Tab more · ? hint · : command · Esc quits · Ctrl-Z/Y undo/redo\nCtrl: R restart · E easier · K skip · L log · G map · D tell · A aids";

pub fn handle(table: &mut Table, event: &Event, layout: &Layout) {
    match *event {
        Event::Key(key) if key.kind != KeyEventKind::Release => press(table, key, layout),
        Event::Mouse(mouse) => match mouse.kind {
            MouseEventKind::Down(button) => click(table, mouse, Input::Press(role(button)), layout),
            MouseEventKind::Drag(button) if table.menu.is_none() => {
                click(table, mouse, Input::Drag(role(button)), layout)
            }
            MouseEventKind::ScrollDown => {
                table.scrolled = (layout.scrolled + 3).min(layout.hidden_rows)
            }
            MouseEventKind::ScrollUp => table.scrolled = layout.scrolled.saturating_sub(3),
            _ => {}
        },
        _ => {}
    }
}

fn press(table: &mut Table, key: KeyEvent, layout: &Layout) {
    let puzzle = None;
    match (key.code, key.modifiers.contains(KeyModifiers::CONTROL)) {
        (KeyCode::Char('c'), true) => table.wants_out = true,
        (code, _) if table.menu.is_some() => in_menu(table, code, layout),
        (KeyCode::Char('z'), true) => table.send(Request::Undo { puzzle }),
        (KeyCode::Char('y'), true) => table.send(Request::Redo { puzzle }),
        (KeyCode::Char('r'), true) => table.send(Request::Restart { puzzle }),
        (KeyCode::Char('e'), true) => table.send(Request::Simplify { puzzle }),
        (KeyCode::Char('k'), true) => table.send(Request::Skip { puzzle }),
        (KeyCode::Char('g'), true) => drop(table.ask(Request::Map)),
        (KeyCode::Char('l'), true) => {
            table.menu =
                table.view.as_ref().and_then(|view| view.dungeon.as_ref()).map(Menu::of_journal);
        }
        (KeyCode::Char('d'), true) => {
            table.menu = table
                .view
                .as_ref()
                .map(|view| Menu::page("In words", &render::describe(&view.scene)));
        }
        (KeyCode::Char('a'), true) => {
            if let Answer::Assists(now) = table.ask(Request::Assist(AssistChange::default())) {
                table.menu = Some(Menu::of_assists(now));
            }
        }
        (KeyCode::Char('f'), true) => {
            std::mem::take(&mut table.hinted)
                .into_iter()
                .for_each(|action| drop(table.ask(act(action))));
            table.save();
        }
        (KeyCode::Char('?'), _) => table.send(Request::Hint { puzzle, rung: None }),
        (KeyCode::Esc, _) => table.wants_out = std::mem::take(&mut table.typed).is_empty(),
        (KeyCode::PageDown, _) => table.scrolled = (table.scrolled + 10).min(200),
        (KeyCode::PageUp, _) => table.scrolled = table.scrolled.saturating_sub(10),
        (code, false) => match table.view.as_ref().map(|view| (view.status, view.scene.clone())) {
            Some((Status::Playing, scene)) => on_board(table, &scene, code, key.modifiers),
            _ => table.show_results(),
        },
        _ => {}
    }
}

const fn role(button: MouseButton) -> Button {
    if matches!(button, MouseButton::Left) { Button::Main } else { Button::Other }
}

/// Gives a key to the line that is being typed, if there is one, and otherwise to the gesture.
fn on_board(table: &mut Table, scene: &Scene, code: KeyCode, modifiers: KeyModifiers) {
    let (is_typing, is_shifted) = (!table.typed.is_empty(), modifiers == KeyModifiers::SHIFT);
    let arrow = |way| if is_shifted { Input::Push(way) } else { Input::Arrow(way) };
    let input = match code {
        KeyCode::Tab if !scene.actions.is_empty() => return offer_actions(table, scene),
        KeyCode::Char(character) if is_typing || character == ':' => {
            return table.typed.push(character);
        }
        KeyCode::Backspace if is_typing => {
            table.typed.pop();
            return;
        }
        KeyCode::Enter if is_typing => {
            let typed = std::mem::take(&mut table.typed);
            return table.send(act(match typed.strip_prefix(':') {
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
    gestures::play(table, scene, input);
}

fn offer_actions(table: &mut Table, scene: &Scene) {
    table.menu = Some(Menu::of_actions("Actions", &scene.actions, scene));
}

fn in_menu(table: &mut Table, code: KeyCode, layout: &Layout) {
    let Some(menu) = &mut table.menu else { return };
    match code {
        KeyCode::Up => menu.chosen = menu.chosen.saturating_sub(1),
        KeyCode::Down => menu.chosen = (menu.chosen + 1).min(menu.items.len().saturating_sub(1)),
        KeyCode::PageDown => menu.scrolled = (menu.scrolled + 10).min(layout.hidden_menu_rows),
        KeyCode::PageUp => menu.scrolled = menu.scrolled.saturating_sub(10),
        KeyCode::Esc => (table.menu, table.wants_out) = (None, table.view.is_none()),
        KeyCode::Enter => {
            let requests = menu.items.get(menu.chosen).map(|(_, requests)| requests.clone());
            table.menu =
                menu.next.take().filter(|_| menu.chosen >= menu.resuming_items).map(|next| *next);
            requests.into_iter().flatten().for_each(|request| table.send(request));
        }
        _ => {}
    }
}

fn click(table: &mut Table, mouse: MouseEvent, input: Input, layout: &Layout) {
    let at = Position::new(mouse.column, mouse.row);
    if let Some(menu) = &mut table.menu {
        let is_inside = layout.menu.contains(at);
        menu.chosen = layout.first_item + usize::from(at.y.saturating_sub(layout.menu.y));
        return in_menu(table, if is_inside { KeyCode::Enter } else { KeyCode::Esc }, layout);
    }
    let Some(scene) = table
        .view
        .as_ref()
        .map(|view| render::for_text(&view.scene).into_owned())
        .filter(|_| layout.board.contains(at))
    else {
        return;
    };
    let is_offering = input == Input::Press(Button::Main) && !scene.actions.is_empty();
    let row = (at.y - layout.board.y + layout.scrolled).checked_sub(layout.picture_row);
    match row.and_then(|row| board::element_at(&scene, Position::new(at.x - layout.board.x, row))) {
        Some(element) => {
            table.cursor = element.id.to_string();
            gestures::play(table, &scene, input);
        }
        None if row.is_some_and(|row| i32::from(row) > scene.height / 20) && is_offering => {
            offer_actions(table, &scene)
        }
        None => {}
    }
}
