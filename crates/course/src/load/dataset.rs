//! Makes one scenario from each row of a dataset.

use std::collections::{HashMap, HashSet};
use std::str::FromStr;
use std::sync::atomic::{AtomicUsize, Ordering};

use minijinja::{Environment, ErrorKind, UndefinedBehavior};
use rayon::prelude::*;
use regex::Regex;

use super::attachments::Attachments;
use super::draft::{Draft, Origin};
use super::format::DatasetEntry;
use super::manifest::Manifest;
use super::node::{Data, Node};
use super::source::inside;
use super::table::{Columns, Format, Row};
use super::{Place, reader};
use crate::finding::{Finding, Problem, excerpt};
use crate::limits::{COURSE_BYTES, DATASET_BYTES, MIB};
use crate::template::{self, Context, is_template, sole_expression};

pub(super) fn read(
    node: &Node,
    Manifest { place: manifest, named, .. }: &Manifest,
    attachments: &Attachments,
    findings: &mut Vec<Finding>,
) -> Vec<Draft> {
    let mut problems = Vec::new();
    let entry = reader::read::<DatasetEntry>(node, &mut problems).zip(node.get("template"));
    let template =
        entry.as_ref().map(|(entry, node)| Template::compile(node, is_json_lines(&entry.file), &mut problems));
    let sound = problems.is_empty();
    findings.extend(manifest.locate(problems));
    let Some(((entry, _), template)) = entry.zip(template).filter(|_| sound) else { return Vec::new() };
    let (name, rows) = match rows(&entry, &template.columns, &manifest.at(node.line_of("file")), attachments) {
        Ok(read) => read,
        Err(finding) => {
            findings.push(finding);
            return Vec::new();
        }
    };

    let data = attachments.source.start_of(&name);
    let file_name = name.rsplit('/').next().unwrap_or_default();
    let origin = Origin { file: manifest, name: file_name, alone: false, named };
    let total = rows.len();
    let pour = |row: Row| {
        let mut problems = Vec::new();
        let line = row.line;
        let filled = template.fill_row(row).map_err(|problem| problems.push(problem)).ok();
        let draft = filled.and_then(|filled| Draft::read(&filled, &origin, attachments, &mut problems));
        let draft = draft.map(|draft| Draft { place: data.at(line), reference_place: data.at(line), ..draft });
        (draft, problems.into_iter().map(|problem| (line, problem)).collect::<Vec<_>>())
    };
    let (drafts, problems): (Vec<_>, Vec<_>) = rows.into_par_iter().filter(|_| !template.ran_away()).map(pour).unzip();
    findings.extend(place_problems(problems.into_iter().flatten().collect(), total, manifest, &data));
    let mut drafts: Vec<Draft> = drafts.into_iter().flatten().collect();
    if template.node.get("id").or_else(|| template.node.get("meta")?.get("id")).is_none() {
        number_repeats(&mut drafts);
    }
    if template.ran_away() { Vec::new() } else { drafts }
}

fn is_json_lines(file: &str) -> bool {
    matches!(Format::of(file), Ok(Format::JsonLines))
}

fn rows(
    entry: &DatasetEntry,
    columns: &Columns,
    at: &Place,
    attachments: &Attachments,
) -> Result<(String, Vec<Row>), Finding> {
    let at_entry = |problem: Problem| at.error(problem.rule, problem.message);
    let name = inside("", &entry.file).map_err(at_entry)?;
    let bytes = attachments.source.bytes(&name, DATASET_BYTES).map_err(at_entry)?;
    let format = Format::of(&name).map_err(at_entry)?;
    if entry.sheet.is_some() && format != Format::Workbook {
        return Err(at.error("bad-value", "only an xlsx file has a `sheet`"));
    }
    let rows = format.rows(&bytes, entry.sheet.as_deref(), columns);
    match rows.map_err(|problem| problem.in_file(attachments.source.path(&name)))? {
        rows if rows.is_empty() => Err(at.error("bad-dataset", format!("`{name}` has no rows of data"))),
        rows => Ok((name, rows)),
    }
}

/// A problem that every row has is the template's; any other is its row's.
fn place_problems(problems: Vec<(usize, Problem)>, rows: usize, manifest: &Place, data: &Place) -> Vec<Finding> {
    let mut counts: HashMap<(usize, String), usize> = HashMap::new();
    problems.iter().for_each(|(_, problem)| *counts.entry((problem.line, problem.message.clone())).or_default() += 1);
    let place = |(row, problem): (usize, Problem)| {
        if counts[&(problem.line, problem.message.clone())] >= rows || problem.rule == "limit" {
            return problem.in_file(manifest.path.to_path_buf());
        }
        let message = format!("{} (with the template at {})", problem.message, manifest.at(problem.line));
        Problem { line: row, message, ..problem }.in_file(data.path.to_path_buf())
    };
    problems.into_iter().map(place).collect()
}

/// Rows with the same request hash to the same id.
fn number_repeats(drafts: &mut [Draft]) {
    let mut seen: HashMap<String, usize> = HashMap::new();
    for Draft { scenario, .. } in drafts {
        let count = seen.entry(scenario.id.clone()).and_modify(|count| *count += 1).or_insert(1);
        if *count > 1 {
            scenario.id += &format!("-{count}");
        }
    }
}

struct Template<'a> {
    node: &'a Node,
    /// Holds each text of the template, compiled, under that same text as its name.
    environment: Environment<'a>,
    columns: Columns,
    /// Bytes made so far; past the limit, the remaining rows are not tried.
    written: AtomicUsize,
}

