use percent_encoding::percent_decode_str;

use super::{Check, Problems, Rule, Severity, Subject};
use crate::nearest;

pub(super) const RULE: Rule = Rule::new("broken-link", Severity::Error, Check::Skill(check), EXPLANATION);

const EXPLANATION: &str = "\
A Markdown link to a file that is not there.

The model follows it, finds nothing, and goes on without. Paths are relative to the skill's folder. Links in code
and placeholders such as `[text](url)` are left alone. A target such as `wiki/runbook`, which may be a page of a site,
is a warning.";

fn check(subject: &Subject, problems: &mut Problems) {
    let Some(bundle) = &subject.bundle else { return };

    for link in &subject.body.links {
        let Some(target) = local_path(&link.target) else { continue };
        if subject.folder().join(&target).exists() || subject.body.is_in_sample(link.span.start) {
            continue;
        }
        let problem = problems.at(link.span.clone(), format!("the link's target `{target}` does not exist"));
        if !target.contains('.') && !target.ends_with('/') {
            problem.severity(Severity::Warning).help("if it is a page of a site, give its whole address");
        }
        let near = nearest(&target, bundle.files.iter().map(|file| file.relative.as_str()));
        if let Some(near) = near.filter(|near| strsim::levenshtein(near, &target) <= 3 || near.ends_with(&target)) {
            problem.help(format!("did you mean `{near}`?"));
        }
    }
}

/// The file that a link names, unless it is an address, an anchor or a placeholder.
fn local_path(target: &str) -> Option<String> {
    let own_folder = ["{baseDir}/", "${CLAUDE_SKILL_DIR}/"].iter().find_map(|prefix| target.strip_prefix(prefix));
    let path = own_folder.unwrap_or(target).split(['#', '?']).next()?;
    let is_elsewhere = path.contains([':', '@']) || path.starts_with(['/', '~']) || path.starts_with("www.");
    let is_placeholder = path.contains(['{', '<', '$', '*', '[', '…', '|', '"'])
        || ["...", "path/to", "xxx", "XXX", "YYYY", "NNN"].iter().any(|mark| path.contains(mark))
        || !path.contains(['.', '/']);
    (!is_elsewhere && !is_placeholder).then(|| percent_decode_str(path).decode_utf8_lossy().into_owned())
}
