//! Putting functions that are alike next to each other, since gzip sees only 32 KB back.

use std::collections::{HashMap, HashSet};

/// Functions are compared by their runs of this many bytes.
const RUN: usize = 6;
/// A run that more functions have than this says nothing about any of them.
const COMMON: usize = 200;
/// What stands this many bytes back counts for about half.
const MEMORY: f32 = 3000.0;

/// The indices of the `bodies`. Each next one is that which has the most in common with the last few.
pub fn order(bodies: &[&[u8]]) -> Vec<usize> {
    let mut holders: HashMap<&[u8], Vec<usize>> = HashMap::new();
    let runs: Vec<Vec<&[u8]>> = bodies.iter().map(|body| distinct_runs(body)).collect();
    for (index, runs) in runs.iter().enumerate() {
        runs.iter().for_each(|run| holders.entry(run).or_default().push(index));
    }
    let (mut order, mut left) = (Vec::new(), (0..bodies.len()).collect::<Vec<_>>());
    let mut likeness = vec![0.0_f32; bodies.len()];
    while let Some(place) = (0..left.len()).max_by(|&a, &b| likeness[left[a]].total_cmp(&likeness[left[b]])) {
        let next = left.remove(place);
        let fading = MEMORY / (MEMORY + bodies[next].len() as f32);
        likeness.iter_mut().for_each(|likeness| *likeness *= fading);
        for others in runs[next].iter().map(|run| &holders[run]).filter(|others| others.len() <= COMMON) {
            for &other in others {
                likeness[other] += 1.0 / (others.len() as f32 * bodies[other].len() as f32).sqrt();
            }
        }
        order.push(next);
    }
    order
}

/// In order of appearance, so that every build adds up the same numbers in the same way.
fn distinct_runs(body: &[u8]) -> Vec<&[u8]> {
    let mut seen = HashSet::new();
    body.windows(RUN).filter(|run| seen.insert(*run)).collect()
}

#[test]
fn like_follows_like_and_none_is_lost() {
    let bodies = ["velocity obstacle", "navigation mesh", "", "reciprocal velocity obstacle", "navigation meshes"];
    assert_eq!(order(&bodies.map(str::as_bytes)), [4, 1, 3, 0, 2]);
}
