//! From the final test to a verdict, and to whether the skill is installed.

use serde::{Deserialize, Serialize};

use crate::stats::Interval;

/// Points that a pruned or corrected skill may lose, at the low end of its interval, and still count as no worse.
pub const NO_WORSE_MARGIN: f64 = 5.0;

/// What a training run may claim.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    /// The gain's 90% interval lies above zero.
    Proven,
    /// A gain too small for the course to show.
    Unproven,
    /// Nothing helped, or there was no room to improve.
    NoGain,
    /// The course is too small to hold anything out.
    InSample,
    /// One agent played the roles.
    SelfAssessed,
    /// A skill that was pruned, or corrected from feedback or the course, and is shown to lose no more than [`NO_WORSE_MARGIN`].
    NoWorse,
}

impl Verdict {
    /// The verdict's name in output and in evidence.
    pub fn name(self) -> &'static str {
        match self {
            Self::Proven => "proven",
            Self::Unproven => "unproven",
            Self::NoGain => "no-gain",
            Self::InSample => "in-sample",
            Self::SelfAssessed => "self-assessed",
            Self::NoWorse => "no-worse",
        }
    }
}

/// How the candidate was tested.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Testing {
    HeldOut,
    InSample,
    SelfAssessed,
}

/// What installing the candidate would replace.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Incumbent {
    Nothing,
    SelfAssessed,
    Skill,
}

#[derive(Clone, Copy)]
pub(super) struct Findings {
    pub testing: Testing,
    pub incumbent: Incumbent,
    pub pruned: bool,
    /// Whether it mends what the user reported or changed, which few held-out scenarios ask for, if any.
    pub corrected: bool,
    pub gain: Interval,
    pub gain_in_practice: Interval,
}

/// The verdict, and whether it earns the install.
pub(super) fn decide(findings: Findings) -> (Verdict, bool) {
    let Findings { testing, incumbent, pruned, corrected, gain, gain_in_practice } = findings;
    let (higher, replaces_nothing) = (gain.mean > 1e-9, incumbent == Incumbent::Nothing);
    match testing {
        Testing::SelfAssessed => (Verdict::SelfAssessed, higher && incumbent != Incumbent::Skill),
        Testing::InSample => (Verdict::InSample, higher && replaces_nothing),
        Testing::HeldOut if gain.low > 0.0 => (Verdict::Proven, true),
        Testing::HeldOut if (pruned || corrected) && gain.low > -NO_WORSE_MARGIN => (Verdict::NoWorse, true),
        Testing::HeldOut if pruned && gain.high > 0.0 => (Verdict::Unproven, false),
        Testing::HeldOut if higher => (Verdict::Unproven, replaces_nothing && is_likely(gain, gain_in_practice)),
        Testing::HeldOut if corrected && gain.high > 0.0 => (Verdict::Unproven, false),
        Testing::HeldOut => (Verdict::NoGain, false),
    }
}

/// Whether test and practice together give a gain nine chances in ten. Practice chose the skill on its own luck,
/// so its gain counts half, and its doubt double.
fn is_likely(test: Interval, practice: Interval) -> bool {
    let error = |interval: Interval| ((interval.high - interval.low) / 3.29).max(1.0);
    let weights = [error(test).powi(-2), (2.0 * error(practice)).powi(-2)];
    let weighted = weights[0] * test.mean + weights[1] * practice.mean / 2.0;
    weighted / (weights[0] + weights[1]).sqrt() > 1.28
}

#[cfg(test)]
mod tests {
    use super::*;

    fn around(mean: f64, margin: f64) -> Interval {
        Interval { mean, low: mean - margin, high: mean + margin }
    }

    #[test]
    fn follows_the_table_of_verdicts() {
        use {Incumbent as I, Testing as T, Verdict as V};
        for (testing, incumbent, gain, practice, expected) in [
            (T::HeldOut, I::Skill, 12.0, 0.0, (V::Proven, true)),
            (T::HeldOut, I::Nothing, 7.0, 25.0, (V::Unproven, true)),
            (T::HeldOut, I::Nothing, 2.0, 3.0, (V::Unproven, false)),
            (T::HeldOut, I::Skill, 7.0, 25.0, (V::Unproven, false)),
            (T::HeldOut, I::Nothing, 0.0, 25.0, (V::NoGain, false)),
            (T::InSample, I::Nothing, 1.0, 0.0, (V::InSample, true)),
            (T::InSample, I::SelfAssessed, 40.0, 40.0, (V::InSample, false)),
            (T::SelfAssessed, I::SelfAssessed, 1.0, 0.0, (V::SelfAssessed, true)),
            (T::SelfAssessed, I::Skill, 40.0, 40.0, (V::SelfAssessed, false)),
            (T::SelfAssessed, I::Nothing, -1.0, 40.0, (V::SelfAssessed, false)),
        ] {
            let (gain, gain_in_practice) = (around(gain, 10.0), around(practice, 8.0));
            let findings = Findings { testing, incumbent, pruned: false, corrected: false, gain, gain_in_practice };
            assert_eq!(decide(findings), expected);
        }
    }

    #[test]
    fn a_pruned_or_corrected_skill_must_be_shown_to_be_no_worse() {
        for pruned in [true, false] {
            let (testing, incumbent) = (Testing::HeldOut, Incumbent::Skill);
            let verdict = |gain| {
                decide(Findings { testing, incumbent, pruned, corrected: !pruned, gain, gain_in_practice: gain })
            };
            assert_eq!(verdict(around(-1.0, 3.0)), (Verdict::NoWorse, true));
            assert_eq!(verdict(around(-1.0, 9.0)), (Verdict::Unproven, false));
            assert_eq!(verdict(around(-12.0, 9.0)), (Verdict::NoGain, false));
        }
    }
}
