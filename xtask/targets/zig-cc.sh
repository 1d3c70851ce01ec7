#!/bin/bash
# Zig's C compiler as rustc's linker. Zig brings its own run-time helpers, which clash with Rust's,
# and would build its C library anew for the flags of a release build.
arguments=()
for argument; do
    case $argument in
        *libcompiler_builtins-*.rlib | -Wl,-O1 | -Wl,--strip-debug) ;;
        *) arguments+=("$argument") ;;
    esac
done
exec zig cc "${arguments[@]}"
