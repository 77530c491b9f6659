//! `references/unanswered.md`, where other agents note what a skill could not answer, each in its own style.

use std::path::Path;
use std::sync::LazyLock;

use dojo_skill::files::read_text;
use dojo_skill::skill_file;
use regex::Regex;

use super::log::unusable;
use super::{FeedbackError, Report, Source, UNANSWERED};
use crate::pattern::pattern;

const LABELS: &str = "q|question|query|request|用户问题|问题|提问";

static LABELLED: LazyLock<Regex> =
    LazyLock::new(|| pattern(&format!(r"(?i)(?:^|[\s*#>\]-])(?:{LABELS})\**\s*[:：]\**\s*(.+)")));
static HEADING: LazyLock<Regex> = LazyLock::new(|| pattern(&format!("(?i)^(?:{LABELS})$")));
static ITEM: LazyLock<Regex> = LazyLock::new(|| pattern(r"^(?:[-*+]|\d+[.)])\s+(.+)"));
static STAMP: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r"^(?:\[ \]\s*)?(?:[\[(*]*\d{4}[-/]\d\d?[-/]\d\d?(?:[T ]\d\d:\d\d[\d:Z]*)?[\])*]*[\s:：|—-]*)?")
});
static TABLE_RULE: LazyLock<Regex> = LazyLock::new(|| pattern(r"^\|[ :|]*-[ :|-]*$"));
static COMMENT: LazyLock<Regex> = LazyLock::new(|| pattern(r"(?s)<!--.*?-->|```.*?```"));

pub(super) fn read(skill: &str, folder: &Path) -> Result<Vec<Report>, FeedbackError> {
    let path = folder.join(UNANSWERED);
    let is_inside = |real: &Path| folder.canonicalize().is_ok_and(|folder| real.starts_with(folder));
    if !path.canonicalize().is_ok_and(|real| is_inside(&real)) {
        return Ok(Vec::new());
    }
    let text = read_text(&path).map_err(|error| unusable(&path, error))?;
    let public = read_text(&skill_file(folder)).unwrap_or_default();
    let report =
        |question| Report { skill: skill.into(), question, answer: None, expected: None, source: Source::Unanswered };
    questions(&text)
        .into_iter()
        .map(|question| report(question).masked(&public).map_err(|error| unusable(&path, error)))
        .collect()
}

/// Labelled lines, rows of a table with a question column, and list items. Ticked items have been dealt with.
pub(super) fn questions(text: &str) -> Vec<String> {
    let text = text.trim_start_matches('\u{feff}').replace('\r', "\n").replace('\u{a0}', " ");
    let text = COMMENT.replace_all(&text, "");
    let lines = || text.lines().filter(|line| !line.is_empty() && !line.contains("[x]") && !line.contains("[X]"));
    let mut found = Vec::new();
    let (mut column, has_labels) = (None, lines().any(|line| LABELLED.is_match(line)));
    for (line, next) in lines().zip(lines().skip(1).chain([""])) {
        let captured = |pattern: &Regex| Some(pattern.captures(line)?.get(1)?.as_str());
        if let Some(row) = line.strip_prefix('|') {
            let mut cells = row.split('|').map(str::trim);
            match column {
                Some(column) if !TABLE_RULE.is_match(next) => {
                    found.extend(cells.nth(column).filter(|cell| !cell.chars().all(|c| "-:".contains(c))));
                }
                _ => column = cells.position(|cell| HEADING.is_match(cell)),
            }
        } else if let Some(question) = captured(&LABELLED) {
            found.push(question);
        } else {
            // Beside a labelled question, `Reason: ...` is a further field of that entry and no question of its own.
            let is_field =
                |item: &str| item.split_once([':', '：']).is_some_and(|(key, _)| key.split_whitespace().count() < 3);
            let is_question = |item: &&str| !(has_labels && is_field(item));
            let bare = Some(line.trim_start_matches('#')).filter(|line| line.trim_end().ends_with(['?', '？']));
            let entry = captured(&ITEM)
                .or(bare)
                .map(|item| &item.trim()[STAMP.find(item.trim()).map_or(0, |stamp| stamp.end())..]);
            found.extend(entry.filter(is_question));
        }
    }
    found.into_iter().map(|question| question.trim().to_owned()).filter(|question| !question.is_empty()).collect()
}
