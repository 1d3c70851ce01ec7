//! Finds the shortest polynomial that stays within an error.
//!
//! Lawson's method solves for least squares on a grid, gives the points more weight where the error is
//! large, and repeats. That nears the least greatest error. Then the coefficients are rounded to the
//! lane type one at a time, from the first, and the later ones are fitted again to make up for each.

type Big = crate::Big<320>;

const POINTS: usize = 96;

struct Point {
    at: Big,
    /// What the coefficients that are not yet rounded must give here.
    value: Big,
    /// How much the final result changes with the polynomial, relative to itself.
    effect: f64,
    weight: f64,
}

/// The coefficients, from the constant one, and their greatest error. `function` gives a point's value
/// and effect.
pub fn fit(
    [start, end]: [f64; 2],
    bits: u32,
    limit: f64,
    function: impl Fn(&Big) -> (Big, Big),
) -> (Vec<f64>, f64) {
    // Like Chebyshev's nodes, the points are dense at the ends, but they need no cosine of the host's.
    let grid = (0..POINTS).map(|index| {
        let even = (index as f64 + 0.5) / POINTS as f64;
        let at = Big::from(start + (end - start) * even * even * (3.0 - 2.0 * even));
        let (value, effect) = function(&at);
        Point { at, value, effect: effect.rounded(53).abs(), weight: 1.0 }
    });
    let mut points = Vec::from_iter(grid);
    let count =
        (1..).find(|&count| improve(&mut points, 0..count, 4).1 < limit).expect("it converges");
    let (mut rounded, mut error) = (Vec::new(), 0.0);
    for power in 0..count {
        let (coefficients, greatest) = improve(&mut points, power..count, 4);
        rounded.push(coefficients[0].rounded(bits));
        for point in &mut points {
            let term = (0..power).fold(Big::from(rounded[power]), |term, _| term * &point.at);
            point.value = point.value.clone() - term;
        }
        error = greatest;
    }
    (rounded, error)
}

/// Some rounds of Lawson's method with these powers.
fn improve(points: &mut [Point], powers: std::ops::Range<usize>, rounds: usize) -> (Vec<Big>, f64) {
    points.iter_mut().for_each(|point| point.weight = 1.0);
    let round = |_| {
        let coefficients = least_squares(points, powers.clone());
        let errors = Vec::from_iter(points.iter().map(|point| {
            let sum =
                coefficients.iter().rev().fold(Big::from(0.0), |sum, it| sum * &point.at + it);
            let sum = (0..powers.start).fold(sum, |sum, _| sum * &point.at);
            (sum - &point.value).rounded(53).abs() * point.effect
        }));
        let greatest = errors.iter().copied().fold(0.0, f64::max);
        for (point, error) in points.iter_mut().zip(errors) {
            point.weight *= error / greatest + 0.01;
        }
        (coefficients, greatest)
    };
    (0..rounds)
        .map(round)
        .reduce(|best, next| if next.1 < best.1 { next } else { best })
        .expect("there is a round")
}

fn least_squares(points: &[Point], powers: std::ops::Range<usize>) -> Vec<Big> {
    let zeros = vec![Big::from(0.0); 2 * powers.end];
    let (mut moments, mut sides) = (zeros.clone(), zeros);
    for point in points {
        let mut term = Big::from(point.weight * point.effect * point.effect);
        for power in 0..2 * powers.end {
            moments[power] = term.clone() + &moments[power];
            if power < powers.end {
                sides[power] = term.clone() * &point.value + &sides[power];
            }
            term = term * &point.at;
        }
    }
    let row = |first: usize| {
        Vec::from_iter(
            powers.clone().map(|it| &moments[first + it]).chain([&sides[first]]).cloned(),
        )
    };
    let mut rows = Vec::from_iter(powers.clone().map(row));
    for pivot in 0..rows.len() {
        let unit = Vec::from_iter(rows[pivot].iter().map(|it| it.clone() / &rows[pivot][pivot]));
        for row in &mut rows {
            let factor = row[pivot].clone();
            row.iter_mut()
                .zip(&unit)
                .skip(pivot)
                .for_each(|(it, unit)| *it = it.clone() - factor.clone() * unit);
        }
        rows[pivot] = unit;
    }
    rows.into_iter().filter_map(|mut row| row.pop()).collect()
}
