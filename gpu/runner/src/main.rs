//! Launches the example NVIDIA kernels, and compares their results with the CPU's.
//!
//! `cargo xtask gpu` makes the PTX. The one argument is its folder, by default `target/gpu/sm_80`.

mod cases;
mod surface;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use cudarc::driver::{CudaContext, sys};
use cudarc::nvrtc::Ptx;

fn main() -> Result<()> {
    let default = || Path::new(env!("CARGO_MANIFEST_DIR")).join("../../target/gpu/sm_80");
    let folder = std::env::args_os().nth(1).map_or_else(default, PathBuf::from);

    // SAFETY: it only loads NVIDIA's driver library, as every later call does.
    let has_driver = unsafe { sys::is_culib_present() };
    ensure!(has_driver, "there is no NVIDIA GPU here: the CUDA driver is not installed");
    let context = CudaContext::new(0).context("there is no NVIDIA GPU here")?;
    println!("{}", context.name()?);

    let mut failed = 0;
    for (name, case) in cases::ALL {
        let path = folder.join(format!("{name}.ptx"));
        let ptx = std::fs::read_to_string(&path).with_context(|| {
            format!("cannot read {}; `cargo xtask gpu` makes it", path.display())
        })?;
        let module = context.load_module(Ptx::from_src(ptx));
        let kernel = module.and_then(|module| module.load_function(name));
        let kernel = kernel.with_context(|| format!("cannot load {}", path.display()))?;
        match case(&context.default_stream(), &kernel) {
            Ok(count) => println!("{name}: {count} values agree with the CPU"),
            Err(error) => {
                println!("{name}: FAILED: {error:#}");
                failed += 1;
            }
        }
    }
    ensure!(failed == 0, "{failed} kernels failed");
    Ok(())
}
