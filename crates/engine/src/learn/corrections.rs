//! The right answers that the user has reported.
//!
//! Each is a fact about one question, so no other scenario can earn it credit. It stays if it mends its own.

use super::Learner;
use super::lessons::from_checks;
use super::practice::Fit;
use super::rule::{Rule, RuleSet, Source};
use crate::calls::Halt;
use crate::feedback::is_correction;

/// A correction is played with the starting skill, and then with the new one.
const ROLLOUTS_EACH: usize = 2;

impl Learner<'_> {
    /// The rollouts to keep back for [`Self::correct`].
    pub(super) fn correction_budget(&self) -> usize {
        ROLLOUTS_EACH * self.corrections().len().min(self.total() / 6)
    }

    /// Adds to `best` the corrections that the starting skill gets wrong and their rule mends. Returns how many.
    pub(super) async fn correct(&mut self, best: &mut RuleSet, fit: &mut Fit) -> Result<usize, Halt> {
        let (mut open, start) = (self.corrections(), self.practice.book.start.clone());
        open.truncate(self.left() / ROLLOUTS_EACH);
        let failed = self.replay("feedback-before", open, &start, false, fit).await?;
        let book = &mut self.practice.book;
        let tried = failed
            .into_iter()
            .filter_map(|(place, rule)| Some((place, book.find(&rule.text).or_else(|| book.add(rule))?)));
        let tried: Vec<_> = tried.collect();
        let whole = book.fit(tried.iter().fold(best.clone(), |set, (_, id)| book.with(&set, *id)), |id| {
            f64::from(best.contains(&id))
        });
        let mut mended = self.replay("feedback-after", tried, &whole, true, fit).await?;
        mended.retain(|(_, id)| whole.contains(id));
        *best = mended.iter().fold(best.clone(), |set, (_, id)| self.practice.book.with(&set, *id));
        Ok(mended.len())
    }

    /// The corrections whose rule the starting skill lacks, each with its place in the syllabus.
    fn corrections(&self) -> Vec<(usize, Rule)> {
        let data = self.practice.data();
        let rule = |place: usize| {
            let item = data.syllabus.items_of(place).next()?;
            let text = self.proposer.censor.rule(data.syllabus.items[item].check.lesson()?)?;
            let is_there = data.book.find(&text).is_some_and(|id| data.book.start.contains(&id));
            (!is_there).then(|| (place, from_checks(data, &text, Source::Lesson, &[item])))
        };
        let places = data
            .syllabus
            .scenarios
            .iter()
            .enumerate()
            .filter(|(_, scenario)| !self.goal.prune && is_correction(scenario));
        places.filter_map(|(place, _)| rule(place)).collect()
    }

    /// Plays `set` on each case's scenario, and keeps those that pass, or with `passing` false those that fail.
    async fn replay<T>(
        &mut self,
        stage: &str,
        mut cases: Vec<(usize, T)>,
        set: &RuleSet,
        passing: bool,
        fit: &mut Fit,
    ) -> Result<Vec<(usize, T)>, Halt> {
        if !cases.is_empty() {
            let known = self.practice.history.outcomes.len();
            self.practice.play(stage, cases.iter().map(|(place, _)| (*place, set.clone())).collect()).await?;
            *fit = self.practice.fit(set);
            let history = &self.practice.history;
            let outcomes = history.outcomes[known..].iter().filter(|outcome| outcome.passed == passing);
            let wanted: Vec<usize> = outcomes.map(|outcome| history.trials[outcome.trial].scenario).collect();
            cases.retain(|(place, _)| wanted.contains(place));
        }
        Ok(cases)
    }
}
