//! Which skills are repaired together, and whether a rewrite is kept.

use serde::{Deserialize, Serialize};

use crate::route::score::{Outcome, Scores};
use crate::stats::{CONFIDENCE, Interval, gain_interval};

/// The most skills that are rewritten together, and the most groups in one run.
const MAX_GROUP: usize = 4;
const MAX_GROUPS: usize = 10;

/// What the held-out requests say of a rewrite.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    /// Kept: the gain's interval lies above zero.
    Proven,
    /// Kept: it does better and takes nothing, but on too few requests to rule out luck.
    Unproven,
    /// It does no better.
    NoGain,
    /// It takes a request from another skill.
    Steals,
    /// A call failed, so it is not known.
    Unmeasured,
}

impl Verdict {
    /// Whether the rewrite replaces the descriptions.
    pub fn is_kept(self) -> bool {
        matches!(self, Self::Proven | Self::Unproven)
    }
}

/// Joins skills along their commonest confusions. Each is in one group at most, and the worst group is first.
///
/// One skill in `only` is joined by its rivals. Of several, no other is rewritten, and two are rewritten together.
pub(super) fn groups<'a>(practice: impl Iterator<Item = &'a Outcome>, only: &[String]) -> Vec<Vec<String>> {
    let mut groups: Vec<Vec<String>> = Vec::new();
    for confusion in Scores::of(&practice.cloned().collect::<Vec<_>>()).confusions {
        let mut pair: Vec<String> = confusion.expected.into_iter().chain(confusion.selected).collect();
        if !only.is_empty() && !pair.iter().any(|skill| only.contains(skill)) {
            continue;
        }
        match only {
            [] | [_] => {}
            [_, _] => pair = only.to_vec(),
            _ => pair.retain(|skill| only.contains(skill)),
        }
        let homes: Vec<usize> =
            (0..groups.len()).filter(|&at| pair.iter().any(|skill| groups[at].contains(skill))).collect();
        let mut joined: Vec<String> = homes.iter().flat_map(|&at| groups[at].clone()).chain(pair).collect();
        joined.sort();
        joined.dedup();
        match homes[..] {
            [] => groups.push(joined),
            _ if joined.len() > MAX_GROUP => {}
            [home] => groups[home] = joined,
            [home, other, ..] => {
                groups[home] = joined;
                groups.remove(other);
            }
        }
    }
    groups.truncate(MAX_GROUPS);
    groups
}

/// The same cases before and after a rewrite.
pub(super) struct Comparison {
    /// For each case that concerns the group: 100 if it is mended, -100 if it is broken, else 0.
    differences: Vec<f64>,
    /// How many of those cases were wrong before.
    wrong: i64,
    /// The first skill to lose one of its requests to the group, and the skill that took it.
    theft: Option<(String, String)>,
    fault: Option<String>,
}

impl Comparison {
    pub fn new(before: &[Outcome], after: &[Outcome], skills: &[String]) -> Self {
        let mut comparison = Self { differences: Vec::new(), wrong: 0, theft: None, fault: None };
        for (old, new) in before.iter().zip(after) {
            let Some(was_right) = old.is_right() else { continue };
            // A failed call may hide a theft.
            let Some(is_right) = new.is_right() else {
                comparison.fault = new.fault.clone();
                continue;
            };
            if old.concerns(skills) || new.concerns(skills) {
                comparison.differences.push((f64::from(is_right) - f64::from(was_right)) * 100.0);
                comparison.wrong += i64::from(!was_right);
            }
            let thief = new.selected.as_ref().filter(|skill| was_right && !is_right && skills.contains(skill));
            comparison.theft = comparison.theft.or(old.case.want.skill().map(String::from).zip(thief.cloned()));
        }
        comparison
    }

    pub fn size(&self) -> usize {
        self.differences.len()
    }

    /// Cases mended, less cases broken.
    pub fn net(&self) -> i64 {
        (self.differences.iter().sum::<f64>() / 100.0) as i64
    }

    pub fn gain(&self) -> Option<Interval> {
        gain_interval(&self.differences, CONFIDENCE)
    }

    /// What rules the rewrite out, whatever it gains.
    pub fn objection(&self) -> Option<(Verdict, String)> {
        let theft = self
            .theft
            .as_ref()
            .map(|(owner, thief)| (Verdict::Steals, format!("{thief} would take a request from {owner}")));
        theft.or(self.fault.clone().map(|fault| (Verdict::Unmeasured, fault)))
    }

    pub fn verdict(&self) -> (Verdict, String) {
        let better = format!("{} more of {} held-out requests go right", self.net(), self.size());
        let (before, after) = (self.wrong, self.wrong - self.net());
        let no_better =
            format!("{before} of {} held-out requests go wrong, and {after} with the best rewrite", self.size());
        self.objection().unwrap_or_else(|| match self.gain() {
            Some(gain) if gain.low > 0.0 => (Verdict::Proven, better),
            Some(gain) if gain.mean > 0.0 => (Verdict::Unproven, better),
            _ => (Verdict::NoGain, no_better),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::route::cases::{Case, Want};

    /// Each pair of letters is the skill wanted and the skill selected.
    fn outcomes(pairs: &str) -> Vec<Outcome> {
        let case =
            |wanted: &str| Case { query: "q".into(), want: Want::Skill(wanted.into()), pinned: None, generated: false };
        pairs.split(' ').map(|pair| Outcome::chosen(&case(&pair[..1]), Some(pair[1..].into()))).collect()
    }

    fn verdict(before: &str, after: &[Outcome]) -> Verdict {
        Comparison::new(&outcomes(before), after, &["a".into(), "b".into()]).verdict().0
    }

    #[test]
    fn one_request_taken_from_a_neighbour_outweighs_any_gain() {
        assert_eq!(verdict("ab ab ab ab cc", &outcomes("aa aa aa aa cc")), Verdict::Proven);
        assert_eq!(verdict("ab ab ab ab cc", &outcomes("aa aa aa aa ca")), Verdict::Steals);
        assert_eq!(verdict("ab ab ab ab bb", &outcomes("aa aa aa aa ba")), Verdict::Steals);
    }

    #[test]
    fn luck_elsewhere_is_no_gain_and_a_failed_call_is_no_verdict() {
        assert_eq!(verdict("ab cd", &outcomes("ab cc")), Verdict::NoGain);
        let mut after = outcomes("aa aa cc");
        after[2].fault = Some("timed out".into());
        assert_eq!(verdict("ab ab cc", &after), Verdict::Unmeasured);
    }

    #[test]
    fn groups_follow_the_commonest_confusions_and_stay_small() {
        let practice = outcomes("ab ab ab cd cd bc de xy");
        assert_eq!(groups(practice.iter(), &[]), [vec!["a", "b", "c", "d"], vec!["x", "y"]]);
        assert_eq!(groups(practice.iter(), &["y".into()]), [["x", "y"]]);
    }

    #[test]
    fn of_several_named_skills_no_other_is_rewritten() {
        let practice = outcomes("ax ax by cd");
        assert_eq!(groups(practice.iter(), &["b", "a"].map(String::from)), [["a", "b"]]);
        assert_eq!(groups(practice.iter(), &["a", "c", "d"].map(String::from)), [vec!["a"], vec!["c", "d"]]);
    }
}
