//! Counting the ways that a group of dice can fall, without listing every face.

use std::collections::BTreeMap;

use crate::rules::roll::Die;

/// One face of each kind that the rules tell apart: a bane, a blank, one success and two.
const KINDS: [u8; 4] = [1, 2, 6, 10];

/// Equally likely outcomes, counted by what they have in common. The most there can be is
/// (12 × 12 × 6 × 6²⁰)², about 2¹²³: three base dice and twenty ammo dice, each thrown twice.
pub type OutcomeCounts<K> = BTreeMap<K, u128>;

/// How many dice of a group show each kind of face.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct FaceCounts([u8; 4]);

#[derive(Clone, Copy)]
pub enum SameSizeDice {
    Base,
    Ammo,
}

impl FaceCounts {
    pub fn of(die: Die) -> Self {
        Self([die.is_bane(), die.is_blank(), die.successes() == 1, die.successes() == 2].map(u8::from))
    }

    /// No rule looks past a second ammo bane, or past the first of another kind, so those are not counted.
    pub fn plus(self, other: Self, group: SameSizeDice) -> Self {
        let most = match group {
            SameSizeDice::Base => [u8::MAX; 4],
            SameSizeDice::Ammo => [2, 1, 1, 0],
        };
        Self(std::array::from_fn(|kind| (self.0[kind] + other.0[kind]).min(most[kind])))
    }

    /// Replaces `dice` with some that score as this hand does, so that the roll's own rules can judge it.
    pub fn lay_out(self, dice: &mut Vec<Die>) {
        dice.clear();
        for (face, count) in KINDS.into_iter().zip(self.0) {
            dice.extend((0..count).map(|_| Die { sides: 12, face, was: None }));
        }
    }
}

pub fn tally<K: Ord>(outcomes: impl IntoIterator<Item = (K, u128)>) -> OutcomeCounts<K> {
    let mut ways = OutcomeCounts::new();
    for (outcome, count) in outcomes {
        *ways.entry(outcome).or_default() += count;
    }
    ways
}

/// The outcomes of two independent throws, taken together.
pub fn both<K: Ord + Copy>(
    one: &OutcomeCounts<K>,
    other: &OutcomeCounts<K>,
    join: impl Fn(K, K) -> K,
) -> OutcomeCounts<K> {
    let join = &join;
    tally(one.iter().flat_map(|(&a, m)| other.iter().map(move |(&b, n)| (join(a, b), m * n))))
}

pub fn faces(sides: u8) -> impl Iterator<Item = Die> + Clone {
    (1..=sides).map(move |face| Die { sides, face, was: None })
}
