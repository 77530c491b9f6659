//! Training again, after the user has changed the course or corrected an answer.

use dojo_course::Reference;
use dojo_skill::Evidence;

use super::*;
use crate::feedback::{self, Group};

/// Every scenario wants "apple", and the first eight also want the fee.
fn with_fee(fee: &str) -> Course {
    let mut course = course(45, &["apple"]);
    course.scenarios.iter_mut().for_each(|scenario| scenario.checks[0].lesson = Some("Say apple".into()));
    let check = Check::new(CheckKind::ResponseContains { expected: vec![fee.into()], any_of: Vec::new() });
    let check = Check { lesson: Some(format!("Say that the label costs {fee} euros").into()), ..check };
    course.scenarios[..8].iter_mut().for_each(|scenario| scenario.checks.push(check.clone()));
    course
}

/// Makes what `report` installed the starting point of the next run.
fn start_from(trainer: &mut Trainer, report: &Report) {
    let folder = trainer.project.path().join(report.installed.as_ref().unwrap().parent().unwrap());
    let (text, evidence) = (trainer.installed(report), Evidence::beside(&folder).unwrap());
    trainer.plan.start = Some(Start { text, folder, evidence }.into());
}

#[test]
fn a_lesson_that_the_course_has_changed_is_changed_in_the_skill_each_time() {
    let mut trainer = Trainer::new(with_fee("6.95"), author(&[]));
    trainer.plan.rollouts = 100;
    let mut report = trainer.run();
    for (old, new) in [("6.95", "7.95"), ("7.95", "8.50")] {
        let before = trainer.installed(&report);
        assert!(before.contains(old), "{before}");
        start_from(&mut trainer, &report);
        trainer.course = with_fee(new);
        report = trainer.run();
        assert_eq!((report.verdict, report.practice.revised), (Verdict::NoWorse, 1));
        assert_eq!(trainer.installed(&report), before.replace(old, new));
    }
    start_from(&mut trainer, &report);
    assert_eq!(trainer.run().candidate, None);
}

#[test]
fn only_what_was_copied_from_the_course_follows_it() {
    let example = |fee| format!("Example request: Request number 0.\nGood reply: It costs {fee}.");
    let body =
        format!("\n- Say apple\n- Say that the label costs 6.95 euros\n- {}\n", example("6.95").replace('\n', "\n  "));
    let mut course = with_fee("7.95");
    course.scenarios[0].reference = Some(Reference { reply: "It costs 7.95.".into(), ..Reference::default() });
    let mut trainer = Trainer::new(course, author(&[])).starting_from(&body);
    trainer.agent = Scripted::new(|_| Ok(Reply::text("apple 7.95")));
    trainer.plan.start.as_mut().unwrap().copied = [(example("6.95"), crate::learn::Source::Example)].into();
    let report = trainer.run();
    assert!(trainer.installed(&report).ends_with(&body.replace("It costs 6.95", "It costs 7.95")));
}

#[test]
fn a_correction_is_installed_whether_or_not_practice_takes_it_up_first() {
    let reported = feedback::Report {
        skill: "desk".into(),
        question: "Any gift cards?".into(),
        answer: None,
        expected: Some("final sale".into()),
        source: feedback::Source::User,
    };
    for rollouts in [24, 40, 60, 100, 160] {
        let mut trainer = Trainer::new(course(45, &["apple", "pear"]), author(&[])).starting_from("\n- Say apple\n");
        let added = Group {
            skill: "desk".into(),
            question: reported.question.clone(),
            count: 1,
            reports: vec![reported.clone()],
        }
        .scenarios();
        trainer.plan.split.practice.push(added[0].id.clone());
        trainer.course.scenarios.extend(added);
        trainer.plan.rollouts = rollouts;
        trainer.agent = Scripted::new(|request| match request.system.contains("answer: final sale") {
            true if opening(request).contains("gift") => Ok(Reply::text("final sale")),
            _ => obey(request),
        });
        let report = trainer.run();
        assert_eq!((report.verdict, report.practice.corrected), (Verdict::NoWorse, 1), "{rollouts} rollouts");
    }
}
