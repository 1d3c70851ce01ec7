//! The examples, shared memory and the address spaces.

use std::fs;

use xtask::gpu::{EXAMPLES, Gpu};
use xtask::show::Line;

use crate::{compile, kernel};

fn count(sass: &[Line], part: &str) -> usize {
    sass.iter().filter(|line| line.text.contains(part)).count()
}

#[test]
fn each_nvidia_example_has_the_instructions_that_it_is_about() {
    let expected: [(&str, &[(&str, usize)]); 5] = [
        ("block_scan", &[("BAR.SYNC", 2), ("STS", 2), ("LDS", 2)]),
        ("shuffle", &[("SHFL.IDX", 1), ("SHFL.DOWN", 1), ("SHFL.UP", 1)]),
        ("surface_read", &[("SULD", 1)]),
        ("tile_multiply", &[]),
        ("warp_reduce", &[("SHFL.DOWN", 5), ("FADD", 5)]),
    ];
    assert_eq!(expected.len(), EXAMPLES.iter().filter(|(_, gpu)| gpu.starts_with("sm_")).count());
    let gpu = Gpu::named("sm_80").unwrap();
    for (name, parts) in expected {
        let ptx = fs::read_to_string(gpu.example(name).unwrap()).unwrap();
        let sass = gpu.sass(&ptx).unwrap();
        for (part, times) in parts {
            assert_eq!(count(&sass, part), *times, "{part} in {name}");
        }
        assert_eq!(count(&sass, "HMMA") > 0, name == "tile_multiply");
        assert!(!ptx.contains("call"), "{name} leaves a call");
    }
}

#[test]
fn the_shuffle_example_clamps_up_at_lane_0_and_the_others_at_lane_31() {
    let gpu = Gpu::named("sm_80").unwrap();
    let ptx = fs::read_to_string(gpu.example("shuffle").unwrap()).unwrap();
    for (mode, operands) in [("idx", "5, 31, -1;"), ("down", "1, 31, -1;"), ("up", "1, 0, -1;")] {
        let line = ptx.lines().find(|line| line.contains(&format!("shfl.sync.{mode}."))).unwrap();
        assert!(line.ends_with(operands), "{line}");
    }
}

#[test]
fn pointers_change_their_space_by_cvta() {
    for (space, ptx) in
        [("global", "global"), ("shared", "shared"), ("constant", "const"), ("local", "local")]
    {
        let body = format!(
            "let own = nvvm::ptr_gen_to_{space}(p); *out = nvvm::ptr_{space}_to_gen(own.byte_add(4));"
        );
        let source = format!(
            "#[unsafe(no_mangle)] pub unsafe fn f(p: *const u8, out: *mut *const u8) {{ unsafe {{ {body} }} }}"
        );
        let code = compile("sm_80", &source).listing.reach("f").unwrap().text;
        for instruction in [format!("cvta.to.{ptx}.u64"), format!("cvta.{ptx}.u64")] {
            assert_eq!(code.matches(&instruction).count(), 1, "{instruction} in\n{code}");
        }
    }
}

#[test]
fn a_shared_variable_is_declared_once_and_namesakes_stay_apart() {
    let source = "mod a { llvm_intrinsics::shared_memory!(pub static TILE: [u64; 3]); }\n\
                  mod b { llvm_intrinsics::shared_memory!(pub static TILE: [u16; 2]); }\n"
        .to_owned()
        + &kernel("first", "", "(*a::TILE.as_ptr())[2] = 1; (*b::TILE.as_ptr())[1] = 2;")
        + &kernel(
            "second",
            "g: GlobalPtr",
            "nvvm::cp_async_ca_shared_global_8(a::TILE.address(), g);",
        );
    let ptx = fs::read_to_string(&compile("sm_80", &source).code).unwrap();
    let declared = xtask::regex!(r"\.shared \.align (\d+) \.b8 \w+\[(\d+)\]").captures_iter(&ptx);
    let shapes: Vec<_> = declared.map(|it| format!("{} by {}", &it[2], &it[1])).collect();
    assert_eq!(shapes, ["24 by 8", "4 by 2"]);
    let sass = Gpu::named("sm_80").unwrap().sass(&ptx).unwrap();
    let starting = |name: &str| sass.iter().filter(|line| line.text.starts_with(name)).count();
    assert_eq!((starting("STS"), starting("LDGSTS")), (2, 1));
}
