//! One hit: armor and cover, ablation, damage and critical injury.

use serde::{Deserialize, Serialize};

use crate::rules::{dice::Dice, location::HitLocation, options::Ablation, rating::Rating};

/// With this many dice, the highest is almost surely a 10.
const MAX_CRIT_DICE: u32 = 50;

/// What a weapon or a blast does on a hit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct DamageProfile {
    pub damage: u32,
    pub crit: Option<u32>,
    pub armor: i32,
}

impl DamageProfile {
    pub const fn of_blast(power: Rating) -> Self {
        let (damage, crit) = match power {
            Rating::A => (4, 3),
            Rating::B => (3, 3),
            Rating::C => (2, 3),
            Rating::D => (1, 2),
        };
        Self { damage, crit: Some(crit), armor: 1 }
    }

    /// With no protection, the weapon's modifier does not count.
    pub const fn effective_protection(self, protection: u32) -> u32 {
        if protection == 0 { 0 } else { protection.saturating_add_signed(self.armor) }
    }

    /// Past this limit a hit does nothing, whatever its bonuses.
    pub const fn is_stopped_by(self, protection: u32) -> bool {
        self.effective_protection(protection) >= self.damage + 2
    }

    pub fn crit_dice(self, damage: u32) -> u32 {
        self.crit.and_then(|crit| damage.checked_sub(crit)).map_or(0, |over| (1 + over / 2).min(MAX_CRIT_DICE))
    }
}

/// A hit keeps every die rolled for it, so that it can be worked out again without rolling again.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hit {
    pub location: HitLocation,
    /// From further successes and ammo sixes.
    pub bonus: u32,
    /// The final damage, if someone has set it.
    pub set_damage: Option<u32>,
    /// For armor, and for cover.
    ablation_faces: [Option<u8>; 2],
    crit_faces: Vec<u8>,
    /// On a vehicle: the sides and the face of each die that was rolled past its armor.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub part_dice: Vec<(u32, u32)>,
    pub outcome: HitOutcome,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct HitOutcome {
    pub armor: ProtectionLayer,
    pub cover: ProtectionLayer,
    pub damage: u32,
    /// The d10s of a critical injury, of which the highest counts.
    pub crit: Vec<u8>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct ProtectionLayer {
    pub rating: u32,
    /// The ablation die, if one was called for.
    pub face: Option<u8>,
    pub ablated: bool,
}

impl Hit {
    pub fn new(called: Option<HitLocation>, bonus: u32, dice: &mut dyn Dice) -> Self {
        let location = called.unwrap_or_else(|| HitLocation::of_d6(dice.roll(6)));
        Self {
            location,
            bonus,
            set_damage: None,
            ablation_faces: [None; 2],
            crit_faces: Vec::new(),
            part_dice: Vec::new(),
            outcome: HitOutcome::default(),
        }
    }

    /// `armor` and `cover` are the ratings that shield its location.
    pub fn work_out(
        &mut self,
        profile: DamageProfile,
        armor: u32,
        cover: u32,
        ablation: Ablation,
        dice: &mut dyn Dice,
    ) {
        let through = (profile.damage + self.bonus).saturating_sub(profile.effective_protection(armor + cover));
        let damage = self.set_damage.unwrap_or(if profile.is_stopped_by(armor + cover) { 0 } else { through });
        let [armor, cover] = [(0, armor), (1, cover)].map(|(layer, rating): (usize, u32)| {
            let pierced = rating > 0 && damage > 0;
            let face = (pierced && ablation == Ablation::Roll)
                .then(|| *self.ablation_faces[layer].get_or_insert_with(|| dice.roll(6)));
            ProtectionLayer { rating, face, ablated: pierced && face.is_none_or(|face| face == 1) }
        });
        let count = profile.crit_dice(damage) as usize;
        self.crit_faces.resize_with(count.max(self.crit_faces.len()), || dice.roll(10));
        self.outcome = HitOutcome { armor, cover, damage, crit: self.crit_faces[..count].to_vec() };
    }
}
