//! One run: a conversation for each skill of a chain, or one in which the model chooses.

use std::sync::Arc;

use dojo_course::{Ending, Step};
use dojo_model::{Image, Message, Request};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::briefing::{TAGS, catalogue, opening};
use super::contract::{Contract, json_in};
use super::desk::{Desk, Loaded, Setting};
use super::stall::{Streak, last_word};
use super::workspace::Workspace;
use super::{Record, RunError, Runtime, Status, Task};
use crate::calls::{Actor, CallError};
use crate::episode::Conversation;
use crate::prompt::Prompt;

const MAX_TURNS: usize = 30;

/// Where a run stands, so that the user's next message can carry it on.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Thread {
    /// The skill at work and those after it. Empty where the model chooses.
    chain: Vec<String>,
    /// The skills that the model has loaded, the one in use last.
    loaded: Vec<String>,
    /// The user's first message, which every skill of a chain is shown.
    request: String,
    system: String,
    messages: Vec<Message>,
}

impl Thread {
    /// A new run through these skills in order, each one's JSON output being the next one's input.
    pub fn chain(skills: impl IntoIterator<Item = impl Into<String>>) -> Self {
        Self { chain: skills.into_iter().map(Into::into).collect(), ..Self::default() }
    }
}

/// How one conversation ended.
enum Answer {
    Text(String),
    Json(Value),
    Question(String),
    /// The fixed error object.
    Invalid(Value),
    /// What the model had said, and why it got no further.
    Unfinished(String, &'static str),
}

pub(super) struct Session<'a> {
    runtime: &'a Runtime,
    desk: Desk,
    chain: Vec<Arc<Loaded>>,
    message: (String, Vec<Image>),
}

impl<'a> Session<'a> {
    /// Does everything that can fail without a model.
    pub fn open(runtime: &'a Runtime, task: &Task, thread: &mut Thread) -> Result<Self, RunError> {
        let load = |name: &String| {
            let skill = runtime.skills.iter().find(|skill| skill.name() == name);
            Loaded::open(skill.ok_or_else(|| RunError::UnknownSkill(name.clone()))?).map(Arc::new)
        };
        let chain = thread.chain.iter().map(load).collect::<Result<Vec<_>, _>>()?;
        let loaded = thread.loaded.iter().map(load).collect::<Result<Vec<_>, _>>()?;
        check_chain(&chain, thread.messages.is_empty().then_some(&task.request)).map_err(RunError::Contract)?;

        let workspace = Workspace::open(&task.work).map_err(|error| RunError::file(&task.work, error))?;
        let message = opening(&task.request, &workspace.receive(&task.files)?, &workspace);
        if thread.messages.is_empty() {
            thread.request.clone_from(&task.request);
        }
        let library = if chain.is_empty() { runtime.skills.clone() } else { Arc::default() };
        let mut desk = Desk::new(Setting::Run(library), runtime.toolkit.clone(), workspace);
        loaded.into_iter().for_each(|skill| desk.take_up(skill));
        Ok(Self { runtime, desk, chain, message })
    }

    pub async fn run(mut self, agent: &Actor, thread: &mut Thread) -> Record {
        let before = self.desk.workspace.survey();
        let (status, answer, output, error) = match self.work_through(agent, thread).await {
            Ok(Answer::Text(text)) => (Status::Answered, text, None, None),
            Ok(Answer::Json(value)) => (Status::Answered, format!("{value:#}"), Some(value), None),
            Ok(Answer::Question(question)) => (Status::Question, question, None, None),
            Ok(Answer::Invalid(error)) => (Status::InvalidOutput, format!("{error:#}"), Some(error), None),
            Ok(Answer::Unfinished(said, why)) => (Status::Unfinished, said, None, Some(why.into())),
            Err(error) => (Status::Failed, String::new(), None, Some(error.to_string())),
        };
        let changed = self.desk.workspace.survey().into_iter().filter(|(name, stamp)| before.get(name) != Some(stamp));
        let files_written = changed.map(|(name, _)| name).collect();
        Record { status, answer, output, error, files_written, ..self.desk.record }
    }

    async fn work_through(&mut self, agent: &Actor, thread: &mut Thread) -> Result<Answer, CallError> {
        loop {
            if let Some(skill) = self.chain.first() {
                self.desk.loaded.clear();
                self.desk.take_up(skill.clone());
            }
            if thread.messages.is_empty() {
                thread.system = self.system(&thread.request);
            }
            let request =
                Request { system: thread.system.clone(), messages: thread.messages.clone(), ..Request::default() };
            let stage = format!("run-{}", self.chain.len());
            let mut conversation = Conversation::new(agent, agent.place(request, &stage, "request", 0));
            let (text, images) = std::mem::take(&mut self.message);
            conversation.say(text, images);
            let result = self.converse(agent, &mut conversation).await;
            thread.messages = std::mem::take(&mut conversation.request.messages);
            thread.loaded = self.desk.loaded.iter().map(|skill| skill.name().into()).collect();
            let input = match result? {
                Answer::Json(value) if self.chain.len() > 1 => value,
                Answer::Text(text) if self.chain.len() > 1 => json_in(&text).unwrap_or_else(|_| json!({"text": text})),
                last => return Ok(last),
            };

            let from = self.chain.remove(0);
            thread.chain.remove(0);
            thread.messages.clear();
            let handover =
                format!("\nThe skill `{}` has done its part. Do yours, with its output as your input:", from.name());
            self.message.0 =
                Prompt::new(TAGS).line(&thread.request).line(&handover).part("input", &input.to_string()).finish();
        }
    }

