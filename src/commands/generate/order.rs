//! From the options to what is to be written, and where it goes.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, anyhow, bail, ensure};
use dojo_course::limits::{DATASET_BYTES, MIB};
use dojo_course::{Contents, is_valid_id};
use dojo_engine::generate::{Brief, Material};
use dojo_skill::Skill;

use super::Options;
use super::save::Target;
use crate::catalogue;
use crate::settings::Settings;

const LEVELS: u32 = 5;
/// About 15 of these are held out, which is enough to prove a gain of the usual size.
const ENOUGH: usize = 50;
/// The fewest that `--extend` adds unless it is told how many.
const WORTH_ADDING: usize = 20;
const MOST_LEVELS: u32 = 10;
const MOST_SCENARIOS: usize = 1_000;
const MOST_COURSES: usize = 200;
const LONGEST_DESCRIPTION: usize = 2_000;

pub fn read(settings: &Settings, options: &Options) -> anyhow::Result<(Vec<Brief>, Target)> {
    ensure!(
        options.levels.is_none_or(|levels| (1..=MOST_LEVELS).contains(&levels)),
        "--levels must be from 1 to {MOST_LEVELS}"
    );
    let output = settings.project().join(options.output.as_deref().unwrap_or(Path::new("courses")));
    let mut brief = Brief { material: material(&options.from)?, ..Brief::default() };
    let (mut levels, mut wanted) = (Vec::from_iter(1..=LEVELS), ENOUGH);
    let target = match &options.extend {
        Some(name) => {
            let rules_are_fixed = "--extend keeps the course's rules and tools, so --from can only give it tickets";
            ensure!(brief.material.is_only_tickets(), rules_are_fixed);
            let source = catalogue::find(settings.home(), name)?;
            let course = source.load()?;
            levels =
                course.scenarios.iter().map(|scenario| scenario.level).collect::<BTreeSet<_>>().into_iter().collect();
            wanted = ENOUGH.saturating_sub(course.scenarios.len()).max(WORTH_ADDING);
            brief.base = Some(source.files().map_err(|finding| anyhow!("{finding}"))?);
            match source.dir() {
                Some(folder) if options.output.is_none() => {
                    Target::Extend { folder: std::path::absolute(folder)?, id: course.id }
                }
                _ => Target::Copy { output, id: course.id },
            }
        }
        None => Target::New { output, id: options.id.clone() },
    };
    if let Target::New { output, id: Some(id) } | Target::Copy { output, id } = &target {
        ensure!(is_valid_id(id), "`{id}` cannot be an id; use only letters, digits, `-`, `_` and `.`");
        let folder = output.join(id);
        ensure!(folder.symlink_metadata().is_err(), "{0} exists. To add to it, use --extend {0}", folder.display());
    }
    brief.levels = options.levels.map_or(levels, |levels| (1..=levels).collect());
    brief.per_level = options.scenarios.map_or(wanted.div_ceil(brief.levels.len()), |count| count as usize);
    let size = brief.size();
    ensure!(
        (1..=MOST_SCENARIOS).contains(&size),
        "a run writes 1 to {MOST_SCENARIOS} scenarios for a course, not {size}. Change --scenarios"
    );
    let briefs =
        descriptions(options, &brief.material)?.into_iter().map(|description| Brief { description, ..brief.clone() });
    Ok((briefs.collect(), target))
}

fn descriptions(options: &Options, material: &Material) -> anyhow::Result<Vec<String>> {
    let given = options.description.as_deref().map(str::trim).filter(|text| !text.is_empty());
    let descriptions = match (&options.batch, given) {
        (Some(file), _) => lines_of(file)?,
        (None, Some(description)) => vec![description.into()],
        (None, None) if options.extend.is_some() => vec![String::new()],
        (None, None) if !material.names.is_empty() => {
            vec![format!("The job described by {}", material.names.join(", "))]
        }
        (None, None) => {
            bail!("say what the course is to teach, as in: dojo generate \"Answer refund requests by our policy\"")
        }
    };
    let fits = |text: &String| text.chars().count() <= LONGEST_DESCRIPTION;
    ensure!(
        descriptions.iter().all(fits),
        "a description has at most {LONGEST_DESCRIPTION} characters. Put the rest in a file, and give it with --from"
    );
    Ok(descriptions)
}

fn lines_of(file: &Path) -> anyhow::Result<Vec<String>> {
    let Contents::Text(text) = contents(file)? else {
        bail!("{} is not a list of descriptions. --batch takes a text file with one on each line", file.display());
    };
    let mut seen = BTreeSet::new();
    let wanted = |line: &&str| !line.is_empty() && !line.starts_with('#') && seen.insert(line.to_lowercase());
    let lines: Vec<String> = text.lines().map(str::trim).filter(wanted).map(String::from).collect();
    let (count, file) = (lines.len(), file.display());
    ensure!(
        (1..=MOST_COURSES).contains(&count),
        "{file} has {count} descriptions. Give 1 to {MOST_COURSES}, one on each line"
    );
    Ok(lines)
}

fn material(paths: &[PathBuf]) -> anyhow::Result<Material> {
    let mut material = Material::default();
    for path in paths {
        for file in files_of(path)? {
            let name = file.file_name().unwrap_or_default().to_string_lossy();
            material.add(&name, contents(&file)?).map_err(|cause| anyhow!("cannot use {}: {cause}", file.display()))?;
        }
    }
    Ok(material)
}

/// A skill's rules are in its SKILL.md and in the pages that it sends the agent to.
fn files_of(path: &Path) -> anyhow::Result<Vec<PathBuf>> {
    if !path.is_dir() {
        return Ok(vec![path.into()]);
    }
    let skill = Skill::load(path)
        .with_context(|| format!("{} is a folder but no skill. Give --from each file", path.display()))?;
    let pages = fs::read_dir(path.join("references")).into_iter().flatten().flatten();
    // A link in someone else's skill could lead to any file of the user's.
    let pages =
        pages.filter(|page| page.file_type().is_ok_and(|kind| kind.is_file()) && !path.join("references").is_symlink());
    let pages: BTreeSet<PathBuf> =
        pages.map(|page| page.path()).filter(|page| page.extension().is_some_and(|end| end == "md")).collect();
    Ok(skill.path().map(PathBuf::from).into_iter().chain(pages).collect())
}

fn contents(path: &Path) -> anyhow::Result<Contents> {
    let name = path.display();
    let metadata = path.metadata().with_context(|| format!("cannot read {name}"))?;
    ensure!(metadata.is_file(), "{name} is not an ordinary file");
    ensure!(metadata.len() <= DATASET_BYTES as u64, "{name} is larger than the limit of {} MiB", DATASET_BYTES / MIB);
    let end = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    let is_opaque = ["pdf", "doc", "docx", "odt", "rtf", "msg", "xls", "ods"].contains(&end.as_str());
    ensure!(
        !is_opaque,
        "{name} cannot be read as it is. Save a document as text or Markdown, and a table as CSV or xlsx"
    );
    Contents::read(path, &fs::read(path).with_context(|| format!("cannot read {name}"))?)
        .map_err(|finding| anyhow!("{finding}"))
}
