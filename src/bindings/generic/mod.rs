// Generated from intrinsics.list by `cargo xtask generate`. Do not edit.
#![allow(non_snake_case, unused_imports, unused_unsafe, unused_variables, improper_ctypes, unexpected_cfgs, clippy::all)]

/// 368 functions, 4 of them on stable.
#[path = "family_float.rs"]
pub mod float;
#[cfg_attr(doc, doc(hidden))]
pub use float::{
    copysign_f32, copysign_f64, fabs_f32, fabs_f64,
};
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "amdgpu", target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", any(target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6"), any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[cfg_attr(doc, doc(hidden))]
pub use float::{
    cos_f32, exp10_f32, exp_f32, llrint_i64_f32,
    llrint_i64_f64, llround_i64_f32, llround_i64_f64, log10_f32,
    log2_f32, log_f32, lrint_i64_f32, lrint_i64_f64,
    lround_i64_f32, lround_i64_f64, pow_f32, powi_f32_i32,
    sin_f32, sincos_f32,
};
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "amdgpu", target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", any(target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[cfg_attr(doc, doc(hidden))]
pub use float::{
    canonicalize_f16, canonicalize_v4f16,
};
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "amdgpu", target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", any(target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6"), target_arch = "nvptx64", any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[cfg_attr(doc, doc(hidden))]
pub use float::{
    canonicalize_f32, canonicalize_f64, canonicalize_v16f32, canonicalize_v2f64,
    canonicalize_v4f32, canonicalize_v4f64, canonicalize_v8f32, canonicalize_v8f64,
};
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "amdgpu", target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "nvptx64", any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[cfg_attr(doc, doc(hidden))]
pub use float::{
    fma_f16, fma_f32, fma_f64, fma_v16f16,
    fma_v16f32, fma_v2f32, fma_v2f64, fma_v32f16,
    fma_v4f16, fma_v4f32, fma_v4f64, fma_v8f16,
    fma_v8f32, fma_v8f64, fmuladd_f16, fmuladd_f32,
    fmuladd_f64, fmuladd_v16f16, fmuladd_v16f32, fmuladd_v2f32,
    fmuladd_v2f64, fmuladd_v32f16, fmuladd_v4f16, fmuladd_v4f32,
    fmuladd_v4f64, fmuladd_v8f16, fmuladd_v8f32, fmuladd_v8f64,
};
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "amdgpu", target_arch = "arm", target_arch = "loongarch64", target_arch = "nvptx64", any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[cfg_attr(doc, doc(hidden))]
pub use float::{
    arithmetic_fence_f32, arithmetic_fence_f64, arithmetic_fence_v16f32, arithmetic_fence_v2f32,
    arithmetic_fence_v2f64, arithmetic_fence_v4f32, arithmetic_fence_v4f64, arithmetic_fence_v8f32,
    arithmetic_fence_v8f64,
};
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "amdgpu", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "nvptx64", any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[cfg_attr(doc, doc(hidden))]
pub use float::{
    maximum_f16, maximum_f32, maximum_f64, maximum_v16f16,
    maximum_v16f32, maximum_v2f32, maximum_v2f64, maximum_v32f16,
    maximum_v4f16, maximum_v4f32, maximum_v4f64, maximum_v8f16,
    maximum_v8f32, maximum_v8f64, minimum_f16, minimum_f32,
    minimum_f64, minimum_v16f16, minimum_v16f32, minimum_v2f32,
    minimum_v2f64, minimum_v32f16, minimum_v4f16, minimum_v4f32,
    minimum_v4f64, minimum_v8f16, minimum_v8f32, minimum_v8f64,
};
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "amdgpu", target_arch = "nvptx64", target_arch = "s390x"))))]
#[cfg_attr(doc, doc(hidden))]
pub use float::{
    arithmetic_fence_f16, arithmetic_fence_v16f16, arithmetic_fence_v32f16, arithmetic_fence_v4f16,
    arithmetic_fence_v8f16,
};
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", any(target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6"), any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[cfg_attr(doc, doc(hidden))]
pub use float::{
    acos_f32, acos_f64, asin_f32, asin_f64,
    atan2_f32, atan2_f64, atan_f32, atan_f64,
    cos_f64, cosh_f32, cosh_f64, exp10_f64,
    exp2_f64, exp_f64, log10_f64, log2_f64,
    log_f64, modf_f32, modf_f64, pow_f64,
    powi_f64_i32, sin_f64, sincos_f64, sinh_f32,
    sinh_f64, tan_f32, tan_f64, tanh_f32,
    tanh_f64,
};
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(target_arch = "amdgpu", target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", any(target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[cfg_attr(doc, doc(hidden))]
pub use float::{
    canonicalize_v16f16, canonicalize_v32f16, canonicalize_v8f16,
};
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(target_arch = "amdgpu", target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", any(target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6"), target_arch = "nvptx64", any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[cfg_attr(doc, doc(hidden))]
pub use float::{
    canonicalize_v2f32,
};
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[cfg_attr(doc, doc(hidden))]
pub use float::{
    ceil_f16, ceil_f32, ceil_f64, ceil_v16f16,
    ceil_v16f32, ceil_v2f32, ceil_v2f64, ceil_v32f16,
    ceil_v4f16, ceil_v4f32, ceil_v4f64, ceil_v8f16,
    ceil_v8f32, ceil_v8f64, convert_from_fp16_f32, convert_from_fp16_f64,
    convert_to_fp16_f32, convert_to_fp16_f64, copysign_f16, copysign_v16f16,
    copysign_v16f32, copysign_v2f32, copysign_v2f64, copysign_v32f16,
    copysign_v4f16, copysign_v4f32, copysign_v4f64, copysign_v8f16,
    copysign_v8f32, copysign_v8f64, exp2_f32, fabs_f16,
    fabs_v16f16, fabs_v16f32, fabs_v2f32, fabs_v2f64,
    fabs_v32f16, fabs_v4f16, fabs_v4f32, fabs_v4f64,
    fabs_v8f16, fabs_v8f32, fabs_v8f64, floor_f16,
    floor_f32, floor_f64, floor_v16f16, floor_v16f32,
    floor_v2f32, floor_v2f64, floor_v32f16, floor_v4f16,
    floor_v4f32, floor_v4f64, floor_v8f16, floor_v8f32,
    floor_v8f64, fptosi_sat_i16_f32, fptosi_sat_i16_f64, fptosi_sat_i32_f32,
    fptosi_sat_i32_f64, fptosi_sat_i64_f32, fptosi_sat_i64_f64, fptosi_sat_i8_f32,
    fptosi_sat_i8_f64, fptosi_sat_v16i32_v16f32, fptosi_sat_v2i32_v2f32, fptosi_sat_v2i64_v2f64,
    fptosi_sat_v4i32_v4f32, fptosi_sat_v4i64_v4f64, fptosi_sat_v8i32_v8f32, fptosi_sat_v8i64_v8f64,
    fptoui_sat_i16_f32, fptoui_sat_i16_f64, fptoui_sat_i32_f32, fptoui_sat_i32_f64,
    fptoui_sat_i64_f32, fptoui_sat_i64_f64, fptoui_sat_i8_f32, fptoui_sat_i8_f64,
    fptoui_sat_v16i32_v16f32, fptoui_sat_v2i32_v2f32, fptoui_sat_v2i64_v2f64, fptoui_sat_v4i32_v4f32,
    fptoui_sat_v4i64_v4f64, fptoui_sat_v8i32_v8f32, fptoui_sat_v8i64_v8f64, frexp_f32_i32,
    frexp_f64_i32, is_fpclass_f32, is_fpclass_f64, ldexp_f32_i32,
    ldexp_f64_i32, maximumnum_f16, maximumnum_f32, maximumnum_f64,
    maximumnum_v16f16, maximumnum_v16f32, maximumnum_v2f32, maximumnum_v2f64,
    maximumnum_v32f16, maximumnum_v4f16, maximumnum_v4f32, maximumnum_v4f64,
    maximumnum_v8f16, maximumnum_v8f32, maximumnum_v8f64, maxnum_f16,
    maxnum_f32, maxnum_f64, maxnum_v16f16, maxnum_v16f32,
    maxnum_v2f32, maxnum_v2f64, maxnum_v32f16, maxnum_v4f16,
    maxnum_v4f32, maxnum_v4f64, maxnum_v8f16, maxnum_v8f32,
    maxnum_v8f64, minimumnum_f16, minimumnum_f32, minimumnum_f64,
    minimumnum_v16f16, minimumnum_v16f32, minimumnum_v2f32, minimumnum_v2f64,
    minimumnum_v32f16, minimumnum_v4f16, minimumnum_v4f32, minimumnum_v4f64,
    minimumnum_v8f16, minimumnum_v8f32, minimumnum_v8f64, minnum_f16,
    minnum_f32, minnum_f64, minnum_v16f16, minnum_v16f32,
    minnum_v2f32, minnum_v2f64, minnum_v32f16, minnum_v4f16,
    minnum_v4f32, minnum_v4f64, minnum_v8f16, minnum_v8f32,
    minnum_v8f64, nearbyint_f16, nearbyint_f32, nearbyint_f64,
    nearbyint_v16f16, nearbyint_v16f32, nearbyint_v2f32, nearbyint_v2f64,
    nearbyint_v32f16, nearbyint_v4f16, nearbyint_v4f32, nearbyint_v4f64,
    nearbyint_v8f16, nearbyint_v8f32, nearbyint_v8f64, rint_f16,
    rint_f32, rint_f64, rint_v16f16, rint_v16f32,
    rint_v2f32, rint_v2f64, rint_v32f16, rint_v4f16,
    rint_v4f32, rint_v4f64, rint_v8f16, rint_v8f32,
    rint_v8f64, round_f16, round_f32, round_f64,
    round_v16f16, round_v16f32, round_v2f32, round_v2f64,
    round_v32f16, round_v4f16, round_v4f32, round_v4f64,
    round_v8f16, round_v8f32, round_v8f64, roundeven_f16,
    roundeven_f32, roundeven_f64, roundeven_v16f16, roundeven_v16f32,
    roundeven_v2f32, roundeven_v2f64, roundeven_v32f16, roundeven_v4f16,
    roundeven_v4f32, roundeven_v4f64, roundeven_v8f16, roundeven_v8f32,
    roundeven_v8f64, sqrt_f16, sqrt_f32, sqrt_f64,
    sqrt_v16f16, sqrt_v16f32, sqrt_v2f32, sqrt_v2f64,
    sqrt_v32f16, sqrt_v4f16, sqrt_v4f32, sqrt_v4f64,
    sqrt_v8f16, sqrt_v8f32, sqrt_v8f64, trunc_f16,
    trunc_f32, trunc_f64, trunc_v16f16, trunc_v16f32,
    trunc_v2f32, trunc_v2f64, trunc_v32f16, trunc_v4f16,
    trunc_v4f32, trunc_v4f64, trunc_v8f16, trunc_v8f32,
    trunc_v8f64,
};

/// 378 functions, 99 of them on stable.
#[path = "family_integer.rs"]
pub mod integer;
#[cfg_attr(doc, doc(hidden))]
pub use integer::{
    abs_i128, abs_i16, abs_i32, abs_i64,
    abs_i8, bitreverse_i128, bitreverse_i16, bitreverse_i32,
    bitreverse_i64, bitreverse_i8, bswap_i128, bswap_i16,
    bswap_i32, bswap_i64, ctlz_i128, ctlz_i16,
    ctlz_i32, ctlz_i64, ctlz_i8, ctpop_i128,
    ctpop_i16, ctpop_i32, ctpop_i64, ctpop_i8,
    cttz_i128, cttz_i16, cttz_i32, cttz_i64,
    cttz_i8, sadd_sat_i128, sadd_sat_i16, sadd_sat_i32,
    sadd_sat_i64, sadd_sat_i8, sadd_with_overflow_i128, sadd_with_overflow_i16,
    sadd_with_overflow_i32, sadd_with_overflow_i64, sadd_with_overflow_i8, smax_i128,
    smax_i16, smax_i32, smax_i64, smax_i8,
    smin_i128, smin_i16, smin_i32, smin_i64,
    smin_i8, smul_with_overflow_i128, smul_with_overflow_i16, smul_with_overflow_i32,
    smul_with_overflow_i64, smul_with_overflow_i8, ssub_sat_i128, ssub_sat_i16,
    ssub_sat_i32, ssub_sat_i64, ssub_sat_i8, ssub_with_overflow_i128,
    ssub_with_overflow_i16, ssub_with_overflow_i32, ssub_with_overflow_i64, ssub_with_overflow_i8,
    uadd_sat_i128, uadd_sat_i16, uadd_sat_i32, uadd_sat_i64,
    uadd_sat_i8, uadd_with_overflow_i128, uadd_with_overflow_i16, uadd_with_overflow_i32,
    uadd_with_overflow_i64, uadd_with_overflow_i8, umax_i128, umax_i16,
    umax_i32, umax_i64, umax_i8, umin_i128,
    umin_i16, umin_i32, umin_i64, umin_i8,
    umul_with_overflow_i128, umul_with_overflow_i16, umul_with_overflow_i32, umul_with_overflow_i64,
    umul_with_overflow_i8, usub_sat_i128, usub_sat_i16, usub_sat_i32,
    usub_sat_i64, usub_sat_i8, usub_with_overflow_i128, usub_with_overflow_i16,
    usub_with_overflow_i32, usub_with_overflow_i64, usub_with_overflow_i8,
};
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "amdgpu", target_arch = "arm", target_arch = "hexagon", any(target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6"), any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[cfg_attr(doc, doc(hidden))]
pub use integer::{
    sdiv_fix_i32, sdiv_fix_sat_i32,
};
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "amdgpu", target_arch = "arm", target_arch = "loongarch64", any(target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6"), target_arch = "nvptx64", any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[cfg_attr(doc, doc(hidden))]
pub use integer::{
    fshl_i128, fshl_i16, fshl_i32, fshl_i64,
    fshl_i8, fshl_v16i16, fshl_v16i32, fshl_v16i8,
    fshl_v2i32, fshl_v2i64, fshl_v32i16, fshl_v32i8,
    fshl_v4i16, fshl_v4i32, fshl_v4i64, fshl_v64i8,
    fshl_v8i16, fshl_v8i32, fshl_v8i64, fshl_v8i8,
    fshr_i128, fshr_i16, fshr_i32, fshr_i64,
    fshr_i8, fshr_v16i16, fshr_v16i32, fshr_v16i8,
    fshr_v2i32, fshr_v2i64, fshr_v32i16, fshr_v32i8,
    fshr_v4i16, fshr_v4i32, fshr_v4i64, fshr_v64i8,
    fshr_v8i16, fshr_v8i32, fshr_v8i64, fshr_v8i8,
};
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[cfg_attr(doc, doc(hidden))]
pub use integer::{
    abs_v16i16, abs_v16i32, abs_v16i8, abs_v2i32,
    abs_v2i64, abs_v32i16, abs_v32i8, abs_v4i16,
    abs_v4i32, abs_v4i64, abs_v64i8, abs_v8i16,
    abs_v8i32, abs_v8i64, abs_v8i8, bitreverse_v16i16,
    bitreverse_v16i32, bitreverse_v16i8, bitreverse_v2i32, bitreverse_v2i64,
    bitreverse_v32i16, bitreverse_v32i8, bitreverse_v4i16, bitreverse_v4i32,
    bitreverse_v4i64, bitreverse_v64i8, bitreverse_v8i16, bitreverse_v8i32,
    bitreverse_v8i64, bitreverse_v8i8, bswap_v16i16, bswap_v16i32,
    bswap_v2i32, bswap_v2i64, bswap_v32i16, bswap_v4i16,
    bswap_v4i32, bswap_v4i64, bswap_v8i16, bswap_v8i32,
    bswap_v8i64, clmul_i128, clmul_i16, clmul_i32,
    clmul_i64, clmul_i8, ctlz_v16i16, ctlz_v16i32,
    ctlz_v16i8, ctlz_v2i32, ctlz_v2i64, ctlz_v32i16,
    ctlz_v32i8, ctlz_v4i16, ctlz_v4i32, ctlz_v4i64,
    ctlz_v64i8, ctlz_v8i16, ctlz_v8i32, ctlz_v8i64,
    ctlz_v8i8, ctpop_v16i16, ctpop_v16i32, ctpop_v16i8,
    ctpop_v2i32, ctpop_v2i64, ctpop_v32i16, ctpop_v32i8,
    ctpop_v4i16, ctpop_v4i32, ctpop_v4i64, ctpop_v64i8,
    ctpop_v8i16, ctpop_v8i32, ctpop_v8i64, ctpop_v8i8,
    cttz_v16i16, cttz_v16i32, cttz_v16i8, cttz_v2i32,
    cttz_v2i64, cttz_v32i16, cttz_v32i8, cttz_v4i16,
    cttz_v4i32, cttz_v4i64, cttz_v64i8, cttz_v8i16,
    cttz_v8i32, cttz_v8i64, cttz_v8i8, sadd_sat_v16i16,
    sadd_sat_v16i32, sadd_sat_v16i8, sadd_sat_v2i32, sadd_sat_v2i64,
    sadd_sat_v32i16, sadd_sat_v32i8, sadd_sat_v4i16, sadd_sat_v4i32,
    sadd_sat_v4i64, sadd_sat_v64i8, sadd_sat_v8i16, sadd_sat_v8i32,
    sadd_sat_v8i64, sadd_sat_v8i8, scmp_i8_i128, scmp_i8_i16,
    scmp_i8_i32, scmp_i8_i64, scmp_i8_i8, smax_v16i16,
    smax_v16i32, smax_v16i8, smax_v2i32, smax_v2i64,
    smax_v32i16, smax_v32i8, smax_v4i16, smax_v4i32,
    smax_v4i64, smax_v64i8, smax_v8i16, smax_v8i32,
    smax_v8i64, smax_v8i8, smin_v16i16, smin_v16i32,
    smin_v16i8, smin_v2i32, smin_v2i64, smin_v32i16,
    smin_v32i8, smin_v4i16, smin_v4i32, smin_v4i64,
    smin_v64i8, smin_v8i16, smin_v8i32, smin_v8i64,
    smin_v8i8, smul_fix_i32, smul_fix_sat_i32, sshl_sat_i128,
    sshl_sat_i16, sshl_sat_i32, sshl_sat_i64, sshl_sat_i8,
    ssub_sat_v16i16, ssub_sat_v16i32, ssub_sat_v16i8, ssub_sat_v2i32,
    ssub_sat_v2i64, ssub_sat_v32i16, ssub_sat_v32i8, ssub_sat_v4i16,
    ssub_sat_v4i32, ssub_sat_v4i64, ssub_sat_v64i8, ssub_sat_v8i16,
    ssub_sat_v8i32, ssub_sat_v8i64, ssub_sat_v8i8, uadd_sat_v16i16,
    uadd_sat_v16i32, uadd_sat_v16i8, uadd_sat_v2i32, uadd_sat_v2i64,
    uadd_sat_v32i16, uadd_sat_v32i8, uadd_sat_v4i16, uadd_sat_v4i32,
    uadd_sat_v4i64, uadd_sat_v64i8, uadd_sat_v8i16, uadd_sat_v8i32,
    uadd_sat_v8i64, uadd_sat_v8i8, ucmp_i8_i128, ucmp_i8_i16,
    ucmp_i8_i32, ucmp_i8_i64, ucmp_i8_i8, udiv_fix_i32,
    udiv_fix_sat_i32, umax_v16i16, umax_v16i32, umax_v16i8,
    umax_v2i32, umax_v2i64, umax_v32i16, umax_v32i8,
    umax_v4i16, umax_v4i32, umax_v4i64, umax_v64i8,
    umax_v8i16, umax_v8i32, umax_v8i64, umax_v8i8,
    umin_v16i16, umin_v16i32, umin_v16i8, umin_v2i32,
    umin_v2i64, umin_v32i16, umin_v32i8, umin_v4i16,
    umin_v4i32, umin_v4i64, umin_v64i8, umin_v8i16,
    umin_v8i32, umin_v8i64, umin_v8i8, umul_fix_i32,
    umul_fix_sat_i32, ushl_sat_i128, ushl_sat_i16, ushl_sat_i32,
    ushl_sat_i64, ushl_sat_i8, usub_sat_v16i16, usub_sat_v16i32,
    usub_sat_v16i8, usub_sat_v2i32, usub_sat_v2i64, usub_sat_v32i16,
    usub_sat_v32i8, usub_sat_v4i16, usub_sat_v4i32, usub_sat_v4i64,
    usub_sat_v64i8, usub_sat_v8i16, usub_sat_v8i32, usub_sat_v8i64,
    usub_sat_v8i8,
};

/// 39 functions, with `nightly`.
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[path = "family_machine.rs"]
pub mod machine;
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), any(target_arch = "powerpc", target_arch = "powerpc64")))))]
#[cfg_attr(doc, doc(hidden))]
pub use machine::{
    adjust_trampoline,
};
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "amdgpu", any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64")))))]
#[cfg_attr(doc, doc(hidden))]
pub use machine::{
    set_rounding,
};
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "amdgpu", target_arch = "arm", target_arch = "hexagon", any(target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6"), any(target_arch = "powerpc", target_arch = "powerpc64"), target_arch = "s390x"))))]
#[cfg_attr(doc, doc(hidden))]
pub use machine::{
    get_fpmode_i32,
};
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "amdgpu", target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", any(target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6"), target_arch = "nvptx64", any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x"))))]
#[cfg_attr(doc, doc(hidden))]
pub use machine::{
    returnaddress,
};
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "arm", target_arch = "hexagon", any(target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6"), any(target_arch = "powerpc", target_arch = "powerpc64"), target_arch = "s390x"))))]
#[cfg_attr(doc, doc(hidden))]
pub use machine::{
    set_fpmode_i32,
};
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", any(target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6"), any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x"))))]
#[cfg_attr(doc, doc(hidden))]
pub use machine::{
    get_fpenv_i32, reset_fpenv, reset_fpmode, set_fpenv_i32,
};
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", any(target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6"), any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[cfg_attr(doc, doc(hidden))]
pub use machine::{
    stackaddress, stackrestore, stacksave, thread_pointer,
};
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", any(target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6"), target_arch = "nvptx64", any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[cfg_attr(doc, doc(hidden))]
pub use machine::{
    eh_dwarf_cfa, frameaddress,
};
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[cfg_attr(doc, doc(hidden))]
pub use machine::{
    assume, debugtrap, donothing, eh_unwind_init,
    expect_i128, expect_i16, expect_i32, expect_i64,
    expect_i8, flt_rounds, get_rounding, is_constant_i128,
    is_constant_i16, is_constant_i32, is_constant_i64, is_constant_i8,
    readcyclecounter, readsteadycounter, sideeffect, trap,
    ubsantrap, vacopy, vaend, var_annotation,
};

