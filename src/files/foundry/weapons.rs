//! Weapons, and the ammunition that belongs to each.

use crate::limits::{NAME_CHARS, SHEET_NUMBER};
use serde_json::Value;

use super::FoundryOmission;
use super::json::{count, decimal, fields, flag, name_of, score, signed, text_of};
use crate::rules::{
    names::fold,
    rating::Rating,
    sheet::{
        gear::{Item, Weight},
        weapon::{AmmoWeight, Magazine, Weapon, WeaponClass},
    },
    skill::Skill,
};

/// More would not fit on a sheet.
const MAX_WEAPONS: usize = 100;

/// What a hit does.
#[derive(PartialEq, Eq)]
struct HitFigures {
    damage: Option<u32>,
    crit: Option<u32>,
    blast: Option<Rating>,
    armor: i32,
}

impl HitFigures {
    /// The weapon's figures, unless the round overrides them.
    fn of(weapon: &Value, round: Option<&Value>) -> Self {
        let figures = round.map(fields).filter(|round| flag(&round["override"])).unwrap_or(weapon);
        Self {
            damage: count(&figures["damage"]),
            crit: count(&figures["crit"]).filter(|&crit| crit > 0),
            blast: score(&figures["blast"]),
            armor: signed(&figures["armorModifier"]),
        }
    }
}

fn is_loose(ammo: &Value) -> bool {
    let magazine = &fields(ammo)["props"]["magazine"];
    *magazine == false || *magazine == "false"
}

/// The rounds in each magazine of a stack, or all of a heap of loose ones.
fn rounds_in(ammo: &Value) -> impl Iterator<Item = u32> {
    let pieces = count(&fields(ammo)["qty"]).unwrap_or(1);
    let rounds = count(&fields(ammo)["ammo"]["value"]);
    match is_loose(ammo) {
        true => std::iter::repeat_n(pieces.saturating_mul(rounds.unwrap_or(1)), 1),
        false => std::iter::repeat_n(rounds.unwrap_or(0), pieces.min(1000) as usize),
    }
}

/// A loose item's weight is that of one round.
fn ammo_weight(ammo: &Value) -> Option<AmmoWeight> {
    let each = decimal(&fields(ammo)["weight"]).and_then(Weight::of)?;
    Some(if is_loose(ammo) { AmmoWeight::Round(each) } else { AmmoWeight::Magazine(each) })
}

/// `None` if the field is empty, or has Foundry's default.
fn calibre(field: &Value) -> Option<String> {
    let text = text_of(field);
    let is_calibre = !["", "-", "ammunition", "ammo"].contains(&fold(&text).as_str());
    (is_calibre && text.chars().count() <= NAME_CHARS).then_some(text)
}

/// An item's calibre is its `itemType`. Only where that is empty, or the default, does its name have to tell.
fn has_calibre(ammo: &Value, calibre: &str) -> bool {
    match fold(&text_of(&fields(ammo)["itemType"])).as_str() {
        _ if calibre.is_empty() => false,
        "" | "ammunition" | "ammo" => {
            let name = name_of(ammo);
            let words = Vec::from_iter(name.split(' '));
            (1..=2).flat_map(|size| words.windows(size)).any(|words| fold(&words.concat()) == calibre)
        }
        own => own == calibre,
    }
}

