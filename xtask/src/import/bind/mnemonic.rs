//! Picks the instruction that stands for an intrinsic in the catalogue.

use super::Instance;
use crate::import::Rejection;
use crate::import::llvm::Machine;
use crate::import::probe::{self, Constants, Mode};
use crate::{instruction, regex};

impl Instance<'_> {
    /// Of the instructions that an empty function lacks, the one most like the intrinsic's name.
    pub(super) fn instruction(
        &self,
        machine: &Machine,
        constants: &Constants,
    ) -> Result<String, Rejection> {
        let module = self.module();
        let assembly =
            self.compile(machine, constants).map_err(|cause| Rejection::no_lowering(&cause))?;
        let empty = self
            .importer
            .llvm
            .assembly(machine, &probe::function(module, &self.declaration, constants, Mode::Empty))
            .unwrap_or_default();
        let mut mnemonics = instruction::mnemonics(module, &assembly);
        for plain in instruction::mnemonics(module, &empty) {
            mnemonics.iter().position(|mnemonic| *mnemonic == plain).map(|at| mnemonics.remove(at));
        }
        if let Some(given) = self.given_instruction() {
            return Ok(given);
        }
        if module == "generic" && regex!(r"(?m)^\t(call|jmp)\t[^.]").is_match(&assembly) {
            return Ok("libcall".into());
        }
        let name = self.record.name.to_lowercase();
        let score = |mnemonic: &&str| {
            let plumbing = regex!(
                r"^(k?v?f?mov(ap[sd]|dq[au]\d*|[bwdq]|zx|sx|dq2q|q2dq|prfx|\.[bf]\d+)?|mv|mr|move|li|ldi|lg?r|transfer|combine|vsetvli|vsetivli|vmv\dr\.v|fsrmi?|csrwi|[sv]_mov.*|s_wait.*|s_nop|s_delay_alu|v_readfirstlane.*|v_accvgpr.*|(ld|st)\.param.*|local\..*|ldrh?(\.w)?|add\.w|uxth|vldr|vmsr|vmrs|vpst|ptrue|nop|(and|setp\.ne)\.b\d+|MOV|ALU|MEM_RAT_CACHELESS|LSHR)$"
            );
            let letters = mnemonic.to_lowercase().replace(['.', '_', ':'], "");
            (
                !plumbing.is_match(mnemonic),
                3 * common_letters(&letters, &name) as i32 - letters.len() as i32,
            )
        };
        Ok(mnemonics.iter().copied().rev().max_by_key(score).unwrap_or("none").into())
    }
}

/// The length of the longest run of letters, not always adjacent, that both have in the same order.
fn common_letters(a: &str, b: &str) -> usize {
    let mut row = vec![0; b.len() + 1];
    for x in a.bytes() {
        let mut diagonal = 0;
        for (at, y) in b.bytes().enumerate() {
            let longest = if x == y { diagonal + 1 } else { row[at].max(row[at + 1]) };
            diagonal = std::mem::replace(&mut row[at + 1], longest);
        }
    }
    row[b.len()]
}
