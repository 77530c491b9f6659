//! The user's own documents, API and tickets, cut to what one request can hold.

use dojo_course::{Contents, ToolDef};
use dojo_model::Request;
use futures::future::join_all;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::ask::{Author, prompt, spread, within};
use super::tickets::masked;
use crate::calls::CallError;
use crate::mask::{Masked, mask_document};
use crate::prompt::{Prompt, abridge};

/// The most text that documents may have together, in characters.
const MAX_DOCUMENTS: usize = 400_000;
/// Characters of material in the request for a design, shared equally among the kinds that there are.
const BUDGET: usize = 15_000;
/// Characters of a long document that are read in one call.
const PART: usize = 24_000;

/// What a course is grounded in.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Material {
    /// The files' names.
    pub names: Vec<String>,
    /// How each of them was read.
    #[serde(default)]
    pub readings: Vec<Reading>,
    documents: String,
    pub(super) tools: Vec<ToolDef>,
    /// Already masked, so that no personal detail is stored or sent.
    tickets: Vec<String>,
}

/// What a file was taken for, which decides what is sent of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reading {
    /// Text.
    Document(Masked),
    /// The text of a web page.
    Page(Masked),
    /// This many operations.
    Api(usize),
    /// This many records, of which a masked sample is kept.
    Tickets(usize),
}

#[derive(Deserialize, JsonSchema)]
struct Notes {
    notes: Vec<String>,
}

impl Material {
    /// Takes in one file, or says why not.
    pub fn add(&mut self, name: &str, contents: Contents) -> Result<(), String> {
        let reading = match contents {
            Contents::Text(text) if !text.trim().is_empty() => Reading::Document(self.add_document(name, text.trim())?),
            Contents::Page(text) if !text.is_empty() => Reading::Page(self.add_document(name, &text)?),
            Contents::Page(_) => {
                return Err("the page has no text until its scripts run. Copy its text into a file".into());
            }
            Contents::Tools(tools) if !tools.is_empty() => {
                let count = tools.len();
                self.tools.extend(tools);
                Reading::Api(count)
            }
            Contents::Records(records) if !records.is_empty() => {
                self.tickets.extend(masked(&records));
                Reading::Tickets(records.len())
            }
            _ => return Err("it has no text, operations or records".into()),
        };
        self.names.push(name.into());
        self.readings.push(reading);
        Ok(())
    }

    fn add_document(&mut self, name: &str, text: &str) -> Result<Masked, String> {
        if self.documents.chars().count() + text.chars().count() > MAX_DOCUMENTS {
            return Err(format!(
                "the documents pass the limit of {MAX_DOCUMENTS} characters. Give only the parts that matter"
            ));
        }
        let (text, masked) = mask_document(text);
        self.documents += &format!("# {name}\n{text}\n\n");
        Ok(masked)
    }

    /// Whether it has nothing that rules or tools would come from.
    pub fn is_only_tickets(&self) -> bool {
        self.documents.is_empty() && self.tools.is_empty()
    }

    fn share(&self) -> usize {
        let kinds = [self.documents.is_empty(), self.tools.is_empty(), self.tickets.is_empty()];
        BUDGET / kinds.iter().filter(|empty| !**empty).count().max(1)
    }

    /// The documents in parts that end with a line, if they are too long to be shown whole.
    pub(super) fn parts(&self) -> Vec<String> {
        let (text, mut parts): (Vec<char>, _) = (self.documents.chars().collect(), Vec::new());
        let mut rest = if text.len() > self.share() { &text[..] } else { &[] };
        while !rest.is_empty() {
            let line_end = rest.get(PART / 2..PART).and_then(|end| end.iter().rposition(|c| *c == '\n'));
            let (part, after) = rest.split_at(line_end.map_or(rest.len().min(PART), |at| PART / 2 + at + 1));
            parts.push(part.iter().collect());
            rest = after;
        }
        parts
    }

    /// The same, with the author's notes in place of long documents.
    pub(super) async fn condensed(&self, author: &Author<'_>, job: &str) -> Result<Self, CallError> {
        let parts = self.parts();
        if parts.is_empty() {
            return Ok(self.clone());
        }
        author.announce("reading the documents");
        let room = self.share() / parts.len();
        let read = |(number, part): (usize, &String)| {
            let limit = format!("Your notes may have {room} characters in all.");
            let task = prompt().part("job", job).part("material", part).line(&limit).finish();
            author.ask(("notes", number), Request::new(include_str!("prompts/notes.md"), task), |_: &Notes| Ok(()))
        };
        let notes: Vec<Notes> =
            join_all(parts.iter().enumerate().map(read)).await.into_iter().collect::<Result<_, _>>()?;
        // Each part's first note comes before any part's second, so a part with little to say leaves room for others.
        let mut ranked: Vec<_> = notes.into_iter().flat_map(|part| part.notes.into_iter().enumerate()).collect();
        if ranked.is_empty() {
            return Err(CallError::Fault("the author found nothing in the documents that bears on this job".into()));
        }
        ranked.sort_by_key(|(rank, _)| *rank);
        Ok(Self { documents: within(self.share(), ranked.into_iter().map(|(_, note)| note)), ..self.clone() })
    }

    pub(super) fn show(&self, prompt: &mut Prompt, job: &str) {
        if !self.documents.is_empty() {
            prompt.part("material", &self.documents);
        }
        if !self.tools.is_empty() {
            prompt.part("api", &self.operations(job));
        }
        self.show_tickets(prompt, self.share());
    }

    pub(super) fn show_tickets(&self, prompt: &mut Prompt, budget: usize) {
        if !self.tickets.is_empty() {
            prompt.part("tickets", &within(budget, spread(&self.tickets).cloned()));
        }
    }

    /// Those that share most words with the job come first, since a large API does not fit.
    fn operations(&self, job: &str) -> String {
        let line = |tool: &ToolDef| {
            let (about, parameters) = (abridge(&tool.description, 200), tool.parameters.to_string());
            let names = tool.parameters["properties"].as_object().into_iter().flat_map(Map::keys);
            let brief = || Value::from_iter(names.map(String::as_str)).to_string();
            format!("{}: {about} {}", tool.name, if parameters.len() < 800 { parameters } else { brief() })
        };
        let job = job.to_lowercase();
        let stems = job.split(|c: char| !c.is_alphanumeric()).filter(|word| word.len() > 3);
        let stems: Vec<&str> = stems.map(|word| word.trim_end_matches('s')).collect();
        let mut lines: Vec<String> = self.tools.iter().map(line).collect();
        lines.sort_by_cached_key(|line| {
            let line = line.to_lowercase();
            stems.iter().filter(|stem| !line.contains(**stem)).count()
        });
        within(self.share(), lines)
    }
}
