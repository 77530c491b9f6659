//! What each agent shows its model of a library.

use std::fmt;

use serde::Serialize;

use super::Host;
use crate::files::folder_name;
use crate::{MAX_DESCRIPTION, Skill};

/// What happened to a skill on its way into a listing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Cut {
    /// It is shown in full.
    Whole,
    /// The end of the description is lost.
    Shortened,
    /// Only the name is shown.
    NameOnly,
    /// The model never hears of it.
    Hidden,
}

/// One skill as a host shows it.
#[derive(Clone, Debug, Serialize)]
pub struct Listed {
    /// The name that the model sees, which in Claude Code is the folder's.
    pub name: String,
    /// As much of the description as the model sees.
    pub description: String,
    /// What was lost.
    pub cut: Cut,
}

/// What a host shows its model.
#[derive(Clone, Debug, Serialize)]
pub struct Listing {
    /// One for each skill given, in the same order.
    pub entries: Vec<Listed>,
    /// The characters that the list would take with no budget.
    pub wanted: usize,
    /// The characters allowed, where that is known.
    pub budget: Option<usize>,
}

/// Claude Code's cap on a description with its `when_to_use`.
pub(crate) const CLAUDE_ENTRY_LIMIT: usize = 1536;
const OPENCLAW_SKILL_LIMIT: usize = 150;

impl Host {
    /// What the model is shown of `skills`, with a context window of 200,000 tokens.
    ///
    /// Over its budget Claude Code drops the descriptions of the skills used least. Here those are the last ones.
    pub fn listing<'a>(self, skills: impl IntoIterator<Item = &'a Skill>) -> Listing {
        self.fit(skills.into_iter().map(|skill| self.entry(skill)).collect())
    }

    pub(crate) fn fit(self, mut entries: Vec<Listed>) -> Listing {
        let wanted = entries.iter().map(Listed::size).sum();
        let budget = self.listing_budget();
        match (self, budget) {
            (Self::OpenClaw, Some(budget)) => shorten_evenly(&mut entries, budget),
            (_, Some(budget)) if wanted > budget => drop_descriptions(&mut entries, budget),
            _ => {}
        }
        Listing { entries, wanted, budget }
    }

    /// The characters that the whole list may take, where that is known.
    fn listing_budget(self) -> Option<usize> {
        match self {
            // 1% of the window, at four characters a token.
            Self::ClaudeCode => Some(8000),
            Self::OpenClaw => Some(18_000),
            _ => None,
        }
    }

    /// One skill before the budget of the whole list applies.
    pub(crate) fn entry(self, skill: &Skill) -> Listed {
        let mut listed = Listed { name: skill.name().into(), description: skill.description().into(), cut: Cut::Whole };
        if self == Self::ClaudeCode {
            listed.name = skill.folder().map_or(listed.name, folder_name);
            if listed.description.is_empty() {
                listed.description = skill.body().lines().next().unwrap_or_default().trim_matches(['#', ' ']).into();
            }
            if let Some(when) = skill.when_to_use() {
                listed.description += &format!(" - {when}");
            }
        }
        let honours_opt_out = self.own_keys().contains(&"disable-model-invocation");
        let needs_name = matches!(self, Self::Gemini | Self::Copilot);
        let is_hidden = listed.description.is_empty()
            || (honours_opt_out && !skill.model_may_invoke())
            || (needs_name && skill.get("name").is_none());
        match self {
            _ if is_hidden => listed.hide(),
            Self::ClaudeCode => listed.keep(CLAUDE_ENTRY_LIMIT),
            // Current releases list only names and paths.
            Self::Codex => listed.keep(0),
            Self::Copilot | Self::Opencode => listed.keep(MAX_DESCRIPTION),
            _ => {}
        }
        listed
    }
}

impl Listed {
    /// The characters of `- name: description` and a line end.
    fn size(&self) -> usize {
        if self.cut == Cut::Hidden { 0 } else { self.name.chars().count() + self.description.chars().count() + 5 }
    }

    fn keep(&mut self, characters: usize) {
        if let Some((end, _)) = self.description.char_indices().nth(characters) {
            self.description.truncate(end);
            self.cut = if characters == 0 { Cut::NameOnly } else { Cut::Shortened };
        }
    }

    fn hide(&mut self) {
        self.description.clear();
        self.cut = Cut::Hidden;
    }
}

fn size_of_names(entries: &[Listed]) -> usize {
    entries.iter().map(|entry| entry.size() - entry.description.chars().count()).sum()
}

fn drop_descriptions(entries: &mut [Listed], budget: usize) {
    let mut room = budget.saturating_sub(size_of_names(entries));
    for entry in entries {
        match room.checked_sub(entry.description.chars().count()) {
            Some(left) => room = left,
            None => entry.keep(0),
        }
    }
}

fn shorten_evenly(entries: &mut [Listed], budget: usize) {
    entries.iter_mut().filter(|entry| entry.cut != Cut::Hidden).skip(OPENCLAW_SKILL_LIMIT).for_each(Listed::hide);
    let mut room = budget.saturating_sub(size_of_names(entries));
    let mut by_length: Vec<&mut Listed> = entries.iter_mut().collect();
    by_length.sort_by_cached_key(|entry| entry.description.chars().count());
    let count = by_length.len();
    for (done, entry) in by_length.into_iter().enumerate() {
        entry.keep(room / (count - done));
        room -= entry.description.chars().count();
    }
}

/// The list as the model reads it.
impl fmt::Display for Listing {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.entries.iter().try_for_each(|entry| match entry.cut {
            Cut::Hidden => Ok(()),
            Cut::NameOnly => writeln!(formatter, "- {}", entry.name),
            Cut::Whole | Cut::Shortened => writeln!(formatter, "- {}: {}", entry.name, entry.description),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn library(count: usize, length: usize) -> Vec<Skill> {
        let skill = |number| Skill::parse(&crate::edit::blank(&format!("s{number:03}"), &"字".repeat(length)));
        (0..count).map(|number| skill(number).unwrap()).collect()
    }

    fn count(listing: &Listing, cut: Cut) -> usize {
        listing.entries.iter().filter(|entry| entry.cut == cut).count()
    }

    #[test]
    fn claude_code_drops_whole_descriptions_to_fit() {
        let listing = Host::ClaudeCode.listing(&library(40, 400));
        assert_eq!((count(&listing, Cut::Whole), count(&listing, Cut::NameOnly)), (19, 21));
        assert!(listing.to_string().chars().count() <= 8000);
        assert_eq!(Host::ClaudeCode.listing(&library(1, 2000)).entries[0].description.chars().count(), 1536);
    }

    #[test]
    fn openclaw_shortens_and_codex_shows_names() {
        let listing = Host::OpenClaw.listing(&library(160, 400));
        assert_eq!((count(&listing, Cut::Shortened), count(&listing, Cut::Hidden)), (150, 10));
        assert!(listing.to_string().chars().count() <= 18_000);
        assert_eq!(Host::Codex.listing(&library(1, 9)).to_string(), "- s000\n");
    }
}
