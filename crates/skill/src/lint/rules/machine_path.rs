use super::{Check, Problems, Rule, Severity, Subject, words};

pub(super) const RULE: Rule = Rule::new("machine-path", Severity::Warning, Check::Skill(check), EXPLANATION);

const EXPLANATION: &str = "\
A path into one person's home folder.

`/Users/maria/...` exists only on the author's machine. Use a path within the skill, `~`, or a variable. Stand-ins
such as `/home/user` are left alone.";

const HOMES: [&str; 4] = ["/Users/", "/home/", ":\\Users\\", ":\\\\Users\\\\"];
const STAND_INS: [&str; 40] = [
    "user",
    "users",
    "username",
    "name",
    "me",
    "you",
    "someone",
    "example",
    "foo",
    "test",
    "demo",
    "dev",
    "developer",
    "admin",
    "shared",
    "public",
    "default",
    "runner",
    "node",
    "ubuntu",
    "app",
    "appuser",
    "vscode",
    "claude",
    "agent",
    "sandbox",
    "pi",
    "linuxbrew",
    "jovyan",
    "deploy",
    "git",
    "vagrant",
    "ec2-user",
    "nonroot",
    "alice",
    "bob",
    "john",
    "jane",
    "x",
    "xxx",
];

fn check(subject: &Subject, problems: &mut Problems) {
    for (path, text) in subject.texts(|file| file.relative.starts_with("scripts/") && !file.is_fixture()) {
        let personal = |home: std::ops::Range<usize>| {
            let rest = &text[home.end..];
            let user = &rest[..rest.find(|c: char| !c.is_alphanumeric() && !"._-".contains(c))?];
            let (lower, line) = (user.to_lowercase(), text[words::around(text, home.start)].to_lowercase());
            let is_within_path = text[home.clone()].starts_with('/')
                && text[..home.start].ends_with(|c: char| c.is_ascii_alphanumeric() || ".}~".contains(c));
            let is_person = user.starts_with(char::is_alphabetic)
                && rest[user.len()..].starts_with(['/', '\\'])
                && !STAND_INS.contains(&lower.as_str())
                && !["your", "my", "user", "用户"].iter().any(|start| lower.starts_with(start));
            (is_person && !is_within_path && !words::illustrates(&line) && !words::forbids(&line))
                .then_some(home.start..home.end + user.len())
        };
        let found: Vec<_> = HOMES.iter().flat_map(|home| words::find(text, home)).filter_map(personal).collect();
        if let Some(first) = found.iter().min_by_key(|span| span.start) {
            let home = text[first.clone()].trim_start_matches(':');
            let message = format!("`{home}` exists only on one person's machine");
            problems
                .in_file(path, text, first.clone(), message)
                .places(found.len())
                .help("use a path within the skill, `~`, or a variable");
        }
    }
}
