//! Dungeons against bots that take doors in any order. `DUNGEONS=1000` gives the full count.

use super::{Blueprint, Door, Dungeon, Expedition, Map, Place, Refusal};
use crate::{Depth, Fuel, Rng, Seed};

/// The genres that a bot meets, in order, checking that it has each clue by the time it needs it.
fn wander(dungeon: &Dungeon, rng: &mut Rng) -> Vec<crate::Genre> {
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
            expedition.conclude(dungeon);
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
    for seed in 0..std::env::var("DUNGEONS").map_or(12, |count| count.parse().unwrap()) {
        let (count, blueprint) = (10 + seed as usize % 3 * 7, Blueprint::new(Seed(seed)));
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
        let (resumed, _) = Dungeon::resume(&dungeon.store(&Expedition::new(&dungeon))).unwrap();
        assert_eq!(format!("{resumed:?}"), format!("{dungeon:?}"));
    }
}

#[test]
fn the_smallest_dungeons_can_be_finished() {
    for count in 1..6 {
        let dungeon = Blueprint::new(Seed(1)).build(count).unwrap();
        assert!(
            dungeon.rooms().len() == count && !wander(&dungeon, &mut Rng::new(Seed(1))).is_empty()
        );
    }
    assert!(matches!(Blueprint::new(Seed(1)).build(0), Err(Refusal::Invalid(_))));
}

fn furnish(
    rooms: &[(&str, &[&str])],
    doors: &[(&str, &str, Option<&str>)],
) -> Result<Dungeon, String> {
    let place = |&(id, gives): &(&str, &[&str])| Place {
        id: id.into(),
        gives: gives.iter().map(|&it| it.into()).collect(),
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
    Blueprint::new(Seed(1)).furnish(map).map_err(|refusal| refusal.to_string())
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
