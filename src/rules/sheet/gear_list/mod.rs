//! Adding a list such as `AKM, 4 magazines, 2 frag grenades` to a kit.

mod line;
#[cfg(test)]
mod tests;

use itertools::Itertools;

pub use self::line::{GearLine, is_easily_misread, read};
use super::{
    ammo::{self, calibre_key, calibre_of_weapon},
    catalogue::{GearCatalogue, is_form_of, number_forms},
    gear::{Item, ItemId, Kit},
};
use crate::rules::names::{self, same};

const MAGAZINE_WORDS: [&str; 7] = ["magazine", "mag", "clip", "belt", "drum", "reload", "spare"];
const ROUND_WORDS: [&str; 7] = ["round", "bullet", "shell", "cartridge", "rocket", "ammo", "ammunition"];

/// `at` is the index of the line at fault.
#[derive(Debug, PartialEq, Eq)]
pub enum GearListError {
    Empty,
    TooManyLines {
        limit: usize,
    },
    NameTooLong {
        typed: String,
    },
    BadCount {
        typed: String,
    },
    /// Each option can take the place of the line's name.
    Ambiguous {
        at: usize,
        options: Vec<String>,
    },
    NoWeaponForAmmo {
        typed: String,
    },
    Unknown {
        typed: String,
    },
}

/// What becomes of a name that is no spelling of known gear.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum UnknownNames {
    /// It stands for the one thing that it describes. If it describes nothing, it is a plain item.
    Searched,
    Plain,
    Refused,
}

#[derive(Clone, Debug)]
pub enum AddedGear {
    /// With the count that was added. It has no figures if it is not known.
    Item {
        item: Box<Item>,
        is_known: bool,
    },
    Magazines {
        weapon: String,
        count: u32,
    },
    Rounds {
        weapon: String,
        count: u32,
    },
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum AmmoUnit {
    Magazines,
    Rounds,
}

/// The unit in `AKM magazines` or `rounds of 9mm`, and the other words.
fn ammo_request(name: &str) -> Option<(AmmoUnit, String)> {
    let is_any = |word: &str, known: &[&str]| number_forms(word).iter().any(|form| known.contains(&form.as_str()));
    let unit = |word: &str| match word {
        _ if is_any(word, &MAGAZINE_WORDS) => Some(AmmoUnit::Magazines),
        _ => is_any(word, &ROUND_WORDS).then_some(AmmoUnit::Rounds),
    };
    let words = Vec::from_iter(name.split(' '));
    let is_filler = |word: &str| is_any(word, &["for", "of", "the", "loose", "full", "extra"]);
    let leading = words.get(1).filter(|second| is_filler(second)).and(words.first());
    let found = leading.and_then(|word| unit(word)).or_else(|| unit(words.last()?))?;
    Some((found, words.iter().filter(|word| unit(word).is_none() && !is_filler(word)).join(" ")))
}

struct ListAdder<'a> {
    kit: &'a mut Kit,
    catalogue: &'a GearCatalogue,
    unknown: UnknownNames,
    /// The list's latest weapon that takes ammunition.
    latest_weapon: Option<ItemId>,
}

/// If it fails, the kit may have part of the list.
pub fn add_all(
    kit: &mut Kit,
    lines: &[GearLine],
    catalogue: &GearCatalogue,
    unknown: UnknownNames,
) -> Result<Vec<AddedGear>, GearListError> {
    let mut adder = ListAdder { kit, catalogue, unknown, latest_weapon: None };
    lines.iter().enumerate().map(|(at, line)| adder.add(at, line)).collect()
}

fn takes_ammo(item: &Item) -> bool {
    item.magazine().is_some() || calibre_of_weapon(item).is_some()
}

