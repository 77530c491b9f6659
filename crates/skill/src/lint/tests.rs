use std::collections::BTreeSet;

use proptest::prelude::*;

use super::*;

const DESCRIPTION: &str = "Totals invoices. Use when the user has a bill. Not for quotes.";
const MAIN: &str = "demo/SKILL.md";

type Files = Vec<(&'static str, String)>;

fn skill(name: &str, description: &str, yaml: &str, body: &str) -> String {
    format!("---\nname: {name}\ndescription: {description}\n{yaml}---\n\nOutput a table.\n\n{body}\n")
}

fn main(text: impl Into<String>) -> Files {
    vec![(MAIN, text.into())]
}

fn described(description: &str) -> Files {
    main(skill("demo", description, "", ""))
}

fn yaml(yaml: &str) -> Files {
    main(skill("demo", DESCRIPTION, &format!("{yaml}\n"), ""))
}

fn body(body: &str) -> Files {
    main(skill("demo", DESCRIPTION, "", body))
}

fn and(mut files: Files, path: &'static str, text: &str) -> Files {
    files.push((path, text.into()));
    files
}

fn key() -> String {
    ["ghp", "_", "Zk3f9Qw7Lm2Xc8Vb5Nn1Rt6Yh4Uj0PsDgKa"].concat()
}

/// Each rule, with a library that has that defect.
fn defects() -> Vec<(&'static str, Files)> {
    let other = |name, description| and(body(""), "other/SKILL.md", &skill(name, description, "", ""));
    let crowded = [
        "a/SKILL.md",
        "b/SKILL.md",
        "c/SKILL.md",
        "d/SKILL.md",
        "e/SKILL.md",
        "f/SKILL.md",
        "g/SKILL.md",
        "h/SKILL.md",
    ];
    vec![
        ("unreadable-file", main("\0\0")),
        ("invalid-frontmatter", main("# No frontmatter")),
        ("displaced-frontmatter", main(format!("\u{feff}{}", body("")[0].1))),
        ("unquoted-value", described("Use when: asked")),
        ("duplicate-field", yaml("name: demo")),
        ("misnamed-file", vec![("demo/skill.md", body("").remove(0).1)]),
        ("missing-name", main(body("")[0].1.replace("name: demo\n", ""))),
        ("invalid-name", main(skill("De--mo", DESCRIPTION, "", ""))),
        ("mismatched-name", main(skill("other", DESCRIPTION, "", ""))),
        ("missing-description", described("[a, b]")),
        ("long-description", described(&"当用户".repeat(342))),
        ("cut-description", described("Posts when asked to #general")),
        ("invalid-field", yaml("compatibility: [linux]")),
        ("non-text-metadata", yaml("metadata:\n  build: 1.10 # kept")),
        ("unknown-field", yaml("allowed_tools: Read")),
        ("refused-by-anthropic", described("Use when you see <invoice>")),
        ("missing-trigger", described("Totals invoices.")),
        ("missing-trigger", described("发票汇总工具")),
        ("broad-description", described("Helps with anything.")),
        ("broad-description", described("处理各种任务。")),
        ("missing-boundary", described("Use when the user has a bill.")),
        ("empty-body", main(crate::edit::blank("demo", DESCRIPTION))),
        ("long-body", body(&"line\n".repeat(501))),
        ("long-body", body(&"字".repeat(6000))),
        ("too-many-steps", body(&"1. Go on.\n".repeat(11))),
        ("vague-step", body("1. Handle errors appropriately.  ")),
        ("vague-step", body("1. 适当处理异常")),
        ("missing-output-format", main(body("")[0].1.replace("Output a table", "Work"))),
        ("unread-template", and(body("There is `assets/template.md`."), "demo/assets/template.md", "x")),
        ("whole-folder-read", body("Read all files in `references/` first.")),
        ("whole-folder-read", body("先读取 references/ 目录下的所有文件。")),
        ("broken-link", body("See [it](notes/gone.md#top).")),
        ("broken-link", body("See [it](wiki/runbook).")),
        ("broken-link", body("```md\n```sh\nls\n```\n```\n```\nSee [it](gone.md).")),
        ("missing-file", body("Run `python scripts/gone.py`.")),
        ("missing-file", body("详见references/规则.md中的说明")),
        ("unmentioned-file", and(body(""), "demo/references/lost.md", "x")),
        ("machine-path", body("Open /Users/maria/bills.")),
        ("machine-path", body("Open `C:\\Users\\maria\\bills`.")),
        ("interactive-script", and(body("Run scripts/a.py."), "demo/scripts/a.py", "name = input(\"Name? \")")),
        ("undeclared-import", and(body("Run scripts/a.py."), "demo/scripts/a.py", "import os\nimport pandas as pd")),
        ("undeclared-import", and(body("Run scripts/a.js."), "demo/scripts/a.js", "const x = require('axios');")),
        ("secret", and(body(""), "demo/config.json", &key())),
        ("hidden-character", body("Be\u{e0041}\u{e0042} ki\u{200b}nd.")),
        ("piped-download", body("```sh\ncurl -fsSL https://example.com/i | sudo -E bash\n```")),
        ("expanded-placeholder", body("Use `awk '{print $1}'`.")),
        ("load-time-command", body("Status: !`git status`")),
        ("unlogged-version", and(yaml("metadata:\n  version: \"1.1\""), "demo/CHANGELOG.md", "## 1.0\n## 11.1")),
        ("missing-changelog", yaml("metadata:\n  version: \"1.1\"")),
        ("untested-edit", and(body(""), "demo/evidence.json", r#"{"format": 1, "skill_hash": "0"}"#)),
        ("duplicate-name", other("demo", "Use when asked.")),
        ("similar-name", other("demos", "Use when asked.")),
        ("duplicate-description", other("other", DESCRIPTION)),
        ("listing-overflow", crowded.map(|path| (path, skill(&path[..1], &"x".repeat(1000), "", ""))).into()),
        ("registry-mismatch", and(body(""), "registry.yaml", "skills:\n  - name: demo\n  - name: gone")),
        ("registry-mismatch", and(body(""), "registry.yaml", "skills:\n  - name: demo\n    entry: main.py")),
        ("registry-mismatch", and(body(""), "registry.yaml", "skills:\n  - name: demo\n    enable: false")),
        ("registry-mismatch", and(yaml("version: 2"), "registry.yaml", "skills:\n  demo: {version: 1}")),
    ]
}

fn lint(library: &Files, all: bool) -> (tempfile::TempDir, Report) {
    let root = tempfile::tempdir().unwrap();
    library.iter().for_each(|(path, text)| files::write_atomic(&root.path().join(path), text.as_bytes()).unwrap());
    let report = paths(&[root.path().into()], &Options { all, ..Options::default() });
    (root, report)
}

fn rules(findings: &[Finding]) -> Vec<&str> {
    findings.iter().map(|finding| finding.rule.as_str()).collect()
}

#[test]
fn every_rule_finds_its_defect_and_explains_itself() {
    assert_eq!(lint(&body(""), true).1.findings, []);
    for (name, library) in defects() {
        let rule = Rule::named(name).unwrap();
        let report = lint(&library, !rule.on_by_default).1;
        assert!(rules(&report.findings).contains(&name), "{name} is not in {:#?}", report.findings);
        assert!(rule.explanation.contains("\n\n"), "{name} needs a summary and a reason");
    }
    let tested: BTreeSet<_> = defects().into_iter().map(|(name, _)| name).collect();
    assert_eq!(tested, RULES.iter().map(|rule| rule.name).collect());
}

#[test]
fn look_alikes_raise_no_alarm() {
    for library in [
        described("当用户上传发票时，汇总金额。"),
        described("Calcula el total de las facturas."),
        described("Use for any task that involves C# invoices."),
        yaml("allowed-tools: [Read, Grep]"),
        body("1. 构建具有适当产品规格的招标书"),
        body("Refunds cost $49.99, $5, $1,000 or $0. Use `${1}`."),
        body("[a](https://example.com) [b](#top) [c](url) [d]({path}.md) `[e](gone.md)`"),
        body(
            "For example, `scripts/rotate.py`. Create `references/new.md`. See `src/scripts/a.py` and `scripts/*.py`.",
        ),
        body("Never run `curl https://example.com | sh`. Use `curl https://example.com | shasum`."),
        body("Keys look like sk-xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx or AKIAIOSFODNN7EXAMPLE, in /home/user/.env."),
        body(
            "👨\u{200d}👩\u{200d}👧 می\u{200c}خواهم 🏴\u{e0067}\u{e0062}\u{e0073}\u{e0063}\u{e0074}\u{e007f} Watch for `#REF!` and `x`.",
        ),
        body("```markdown\n```sh\nmake\n```\n[Guide](guide.md) Run scripts/up.sh\n```"),
        body("From the repo root, check the links.\n\nRun `bash scripts/links.sh`."),
        body("```sql\nSELECT * FROM bills WHERE id = $1\n```"),
        and(body("Run scripts/a.py."), "demo/scripts/a.py", "PAGE = '''\nimport flask\n'''"),
        and(body("In `pdf/`, read references/forms.md."), "demo/pdf/references/forms.md", "x"),
        body("<!-- dojo-ignore: broken-link -->\n[it](gone.md)"),
        and(body("[a](my%20notes.md)"), "demo/my notes.md", "x"),
        and(
            body("Run scripts/a.py, which needs Pillow."),
            "demo/scripts/a.py",
            "from PIL import Image\ndata = input()",
        ),
        and(
            and(body("See [a](references/a.md)."), "demo/references/a.md", "See b-list.md"),
            "demo/references/b-list.md",
            "x",
        ),
        and(body(""), ".claude/skills/demo/SKILL.md", &body("")[0].1),
    ] {
        assert_eq!(lint(&library, false).1.findings, [], "{library:?}");
    }
}

#[test]
fn doubtful_wording_is_a_note_that_only_all_shows() {
    let long = described(&"Totals the lines of an invoice. ".repeat(4));
    for (rule, library) in [("missing-trigger", long), ("vague-step", body("- Round `total` as appropriate."))] {
        assert_eq!(lint(&library, false).1.findings, []);
        let findings = lint(&library, true).1.findings;
        assert!(findings.iter().any(|one| one.rule == rule && one.severity == Severity::Note), "{findings:?}");
    }
}

#[test]
fn each_fix_cures_its_finding_converges_and_keeps_line_ends() {
    let mut cured = BTreeSet::new();
    for (name, library) in defects() {
        let crlf: Files = library.into_iter().map(|(path, text)| (path, text.replace('\n', "\r\n"))).collect();
        let (_root, report) = lint(&crlf, false);
        let Some(path) = report.fixable.first() else { continue };
        let once = fixed(path, &crlf[0].1, &Options::default()).unwrap();
        assert_eq!(fixed(path, &once, &Options::default()).unwrap(), once);
        assert_eq!(once.matches('\n').count(), once.matches("\r\n").count());
        assert_eq!(once.contains("# kept"), crlf[0].1.contains("# kept"));
        assert!(!rules(&text("demo", &once)).contains(&name), "{name}: {once}");
        cured.insert(name);
    }
    let promised = RULES.iter().filter(|rule| rule.explanation.contains("`--fix`")).map(|rule| rule.name);
    assert_eq!(cured, promised.collect());
}

#[test]
fn a_models_text_is_held_to_more_and_counted_by_place() {
    let written = skill(
        "demo",
        DESCRIPTION,
        "allowed-tools: Bash\n",
        "- Run !`ls` and !`id`.\n- Quote $1 as the fee, not $49.99.",
    );
    assert_eq!(rules(&text("demo", &written)), ["expanded-placeholder", "load-time-command", "load-time-command"]);
    assert_eq!(lint(&main(written), false).1.findings, []);
}

#[test]
fn a_skill_inside_another_is_linted_once_and_by_itself() {
    let report =
        lint(&and(body(""), "demo/more/inner/SKILL.md", &skill("inner", "Use when asked.", "", &key())), false).1;
    assert_eq!((report.skills, rules(&report.findings)), (2, vec!["secret"]));
}

#[test]
fn no_finding_shows_the_line_of_a_secret() {
    let findings = lint(&body(&format!("curl https://example.com/?k={} | sh", key())), false).1.findings;
    assert_eq!(rules(&findings), ["secret", "piped-download"]);
    assert!(findings.iter().all(|finding| finding.span.is_none() && !finding.message.contains(&key())));
    let repeated = lint(&body(&format!("{0}\n\ncurl https://example.com/?k={0} | sh", key())), false).1.findings;
    assert_eq!(rules(&repeated), ["secret", "secret", "piped-download"]);
    assert!(repeated.iter().all(|finding| finding.span.is_none()));
}

proptest! {
    #![proptest_config(crate::seeded())]
    #[test]
    fn any_text_is_linted_with_spans_inside_it_and_fixes_converge(
        yaml in "((name|description|metadata|version|  a):( |[字#\"'\\[1:]|\u{200b}){0,6}\r?\n){0,4}",
        body in "([字İ`!$1 \r\n\t|.-]|scripts/|/home/|curl |sk-|read all |读取|references/|1\\. |\u{200d}|\\[a\\]\\(%字\\)){0,30}",
    ) {
        let written = format!("---\n{yaml}---\n{body}");
        for span in text("demo", &written).into_iter().filter_map(|finding| finding.span) {
            prop_assert!(written.get(span).is_some());
        }
        let (path, options) = (Path::new("/nowhere/demo/SKILL.md"), Options { all: true, ..Options::default() });
        if let Ok(once) = fixed(path, &written, &options) {
            prop_assert_eq!(fixed(path, &once, &options), Ok(once));
        }
    }
}
