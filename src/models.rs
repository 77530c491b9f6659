//! Turns model flags and settings into models.

mod agents;
mod services;
#[cfg(test)]
mod tests;

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use anyhow::{Context, bail};
use clap::builder::RangedU64ValueParser;
use dojo_engine::host::client_of;
use dojo_model::{Endpoint, Headless, Installation, Limits, Model, Price, Provider, Remote, Spec};
use serde::{Deserialize, Serialize};

use self::services::{Defaults, Service};
use crate::embedded;
use crate::settings::Settings;

const WAYS_IN: &str = "no model is set. Choose one way in:
  --model claude-code, --model codex   your installed agent, on your subscription
  --model local                        a small model that runs here, after one download; too weak to judge or write
  --model ollama:NAME                  a model in your Ollama
  --model openai:NAME                  any compatible server, named in OPENAI_BASE_URL
  or set ANTHROPIC_API_KEY, OPENAI_API_KEY or OPENROUTER_API_KEY
To keep your choice, put `model = \"...\"` in dojo.toml. A key can go in .env.";

#[derive(clap::Args, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct ModelFlags {
    /// The model that does the job, such as claude-sonnet-5-5, openai:NAME, ollama:NAME, claude-code or local
    #[arg(short, long)]
    pub model: Option<String>,
    /// The model that grades [default: a strong one at the same provider]
    #[arg(short, long, value_name = "MODEL")]
    pub judge: Option<String>,
    /// The model that writes rules [default: the judge]
    #[arg(long, value_name = "MODEL")]
    pub author: Option<String>,
    /// Another judge for the final test
    #[arg(long, value_name = "MODEL")]
    pub test_judge: Option<String>,
    /// The model that plays the user in conversations [default: the judge]
    #[arg(long, value_name = "MODEL")]
    pub user_model: Option<String>,
    /// The most calls at once to each provider [default: as many as it takes]
    #[arg(long, value_name = "N", value_parser = RangedU64ValueParser::<usize>::new().range(1..))]
    pub jobs: Option<usize>,
}

/// Chooses the model for each role, and opens models so that those of one provider share its limits.
pub struct Models {
    settings: Settings,
    limits: Limits,
    opened: Mutex<Opened>,
}

#[derive(Default)]
struct Opened {
    models: HashMap<Spec, Arc<dyn Model>>,
    endpoints: HashMap<Provider, Arc<Endpoint>>,
    agents: HashMap<Provider, Arc<Installation>>,
}

impl Models {
    pub fn new(settings: &Settings, jobs: Option<usize>) -> Self {
        let config = settings.config();
        let timeout =
            config.timeout.map_or(Limits::default().timeout, |seconds| Duration::from_secs(seconds.get().into()));
        let limits = Limits { jobs: jobs.or(config.jobs.map(usize::from)), timeout };
        Self { settings: settings.clone(), limits, opened: Mutex::default() }
    }

    /// The model that a spelling names. Nothing is sent, started or downloaded before its first call.
    pub fn open(&self, spelling: &str) -> anyhow::Result<Arc<dyn Model>> {
        if let Some(client) = client_of(spelling) {
            bail!(
                "this run's steps are for the agent that began it over MCP ({client}). To go on, ask that agent to \
                 call the tool dojo_next with the run's id"
            );
        }
        let spec = self.resolve(spelling)?;
        let mut opened = self.opened.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(model) = opened.models.get(&spec) {
            return Ok(model.clone());
        }
        let model: Arc<dyn Model> = match Service::of(spec.provider) {
            Some(service) => {
                let endpoint = shared(&mut opened.endpoints, &spec, || service.connect(&self.settings, self.limits))?;
                Arc::new(Remote::new(endpoint, &spec, Price::find(&spec, &self.settings.config().prices)))
            }
            None if spec.provider == Provider::Local => {
                embedded::chat(&self.settings, Some(spec.name.as_str()).filter(|name| !name.is_empty()))?
            }
            None => self.headless(&mut opened, &spec)?,
        };
        opened.models.insert(spec, model.clone());
        Ok(model)
    }

    /// The user's own agent, for asking which skills it loads.
    pub fn skill_probe(&self, spelling: &str) -> anyhow::Result<Arc<Headless>> {
        self.headless(&mut self.opened.lock().unwrap_or_else(PoisonError::into_inner), &self.resolve(spelling)?)
    }

    fn headless(&self, opened: &mut Opened, spec: &Spec) -> anyhow::Result<Arc<Headless>> {
        let find = || agents::find(spec.provider, &self.settings, self.limits);
        Ok(Arc::new(Headless::new(shared(&mut opened.agents, spec, find)?, spec)))
    }

    pub fn configured_agent(&self) -> Option<&str> {
        self.chosen(None, "DOJO_MODEL", &self.settings.config().model)
    }

