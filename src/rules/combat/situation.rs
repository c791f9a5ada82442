//! The circumstances of an attack, and the modifiers that they give.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray};

use crate::rules::{
    location::Location,
    names::{self, Unmatched},
    sheet::weapon::Class,
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Display)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "lowercase")]
pub enum Range {
    #[default]
    Short,
    Medium,
    Long,
    Extreme,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Aim {
    None,
    #[default]
    Fast,
    Scope,
    /// Through a scope, from a stable rest.
    Rest,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Display)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "lowercase")]
pub enum Extent {
    #[default]
    None,
    Partial,
    Full,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cover {
    pub extent: Extent,
    pub rating: u32,
}

impl Cover {
    /// From a mark such as `full cover`, `partial cover 2` or `in cover`. Its rating is 0 if it names none.
    pub fn from_mark(label: &str) -> Option<Self> {
        let label = names::fold(label);
        let words = label.trim_end_matches(|c: char| c.is_ascii_digit());
        let extent = match words.strip_prefix("in").or_else(|| words.strip_prefix("behind")).unwrap_or(words) {
            "fullcover" => Extent::Full,
            "partialcover" | "cover" => Extent::Partial,
            _ => return None,
        };
        Some(Self { extent, rating: label[words.len()..].parse::<u8>().unwrap_or(0).into() })
    }

    pub const fn at(self, location: Location) -> u32 {
        match (self.extent, location) {
            (Extent::Full, _) | (Extent::Partial, Location::Torso | Location::Legs) => self.rating,
            _ => 0,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, Display, VariantArray)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "lowercase")]
pub enum Circumstance {
    /// The target is.
    Prone,
    Moving,
    #[strum(to_string = "same hex")]
    SameHex,
    Defenseless,
    Large,
    Small,
    #[strum(to_string = "high ground")]
    HighGround,
    #[strum(to_string = "from vehicle")]
    FromVehicle,
    Shrubs,
    Debris,
    Forest,
    Foliage,
    Dim,
    Darkness,
    Smoke,
    Rain,
    Snow,
    Wind,
    #[strum(to_string = "one-handed")]
    OneHanded,
    /// The attacker is.
    #[strum(to_string = "attacker prone")]
    AttackerProne,
    Diving,
    Ambush,
    /// These three are what a machine gun rests on.
    Bipod,
    Tripod,
    Mounted,
}

impl Circumstance {
    /// What a mark on the board may say of a ranged attack's target.
    pub const OF_TARGET: [Self; 7] =
        [Self::Moving, Self::Large, Self::Small, Self::Shrubs, Self::Debris, Self::Forest, Self::Foliage];
    /// And of the shooter.
    pub const OF_SHOOTER: [Self; 5] = [Self::HighGround, Self::FromVehicle, Self::Bipod, Self::Tripod, Self::Mounted];

