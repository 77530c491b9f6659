//! Which scenarios are practised on, and which are held out for the test.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use sha2::{Digest, Sha256};

use crate::course::Course;
use crate::scenario::{Scenario, Side};
use crate::similarity::scenario_clusters;

/// A smaller course holds nothing out.
pub const MIN_SCENARIOS_TO_HOLD_OUT: usize = 12;
pub(crate) const TEST_SHARE: f64 = 0.3;

/// Something to put on a side.
#[derive(Clone, Copy, Debug)]
struct Item<'a> {
    /// Its hash decides the side.
    id: &'a str,
    /// Each level is split about 70/30.
    level: u32,
    /// Items with the same number are near-duplicates, and stay together.
    cluster: usize,
    /// The side that it must have.
    settled: Option<Side>,
}

/// Near-duplicates that have no side yet, and get one together.
struct Group<'a> {
    members: Vec<&'a Item<'a>>,
    /// From 0 to 1, fixed by an id.
    draw: f64,
    side: Side,
}

/// How many scenarios of a level, or of the course, are on the test side, and how many should be.
struct Quota {
    held_out: usize,
    wanted: RangeInclusive<usize>,
}

/// The side of each scenario, by id: its pin, else its `known` side, else its near-duplicate's, else by its id's hash.
pub fn split(course: &Course, known: &BTreeMap<String, Side>) -> BTreeMap<String, Side> {
    let too_small = (course.scenarios.len() < MIN_SCENARIOS_TO_HOLD_OUT).then_some(Side::Practice);
    let clustered = course.scenarios.iter().zip(scenario_clusters(&course.scenarios));
    let items: Vec<Item> = clustered
        .map(|(Scenario { id, level, pinned, .. }, cluster)| Item {
            id,
            level: *level,
            cluster,
            settled: pinned.or(known.get(id).copied()).or(too_small),
        })
        .collect();
    items.iter().map(|item| item.id.to_owned()).zip(split_items(&items)).collect()
}

/// The side of each item. Only where the hashes leave a level, or the whole, far from 70/30 do the groups nearest the
/// threshold change sides.
fn split_items(items: &[Item]) -> Vec<Side> {
    let mut clusters: BTreeMap<usize, Vec<&Item>> = BTreeMap::new();
    items.iter().for_each(|item| clusters.entry(item.cluster).or_default().push(item));
    let mut sides = BTreeMap::new();
    let mut groups = Vec::new();
    for (cluster, members) in clusters {
        let draw = draw(members.iter().map(|member| member.id).min().unwrap_or_default());
        let drawn = if draw < TEST_SHARE { Side::Test } else { Side::Practice };
        // With twins on both sides, practice is the one that cannot flatter the test.
        let settled = members.iter().filter_map(|member| member.settled).min();
        sides.insert(cluster, settled.unwrap_or(drawn));
        groups.extend(settled.is_none().then_some(Group { members, draw, side: drawn }));
    }
    let of_items = |sides: &BTreeMap<usize, Side>| -> Vec<Side> {
        items.iter().map(|item| item.settled.unwrap_or(sides[&item.cluster])).collect()
    };
    balance(&mut groups, quotas(items, &of_items(&sides)));
    sides.extend(groups.iter().map(|group| (group.members[0].cluster, group.side)));
    of_items(&sides)
}

fn draw(id: &str) -> f64 {
    let hash = Sha256::digest(id.as_bytes());
    f64::from(u32::from_be_bytes([hash[0], hash[1], hash[2], hash[3]])) / 2f64.powi(32)
}

/// A quota for each level, and under `None` one for the whole course.
type Quotas = BTreeMap<Option<u32>, Quota>;

fn quotas(items: &[Item], sides: &[Side]) -> Quotas {
    let mut counts: BTreeMap<Option<u32>, (usize, usize)> = BTreeMap::new();
    for (item, side) in items.iter().zip(sides) {
        for scope in [None, Some(item.level)] {
            let (size, held_out) = counts.entry(scope).or_default();
            *size += 1;
            *held_out += usize::from(*side == Side::Test);
        }
    }
    let quota = |(scope, (size, held_out)): (Option<u32>, (usize, usize))| {
        let wanted = match scope {
            Some(_) => size * 25 / 100..=(size * 35).div_ceil(100),
            None => (size * 27).div_ceil(100)..=(size * 33 / 100).max((size * 27).div_ceil(100)),
        };
        (scope, Quota { held_out, wanted })
    };
    counts.into_iter().map(quota).collect()
}

/// Moves groups, those nearest the threshold first, while a move brings the levels or the course nearer their quotas.
fn balance(groups: &mut [Group], mut quotas: Quotas) {
    groups.sort_by(|a, b| (a.draw - TEST_SHARE).abs().total_cmp(&(b.draw - TEST_SHARE).abs()));
    let miss = |quota: &Quota| {
        quota.wanted.start().saturating_sub(quota.held_out) + quota.held_out.saturating_sub(*quota.wanted.end())
    };
    let misses = |quotas: &Quotas, levels: &[u32]| {
        (levels.iter().map(|&level| miss(&quotas[&Some(level)])).sum::<usize>(), miss(&quotas[&None]))
    };
    let mut moved = true;
    while std::mem::take(&mut moved) {
        for group in groups.iter_mut() {
            let mut levels: Vec<u32> = group.members.iter().map(|member| member.level).collect();
            levels.sort_unstable();
            levels.dedup();
            let before = misses(&quotas, &levels);
            group.flip(&mut quotas);
            if misses(&quotas, &levels) < before {
                moved = true;
            } else {
                group.flip(&mut quotas);
            }
        }
    }
}

impl Group<'_> {
    fn flip(&mut self, quotas: &mut Quotas) {
        self.side = if self.side == Side::Test { Side::Practice } else { Side::Test };
        for scope in self.members.iter().flat_map(|member| [None, Some(member.level)]) {
            let held_out = &mut quotas.get_mut(&scope).expect("every level has a quota").held_out;
            *held_out = if self.side == Side::Test { *held_out + 1 } else { *held_out - 1 };
        }
    }
}
