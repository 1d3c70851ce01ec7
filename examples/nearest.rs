//! Nearest-neighbour search by cosine similarity, with `kernels::dot` and `kernels::argmax`.
//!
//! ```text
//! cargo run --release --example nearest -- embeddings.fvecs 17
//! cargo run --release --example nearest -- LICENSE-APACHE "patent lawsuit"
//! ```
//!
//! An `.fvecs` file holds embeddings, each a 32-bit length and then so many `f32`, little-endian.
//! The query is the number of one, from 0. Any other file is text: its lines and the query are
//! embedded by counting their three-letter sequences.

#![forbid(unsafe_code)]

mod output;

use std::hint::black_box;
use std::path::Path;
use std::process::ExitCode;
use std::time::{Duration, Instant};

use llvm_intrinsics::{cpu::Level, kernels};

const NEIGHBOURS: usize = 5;
const TEXT_DIMENSIONS: usize = 384;

/// Embeddings of unit length, one after another, with a label each, and the one to look for.
struct Search {
    rows: Vec<f32>,
    labels: Vec<String>,
    query: Vec<f32>,
}

fn normalized(mut row: Vec<f32>) -> Vec<f32> {
    let length = kernels::dot(&row, &row).sqrt().max(f32::MIN_POSITIVE);
    row.iter_mut().for_each(|x| *x /= length);
    row
}

fn embed(text: &str) -> Vec<f32> {
    let mut counts = vec![0.0; TEXT_DIMENSIONS];
    for trigram in text.trim().to_lowercase().as_bytes().windows(3) {
        counts[kernels::crc32c(0, trigram) as usize % TEXT_DIMENSIONS] += 1.0;
    }
    normalized(counts)
}

fn from_text(bytes: &[u8], query: &str) -> Search {
    let text = String::from_utf8_lossy(bytes);
    let label = |(index, line): (usize, &str)| format!("line {}: {:.100}", index + 1, line.trim());
    Search {
        rows: text.lines().flat_map(embed).collect(),
        labels: text.lines().enumerate().map(label).collect(),
        query: embed(query),
    }
}

fn from_fvecs(bytes: &[u8], query: &str) -> Result<Search, String> {
    let (words, stray) = bytes.as_chunks::<4>();
    let dimensions = words.first().map_or(0, |&word| u32::from_le_bytes(word) as usize);
    if dimensions == 0 || !stray.is_empty() || dimensions >= words.len() {
        return Err("this is not an .fvecs file with at least one embedding".into());
    }
    let (mut rows, mut labels) = (Vec::new(), Vec::new());
    for (index, record) in words.chunks(dimensions + 1).enumerate() {
        if record.len() <= dimensions || record[0] != words[0] {
            return Err(format!("embedding {index} does not have {dimensions} dimensions"));
        }
        rows.extend(normalized(record[1..].iter().map(|&word| f32::from_le_bytes(word)).collect()));
        labels.push(format!("embedding {index}"));
    }
    let query = query.parse().ok().and_then(|index| rows.chunks(dimensions).nth(index));
    let query = query.ok_or(format!("the query must be a number below {}", labels.len()))?.to_vec();
    Ok(Search { rows, labels, query })
}

impl Search {
    /// The most similar rows with their similarities, the best first.
    fn nearest(&self, dot: impl Fn(&[f32], &[f32]) -> f32) -> Vec<(usize, f32)> {
        let rows = self.rows.chunks_exact(self.query.len());
        let mut scores: Vec<f32> = rows.map(|row| dot(row, &self.query)).collect();
        // `argmax` skips NaN, which here marks the rows already taken.
        let take_best = || {
            let best = kernels::argmax(&scores)?;
            Some((best, std::mem::replace(&mut scores[best], f32::NAN)))
        };
        std::iter::from_fn(take_best).take(NEIGHBOURS).collect()
    }

    /// The gigabytes of embeddings that it searches in a second.
    fn throughput(&self, dot: impl Fn(&[f32], &[f32]) -> f32) -> f64 {
        let (began, mut fastest) = (Instant::now(), Duration::MAX);
        while began.elapsed() < Duration::from_millis(200) {
            let start = Instant::now();
            black_box(black_box(self).nearest(&dot));
            fastest = fastest.min(start.elapsed());
        }
        size_of_val(&self.rows[..]) as f64 / fastest.as_secs_f64() / 1e9
    }
}

fn run(path: &Path, query: &str) -> Result<(), String> {
    let bytes = std::fs::read(path).map_err(|error| error.to_string())?;
    let search = if path.extension().is_some_and(|it| it == "fvecs") {
        from_fvecs(&bytes, query)?
    } else {
        from_text(&bytes, query)
    };
    if search.rows.is_empty() {
        return Err("the file is empty".into());
    }
    for (row, similarity) in search.nearest(kernels::dot) {
        output::line(format_args!("{similarity:.3}  {}", search.labels[row]));
    }
    let ours = search.throughput(kernels::dot);
    let plain = search.throughput(|a, b| a.iter().zip(b).map(|(a, b)| a * b).sum());
    let (rows, dimensions, level) = (search.labels.len(), search.query.len(), Level::best());
    output::line(format_args!(
        "\n{rows} rows of {dimensions}: {ours:.1} GB/s at {level}, {plain:.1} GB/s with a plain loop"
    ));
    Ok(())
}

fn main() -> ExitCode {
    let [_, path, query] = &std::env::args_os().collect::<Vec<_>>()[..] else {
        eprintln!("usage: nearest FILE.fvecs ROW\n       nearest TEXT-FILE WORDS");
        return ExitCode::from(2);
    };
    match run(path.as_ref(), &query.to_string_lossy()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {}: {error}", path.display());
            ExitCode::FAILURE
        }
    }
}