    /// Lets the model work until it asks a question or gives an answer that keeps the contracts.
    async fn converse(&mut self, agent: &Actor, conversation: &mut Conversation<'_>) -> Result<Answer, CallError> {
        let (mut corrected, mut streak) = (false, Streak::default());
        for _ in 0..MAX_TURNS {
            let start = conversation.steps.len();
            // One turn at a time, since a question to the user ends the run.
            let ending = conversation.answer(&mut self.desk, 1).await?;
            if let Some(question) = self.desk.question.take() {
                return Ok(Answer::Question(question));
            }
            streak.observe(conversation, start);
            if streak.is_hopeless() {
                break;
            }
            let text = match conversation.steps.last() {
                Some(Step::Agent { text }) => text.clone(),
                _ => String::new(),
            };
            match ending {
                Ending::Done => {}
                Ending::OutOfTurns => continue,
                Ending::Refused => return Ok(Answer::Unfinished(text, "the model refused")),
                Ending::CutOff => return Ok(Answer::Unfinished(text, "the reply was cut off at the length limit")),
            }
            match self.checked(&text) {
                Ok(output) => return Ok(output.map_or(Answer::Text(text), Answer::Json)),
                Err(problem) if corrected => {
                    let skill = self.desk.loaded.last().map(|skill| skill.name());
                    return Ok(Answer::Invalid(json!({"error": "invalid_output", "skill": skill, "message": problem})));
                }
                Err(problem) => {
                    corrected = true;
                    let retry =
                        format!("That does not fit the output schema: {problem}. Reply with only the corrected JSON.");
                    conversation.say(retry, Vec::new());
                }
            }
        }
        let why = if streak.is_hopeless() { "the model kept repeating a call" } else { "the model ran out of turns" };
        Ok(Answer::Unfinished(last_word(agent, &mut conversation.request).await?, why))
    }

    /// What the answer is held to: the output schema of the skill in use, and the input schema of the next.
    fn contracts(&self) -> impl Iterator<Item = &Contract> {
        let own = self.desk.loaded.last().and_then(|skill| skill.output.as_ref());
        own.into_iter().chain(self.chain.get(1).and_then(|next| next.input.as_ref()))
    }

    fn checked(&self, answer: &str) -> Result<Option<Value>, String> {
        let Some(first) = self.contracts().next() else { return Ok(None) };
        let value = if first.schema["type"] == "string" { Value::from(answer.trim()) } else { json_in(answer)? };
        self.contracts().try_for_each(|contract| contract.check(&value)).map(|()| Some(value))
    }

    fn system(&self, request: &str) -> String {
        let mut prompt = Prompt::new(TAGS);
        match self.chain.first() {
            Some(skill) => prompt.line("Follow this skill:").part("skill", &skill.instructions()),
            None => {
                prompt.line(include_str!("prompts/choose.md")).part("skills", &catalogue(&self.runtime.skills, request))
            }
        };
        if let Some(next) = self.chain.get(1) {
            let schema = next.input.as_ref().map(|input| format!(" that fits this schema: {}", input.schema));
            prompt.line(&format!(
                "Do only this skill's part. Your answer goes to the skill `{}`, so reply with only JSON{}",
                next.name(),
                schema.unwrap_or_else(|| ".".into())
            ));
        }
        prompt.line(include_str!("prompts/conduct.md").trim_end()).finish()
    }
}

/// `request` is checked only if it is JSON. The model fits a request in words to the schema.
fn check_chain(chain: &[Arc<Loaded>], request: Option<&String>) -> Result<(), String> {
    let given = request
        .and_then(|text| serde_json::from_str::<Value>(text).ok())
        .filter(|json| json.is_object() || json.is_array());
    if let (Some(first), Some(given)) = (chain.first(), given)
        && let Some(Err(problem)) = first.input.as_ref().map(|input| input.check(&given))
    {
        return Err(format!("the request does not fit the input schema of `{}`: {problem}", first.name()));
    }
    for (from, to) in chain.iter().zip(chain.iter().skip(1)) {
        if let Some(problem) =
            from.output.as_ref().zip(to.input.as_ref()).and_then(|(output, input)| output.mismatch(input))
        {
            return Err(format!("the output of `{}` cannot be the input of `{}`: {problem}", from.name(), to.name()));
        }
    }
    Ok(())
}
