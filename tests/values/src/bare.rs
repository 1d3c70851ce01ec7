//! The start, the output and the end of a program that has no C library.

use core::arch::{asm, global_asm};
use core::fmt::{self, Write};

#[unsafe(no_mangle)]
extern "C" fn run_and_exit() -> ! {
    system::exit(!crate::run())
}

#[panic_handler]
fn panic(info: &core::panic::PanicInfo) -> ! {
    println!("{info}");
    system::exit(true)
}

pub fn print(text: fmt::Arguments) {
    struct Output;
    impl Write for Output {
        fn write_str(&mut self, text: &str) -> fmt::Result {
            system::write(text.as_bytes());
            Ok(())
        }
    }
    let _ = Output.write_fmt(text);
}

/// Linux, whose emulator also runs the programs of a big-endian Cortex-R.
#[cfg(any(target_os = "linux", target_endian = "big"))]
mod system {
    use super::{asm, global_asm};

    /// A row is the code at the entry point, the numbers of `write` and `exit_group`, and the
    /// instruction of a system call with the registers of its number and its arguments.
    macro_rules! linux {
        ($($arch:literal: $start:literal, $write:literal $exit:literal, $call:literal $number:tt $a:tt $b:tt $c:tt;)*) => {$(
            #[cfg(target_arch = $arch)]
            global_asm!(".globl _start, __start", ".p2align 2", "_start:", "__start:", $start);

            #[cfg(target_arch = $arch)]
            const NUMBERS: (usize, usize) = ($write, $exit);

            /// # Safety
            /// The arguments must be valid for the system call.
            #[cfg(target_arch = $arch)]
            #[inline(never)]
            unsafe extern "C" fn call(number: usize, a: usize, b: usize, c: usize) {
                // SAFETY: the caller's promise. The kernel changes only registers that a C function
                // may, and this is the last thing that this one does.
                unsafe {
                    asm!($call, inout($number) number => _, inout($a) a => _, inout($b) b => _, inout($c) c => _);
                }
            }
        )*};
    }

    linux! {
        "aarch64": "bl run_and_exit", 64 94, "svc 0" "x8" "x0" "x1" "x2";
        "arm": "bl run_and_exit", 4 248, "svc 0" "r7" "r0" "r1" "r2";
        "mips": "addiu $sp, $sp, -32; jal run_and_exit; nop", 4004 4246, "syscall" "$2" "$4" "$5" "$6";
        "mips64": "jal run_and_exit; nop", 5001 5205, "syscall" "$2" "$4" "$5" "$6";
        "powerpc": "stwu 1, -32(1); bl run_and_exit", 4 234, "sc" "r0" "r3" "r4" "r5";
        "riscv32": "call run_and_exit", 64 94, "ecall" "a7" "a0" "a1" "a2";
    }

    pub fn write(bytes: &[u8]) {
        // SAFETY: the kernel only reads the slice.
        unsafe { call(NUMBERS.0, 1, bytes.as_ptr() as usize, bytes.len()) }
    }

    pub fn exit(failed: bool) -> ! {
        loop {
            // SAFETY: it takes no pointer.
            unsafe { call(NUMBERS.1, failed.into(), 0, 0) }
        }
    }
}

/// A Cortex-M, whose debugger or emulator does the work by semihosting.
#[cfg(all(target_os = "none", target_endian = "little"))]
mod system {
    use super::{asm, global_asm};

    // The vector table has the stack and the reset handler, which turns the vector unit on.
    global_asm!(
        ".section .vectors, \"ax\"",
        ".word stack_top, _start",
        ".globl _start",
        ".thumb_func",
        "_start:",
        "ldr r0, =0xe000ed88; mov r1, #0xf00000; str r1, [r0]; dsb; isb",
        "ldr r0, =run_and_exit; bx r0",
    );

    /// # Safety
    /// The argument must be valid for the operation.
    unsafe fn call(operation: usize, argument: usize) {
        // SAFETY: the caller's promise.
        unsafe { asm!("bkpt 0xab", inout("r0") operation => _, in("r1") argument) }
    }

    pub fn write(bytes: &[u8]) {
        const WRITE_CHARACTER: usize = 3;
        for byte in bytes {
            // SAFETY: the host only reads the byte.
            unsafe { call(WRITE_CHARACTER, core::ptr::from_ref(byte) as usize) }
        }
    }

    pub fn exit(failed: bool) -> ! {
        const EXIT: usize = 0x18;
        loop {
            // SAFETY: it takes no pointer, but a reason: a run-time error, or the program's own end.
            unsafe { call(EXIT, if failed { 0x2_0023 } else { 0x2_0026 }) }
        }
    }
}