    /// Names or their starts, with commas or spaces between.
    pub fn list(typed: &str) -> Result<BTreeSet<Self>, Unmatched> {
        let find = |typed: &str| names::find_by_start(typed, Self::VARIANTS.iter().map(|&it| (it.to_string(), it)));
        let words: Vec<&str> = typed.split([',', ';', ' ']).filter(|word| !word.is_empty()).collect();
        let (mut rest, mut found) = (&words[..], BTreeSet::new());
        while let Some(first) = rest.first() {
            let pair = rest.get(..2).and_then(|pair| find(&pair.concat()).ok());
            found.insert(pair.map_or_else(|| find(first), Ok)?);
            rest = &rest[if pair.is_some() { 2 } else { 1 }..];
        }
        Ok(found)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Reason {
    Range(Range),
    Aim(Aim),
    FullCover,
    /// A machine gun on no bipod, tripod or mount.
    Unsupported,
    Called(Location),
    /// So many more of a group attack along.
    Group(u32),
    Other(Circumstance),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Illegal {
    ScopeWithAmmoDice,
    HeavyUnaimed,
    NeedsTripod,
    OneHanded,
    /// It has no bearing on this kind of attack.
    Irrelevant(Circumstance),
}

#[derive(Clone, Debug, Default)]
pub struct Situation {
    pub range: Range,
    pub aim: Aim,
    pub cover: Cover,
    pub called: Option<Location>,
    pub circumstances: BTreeSet<Circumstance>,
}

impl Situation {
    /// Of the circumstances in one row of the table, only the worst counts.
    pub fn modifiers(&self, class: Class, ammo_dice: u8) -> Result<Vec<(Reason, i32)>, Illegal> {
        use Circumstance as C;
        let has = |it: C| self.circumstances.contains(&it);
        let short = matches!(class, Class::Pistol | Class::Carbine | Class::Smg);
        let (melee, close) = (class == Class::Melee, has(C::SameHex) || has(C::Defenseless));
        let mut list = Vec::new();
        if !melee {
            let aim = match self.aim {
                Aim::None if class == Class::Heavy => return Err(Illegal::HeavyUnaimed),
                Aim::Scope | Aim::Rest if ammo_dice > 0 => return Err(Illegal::ScopeWithAmmoDice),
                Aim::None if short => -1,
                Aim::None => -2,
                Aim::Fast => 0,
                Aim::Scope => 1,
                Aim::Rest => 2,
            };
            list.extend([(Reason::Range(self.range), -(self.range as i32)), (Reason::Aim(self.aim), aim)]);
            list.extend((self.cover.extent == Extent::Full).then_some((Reason::FullCover, -3)));
            let is_mounted = has(C::Tripod) || has(C::Mounted);
            let is_supported = is_mounted || has(C::Bipod) || self.aim == Aim::Rest;
            list.extend(match class {
                Class::HeavyMachineGun if !is_mounted => return Err(Illegal::NeedsTripod),
                Class::LightMachineGun if !is_supported => Some((Reason::Unsupported, -2)),
                Class::MachineGun if !is_supported => Some((Reason::Unsupported, -3)),
                _ => None,
            });
        }
        list.extend(self.called.map(|location| (Reason::Called(location), -2)));
        let later = |it: C, row: &[C]| row.iter().any(|&other| other > it && has(other));
        for &it in &self.circumstances {
            let value = match (it, melee) {
                (C::Defenseless, _) | (C::Ambush, true) => 3,
                (C::Prone, _) if has(C::Defenseless) => continue,
                (C::Large, false) if class == Class::Heavy => continue,
                (C::Prone | C::Diving, true) | (C::Large, false) => 2,
                (C::AttackerProne, true) | (C::Small | C::FromVehicle, false) => -2,
                (C::SameHex, true) | (C::AttackerProne | C::Ambush | C::Bipod | C::Tripod | C::Mounted, false) => {
                    continue;
                }
                (_, true) | (C::Diving, false) => return Err(Illegal::Irrelevant(it)),
                (C::Prone | C::Shrubs | C::Debris | C::Forest | C::Foliage, _) if close => continue,
                (C::SameHex, _) if has(C::Defenseless) => continue,
                (C::Shrubs | C::Debris | C::Forest, _) if later(it, &[C::Debris, C::Forest, C::Foliage]) => continue,
                (C::Dim | C::Darkness, _) if later(it, &[C::Darkness, C::Smoke]) => continue,
                (C::Rain | C::Snow, _) if later(it, &[C::Snow, C::Wind]) => continue,
                (C::SameHex, _) if short => -1,
                (C::SameHex | C::Foliage | C::Darkness, _) => -2,
                (C::Smoke, _) => -3,
                (C::HighGround, _) => 1,
                (C::OneHanded, _) => match class {
                    Class::Pistol | Class::Thrown | Class::Grenade => continue,
                    Class::Smg | Class::Carbine => -2,
                    Class::AssaultRifle if self.range == Range::Short => -3,
                    _ => return Err(Illegal::OneHanded),
                },
                _ => -1,
            };
            list.push((Reason::Other(it), value));
        }
        Ok(list)
    }

    /// A shotgun loses a point with each range band.
    pub fn base_damage(&self, class: Class, damage: u32) -> u32 {
        if class == Class::Shotgun { damage.saturating_sub(self.range as u32) } else { damage }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_row_gives_its_modifier_once() {
        let net = |class, range, aim, words| {
            let situation =
                Situation { range, aim, circumstances: Circumstance::list(words).unwrap(), ..Situation::default() };
            situation.modifiers(class, 0).map(|list| list.iter().map(|(_, value)| value).sum::<i32>())
        };
        for (class, range, aim, words, expected) in [
            (Class::Rifle, Range::Extreme, Aim::Rest, "large, High Ground", Ok(2)),
            (Class::Rifle, Range::Medium, Aim::None, "prone moving small", Ok(-7)),
            (Class::Pistol, Range::Short, Aim::None, "same hex prone one-handed", Ok(-2)),
            (Class::Rifle, Range::Short, Aim::Fast, "same-hex defenseless prone", Ok(3)),
            (Class::Smg, Range::Long, Aim::Scope, "dim dark forest debris rain wind from vehicle", Ok(-7)),
            (Class::AssaultRifle, Range::Short, Aim::Fast, "one handed, foliage, shrubs, smoke", Ok(-8)),
            (Class::Melee, Range::Long, Aim::None, "prone, attacker prone, diving, ambush", Ok(5)),
            (Class::AssaultRifle, Range::Long, Aim::Fast, "one-handed", Err(Illegal::OneHanded)),
            (Class::Melee, Range::Short, Aim::Fast, "prone defenseless", Ok(3)),
            (Class::Pistol, Range::Short, Aim::Fast, "same hex, forest", Ok(-1)),
            (Class::Rifle, Range::Short, Aim::Fast, "defenseless foliage", Ok(3)),
            (Class::Heavy, Range::Medium, Aim::Fast, "large", Ok(-1)),
            (Class::LightMachineGun, Range::Short, Aim::Fast, "", Ok(-2)),
            (Class::MachineGun, Range::Short, Aim::Fast, "large", Ok(-1)),
            (Class::MachineGun, Range::Short, Aim::Fast, "bipod", Ok(0)),
            (Class::HeavyMachineGun, Range::Short, Aim::Fast, "mount", Ok(0)),
            (Class::HeavyMachineGun, Range::Short, Aim::Fast, "bipod", Err(Illegal::NeedsTripod)),
            (Class::Heavy, Range::Short, Aim::None, "", Err(Illegal::HeavyUnaimed)),
        ] {
            assert_eq!(net(class, range, aim, words), expected, "{words}");
        }
        assert_eq!(Situation { range: Range::Long, ..Situation::default() }.base_damage(Class::Shotgun, 3), 1);
    }
}
