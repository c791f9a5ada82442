use proptest::prelude::*;
use rand::{SeedableRng, rngs::StdRng};

use super::{figures::*, hit::*, *};
use crate::rules::{
    combat::hit::{DamageProfile, Hit},
    dice::{Dice, FairDice, ScriptedDice},
    location::HitLocation,
    map::hex::Bearing,
    options::Ablation,
    rating::Rating,
    sheet::weapon::{WeaponClass, WeaponFigures},
};

const DRIVER: Place = Place { seat: Seat::Driver, is_exposed: false };

fn carrier() -> VehicleSheet {
    let (fuel, tank, fuel_use) = (Some(FuelKind::Diesel), Liters(100_000), Liters(2000));
    let features = [VehicleFeature::Radio].into();
    VehicleSheet::new(VehicleFigures {
        armor: [4; 3],
        fuel,
        tank,
        fuel_use,
        passengers: 3,
        cargo: 100,
        features,
        ..VehicleFigures::default()
    })
}

fn armed(mut sheet: VehicleSheet) -> VehicleSheet {
    let mut gun = Item::new("Gun".into());
    gun.set_figures(WeaponFigures {
        class: Some(WeaponClass::Heavy),
        blast: Some(Some(Rating::C)),
        mag: Some(1),
        ..WeaponFigures::default()
    });
    gun.magazine_mut().unwrap().stow(8);
    let id = sheet.gear.add(gun).id;
    sheet.mounted.insert(id);
    sheet
}

fn impact(profile: DamageProfile, bonus: u32, armor: u32, dice: &mut dyn Dice) -> Impact {
    let mut hit = Hit::new(Some(HitLocation::Torso), bonus, dice);
    hit.work_out(DamageProfile { crit: None, ..profile }, armor, 0, Ablation::Roll, dice);
    Impact { profile, bonus, through: hit.outcome.damage, facing: Facing::Side, called: None, explosive: None }
}

#[test]
fn fuel_doubles_off_the_road_and_on_alcohol() {
    let mut sheet = carrier();
    assert_eq!((sheet.fuel_for(4, 2), sheet.hexes_left()), (Liters(16_000), Some((50, 25))));
    sheet.runs_on_alcohol = true;
    assert_eq!((sheet.fuel_for(4, 2), sheet.hexes_left()), (Liters(32_000), Some((25, 12))));
}

#[test]
fn what_the_driver_does_not_absorb_goes_on_to_the_suspension() {
    let (mut sheet, mut dice) = (carrier(), ScriptedDice::new([3, 6]));
    let impact = impact(DamageProfile { damage: 7, crit: Some(2), armor: -1 }, 0, 4, &mut dice);
    let hits = sheet.take_hit(impact, &[DRIVER], &mut dice);
    assert_eq!((impact.through, hits.lost, dice.finish()), (4, 0, Ok(())));
    assert_eq!(
        hits.parts,
        [
            PartHit { part: VehiclePart::Driver, absorbed: 2, effect: PartEffect::Occupant(0) },
            PartHit {
                part: VehiclePart::Suspension,
                absorbed: 2,
                effect: PartEffect::Reliability { lost: 2, left: 3 }
            },
        ]
    );
}

#[test]
fn a_hit_that_the_armor_stops_can_still_damage_the_wheels() {
    let (mut sheet, mut dice) = (carrier(), ScriptedDice::new([1]));
    let impact = impact(DamageProfile { damage: 2, crit: Some(3), armor: 0 }, 2, 4, &mut dice);
    let hits = sheet.take_hit(impact, &[DRIVER], &mut dice);
    assert_eq!(
        (impact.through, hits.parts[0].part, sheet.reliability, dice.finish()),
        (0, VehiclePart::Wheels, 3, Ok(()))
    );
}

