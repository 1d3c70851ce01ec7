//! x86: `cpuid` says what the CPU has, and `xgetbv` which registers the operating system saves.

use crate::cpu::features::{WORDS, Word, Words};
use crate::vector::storage::arch::{__cpuid_count, _xgetbv, CpuidResult};

fn cpuid(number: u32, subleaf: u32) -> CpuidResult {
    // SAFETY: every CPU that Rust supports has `cpuid`. Newer compilers know that it is safe.
    #[allow(unused_unsafe)]
    unsafe {
        __cpuid_count(number, subleaf)
    }
}

pub(super) fn read() -> Words {
    const EXTENDED: u32 = 0x8000_0000;
    const OSXSAVE: u32 = 1 << 27;
    // Past the last leaf, `cpuid` gives another. Past the last subleaf, it gives zeros.
    let last = [0, EXTENDED].map(|first| cpuid(first, 0).eax);
    let leaf = |number: u32, subleaf| match number <= last[usize::from(number >= EXTENDED)] {
        true => cpuid(number, subleaf),
        false => CpuidResult { eax: 0, ebx: 0, ecx: 0, edx: 0 },
    };
    let (one, seven, seven_1, extended) =
        (leaf(1, 0), leaf(7, 0), leaf(7, 1), leaf(EXTENDED + 1, 0));
    let saved = match one.ecx & OSXSAVE {
        0 => 0,
        // SAFETY: OSXSAVE says that the operating system has enabled `xgetbv`.
        _ => unsafe { _xgetbv(0) },
    };
    WORDS.map(|word| {
        u64::from(match word {
            Word::Leaf1Ecx => one.ecx,
            Word::Leaf1Edx => one.edx,
            Word::Leaf7Ebx => seven.ebx,
            Word::Leaf7Ecx => seven.ecx,
            Word::Leaf7Edx => seven.edx,
            Word::Leaf7Sub1Eax => seven_1.eax,
            Word::Leaf7Sub1Edx => seven_1.edx,
            Word::ExtendedEcx => extended.ecx,
            Word::ExtendedEdx => extended.edx,
            Word::Extended8Ebx => leaf(EXTENDED + 8, 0).ebx,
            Word::Xsave => leaf(0xd, 1).eax,
            Word::Trace => leaf(0x14, 0).ebx,
            Word::KeyLocker => leaf(0x19, 0).ebx,
            Word::Amx => leaf(0x1e, 1).eax,
            // A bit for each version up to the CPU's.
            Word::Avx10Versions => u32::MAX >> (31 - (leaf(0x24, 0).ebx & 0xff).min(31)),
            Word::Saved => saved as u32,
            Word::SavedHigh => (saved >> 32) as u32,
        })
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cpu::detect::shows;
    use crate::cpu::features::Features;

    #[test]
    #[cfg(not(target_feature = "avx"))]
    fn registers_that_the_system_does_not_save_are_not_used() {
        let supports = |saved, feature| {
            let mut words = [u64::MAX; WORDS.len()];
            words[Word::Saved as usize] = saved;
            shows(&words, &Features::evidence(Features::of(&[feature])))
        };
        assert!(supports(0, "pclmulqdq"));
        assert!(!supports(0b11, "vaes") && supports(0b111, "vaes"));
        assert!(!supports(0b0110_0111, "avx10.2") && supports(0b1110_0111, "avx10.2"));
        assert!(!supports(1 << 17, "amx-int8") && supports(0b11 << 17, "amx-int8"));
        assert!(!supports(u64::MAX, "no-such-feature") && !supports(u64::MAX, "uintr"));
    }
}
