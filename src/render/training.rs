//! The summary of a training run.

use std::path::PathBuf;

use dojo_course::Course;
use dojo_engine::learn::{RuleReport, Source, Stopped};
use dojo_engine::train::{NO_WORSE_MARGIN, Plan, Report, Verdict, Withheld};
use dojo_skill::hosts::Host;
use dojo_skill::{SKILL_FILE, Vault};

use super::terminal::{BAD, BOLD, DIM, GOOD, WARN, count, one_line, plain, shell_word};
use super::{diff, evaluation};
use crate::casting::Lineup;
use crate::library;
use crate::settings::Settings;

/// Rules shown without `--verbose`.
const BEST_RULES: usize = 12;

pub fn opening(settings: &Settings, course: &Course, plan: &Plan, lineup: &Lineup) -> String {
    let from = plan.start.as_ref().map_or("no skill".into(), |start| library::shown(settings, &start.folder));
    let (practice, test) = (count(plan.split.practice.len(), "practice scenario"), plan.split.test.len());
    let (agent, id, rollouts) = (&lineup.agent, &course.id, plan.rollouts);
    plain(&format!("Training {agent} on {id}, from {from}: {practice}, {test} held out, up to {rollouts} rollouts."))
        .into()
}

/// dojo.md kept a skill for each model, and its default model is not ours, so its skill is easily passed over.
pub fn passed_over(settings: &Settings, plan: &Plan) -> Option<String> {
    let folder =
        Vault::new(settings.project()).installed_folder(&plan.name, true).ok().filter(|_| plan.start.is_none())?;
    let variants = folder.read_dir().ok()?.flatten().map(|entry| entry.path());
    let variant = variants.filter(|variant| variant.join(SKILL_FILE).is_file()).min()?;
    let path = shell_word(&library::shown(settings, &variant));
    Some(
        plain(&format!("Another model has a skill for this course. To start from it, first: dojo install {path}"))
            .into(),
    )
}

/// Training writes one copy of a skill. Those that were installed for other agents would go on teaching the old rules.
pub fn left_behind(settings: &Settings, report: &Report) -> Vec<String> {
    let Some(skill) = report.skill.as_ref().filter(|_| report.installed.is_some()) else { return Vec::new() };
    let vault = Vault::new(settings.project());
    let is_behind = |root: &PathBuf| {
        let evidence = vault.evidence_for(&root.join(&report.name));
        evidence.is_some_and(|old| old.model == report.models.agent && old.run != report.run && !old.describes(skill))
    };
    let advice = |root: PathBuf| {
        let (root, run) = (shell_word(&library::shown(settings, &root)), &report.run);
        plain(&format!("{root} still has an earlier version. To update it: dojo install {run} --skills {root}")).into()
    };
    Host::all_roots(settings.project(), Some(settings.user_home())).into_iter().filter(is_behind).map(advice).collect()
}

pub fn summary(report: &Report, verbose: bool) -> String {
    let scenarios = report.test.as_ref().filter(|_| verbose).map(|test| evaluation::scenarios(&test.after, true));
    let (whereabouts, closing) = (whereabouts(report), evaluation::closing(&report.tally, &report.run, verbose));
    format!("{}{}\n{}\n{closing}", account(report, verbose), scenarios.unwrap_or_default(), plain(&whereabouts))
}

