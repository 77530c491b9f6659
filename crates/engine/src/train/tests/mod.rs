//! Whole training runs against scripted models.

mod faults;
mod learning;
mod retraining;

use std::sync::Arc;

use dojo_course::{Check, CheckKind, Course, Scenario};
use dojo_model::{Model, ModelError, Reply, Request, Role};
use dojo_skill::Start;
use serde_json::json;
use tempfile::TempDir;

use super::*;
use crate::calls::Recorder;
use crate::testing::{self, Scripted, opening};

/// The agent says a word only if its skill tells it to, and a scenario wants the words that its request lists.
fn course(size: usize, words: &[&str]) -> Course {
    let scenario = |number: usize| {
        let check = |word: &&str| {
            Check::new(CheckKind::ResponseContains { expected: vec![(*word).into()], any_of: Vec::new() })
        };
        let (id, trigger) = (format!("case-{number}"), format!("Request number {number}."));
        Scenario { id, level: 1, trigger, checks: words.iter().map(check).collect(), ..Scenario::default() }
    };
    let (id, system) = (String::from("desk"), "You answer requests.".into());
    Course { name: id.clone(), id, system, scenarios: (0..size).map(scenario).collect(), ..Course::default() }
}

fn obey(request: &Request) -> Result<Reply, ModelError> {
    let told = request.system.lines().filter_map(|line| line.strip_prefix("- Say "));
    Ok(Reply::text(told.collect::<Vec<_>>().join(" ")))
}

/// An author that always proposes these rules, each for the failures whose check has the given word.
fn author(rules: &'static [(&str, &str)]) -> Arc<Scripted> {
    Scripted::new(move |request| {
        let failures: Vec<&str> = opening(request).split("<failure id=").skip(1).collect();
        let edits = rules.iter().map(|(text, word)| {
            let fixes: Vec<usize> =
                (1..).zip(&failures).filter(|(_, failure)| failure.contains(word)).map(|(id, _)| id).collect();
            json!({"op": "add", "section": "Core Rules", "text": text, "fixes": fixes})
        });
        let description = "Answers desk requests. Use when a request reaches the desk. Not for billing.";
        Ok(Reply::text(json!({"description": description, "edits": edits.collect::<Vec<_>>()}).to_string()))
    })
}

struct Trainer {
    course: Course,
    plan: Plan,
    agent: Arc<Scripted>,
    author: Arc<Scripted>,
    judge: Option<Arc<Scripted>>,
    project: TempDir,
}

impl Trainer {
    /// Holds out the last third.
    fn new(course: Course, author: Arc<Scripted>) -> Self {
        let mut practice: Vec<String> = course.scenarios.iter().map(|scenario| scenario.id.clone()).collect();
        let test = practice.split_off(practice.len() * 2 / 3);
        let project = TempDir::new().unwrap();
        let plan = Plan {
            name: "desk".into(),
            split: Split { practice, test },
            start: None,
            rollouts: 60,
            max_author_calls: None,
            trials: 2,
            target: None,
            max_cost: None,
            prune: false,
            self_assessed: false,
            agent_remembers: false,
            destination: Destination {
                project: project.path().into(),
                slug: "scripted".into(),
                claude: false,
                in_place: false,
            },
        };
        Self { course, plan, agent: Scripted::new(obey), author, judge: None, project }
    }

    fn starting_from(mut self, body: &str) -> Self {
        let text = format!(
            "---\nname: desk\ndescription: Answers requests. Use when one comes. Not for billing.\n---\n{body}"
        );
        let folder = self.project.path().join("mine/desk");
        std::fs::create_dir_all(&folder).unwrap();
        std::fs::write(folder.join("SKILL.md"), &text).unwrap();
        self.plan.start = Some(Start { text, folder, evidence: None }.into());
        self.plan.destination.in_place = true;
        self
    }

    fn on(&self, recorder: Arc<Recorder>) -> Result<Report, Halt> {
        let actor = |role, model: &Arc<Scripted>| recorder.actor(role, model.clone() as Arc<dyn Model>);
        let judge = self.judge.as_ref().map(|judge| actor(Role::Judge, judge));
        let cast = Cast { agent: actor(Role::Agent, &self.agent), judge, user: None, workshop: None };
        let crew = Crew { cast, author: actor(Role::Author, &self.author), test_judge: None };
        let runtime = tokio::runtime::Builder::new_current_thread().enable_time().build().unwrap();
        runtime.block_on(train(&self.course, &self.plan, &crew))
    }

    fn run(&self) -> Report {
        let (_folder, recorder) = testing::run();
        self.on(recorder).unwrap()
    }

    fn installed(&self, report: &Report) -> String {
        std::fs::read_to_string(self.project.path().join(report.installed.as_ref().unwrap())).unwrap()
    }
}

fn kept(report: &Report) -> Vec<&str> {
    let mut texts: Vec<&str> = report.rules.iter().map(|rule| rule.text.as_str()).collect();
    texts.sort_unstable();
    texts
}
