//! One sort for every kind of item. Each use of the library's own would add its own copy, of a few
//! kilobytes, to the web version.

/// Items with equal keys keep their order.
pub(crate) fn sorted_by<T>(items: Vec<T>, key: impl Fn(&T) -> u64) -> Vec<T> {
    let order = places_in_order(items.iter().map(key).collect());
    let mut items: Vec<_> = items.into_iter().map(Some).collect();
    order.into_iter().filter_map(|(_, place)| items[place].take()).collect()
}

fn places_in_order(keys: Vec<u64>) -> Vec<(u64, usize)> {
    let mut order: Vec<_> = keys.into_iter().zip(0..).collect();
    order.sort_unstable();
    order
}
