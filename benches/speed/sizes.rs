//! A quick run, which shows that the benchmark works. Its figures mean little.

/// With this set, a run is a quick one.
const VARIABLE: &str = "QUICK";

pub fn is_quick() -> bool {
    std::env::var_os(VARIABLE).is_some()
}

/// How much of something this run takes: all of it, or a fiftieth in a quick run.
pub fn scaled(full: usize) -> usize {
    if is_quick() { full.div_ceil(50) } else { full }
}
