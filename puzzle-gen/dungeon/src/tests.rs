//! Dungeons against bots that take doors in any order. `DUNGEONS=1000` gives the full count.

use std::sync::Arc;

use puzzlewright_gen::catalogue::built_in;
use puzzlewright_gen::words::Pack;
use puzzlewright_kit::scene::PROPS;
use puzzlewright_kit::word::normalise;
use puzzlewright_kit::{Depth, Fuel, Rng, Seed};

use super::{Blueprint, Door, Dungeon, Expedition, Map, Necessity, Place, Refusal};
use crate::theme::Theme;

fn blueprint(seed: Seed) -> Blueprint {
    Blueprint::over(built_in(), seed)
}

/// The genres that a bot meets, in order, checking that it has each clue by the time it needs it.
fn wander(dungeon: &Dungeon, rng: &mut Rng) -> Vec<puzzlewright_kit::Genre> {
    let (mut expedition, mut genres) = (Expedition::new(dungeon), Vec::new());
    loop {
        while let Some(stage) = expedition.stage(dungeon) {
            let known = expedition
                .journal(dungeon)
                .iter()
                .filter(|(about, _)| *about == expedition.room())
                .count();
            assert!(known >= stage.clues.len());
            genres.push(stage.puzzle.facts().genre);
            let told = expedition.lore(dungeon);
            expedition.conclude(dungeon, rng.chance(70));
            assert!(expedition.lore(dungeon).starts_with(&told), "the story is out of order");
        }
        if expedition.is_finished(dungeon) {
            return genres;
        }
        let door = rng.pick(expedition.doors(dungeon)).expect("a way on");
        expedition.open(dungeon, door).unwrap();
    }
}

#[test]
fn every_route_finishes_varies_its_genres_and_peaks_late() {
    let seeds = 0..std::env::var("DUNGEONS").map_or(12, |count| count.parse().unwrap());
    // That one has so few wings that its chain must end next to the boss.
    for seed in seeds.chain([55]) {
        let count = 10 + seed as usize % 3 * 7;
        let blueprint = Blueprint {
            necessity: [
                Necessity::Mixed,
                Necessity::Required,
                Necessity::Mixed,
                Necessity::Optional,
            ][seed as usize % 4],
            theme: Theme::BUILT_IN
                .get(seed as usize % 7)
                .map(|name| Theme::built_in(name).unwrap().into()),
            ..blueprint(Seed(seed))
        };
        let (dungeon, rng) = (blueprint.build(count).unwrap(), &mut Rng::new(Seed(seed)));
        for _ in 0..10 {
            let genres = wander(&dungeon, rng);
            assert!(genres.windows(2).all(|pair| pair[0] != pair[1]), "seed {seed}: {genres:?}");
        }

        let tiers: Vec<_> =
            dungeon.rooms().iter().map(|room| room.stages[0].puzzle.tier().unwrap()).collect();
        let boss = dungeon.rooms().iter().position(super::Room::is_boss).unwrap();
        assert!((70..=80).contains(&(100 * (boss + 1) / count)), "seed {seed}");
        assert!(
            tiers
                .iter()
                .enumerate()
                .all(|(room, &tier)| (tier == blueprint.band.highest()) == (room == boss))
        );
        assert!(tiers[0] == blueprint.band.lowest() && tiers[..=boss].is_sorted());

        let mut chains = Vec::new();
        for (room, stage) in dungeon
            .rooms()
            .iter()
            .flat_map(|room| room.stages.iter().map(move |stage| (room, stage)))
        {
            chains.extend(
                (!stage.clues.is_empty() && !room.is_boss()).then_some(stage.clues.len() + 1),
            );
            for clue in &stage.clues {
                assert_eq!(
                    clue.secret.without.examine(Depth::Count, &mut Fuel::new(1_000_000)).solutions,
                    Some(2)
                );
                let (whole, mut veiled) =
                    (stage.puzzle.play().scene(), stage.puzzle.play().scene());
                stage.veil(&mut veiled);
                assert!(
                    whole
                        .element(&clue.secret.element)
                        .is_none_or(|shown| Some(shown) != veiled.element(&shown.id))
                );
            }
        }
        let lengths = if count < 14 { 2..=3 } else { 5..=7 };
        assert!(
            !chains.is_empty() && chains.iter().all(|length| lengths.contains(length)),
            "seed {seed}: {chains:?}"
        );
        assert_eq!(dungeon.rooms()[boss].stages[1].clues.len(), 1);
        assert_eq!(dungeon.chart().misplaced(), None);
        let (resumed, _) =
            Dungeon::resume(&dungeon.store(&Expedition::new(&dungeon)), built_in()).unwrap();
        assert_eq!(format!("{resumed:?}"), format!("{dungeon:?}"));
    }
}

#[test]
fn the_smallest_dungeons_can_be_finished() {
    for count in 1..6 {
        let dungeon = blueprint(Seed(1)).build(count).unwrap();
        assert!(
            dungeon.rooms().len() == count && !wander(&dungeon, &mut Rng::new(Seed(1))).is_empty()
        );
    }
    assert!(matches!(blueprint(Seed(1)).build(0), Err(Refusal::Invalid(_))));
}

#[test]
fn a_template_that_fits_but_makes_nothing_is_named_in_the_refusal() {
    let ciphers = [*built_in().find("cipher").unwrap()].into_iter().collect();
    let pack = Pack::read("@language de\n> ab ba").unwrap();
    let blueprint: Blueprint =
        Blueprint { pack: Some(Arc::new(pack)), ..Blueprint::over(&ciphers, Seed(1)) };
    let refusal = blueprint.build(1).unwrap_err().to_string();
    assert!(refusal.starts_with("no cipher puzzle at tier 9"), "{refusal}");
}

