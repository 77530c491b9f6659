use super::{Check, Problems, Rule, Severity, Subject, words};

pub(super) const RULE: Rule = Rule::new("piped-download", Severity::Warning, Check::Skill(check), EXPLANATION);

const EXPLANATION: &str = "\
A download that is piped into a shell.

An agent will run whatever that address serves on the day, unseen. Use a package manager, or download a fixed
version and check its hash. Lines that warn against the habit are left alone.";

const SHELLS: [&str; 5] = ["sh", "bash", "zsh", "iex", "invoke-expression"];

fn check(subject: &Subject, problems: &mut Problems) {
    for (path, text) in subject.texts(|file| ["sh", "bash", "ps1"].contains(&file.extension())) {
        let piped = |tool: std::ops::Range<usize>| {
            let line = words::around(text, tool.start);
            let (lead, command) =
                (text[line.start..tool.start].to_lowercase(), text[tool.start..line.end].split('`').next()?);
            let is_shown_only = path != subject.path
                && ["#", "echo", "printf"].iter().any(|start| lead.trim_start().starts_with(start));
            let is_run = runs_download(&lead, &command.to_lowercase()) && words::stands_alone(text, &tool);
            (is_run && !is_shown_only && !words::forbids(&lead)).then_some(tool.start..tool.start + command.len())
        };
        let found: Vec<_> = ["curl ", "wget ", "irm ", "iwr "]
            .iter()
            .flat_map(|tool| words::find(text, tool))
            .filter_map(piped)
            .collect();
        if let Some(first) = found.iter().min_by_key(|span| span.start) {
            let problem =
                problems.in_file(path, text, first.clone(), "this runs a download unseen").places(found.len());
            problem.help("use a package manager, or download a fixed version and check its hash");
        }
    }
}

fn runs_download(lead: &str, command: &str) -> bool {
    let is_shell = |stage: &str| {
        let program =
            stage.split_whitespace().find(|word| *word != "sudo" && !word.starts_with('-') && !word.contains('='));
        program
            .and_then(|program| program.trim_end_matches(['"', '\'', ')', ';', '.', ',']).rsplit('/').next())
            .is_some_and(|name| SHELLS.contains(&name))
    };
    let is_substituted = ["sh <(", "sh -c \"$(", "eval \"$("].iter().any(|start| lead.ends_with(start));
    let has_address = command.contains("://")
        || command.contains('$')
        || command.split('|').next().is_some_and(|first| first.contains('/'));
    has_address && (is_substituted || command.split("||").next().unwrap_or_default().split('|').skip(1).any(is_shell))
}
