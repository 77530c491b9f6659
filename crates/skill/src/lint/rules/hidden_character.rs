use super::{Check, Problems, Rule, Severity, Subject, words};

pub(super) const RULE: Rule = Rule::new("hidden-character", Severity::Error, Check::Skill(check), EXPLANATION);

const EXPLANATION: &str = "\
A character that a model reads and a person cannot see.

Unicode tags and direction overrides can hide whole instructions from a reviewer. Zero-width spaces are a warning:
they mostly come from pasting, and break commands. Emoji and scripts that need joiners are left alone. `--fix`
removes them from SKILL.md.";

fn check(subject: &Subject, problems: &mut Problems) {
    for (path, text) in subject.texts(|_| true).filter(|(_, text)| !text.is_ascii() || text.contains('\x1b')) {
        let is_main = path == subject.path;
        let hidden = text
            .char_indices()
            .filter(|&(_, c)| !(' '..='~').contains(&c))
            .filter_map(|(at, c)| Some((at, c, severity(text, at, c)?)));
        let found: Vec<_> = hidden.filter(|&(_, _, severity)| is_main || severity == Severity::Error).collect();
        let Some(&(at, c, severity)) = found.iter().min_by_key(|(at, _, severity)| (std::cmp::Reverse(*severity), *at))
        else {
            continue;
        };
        let message = format!("U+{:04X} is invisible to a reader", c as u32);
        let problem =
            problems.in_file(path, text, at..at + c.len_utf8(), message).severity(severity).places(found.len());
        for &(at, c, _) in found.iter().filter(|_| is_main) {
            problem.fix(at..at + c.len_utf8(), "");
        }
    }
}

fn severity(text: &str, at: usize, c: char) -> Option<Severity> {
    let is_tag = |c: &char| matches!(c, '\u{e0000}'..='\u{e007f}');
    let before = || text[..at].chars().rev();
    match c {
        // The flag of a region is a black flag and up to seven tags.
        c if is_tag(&c) => (before().take(7).find(|c| !is_tag(c)) != Some('🏴')).then_some(Severity::Error),
        '\u{202d}' | '\u{202e}' => Some(Severity::Error),
        // One selector picks the form of a Chinese character. A run of them carries data.
        '\u{e0100}'..='\u{e01ef}' => (!before().next().is_some_and(char::is_alphabetic)).then_some(Severity::Error),
        '\u{202a}'..='\u{202c}' | '\u{2066}'..='\u{2069}' => {
            let is_right_to_left = text[words::around(text, at)].contains(|c| matches!(c, '\u{590}'..='\u{8ff}'));
            (!is_right_to_left).then_some(Severity::Error)
        }
        '\u{200c}' | '\u{200d}' => {
            before().next().is_none_or(|c| c.is_ascii() || words::is_chinese(c)).then_some(Severity::Warning)
        }
        // A zero-width space before a fence is how people nest one code block in another.
        '\u{200b}' if text[at + c.len_utf8()..].starts_with("``") => None,
        '\u{200b}' | '\u{2060}'..='\u{2064}' | '\u{180e}' | '\x1b' => Some(Severity::Warning),
        '\u{feff}' if at > 0 => Some(Severity::Warning),
        _ => None,
    }
}
