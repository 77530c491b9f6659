//! The files of a course, on disk or in memory. Nothing outside its folder is ever read.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::{fs, io};

use walkdir::WalkDir;

use crate::finding::{Finding, Problem};
use crate::limits::{COURSE_BYTES, DATASET_BYTES, FILE_BYTES, MIB, SCENARIOS};

/// The files of a course by their path in it, with `/` between folders.
pub type Files = BTreeMap<String, Vec<u8>>;

/// Where a course's files are.
#[derive(Clone, Debug)]
pub struct Source {
    /// What the paths of findings start with.
    label: PathBuf,
    memory: Option<Files>,
}

impl Source {
    /// A folder with a `course.yaml`.
    pub fn folder(dir: &Path) -> Self {
        Self { label: dir.into(), memory: None }
    }

    /// Files in memory. Findings have `label` in front of their paths.
    pub fn memory(label: impl Into<PathBuf>, files: Files) -> Self {
        Self { label: label.into(), memory: Some(files) }
    }

    /// Its folder, unless it is in memory.
    pub fn dir(&self) -> Option<&Path> {
        self.memory.is_none().then_some(&self.label)
    }

    /// Every file, for making a copy of the course.
    pub fn files(&self) -> Result<Files, Finding> {
        let listed = self.list("").map_err(|problem| problem.in_file(self.label.clone()))?;
        if listed.iter().map(|(_, size)| size).sum::<usize>() > COURSE_BYTES {
            return Err(too_large("the folder", COURSE_BYTES).in_file(self.label.clone()));
        }
        let read = |(name, _): (String, usize)| match self.bytes(&name, DATASET_BYTES) {
            Ok(bytes) => Ok((name, bytes)),
            Err(problem) => Err(problem.in_file(self.path(&name))),
        };
        listed.into_iter().map(read).collect()
    }

    pub(super) fn path(&self, name: &str) -> PathBuf {
        self.label.join(name)
    }

    /// The name and size of each file at or under `name`, in order.
    pub(super) fn list(&self, name: &str) -> Result<Vec<(String, usize)>, Problem> {
        let mut listed = match &self.memory {
            Some(files) => {
                let is_under = |file: &str| name.is_empty() || file == name || file[name.len()..].starts_with('/');
                let alike = files.range(name.to_owned()..).take_while(|(file, _)| file.starts_with(name));
                alike.filter(|(file, _)| is_under(file)).map(|(file, bytes)| (file.clone(), bytes.len())).collect()
            }
            None if self.path(name).symlink_metadata().is_err() => Vec::new(),
            None => self.walk(name)?,
        };
        listed.sort_unstable();
        Ok(listed)
    }

    fn walk(&self, name: &str) -> Result<Vec<(String, usize)>, Problem> {
        self.confine(name)?;
        let mut listed = Vec::new();
        let wanted = |entry: &walkdir::DirEntry| entry.file_name() != ".git" && entry.file_name() != ".DS_Store";
        for entry in WalkDir::new(self.path(name)).follow_links(true).into_iter().filter_entry(wanted) {
            let entry = entry.map_err(|error| Problem::error(1, "unreadable", error.to_string()))?;
            let parts = entry.path().strip_prefix(&self.label).unwrap_or(entry.path()).iter();
            let name = parts.map(|part| part.to_string_lossy()).collect::<Vec<_>>().join("/");
            if !entry.file_type().is_dir() {
                listed.push((name, entry.metadata().map_or(0, |metadata| metadata.len() as usize)));
            } else if entry.path_is_symlink() {
                self.confine(&name)?;
            }
            if listed.len() > SCENARIOS {
                return Err(Problem::error(1, "limit", format!("more than the limit of {SCENARIOS} files")));
            }
        }
        Ok(listed)
    }

