//! Where a hit lands.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, VariantArray};

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, Display, EnumString, VariantArray,
)]
#[serde(rename_all = "lowercase")]
#[strum(ascii_case_insensitive)]
pub enum HitLocation {
    Head,
    #[strum(to_string = "Arms", serialize = "arm")]
    Arms,
    Torso,
    #[strum(to_string = "Legs", serialize = "leg")]
    Legs,
}

impl HitLocation {
    pub const fn of_d6(face: u8) -> Self {
        match face {
            ..=1 => Self::Legs,
            2..=4 => Self::Torso,
            5 => Self::Arms,
            6.. => Self::Head,
        }
    }
}
