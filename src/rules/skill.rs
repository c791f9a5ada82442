//! Skills, and everything else that a sheet rates.

use std::fmt;

use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray};

use super::{
    names::{self, UnmatchedName},
    rating::Attribute,
    vocabulary::{self, WordKind},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, Display, VariantArray)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "title_case")]
pub enum Skill {
    CloseCombat,
    HeavyWeapons,
    Stamina,
    Driving,
    Mobility,
    RangedCombat,
    Recon,
    Survival,
    Tech,
    Command,
    MedicalAid,
    Persuasion,
}

impl Skill {
    /// The usual attribute. A roll may name another.
    pub const fn attribute(self) -> Attribute {
        match self {
            Self::CloseCombat | Self::HeavyWeapons | Self::Stamina => Attribute::Str,
            Self::Driving | Self::Mobility | Self::RangedCombat => Attribute::Agl,
            Self::Recon | Self::Survival | Self::Tech => Attribute::Int,
            Self::Command | Self::MedicalAid | Self::Persuasion => Attribute::Emp,
        }
    }

    pub fn find(typed: &str) -> Result<Self, UnmatchedName> {
        names::find_by_start(&Stat::in_english(typed), Self::VARIANTS.iter().map(|&skill| (skill.to_string(), skill)))
    }
}

/// Something that has a rating and can be rolled.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stat {
    /// Coolness under fire.
    Cuf,
    #[serde(untagged)]
    Attribute(Attribute),
    #[serde(untagged)]
    Skill(Skill),
}

impl fmt::Display for Stat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Cuf => f.write_str("CUF"),
            Self::Attribute(attribute) => attribute.fmt(f),
            Self::Skill(skill) => skill.fmt(f),
        }
    }
}

impl Stat {
    pub fn all() -> impl Iterator<Item = Self> {
        let skills = Skill::VARIANTS.iter().copied().map(Self::Skill);
        skills.chain(Attribute::VARIANTS.iter().copied().map(Self::Attribute)).chain([Self::Cuf])
    }

    /// The text with the stats that it names in other languages in English.
    pub fn in_english(text: &str) -> String {
        vocabulary::in_english(WordKind::Stats, text, Self::is_started_in_english)
    }

    fn is_started_in_english(typed: &str) -> bool {
        let start = names::fold(typed);
        Self::named_in_english(typed).any(|(name, _)| names::fold(&name).starts_with(&start))
    }

    /// Every stat with one name: a translated one, if `typed` is the start of that and of no English one.
    pub fn named(typed: &str) -> impl Iterator<Item = (String, Self)> {
        const MIN_CHARS: usize = 3;
        let start = names::searchable(typed);
        let mut translated = vocabulary::started_in_own_languages(WordKind::Stats, &start);
        if start.len() < MIN_CHARS || !translated.is_empty() && Self::is_started_in_english(&start) {
            translated.clear();
        }
        Self::named_in_english(typed).map(move |(name, stat)| {
            let own = translated.iter().find(|(english, _)| *english == stat.to_string());
            (own.map_or(name, |(_, spelling)| spelling.to_lowercase()), stat)
        })
    }

    /// Each with its long name, unless `typed` is the start of its short name.
    fn named_in_english(typed: &str) -> impl Iterator<Item = (String, Self)> + use<> {
        let typed = names::fold(typed);
        Self::all().map(move |stat| {
            let short = stat.to_string().to_lowercase();
            let long = match stat {
                _ if short.starts_with(&typed) => None,
                Self::Attribute(Attribute::Str) => Some("strength"),
                Self::Attribute(Attribute::Agl) => Some("agility"),
                Self::Attribute(Attribute::Int) => Some("intelligence"),
                Self::Attribute(Attribute::Emp) => Some("empathy"),
                Self::Cuf if typed.starts_with("coo") => Some("coolness under fire"),
                Self::Skill(Skill::MedicalAid) if typed.starts_with("first") => Some("first aid"),
                Self::Cuf | Self::Skill(_) => None,
            };
            (long.map_or(short, str::to_owned), stat)
        })
    }

    pub fn find(typed: &str) -> Result<Self, UnmatchedName> {
        let typed = &Self::in_english(typed);
        names::find_by_start(typed, Self::named(typed))
    }

    /// By its short or long name in full.
    pub fn exactly(typed: &str) -> Option<Self> {
        let typed = &Self::in_english(typed);
        Self::named(typed).find(|(name, _)| names::same(name, typed)).map(|(_, stat)| stat)
    }

    /// The stat that the most of these words name, and how many that took.
    pub fn leading(words: &[&str]) -> Result<(Self, usize), UnmatchedName> {
        let longer =
            (2..=words.len().min(3)).rev().find_map(|count| Some((Self::find(&words[..count].concat()).ok()?, count)));
        longer.map_or_else(|| Ok((Self::find(words.first().unwrap_or(&""))?, 1)), Ok)
    }
}
