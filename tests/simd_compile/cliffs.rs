//! A call in a kernel crosses a `#[target_feature]` boundary or passes packs through memory, and
//! costs many times the work that it does. So optimised kernels may call nothing but panics.

use crate::{ROOT, compile};

/// The x86 levels that `dispatch!` compiles a kernel for, besides the scalar one.
const LEVELS: usize = 3;

/// How many kernels the program has, and their calls that return.
fn kernels_and_calls(name: &str, source: &str) -> (usize, Vec<String>) {
    let output = compile(name, source);
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let (mut kernels, mut calls, mut in_kernel) = (0, Vec::new(), false);
    for line in String::from_utf8(output.stdout).unwrap().lines() {
        let is_call = line.starts_with("\tcall")
            || (line.starts_with("\tjmp") && line.contains('_') && !line.contains("LBB"));
        if line.starts_with('_') && line.ends_with(':') {
            in_kernel = line.contains("with_features") && !line.contains("Scalar");
            kernels += usize::from(in_kernel);
        } else if in_kernel
            && is_call
            && !["panic", "_fail", "too_short"].iter().any(|name| line.contains(name))
        {
            calls.push(line.trim().to_owned());
        }
    }
    (kernels, calls)
}

#[test]
fn ordinary_rust_has_no_calls() {
    let program = format!(
        "#[path = {:?}] mod shapes;
        macro_rules! callers {{ ($($shape:ident $twin:ident,)*) => {{
            pub static CALLERS: &[fn(&[f32], &mut [f32]) -> f32] =
                &[$(|x, out| llvm_intrinsics::simd::dispatch!(shapes::$shape(x, out))),*];
        }} }}
        shapes::each_shape!(callers);",
        format!("{ROOT}/tests/common/shapes.rs")
    );
    let (kernels, calls) = kernels_and_calls("shapes", &program);
    assert!(kernels >= 8 * LEVELS && calls.is_empty(), "{kernels} kernels: {calls:#?}");
}

#[test]
fn the_examples_have_no_calls() {
    let examples = ["simd_filter_dot", "simd_hex", "simd_blend", "simd_softmax"];
    let modules = examples.map(|name| {
        format!("#[path = {:?}] mod {name}; use {name}::*;", format!("{ROOT}/examples/{name}.rs"))
    });
    let callers = stringify!(
        use llvm_intrinsics::simd::dispatch;
        pub static CALLERS: (
            fn(&[i32], i32, &mut [i32]) -> usize,
            fn(&[i8], &[i8]) -> i32,
            fn(&[u8], &mut [u8]),
            fn(&[u32], &mut [u32]),
            fn(&[f32], &mut [f32]),
        ) = (
            |src, limit, dst| dispatch!(keep_above(src, limit, dst)),
            |a, b| dispatch!(dot(a, b)),
            |src, dst| dispatch!(hex(src, dst)),
            |src, dst| dispatch!(blend(src, dst)),
            |src, dst| dispatch!(softmax(src, dst)),
        );
    );
    assert_eq!(kernels_and_calls("examples", &(modules.concat() + callers)), (5 * LEVELS, vec![]));
}

/// A program that runs `body` on each pack `v` of a slice. The walk copies it, so that LLVM does
/// not inline what it calls merely for having one caller.
fn program(items: &str, body: &str) -> String {
    format!(
        "use llvm_intrinsics::{{cpu::*, simd::*}};
        {items}
        #[inline(always)]
        fn kernel<S: Simd>(simd: S, bytes: &mut [u8], table: &[u8; 256], count: u32) {{
            walk!(for at in simd.steps(bytes) {{
                let mut v = at.load(bytes);
                {body}
                at.store(v, bytes);
            }});
        }}
        pub static CALLER: fn(&mut [u8], &[u8; 256], u32) = |a, b, c| dispatch!(kernel(a, b, c));"
    )
}

#[test]
fn the_longest_operations_are_inlined() {
    let body = "
        v = v.lookup(table).shr_each(v).slide_down(v, count as usize);
        v = v.compress(v.gt(9)).mul_high(v).count_ones();
        v = v.cast::<i64>().saturating_add(v.cast::<i64>() * 77).shr_each(v.cast()).cast();
        v = v.cast::<f64>().to_int::<u64>().to_float::<f64>().round().cast();
        let [a, b] = v.cast::<u16>().f16_to_f32();
        v = (a.to_int::<u32>().to_float::<f32>() + b.reduce_max()).to_f16(b).cast();
        v = simd.mask_from_bits(count.into()).select(v, 0);";
    assert_eq!(kernels_and_calls("operations", &program("", body)), (LEVELS, vec![]));
}

#[test]
fn a_closure_and_a_featured_function_are_inlined() {
    let items = "
        featured! {
            fn checksum(_cpu: Sse42, value: u32) -> u32 { core::arch::x86_64::_mm_crc32_u32(0, value) }

            fn signs<S: Simd>(_cpu: Avx512, v: Pack<S, u8>) -> u64 {
                core::arch::x86_64::_mm512_movepi8_mask(v.to_vector::<64>().into())
            }
        }
        #[inline(always)]
        fn twice<T>(value: T, step: impl Fn(T) -> T) -> T { step(step(value)) }";
    let body = "
        v = twice(v, #[inline(always)] |v| v.lookup(table));
        if let Some(cpu) = simd.token() {
            v += checksum(cpu, v.cast().lane(0)) as u8;
        }
        if let Some(cpu) = simd.token() {
            v += signs(cpu, v) as u8;
        }";
    assert_eq!(kernels_and_calls("closure", &program(items, body)), (LEVELS, vec![]));
}

#[test]
fn a_planted_helper_out_of_line_is_found() {
    let items = "#[inline(never)] fn helper<S: Simd>(v: Pack<S, u8>) -> Pack<S, u8> { v * v }";
    let (_, calls) = kernels_and_calls("planted", &program(items, "v = helper(v);"));
    assert!(calls.iter().filter(|call| call.contains("helper")).count() >= LEVELS, "{calls:?}");
}

/// The command in docs/simd.md, on a program with one helper that is not marked.
#[test]
#[cfg(target_os = "linux")]
fn the_documented_command_names_a_function_that_lacks_the_features() {
    let page = std::fs::read_to_string(format!("{ROOT}/docs/simd.md")).unwrap();
    let command = page.lines().find(|line| line.starts_with("objdump ")).unwrap();
    let found = |attribute: &str| {
        let helper = "#[inline(never)] fn helper<S: Simd>(v: Pack<S, u8>) -> Pack<S, u8> { v * v }";
        let main = "fn main() { std::hint::black_box(CALLER)(&mut [], &[0; 256], 0) }";
        let source = program(&format!("{attribute} {helper} {main}"), "v = helper(v);");
        let binary = crate::link("unmarked", &source);
        let script = command.replace("target/release/PROGRAM", binary.to_str().unwrap());
        let output = std::process::Command::new("sh").args(["-c", &script]).output().unwrap();
        assert!(output.stderr.is_empty(), "{output:?}");
        String::from_utf8(output.stdout).unwrap()
    };
    assert!(found("").contains("::helper"));
    assert_eq!(found("#[simd]"), "");
}
