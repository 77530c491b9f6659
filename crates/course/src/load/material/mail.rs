//! E-mail, and web pages saved as one file. Their text is encoded, and can only be masked once it is decoded.

use mailparse::{DispositionType, MailHeaderMap, MailParseError, ParsedMail, parse_headers, parse_mail};

use super::page::page;
use super::{Contents, Record};
use crate::finding::Problem;

/// The other headers only say how a message travelled.
const HEADERS: [&str; 3] = ["From", "To", "Subject"];

pub(super) fn is_message(text: &str) -> bool {
    has_headers(text, &["From", "Content-Type"])
}

pub(super) fn is_mailbox(text: &str) -> bool {
    let rest = text.strip_prefix("From ").and_then(|rest| rest.split_once('\n'));
    rest.is_some_and(|(_, message)| has_headers(message, &["From"]))
}

fn has_headers(text: &str, names: &[&str]) -> bool {
    parse_headers(text.as_bytes())
        .is_ok_and(|(headers, _)| names.iter().all(|name| headers.get_first_header(name).is_some()))
}

pub(super) fn message(bytes: &[u8]) -> Result<Contents, Problem> {
    let mail = parse_mail(bytes).map_err(unreadable)?;
    if mail.ctype.mimetype == "multipart/related" && mail.headers.get_first_header("To").is_none() {
        return body(&mail).map(Contents::Page);
    }
    let top: String = headers(&mail).map(|(name, value)| format!("{name}: {value}\n")).collect();
    Ok(Contents::Text(format!("{top}\n{}", body(&mail)?)))
}

pub(super) fn mailbox(text: &str) -> Result<Vec<Record>, Problem> {
    let record = |(_, message): (&str, &str)| {
        let mail = parse_mail(message.as_bytes()).map_err(unreadable)?;
        let fields = headers(&mail).filter(|(name, _)| *name != "To").chain([("Body", body(&mail)?)]);
        Ok(fields.map(|(name, value)| (name.to_owned(), value.into())).collect())
    };
    text.split("\nFrom ").filter_map(|entry| entry.split_once('\n')).map(record).collect()
}

fn headers(mail: &ParsedMail) -> impl Iterator<Item = (&'static str, String)> {
    HEADERS.map(|name| mail.headers.get_first_value(name).map(|value| (name, value))).into_iter().flatten()
}

/// Attachments are left out.
fn body(mail: &ParsedMail) -> Result<String, Problem> {
    let text_in = |kind: &str| {
        let is_inline = |part: &ParsedMail| part.get_content_disposition().disposition != DispositionType::Attachment;
        let part = mail.parts().find(|part| part.ctype.mimetype == kind && is_inline(part));
        part.map(ParsedMail::get_body).transpose().map_err(unreadable)
    };
    match text_in("text/plain")? {
        Some(text) => Ok(text.trim().replace("\r\n", "\n")),
        None => page(&text_in("text/html")?.unwrap_or_default()),
    }
}

fn unreadable(error: MailParseError) -> Problem {
    Problem::error(1, "unreadable", format!("cannot read this as e-mail: {error}; copy its text into a file"))
}
