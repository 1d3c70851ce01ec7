//! What `build.rs` lets through: the flag that keeps barriers whole, and each GPU's bindings.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use itertools::Itertools;
use xtask::catalogue::Binding;
use xtask::gpu::Gpu;
use xtask::toolchain::tools;
use xtask::util::root;
use xtask::verify::probe::{self, Probe, Shape};

use crate::{CATALOGUE, cpu, kernel, library_for};

const FLAG: &str = "-Zmir-enable-passes=-JumpThreading";

fn scratch() -> &'static Path {
    Path::new(env!("CARGO_TARGET_TMPDIR"))
}

/// A user's package, with `source` as its library.
fn package(name: &str, source: &str) -> PathBuf {
    let folder = scratch().join("gpu").join(name);
    fs::create_dir_all(folder.join("src")).unwrap();
    let manifest = format!(
        "[package]\nname = 'gpu-kernels'\nedition = '2024'\n[workspace]\n[dependencies.llvm-intrinsics]\n\
         path = {:?}\ndefault-features = false\nfeatures = ['nightly']\n",
        root()
    );
    fs::write(folder.join("Cargo.toml"), manifest).unwrap();
    fs::copy(root().join("gpu/kernels/Cargo.lock"), folder.join("Cargo.lock")).unwrap();
    let prelude = "#![no_std] #![feature(abi_gpu_kernel)] use llvm_intrinsics::*;\n";
    fs::write(folder.join("src/lib.rs"), format!("{prelude}{source}")).unwrap();
    folder
}

fn refusal(cargo: &mut Command) -> String {
    tools::output(cargo).expect_err("the build should fail").to_string()
}

#[test]
fn a_barrier_between_two_branches_on_one_condition_appears_once() {
    let cases = [
        ("sm_80", "nvvm::read_ptx_sreg_tid_x", "nvvm::barrier_cta_sync_aligned_all(0)", "bar.sync"),
        ("gfx90a", "amdgcn::workitem_id_x", "amdgcn::s_barrier()", "s_barrier"),
    ];
    for (gpu, thread, barrier, instruction) in cases {
        let body = format!(
            "let at = {thread}() as usize; let c = at < n; let mut value = 0; \
             if c {{ value = *from.add(at); }} {barrier}; if c {{ *to.add(at) = value; }}"
        );
        let source = kernel("k", "from: *const u32, to: *mut u32, n: usize", &body);
        let barriers = |flags: &[&str]| {
            let (folder, mut rustc) = library_for(gpu).rustc(&source, &cpu(gpu)).unwrap();
            tools::output(rustc.args(["-Copt-level=3", "--emit=asm=code"]).args(flags)).unwrap();
            fs::read_to_string(folder.path().join("code")).unwrap().matches(instruction).count()
        };
        assert_eq!(barriers(&[]), 1, "{gpu}");
        // This shows that the kernel is one that the pass would break.
        assert_eq!(barriers(&["-Zmir-enable-passes=+JumpThreading"]), 2, "{gpu}");
    }
}

#[test]
fn a_build_without_the_flag_fails_and_gives_it() {
    for name in ["sm_80", "gfx90a"] {
        let mut gpu = Gpu::named(name).unwrap();
        gpu.flags.retain(|flag| flag != FLAG);
        let said = refusal(&mut gpu.cargo("check", &package("no_flag", "")));
        assert!(said.contains(&format!("Add {FLAG} to RUSTFLAGS")), "{said}");
    }
}

#[test]
fn a_binding_of_a_later_gpu_is_an_error_that_names_it_and_the_gpu() {
    let cases = [
        ("sm_80", "nvvm::wgmma_fence_sync_aligned", "sm_90a"),
        ("gfx90a", "amdgcn::s_wait_event_export_ready", "gfx1100"),
    ];
    for (gpu, path, needed) in cases {
        let folder = package("too_old", &kernel("k", "", &format!("{path}()")));
        let said = refusal(&mut Gpu::named(gpu).unwrap().cargo("build", &folder));
        let name = path.split_once("::").unwrap().1;
        assert!(said.contains(&format!("cannot find function `{name}`")), "{said}");
        assert!(said.contains("configured out") && said.contains(needed), "{said}");
    }
}