    /// Refuses a name that a link takes out of the folder.
    fn confine(&self, name: &str) -> Result<(), Problem> {
        let is_link = |part: &Path| self.label.join(part).is_symlink();
        if !Path::new(name).ancestors().filter(|part| !part.as_os_str().is_empty()).any(is_link) {
            return Ok(());
        }
        let real = |path: PathBuf| path.canonicalize().map_err(|error| unreadable(name, &error));
        if real(self.path(name))?.starts_with(real(self.path("."))?) {
            return Ok(());
        }
        let message = format!("`{name}` is a link that leads out of the course's folder; copy the file in instead");
        Err(Problem::error(1, "outside-course", message))
    }

    /// `name` comes from [`Source::list`] or [`inside`].
    pub(super) fn bytes(&self, name: &str, limit: usize) -> Result<Vec<u8>, Problem> {
        let within = |size: usize| if size > limit { Err(too_large(&format!("`{name}`"), limit)) } else { Ok(()) };
        if let Some(files) = &self.memory {
            let bytes = files.get(name).ok_or_else(|| unreadable(name, &io::ErrorKind::NotFound.into()))?;
            return within(bytes.len()).map(|()| bytes.clone());
        }
        self.confine(name)?;
        let metadata = self.path(name).metadata().map_err(|error| unreadable(name, &error))?;
        if !metadata.is_file() {
            return Err(Problem::error(1, "unreadable", format!("`{name}` is not an ordinary file")));
        }
        within(usize::try_from(metadata.len()).unwrap_or(usize::MAX))?;
        fs::read(self.path(name)).map_err(|error| unreadable(name, &error))
    }

    pub(super) fn text(&self, name: &str) -> Result<String, Problem> {
        decode(&self.bytes(name, FILE_BYTES)?)
    }
}

pub(super) fn too_large(subject: &str, limit: usize) -> Problem {
    Problem::error(1, "limit", format!("{subject} is larger than the limit of {} MiB", limit / MIB))
}

pub(super) fn unreadable(name: &str, error: &io::Error) -> Problem {
    match error.kind() {
        io::ErrorKind::NotFound => Problem::error(1, "unreadable", format!("there is no file `{name}` in the course")),
        _ => Problem::error(1, "unreadable", format!("cannot read `{name}`: {error}")),
    }
}

/// UTF-8, or what a byte-order mark says, with `\n` line ends.
pub(super) fn decode(bytes: &[u8]) -> Result<String, Problem> {
    let (text, _, malformed) = encoding_rs::UTF_8.decode(bytes);
    let text = if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n") } else { text.into_owned() };
    match malformed.then(|| text.find('\u{fffd}')).flatten().or_else(|| text.find('\0')) {
        None => Ok(text),
        Some(at) => {
            let message = match malformed {
                true => "this is not UTF-8 text; save the file with the encoding UTF-8",
                false => "there is a NUL character here; remove it, or if the file is UTF-16, save it as UTF-8",
            };
            Err(Problem::error(text[..at].matches('\n').count() + 1, "unreadable", message))
        }
    }
}

/// Adds to a problem from [`decode`] how to save the file in the program that it probably came from.
pub(super) fn resave(problem: Problem, how: &str) -> Problem {
    match problem.rule {
        "unreadable" => Problem { message: format!("{}. {how}", problem.message), ..problem },
        _ => problem,
    }
}

/// `path` as seen from the folder `base`, without `.` or `..`; an error if it leads out.
pub(super) fn inside(base: &str, path: &str) -> Result<String, Problem> {
    let outside = || {
        let message = format!("`{path}` leads out of the folder; use a relative path that stays inside it");
        Problem::error(1, "outside-course", message)
    };
    if path.starts_with(['/', '\\']) || path.contains([':', '\0']) {
        return Err(outside());
    }
    let mut parts = Vec::new();
    for part in base.split('/').chain(path.split(['/', '\\'])) {
        match part {
            "" | "." => {}
            ".." => drop(parts.pop().ok_or_else(outside)?),
            part => parts.push(part),
        }
    }
    Ok(parts.join("/"))
}
