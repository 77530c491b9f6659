//! The runtime as a program uses it. The commands' own tests cover each tool.

use std::fs;

use dojo_model::{Message, Reply, Request, Role, ToolCall};
use dojo_sandbox::{Host, Sandbox};
use serde_json::json;
use tempfile::TempDir;

use super::*;
use crate::testing::{Scripted, opening, run};

fn counting(folder: &TempDir) -> (Runtime, Task) {
    let skill = folder.path().join("counting");
    fs::create_dir_all(skill.join("scripts")).unwrap();
    fs::write(skill.join("SKILL.md"), "---\nname: counting\ndescription: Counts lines.\n---\nRun the script.\n")
        .unwrap();
    fs::write(skill.join("scripts/count.sh"), "grep -c \"$1\" list.txt | tee count.txt").unwrap();
    fs::write(folder.path().join("list.txt"), "pear\nplum\npear\n").unwrap();
    let sandbox = Sandbox::new(Host { path: "/usr/bin:/bin".into(), home: None });
    let task =
        Task { request: "Count".into(), files: vec![folder.path().join("list.txt")], work: folder.path().join("work") };
    (Runtime::new(vec![Skill::load(&skill).unwrap()], Arc::new(Toolkit::new(sandbox))), task)
}

#[tokio::test]
async fn a_thread_that_was_stored_carries_a_run_past_a_question() {
    let model = Scripted::new(|request| {
        let Some(Message::User { text, .. }) = request.messages.last() else { panic!("calls are written as text") };
        let call = |tool, args| json!({"tool_name": tool, "args": args}).to_string();
        Ok(Reply::text(match request.messages.len() {
            1 => call("ask_user", json!({"question": "Which fruit?"})),
            4 => call("run_script", json!({"script": "count.sh", "args": [text]})),
            _ => text.clone(),
        }))
    });
    let (folder, recorder) = run();
    let ((runtime, task), agent) = (counting(&folder), recorder.actor(Role::Agent, adapt(model)));
    let mut thread = Thread::chain(["counting"]);
    let asked = runtime.run(&agent, &task, &mut thread).await.unwrap();
    assert_eq!((asked.status, asked.answer.as_str()), (Status::Question, "Which fruit?"));

    let mut thread = serde_json::from_value(json!(thread)).unwrap();
    let reply = Task { request: "pear".into(), files: Vec::new(), ..task };
    let record = runtime.run(&agent, &reply, &mut thread).await.unwrap();
    assert!(record.answer.ends_with("\n2"), "{}", record.answer);
    assert_eq!(record.files_written, ["count.txt"]);
}

#[tokio::test]
async fn a_run_that_cannot_start_calls_no_model() {
    let (model, (folder, recorder)) = (Scripted::new(|_| Ok(Reply::text("Hello."))), run());
    let ((runtime, task), agent) = (counting(&folder), recorder.actor(Role::Agent, model.clone()));
    let unknown = runtime.run(&agent, &task, &mut Thread::chain(["adding"])).await;
    assert!(matches!(unknown, Err(RunError::UnknownSkill(name)) if name == "adding"));
    let endless = Task { files: vec![folder.path().into()], ..task };
    assert!(matches!(runtime.run(&agent, &endless, &mut Thread::default()).await, Err(RunError::File { .. })));
    assert_eq!(model.calls(), 0);
}

/// Runs the counting task, and gives the record and the number of replies that it took.
async fn count_with(script: fn(&Request) -> Reply) -> (Record, usize) {
    let (model, (folder, recorder)) = (Scripted::new(move |request| Ok(script(request))), run());
    let ((runtime, task), agent) = (counting(&folder), recorder.actor(Role::Agent, adapt(model.clone())));
    (runtime.run(&agent, &task, &mut Thread::chain(["counting"])).await.unwrap(), model.calls())
}

fn calling(name: &str, arguments: serde_json::Value) -> Reply {
    Reply { calls: vec![ToolCall { id: "1".into(), name: name.into(), arguments }], ..Reply::default() }
}

fn read_the_list() -> Reply {
    calling("read_file", json!({"path": "list.txt"}))
}

fn was_reminded(request: &Request) -> bool {
    matches!(request.messages.last(), Some(Message::Tools { results }) if results[0].content.contains("same call"))
}

#[tokio::test]
async fn a_model_is_told_of_its_first_repeat() {
    let (record, calls) =
        count_with(|request| if was_reminded(request) { Reply::text("Three.") } else { read_the_list() }).await;
    assert_eq!((record.status, record.answer.as_str(), calls), (Status::Answered, "Three.", 3));
}

#[tokio::test]
async fn a_model_that_keeps_repeating_answers_without_tools_from_one_copy_of_the_result() {
    let (record, calls) = count_with(|request| {
        if !request.tools.is_empty() {
            return read_the_list();
        }
        assert_eq!((request.messages.len(), opening(request).matches("<result>\npear\nplum").count()), (1, 1));
        Reply::text("Three.")
    })
    .await;
    assert_eq!((record.status, record.answer.as_str(), calls), (Status::Unfinished, "Three.", 9));
    assert_eq!(record.error.unwrap(), "the model kept repeating a call");
}

#[tokio::test]
async fn a_call_whose_result_changes_is_no_repeat_and_the_turn_limit_ends_in_an_answer() {
    let (record, calls) = count_with(|request| {
        assert!(!was_reminded(request));
        match request.tools.is_empty() {
            true => Reply::text("Still growing."),
            false => calling("run_command", json!({"command": "echo x >> log; cat log"})),
        }
    })
    .await;
    assert_eq!((record.answer.as_str(), record.scripts_run.len(), calls), ("Still growing.", 30, 31));
    assert_eq!((record.status, record.error.unwrap().as_str()), (Status::Unfinished, "the model ran out of turns"));
}

#[tokio::test]
async fn a_call_written_as_the_last_word_is_no_answer() {
    let (record, calls) =
        count_with(|_| Reply::text(r#"{"tool_name": "read_file", "args": {"path": "list.txt"}}"#)).await;
    assert_eq!((record.status, record.answer.as_str(), calls), (Status::Unfinished, "", 9));
}
