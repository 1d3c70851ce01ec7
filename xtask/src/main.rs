//! The project's tasks: `cargo xtask --help` lists them.

use std::process::ExitCode;

use clap::{Parser, Subcommand};

/// Builds and checks the bindings of llvm-intrinsics.
#[derive(Parser)]
#[command(name = "cargo xtask", bin_name = "cargo xtask")]
struct Cli {
    #[command(subcommand)]
    task: Task,
}

#[derive(Subcommand)]
enum Task {
    Cross(xtask::cross::Args),
    Show(xtask::show::Args),
    Verify(xtask::verify::Args),
}

fn main() -> ExitCode {
    let result: anyhow::Result<()> = match Cli::parse().task {
        Task::Cross(args) => xtask::cross::run(&args),
        Task::Show(args) => xtask::show::run(&args),
        Task::Verify(args) => xtask::verify::run(&args),
    };
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}
