use super::{Check, Problems, Rule, Severity, Subject, words};
use crate::text::lines;

pub(super) const RULE: Rule = Rule::new("interactive-script", Severity::Warning, Check::Skill(check), EXPLANATION);

const EXPLANATION: &str = "\
A script that stops to ask a question.

Agents run scripts with no terminal, so a prompt hangs or fails. Take the answer from an argument or from stdin. A
script that checks for a terminal, or has a flag such as `--yes`, is left alone.";

const GUARDS: [&str; 10] = [
    "isatty",
    "-t 0",
    "isTTY",
    "--yes",
    "--force",
    "--non-interactive",
    "--no-input",
    "--interactive",
    "EOFError",
    "--auto",
];

fn check(subject: &Subject, problems: &mut Problems) {
    for file in subject.files() {
        let prompts: &[&str] = match file.extension() {
            "py" => &["input(\"", "input('", "input(f\"", "input(f'", "getpass("],
            "sh" | "bash" => &["read -p ", "read -rp ", "read -r -p ", "read -sp ", "read -s -p "],
            "js" | "mjs" | "cjs" | "ts" => &["rl.question(", "inquirer.prompt("],
            _ => continue,
        };
        let text = &file.text;
        if file.is_fixture()
            || file.relative.contains("template")
            || !words::contains(subject.text, file.name())
            || GUARDS.iter().any(|guard| words::contains(text, guard))
        {
            continue;
        }
        let asks = |(start, line): (usize, &str)| {
            let at = prompts.iter().find_map(|prompt| line.find(prompt))?;
            let is_call = !line[..at].ends_with(|c: char| c.is_alphanumeric() || c == '_')
                && !line[..at].contains(['#', '"', '\'']);
            is_call.then_some(start + at..start + line.trim_end().len())
        };
        if let Some(span) = lines(text, 0..text.len()).find_map(asks) {
            let problem = problems.in_file(
                &file.path,
                text,
                span,
                "this waits for a person to type, and an agent gives it no terminal",
            );
            problem.help("take the answer from an argument");
        }
    }
}
