//! Turning a name on a sheet into dice, and a roll's result into changes to the sheet.

use serde::{Deserialize, Serialize};

use super::{
    Down, Sheet,
    gear::{Item, ItemRef},
    weapon::most_ammo_dice,
};
use crate::rules::{
    notation::{Notation, Slip},
    options::Rules,
    pool::Pool,
    rating::Rating,
    roll::{Check, Shot},
    skill::{Skill, Stat},
};

/// Where a die or a modifier came from.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Source {
    /// `None` is untrained.
    Die(Stat, Option<Rating>),
    Morale(Rating),
    /// By the name of an injury, a weapon or a circumstance.
    Named(String, i32),
    Typed(i32),
}

/// What takes the wear of a roll.
#[derive(Clone, Copy, Debug, Default)]
pub enum Tool<'a> {
    /// The readied weapon, if this is its skill.
    #[default]
    Usual,
    Named(&'a Item),

    /// Nothing, whatever the skill.
    Hands,
    /// Worked on and not used, as when clearing a jam.
    Serviced(&'a Item),
}

#[derive(Clone, Debug)]
pub struct Prepared {
    pub check: Check,
    pub sources: Vec<Source>,
    pub item: Option<ItemRef>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Unready {
    Slip(Slip),
    Down(Down),
    Broken(String),
    Jammed(String),
    Empty(String),
    /// The sheet has this weapon for the skill, but not in hand.
    NotReadied(String),
    TooManyAmmoDice {
        weapon: String,
        most: u32,
        by_rof: bool,
    },
    NoAmmoDice,
    NoneLeft(String),
    /// It was named for a skill that shoots.
    NotAWeapon(String),
}

impl Sheet {
    /// `morale` joins a CUF roll.
    pub fn prepare(
        &self,
        notation: &Notation,
        tool: Tool<'_>,
        morale: Option<Rating>,
        rules: Rules,
    ) -> Result<Prepared, Unready> {
        let skill = if let Some(Stat::Skill(skill)) = notation.stat { Some(skill) } else { None };
        let attribute = notation.attribute.or(skill.map(Skill::attribute));
        let mut sources = Vec::new();
        let mut check = match (notation.stat, attribute) {
            _ if !notation.ratings.is_empty() => notation.check(),
            (Some(Stat::Cuf), _) => {
                let morale = morale.filter(|_| !notation.alone);
                sources.extend([Source::Die(Stat::Cuf, Some(self.cuf))].into_iter().chain(morale.map(Source::Morale)));
                notation.check_with(Pool::new(self.cuf, morale)).map(|check| Check { unpushable: true, ..check })
            }
            (_, Some(attribute)) => {
                let trained = skill.and_then(|skill| self.skills.get(&skill).copied());
                sources.push(Source::Die(Stat::Attribute(attribute), Some(self.attribute(attribute))));
                sources.extend(skill.map(|skill| Source::Die(Stat::Skill(skill), trained)));
                let check = notation.check_with(Pool::new(self.attribute(attribute), trained));
                check.map(|check| Check { attribute: Some(attribute), ..check })
            }
            (_, None) => Err(Slip::NoDice),
        }
        .map_err(Unready::Slip)?;

        let item = self.tool(tool, skill, notation)?;
        let shoots = matches!(skill, Some(Skill::RangedCombat | Skill::HeavyWeapons));
        let wielded = item.filter(|_| !matches!(tool, Tool::Serviced(_)));
        let weapon = wielded.and_then(|item| item.weapon.as_ref()).filter(|weapon| {
            !notation.ratings.is_empty() || Some(weapon.skill) == skill || shoots && weapon.is_firearm()
        });
        if let Some(item) = item.filter(|item| item.reliability.is_some_and(|it| it.now == 0)) {
            return Err(Unready::Broken(item.name.clone()));
        }
        if let Some(item) = item.filter(|item| item.count == 0) {
            return Err(Unready::NoneLeft(item.name.clone()));
        } else if let Some(item) = wielded.filter(|_| shoots && weapon.is_none()) {
            return Err(Unready::NotAWeapon(item.name.clone()));
        }
        check.gear |= item.is_some();
        let dice = notation.ammo.unwrap_or(0);
        check.shot = match (item, weapon) {
            (Some(item), Some(weapon)) if weapon.is_firearm() => {
                let loaded = weapon.magazine.as_ref().filter(|_| self.counts_ammo).map(|magazine| magazine.loaded);
                let (most, name) = (most_ammo_dice(weapon.rof, loaded, rules.ammo_spent), item.name.clone());
                match loaded {
                    _ if weapon.jammed => return Err(Unready::Jammed(name)),
                    Some(0) => return Err(Unready::Empty(name)),
                    _ if u32::from(dice) > most => {
                        return Err(Unready::TooManyAmmoDice { weapon: name, most, by_rof: weapon.rof == Some(most) });
                    }
                    _ => Some(Shot { dice, loaded }),
                }
            }
            // A sheet need not list the gun.
            (None, _) if matches!((tool, skill), (Tool::Usual, Some(Skill::RangedCombat | Skill::HeavyWeapons))) => {
                Some(Shot { dice, loaded: None })
            }
            (None, _) if !notation.ratings.is_empty() => check.shot,
            _ if dice > 0 => return Err(Unready::NoAmmoDice),
            _ => None,
        };

        // Typed dice are taken to have their modifiers already.
        if notation.ratings.is_empty() {
            let stats: Vec<Stat> = notation.stat.into_iter().chain(check.attribute.map(Stat::Attribute)).collect();
            let conditions = self.conditions.iter().map(|it| (&it.name, it.effect.on(&stats)));
            let named = item.zip(weapon).map(|(item, weapon)| (&item.name, weapon.bonus)).into_iter().chain(conditions);
            sources.extend(Some(Source::Typed(check.modifier)).filter(|_| check.modifier != 0));
            for (name, value) in named.filter(|(_, value)| *value != 0) {
                check.modifier += value;
                sources.push(Source::Named(name.clone(), value));
            }
        }
        Ok(Prepared { check, sources, item: item.map(Item::reference) })
    }

    fn tool<'a>(
        &'a self,
        tool: Tool<'a>,
        skill: Option<Skill>,
        notation: &Notation,
    ) -> Result<Option<&'a Item>, Unready> {
        let fits = |item: &&Item| {
            let shoots =
                |weapon: &super::weapon::Weapon| skill.is_none() && notation.ammo.is_some() && weapon.is_firearm();
            !item.is_grenade()
                && item.weapon.as_ref().is_some_and(|weapon| Some(weapon.skill) == skill || shoots(weapon))
        };
        match (tool, self.gear.in_hand().filter(fits), self.gear.items.iter().find(fits)) {
            (Tool::Named(item) | Tool::Serviced(item), ..) => Ok(Some(item)),
            (Tool::Usual, Some(item), _) => Ok(Some(item)),
            // Bare hands will do for close combat.
            (Tool::Usual, None, Some(item)) if skill != Some(Skill::CloseCombat) => {
                Err(Unready::NotReadied(item.name.clone()))
            }
            _ => Ok(None),
        }
    }
}