/// 63 functions, with `nightly`.
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[path = "family_memory.rs"]
pub mod memory;
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "amdgpu", target_arch = "arm", target_arch = "loongarch64", any(target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6"), target_arch = "nvptx64", any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[cfg_attr(doc, doc(hidden))]
pub use memory::{
    masked_load_v16f32, masked_load_v16i16, masked_load_v16i32, masked_load_v16i8,
    masked_load_v2f32, masked_load_v2f64, masked_load_v2i32, masked_load_v2i64,
    masked_load_v32i16, masked_load_v32i8, masked_load_v4f32, masked_load_v4f64,
    masked_load_v4i16, masked_load_v4i32, masked_load_v4i64, masked_load_v64i8,
    masked_load_v8f32, masked_load_v8f64, masked_load_v8i16, masked_load_v8i32,
    masked_load_v8i64, masked_load_v8i8, masked_store_v16f32, masked_store_v16i16,
    masked_store_v16i32, masked_store_v16i8, masked_store_v2f32, masked_store_v2f64,
    masked_store_v2i32, masked_store_v2i64, masked_store_v32i16, masked_store_v32i8,
    masked_store_v4f32, masked_store_v4f64, masked_store_v4i16, masked_store_v4i32,
    masked_store_v4i64, masked_store_v64i8, masked_store_v8f32, masked_store_v8f64,
    masked_store_v8i16, masked_store_v8i32, masked_store_v8i64, masked_store_v8i8,
};
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", any(target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6"), any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x"))))]
#[cfg_attr(doc, doc(hidden))]
pub use memory::{
    clear_cache,
};
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[cfg_attr(doc, doc(hidden))]
pub use memory::{
    experimental_memset_pattern_i16_i64, experimental_memset_pattern_i32_i64, experimental_memset_pattern_i64_i64, launder_invariant_group,
    load_relative_i32, memcpy_i32, memcpy_i64, memcpy_inline_i32,
    memcpy_inline_i64, memmove_i32, memmove_i64, memset_i32,
    memset_i64, memset_inline_i32, memset_inline_i64, objectsize_i64,
    prefetch, strip_invariant_group,
};

