//! Bounded reads and atomic writes.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

/// The largest text file that is read: fifty times a skill's budget.
pub const MAX_BYTES: u64 = 1 << 20;

/// Why a file could not be read as text.
#[derive(Debug, thiserror::Error)]
pub enum ReadError {
    /// The system refused.
    #[error("cannot be read: {0}")]
    Io(io::Error),
    /// A folder, a pipe or a device.
    #[error("is not a regular file")]
    NotAFile,
    /// Over [`MAX_BYTES`].
    #[error("has {0} bytes, over the limit of {MAX_BYTES}")]
    TooLarge(u64),
    /// Binary, or in another encoding.
    #[error("is not UTF-8 text (it is binary, or in an encoding such as UTF-16 or GBK); save it as UTF-8")]
    NotText,
}

/// Reads a UTF-8 file of at most [`MAX_BYTES`], exactly as it is saved.
pub fn read_text(path: &Path) -> Result<String, ReadError> {
    // Asked first, since opening a pipe would wait for ever.
    let metadata = fs::metadata(path).map_err(ReadError::Io)?;
    if !metadata.is_file() {
        return Err(ReadError::NotAFile);
    }
    if metadata.len() > MAX_BYTES {
        return Err(ReadError::TooLarge(metadata.len()));
    }
    // Files under /proc claim to be empty, and a skill's link to one must not be read.
    if metadata.len() == 0 {
        return Ok(String::new());
    }
    let bytes = fs::read(path).map_err(ReadError::Io)?;
    String::from_utf8(bytes).ok().filter(|text| !text.contains('\0')).ok_or(ReadError::NotText)
}

/// Replaces or creates `path` in one step, with its folders. An existing file keeps its permissions, and a link stays one.
pub fn write_atomic(path: &Path, content: &[u8]) -> io::Result<()> {
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.into());
    let folder = parent(&path);
    fs::create_dir_all(folder)?;
    // Opened by hand, because a temporary file would otherwise be private to its owner.
    let file = tempfile::Builder::new().prefix(".dojo-").make_in(folder, |path| File::create_new(path))?;
    if let Ok(existing) = fs::metadata(&path) {
        file.as_file().set_permissions(existing.permissions())?;
    }
    file.as_file().write_all(content)?;
    file.as_file().sync_all()?;
    file.persist(&path).map(drop).map_err(|error| error.error)
}

/// The folder that holds `path`, which is `.` for a bare name.
pub(crate) fn parent(path: &Path) -> &Path {
    path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// A path with `/` on every system.
pub fn slashed(path: &Path) -> String {
    path.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/")
}

/// The last part of a folder's path, also for `.` and `..`.
pub(crate) fn folder_name(folder: &Path) -> String {
    let resolved = || fs::canonicalize(folder).ok().and_then(|path| path.file_name().map(PathBuf::from));
    folder.file_name().map(PathBuf::from).or_else(resolved).unwrap_or_default().to_string_lossy().into_owned()
}

/// Folders that hold tools' files and never a skill's.
pub(crate) fn is_clutter(name: &std::ffi::OsStr) -> bool {
    [".git", ".jj", ".hg", ".dojo", ".candidates", ".venv", "node_modules", "__pycache__"]
        .iter()
        .any(|clutter| name == *clutter)
}
