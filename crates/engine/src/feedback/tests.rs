use std::fs;

use dojo_course::Side;
use tempfile::TempDir;

use super::*;

fn report(question: &str, expected: Option<&str>, source: Source) -> Report {
    Report {
        skill: "returns".into(),
        question: question.into(),
        answer: None,
        expected: expected.map(Into::into),
        source,
    }
}

#[test]
fn personal_details_never_reach_the_disk() {
    let project = TempDir::new().unwrap();
    let question = "My name is Dana Whitlock, dana@example.com, 415-555-0199. Where is my parcel?";
    Log::new(project.path()).record(report(question, Some("Tell Dana that it has shipped"), Source::User), "").unwrap();
    let stored = fs::read_to_string(project.path().join(".dojo/feedback/returns.jsonl")).unwrap();
    assert!(stored.contains("Where is my parcel?"));
    assert!(["Dana", "Whitlock", "example.com", "0199"].iter().all(|detail| !stored.contains(detail)), "{stored}");
}

#[test]
fn the_skills_own_terms_are_not_taken_for_names() {
    let asked = report("Can Dana Whitlock return it?", Some("Only under Gold Care"), Source::User);
    let masked = asked.masked("Gold Care covers returns.").unwrap();
    assert_eq!(masked.question, "Can [name] return it?");
    assert_eq!(masked.expected.unwrap(), "Only under Gold Care");
}

#[test]
fn recurring_questions_are_grouped_and_become_practice_scenarios() {
    let project = TempDir::new().unwrap();
    let log = Log::new(project.path());
    for (question, expected, source) in [
        ("Do you ship to Norway?", None, Source::Agent),
        ("How long is the refund window?", Some("30 days"), Source::User),
        ("how long is the refund window?", Some("60 days"), Source::Model),
        ("The refund window is how long", None, Source::User),
    ] {
        log.record(report(question, expected, source), "").unwrap();
    }
    let groups = log.groups("returns", None).unwrap();
    assert_eq!(groups.iter().map(|group| group.count).collect::<Vec<_>>(), [3, 1]);
    let [scenario] = &groups[0].scenarios()[..] else { panic!("expected one scenario") };
    assert_eq!(scenario.pinned, Some(Side::Practice));
    assert!(scenario.checks[0].lesson().unwrap().ends_with("answer: 30 days"));
    assert!(groups[1].scenarios()[0].checks[0].criterion().is_some());
}

#[test]
fn a_file_saved_by_an_editor_still_takes_reports_and_a_damaged_line_is_named() {
    let project = TempDir::new().unwrap();
    let (log, path) = (Log::new(project.path()), project.path().join(".dojo/feedback/returns.jsonl"));
    log.record(report("Is there a fee?", None, Source::User), "").unwrap();
    fs::write(&path, format!("\u{feff}\r\n{}", fs::read_to_string(&path).unwrap().trim_end())).unwrap();
    log.record(report("Is there a fee?", None, Source::User), "").unwrap();
    assert_eq!(log.groups("returns", None).unwrap()[0].count, 2);
    fs::write(&path, "\n<<<<<<< HEAD\n").unwrap();
    assert!(log.groups("returns", None).unwrap_err().to_string().contains("line 2"));
}

#[test]
fn unanswered_questions_are_read_in_the_styles_that_agents_write() {
    for text in [
        "# Unanswered\nAppend below.\n<!-- - example -->\n- [2026-03-01] Is there a fee?\n- [x] Done already?\n",
        "\u{feff}1. 2026-03-01 10:15: Is there a fee?\r\n",
        "## 2026-03-01\n- Date: today\n- **Question**: Is there a fee?\n- Reason: not in the policy\n",
        "| 日期 | 问题 |\n|---|:--|\n| 2026-03-01 | Is there a fee? |\n",
        "# Unanswered\r-\u{a0}Is there a\u{a0}fee?\r",
        "### Is there a fee?\nNobody knew.\n",
    ] {
        assert_eq!(unanswered::questions(text), ["Is there a fee?"], "{text}");
    }
}

#[test]
fn each_table_of_unanswered_questions_has_its_own_columns() {
    let text = "| Date | Question |\n|---|---|\n| Monday | Is there a fee? |\n\n\
        | Question | Reason |\n| :-- | --- |\n| Do you ship? | Unknown |\n\n| Owner | Team |\n|-|-|\n| Desk | Sales |\n";
    for text in [text.to_owned(), text.replace('\n', "\r\n")] {
        assert_eq!(unanswered::questions(&text), ["Is there a fee?", "Do you ship?"]);
    }
}

proptest::proptest! {
    #![proptest_config(crate::testing::seeded(100))]

    #[test]
    fn groups_are_those_that_comparing_every_pair_gives(questions in proptest::collection::vec("([a-h] ){0,8}[?!]", 0..30)) {
        let mut expected: Vec<(String, usize)> = Vec::new();
        for question in &questions {
            let is_alike = |first: &str| first == question || group::are_alike(&group::words_of(first), &group::words_of(question));
            match expected.iter_mut().find(|(first, _)| is_alike(first)) {
                Some((_, count)) => *count += 1,
                None => expected.push((question.clone(), 1)),
            }
        }
        expected.sort_by_key(|(_, count)| std::cmp::Reverse(*count));
        let groups = group::recurring(questions.iter().map(|question| report(question, None, Source::User)).collect());
        proptest::prop_assert_eq!(Vec::from_iter(groups.into_iter().map(|group| (group.question, group.count))), expected);
    }
}
