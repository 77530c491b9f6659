//! What is learned, and what may be claimed of it.

use std::sync::Mutex;

use super::*;
use crate::learn::{Source, Stopped};

#[test]
fn keeps_the_rules_that_work_and_installs_what_it_tested() {
    let rules = &[("Say apple", "apple"), ("Be thorough and kind", "apple"), ("Say pear", "pear")];
    let mut trainer = Trainer::new(course(24, &["apple", "pear"]), author(rules));
    let tested = Arc::new(Mutex::new(Vec::new()));
    let seen = tested.clone();
    trainer.agent = Scripted::new(move |request| {
        if request.origin.stage == AFTER {
            seen.lock().unwrap().push(request.system.clone());
        }
        obey(request)
    });
    let report = trainer.run();
    assert_eq!((report.verdict, report.baseline, report.score), (Verdict::Proven, 0.0, 100.0));
    assert_eq!(kept(&report), ["Say apple", "Say pear"]);
    assert!(report.rules.iter().all(|rule| rule.effect.unwrap().low > 30.0));
    let (installed, tested) = (trainer.installed(&report), tested.lock().unwrap());
    assert_eq!(tested.len(), 16);
    assert!(tested.iter().all(|system| system.ends_with(&installed)));
    assert!(report.practice.rollouts <= 60);
}

#[test]
fn a_rule_that_decides_every_check_is_credited_with_nearly_all_the_points() {
    let report = Trainer::new(course(24, &["apple", "pear"]), author(&[("Say apple pear", "")])).run();
    let effect = report.rules[0].effect.unwrap();
    assert!(report.rules.len() == 1 && effect.mean > 80.0 && effect.high > 95.0, "{:?}", report.rules);
}

#[test]
fn only_the_final_test_touches_the_held_out_side() {
    let mut trainer = Trainer::new(course(12, &["apple"]), author(&[("Say apple", "apple")]));
    let held_out = |text: &str| (8..12).any(|number| text.contains(&format!("number {number}.")));
    trainer.agent = Scripted::new(move |request| {
        assert_eq!(held_out(opening(request)), request.origin.stage.starts_with("test-"));
        obey(request)
    });
    let inner = trainer.author.clone();
    trainer.author = Scripted::new(move |request| {
        assert!(!held_out(opening(request)));
        futures::executor::block_on(inner.complete(request))
    });
    assert_eq!(trainer.run().verdict, Verdict::Proven);
}

#[test]
fn a_rule_that_works_only_where_it_was_written_earns_nothing() {
    let mut trainer = Trainer::new(course(30, &["apple"]), author(&[]));
    trainer.author = Scripted::new(|request| {
        let shown: Vec<&str> =
            opening(request).split("<task>").skip(1).filter_map(|rest| rest.split('<').next()).collect();
        Ok(Reply::text(
            json!({"edits": [{"op": "add", "text": format!("Remember {}", shown.join(" ")), "fixes": [1]}]})
                .to_string(),
        ))
    });
    trainer.agent = Scripted::new(|request| {
        Ok(Reply::text(if request.system.contains(opening(request)) { "apple" } else { "no" }))
    });
    for rollouts in [50, 60, 70, 80] {
        trainer.plan.rollouts = rollouts;
        let report = trainer.run();
        assert!(report.rules.iter().all(|rule| rule.source != Source::Author), "{:?}", report.rules);
        assert_eq!((report.verdict, report.installed), (Verdict::NoGain, None));
        assert!(report.dropped.iter().any(|rule| rule.source == Source::Author));
    }
}

#[test]
fn finds_rules_that_only_help_together() {
    let rules = &[("Open the drawer", "apple"), ("Look under the papers", "apple")];
    let mut trainer = Trainer::new(course(24, &["apple"]), author(rules));
    trainer.plan.rollouts = 100;
    trainer.agent = Scripted::new(|request| {
        Ok(Reply::text(if request.system.contains("drawer") && request.system.contains("papers") {
            "apple"
        } else {
            "no"
        }))
    });
    let report = trainer.run();
    assert_eq!((kept(&report), report.score), (vec!["Look under the papers", "Open the drawer"], 100.0));
}

