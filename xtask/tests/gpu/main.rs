//! The GPU bindings, down to their machine code. Nothing here needs a GPU.
//!
//! These tests need `rust-src`, LLVM 22, `ptxas` and `nvdisasm`, and so run only when asked for:
//! `cargo test -p xtask --test gpu`.

mod gates;
mod kernels;
mod reference;

use std::sync::LazyLock;

use xtask::catalogue::Catalogue;
use xtask::toolchain::{Target, Toolchain};
use xtask::verify::compile::{Backend, Compiled, Cpu, Library};

static CATALOGUE: LazyLock<Catalogue> =
    LazyLock::new(|| Catalogue::load(&Catalogue::default_path()).unwrap());
static NVIDIA: LazyLock<Library> = LazyLock::new(|| library("nvptx64"));
static AMD: LazyLock<Library> = LazyLock::new(|| library("amdgcn"));

fn library(target: &str) -> Library {
    let target = Target::named(target).unwrap().0;
    let toolchain = Toolchain::find(target, None).unwrap();
    Library::build(xtask::util::root(), &CATALOGUE, &toolchain, target, Backend::Nightly).unwrap()
}

fn library_for(gpu: &str) -> &'static Library {
    if gpu.starts_with("sm_") { &NVIDIA } else { &AMD }
}

fn cpu(name: &str) -> Cpu {
    Cpu { name: Some(name.into()), ..Cpu::default() }
}

/// Compiles `source` for a GPU, with every gate open.
fn compile(gpu: &str, source: &str) -> Compiled {
    let result = library_for(gpu).compile(source, &cpu(gpu), &[], 3).unwrap();
    result.unwrap_or_else(|refusal| panic!("for {gpu}: {}", refusal.0))
}

/// A kernel, on one line.
fn kernel(name: &str, params: &str, body: &str) -> String {
    format!(
        "#[unsafe(no_mangle)] pub unsafe extern \"gpu-kernel\" fn {name}({params}) \
         {{ unsafe {{ {body} }} }}\n"
    )
}
