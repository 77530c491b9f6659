//! Datasets, as people and spreadsheets save them.

use dojo_course::{Contents, Files};
use serde_json::json;

use crate::{ONE_CHECK, assert_errors, load};

const TEMPLATE: &str = "{trigger: '{{ ticket_text }}', assertions: {type: response_equals, expected: '{{ queue }}'}}";
const CLEAN: &str = "ticket_text,queue\n\"Charged twice, again\",billing\nCafé app crashes,bugs\n";
const WORKBOOK: &[u8] = include_bytes!("../fixtures/tickets.xlsx");

fn dataset(name: &str, content: impl AsRef<[u8]>, template: &str) -> Files {
    let manifest = format!("id: demo\ndataset:\n  file: {name}\n  template: {template}\n");
    Files::from([("course.yaml".into(), manifest.into()), (name.into(), content.as_ref().into())])
}

fn triggers(name: &str, content: impl AsRef<[u8]>, trigger: &str) -> Vec<String> {
    let course = load(dataset(name, content, &format!("{{trigger: '{trigger}'}}\n{ONE_CHECK}")));
    course.scenarios.into_iter().map(|scenario| scenario.trigger).collect()
}

#[test]
fn every_way_of_saving_a_table_gives_the_same_scenarios() {
    let clean = load(dataset("t.csv", CLEAN, TEMPLATE));
    assert_eq!(clean.scenarios[0].trigger, "Charged twice, again");
    let tabs = "\u{feff}queue\tticket_text\r\nbilling\tCharged twice, again\r\nbugs\tCafé app crashes\r\n";
    let saved: [(&str, Vec<u8>); 7] = [
        ("t.csv", format!("\u{feff}{}", CLEAN.replace('\n', "\r\n")).into()),
        ("t.csv", "sep=;\nTickets, March\n;;\nTicket Text ; QUEUE;\nCharged twice, again;billing;\n\n;;\nCafé app crashes; bugs".into()),
        ("t.csv", CLEAN.replace("Café", "ticket_text,queue\nCafé").into()),
        ("t.csv", CLEAN.replace('\n', "\r").into()),
        ("t.txt", tabs.encode_utf16().flat_map(u16::to_le_bytes).collect()),
        ("t.jsonl", "\u{feff}{\"ticketText\": \"Charged twice, again\", \"queue\": \"billing\"}\r\n\r\n{\"Queue\": \"bugs\", \"ticket_text\": \"Café app crashes\"}".into()),
        ("t.xlsx", WORKBOOK.into()),
    ];
    for (name, content) in saved {
        assert_eq!(
            load(dataset(name, &content, TEMPLATE)).hash(),
            clean.hash(),
            "{}",
            String::from_utf8_lossy(&content)
        );
    }
}

#[test]
fn a_row_keeps_its_id_when_the_file_is_sorted() {
    let id = |content: &str, row: usize| load(dataset("t.csv", content, TEMPLATE)).scenarios[row].id.clone();
    assert_eq!(id("ticket_text,queue\na,x\nb,y", 0), id("ticket_text,queue\nb,y\na,z", 1));
    assert_ne!(id("ticket_text,queue\na,x\na,x", 0), id("ticket_text,queue\na,x\na,x", 1));
}

#[test]
fn cells_stay_text_unless_the_template_converts_them() {
    let template = format!(
        "{{level: '{{{{ n }}}}', trigger: '{{{{ q }}}}', state: {{zip: '{{{{ zip }}}}', cents: '{{{{ (n | int) * 100 }}}}', note: '{{{{ note | default(\"\") }}}}'}}}}\n{ONE_CHECK}"
    );
    let scenario = &load(dataset("t.csv", "q,zip,n,note\n{{ 1 + 1 }} <b>: x,01234,2,", &template)).scenarios[0];
    assert_eq!((scenario.trigger.as_str(), scenario.level), ("{{ 1 + 1 }} <b>: x", 2));
    assert_eq!(scenario.initial_state(), json!({"zip": "01234", "cents": 200, "note": ""}));
    assert_eq!(
        triggers("t.xlsx", WORKBOOK, "{{ amount }} on {{ opened }}"),
        ["12 on 2024-02-01", "0.3 on 2024-02-01 09:30:00"]
    );
    assert_eq!(triggers("t.jsonl", "{\"a\": {\"b\": true}, \"n\": 2}", "{{ a.b }} {{ n * 2 }}"), ["true 4"]);
    assert_eq!(triggers("t.csv", "q\nC++ (new)", "{{ q | regex_escape }}"), [r"C\+\+ \(new\)"]);
}

