//! What the benchmarks share: a race between implementations of one job, and placed buffers.

mod buffer;
mod race;

pub use buffer::Buffer;
pub use race::{Race, Role, criterion};
