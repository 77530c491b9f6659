use std::fs;

use tempfile::TempDir;

use super::*;
use crate::edit::blank;

fn skill(body: &str) -> String {
    format!("{}\n{body}\n", blank("s", "Does it."))
}

struct Project(TempDir, Vault);

impl Project {
    fn new() -> Self {
        let folder = TempDir::new().unwrap();
        let vault = Vault::new(folder.path());
        Self(folder, vault)
    }

    fn path(&self, path: &str) -> PathBuf {
        self.0.path().join(path)
    }

    fn write(&self, path: &str, text: &str) {
        write_atomic(&self.path(path), text.as_bytes()).unwrap();
    }

    fn installed(&self) -> Option<String> {
        fs::read_to_string(self.path(INSTALLED)).ok()
    }

    fn start(&self, slug: &str) -> Option<Start> {
        self.1.starting_point("s", slug, false).unwrap()
    }

    /// A run whose id is `body`, with `meanwhile` done between its start and its end.
    fn train_while(&self, slug: &str, body: &str, meanwhile: impl FnOnce()) -> Promoted {
        let start = self.start(slug);
        let evidence = Evidence { model: slug.into(), variant: slug.into(), run: body.into(), ..Evidence::default() };
        let others = start.as_ref().map(|start| start.folder.as_path());
        self.1.keep_candidate("s", &skill(body), others, &evidence).unwrap();
        meanwhile();
        self.1.promote("s", slug, false, body, start.as_ref().map(|start| start.text.as_str())).unwrap()
    }

    fn train(&self, slug: &str, body: &str) -> Promoted {
        self.train_while(slug, body, || {})
    }
}

const INSTALLED: &str = ".agents/skills/s/SKILL.md";

#[test]
fn promoting_installs_the_candidate_once_and_keeps_other_files() {
    let project = Project::new();
    project.write(INSTALLED, &skill("mine"));
    project.write(".agents/skills/s/references/a.md", "a");
    assert_eq!(project.train("m", "one"), Promoted::Installed(project.path(INSTALLED)));
    assert_eq!(
        project.1.promote("s", "m", false, "one", Some(&skill("mine"))).unwrap(),
        Promoted::Installed(project.path(INSTALLED))
    );
    assert_eq!(project.installed(), Some(skill("one")));
    assert!(project.path(".dojo/skills/s/m/references/a.md").exists());
    assert_eq!(project.1.history("s").unwrap().changes.len(), 1);
    assert!(project.1.evidence_for(&project.path(INSTALLED)).unwrap().describes(&skill("one")));
}

#[test]
fn a_hand_edit_is_the_next_start_and_is_never_replaced_unseen() {
    let project = Project::new();
    project.train("m", "one");
    project.write(INSTALLED, &skill("edited"));
    let start = project.start("m").unwrap();
    assert_eq!((start.text, start.evidence.unwrap().run), (skill("edited"), "one".into()));
    let promoted = project.train_while("m", "two", || project.write(INSTALLED, &skill("again")));
    assert_eq!(
        (promoted, project.installed()),
        (Promoted::EditedMeanwhile(project.path(INSTALLED)), Some(skill("again")))
    );
    assert!(matches!(project.train("m", "three"), Promoted::Installed(_)));
}

#[test]
fn a_run_does_not_replace_what_another_installed_meanwhile() {
    let project = Project::new();
    let slower = project.train_while("m", "slow", || drop(project.train("m", "fast")));
    assert!(matches!(slower, Promoted::EditedMeanwhile(_)));
    assert_eq!(project.installed(), Some(skill("fast")));
}

#[test]
fn another_models_variant_stays_active() {
    let project = Project::new();
    project.train("m", "one");
    assert!(project.start("n").is_none());
    assert!(
        matches!(project.train("n", "two"), Promoted::SavedBesideOther { active_model, .. } if active_model == "m")
    );
    assert_eq!((project.installed(), project.start("n").unwrap().text), (Some(skill("one")), skill("two")));
}

#[test]
fn starts_from_the_nested_path_of_dojo_md() {
    let project = Project::new();
    project.write(".claude/skills/s/m/SKILL.md", &skill("old"));
    assert_eq!(project.start("m").unwrap().text, skill("old"));
}

#[test]
fn rollbacks_walk_back_and_can_be_undone() {
    let project = Project::new();
    project.train("m", "one");
    project.train("m", "two");
    project.write(INSTALLED, &skill("edited"));
    let undo = project.1.rollback("s", None).unwrap().unwrap().number - 1;
    assert_eq!((project.installed(), project.start("m").unwrap().text), (Some(skill("one")), skill("one")));
    project.1.rollback("s", None).unwrap();
    assert!(!project.path(".agents/skills/s").exists());
    assert!(project.1.rollback("s", None).is_err());
    project.1.rollback("s", Some(undo)).unwrap();
    assert_eq!(project.installed(), Some(skill("edited")));
}

