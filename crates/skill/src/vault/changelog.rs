//! Versions, and the CHANGELOG.md that explains them.

use std::path::Path;

use super::folder::Content;
use super::{Result, Vault, VaultError};
use crate::markdown::{Kind, blocks};
use crate::text::{collapse, line_ending, splice};
use crate::{Skill, files};

pub(super) const FILE: &str = "CHANGELOG.md";

/// Which part of a version to raise.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bump {
    /// 1.4.2 to 2.0.0.
    Major,
    /// 1.4.2 to 1.5.0.
    Minor,
    /// 1.4.2 to 1.4.3.
    Patch,
}

impl Bump {
    fn apply(self, version: &str) -> Option<String> {
        let numbers = version.trim_start_matches('v');
        let parts: Vec<u32> = numbers.split('.').map(|part| part.parse().ok()).collect::<Option<_>>()?;
        let part = |index: usize| u64::from(parts.get(index).copied().unwrap_or(0));
        let [major, minor, patch] = match self {
            Self::Major => [part(0) + 1, 0, 0],
            Self::Minor => [part(0), part(1) + 1, 0],
            Self::Patch => [part(0), part(1), part(2) + 1],
        };
        Some(format!("{}{major}.{minor}.{patch}", &version[..version.len() - numbers.len()]))
    }
}

impl Vault {
    /// Raises the version of the skill in `folder`, says why in its CHANGELOG.md, and returns the new version.
    pub fn bump(&self, folder: &Path, bump: Bump, reason: &str) -> Result<String> {
        let skill = Skill::load(folder).map_err(|error| VaultError::Refused(error.to_string()))?;
        let old = skill.version().unwrap_or_else(|| "0.0.0".into());
        let refuse = || VaultError::Refused(format!("cannot raise the version of `{}`; set it by hand", skill.name()));
        let new = bump.apply(&old).ok_or_else(refuse)?;
        let text = with_version(&skill, &new);
        if Skill::parse(&text).ok().and_then(|skill| skill.version()).as_ref() != Some(&new) {
            return Err(refuse());
        }
        self.rewrite(folder, skill.text(), &text, reason, None)?;
        Ok(new)
    }
}

fn with_version(skill: &Skill, version: &str) -> String {
    let (text, layout) = (skill.text(), &skill.front.layout);
    if let Some(span) = skill.version_span() {
        return splice(text, span, version);
    }
    let eol = line_ending(text);
    let Some(entry) = layout.entries(text).into_iter().find(|entry| entry.key == "metadata") else {
        return splice(text, layout.yaml.end..layout.yaml.end, &format!("metadata:{eol}  version: \"{version}\"{eol}"));
    };
    let sibling = text[entry.value.clone()].lines().nth(1).unwrap_or("  ");
    let indent = &sibling[..sibling.len() - sibling.trim_start().len()];
    splice(text, entry.value.end..entry.value.end, &format!("{eol}{indent}version: \"{version}\""))
}

/// Whether a changelog names `version` itself, and not just a longer one that holds it.
pub(crate) fn mentions_version(changelog: &str, version: &str) -> bool {
    let bare = |version: &str| {
        let mut version = version.trim_start_matches(['v', 'V']).trim_end_matches('.');
        while let Some(shorter) = version.strip_suffix(".0").filter(|shorter| shorter.contains('.')) {
            version = shorter;
        }
        version.to_owned()
    };
    let wanted = bare(version);
    changelog.contains(&wanted)
        && (wanted.contains(|c: char| !c.is_ascii_digit() && c != '.')
            || changelog.split(|c: char| !c.is_ascii_digit() && c != '.').any(|word| bare(word) == wanted))
}

/// The changelog of `folder` with an entry for the version of `new`, if that differs from `old`'s and has none.
pub(super) fn entry_for_change(folder: &Path, old: &str, new: &str, reason: &str) -> Result<Option<Content>> {
    let version_of = |text| Skill::parse(text).map(|skill| skill.version());
    let (Ok(before), Ok(Some(version))) = (version_of(old), version_of(new)) else { return Ok(None) };
    if before.as_ref() == Some(&version) {
        return Ok(None);
    }
    let path = folder.join(FILE);
    let log = match path.exists() {
        true => files::read_text(&path).map_err(|error| VaultError::Read(path, error))?,
        false => "# Changelog\n".into(),
    };
    if mentions_version(&log, &version) {
        return Ok(None);
    }
    let (eol, today) = (line_ending(&log), jiff::Timestamp::now().strftime("%Y-%m-%d"));
    let entry = format!("## {version} - {today}{eol}{eol}- {}{eol}", collapse(reason));
    let is_release =
        |kind: &Kind| matches!(kind, Kind::Heading { title, .. } if title.contains(|c: char| c.is_ascii_digit()));
    Ok(Some(Content::text(&match blocks(&log).iter().find(|block| is_release(&block.kind)) {
        Some(newest) => splice(&log, newest.span.start..newest.span.start, &format!("{entry}{eol}")),
        None => format!("{}{eol}{eol}{entry}", log.trim_end()),
    })))
}
