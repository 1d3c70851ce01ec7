//! The programs that cross builds need, and how to install each.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, anyhow, ensure};
use itertools::Itertools;

/// A program that may not be installed.
#[derive(Debug)]
pub struct Tool {
    /// The names that it can have on `PATH`, best first.
    names: Vec<String>,
    install: String,
}

impl Tool {
    /// The tool with this plain name. LLVM's are looked for with their version first.
    pub fn named(name: &str) -> Self {
        let llvm = |package: &str| Self {
            names: vec![format!("{name}-22"), name.into()],
            install: apt(&format!("{package}-22")),
        };
        let install = match name {
            "clang" => return llvm("clang"),
            "ld.lld" => return llvm("lld"),
            "llc" | "llvm-mc" | "llvm-objdump" => return llvm("llvm"),
            "ptxas" | "nvdisasm" => "pip install nvidia-cuda-nvcc nvidia-cuda-nvdisasm, \
                 and put their folder nvidia/cu13/bin on PATH"
                .into(),
            "zig" => "pip install ziglang, and put its folder ziglang on PATH".into(),
            "qemu-loongarch64" => apt("-t bookworm-backports qemu-user"),
            "node" => apt("nodejs"),
            _ if name.contains("-conda-") => {
                let arch = name.split('-').next().unwrap_or_default();
                format!("micromamba install -c conda-forge binutils_impl_linux-{arch}")
            }
            _ if name.contains("-linux-") => apt(&format!("binutils-{}", &name[..name.len() - 3])),
            _ if name.starts_with("qemu-") && name != "qemu-system-arm" => apt("qemu-user"),
            _ => apt(name),
        };
        Self { names: vec![name.into()], install }
    }

    /// Where it is, or an error with the command that installs it.
    pub fn path(&self) -> Result<PathBuf> {
        let folders = std::env::var_os("PATH").unwrap_or_default();
        let places = self
            .names
            .iter()
            .flat_map(|name| std::env::split_paths(&folders).map(move |folder| folder.join(name)));
        places.into_iter().find(|path| path.is_file()).ok_or_else(|| {
            anyhow!("`{}` is not on PATH; to install it: {}", self.names[0], self.install)
        })
    }

    pub fn command(&self) -> Result<Command> {
        self.path().map(Command::new)
    }
}

fn apt(packages: &str) -> String {
    format!("apt-get install {packages}")
}

/// Fails, naming the Debian packages that hold it, if `path` is missing.
pub fn require_file(path: &str, packages: &str) -> Result<()> {
    ensure!(Path::new(path).exists(), "{path} is missing; to install it: {}", apt(packages));
    Ok(())
}

/// The command that runs `program` with a machine's runner.
pub fn on_machine(runner: &[String], program: &Path) -> Command {
    let mut words = runner.iter().map(Path::new).chain([program]);
    let mut command = Command::new(words.next().unwrap_or(program));
    command.args(words);
    command
}

/// Runs a command, and gives its standard output, or the start of its standard error as the error.
pub fn output(command: &mut Command) -> Result<String> {
    let program = command.get_program().to_string_lossy().into_owned();
    let output = command.output().with_context(|| format!("cannot run {program}"))?;
    let stderr = String::from_utf8_lossy(&output.stderr);
    let start = || stderr.lines().take(40).join("\n");
    ensure!(output.status.success(), "{program} failed ({}):\n{}", output.status, start());
    Ok(String::from_utf8_lossy(&output.stdout).into_owned())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_missing_tool_comes_with_its_install_command() {
        let message = Tool::named("qemu-vax").path().unwrap_err().to_string();
        assert_eq!(message, "`qemu-vax` is not on PATH; to install it: apt-get install qemu-user");
    }
}
