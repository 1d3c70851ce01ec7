//! An ordinary program, with no `unsafe`.

#![forbid(unsafe_code)]

mod layers;

fn main() {
    layers::check();
}
