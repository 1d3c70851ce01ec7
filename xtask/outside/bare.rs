//! A program with no `std` and no allocator. The C library only starts and ends it.

#![no_std]
#![no_main]

mod layers;

#[link(name = "c")]
unsafe extern "C" {
    safe fn abort() -> !;
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    abort()
}

/// The prebuilt `core` names the unwinder, which a program that aborts never calls.
#[unsafe(no_mangle)]
extern "C" fn rust_eh_personality() {}

#[unsafe(no_mangle)]
extern "C" fn main() -> core::ffi::c_int {
    layers::check();
    0
}
