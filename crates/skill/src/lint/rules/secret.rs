use std::collections::HashSet;
use std::sync::LazyLock;

use memchr::memmem::Finder;

use super::{Check, Problems, Rule, Severity, Subject};

pub(in crate::lint) const RULE: Rule = Rule::new("secret", Severity::Error, Check::Skill(check), EXPLANATION);

const EXPLANATION: &str = "\
A key or token in one of the skill's files.

Whoever gets the skill gets the key, and so does the model's provider. Revoke it, and read it from the
environment. This knows the shapes of common providers' keys and of private keys, and passes over plain stand-ins.
The key is never printed.";

/// A prefix, the fewest characters that follow it, and what it starts.
const KINDS: [(&str, usize, &str); 17] = [
    ("sk-", 24, "an API key"),
    ("sk_live_", 20, "a Stripe key"),
    ("rk_live_", 20, "a Stripe key"),
    ("AKIA", 16, "an AWS access key"),
    ("ghp_", 30, "a GitHub token"),
    ("gho_", 30, "a GitHub token"),
    ("ghs_", 30, "a GitHub token"),
    ("github_pat_", 40, "a GitHub token"),
    ("glpat-", 20, "a GitLab token"),
    ("xoxb-", 24, "a Slack token"),
    ("xoxp-", 24, "a Slack token"),
    ("AIza", 35, "a Google API key"),
    ("hf_", 34, "a Hugging Face token"),
    ("npm_", 36, "an npm token"),
    ("pypi-", 60, "a PyPI token"),
    ("LTAI", 16, "an Alibaba Cloud access key"),
    ("PRIVATE KEY-----", 40, "a private key"),
];

static PREFIXES: LazyLock<[Finder; KINDS.len()]> = LazyLock::new(|| KINDS.map(|(prefix, ..)| Finder::new(prefix)));

fn check(subject: &Subject, problems: &mut Problems) {
    for (path, text) in subject.texts(|_| true) {
        let places = PREFIXES
            .iter()
            .zip(KINDS)
            .flat_map(|(finder, kind)| finder.find_iter(text.as_bytes()).map(move |at| (at, kind)));
        for (at, (prefix, fewest, kind)) in places {
            let found = at..at + prefix.len();
            let is_pem = prefix.ends_with("--");
            let rest = &text[found.end..];
            let rest = if is_pem { rest.trim_start().trim_start_matches("\\n") } else { rest };
            let is_part = |byte: &u8| byte.is_ascii_alphanumeric() || if is_pem { b"+/" } else { b"-_" }.contains(byte);
            let key = &rest[..rest.bytes().take(200).take_while(is_part).count()];
            let is_start = !text[..found.start].ends_with(|c: char| c.is_ascii_alphanumeric() || "-_+".contains(c));
            // Inside base64 data, any prefix turns up by chance.
            let is_data = !is_pem && rest[key.len()..].starts_with(['+', '/']);
            if is_start && !is_data && key.len() >= fewest && looks_random(key) {
                let problem = problems.in_file(path, text, found, format!("this looks like {kind}"));
                problem.help("revoke it, and read it from the environment");
            }
        }
    }
}

fn looks_random(key: &str) -> bool {
    let lower = key.to_ascii_lowercase();
    let is_stand_in = ["example", "your", "xxxx", "fake", "dummy", "placeholder", "redacted", "abcdef", "123456"];
    let longest = key.split(['-', '_']).max_by_key(|part| part.len()).unwrap_or_default();
    let is_mixed = longest.contains(|c: char| c.is_ascii_digit()) || key.contains(char::is_uppercase);
    is_mixed
        && longest.bytes().collect::<HashSet<_>>().len() >= 10
        && !is_stand_in.iter().any(|word| lower.contains(word))
}
