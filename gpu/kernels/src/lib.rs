//! What the example kernels share: a panic handler, and NVIDIA's thread indices.

#![no_std]

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    loop {
        // SAFETY: ending the kernel with an error is what a panic should do.
        unsafe { llvm_intrinsics::generic::trap() }
    }
}

#[cfg(target_arch = "nvptx64")]
pub mod warp {
    //! The constants and indices of a launch whose blocks and grid have one dimension.

    use llvm_intrinsics::nvvm;

    /// How many lanes a warp has.
    pub const LANES: u32 = 32;
    /// The mask in which every lane takes part.
    pub const ALL: i32 = -1;
    /// The last operand of an `idx`, `down` or `bfly` shuffle over a whole warp: the highest lane.
    pub const HIGHEST_LANE: i32 = 31;
    /// The last operand of an `up` shuffle over a whole warp: the lowest lane.
    pub const LOWEST_LANE: i32 = 0;

    /// This thread's index in its block.
    #[inline(always)]
    pub fn thread_in_block() -> u32 {
        nvvm::read_ptx_sreg_tid_x() as u32
    }

    /// This thread's index in the grid.
    #[inline(always)]
    pub fn thread_in_grid() -> u32 {
        nvvm::read_ptx_sreg_ctaid_x() as u32 * nvvm::read_ptx_sreg_ntid_x() as u32
            + thread_in_block()
    }
}
