//! What each architecture's registers are called, in assembly, in machine IR and in `asm!`.

use std::collections::HashMap;

use regex::Regex;

use super::marked::Carry;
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
    /// Names that stand for several registers.
    groups: HashMap<String, Vec<String>>,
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
            "arm" => (r"^mov (?<to>\w+), (?<from>\w+)$", r"cpsr|fpscr\w*|vpr|itstate|noreg", ""),
            "riscv" => (r"^mv (?<to>\w+), (?<from>\w+)$", r"x0|noreg", r"\$fflags"),
            "s390" => (r"^lg?r (?<to>%\w+), (?<from>%\w+)$", r"cc|fpc|noreg", r"\$cc|\$fpc"),
            "loongarch" => (r"^move (?<to>\$\w+), (?<from>\$\w+)$", r"r0|fcsr\d|noreg", r"\$f"),
            "ppc" => (
                r"^mr (?<to>%\w+), (?<from>%\w+)$",
                r"cr\d\w*|carry|xer|rm|zero8?|noreg|(dmr|wacc)\w+",
                "",
            ),
            _ => return None,
        };
        let regex = |pattern: &str| Regex::new(pattern).expect("the pattern is valid");
        let mut dialect = Self {
            module,
            pointer_bits: profile.pointer_bits,
            views: Vec::new(),
            by_name: HashMap::new(),
            groups: HashMap::new(),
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
                self.add("v", 0..16, &[("d#", 64, "dreg_low16", "")]);
                (0..32).for_each(|half| {
                    self.add("v", [half / 2], &[(&format!("s{half}"), 64, "", "")])
                });
                self.add_groups("q", 8, "d", 2);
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
                // A vector register holds no operand. One that overlaps a float register is clobbered by that name.
                self.add("f", 0..32, &[("vsl#", 64, "", "")]);
                self.add("v", 0..32, &[("v#", 128, "", ""), ("vf#", 128, "", "")]);
                (32..64).for_each(|number| {
                    self.add("v", [number - 32], &[(&format!("vsl{number}"), 128, "", "")])
                });
                self.add_groups("vsrp", 32, "vsl", 2);
                self.add_groups("acc", 8, "vsl", 4);
                self.add_groups("uacc", 8, "vsl", 4);
            }
        }
    }

    /// Adds `count` numbered names, each for the next `size` of the numbered `parts`.
    fn add_groups(&mut self, name: &str, count: u32, parts: &str, size: u32) {
        let members =
            |group: u32| (0..size).map(|part| format!("{parts}{}", group * size + part)).collect();
        self.groups.extend((0..count).map(|group| (format!("{name}{group}"), members(group))));
    }

    /// The registers that a name stands for: one, a group, or a tuple such as `q0_q1`.
    pub fn parts(&self, name: &str) -> Option<Vec<View>> {
        if let Some(view) = self.view(name) {
            return Some(vec![view]);
        }
        let members = |part| {
            self.groups
                .get(part)
                .map_or(vec![part], |members| members.iter().map(String::as_str).collect())
        };
        name.split('_').flat_map(members).map(|member| self.view(member)).collect()
    }

    /// Registers that LLVM must leave alone, because `asm!` cannot name them, in code with these types.
    pub fn held(profile: &Profile, results: &[Ty], has_vectors: bool) -> Vec<(String, Ty)> {
        match (profile.name, results) {
            ("armv7", _) if has_vectors => {
                (8..16).map(|number| (format!("q{number}"), Ty::Vector(4, Scalar::I32))).collect()
            }
            ("x86_64" | "i686", [Ty::Vector(_, Scalar::I1), _]) => {
                vec![("k0".into(), Ty::Vector(8, Scalar::I1))]
            }
            _ => Vec::new(),
        }
    }

    pub fn view(&self, name: &str) -> Option<View> {
        self.by_name.get(name).copied()
    }

    /// The registers that a marker printed for a value of type `ty`. On PowerPC that is a bare number.
    pub fn marked(&self, name: &str, ty: Ty) -> Option<Vec<View>> {
        let bank = if ty.scalar().is_none_or(Scalar::is_int) { 'r' } else { 'f' };
        let spellings = [name.into(), name.trim_start_matches('%').into(), format!("{bank}{name}")];
        spellings.iter().find_map(|name| self.parts(name))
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

    pub fn carry(&self, ty: Ty) -> Option<Carry> {
        let word = Ty::Scalar(Scalar::int(self.pointer_bits)?);
        Some(match (self.module, ty, self.bits(ty)) {
            (_, Ty::BOOL, _) => Carry::Whole("r", Ty::I32),
            (_, Ty::Ptr(0), _) => Carry::Whole("r", ty),
            (_, _, bits) if ty.is_int_scalar() && bits <= self.pointer_bits => {
                Carry::Whole("r", ty)
            }
            (_, _, _) if ty.is_int_scalar() => Carry::Pieces("r", word),
            ("x86", Ty::Vector(..), 64) => Carry::Whole("v", Ty::Scalar(Scalar::F64)),
            ("x86", Ty::Vector(..), 128..=512) | ("x86", Ty::Scalar(_), ..=64) => {
                Carry::Whole("v", ty)
            }
            ("aarch64" | "arm", Ty::Vector(..), 64 | 128) | ("aarch64", Ty::Scalar(_), ..=64) => {
                Carry::Whole("w", ty)
            }
            ("s390" | "loongarch" | "ppc", Ty::Scalar(_), 32 | 64) => Carry::Whole("f", ty),
            ("ppc", Ty::Vector(..), _) => Carry::Memory,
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
            "arm" => {
                let needs = |names: &[&str]| features.iter().any(|feature| names.contains(feature));
                let extensions = [("crc", "crc"), ("fullfp16", "fp16")];
                let is_v8 = features.iter().any(|feature| !["neon", "vfp4"].contains(feature));
                let arch = if needs(&["v8.1a", "v8.3a", "dotprod", "fullfp16", "i8mm", "bf16"]) {
                    "armv8.6-a"
                } else {
                    "armv8-a"
                };
                let fpu = if is_v8 {
                    "crypto-neon-fp-armv8"
                } else if needs(&["vfp4"]) {
                    "neon-vfpv4"
                } else {
                    "neon"
                };
                let lines = [
                    is_v8.then(|| format!(".arch {arch}")),
                    (features != ["crc"] && features != ["v8"]).then(|| format!(".fpu {fpu}")),
                ];
                let extensions = extensions
                    .iter()
                    .filter(|(feature, _)| needs(&[feature]))
                    .map(|(_, name)| format!(".arch_extension {name}"));
                (lines.into_iter().flatten().chain(extensions).collect(), Vec::new())
            }
            _ => Default::default(),
        }
    }

    /// What the machine IR calls for beyond its own instructions and operands.
    pub fn extras(&self, machine_ir: &str) -> Extras {
        match self.module {
            // MMX shares its registers with x87, where i686 returns floats. `emms` hands them back.
            "x86" if machine_ir.contains("$mm") => Extras {
                last: (!machine_ir.contains("EMMS")).then_some("emms"),
                clobbers: (0..8).flat_map(|n| [format!("mm{n}"), format!("st({n})")]).collect(),
                ..Extras::default()
            },
            // `asm!` cannot say that it changes MVE's predicate, so it puts it back.
            "arm" if machine_ir.contains("$vpr") => Extras {
                first: Some("vmrs r12, p0"),
                last: Some("vmsr p0, r12"),
                clobbers: vec!["r12".into()],
            },
            "ppc" => {
                let used = [
                    ("cr", machine_ir.contains("$cr")),
                    ("xer", machine_ir.contains("$carry") || machine_ir.contains("$xer")),
                ];
                Extras {
                    clobbers: used.iter().filter(|used| used.1).map(|used| used.0.into()).collect(),
                    ..Extras::default()
                }
            }
            _ => Extras::default(),
        }
    }
}

#[derive(Default)]
pub struct Extras {
    /// An instruction before LLVM's.
    pub first: Option<&'static str>,
    /// An instruction after LLVM's.
    pub last: Option<&'static str>,
    pub clobbers: Vec<String>,
}