#[test]
fn an_ambiguous_or_broken_table_is_refused_with_its_line_and_cause() {
    for (name, content, start, cause) in [
        ("t.csv", "ticket_text,queue\n\nCharged twice, again,billing", "t.csv:3:", "beyond the header"),
        ("t.csv", "ticket_text,queue\na,x\n\"b,y\nc,z\n", "t.csv:3:", "never closed"),
        ("t.csv", "ticket_text,queue\n\"a,x\n\"b\",y\n", "t.csv:2:", "quote"),
        ("t.csv", "ticket_text,queue,Queue\na,x,y", "t.csv:1:", "two columns"),
        ("t.csv", "Title\nticket_text,queu\na,x", "t.csv:2:", "did you mean `queu`?"),
        ("t.csv", "ticket_text,queue\n\"a\nb\",x\nTotal: 1", "t.csv:4:", "`queue` is empty"),
        ("t.csv", "ticket_text,queue\n", "course.yaml:3:", "no rows"),
        ("t.jsonl", "{\"ticket_text\": \"a\", \"queue\": \"x\"}\n[1]", "t.jsonl:2:", "not a JSON object"),
        ("t.xlsx", "ticket_text,queue", "t.xlsx:1:", "not an xlsx"),
        ("t.xls", "", "course.yaml:3:", "save `t.xls` as"),
    ] {
        assert_errors(dataset(name, content, TEMPLATE), &[(start, cause)]);
    }
}

#[test]
fn a_doubtful_template_or_cell_is_refused() {
    let with_trigger =
        |name, content: &[u8], trigger: &str| dataset(name, content, &format!("{{trigger: '{trigger}'}}\n{ONE_CHECK}"));
    assert_errors(with_trigger("t.xlsx", WORKBOOK, "{{ ticket_text }}"), &[("t.xlsx:1:", "choose one with `sheet`")]);
    assert_errors(with_trigger("t.xlsx", WORKBOOK, "{{ broken }}"), &[("t.xlsx:4:", "formula")]);
    assert_errors(with_trigger("t.csv", b"n\n5", "{{ n * 100 }}"), &[("course.yaml:4:", "a cell is text")]);
    assert_errors(with_trigger("t.csv", b"n;m\n1;a\n1,5;b", "{{ n | float }}"), &[("t.csv:3:", "1,5")]);
    assert_errors(with_trigger("t.csv", b"n;m\n1;a\n1.5.0;b", "{{ n | float }}"), &[("t.csv:3:", "1.5.0")]);
    assert_errors(with_trigger("t.csv", b"n;m\n1;a\n1.5;b", "{{ n | int }}"), &[("t.csv:3:", "1.5")]);
    assert_errors(with_trigger("t.csv", b"n;m\n1;a\n;b", "{{ n | int }}"), &[("t.csv:3:", "`n` is empty")]);
    assert_errors(with_trigger("t.csv", b"n;m\n1;a\n;b", "Say {{ n | upper }}"), &[("t.csv:3:", "`n` is empty")]);
    assert_errors(dataset("t.csv", CLEAN, &TEMPLATE.replace("trigger", "triger")), &[("course.yaml:4:", "`trigger`?")]);
}

#[test]
fn a_number_may_be_full_width_and_one_with_a_comma_needs_a_choice() {
    let course = |filters: &str, cell: &str| {
        let template = format!("{{trigger: '{{{{ n | {filters} }}}}', assertions: {{type: response_json}}}}");
        let manifest = format!("id: a\ndataset: {{file: n.csv, template: {template}}}");
        dojo_course::Files::from([
            ("course.yaml".into(), manifest.into()),
            ("n.csv".into(), format!("n;m\n{cell};x").into()),
        ])
    };
    assert_eq!(load(course("float", "１２．５")).scenarios[0].trigger, "12.5");
    assert_errors(course("float", "12,5"), &[("course.yaml", r#"`| replace(",", ".")`"#)]);
    assert_eq!(load(course(r#"replace(",", ".") | float"#, "12,5")).scenarios[0].trigger, "12.5");
}

#[test]
fn an_export_keeps_columns_of_one_name_and_drops_the_errors_of_formulas() {
    let records = |name: &str, bytes: &[u8]| match Contents::read(name.as_ref(), bytes).unwrap() {
        Contents::Records(records) => json!(records),
        other => panic!("{other:?}"),
    };
    assert_eq!(records("t.csv", b"note,note\na,b"), json!([{"note": "a", "column 2": "b"}]));
    let tickets = records("t.xlsx", WORKBOOK);
    assert_eq!((tickets[0].get("Broken"), &tickets[1]["Broken"]), (None, &json!("x")));
}
