//! The providers that are reached over HTTP: their variables, addresses and default models.

use std::sync::Arc;

use anyhow::{Context, bail};
use dojo_model::{Api, Connection, Endpoint, Limits, Provider, Spec};

use crate::settings::{Access, Settings};

const ANTHROPIC_TOKEN: &str = "ANTHROPIC_AUTH_TOKEN";

pub struct Service {
    provider: Provider,
    api: Api,
    url_variable: &'static str,
    default_url: &'static str,
    key_variables: &'static [&'static str],
    defaults: Option<Defaults>,
}

/// Default models. Each has a known price, so that budgets work with them.
pub struct Defaults {
    pub agent: &'static str,
    judge: &'static str,
    pub arena: [&'static str; 3],
}

impl Service {
    /// In the order in which their keys choose the default model.
    pub const ALL: &[Self] = &[
        Self {
            provider: Provider::Anthropic,
            api: Api::Anthropic,
            url_variable: "ANTHROPIC_BASE_URL",
            default_url: "https://api.anthropic.com",
            key_variables: &["ANTHROPIC_API_KEY", ANTHROPIC_TOKEN],
            defaults: Some(Defaults {
                agent: "anthropic:claude-sonnet-5-5",
                judge: "anthropic:claude-opus-5-5",
                arena: ["anthropic:claude-haiku-5-5", "anthropic:claude-sonnet-5-5", "anthropic:claude-opus-5-5"],
            }),
        },
        Self {
            provider: Provider::OpenRouter,
            api: Api::OpenRouter,
            url_variable: "OPENROUTER_BASE_URL",
            default_url: "https://openrouter.ai/api/v1",
            key_variables: &["OPENROUTER_API_KEY"],
            defaults: Some(Defaults {
                agent: "openrouter:anthropic/claude-sonnet-5.5",
                judge: "openrouter:anthropic/claude-opus-5.5",
                arena: [
                    "openrouter:anthropic/claude-sonnet-5.5",
                    "openrouter:openai/gpt-6.1-sol",
                    "openrouter:openai/gpt-6-luna",
                ],
            }),
        },
        Self {
            provider: Provider::OpenAi,
            api: Api::Responses,
            url_variable: "OPENAI_BASE_URL",
            default_url: "https://api.openai.com/v1",
            key_variables: &["OPENAI_API_KEY"],
            defaults: Some(Defaults {
                agent: "openai:gpt-6-luna",
                judge: "openai:gpt-6.1-sol",
                arena: ["openai:gpt-5.4-mini", "openai:gpt-6-luna", "openai:gpt-6.1-sol"],
            }),
        },
        Self {
            provider: Provider::Ollama,
            api: Api::Ollama,
            url_variable: "OLLAMA_HOST",
            default_url: "http://localhost:11434",
            key_variables: &["OLLAMA_API_KEY"],
            defaults: None,
        },
    ];

    pub fn of(provider: Provider) -> Option<&'static Self> {
        Self::ALL.iter().find(|service| service.provider == provider)
    }

    fn access<'a>(&self, settings: &'a Settings) -> Access<'a> {
        settings.access(self.url_variable, self.default_url, self.key_variables)
    }

    pub fn has_key(&self, settings: &Settings) -> bool {
        self.key_variables.iter().any(|name| settings.var(name).is_some())
    }

    /// The default models, if there is a key for them. Other servers than OpenAI's have other models.
    pub fn defaults(&self, settings: &Settings) -> Option<&Defaults> {
        self.defaults.as_ref().filter(|_| self.has_key(settings) && self.api(settings) != Api::Chat)
    }

    /// A strong model beside the agent, where the server is known to have one.
    pub fn judge_for(&self, agent: &Spec, settings: &Settings) -> Option<&'static str> {
        let imitates_anthropic = self.provider == Provider::Anthropic && !agent.name.starts_with("claude-");
        self.defaults
            .as_ref()
            .filter(|_| self.api(settings) != Api::Chat && !imitates_anthropic)
            .map(|defaults| defaults.judge)
    }

    fn api(&self, settings: &Settings) -> Api {
        let host = self.access(settings).url.strip_prefix("https://").and_then(|rest| rest.split('/').next());
        let at_openai = host.is_some_and(|host| host == "api.openai.com" || host.ends_with(".api.openai.com"));
        if self.api == Api::Responses && !at_openai { Api::Chat } else { self.api }
    }

    pub fn connect(&self, settings: &Settings, limits: Limits) -> anyhow::Result<Arc<Endpoint>> {
        let (Access { url, key, withheld }, api) = (self.access(settings), self.api(settings));
        let key_variable = key.map_or(self.key_variables[0], |(name, _)| name);
        let home_file = settings.home().join(".env");
        let key_advice = match (key, withheld) {
            (Some(_), _) => format!("Check {key_variable}"),
            (None, Some(withheld)) => format!(
                "Your {withheld} was not sent, because this project's .env sets {0}. Put a key in that file too, \
                 or set {0} in your own environment",
                self.url_variable
            ),
            (None, None) => format!("Set {key_variable} in the environment, in ./.env or in {}", home_file.display()),
        };
        if key.is_none() && url == self.default_url && api != Api::Ollama {
            bail!("there is no key. {key_advice}");
        }
        let url = if api == Api::Ollama { ollama_url(url) } else { url.to_owned() };
        let mut connection =
            Connection { api, url, key: key.map(|(_, key)| key.to_owned()), headers: Vec::new(), key_advice };
        if key_variable == ANTHROPIC_TOKEN {
            connection.headers.extend(connection.key.take().map(|token| ("authorization", format!("Bearer {token}"))));
        }
        if api == Api::Responses {
            let scopes = [("openai-organization", "OPENAI_ORG_ID"), ("openai-project", "OPENAI_PROJECT_ID")];
            connection
                .headers
                .extend(scopes.iter().filter_map(|&(header, name)| Some((header, settings.var(name)?.to_owned()))));
        }
        Endpoint::new(connection, limits).with_context(|| format!("check {} and {key_variable}", self.url_variable))
    }
}

/// `OLLAMA_HOST` is also the address that Ollama listens on, so it may lack a scheme, a host or a port.
fn ollama_url(host: &str) -> String {
    if host.contains("://") {
        return host.replacen("://0.0.0.0", "://127.0.0.1", 1);
    }
    let (name, port) = host.rsplit_once(':').filter(|_| !host.ends_with(']')).unwrap_or((host, "11434"));
    format!("http://{}:{port}", if matches!(name, "" | "0.0.0.0") { "127.0.0.1" } else { name })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::settings::tests::settings;

    #[test]
    fn only_openai_itself_is_spoken_to_in_responses() {
        for (url, api) in [
            ("", Api::Responses),
            ("https://eu.api.openai.com/v1/", Api::Responses),
            ("https://api.openai.com.example/v1", Api::Chat),
            ("http://127.0.0.1:8000/v1", Api::Chat),
        ] {
            let settings = settings(&[], &[("OPENAI_BASE_URL", url)]).unwrap();
            assert_eq!(Service::of(Provider::OpenAi).unwrap().api(&settings), api, "{url}");
        }
    }

    #[test]
    fn ollama_host_is_read_as_ollama_reads_it() {
        for (host, url) in [
            ("0.0.0.0", "http://127.0.0.1:11434"),
            (":8080", "http://127.0.0.1:8080"),
            ("[::1]", "http://[::1]:11434"),
            ("gpu:8080", "http://gpu:8080"),
            ("https://gpu/ollama", "https://gpu/ollama"),
        ] {
            assert_eq!(ollama_url(host), url);
        }
    }
}
