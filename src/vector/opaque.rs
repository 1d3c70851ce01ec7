//! The values of PowerPC's matrix unit that LLVM writes as long vectors of `i1`.

macro_rules! opaque {
    ($($(#[$doc:meta])* $name:ident: $bytes:tt;)*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[repr(C, align(16))]
        pub struct $name([u8; $bytes]);

        impl $name {
            /// The value that loading these bytes gives.
            #[inline(always)]
            pub const fn from_bytes(bytes: [u8; $bytes]) -> Self {
                Self(bytes)
            }

            /// The bytes that storing the value gives.
            #[inline(always)]
            pub const fn to_bytes(self) -> [u8; $bytes] {
                self.0
            }
        }
    )*};
}

opaque! {
    /// A pair of vector registers.
    i1x256: 32;
    /// A matrix accumulator.
    i1x512: 64;
    /// A dense-math register.
    i1x1024: 128;
}