/// The verdict, the scores, the rules and the diff.
pub fn account(report: &Report, verbose: bool) -> String {
    let style = match report.verdict {
        Verdict::Proven | Verdict::NoWorse => GOOD,
        Verdict::NoGain => BAD,
        _ => WARN,
    };
    let title = plain(&format!("{} with {}", report.course, report.models.agent)).into_owned();
    let mut text = format!("\n{BOLD}{title}:{BOLD:#} {style}{}{style:#}\n", report.verdict.name());
    for line in scores(report).into_iter().chain(advice(report).iter().map(|line| plain(line).into())) {
        text += &format!("  {line}\n");
    }
    let is_news = |rule: &&RuleReport| verbose || rule.source != Source::Existing || rule.effect.is_some();
    let news: Vec<RuleReport> = report.rules.iter().filter(is_news).cloned().collect();
    text += &rules("Rules", &news, if verbose { usize::MAX } else { BEST_RULES });
    if news.len() < report.rules.len() {
        text += &format!("  {} unchanged, and not measured\n", count(report.rules.len() - news.len(), "rule"));
    }
    let dropped = report.dropped.iter().filter(|rule| verbose || rule.source == Source::Existing);
    text += &rules("Left out", &dropped.cloned().collect::<Vec<_>>(), usize::MAX);
    if let Some((start, skill)) = report.start.as_ref().zip(report.skill.as_ref()) {
        text += &format!("\n{}", diff::unified(start, skill));
    }
    text
}

fn scores(report: &Report) -> Vec<String> {
    let Some((test, gain)) = report.test.as_ref().zip(report.gain) else {
        return vec![format!("Score    {BOLD}{:.1}{BOLD:#} in practice", report.baseline)];
    };
    let kind = if report.split.test.is_empty() { "practised scenario" } else { "held-out scenario" };
    let size = format!("{}, {} each", count(test.after.scenarios.len(), kind), count(test.after.trials, "trial"));
    let mut lines = vec![
        format!("Score    {:.1} → {BOLD}{:.1}{BOLD:#}  ({size})", report.baseline, report.score),
        format!("Gain     {}", evaluation::gain(gain)),
    ];
    lines.extend(test.gain_over_none.map(|gain| format!("         {} over no skill", evaluation::gain(gain))));
    if let Some((before, after)) = test.before.pass_k.zip(test.after.pass_k) {
        lines.push(format!("pass^{:<3} {:.0}% → {:.0}%", test.after.trials, 100.0 * before, 100.0 * after));
    }
    if !test.worse.is_empty() {
        let worst: Vec<String> =
            test.worse.iter().take(6).map(|(id, change)| format!("{} ({change:+.0})", one_line(id, 50))).collect();
        let more = if test.worse.len() > worst.len() {
            format!(" and {} more", test.worse.len() - worst.len())
        } else {
            String::new()
        };
        lines.push(format!("Worse    {}{more}", worst.join(", ")));
    }
    lines
}

/// What the verdict means here, and what to do next.
pub fn advice(report: &Report) -> Vec<String> {
    let course = shell_word(&report.course);
    let mut lines = vec![match (report.verdict, report.practice.stopped) {
        (Verdict::Proven, _) => "The gain holds on scenarios that the skill's author never saw.".into(),
        (Verdict::NoWorse, _) => {
            format!("If the new skill loses anything, it is very likely under {NO_WORSE_MARGIN} points.")
        }
        (Verdict::Unproven, _) if report.left_out > 0 => {
            format!(
                "One level is too small to tell. Drop --level to use the other {}.",
                count(report.left_out, "scenario")
            )
        }
        (Verdict::Unproven, _) => match report.scenarios_needed {
            Some(needed) => format!(
                "This course is too small to tell. About {needed} held-out scenarios would: dojo generate --extend {course}"
            ),
            None => "This course is too small to tell.".into(),
        },
        (Verdict::InSample, _) => format!(
            "Under 12 scenarios, so none was held out and the gain may not carry over. Add more: dojo generate --extend {course}"
        ),
        (Verdict::SelfAssessed, _) => {
            format!("The agent took part in its own test. Confirm it independently: {}", confirmation(report))
        }
        (Verdict::NoGain, Stopped::NoRoom) => {
            format!("This model already scores {:.0}, so there is nothing to teach it here.", report.baseline)
        }
        (Verdict::NoGain, _) if report.test.is_some() => {
            "The candidate did no better than the starting point in the final test.".into()
        }
        (Verdict::NoGain, _) => format!(
            "Nothing helped: {} tried, and no change earned its place.",
            count(report.dropped.len() + report.rules.len(), "rule")
        ),
    }];
    if report.practice.corrected > 0 {
        lines.push(format!(
            "It now gives the right answer to {} from your feedback.",
            count(report.practice.corrected, "question")
        ));
    }
    if report.practice.revised > 0 {
        let kept = if report.installed.is_none() { " The skill that you have still says the old thing." } else { "" };
        lines.push(format!("The course has changed, and {} with it.{kept}", count(report.practice.revised, "rule")));
    }
    if !report.practice.never_passed.is_empty() {
        lines.push("These checks never passed; see whether they can be met:".into());
        lines.extend(report.practice.never_passed.iter().map(|check| format!("  {}", one_line(check, 100))));
    }
    lines.extend(
        report
            .target
            .filter(|target| report.score < *target)
            .map(|target| format!("The target of {target} was missed.")),
    );
    if report.models.judged_itself && report.test.is_some() && report.verdict != Verdict::SelfAssessed {
        lines.push("The model judged its own work; --test-judge gives the final test to another.".into());
    }
    if report.test_uses > 1 {
        lines.push(format!(
            "These held-out scenarios have now been used {} times, so a narrow result may be luck.",
            report.test_uses
        ));
    }
    if report.practice.unscored > 0 {
        lines.push(format!(
            "{} could not be measured and were left out.",
            count(report.practice.unscored, "practice rollout")
        ));
    }
    lines
}

