//! Compares the generated files with a folder, and replaces the folder in one step.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

/// The text of each file, by its path inside the folder.
pub type Files = BTreeMap<PathBuf, String>;

/// The first line of every generated file.
pub const HEADER: &str =
    "// Generated from intrinsics.list by `cargo xtask generate`. Do not edit.\n";

/// One line for each file that is stale, missing or orphaned.
pub fn differences(folder: &Path, files: &Files) -> Result<Vec<String>> {
    let mut lines = Vec::new();
    for (path, text) in files {
        let path = folder.join(path);
        match fs::read(&path) {
            Ok(bytes) if bytes == text.as_bytes() => {}
            Ok(_) => lines.push(format!("stale: {}", path.display())),
            Err(_) => lines.push(format!("missing: {}", path.display())),
        }
    }
    let present = walkdir::WalkDir::new(folder).sort_by_file_name().into_iter().flatten();
    for file in present.filter(|file| !file.file_type().is_dir()) {
        if !files.contains_key(file.path().strip_prefix(folder)?) {
            lines.push(format!("orphaned: {}", file.path().display()));
        }
    }
    Ok(lines)
}

/// Writes the files beside `folder`, and then swaps the two.
pub fn replace(folder: &Path, files: &Files) -> Result<()> {
    ensure!(
        is_replaceable(folder, files),
        "{} is not a folder of generated files, so it is not replaced",
        folder.display()
    );

    let folder = std::path::absolute(folder)?;
    let name = folder.file_name().context("the output folder has no name")?;
    let staged = folder.with_file_name(format!(".{}.partial", name.display()));
    // An interrupted run may have left one.
    fs::remove_dir_all(&staged).ok();
    for (path, text) in files {
        let path = staged.join(path);
        let written = fs::create_dir_all(path.parent().unwrap_or(&staged))
            .and_then(|()| fs::write(&path, text));
        written.with_context(|| format!("cannot write {}", path.display()))?;
    }
    fs::create_dir_all(&folder)?;
    exchange(&staged, &folder).with_context(|| format!("cannot replace {}", folder.display()))?;
    Ok(fs::remove_dir_all(&staged)?)
}

/// Whether `folder` is empty or is an earlier output, and not, say, the folder above one.
fn is_replaceable(folder: &Path, files: &Files) -> bool {
    let is_generated = |path: &Path| {
        fs::read(path).is_ok_and(|bytes| bytes.starts_with(HEADER.trim_end().as_bytes()))
    };
    let is_empty = || fs::read_dir(folder).map_or(!folder.exists(), |mut it| it.next().is_none());
    files.keys().any(|path| is_generated(&folder.join(path))) || is_empty()
}

fn exchange(a: &Path, b: &Path) -> std::io::Result<()> {
    #[cfg(any(target_os = "linux", target_os = "macos"))]
    if rustix::fs::renameat_with(
        rustix::fs::CWD,
        a,
        rustix::fs::CWD,
        b,
        rustix::fs::RenameFlags::EXCHANGE,
    )
    .is_ok()
    {
        return Ok(());
    }
    // Some file systems cannot swap. There the old files stay whole, but for a moment under this name.
    let aside = a.with_extension("old");
    fs::rename(b, &aside)?;
    fs::rename(a, b)?;
    fs::rename(aside, a)
}
