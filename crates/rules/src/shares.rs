//! Dividing a whole number so that nothing is lost.

use std::cmp::Reverse;

/// Splits `total` by `weights`, with largest remainders; ties go to the earlier weight. The parts add up to `total`
/// unless no weight is above zero.
///
/// ```
/// use guildscribe_rules::shares::split;
///
/// assert_eq!(split(183, &[2, 1]), [122, 61]);
/// assert_eq!(split(11, &[1, 1, 1]), [4, 4, 3]);
/// ```
pub fn split(total: i64, weights: &[u32]) -> Vec<i64> {
    let whole: i128 = weights.iter().map(|&weight| i128::from(weight)).sum();
    if whole == 0 {
        return vec![0; weights.len()];
    }
    let exact = |index: usize| i128::from(total) * i128::from(weights[index]);
    // A part is never larger than `total`, so it fits.
    let mut parts: Vec<i64> = (0..weights.len()).map(|index| (exact(index) / whole) as i64).collect();
    let mut order: Vec<usize> = (0..weights.len()).collect();
    order.sort_by_key(|&index| Reverse(exact(index) % whole));
    let left_over = total - parts.iter().sum::<i64>();
    for index in order.into_iter().take(left_over.max(0) as usize) {
        parts[index] += 1;
    }
    parts
}
