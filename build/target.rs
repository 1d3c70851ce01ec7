//! What the program is built for: the target, the CPU and the features.

pub fn var(name: &str) -> String {
    std::env::var(name).unwrap_or_default()
}

/// Whether `cfg!(target_feature = name)` holds.
pub fn has_feature(name: &str) -> bool {
    var("CARGO_CFG_TARGET_FEATURE").split(',').any(|feature| feature == name)
}

pub struct Build {
    target: String,
    pub arch: String,
    /// rustc's minor version.
    minor: u32,
    flags: Vec<String>,
    /// From `-Ctarget-cpu`.
    cpu: String,
    /// What `-Ctarget-feature` leaves on.
    features: Vec<String>,
}

impl Build {
    pub fn new(minor: u32) -> Self {
        let flags: Vec<String> =
            var("CARGO_ENCODED_RUSTFLAGS").split('\x1f').map(Into::into).collect();
        let values =
            |key: &'static str| flags.iter().filter_map(move |flag| Some(flag.split_once(key)?.1));
        let mut features: Vec<String> = Vec::new();
        for change in values("target-feature=").flat_map(|list| list.split(',')) {
            features.retain(|feature| Some(feature.as_str()) != change.get(1..));
            features.extend(change.strip_prefix('+').map(Into::into));
        }
        let cpu = values("target-cpu=").next_back().unwrap_or_default().into();
        let (target, arch) = (var("TARGET"), var("CARGO_CFG_TARGET_ARCH"));
        Self { target, arch, minor, cpu, features, flags }
    }

    /// The highest number that follows `prefix` in the CPU's name or in a feature.
    fn level(&self, prefix: &str) -> u32 {
        let names = self.features.iter().chain([&self.cpu]);
        let digits = names.filter_map(|name| {
            Some(name.strip_prefix(prefix)?.trim_end_matches(char::is_alphabetic))
        });
        digits.filter_map(|digits| digits.parse().ok()).max().unwrap_or(0)
    }

    /// Whether rustc's jump threading is on. The last flag that names the pass decides.
    pub fn threads_jumps(&self) -> bool {
        let last = self.flags.iter().rev().find_map(|flag| flag.rsplit_once("JumpThreading"));
        last.is_none_or(|(before, _)| !before.ends_with('-'))
    }

    fn is(&self, names: &[&str]) -> bool {
        self.features.iter().chain([&self.cpu]).any(|name| names.contains(&name.as_str()))
    }

    /// Whether the CPU and the features are those with which LLVM has a fault.
    pub fn can_meet(&self, fault: &str) -> bool {
        match fault {
            "msa_constant" => self.is(&["msa"]) || has_feature("msa"),
            "split_subtraction" => {
                self.target.contains("apple")
                    || self.cpu.starts_with("apple")
                    || self.cpu == "native"
            }
            _ => true,
        }
    }

    /// The features of the whole build that rustc may not know, by LLVM's names.
    pub fn llvm_features(&self) -> Vec<String> {
        [self.implied(), self.features.clone()].concat()
    }

    /// Whether the target's ABI keeps floats in integer registers and forbids the vector ones.
    pub fn is_soft_float(&self) -> bool {
        match self.arch.as_str() {
            "x86_64" => !has_feature("sse2"),
            "x86" => var("CARGO_CFG_TARGET_OS") == "uefi",
            _ => self.target.ends_with("softfloat"),
        }
    }