#[test]
fn one_point_loses_half_the_ammunition_and_two_explode_it() {
    let with = |through: u32, faces: &[u32]| {
        let mut sheet = armed(carrier());
        let profile = DamageProfile { damage: through, crit: None, armor: 0 };
        let mut dice = ScriptedDice::new(faces.iter().copied());
        let effect = sheet.take_hit(impact(profile, 0, 0, &mut dice), &[], &mut dice).parts.remove(0).effect;
        let magazine = sheet.weapons().next().unwrap().magazine().unwrap();
        (effect, magazine.loaded + magazine.spares.iter().sum::<u32>(), sheet.is_wrecked)
    };
    let exploded = (PartEffect::Ammunition { is_all_lost: true, explodes: Some(Rating::B) }, 0, true);
    assert_eq!(with(1, &[4, 3]), (PartEffect::Ammunition { is_all_lost: false, explodes: None }, 4, false));
    assert_eq!([with(1, &[4, 4]), with(2, &[4])], [exploded.clone(), exploded]);
}

#[test]
fn empty_seats_and_a_trailer_add_to_the_cargo_capacity() {
    let mut sheet = carrier();
    assert_eq!(sheet.load(&[Seat::Driver, Seat::Cargo]), (Weight(50_000), 175));
    sheet.figures.features.insert(VehicleFeature::Trailer);
    assert_eq!(sheet.load(&[]), (Weight(0), 300));
}

#[test]
fn the_facing_follows_from_where_the_shooter_is() {
    let from = |hex: &str| Facing::toward(hex.parse().unwrap(), "E5".parse().unwrap(), Bearing::North);
    assert_eq!(
        ["E1", "E9", "A5", "F5", "E5"].map(from),
        [Some(Facing::Front), Some(Facing::Rear), Some(Facing::Side), Some(Facing::Side), None]
    );
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: proptest::test_runner::RngSeed::Fixed(2000), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn damage_is_neither_made_nor_lost_on_its_way_through(
        through in 1..25_u32, crit in 1..5_u32, reliability in 0..=5_u32, has_gun: bool, pieces in 0..3_u32, seed: u64,
        seats in prop::collection::vec(prop::sample::select(Seat::VARIANTS), 0..6),
    ) {
        let mut sheet = if has_gun { armed(carrier()) } else { carrier() };
        sheet.reliability = reliability;
        sheet.gear.add(Item { count: pieces, ..Item::new("Rations".into()) });
        let aboard = Vec::from_iter(seats.iter().map(|&seat| Place { seat, is_exposed: false }));
        let dice = &mut FairDice(StdRng::seed_from_u64(seed));
        let hits = sheet.take_hit(impact(DamageProfile { damage: through, crit: Some(crit), armor: 0 }, 0, 0, dice), &aboard, dice);
        prop_assert_eq!(hits.parts.iter().map(|hit| hit.absorbed).sum::<u32>() + hits.lost, through);
        prop_assert!(hits.parts.is_sorted_by_key(|hit| std::cmp::Reverse(hit.part as u8)));
        prop_assert!(hits.parts.iter().all(|hit| (hit.part as u8) < hits.face.unwrap()));
        // Damage is lost only past the fuel, and a part passes some on only when it has taken all that it can.
        prop_assert!(hits.lost == 0 || hits.parts.last().unwrap().part == VehiclePart::Fuel);
        let (mut left, mut worn, mut hurt) = (through, 0, BTreeSet::new());
        for hit in &hits.parts {
            let most = match hit.part {
                VehiclePart::Fuel | VehiclePart::Radio | VehiclePart::Cargo => 1,
                VehiclePart::Engine => u32::MAX,
                VehiclePart::Suspension => reliability,
                VehiclePart::Ammunition => 2,
                _ => crit,
            };
            prop_assert_eq!(hit.absorbed, most.min(left));
            left -= hit.absorbed;
            match hit.effect {
                PartEffect::Reliability { .. } => worn += hit.absorbed,
                PartEffect::Occupant(at) => prop_assert!(hurt.insert(at)),
                _ => {}
            }
        }
        prop_assert_eq!(sheet.reliability, reliability.saturating_sub(worn));
        prop_assert!(sheet.is_valid());
    }
}
