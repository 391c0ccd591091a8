//! Grows a random tree, adds barriers where reasoning stalls, takes away one that looking ahead
//! can do without, and spins the tiles.

use puzzlewright_kit::Rng;
use puzzlewright_kit::template::{Params, Proposer, Template, carve};
use puzzlewright_solver::pipes::{Fit, Groups, Network, Tile, opening};
use puzzlewright_solver::{Direction, Fuel, ones, pipes};

use super::{LOOK_AHEAD, LOOPS, Pipes, REACH, SIZE, SUPPOSING, TURNED_PERCENT, WRAPPING};

/// The tiles that are settled before any turn is supposed.
const FOOTHOLD: usize = 6;
const LONGEST_CHAIN: usize = 4;

impl Proposer for Pipes {
    const CUSTOM_JOB_FUEL: u64 = 30_000_000;

    fn propose(params: &Params, rng: &mut Rng, fuel: &mut Fuel) -> Option<Self> {
        let (side, count) = (params.get(&SIZE) as u8, params.count(&SIZE).pow(2));
        let mut network = Network {
            width: side,
            height: side,
            wraps: params.is_on(&WRAPPING),
            tiles: vec![Tile::default(); count],
        };
        let mut groups = Groups::new(count);
        for (one, way, other) in rng.shuffled(network.joints()) {
            // A cross looks the same every way round, so there would be nothing to work out.
            let has_room =
                [one, other].iter().all(|&tile| network.tiles[tile].shape.count_ones() < 3);
            if has_room && groups.join(one, other) {
                network.tiles[one].shape |= opening(way);
                network.tiles[other].shape |= opening(way.opposite());
            }
        }
        let (barriers, avoids_loops) = add_barriers(&mut network, rng, fuel)?;
        let technique = params.tier().zip(Pipes::FACTS.ladder.techniques);
        let technique = technique.map(|(tier, names)| names[tier.index()]);
        if !avoids_loops && technique == Some(LOOPS) {
            return None;
        }
        if params.is_on(&LOOK_AHEAD) {
            let open = |network: &mut Network, (tile, way): (usize, _)| {
                network.tiles[tile].barriers &= !opening(way)
            };
            let is_fair = |network: &Network| looks_ahead_fairly(network, fuel);
            let opened = carve::remove_while(&mut network, barriers, 1, open, is_fair);
            (opened > 0 || technique != Some(SUPPOSING)).then_some(())?;
        }
        for tile in &mut network.tiles {
            if rng.chance(params.get(&TURNED_PERCENT)) {
                tile.shape = pipes::turns(tile.shape)[rng.below(4)];
            }
        }
        Some(Pipes(network))
    }
}

/// Whether a turn must be supposed, but only after a start on the board, and never for longer than a
/// hint can tell.
fn looks_ahead_fairly(network: &Network, fuel: &mut Fuel) -> bool {
    let web = network.web();
    let mut argument = web.argue(0, fuel);
    let settled = argument.inferences.iter().filter(|it| it.left.is_power_of_two());
    if argument.is_complete() || settled.count() < FOOTHOLD {
        return false;
    }
    web.extend(&mut argument, REACH, fuel);
    let mut supposed = argument.inferences.iter().filter_map(|it| it.supposition.as_ref());
    argument.is_complete() && supposed.all(|it| it.chain.len() <= LONGEST_CHAIN)
}

/// Adds barriers until no turn has to be supposed, and lists them. It also says whether any loop had
/// to be avoided.
fn add_barriers(
    network: &mut Network,
    rng: &mut Rng,
    fuel: &mut Fuel,
) -> Option<(Vec<(usize, Direction)>, bool)> {
    let web = network.web();
    let (mut argument, mut barriers) = (web.argue(0, fuel), Vec::new());
    while !argument.is_complete() {
        let opens = |tile: usize, way| {
            ones(argument.domains[tile]).any(|shape| shape as u8 & opening(way) != 0)
        };
        let sides = argument.open().flat_map(|tile| pipes::FORWARD.map(|way| (tile, way)));
        let tempting = sides.filter(|&(tile, way)| {
            network.tiles[tile].shape & opening(way) == 0 && opens(tile, way)
        });
        let (tile, way) = rng.pick(tempting.collect::<Vec<_>>()).filter(|_| fuel.left() > 0)?;
        network.tiles[tile].barriers |= opening(way);
        barriers.push((tile, way));
        let closed = (0..16)
            .filter(|shape| shape & opening(way) == 0)
            .fold(0, |shapes, shape| shapes | 1 << shape);
        web.grant(&mut argument, tile, closed, fuel);
    }
    let avoids_loops =
        argument.inferences.iter().any(|it| matches!(web.rule(it.clue), Fit::Whole(_)));
    Some((barriers, avoids_loops))
}
