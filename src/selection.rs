//! The scenarios and the skill that a run's options pick out.

use std::collections::BTreeSet;
use std::path::Path;

use anyhow::bail;
use dojo_course::Course;
use dojo_engine::train::StartingSkill;
use dojo_skill::{Evidence, Skill, Start};

use crate::library;
use crate::settings::Settings;

/// Refuses a `--level` that the course does not have.
pub fn check_level(course: &Course, level: Option<u32>) -> anyhow::Result<()> {
    let levels: BTreeSet<u32> = course.scenarios.iter().map(|scenario| scenario.level).collect();
    if let Some(level) = level.filter(|level| !levels.contains(level)) {
        let levels: Vec<String> = levels.iter().map(u32::to_string).collect();
        bail!("`{}` has no level {level}. Its levels are {}", course.id, levels.join(", "));
    }
    Ok(())
}

/// Keeps at most `count` items, evenly spaced from a start that `seed` picks.
pub fn thin<T>(items: &mut Vec<T>, count: usize, seed: u64) {
    let length = items.len().max(1);
    let count = count.min(length);
    let mut place = (seed % length as u64) as usize;
    items.retain(|_| {
        place = (place + count) % length;
        place < count
    });
}

/// The skill that `--skill` names, and its name.
pub fn named_skill(settings: &Settings, path: &Path) -> anyhow::Result<(String, StartingSkill)> {
    let skill = match path.exists() {
        true => Skill::load(&std::path::absolute(path)?)?,
        false => library::load(settings, &Default::default())?.find(&path.to_string_lossy())?,
    };
    let folder = settings.project().join(skill.folder().unwrap_or(path));
    let evidence = Evidence::beside(&folder)?;
    Ok((dojo_skill::to_name(skill.name()), Start { text: skill.text().into(), folder, evidence }.into()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn thinning_keeps_the_count_asked_for_with_no_long_gap() {
        for (length, count, seed) in
            (0..30).flat_map(|length| (1..35).map(move |count| (length, count, count as u64 * 7)))
        {
            let mut items: Vec<usize> = (0..length).collect();
            thin(&mut items, count, seed);
            assert_eq!(items.len(), count.min(length));
            assert!(items.windows(2).all(|pair| pair[1] - pair[0] <= length.div_ceil(count)));
        }
    }
}
