//! The stable sort that all lists of games and files share.

use std::cmp::Ordering;

/// Equal items keep their order.
pub(crate) fn sort_by<T: Clone>(items: &mut Vec<T>, compare: impl Fn(&T, &T) -> Ordering) {
    let order = sorted_indices(items.len(), &|one, other| compare(&items[one], &items[other]));
    *items = order.into_iter().map(|index| items[index].clone()).collect();
}

fn sorted_indices(count: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut indices: Vec<usize> = (0..count).collect();
    indices.sort_by(|&one, &other| compare(one, other));
    indices
}