/// An actor's ammunition, as weapons claim it.
pub struct ActorAmmunition<'a> {
    unclaimed: Vec<&'a Value>,
    /// Each weapon, with the id of what is loaded in it.
    loaded: Vec<(&'a Value, String)>,
    /// What did not arrive as the file has it.
    pub remarks: Vec<FoundryOmission>,
    /// Each round that fits a weapon but has other figures than the loaded one, with that weapon's name.
    other_rounds: Vec<(&'a Value, String)>,
}

impl<'a> ActorAmmunition<'a> {
    pub fn of(items: &'a [Value]) -> Self {
        let calibre = |item: &Value| fold(&text_of(&fields(item)["ammo"]));
        let weapons = || items.iter().filter(|item| item["type"] == "weapon");
        // Foundry lets a pistol point at a rifle's magazines, which are the rifle's all the same.
        let belongs = |weapon: &&Value| {
            let ammo = items.iter().find(|ammo| ammo["_id"] == fields(weapon)["mag"]["target"]);
            let fits = |weapon: &Value| ammo.is_some_and(|ammo| has_calibre(ammo, &calibre(weapon)));
            calibre(weapon).is_empty() || fits(weapon) || !weapons().take(MAX_WEAPONS).any(fits)
        };
        Self {
            remarks: Vec::new(),
            unclaimed: items.iter().filter(|item| item["type"] == "ammunition").collect(),
            loaded: weapons()
                .take(MAX_WEAPONS)
                .filter(belongs)
                .map(|weapon| (weapon, text_of(&fields(weapon)["mag"]["target"])))
                .collect(),
            other_rounds: Vec::new(),
        }
    }

    /// Makes `gear` the weapon that the item is, with its rounds.
    pub fn arm(&mut self, gear: &mut Item, item: &Value) {
        let figures = fields(item);
        let own = self.loaded.iter().find(|(weapon, _)| std::ptr::eq(*weapon, item));
        let target = own.map(|(_, id)| id.clone()).unwrap_or_default();
        let skill = Skill::find(&text_of(&figures["skill"])).ok();
        let class = class_of(item, skill);
        let loaded = self.unclaimed.iter().position(|ammo| !target.is_empty() && ammo["_id"] == target.as_str());
        let attack = HitFigures::of(figures, loaded.map(|at| self.unclaimed[at]));
        let mut magazine = None;
        if class.is_none_or(WeaponClass::is_firearm) {
            let is_one_shot = flag(&figures["props"]["disposable"]) && loaded.is_none();
            magazine = if is_one_shot { Some(one_shot(gear)) } else { self.magazine(item, loaded, &attack) };
            let is_empty =
                |magazine: &&Magazine| magazine.loaded == 0 && magazine.spares.is_empty() && loaded.is_none();
            match magazine.as_ref().filter(is_empty) {
                Some(empty)
                    if empty.capacity == 1
                        && class == Some(WeaponClass::Heavy)
                        && figures["props"]["disposable"].is_null() =>
                {
                    self.remarks.push(FoundryOmission::AssumedOneShot { weapon: gear.name.clone() });
                    magazine = Some(one_shot(gear));
                }
                Some(_) => self.remarks.push(FoundryOmission::EmptyWeapon { weapon: gear.name.clone() }),
                None => {}
            }
        }
        *gear.make_weapon() = Weapon {
            class,
            skill: skill.or(class.map(WeaponClass::usual_skill)).unwrap_or(Skill::RangedCombat),
            rof: count(&figures["rof"]),
            damage: attack.damage,
            crit: attack.crit,
            blast: attack.blast,
            armor: attack.armor,
            bonus: 0,
            jammed: flag(&figures["jammed"]),
            calibre: calibre(&figures["ammo"])
                .filter(|_| !matches!(class, Some(WeaponClass::Melee | WeaponClass::Thrown | WeaponClass::Grenade))),
            range: count(&figures["range"]).filter(|hexes| (1..=SHEET_NUMBER).contains(hexes)),
            magazine,
        };
    }

    /// `None` if the file gives no capacity, or nothing to load the weapon with.
    fn magazine(&mut self, item: &Value, loaded: Option<usize>, attack: &HitFigures) -> Option<Magazine> {
        let figures = fields(item);
        let calibre = fold(&text_of(&figures["ammo"]));
        let in_weapon = loaded.map(|at| self.unclaimed[at]);
        let own_capacity =
            in_weapon.filter(|ammo| !is_loose(ammo)).and_then(|ammo| count(&fields(ammo)["ammo"]["max"]));
        let capacity = own_capacity.or(count(&figures["mag"]["max"])).filter(|&capacity| capacity > 0)?;
        let old_count = count(&figures["mag"]["value"]).filter(|_| loaded.is_none());
        let takes_nothing = calibre.is_empty() && text_of(&figures["mag"]["target"]).is_empty() && old_count.is_none();
        if takes_nothing {
            return None;
        }
        let mut magazine = Magazine::empty(capacity);
        loaded
            .map(|at| self.unclaimed.remove(at))
            .into_iter()
            .flat_map(rounds_in)
            .chain(old_count)
            .for_each(|rounds| magazine.stow(rounds));
        magazine.reload();
        let fits = |ammo: &Value| {
            has_calibre(ammo, &calibre) && self.loaded.iter().all(|(_, id)| id.is_empty() || ammo["_id"] != id.as_str())
        };
        let is_alike = |ammo: &Value| HitFigures::of(figures, Some(ammo)) == *attack;
        let others = self.unclaimed.iter().filter(|ammo| fits(ammo) && !is_alike(ammo));
        self.other_rounds.extend(others.map(|&ammo| (ammo, name_of(item))));
        let spares = Vec::from_iter(self.unclaimed.extract_if(.., |ammo| fits(ammo) && is_alike(ammo)));
        magazine.weight = spares.iter().copied().chain(in_weapon).find_map(ammo_weight).unwrap_or_default();
        let is_larger = |ammo: &&&Value| !is_loose(ammo) && rounds_in(ammo).any(|rounds| rounds > capacity);
        let split = spares
            .iter()
            .filter(is_larger)
            .map(|ammo| FoundryOmission::SplitMagazine { ammo: name_of(ammo), capacity });
        self.remarks.extend(split);
        spares.into_iter().flat_map(rounds_in).for_each(|rounds| magazine.stow(rounds));
        Some(magazine)
    }

    /// What no weapon has taken, as plain items, each with the reason.
    pub fn leftovers(&self) -> impl Iterator<Item = (Item, FoundryOmission)> {
        self.unclaimed.iter().map(|&ammo| {
            let name = name_of(ammo);
            let rounds = rounds_in(ammo).fold(0, u32::saturating_add);
            let weight = match ammo_weight(ammo) {
                Some(AmmoWeight::Magazine(each)) => {
                    Weight(each.0 * rounds_in(ammo).count() as u64 / u64::from(rounds.max(1)))
                }
                Some(AmmoWeight::Round(each)) => each,
                None => Weight::default(),
            };
            let why = match self.other_rounds.iter().find(|(other, _)| std::ptr::eq(*other, ammo)) {
                Some((_, weapon)) => {
                    FoundryOmission::AmmoWithOtherFigures { ammo: name.clone(), weapon: weapon.clone() }
                }
                None => FoundryOmission::UnclaimedAmmo { ammo: name.clone() },
            };
            // Rounds with other figures must not be loaded as the usual ones.
            let calibre =
                calibre(&fields(ammo)["itemType"]).filter(|_| matches!(why, FoundryOmission::UnclaimedAmmo { .. }));
            (Item { count: rounds, weight, calibre, packed: flag(&fields(ammo)["backpack"]), ..Item::new(name) }, why)
        })
    }
}

/// One is ready to fire, and the rest of the stack are its spares.
fn one_shot(gear: &mut Item) -> Magazine {
    let mut magazine = Magazine { weight: AmmoWeight::Magazine(gear.weight), ..Magazine::empty(1) };
    magazine.stow(gear.count);
    magazine.reload();
    gear.count = gear.count.min(1);
    magazine
}

fn class_of(item: &Value, skill: Option<Skill>) -> Option<WeaponClass> {
    let figures = fields(item);
    let said = text_of(&figures["itemType"]);
    match (WeaponClass::described(&said).or_else(|| WeaponClass::find(&said).ok()), skill) {
        _ if item["type"] == "grenade" => Some(WeaponClass::Grenade),
        (_, Some(Skill::CloseCombat)) => Some(WeaponClass::Melee),
        (Some(WeaponClass::Grenade), Some(Skill::HeavyWeapons)) => Some(WeaponClass::Heavy),
        (Some(WeaponClass::Grenade), _) => Some(WeaponClass::Grenade),
        (_, Some(Skill::Mobility)) if score(&figures["blast"]).is_some() => Some(WeaponClass::Grenade),
        (_, Some(Skill::Mobility)) => Some(WeaponClass::Thrown),
        (class, _) => class,
    }
}
