//! The built-in themes against the whole catalogue, and a game's own.

use puzzlewright_gen::catalogue;
use puzzlewright_kit::{Tier, render};

use super::Theme;

#[test]
fn every_theme_dresses_every_template_and_changes_no_action() {
    let themes = Theme::BUILT_IN.map(|name| Theme::built_in(name).unwrap());
    for theme in &themes {
        // A new template may go undressed.
        assert!(theme.templates.keys().all(|id| catalogue::find(id).is_ok()), "{}", theme.name);
        assert_eq!(theme.check_against(catalogue::built_in()), Ok(()), "{}", theme.name);
        assert!(theme.templates.len() >= 38, "{}", theme.name);
        assert_eq!(theme.check(), Ok(()), "{}", theme.name);
        assert_eq!(theme.palette().for_colour_blindness().check(), Ok(()));
    }
    for entry in catalogue::all() {
        let (id, plain) =
            (entry.facts().id, entry.generate(Tier::MIDDLE, 0.into()).unwrap().play().scene());
        for theme in &themes {
            let Some(dressing) = theme.templates.get(id) else { continue };
            let mut dressed = plain.clone();
            theme.staging(id, None).dress(&mut dressed);
            assert!(
                dressed.title != plain.title && dressed.banner.is_some(),
                "{} {id}",
                theme.name
            );
            assert!(!dressing.words.is_empty(), "{} {id}", theme.name);
            assert!(dressed.offered().eq(plain.offered()) && dressed.misplaced().is_none());
            for role in dressing.looks.keys() {
                assert!(
                    plain.elements.iter().any(|it| it.role == role),
                    "{} {id} {role}",
                    theme.name
                );
            }
            roxmltree::Document::parse(&render::svg(&dressed, &[])).unwrap();
        }
    }
}

#[test]
fn hints_use_the_themes_words_and_a_characters_before_those() {
    let theme = Theme::built_in("pirate").unwrap();
    let step = |character| {
        let mut game =
            catalogue::find("sokoban").unwrap().import("#####\n#@$.#\n#####").unwrap().play();
        let mut step = game.advise().unwrap().reason.step;
        theme.staging("sokoban", character).reword(&mut step);
        step.to_string()
    };
    assert!(step(None).contains("barrel") && !step(None).contains("box"), "{}", step(None));
    assert!(step(Some("Old Smith")).contains("anvil"));
}

#[test]
fn a_theme_that_cannot_work_is_refused_with_the_reason() {
    for (body, reason) in [
        ("templates.sodoku.title = 'x'", "did you mean `sudoku`?"),
        ("templates.maze.words.banana = 'x'", "`banana` is a word that this template never says"),
        ("templates.sokoban.words = { box = 'urn', goal = 'urn' }", "could not tell them apart"),
        (
            "tones.wood = ['#777777', '#000000', '#888888']",
            "wood: #888888 on #777777 has a contrast of 1.3",
        ),
        ("tones.red = ['#ff0000', '#000000', '#000000']", "under protan vision"),
        ("page = 'white'", "a colour is written `#rrggbb`"),
        ("cast = ['smyth']", "did you mean `smith`?"),
        ("extends = 'pirates'", "did you mean `pirate`?"),
        ("lore = ['@hero']", "there is no part \"hero\""),
        ("lores = []", "unknown field `lores`"),
    ] {
        let error = Theme::from_source_for(&format!("name = 'own'\n{body}"), catalogue::built_in())
            .unwrap_err()
            .to_string();
        assert!(error.contains(reason), "{error}");
    }
    let own = Theme::from_toml("Name = 'own'\nExtends = 'LAB'\nTemplates.Maze.Title = '<Ducts>'")
        .unwrap();
    assert_eq!(own.staging("maze", None).title().unwrap().to_string(), "<Ducts>");
    assert_eq!((own.lore.len(), Theme::from_source(own.source())), (6, Ok(own.clone())));
}

#[test]
fn five_seeds_tell_five_stories_and_no_puzzle_is_named_for_a_room() {
    for theme in Theme::BUILT_IN.map(|name| Theme::built_in(name).unwrap()) {
        let stories = (0..5).map(|seed| theme.story(seed.into()));
        let (mut titles, mut openings): (Vec<_>, Vec<_>) =
            stories.map(|it| (it.quest.unwrap().title.to_string(), it.lore[0].to_string())).unzip();
        for told in [&mut titles, &mut openings] {
            told.sort();
            told.dedup();
            assert_eq!(told.len(), 5, "{}", theme.name);
        }
        let retold = (1..9).map(|round| theme.story((5 * round).into()).lore);
        assert!(retold.into_iter().any(|lore| lore != theme.story(0.into()).lore));

        for title in theme.templates.values().filter_map(|it| it.title.as_ref()) {
            assert!(!theme.rooms.contains(&title.to_lowercase()), "{title}");
        }
    }
}
