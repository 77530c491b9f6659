//! A skill's own cases: skill-creator's `evals/evals.json`, and our scenarios under `evals/`.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use dojo_course::{Attachment, Check, CheckKind, Content, Course, Files, Kind, Scenario, Source};
use dojo_skill::files::read_text;
use dojo_skill::{Skill, hash};
use serde::Deserialize;
use serde_json::Value;

use super::TestError;
use crate::estimate::Payroll;
use crate::runtime::{Folder, INLINE_LIMIT, attachment, read_bounded};

/// Says nothing of the skill, or the arm without it would be told what the skill is for.
const SYSTEM: &str = "You are a helpful assistant.";

/// A skill, and its cases as a course.
pub struct Suite {
    /// The skill under test.
    pub skill: Skill,
    /// It has no scenarios if the skill has no cases.
    pub course: Course,
    /// A hash of every file that the model or a script can see.
    content: String,
}

/// Real files carry further keys, which are left alone.
#[derive(Deserialize)]
struct Evals {
    evals: Vec<Eval>,
}

#[derive(Deserialize)]
struct Eval {
    id: Option<Value>,
    prompt: String,
    expected_output: Option<String>,
    files: Option<Vec<String>>,
    expectations: Option<Vec<Expectation>>,
    assertions: Option<Vec<Expectation>>,
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "each expectation must be a sentence, or an object with a `text`")]
enum Expectation {
    Plain(String),
    Named { text: String },
    Described { description: String },
}

impl Suite {
    /// Reads and checks everything, so that a bad case is found before any call.
    pub fn load(skill: Skill) -> Result<Self, TestError> {
        let root = skill.folder().unwrap_or(Path::new(".")).to_owned();
        let mut course = own_course(&root.join("evals"))?;
        let path = root.join("evals").join("evals.json");
        if path.exists() {
            course.scenarios.extend(read_evals(&path, &root).map_err(|cause| TestError::new(&path, cause))?);
        }
        let mut ids = BTreeSet::new();
        if let Some(repeat) = course.scenarios.iter().find(|scenario| !ids.insert(&scenario.id)) {
            return Err(TestError::new(path, format!("two cases have the id `{}`", repeat.id)));
        }

        let edition = Folder::open(Some(&root)).and_then(|folder| folder.edition());
        let text = attachment(String::new(), skill.text().into());
        let content = fingerprint(&(text, edition.map_err(|error| TestError::new(&root, error))?));
        Ok(Self { skill, course, content })
    }

    /// Changes whenever the skill, its cases or the models do.
    pub(super) fn state(&self, models: Payroll) -> String {
        let models = [Some(models.agent), models.judge, models.user].map(|model| Some(model?.id()));
        fingerprint(&(&self.content, self.course.hash(), models))
    }
}

pub(super) fn fingerprint(value: &impl serde::Serialize) -> String {
    hash(&serde_json::to_string(value).expect("cases have only text as map keys"))[..16].into()
}

/// `evals/` is a course whose `course.yaml` may be left out.
fn own_course(evals: &Path) -> Result<Course, TestError> {
    let source = if evals.join("course.yaml").exists() {
        Source::folder(evals)
    } else if evals.join("scenarios").is_dir() {
        let mut files =
            Files::from([("course.yaml".into(), format!("id: evals\nname: Cases\nsystem: {SYSTEM}\n").into())]);
        for (name, path) in Folder::open(Some(evals)).map_err(|error| TestError::new(evals, error))?.files() {
            files.insert(name.into(), fs::read(&path).map_err(|error| TestError::new(path, error))?);
        }
        Source::memory(evals, files)
    } else {
        return Ok(Course { id: "evals".into(), system: SYSTEM.into(), ..Course::default() });
    };
    source.load().map_err(|error| TestError::new(evals, error))
}

fn read_evals(path: &Path, root: &Path) -> Result<Vec<Scenario>, String> {
    let text = read_text(path).map_err(|error| format!("the file {error}"))?;
    let Evals { evals } =
        serde_json::from_str(text.trim_start_matches('\u{feff}')).map_err(|error| error.to_string())?;
    let convert = |(eval, position): (Eval, usize)| {
        let id = match &eval.id {
            Some(Value::String(id)) => id.clone(),
            Some(id) => format!("eval-{id}"),
            None => format!("eval-{position}"),
        };
        eval.into_scenario(&id, root).map_err(|problem| format!("{id}: {problem}"))
    };
    evals.into_iter().zip(1..).map(convert).collect()
}

impl Eval {
    fn into_scenario(self, id: &str, root: &Path) -> Result<Scenario, String> {
        let listed = self.expectations.into_iter().chain(self.assertions).flatten();
        let sentence = |(Expectation::Plain(text)
                        | Expectation::Named { text }
                        | Expectation::Described { description: text })| text;
        let mut criteria: Vec<String> = listed.map(sentence).collect();
        if criteria.is_empty() {
            criteria.extend(self.expected_output);
        }
        if self.prompt.trim().is_empty() || criteria.is_empty() || criteria.iter().any(|text| text.trim().is_empty()) {
            return Err("it needs a `prompt`, and `expectations` or an `expected_output`, none of them blank".into());
        }
        let check = |text: String| Check {
            description: text.clone(),
            ..Check::new(CheckKind::LlmJudge { criteria: text.into() })
        };

        let paths = self.files.unwrap_or_default();
        let attach = |path: &String| {
            let short = path.rsplit('/').next().unwrap_or(path);
            let is_shared = paths.iter().filter(|other| other.rsplit('/').next() == Some(short)).count() > 1;
            let name = if is_shared || self.prompt.contains(path) { path.trim_start_matches("./") } else { short };
            Ok(attachment(name.into(), read_inside(root, path).map_err(|cause| format!("{path}: {cause}"))?))
        };
        let files = paths.iter().map(attach).collect::<Result<Vec<_>, String>>()?;
        let fits_in_a_message = |file: &Attachment| match &*file.content {
            Content::Text(text) => text.len() <= INLINE_LIMIT,
            Content::Image(_) => true,
            Content::Binary(_) => false,
        };
        let names = files.iter().map(|file| file.path.as_str()).collect::<Vec<_>>().join(", ");
        Ok(Scenario {
            id: id.into(),
            level: 1,
            kind: if files.iter().all(fits_in_a_message) { Kind::Output } else { Kind::Code },
            trigger: if files.is_empty() { self.prompt } else { format!("{}\n\nFiles: {names}", self.prompt) },
            checks: criteria.into_iter().map(check).collect(),
            files,
            ..Scenario::default()
        })
    }
}

/// Paths are relative to the skill's folder; some authors write them relative to `evals/`.
fn read_inside(root: &Path, path: &str) -> std::io::Result<Vec<u8>> {
    let real = root.join(path).canonicalize().or_else(|_| root.join("evals").join(path).canonicalize())?;
    if !real.starts_with(root.canonicalize()?) || !real.is_file() || path.split('/').any(|part| part == "..") {
        return Err(std::io::Error::other("it is not a file inside the skill's folder"));
    }
    read_bounded(&real)
}
