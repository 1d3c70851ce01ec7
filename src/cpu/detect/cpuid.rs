//! x86: `cpuid` says what the CPU has, and `xgetbv` which registers the operating system saves.

use crate::vector::storage::arch::{__cpuid_count, _xgetbv, CpuidResult};

/// The `cpuid` words that hold our features, by leaf and register.
#[derive(Clone, Copy)]
enum Word {
    Leaf1Ecx,
    Leaf1Edx,
    Leaf7Ebx,
    Leaf7Ecx,
    ExtendedEcx,
}
use Word::*;

// The bits of XCR0 that an instruction's registers need.
const ALWAYS: u8 = 0;
const YMM: u8 = 0b0000_0110;
const ZMM: u8 = 0b1110_0110;

const FEATURES: &[(&str, Word, u8, u8)] = &[
    ("sse", Leaf1Edx, 25, ALWAYS),
    ("sse2", Leaf1Edx, 26, ALWAYS),
    ("sse3", Leaf1Ecx, 0, ALWAYS),
    ("pclmulqdq", Leaf1Ecx, 1, ALWAYS),
    ("ssse3", Leaf1Ecx, 9, ALWAYS),
    ("fma", Leaf1Ecx, 12, YMM),
    ("sse4.1", Leaf1Ecx, 19, ALWAYS),
    ("sse4.2", Leaf1Ecx, 20, ALWAYS),
    ("movbe", Leaf1Ecx, 22, ALWAYS),
    ("popcnt", Leaf1Ecx, 23, ALWAYS),
    ("avx", Leaf1Ecx, 28, YMM),
    ("f16c", Leaf1Ecx, 29, YMM),
    ("bmi1", Leaf7Ebx, 3, ALWAYS),
    ("avx2", Leaf7Ebx, 5, YMM),
    ("bmi2", Leaf7Ebx, 8, ALWAYS),
    ("avx512f", Leaf7Ebx, 16, ZMM),
    ("avx512dq", Leaf7Ebx, 17, ZMM),
    ("avx512cd", Leaf7Ebx, 28, ZMM),
    ("avx512bw", Leaf7Ebx, 30, ZMM),
    ("avx512vl", Leaf7Ebx, 31, ZMM),
    ("avx512vbmi", Leaf7Ecx, 1, ZMM),
    ("avx512vbmi2", Leaf7Ecx, 6, ZMM),
    ("gfni", Leaf7Ecx, 8, ALWAYS),
    ("vpclmulqdq", Leaf7Ecx, 10, YMM),
    ("avx512vnni", Leaf7Ecx, 11, ZMM),
    ("avx512bitalg", Leaf7Ecx, 12, ZMM),
    ("avx512vpopcntdq", Leaf7Ecx, 14, ZMM),
    ("lzcnt", ExtendedEcx, 5, ALWAYS),
];

pub(in crate::cpu) struct Features {
    words: [u32; 5],
    saved_registers: u8,
}

/// A leaf, or zeros if the CPU does not have it: past the last, `cpuid` returns another leaf.
fn leaf(number: u32) -> CpuidResult {
    // SAFETY: every CPU with SSE2 has `cpuid`. Newer compilers know that it is safe.
    #[allow(unused_unsafe)]
    let cpuid = |number| unsafe { __cpuid_count(number, 0) };
    if number <= cpuid(number & 0x8000_0000).eax {
        return cpuid(number);
    }
    let [eax, ebx, ecx, edx] = [0; 4];
    CpuidResult { eax, ebx, ecx, edx }
}

impl Features {
    pub fn read() -> Self {
        const OSXSAVE: u32 = 1 << 27;
        let (basic, structured, extended) = (leaf(1), leaf(7), leaf(0x8000_0001));
        let saved_registers = match basic.ecx & OSXSAVE {
            0 => 0,
            // SAFETY: OSXSAVE says that the operating system has enabled `xgetbv`.
            _ => unsafe { _xgetbv(0) as u8 },
        };
        Self {
            words: [basic.ecx, basic.edx, structured.ebx, structured.ecx, extended.ecx],
            saved_registers,
        }
    }

    pub fn has(&self, feature: &str) -> bool {
        FEATURES.iter().any(|&(name, word, bit, registers)| {
            name == feature
                && self.words[word as usize] >> bit & 1 == 1
                && self.saved_registers & registers == registers
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cpu::{Avx2, Avx512, Sse42Clmul, Token};

    #[test]
    fn registers_that_the_system_does_not_save_are_not_used() {
        let supports = |saved_registers, features: &[&str]| {
            let cpu = Features { words: [u32::MAX; 5], saved_registers };
            features.iter().all(|feature| cpu.has(feature))
        };
        assert!(supports(0, Sse42Clmul::FEATURES));
        assert!(!supports(0b11, Avx2::FEATURES));
        assert!(supports(0b111, Avx2::FEATURES));
        assert!(!supports(0b0110_0111, Avx512::FEATURES));
        assert!(supports(0b1110_0111, Avx512::FEATURES));
        assert!(!supports(u8::MAX, &["no-such-feature"]));
    }
}
