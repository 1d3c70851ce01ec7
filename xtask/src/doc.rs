//! `cargo xtask doc`: the API docs of every architecture, from any host.

use anyhow::Result;
use xshell::{Shell, cmd};

use crate::util;

/// Builds the API docs of every architecture, as docs.rs does. A warning fails it.
#[derive(clap::Args)]
pub struct Args {
    /// Open them in a browser
    #[arg(long)]
    open: bool,
}

pub fn run(args: &Args) -> Result<()> {
    let shell = Shell::new()?;
    shell.change_dir(util::root());
    let open = args.open.then_some("--open");
    // `RUSTC_BOOTSTRAP` would make cargo rebuild the ordinary target folder.
    let target = util::root().join("target/all-docs");
    cmd!(
        shell,
        "cargo doc -p llvm-intrinsics --no-deps --all-features --target-dir {target} {open...}"
    )
    .env("RUSTC_BOOTSTRAP", "1")
    .env("RUSTDOCFLAGS", "--cfg llvm_intrinsics_all_docs -D warnings")
    .quiet()
    .run()?;
    Ok(())
}
