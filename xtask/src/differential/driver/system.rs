//! Unreadable pages, and a process for each case, so that a signal ends only that one.
//!
//! WebAssembly has neither, and needs neither: none of its cases takes a pointer or can trap.

/// A multiple of the page size of every machine.
const PAGE: usize = 64 << 10;

/// The end of a page that has an unreadable one on each side.
pub fn guarded_end() -> *mut u8 {
    static mut PAGES: [u8; 4 * PAGE] = [0; 4 * PAGE];
    let start = (&raw mut PAGES).cast::<u8>();
    let first = start.wrapping_add((start as usize).wrapping_neg() % PAGE);
    let last = first.wrapping_add(2 * PAGE);
    #[cfg(not(target_family = "wasm"))]
    for page in [first, last] {
        // SAFETY: the page lies inside `PAGES`, which nothing else uses.
        assert_eq!(unsafe { linux::mprotect(page, PAGE, 0) }, 0);
    }
    last
}

#[cfg(target_family = "wasm")]
pub fn isolated(work: impl FnOnce()) {
    work()
}

/// Does `work` in a child process, which reports a signal that ends it.
#[cfg(not(target_family = "wasm"))]
pub fn isolated(work: impl FnOnce()) {
    /// `SIGILL`, `SIGTRAP`, `SIGBUS`, `SIGFPE` and `SIGSEGV`.
    const SIGNALS: [i32; 5] = [4, 5, 7, 8, 11];

    extern "C" fn handler(number: i32) {
        crate::report_signal(number);
        // SAFETY: it takes no pointer.
        unsafe { linux::_exit(0) }
    }

    // SAFETY: the program has one thread, and the signals come from a call, never from printing.
    unsafe {
        match linux::fork() {
            0 => {
                SIGNALS.iter().for_each(|&number| _ = linux::signal(number, handler));
                work();
                linux::_exit(0)
            }
            ..0 => panic!("cannot start a process"),
            _ => _ = linux::wait(core::ptr::null_mut()),
        }
    }
}

#[cfg(all(target_os = "linux", not(bare)))]
mod linux {
    unsafe extern "C" {
        pub fn mprotect(start: *mut u8, len: usize, access: i32) -> i32;
        pub fn fork() -> i32;
        pub fn wait(status: *mut i32) -> i32;
        pub fn signal(number: i32, handler: extern "C" fn(i32)) -> usize;
        pub fn _exit(status: i32) -> !;
    }
}

/// The same functions, for a target without a C library.
#[cfg(bare)]
#[allow(unsafe_op_in_unsafe_fn)]
mod linux {
    /// A row is the instruction of a system call, and the registers of its number and arguments.
    macro_rules! call {
        ($($arch:literal: $code:literal $number:tt $a:tt $b:tt $c:tt $d:tt $e:tt;)*) => {$(
            /// `numbers` are the call's number on most architectures, on PowerPC and on Arm.
            #[cfg(target_arch = $arch)]
            unsafe fn call(numbers: [usize; 3], [a, b, c, d]: [usize; 4]) -> i32 {
                let (number, result): (_, usize);
                number = numbers[cfg!(target_arch = "powerpc") as usize + 2 * cfg!(target_arch = "arm") as usize];
                core::arch::asm!(
                    $code, in($number) number, inlateout($a) a => result, in($b) b, in($c) c,
                    in($d) d, in($e) 0_usize, clobber_abi("C"),
                );
                result as i32
            }
        )*};
    }

    call! {
        "aarch64": "svc 0" "x8" "x0" "x1" "x2" "x3" "x4";
        "arm": "svc 0" "r7" "r0" "r1" "r2" "r3" "r4";
        "powerpc": "sc" "r0" "r3" "r4" "r5" "r6" "r7";
        "riscv32": "ecall" "a7" "a0" "a1" "a2" "a3" "a4";
    }

    pub unsafe fn mprotect(start: *mut u8, len: usize, access: i32) -> i32 {
        call([226, 125, 125], [start as usize, len, access as usize, 0])
    }

    /// `clone(SIGCHLD)`
    pub unsafe fn fork() -> i32 {
        call([220, 120, 120], [17, 0, 0, 0])
    }

    /// `waitid(P_ALL, 0, NULL, WEXITED)`
    pub unsafe fn wait(_: *mut i32) -> i32 {
        call([95, 272, 280], [0, 0, 0, 4])
    }

    /// `rt_sigaction`, with no flags and an empty mask.
    pub unsafe fn signal(number: i32, handler: extern "C" fn(i32)) -> i32 {
        let action = [handler as usize, 0, 0, 0, 0];
        call([134, 173, 174], [number as usize, action.as_ptr() as usize, 0, 8])
    }

    pub unsafe fn _exit(status: i32) -> ! {
        loop {
            call([94, 234, 248], [status as usize, 0, 0, 0]);
        }
    }
}

pub fn free_x87() {
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    // SAFETY: it only marks the x87 registers as free, as Rust expects them to be.
    unsafe {
        core::arch::asm!("emms", clobber_abi("C"))
    }
}

/// Whether the x87 unit, if there is one, can still load a number.
pub fn x87_works() -> bool {
    #[allow(unused_mut)]
    let mut one = 1.0_f32;
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    // SAFETY: it pops what it pushed, into `one`.
    unsafe {
        core::arch::asm!("fld1", "fstp dword ptr [{}]", in(reg) &mut one, clobber_abi("C"))
    }
    one == 1.0
}
