//! Pointers into the address spaces of NVIDIA GPUs, which Rust's own pointers cannot name.

macro_rules! spaces {
    ($($(#[$doc:meta])* $name:ident($address:ty);)*) => {$(
        $(#[$doc])*
        ///
        /// It is an address within that space, and so differs from a Rust pointer to the same place.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[repr(transparent)]
        pub struct $name(pub $address);

        impl $name {
            /// The address `bytes` further on.
            #[inline(always)]
            #[must_use]
            pub const fn byte_add(self, bytes: $address) -> Self {
                Self(self.0.wrapping_add(bytes))
            }
        }
    )*};
}

spaces! {
    /// A pointer into global memory: `nvvm::ptr_gen_to_global` makes one.
    GlobalPtr(usize);
    /// A pointer into the block's shared memory: `nvvm::ptr_gen_to_shared` makes one.
    SharedPtr(usize);
    /// A pointer into constant memory: `nvvm::ptr_gen_to_constant` makes one.
    ConstantPtr(usize);
    /// A pointer into the thread's local memory: `nvvm::ptr_gen_to_local` makes one.
    LocalPtr(usize);
    /// A pointer into tensor memory, as `tcgen05.alloc` stores it.
    TensorPtr(u32);
    /// A pointer into the shared memory of any block in the cluster.
    ClusterPtr(usize);
}
