use super::*;
use crate::settings::tests::settings;

fn models(environment: &[(&str, &str)]) -> Models {
    Models::new(&settings(&[], environment).unwrap(), None)
}

#[test]
fn the_agent_comes_from_the_flag_the_settings_or_a_key() {
    let files = [("project/dojo.toml", "model = 'ollama:file'")];
    let configured = |environment| Models::new(&settings(&files, environment).unwrap(), None);
    assert_eq!(configured(&[("DOJO_MODEL", "codex")]).agent(Some("local")).unwrap(), "local");
    assert_eq!(configured(&[("DOJO_MODEL", "codex")]).agent(None).unwrap(), "codex");
    assert_eq!(configured(&[("OPENAI_API_KEY", "k")]).agent(None).unwrap(), "ollama:file");
    assert!(models(&[("OPENAI_API_KEY", "k")]).agent(None).unwrap().starts_with("openai:gpt"));
    // Nothing tells which models another server has.
    let elsewhere = models(&[("OPENAI_API_KEY", "k"), ("OPENAI_BASE_URL", "http://127.0.0.1:1/v1")]);
    let (error, project) = (elsewhere.agent(None).unwrap_err().to_string(), elsewhere.settings.project());
    assert!(error.starts_with(WAYS_IN) && error.contains(project.to_str().unwrap()), "{error}");
}

#[test]
fn the_judge_stays_at_the_agents_provider_and_is_never_local_unasked() {
    let all = models(&[("ANTHROPIC_API_KEY", "k"), ("OPENAI_API_KEY", "k"), ("OPENROUTER_API_KEY", "k")]);
    for (agent, judge) in [
        ("claude-haiku-4-5", "anthropic:claude-opus-5-5"),
        ("anthropic:imitation", "anthropic:imitation"),
        ("gpt-4o", "openai:gpt-6.1-sol"),
        ("openai/gpt-4o", "openrouter:anthropic/claude-opus-5.5"),
        ("ollama:phi4", "ollama:phi4"),
        ("claude-code:haiku", "claude-code"),
    ] {
        assert_eq!(all.judge(None, agent).unwrap(), judge);
    }
    assert!(all.judge(None, "local").unwrap_err().to_string().contains("--judge"));
    assert_eq!(all.judge(Some("local"), "local").unwrap(), "local");
    assert_eq!(models(&[("OPENAI_BASE_URL", "http://127.0.0.1:1")]).judge(None, "openai:mine").unwrap(), "openai:mine");
    assert_eq!([all.author(None, Some("j"), "a"), all.user(None, None, "a")], ["j", "a"]);
}

#[test]
fn every_default_model_has_a_price() {
    for key in ["ANTHROPIC_API_KEY", "OPENAI_API_KEY", "OPENROUTER_API_KEY"] {
        let models = models(&[(key, "k")]);
        let agent = models.agent(None).unwrap();
        for id in [models.judge(None, &agent).unwrap(), agent].into_iter().chain(models.arena_defaults()) {
            assert!(models.open(&id).unwrap().price(&Default::default()).is_some(), "{id}");
        }
    }
}

#[test]
fn two_spellings_of_a_model_open_the_same_one() {
    let models = models(&[("ANTHROPIC_API_KEY", "k")]);
    let model = models.open("claude-opus-4.6").unwrap();
    assert!(Arc::ptr_eq(&model, &models.open(model.id()).unwrap()));
}

#[test]
fn a_model_that_cannot_work_is_refused_when_opened_with_no_value_shown() {
    for (environment, spelling, advice) in [
        (&[][..], "gpt-4o", "Set OPENAI_API_KEY"),
        (&[("OPENAI_API_KEY", "sk-secret\nmore")], "gpt-4o", "a line break"),
        (&[("OPENAI_BASE_URL", "sk-secret")], "openai:mine", "check OPENAI_BASE_URL"),
        (&[("PATH", ".")], "claude-code", "npm install -g @anthropic-ai/claude-code"),
    ] {
        let message = format!("{:#}", models(environment).open(spelling).err().unwrap());
        assert!(message.contains(advice) && !message.contains("sk-secret"), "{message}");
    }
}
