//! The split into practice and test.

use std::collections::BTreeMap;

use dojo_course::similarity::scenario_clusters;
use dojo_course::{Course, Scenario, Side, digest, split};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// Thirty words that no other seed gives.
fn words(seed: &str) -> String {
    (0..30).map(|word| digest(format!("{seed} {word}").as_bytes())[..6].to_owned()).collect::<Vec<_>>().join(" ")
}

fn scenario(id: String, level: u32) -> Scenario {
    Scenario { trigger: words(&id), id, level, ..Scenario::default() }
}

fn course(prefix: &str, level_sizes: &[usize]) -> Course {
    let level = |(level, &size)| (0..size).map(move |n| scenario(format!("{prefix}-{level}-{n}"), level));
    Course { scenarios: (1..).zip(level_sizes).flat_map(level).collect(), ..Course::default() }
}

fn held_out(sides: &BTreeMap<String, Side>, prefix: &str) -> usize {
    sides.iter().filter(|(id, side)| id.starts_with(prefix) && **side == Side::Test).count()
}

#[test]
fn a_small_course_holds_nothing_out() {
    assert_eq!(held_out(&split(&course("s", &[11]), &BTreeMap::new()), ""), 0);
    assert_eq!(held_out(&split(&course("s", &[12]), &BTreeMap::new()), ""), 4);
}

#[test]
fn a_pin_comes_before_the_ledger_and_a_new_twin_follows_its_twin() {
    let mut course = course("s", &[30]);
    let known = split(&course, &BTreeMap::new());
    for original in course.scenarios.clone() {
        course.scenarios.push(Scenario {
            id: format!("a{}", original.id),
            trigger: original.trigger + " please",
            ..original
        });
    }
    let sides = split(&course, &known);
    assert!(known.iter().all(|(id, side)| sides[id] == *side && sides[&format!("a{id}")] == *side));
    course.scenarios.iter_mut().for_each(|scenario| scenario.pinned = Some(Side::Test));
    assert_eq!(held_out(&split(&course, &known), ""), 60);
}

fn clusters(triggers: &[impl ToString]) -> Vec<usize> {
    let scenarios = triggers.iter().map(|trigger| Scenario { trigger: trigger.to_string(), ..Scenario::default() });
    scenario_clusters(&scenarios.collect::<Vec<_>>())
}

#[test]
fn rows_of_one_template_are_not_near_duplicates_but_copies_among_them_are() {
    let policy = words("a") + &words("b") + &words("c");
    let mut texts: Vec<String> =
        (0..40).map(|row| format!("{policy} Ticket: {}", &words(&row.to_string())[..34])).collect();
    texts.push(texts[7].to_uppercase() + "!");
    assert_eq!(clusters(&texts), (0..40).chain([7]).collect::<Vec<_>>());
}

#[test]
fn near_duplicates_are_found_in_chinese() {
    let texts = [
        "请帮我把上周五购买的那件红色外套办理退款，谢谢",
        "请帮我把上周五购买的那件蓝色外套办理退款",
        "我的包裹什么时候能到",
    ];
    assert_eq!(clusters(&texts), [0, 0, 2]);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 32, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn each_level_and_the_whole_are_about_70_30(prefix in "[a-z]{4}", sizes in prop::collection::vec(6..25usize, 2..6)) {
        let mut course = course(&prefix, &sizes);
        let sides = split(&course, &BTreeMap::new());
        for (level, size) in (1..).zip(&sizes) {
            let held_out = held_out(&sides, &format!("{prefix}-{level}-"));
            prop_assert!((size / 4..=(size * 35).div_ceil(100)).contains(&held_out));
        }
        prop_assert!((0.27..=0.34).contains(&(held_out(&sides, "") as f64 / sides.len() as f64)));
        course.scenarios.reverse();
        prop_assert_eq!(split(&course, &BTreeMap::new()), sides);
    }

    #[test]
    fn families_of_near_duplicates_stay_whole(prefix in "[a-z]{4}", families in 4..12usize, size in 3..6usize) {
        let mut course = course(&prefix, &[families * size]);
        for (n, scenario) in course.scenarios.iter_mut().enumerate() {
            scenario.trigger = format!("{} order {n}", words(&(n / size).to_string()));
        }
        let sides = split(&course, &BTreeMap::new());
        prop_assert!(held_out(&sides, "") > 0);
        for family in course.scenarios.chunks(size) {
            prop_assert!(family.iter().all(|member| sides[&member.id] == sides[&family[0].id]));
        }
    }
}
