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

// `ptxas` refuses a sampler unless the module is in the independent texture mode. Outside that mode
// it would make wrong code of the bindings that take one.
#[cfg(all(
    feature = "nightly",
    target_arch = "nvptx64",
    llvm_intrinsics_has = "texmode_independent"
))]
core::arch::global_asm!(".global .samplerref add_texmode_independent_to_the_target_line;");

/// Declares a variable in the shared memory of an NVIDIA GPU, like CUDA's `__shared__`.
///
/// `shared_memory!(static TILE: [f32; 256]);` stands at module level. Each block of threads has its
/// own `TILE`, which starts uninitialised. `TILE.as_ptr()` is a `*mut [f32; 256]` to it, and
/// `TILE.address()` is its [`SharedPtr`](crate::vector::SharedPtr). The alignment is the type's.
///
/// The threads of a block all reach the same bytes, so a barrier must stand between one thread's
/// write and another's access.
#[cfg(all(feature = "nightly", any(target_arch = "nvptx64", llvm_intrinsics_all_docs)))]
#[macro_export]
#[allow_internal_unstable(asm_experimental_arch)]
macro_rules! shared_memory {
    // Storage that an `asm!` declared for itself would be a new variable wherever the compiler
    // copied it. So it is a symbol of the module, and `ptxas` refuses two with one name.
    (@symbol $name:ident) => {
        concat!("shared_", stringify!($name), "_", line!(), "_", column!())
    };
    ($(#[$attribute:meta])* $visibility:vis static $name:ident: $ty:ty $(;)?) => {
        ::core::arch::global_asm!(
            concat!(".shared .align {} .b8 ", $crate::shared_memory!(@symbol $name), "[{}];"),
            const ::core::mem::align_of::<$ty>(),
            const ::core::mem::size_of::<$ty>(),
        );

        $(#[$attribute])*
        #[allow(non_camel_case_types, clippy::upper_case_acronyms)]
        #[derive(Clone, Copy)]
        $visibility struct $name;

        impl $name {
            /// Its address within the block's shared memory.
            #[inline(always)]
            $visibility fn address(self) -> $crate::vector::SharedPtr {
                let address;
                // SAFETY: it only takes the address of the symbol that is declared above.
                unsafe {
                    ::core::arch::asm!(
                        concat!("mov.u64 {}, ", $crate::shared_memory!(@symbol $name), ";"),
                        out(reg64) address,
                        options(pure, nomem, nostack),
                    );
                }
                $crate::vector::SharedPtr(address)
            }

            /// A pointer to this block's copy.
            #[inline(always)]
            $visibility fn as_ptr(self) -> *mut $ty {
                // SAFETY: the address is that of a variable in shared memory.
                unsafe {
                    let pointer = $crate::nvvm::ptr_shared_to_gen(self.address());
                    // The hint gets the loads and stores of shared memory in place of generic ones.
                    // LLVM would drop it too early if nothing else used its condition.
                    let is_shared = $crate::nvvm::isspacep_shared(pointer);
                    ::core::arch::asm!("// {}", in(reg32) is_shared as u32, options(nomem, nostack));
                    ::core::hint::assert_unchecked(is_shared);
                    pointer.cast_mut().cast()
                }
            }
        }
    };
}
