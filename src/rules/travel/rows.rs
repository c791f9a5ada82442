//! What a table's row does in travel: when it applies, whom it brings, and what it gives and costs.

use std::{fmt, str::FromStr};

use itertools::Itertools;
use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::terrain::{Ground, TravelTerrain};
use crate::{
    limits::{AMOUNTS_PER_ROW, NAME_CHARS},
    rules::{
        amount::DiceAmount,
        calendar::{Light, Season, Sky, Weather},
        names::{fold, normalize, same},
        options::is_default,
    },
};

/// In a row's `meets`, it says that they have a vehicle.
pub const MOTORIZED: &str = "motorized";

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct RowPlay {
    #[serde(skip_serializing_if = "is_default")]
    pub when: RowConditions,
    #[serde(skip_serializing_if = "is_default")]
    pub meets: NamedAmounts,
    #[serde(skip_serializing_if = "is_default")]
    pub gives: NamedAmounts,
    #[serde(skip_serializing_if = "is_default")]
    pub costs: NamedAmounts,
}

#[derive(Debug, thiserror::Error)]
#[error("expected a short list such as \"d6 Marauder, Dog\" or \"road, dark\"")]
pub struct UnreadableList;

/// Such as `d6+1 Marauder, Dog`, and stored so.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct NamedAmounts(pub Vec<(DiceAmount, String)>);

fn parts(text: &str) -> Vec<String> {
    text.split([',', ';']).map(normalize).filter(|part| !part.is_empty()).collect()
}

impl FromStr for NamedAmounts {
    type Err = UnreadableList;

    fn from_str(text: &str) -> Result<Self, UnreadableList> {
        let read = |part: String| {
            let part = part.replace(" + ", "+");
            let counted = part.split_once(' ').and_then(|(first, name)| Some((first.parse().ok()?, name)));
            let (amount, name) = counted.unwrap_or((DiceAmount::default(), &part));
            let is_name = name.chars().count() <= NAME_CHARS
                && name.contains(char::is_alphabetic)
                && name.parse::<DiceAmount>().is_err();
            is_name.then(|| (amount, name.to_owned()))
        };
        let list: Option<Vec<_>> = parts(text).into_iter().map(read).collect();
        list.filter(|list| list.len() <= AMOUNTS_PER_ROW).map(Self).ok_or(UnreadableList)
    }
}

impl fmt::Display for NamedAmounts {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.iter().map(|(amount, name)| format!("{amount} {name}")).join(", "))
    }
}

/// What a mishap can cost.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, VariantArray)]
pub enum MishapCost {
    /// These two are for whoever failed the roll.
    Damage,
    Stress,
    /// These three are for their vehicle.
    Reliability,
    Fuel,
    Stuck,
    Food,
    Water,
}

impl MishapCost {
    pub fn named(name: &str) -> Option<Self> {
        Self::VARIANTS.iter().copied().find(|&cost| same(cost.into(), name))
    }

