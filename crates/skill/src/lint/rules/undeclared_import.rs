use std::collections::HashSet;

use super::{Check, Problems, Rule, Severity, Subject, words};
use crate::files::read_text;
use crate::lint::bundle::{Bundle, File};
use crate::text::lines;

pub(super) const RULE: Rule = Rule::new("undeclared-import", Severity::Warning, Check::Skill(check), EXPLANATION);

const EXPLANATION: &str = "\
A script that imports a package which nothing declares.

It fails on any machine but the author's. Name the package in `compatibility`, in the body, in a
`requirements.txt`, `pyproject.toml` or `package.json`, or in the script's own header. Only top-level imports of
Python and JavaScript count.";

const PYTHON: &str = include_str!("python_modules.txt");
const NODE: &str = "assert async_hooks buffer bun child_process cluster crypto dgram dns events fs http http2 https module net os \
    path perf_hooks process querystring readline stream string_decoder timers tls tty url util v8 vm worker_threads zlib";
/// Modules whose package goes by another name.
const PACKAGES: [(&str, &str); 10] = [
    ("PIL", "pillow"),
    ("bs4", "beautifulsoup"),
    ("cv2", "opencv"),
    ("sklearn", "scikit-learn"),
    ("skimage", "scikit-image"),
    ("fitz", "pymupdf"),
    ("Crypto", "pycrypto"),
    ("Bio", "biopython"),
    ("googleapiclient", "google-api"),
    ("win32com", "pywin32"),
];
const MANIFESTS: [&str; 3] = ["requirements.txt", "pyproject.toml", "package.json"];

fn check(subject: &Subject, problems: &mut Problems) {
    let Some(bundle) = &subject.bundle else { return };
    let mut seen = HashSet::new();
    for file in bundle.files.iter().filter(|file| is_run(file)) {
        let imported: fn(&str) -> Option<&str> = match file.extension() {
            "py" => python_import,
            "js" | "mjs" | "cjs" | "ts" => node_import,
            _ => continue,
        };
        for (start, line) in outside_long_strings(file) {
            let Some(module) = imported(line).filter(|module| seen.insert(*module)) else { continue };
            if !is_declared(subject, bundle, file, module) {
                let span = start..start + line.trim_end().len();
                let problem = problems.in_file(&file.path, &file.text, span, format!("nothing declares `{module}`"));
                problem.help("name what must be installed in `compatibility`, or in a requirements file");
            }
        }
    }
}

fn is_run(file: &File) -> bool {
    file.relative.starts_with("scripts/") && !file.is_fixture() && !file.relative.contains("template")
}

/// A script that writes other scripts has their imports in its strings.
fn outside_long_strings(file: &File) -> impl Iterator<Item = (usize, &str)> {
    let quotes: &[&str] = if file.extension() == "py" { &["\"\"\"", "'''"] } else { &["`"] };
    let mut open: Option<&str> = None;
    lines(&file.text, 0..file.text.len()).filter(move |(_, line)| {
        let was_outside = open.is_none();
        let is_odd = |quote: &&str| line.matches(*quote).count() % 2 == 1;
        open = match open {
            Some(quote) => Some(quote).filter(|quote| !is_odd(quote)),
            None => quotes.iter().copied().find(is_odd),
        };
        was_outside
    })
}

fn python_import(line: &str) -> Option<&str> {
    let rest =
        line.strip_prefix("import ").or_else(|| line.strip_prefix("from ").filter(|rest| rest.contains(" import ")))?;
    let module = rest.split(['.', ',', ' ', ';', '\r', '\n']).next()?;
    let is_package = module.starts_with(|c: char| c.is_ascii_alphabetic())
        && module.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
    (is_package && !PYTHON.split_whitespace().any(|standard| standard == module)).then_some(module)
}

fn node_import(line: &str) -> Option<&str> {
    let is_import = line.starts_with("import ") && !line.starts_with("import type ");
    let is_require = line.starts_with("const ") && line.contains("= require(");
    let path = line.split(['"', '\'']).nth(1).filter(|_| is_import || is_require)?;
    let package = if path.starts_with('@') {
        path.split_at(path.match_indices('/').nth(1).map_or(path.len(), |(at, _)| at)).0
    } else {
        path.split('/').next()?
    };
    let is_package =
        !package.is_empty() && !package.starts_with('.') && !package.starts_with("@/") && !package.contains(':');
    (is_package && !NODE.split_whitespace().any(|standard| standard == package)).then_some(package)
}

fn is_declared(subject: &Subject, bundle: &Bundle, script: &File, module: &str) -> bool {
    let package = PACKAGES.iter().find(|(name, _)| *name == module).map(|(_, package)| *package);
    let spellings = [module.to_lowercase(), module.to_lowercase().replace('_', "-")];
    let names = |text: &str| {
        let text = text.to_lowercase();
        spellings.iter().map(String::as_str).chain(package).any(|name| words::contains(&text, name))
    };
    let is_local = |file: &File| file.relative.split(['/', '.']).any(|part| part == module);
    let is_documentation =
        |file: &&File| ["md", "txt", "toml", "json", "yaml", "yml", "sh"].contains(&file.extension());
    let declares = |line: &&str| {
        line.starts_with('#')
            || ["install", "equire", "ependenc"].iter().any(|word| line.contains(word) && !line.contains("require("))
    };
    let in_project = |above: &std::path::Path| {
        above.join(module).exists()
            || MANIFESTS.iter().any(|manifest| read_text(&above.join(manifest)).is_ok_and(|text| names(&text)))
    };
    names(subject.text)
        || bundle.files.iter().any(is_local)
        || bundle.files.iter().filter(is_documentation).any(|file| names(&file.text))
        || script.text.lines().filter(declares).any(names)
        || words::contains(&script.text, "sys.path")
        || std::path::absolute(subject.folder()).is_ok_and(|folder| folder.ancestors().skip(1).take(4).any(in_project))
}
