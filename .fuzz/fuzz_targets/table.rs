//! The table reader, with the input as a dataset of each format.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for file in ["rows.csv", "rows.jsonl", "rows.xlsx"] {
        let template = "{trigger: '{{ text }}', assertions: {type: response_contains, expected: '{{ label }}'}}";
        let manifest = format!("id: demo\ndataset: {{file: {file}, template: {template}}}");
        dojo_fuzz::read_course(&[("course.yaml", manifest.as_bytes()), (file, bytes)]);
    }
});
