//! The text of a web page.

use std::sync::LazyLock;

use regex::Regex;

use crate::finding::Problem;

/// Wide enough that a paragraph, or a row of a table, stays on one line.
const WIDTH: usize = 2_000;
/// Each takes about 2 KB of memory to lay out.
const ELEMENTS: usize = 100_000;
/// The time that a page takes grows faster than the square of its depth.
const DEPTH: usize = 256;
/// Elements that need no end tag, and so do not nest by lacking one.
const UNCLOSED: &str = "a area base br col colgroup dd dt embed hr img input li link meta option p param source tbody \
    td tfoot th thead tr track wbr";

/// A tag without its `>`, or a whole stretch whose tags are only text.
static TAG: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"(?is)<!--.*?-->|<script.*?</script>|<style.*?</style>|</?[a-z][^<>]*").expect("the pattern is valid")
});

pub(super) fn page(html: &str) -> Result<String, Problem> {
    let unreadable = |reason: String| {
        Problem::error(1, "unreadable", format!("cannot read this web page: {reason}; copy its text into a file"))
    };
    check_size(html).map_err(unreadable)?;
    let reader = html2text::config::plain_no_decorate().no_table_borders().allow_width_overflow();
    let text = reader.string_from_read(html.as_bytes(), WIDTH).map_err(|error| unreadable(error.to_string()))?;
    // Tables are padded with spaces, which would be paid for.
    let lines = text.lines().map(|line| line.split_whitespace().collect::<Vec<_>>().join(" "));
    Ok(lines.filter(|line| !line.is_empty()).collect::<Vec<_>>().join("\n"))
}

/// The parser has no limits of its own.
fn check_size(html: &str) -> Result<(), String> {
    let (mut open, mut elements) = (Vec::new(), 0);
    for tag in TAG.find_iter(html).map(|tag| tag.as_str()).filter(|tag| !tag.ends_with('>')) {
        let name = tag.trim_matches(['<', '/']).split_whitespace().next().unwrap_or_default().to_lowercase();
        if tag.starts_with("</") {
            open.truncate(open.iter().rposition(|outer| *outer == name).unwrap_or(open.len()));
            continue;
        }
        elements += 1;
        if !tag.ends_with('/') && !UNCLOSED.split(' ').any(|other| other == name) {
            open.push(name);
        }
        if elements > ELEMENTS {
            return Err(format!("it has more than {ELEMENTS} elements"));
        }
        if open.len() > DEPTH {
            return Err(format!("its elements nest more than {DEPTH} deep"));
        }
    }
    Ok(())
}
