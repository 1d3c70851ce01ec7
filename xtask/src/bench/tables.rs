//! The kernels' figures, as Markdown.

use anyhow::{Result, ensure};
use itertools::Itertools;

use super::record::Cell;
use super::table;

pub const SIZES: [&str; 5] = ["47 elements", "64 B", "1 KiB", "16 KiB", "1 MiB"];
const LAYOUTS: [&str; 2] = ["aligned", "odd"];
/// The roles that the fastest peer is chosen from.
const PEERS: &[&str] = &["Peer", "Plain"];
const PULP: &[&str] = &["Handwritten"];
/// A ratio within this of 1 is a tie.
const TIE: f64 = 0.05;

pub struct Report<'a> {
    cells: &'a [Cell],
    pub jobs: Vec<&'a str>,
}

fn geometric_mean(ratios: impl Iterator<Item = f64>) -> f64 {
    let (logs, count) =
        ratios.fold((0.0, 0.0), |(logs, count), ratio| (logs + ratio.ln(), count + 1.0));
    (logs / count).exp()
}

/// A loss in bold, and a tie in italics.
fn marked(ratio: f64) -> String {
    let mark = if ratio < 1.0 - TIE {
        "**"
    } else if ratio < 1.0 + TIE {
        "*"
    } else {
        ""
    };
    format!("{mark}{ratio:.*}{mark}", if ratio < 2.0 { 2 } else { 1 })
}

pub fn over_peers(cell: &Cell) -> f64 {
    cell.ratio(PEERS).expect("`Report::new` saw a peer in every cell")
}

/// How many of the ratios are wins, ties and losses, and the lowest.
fn tally<'a>(ratios: impl Iterator<Item = (&'a Cell, f64)> + Clone) -> String {
    let below = |bound: f64| ratios.clone().filter(|&(_, ratio)| ratio < bound).count();
    let (all, losses, no_wins) = (ratios.clone().count(), below(1.0 - TIE), below(1.0 + TIE));
    let lowest = ratios.min_by(|a, b| a.1.total_cmp(&b.1));
    let lowest =
        lowest.map(|(cell, ratio)| format!("; lowest {ratio:.2} (`{}`, {})", cell.job, cell.case));
    format!("{} / {} / {losses}{}", all - no_wins, no_wins - losses, lowest.unwrap_or_default())
}

impl<'a> Report<'a> {
    /// Fails unless every job has every cell of the table, with a peer.
    pub fn new(cells: &'a [Cell]) -> Result<Self> {
        let report =
            Self { cells, jobs: cells.iter().map(|cell| cell.job.as_str()).unique().collect() };
        for cell in cells {
            ensure!(cell.ratio(PEERS).is_some(), "{}/{} has no peer", cell.job, cell.case);
        }
        for (job, size, layout) in itertools::iproduct!(&report.jobs, SIZES, LAYOUTS) {
            let case = format!("{size} {layout}");
            ensure!(report.find(job, &case).is_some(), "the record lacks {job}/{case}");
        }
        Ok(report)
    }

    /// The name of the level that our kernels ran at.
    pub fn level(&self) -> &str {
        &self.cells[0].ours().name
    }

