//! Damage by hit location, and the wound that follows from it.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::{V22Sheet, initiative::WoundLevel};

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum BodyLocation {
    Head,
    Chest,
    Abdomen,
    RightArm,
    LeftArm,
    RightLeg,
    LeftLeg,
}

/// In the order of [`BodyLocation`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct BodyDamage([u32; 7]);

/// The percentages of a location's hit capacity above which its wound is slight, serious and critical.
/// The articles don't give them, so each campaign does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct WoundThresholds([u32; 3]);

impl WoundThresholds {
    /// Of our own making.
    pub const OURS: Self = Self([0, 100, 200]);

    /// `None` unless they rise.
    pub fn new(percentages: [u32; 3]) -> Option<Self> {
        percentages.is_sorted_by(|lower, higher| lower < higher).then_some(Self(percentages))
    }

    pub const fn percentages(self) -> [u32; 3] {
        self.0
    }

    fn wound(self, damage: u32, capacity: i32) -> WoundLevel {
        let is_above = |percent: u32| u64::from(damage) * 100 > u64::from(percent) * u64::from(capacity.unsigned_abs());
        let levels = [WoundLevel::Slight, WoundLevel::Serious, WoundLevel::Critical].into_iter().zip(self.0);
        levels.filter(|&(_, percent)| is_above(percent)).map(|(level, _)| level).max().unwrap_or_default()
    }
}

impl BodyDamage {
    /// The locations that have damage.
    pub fn hurt(self) -> impl Iterator<Item = (BodyLocation, u32)> {
        BodyLocation::VARIANTS.iter().copied().zip(self.0).filter(|&(_, damage)| damage > 0)
    }

    pub fn total(self) -> u32 {
        self.0.into_iter().fold(0, u32::saturating_add)
    }

    /// Negative points heal.
    pub fn change(&mut self, location: BodyLocation, points: i32) {
        let damage = &mut self.0[location as usize];
        *damage = damage.saturating_add_signed(points).min(crate::limits::SHEET_NUMBER);
    }
}

impl V22Sheet {
    pub const fn capacity_at(&self, location: BodyLocation) -> i32 {
        let capacity = self.hit_capacity();
        match location {
            BodyLocation::Head => capacity.head,
            BodyLocation::Chest => capacity.chest,
            _ => capacity.other,
        }
    }

    fn wound_by_damage(&self, thresholds: WoundThresholds) -> WoundLevel {
        let wounds = self.damage.hurt().map(|(location, damage)| thresholds.wound(damage, self.capacity_at(location)));
        wounds.max().unwrap_or_default()
    }

    /// Makes a change, after which the wound follows the damage. A worse wound that was set by hand stays.
    pub fn rewound(
        &mut self,
        before: Option<WoundThresholds>,
        after: Option<WoundThresholds>,
        change: impl FnOnce(&mut BodyDamage),
    ) {
        let earlier = before.map(|thresholds| self.wound_by_damage(thresholds)).unwrap_or_default();
        change(&mut self.damage);
        if let Some(wound) = after.map(|thresholds| self.wound_by_damage(thresholds)) {
            self.wound = if self.wound > earlier { self.wound.max(wound) } else { wound };
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_worst_location_gives_the_wound_and_one_set_by_hand_stays() {
        let ours = Some(WoundThresholds::OURS);
        // The head holds 10, and the chest 30.
        let mut sheet = V22Sheet::default();
        for (location, points, wound) in [
            (BodyLocation::Chest, 30, WoundLevel::Slight),
            (BodyLocation::Head, 10, WoundLevel::Slight),
            (BodyLocation::Head, 1, WoundLevel::Serious),
            (BodyLocation::Head, 10, WoundLevel::Critical),
            (BodyLocation::Head, -99, WoundLevel::Slight),
            (BodyLocation::Chest, -30, WoundLevel::None),
        ] {
            sheet.rewound(ours, ours, |damage| damage.change(location, points));
            assert_eq!(sheet.wound, wound, "{location:?} {points}");
        }
        sheet.wound = WoundLevel::Serious;
        sheet.rewound(ours, ours, |damage| damage.change(BodyLocation::LeftArm, 1));
        assert_eq!(sheet.wound, WoundLevel::Serious);
        assert_eq!(WoundThresholds::new([50, 50, 200]), None);
    }
}
