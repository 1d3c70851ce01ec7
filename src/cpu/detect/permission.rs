//! The x86 features that the system must also turn on, without `xgetbv` showing it.

use core::arch::asm;

use crate::cpu::Token;
use crate::cpu::features::Features;

const IS_LINUX: bool = cfg!(any(target_os = "linux", target_os = "android"));
/// The number of AMX's tiles among the registers that the system saves.
const TILES: usize = 18;

/// Whether this process may use those of the token's features, which the CPU is known to have.
#[inline]
pub(super) fn is_given<T: Token>() -> bool {
    const fn has<T: Token>(name: &str) -> bool {
        Features::imply(T::SET, Features::of(&[name]))
    }
    // Under `if const`, a program links only the questions that it asks.
    (if const { has::<T>("amx-tile") } { has_amx() } else { true })
        && (if const { has::<T>("fsgsbase") } { has_segment_bases() } else { true })
        && (if const { has::<T>("shstk") } { has_shadow_stack() } else { true })
}

#[inline]
fn has_amx() -> bool {
    const GET_PERMISSIONS: usize = 0x1022;
    let mut granted = 0_u64;
    // SAFETY: the call writes eight bytes at this address.
    unsafe { arch_prctl(GET_PERMISSIONS, (&raw mut granted).expose_provenance()) };
    // AMX has no 32-bit mode.
    cfg!(target_arch = "x86_64") && (!IS_LINUX || granted >> TILES & 1 == 1)
}

#[inline]
pub(super) fn request_amx() {
    const REQUEST_PERMISSION: usize = 0x1023;
    // SAFETY: the call takes a number, and touches no memory of ours.
    unsafe { arch_prctl(REQUEST_PERMISSION, TILES) };
}

/// Linux's system call, which does nothing on other systems.
///
/// # Safety
/// `argument` is what `code` takes.
#[inline]
#[allow(unused_variables)]
unsafe fn arch_prctl(code: usize, argument: usize) {
    #[cfg(all(target_arch = "x86_64", target_pointer_width = "64"))]
    if IS_LINUX {
        // SAFETY: the caller's promise. The kernel changes only these registers.
        unsafe {
            asm!(
                "syscall", inout("rax") 158 => _, in("rdi") code, in("rsi") argument,
                out("rcx") _, out("r11") _, options(nostack),
            );
        }
    }
}

#[inline]
fn has_segment_bases() -> bool {
    #[cfg(all(any(target_os = "linux", target_os = "android"), not(target_env = "uclibc")))]
    {
        use core::ffi::c_ulong;
        const HWCAP2: c_ulong = 26;
        unsafe extern "C" {
            safe fn getauxval(key: c_ulong) -> c_ulong;
        }
        getauxval(HWCAP2) & 0b10 != 0
    }
    #[cfg(not(all(any(target_os = "linux", target_os = "android"), not(target_env = "uclibc"))))]
    false
}

#[inline]
fn has_shadow_stack() -> bool {
    let mut pointer = 0_u32;
    // SAFETY: with no shadow stack, the instruction does nothing.
    unsafe { asm!("rdsspd {:e}", inout(reg) pointer, options(nomem, nostack, preserves_flags)) };
    pointer != 0
}