#[test]
fn keeps_only_one_of_two_rules_that_clash() {
    let mut trainer =
        Trainer::new(course(24, &["apple", "pear"]), author(&[("Say apple", "apple"), ("Say pear", "pear")]));
    trainer.plan.rollouts = 100;
    trainer.agent = Scripted::new(|request| {
        let clash = request.system.contains("Say apple") && request.system.contains("Say pear");
        if clash { Ok(Reply::text("confused")) } else { obey(request) }
    });
    let report = trainer.run();
    assert_eq!((report.verdict, report.score), (Verdict::Proven, 50.0));
}

#[test]
fn a_rule_and_its_echo_never_share_a_skill_though_written_for_different_checks() {
    let rules =
        &[("Say apple at the end of every reply", "apple"), ("Say apple at the end of every reply (always)", "pear")];
    let mut trainer = Trainer::new(course(24, &["apple", "pear"]), author(rules));
    trainer.agent = Scripted::new(|request| {
        assert!(request.system.matches("Say apple").count() < 2, "{}", request.system);
        obey(request)
    });
    assert_eq!(trainer.run().rules.len(), 1);
}

#[test]
fn the_courses_own_lessons_carry_an_author_with_nothing_to_say() {
    let mut course = course(24, &["apple", "pear"]);
    course.scenarios.iter_mut().for_each(|scenario| scenario.checks[0].lesson = Some("Say apple".into()));
    let mut trainer = Trainer::new(course, author(&[]));
    trainer.agent = Scripted::new(|request| Ok(Reply::text(&request.system)));
    let report = trainer.run();
    let mut sources: Vec<Source> = report.rules.iter().map(|rule| rule.source).collect();
    sources.sort_unstable();
    assert_eq!((sources, report.score), (vec![Source::Lesson, Source::Check], 100.0));
}

#[test]
fn the_author_describes_a_skill_that_is_all_lessons() {
    let mut course = course(24, &["apple"]);
    course.scenarios.iter_mut().for_each(|scenario| scenario.checks[0].lesson = Some("Say apple".into()));
    let trainer = Trainer::new(course, author(&[]));
    assert!(trainer.installed(&trainer.run()).contains("Use when a request reaches the desk."));
}

#[test]
fn an_agent_that_remembers_keeps_every_rule_that_it_has_read() {
    let words = ["apple", "pear", "plum", "fig", "lime", "kiwi", "date", "yam", "leek", "kale", "corn", "rice"];
    let mut course = course(24, &words);
    for (check, word) in course.scenarios.iter_mut().flat_map(|scenario| scenario.checks.iter_mut().zip(words)) {
        check.lesson = Some(format!("Say {word}").into());
    }
    let mut trainer = Trainer::new(course, author(&[]));
    let memory = std::sync::Mutex::new(String::new());
    trainer.agent = Scripted::new(move |request| {
        let mut memory = memory.lock().unwrap();
        *memory += &format!(" {}", obey(request)?.text);
        Ok(Reply::text(memory.clone()))
    });
    (trainer.plan.agent_remembers, trainer.plan.rollouts) = (true, 36);
    assert_eq!(trainer.run().rules.len(), words.len());
}

#[test]
fn a_model_with_no_room_to_improve_costs_no_author_and_no_test() {
    let mut trainer = Trainer::new(course(60, &["apple"]), author(&[]));
    trainer.agent = Scripted::new(|_| Ok(Reply::text("apple")));
    trainer.plan.rollouts = 200;
    let report = trainer.run();
    assert_eq!((report.verdict, report.practice.stopped, report.gain), (Verdict::NoGain, Stopped::NoRoom, None));
    assert_eq!((trainer.agent.calls(), trainer.author.calls()), (40, 0));
}

