//! One skill, with all that the rules ask about it worked out once.

use std::ops::Range;
use std::path::Path;

use super::body::Body;
use super::bundle::{Bundle, File};
use super::{Options, Rule, words};
use crate::files::{folder_name, parent};
use crate::frontmatter::Entry;
use crate::hosts::Host;
use crate::text::{line_end, line_start};
use crate::{SKILL_FILE, Skill};

pub(super) struct Subject<'a> {
    pub skill: &'a Skill,
    pub text: &'a str,
    /// `text` in ASCII lower case, so with the same offsets.
    pub lower: String,
    pub path: &'a Path,
    pub entries: Vec<Entry<'a>>,
    pub body: Body,
    /// `None` for a text that is not on the disk.
    pub bundle: Option<Bundle>,
    pub options: &'a Options,
    /// The rules named in `<!-- dojo-ignore: a, b -->` comments.
    pub ignored: Vec<&'a str>,
}

impl<'a> Subject<'a> {
    pub fn in_memory(skill: &'a Skill, options: &'a Options) -> Self {
        let (text, layout) = (skill.text(), &skill.front.layout);
        Self {
            skill,
            text,
            lower: text.to_ascii_lowercase(),
            path: skill.path().unwrap_or(Path::new(SKILL_FILE)),
            entries: layout.entries(text),
            body: Body::of(text, layout.body),
            bundle: None,
            options,
            ignored: Vec::new(),
        }
    }

    pub fn on_disk(skill: &'a Skill, options: &'a Options) -> Self {
        let subject = Self::in_memory(skill, options);
        let comments =
            words::find(subject.text, "<!-- dojo-ignore:").filter_map(|at| skill.text()[at.end..].split_once("-->"));
        let ignored = comments.flat_map(|(names, _)| names.split([',', ' '])).collect();
        Self { bundle: Some(Bundle::read(subject.folder())), ignored, ..subject }
    }

    pub fn ignores(&self, rule: &Rule) -> bool {
        self.ignored.contains(&rule.name)
    }

    pub fn folder(&self) -> &'a Path {
        parent(self.path)
    }

    /// The name that the skill is installed under. A variant in the vault lies one folder deeper, under its model.
    pub fn folder_name(&self) -> String {
        let above = parent(self.folder());
        folder_name(if parent(above).ends_with(".dojo/skills") { above } else { self.folder() })
    }

    pub fn targets(&self, host: Host) -> bool {
        self.options.targets(host, self.path)
    }

    pub fn entry(&self, key: &str) -> Option<&Entry<'a>> {
        self.entries.iter().rfind(|entry| entry.key == key)
    }

    /// The first line of a top-level key, else the opening `---`.
    pub fn span_of(&self, key: &str) -> Range<usize> {
        self.line_at(self.entry(key).map_or(self.skill.front.layout.open, |entry| entry.start))
    }

    pub fn line_at(&self, offset: usize) -> Range<usize> {
        line_start(self.text, offset)..line_end(self.text, offset)
    }

    /// Where `phrase` stands in the body, in any case.
    pub fn find_in_body<'s>(&'s self, phrase: &'s str) -> impl Iterator<Item = Range<usize>> + 's {
        words::find(&self.lower, phrase).filter(|span| span.start >= self.body.start)
    }

    /// The description in lower case, if a model chooses the skill by that alone.
    pub fn routing_description(&self) -> Option<String> {
        let skill = self.skill;
        let decides = skill.model_may_invoke() && skill.when_to_use().is_none() && !skill.description().is_empty();
        decides.then(|| skill.description().to_lowercase())
    }

    /// Its other files; none for a text that is not on the disk.
    pub fn files(&self) -> impl Iterator<Item = &File> {
        self.bundle.iter().flat_map(|bundle| &bundle.files)
    }

    /// The path and text of the main file, and of each other text file that is `wanted`.
    pub fn texts(&self, wanted: fn(&File) -> bool) -> impl Iterator<Item = (&Path, &str)> {
        let others = self.files().filter(move |file| !file.text.is_empty() && wanted(file));
        [(self.path, self.text)].into_iter().chain(others.map(|file| (file.path.as_path(), file.text.as_str())))
    }
}
