//! Finds the user's skills.

use std::collections::HashSet;
use std::fs::Metadata;
use std::path::{Path, PathBuf};

use anyhow::{bail, ensure};
use dojo_skill::hosts::Host;
use dojo_skill::{Registration, Registry, Skill, discover, nearest, skill_file};
use rayon::prelude::*;

use crate::settings::Settings;

#[derive(clap::Args, Clone, Debug, Default)]
pub struct LibraryFlags {
    /// A folder of skills to use in place of the agents' own folders
    #[arg(long, value_name = "DIR")]
    pub skills: Vec<PathBuf>,
}

/// A library's files, none of them parsed yet.
pub struct Shelf {
    /// Each skill's main file. Of two skills with one name, the earlier counts.
    pub files: Vec<PathBuf>,
    /// That of each of `files`.
    pub metadata: Vec<Option<Metadata>>,
    /// What could not be searched, in words for the user.
    pub obstacles: Vec<String>,
    registries: Vec<(PathBuf, Registry)>,
}

/// The user's skills.
pub struct Library {
    /// Enabled, and one for each name.
    pub skills: Vec<Skill>,
    /// Turned off by a registry.
    pub disabled: Vec<Skill>,
    /// What could not be loaded, in words for the user.
    pub skipped: Vec<String>,
    pub shelf: Shelf,
}

/// The folders to search: those given, else every agent's, the project's before the user's.
pub fn roots(settings: &Settings, flags: &LibraryFlags) -> anyhow::Result<Vec<PathBuf>> {
    for folder in &flags.skills {
        ensure!(folder.exists(), "--skills {}: there is no such folder", folder.display());
    }
    if !flags.skills.is_empty() {
        return Ok(flags.skills.clone());
    }
    let all = Host::all_roots(settings.project(), Some(settings.user_home()));
    Ok(all.into_iter().filter(|root| root.is_dir()).collect())
}

/// Whether `path` holds skills and is not one itself.
pub fn is_folder_of_skills(path: &Path) -> bool {
    path.is_dir() && !skill_file(path).exists() && !discover(&[path.to_owned()]).files.is_empty()
}

/// Lists the library without reading any skill. A broken registry is an error, since it may be what turns a skill off.
pub fn paths(settings: &Settings, flags: &LibraryFlags) -> anyhow::Result<Shelf> {
    let roots = roots(settings, flags)?;
    let mut registries = Vec::new();
    for root in &roots {
        registries.extend(Registry::find(root)?.map(|registry| (root.clone(), registry)));
    }
    let found = discover(&roots);
    let obstacles = found.obstacles.iter().map(|obstacle| format!("{} {}", obstacle.path.display(), obstacle.reason));
    Ok(Shelf { files: found.files, metadata: found.metadata, obstacles: obstacles.collect(), registries })
}

pub fn load(settings: &Settings, flags: &LibraryFlags) -> anyhow::Result<Library> {
    let shelf = paths(settings, flags)?;
    let loaded: Vec<_> = shelf.files.par_iter().map(|file| Skill::load(file)).collect();
    let (mut skills, mut disabled, mut skipped) = (Vec::new(), Vec::new(), shelf.obstacles.clone());
    let mut names = HashSet::new();
    for (file, skill) in shelf.files.iter().zip(loaded) {
        match skill {
            Err(error) => skipped.push(error.to_string()),
            Ok(skill) if skill.description().is_empty() && skill.triggers().is_empty() => {
                skipped.push(format!("{} has no description", file.display()));
            }
            Ok(skill) if !names.insert(skill.name().to_owned()) => {}
            Ok(skill) if shelf.registration(skill.name(), file).is_some_and(|entry| !entry.enabled) => {
                disabled.push(skill);
            }
            Ok(skill) => skills.push(skill),
        }
    }
    Ok(Library { skills, disabled, skipped, shelf })
}

impl Shelf {
    /// The registry's entry for the skill with this name and main file.
    pub fn registration(&self, name: &str, file: &Path) -> Option<&Registration> {
        self.registered(name, file).map(|(_, entry)| entry)
    }

    pub fn registry_files(&self) -> impl Iterator<Item = &Path> {
        self.registries.iter().map(|(_, registry)| registry.path.as_path())
    }

    fn registered(&self, name: &str, file: &Path) -> Option<(&Registry, &Registration)> {
        let mut covering = self.registries.iter().filter(|(root, _)| file.starts_with(root));
        covering.find_map(|(_, registry)| Some((registry, registry.entry_for(name, file.parent()?)?)))
    }
}

impl Library {
    /// The registry's priority for a skill, or 0.
    pub fn priority(&self, skill: &Skill) -> i64 {
        skill.path().and_then(|file| self.shelf.registration(skill.name(), file)).map_or(0, |entry| entry.priority)
    }

    /// The script that the registry names for a skill.
    pub fn entry_script(&self, skill: &Skill) -> Option<PathBuf> {
        let (registry, entry) = self.shelf.registered(skill.name(), skill.path()?)?;
        registry.entry_script(entry, skill.folder()?)
    }

    /// The skill with this name or folder name, else the one at this path. A disabled skill is refused.
    pub fn find(&self, name_or_path: &str) -> anyhow::Result<Skill> {
        let path = Path::new(name_or_path);
        let named = |skills: &[Skill]| {
            let by_name = skills.iter().position(|skill| skill.name() == name_or_path);
            by_name
                .or_else(|| skills.iter().position(|skill| skill.folder().is_some_and(|folder| folder.ends_with(path))))
        };
        let is_name = path.components().count() == 1;
        if let Some(index) = named(&self.skills).filter(|_| is_name) {
            return Ok(self.skills[index].clone());
        }
        let file = skill_file(path).canonicalize().ok();
        let is_at_path = |skill: &Skill| file.is_some() && skill.path().and_then(|own| own.canonicalize().ok()) == file;
        if (is_name && named(&self.disabled).is_some()) || self.disabled.iter().any(is_at_path) {
            bail!("`{name_or_path}` is turned off in registry.yaml; set `enabled: true` there to use it");
        }
        if let Some(skill) = self.skills.iter().find(|skill| is_at_path(skill)) {
            return Ok(skill.clone());
        }
        let unloaded = self.shelf.files.iter().find(|file| file.parent().is_some_and(|folder| folder.ends_with(path)));
        if file.is_some() || unloaded.is_some() {
            return Ok(Skill::load(unloaded.filter(|_| file.is_none()).map_or(path, PathBuf::as_path))?);
        }
        match nearest(name_or_path, self.skills.iter().map(Skill::name)) {
            Some(near) => bail!("there is no skill `{name_or_path}`; did you mean `{near}`?"),
            None => bail!("there is no skill `{name_or_path}`; give its path, or its library with --skills DIR"),
        }
    }
}

/// A path as people want to read it: from the project's folder, where it lies inside that.
pub fn shown(settings: &Settings, path: &Path) -> String {
    let inside = path.strip_prefix(settings.project()).ok().filter(|inside| !inside.as_os_str().is_empty());
    inside.unwrap_or(path).display().to_string()
}