/// The command that tests a self-assessed skill in fresh contexts.
pub fn confirmation(report: &Report) -> String {
    let path = report.installed.as_ref().or(report.candidate.as_ref()).map(|path| shell_word(&path.to_string_lossy()));
    let model = match dojo_engine::host::client_of(&report.models.agent) {
        Some("codex") => "codex".into(),
        Some(_) => "claude-code".into(),
        None => shell_word(&report.models.agent),
    };
    format!(
        "dojo eval {} --skill {} --compare --trials 2 --model {model}",
        shell_word(&report.course),
        path.unwrap_or_default()
    )
}

/// Where the skill is, or why it is not installed and how to install it anyway.
pub fn whereabouts(report: &Report) -> String {
    let (Some(candidate), Some(withheld)) = (&report.candidate, &report.withheld) else {
        return report
            .installed
            .as_ref()
            .map_or("Nothing was installed.".into(), |path| format!("Installed {}", path.display()));
    };
    let why = match withheld {
        Withheld::Verdict if report.start.is_some() => {
            "Not installed: only a proven gain replaces the skill that you have.".into()
        }
        Withheld::Verdict => "Not installed: the gain is not likely enough.".into(),
        Withheld::Regression => {
            let checks = report.test.iter().flat_map(|test| &test.regressed).map(|check| one_line(check, 80));
            format!("Not installed: a required check got worse: {}", checks.collect::<Vec<_>>().join("; "))
        }
        Withheld::Edited { path } => format!("Not installed: {} was edited during the run.", path.display()),
        Withheld::OtherModel { model } => {
            let switch = format!("dojo install {} --model {}", report.name, shell_word(&report.models.agent));
            return format!("Saved, but the variant for {model} stays active. To switch: {switch}");
        }
    };
    format!("{why}\nThe candidate is {}\nTo install it anyway: dojo install {}", candidate.display(), report.run)
}

fn rules(title: &str, rules: &[RuleReport], most: usize) -> String {
    if rules.is_empty() {
        return String::new();
    }
    let mut text = format!(
        "\n{BOLD}{title}{BOLD:#} {DIM}(points that each adds, estimated in practice, with its 90% interval){DIM:#}\n"
    );
    for rule in rules.iter().take(most) {
        let (mean, range) = rule.effect.map_or(("?".into(), "unknown".into()), |effect| {
            (format!("{:+.1}", effect.mean), format!("{:+.1} to {:+.1}", effect.low, effect.high))
        });
        text += &format!(
            "  {mean:>5} {DIM}{range:<14}{DIM:#} {}\n",
            one_line(&rule.text, if most == usize::MAX { 400 } else { 100 })
        );
    }
    if rules.len() > most {
        text += &format!("  and {} more\n", rules.len() - most);
    }
    text
}
