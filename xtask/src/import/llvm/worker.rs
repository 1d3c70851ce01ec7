//! The process that holds LLVM. LLVM aborts on much bad input, so it runs apart from `import`.

use std::cell::RefCell;
use std::collections::HashMap;
use std::ffi::{CStr, CString, c_char, c_int, c_void};
use std::fs::File;
use std::hash::{DefaultHasher, Hasher};
use std::io::{Read, Seek, Write};
use std::os::fd::AsRawFd;
use std::ptr::{null, null_mut};
use std::sync::OnceLock;

use anyhow::Result;
use libloading::Library;

use super::{PREFIX, read_message, write_message};

/// A reference to any object of LLVM's C interface.
type Ref = *mut c_void;

static LLVM: OnceLock<Library> = OnceLock::new();

/// Calls a function of LLVM's C interface, with the signature that the arguments give.
macro_rules! llvm {
    ($name:ident($($arg:expr),*) $(-> $result:ty)?) => {{
        let name = concat!("LLVM", stringify!($name));
        let symbol = LLVM.get().expect("LLVM is loaded").get::<unsafe extern "C" fn($(llvm!(@type $arg)),*) $(-> $result)?>(name);
        symbol.expect(name)($($arg),*)
    }};
    (@type $arg:expr) => { _ };
}

thread_local! {
    static MACHINES: RefCell<HashMap<[String; 4], Ref>> = RefCell::default();
    /// The first error that LLVM reported during this request.
    static DIAGNOSTIC: RefCell<Option<String>> = RefCell::default();
    /// Where standard error goes: LLVM prints the machine IR there.
    static LOG: File = tempfile::tempfile_in("/dev/shm").expect("a temporary file can be made");
}

/// Answers requests from standard input until it ends.
pub fn run() -> Result<()> {
    // SAFETY: this is Debian's LLVM 22, whose initialisers are sound to run.
    let library = unsafe { Library::new(format!("{PREFIX}/lib/libLLVM.so")) }?;
    let targets = "AArch64 AMDGPU ARM BPF Hexagon LoongArch Mips NVPTX PowerPC RISCV SystemZ WebAssembly X86 XCore";
    for target in targets.split(' ') {
        for part in ["TargetInfo", "Target", "TargetMC", "AsmPrinter", "AsmParser"] {
            // SAFETY: each of these takes and returns nothing. Some targets have no parser.
            unsafe {
                library
                    .get::<unsafe extern "C" fn()>(format!("LLVMInitialize{target}{part}"))
                    .map(|init| init())
                    .ok()
            };
        }
    }
    LLVM.get_or_init(|| library);
    let options = [
        c"xtask",
        c"-x86-asm-syntax=intel",
        c"-ppc-asm-full-reg-names",
        c"-ppc-reg-with-percent-prefix",
        // This pass also removes swaps from around instructions that depend on the order of lanes.
        c"-disable-ppc-vsx-swap-removal",
        c"-loongarch-numeric-reg",
        c"-print-after=funclet-layout",
        c"-filter-print-funcs=printed",
    ];
    // SAFETY: the signatures are those of `llvm-c/Support.h` and `llvm-c/ErrorHandling.h`.
    unsafe {
        LOG.with(|log| libc::dup2(log.as_raw_fd(), 2));
        libc::setrlimit(libc::RLIMIT_CORE, &libc::rlimit { rlim_cur: 0, rlim_max: 0 });
        llvm!(ParseCommandLineOptions(
            options.len() as c_int,
            options.map(CStr::as_ptr).as_ptr(),
            null::<c_char>()
        ));
        llvm!(InstallFatalErrorHandler(on_fatal_error as extern "C" fn(*const c_char)));
    }
    serve()
}

fn serve() -> ! {
    // The lock must not outlive the read: a fatal error enters this function again.
    let next = || read_message(&mut std::io::stdin().lock());
    while let Ok(Some(request)) = next() {
        limit_time();
        LOG.with(|mut log| log.set_len(0).and(log.rewind())).expect("the log can be cleared");
        DIAGNOSTIC.take();
        let answer = answer(&request);
        reply(DIAGNOSTIC.take().map_or(answer, Err));
    }
    // SAFETY: ends the process without running LLVM's destructors.
    unsafe { libc::_exit(0) }
}

