//! Only the scalar instructions: Debian's qemu has no LSX.

use llvm_intrinsics::loongarch::*;

use crate::harness::*;

families! {
    scalar(t) if emulated => {
        dbar::<0>();
        cases! { t:
            crc_w_b_w(0x61, -1) => crc(CRC32, -1, b"a");
            crc_w_w_w(0x6463_6261, 7) => crc(CRC32, 7, b"abcd");
            crcc_w_h_w(0x6261, 7) => crc(CRC32C, 7, b"ab");
            crcc_w_d_w(0x6867_6665_6463_6261, 7) => crc(CRC32C, 7, b"abcdefgh");
        }
        t.check("cpucfg names the 64-bit architecture", cpucfg(1) & 3, 2);
    }
}