impl ListAdder<'_> {
    fn add(&mut self, at: usize, line: &GearLine) -> Result<AddedGear, GearListError> {
        let name = &line.name;
        let is_held = |item: &&Item| item.stacks() && is_form_of(name, &item.name);
        let known = self.catalogue.named(name).map(|known| &known.item);
        // More of what is held joins its stack, whatever figures a pack has for it.
        let held =
            self.kit.items.iter().find(is_held).or_else(|| self.kit.named(&known?.name).filter(|item| item.stacks()));
        let held = held
            .filter(|held| held.weapon.is_some() || known.is_none_or(|known| known.weapon.is_none() && known.stacks()));
        let found = match (held, known) {
            (Some(held), _) => Some(Item {
                count: 1,
                calibre: held.calibre.clone().or(known.and_then(|known| known.calibre.clone())),
                ..held.clone()
            }),
            (None, known) => known.cloned(),
        };
        if let Some(item) = found {
            return Ok(self.put(item, line, true));
        } else if line.is_plain {
            return Ok(self.put(Item::new(name.clone()), line, false));
        }
        match self.ammo(at, line) {
            Ok(Some(added)) => return Ok(added),
            Err(error) if self.unknown != UnknownNames::Plain => return Err(error),
            _ => {}
        }
        let described = match self.unknown {
            UnknownNames::Refused => return Err(GearListError::Unknown { typed: name.clone() }),
            UnknownNames::Plain => return Ok(self.put(Item::new(name.clone()), line, false)),
            UnknownNames::Searched => self.catalogue.described(name),
        };
        let options = match described[..] {
            [only] if name.contains(' ') || only.weapon.is_some() => return Ok(self.put(only.clone(), line, true)),
            [] => self.catalogue.similar(name),
            _ => described,
        };
        if options.is_empty() {
            return Ok(self.put(Item::new(name.clone()), line, false));
        }
        Err(GearListError::Ambiguous { at, options: options.iter().map(|item| item.name.clone()).collect() })
    }

    fn put(&mut self, item: Item, line: &GearLine, is_known: bool) -> AddedGear {
        let count = line.count.unwrap_or(item.count);
        let held = self.kit.add(Item { count, ..item });
        self.latest_weapon = takes_ammo(held).then_some(held.id).or(self.latest_weapon);
        AddedGear::Item { item: Box::new(Item { count, ..held.clone() }), is_known }
    }

    /// The weapons that these words name, by name or by calibre: held ones, or else one for each calibre of a pack's.
    fn weapons_for(&self, words: &str) -> Vec<&Item> {
        let held = || self.kit.items.iter().filter(|item| takes_ammo(item));
        if words.is_empty() {
            let usual = self.latest_weapon.and_then(|id| self.kit.get(id));
            return usual.map_or_else(|| held().collect(), |weapon| vec![weapon]);
        }
        let known = self.catalogue.named(words).map(|known| &known.item).filter(|item| takes_ammo(item));
        let wanted = calibre_key(words);
        let has_calibre = |item: &&Item| {
            let rest = calibre_of_weapon(item).and_then(|own| Some(calibre_key(own).strip_prefix(&wanted)?.to_owned()));
            rest.is_some_and(|rest| !wanted.is_empty() && !rest.starts_with(|c: char| c.is_ascii_digit()))
        };
        let by_name = held().find(|item| same(&item.name, words)).or_else(|| match known {
            Some(known) => self.kit.named(&known.name).or(Some(known)),
            None => names::find(words, held().map(|item| (&item.name, item))).ok(),
        });
        let of_class = |item: &&Item| self.catalogue.described(words).iter().any(|other| same(&other.name, &item.name));
        let by_calibre = Vec::from_iter(held().filter(|item| has_calibre(item) || of_class(item)));
        match by_name {
            Some(weapon) => vec![weapon],
            None if !by_calibre.is_empty() => by_calibre,
            None => self
                .catalogue
                .items()
                .filter(has_calibre)
                .unique_by(|item| calibre_of_weapon(item).map(calibre_key))
                .collect(),
        }
    }

    /// `None` if the line is not about ammunition.
    fn ammo(&mut self, at: usize, line: &GearLine) -> Result<Option<AddedGear>, GearListError> {
        let is_calibre = line.name.starts_with(|c: char| c.is_ascii_digit() || c == '.');
        let request = ammo_request(&line.name).or_else(|| is_calibre.then(|| (AmmoUnit::Rounds, line.name.clone())));
        let Some((unit, words)) = request else { return Ok(None) };
        let no_weapon = || GearListError::NoWeaponForAmmo { typed: line.name.clone() };
        let mut weapons = self.weapons_for(&words);
        if unit == AmmoUnit::Rounds {
            weapons =
                weapons.into_iter().unique_by(|item| calibre_of_weapon(item).map(calibre_key).ok_or(item.id)).collect();
        }
        let mut weapon = match weapons[..] {
            [] if words.is_empty() => return Err(no_weapon()),
            [] => return Ok(None),
            [only] => only.clone(),
            _ => {
                let option = |item: &&Item| match (unit, calibre_of_weapon(item)) {
                    (AmmoUnit::Rounds, Some(calibre)) => format!("{calibre} rounds"),
                    (AmmoUnit::Rounds, None) => format!("{} rounds", item.name),
                    (AmmoUnit::Magazines, _) => format!("{} magazines", item.name),
                };
                return Err(GearListError::Ambiguous { at, options: weapons.iter().map(option).collect() });
            }
        };
        let count = line.count.unwrap_or(1);
        let rounds = match unit {
            AmmoUnit::Magazines => count.saturating_mul(weapon.magazine().ok_or_else(no_weapon)?.capacity),
            AmmoUnit::Rounds => count,
        };
        let is_held = self.kit.get(weapon.id).is_some();
        let loose = ammo::loose_rounds(self.kit, &weapon, rounds).filter(|_| unit == AmmoUnit::Rounds || !is_held);
        if let Some(loose) = loose {
            return Ok(Some(self.put(loose, &GearLine { count: Some(rounds), ..line.clone() }, true)));
        }
        weapon.magazine_mut().filter(|_| is_held).ok_or_else(no_weapon)?.stow(rounds);
        self.kit.replace(&weapon);
        Ok(Some(match unit {
            AmmoUnit::Magazines => AddedGear::Magazines { weapon: weapon.name, count },
            AmmoUnit::Rounds => AddedGear::Rounds { weapon: weapon.name, count },
        }))
    }
}
