//! The files of one skill.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use super::{Evidence, Result, Start, VaultError, at};
use crate::files::{self, is_clutter, slashed, write_atomic};
use crate::{SKILL_FILE, Skill, skill_file, to_name};

const MAX_FOLDER_BYTES: u64 = 200 << 20;
const MAX_FILES: usize = 10_000;

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Content {
    pub bytes: Vec<u8>,
    pub executable: bool,
}

impl Content {
    pub fn text(text: &str) -> Self {
        Self { bytes: text.into(), executable: false }
    }

    pub fn json(value: &impl serde::Serialize) -> Self {
        Self::text(&(serde_json::to_string_pretty(value).expect("records have only string keys") + "\n"))
    }

    pub fn read(path: &Path) -> Result<Option<Self>> {
        if !path.is_file() {
            return Ok(None);
        }
        #[cfg(unix)]
        let executable = std::os::unix::fs::MetadataExt::mode(&fs::metadata(path).map_err(at(path))?) & 0o100 != 0;
        #[cfg(not(unix))]
        let executable = false;
        Ok(Some(Self { bytes: fs::read(path).map_err(at(path))?, executable }))
    }

    pub fn write(&self, path: &Path) -> Result<()> {
        write_atomic(path, &self.bytes).map_err(at(path))?;
        #[cfg(unix)]
        if self.executable {
            use std::os::unix::fs::PermissionsExt;
            let mode = fs::metadata(path).map_err(at(path))?.permissions().mode();
            fs::set_permissions(path, fs::Permissions::from_mode(mode | (mode & 0o444) >> 2)).map_err(at(path))?;
        }
        Ok(())
    }
}

/// The skill in `folder`, if there is one.
pub(super) fn read_skill(folder: &Path) -> Result<Option<Start>> {
    let path = skill_file(folder);
    if !path.exists() {
        return Ok(None);
    }
    let text = files::read_text(&path).map_err(|error| VaultError::Read(path, error))?;
    Ok(Some(Start { text, folder: folder.into(), evidence: Evidence::beside(folder)? }))
}

/// The name under which the history of `text`, saved at `path`, is kept.
pub(super) fn name_of(text: &str, path: &Path) -> String {
    let skill = Skill::from_text(text.into(), Some(path.into()));
    to_name(&skill.map_or_else(|_| files::folder_name(files::parent(path)), |skill| skill.name().into()))
}

/// `.env` or one such as `.env.production`, but not a sample that is meant to be shared.
fn is_env_file(name: &str) -> bool {
    let is_sample = [".example", ".sample", ".template"].iter().any(|end| name.ends_with(end));
    (name == ".env" || name.starts_with(".env.")) && !is_sample
}

/// The files of the skill in `folder` by their paths within it, less other skills, `.env` files and links that lead out.
///
/// Following such a link would copy a private file of the user's into a folder that is then committed.
pub(super) fn contents(folder: &Path) -> Result<BTreeMap<String, Content>> {
    let root = fs::canonicalize(folder).map_err(at(folder))?;
    let belongs = |entry: &walkdir::DirEntry| {
        let name = entry.file_name();
        let is_skill = entry.file_type().is_dir() && entry.path().join(SKILL_FILE).exists();
        let leads_out =
            entry.path_is_symlink() && !fs::canonicalize(entry.path()).is_ok_and(|to| to.starts_with(&root));
        !(is_clutter(name) || is_env_file(&name.to_string_lossy()) || is_skill || leads_out)
    };
    let (mut paths, mut bytes) = (Vec::<PathBuf>::new(), 0);
    for entry in WalkDir::new(&root).min_depth(1).into_iter().filter_entry(belongs) {
        let path = entry.map_err(|error| VaultError::Io(folder.into(), error.into()))?.into_path();
        bytes += fs::metadata(&path).map_err(at(&path))?.len();
        paths.push(path);
        if bytes > MAX_FOLDER_BYTES || paths.len() > MAX_FILES {
            let limit = format!("{MAX_FILES} files or {} MiB", MAX_FOLDER_BYTES >> 20);
            return Err(VaultError::Refused(format!("{} holds over {limit}, too much for a skill", folder.display())));
        }
    }
    let mut files = BTreeMap::new();
    for path in paths {
        let name = slashed(path.strip_prefix(&root).unwrap_or(&path));
        let name = if name.eq_ignore_ascii_case(SKILL_FILE) { SKILL_FILE.into() } else { name };
        files.extend(Content::read(&path)?.map(|content| (name, content)));
    }
    Ok(files)
}
