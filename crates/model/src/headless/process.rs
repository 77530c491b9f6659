//! One running agent: its scratch folder, its events and its tool calls.

use std::fs::{self, File};
use std::io;
use std::process::Stdio;

use tempfile::TempDir;
use tokio::io::{AsyncBufReadExt, BufReader, Split};
use tokio::process::{Child, ChildStdout};

use super::Installation;
use super::bridge::{Bridge, PendingCall};
use super::client::{Client, Event, Job, Launch};
use crate::fault::{Fault, Kind};
use crate::{Message, Reply, Request, ToolCall, Usage};

pub struct Process {
    client: &'static dyn Client,
    child: Child,
    lines: Split<BufReader<ChildStdout>>,
    has_spoken: bool,
    bridge: Option<Bridge>,
    /// The tool call that it waits on, with the id that the call was given.
    pending: Option<(String, PendingCall)>,
    scratch: TempDir,
}

impl Process {
    pub fn start(installation: &Installation, job: &Job) -> Result<Self, Fault> {
        let failed = |error| format!("cannot start {}: {error}", installation.program.path.display());
        Self::spawn(installation, job).map_err(|error| Fault::new(Kind::Fatal, failed(error)))
    }

    fn spawn(installation: &Installation, job: &Job) -> io::Result<Self> {
        let mut builder = tempfile::Builder::new();
        #[cfg(unix)]
        builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
        let scratch = builder.prefix("dojo-agent-").tempdir()?;
        let path = |name| scratch.path().join(name);
        fs::create_dir(path("work"))?;
        let tools = &job.request.tools;
        let bridge = (!tools.is_empty()).then(|| Bridge::open(tools, &path("bridge"))).transpose()?;
        let relay = [&installation.program.relay[..], &[path("bridge").display().to_string()]].concat();
        let tool_server = bridge.is_some().then(|| (relay[0].as_str(), &relay[1..]));
        let launch = Launch { installation, scratch: scratch.path(), work: &path("work"), tool_server };
        let mut command = installation.program.command();
        fs::write(path("stdin"), installation.client.prepare(job, &launch, &mut command)?)?;
        command.current_dir(launch.work).env("PWD", launch.work);
        command.stdin(File::open(path("stdin"))?).stdout(Stdio::piped()).stderr(File::create(path("stderr"))?);
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        let mut child = tokio::process::Command::from(command).kill_on_drop(true).spawn()?;
        let lines = BufReader::new(child.stdout.take().expect("stdout is piped")).split(b'\n');
        Ok(Self { client: installation.client, child, lines, has_spoken: false, bridge, pending: None, scratch })
    }

    /// Hands over the tool's result. Where the request does not end with it, this process is of no more use.
    pub fn resume(mut self, request: &Request) -> Option<Self> {
        let (id, call) = self.pending.take()?;
        let Message::Tools { results } = request.messages.last()? else { return None };
        call.result.send(results.iter().find(|result| result.call_id == id)?.clone()).ok()?;
        Some(self)
    }

    /// Runs on until it calls one of the request's tools or ends its turn.
    pub async fn next_reply(&mut self, request: &Request) -> Result<Reply, Fault> {
        let mut said = Vec::new();
        loop {
            let line = tokio::select! {
                // Its words are printed before the call that they lead up to.
                biased;
                line = self.lines.next_segment() => line,
                Some(call) = async { self.bridge.as_mut()?.next_call().await } => {
                    let id = format!("call_{}", request.messages.len());
                    let calls = vec![ToolCall { id: id.clone(), name: call.name.clone(), arguments: call.arguments.clone() }];
                    self.pending = Some((id, call));
                    // The whole turn's usage comes with its end.
                    let usage = Usage { cost: Some(0.0), ..Usage::default() };
                    return Ok(Reply { calls, usage, ..Reply::text(said.join("\n\n")) });
                }
            };
            for event in self.events_in(line).await? {
                match event {
                    // Remarks on the way would spoil a reply that has to be JSON.
                    Event::Said(words) if request.schema.is_some() => said = vec![words],
                    Event::Said(words) => said.push(words),
                    Event::Acted(_) => {}
                    Event::Ended(Ok(reply)) if reply.text.is_empty() => {
                        return Ok(Reply { text: said.join("\n\n"), ..reply });
                    }
                    Event::Ended(ending) => return ending,
                }
            }
        }
    }

    pub async fn next_events(&mut self) -> Result<Vec<Event>, Fault> {
        let line = self.lines.next_segment().await;
        self.events_in(line).await
    }

    async fn events_in(&mut self, line: io::Result<Option<Vec<u8>>>) -> Result<Vec<Event>, Fault> {
        let Ok(Some(line)) = line else { return Err(self.early_exit().await) };
        let Ok(line) = serde_json::from_slice(&line) else { return Ok(Vec::new()) };
        self.has_spoken = true;
        Ok(self.client.read(&line))
    }

    async fn early_exit(&mut self) -> Fault {
        let status = self.child.wait().await.ok();
        let stderr = fs::read_to_string(self.scratch.path().join("stderr")).unwrap_or_default();
        let mut last_words: Vec<&str> = stderr.lines().rev().filter(|line| !line.trim().is_empty()).take(3).collect();
        last_words.reverse();
        // One that gives up before its first event is too old for our flags, or not set up.
        let refused = !self.has_spoken && status.is_some_and(|status| status.code().is_some());
        let status = status.map_or_else(|| "no status".to_owned(), |status| status.to_string());
        let message = format!("the agent ended with no answer ({status}): {}", last_words.join(" "));
        Fault::new(if refused { Kind::Fatal } else { Kind::Transient }, message)
    }
}

/// The executable is often a launcher, whose children would outlive it.
#[cfg(unix)]
impl Drop for Process {
    fn drop(&mut self) {
        if let Some(group) = self.child.id() {
            // SAFETY: no memory is involved. The child has not been reaped, so its id still names its own group.
            unsafe { libc::killpg(group as libc::pid_t, libc::SIGKILL) };
        }
    }
}
