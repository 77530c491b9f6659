//! `dojo triggers --fix`, with a scripted author.

use std::sync::{Arc, Mutex};

use serde_json::{Value, json};

use super::{add_skill, request_of, selected};
use crate::room::{Ran, Room, say};

const FIX: [&str; 8] =
    ["triggers", "--queries", "queries.jsonl", "--fix", "--lexical", "--author", "openai:a", "--json"];

/// A room whose author always proposes `descriptions`, and the prompts that the author was sent.
fn author(descriptions: &[(&str, &str)]) -> (Room, Arc<Mutex<String>>) {
    let described = descriptions.iter().map(|(skill, description)| json!({"skill": skill, "description": description}));
    let (reply, prompts) = (json!({"descriptions": described.collect::<Value>()}), Arc::new(Mutex::new(String::new())));
    let seen = Arc::clone(&prompts);
    let room = Room::new().model(move |call| {
        seen.lock().unwrap().push_str(&call.prompt);
        say(&reply)
    });
    (room, prompts)
}

/// Each label's requests, parted by `|`: those to practise on, and those held out.
fn add_sides(room: &Room, labels: &[(Option<&str>, &str, &str)]) {
    let sides =
        labels.iter().flat_map(|(skill, practice, test)| [(skill, "train", practice), (skill, "validation", test)]);
    let lines = sides.flat_map(|(skill, split, queries)| {
        queries.split('|').map(move |query| format!("{}\n", json!({"query": query, "skill": skill, "split": split})))
    });
    room.write("queries.jsonl", lines.collect::<String>());
}

fn verdict(ran: &Ran) -> Value {
    ran.json()["repairs"][0]["verdict"].take()
}

const CONTRACTS: &str = "Reviews a contract for risky clauses.";

fn contracts(room: &Room) {
    add_skill(room, "contract-review", CONTRACTS);
    add_sides(
        room,
        &[
            (Some("contract-review"), "review this contract|any risky clauses?", "review the supplier contract"),
            (
                None,
                "who stamps a contract?|where is a contract filed?",
                "does the contract need a stamp?|contract filing deadline",
            ),
        ],
    );
}

#[test]
fn contract_review_stops_firing_on_a_question_about_stamps() {
    let (room, prompts) =
        author(&[("contract-review", "Reviews a contract for risky clauses. Not for stamps or filing.")]);
    contracts(&room);
    let before = room.read(".claude/skills/contract-review/SKILL.md");
    assert_eq!(selected(&room, "does the contract need a stamp?"), "contract-review");

    let shown = room.run(&FIX[..7]).exits(0).stdout;
    assert!(shown.contains(&format!("-{CONTRACTS}\n+{CONTRACTS} Not for stamps")), "{shown}");
    assert_eq!(selected(&room, "does the contract need a stamp?"), Value::Null);
    assert_eq!(selected(&room, "review my contract"), "contract-review");
    let prompts = prompts.lock().unwrap();
    assert!(prompts.contains("who stamps a contract?") && !prompts.contains("need a stamp"), "{prompts}");

    room.run(&["rollback", "contract-review"]).exits(0);
    assert_eq!(room.read(".claude/skills/contract-review/SKILL.md"), before);
}

#[test]
fn the_repair_of_one_skill_reports_on_that_skill_alone() {
    let (room, _) = author(&[("contract-review", "Reviews a contract for risky clauses. Not for stamps or filing.")]);
    contracts(&room);
    add_skill(&room, "bakery", "Bakes cakes.");
    room.write("queries.jsonl", room.read("queries.jsonl") + "{\"query\": \"bake a cake\", \"skill\": \"bakery\"}\n");
    let report = room.run(&[&FIX[..], &["--skill", "contract-review"]].concat()).exits(0).json();
    assert_eq!((&report["scored"], &report["after"]["scored"]), (&json!(7), &json!(7)));
}

#[test]
fn a_data_overview_stops_shadowing_business_analysis() {
    let (room, _) = author(&[
        (
            "data-overview",
            "Describes a data file: rows, columns and gaps. For causes of a drop, use business-analysis.",
        ),
        ("business-analysis", "Explains a drop or rise in sales or revenue. For columns, use data-overview."),
    ]);
    add_skill(&room, "data-overview", "Analyses any sales data file: rows, columns, gaps, revenue and trends.");
    add_skill(&room, "business-analysis", "Produces driver trees for management.");
    // No side is pinned here, so the requests are split as a course is.
    let deep = ["north", "south", "east", "west", "online", "retail", "March", "June"]
        .map(|part| format!("why did {part} sales revenue drop?"));
    let shallow =
        ["orders", "stock", "leads", "refunds", "visits", "staff"].map(|file| format!("list the columns of {file}"));
    let labelled = deep.iter().map(|query| (&**query, "business-analysis"));
    super::add_queries(
        &room,
        &labelled.chain(shallow.iter().map(|query| (&**query, "data-overview"))).collect::<Vec<_>>(),
    );

    let report = room.run(&FIX).exits(0).json();
    assert_eq!((&report["confusions"][0]["count"], &report["after"]["accuracy"]), (&json!(8), &json!(1.0)));
    assert_eq!(report["repairs"][0]["skills"], json!(["business-analysis", "data-overview"]));
    assert_eq!(selected(&room, "why is there a drop in our sales data?"), "business-analysis");
}