/// 244 functions, with `nightly`.
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[path = "family_vector.rs"]
pub mod vector;
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "amdgpu"))))]
#[cfg_attr(doc, doc(hidden))]
pub use vector::{
    vector_partial_reduce_add_v4i32_v16i32, vector_partial_reduce_fadd_v4f32_v16f32,
};
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "amdgpu", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "nvptx64", any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[cfg_attr(doc, doc(hidden))]
pub use vector::{
    vector_reduce_fmaximum_v16f32, vector_reduce_fmaximum_v2f32, vector_reduce_fmaximum_v2f64, vector_reduce_fmaximum_v4f32,
    vector_reduce_fmaximum_v4f64, vector_reduce_fmaximum_v8f32, vector_reduce_fmaximum_v8f64, vector_reduce_fminimum_v16f32,
    vector_reduce_fminimum_v2f32, vector_reduce_fminimum_v2f64, vector_reduce_fminimum_v4f32, vector_reduce_fminimum_v4f64,
    vector_reduce_fminimum_v8f32, vector_reduce_fminimum_v8f64,
};
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[cfg_attr(doc, doc(hidden))]
pub use vector::{
    stepvector_v16i16, stepvector_v16i32, stepvector_v16i8, stepvector_v2i32,
    stepvector_v2i64, stepvector_v32i16, stepvector_v32i8, stepvector_v4i16,
    stepvector_v4i32, stepvector_v4i64, stepvector_v64i8, stepvector_v8i16,
    stepvector_v8i32, stepvector_v8i64, stepvector_v8i8, vector_deinterleave2_v16i16,
    vector_deinterleave2_v32i8, vector_deinterleave2_v4f64, vector_deinterleave2_v4i64, vector_deinterleave2_v8f32,
    vector_deinterleave2_v8i32, vector_extract_v16i8_v32i8, vector_extract_v2f64_v4f64, vector_extract_v2i64_v4i64,
    vector_extract_v4f32_v8f32, vector_extract_v4i32_v8i32, vector_extract_v8i16_v16i16, vector_insert_v16i16_v8i16,
    vector_insert_v32i8_v16i8, vector_insert_v4f64_v2f64, vector_insert_v4i64_v2i64, vector_insert_v8f32_v4f32,
    vector_insert_v8i32_v4i32, vector_interleave2_v16i16, vector_interleave2_v32i8, vector_interleave2_v4f64,
    vector_interleave2_v4i64, vector_interleave2_v8f32, vector_interleave2_v8i32, vector_reduce_add_v16i16,
    vector_reduce_add_v16i32, vector_reduce_add_v16i8, vector_reduce_add_v2i32, vector_reduce_add_v2i64,
    vector_reduce_add_v32i16, vector_reduce_add_v32i8, vector_reduce_add_v4i16, vector_reduce_add_v4i32,
    vector_reduce_add_v4i64, vector_reduce_add_v64i8, vector_reduce_add_v8i16, vector_reduce_add_v8i32,
    vector_reduce_add_v8i64, vector_reduce_add_v8i8, vector_reduce_and_v16i16, vector_reduce_and_v16i32,
    vector_reduce_and_v16i8, vector_reduce_and_v2i32, vector_reduce_and_v2i64, vector_reduce_and_v32i16,
    vector_reduce_and_v32i8, vector_reduce_and_v4i16, vector_reduce_and_v4i32, vector_reduce_and_v4i64,
    vector_reduce_and_v64i8, vector_reduce_and_v8i16, vector_reduce_and_v8i32, vector_reduce_and_v8i64,
    vector_reduce_and_v8i8, vector_reduce_fadd_v16f32, vector_reduce_fadd_v2f32, vector_reduce_fadd_v2f64,
    vector_reduce_fadd_v4f32, vector_reduce_fadd_v4f64, vector_reduce_fadd_v8f32, vector_reduce_fadd_v8f64,
    vector_reduce_fmax_v16f32, vector_reduce_fmax_v2f32, vector_reduce_fmax_v2f64, vector_reduce_fmax_v4f32,
    vector_reduce_fmax_v4f64, vector_reduce_fmax_v8f32, vector_reduce_fmax_v8f64, vector_reduce_fmin_v16f32,
    vector_reduce_fmin_v2f32, vector_reduce_fmin_v2f64, vector_reduce_fmin_v4f32, vector_reduce_fmin_v4f64,
    vector_reduce_fmin_v8f32, vector_reduce_fmin_v8f64, vector_reduce_fmul_v16f32, vector_reduce_fmul_v2f32,
    vector_reduce_fmul_v2f64, vector_reduce_fmul_v4f32, vector_reduce_fmul_v4f64, vector_reduce_fmul_v8f32,
    vector_reduce_fmul_v8f64, vector_reduce_mul_v16i16, vector_reduce_mul_v16i32, vector_reduce_mul_v16i8,
    vector_reduce_mul_v2i32, vector_reduce_mul_v2i64, vector_reduce_mul_v32i16, vector_reduce_mul_v32i8,
    vector_reduce_mul_v4i16, vector_reduce_mul_v4i32, vector_reduce_mul_v4i64, vector_reduce_mul_v64i8,
    vector_reduce_mul_v8i16, vector_reduce_mul_v8i32, vector_reduce_mul_v8i64, vector_reduce_mul_v8i8,
    vector_reduce_or_v16i16, vector_reduce_or_v16i32, vector_reduce_or_v16i8, vector_reduce_or_v2i32,
    vector_reduce_or_v2i64, vector_reduce_or_v32i16, vector_reduce_or_v32i8, vector_reduce_or_v4i16,
    vector_reduce_or_v4i32, vector_reduce_or_v4i64, vector_reduce_or_v64i8, vector_reduce_or_v8i16,
    vector_reduce_or_v8i32, vector_reduce_or_v8i64, vector_reduce_or_v8i8, vector_reduce_smax_v16i16,
    vector_reduce_smax_v16i32, vector_reduce_smax_v16i8, vector_reduce_smax_v2i32, vector_reduce_smax_v2i64,
    vector_reduce_smax_v32i16, vector_reduce_smax_v32i8, vector_reduce_smax_v4i16, vector_reduce_smax_v4i32,
    vector_reduce_smax_v4i64, vector_reduce_smax_v64i8, vector_reduce_smax_v8i16, vector_reduce_smax_v8i32,
    vector_reduce_smax_v8i64, vector_reduce_smax_v8i8, vector_reduce_smin_v16i16, vector_reduce_smin_v16i32,
    vector_reduce_smin_v16i8, vector_reduce_smin_v2i32, vector_reduce_smin_v2i64, vector_reduce_smin_v32i16,
    vector_reduce_smin_v32i8, vector_reduce_smin_v4i16, vector_reduce_smin_v4i32, vector_reduce_smin_v4i64,
    vector_reduce_smin_v64i8, vector_reduce_smin_v8i16, vector_reduce_smin_v8i32, vector_reduce_smin_v8i64,
    vector_reduce_smin_v8i8, vector_reduce_umax_v16i16, vector_reduce_umax_v16i32, vector_reduce_umax_v16i8,
    vector_reduce_umax_v2i32, vector_reduce_umax_v2i64, vector_reduce_umax_v32i16, vector_reduce_umax_v32i8,
    vector_reduce_umax_v4i16, vector_reduce_umax_v4i32, vector_reduce_umax_v4i64, vector_reduce_umax_v64i8,
    vector_reduce_umax_v8i16, vector_reduce_umax_v8i32, vector_reduce_umax_v8i64, vector_reduce_umax_v8i8,
    vector_reduce_umin_v16i16, vector_reduce_umin_v16i32, vector_reduce_umin_v16i8, vector_reduce_umin_v2i32,
    vector_reduce_umin_v2i64, vector_reduce_umin_v32i16, vector_reduce_umin_v32i8, vector_reduce_umin_v4i16,
    vector_reduce_umin_v4i32, vector_reduce_umin_v4i64, vector_reduce_umin_v64i8, vector_reduce_umin_v8i16,
    vector_reduce_umin_v8i32, vector_reduce_umin_v8i64, vector_reduce_umin_v8i8, vector_reduce_xor_v16i16,
    vector_reduce_xor_v16i32, vector_reduce_xor_v16i8, vector_reduce_xor_v2i32, vector_reduce_xor_v2i64,
    vector_reduce_xor_v32i16, vector_reduce_xor_v32i8, vector_reduce_xor_v4i16, vector_reduce_xor_v4i32,
    vector_reduce_xor_v4i64, vector_reduce_xor_v64i8, vector_reduce_xor_v8i16, vector_reduce_xor_v8i32,
    vector_reduce_xor_v8i64, vector_reduce_xor_v8i8, vector_reverse_v16f32, vector_reverse_v16i16,
    vector_reverse_v16i32, vector_reverse_v16i8, vector_reverse_v2f32, vector_reverse_v2f64,
    vector_reverse_v2i32, vector_reverse_v2i64, vector_reverse_v32i16, vector_reverse_v32i8,
    vector_reverse_v4f32, vector_reverse_v4f64, vector_reverse_v4i16, vector_reverse_v4i32,
    vector_reverse_v4i64, vector_reverse_v64i8, vector_reverse_v8f32, vector_reverse_v8f64,
    vector_reverse_v8i16, vector_reverse_v8i32, vector_reverse_v8i64, vector_reverse_v8i8,
    vector_splice_left_v4f32, vector_splice_left_v4i32, vector_splice_right_v4f32, vector_splice_right_v4i32,
};
