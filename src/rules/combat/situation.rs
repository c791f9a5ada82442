//! The circumstances of an attack, and the modifiers that they give.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray};

use crate::rules::{
    location::HitLocation,
    names::{self, UnmatchedName},
    sheet::weapon::WeaponClass,
    vehicle::{figures::Facing, hit::VehiclePart},
    vocabulary::{self, WordKind},
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Display, VariantArray)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "lowercase")]
pub enum RangeBand {
    #[default]
    Short,
    Medium,
    Long,
    Extreme,
}

impl RangeBand {
    /// For a weapon whose short range ends at `short` hexes. Each further band ends twice as far away.
    pub fn at(hexes: u32, short: u32) -> Option<Self> {
        Self::VARIANTS.iter().copied().find(|&band| hexes <= band.end(short))
    }

    pub const fn end(self, short: u32) -> u32 {
        short.saturating_mul(1 << self as u32)
    }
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

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, Display)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "lowercase")]
pub enum CoverExtent {
    #[default]
    None,
    Partial,
    Full,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cover {
    pub extent: CoverExtent,
    pub rating: u32,
}

impl Cover {
    /// From a mark such as `full cover`, `partial cover 2` or `in cover`. Its rating is 0 if it names none.
    pub fn from_mark(label: &str) -> Option<Self> {
        let label = names::fold(label);
        let words = label.trim_end_matches(|c: char| c.is_ascii_digit());
        let extent = match words.strip_prefix("in").or_else(|| words.strip_prefix("behind")).unwrap_or(words) {
            "fullcover" => CoverExtent::Full,
            "partialcover" | "cover" => CoverExtent::Partial,
            _ => return None,
        };
        Some(Self { extent, rating: label[words.len()..].parse::<u8>().unwrap_or(0).into() })
    }

    pub const fn at(self, location: HitLocation) -> u32 {
        match (self.extent, location) {
            (CoverExtent::Full, _) | (CoverExtent::Partial, HitLocation::Torso | HitLocation::Legs) => self.rating,
            _ => 0,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, Display, VariantArray)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "lowercase")]
pub enum Circumstance {
    /// The target is prone.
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
    Indoors,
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
    #[strum(to_string = "attacker prone")]
    AttackerProne,
    Diving,
    Ambush,
    /// These three are what a machine gun rests on.
    Bipod,
    Tripod,
    Mounted,
    /// These two set aside what a map says: of the target's terrain, and of smoke, height and friends in the way.
    #[strum(to_string = "open ground")]
    OpenGround,
    #[strum(to_string = "clear line")]
    ClearLine,
    /// These three say which of a vehicle's armor a hit meets.
    Front,
    Side,
    Rear,
}

impl Circumstance {
    /// What a mark on the board may say of a ranged attack's target.
    pub const OF_TARGET: [Self; 7] =
        [Self::Moving, Self::Large, Self::Small, Self::Shrubs, Self::Debris, Self::Forest, Self::Foliage];
    /// What a mark on the board may say of the shooter.
    pub const OF_SHOOTER: [Self; 5] = [Self::HighGround, Self::FromVehicle, Self::Bipod, Self::Tripod, Self::Mounted];

    pub const TERRAIN: [Self; 6] =
        [Self::Indoors, Self::Shrubs, Self::Debris, Self::Forest, Self::Foliage, Self::OpenGround];
    pub const FACINGS: [(Self, Facing); 3] =
        [(Self::Front, Facing::Front), (Self::Side, Facing::Side), (Self::Rear, Facing::Rear)];
    pub const LIGHT: [Self; 3] = [Self::Dim, Self::Darkness, Self::Smoke];
    pub const WEATHER: [Self; 3] = [Self::Rain, Self::Snow, Self::Wind];

    /// Those that can bear on one attack with this class, apart from the states of the fight and its combatants.
    pub fn of_one_attack(class: WeaponClass) -> Vec<Self> {
        let of_class: &[Self] = match class {
            WeaponClass::Melee => return vec![Self::Diving, Self::Defenseless],
            WeaponClass::LightMachineGun | WeaponClass::MachineGun => &[Self::Bipod, Self::Tripod, Self::Mounted],
            WeaponClass::HeavyMachineGun => &[Self::Tripod, Self::Mounted],
            WeaponClass::Smg | WeaponClass::Carbine | WeaponClass::AssaultRifle => &[Self::OneHanded],
            _ => &[],
        };
        [of_class, &Self::OF_TARGET, &[Self::SameHex, Self::HighGround, Self::FromVehicle, Self::Smoke]].concat()
    }

    /// Whether it says something about the shooter or the whole fight, and nothing about the target.
    pub fn holds_for_any_target(self) -> bool {
        let others = [Self::OneHanded, Self::Dim, Self::Darkness];
        Self::OF_SHOOTER.iter().chain(&Self::WEATHER).chain(&others).any(|&known| known == self)
    }

