//! The panels that lie over the board: pickers, results, the journal and the map.

use puzzlewright_engine::difficulty::pressure::Basis;
use puzzlewright_engine::difficulty::{AssistChange, Assists, Level, clock_face};
use puzzlewright_engine::protocol::{
    DoorView, DungeonView, Plan, PuzzleView, Request, Results, Start,
};
use puzzlewright_engine::puzzles::capitalised;
use puzzlewright_engine::puzzles::scene::{Name, Scene};
use puzzlewright_engine::puzzles::theme::Theme;
use puzzlewright_engine::{Status, Tier};

use crate::wording::{against_par, moves};

/// Some lines to read, and some choices, each of which sends some requests.
pub struct Menu {
    pub title: String,
    pub body: Vec<String>,
    pub items: Vec<(String, Vec<Request>)>,
    pub chosen: usize,
    /// How far a long body is scrolled.
    pub scrolled: u16,
    /// What opens once a choice is made.
    pub next: Option<Box<Self>>,
    /// How many of the first choices lead straight to a game, and not to `next`.
    pub resuming_items: usize,
}

pub fn act(action: impl ToString) -> Request {
    Request::Act { puzzle: None, action: action.to_string() }
}

impl Menu {
    fn new(title: impl ToString, items: Vec<(String, Vec<Request>)>) -> Self {
        Self {
            title: title.to_string(),
            body: Vec::new(),
            items,
            chosen: 0,
            scrolled: 0,
            next: None,
            resuming_items: 0,
        }
    }

    pub fn page(title: impl ToString, text: &str) -> Self {
        Self {
            body: text.lines().map(String::from).collect(),
            ..Self::new(title, vec![("Back".into(), Vec::new())])
        }
    }

    pub fn of_actions(title: impl ToString, actions: &[Name], scene: &Scene) -> Self {
        Self::new(
            title,
            actions.iter().map(|action| (scene.caption(action), vec![act(action)])).collect(),
        )
    }

    /// A level, and then a theme unless one is given, lead to a new dungeon.
    pub fn of_new_dungeon(levels: &[Level], plan: &Plan, asks_theme: bool) -> Self {
        let begin = |theme: Option<&str>| {
            Request::Dungeon(Plan { theme: theme.map(String::from), ..plan.clone() })
        };
        let level = |Level { name, band, .. }: &Level| {
            let label =
                format!("{}: tiers {} to {}", capitalised(name), band.lowest(), band.highest());
            let requests = [Request::Choose { level: name.clone() }].into_iter();
            (label, requests.chain((!asks_theme).then(|| begin(None))).collect())
        };
        let themes = Theme::BUILT_IN.map(|name| (capitalised(name), vec![begin(Some(name))]));
        let next = asks_theme.then(|| Box::new(Self::new("Choose a place", themes.into())));
        Self { next, ..Self::new("Choose a level", levels.iter().map(level).collect()) }
    }

    /// The games in a save that can be taken up again.
    pub fn of_unfinished(views: &[PuzzleView]) -> Self {
        let item = |view: &PuzzleView| {
            let label = match &view.dungeon {
                Some(place) => {
                    format!("Go on with the dungeon, in room {} of {}", place.room, place.rooms)
                }
                None => format!("Go on with {}, after {}", view.scene.title, moves(view)),
            };
            (label, vec![Request::Look { puzzle: Some(view.puzzle) }])
        };
        Self {
            resuming_items: views.len(),
            ..Self::new("Not finished yet", views.iter().map(item).collect())
        }
    }

    /// With a last choice, which leads on to `next`.
    pub fn or(mut self, label: &str, requests: Vec<Request>, next: Option<Self>) -> Self {
        self.items.push((label.into(), requests));
        Self { next: next.map(Box::new), ..self }
    }