/// Ends the process if a request takes hundreds of times the usual CPU time: LLVM loops on some.
fn limit_time() {
    let after = |tv_sec| libc::timeval { tv_sec, tv_usec: 0 };
    let timer = libc::itimerval { it_interval: after(0), it_value: after(1) };
    // SAFETY: the pointer is to a live value, and the old timer need not be stored.
    unsafe { libc::setitimer(libc::ITIMER_PROF, &timer, null_mut()) };
}

fn reply(answer: Result<String, String>) {
    let fields = match &answer {
        Ok(text) => ["ok", text],
        Err(cause) => ["error", cause],
    };
    let mut stdout = std::io::stdout().lock();
    write_message(&mut stdout, &fields)
        .and_then(|()| stdout.flush())
        .expect("`import` is listening");
}

/// LLVM exits if this returns. So it goes on serving from here, and the failed request's memory
/// leaks until `import` replaces the worker.
extern "C" fn on_fatal_error(reason: *const c_char) {
    // SAFETY: LLVM passes a C string.
    reply(Err(unsafe { CStr::from_ptr(reason) }.to_string_lossy().into()));
    serve()
}

extern "C" fn on_diagnostic(info: Ref, _: Ref) {
    const ERROR: c_int = 0;
    // SAFETY: `info` is live during this call, and the signatures are those of `llvm-c/Core.h`.
    unsafe {
        if llvm!(GetDiagInfoSeverity(info) -> c_int) == ERROR {
            let text = take_message(llvm!(GetDiagInfoDescription(info) -> *mut c_char));
            DIAGNOSTIC.set(DIAGNOSTIC.take().or(Some(text)));
        }
    }
}

/// # Safety
/// `message` is a string that LLVM allocated for the caller.
unsafe fn take_message(message: *mut c_char) -> String {
    // SAFETY: by the contract above.
    unsafe {
        let text = CStr::from_ptr(message).to_string_lossy().into();
        llvm!(DisposeMessage(message));
        text
    }
}

fn c_string(text: &str) -> CString {
    CString::new(text).expect("NUL separates fields, so none holds one")
}

/// Runs an LLVM function that returns non-zero and a message on failure.
fn checked(call: impl FnOnce(*mut *mut c_char) -> c_int) -> Result<(), String> {
    let mut message = null_mut();
    match call(&mut message) {
        0 => Ok(()),
        // SAFETY: on failure LLVM stored a message.
        _ => Err(unsafe { take_message(message) }),
    }
}

fn answer(request: &[String]) -> Result<String, String> {
    let [job, ir, rest @ ..] = request else { return Err("malformed request".into()) };
    // Printing machine IR is slow, so LLVM does it only for a function of this name.
    let ir = if job == "machine-ir" { &ir.replace("@probe", "@printed") } else { ir };
    // SAFETY: the signatures are those of LLVM's C headers. The module and all that is taken from
    // it belong to `context`, which outlives their use.
    unsafe {
        let context = llvm!(ContextCreate() -> Ref);
        llvm!(ContextSetDiagnosticHandler(
            context,
            on_diagnostic as extern "C" fn(Ref, Ref),
            null_mut::<c_void>()
        ));
        let buffer = llvm!(CreateMemoryBufferWithMemoryRangeCopy(ir.as_ptr(), ir.len(), c"probe".as_ptr()) -> Ref);
        let mut module: Ref = null_mut();
        let answer = checked(
            |error| llvm!(ParseIRInContext(context, buffer, &raw mut module, error) -> c_int),
        )
        .and_then(|()| checked(|error| llvm!(VerifyModule(module, 2 as c_int, error) -> c_int)))
        .and_then(|()| match (job.as_str(), rest.try_into()) {
            ("declare", _) => declare(module, &rest[0]),
            ("optimise", Ok(machine)) => optimise(module, target_machine(machine)?),
            (_, Ok(machine)) => emit(job, module, target_machine(machine)?),
            _ => Err("malformed request".into()),
        });
        llvm!(ContextDispose(context));
        answer
    }
}

