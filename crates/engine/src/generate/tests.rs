use dojo_course::{Contents, Course, Files};
use proptest::prelude::*;
use serde_json::{Map, Value, json};

use super::Material;
use super::ask::prompt;
use super::entry::{Entry, yaml};
use crate::testing::seeded;

fn map(value: Value) -> Map<String, Value> {
    value.as_object().unwrap().clone()
}

fn shown(contents: Contents) -> String {
    let (mut material, mut task) = (Material::default(), prompt());
    material.add("file", contents).unwrap();
    material.show(&mut task, "Cancel orders");
    task.finish()
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn any_text_is_read_back_from_the_file_as_it_was_written(
        text in r#"[-a1 0.e:#'"\\|>{}\[\]&*!%@`?,~\n\t中é]{0,12}|(true|null|No|1e3|0x1F|007|2026-01-02|<<|---)|( {0,2}[a-z#:]{1,9}[ \n]{1,2}){15,25}"#
    ) {
        let check = json!({"type": "response_equals", "expected": "x"});
        let state = json!({"text": text, "list": [text, {&text: 1.5}, [], {}, null]});
        let file = yaml(&map(json!({"trigger": "Hi", "state": state, "assertions": [check]})));
        let files = Files::from([("course.yaml".into(), "id: a".into()), ("scenarios/a.yaml".into(), file)]);
        prop_assert_eq!(&Course::from_files(files).unwrap().scenarios[0].state, &map(state));
    }
}

proptest! {
    #![proptest_config(seeded(20))]

    #[test]
    fn a_long_document_is_read_in_parts_that_lose_nothing(line in "[a-z中 ]{0,40}x\n?", repeats in 15_000..20_000_usize) {
        let text: String = line.repeat(repeats).chars().take(90_000).collect();
        let mut material = Material::default();
        material.add("p", Contents::Text(text.clone())).unwrap();
        let parts = material.parts();
        prop_assert!(parts.iter().all(|part| part.chars().count() <= 24_000));
        prop_assert_eq!(parts.concat(), format!("# p\n{}\n\n", text.trim()));
    }
}

#[test]
fn a_request_with_a_blank_in_it_is_no_scenario() {
    let is_refused = |trigger: &str| {
        let body = map(json!({"trigger": trigger, "reference": "Done", "assertions": ["rule"]}));
        !Entry { body, ..Entry::default() }.shortcomings().is_empty()
    };
    assert!(["TODO", "...", "Hi, [name] here", "Lorem ipsum dolor", "[Insert request]"].into_iter().all(is_refused));
    assert!(!["Clear my todo list", "Why is items[0] empty?", "我要退款"].into_iter().any(is_refused));
}

#[test]
fn tickets_lose_their_people_and_keep_their_facts() {
    let ticket = json!({
        "Requester": {"name": "Zuzanna", "Email": "z.k@example.org"},
        "Delivery Address": "Flat 2, Ulica Polna 7",
        "customer_message": "Zuzanna wants 49.90 back, sent to Flat 2, Ulica Polna 7. Ring 415-555-0134.",
    });
    assert_eq!(
        shown(Contents::Records(vec![map(ticket)])),
        "<tickets>customer_message: [name] wants 49.90 back, sent to [address]. Ring [phone].</tickets>\n"
    );
}

#[test]
fn a_large_api_is_cut_to_the_operations_nearest_the_job() {
    let tool = |name: String| dojo_course::ToolDef { name, description: "x".repeat(150), parameters: json!({}) };
    let names = (0..500).map(|number| format!("other{number}")).chain(["cancelOrder".into()]);
    let text = shown(Contents::Tools(names.map(tool).collect()));
    assert!(text.starts_with("<api>\ncancelOrder: ") && text.len() < 15_100, "{}", text.len());
}

#[test]
fn a_name_from_its_column_is_masked_in_any_case_and_script() {
    for (name, mention) in
        [("RAJ PATEL", "Raj"), ("bo li", "bo li"), ("Иван Петров", "иван"), ("欧阳娜", "欧阳娜"), ("Okoye, Ada", "Ada")]
    {
        let ticket = json!({"Customer Name": name, "customer_note": format!("refund {mention} now")});
        assert_eq!(
            shown(Contents::Records(vec![map(ticket)])),
            "<tickets>customer_note: refund [name] now</tickets>\n"
        );
    }
}

#[test]
fn a_tickets_own_name_and_number_are_masked_however_they_are_written() {
    for (requester, text, masked) in [
        ("Mike O'Brien", "try 21255 50188. - mike", "try [number]. - [name]"),
        ("Will Price <w@example.org>", "Will asks: what price will it be?", "[name] asks: what price will it be?"),
    ] {
        let text = format!("{text} refund");
        let ticket = json!({"Requester": requester, "Phone": "212-555-0188", "Contact reason": "refund", "Text": text});
        assert_eq!(shown(Contents::Records(vec![map(ticket)])), format!("<tickets>Text: {masked} refund</tickets>\n"));
    }
}