#[test]
fn daily_and_weekly_reports_are_told_apart_for_a_model_that_reads_the_list() {
    let room = Room::new().model(|call| match call.model.as_str() {
        "author" => say(json!({"descriptions": [
            {"skill": "daily-report", "description": "写当天的日报。不适用于一周的总结（请使用 weekly-report）。"},
            {"skill": "weekly-report", "description": "写一周的周报。不适用于当天的汇报（请使用 daily-report）。"},
        ]})),
        _ if call.prompt.contains("weekly-report: 写一周") && request_of(call).contains('周') => {
            say(json!({"skill": "weekly-report"}))
        }
        _ => say(json!({"skill": "daily-report"})),
    });
    add_skill(&room, "daily-report", "写工作汇报");
    add_skill(&room, "weekly-report", "写工作总结");
    add_sides(
        &room,
        &[
            (Some("daily-report"), "写今天的汇报|总结今天", "今天干了什么"),
            (Some("weekly-report"), "写本周汇报|总结这周", "上周进展|整理周报|这一周的成果|周五要交的汇报"),
        ],
    );
    let ran = room.run(&[
        "triggers",
        "--queries",
        "queries.jsonl",
        "--fix",
        "-m",
        "openai:agent",
        "--author",
        "openai:author",
        "--json",
    ]);
    assert_eq!((verdict(&ran), &ran.json()["repairs"][0]["gain"]["mean"]), (json!("proven"), &json!(80.0)));
    assert!(room.read(".claude/skills/daily-report/SKILL.md").contains("请使用 weekly-report"));
    assert_eq!(selected(&room, "写一周的汇报"), "weekly-report");
}

#[test]
fn a_rewrite_that_only_fits_the_practice_requests_is_not_kept() {
    let (room, _) = author(&[("contract-review", "Reviews a contract for risky clauses. Not for stamps.")]);
    add_skill(&room, "contract-review", CONTRACTS);
    add_sides(&room, &[(None, "who stamps a contract?", "contract filing deadline")]);
    assert_eq!(verdict(&room.run(&FIX).exits(1)), "no-gain");
    let shown = room.run(&FIX[..7]).exits(1).stdout;
    for part in ["1 of 1 held-out requests go wrong, and 1 with", "not written", "Not for stamps.", "another --author"]
    {
        assert!(shown.contains(part), "{shown}");
    }
    assert!(!room.read(".claude/skills/contract-review/SKILL.md").contains("Not for"));
}

#[test]
fn a_rewrite_that_robs_a_neighbour_is_not_kept_though_the_neighbour_has_no_labels() {
    let greedy =
        "Reviews a contract for risky clauses. Drafts lease terms, and drafts lease terms. Not for stamps or filing.";
    let (room, _) = author(&[("contract-review", greedy)]);
    contracts(&room);
    add_skill(
        &room,
        "property",
        "Drafts lease terms. Handles everything else about renting an office, from viewings to keys.",
    );
    assert_eq!(verdict(&room.run(&FIX).exits(1)), "steals");
    assert!(!room.read(".claude/skills/contract-review/SKILL.md").contains("Not for"));
}

#[test]
fn the_estimate_of_writing_requests_follows_their_number() {
    let room = Room::new().model(|_| panic!("no call may be made"));
    add_skill(&room, "contract-review", CONTRACTS);
    let estimate = |count| {
        room.run(&["triggers", "--generate", count, "--author", "openai:a", "--dry-run", "--json"]).exits(0).json()
    };
    let (few, many) = (estimate("5"), estimate("50"));
    assert!(few["calls"] == many["calls"] && few != many, "{few} {many}");
}

#[test]
fn an_author_that_gives_nothing_usable_is_no_finding() {
    let (room, _) = author(&[("contract-review", "Reviews contracts for jane.doe@example.org")]);
    contracts(&room);
    let ran = room.run(&FIX).exits(2);
    assert!(verdict(&ran) == "unmeasured" && ran.stderr.contains("has a personal detail"), "{ran:?}");
}
