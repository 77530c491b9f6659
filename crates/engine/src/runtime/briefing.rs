//! What the model is told at the start.

use dojo_course::Content;
use dojo_model::Image;
use dojo_skill::Skill;

use super::workspace::{INLINE_LIMIT, Workspace, attachment};
use crate::episode::picture;
use crate::prompt::Prompt;
use crate::route::shortlist;

/// A larger library is cut down to this many skills by the router.
pub(super) const SHORT_LIST: usize = 20;
/// What the providers accept, in base64.
const LARGEST_IMAGE: usize = 5 << 20;
const MOST_FILES_SHOWN: usize = 20;
pub(super) const TAGS: &[&str] = &["skill", "skills", "file", "input"];

/// A line for each skill that the model may choose.
pub(super) fn catalogue(skills: &[Skill], request: &str) -> String {
    let open: Vec<Skill> = skills.iter().filter(|skill| skill.model_may_invoke()).cloned().collect();
    let offered = if open.len() > SHORT_LIST { shortlist(&open, request, SHORT_LIST) } else { open.iter().collect() };
    let line = |skill: &Skill| {
        let description = skill.description().split_whitespace().collect::<Vec<_>>().join(" ");
        format!("- {}: {}\n", skill.name(), description.chars().take(dojo_skill::MAX_DESCRIPTION).collect::<String>())
    };
    offered.into_iter().map(line).collect()
}

/// The request, the names of its files, and those of them that the model can take in at once.
pub(super) fn opening(request: &str, names: &[String], workspace: &Workspace) -> (String, Vec<Image>) {
    if names.is_empty() {
        return (request.into(), Vec::new());
    }
    let (mut prompt, mut images) = (Prompt::new(TAGS), Vec::new());
    prompt.line(request).line(&format!("\nFiles in the work folder: {}", names.join(", ")));
    let readable = names.iter().take(MOST_FILES_SHOWN).filter_map(|name| Some((name, workspace.read(name).ok()?)));
    for (name, bytes) in readable {
        match &*attachment(name.clone(), bytes).content {
            Content::Text(text) if text.len() <= INLINE_LIMIT => _ = prompt.part("file", &format!("{name}:\n{text}")),
            Content::Image(image) if image.base64.len() <= LARGEST_IMAGE => images.push(picture(image.clone())),
            _ => {}
        }
    }
    (prompt.finish(), images)
}
