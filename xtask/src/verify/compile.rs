//! Compiles calls of the bindings, and reads the machine code back.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use tempfile::TempDir;

use super::listing::Listing;
use crate::arch::{Arch, Profile};
use crate::catalogue::{Binding, Catalogue};
use crate::regex;
use crate::toolchain::{Code, Target, Tool, Toolchain, artifacts, dependencies, rustflags, tools};

/// Which bodies the library is built with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, clap::ValueEnum)]
pub enum Backend {
    /// Default features
    Stable,
    /// The `nightly` feature
    Nightly,
    /// The link bodies that `nightly` leaves unused
    Link,
}

impl Backend {
    pub const ALL: [Self; 3] = [Self::Stable, Self::Nightly, Self::Link];

    pub fn name(self) -> &'static str {
        ["stable", "nightly", "link"][self as usize]
    }

    /// Whether it has something of its own to prove for `binding`, with Rust 1.`minor`.
    pub fn has(self, binding: &Binding, profile: &Profile, minor: u32) -> bool {
        match self {
            Self::Stable => binding.is_stable_on(profile.name) && binding.stable <= Some(minor),
            Self::Nightly => true,
            Self::Link => {
                binding.link && !binding.needs.is_empty() && binding.body_on(profile.name).is_some()
            }
        }
    }
}

/// The CPU and the features that a whole crate is compiled for.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cpu {
    pub name: Option<String>,
    pub features: Vec<String>,
    /// Features that only the disassembler is told of, because `asm!` needs none enabled.
    pub promised: Vec<String>,
}

impl Cpu {
    /// The least that `binding` needs on `profile`.
    pub fn least(binding: &Binding, profile: &Profile, backend: Backend) -> Self {
        if binding.stable.is_some() && backend != Backend::Link {
            return Self { promised: binding.needs.clone(), ..Self::default() };
        }
        let firsts = binding.needs.iter().filter_map(|need| need.split('|').next());
        let (gpus, features): (Vec<_>, _) =
            firsts.map(String::from).partition(|need| need.starts_with("sm_"));
        let amd = profile.cpu.starts_with("gfx").then(|| profile.cpu.to_owned());
        Self { name: gpus.into_iter().next().or(amd), features, promised: Vec::new() }
    }

    pub fn flags(&self) -> Vec<String> {
        let mut flags = Vec::from_iter(self.name.iter().map(|name| format!("-Ctarget-cpu={name}")));
        for feature in &self.features {
            // The Rust target has the other length on, and LLVM would take that one.
            let other = if feature == "hvx-length64b" { ",-hvx-length128b" } else { "" };
            flags.push(format!("-Ctarget-feature=+{feature}{other}"));
        }
        flags
    }
}

/// The unstable features that a caller of nightly bindings may need, where its compiler has them.
pub const GATES: &str = "aarch64_unstable_target_feature abi_gpu_kernel abi_ptx apx_target_feature \
    arm_target_feature avx10_target_feature bpf_target_feature ermsb_target_feature f128 f16 \
    hexagon_target_feature lahfsahf_target_feature loongarch_target_feature mips_target_feature \
    movrs_target_feature nvptx_target_feature powerpc_target_feature prfchw_target_feature \
    riscv_target_feature rtm_target_feature s390x_target_feature wasm_target_feature \
    x86_amx_intrinsics x87_target_feature xop_target_feature";

/// The name of the source file of the calls, as rustc's messages give it.
pub const SOURCE: &str = "probes.rs";

/// The library, checked once for a target and a back end, with every `needs` gate open.
///
/// Only its metadata is built. Bindings are `#[inline]`, so their code is made in the crate that
/// calls them, for that crate's CPU.
#[derive(Debug)]
pub struct Library {
    toolchain: Toolchain,
    pub target: &'static Target,
    flags: Vec<String>,
    prelude: String,
}

/// What a compiler or an assembler said when it failed.
#[derive(Debug)]
pub struct Refusal(pub String);

impl Refusal {
    /// Moves each of `ptxas`'s errors from its line of `ptx` to that of its function in `source`.
    fn with_source_lines(self, source: &str, ptx: &str) -> Self {
        let place = |found: &regex::Captures| {
            let before = ptx.lines().take(found[1].parse().ok()?);
            let name = before.filter_map(|line| line.split_once("-- Begin function ")).last()?.1;
            let index = source.lines().position(|line| line.contains(&format!("fn {name}(")))?;
            Some(format!("{SOURCE}:{}:1: error: ptxas:", index + 1))
        };
        let moved = |found: &regex::Captures| place(found).unwrap_or(found[0].into());
        Self(
            regex!(r"ptxas code, line (\d+); (?:error|fatal) *:")
                .replace_all(&self.0, moved)
                .into(),
        )
    }
}

/// The files that one compilation left.
#[derive(Debug)]
pub struct Compiled {
    pub folder: TempDir,
    /// The object file or the assembly.
    pub code: PathBuf,
    pub listing: Listing,
}

