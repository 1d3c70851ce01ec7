// Runs a wasm32-wasip1 program: node wasi.mjs PROGRAM [ARGUMENT...]
import { readFileSync } from "node:fs";
import { WASI } from "node:wasi";
import { setFlagsFromString } from "node:v8";

// Relaxed SIMD is on by default from Node.js 21.
if (parseInt(process.versions.node) < 21) setFlagsFromString("--experimental-wasm-relaxed-simd");
// The baseline compiler of Node.js 20 can lose the accumulator of a relaxed dot product.
setFlagsFromString("--no-liftoff");

const args = process.argv.slice(2);
const wasi = new WASI({ version: "preview1", args, env: process.env, returnOnExit: true });
const module = new WebAssembly.Module(readFileSync(args[0]));

// Rust's library names a few thread functions that Debian's older C library lacks.
const missing = (_, name) => () => {
  throw new Error(`the program called ${name}, which the WASI C library does not have`);
};
const imports = { ...wasi.getImportObject(), env: new Proxy({}, { get: missing }) };
process.exitCode = wasi.start(new WebAssembly.Instance(module, imports));
