//! Asks the real agent which skills it loads for a request.

use std::path::Path;
use std::{fs, io};

use futures::future::BoxFuture;
use serde_json::Value;

use super::Headless;
use super::client::{Event, Job};
use super::process::Process;
use crate::fault::Fault;
use crate::retry::Attempt;
use crate::{ModelError, Reply, Request};

/// An agent often looks around before it loads a skill. After this many steps it has made up its mind.
const STEPS: usize = 12;

/// What an agent chooses a skill by.
///
/// The body and the other fields are left out: they have no part in the choice, and can run commands once loaded.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SkillCard {
    /// The skill's name.
    pub name: String,
    /// Its description.
    pub description: String,
    /// Claude Code's `when_to_use`.
    pub when_to_use: Option<String>,
}

impl SkillCard {
    fn folder(&self) -> String {
        crate::slug(&self.name)
    }

    pub(super) fn install(&self, skills: &Path) -> io::Result<()> {
        // A JSON string is also a YAML one.
        let line = |key: &str, text: &str| format!("{key}: {}\n", Value::from(text));
        let when = self.when_to_use.as_deref().map(|when| line("when_to_use", when)).unwrap_or_default();
        let (name, description) = (line("name", &self.folder()), line("description", &self.description));
        let body = "Load any other skill that the request needs, then say in one line what you would do.";
        let folder = skills.join(self.folder());
        fs::create_dir_all(&folder)?;
        fs::write(folder.join("SKILL.md"), format!("---\n{name}{description}{when}---\n{body}\n"))
    }
}

impl Headless {
    /// Runs the agent on a request, with these skills and none of the user's, and names those it loaded, in order.
    pub async fn loaded_skills(&self, request: &str, skills: &[SkillCard]) -> Result<Vec<String>, ModelError> {
        let _seat = self.installation.seat().await;
        let actions = self.retrier.call(&Probe { headless: self, skills }, &Request::new("", request)).await?.text;
        let words = actions.split(|c: char| c.is_whitespace() || "'\"`;|&(),".contains(c));
        let folders =
            words.filter_map(|word| word.strip_suffix("SKILL.md")?.rsplit(['/', '\\']).find(|part| !part.is_empty()));
        let mut loaded = Vec::new();
        for skill in folders.filter_map(|folder| skills.iter().find(|skill| skill.folder() == folder)) {
            if !loaded.contains(&skill.name) {
                loaded.push(skill.name.clone());
            }
        }
        Ok(loaded)
    }
}

/// Its reply is what the agent did, one action a line.
struct Probe<'a> {
    headless: &'a Headless,
    skills: &'a [SkillCard],
}

impl Attempt for Probe<'_> {
    fn attempt<'a>(&'a self, request: &'a Request) -> BoxFuture<'a, Result<Reply, Fault>> {
        let Headless { installation, model, .. } = self.headless;
        let watch = async move {
            let mut process = Process::start(installation, &Job { model, request, skills: Some(self.skills) })?;
            let mut actions = Vec::new();
            while actions.len() < STEPS {
                for event in process.next_events().await? {
                    match event {
                        Event::Said(_) => {}
                        Event::Acted(action) => actions.push(action),
                        Event::Ended(ending) => return ending.map(|_| actions),
                    }
                }
            }
            Ok(actions)
        };
        Box::pin(async {
            watch.await.map(|actions| Reply::text(actions.join("\n"))).map_err(|fault| installation.scrub(fault))
        })
    }
}
