//! The files of a skill that a model or a script may see.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::{fs, io};

use dojo_sandbox::Requirements;
use dojo_skill::files::read_text;
use tempfile::TempDir;
use walkdir::{DirEntry, WalkDir};

use super::interpreter::interpreter;
use super::workspace::attachment;
use crate::calls::digest;
use crate::feedback::UNANSWERED;

const MOST_FILES: usize = 20_000;
const MOST_BYTES: u64 = 256 << 20;
const MOST_LISTED: usize = 100;

/// How agents' skills spell their own folder. Ours is the first.
pub(super) const SKILL_DIR: [&str; 5] =
    ["$SKILL_DIR", "${SKILL_DIR}", "${CLAUDE_SKILL_DIR}", "$CLAUDE_SKILL_DIR", "{baseDir}"];

/// A skill's folder, less its hidden files (`.env`), its cases and evidence (the answer key) and links that lead out of it.
#[derive(Default)]
pub(crate) struct Folder {
    root: PathBuf,
    files: BTreeSet<String>,
    copy: OnceLock<Result<TempDir, String>>,
}

impl Folder {
    pub fn open(root: Option<&Path>) -> io::Result<Self> {
        let Some(root) = root.map(Path::canonicalize).transpose()? else { return Ok(Self::default()) };
        let is_shown = |path: &Path| {
            let is_private =
                |part: &std::ffi::OsStr| part.as_encoded_bytes().starts_with(b".") || part == "__pycache__";
            let is_key = |inner: &Path| inner.starts_with("evals") || inner.starts_with("evidence.json");
            path.strip_prefix(&root).is_ok_and(|inner| !is_key(inner) && !inner.iter().any(is_private))
        };
        let stays_inside = |entry: &DirEntry| {
            is_shown(entry.path())
                && (!entry.path_is_symlink() || entry.path().canonicalize().is_ok_and(|target| is_shown(&target)))
        };
        let (mut files, mut bytes) = (BTreeSet::new(), 0);
        let entries = WalkDir::new(&root).follow_links(true).into_iter().filter_entry(stays_inside).flatten();
        for entry in entries.filter(|entry| entry.file_type().is_file()) {
            files.insert(relative(&root, entry.path()));
            bytes += entry.metadata()?.len();
            if files.len() > MOST_FILES || bytes > MOST_BYTES {
                return Err(io::Error::other(format!("it has over {MOST_FILES} files or {} MiB", MOST_BYTES >> 20)));
            }
        }
        Ok(Self { root, files, copy: OnceLock::new() })
    }

    /// Each file's path in the folder, and on disk.
    pub fn files(&self) -> impl Iterator<Item = (&str, PathBuf)> {
        self.files.iter().map(|name| (name.as_str(), self.root.join(name)))
    }

    /// Whether a skill with this text has any use for the files beside it.
    pub fn serves(&self, text: &str) -> bool {
        let is_mentioned = |name: &str| name.split('/').any(|part| text.contains(part));
        self.extras().any(|name| name.starts_with("scripts/") || is_mentioned(name))
    }

    /// The files to tell the model about.
    pub fn listing(&self) -> Vec<&str> {
        self.extras().filter(|name| !name.contains("node_modules/")).take(MOST_LISTED).collect()
    }

    /// Those that can be run: by their extension, their first line, or their place and lack of an extension.
    pub fn scripts(&self) -> Vec<&str> {
        let is_program = |name: &str| name.starts_with("scripts/") && !name.contains('.');
        self.listing().into_iter().filter(|name| is_program(name) || interpreter(&self.path(name)).is_some()).collect()
    }

    /// A hash of the files beside SKILL.md, whatever their line ends.
    pub fn edition(&self) -> io::Result<String> {
        // Agents append to `unanswered.md` as they work, which is no edit of the skill.
        let own = self.extras().filter(|name| *name != UNANSWERED);
        let hashes = own.map(|name| Ok(digest(&attachment(name.into(), fs::read(self.path(name))?))));
        Ok(dojo_course::digest(&hashes.collect::<io::Result<Vec<_>>>()?.concat()))
    }