fn target_machine(key: &[String; 4]) -> Result<Ref, String> {
    if let Some(machine) = MACHINES.with_borrow(|machines| machines.get(key).copied()) {
        return Ok(machine);
    }
    let [triple, cpu, features] = [0, 1, 2].map(|index| c_string(&key[index]));
    let level: c_int = key[3].parse().map_err(|_| "malformed opt-level")?;
    let (static_relocations, default_code_model): (c_int, c_int) = (1, 0);
    // SAFETY: the signatures are those of `llvm-c/TargetMachine.h`, and LLVM copies the strings.
    let machine = unsafe {
        let mut target: Ref = null_mut();
        checked(
            |error| llvm!(GetTargetFromTriple(triple.as_ptr(), &raw mut target, error) -> c_int),
        )?;
        let (triple, cpu, features) = (triple.as_ptr(), cpu.as_ptr(), features.as_ptr());
        llvm!(CreateTargetMachine(target, triple, cpu, features, level, static_relocations, default_code_model) -> Ref)
    };
    MACHINES.with_borrow_mut(|machines| machines.insert(key.clone(), machine));
    Ok(machine)
}

/// Declares the intrinsic `name`, overloaded on the parameter types of the function `@types`.
///
/// # Safety
/// `module` is live and has that function.
unsafe fn declare(module: Ref, name: &str) -> Result<String, String> {
    // SAFETY: the signatures are those of `llvm-c/Core.h`, and `types` has room for every parameter.
    unsafe {
        let id = llvm!(LookupIntrinsicID(name.as_ptr(), name.len()) -> u32);
        if id == 0 {
            return Err(format!("LLVM does not know {name}"));
        }
        let holder = llvm!(GetNamedFunction(module, c"types".as_ptr()) -> Ref);
        let signature = llvm!(GlobalGetValueType(holder) -> Ref);
        let mut types: Vec<Ref> =
            vec![null_mut(); llvm!(CountParamTypes(signature) -> u32) as usize];
        llvm!(GetParamTypes(signature, types.as_mut_ptr()));
        llvm!(GetIntrinsicDeclaration(module, id, types.as_mut_ptr(), types.len()) -> Ref);
        llvm!(DeleteFunction(holder));
        Ok(take_message(llvm!(PrintModuleToString(module) -> *mut c_char)))
    }
}

/// # Safety
/// `module` and `machine` are live.
unsafe fn optimise(module: Ref, machine: Ref) -> Result<String, String> {
    // SAFETY: the signatures are those of `llvm-c/Transforms/PassBuilder.h`.
    unsafe {
        let options = llvm!(CreatePassBuilderOptions() -> Ref);
        let error = llvm!(RunPasses(module, c"function(instcombine<no-verify-fixpoint>)".as_ptr(), machine, options) -> Ref);
        llvm!(DisposePassBuilderOptions(options));
        if !error.is_null() {
            return Err("the optimiser failed".into());
        }
        Ok(take_message(llvm!(PrintModuleToString(module) -> *mut c_char)))
    }
}

/// Generates code. An object comes back as its hash, which is enough to tell encodings apart.
///
/// # Safety
/// `module` and `machine` are live.
unsafe fn emit(job: &str, module: Ref, machine: Ref) -> Result<String, String> {
    let file_type = c_int::from(job == "object");
    // SAFETY: the signatures are those of LLVM's C headers, and the bytes are copied before the
    // buffer is freed.
    let bytes = unsafe {
        let mut buffer: Ref = null_mut();
        checked(
            |error| llvm!(TargetMachineEmitToMemoryBuffer(machine, module, file_type, error, &raw mut buffer) -> c_int),
        )?;
        let (start, len) =
            (llvm!(GetBufferStart(buffer) -> *const u8), llvm!(GetBufferSize(buffer) -> usize));
        let bytes = std::slice::from_raw_parts(start, len).to_vec();
        llvm!(DisposeMemoryBuffer(buffer));
        bytes
    };
    if job == "object" {
        let mut hasher = DefaultHasher::new();
        hasher.write(&bytes);
        return Ok(hasher.finish().to_string());
    }
    let mut text = String::from_utf8_lossy(&bytes).into_owned();
    if job == "machine-ir" {
        LOG.with(|mut log| log.rewind().and_then(|()| log.read_to_string(&mut text)))
            .map_err(|e| e.to_string())?;
    }
    Ok(text)
}
