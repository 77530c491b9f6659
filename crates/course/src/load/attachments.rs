//! Reads the `files` of scenarios, each file once.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};

use base64::Engine;
use base64::prelude::BASE64_STANDARD;

use super::Source;
use super::format::FileEntry;
use super::source::{decode, inside, unreadable};
use crate::attachment::{Attachment, Content, Image};
use crate::finding::Problem;
use crate::limits::{COURSE_BYTES, FILE_BYTES, MIB};

pub(super) struct Attachments<'a> {
    pub source: &'a Source,
    /// The contents by name, and their size together.
    read: Mutex<(HashMap<String, Arc<Content>>, usize)>,
}

impl<'a> Attachments<'a> {
    pub fn new(source: &'a Source) -> Self {
        Self { source, read: Mutex::default() }
    }

    /// The files of one entry, looked for from the scenario's `folder` and then from the course's.
    pub fn resolve(&self, entry: FileEntry, folder: &str) -> Result<Vec<Attachment>, Problem> {
        let from = match (entry.content, &entry.from) {
            (Some(_), Some(_)) => return Err(Problem::error(1, "bad-value", "give `content` or `from`, not both")),
            (Some(text), None) => {
                return Ok(vec![Attachment { path: inside("", &entry.path)?, content: Arc::new(Content::Text(text)) }]);
            }
            (None, from) => from.as_ref().unwrap_or(&entry.path),
        };
        let mut found = inside(folder, from)?;
        let mut listed = self.source.list(&found)?;
        if listed.is_empty() {
            found = inside("", from).unwrap_or(found);
            listed = self.source.list(&found)?;
        }
        if listed.is_empty() {
            return Err(unreadable(from, &std::io::ErrorKind::NotFound.into()));
        }
        let shown = match inside("", &entry.path) {
            Err(_) if entry.from.is_none() => found.rsplit('/').next().unwrap_or_default().into(),
            shown => shown?,
        };
        let attach = |(name, _): (String, usize)| {
            let below = name[found.len()..].trim_start_matches('/');
            let path = inside(&shown, if shown.is_empty() && below.is_empty() { &name } else { below })?;
            Ok(Attachment { path, content: self.content(name)? })
        };
        listed.into_iter().map(attach).collect()
    }

    fn content(&self, name: String) -> Result<Arc<Content>, Problem> {
        let (contents, total) = &mut *self.read.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(content) = contents.get(&name) {
            return Ok(content.clone());
        }
        if *total > COURSE_BYTES {
            let message = format!("the attachments are larger than the limit of {} MiB", COURSE_BYTES / MIB);
            return Err(Problem::error(1, "limit", message));
        }
        let bytes = self.source.bytes(&name, FILE_BYTES)?;
        *total += bytes.len();
        let content = match image_type(&bytes) {
            Some(kind) => Content::Image(Image { media_type: kind.into(), base64: BASE64_STANDARD.encode(&bytes) }),
            None => decode(&bytes).map_or_else(|_| Content::Binary(BASE64_STANDARD.encode(&bytes)), Content::Text),
        };
        Ok(contents.entry(name).or_insert(Arc::new(content)).clone())
    }
}

/// Providers refuse a picture whose stated type is not its real one, so its name is not trusted.
fn image_type(bytes: &[u8]) -> Option<&'static str> {
    match bytes {
        [0x89, b'P', b'N', b'G', ..] => Some("image/png"),
        [0xff, 0xd8, 0xff, ..] => Some("image/jpeg"),
        [b'G', b'I', b'F', b'8', b'7' | b'9', b'a', ..] => Some("image/gif"),
        [b'R', b'I', b'F', b'F', _, _, _, _, b'W', b'E', b'B', b'P', ..] => Some("image/webp"),
        _ => None,
    }
}
