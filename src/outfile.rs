//! Files that the user names for a result: tried before any call, and written whole or not at all.

use std::fs::File;
use std::io::{ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::Context;
use dojo_skill::files::write_atomic;

/// A file that will be written when the run ends. It is tried now, so that a slip costs no call.
pub fn parse(text: &str) -> Result<PathBuf, String> {
    try_writing(Path::new(text))?;
    std::path::absolute(text).map_err(|error| error.to_string())
}

/// Leaves an earlier file as it is, and no new one behind.
pub fn try_writing(path: &Path) -> Result<(), String> {
    let tried = match path.metadata() {
        Ok(found) if found.is_dir() => return Err("cannot write there, as it is a folder; name a file".into()),
        Ok(found) if found.is_file() => File::options().append(true).open(path).map(drop),
        // Opening a pipe would end it for its reader.
        Ok(_) => Ok(()),
        Err(_) => File::create_new(path).map(drop).and_then(|()| std::fs::remove_file(path)),
    };
    tried.map_err(|error| match error.kind() {
        ErrorKind::NotFound => "cannot write there, as the folder does not exist".into(),
        _ => format!("cannot write there: {error}"),
    })
}

/// Writes a file that [`try_writing`] has passed. If the disk is full, an earlier file stays as it was.
pub fn write(path: &Path, text: &str) -> std::io::Result<()> {
    // A pipe, /dev/stdout, a CI job's summary or a file in a read-only folder can be filled but not replaced.
    let is_replaceable = path.extension().is_some() && path.metadata().map_or(true, |found| found.is_file());
    match is_replaceable.then(|| write_atomic(path, text.as_bytes())) {
        Some(Err(error)) if matches!(error.kind(), ErrorKind::PermissionDenied | ErrorKind::ResourceBusy) => {
            std::fs::write(path, text)
        }
        written => written.unwrap_or_else(|| std::fs::write(path, text)),
    }
}

/// Writes a file that is not there yet. A write that breaks off leaves none.
pub fn create(path: &Path, mut content: impl Read) -> std::io::Result<()> {
    let copied = std::io::copy(&mut content, &mut File::create_new(path)?);
    copied.map(drop).inspect_err(|_| drop(std::fs::remove_file(path)))
}

/// Refuses, before any call, a folder that will not take files. It need not exist yet, and is not made.
pub fn try_folder(folder: &Path) -> anyhow::Result<()> {
    let existing = folder.ancestors().find(|folder| folder.exists()).unwrap_or(Path::new("."));
    let tried = tempfile::tempfile_in(existing).and_then(|mut file| file.write_all(b"\n"));
    tried.with_context(|| format!("cannot write in {}", folder.display()))
}
