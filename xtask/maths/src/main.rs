//! `cargo run -p xtask-maths` writes the library's table of coefficients again.

fn main() -> std::io::Result<()> {
    std::fs::write(xtask_maths::FILE, xtask_maths::source())
}
