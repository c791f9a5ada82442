//! An attack as it was typed, and the weapon and dice that it means.

use serde::{Deserialize, Serialize};

use crate::{
    rules::{
        combat::situation::{Aim, CoverExtent, RangeBand},
        location::HitLocation,
        names::same,
        notation::{Notation, RollInput, Visibility},
        rating::Attribute,
        roll::Shot,
        sheet::{
            gear::Item,
            prepare::{CannotRoll, PreparedRoll, RollTool},
            weapon::{Weapon, WeaponClass, WeaponFigures},
        },
        skill::Stat,
        vehicle::hit::VehiclePart,
    },
    table::{
        Result, Tx,
        characters::{Character, kit},
        combat::CombatRefusal,
        macros,
        rolls::sheet,
    },
};

pub(in crate::table::combat) const UNARMED: &str = "unarmed";

#[derive(Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct AttackOptions {
    /// These three are in roll notation.
    pub dice: String,
    pub ammo: Option<String>,
    pub modifier: Option<String>,
    pub attacker: Option<String>,
    pub weapon: Option<String>,
    /// These four replace the weapon's own.
    pub class: Option<WeaponClass>,
    pub damage: Option<u32>,
    pub crit: Option<u32>,
    pub armor: Option<i32>,
    pub target: Option<String>,
    pub second: Option<String>,
    /// For a target with no sheet.
    pub target_armor: Option<u32>,
    pub range: Option<RangeBand>,
    pub aim: Option<Aim>,
    pub cover: Option<CoverExtent>,
    pub cover_rating: Option<u32>,
    pub called: Option<HitLocation>,
    pub called_part: Option<VehiclePart>,
    pub situation: String,
    pub group: bool,
    pub block: Option<bool>,
    pub kill: bool,
    /// A referee allows it though the target is out of range or sight.
    pub is_allowed: bool,
}

impl AttackOptions {
    pub(super) async fn notation(&self, tx: &Tx<'_>) -> Result<Notation> {
        let typed = RollInput {
            dice: &self.dice,
            ammo: self.ammo.as_deref(),
            modifier: self.modifier.as_deref(),
            ..RollInput::default()
        };
        let notation = macros::read(tx, typed).await?;
        match notation.visibility {
            None | Some(Visibility::Public) => Ok(notation),
            Some(_) => Err(CombatRefusal::MustBePublic.into()),
        }
    }

    /// The item from the sheet, if any, and the weapon with any typed figures in place of its own.
    pub(super) fn item_and_weapon<'c>(&self, character: Option<&'c Character>) -> Result<(Option<&'c Item>, Weapon)> {
        let unarmed = self.weapon.as_ref().is_some_and(|name| same(name, UNARMED));
        let item = match character.map(|character| &character.sheet().gear).filter(|_| !unarmed) {
            Some(gear) if self.weapon.is_some() => Some(kit::weapon(gear, self.weapon.as_deref())?),
            // A class with a damage describes another weapon than the one in hand.
            Some(gear) => {
                gear.in_hand().filter(|item| self.class.is_none() || item.lacks_class() && self.damage.is_none())
            }
            None => None,
        };
        let held = item.and_then(|item| item.weapon.clone());
        let mut weapon = if unarmed { Weapon::unarmed() } else { held.unwrap_or_default() };
        let Self { class, damage, crit, armor, .. } = *self;
        weapon.set(WeaponFigures { class, damage, crit, armor, ..WeaponFigures::default() });
        match item {
            _ if self.kill || weapon.damage.is_some() || weapon.blast.is_some() => Ok((item, weapon)),
            None if character.is_some() => Err(CombatRefusal::NoWeapon.into()),
            _ => Err(CombatRefusal::NeedsDamage.into()),
        }
    }

    pub(super) fn dice(
        &self,
        tx: &Tx<'_>,
        typed: &Notation,
        character: Option<&Character>,
        item: Option<&Item>,
        weapon: &Weapon,
    ) -> Result<(PreparedRoll, Notation)> {
        let mut notation = Notation { visibility: Some(Visibility::Public), ..typed.clone() };
        if self.kill {
            notation.stat = None;
            notation.attribute = Some(Attribute::Emp);
            notation.ammo = None;
            notation.unpushable = true;
            notation.title = Some("Killing blow".into());
        } else if notation.ratings.is_empty() {
            notation.stat.get_or_insert(Stat::Skill(weapon.skill));
        } else {
            notation.title.get_or_insert_with(|| "Attack".into());
            notation.attribute.get_or_insert(weapon.skill.attribute());
        }
        let dice = notation.ammo.take_if(|_| item.is_none());
        let mut prepared = match character {
            Some(character) => sheet::prepare(
                tx,
                character,
                &notation,
                item.filter(|_| !self.kill).map_or(RollTool::Hands, RollTool::Named),
            )?,
            None if notation.ratings.is_empty() => return Err(CombatRefusal::NeedsDamage.into()),
            None => PreparedRoll { check: notation.check()?, sources: Vec::new(), item: None },
        };
        if item.is_none() && weapon.is_firearm() && !self.kill {
            prepared.check.shot = Some(Shot { dice: dice.unwrap_or(0), loaded: None });
        } else if dice.is_some_and(|dice| dice > 0) {
            return Err(CannotRoll::NoAmmoDice.into());
        }
        prepared.check.location = false;
        Ok((prepared, notation))
    }
}
