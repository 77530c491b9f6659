//! The YAML reader, with the input as a `course.yaml` and as a scenario file.
#![no_main]

use dojo_fuzz::{SCENARIO, read_course};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    read_course(&[("course.yaml", bytes), SCENARIO]);
    read_course(&[("course.yaml", b"id: demo"), ("scenarios/a.yaml", bytes)]);
});
