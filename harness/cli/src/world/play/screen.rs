//! Lays out the board, the clock, the journal and any menu.

use puzzlewright_engine::difficulty::clock_face;
use puzzlewright_engine::difficulty::pressure::Zone;
use puzzlewright_engine::protocol::PuzzleView;
use puzzlewright_engine::puzzles::{capitalised, render};
use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Flex, Layout, Rect};
use ratatui::style::{Color, Modifier, Stylize};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Clear, List, ListState, Padding, Paragraph, Wrap};

use super::controls::KEYS;
use super::menu::Menu;
use super::ui::Ui;
use super::{board, gestures};
use crate::output::inert;

const PROSE_WIDTH: usize = 64;

/// Where things were drawn, for clicks.
#[derive(Default)]
pub struct Placement {
    pub board: Rect,
    pub picture_row: u16,
    pub scrolled: u16,
    pub hidden_rows: u16,
    pub menu: Rect,
    pub hidden_menu_rows: u16,
    pub first_item: usize,
}

pub fn draw(ui: &Ui, frame: &mut Frame) -> Placement {
    let [status, middle, prompt, keys] =
        Layout::vertical([Length(2), Fill(1), Length(1), Length(3)]).areas(frame.area());
    // A narrow terminal has the messages under the board, and a wide one beside it.
    let [board, side] = match middle.width < 110 {
        true => Layout::vertical([Fill(1), Length(6)]).areas(middle),
        false => Layout::horizontal([Fill(1), Length(34)]).areas(middle),
    };
    let mut placement = Placement { board, ..Placement::default() };
    let own_keys = ui.view.as_ref().map_or("", |view| gestures::keys(&view.scene.gesture));
    frame.render_widget(Paragraph::new(format!("{own_keys}\n{KEYS}")).dim(), keys);

    let mut notes: Vec<Line> = ui
        .messages
        .iter()
        .enumerate()
        .map(|(age, it)| if age == 0 { Line::from(inert(it)) } else { Line::from(inert(it)).dim() })
        .collect();
    if let Some(view) = &ui.view {
        frame.render_widget(status_line(view, ui.zone), status);
        draw_board(ui, view, frame, &mut placement);
        let named = ui.pending.clue(&view.scene, &ui.cursor).unwrap_or(&ui.cursor);
        let under_cursor = view.scene.element(named).map_or(String::new(), |it| inert(&it.label));
        frame.render_widget(
            if ui.typed.is_empty() {
                under_cursor.italic()
            } else {
                format!("> {}▏", ui.typed).bold()
            },
            prompt,
        );
        let journal = view.dungeon.iter().flat_map(|place| &place.journal);
        notes.extend(journal.map(|clue| Line::from(format!("✎ {}", inert(clue))).cyan()));
    }
    frame.render_widget(
        Paragraph::new(notes).wrap(Wrap { trim: true }).block(Block::bordered().title(" Notes ")),
        side,
    );
    if let Some(menu) = &ui.menu {
        draw_menu(menu, frame, &mut placement);
    }
    placement
}

fn status_line(view: &PuzzleView, zone: Zone) -> Line<'static> {
    let (name, colour) = [
        ("green", Color::Green),
        ("amber", Color::Yellow),
        ("red", Color::Red),
        ("critical", Color::Magenta),
    ][zone as usize];
    let place = view.dungeon.as_ref().map(|at| {
        let boss = if at.boss { ", the boss" } else { "" };
        inert(format!(
            "  {} ({} of {}{boss})",
            capitalised(&at.name.to_string()),
            at.room,
            at.rooms
        ))
    });
    let tier = view.tier.map(|tier| format!("  Tier {tier}, {}", tier.name()));
    let left = view.seconds_left.map(|seconds| format!("  {} left", clock_face(seconds)));
    let timer =
        Span::from(format!(" {} {name} ", clock_face(view.elapsed_seconds))).black().bg(colour);
    [timer].into_iter().chain([place, tier, left].into_iter().flatten().map(Span::from)).collect()
}

fn draw_board(ui: &Ui, view: &PuzzleView, frame: &mut Frame, placement: &mut Placement) {
    let ((page, picture_row), area) = (board::paint(&view.scene, ui), placement.board);
    let cursor_row = render::for_text(&view.scene)
        .element(&ui.cursor)
        .map_or(0, |it| picture_row + board::cells(it).y + 2);
    placement.hidden_rows = page.area.height.saturating_sub(area.height);
    let scrolled =
        ui.scrolled.max(cursor_row.saturating_sub(area.height)).min(placement.hidden_rows);
    (placement.picture_row, placement.scrolled) = (picture_row, scrolled);
    for at in area.positions() {
        if let Some(cell) = page.cell((at.x - area.x, at.y - area.y + scrolled)) {
            frame.buffer_mut()[at] = cell.clone();
        }
    }
    if scrolled < placement.hidden_rows {
        frame.render_widget(
            Line::from(" PgDn for more ↓ ").right_aligned(),
            Rect { y: area.bottom().saturating_sub(1), height: 1, ..area },
        );
    }
}

fn draw_menu(menu: &Menu, frame: &mut Frame, placement: &mut Placement) {
    let screen = frame.area();
    // A picture's lines must stay whole, and prose reads best in a narrow column.
    let is_picture = menu.body.iter().any(|line| line.contains('─'));
    let room = usize::from(screen.width.saturating_sub(8)).min(if is_picture {
        usize::MAX
    } else {
        PROSE_WIDTH
    });
    let fold = |line: &String| match is_picture {
        true => vec![inert(line)],
        false => textwrap::wrap(line, room).iter().map(inert).collect(),
    };
    let body: Vec<Line> = menu.body.iter().flat_map(fold).map(Line::from).collect();
    let labels: Vec<Line> = menu.items.iter().map(|(label, _)| Line::from(inert(label))).collect();
    let title = Line::from(format!(" {} ", inert(&menu.title))).bold();
    let widest = body.iter().chain(&labels).chain([&title]).map(Line::width).max().unwrap_or(0);

    let gap = u16::from(!body.is_empty());
    let [area] = Layout::horizontal([Length(widest as u16 + 6)]).flex(Flex::Center).areas(screen);
    let [area] = Layout::vertical([Length((body.len() + labels.len()) as u16 + gap + 2)])
        .flex(Flex::Center)
        .areas(area);
    let border = Block::bordered()
        .border_type(BorderType::Rounded)
        .padding(Padding::horizontal(1))
        .title(title);
    let [above, _, choices] = Layout::vertical([Fill(1), Length(gap), Length(labels.len() as u16)])
        .areas(border.inner(area));
    placement.hidden_menu_rows = (body.len() as u16).saturating_sub(above.height);
    let more = if menu.scrolled < placement.hidden_menu_rows { " PgDn for more ↓ " } else { "" };

    let list = List::new(labels).highlight_symbol("› ").highlight_style(Modifier::REVERSED);
    let mut state = ListState::default().with_selected(Some(menu.chosen));
    frame.render_widget(Clear, area);
    frame.render_widget(border.title_bottom(Line::from(more).right_aligned()), area);
    frame.render_widget(Paragraph::new(body).scroll((menu.scrolled, 0)), above);
    frame.render_stateful_widget(list, choices, &mut state);
    (placement.menu, placement.first_item) = (choices, state.offset());
}