    fn extras(&self) -> impl Iterator<Item = &str> {
        self.files.iter().map(String::as_str).filter(|name| !name.eq_ignore_ascii_case(dojo_skill::SKILL_FILE))
    }

    /// The file that a model means by `path`. Only listed files are ever found, so no path leaves the folder.
    pub fn find(&self, path: &str) -> Option<&str> {
        let path = unanchored(path);
        let bare = path.trim_start_matches("./");
        [bare.to_owned(), format!("scripts/{bare}")].iter().find_map(|name| self.files.get(name)).map(String::as_str)
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.root.join(name)
    }

    /// What a script declares inline, else the nearest `requirements.txt`.
    pub fn requirements(&self, script: Option<&str>) -> Result<Requirements, dojo_sandbox::Error> {
        let text = |name: &str| self.files.get(name).and_then(|name| read_text(&self.path(name)).ok());
        if let Some(inline) = script.and_then(text).map(|source| Requirements::inline(&source)).transpose()?.flatten() {
            return Ok(inline);
        }
        let listed = ["scripts/requirements.txt", "requirements.txt"].into_iter().find_map(text);
        Requirements::listed(&listed.unwrap_or_default())
    }

    /// A copy with only the listed files, made when the first script needs it. Scripts never see the original.
    pub fn copy(&self) -> Result<PathBuf, String> {
        let copy =
            self.copy.get_or_init(|| self.make_copy().map_err(|error| format!("cannot copy the skill: {error}")));
        copy.as_ref()?.path().canonicalize().map_err(|error| error.to_string())
    }

    fn make_copy(&self) -> io::Result<TempDir> {
        let copy = tempfile::Builder::new().prefix("dojo-skill-").tempdir()?;
        for (name, source) in self.files() {
            let target = copy.path().join(name);
            fs::create_dir_all(target.parent().unwrap_or(copy.path()))?;
            // A shell takes a byte-order mark and carriage returns for parts of commands.
            let is_shell = matches!(interpreter(&source).as_deref(), Some("sh" | "bash" | "zsh" | "dash"));
            match is_shell.then(|| fs::read_to_string(&source).ok()).flatten() {
                Some(text) => {
                    fs::write(&target, text.trim_start_matches('\u{feff}').replace("\r\n", "\n"))?;
                    fs::set_permissions(&target, fs::metadata(&source)?.permissions())?;
                }
                None => _ = fs::copy(&source, &target)?,
            }
        }
        Ok(copy)
    }
}

/// `text` with the skill's folder taken off the front of its paths.
pub(super) fn unanchored(text: &str) -> String {
    SKILL_DIR.iter().fold(text.to_owned(), |text, spelling| text.replace(&format!("{spelling}/"), ""))
}

/// A path under `root`, with `/` between its parts on every system.
pub(super) fn relative(root: &Path, path: &Path) -> String {
    let parts = path.strip_prefix(root).unwrap_or(path).iter().map(|part| part.to_string_lossy());
    parts.collect::<Vec<_>>().join("/")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_shell_script_is_copied_with_unix_line_ends_and_nothing_else_is_changed() {
        let skill = TempDir::new().unwrap();
        let files = [
            ("a.sh", "\u{feff}pwd\r\n", "pwd\n"),
            ("b.bash", "pwd\r\n", "pwd\n"),
            ("c", "#!/bin/sh\r\npwd\r\n", "#!/bin/sh\npwd\n"),
            ("d.csv", "pwd\r\n", "pwd\r\n"),
        ];
        files.iter().for_each(|(name, saved, _)| fs::write(skill.path().join(name), saved).unwrap());
        let folder = Folder::open(Some(skill.path())).unwrap();
        for (name, _, copied) in files {
            assert_eq!(fs::read_to_string(folder.copy().unwrap().join(name)).unwrap(), copied);
        }
    }
}
