//! Weapons and their magazines.

use serde::{Deserialize, Serialize};
use strum::{Display, IntoStaticStr, VariantArray};

use super::{LimitExceeded, at_most, check_numbers, gear::Weight, quantity::SheetQuantity};
use crate::{
    limits::{AMMO_DICE_PER_ROLL, ROUNDS_PER_MAGAZINE, SPARE_MAGAZINES_PER_WEAPON},
    rules::{
        names::{self, UnmatchedName},
        options::{AmmoSpent, is_default},
        rating::Rating,
        skill::Skill,
    },
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, Display, IntoStaticStr, VariantArray)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "lowercase")]
pub enum WeaponClass {
    Pistol,
    Smg,
    Carbine,
    #[strum(to_string = "assault rifle")]
    AssaultRifle,
    Rifle,
    Shotgun,
    #[strum(to_string = "light machine gun")]
    LightMachineGun,
    /// A general-purpose machine gun.
    #[strum(to_string = "machine gun")]
    MachineGun,
    #[strum(to_string = "heavy machine gun")]
    HeavyMachineGun,
    /// Launchers, mortars and vehicle guns.
    Heavy,
    Bow,
    Melee,
    /// A knife, an axe or a stone, which can be picked up again.
    Thrown,
    /// Thrown, and used up.
    Grenade,
}

impl WeaponClass {
    /// What is fired with Ranged Combat and loses no damage with range. A rifle is first.
    pub const SMALL_ARMS: [Self; 5] = [Self::Rifle, Self::AssaultRifle, Self::Carbine, Self::Smg, Self::Pistol];

    /// The class that goes by just that name, an abbreviation or the name of a kind of it.
    pub fn named(name: &str) -> Option<Self> {
        let name = names::fold(name);
        let is_named = |class: &Self| {
            let own = names::fold(&class.to_string());
            class.other_names().split(' ').chain([own.as_str()]).any(|known| known == name)
        };
        Self::VARIANTS.iter().copied().find(is_named).filter(|_| !name.is_empty())
    }

