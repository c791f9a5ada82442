//! A route as legs, such as `N 3 road, NE 2 woods`.

use std::str::FromStr;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::terrain::{Ground, TravelTerrain};
use crate::{
    limits::{ROUTE_CHARS, ROUTE_HEXES},
    rules::{
        map::hex::Direction,
        names::normalize,
        vocabulary::{self, WordKind},
    },
};

/// A hex or a shift is so many parts. Every rate up to 16 divides it.
pub(super) const PARTS: u32 = 720_720;
const FILLERS: [&str; 12] = ["x", "hex", "hexes", "of", "on", "through", "in", "by", "the", "along", "ground", "to"];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Leg {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub direction: Option<Direction>,
    pub hexes: u32,
    pub ground: Ground,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Route {
    pub legs: Vec<Leg>,
    /// How many [`PARTS`] of the way into its first hex are done.
    pub(super) progress: u32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RouteError {
    Empty,
    UnknownWord {
        word: String,
    },
    /// Flat-topped hexes have no neighbor to the east or the west.
    NoSuchDirection {
        word: String,
    },
    /// Languages differ on it, and neither the campaign's nor the reader's has it.
    AmbiguousWord {
        word: String,
        meanings: Vec<&'static str>,
    },
    UnclearLeg {
        leg: String,
    },
    TooLong,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum RouteWord {
    Direction(Direction),
    Count(u32),
    Terrain(TravelTerrain),
}

fn read_word(word: &str) -> Result<RouteWord, RouteError> {
    if word.chars().all(|c| c.is_ascii_digit()) {
        return word.parse().map(RouteWord::Count).map_err(|_| RouteError::TooLong);
    } else if ["e", "w", "east", "west"].contains(&word) {
        return Err(RouteError::NoSuchDirection { word: word.to_owned() });
    }
    let known = TravelTerrain::named(word).map(RouteWord::Terrain).or(Direction::named(word).map(RouteWord::Direction));
    known.ok_or_else(|| match vocabulary::meanings(WordKind::Route, word) {
        meanings if meanings.len() > 1 => RouteError::AmbiguousWord { word: word.to_owned(), meanings },
        _ => RouteError::UnknownWord { word: word.to_owned() },
    })
}

fn read_words(text: &str) -> Result<Vec<RouteWord>, RouteError> {
    let runs = text.chars().chunk_by(|c| (c.is_ascii_digit(), c.is_alphabetic()));
    let words = runs.into_iter().filter(|&((is_digit, is_letter), _)| is_digit || is_letter);
    let mut words = Vec::from_iter(words.map(|(_, run)| String::from_iter(run)));
    words.retain(|word| !FILLERS.contains(&word.as_str()));
    // `north east` is one direction.
    let joined = words.into_iter().coalesce(|one, next| match (one.as_str(), next.as_str()) {
        ("north" | "south", "east" | "west") => Ok(one + &next),
        _ => Err((one, next)),
    });
    joined.map(|word| read_word(&word)).collect()
}

fn leg(words: &[RouteWord]) -> Option<Leg> {
    let (mut direction, mut hexes, mut terrains) = (None, None, Vec::new());
    for &word in words {
        let is_repeated = match word {
            RouteWord::Direction(typed) => direction.replace(typed).is_some(),
            RouteWord::Count(typed) => hexes.replace(typed).is_some(),
            RouteWord::Terrain(typed) => {
                terrains.push(typed);
                false
            }
        };
        if is_repeated {
            return None;
        }
    }
    let ground = match terrains[..] {
        [only] => Ground::of(only),
        [TravelTerrain::Road, terrain] | [terrain, TravelTerrain::Road] if terrain != TravelTerrain::Road => {
            Ground { terrain, by_road: true }
        }
        _ => return None,
    };
    Some(Leg { direction, hexes: hexes.unwrap_or(1), ground }).filter(|leg| leg.hexes > 0)
}

/// With no comma between them, each leg must have a count, and end in its terrain.
fn legs(words: &[RouteWord]) -> Option<Vec<Leg>> {
    let is_terrain = |word: &RouteWord| matches!(word, RouteWord::Terrain(_));
    let is_whole = |part: &&[RouteWord]| {
        part.last().is_some_and(is_terrain) && part.iter().any(|word| matches!(word, RouteWord::Count(_)))
    };
    let parts = words.chunk_by(|one, next| !is_terrain(one) || is_terrain(next));
    leg(words).map(|only| vec![only]).or_else(|| parts.map(|part| leg(Some(part).filter(is_whole)?)).collect())
}

impl FromStr for Route {
    type Err = RouteError;

    fn from_str(typed: &str) -> Result<Self, RouteError> {
        if typed.chars().count() > ROUTE_CHARS {
            return Err(RouteError::TooLong);
        }
        let is_english = |word: &str| {
            FILLERS.contains(&word) || matches!(read_word(word), Ok(_) | Err(RouteError::NoSuchDirection { .. }))
        };
        let text = vocabulary::in_english(WordKind::Route, &normalize(&typed.replace('\n', ",")), is_english);
        let text = text.to_lowercase().replace(" then ", ",").replace(" and ", ",");
        let mut route = Self::default();
        for part in text.split([',', ';', '+', '>', '→']).map(str::trim) {
            let unclear = || RouteError::UnclearLeg { leg: part.to_owned() };
            let is_negative = part.strip_prefix('-').is_some_and(|rest| rest.starts_with(|c: char| c.is_ascii_digit()));
            route.legs.extend(legs(&read_words(part)?).filter(|_| !is_negative).ok_or_else(unclear)?);
        }
        match route.hexes() {
            0 => Err(RouteError::Empty),
            _ if route.is_valid() => Ok(route),
            _ => Err(RouteError::TooLong),
        }
    }
}

impl Route {
    pub fn hexes(&self) -> u32 {
        self.legs.iter().map(|leg| leg.hexes).fold(0, u32::saturating_add)
    }

    pub fn is_valid(&self) -> bool {
        self.hexes() <= ROUTE_HEXES && self.progress < PARTS && self.legs.iter().all(|leg| leg.hexes > 0)
    }

    /// Whether the party is partway into the first hex.
    pub const fn is_begun(&self) -> bool {
        self.progress > 0
    }

    /// A leg of one hex for each hex.
    pub(super) fn steps(&self) -> impl Iterator<Item = Leg> + Clone {
        self.legs.iter().flat_map(|&leg| std::iter::repeat_n(Leg { hexes: 1, ..leg }, leg.hexes as usize))
    }

    /// An unfinished hex carries over if the new route begins with the same one.
    pub fn replace(&mut self, new: Self) {
        let progress = if self.steps().next() == new.steps().next() { self.progress } else { 0 };
        *self = Self { progress, ..new };
    }

    pub(super) fn advance(&mut self, hexes: usize, progress: u32) {
        self.legs = merged(self.steps().skip(hexes));
        self.progress = if self.legs.is_empty() { 0 } else { progress };
    }
}

/// Makes one leg of those in a row that are alike.
pub(super) fn merged(legs: impl IntoIterator<Item = Leg>) -> Vec<Leg> {
    let join = |one: Leg, next: Leg| match (one.direction, one.ground) == (next.direction, next.ground) {
        true => Ok(Leg { hexes: one.hexes + next.hexes, ..one }),
        false => Err((one, next)),
    };
    legs.into_iter().coalesce(join).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn routes_are_read_as_people_write_them() {
        for (spellings, same_as) in [
            (
                "3 ROAD,2 Woods|3road 2woods|road 3; forest 2|3x road + 2× wood|3 hexes of road then 2 woods.|road x3,, woods – 2",
                "3 road, 2 woods",
            ),
            ("north 3 road north-east 2 woods|3 N road, 2 woods ne|N3 road → NE2 woods", "N 3 road, NE 2 woods"),
            ("2 road through woods|2 forest road", "2 woods road"),
            ("road, hills", "1 road, 1 hills"),
        ] {
            for typed in spellings.split('|') {
                assert_eq!(typed.parse::<Route>().unwrap(), same_as.parse().unwrap(), "{typed}");
            }
        }
        let route: Route = "NE 2 woods road".parse().unwrap();
        let ground = Ground { terrain: TravelTerrain::Woods, by_road: true };
        assert_eq!(route.legs, [Leg { direction: Some(Direction::Ne), hexes: 2, ground }]);
        for typed in
            ["road 3 woods 2", "3", "0 road", "-3 road", "2 woods hills", "N S 2 road", "1.5 road", "2 road road"]
        {
            assert!(matches!(typed.parse::<Route>(), Err(RouteError::UnclearLeg { .. })), "{typed}");
        }
        assert_eq!("30 km road".parse::<Route>(), Err(RouteError::UnknownWord { word: "km".into() }));
        assert_eq!("east 3 road".parse::<Route>(), Err(RouteError::NoSuchDirection { word: "east".into() }));
        assert_eq!(" , ".parse::<Route>(), Err(RouteError::Empty));
        assert!("100 road".parse::<Route>().is_ok());
        for typed in ["100 road, woods", "99999999999 road", "4294967295 road, 2 road"] {
            assert_eq!(typed.parse::<Route>(), Err(RouteError::TooLong), "{typed}");
        }
    }
}