    fn find(&self, job: &str, case: &str) -> Option<&'a Cell> {
        self.cells.iter().find(|cell| cell.job == job && cell.case == case)
    }

    /// The aligned and the odd cell of one size.
    pub fn pair(&self, job: &str, size: &str) -> [&'a Cell; 2] {
        LAYOUTS.map(|layout| self.find(job, &format!("{size} {layout}")).expect("`new` saw it"))
    }

    fn at(&self, sizes: &'a [&str]) -> impl Iterator<Item = &'a Cell> + Clone {
        self.jobs.iter().cartesian_product(sizes).flat_map(|(job, size)| self.pair(job, size))
    }

    fn ending(&self, kind: &str) -> impl Iterator<Item = &'a Cell> + Clone {
        self.cells.iter().filter(move |cell| cell.case.ends_with(kind))
    }

    pub fn summary(&self) -> String {
        let mean = |cells: &mut dyn Iterator<Item = &Cell>| {
            format!("{:.2}", geometric_mean(cells.map(over_peers)))
        };
        let middle = || self.at(&SIZES[2..4]);
        let mut rows = vec![
            ("Geometric mean, all sizes up to 1 MiB", mean(&mut self.at(&SIZES))),
            ("From 1 to 16 KiB", mean(&mut middle())),
            (
                "From 1 to 16 KiB, without the jobs whose only peer is a plain loop",
                mean(&mut middle().filter(|cell| cell.fastest(&["Peer"]).is_some())),
            ),
            ("At the other sizes, from 24 B to 100 kB", mean(&mut self.ending("other"))),
            ("Wins / ties / losses", tally(self.at(&SIZES).map(|cell| (cell, over_peers(cell))))),
            (
                "The same at the other sizes",
                tally(self.ending("other").map(|cell| (cell, over_peers(cell)))),
            ),
            (
                "The same against pulp",
                tally(self.at(&SIZES).filter_map(|cell| Some((cell, cell.ratio(PULP)?)))),
            ),
        ];
        let lower =
            self.at(&SIZES).filter_map(|cell| Some(over_peers(cell) / cell.ratio(&["Lower"])?));
        if lower.clone().next().is_some() {
            let mean = format!("{:.2}", geometric_mean(lower));
            rows.push(("Geometric mean of our AVX2 level, against the peers' best code", mean));
        }
        table(
            &["Against the fastest peer", ""],
            rows.into_iter().map(|(label, value)| vec![label.into(), value]),
        )
    }

    fn ratios(&self) -> String {
        let row = |job: &&str| {
            let pairs = SIZES
                .map(|size| self.pair(job, size).map(|cell| marked(over_peers(cell))).join(" / "));
            let others = self.ending("other").filter(|cell| cell.job == *job).map(over_peers);
            let pulp = SIZES
                .iter()
                .flat_map(|size| self.pair(job, size))
                .filter_map(|cell| cell.ratio(PULP));
            let lowest = [others.reduce(f64::min), pulp.reduce(f64::min)]
                .map(|ratio| ratio.map(marked).unwrap_or_default());
            let peer = self.pair(job, "16 KiB")[0].fastest(PEERS).map(|peer| peer.name.clone());
            [format!("`{job}`")].into_iter().chain(peer).chain(pairs).chain(lowest).collect()
        };
        let headings =
            [&["Job", "Peer at 16 KiB"], &SIZES[..], &["Other sizes, lowest", "pulp, lowest"]];
        table(&headings.concat(), self.jobs.iter().map(row))
    }

    fn speeds(&self) -> String {
        let speed = |cell: &Cell| {
            let share = cell.ratio(&["Limit"]).map(|share| format!(" ({:.0}%)", 100.0 * share));
            format!("{:.0}{}", cell.gigabytes_per_second(), share.unwrap_or_default())
        };
        let cases = ["16 KiB aligned", "16 KiB odd", "1 MiB odd", "64 MiB odd"];
        let row = |job: &&str| {
            let speeds = cases.map(|case| self.find(job, case).map(speed).unwrap_or_default());
            [format!("`{job}`")].into_iter().chain(speeds).collect()
        };
        table(&[&["Job"], &cases[..]].concat(), self.jobs.iter().map(row))
    }

    fn awkward(&self) -> String {
        let row = |cell: &Cell| {
            let usual = self.pair(&cell.job, "16 KiB")[1].ours().nanoseconds;
            let data = format!("`{}`, {}", cell.job, cell.case.trim_end_matches(" awkward"));
            vec![data, format!("{:.2}", cell.ours().nanoseconds / usual), marked(over_peers(cell))]
        };
        table(
            &["Job and data", "Time, over that on the usual data", "Against the fastest peer"],
            self.ending("awkward").map(row),
        )
    }

    pub fn markdown(&self) -> String {
        format!(
            "{}\n![The ratios of the next table](benchmarks.svg)\n\n\
             ### Ratios\n\nEach cell is aligned / odd. **Bold** is a loss, and *italic* a tie within 5%.\n\n{}\n\
             ### Throughput\n\nGB/s of the first slice, and the share of the host's limit.\n\n{}\n\
             ### Awkward data\n\nAt 16 KiB, odd.\n\n{}",
            self.summary(),
            self.ratios(),
            self.speeds(),
            self.awkward()
        )
    }
}

#[cfg(test)]
mod tests {
    use super::super::{plot, record::parse};
    use super::*;

    /// One job that a crate does, 4 times slower than we do, and one that a loop does twice as fast.
    fn record() -> String {
        let races = itertools::iproduct!(SIZES, LAYOUTS).map(|(size, layout)| {
            let [won, lost] = ["won", "lost"].map(|job| format!("{job}\t{size} {layout}\t64"));
            format!(
                "{won}\tOurs\tavx2\t1\n{won}\tPlain\tloop\t9\n{won}\tPeer\trival\t4\n{won}\tLimit\tlimit\t0.5\n\
                 {lost}\tOurs\tavx2\t2\n{lost}\tPlain\tloop\t1\n"
            )
        });
        races.collect()
    }

    #[test]
    fn means_and_losses_are_against_the_fastest_peer() {
        let cells = parse(&record()).unwrap();
        let report = Report::new(&cells).unwrap();
        let page = report.markdown();
        for expected in [
            "up to 1 MiB | 1.41 |",
            "plain loop | 4.00 |",
            "| 10 / 0 / 10; lowest 0.50 (`lost`, 47 elements aligned) |",
            "| `won` | rival | 4.0 / 4.0 |",
            "| `lost` | loop | **0.50** / **0.50** |",
            "| `won` | 64 (50%) |",
        ] {
            assert!(page.contains(expected), "no `{expected}` in\n{page}");
        }
        // A dot for each cell, and one for each size in the legend.
        assert_eq!(plot::svg(&report, "a CPU").matches("<circle").count(), 20 + SIZES.len());
    }

    #[test]
    fn a_missing_cell_fails() {
        let cells = parse(&record().replace("lost\t1 KiB odd", "lost\tsomething")).unwrap();
        assert_eq!(
            Report::new(&cells).err().unwrap().to_string(),
            "the record lacks lost/1 KiB odd"
        );
    }
}
