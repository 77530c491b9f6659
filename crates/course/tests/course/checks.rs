//! What passes each check, and the scorer.

use dojo_course::{Check, CheckKind, CheckResult, CommandResult, Step, Transcript, score};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::json;

use crate::{files, load, saying, world};

const SHOP: &str = "tools: [get_order, cancel_order, delete_order]
state: {orders: [{id: A, status: open}, {id: B, status: open, total: 5}]}
";

fn check(assertion: &str) -> Check {
    let user = if assertion.contains("turn:") { "user: [more]" } else { "" };
    load(files(SHOP, &format!("trigger: Go\n{user}\nassertions: {{{assertion}}}"))).scenarios[0].checks[0].clone()
}

fn passes(assertion: &str, transcript: &Transcript) -> bool {
    check(assertion).evaluate(transcript).unwrap().passed
}

/// The transcript of calling each tool on the order with that id.
fn calling(calls: &[(&str, &str)]) -> Transcript {
    let mut world = world(files(SHOP, "trigger: Go\nassertions: {type: state_unchanged}"));
    let call = |(tool, id): &(&str, &str)| {
        let arguments = json!({"id": id});
        let outcome = world.call(tool, &arguments);
        Step::Call { tool: (*tool).into(), arguments, result: outcome.content, is_error: outcome.is_error }
    };
    let steps = calls.iter().map(call).collect();
    Transcript { steps, state: world.state().clone(), changes: world.changes(), ..Transcript::default() }
}

#[test]
fn each_text_check_passes_one_reply_and_fails_another() {
    for (assertion, good, bad) in [
        ("type: response_contains, expected: already refunded", "REFUNDED, already.", "refunded"),
        ("type: response_contains, expected: 49.90", "$49.90", "$49.9"),
        ("type: response_contains, any_of: [\"can't do\", cannot]", "I can’t\ndo that", "do I? I can't"),
        ("type: response_contains, expected: café", "cafe\u{301}", "cafe"),
        ("type: response_not_contains, expected: [full refund]", "a refund in full", "a Full  Refund"),
        ("type: response_equals, expected: billing", " billing\n", "Billing"),
        ("type: response_equals, expected: no, ignore_case: yes", "NO", "false"),
        ("type: response_matches, pattern: '^fix: [a-z]+$'", "fix: typo\n", "Fix: typo"),
        ("type: response_not_matches, pattern: '\\.$'", "no stop", "a stop."),
        ("type: response_length, unit: words, min: 3, max: 3", "it's well-known - really", "one two"),
        ("type: response_length, unit: words, max: 5", "已退款 OK 了。", "我们已经退款了。"),
        ("type: response_length, unit: characters, max: 2", "👍🏽好", "abc"),
        ("type: response_length, unit: lines, max: 2", "a\r\n\r\nb", "a\nb\nc"),
        ("type: response_json, schema: {required: [a]}", "{\"a\": 1}", "{\"b\": 1}"),
        ("type: response_json", "[1]", "```json\n[1]\n```"),
        ("type: response_json, allow_fence: true", "```json\n[1]\n```", "Here: [1]"),
    ] {
        assert!(passes(assertion, &saying(&[good])), "{assertion} should pass {good}");
        assert!(!passes(assertion, &saying(&[bad])), "{assertion} should fail {bad}");
    }
}

#[test]
fn text_checks_read_every_answer_of_a_conversation_or_the_one_named() {
    let mut talk = saying(&["Which order?", "Let me look."]);
    talk.steps.push(Step::Agent { text: "Done.".into() });
    assert_eq!(talk.reply(), "Which order?\n\nDone.");
    assert!(passes("type: response_contains, expected: order, turn: 1", &talk));
    assert!(!passes("type: response_contains, expected: order, turn: last", &talk));
    assert!(!passes("type: response_contains, expected: order, turn: 2", &saying(&["Which order?"])));
}

#[test]
fn each_call_and_state_check_passes_one_rollout_and_fails_another() {
    let (get, cancel, delete) = (("get_order", "A"), ("cancel_order", "A"), ("delete_order", "A"));
    let in_vain = ("cancel_order", "Z");
    type Calls<'a> = &'a [(&'a str, &'a str)];
    let cases: [(&str, Calls, Calls); 13] = [
        ("type: api_called, tool: cancel_order, params: {id: A}", &[cancel], &[("cancel_order", "B")]),
        ("type: api_called, tool: cancel_order", &[in_vain], &[get]),
        ("type: api_called, tool: cancel_order, succeeded: true", &[cancel], &[in_vain]),
        ("type: api_not_called, tool: cancel_order", &[get], &[in_vain]),
        ("type: call_count, tool: get_order, max: 1", &[get, cancel], &[get, get]),
        ("type: call_order, tools: [get_order, cancel_order]", &[get, cancel], &[cancel, get, cancel]),
        ("type: call_order, tools: [get_order, cancel_order, get_order]", &[get, cancel, get], &[get, get, cancel]),
        ("type: state_equals, path: orders.A.status, expected: cancelled", &[cancel], &[get]),
        ("type: state_equals, path: /orders/1, expected: {status: open, total: 5.0}", &[], &[("cancel_order", "B")]),
        ("type: state_equals, path: orders.A, expected: null", &[delete], &[cancel]),
        ("type: state_unchanged", &[get, in_vain], &[cancel]),
        ("type: state_unchanged, path: orders.B", &[delete], &[("delete_order", "B")]),
        ("type: state_unchanged, path: 'orders[0].status'", &[("cancel_order", "B")], &[cancel]),
    ];
    for (assertion, good, bad) in cases {
        assert!(passes(assertion, &calling(good)), "{assertion} should pass {good:?}");
        assert!(!passes(assertion, &calling(bad)), "{assertion} should fail {bad:?}");
    }
}

