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
