use proptest::{prelude::*, sample::select};
use rand::{SeedableRng, rngs::StdRng};
use strum::VariantArray;

use super::*;
use crate::rules::{
    dice::{FairDice, ScriptedDice},
    options::Rule,
    rating::Rating,
};

fn burst(ammo: u8, rules: Rules, faces: &[u32]) -> Roll {
    let pool = DicePool::new(Rating::B, Some(Rating::C));
    let check = Check { shot: Some(Shot { dice: ammo, loaded: None }), ..Check::new(pool) };
    check.roll(rules, &mut ScriptedDice::new(faces.to_vec()))
}

#[test]
fn a_push_replaces_the_rounds_spent() {
    let mut roll = burst(3, Rules::default(), &[7, 7, 2, 4, 6]);
    assert_eq!(roll.rounds_spent(), 12);
    roll.push(None, &mut ScriptedDice::new([5, 3])).unwrap();
    assert_eq!(roll.rounds_spent(), 14);
}

#[test]
fn a_chosen_push_may_reroll_a_success_but_never_a_one() {
    let mut roll = burst(1, Rules { reroll: Reroll::Choose, ..Rules::default() }, &[7, 1, 6]);
    let dice = &mut ScriptedDice::new([10]);
    assert_eq!(roll.push(None, dice), Err(CannotPush::MustChoose));
    assert_eq!(roll.push(Some(&[]), dice), Err(CannotPush::MustChoose));
    assert_eq!(roll.push(Some(&[0, 1]), dice), Err(CannotPush::BadChoice));
    assert_eq!(roll.push(Some(&[3]), dice), Err(CannotPush::BadChoice));
    roll.push(Some(&[0]), dice).unwrap();
    assert_eq!(roll.dice().map(|die| die.face).collect::<Vec<_>>(), [10, 1, 6]);

    let mut standard = burst(0, Rules::default(), &[7, 2]);
    assert_eq!(standard.push(Some(&[0]), dice), Err(CannotPush::BadChoice));
}

fn any_rules() -> impl Strategy<Value = Rules> {
    let values: Vec<_> = Rule::VARIANTS.iter().map(|rule| select(rule.values())).collect();
    values.prop_map(|values| {
        let chosen = Rule::VARIANTS.iter().zip(values);
        chosen.fold(Rules::default(), |rules, (&rule, value)| rules.with(rule, value).unwrap())
    })
}

proptest! {
    #![proptest_config(crate::rules::seeded(2000))]
    #[test]
    fn a_push_happens_once_and_moves_only_what_it_may(
        rules in any_rules(),
        attribute in select(Rating::VARIANTS),
        skill in proptest::option::of(select(Rating::VARIANTS)),
        modifier in -4..=4,
        ammo in proptest::option::of(0..=6u8),
        seed: u64,
    ) {
        let dice = &mut FairDice(StdRng::seed_from_u64(seed));
        let shot = ammo.map(|dice| Shot { dice, loaded: None });
        let check = Check { modifier, shot, location: true, ..Check::new(DicePool::new(attribute, skill)) };
        let before = check.roll(rules, dice);
        prop_assert!(!before.jam() && before.cost() == PushCost::default());

        let mut after = before.clone();
        if after.push(None, dice).is_err() {
            prop_assert_eq!(after, before);
            return Ok(());
        }
        prop_assert_eq!(after.location, before.location);
        prop_assert!(after.successes() >= before.successes());
        for (old, new) in before.dice().zip(after.dice()) {
            let stays = rules.push == Push::PerBane && (old.face == 1 || old.face >= 6);
            prop_assert_eq!(new.was, (!stays).then_some(old.face));
            prop_assert!(!stays || new == old);
            prop_assert!((1..=old.sides).contains(&new.face));
        }
        let PushCost { damage, stress, reliability, unassigned } = after.cost();
        let owed = match rules.push {
            Push::PerBane => after.dice().filter(|die| die.face == 1).count(),
            Push::OnFailure => usize::from(after.successes() == 0),
        };
        prop_assert_eq!((damage + stress + reliability + unassigned) as usize, owed);
        prop_assert_eq!(after.push(None, dice), Err(CannotPush::AlreadyPushed));
    }
}
