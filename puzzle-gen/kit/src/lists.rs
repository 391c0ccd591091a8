//! Questions about short lists, whose items can only be compared for equality.

/// Whether no two of the items are equal.
///
/// ```
/// use puzzlewright_kit::lists::are_distinct;
///
/// assert!(are_distinct("lamp".chars()) && !are_distinct("bell".chars()));
/// ```
pub fn are_distinct(items: impl IntoIterator<Item: PartialEq, IntoIter: Clone>) -> bool {
    let items = items.into_iter();
    items.clone().enumerate().all(|(at, item)| items.clone().take(at).all(|it| it != item))
}

/// The values under each key, with the keys in the order that they first come.
///
/// ```
/// use puzzlewright_kit::lists::grouped;
///
/// let reasons = [("too heavy", 'A'), ("too light", 'B'), ("too heavy", 'C')];
/// assert_eq!(grouped(reasons), [("too heavy", vec!['A', 'C']), ("too light", vec!['B'])]);
/// ```
pub fn grouped<K: PartialEq, V>(pairs: impl IntoIterator<Item = (K, V)>) -> Vec<(K, Vec<V>)> {
    let mut groups: Vec<(K, Vec<V>)> = Vec::new();
    for (key, value) in pairs {
        match groups.iter_mut().find(|group| group.0 == key) {
            Some((_, values)) => values.push(value),
            None => groups.push((key, vec![value])),
        }
    }
    groups
}