impl<'a> Template<'a> {
    fn compile(node: &'a Node, typed: bool, problems: &mut Vec<Problem>) -> Self {
        let mut environment: Environment<'a> = template::environment(UndefinedBehavior::SemiStrict);
        environment.add_filter("int", |cell: String| convert::<i64>(&cell, "a whole number such as 1250"));
        environment.add_filter("float", |cell: String| convert::<f64>(&cell, "a number such as 1250.5"));
        let mut columns = Columns::new();
        let before = problems.len();
        node.each_text(&mut |text, line| {
            let mut add = || {
                let used: HashSet<String> = template::variables(text)?.iter().map(|name| column_of(name)).collect();
                if let Some(column) = used.iter().filter(|column| !typed && used_as_number(column, text)).min() {
                    return Err(format!(
                        "a cell is text; write `({column} | int)` or `({column} | float)` to use it as a number"
                    ));
                }
                columns.extend(used);
                environment.add_template(text, text).map_err(|error| template::explain(&error))
            };
            if let Some(Err(message)) = is_template(text).then(&mut add) {
                problems.push(Problem::error(line, "bad-template", message));
            }
        });
        if columns.is_empty() && problems.len() == before {
            let advice = "the template names no column; write one like this: `trigger: \"{{ question }}\"`";
            problems.push(Problem::error(node.line, "bad-template", advice));
        }
        Self { node, environment, columns, written: AtomicUsize::new(0) }
    }

    fn ran_away(&self) -> bool {
        self.written.load(Ordering::Relaxed) > COURSE_BYTES
    }

    fn fill_row(&self, row: Row) -> Result<Node, Problem> {
        let filled = self.fill(self.node, &template::context(&row.cells.into()))?;
        self.written.fetch_add(filled.extent().0, Ordering::Relaxed);
        if self.ran_away() {
            let message = format!("the dataset's scenarios are larger than the limit of {} MiB", COURSE_BYTES / MIB);
            return Err(Problem::error(self.node.line, "limit", message));
        }
        Ok(filled)
    }

    fn fill(&self, node: &Node, row: &Context) -> Result<Node, Problem> {
        let data = match &node.data {
            Data::Scalar { text, .. } if is_template(text) => {
                let value = self.value(text, row).map_err(|error| self.problem(&error, text, row, node.line))?;
                return Ok(Node::of(value, node.line));
            }
            Data::Scalar { .. } => node.data.clone(),
            Data::List(items) => Data::List(items.iter().map(|item| self.fill(item, row)).collect::<Result<_, _>>()?),
            Data::Map(entries) => {
                let entry = |(key, value): &(String, Node)| Ok((key.clone(), self.fill(value, row)?));
                Data::Map(entries.iter().map(entry).collect::<Result<_, _>>()?)
            }
        };
        Ok(Node { line: node.line, data })
    }

    fn value(&self, text: &str, row: &Context) -> Result<serde_json::Value, minijinja::Error> {
        if let Some(expression) = sole_expression(text) {
            let value = self.environment.compile_expression_owned(expression.to_owned())?.eval(row.clone())?;
            if !value.is_undefined() {
                return template::to_json(&value);
            }
        }
        template::render(&self.environment.get_template(text)?, row).map(Into::into)
    }

    fn problem(&self, error: &minijinja::Error, text: &str, row: &Context, line: usize) -> Problem {
        if matches!(error.kind(), ErrorKind::OutOfFuel | ErrorKind::WriteFailure) {
            self.written.fetch_add(COURSE_BYTES + 1, Ordering::Relaxed);
            return Problem::error(line, "limit", template::explain(error));
        }
        let mut used = template::variables(text).unwrap_or_default().into_iter().map(|name| column_of(&name));
        let empty = used.find(|column| row.get_attr(column).is_ok_and(|cell| cell.is_undefined()));
        let message = match empty.filter(|_| error.kind() == ErrorKind::UndefinedError) {
            Some(column) => {
                format!("`{column}` is empty; fill it in, delete the row, or write `{column} | default(\"\")`")
            }
            None => template::explain(error),
        };
        Problem::error(line, "bad-dataset", message)
    }
}

/// The built-in filters would cut 1.5 down to 1, and take `NaN` for a number.
fn convert<T: FromStr>(cell: &str, wanted: &str) -> Result<T, minijinja::Error> {
    // Full-width digits, as Chinese and Japanese keyboards type them.
    let narrow = |c: char| if ('＋'..='９').contains(&c) { char::from((c as u32 - 0xfee0) as u8) } else { c };
    let digits: String = cell.chars().map(narrow).collect();
    let whole = digits.strip_suffix(".0").filter(|whole| !whole.contains('.'));
    let number = whole.unwrap_or(&digits).parse().ok().filter(|_| cell.contains(char::is_numeric));
    let comma =
        r#"; a comma may mark decimals or thousands, so put `| replace(",", ".")` or `| replace(",", "")` first"#;
    let message = || format!("`{}` is not {wanted}{}", excerpt(cell), if cell.contains(',') { comma } else { "" });
    number.ok_or_else(|| minijinja::Error::new(ErrorKind::InvalidOperation, message()))
}

fn column_of(variable: &str) -> String {
    variable.split('.').next().unwrap_or_default().into()
}

/// On text, `amount * 100` repeats and `amount > 50` compares kinds, and neither is an error.
fn used_as_number(column: &str, template: &str) -> bool {
    let column = regex::escape(column);
    let used = format!(r#"\{{[{{%][^}}"']*(\b{column} *([*<>]|\+ *[0-9])|[*<>]=? *{column} *[^ |\w])"#);
    template.contains(['*', '<', '>', '+']) && Regex::new(&used).is_ok_and(|used| used.is_match(template))
}
