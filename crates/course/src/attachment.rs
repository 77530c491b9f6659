//! The files that come with a scenario.

use std::sync::Arc;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use serde::{Deserialize, Serialize};

/// A file that comes with a scenario.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Attachment {
    /// Relative, with `/` between its parts and no `..`.
    pub path: String,
    /// Shared by the scenarios that attach the same file.
    pub content: Arc<Content>,
}

/// What a file holds.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Content {
    /// Text, with `\n` line ends.
    Text(String),
    /// A picture.
    Image(Image),
    /// Anything else, in base64. Only `code` scenarios have these.
    Binary(String),
}

/// A picture for the model.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Image {
    /// Such as `image/png`.
    pub media_type: String,
    /// The file's bytes.
    pub base64: String,
}

impl Content {
    /// The text, or the base64 of anything else.
    pub(crate) fn stored(&self) -> &str {
        match self {
            Self::Text(stored) | Self::Binary(stored) | Self::Image(Image { base64: stored, .. }) => stored,
        }
    }
}

impl Attachment {
    /// What to write to disk.
    pub fn bytes(&self) -> Vec<u8> {
        match &*self.content {
            Content::Text(text) => text.clone().into_bytes(),
            encoded => BASE64_STANDARD.decode(encoded.stored()).unwrap_or_default(),
        }
    }

    /// The content, if it is text.
    pub fn text(&self) -> Option<&str> {
        matches!(*self.content, Content::Text(_)).then(|| self.content.stored())
    }
}