/// What the build script prints for a GPU.
fn build_script(arch: &str, flags: &str, rustc: &Path) -> String {
    static PROGRAM: LazyLock<PathBuf> = LazyLock::new(|| {
        let program = scratch().join("build-script");
        let mut rustc = Command::new("rustc");
        rustc.args(["--edition=2024", "-o"]).arg(&program).arg(root().join("build.rs"));
        tools::output(&mut rustc).unwrap();
        program
    });
    let mut script = Command::new(&*PROGRAM);
    let out = tempfile::tempdir().unwrap();
    script.env("RUSTC", rustc).env("OUT_DIR", out.path());
    script.env("CARGO_CFG_TARGET_ARCH", arch).env("CARGO_FEATURE_NIGHTLY", "1");
    tools::output(script.env("CARGO_ENCODED_RUSTFLAGS", flags.replace(' ', "\x1f"))).unwrap()
}

/// What the build script prints for NVIDIA's GPUs under another Rust.
#[cfg(unix)]
fn build_script_under(minor: u32, flags: &str) -> String {
    let folder = tempfile::tempdir().unwrap();
    let rustc = folder.path().join(format!("rustc 1.{minor}.0"));
    std::os::unix::fs::symlink(root().join("xtask/tests/gpu/say_name.sh"), &rustc).unwrap();
    build_script("nvptx64", flags, &rustc)
}

#[cfg(unix)]
#[test]
fn only_an_old_compiler_has_the_unsynced_warp_of_volta_and_turing() {
    let has = |minor, gpu: &str| {
        build_script_under(minor, &format!("-Ctarget-cpu={gpu}")).contains("unsynced-warp")
    };
    assert!(has(96, "sm_70") && has(96, "sm_75") && !has(96, "sm_80"));
    assert!(!has(97, "sm_70") && !has(97, "sm_75"));
}

#[cfg(unix)]
#[test]
fn only_compilers_that_copy_barriers_need_the_flag() {
    let fails = |minor, flags: &str| build_script_under(minor, flags).contains("cargo::error");
    assert!(fails(95, "") && fails(97, "") && !fails(98, ""));
    assert!(!fails(95, FLAG) && !fails(95, "-Z mir-enable-passes=+Inline,-JumpThreading"));
    assert!(fails(95, &format!("{FLAG} -Zmir-enable-passes=+JumpThreading")));
}

/// `verify` compiles a binding for the least GPU that has it. This takes the other GPUs, and on each
/// compiles one binding of each kind whose gate is open there.
#[test]
fn a_gate_opens_only_where_its_bindings_compile() {
    let nvidia = "sm_75 sm_86 sm_89 sm_90a sm_100 sm_100f sm_103a sm_103f sm_110a sm_110f sm_120a sm_120f sm_121a";
    let amd = "tonga gfx90c gfx1012 gfx10-3-generic gfx1151 gfx1201";
    let mut faults = Vec::new();
    for (module, arch, gpus) in [("nvvm", "nvptx64", nvidia), ("amdgcn", "amdgpu", amd)] {
        for gpu in gpus.split(' ') {
            let said = build_script(arch, &format!("-Ctarget-cpu={gpu}"), Path::new("rustc"));
            let found = xtask::regex!(r#"llvm_intrinsics_has="(.*)""#).captures_iter(&said);
            let has: HashSet<_> = found.map(|it| it[1].to_owned()).collect();
            let is_open = |binding: &Binding| {
                binding.needs.iter().all(|need| need.split('|').any(|name| has.contains(name)))
                    && (module == "nvvm" || binding.on.iter().any(|name| has.contains(name)))
            };
            let open = CATALOGUE.bindings(module).filter(|(_, binding)| is_open(binding));
            let kinds =
                open.unique_by(|(_, binding)| (&binding.family, &binding.needs, &binding.on));
            let probes = kinds.map(|(entry, binding)| Probe::sample(entry, binding)).collect_vec();
            println!("{gpu}: {} kinds of binding", probes.len());
            assert!(probes.len() >= 20, "{gpu} has only {} kinds of binding", probes.len());
            let source = probe::source(&probes, Shape::Plain);
            let refusal = library_for(gpu).compile(&source, &cpu(gpu), &[], 3).unwrap().err();
            faults.extend(refusal.map(|it| format!("{gpu}: {}", it.summary())));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}
