//! Linux, Android and FreeBSD pass each process what the CPU has and the kernel supports.

/// A feature's name, and the bits that it needs in `AT_HWCAP` and `AT_HWCAP2`.
type Row = (&'static str, u32, u32);

#[cfg(target_arch = "aarch64")]
const FEATURES: &[Row] = &[
    ("neon", 1 << 0 | 1 << 1, 0),
    // To rustc, "aes" includes the 64-bit `pmull`.
    ("aes", 1 << 3 | 1 << 4, 0),
    ("crc", 1 << 7, 0),
    ("dotprod", 1 << 20, 0),
];
#[cfg(target_arch = "arm")]
const FEATURES: &[Row] =
    &[("vfp2", 1 << 6, 0), ("neon", 1 << 12, 0), ("vfp3", 1 << 13, 0), ("d32", 1 << 19, 0)];
#[cfg(target_arch = "powerpc64")]
const FEATURES: &[Row] = &[
    ("altivec", 1 << 28, 0),
    ("vsx", 1 << 7, 0),
    ("power8-altivec", 1 << 28, 1 << 31),
    ("power8-vector", 1 << 7, 1 << 31),
];
#[cfg(target_arch = "s390x")]
const FEATURES: &[Row] = &[("vector", 1 << 11, 0)];
#[cfg(target_arch = "loongarch64")]
const FEATURES: &[Row] = &[("f", 1 << 3, 0), ("d", 1 << 3, 0), ("lsx", 1 << 4, 0)];

pub(in crate::cpu) struct Features([u32; 2]);

/// An entry of the auxiliary vector, or zero if there is none.
#[cfg(not(target_os = "freebsd"))]
fn entry(key: u8) -> u32 {
    // SAFETY: `getauxval` takes any key.
    unsafe { libc::getauxval(key.into()) as u32 }
}

/// An entry of the auxiliary vector, or zero if there is none.
#[cfg(target_os = "freebsd")]
fn entry(key: u8) -> u32 {
    let mut value: libc::c_ulong = 0;
    // SAFETY: the buffer has the size that is passed with it.
    let status = unsafe {
        libc::elf_aux_info(key.into(), (&raw mut value).cast(), size_of_val(&value) as libc::c_int)
    };
    if status == 0 { value as u32 } else { 0 }
}

impl Features {
    pub fn read() -> Self {
        // `libc` does not name these keys on every one of our targets.
        const HWCAP: u8 = if cfg!(target_os = "freebsd") { 25 } else { 16 };
        const HWCAP2: u8 = 26;
        Self([entry(HWCAP), entry(HWCAP2)])
    }

    pub fn has(&self, feature: &str) -> bool {
        FEATURES.iter().any(|&(name, first, second)| {
            name == feature && self.0[0] & first == first && self.0[1] & second == second
        })
    }
}
