//! What `generate --from` reads, with the input under a name that says nothing of it, and as mail.
#![no_main]

use std::path::Path;

use dojo_course::Contents;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for name in ["export.txt", "message.eml"] {
        let _ = Contents::read(Path::new(name), bytes);
    }
});