    pub fn configured_author(&self) -> Option<&str> {
        self.chosen(None, "DOJO_AUTHOR", &self.settings.config().author)
    }

    /// The agent's id: from the flag, the settings, or the provider whose key is set.
    pub fn agent(&self, flag: Option<&str>) -> anyhow::Result<String> {
        let by_key = || self.keyed_defaults().next().map(|defaults| defaults.agent);
        let spelling = flag.or(self.configured_agent()).or_else(by_key);
        let (project, home) = (self.settings.project().display(), self.settings.home().display());
        self.id(spelling
            .with_context(|| format!("{WAYS_IN}\nBoth are read from {project} and {home}, not from folders above."))?)
    }

    /// The judge's id. Unless the user names one, it is at the agent's provider, so that data goes nowhere new.
    pub fn judge(&self, flag: Option<&str>, agent: &str) -> anyhow::Result<String> {
        if let Some(spelling) = self.chosen(flag, "DOJO_JUDGE", &self.settings.config().judge) {
            return self.id(spelling);
        }
        let agent = self.resolve(agent)?;
        Ok(match agent.provider {
            Provider::Local => bail!(
                "these checks need a judge, and the embedded model is too weak to be one. Name one with --judge, \
                 such as --judge claude-code or --judge claude-opus-5-5"
            ),
            Provider::ClaudeCode | Provider::Codex => agent.provider.prefix().to_owned(),
            provider => Service::of(provider)
                .and_then(|service| service.judge_for(&agent, &self.settings))
                .map_or_else(|| agent.to_string(), str::to_owned),
        })
    }

    pub fn author(&self, flag: Option<&str>, judge: Option<&str>, agent: &str) -> String {
        flag.or(self.configured_author()).or(judge).unwrap_or(agent).to_owned()
    }

    /// The model that plays the user.
    pub fn user(&self, flag: Option<&str>, judge: Option<&str>, agent: &str) -> String {
        self.chosen(flag, "DOJO_USER_MODEL", &self.settings.config().user_model).or(judge).unwrap_or(agent).to_owned()
    }

    /// The final test's own judge, if it has one.
    pub fn test_judge(&self, flag: Option<&str>) -> Option<String> {
        self.chosen(flag, "DOJO_TEST_JUDGE", &self.settings.config().test_judge).map(str::to_owned)
    }

    /// The models of `arena` in the settings, else a few at the provider whose key is set, else none.
    pub fn arena_defaults(&self) -> Vec<String> {
        let configured = &self.settings.config().arena;
        match self.keyed_defaults().next() {
            Some(defaults) if configured.is_empty() => defaults.arena.iter().map(|&id| id.to_owned()).collect(),
            _ => configured.clone(),
        }
    }

    fn chosen<'a>(&'a self, flag: Option<&'a str>, variable: &str, configured: &'a Option<String>) -> Option<&'a str> {
        flag.or_else(|| self.settings.var(variable)).or(configured.as_deref())
    }

    fn keyed_defaults(&self) -> impl Iterator<Item = &'static Defaults> {
        Service::ALL.iter().filter_map(|service| service.defaults(&self.settings))
    }

    fn id(&self, spelling: &str) -> anyhow::Result<String> {
        Ok(if client_of(spelling).is_some() { spelling.into() } else { self.resolve(spelling)?.to_string() })
    }

    fn resolve(&self, spelling: &str) -> anyhow::Result<Spec> {
        let has_key = |provider| Service::of(provider).is_some_and(|service| service.has_key(&self.settings));
        Ok(Spec::parse(spelling, has_key)?)
    }
}

/// What all the models of one provider share, made for the first of them.
fn shared<T>(
    made: &mut HashMap<Provider, Arc<T>>,
    spec: &Spec,
    make: impl FnOnce() -> anyhow::Result<Arc<T>>,
) -> anyhow::Result<Arc<T>> {
    Ok(match made.entry(spec.provider) {
        Entry::Occupied(entry) => entry.get().clone(),
        Entry::Vacant(entry) => entry.insert(make().with_context(|| format!("cannot use {spec}"))?).clone(),
    })
}

/// A folder name for a model, such as `openai--gpt-4o`.
pub fn slug(id: &str) -> String {
    Spec::parse(as_headless(id), |_| false).map_or_else(|_| dojo_model::slug(id), |spec| spec.slug())
}

/// Whether a model's skills belong in `.claude/skills`.
pub fn is_claude(id: &str) -> bool {
    Spec::parse(as_headless(id), |_| false).is_ok_and(|spec| spec.is_claude())
}

/// An agent has the same skills whether it calls dojo or dojo calls it.
fn as_headless(id: &str) -> &str {
    client_of(id).filter(|client| matches!(*client, "claude-code" | "codex")).unwrap_or(id)
}

/// Who serves the model with this id.
pub fn provider(id: &str) -> Option<Provider> {
    Spec::parse(id, |_| false).ok().map(|spec| spec.provider)
}
