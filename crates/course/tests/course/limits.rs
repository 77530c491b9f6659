//! Input that is too large, or that reaches out of the course's folder.

use dojo_course::limits::{DATASET_VALUES, FILE_BYTES, LINE_BYTES, YAML_VALUES};
use serde_json::json;

use crate::{ONE_CHECK, assert_errors, fails, files, with, world};

#[test]
fn an_alias_bomb_is_refused() {
    let level = |n: usize| format!("  a{n}: &a{n} [{}]\n", format!("*a{}, ", n - 1).repeat(9));
    let bomb =
        format!("trigger: Hi\nstate:\n  a0: &a0 {}\n{}", "x".repeat(1000), (1..12).map(level).collect::<String>());
    assert_errors(files(ONE_CHECK, &bomb), &[("scenarios/a.yaml:", "limit of 32 MiB")]);
    assert_errors(files(ONE_CHECK, "state: &a {b: *a}"), &[("scenarios/a.yaml:1", "its own anchor")]);
}

#[test]
fn deep_nesting_is_refused_however_it_is_written() {
    let aliased = (1..70).map(|n| format!("a{n}: &a{n} [*a{}]\n", n - 1)).collect::<String>();
    for deep in ["[".repeat(100_000), "- ".repeat(100_000) + "x", format!("a0: &a0 x\n{aliased}")] {
        assert_errors(files(ONE_CHECK, &deep), &[("scenarios/a.yaml:", "limit of 64 levels")]);
    }
}

#[test]
fn an_oversized_file_is_refused() {
    let large = with(files(ONE_CHECK, ""), "scenarios/a.yaml", vec![b'#'; FILE_BYTES + 1]);
    assert_errors(large, &[("scenarios/a.yaml:1", "limit of 16 MiB")]);
}

#[test]
fn a_flood_of_tiny_values_is_refused_before_it_fills_the_memory() {
    let flood = format!("state:\n a:\n{}", "  - 1\n".repeat(YAML_VALUES));
    assert_errors(files(ONE_CHECK, &flood), &[("scenarios/a.yaml:", "limit of 1000000")]);
    let rows = |row: String| row.repeat(DATASET_VALUES / 1000 + 1);
    for (file, text, cause) in [
        ("d.csv", format!("q\n{}", "a,".repeat(LINE_BYTES)), "limit of 4 MiB"),
        ("d.jsonl", format!("{{\"q\": [{}1]}}", "1,".repeat(LINE_BYTES)), "limit of 4 MiB"),
        ("d.csv", rows(format!("q{}\n", ",a".repeat(999))), "limit of 4000000"),
        ("d.jsonl", rows(format!("{{\"q\": [{}1]}}\n", "1,".repeat(998))), "limit of 4000000"),
    ] {
        let manifest = format!("dataset: {{file: {file}, template: {{trigger: '{{{{ q }}}}'}}}}\n{ONE_CHECK}");
        let error = dojo_course::Course::from_files(with(files(&manifest, ""), file, text)).unwrap_err().to_string();
        assert!(error.contains(file) && error.contains(cause), "{error}");
    }
}

#[test]
fn a_runaway_template_is_stopped() {
    let doubling =
        format!("{{% for x in ['abcdefgh'] %}}{}{}", "{% for x in [x ~ x] %}".repeat(45), "{% endfor %}".repeat(46));
    for template in [
        "{% for a in range(9999) %}{% for b in range(9999) %}{% endfor %}{% endfor %}",
        "{{ 'x' * 99999999 }}",
        "{{ ([1] * 99999999) | list | length }}",
        "{{ ('x' * 9999) | replace('x', 'y' * 9999) }}",
        "{{ range(99999) | join('x' * 99999) | length }}",
        &doubling,
    ] {
        let manifest = format!("tools: {{name: t, returns: \"{template}\"}}\n{ONE_CHECK}");
        match dojo_course::Course::from_files(files(&manifest, "trigger: Hi")) {
            Ok(_) => fails(&mut world(files(&manifest, "trigger: Hi")), "t", json!({}), "limit"),
            Err(error) => assert!(error.to_string().contains("limit"), "{error}"),
        }
        let dataset =
            format!("dataset: {{file: d.csv, template: {{trigger: \"{{{{ q }}}}{template}\"}}}}\n{ONE_CHECK}");
        assert_errors(with(files(&dataset, ""), "d.csv", "q\na\nb\n"), &[("course.yaml:2", "limit")]);
    }
}

#[test]
fn no_path_leads_out_of_the_course() {
    for path in ["../../secret", "/etc/hostname", "C:\\secret", "a/../../../secret", "..\\..\\secret"] {
        let attached = files(ONE_CHECK, &format!("trigger: Hi\nfiles: ['{path}']"));
        assert_errors(attached, &[("scenarios/a.yaml:2", "leads out")]);
        let written = files(ONE_CHECK, &format!("trigger: Hi\nfiles: {{path: '{path}', content: x}}"));
        assert_errors(written, &[("scenarios/a.yaml:2", "leads out")]);
        let manifest =
            format!("tools: {{import: '{path}'}}\ndataset: {{file: '{path}', template: '{{{{ q }}}}'}}\n{ONE_CHECK}");
        assert_errors(
            files(&manifest, "trigger: Hi"),
            &[("course.yaml:2", "leads out"), ("course.yaml:3", "leads out")],
        );
    }
    assert_errors(
        with(files("", "trigger: Hi"), "course.yaml", format!("id: ../up\n{ONE_CHECK}")),
        &[("course.yaml:1", "only letters")],
    );
}

#[cfg(unix)]
#[test]
fn no_link_leads_out_of_the_course() {
    use std::fs;
    use std::os::unix::fs::symlink;

    for (link, target, inside) in [
        ("note.txt", "../outside/note.txt", false),
        ("scenarios/b.yaml", "../../outside/note.txt", false),
        ("scenarios/more", "../../outside", false),
        ("note.txt", "course.yaml", true),
    ] {
        let root = tempfile::tempdir().unwrap();
        let course = root.path().join("course");
        fs::create_dir_all(course.join("scenarios")).unwrap();
        fs::create_dir(root.path().join("outside")).unwrap();
        fs::write(root.path().join("outside/note.txt"), "trigger: SECRET").unwrap();
        fs::write(course.join("course.yaml"), format!("id: demo\n{ONE_CHECK}")).unwrap();
        let attached = if link == "note.txt" { link } else { "" };
        fs::write(course.join("scenarios/a.yaml"), format!("trigger: Hi\nfiles: [{attached}]")).unwrap();
        symlink(target, course.join(link)).unwrap();
        let rules = dojo_course::Source::folder(&course).load().err().map(|error| error.errors[0].rule);
        assert_eq!(rules, (!inside).then_some("outside-course"), "{link}");
        assert_eq!(dojo_course::Source::folder(&course).files().is_ok(), inside, "{link}");
    }
}
