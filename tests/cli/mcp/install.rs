//! `dojo mcp install`.

use serde_json::{Value, json};

use crate::room::Room;

fn program() -> String {
    std::fs::canonicalize(env!("CARGO_BIN_EXE_dojo")).unwrap().to_str().unwrap().into()
}

/// Whether `after` is `before` with text added.
fn only_adds(before: &str, after: &str) -> bool {
    let mut rest = after.chars();
    before.chars().all(|kept| rest.any(|found| found == kept))
}

#[test]
fn each_agent_gets_the_server_in_its_own_file_and_form() {
    let room = Room::new();
    room.run(&["mcp", "install", "claude-code,codex,cursor,gemini,copilot,openclaw,windsurf,opencode"]).exits(0);
    room.run(&["mcp", "install", "--project", "claude-code", "copilot"]).exits(0);
    for (file, command) in [
        ("../home/.claude.json", "/mcpServers/dojo/command"),
        ("../home/.codex/config.toml", "/mcp_servers/dojo/command"),
        ("../home/.cursor/mcp.json", "/mcpServers/dojo/command"),
        ("../home/.gemini/settings.json", "/mcpServers/dojo/command"),
        ("../home/.copilot/mcp-config.json", "/mcpServers/dojo/command"),
        ("../home/.openclaw/openclaw.json", "/mcp/servers/dojo/command"),
        ("../home/.codeium/windsurf/mcp_config.json", "/mcpServers/dojo/command"),
        ("../home/.config/opencode/opencode.json", "/mcp/dojo/command/0"),
        (".mcp.json", "/mcpServers/dojo/command"),
        (".vscode/mcp.json", "/servers/dojo/command"),
    ] {
        let text = room.read(file);
        let settings: Value = serde_json::from_str(&text).or_else(|_| toml::from_str(&text)).unwrap();
        assert_eq!(settings.pointer(command), Some(&json!(program())), "{file}");
    }
}

#[test]
fn what_was_there_stays_as_it_was_saved_and_a_second_time_changes_nothing() {
    let json = "{\n\t// mine\n\t\"big\": 12345678901234567890123, \"é\": \"\\u00e9\",\n\t\"mcpServers\": {\n\t\t\"a\": {\"command\": \"x\"},\n\t}\n}\n";
    let toml = "# mine\nmodel   = 'm' # why\n\n[mcp_servers.a]\ncommand = \"x\"\n\n[other]\nb = 0x10\n";
    let inline = "mcp_servers = { a = { command = \"x\" } }\n";
    for (agent, file, text) in [
        ("cursor", ".cursor/mcp.json", json),
        ("cursor", ".cursor/mcp.json", ""),
        ("codex", ".codex/config.toml", toml),
        ("codex", ".codex/config.toml", inline),
    ] {
        for before in [text.to_owned(), format!("\u{feff}{}", text.replace('\n', "\r\n"))] {
            let (room, install) = (Room::new(), ["mcp", "install", agent, "--project", "--json"]);
            room.write(file, &before).run(&[&install[..], &["--dry-run"]].concat()).exits(0);
            assert_eq!(room.read(file), before);
            assert_eq!(room.run(&install).exits(0).json()["agents"][0]["changed"], true);
            let after = room.read(file);
            assert!(only_adds(&before, &after) && after.contains(&program()), "{after}");
            assert!(!before.contains('\r') || !after.replace("\r\n", "").contains('\n'), "{after:?}");
            assert_eq!(room.run(&install).exits(0).json()["agents"][0]["changed"], false);
            assert_eq!(room.read(file), after);
        }
    }
}

#[test]
fn a_file_that_cannot_take_the_server_stops_every_change() {
    let other = r#"{"mcpServers": {"dojo": {"command": "npx", "args": ["dojo.md", "mcp"], "env": {"A": "b"}}}}"#;
    let room = Room::new();
    let install = ["mcp", "install", "--project", "codex", "claude-code"];
    for (text, because) in [
        (&b"{\"mcpServers\": {"[..], "not valid JSON"),
        (b"[]", "JSON object"),
        (b"{\"mcpServers\": []}", "not an object"),
        (b"\xff\xfe{\0}\0", "UTF-8"),
        (other.as_bytes(), "--force"),
    ] {
        let ran = room.write(".mcp.json", text).run(&install).exits(2);
        assert!(ran.stderr.contains(because) && ran.stderr.contains(".mcp.json"), "{}", ran.stderr);
        assert_eq!(std::fs::read(room.project().join(".mcp.json")).unwrap(), text);
        assert!(!room.project().join(".codex").exists());
    }
    room.run(&[&install[..], &["--force"]].concat()).exits(0);
    let forced: Value = serde_json::from_str(&room.read(".mcp.json")).unwrap();
    assert_eq!(forced["mcpServers"]["dojo"], json!({"command": program(), "args": ["mcp"], "env": {"A": "b"}}));
}

#[test]
fn with_no_agent_named_it_takes_those_that_the_user_has() {
    let room = Room::new();
    assert!(room.run(&["mcp", "install"]).exits(2).stderr.contains("Name one"));
    let moved = room.home().join("elsewhere");
    let room = room.env("CODEX_HOME", moved.to_str().unwrap());
    room.write("../home/elsewhere/config.toml", "");
    let agents = room.run(&["mcp", "install", "--json"]).exits(0).json()["agents"].take();
    assert_eq!(agents, json!([{"agent": "codex", "path": moved.join("config.toml"), "changed": true}]));
}

#[test]
fn claude_code_is_found_by_its_file_alone() {
    let room = Room::new();
    room.write("../home/.claude.json", "{}");
    assert_eq!(room.run(&["mcp", "install", "--json"]).exits(0).json()["agents"][0]["agent"], "claude-code");
}

#[test]
fn uninstall_removes_our_entry_and_nothing_else() {
    for (agent, file, before) in [
        ("cursor", ".cursor/mcp.json", "{\n  // mine\n  \"mcpServers\": {\n    \"a\": {\"command\": \"x\"}\n  }\n}\n"),
        ("opencode", "opencode.json", "{\n  \"mcp\": {\n    \"a\": {}\n  }\n}\n"),
        ("codex", ".codex/config.toml", "# mine\r\n[mcp_servers.a]\r\ncommand = \"x\"\r\n"),
    ] {
        let room = Room::new();
        let mcp = |words: &[&str]| room.run(&[&["mcp"], words, &[agent, "--project", "--json"]].concat());
        room.write(file, before);
        assert_eq!(mcp(&["uninstall"]).exits(0).json()["agents"][0]["changed"], false);
        mcp(&["install"]).exits(0);
        let installed = room.read(file);
        mcp(&["uninstall"]).exits(0);
        assert_eq!(room.read(file), before);

        room.write(file, installed.replace(&program(), "npx"));
        assert!(mcp(&["uninstall"]).exits(2).stderr.contains("--force"));
        mcp(&["uninstall", "--force"]).exits(0);
        assert_eq!(room.read(file), before);
    }
}
