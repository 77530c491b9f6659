//! A run of trigger tests as it is stored, and the files that it writes.

use std::path::PathBuf;
use std::sync::Arc;

use anyhow::{Context, bail, ensure};
use dojo_engine::calls::Tally;
use dojo_engine::estimate::{add_author_calls, priced};
use dojo_engine::route::cases::{Case, GENERATED_FILE};
use dojo_engine::route::repair::{ROUNDS, Repair};
use dojo_engine::route::{Chooser, Entry, Picker, RealAgent, Router, Survey, TriggerReport, usage_of_writing};
use dojo_engine::store::Headline;
use dojo_model::{Model, Provider, Role, Spec};
use dojo_skill::files::{read_text, write_atomic};
use dojo_skill::{Skill, Vault, estimate_tokens};
use serde::{Deserialize, Serialize};

use crate::commands::route::RouterFlags;
use crate::commands::route::routers::Indexed;
use crate::models::Models;
use crate::render::terminal::{note, plain};
use crate::session::Session;
use crate::settings::Settings;

/// The resolved options.
#[derive(Serialize, Deserialize)]
pub struct Job {
    /// The model that picks. With none, the built-in router does.
    pub picker: Option<String>,
    pub author: Option<String>,
    pub host: Option<String>,
    pub trials: u32,
    pub router: RouterFlags,
    pub roots: Vec<PathBuf>,
    /// Whose history records the repairs.
    pub project: PathBuf,
    pub only: Vec<String>,
    /// The positions of the skills for which the author writes requests.
    pub unwritten: Vec<usize>,
    pub requests_each: u32,
    pub fix: bool,
    pub target: Option<f64>,
    pub seed: u64,
    pub jobs: Option<usize>,
    pub max_cost: Option<f64>,
}

/// What was read from disk.
#[derive(Serialize, Deserialize)]
pub struct Inputs {
    /// Each skill's text, path and priority.
    skills: Vec<(String, Option<PathBuf>, i64)>,
    pub cases: Vec<Case>,
}

/// The job's models, opened.
pub struct Cast {
    picker: Option<Arc<dyn Model>>,
    author: Option<Arc<dyn Model>>,
}

impl Inputs {
    pub fn new(entries: &[Entry], cases: Vec<Case>) -> Self {
        let saved = |Entry { skill, priority }: &Entry| (skill.text().into(), skill.path().map(Into::into), *priority);
        Self { skills: entries.iter().map(saved).collect(), cases }
    }

    pub fn entries(&self) -> anyhow::Result<Vec<Entry>> {
        let skills = self.skills.iter().cloned();
        skills.map(|(text, path, priority)| Ok(Entry { skill: Skill::from_text(text, path)?, priority })).collect()
    }
}

impl Job {
    pub fn cast(&self, models: &Models) -> anyhow::Result<Cast> {
        let picker = match &self.picker {
            Some(id) if self.runs_an_agent() => {
                ensure!(self.host.is_none(), "{id} is run for real and makes its own list, so leave out --host");
                Some(Arc::new(RealAgent(models.skill_probe(id)?)) as Arc<dyn Model>)
            }
            id => id.as_deref().map(|id| models.open(id)).transpose()?,
        };
        Ok(Cast { picker, author: self.author.as_deref().map(|id| models.open(id)).transpose()? })
    }

    fn runs_an_agent(&self) -> bool {
        let spec = self.picker.as_deref().and_then(|id| Spec::parse(id, |_| false).ok());
        spec.is_some_and(|spec| matches!(spec.provider, Provider::ClaudeCode | Provider::Codex))
    }

    /// Where a model picks, words are enough to find neighbours, and nothing is downloaded.
    pub fn router(&self, settings: &Settings, entries: &[Entry], cases: &[Case]) -> anyhow::Result<Router> {
        let flags = RouterFlags { lexical: self.router.lexical || self.picker.is_some(), ..self.router.clone() };
        let descriptions = entries.iter().map(|entry| entry.skill.description()).filter(|_| cases.is_empty());
        let texts = cases.iter().map(|case| case.query.as_str()).chain(descriptions);
        Indexed::of(settings, &self.roots, entries).router(settings, &flags, texts)
    }