    /// Other names for the class, folded and separated by spaces.
    const fn other_names(self) -> &'static str {
        match self {
            Self::Pistol => "revolver handgun sidearm",
            Self::Smg => "submachinegun submg",
            Self::Carbine => "",
            Self::AssaultRifle => "ar assault",
            Self::Rifle => "sniperrifle sniper battlerifle huntingrifle boltactionrifle sr br hr",
            Self::Shotgun => "sg",
            Self::LightMachineGun => "lmg lightmg saw",
            Self::MachineGun => "mg gpmg mmg mediummachinegun generalpurposemachinegun",
            Self::HeavyMachineGun => "hmg heavymg",
            Self::Heavy => {
                "heavyweapon launcher grenadelauncher automaticgrenadelauncher rocketlauncher missilelauncher \
                 antitankrocketlauncher antitankguidedmissile gl agl rl atrl atgm mortar howitzer cannon autocannon"
            }
            Self::Bow => "crossbow",
            Self::Melee => "meleeweapon closecombat closecombatweapon knife blunt edged",
            Self::Thrown => "thrownweapon throwingweapon throwing throwingknife",
            Self::Grenade => "handgrenade smoke frag fragmentation",
        }
    }

    /// The class that a description ends in, such as `Soviet assault rifles`. A list of several names none.
    pub fn described(text: &str) -> Option<Self> {
        let text = text.split('(').next().unwrap_or_default().to_lowercase();
        let words = Vec::from_iter(text.split_whitespace());
        if text.contains([',', '/', '&']) || words.contains(&"and") || words.len() > 8 {
            return None;
        }
        (0..words.len()).map(|from| names::fold(&words[from..].concat())).find_map(|name| {
            Self::named(&name).or_else(|| Self::named(&name.strip_suffix('s')?.replace("knive", "knife")))
        })
    }

    /// As [`Self::named`], or by the start of its name.
    pub fn find(typed: &str) -> Result<Self, UnmatchedName> {
        let by_start = || names::find_by_start(typed, Self::VARIANTS.iter().map(|&class| (class.to_string(), class)));
        Self::named(typed).map_or_else(by_start, Ok)
    }

    pub const fn usual_skill(self) -> Skill {
        match self {
            Self::LightMachineGun | Self::MachineGun | Self::HeavyMachineGun | Self::Heavy => Skill::HeavyWeapons,
            Self::Melee => Skill::CloseCombat,
            Self::Thrown | Self::Grenade => Skill::Mobility,
            _ => Skill::RangedCombat,
        }
    }

    /// Whether it takes ammo dice, and can jam.
    pub const fn is_firearm(self) -> bool {
        !matches!(self, Self::Bow | Self::Melee | Self::Thrown | Self::Grenade)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Weapon {
    /// `None` until someone says which it is.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub class: Option<WeaponClass>,
    pub skill: Skill,
    /// `None` sets no limit on ammo dice.
    pub rof: Option<u32>,
    pub damage: Option<u32>,
    /// The damage at which a hit is critical.
    pub crit: Option<u32>,
    pub blast: Option<Rating>,
    /// Added to the armor that it meets.
    pub armor: i32,
    /// From a specialty, on every roll with it.
    pub bonus: i32,
    pub jammed: bool,
    /// `None` if its rounds are not counted.
    pub magazine: Option<Magazine>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub calibre: Option<String>,
    /// The end of its short range, in hexes.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub range: Option<u32>,
}

impl Default for Weapon {
    fn default() -> Self {
        Self {
            class: None,
            skill: Skill::RangedCombat,
            rof: None,
            damage: None,
            crit: None,
            blast: None,
            armor: 0,
            bonus: 0,
            jammed: false,
            magazine: None,
            calibre: None,
            range: None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Magazine {
    pub capacity: u32,
    pub loaded: u32,
    /// The rounds in each spare magazine. Empty ones are not kept.
    pub spares: Vec<u32>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub weight: AmmoWeight,
}

/// What spare ammunition weighs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum AmmoWeight {
    /// Per magazine, however full.
    Magazine(Weight),
    /// Per round, for rounds that are carried loose.
    Round(Weight),
}

impl Default for AmmoWeight {
    fn default() -> Self {
        Self::Magazine(Weight(250))
    }
}

/// Figures to give a weapon; `None` leaves one as it is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct WeaponFigures {
    pub class: Option<WeaponClass>,
    pub skill: Option<Skill>,
    pub rof: Option<u32>,
    pub damage: Option<u32>,
    /// 0 for none.
    pub crit: Option<u32>,
    pub blast: Option<Option<Rating>>,
    pub armor: Option<i32>,
    pub bonus: Option<i32>,
    pub range: Option<u32>,
    /// 0 stops counting rounds.
    pub mag: Option<u32>,
    /// The number of full spare magazines.
    pub spares: Option<u32>,
}

impl Magazine {
    pub fn empty(capacity: u32) -> Self {
        Self { capacity, loaded: 0, spares: Vec::new(), weight: AmmoWeight::default() }
    }

    /// The weight of the spares. What is loaded is part of the weapon.
    pub fn spare_weight(&self) -> Weight {
        match self.weight {
            AmmoWeight::Magazine(each) => Weight(each.0 * self.spares.len() as u64),
            AmmoWeight::Round(each) => Weight(each.0 * self.spares.iter().copied().map(u64::from).sum::<u64>()),
        }
    }

    /// Loads the fullest spare and keeps what was in the weapon. False if no spare is fuller.
    pub fn reload(&mut self) -> bool {
        let Some(fullest) = self.spares.iter_mut().max().filter(|spare| **spare > self.loaded) else { return false };
        std::mem::swap(fullest, &mut self.loaded);
        self.spares.retain(|&rounds| rounds > 0);
        true
    }

    /// Packs loose rounds into spares. It stops just past the limit, for the check to refuse.
    pub fn stow(&mut self, mut rounds: u32) {
        while rounds > 0 && self.spares.len() <= SPARE_MAGAZINES_PER_WEAPON {
            self.spares.push(rounds.min(self.capacity));
            rounds = rounds.saturating_sub(self.capacity);
        }
    }

    /// Takes rounds out of the spares, from the emptiest. False if there are too few.
    pub fn unstow(&mut self, mut rounds: u32) -> bool {
        self.spares.sort_unstable();
        for spare in &mut self.spares {
            let taken = rounds.min(*spare);
            *spare -= taken;
            rounds -= taken;
        }
        self.spares.retain(|&rounds| rounds > 0);
        rounds == 0
    }

    /// Takes out that many spares, the fullest first, and returns their rounds.
    pub fn take_spares(&mut self, count: usize) -> Option<Vec<u32>> {
        self.spares.sort_unstable();
        Some(self.spares.split_off(self.spares.len().checked_sub(count)?))
    }
}

/// The most ammo dice that a shot may take.
pub fn most_ammo_dice(rof: Option<u32>, loaded: Option<u32>, rule: AmmoSpent) -> u32 {
    let by_rounds = loaded.map(|loaded| loaded.saturating_sub((rule == AmmoSpent::SumPlusOne).into()));
    rof.into_iter().chain(by_rounds).fold(AMMO_DICE_PER_ROLL.into(), u32::min)
}

impl Weapon {
    /// It has a blast, and makes no direct hit.
    pub fn only_explodes(&self) -> bool {
        self.blast.is_some() && (self.damage.is_none() || self.class == Some(WeaponClass::Grenade))
    }

    /// Whether it takes ammo dice and a magazine. True for a weapon with no class.
    pub fn is_firearm(&self) -> bool {
        self.class.is_none_or(WeaponClass::is_firearm)
    }

    /// Its class, or else those that its figures leave open. The magazine sizes here are not from the book.
    pub fn possible_classes(&self) -> Vec<WeaponClass> {
        const MOST_SHELLS: u32 = 12;
        const MOST_IN_A_RIFLE: u32 = 40;
        let capacity = self.magazine.as_ref().map(|magazine| magazine.capacity);
        let fits = |class: &WeaponClass| match class {
            WeaponClass::Shotgun => capacity.is_none_or(|rounds| rounds <= MOST_SHELLS),
            WeaponClass::LightMachineGun | WeaponClass::MachineGun | WeaponClass::HeavyMachineGun => {
                self.skill == Skill::HeavyWeapons || capacity > Some(MOST_IN_A_RIFLE)
            }
            WeaponClass::Heavy => self.skill == Skill::HeavyWeapons || self.blast.is_some() || capacity == Some(1),
            WeaponClass::Bow | WeaponClass::Melee | WeaponClass::Thrown | WeaponClass::Grenade => {
                self.rof.is_none() && capacity.is_none()
            }
            _ => false,
        };
        let open =
            || WeaponClass::SMALL_ARMS.into_iter().chain(WeaponClass::VARIANTS.iter().copied().filter(fits)).collect();
        self.class.map_or_else(open, |class| vec![class])
    }

    pub fn usual_skill(&self) -> Skill {
        self.class.map_or(Skill::RangedCombat, WeaponClass::usual_skill)
    }

    pub fn unarmed() -> Self {
        Self {
            class: Some(WeaponClass::Melee),
            skill: Skill::CloseCombat,
            damage: Some(1),
            crit: Some(4),
            armor: 3,
            ..Self::default()
        }
    }

    pub fn set(&mut self, figures: WeaponFigures) {
        // A new explosive that neither fires nor loads can only be thrown.
        let thrown =
            *self == Self::default() && figures.blast.flatten().is_some() && figures.rof.or(figures.mag).is_none();
        let figures = WeaponFigures { class: figures.class.or(thrown.then_some(WeaponClass::Grenade)), ..figures };
        // A skill that was chosen before the class stays.
        let chosen = Some(self.skill).filter(|&skill| self.class.is_none() && skill != self.usual_skill());
        self.class = figures.class.or(self.class);
        self.skill = figures.skill.or(chosen).or(figures.class.map(WeaponClass::usual_skill)).unwrap_or(self.skill);
        if figures.class.is_none() && figures.skill == Some(Skill::CloseCombat) {
            self.class = Some(WeaponClass::Melee);
        }
        self.rof = figures.rof.or(self.rof);
        self.range = figures.range.or(self.range);
        self.damage = figures.damage.or(self.damage);
        self.crit = figures.crit.or(self.crit).filter(|&crit| crit > 0);
        self.blast = figures.blast.unwrap_or(self.blast);
        self.armor = figures.armor.unwrap_or(self.armor);
        self.bonus = figures.bonus.unwrap_or(self.bonus);
        let firearm = self.is_firearm();
        match (figures.mag, &mut self.magazine) {
            (mag, _) if mag == Some(0) || !firearm => self.magazine = None,
            (Some(capacity), None) => self.magazine = Some(Magazine { loaded: capacity, ..Magazine::empty(capacity) }),
            (Some(capacity), Some(old)) if capacity != old.capacity => {
                let rounds = old.loaded + old.spares.iter().sum::<u32>();
                *old = Magazine { capacity, loaded: old.loaded.min(capacity), spares: Vec::new(), weight: old.weight };
                old.stow(rounds - old.loaded);
            }
            _ => {}
        }
        if let (Some(spares), Some(magazine)) = (figures.spares, &mut self.magazine) {
            magazine.spares.clear();
            magazine.stow(spares.saturating_mul(magazine.capacity));
        }
    }

    pub(super) fn check(&self) -> Result<(), LimitExceeded> {
        let signed = [self.armor, self.bonus].map(i32::unsigned_abs);
        check_numbers(
            SheetQuantity::WeaponFigure,
            [self.rof, self.damage, self.crit, self.range].into_iter().flatten().chain(signed),
        )?;
        self.calibre.as_deref().map_or(Ok(()), super::check_name)?;
        let Some(magazine) = &self.magazine else { return Ok(()) };
        at_most(
            SheetQuantity::MagazineCapacity,
            ROUNDS_PER_MAGAZINE,
            if magazine.capacity == 0 { usize::MAX } else { magazine.capacity as usize },
        )?;
        let (AmmoWeight::Magazine(each) | AmmoWeight::Round(each)) = magazine.weight;
        each.check()?;
        at_most(SheetQuantity::SpareMagazines, SPARE_MAGAZINES_PER_WEAPON, magazine.spares.len())?;
        let fullest = magazine.spares.iter().fold(magazine.loaded, |most, &rounds| most.max(rounds));
        at_most(SheetQuantity::RoundsInMagazine, magazine.capacity as usize, fullest as usize)
    }
}
