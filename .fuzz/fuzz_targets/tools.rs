//! The import of tools, with the input as an OpenAPI file or an MCP tool list.
#![no_main]

use dojo_fuzz::{SCENARIO, read_course};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let manifest = b"id: demo\nstate: {orders: [{id: A}]}\ntools: {import: api.yaml}";
    read_course(&[("course.yaml", manifest), ("api.yaml", bytes), SCENARIO]);
});
