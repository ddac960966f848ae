use std::collections::BTreeMap;

/// A map from rising ids that forgets its oldest entries, so that a long run stays small.
pub struct RecentMap<V, const CAPACITY: usize = 10_000>(BTreeMap<u64, V>);

impl<V, const CAPACITY: usize> RecentMap<V, CAPACITY> {
    pub fn insert(&mut self, id: u64, value: V) {
        // Room is made first, so that an old entry which is put back survives until the next one.
        if self.0.len() >= CAPACITY && !self.0.contains_key(&id) {
            self.0.pop_first();
        }
        self.0.insert(id, value);
    }

    pub fn get(&self, id: u64) -> Option<&V> {
        self.0.get(&id)
    }

    pub fn get_mut(&mut self, id: u64) -> Option<&mut V> {
        self.0.get_mut(&id)
    }

    /// The values, oldest first.
    pub fn values(&self) -> impl DoubleEndedIterator<Item = &V> {
        self.0.values()
    }
}

impl<V, const CAPACITY: usize> Default for RecentMap<V, CAPACITY> {
    fn default() -> Self {
        Self(BTreeMap::new())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn forgets_the_oldest() {
        let mut recent = RecentMap::<char, 2>::default();
        for (id, letter) in [(1, 'a'), (2, 'b'), (3, 'c'), (3, 'd')] {
            recent.insert(id, letter);
        }
        assert_eq!(recent.values().collect::<String>(), "bd");
    }
}
