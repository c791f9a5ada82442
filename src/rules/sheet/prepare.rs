//! Turning a name on a sheet into dice, and a roll's result into changes to the sheet.

use serde::{Deserialize, Serialize};

use super::{
    FourthEditionSheet, Incapacitation,
    gear::{Item, ItemRef},
    weapon::most_ammo_dice,
};
use crate::rules::{
    notation::{Notation, NotationParseError},
    options::Rules,
    pool::DicePool,
    rating::Rating,
    roll::{Check, Shot},
    skill::{Skill, Stat},
};

/// Where a die or a modifier came from.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum DiceSource {
    /// `None` is untrained.
    Die(Stat, Option<Rating>),
    Morale(Rating),
    /// By the name of an injury, a weapon or a circumstance.
    Named(String, i32),
    Typed(i32),
}

/// What takes the wear of a roll.
#[derive(Clone, Copy, Debug, Default)]
pub enum RollTool<'a> {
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
pub struct PreparedRoll {
    pub check: Check,
    pub sources: Vec<DiceSource>,
    pub item: Option<ItemRef>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum CannotRoll {
    Notation(NotationParseError),
    Down(Incapacitation),
    Broken {
        item: String,
    },
    Jammed {
        weapon: String,
    },
    Empty {
        weapon: String,
    },
    /// The sheet has this weapon for the skill, but not in hand.
    NotReadied {
        weapon: String,
    },
    TooManyAmmoDice {
        weapon: String,
        most: u32,
        by_rof: bool,
    },
    NoAmmoDice,
    NoneLeft {
        item: String,
    },
    /// The item was named for a skill that shoots, but cannot shoot.
    NotAWeapon {
        item: String,
    },
}

impl FourthEditionSheet {
    /// `morale` joins a CUF roll.
    pub fn prepare(
        &self,
        notation: &Notation,
        tool: RollTool<'_>,
        morale: Option<Rating>,
        rules: Rules,
    ) -> Result<PreparedRoll, CannotRoll> {
        let skill = if let Some(Stat::Skill(skill)) = notation.stat { Some(skill) } else { None };
        let attribute = notation.attribute.or(skill.map(Skill::attribute));
        let mut sources = Vec::new();
        let mut check = match (notation.stat, attribute) {
            _ if !notation.ratings.is_empty() => notation.check(),
            (Some(Stat::Cuf), _) => {
                let morale = morale.filter(|_| !notation.alone);
                sources.extend(
                    [DiceSource::Die(Stat::Cuf, Some(self.cuf))].into_iter().chain(morale.map(DiceSource::Morale)),
                );
                notation.check_with(DicePool::new(self.cuf, morale)).map(|check| Check { unpushable: true, ..check })
            }
            (_, Some(attribute)) => {
                let trained = skill.and_then(|skill| self.skills.get(&skill).copied());
                sources.push(DiceSource::Die(Stat::Attribute(attribute), Some(self.attribute(attribute))));
                sources.extend(skill.map(|skill| DiceSource::Die(Stat::Skill(skill), trained)));
                let check = notation.check_with(DicePool::new(self.attribute(attribute), trained));
                check.map(|check| Check { attribute: Some(attribute), ..check })
            }
            (_, None) => Err(NotationParseError::NoDice),
        }
        .map_err(CannotRoll::Notation)?;

        let item = self.tool(tool, skill, notation)?;
        let shoots = matches!(skill, Some(Skill::RangedCombat | Skill::HeavyWeapons));
        let wielded = item.filter(|_| !matches!(tool, RollTool::Serviced(_)));
        let weapon = wielded.and_then(|item| item.weapon.as_ref()).filter(|weapon| {
            !notation.ratings.is_empty() || Some(weapon.skill) == skill || shoots && weapon.is_firearm()
        });
        if let Some(item) = item.filter(|item| item.reliability.is_some_and(|reliability| reliability.now == 0)) {
            return Err(CannotRoll::Broken { item: item.name.clone() });
        }
        if let Some(item) = item.filter(|item| item.count == 0) {
            return Err(CannotRoll::NoneLeft { item: item.name.clone() });
        } else if let Some(item) = wielded.filter(|_| shoots && weapon.is_none()) {
            return Err(CannotRoll::NotAWeapon { item: item.name.clone() });
        }
        check.gear |= item.is_some();
        let dice = notation.ammo.unwrap_or(0);
        check.shot = match (item, weapon) {
            (Some(item), Some(weapon)) if weapon.is_firearm() => {
                let loaded = weapon.magazine.as_ref().filter(|_| self.counts_ammo).map(|magazine| magazine.loaded);
                let most = most_ammo_dice(weapon.rof, loaded, rules.ammo_spent);
                let name = item.name.clone();
                match loaded {
                    _ if weapon.jammed => return Err(CannotRoll::Jammed { weapon: name }),
                    Some(0) => return Err(CannotRoll::Empty { weapon: name }),
                    _ if u32::from(dice) > most => {
                        return Err(CannotRoll::TooManyAmmoDice {
                            weapon: name,
                            most,
                            by_rof: weapon.rof == Some(most),
                        });
                    }
                    _ => Some(Shot { dice, loaded }),
                }
            }
            // A sheet need not list the gun.
            (None, _)
                if matches!((tool, skill), (RollTool::Usual, Some(Skill::RangedCombat | Skill::HeavyWeapons))) =>
            {
                Some(Shot { dice, loaded: None })
            }
            (None, _) if !notation.ratings.is_empty() => check.shot,
            _ if dice > 0 => return Err(CannotRoll::NoAmmoDice),
            _ => None,
        };

        // Typed dice are taken to have their modifiers already.
        if notation.ratings.is_empty() {
            let stats: Vec<Stat> = notation.stat.into_iter().chain(check.attribute.map(Stat::Attribute)).collect();
            let conditions = self.conditions.iter().map(|condition| (&condition.name, condition.effect.on(&stats)));
            let named = item.zip(weapon).map(|(item, weapon)| (&item.name, weapon.bonus)).into_iter().chain(conditions);
            sources.extend(Some(DiceSource::Typed(check.modifier)).filter(|_| check.modifier != 0));
            for (name, value) in named.filter(|(_, value)| *value != 0) {
                check.modifier += value;
                sources.push(DiceSource::Named(name.clone(), value));
            }
        }
        Ok(PreparedRoll { check, sources, item: item.map(Item::reference) })
    }

    fn tool<'a>(
        &'a self,
        tool: RollTool<'a>,
        skill: Option<Skill>,
        notation: &Notation,
    ) -> Result<Option<&'a Item>, CannotRoll> {
        let fits = |item: &&Item| {
            let shoots =
                |weapon: &super::weapon::Weapon| skill.is_none() && notation.ammo.is_some() && weapon.is_firearm();
            !item.is_grenade()
                && item.weapon.as_ref().is_some_and(|weapon| Some(weapon.skill) == skill || shoots(weapon))
        };
        match (tool, self.gear.in_hand().filter(fits), self.gear.items.iter().find(fits)) {
            (RollTool::Named(item) | RollTool::Serviced(item), ..) => Ok(Some(item)),
            (RollTool::Usual, Some(item), _) => Ok(Some(item)),
            // Bare hands will do for close combat.
            (RollTool::Usual, None, Some(item)) if skill != Some(Skill::CloseCombat) => {
                Err(CannotRoll::NotReadied { weapon: item.name.clone() })
            }
            _ => Ok(None),
        }
    }
}
