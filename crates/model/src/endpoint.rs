//! One provider's address: its key, its connections and its limiter, shared by all its models.

use std::error::Error;
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use base64::prelude::{BASE64_STANDARD, Engine};
use reqwest::header::{HeaderMap, HeaderValue};
use reqwest::{Client, redirect};
use serde_json::Value;
use url::{Host, Url};

use crate::fault::{Fault, Kind};
use crate::http::{connection_allowance, http_client};
use crate::limiter::Limiter;
use crate::secrets::Secrets;
use crate::wire::Api;

const LARGEST_REPLY: usize = 16 << 20;
const MOST_CALLS: usize = 256;
/// Ollama remembers only its last prompts, and shuffles calls that arrive together. So with more, it would read each
/// skill again for nearly every rollout.
const USUAL_OLLAMA_CALLS: usize = 4;

/// How to reach a provider.
pub struct Connection {
    /// The protocol that it speaks.
    pub api: Api,
    /// The base address, as the provider's own SDK takes it.
    pub url: String,
    /// Sent as `x-api-key` to Anthropic and as a bearer token to others.
    pub key: Option<String>,
    /// Further headers. Their values are treated as secrets.
    pub headers: Vec<(&'static str, String)>,
    /// What to tell a user whose key is not accepted.
    pub key_advice: String,
}

/// Bounds on the calls to one provider.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// The most calls at once, in place of what suits the provider.
    pub jobs: Option<usize>,
    /// How long the provider may answer nothing before a call is given up.
    pub timeout: Duration,
}

impl Default for Limits {
    fn default() -> Self {
        Self { jobs: None, timeout: Duration::from_secs(600) }
    }
}

impl Limits {
    pub(crate) fn width(&self, widest: usize) -> usize {
        widest.min(self.jobs.unwrap_or(widest)).max(1)
    }

    fn calls_to(&self, api: Api) -> usize {
        self.width(if api == Api::Ollama && self.jobs.is_none() { USUAL_OLLAMA_CALLS } else { MOST_CALLS })
    }
}

/// Settings with which no call can be made. The values stay out of the message, since they may hold a key.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadConnection {
    /// The address does not parse.
    #[error("the address is not an http:// or https:// URL")]
    Address,
    /// A key cannot go in a header.
    #[error("the key holds a space, a line break or a character outside ASCII")]
    Key,
}

/// A provider that models can be opened on. Nothing touches the network before the first call.
pub struct Endpoint {
    pub(crate) api: Api,
    pub(crate) limiter: Arc<Limiter>,
    pub(crate) timeout: Duration,
    url: Url,
    headers: HeaderMap,
    secrets: Secrets,
    key_advice: String,
    client: OnceLock<Result<Client, Fault>>,
}

impl Endpoint {
    /// Checks the settings.
    pub fn new(connection: Connection, limits: Limits) -> Result<Arc<Self>, BadConnection> {
        let Connection { api, url, key, mut headers, key_advice } = connection;
        let mut url = Url::parse(&url)
            .ok()
            .filter(|url| matches!(url.scheme(), "http" | "https"))
            .ok_or(BadConnection::Address)?;
        url.set_path(&api.path(url.path()));
        if key.as_ref().is_some_and(|key| !key.bytes().all(|byte| byte.is_ascii_graphic())) {
            return Err(BadConnection::Key);
        }
        let values = headers.iter().map(|(_, value)| value.trim_start_matches("Bearer ").to_owned());
        let secrets = Secrets::new(key.iter().cloned().chain(values).chain(credentials(&url)));
        headers.extend(api.headers(key));
        let mut header_map = HeaderMap::new();
        for (name, value) in headers {
            let mut value = HeaderValue::from_str(&value).map_err(|_| BadConnection::Key)?;
            value.set_sensitive(true);
            header_map.insert(name, value);
        }
        let limiter = Arc::new(Limiter::new(limits.calls_to(api).min(connection_allowance())));
        let (timeout, client) = (limits.timeout, OnceLock::new());
        Ok(Arc::new(Self { api, limiter, timeout, url, headers: header_map, secrets, key_advice, client }))
    }

