//! Which of Discord's shards this process serves.

use std::str::FromStr;

use anyhow::Context;

use crate::{engine::Scope, limits::MAX_SHARDS};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ShardRange {
    pub first: u32,
    pub last: u32,
    pub total: u32,
}

impl ShardRange {
    pub fn all(total: u32) -> Self {
        Self { first: 0, last: total.saturating_sub(1), total: total.max(1) }
    }

    pub const fn count(self) -> u32 {
        self.last - self.first + 1
    }

    /// Whether Discord sends the events of a server or DM to one of these shards.
    pub fn covers(self, scope: Scope) -> bool {
        let shard = match scope {
            Scope::Server(id) => (id >> 22) % u64::from(self.total),
            Scope::Dm(_) => 0,
        };
        (self.first.into()..=self.last.into()).contains(&shard)
    }

    pub const fn is_all(self) -> bool {
        self.count() == self.total
    }
}

impl FromStr for ShardRange {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> anyhow::Result<Self> {
        let read = || {
            let (range, total) = text.split_once('/')?;
            let (first, last) = range.split_once(['-', '–']).unwrap_or((range, range));
            let [first, last, total] = [first, last, total].map(|number| number.trim().parse().ok());
            Some(Self { first: first?, last: last?, total: total? })
        };
        read()
            .filter(|shards| shards.first <= shards.last && shards.last < shards.total && shards.total <= MAX_SHARDS)
            .with_context(|| {
                format!(
                    "SHARDS must be like 0-3/8 or 5/8: shards counted from 0, and their total, at most {MAX_SHARDS}."
                )
            })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn shards_are_a_range_within_the_total() {
        let read = |text: &str| text.parse().ok().map(|ShardRange { first, last, total }| (first, last, total));
        assert_eq!(["0-3/8", " 4 – 7 / 8", "5/8"].map(read), [Some((0, 3, 8)), Some((4, 7, 8)), Some((5, 5, 8))]);
        assert_eq!(["4-8/8", "3-1/8", "0/0", "8", "-1/8", "0-1-2/8", "0/5000", "/"].map(read), [None; 8]);
    }
}
