//! Playing one scenario. The result is plain data, so any judge can grade it, now or later.

mod replay;
mod tools;
mod user;

use dojo_course::{Course, Ending, Scenario, ToolOutcome, Transcript, World};
use dojo_model::{BoxFuture, Image, Request, ToolCall, ToolSpec};

use replay::RecordedBench;
pub(crate) use tools::Conversation;
pub use tools::Toolbox;
use user::Partner;

use crate::calls::{Actor, CallError, Spend};

/// How many replies the agent may take to answer one message of the user.
const MAX_TURNS: usize = 10;
/// The same where it has files and scripts to work with.
const MAX_TURNS_AT_A_BENCH: usize = 25;

/// Gives episodes real files and scripts.
pub trait Workshop: Send + Sync {
    /// A fresh bench for one rollout, or `None` where it needs none. `skill` is the text under test.
    fn open<'a>(
        &'a self,
        scenario: &'a Scenario,
        skill: Option<&'a str>,
    ) -> BoxFuture<'a, Result<Option<Box<dyn Bench>>, CallError>>;
}

/// One rollout's files and scripts.
pub trait Bench: Toolbox {
    /// Changes whenever the skill's files do, so that a resumed run replays only results that still hold.
    fn edition(&self) -> &str;

    /// Adds to the transcript what the scenario's file and command checks need.
    fn inspect<'a>(&'a mut self, transcript: &'a mut Transcript) -> BoxFuture<'a, Result<(), CallError>>;
}

/// One scenario, to be played once.
#[derive(Clone, Copy)]
pub struct Attempt<'a> {
    /// The part of the run, such as `round-2`. With the scenario and the trial, it is unique in the run.
    pub stage: &'a str,
    /// What to play.
    pub scenario: &'a Scenario,
    /// The whole text of a SKILL.md.
    pub skill: Option<&'a str>,
    /// Tells repeats apart.
    pub trial: u32,
}

/// Those who take part in an episode.
pub(crate) struct Players<'a> {
    pub agent: &'a Actor,
    pub user: Option<&'a Actor>,
    pub workshop: Option<&'a dyn Workshop>,
}

/// What happened, and what the agent's part cost.
pub(crate) struct Played {
    pub transcript: Transcript,
    pub spend: Spend,
    pub millis: u64,
}

/// The agent's standing prompt: the course's, then the skill byte for byte.
fn system_prompt(course: &Course, skill: Option<&str>) -> String {
    match skill {
        Some(skill) => format!("{}\n\nFollow this skill:\n\n{skill}", course.system.trim_end()),
        None => course.system.clone(),
    }
}

/// A course's picture as a model takes it.
pub(crate) fn picture(dojo_course::Image { media_type, base64 }: dojo_course::Image) -> Image {
    Image { media_type, base64 }
}

pub(crate) async fn play(course: &Course, attempt: Attempt<'_>, players: Players<'_>) -> Result<Played, CallError> {
    let Attempt { stage, scenario, skill, trial } = attempt;
    let bench = match players.workshop {
        Some(workshop) => workshop.open(scenario, skill).await?,
        None => None,
    };
    let max_turns = if bench.is_some() { MAX_TURNS_AT_A_BENCH } else { MAX_TURNS };
    let bench = bench.map(|bench| RecordedBench::new(bench, attempt, players.agent.recorder().journal()));
    let mut tools = Tools { world: course.world(scenario), bench };
    let request = Request { system: system_prompt(course, skill), ..Request::default() };
    let mut conversation = Conversation::new(players.agent, players.agent.place(request, stage, &scenario.id, trial));
    conversation.say(scenario.opening(), scenario.images().into_iter().map(picture).collect());

    let mut partner = Partner::new(attempt, players.user);
    let ending = loop {
        let ending = conversation.answer(&mut tools, max_turns).await?;
        if ending != Ending::Done {
            break ending;
        }
        match partner.next_message(&conversation.steps).await? {
            Some(text) => conversation.say(text, Vec::new()),
            None => break ending,
        }
    };

    let mut transcript = Transcript { steps: std::mem::take(&mut conversation.steps), ending, ..Transcript::default() };
    if !tools.world.tools().is_empty() {
        transcript.state = tools.world.state().clone();
        transcript.changes = tools.world.changes();
    }
    if let Some(bench) = &mut tools.bench {
        bench.inspect(&mut transcript).await?;
    }
    Ok(Played { transcript, spend: conversation.spend, millis: conversation.millis })
}

/// The scenario's mock tools, and the bench's real ones. Where both have a name, the mock has it.
struct Tools<'b> {
    world: World,
    bench: Option<RecordedBench<'b>>,
}

impl Tools<'_> {
    fn real_tools(&self) -> Vec<ToolSpec> {
        let Some(bench) = &self.bench else { return Vec::new() };
        let mocks = self.world.tools();
        bench.specs().into_iter().filter(|tool| mocks.iter().all(|mock| mock.name != tool.name)).collect()
    }
}

impl Toolbox for Tools<'_> {
    fn specs(&self) -> Vec<ToolSpec> {
        let mocks = self.world.tools().into_iter();
        let mocks =
            mocks.map(|tool| ToolSpec { name: tool.name, description: tool.description, parameters: tool.parameters });
        mocks.chain(self.real_tools()).collect()
    }

    fn call<'a>(&'a mut self, call: &'a ToolCall) -> BoxFuture<'a, Result<ToolOutcome, CallError>> {
        let is_real = self.real_tools().iter().any(|tool| tool.name == call.name);
        match &mut self.bench {
            Some(bench) if is_real => Box::pin(bench.call(call)),
            _ => Box::pin(std::future::ready(Ok(self.world.call(&call.name, &call.arguments)))),
        }
    }
}
