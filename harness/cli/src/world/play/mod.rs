//! `play`: a full-screen game for one puzzle or a whole dungeon. It knows only scenes.

mod board;
mod controls;
mod gestures;
mod menu;
mod resuming;
mod screen;
mod ui;

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use anyhow::{Result, bail, ensure};
use menu::Menu;
use puzzlewright_engine::protocol::{Answer, Plan, Request, Start};
use puzzlewright_engine::puzzles::catalogue::Catalogue;
use puzzlewright_engine::{Engine, Executor, Options, Tier};
use ratatui::DefaultTerminal;
use ratatui::crossterm::event::{self, DisableMouseCapture, EnableMouseCapture};
use ratatui::crossterm::execute;
use ui::Ui;

use super::game_files;
use crate::engines::EngineArgs;
use crate::exit::Exit;
use crate::input;
use crate::look::LookArgs;

#[derive(clap::Args)]
pub struct Args {
    /// Play puzzles of one template [default: resume the save, or else begin a dungeon]
    template: Option<String>,
    /// The template's tier
    #[arg(long, requires = "template", value_parser = clap::value_parser!(u8).range(1..=10), default_value_t = 3)]
    tier: u8,
    /// Begin a new dungeon of this many rooms
    #[arg(long, conflicts_with = "template")]
    rooms: Option<usize>,
    /// Begin a new dungeon for the game that `init` described
    #[arg(long, value_name = "FILE", conflicts_with = "template")]
    profile: Option<PathBuf>,
    /// Begin a new dungeon on the game's own rooms and doors
    #[arg(long, value_name = "FILE", conflicts_with = "template")]
    map: Option<PathBuf>,
    #[command(flatten)]
    look: LookArgs,
    /// A number or any text [default: random]
    #[arg(long, allow_negative_numbers = true)]
    seed: Option<String>,
    /// The file that is saved after every move
    #[arg(long, default_value = "puzzlewright.pwsave")]
    save: String,
    #[command(flatten)]
    engine: EngineArgs,
}

pub fn run(args: &Args, catalogue: &Catalogue) -> Result<Exit> {
    ensure!(
        io::stdin().is_terminal() && io::stdout().is_terminal(),
        "`play` needs a terminal; `serve` is for programs"
    );
    let seed = input::seed(args.seed.as_deref());
    let files = [&args.map, &args.profile, &args.look.language].into_iter().flatten().cloned();
    let theme = args.look.theme.iter().map(PathBuf::from);
    let files: Vec<PathBuf> = files.chain(theme).chain([args.save.clone().into()]).collect();
    args.engine.check_outputs(None, &files)?;
    let _claim = resuming::claim(&args.save)?;
    let config = args.engine.config.load()?;
    let levels = config.levels.clone();
    let options = Options { catalogue: catalogue.clone(), config, ..Options::default() };
    let survey = Engine::new(Options { executor: Executor::Inline, ..options });
    let mut unfinished = resuming::unfinished(survey, &args.save);

    let mut ui = Ui::new(args.engine.start(catalogue, seed)?, args.save.clone());
    let mut require = |request| match ui.ask(request) {
        Answer::Error { error } => bail!(error),
        answer => Ok(answer),
    };
    let is_resumed = Path::new(&args.save).exists()
        && matches!(
            require(Request::Load { path: args.save.clone() })?,
            Answer::Stored { puzzle: Some(_), .. }
        );

    args.look
        .requests(catalogue)?
        .into_iter()
        .try_for_each(|request| require(request).map(drop))?;
    let plan = Plan {
        rooms: args.rooms,
        map: args.map.as_deref().map(game_files::read_map).transpose()?,
        profile: args.profile.as_deref().map(game_files::read_profile).transpose()?,
        ..Plan::default()
    };
    if let Some(template) = &args.template {
        let start = Request::Start(Start::generated(template, Tier::new(args.tier)?));
        unfinished
            .retain(|view| view.dungeon.is_none() && view.template.eq_ignore_ascii_case(template));
        if unfinished.is_empty() {
            require(start)?;
        } else {
            ui.menu = Some(Menu::of_unfinished(&unfinished).or("Begin another", vec![start], None));
        }
    } else if plan != Plan::default() || !is_resumed {
        let new = Menu::of_new_dungeon(&levels, &plan, args.look.theme.is_none());
        unfinished.retain(|view| view.dungeon.is_some());
        ui.menu = Some(match unfinished.is_empty() {
            true => new,
            false => Menu::of_unfinished(&unfinished).or(
                "Give it up, and begin a new one",
                Vec::new(),
                Some(new),
            ),
        });
    } else {
        require(Request::Look { puzzle: unfinished.first().map(|view| view.puzzle) })?;
        ui.menu = (unfinished.len() > 1).then(|| Menu::of_unfinished(&unfinished));
    }

    let mut terminal = ratatui::try_init()?;
    let played =
        execute!(io::stdout(), EnableMouseCapture).and_then(|()| play(&mut ui, &mut terminal));
    let released = execute!(io::stdout(), DisableMouseCapture);
    ratatui::restore();
    played.and(released)?;
    match ui.save() {
        Answer::Error { error } => bail!(error),
        _ => Ok(Exit::Done),
    }
}

fn play(ui: &mut Ui, terminal: &mut DefaultTerminal) -> io::Result<()> {
    let mut last_tick = Instant::now();
    while !ui.wants_to_quit {
        let mut placement = screen::Placement::default();
        terminal.draw(|frame| placement = screen::draw(ui, frame))?;
        if event::poll(Duration::from_millis(200))? {
            controls::handle(ui, &event::read()?, &placement);
        }
        if last_tick.elapsed() >= Duration::from_secs(1) {
            last_tick = Instant::now();
            ui.tick();
        }
    }
    Ok(())
}
