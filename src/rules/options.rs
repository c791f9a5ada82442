//! The ten points on which printings and tables differ.

use serde::{Deserialize, Serialize};
use strum::{Display, IntoStaticStr, VariantArray};

use super::names::fold;

/// Declares each option once. Its first value is the standard one.
macro_rules! options {
    ($($(#[$doc:meta])* $field:ident: $name:ident { $standard:ident $(, $other:ident)+ })+) => {
        $(
            $(#[$doc])*
            #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray)]
            #[serde(rename_all = "snake_case")]
            #[strum(serialize_all = "snake_case")]
            pub enum $name { #[default] $standard $(, $other)+ }
        )+

        /// A value for every option. Every combination is playable.
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
        #[serde(default)]
        pub struct Rules {
            $(#[serde(skip_serializing_if = "is_default")] pub $field: $name,)+
        }

        /// The name of an option.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Display, IntoStaticStr, VariantArray)]
        #[strum(serialize_all = "snake_case")]
        pub enum Rule { $($name,)+ }

        impl Rule {
            pub fn values(self) -> Vec<&'static str> {
                match self { $(Self::$name => $name::VARIANTS.iter().map(Into::into).collect(),)+ }
            }
        }

        impl Rules {
            pub fn get(&self, rule: Rule) -> &'static str {
                match rule { $(Rule::$name => self.$field.into(),)+ }
            }

            /// `None` if the option has no such value.
            pub fn with(mut self, rule: Rule, value: &str) -> Option<Self> {
                match rule { $(Rule::$name => self.$field = named(value)?,)+ }
                Some(self)
            }
        }
    };
}

options! {
    /// Which die a positive modifier enlarges.
    stepping: Stepping { Balance, LoneDieGrows, HighestFirst }
    /// When a roll can be pushed, and at what price.
    push: Push { PerBane, OnFailure }
    /// Which dice a push rerolls.
    reroll: Reroll { Blanks, Choose }
    mishap: Mishap { Flag, BlocksPush, Off }
    /// Which banes count toward a jam.
    jam: Jam { AnyDice, AmmoDice, Off }
    ammo_spent: AmmoSpent { Sum, SumPlusOne }
    /// When penetrated armor loses a point.
    ablation: Ablation { Roll, Always }
    npcs: Npcs { Full, Simple }
    initiative: Initiative { Once, EachRound }
    /// Whose rules make a character.
    creation: Creation { Released, Alpha }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Preset {
    Standard,
    /// The 2020 playtest.
    Alpha,
    /// A fan's primer on the dice, played to the letter.
    Primer,
}

impl Preset {
    pub fn rules(self) -> Rules {
        match self {
            Self::Standard => Rules::default(),
            Self::Alpha => Rules {
                stepping: Stepping::HighestFirst,
                push: Push::OnFailure,
                mishap: Mishap::BlocksPush,
                jam: Jam::Off,
                ablation: Ablation::Always,
                creation: Creation::Alpha,
                ..Rules::default()
            },
            Self::Primer => Rules {
                stepping: Stepping::LoneDieGrows,
                mishap: Mishap::Off,
                jam: Jam::AmmoDice,
                npcs: Npcs::Simple,
                ..Rules::default()
            },
        }
    }
}

/// The variant called `name`, whatever its case and punctuation.
pub fn named<T: VariantArray + Copy + Into<&'static str>>(name: &str) -> Option<T> {
    let name = fold(name);
    T::VARIANTS.iter().copied().find(|&variant| fold(variant.into()) == name)
}

/// Keeps stored records short.
pub fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