#[test]
fn says_which_checks_never_pass() {
    let mut trainer = Trainer::new(course(12, &["apple"]), author(&[("Try harder", "apple")]));
    trainer.agent = Scripted::new(|_| Ok(Reply::text("no")));
    let report = trainer.run();
    assert_eq!((report.verdict, report.candidate), (Verdict::NoGain, None));
    assert!(report.practice.never_passed[0].contains("apple"));
}

#[test]
fn names_and_ids_never_reach_the_skill() {
    let mut course = course(12, &["apple"]);
    course.scenarios.iter_mut().for_each(|scenario| scenario.trigger += " From Ottoline Farquhar.");
    let rule = &[("Say apple to Ottoline Farquhar (o.f@example.com), as in case-3", "apple")];
    let trainer = Trainer::new(course, author(rule));
    assert_eq!(kept(&trainer.run()), ["Say apple to [name] ([email]), as in [id]"]);
}

#[test]
fn a_hand_written_skill_keeps_its_shape_and_loses_only_what_harms() {
    let body =
        "\n<!-- ask the desk lead -->\n## House notes\n\n- Say apple\n- Say turnip\n- Keep a calm voice\n\n| a | b |\n";
    let mut course = course(24, &["apple", "pear"]);
    let no_turnip = Check::new(CheckKind::ResponseNotContains { expected: vec!["turnip".into()] });
    course.scenarios.iter_mut().for_each(|scenario| scenario.checks.push(no_turnip.clone()));
    let mut trainer = Trainer::new(course, author(&[("Say pear", "pear")])).starting_from(body);
    trainer.plan.rollouts = 100;
    let report = trainer.run();
    assert!(trainer.installed(&report).ends_with(&(body.replace("- Say turnip\n", "") + "\n- Say pear\n")));
    assert_eq!(report.test.unwrap().gain_over_none.map(|gain| gain.mean.round()), Some(67.0));
}

#[test]
fn pruning_drops_what_does_nothing_and_calls_no_author() {
    let body = "\n## Rules\n\n- Say apple\n- Keep a calm voice\n- Think of the season\n";
    let mut trainer = Trainer::new(course(45, &["apple"]), author(&[])).starting_from(body);
    trainer.plan.prune = true;
    let report = trainer.run();
    assert_eq!((report.verdict, trainer.author.calls()), (Verdict::NoWorse, 0));
    assert!(trainer.installed(&report).ends_with("\n## Rules\n\n- Say apple\n"));
}

#[test]
fn a_required_check_that_regresses_blocks_the_install_though_the_mean_rose() {
    let mut course = course(45, &["apple"]);
    let never_apple =
        Check { required: true, ..Check::new(CheckKind::ResponseNotContains { expected: vec!["apple".into()] }) };
    course.scenarios[42..].iter_mut().for_each(|scenario| scenario.checks = vec![never_apple.clone()]);
    let report = Trainer::new(course, author(&[("Say apple", "apple")])).run();
    assert_eq!(
        (report.verdict, &report.withheld, &report.installed),
        (Verdict::Proven, &Some(Withheld::Regression), &None)
    );
    assert!(report.fell_short() && report.candidate.is_some());
    assert_eq!(report.test.unwrap().worse.len(), 3);
}

#[test]
fn a_skill_never_grows_past_its_limit_however_many_rules_help() {
    let rules = &[("Say apple", "apple"), ("Say pear", "pear"), ("Say plum", "plum")];
    let notes = "note\n".repeat(dojo_skill::MAX_LINES - 12);
    let trainer = Trainer::new(course(24, &["apple", "pear", "plum"]), author(rules))
        .starting_from(&format!("\n```\n{notes}```\n\n## Core Rules\n\n- Say fig\n"));
    let report = trainer.run();
    let lines = trainer.installed(&report).lines().count();
    assert!(lines <= dojo_skill::MAX_LINES && report.score > 0.0, "{lines} lines, {:?}", kept(&report));
    assert!(lines == dojo_skill::MAX_LINES, "the limit was not reached: {lines} lines");
}
