//! What an import from Foundry left out or changed.

use crate::rules::rating::Attribute;

#[derive(Debug, PartialEq, Eq)]
pub enum FoundryOmission {
    Portrait,
    ActiveEffects,
    ItemDescriptions,
    ItemDetails,
    UnitMorale,
    TotalExperience,
    UnratedAttribute {
        attribute: Attribute,
    },
    UnknownSkill {
        skill: String,
    },
    UnreadableRating {
        skill: String,
    },
    LongNotes {
        limit: usize,
    },
    /// `target` is Foundry's key for something that is no stat.
    UnknownModifier {
        item: String,
        value: i32,
        target: String,
    },

    LethalWithoutInterval {
        injury: String,
    },
    Bipod {
        weapon: String,
    },
    UnknownItemType {
        item: String,
        item_type: String,
    },
    /// Packed and unpacked pieces became one stack.
    PartlyPacked {
        item: String,
    },
    AssumedOneShot {
        weapon: String,
    },
    EmptyWeapon {
        weapon: String,
    },
    SplitMagazine {
        ammo: String,
        capacity: u32,
    },
    AmmoWithOtherFigures {
        ammo: String,
        weapon: String,
    },
    UnclaimedAmmo {
        ammo: String,
    },
}
