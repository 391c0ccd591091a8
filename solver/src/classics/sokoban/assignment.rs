//! The Hungarian method, for matching boxes to goals.

use super::MAX_BOXES;

const FORBIDDEN: i32 = 1 << 20;
const SLOTS: usize = MAX_BOXES + 1;

/// The least total cost of giving each of `count` items its own place, if that can be done.
pub(super) fn cheapest(count: usize, cost: impl Fn(usize, usize) -> Option<u16>) -> Option<u32> {
    let cost = |item, place| cost(item, place).map_or(FORBIDDEN, i32::from);
    // The place after the last holds each new item while a path to a free place is found.
    let lobby = count;
    let (mut item_price, mut place_price) = ([0; SLOTS], [0; SLOTS]);
    let (mut holder, mut came_from) = ([None::<u8>; SLOTS], [0_u8; SLOTS]);
    for newcomer in 0..count {
        holder[lobby] = Some(newcomer as u8);
        let (mut place, mut visited, mut slack) = (lobby, 0_u64, [i32::MAX; SLOTS]);
        while let Some(item) = holder[place].map(usize::from) {
            visited |= 1 << place;
            let mut nearest = (i32::MAX, lobby);
            for other in (0..count).filter(|other| visited >> other & 1 == 0) {
                let reduced = cost(item, other) - item_price[item] - place_price[other];
                if reduced < slack[other] {
                    (slack[other], came_from[other]) = (reduced, place as u8);
                }
                nearest = nearest.min((slack[other], other));
            }
            for other in 0..=count {
                match holder[other].filter(|_| visited >> other & 1 == 1) {
                    Some(held) => {
                        item_price[usize::from(held)] += nearest.0;
                        place_price[other] -= nearest.0;
                    }
                    None => slack[other] -= nearest.0,
                }
            }
            place = nearest.1;
        }
        while place != lobby {
            let previous = usize::from(came_from[place]);
            holder[place] = holder[previous];
            place = previous;
        }
    }
    let total = -place_price[lobby];
    (total < FORBIDDEN).then_some(total as u32)
}
