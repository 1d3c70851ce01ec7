//! How near a query comes to being part of a name.

/// The longest query, in bytes. Every name is shorter.
pub const LONGEST: usize = u128::BITS as usize;

/// A query, ready to be compared with many names. Letter case is ignored, and `.` is the same as `_`.
pub struct Pattern {
    /// For each byte, the positions of the query that it equals.
    positions: [u128; 256],
    len: usize,
}

impl Pattern {
    /// `query` has from one to [`LONGEST`] bytes.
    pub fn new(query: &str) -> Self {
        let mut positions = [0; 256];
        for (at, byte) in query.bytes().enumerate() {
            let equals = match byte {
                b'.' | b'_' => *b"._",
                _ => [byte.to_ascii_lowercase(), byte.to_ascii_uppercase()],
            };
            equals.into_iter().for_each(|equal| positions[usize::from(equal)] |= 1 << at);
        }
        Self { positions, len: query.len() }
    }

    pub fn equals(&self, name: &str) -> bool {
        name.len() == self.len && self.edits(name) == 0
    }

    /// The fewest insertions, deletions, replacements and swaps of neighbours that make the query a
    /// part of `name`.
    ///
    /// This is Myers's bit-parallel edit distance with Hyyrö's term for swaps. A column of the usual
    /// table is held as the rows where it steps `up` and `down`, so a byte of `name` costs a few
    /// word operations.
    pub fn edits(&self, name: &str) -> usize {
        let last_row = 1u128 << (self.len - 1);
        let (mut up, mut down, mut free, mut equal_before) = (u128::MAX, 0, 0u128, 0);
        let (mut edits, mut fewest) = (self.len, self.len);
        for byte in name.bytes() {
            let equal = self.positions[usize::from(byte)];
            let swapped = (!free & equal) << 1 & equal_before;
            free = ((equal & up).wrapping_add(up) ^ up) | equal | down | swapped;
            let (gains, loses) = (down | !(free | up), free & up);
            edits = edits + (gains & last_row != 0) as usize - (loses & last_row != 0) as usize;
            fewest = fewest.min(edits);
            (up, down) = (loses << 1 | !(free | gains << 1), free & gains << 1);
            equal_before = equal;
        }
        fewest
    }
}

#[cfg(test)]
mod tests {
    use super::{LONGEST, Pattern};

    #[test]
    fn counts_each_kind_of_edit_once() {
        let cases = [
            ("PMADD.WD", 0),
            ("pmad_wd", 1),
            ("pmaddd_wd", 1),
            ("pmedd_wd", 1),
            ("pamdd_wd", 1),
            ("pamdd_dw_", 3),
            ("qqq", 3),
        ];
        for (query, edits) in cases {
            assert_eq!(Pattern::new(query).edits("x86::avx2_pmadd_wd"), edits, "{query}");
        }
        let longest = "a".repeat(LONGEST);
        assert_eq!(Pattern::new(&longest).edits(&longest[1..]), 1);
    }
}