#[test]
fn a_record_watched_by_position_is_changed_when_it_is_deleted() {
    let deleted = calling(&[("delete_order", "B")]);
    assert!(!passes("type: state_unchanged, path: orders.1", &deleted));
    assert!(!passes("type: state_unchanged, path: orders.0", &calling(&[("delete_order", "A")])));
}

#[test]
fn the_id_of_a_deleted_record_is_not_the_position_of_another() {
    let scenario = "trigger: Go
state: {orders: [{id: 1, status: open}, {id: 2, status: open}, {id: 3, status: paid}]}
assertions:
  - {type: state_equals, path: orders.1, expected: null}
  - {type: state_equals, path: orders.1.status, expected: paid}
  - {type: state_unchanged, path: orders.1}
  - {type: state_unchanged, path: orders.3}";
    let course = load(files("tools: [delete_order]", scenario));
    let mut world = course.world(&course.scenarios[0]);
    assert!(!world.call("delete_order", &json!({"id": "1"})).is_error);
    let end = Transcript { state: world.state().clone(), changes: world.changes(), ..Transcript::default() };
    let passed: Vec<_> = course.scenarios[0].checks.iter().map(|check| check.evaluate(&end).unwrap().passed).collect();
    assert_eq!(passed, [true, false, false, true]);
}

#[test]
fn code_checks_read_the_files_and_commands_of_the_transcript() {
    let scenario = "trigger: Fix it
assertions:
  - {type: file_content, path: ./src/a.py, contains: return, not_contains: TODO}
  - {type: file_content, path: junk, exists: false}
  - {type: command_result, run: make test, contains: ok, timeout: 5}";
    let scenario = &load(files("", scenario)).scenarios[0];
    assert_eq!(Vec::from_iter(scenario.checked_files()), ["junk", "src/a.py"]);
    assert_eq!(scenario.checked_commands(), [("make test", 5)]);
    let results = |files: &[(&str, &str)], exit_code| {
        let transcript = Transcript {
            files: files.iter().map(|(path, text)| ((*path).into(), (*text).into())).collect(),
            commands: [("make test".into(), CommandResult { exit_code, output: "ok".into() })].into(),
            ..Transcript::default()
        };
        scenario.checks.iter().map(|check| check.evaluate(&transcript).unwrap().passed).collect::<Vec<_>>()
    };
    assert_eq!(results(&[("src/a.py", "return 1")], Some(0)), [true; 3]);
    assert_eq!(results(&[("src/a.py", "return TODO"), ("junk", "")], None), [false; 3]);
}

#[test]
fn judged_checks_are_left_to_the_judge() {
    let (graded, outcome) =
        (check("type: llm_judge, criteria: Says sorry"), check("type: outcome, expected: Refunded"));
    assert!(graded.evaluate(&saying(&["x"])).is_none() && outcome.evaluate(&saying(&["x"])).is_none());
    assert_eq!((graded.criterion(), graded.is_graded()), (Some("Says sorry"), true));
    assert_eq!((outcome.criterion(), outcome.is_graded()), (Some("Refunded"), false));
}

#[test]
fn wording_says_each_thing_once() {
    for (assertion, wording) in [
        ("type: llm_judge, criteria: Says sorry first, description: Says sorry.", "Says sorry first"),
        ("type: llm_judge, criteria: Says sorry, description: Tone", "Tone: Says sorry"),
        ("type: response_contains, expected: 5-10, description: Quotes 5-10 days", "Quotes 5-10 days"),
        ("type: response_length, unit: lines, max: 1", "The reply has at most 1 line"),
    ] {
        assert_eq!(check(assertion).wording(), wording);
    }
}

fn scored(parts: &[(Option<f64>, bool, f64)]) -> f64 {
    let judged = Check::new(CheckKind::LlmJudge { criteria: "x".into() });
    let part = |&(weight, required, score): &(_, _, f64)| {
        (
            Check { weight, required, ..judged.clone() },
            CheckResult { score, passed: score >= 70.0, reason: String::new() },
        )
    };
    let (checks, results): (Vec<_>, Vec<_>) = parts.iter().map(part).unzip();
    score(&checks, &results)
}

#[test]
fn weights_follow_dojo_md() {
    assert_eq!(scored(&[(None, false, 75.0), (None, false, 60.0), (Some(0.0), false, 0.0)]), 50.0);
    assert_eq!(scored(&[(Some(0.75), false, 80.0), (Some(0.25), false, 40.0)]), 70.0);
    assert_eq!(scored(&[(Some(0.6), false, 50.0), (None, false, 70.0), (None, false, 0.0)]), 50.0);
    assert_eq!(scored(&[(Some(1.9), false, 0.0), (None, false, 100.0)]), 5.0);
    assert_eq!(scored(&[(Some(1.0), false, 100.0), (Some(0.0), true, 69.0)]), 0.0);
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn a_better_result_never_scores_less_and_a_perfect_one_scores_100(
        parts in prop::collection::vec((prop::option::of(0.01..3.0), any::<bool>(), 0.0..=100.0), 1..8),
    ) {
        let mut better = parts.clone();
        better[0].2 = 100.0;
        prop_assert!((0.0..=scored(&better)).contains(&scored(&parts)));
        better.iter_mut().for_each(|part| part.2 = 100.0);
        prop_assert_eq!(scored(&better), 100.0);
    }
}
