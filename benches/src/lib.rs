//! What the benchmarks share: a race between implementations of one job, and placed buffers.

mod buffer;
mod job;
mod limit;
mod race;

pub use buffer::Buffer;
pub use job::{Fill, Job, Outcome, Random, Traffic, random};
pub use race::{Race, Role, criterion};
