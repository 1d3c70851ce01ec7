//! Linux, Android and FreeBSD pass each process what the CPU has and the kernel supports.

use crate::cpu::features::{WORDS, Word, Words};

/// An entry of the auxiliary vector, or zero if there is none.
#[cfg(not(target_os = "freebsd"))]
#[allow(clippy::useless_conversion, reason = "an entry is as wide as a pointer")]
fn entry(key: u8) -> u64 {
    // SAFETY: `getauxval` takes any key.
    unsafe { libc::getauxval(key.into()).into() }
}

/// An entry of the auxiliary vector, or zero if there is none.
#[cfg(target_os = "freebsd")]
#[allow(clippy::useless_conversion, reason = "an entry is as wide as a pointer")]
fn entry(key: u8) -> u64 {
    let mut value: libc::c_ulong = 0;
    // SAFETY: the buffer has the size that is passed with it.
    let status = unsafe {
        libc::elf_aux_info(key.into(), (&raw mut value).cast(), size_of_val(&value) as libc::c_int)
    };
    if status == 0 { value.into() } else { 0 }
}

pub(super) fn read() -> Words {
    // `libc` does not name these keys on every one of our targets.
    const IS_FREEBSD: bool = cfg!(target_os = "freebsd");
    let words = WORDS.map(|word| match word {
        Word::Hwcap => entry(if IS_FREEBSD { 25 } else { 16 }),
        #[cfg(any(
            target_arch = "aarch64",
            target_arch = "arm",
            target_arch = "powerpc",
            target_arch = "powerpc64"
        ))]
        Word::Hwcap2 => entry(26),
        #[cfg(target_arch = "aarch64")]
        Word::Hwcap3 => {
            if IS_FREEBSD {
                0
            } else {
                entry(29)
            }
        }
        #[cfg(target_arch = "loongarch64")]
        Word::Config2 => configuration(2),
        #[cfg(target_arch = "s390x")]
        Word::Facilities0 => facilities()[0],
        #[cfg(target_arch = "s390x")]
        Word::Facilities1 => facilities()[1],
        #[cfg(target_arch = "s390x")]
        Word::Facilities3 => facilities()[3],
        #[cfg(any(target_arch = "riscv32", target_arch = "riscv64"))]
        // Zbc has all of Zbkc, which need not be reported with it.
        Word::Probe => (probe(4) | (probe(4) >> 7 & 1) << 9) & u64::from(u32::MAX),
        #[cfg(any(target_arch = "riscv32", target_arch = "riscv64"))]
        Word::ProbeHigh => probe(4) >> 32,
        #[cfg(any(target_arch = "riscv32", target_arch = "riscv64"))]
        Word::SiFive => probe(13),
        #[cfg(any(target_arch = "riscv32", target_arch = "riscv64"))]
        Word::Mips => probe(14),
    });
    #[cfg(all(target_arch = "aarch64", target_os = "android"))]
    let words = on_every_core(words, android_property(c"ro.arch").starts_with(b"exynos9810"));
    words
}

/// Before Android 9, the Exynos 9810 reports the features of its little cores, some of which its big
/// cores lack.
#[cfg(all(target_arch = "aarch64", any(target_os = "android", test)))]
fn on_every_core(mut words: Words, is_exynos_9810: bool) -> Words {
    if is_exynos_9810 {
        // NEON, AES, SHA-2 and CRC.
        let common = words[Word::Hwcap as usize] & 0xff;
        words = [0; WORDS.len()];
        words[Word::Hwcap as usize] = common;
    }
    words
}

#[cfg(all(target_arch = "aarch64", target_os = "android"))]
fn android_property(name: &core::ffi::CStr) -> [u8; libc::PROP_VALUE_MAX as usize] {
    let mut value = [0; libc::PROP_VALUE_MAX as usize];
    // SAFETY: the name ends in a zero, and the buffer is as long as any value.
    unsafe { libc::__system_property_get(name.as_ptr(), value.as_mut_ptr().cast()) };
    value
}

#[cfg(target_arch = "loongarch64")]
fn configuration(number: i32) -> u64 {
    // SAFETY: every LoongArch CPU has `cpucfg`, which any program may use.
    u64::from(unsafe { crate::loongarch::cpucfg(number) } as u32)
}

/// The list of facilities, in which number 0 is the top bit of the first word.
#[cfg(target_arch = "s390x")]
fn facilities() -> [u64; 4] {
    let mut list = [0; 4];
    // SAFETY: every CPU that Rust supports has `stfle`. It writes one word more than `r0` says.
    unsafe {
        core::arch::asm!("stfle 0({})", in(reg_addr) list.as_mut_ptr(), inout("r0") 3_u64 => _, options(nostack));
    }
    list
}

/// What Linux's `riscv_hwprobe` says of all the CPUs, or zero.
#[cfg(any(target_arch = "riscv32", target_arch = "riscv64"))]
fn probe(key: u64) -> u64 {
    let mut pair = [key, 0];
    // SAFETY: the call gets one pair of a key and a value, no set of CPUs, and no flags.
    let failed = cfg!(target_os = "freebsd")
        || unsafe { libc::syscall(258, pair.as_mut_ptr(), 1_usize, 0_usize, 0_usize, 0_usize) }
            != 0;
    if failed || pair[0] != key { 0 } else { pair[1] }
}

#[cfg(all(test, any(target_arch = "aarch64", target_arch = "arm")))]
mod tests {
    use super::*;
    use crate::cpu::detect::shows;
    use crate::cpu::features::Features;

    fn has(words: Words, feature: &str) -> bool {
        shows(&words, &Features::evidence(Features::of(&[feature])))
    }

    #[test]
    #[cfg(target_arch = "aarch64")]
    fn an_exynos_9810_has_only_what_all_its_cores_have() {
        let on =
            |is_exynos, feature| has(on_every_core([u64::MAX; WORDS.len()], is_exynos), feature);
        assert!(["neon", "aes", "sha2", "crc"].iter().all(|feature| on(true, feature)));
        assert!(["dotprod", "lse", "fp16", "rdm"].iter().all(|it| on(false, it) && !on(true, it)));
    }

    #[test]
    #[cfg(target_arch = "arm")]
    fn neon_is_found_under_an_arm64_kernel() {
        // What such a kernel reports to a 32-bit program. It lacks bit 19, for the 32 registers.
        let mut words = [0; WORDS.len()];
        words[Word::Hwcap as usize] = 0x0037_b0d6;
        assert!(has(words, "neon"));
    }
}