    /// A repair is counted as one group that takes every round.
    pub fn estimate(&self, cast: &Cast, entries: &[Entry], cases: usize) -> Tally {
        let mut tally = Tally::default();
        let rounds = if self.fix { ROUNDS as usize } else { 0 };
        if let Some(picker) = &cast.picker {
            let listing: usize = entries.iter().map(|entry| estimate_tokens(entry.skill.description()) + 10).sum();
            let usage = priced(&**picker, listing as u64 + 200, 20);
            let requests = cases + self.unwritten.len() * 2 * self.requests_each as usize;
            let passes = 1 + rounds + usize::from(self.fix);
            (0..requests * passes * self.trials as usize).for_each(|_| tally.add(Role::Agent, &usage));
        }
        if let Some(author) = &cast.author {
            for &at in &self.unwritten {
                tally.add(Role::Author, &usage_of_writing(&**author, &entries[at].skill, entries, self.requests_each));
            }
            add_author_calls(&mut tally, &**author, rounds);
        }
        tally
    }

    pub fn survey(&self, cast: Cast, entries: Vec<Entry>, router: Router, session: &Session) -> anyhow::Result<Survey> {
        let (router, recorder) = (Arc::new(router), &session.recorder);
        let picker = match cast.picker {
            None => Picker::Router(Arc::clone(&router)),
            Some(model) => Picker::Model(Chooser {
                actor: recorder.actor(Role::Agent, model),
                entries: entries.as_slice().into(),
                host: self.host.as_deref().map(str::parse).transpose().map_err(anyhow::Error::msg)?,
                is_real: self.runs_an_agent(),
                trials: self.trials,
            }),
        };
        let author = cast.author.map(|model| recorder.actor(Role::Author, model));
        Ok(Survey { entries, router, picker, only: self.only.clone(), author })
    }

    pub fn execute(&self, survey: Survey, mut cases: Vec<Case>, session: &Session) -> anyhow::Result<TriggerReport> {
        if !self.unwritten.is_empty() {
            cases.extend(self.write_requests(&survey, session)?);
        }
        let report = session.drive(survey.run(&session.recorder, &cases, self.fix))?;
        for repair in report.repairs.iter().filter(|repair| repair.verdict.is_kept()) {
            self.apply(repair, &survey.entries, &report.run)?;
        }
        let finished = self.fix || report.fault().is_none();
        let verdict = self.fix.then(|| if report.after.is_some() { "repaired" } else { "unchanged" }.into());
        session.conclude(&Headline { finished, score: report.score(), verdict }, &report)?;
        Ok(report)
    }

    fn write_requests(&self, survey: &Survey, session: &Session) -> anyhow::Result<Vec<Case>> {
        let (mut cases, mut failure) = (Vec::new(), None);
        for written in session.drive(survey.write_requests(&self.unwritten, self.requests_each))? {
            let skill = &written.entry.skill;
            match written.result {
                Ok((new, text)) => {
                    let path = skill.folder().context("the skill has no folder")?.join(GENERATED_FILE);
                    // On a resumed run the file is there already, and may have been corrected since.
                    if !path.exists() {
                        write_atomic(&path, text.as_bytes())
                            .with_context(|| format!("cannot write {}", path.display()))?;
                        let shown = path.strip_prefix(&self.project).unwrap_or(&path).display();
                        note(&plain(&format!("Wrote {} model-labelled requests to {shown}", new.len())));
                    }
                    cases.extend(new);
                }
                Err(fault) => failure = Some((skill.name(), fault)),
            }
        }
        if let Some((name, fault)) = failure {
            bail!("no requests were written for {name}: {fault}\nGive the command again to write only what is missing");
        }
        Ok(cases)
    }

    /// The descriptions of one repair were tested together, so an edit to any of them holds back all.
    fn apply(&self, repair: &Repair, entries: &[Entry], run: &str) -> anyhow::Result<()> {
        let mut rewrites = Vec::new();
        for Entry { skill: old, .. } in entries {
            let Some(change) = repair.changes.iter().find(|change| change.skill == old.name()) else { continue };
            let (new, path) =
                (change.apply(old).map_err(anyhow::Error::msg)?, old.path().context("the skill has no file")?);
            ensure!(
                read_text(path).is_ok_and(|now| now == old.text() || now == new.text()),
                "{} was edited during the run, so its repair was not written. Give the command again",
                path.display()
            );
            rewrites.push((path, old, new));
        }
        let reason = format!("New description from `dojo triggers --fix` ({run}): {}", repair.reason);
        for (path, old, new) in rewrites {
            Vault::new(&self.project).rewrite(path, old.text(), new.text(), &reason, None)?;
        }
        Ok(())
    }
}