    /// The address without credentials, path or query, any of which may hold a key.
    pub(crate) fn address(&self) -> String {
        self.url.origin().ascii_serialization()
    }

    /// Sends a body and reads the reply with `read`. Whatever comes back has been cleared of keys.
    pub(crate) async fn post<T>(&self, body: Value, read: impl FnOnce(Value) -> Result<T, Fault>) -> Result<T, Fault> {
        self.exchange(body).await.and_then(read).map_err(|mut fault| {
            fault.message = self.secrets.scrub_error(&fault.message);
            if fault.kind == Kind::Denied {
                fault.message = format!("{}. {}", fault.message, self.key_advice);
            }
            fault
        })
    }

    async fn exchange(&self, body: Value) -> Result<Value, Fault> {
        let client = self.client.get_or_init(|| self.build_client()).as_ref().map_err(Fault::clone)?;
        let request = client.post(self.url.clone()).headers(self.headers.clone()).json(&body);
        drop(body);
        let mut response = request.send().await.map_err(broken)?;
        let mut bytes = Vec::new();
        while let Some(chunk) = response.chunk().await.map_err(broken)? {
            bytes.extend_from_slice(&chunk);
            if bytes.len() > LARGEST_REPLY {
                return Err(Fault::new(Kind::Rejected, format!("the reply is over {} MiB", LARGEST_REPLY >> 20)));
            }
        }
        let text = self.secrets.scrub_reply(String::from_utf8_lossy(&bytes).into_owned());
        let body = serde_json::from_str(&text).unwrap_or(Value::String(text));
        let error = [&body["error"], &body["choices"][0]["error"]].into_iter().find(|error| !error.is_null());
        if response.status().is_success() && error.is_none() && body.is_object() {
            return Ok(body);
        }
        Err(Fault::from_reply(response.status().as_u16(), response.headers(), error.unwrap_or(&body)))
    }

    fn build_client(&self) -> Result<Client, Fault> {
        // A redirect would carry the key to an address that the user never named.
        let mut builder = http_client().redirect(redirect::Policy::none());
        if self.url.scheme() == "http" {
            // Loading the system's certificates takes milliseconds.
            builder = builder.tls_certs_only([]);
        }
        if is_own_machine(&self.url) {
            builder = builder.no_proxy();
        }
        builder.build().map_err(|error| Fault::new(Kind::Fatal, format!("cannot set up TLS: {}", root_cause(&error))))
    }
}

/// The secrets that an address can hold, in each form that a server might echo.
fn credentials(url: &Url) -> Vec<String> {
    let mut found: Vec<String> = url.query_pairs().map(|(_, value)| value.into_owned()).collect();
    if url.authority().contains('@') {
        let decoded = |text: &str| percent_encoding::percent_decode_str(text).decode_utf8_lossy().into_owned();
        let (user, password) = (decoded(url.username()), decoded(url.password().unwrap_or_default()));
        found.extend([BASE64_STANDARD.encode(format!("{user}:{password}")), user, password]);
    }
    found
}

fn is_own_machine(url: &Url) -> bool {
    match url.host() {
        Some(Host::Ipv4(address)) => address.is_loopback() || address.is_unspecified(),
        Some(Host::Ipv6(address)) => address.is_loopback(),
        host => host == Some(Host::Domain("localhost")),
    }
}

fn broken(error: reqwest::Error) -> Fault {
    let (kind, what) = if error.is_connect() {
        (Kind::Unreachable, "cannot connect")
    } else {
        (Kind::Transient, "the connection broke")
    };
    Fault::new(kind, format!("{what}: {}", root_cause(&error.without_url())))
}

fn root_cause(error: &(dyn Error + 'static)) -> String {
    error.source().map_or_else(|| error.to_string(), root_cause)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ollama_gets_few_calls_at_once_unless_asked_for_more() {
        let calls = |jobs| [Api::Ollama, Api::Anthropic].map(|api| Limits { jobs, ..Limits::default() }.calls_to(api));
        assert_eq!([None, Some(2), Some(32), Some(999)].map(calls), [[4, 256], [2, 2], [32, 32], [256, 256]]);
    }
}
