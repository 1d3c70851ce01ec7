//! Writes measured figures into the docs.

use anyhow::{Context, Result};
use itertools::Itertools;

use crate::util::{root, write_whole};

/// Replaces what stands between the two comments that mark the section `name` of a page, which
/// belongs to the xtask's `command`.
pub fn replace_section(page: &str, command: &str, name: &str, text: &str) -> Result<()> {
    let path = root().join(page);
    let old = std::fs::read_to_string(&path).with_context(|| format!("cannot read {page}"))?;
    let begin = format!("<!-- {name}: written by cargo xtask {command} -->\n");
    let end = format!("<!-- end of {name} -->");
    let parts =
        old.split_once(&begin).and_then(|(before, rest)| Some((before, rest.split_once(&end)?.1)));
    let (before, after) =
        parts.with_context(|| format!("{page} lacks `{}` or `{end}`", begin.trim()))?;
    write_whole(&path, &format!("{before}{begin}{}\n{end}{after}", text.trim_end()))
}

/// A Markdown table whose first column is on the left, and the others on the right.
pub fn table(headings: &[&str], rows: impl IntoIterator<Item = Vec<String>>) -> String {
    let rule = "--:|".repeat(headings.len() - 1);
    let rows = rows.into_iter().map(|row| format!("| {} |\n", row.join(" | "))).join("");
    format!("| {} |\n|---|{rule}\n{rows}", headings.join(" | "))
}
