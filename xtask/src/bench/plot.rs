//! The plot: a row for each job, and a dot for each cell, on a logarithmic scale of ratios.

use super::tables::{Report, SIZES, over_peers};

/// One for each size, told apart with any colour vision.
const COLOURS: [&str; SIZES.len()] = ["#cc79a7", "#e69f00", "#009e73", "#0072b2", "#555555"];
const TICKS: [f64; 6] = [0.5, 1.0, 2.0, 4.0, 8.0, 16.0];
const WIDTH: f64 = 780.0;
const LEFT: f64 = 140.0;
const TOP: f64 = 80.0;
const ROW: f64 = 18.0;
const PER_DOUBLING: f64 = 120.0;

fn x_of(ratio: f64) -> f64 {
    LEFT + PER_DOUBLING * (ratio.clamp(TICKS[0], TICKS[5]) / TICKS[0]).log2()
}

fn text(x: f64, y: f64, anchor: &str, words: &str) -> String {
    let words = words.replace('&', "&amp;").replace('<', "&lt;");
    format!("<text x='{x:.0}' y='{:.0}' text-anchor='{anchor}'>{words}</text>\n", y + 4.0)
}

fn line([x1, y1, x2, y2]: [f64; 4], colour: &str) -> String {
    format!("<path d='M{x1:.0} {y1:.0}L{x2:.0} {y2:.0}' stroke='{colour}'/>\n")
}

fn dot(x: f64, y: f64, colour: &str, fill: &str) -> String {
    format!("<circle cx='{x:.0}' cy='{y:.0}' r='3.5' stroke='{colour}' fill='{fill}'/>\n")
}

pub fn svg(report: &Report, host: &str) -> String {
    let bottom = TOP + ROW * report.jobs.len() as f64;
    let mut body = text(10.0, 14.0, "start", &format!("Times as fast as the fastest peer: {host}"));
    for (index, (size, colour)) in SIZES.iter().zip(COLOURS).enumerate() {
        let x = 16.0 + 100.0 * index as f64;
        body += &(dot(x, 36.0, colour, colour) + &text(x + 8.0, 36.0, "start", size));
    }
    body += &text(WIDTH - 10.0, 36.0, "end", "filled: aligned, hollow: odd");
    for tick in TICKS {
        let x = x_of(tick);
        body += &line([x, TOP - 10.0, x, bottom], if tick == 1.0 { "black" } else { "#ccc" });
        body += &text(x, TOP - 20.0, "middle", &format!("{tick}×"));
    }
    for (row, job) in report.jobs.iter().enumerate() {
        let y = TOP + ROW * row as f64;
        body += &(text(LEFT - 10.0, y, "end", job) + &line([LEFT, y, x_of(TICKS[5]), y], "#eee"));
        for (size, colour) in SIZES.iter().zip(COLOURS) {
            for (cell, fill) in report.pair(job, size).into_iter().zip([colour, "none"]) {
                body += &dot(x_of(over_peers(cell)), y, colour, fill);
            }
        }
    }
    format!(
        "<svg xmlns='http://www.w3.org/2000/svg' width='{WIDTH}' height='{bottom}' \
         font-family='sans-serif' font-size='12'>\n\
         <rect width='100%' height='100%' fill='white'/>\n{body}</svg>\n"
    )
}