#[test]
fn coded_messages_are_whole_lines_of_the_lore_and_the_motif_is_the_first_key_word() {
    let (mut messages, mut tapes) = (0, 0);
    for (seed, name) in (0..).zip(Theme::BUILT_IN) {
        let theme = Theme::built_in(name).unwrap();
        let motif = PROPS[usize::from(theme.flavour(&[], None).motif.unwrap())].icon.name;
        let blueprint = Blueprint { theme: Some(theme.into()), ..blueprint(Seed(seed)) };
        for room in blueprint.build(20).unwrap().rooms() {
            let puzzle = &room.stages[0].puzzle;
            if let ("cipher" | "encoded", Some(lore)) = (puzzle.facts().id, &room.tale.lore) {
                let answer =
                    puzzle.examine(Depth::Count, &mut Fuel::new(1_000_000)).solution.unwrap();
                let (board, mut words) = (puzzle.play().board(), answer.split(' '));
                let message = match board["message"].as_str() {
                    Some(gapped) => {
                        gapped.split('_').flat_map(|it| [it, words.next().unwrap_or("")]).collect()
                    }
                    None => answer.clone(),
                };
                assert_eq!(normalise(&lore.to_string()), normalise(&message));
                messages += 1;
            }
            if puzzle.facts().id == "encoded" {
                assert_eq!(puzzle.play().board()["tape"]["key"], motif, "{name}");
                tapes += 1;
            }
        }
    }
    assert!(messages >= 5 && tapes >= 3, "{messages} {tapes}");
}

#[test]
fn a_games_rooms_get_puzzles_made_of_what_is_in_them() {
    let place = |id: &str, props: &[&str], characters: &[&str]| {
        let [props, characters] =
            [props, characters].map(|it| it.iter().map(|&it| it.into()).collect());
        Place { id: id.into(), props, characters, ..Place::default() }
    };
    let mut rooms = vec![
        place("yard", &["Marble Fountain"], &[]),
        place("attic", &["old harp", "skull", "cobweb"], &[]),
        place("forge", &[], &["the smith"]),
    ];
    rooms.extend((0..9).map(|nth| place(&format!("cell{nth}"), &[], &[])));
    let door = |pair: &[Place]| Door {
        from: pair[0].id.clone(),
        to: pair[1].id.clone(),
        ..Door::default()
    };
    let map = Map { doors: rooms.windows(2).map(door).collect(), rooms, ..Map::default() };
    for seed in 0..4 {
        let dungeon = blueprint(Seed(seed)).furnish(map.clone()).unwrap();
        let [yard, attic, forge] = [0, 1, 2].map(|room| &dungeon.rooms()[room].stages[0].puzzle);
        assert!(["fluids", "pipes"].contains(&yard.facts().id));
        let told = puzzlewright_kit::render::describe(&attic.play().scene());
        assert!(told.contains("harp") && told.contains("skull"), "{told}");
        assert!(Theme::plain().suggests(forge.facts().id, &[], Some("smith")));
    }
}

fn furnish(
    rooms: &[(&str, &[&str])],
    doors: &[(&str, &str, Option<&str>)],
) -> Result<Dungeon, String> {
    let place = |&(id, gives): &(&str, &[&str])| Place {
        id: id.into(),
        gives: gives.iter().map(|&it| it.into()).collect(),
        ..Place::default()
    };
    let door = |&(from, to, key): &(&str, &str, Option<&str>)| Door {
        from: from.into(),
        to: to.into(),
        key: key.map(Into::into),
        ..Door::default()
    };
    let map = Map {
        rooms: rooms.iter().map(place).collect(),
        doors: doors.iter().map(door).collect(),
        ..Map::default()
    };
    blueprint(Seed(1)).furnish(map).map_err(|refusal| refusal.to_string())
}

#[test]
fn a_map_that_can_trap_a_player_is_refused_with_the_losing_sequence() {
    let doors = [("hall", "closet", Some("key")), ("Hall", "gate", Some("Key"))];
    assert_eq!(
        furnish(&[("hall", &["key"]), ("closet", &[]), ("gate", &[])], &doors).unwrap_err(),
        "a player can get stuck: finish hall and take key, use key between hall and closet, finish closet; \
         then the door between Hall and gate needs Key, which cannot be had"
    );
    assert_eq!(
        furnish(&[("hall", &[]), ("vault", &["key"])], &[("hall", "vault", Some("key"))])
            .unwrap_err(),
        "a player can get stuck: finish hall; then the door between hall and vault needs key, which cannot be had"
    );
    let mended =
        furnish(&[("hall", &["key"]), ("closet", &["key"]), ("gate", &[])], &doors).unwrap();
    assert!(wander(&mended, &mut Rng::new(Seed(1))).windows(2).all(|pair| pair[0] != pair[1]));
}

#[test]
fn no_room_takes_as_long_as_the_boss_and_the_boss_is_no_quick_one() {
    for seed in 0..8 {
        let dungeon = puzzlewright_gen::dungeon::Blueprint::new(seed.into()).build(12).unwrap();
        let seconds = |is_boss: bool| {
            let rooms = dungeon.rooms().iter().filter(move |room| room.is_boss() == is_boss);
            rooms
                .flat_map(|room| &room.stages)
                .map(|stage| stage.puzzle.expected_seconds().unwrap())
        };
        assert!(seconds(false).max() < Some(seconds(true).sum()), "seed {seed}");
        assert!(seconds(true).all(|seconds| seconds >= 180), "seed {seed}");
    }
}
