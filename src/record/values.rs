//! Comparing two values for the history, and putting the old one back. Each way back says whether it could be taken.

pub fn moved<T: Clone + PartialEq, C>(old: &T, new: &T, change: impl FnOnce(T, T) -> C) -> Option<C> {
    if old == new { None } else { Some(change(old.clone(), new.clone())) }
}

/// The items that `others` lacks.
pub fn absent_from<'a, T: Clone + PartialEq>(others: &'a [T], items: &'a [T]) -> impl Iterator<Item = T> + 'a {
    items.iter().filter(|item| !others.contains(item)).cloned()
}

/// The items that `new` lacks, each with its place. Last first, so that each place is right when they are put back in
/// reverse.
pub fn lost<'a, T: Clone + PartialEq>(old: &'a [T], new: &'a [T]) -> impl Iterator<Item = (usize, T)> + 'a {
    old.iter().enumerate().rev().filter(|(_, item)| !new.contains(item)).map(|(place, item)| (place, item.clone()))
}

pub fn insert_at<T: Clone>(items: &mut Vec<T>, place: usize, item: &T) -> bool {
    items.insert(place.min(items.len()), item.clone());
    true
}

pub fn restore<T: Clone + PartialEq>(value: &mut T, from: &T, to: &T) -> bool {
    let untouched = value == to;
    if untouched {
        value.clone_from(from);
    }
    untouched
}

pub fn remove<T: PartialEq>(items: &mut Vec<T>, item: &T) -> bool {
    let Some(position) = items.iter().position(|other| other == item) else { return false };
    items.remove(position);
    true
}

pub fn insert_in_order<T: Ord>(items: &mut Vec<T>, item: T) -> bool {
    items.insert(items.partition_point(|earlier| *earlier < item), item);
    true
}

/// Whether a value is its default, by which serde leaves a field out until it is used.
pub fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
