//! The known answers in `tests/vectors`.

use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use super::{
    dice::ScriptedDice,
    options::Rules,
    pool::DicePool,
    rating::{Attribute, Rating},
    roll::{Check, Shot},
};

fn cases(kind: &str) -> Vec<Value> {
    let files = [
        include_str!("../../tests/vectors/modifiers.json"),
        include_str!("../../tests/vectors/examples.json"),
        include_str!("../../tests/vectors/edge-cases.json"),
    ];
    let parsed = files.map(|file| serde_json::from_str::<Value>(file).unwrap());
    let cases: Vec<_> = parsed.iter().filter_map(|file| file[kind].as_array()).flatten().cloned().collect();
    assert!(!cases.is_empty(), "no {kind}");
    cases
}

fn get<T: DeserializeOwned>(case: &Value, field: &str) -> T {
    serde_json::from_value(case[field].clone()).unwrap()
}

fn rules(case: &Value) -> Rules {
    get::<Option<Rules>>(case, "options").unwrap_or_default()
}

fn stepped(case: &Value, modifier: i32) -> Value {
    let pool = DicePool::new(get(case, "attribute"), get(case, "skill")).stepped(modifier, rules(case).stepping);
    pool.dice().iter().map(|die| die.sides()).collect()
}

#[test]
fn modifiers() {
    for case in cases("cases") {
        assert_eq!(stepped(&case, get(&case, "modifier")), case["dice"], "{case}");
    }
}

#[test]
fn pools() {
    for case in cases("pools") {
        let net = get::<Vec<i32>>(&case, "modifiers").iter().sum();
        assert_eq!(stepped(&case, net), case["expect"]["dice"], "{case}");
    }
}

#[test]
fn rolls() {
    for case in cases("rolls") {
        let faces = |field| get::<Option<Vec<u32>>>(&case, field).unwrap_or_default();
        let dice: Vec<_> = faces("dice").into_iter().map(|sides| Rating::with_sides(sides).unwrap()).collect();
        let ammo = faces("ammo_faces").len() as u8;
        let check = Check {
            shot: (ammo > 0 || case["firearm"] == true).then(|| Shot { dice: ammo, loaded: get(&case, "rounds_left") }),
            attribute: Some(if case["mental"] == true { Attribute::Int } else { Attribute::Str }),
            gear: case["gear"] == true,
            unpushable: case["pushable"] == false,
            ..Check::new(DicePool::new(dice[0], dice.get(1).copied()))
        };
        let mut roll = check.roll(rules(&case), &mut ScriptedDice::new([faces("faces"), faces("ammo_faces")].concat()));

        let after = [faces("faces_after_push"), faces("ammo_faces_after_push")].concat();
        if !after.is_empty() {
            let rerolled = roll.dice().zip(&after).filter(|(die, _)| roll.rerolls(*die));
            let mut script = ScriptedDice::new(rerolled.map(|(_, &face)| face));
            roll.push(None, &mut script).unwrap();
            script.finish().unwrap();
            assert_eq!(roll.dice().map(|die| u32::from(die.face)).collect::<Vec<_>>(), after, "{case}");
        }

        let found = json!({
            "successes": roll.successes(), "ammo_sixes": roll.ammo_sixes(), "damage": roll.cost().damage,
            "stress": roll.cost().stress, "reliability_loss": roll.cost().reliability, "jam": roll.jam(),
            "mishap": roll.mishap(), "ammo_spent": roll.rounds_spent(), "suppression_check": roll.suppresses(),
            "can_push": roll.pushable().is_ok(),
        });
        for (field, value) in found.as_object().unwrap() {
            assert_eq!(value, &case["expect"][field], "{field} of {case}");
        }
    }
}

#[test]
fn capacities() {
    for case in cases("capacities") {
        let attributes = ["str", "agl", "int", "emp"].map(|name| (name.parse().unwrap(), get(&case, name)));
        let sheet = super::sheet::FourthEditionSheet { attributes: attributes.into(), ..Default::default() };
        assert_eq!(json!({ "hit": sheet.hit_capacity(), "stress": sheet.stress_capacity() }), case["expect"]);
    }
}

#[test]
fn ammo_limits() {
    for case in cases("ammo_limits") {
        let most =
            super::sheet::weapon::most_ammo_dice(get(&case, "rof"), get(&case, "rounds_left"), rules(&case).ammo_spent);
        assert_eq!(most, case["expect"]["max_dice"], "{case}");
    }
}

#[test]
fn hits() {
    use super::combat::hit::{DamageProfile, Hit};
    for case in cases("hits") {
        let profile = DamageProfile {
            damage: get(&case, "base_damage"),
            crit: get(&case, "crit"),
            armor: get(&case, "armor_modifier"),
        };
        let dice = &mut ScriptedDice::new([]);
        let mut hit = Hit::new(None, get(&case, "bonus"), dice);
        hit.work_out(profile, get(&case, "armor"), get(&case, "cover"), rules(&case).ablation, dice);
        let outcome = hit.outcome;
        let found = json!({ "damage": outcome.damage, "crit_dice": outcome.crit.len(), "ablation_check": outcome.armor.face.or(outcome.cover.face).is_some() });
        assert_eq!(found, case["expect"], "{case}");
    }
}

#[test]
fn opposed() {
    for case in cases("opposed") {
        let net = super::combat::opposed(get(&case, "active"), get(&case, "passive"));
        assert_eq!(json!({ "net": net.unwrap_or(0), "wins": net.is_some() }), case["expect"]);
    }
    for case in cases("rolls").into_iter().filter(|case| case["opponent"].is_object()) {
        let faces = get::<Vec<u8>>(&case["opponent"], "faces").into_iter();
        let passive = faces.map(|face| super::roll::Die { sides: 12, face, was: None }.successes()).sum();
        assert_eq!(passive, case["expect"]["opponent_successes"]);
        assert_eq!(
            super::combat::opposed(get(&case["expect"], "successes"), passive).is_some(),
            case["expect"]["wins"]
        );
    }
}