    /// Names or their starts, with commas or spaces between.
    pub fn list(typed: &str) -> Result<BTreeSet<Self>, UnmatchedName> {
        let find =
            |typed: &str| names::find_by_start(typed, Self::VARIANTS.iter().map(|&known| (known.to_string(), known)));
        let is_english = |word: &str| find(word).map_or_else(|unmatched| unmatched.ambiguous, |_| true);
        let typed = vocabulary::in_english(WordKind::Situations, typed, is_english);
        let words: Vec<&str> = typed.split([',', ';', ' ']).filter(|word| !word.is_empty()).collect();
        let mut rest = &words[..];
        let mut found = BTreeSet::new();
        while let Some(first) = rest.first() {
            let pair = rest.get(..2).and_then(|pair| find(&pair.concat()).ok());
            // Other languages differ on it.
            if let options @ [_, _, ..] = &vocabulary::meanings(WordKind::Situations, first)[..] {
                let options = options.iter().map(ToString::to_string).collect();
                return Err(UnmatchedName { typed: (*first).to_owned(), options, ambiguous: true });
            }
            found.insert(pair.map_or_else(|| find(first), Ok)?);
            rest = &rest[if pair.is_some() { 2 } else { 1 }..];
        }
        Ok(found)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum AttackModifierReason {
    Range(RangeBand),
    Aim(Aim),
    FullCover,
    /// A machine gun on no bipod, tripod or mount.
    Unsupported,
    Called(HitLocation),
    /// This many other members of the attacker's group join in.
    Group(u32),
    Other(Circumstance),
    /// So many hexes on the map. It is no modifier itself.
    Distance(u32),
    /// The map can't give the range band, since the weapon's range is not known.
    UnknownRange,
    /// All that comes from the map, as one sum, so that it does not tell where someone hidden is.
    Position,
    /// The side of a vehicle that is attacked. It is no modifier.
    Facing(Facing),
    CalledPart(VehiclePart),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum IllegalAttack {
    ScopeWithAmmoDice,
    HeavyUnaimed,
    NeedsTripod,
    OneHanded,
    /// It has no bearing on this kind of attack.
    Irrelevant(Circumstance),
}

#[derive(Clone, Debug, Default)]
pub struct AttackSituation {
    pub range: RangeBand,
    pub aim: Aim,
    pub cover: Cover,
    pub called: Option<HitLocation>,
    pub circumstances: BTreeSet<Circumstance>,
}

impl AttackSituation {
    /// Of the circumstances in one row of the table, only the worst counts.
    pub fn modifiers(
        &self,
        class: WeaponClass,
        ammo_dice: u8,
    ) -> Result<Vec<(AttackModifierReason, i32)>, IllegalAttack> {
        use Circumstance as C;
        let has = |circumstance: C| self.circumstances.contains(&circumstance);
        let short = matches!(class, WeaponClass::Pistol | WeaponClass::Carbine | WeaponClass::Smg);
        let melee = class == WeaponClass::Melee;
        let close = has(C::SameHex) || has(C::Defenseless);
        let mut list = Vec::new();
        if !melee {
            let aim = match self.aim {
                Aim::None if class == WeaponClass::Heavy => return Err(IllegalAttack::HeavyUnaimed),
                Aim::Scope | Aim::Rest if ammo_dice > 0 => return Err(IllegalAttack::ScopeWithAmmoDice),
                Aim::None if short => -1,
                Aim::None => -2,
                Aim::Fast => 0,
                Aim::Scope => 1,
                Aim::Rest => 2,
            };
            list.extend([
                (AttackModifierReason::Range(self.range), -(self.range as i32)),
                (AttackModifierReason::Aim(self.aim), aim),
            ]);
            list.extend((self.cover.extent == CoverExtent::Full).then_some((AttackModifierReason::FullCover, -3)));
            let is_mounted = has(C::Tripod) || has(C::Mounted);
            let is_supported = is_mounted || has(C::Bipod) || self.aim == Aim::Rest;
            list.extend(match class {
                WeaponClass::HeavyMachineGun if !is_mounted => return Err(IllegalAttack::NeedsTripod),
                WeaponClass::LightMachineGun if !is_supported => Some((AttackModifierReason::Unsupported, -2)),
                WeaponClass::MachineGun if !is_supported => Some((AttackModifierReason::Unsupported, -3)),
                _ => None,
            });
        }
        list.extend(self.called.map(|location| (AttackModifierReason::Called(location), -2)));
        let has_worse = |circumstance: C, row: &[C]| row.iter().any(|&other| other > circumstance && has(other));
        for &circumstance in &self.circumstances {
            let value = match (circumstance, melee) {
                (C::Defenseless, _) | (C::Ambush, true) => 3,
                (C::Prone, _) if has(C::Defenseless) => continue,
                (C::Large, false) if class == WeaponClass::Heavy => continue,
                (C::Prone | C::Diving, true) | (C::Large, false) => 2,
                (C::AttackerProne, true) | (C::Small | C::FromVehicle, false) => -2,
                (C::SameHex, true) | (C::AttackerProne | C::Ambush | C::Bipod | C::Tripod | C::Mounted, false) => {
                    continue;
                }
                (C::OpenGround | C::ClearLine | C::Front | C::Side | C::Rear, _) => continue,
                (_, true) | (C::Diving, false) => return Err(IllegalAttack::Irrelevant(circumstance)),
                (C::Prone | C::Indoors | C::Shrubs | C::Debris | C::Forest | C::Foliage, _) if close => continue,
                (C::SameHex, _) if has(C::Defenseless) => continue,
                (C::Indoors | C::Shrubs | C::Debris | C::Forest, _)
                    if has_worse(circumstance, &[C::Shrubs, C::Debris, C::Forest, C::Foliage]) =>
                {
                    continue;
                }
                (C::Dim | C::Darkness, _) if has_worse(circumstance, &[C::Darkness, C::Smoke]) => continue,
                (C::Rain | C::Snow, _) if has_worse(circumstance, &[C::Snow, C::Wind]) => continue,
                (C::SameHex, _) if short => -1,
                (C::SameHex | C::Foliage | C::Darkness, _) => -2,
                (C::Smoke, _) => -3,
                (C::HighGround, _) => 1,
                (C::OneHanded, _) => match class {
                    WeaponClass::Pistol | WeaponClass::Thrown | WeaponClass::Grenade => continue,
                    WeaponClass::Smg | WeaponClass::Carbine => -2,
                    WeaponClass::AssaultRifle if self.range == RangeBand::Short => -3,
                    _ => return Err(IllegalAttack::OneHanded),
                },
                _ => -1,
            };
            list.push((AttackModifierReason::Other(circumstance), value));
        }
        Ok(list)
    }

    /// A shotgun loses a point with each range band.
    pub fn base_damage(&self, class: WeaponClass, damage: u32) -> u32 {
        if class == WeaponClass::Shotgun { damage.saturating_sub(self.range as u32) } else { damage }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_row_gives_its_modifier_once() {
        let net = |class, range, aim, words| {
            let situation = AttackSituation {
                range,
                aim,
                circumstances: Circumstance::list(words).unwrap(),
                ..AttackSituation::default()
            };
            situation.modifiers(class, 0).map(|list| list.iter().map(|(_, value)| value).sum::<i32>())
        };
        for (class, range, aim, words, expected) in [
            (WeaponClass::Rifle, RangeBand::Extreme, Aim::Rest, "large, High Ground", Ok(2)),
            (WeaponClass::Rifle, RangeBand::Medium, Aim::None, "prone moving small", Ok(-7)),
            (WeaponClass::Pistol, RangeBand::Short, Aim::None, "same hex prone one-handed", Ok(-2)),
            (WeaponClass::Rifle, RangeBand::Short, Aim::Fast, "same-hex defenseless prone", Ok(3)),
            (WeaponClass::Smg, RangeBand::Long, Aim::Scope, "dim dark forest debris rain wind from vehicle", Ok(-7)),
            (WeaponClass::AssaultRifle, RangeBand::Short, Aim::Fast, "one handed, foliage, shrubs, smoke", Ok(-8)),
            (WeaponClass::Melee, RangeBand::Long, Aim::None, "prone, attacker prone, diving, ambush", Ok(5)),
            (WeaponClass::AssaultRifle, RangeBand::Long, Aim::Fast, "one-handed", Err(IllegalAttack::OneHanded)),
            (WeaponClass::Melee, RangeBand::Short, Aim::Fast, "prone defenseless", Ok(3)),
            (WeaponClass::Pistol, RangeBand::Short, Aim::Fast, "same hex, forest", Ok(-1)),
            (WeaponClass::Rifle, RangeBand::Short, Aim::Fast, "defenseless foliage", Ok(3)),
            (WeaponClass::Heavy, RangeBand::Medium, Aim::Fast, "large", Ok(-1)),
            (WeaponClass::LightMachineGun, RangeBand::Short, Aim::Fast, "", Ok(-2)),
            (WeaponClass::MachineGun, RangeBand::Short, Aim::Fast, "large", Ok(-1)),
            (WeaponClass::MachineGun, RangeBand::Short, Aim::Fast, "bipod", Ok(0)),
            (WeaponClass::HeavyMachineGun, RangeBand::Short, Aim::Fast, "mount", Ok(0)),
            (WeaponClass::HeavyMachineGun, RangeBand::Short, Aim::Fast, "bipod", Err(IllegalAttack::NeedsTripod)),
            (WeaponClass::Heavy, RangeBand::Short, Aim::None, "", Err(IllegalAttack::HeavyUnaimed)),
        ] {
            assert_eq!(net(class, range, aim, words), expected, "{words}");
        }
        assert_eq!(
            AttackSituation { range: RangeBand::Long, ..AttackSituation::default() }
                .base_damage(WeaponClass::Shotgun, 3),
            1
        );
    }
}
