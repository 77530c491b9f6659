//! The manual: the commands that it shows, and its links.

mod commands;
mod links;
mod props;

use std::fs;
use std::path::{Path, PathBuf};

use pulldown_cmark::{CodeBlockKind, Event, Options, Parser, Tag};

use crate::room::Room;

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

struct Page {
    /// From the repository's root.
    path: String,
    text: String,
}

impl Page {
    fn read(path: &str) -> Self {
        Self { path: path.into(), text: fs::read_to_string(Path::new(ROOT).join(path)).unwrap() }
    }

    fn all() -> Vec<Self> {
        let names = fs::read_dir(Path::new(ROOT).join("docs")).unwrap().map(|entry| entry.unwrap().file_name());
        let docs = names.map(|name| format!("docs/{}", name.display())).filter(|path| path.ends_with(".md"));
        docs.chain(["README.md", "skills/skill-dojo/SKILL.md"].map(String::from))
            .map(|path| Self::read(&path))
            .collect()
    }

    fn events(&self) -> Parser<'_> {
        Parser::new_ext(&self.text, Options::ENABLE_TABLES | Options::ENABLE_YAML_STYLE_METADATA_BLOCKS)
    }

    /// The text of each fenced block in this language.
    fn blocks(&self, language: &str) -> Vec<String> {
        let (mut blocks, mut events) = (Vec::new(), self.events());
        while let Some(event) = events.next() {
            if matches!(event, Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(found))) if &*found == language) {
                blocks.push(text_until_end(&mut events));
            }
        }
        blocks
    }
}

fn text_until_end(events: &mut Parser) -> String {
    let texts = events.map_while(|event| match event {
        Event::Text(text) | Event::Code(text) => Some(text.into_string()),
        Event::End(_) => None,
        _ => Some(String::new()),
    });
    texts.collect()
}

#[test]
fn the_skill_that_teaches_dojo_is_lint_clean() {
    let report = Room::new().run(&["lint", &format!("{ROOT}/skills"), "--strict", "--json"]).exits(0).json();
    assert_eq!((report["skills"].as_u64(), report["findings"].as_array().unwrap().len()), (Some(1), 0), "{report:#}");
}

/// `cargo install --git` searches every folder that is not hidden, and gives up if two packages have binaries.
#[test]
fn the_repository_has_one_package_to_install() {
    fn installable(folder: &Path) -> Vec<PathBuf> {
        let has_binary = |manifest: String| manifest.contains("[[bin]]") || folder.join("src/main.rs").exists();
        let own = fs::read_to_string(folder.join("Cargo.toml")).is_ok_and(has_binary).then(|| folder.to_owned());
        let children = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap());
        let searched = children.filter(|entry| {
            let name = entry.file_name().display().to_string();
            entry.file_type().unwrap().is_dir() && !name.starts_with('.') && name != "target"
        });
        own.into_iter().chain(searched.flat_map(|entry| installable(&entry.path()))).collect()
    }
    assert_eq!(installable(Path::new(ROOT)), [Path::new(ROOT)]);
}