impl Library {
    /// Builds the crate in the folder `root`, whose bindings are those of `catalogue`.
    pub fn build(
        root: &Path,
        catalogue: &Catalogue,
        toolchain: &Toolchain,
        target: &'static Target,
        backend: Backend,
    ) -> Result<Self> {
        let mut flags = toolchain.flags(target)?;
        flags.extend(["-Zshare-generics=off", "-Awarnings"].map(String::from));
        let mut cfgs = open_gates(catalogue, target);
        cfgs.extend((backend == Backend::Link).then(|| "llvm_intrinsics_force_link".into()));

        let mut cargo = toolchain.cargo("check", target);
        cargo.current_dir(root).args(["--package", "llvm-intrinsics", "--no-default-features"]);
        cargo.arg("--target-dir").arg(root.join("target/verify").join(&toolchain.id));
        cargo.env("RUSTC_BOOTSTRAP", "1").env("CARGO_INCREMENTAL", "0");
        for (feature, on) in [("std", target.has_std()), ("nightly", backend != Backend::Stable)] {
            cargo.args(on.then(|| format!("--features={feature}")));
        }
        // The open gates of MVE need the registers of a CPU that has it.
        let cpu = (target.name == "thumbv8m").then(|| "-Ctarget-cpu=cortex-m55".into());
        let cfgs = cfgs.iter().map(|cfg| format!("--cfg={cfg}")).chain(cpu);
        rustflags(
            &mut cargo,
            flags.iter().cloned().chain(cfgs).chain(["-Zalways-encode-mir".into()]),
        );
        let files = artifacts(&mut cargo).with_context(|| {
            format!("the library does not build for {} ({})", target.name, backend.name())
        })?;
        let (_, metadata) = (files.iter().find(|(name, _)| name == "llvm_intrinsics"))
            .context("cargo built no llvm_intrinsics")?;
        flags.push(format!("--extern=llvm_intrinsics={}", metadata.display()));
        flags.extend(dependencies(&files));

        let mut library =
            Self { toolchain: toolchain.clone(), target, flags, prelude: String::new() };
        let gates = if backend == Backend::Stable { Vec::new() } else { library.known_gates()? };
        library.prelude = format!(
            "#![no_std] #![feature({})] use llvm_intrinsics::{{vector::*, *}}; ",
            gates.join(", ")
        );
        Ok(library)
    }

    /// The same library, for callers that use these unstable features too.
    pub fn with_gates(mut self, gates: &str) -> Self {
        self.prelude.insert_str(0, &format!("#![feature({gates})] "));
        self
    }

