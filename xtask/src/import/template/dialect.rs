//! What each architecture's registers are called, in assembly, in machine IR and in `asm!`.

use std::collections::HashMap;

use regex::Regex;

use crate::arch::Profile;
use crate::catalogue::{Scalar, Ty};

/// A physical register, whatever its width: a bank and a number in it.
pub type Unit = (&'static str, u32);

/// One name of a register.
#[derive(Clone, Copy, Debug)]
pub struct View {
    pub unit: Unit,
    pub bits: u32,
    /// The class in `asm!`. Empty if an operand can only be pinned.
    pub class: &'static str,
    /// What makes `asm!` print this name.
    pub modifier: &'static str,
}

pub struct Dialect {
    module: &'static str,
    pointer_bits: u32,
    /// In the order of preference for naming a register.
    views: Vec<(String, View)>,
    by_name: HashMap<String, View>,
    /// Matches a plain move, and captures `to` and `from`.
    pub copy: Regex,
    /// Matches the registers of machine IR that no Rust code keeps a value in.
    pub state: Regex,
    /// Matches machine IR that may change what `preserves_flags` covers.
    pub flags: Regex,
    /// Registers that `asm!` does not take as operands.
    pub reserved: Vec<Unit>,
}

impl Dialect {
    pub fn of(module: &'static str, profile: &Profile) -> Option<Self> {
        let (copy, state, flags) = match module {
            "x86" => (
                r"^(?:mov|v?movap[sd]|v?movdqa(?:64)?|kmov(?<size>[bwdq])) (?<to>\w+), (?<from>\w+)$",
                r"eflags|mxcsr|fpcw|fpsw|ssp|df|noreg|t?mm\d|fp\d|st\d|[fg]s_base",
                r"-def (dead )?\$(eflags|fpsw)|\$mxcsr|\$mm\d",
            ),
            "aarch64" => (
                r"^f?mov (?<to>\w+)(?:\.16b)?, (?<from>\w+)(?:\.16b)?$",
                r"nzcv|fpcr|fpsr|fpmr|[wx]zr|noreg",
                r"-def (dead )?\$nzcv|\$fp[cs]r|= (nofpexcept )?(SQ|UQ|SUQ|USQ|B?F)",
            ),
            "arm" => (r"^v?mov (?<to>\w+), (?<from>\w+)$", r"cpsr|fpscr\w*|vpr|itstate|noreg", ""),
            "riscv" => (r"^mv (?<to>\w+), (?<from>\w+)$", r"x0|noreg", r"\$fflags"),
            "s390" => (r"^lg?r (?<to>%\w+), (?<from>%\w+)$", r"cc|fpc|noreg", r"\$cc|\$fpc"),
            "loongarch" => (r"^move (?<to>\$\w+), (?<from>\$\w+)$", r"r0|fcsr\d|noreg", r"\$f"),
            "ppc" => (r"^mr (?<to>%\w+), (?<from>%\w+)$", r"cr\d\w*|carry|xer|rm|zero8?|noreg", ""),
            _ => return None,
        };
        let regex = |pattern: &str| Regex::new(pattern).expect("the pattern is valid");
        let mut dialect = Self {
            module,
            pointer_bits: profile.pointer_bits,
            views: Vec::new(),
            by_name: HashMap::new(),
            copy: regex(copy),
            state: regex(&format!("^({state})$")),
            flags: regex(flags),
            reserved: Vec::new(),
        };
        dialect.add_registers();
        dialect.by_name = dialect.views.iter().cloned().collect();
        Some(dialect)
    }

    /// Adds the names that `pattern` gives with each number in place of `#`.
    fn add(
        &mut self,
        bank: &'static str,
        numbers: impl IntoIterator<Item = u32>,
        views: &[(&str, u32, &'static str, &'static str)],
    ) {
        for number in numbers {
            for &(pattern, bits, class, modifier) in views {
                self.views.push((
                    pattern.replace('#', &number.to_string()),
                    View { unit: (bank, number), bits, class, modifier },
                ));
            }
        }
    }

    fn add_registers(&mut self) {
        let word = self.pointer_bits;
        match self.module {
            "x86" => {
                let byte_class = if word == 64 { "reg" } else { "reg_abcd" };
                let legacy = ["ax al", "cx cl", "dx dl", "bx bl", "si sil", "di dil"]
                    .map(|pair| pair.split_at(2));
                for (number, (short, byte)) in (0..).zip(legacy) {
                    let (long, quad) = (format!("e{short}"), format!("r{short}"));
                    let views = [
                        (&*long, 32, "reg", "e"),
                        (&*quad, 64, "reg", "r"),
                        (short, 16, "reg", "x"),
                        (byte.trim(), 8, byte_class, "l"),
                    ];
                    self.add("r", [number], &views);
                }
                let (general, vector) = if word == 64 { (8..16, 0..16) } else { (0..0, 0..8) };
                self.add(
                    "r",
                    general,
                    &[
                        ("r#", 64, "reg", "r"),
                        ("r#d", 32, "reg", "e"),
                        ("r#w", 16, "reg", "x"),
                        ("r#b", 8, "reg", "l"),
                    ],
                );
                let vectors = [
                    ("xmm#", 128, "xmm_reg", "x"),
                    ("ymm#", 256, "ymm_reg", "y"),
                    ("zmm#", 512, "zmm_reg", "z"),
                ];
                self.add("v", vector.start..if word == 64 { 32 } else { vector.end }, &vectors);
                self.add("k", 0..8, &[("k#", 64, "kreg", "")]);
                self.reserved = vec![("r", if word == 64 { 3 } else { 4 }), ("k", 0)];
            }
            "aarch64" => {
                self.add("r", 0..18, &[("x#", 64, "reg", "x"), ("w#", 32, "reg", "w")]);
                let parts = [
                    ("v#", 128, "v"),
                    ("q#", 128, "q"),
                    ("d#", 64, "d"),
                    ("s#", 32, "s"),
                    ("h#", 16, "h"),
                    ("b#", 8, "b"),
                ];
                self.add(
                    "v",
                    0..32,
                    &parts.map(|(pattern, bits, modifier)| (pattern, bits, "vreg", modifier)),
                );
            }
            "arm" => {
                self.add("r", (0..6).chain([8, 10, 12]), &[("r#", 32, "reg", "")]);
                self.add("r", [14], &[("lr", 32, "reg", "")]);
                self.add("v", 0..16, &[("q#", 128, "", "")]);
                for (letter, count) in [('d', 2), ('s', 4)] {
                    for part in 0..32 {
                        self.add(
                            "v",
                            [part / count],
                            &[(&format!("{letter}{part}"), 128 / count, "", "")],
                        );
                    }
                }
            }
            "riscv" => {
                for (letter, first, numbers) in
                    [('t', 0, 5..8), ('a', 0, 10..18), ('s', 2, 18..28), ('t', 3, 28..32)]
                {
                    for (index, number) in (first..).zip(numbers) {
                        self.add(
                            "r",
                            [number],
                            &[
                                ("x#", word, "reg", ""),
                                (&format!("{letter}{index}"), word, "reg", ""),
                            ],
                        );
                    }
                }
            }
            "s390" => {
                self.add(
                    "r",
                    0..11,
                    &[
                        ("%r#", 64, "reg_addr", ""),
                        ("r#d", 64, "reg_addr", ""),
                        ("r#l", 32, "reg_addr", ""),
                    ],
                );
                self.add(
                    "f",
                    0..16,
                    &[("%f#", 64, "freg", ""), ("f#d", 64, "freg", ""), ("f#s", 32, "freg", "")],
                );
            }
            "loongarch" => {
                self.add("r", 4..21, &[("$r#", 64, "reg", ""), ("r#", 64, "reg", "")]);
                self.add(
                    "f",
                    0..32,
                    &[("$f#", 64, "freg", ""), ("f#", 32, "freg", ""), ("f#_64", 64, "freg", "")],
                );
            }
            _ => {
                self.add(
                    "r",
                    3..13,
                    &[
                        ("%r#", word, "reg_nonzero", ""),
                        ("r#", word, "reg_nonzero", ""),
                        ("x#", 64, "reg_nonzero", ""),
                    ],
                );
                self.add("f", 0..32, &[("%f#", 64, "freg", ""), ("f#", 64, "freg", "")]);
            }
        }
    }

    pub fn view(&self, name: &str) -> Option<View> {
        self.by_name.get(name).copied()
    }

    /// The register that a marker printed for a value of type `ty`. On PowerPC that is a bare number.
    pub fn marked(&self, name: &str, ty: Ty) -> Option<Unit> {
        let bank = if ty.scalar().is_none_or(Scalar::is_int) { 'r' } else { 'f' };
        let spellings = [name.into(), name.trim_start_matches('%').into(), format!("{bank}{name}")];
        spellings.iter().find_map(|name| self.view(name)).map(|view| view.unit)
    }

    /// The narrowest name of `unit` that covers `bits`.
    pub fn covering(&self, unit: Unit, bits: u32) -> Option<(&str, View)> {
        let views = self.views.iter().filter(|(_, view)| view.unit == unit && view.bits >= bits);
        views.min_by_key(|(_, view)| view.bits).map(|(name, view)| (name.as_str(), *view))
    }

    /// The name that `modifier` prints for `unit`.
    pub fn name(&self, unit: Unit, modifier: &str) -> &str {
        let found =
            self.views.iter().find(|(_, view)| view.unit == unit && view.modifier == modifier);
        found.map_or("?", |(name, _)| name)
    }

    /// The registers that rustc may pick for `class`, last first.
    pub fn choices(&self, class: &str) -> Vec<Unit> {
        let limit = match class {
            "xmm_reg" | "ymm_reg" => 16,
            "reg_abcd" => 4,
            _ => u32::MAX,
        };
        let views = self.views.iter().rev().map(|(_, view)| view);
        itertools::Itertools::dedup(
            views.filter(|view| view.class == class && view.unit.1 < limit).map(|view| view.unit),
        )
        .collect()
    }

    pub fn bits(&self, ty: Ty) -> u32 {
        ty.bits().unwrap_or(self.pointer_bits)
    }

    /// How a value gets into registers: LLVM's constraint, the type in each, and how many.
    pub fn carry(&self, ty: Ty) -> Option<(&'static str, Ty, u32)> {
        let word = Ty::Scalar(Scalar::int(self.pointer_bits)?);
        Some(match (self.module, ty, self.bits(ty)) {
            (_, Ty::BOOL, _) => ("r", Ty::I32, 1),
            (_, Ty::Ptr(0), _) => ("r", ty, 1),
            (_, _, bits) if ty.is_int_scalar() && bits <= self.pointer_bits => ("r", ty, 1),
            (_, _, bits) if ty.is_int_scalar() => ("r", word, bits / self.pointer_bits),
            ("x86", Ty::Vector(..), 64) => ("v", Ty::Scalar(Scalar::F64), 1),
            ("x86", Ty::Vector(..), 128..=512) | ("x86", Ty::Scalar(_), ..=64) => ("v", ty, 1),
            ("aarch64", Ty::Vector(..), 64 | 128) | ("aarch64", Ty::Scalar(_), ..=64) => {
                ("w", ty, 1)
            }
            ("arm", Ty::Vector(..), 128) => ("w", ty, 1),
            ("s390" | "loongarch" | "ppc", Ty::Scalar(_), 32 | 64) => ("f", ty, 1),
            _ => return None,
        })
    }

    /// The directives before and after a template that let it use features that rustc has not enabled.
    pub fn enable(&self, features: &[&str]) -> (Vec<String>, Vec<String>) {
        let each = |directive: &str| {
            features.iter().map(|feature| format!("{directive}{feature}")).collect::<Vec<_>>()
        };
        let around = |first: &str, middle: Vec<String>, last: &str| {
            ([vec![first.into()], middle].concat(), vec![last.into()])
        };
        match self.module {
            _ if features.is_empty() => Default::default(),
            "aarch64" => (each(".arch_extension "), Vec::new()),
            "riscv" => around(".option push", each(".option arch, +"), ".option pop"),
            "s390" => around(".machine push", vec![".machine z16".into()], ".machine pop"),
            "arm" if features.contains(&"crc") => {
                (vec![".arch armv8-a".into(), ".arch_extension crc".into()], Vec::new())
            }
            "arm" if features.contains(&"v8") => (vec![".arch armv8-a".into()], Vec::new()),
            _ => Default::default(),
        }
    }

    /// What the machine IR calls for beyond its operands: more instructions, and more clobbers.
    pub fn extras(&self, machine_ir: &str) -> (Option<&'static str>, Vec<String>) {
        match self.module {
            // MMX shares its registers with x87, where i686 returns floats. `emms` hands them back.
            "x86" if machine_ir.contains("$mm") => {
                let registers = (0..8).flat_map(|n| [format!("mm{n}"), format!("st({n})")]);
                ((!machine_ir.contains("EMMS")).then_some("emms"), registers.collect())
            }
            "ppc" => {
                let used = [("$cr", "cr"), ("$carry", "xer"), ("$xer", "xer")]
                    .into_iter()
                    .filter(|(ir, _)| machine_ir.contains(ir));
                (None, itertools::Itertools::dedup(used.map(|(_, name)| name.into())).collect())
            }
            _ => (None, Vec::new()),
        }
    }
}