    /// What the target, the CPU and the features bring with them, by LLVM's names.
    fn implied(&self) -> Vec<String> {
        let up_to =
            |prefix: &str, level: u32| (0..=level).map(|n| format!("{prefix}{n}")).collect();
        let when = |rows: &[(bool, &str)]| {
            rows.iter()
                .filter(|row| row.0)
                .flat_map(|row| row.1.split(' '))
                .map(String::from)
                .collect::<Vec<_>>()
        };
        match self.arch.as_str() {
            "amdgpu" => when(&[(true, amd_family(&self.cpu))]),
            "arm" => {
                let is_a_profile =
                    ["armv7-", "armv7a", "armv7k", "armv7s", "thumbv7a", "thumbv7neon"];
                let has_fpu = !self.target.ends_with("eabi") || self.target.contains("android");
                let starts =
                    |prefixes: &[&str]| prefixes.iter().any(|it| self.target.starts_with(it));
                let is_r_profile = starts(&["armv7r", "armv8r", "thumbv7r", "thumbv8r"]);
                let mve = self.is(&["mve.fp", "cortex-m52", "cortex-m55", "cortex-m85"]);
                when(&[
                    (starts(&is_a_profile), if has_fpu { "armv7" } else { "armv7r" }),
                    (starts(&["thumbv7neon", "armv7k", "armv7s"]), "neon"),
                    (is_r_profile, "armv7r"),
                    (starts(&["armebv7r"]), "armebv7r"),
                    (self.target.starts_with("thumbv7em"), "thumbv7em"),
                    (self.target.starts_with("thumbv8m.main"), "thumbv8m"),
                    (mve, "lob mve mve.fp"),
                    (mve || self.is(&["mve"]), "v8.1m.main dsp"),
                ])
            }
            "hexagon" => up_to("v", self.level("hexagonv").max(self.level("v")).max(60)),
            "mips" | "mips64" | "mips32r6" | "mips64r6" => {
                when(&[(self.is(&["dspr2", "dspr3"]), "dsp dspr2")])
            }
            "nvptx64" => {
                let (least_sm, least_ptx) = if self.minor < 97 { (30, 0) } else { (70, 70) };
                let sm = self.level("sm_").max(least_sm);
                let ptx = self.level("ptx").max(first_ptx(&self.cpu, sm)).max(least_ptx);
                let unsynced = when(&[(sm < 70 || ptx < 64, "unsynced-warp")]);
                [up_to("sm_", sm), up_to("ptx", ptx), vec![self.cpu.clone()], unsynced].concat()
            }
            "powerpc" | "powerpc64" => {
                let default = if self.target.starts_with("powerpc64le") { 8 } else { 0 };
                let power = if self.cpu == "future" {
                    99
                } else {
                    self.level("pwr").max(self.level("power")).max(default)
                };
                when(&[
                    (
                        power >= 7,
                        "bpermd cmpb extdiv fre fres frsqrte frsqrtes fsqrt isa-v206-instructions popcntd",
                    ),
                    (power >= 8, "crypto direct-move isa-v207-instructions"),
                    ((8..10).contains(&power), "htm"),
                    (power >= 9, "float128 isa-v30-instructions"),
                    (power >= 10, "isa-v31-instructions mma paired-vector-memops prefix-instrs"),
                    (power == 99, "isa-future-instructions"),
                ])
            }
            _ => Vec::new(),
        }
    }
}

/// The first PTX version that knows an NVIDIA GPU, which is LLVM's default for it.
fn first_ptx(gpu: &str, sm: u32) -> u32 {
    match sm {
        88 | 110 => 90,
        _ if gpu.ends_with('f') => 88,
        103 | 121.. => 88,
        120 => 87,
        100.. => 86,
        _ if gpu == "sm_90a" => 80,
        89.. => 78,
        87 => 74,
        86 => 71,
        80.. => 70,
        75.. => 63,
        72.. => 61,
        70.. => 60,
        60.. => 50,
        53.. => 42,
        37 | 52 => 41,
        32 | 50 => 40,
        _ => 32,
    }
}

/// The profile whose instructions an AMD GPU has.
fn amd_family(gpu: &str) -> &'static str {
    let families = [
        ("gfx125", "gfx1250"),
        ("gfx12", "gfx1200"),
        ("gfx11", "gfx1100"),
        ("gfx103", "gfx1030"),
        ("gfx10-3", "gfx1030"),
        ("gfx10", "gfx1010"),
        ("gfx95", "gfx950"),
        ("gfx94", "gfx942"),
        ("gfx9-4", "gfx942"),
        ("gfx90a", "gfx90a"),
        ("gfx908", "gfx908"),
        ("gfx906", "gfx906"),
        ("gfx9", "gfx900"),
        ("gfx8", "gfx803"),
        ("gfx7", "gfx700"),
        ("gfx6", "gfx600"),
    ];
    match gpu {
        "hainan" | "oland" | "pitcairn" | "tahiti" | "verde" => "gfx600",
        "bonaire" | "hawaii" | "kabini" | "kaveri" | "mullins" => "gfx700",
        "carrizo" | "fiji" | "iceland" | "polaris10" | "polaris11" | "stoney" | "tonga"
        | "tongapro" => "gfx803",
        _ => families
            .iter()
            .find(|(prefix, _)| gpu.starts_with(prefix))
            .map_or("unknown", |row| row.1),
    }
}
