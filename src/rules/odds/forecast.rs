//! The odds of a check that has not been rolled yet.

use std::collections::BTreeMap;

use num_rational::BigRational;

use super::{
    Chance,
    hand::{FaceCounts, OutcomeCounts, SameSizeDice, both, faces, tally},
};
use crate::rules::{
    options::Rules,
    rating::Rating,
    roll::{Check, Die, PushCost, Roll},
};

/// A check's odds under three ways of playing it. A push rerolls the usual dice, and every chance is
/// over the whole check, pushed or not.
#[derive(Clone, Debug)]
pub struct CheckOdds {
    /// After the modifier, largest first.
    pub ratings: Vec<Rating>,
    pub never_pushing: StrategyOdds,
    /// Pushing just when there is no success, and a base die would be rerolled.
    pub pushing_failures: StrategyOdds,
    /// Pushing whenever the rules allow.
    pub always_pushing: StrategyOdds,
}

#[derive(Clone, Debug)]
pub struct StrategyOdds {
    /// One success or more, two or more, and so on, up to two for each base die.
    pub at_least: Vec<Chance>,
    pub success: Chance,
    /// At least one.
    pub ammo_six: Chance,
    pub cost: Chance,
    pub jam: Chance,
    /// The mean.
    pub rounds: BigRational,
}

impl StrategyOdds {
    fn new(dice: usize, of: u128) -> Self {
        let none = Chance::none(of);
        let rounds = BigRational::default();
        Self { at_least: vec![none; 2 * dice], success: none, ammo_six: none, cost: none, jam: none, rounds }
    }

    fn count(&mut self, roll: &Roll, ways: u128) {
        self.at_least.iter_mut().take(roll.successes() as usize).for_each(|chance| chance.count(true, ways));
        self.success.count(roll.successes() > 0, ways);
        self.ammo_six.count(roll.ammo_sixes() > 0, ways);
        self.cost.count(roll.cost() != PushCost::default(), ways);
        self.jam.count(roll.jam(), ways);
    }
}

impl CheckOdds {
    pub fn of(check: &Check, rules: Rules) -> Self {
        let ratings = check.pool.stepped(check.modifier, rules.stepping).dice().to_vec();
        let mut first =
            Roll { check: check.clone(), rules, base: Vec::new(), ammo: Vec::new(), location: None, pushed: false };
        let mut pushed = Roll { pushed: true, ..first.clone() };
        let ammo_dice = check.shot.map_or(0, |shot| shot.dice);
        let base = hands(&first, ratings.iter().map(|die| die.sides()), SameSizeDice::Base);
        let ammo = hands(&first, (0..ammo_dice).map(|_| 6), SameSizeDice::Ammo);
        let rounds = [false, true].map(|pushed| rounds(&first, ammo_dice, pushed));

        let total = |hands: &PushOutcomesByFaces| hands.values().flat_map(OutcomeCounts::values).sum::<u128>();
        let of = total(&base) * total(&ammo);
        let mut outlooks = [(); 3].map(|()| StrategyOdds::new(ratings.len(), of));
        for (ammo_first, ammo_after) in &ammo {
            ammo_first.lay_out(&mut first.ammo);
            let ammo_ways: u128 = ammo_after.values().sum();
            // For each outlook, the ways of the base dice that keep this hand of ammo dice, and that push it.
            let mut decided = [[0; 2]; 3];
            for (base_first, base_after) in &base {
                base_first.lay_out(&mut first.base);
                let base_ways: u128 = base_after.values().sum();
                for ((outlook, decided), pushes) in outlooks.iter_mut().zip(&mut decided).zip(pushes(&first)) {
                    decided[usize::from(pushes)] += base_ways;
                    if !pushes {
                        outlook.count(&first, base_ways * ammo_ways);
                        continue;
                    }
                    for (base, base_ways) in base_after {
                        base.lay_out(&mut pushed.base);
                        for (ammo, ammo_ways) in ammo_after {
                            ammo.lay_out(&mut pushed.ammo);
                            outlook.count(&pushed, base_ways * ammo_ways);
                        }
                    }
                }
            }
            for (outlook, decided) in outlooks.iter_mut().zip(decided) {
                for (ways, rounds) in decided.into_iter().zip(&rounds) {
                    outlook.rounds += to_rational(ways) * to_rational(rounds.get(ammo_first).copied().unwrap_or(0));
                }
            }
        }
        let [never_pushing, pushing_failures, always_pushing] =
            outlooks.map(|outlook| StrategyOdds { rounds: outlook.rounds / to_rational(of), ..outlook });
        Self { ratings, never_pushing, pushing_failures, always_pushing }
    }
}

fn to_rational(number: u128) -> BigRational {
    BigRational::from_integer(number.into())
}

/// Whether each of the three outlooks pushes this first throw.
fn pushes(first: &Roll) -> [bool; 3] {
    let rerolls = |dice: &[Die]| first.pushable().is_ok() && dice.iter().any(|&die| first.rerolls(die));
    [false, first.successes() == 0 && rerolls(&first.base), rerolls(&first.base) || rerolls(&first.ammo)]
}

/// A die's first face and its face after a push, once for each pair of throws.
fn throws(roll: &Roll, sides: u8) -> impl Iterator<Item = (Die, Die)> {
    faces(sides).flat_map(move |first| {
        faces(sides).map(move |second| (first, if roll.rerolls(first) { second } else { first }))
    })
}

/// For each first hand, what a push would make of it.
type PushOutcomesByFaces = BTreeMap<FaceCounts, OutcomeCounts<FaceCounts>>;

fn hands(roll: &Roll, dice: impl Iterator<Item = u8>, group: SameSizeDice) -> PushOutcomesByFaces {
    let pairs = dice.fold(OutcomeCounts::from([(Default::default(), 1)]), |pairs, sides| {
        let die = tally(throws(roll, sides).map(|(first, after)| ((FaceCounts::of(first), FaceCounts::of(after)), 1)));
        both(&pairs, &die, |a: (FaceCounts, FaceCounts), b| (a.0.plus(b.0, group), a.1.plus(b.1, group)))
    });
    let mut hands = PushOutcomesByFaces::new();
    for ((first, after), ways) in pairs {
        hands.entry(first).or_default().insert(after, ways);
    }
    hands
}

/// For each first hand of ammo dice, the rounds spent over all its ways. A magazine caps them, so the
/// mean needs the ways to every sum.
fn rounds(roll: &Roll, dice: u8, pushed: bool) -> OutcomeCounts<FaceCounts> {
    let counted =
        |(first, after): (Die, Die)| (FaceCounts::of(first), usize::from(if pushed { after } else { first }.face));
    let die = tally(throws(roll, 6).map(|throw| (counted(throw), 1)));
    let mut by_sum = BTreeMap::from([(FaceCounts::default(), vec![1_u128])]);
    for thrown in 1..=usize::from(dice) {
        let mut next = BTreeMap::new();
        for (hand, sums) in &by_sum {
            for (&(first, face), ways) in &die {
                let into = next.entry(hand.plus(first, SameSizeDice::Ammo)).or_insert_with(|| vec![0; 6 * thrown + 1]);
                into.iter_mut().skip(face).zip(sums).for_each(|(into, before)| *into += before * ways);
            }
        }
        by_sum = next;
    }
    let spent = |sums: Vec<u128>| (0..).zip(sums).map(|(sum, ways)| u128::from(roll.rounds_for(sum)) * ways).sum();
    by_sum.into_iter().map(|(hand, sums)| (hand, spent(sums))).collect()
}