#[test]
fn undoing_one_change_leaves_the_files_of_earlier_ones_alone() {
    let project = Project::new();
    project.1.create("s", &project.path("s"), &[(SKILL_FILE.into(), skill("a"))], "why").unwrap();
    project.1.install(&project.path("s"), &[project.path(".agents/skills/s")], "why").unwrap();
    project.write("s/SKILL.md", &skill("edited"));
    project.1.rollback("s", None).unwrap();
    assert_eq!((project.installed(), fs::read_to_string(project.path("s/SKILL.md")).unwrap()), (None, skill("edited")));
}

#[test]
fn of_several_rewrites_at_once_exactly_one_wins() {
    let project = Project::new();
    project.write(INSTALLED, &skill("old"));
    let rewrite =
        |n: usize| project.1.rewrite(&project.path(INSTALLED), &skill("old"), &skill(&n.to_string()), "why", None);
    let wins = std::thread::scope(|scope| {
        let threads: Vec<_> = (0..6).map(|n| scope.spawn(move || rewrite(n).is_ok())).collect();
        threads.into_iter().map(|thread| usize::from(thread.join().unwrap())).sum::<usize>()
    });
    assert_eq!((wins, project.1.history("s").unwrap().changes.len()), (1, 1));
}

#[test]
fn a_bump_writes_the_changelog_newest_first() {
    let project = Project::new();
    project.write(INSTALLED, &skill("a"));
    let folder = project.path(".agents/skills/s");
    assert_eq!(project.1.bump(&folder, Bump::Minor, "First.").unwrap(), "0.1.0");
    assert_eq!(project.1.bump(&folder, Bump::Major, "Second.").unwrap(), "1.0.0");
    let log = fs::read_to_string(folder.join("CHANGELOG.md")).unwrap();
    assert!(
        log.find("## 1.0.0").unwrap() < log.find("- Second.").unwrap() && log.find("Second") < log.find("## 0.1.0"),
        "{log}"
    );
    assert!(mentions_version("## [v1.2.0]", "1.2") && !mentions_version("## 11.2.0, 1.2.1", "1.2.0"));
}

#[test]
fn a_bump_leaves_a_version_that_lies_deeper_alone() {
    let project = Project::new();
    project.write(INSTALLED, "---\nname: s\nmetadata:\n  tool:\n    version: 7\n---\n");
    assert_eq!(project.1.bump(&project.path(".agents/skills/s"), Bump::Minor, "First.").unwrap(), "0.1.0");
    assert!(project.installed().unwrap().contains("\n    version: 7\n  version: \"0.1.0\"\n"));
}

#[test]
fn neither_names_nor_a_borrowed_history_lead_outside_a_skill() {
    let project = Project::new();
    let evidence = Evidence { variant: "m".into(), run: "r".into(), ..Evidence::default() };
    assert!(project.1.keep_candidate("../s", "text", None, &evidence).is_err());
    project.train("m", "one");
    project.write("src/SKILL.txt", "precious");
    let record = project.path(".dojo/skills/s/.history/0001.json");
    fs::write(
        &record,
        fs::read_to_string(&record).unwrap().replace(".agents/skills/s", "src").replace("SKILL.md", "SKILL.txt"),
    )
    .unwrap();
    assert!(project.1.rollback("s", None).is_err());
    assert!(project.path("src/SKILL.txt").exists());
}

#[cfg(unix)]
#[test]
fn installing_keeps_scripts_runnable_and_leaves_private_files_behind() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let project = Project::new();
    for (file, text) in
        [("s/SKILL.md", skill("a").as_str()), ("s/run.sh", "true"), ("s/.env", "KEY=1"), ("private", "key")]
    {
        project.write(file, text);
    }
    project.write("s/.env.production", "KEY=1");
    project.write("s/.env.example", "KEY=");
    fs::set_permissions(project.path("s/run.sh"), fs::Permissions::from_mode(0o755)).unwrap();
    symlink("../private", project.path("s/notes.md")).unwrap();
    let target = project.path(".agents/skills/s");
    project.1.install(&project.path("s"), std::slice::from_ref(&target), "why").unwrap();
    assert_eq!(contents(&target).unwrap().keys().collect::<Vec<_>>(), [".env.example", "SKILL.md", "run.sh"]);
    assert!(!target.join(".env").exists() && !target.join(".env.production").exists());
    assert_ne!(fs::metadata(target.join("run.sh")).unwrap().permissions().mode() & 0o100, 0);

    fs::remove_file(target.join("run.sh")).unwrap();
    symlink(project.path("private"), target.join("run.sh")).unwrap();
    assert!(project.1.install(&project.path("s"), &[target], "why").is_err());
    assert_eq!(fs::read_to_string(project.path("private")).unwrap(), "key");
}
