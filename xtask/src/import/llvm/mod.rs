//! Asks LLVM 22 questions, through worker processes, and remembers the answers on disk.

#[cfg(unix)]
pub mod worker;

use std::cell::RefCell;
use std::collections::HashMap;
use std::fs::{File, OpenOptions};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::{self, BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Child, ChildStdout, Command, Stdio};
use std::sync::Mutex;

use anyhow::{Context, Result};

/// Where Debian's packages put LLVM 22.
pub const PREFIX: &str = "/usr/lib/llvm-22";

/// The text that LLVM made, or its complaint.
pub type Answer = Result<String, String>;

/// What to generate code for.
#[derive(Clone, Debug)]
pub struct Machine {
    pub triple: &'static str,
    pub cpu: String,
    pub features: String,
    pub optimise: bool,
}

pub struct Llvm {
    /// Answers by the hash of their request, and the file that keeps them.
    cache: Mutex<(HashMap<String, Answer>, File)>,
}

impl Llvm {
    pub fn open(cache: &Path) -> Result<Self> {
        let file = OpenOptions::new().read(true).append(true).create(true).open(cache);
        let file = file.with_context(|| format!("cannot open {}", cache.display()))?;
        let mut answers = HashMap::new();
        let mut reader = BufReader::new(&file);
        while let Some(fields) = read_message(&mut reader)? {
            if let Ok([key, status, text]) = <[String; 3]>::try_from(fields) {
                answers.insert(key, answer(&status, text));
            }
        }
        Ok(Self { cache: Mutex::new((answers, file)) })
    }

    /// A module that declares `intrinsic`, overloaded on `types`, which are in IR syntax.
    pub fn declare(&self, intrinsic: &str, types: &[String]) -> Answer {
        self.ask(&["declare", &format!("declare void @types({})", types.join(", ")), intrinsic])
    }

    pub fn assembly(&self, machine: &Machine, ir: &str) -> Answer {
        self.run("assembly", machine, ir)
    }

    /// The assembly, and then the machine IR as it is just before it is printed.
    pub fn machine_ir(&self, machine: &Machine, ir: &str) -> Answer {
        self.run("machine-ir", machine, ir)
    }

    /// The IR after `instcombine`.
    pub fn optimised(&self, machine: &Machine, ir: &str) -> Answer {
        self.run("optimise", machine, ir)
    }

    /// A hash of the object file of `ir`.
    pub fn object(&self, machine: &Machine, ir: &str) -> Answer {
        self.run("object", machine, ir)
    }

    /// A hash of what the assembler makes of `assembly`.
    pub fn assemble(&self, machine: &Machine, assembly: &str) -> Answer {
        // Arm's output starts with directives that would replace the machine's features.
        let assembly =
            crate::regex!(r"(?m)^\t\.(fpu|cpu|eabi_attribute)\t.*").replace_all(assembly, "");
        let escaped = assembly.replace('\\', "\\5C").replace('"', "\\22");
        // Outside a function, LLVM crashes as it aligns PowerPC's instructions of eight bytes.
        if machine.triple.starts_with("powerpc")
            && crate::regex!(r"\b(pm\w+|xx(eval|blend|permx))").is_match(&escaped)
        {
            let code = crate::regex!(r"(?m)^(\s*\.|\S+:).*").replace_all(&escaped, "");
            return self.object(
                machine,
                &format!(
                    "define void @f() naked {{ call void asm \"{code}\", \"\"() unreachable }}"
                ),
            );
        }
        self.object(machine, &format!("module asm \"{escaped}\""))
    }

    fn run(&self, job: &str, machine: &Machine, ir: &str) -> Answer {
        let ir = format!("target triple = \"{}\"\n{ir}", machine.triple);
        let level = if machine.optimise { "2" } else { "0" };
        let text = self.ask(&[job, &ir, machine.triple, &machine.cpu, &machine.features, level])?;
        if !machine.triple.starts_with("powerpc") {
            return Ok(text);
        }
        // The assembler takes the matrix unit's registers only as bare numbers.
        Ok(crate::regex!(r"([ \t])%?(?:w?acc|wacc_hi|dmr(?:p|rowp|row)?|vsp)(\d+)")
            .replace_all(&text, "$1$2")
            .into())
    }

    fn ask(&self, request: &[&str]) -> Answer {
        let mut hasher = DefaultHasher::new();
        request.hash(&mut hasher);
        let key = hasher.finish().to_string();
        let lock = || self.cache.lock().expect("no thread panics with the lock");
        if let Some(known) = lock().0.get(&key) {
            return known.clone();
        }
        let (status, text) = ask_worker(request);
        let mut cache = lock();
        write_message(&mut cache.1, &[&key, &status, &text]).expect("the cache can be written");
        cache.0.entry(key).or_insert(answer(&status, text)).clone()
    }
}

fn answer(status: &str, text: String) -> Answer {
    if status == "ok" { Ok(text) } else { Err(text) }
}

struct Worker {
    child: Child,
    answers: BufReader<ChildStdout>,
    failures: u32,
}

impl Worker {
    /// Each failure can leave memory and stack behind, so a worker is replaced after this many.
    const FAILURE_LIMIT: u32 = 150;

    fn start() -> io::Result<Self> {
        let mut command = Command::new(std::env::current_exe()?);
        // Otherwise glibc hands each probe's memory back to the system, and faults it in again.
        command.env("MALLOC_TOP_PAD_", "67108864").env("MALLOC_MMAP_THRESHOLD_", "33554432");
        let mut child =
            command.arg("llvm-worker").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
        let answers = BufReader::new(child.stdout.take().expect("it is piped"));
        Ok(Self { child, answers, failures: 0 })
    }

    fn ask(&mut self, request: &[&str]) -> Option<[String; 2]> {
        write_message(self.child.stdin.as_mut()?, request).ok()?;
        read_message(&mut self.answers).ok()??.try_into().ok()
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        self.child.kill().and(self.child.wait()).ok();
    }
}

fn ask_worker(request: &[&str]) -> (String, String) {
    thread_local!(static WORKER: RefCell<Option<Worker>> = RefCell::default());
    loop {
        let mut worker =
            WORKER.take().unwrap_or_else(|| Worker::start().expect("the xtask can start itself"));
        match worker.ask(request) {
            Some([status, text]) => {
                worker.failures += u32::from(status != "ok");
                WORKER.set((worker.failures < Worker::FAILURE_LIMIT).then_some(worker));
                return (status, text);
            }
            // An earlier failure may be to blame, so only the crash of a sound worker counts.
            None if worker.failures > 0 => {}
            None => return ("error".into(), "LLVM crashes".into()),
        }
    }
}

/// A message is its fields, with NUL between them and this byte at the end.
const END: u8 = 1;

fn write_message(to: &mut impl Write, fields: &[&str]) -> io::Result<()> {
    let mut bytes = fields.join("\0").into_bytes();
    bytes.push(END);
    to.write_all(&bytes)
}

fn read_message(from: &mut impl BufRead) -> io::Result<Option<Vec<String>>> {
    let mut bytes = Vec::new();
    from.read_until(END, &mut bytes)?;
    let whole = bytes.pop() == Some(END);
    Ok(whole.then(|| String::from_utf8_lossy(&bytes).split('\0').map(String::from).collect()))
}
