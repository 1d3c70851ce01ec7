#!/bin/bash
# Zig's C compiler as rustc's linker. It brings its own run-time helpers, which clash with Rust's.
arguments=()
for argument; do
    [[ $argument == *libcompiler_builtins-*.rlib ]] || arguments+=("$argument")
done
exec zig cc "${arguments[@]}"