    fn known_gates(&self) -> Result<Vec<&'static str>> {
        let all = GATES.split_whitespace();
        let source = format!("#![no_std] #![feature({})]", all.clone().join(", "));
        let (_folder, mut rustc) = self.rustc(&source, &Cpu::default())?;
        let said = run(rustc.arg("--emit=metadata"))?.err().map_or(String::new(), |it| it.0);
        Ok(all.filter(|gate| !said.contains(&format!("unknown feature `{gate}`"))).collect())
    }

    /// A new folder with `source` in it, and the command that compiles it there.
    pub fn rustc(&self, source: &str, cpu: &Cpu) -> Result<(TempDir, Command)> {
        let folder = tempfile::tempdir()?;
        std::fs::write(folder.path().join(SOURCE), format!("{}{source}", self.prelude))?;
        let mut rustc = self.toolchain.rustc(self.target);
        rustc.current_dir(folder.path()).env("RUSTC_BOOTSTRAP", "1").env("RUSTC_ICE", "0");
        rustc.env("RUST_BACKTRACE", "0").args(&self.flags).args(cpu.flags());
        rustc.args([SOURCE, "--edition=2024", "--crate-type=lib", "--error-format=short"]);
        rustc.args(["-Ccodegen-units=1", "-Cdebug-assertions=off", "-Crelocation-model=static"]);
        rustc.args(["-Zverify-llvm-ir", "-Zmerge-functions=disabled", "-Zverbose-asm"]);
        Ok((folder, rustc))
    }

    /// What rustc says of `source`, which should not compile.
    pub fn diagnose(&self, source: &str, cpu: &Cpu) -> Result<Option<Refusal>> {
        let (_folder, mut rustc) = self.rustc(source, cpu)?;
        Ok(run(rustc.arg("--emit=llvm-bc"))?.err())
    }

    /// How the code for `cpu` is read back.
    pub fn code(&self, cpu: &Cpu) -> Code {
        // LLVM has no disassembler for the first two generations of GCN.
        let is_old = |name: &str| regex!("^gfx[67]..$").is_match(name);
        if cpu.name.as_deref().is_some_and(is_old) { Code::Assembly } else { self.target.code }
    }

    /// Compiles `source`, whose lines keep their numbers, and reads the code back. `enabled` are the
    /// features that its attributes turn on.
    pub fn compile(
        &self,
        source: &str,
        cpu: &Cpu,
        enabled: &[&str],
        level: u8,
    ) -> Result<Result<Compiled, Refusal>> {
        let (folder, mut rustc) = self.rustc(source, cpu)?;
        let form = self.code(cpu);
        let code = folder.path().join("code");
        let emit = match form {
            Code::Object(_) => "--emit=obj=code",
            Code::Assembly | Code::Ptx => "--emit=asm=code",
            Code::Ir(_) => "--emit=llvm-ir=code.ll",
        };
        rustc.args([emit, &format!("-Copt-level={level}")]);
        let mut steps = vec![rustc];
        match form {
            Code::Ir(flags) => {
                let mut llc = Tool::named("llc").command()?;
                llc.args(flags.split_whitespace()).args([
                    "code.ll",
                    "-o=code",
                    &format!("-O{level}"),
                ]);
                steps.push(llc);
            }
            Code::Ptx if level > 0 => steps.push(ptxas(cpu, "-O0")?),
            _ => {}
        }
        for step in &mut steps {
            if code.exists() && cpu.features.iter().any(|it| it == "texmode_independent") {
                // As `docs/gpu.md` tells the users of such bindings to.
                let ptx = std::fs::read_to_string(&code)?;
                std::fs::write(
                    &code,
                    &*regex!(r"\.target \w+").replace(&ptx, "$0, texmode_independent"),
                )?;
            }
            if let Err(refusal) = run(step.current_dir(folder.path()))? {
                let ptx = std::fs::read_to_string(&code).ok().filter(|_| form == Code::Ptx);
                return Ok(Err(refusal.with_source_lines(source, &ptx.unwrap_or_default())));
            }
        }
        let listing = match self.objdump(cpu, enabled)? {
            Some(mut objdump) => Listing::from_disassembly(&tools::output(
                objdump.args(["--reloc", "--no-show-raw-insn"]).arg(&code),
            )?),
            None => Listing::from_assembly(&std::fs::read_to_string(&code)?),
        };
        Ok(Ok(Compiled { folder, code, listing }))
    }

    /// The command that disassembles an object for `cpu`, if its code is read back like that.
    pub fn objdump(&self, cpu: &Cpu, enabled: &[&str]) -> Result<Option<Command>> {
        let Code::Object(flags) = self.code(cpu) else { return Ok(None) };
        let features = cpu.features.iter().chain(&cpu.promised).map(String::as_str);
        let features = features.chain(enabled.iter().copied()).map(|it| format!("+{it}")).join(",");
        let mut objdump = Tool::named("llvm-objdump").command()?;
        objdump.args(["--disassemble", "--disassemble-zeroes", "--no-leading-addr"]);
        objdump.args(flags.replace("{features}", &features).split_whitespace());
        Ok(Some(objdump))
    }
}

/// The command that assembles the PTX in the file `code` into `code.cubin`.
pub fn ptxas(cpu: &Cpu, level: &str) -> Result<Command> {
    /// The oldest GPU that CUDA 13 makes code for. It takes PTX for older ones too.
    const OLDEST: u32 = 75;
    let number = |name: &str| name.trim_matches(|c: char| !c.is_ascii_digit()).parse().ok();
    let name = cpu.name.clone().filter(|name| number(name) >= Some(OLDEST));
    let mut ptxas = Tool::named("ptxas").command()?;
    ptxas.args(["--compile-only", level, "code", "-o", "code.cubin", "--gpu-name"]);
    ptxas.arg(name.unwrap_or(format!("sm_{OLDEST}")));
    Ok(ptxas)
}

/// The cfgs that let every binding of `target` be called, whatever the CPU of the library's build.
fn open_gates(catalogue: &Catalogue, target: &Target) -> Vec<String> {
    let gpus = Arch::of(target.module).into_iter().flat_map(|arch| arch.profiles);
    let gpus = gpus.map(|profile| profile.name).filter(|name| name.starts_with("gfx"));
    let bindings = catalogue.bindings(target.module);
    let needs = bindings.flat_map(|(_, binding)| &binding.needs).flat_map(|it| it.split('|'));
    let names: BTreeSet<_> = needs.chain(gpus).collect();
    names.iter().map(|name| format!("llvm_intrinsics_has=\"{name}\"")).collect()
}

/// Runs a step that may refuse its input. Only a step that cannot be started is an error.
pub fn run(command: &mut Command) -> Result<Result<(), Refusal>> {
    let program = Path::new(command.get_program()).file_name().unwrap_or_default().to_owned();
    let output = command.output().with_context(|| format!("cannot run {}", program.display()))?;
    let said = String::from_utf8_lossy(&output.stderr);
    ensure!(
        !said.contains("E0463") && !said.contains("E0460"),
        "the library did not load:\n{said}"
    );
    Ok(match output.status.success() {
        true => Ok(()),
        false => {
            Err(Refusal(format!("{said}\n{} ended with {}", program.display(), output.status)))
        }
    })
}