    /// A list of nothing but these.
    pub fn read_list(text: &str) -> Option<NamedAmounts> {
        text.parse().ok().filter(|list: &NamedAmounts| list.0.iter().all(|(_, name)| Self::named(name).is_some()))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum RowCondition {
    /// `None` is anywhere off the road.
    Terrain(Option<TravelTerrain>),
    Dark(bool),
    Weather(Weather),
    Season(Season),
    Driving(bool),
}

impl RowCondition {
    /// Each but a terrain, by its words. The first of them is the one that is written.
    fn words() -> impl Iterator<Item = (&'static str, Self)> {
        let fixed = [
            ("off road", Self::Terrain(None)),
            ("light", Self::Dark(false)),
            ("day", Self::Dark(false)),
            ("daylight", Self::Dark(false)),
            ("dark", Self::Dark(true)),
            ("night", Self::Dark(true)),
            ("driving", Self::Driving(true)),
            ("on foot", Self::Driving(false)),
        ];
        let weather = [Weather::Fair, Weather::Cloudy, Weather::Rain].map(|kind| (kind.into(), Self::Weather(kind)));
        let seasons = Season::VARIANTS.iter().map(|&season| (season.into(), Self::Season(season)));
        fixed.into_iter().chain(weather).chain(seasons).chain([("autumn", Self::Season(Season::Fall))])
    }

    fn named(typed: &str) -> Option<Self> {
        let other = || Self::words().find(|(word, _)| fold(word) == fold(typed)).map(|(_, condition)| condition);
        TravelTerrain::named(typed).map(|terrain| Self::Terrain(Some(terrain))).or_else(other)
    }

    fn word(self) -> &'static str {
        match self {
            Self::Terrain(Some(terrain)) => terrain.into(),
            _ => Self::words().find(|&(_, condition)| condition == self).map_or("", |(word, _)| word),
        }
    }
}

/// Where and when an encounter is drawn.
#[derive(Clone, Copy)]
pub struct EncounterPlace {
    pub ground: Ground,
    pub sky: Sky,
    pub season: Season,
    pub is_driving: bool,
}

/// Such as `road, ruins, dark`, and stored so. Of each sort of condition that it has, one must hold.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct RowConditions(Vec<RowCondition>);

impl RowConditions {
    pub fn hold(&self, place: EncounterPlace) -> bool {
        let holds = |condition: &RowCondition| match *condition {
            RowCondition::Terrain(Some(terrain)) => [place.ground.terrain, place.ground.surface()].contains(&terrain),
            RowCondition::Terrain(None) => !place.ground.is_road(),
            RowCondition::Dark(is_dark) => is_dark == (place.sky.light == Light::Dark),
            RowCondition::Weather(weather) => weather == place.sky.weather,
            RowCondition::Season(season) => season == place.season,
            RowCondition::Driving(is_driving) => is_driving == place.is_driving,
        };
        let sort = std::mem::discriminant::<RowCondition>;
        self.0.iter().all(|one| self.0.iter().any(|other| sort(other) == sort(one) && holds(other)))
    }
}

impl FromStr for RowConditions {
    type Err = UnreadableList;

    fn from_str(text: &str) -> Result<Self, UnreadableList> {
        let parts = parts(&text.to_lowercase().replace(" or ", ",").replace(" and ", ",").replace('/', ","));
        let list: Option<Vec<RowCondition>> = parts.iter().map(|part| RowCondition::named(part)).collect();
        Ok(Self(list.ok_or(UnreadableList)?.into_iter().unique_by(|condition| condition.word()).collect()))
    }
}

impl fmt::Display for RowConditions {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.iter().map(|condition| condition.word()).join(", "))
    }
}

macro_rules! stored_as_text {
    ($($list:ty),+) => {$(
        impl TryFrom<String> for $list {
            type Error = UnreadableList;

            fn try_from(text: String) -> Result<Self, UnreadableList> {
                text.parse()
            }
        }

        impl From<$list> for String {
            fn from(list: $list) -> Self {
                list.to_string()
            }
        }
    )+};
}
stored_as_text!(NamedAmounts, RowConditions);

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::calendar::{Calendar, LightRule};

    #[test]
    fn lists_read_back_as_they_are_written() {
        let amounts = |text: &str| text.parse::<NamedAmounts>().ok().map(|list| list.to_string());
        assert_eq!(amounts("D6 + 1 Marauder; Marauder boss,").unwrap(), "1d6+1 Marauder, 1 Marauder boss");
        assert_eq!(amounts("2 40 mm grenade").unwrap(), "2 40 mm grenade");
        assert_eq!(["2d6", "12", &"a,".repeat(AMOUNTS_PER_ROW + 1)].map(amounts), [None, None, None]);
        assert_eq!("Forest or OFF-ROAD; night".parse::<RowConditions>().unwrap().to_string(), "woods, off road, dark");
        assert!("road, tuesday".parse::<RowConditions>().is_err());
        assert!(MishapCost::read_list("d6 Food, stuck").is_some() && MishapCost::read_list("1 tyre").is_none());
    }

    #[test]
    fn one_condition_of_each_sort_must_hold() {
        let ground = Ground { terrain: TravelTerrain::Woods, by_road: true };
        let sky = Calendar::default().sky(LightRule::Temperate);
        let place = EncounterPlace { ground, sky, season: Season::Spring, is_driving: false };
        let hold = |text: &str| text.parse::<RowConditions>().unwrap().hold(place);
        assert_eq!(["", "road", "ruins, woods, light", "on foot, spring, cloudy"].map(hold), [true; 4]);
        assert_eq!(["ruins", "woods, dark", "off road", "driving", "rain", "winter"].map(hold), [false; 6]);
    }
}
