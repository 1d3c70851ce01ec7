//! Bodies for 32-bit Arm that must assemble in Thumb mode too.

#[inline(always)]
pub(crate) fn cls64(value: i64) -> i32 {
    (value ^ (value >> 63)).leading_zeros() as i32 - 1
}