    pub fn of_assists(now: Assists) -> Self {
        let (unchanged, is_slow) = (AssistChange::default(), now.time_scale > 1.0);
        let switches = [
            (
                "Free hints",
                now.free_hints,
                AssistChange { free_hints: Some(!now.free_hints), ..unchanged },
            ),
            ("No timer", now.no_timer, AssistChange { no_timer: Some(!now.no_timer), ..unchanged }),
            (
                "Twice the time",
                is_slow,
                AssistChange { time_scale: Some(if is_slow { 1.0 } else { 2.0 }), ..unchanged },
            ),
            (
                "Colour-blind palette",
                now.colorblind,
                AssistChange { colorblind: Some(!now.colorblind), ..unchanged },
            ),
        ];
        let item = |(name, is_on, change)| {
            let requests = vec![Request::Assist(change), Request::Look { puzzle: None }];
            (format!("[{}] {name}", if is_on { 'x' } else { ' ' }), requests)
        };
        Self::new("Assists", switches.map(item).into())
    }

    pub fn of_journal(place: &DungeonView) -> Self {
        let quest = place.quest.iter().map(|quest| format!("{} {}\n", quest.goal, quest.progress));
        let lore = place.lore.iter().map(|line| format!("❝{line}❞"));
        let clues = place.journal.iter().map(|clue| format!("✎ {clue}"));
        let lines: Vec<String> = quest.chain(lore).chain(clues).collect();
        let title = place.quest.as_ref().map_or("Journal".into(), |quest| quest.title.to_string());
        Self::page(title, &if lines.is_empty() { "Nothing yet.".into() } else { lines.join("\n") })
    }

    /// How the puzzle went, what came of it, and the ways on.
    pub fn of_results(view: &PuzzleView, news: &[String]) -> Self {
        let title = match view.status {
            Status::Solved => "Solved",
            Status::Failed => "Failed",
            _ => "Skipped",
        };
        let par = against_par(view);
        let mut body =
            vec![format!("{} and {}{par}", clock_face(view.elapsed_seconds), moves(view))];
        body.extend(view.result.iter().flat_map(compared));
        body.extend(news.iter().flat_map(|line| [String::new(), line.clone()]));

        let enter = |door| vec![Request::Enter { door }];
        let through = |door: &DoorView| {
            let kind = [(door.boss, ", the boss"), (door.optional, ", optional")]
                .into_iter()
                .find(|it| it.0);
            (format!("On to {}{}", door.name, kind.map_or("", |it| it.1)), enter(Some(door.door)))
        };
        let mut items: Vec<_> = match &view.dungeon {
            Some(place) if place.stage < place.stages => {
                vec![("On to the next part".into(), enter(None))]
            }
            Some(place) if place.finished => {
                let plan = Plan { rooms: Some(place.rooms), ..Plan::default() };
                vec![("Begin a new dungeon".into(), vec![Request::Dungeon(plan)])]
            }
            Some(place) => place.doors.iter().map(through).collect(),
            None => {
                let start = Start::generated(view.template, view.tier.unwrap_or(Tier::MIDDLE));
                vec![("Another".into(), vec![Request::Start(start)])]
            }
        };
        items.push(("Play it again".into(), vec![Request::Restart { puzzle: None }]));
        Self { body, ..Self::new(title, items) }
    }
}

fn compared(&Results { standing, best_seconds, new_best, .. }: &Results) -> [String; 2] {
    let basis = match standing.basis {
        Basis::Prior => " (estimated)",
        Basis::Simulation => " (simulated)",
        Basis::Players => "",
    };
    let badge = if standing.badge { "  ★ Speed Demon" } else { "" };
    let best = match best_seconds {
        _ if new_best => "A new best for this puzzle and tier!".into(),
        Some(best) => format!("Your best without hints: {}", clock_face(best)),
        None => "Solve one without hints to set a best.".into(),
    };
    [
        format!("Faster than {}% of players{basis}{badge}", standing.faster_than.floor().min(99.0)),
        best,
    ]
}
