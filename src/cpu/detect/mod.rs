//! Asks the CPU or the operating system which features it supports.
//!
//! Each variant of `Features` has `read()`, and `has(name)`, which is false for a name that it
//! does not know.

cfg_if::cfg_if! {
    if #[cfg(all(
        any(target_arch = "x86", target_arch = "x86_64"),
        target_feature = "sse2",
        not(any(miri, target_env = "sgx"))
    ))] {
        mod cpuid;
        pub(super) use cpuid::Features;
    } else if #[cfg(all(
        any(target_os = "linux", target_os = "android", target_os = "freebsd"),
        any(
            target_arch = "aarch64",
            target_arch = "arm",
            target_arch = "loongarch64",
            target_arch = "powerpc64",
            target_arch = "s390x"
        ),
        not(any(miri, target_env = "uclibc"))
    ))] {
        mod auxv;
        pub(super) use auxv::Features;
    } else if #[cfg(all(target_arch = "aarch64", feature = "std", not(miri)))] {
        /// `std` knows how to ask Windows, Apple's systems and OpenBSD.
        pub(super) struct Features;

        impl Features {
            pub fn read() -> Self {
                Self
            }

            pub fn has(&self, feature: &str) -> bool {
                use std::arch::is_aarch64_feature_detected as detected;
                match feature {
                    "neon" => detected!("neon"),
                    "crc" => detected!("crc"),
                    "aes" => detected!("aes"),
                    "dotprod" => detected!("dotprod"),
                    _ => false,
                }
            }
        }
    } else {
        /// There is nobody to ask, so only what the program was built with counts.
        pub(super) struct Features;

        impl Features {
            pub fn read() -> Self {
                Self
            }

            pub fn has(&self, _feature: &str) -> bool {
                false
            }
        }
    }
}
