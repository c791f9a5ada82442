//! Turning a name on a sheet into dice, and a roll's result into changes to the sheet.

use super::{ammo, bonus::BonusCondition, weapon::Weapon};
use serde::{Deserialize, Serialize};

use super::{
    FourthEditionSheet, Incapacitation,
    gear::{Item, ItemRef},
    weapon::most_ammo_dice,
};
use crate::rules::{
    map::terrain::Terrain,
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
    /// These two bear on Mobility.
    Terrain(Terrain),
    Backpack,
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
    NoArrows {
        weapon: String,
        calibre: String,
    },
    NoneLeft {
        item: String,
    },
    /// The item was named for a skill that shoots, but cannot shoot.
    NotAWeapon {
        item: String,
    },
}

pub struct PossibleBonus {
    /// Of the specialty or the item.
    pub name: String,
    pub value: i32,
    pub condition: String,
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
        if let Some(bow) = wielded.filter(|_| self.counts_ammo)
            && let Some(calibre) = ammo::arrows_of(bow).filter(|calibre| ammo::loose_count(&self.gear, calibre) == 0)
        {
            return Err(CannotRoll::NoArrows { weapon: bow.name.clone(), calibre: calibre.to_owned() });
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
            let named = item.zip(weapon).map(|(item, weapon)| (&item.name, weapon.bonus)).into_iter();
            let named = named.chain(self.certain_bonuses(&stats, wielded, weapon)).chain(conditions);
            sources.extend(Some(DiceSource::Typed(check.modifier)).filter(|_| check.modifier != 0));
            for (name, value) in named.filter(|(_, value)| *value != 0) {
                check.modifier += value;
                sources.push(DiceSource::Named(name.clone(), value));
            }
        }
        Ok(PreparedRoll { check, sources, item: item.map(Item::reference) })
    }

    /// The gear that can help a roll: its tool, and all but weapons that is carried outside the backpack and works.
    fn helpful_gear<'a>(&'a self, tool: Option<&'a Item>) -> impl Iterator<Item = &'a Item> {
        let is_at_hand = move |item: &&Item| {
            let works = item.count > 0 && item.reliability.is_none_or(|reliability| reliability.now > 0);
            works && !item.packed && item.weapon.is_none() && tool.is_none_or(|tool| tool.name != item.name)
        };
        self.gear.items.iter().filter(is_at_hand).chain(tool)
    }

    /// Each specialty adds its own. Of the gear, the best bonus and every penalty count.
    fn certain_bonuses<'a>(
        &'a self,
        stats: &[Stat],
        tool: Option<&'a Item>,
        weapon: Option<&Weapon>,
    ) -> Vec<(&'a String, i32)> {
        let gear = Vec::from_iter(self.helpful_gear(tool).map(|item| (&item.name, item.helps.certain(stats, weapon))));
        let best = gear.iter().copied().filter(|(_, value)| *value > 0).max_by_key(|(_, value)| *value);
        let specialties =
            self.specialties.iter().map(|specialty| (&specialty.name, specialty.helps.certain(stats, weapon)));
        specialties.chain(best).chain(gear.iter().copied().filter(|(_, value)| *value < 0)).collect()
    }

    /// The specialties and gear that may help a roll, if the table says so.
    pub fn possible_bonuses(&self, notation: &Notation) -> Vec<PossibleBonus> {
        let usual = if let Some(Stat::Skill(skill)) = notation.stat { Some(skill.attribute()) } else { None };
        let stats = Vec::from_iter(notation.stat.into_iter().chain(notation.attribute.or(usual).map(Stat::Attribute)));
        let specialties = self.specialties.iter().map(|specialty| (&specialty.name, &specialty.helps));
        let all = specialties.chain(self.helpful_gear(self.gear.in_hand()).map(|item| (&item.name, &item.helps)));
        let bonuses = all.flat_map(|(name, helps)| helps.all().iter().map(move |bonus| (name, bonus)));
        bonuses
            .filter_map(|(name, bonus)| match &bonus.condition {
                BonusCondition::Sometimes(words) if stats.contains(&bonus.stat) => {
                    Some(PossibleBonus { name: name.clone(), value: bonus.value, condition: words.clone() })
                }
                _ => None,
            })
            .collect()
    }

    fn tool<'a>(
        &'a self,
        tool: RollTool<'a>,
        skill: Option<Skill>,
        notation: &Notation,
    ) -> Result<Option<&'a Item>, CannotRoll> {
        let fits = |item: &&Item| {
            let shoots = |weapon: &Weapon| skill.is_none() && notation.ammo.is_some() && weapon.is_firearm();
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
