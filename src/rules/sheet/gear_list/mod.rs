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
use crate::{
    limits::ITEMS_PER_KIT,
    rules::{
        names::{self, same},
        vocabulary::{self, WordKind},
    },
};

const MAGAZINE_WORDS: [&str; 5] = ["magazine", "mag", "clip", "belt", "drum"];
const RELOAD_WORDS: [&str; 2] = ["reload", "spare"];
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
    NeedsCount {
        typed: String,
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
    /// As magazines, but also for a weapon that holds one round.
    Reloads,
    Rounds,
}

/// The unit in `AKM magazines` or `rounds of 9mm`, and the other words.
fn ammo_request(name: &str) -> Option<(AmmoUnit, String)> {
    let is_any = |word: &str, known: &[&str]| {
        let word = vocabulary::meaning(WordKind::Ammo, word, |_| false).unwrap_or(word);
        number_forms(word).iter().any(|form| known.contains(&form.as_str()))
    };
    let unit = |word: &str| match word {
        _ if is_any(word, &MAGAZINE_WORDS) => Some(AmmoUnit::Magazines),
        _ if is_any(word, &RELOAD_WORDS) => Some(AmmoUnit::Reloads),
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
    /// The list's weapons that take ammunition, so far.
    listed_weapons: Vec<ItemId>,
}

/// If it fails, the kit may have part of the list.
pub fn add_all(
    kit: &mut Kit,
    lines: &[GearLine],
    catalogue: &GearCatalogue,
    unknown: UnknownNames,
) -> Result<Vec<AddedGear>, GearListError> {
    let mut adder = ListAdder { kit, catalogue, unknown, listed_weapons: Vec::new() };
    lines.iter().enumerate().map(|(at, line)| adder.add(at, line)).collect()
}

fn takes_ammo(item: &Item) -> bool {
    item.magazine().is_some() || calibre_of_weapon(item).is_some()
}

/// What a line would call that ammunition for the weapon.
fn ammo_name(weapon: &Item, unit: AmmoUnit) -> String {
    match unit {
        AmmoUnit::Rounds => format!("{} rounds", calibre_of_weapon(weapon).unwrap_or(&weapon.name)),
        AmmoUnit::Magazines | AmmoUnit::Reloads => format!("{} magazines", weapon.name),
    }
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
            return self.put(item, line, true);
        } else if line.is_plain {
            return self.put(Item::new(name.clone()), line, false);
        }
        match self.ammo(at, line) {
            Ok(Some(added)) => return Ok(added),
            Err(error) if self.unknown != UnknownNames::Plain => return Err(error),
            _ => {}
        }
        let described = match self.unknown {
            UnknownNames::Refused => return Err(GearListError::Unknown { typed: name.clone() }),
            UnknownNames::Plain => return self.put(Item::new(name.clone()), line, false),
            UnknownNames::Searched => self.catalogue.described(name),
        };
        let options = match described[..] {
            [only] if name.contains(' ') || only.weapon.is_some() => return self.put(only.clone(), line, true),
            [] => self
                .ammo_options(name)
                .into_iter()
                .chain(self.catalogue.similar(name).iter().map(|item| item.name.clone()))
                .collect(),
            _ => Vec::from_iter(described.iter().map(|item| item.name.clone())),
        };
        if options.is_empty() {
            return self.put(Item::new(name.clone()), line, false);
        }
        Err(GearListError::Ambiguous { at, options })
    }

    /// The ammunition that an unclear name may mean: that of any weapon or calibre in it, or else of any held weapon.
    fn ammo_options(&self, name: &str) -> Vec<String> {
        let unit = ammo_request(name).map(|(unit, _)| unit);
        let words = name.split(' ').filter(|word| unit.is_some() || word.starts_with(|c: char| c.is_ascii_digit()));
        let mut weapons = Vec::from_iter(words.flat_map(|word| self.weapons_for(word, AmmoUnit::Rounds)));
        weapons.extend(
            self.kit.items.iter().filter(|item| takes_ammo(item)).take(if weapons.is_empty() && unit.is_some() {
                usize::MAX
            } else {
                0
            }),
        );
        weapons.into_iter().map(|weapon| ammo_name(weapon, unit.unwrap_or(AmmoUnit::Rounds))).unique().collect()
    }

    fn put(&mut self, mut item: Item, line: &GearLine, is_known: bool) -> Result<AddedGear, GearListError> {
        let count = line.count.unwrap_or(item.count);
        let is_used_up = calibre_of_weapon(&item).is_none();
        // Each weapon has its own rounds. More of a launcher that fires once are its reloads.
        let (entries, pieces) = match item.magazine_mut() {
            Some(_) if count as usize > ITEMS_PER_KIT => {
                return Err(GearListError::BadCount { typed: format!("{count} {}", line.name) });
            }
            Some(magazine) if magazine.capacity == 1 && is_used_up => {
                magazine.stow(count.saturating_sub(1));
                (1, 1)
            }
            Some(_) => (count, 1),
            None => (1, count),
        };
        let item = Item { count: pieces, ..item };
        let first = self.kit.add(item.clone()).clone();
        for _ in 1..entries {
            self.kit.add(item.clone());
        }
        self.listed_weapons.extend(takes_ammo(&first).then_some(first.id));
        Ok(AddedGear::Item { item: Box::new(Item { count: entries * pieces, ..first }), is_known })
    }

    /// The weapons that these words name, by name or by calibre: held ones, or else one for each calibre of a pack's.
    fn weapons_for(&self, words: &str, unit: AmmoUnit) -> Vec<&Item> {
        let held = || self.kit.items.iter().filter(|item| takes_ammo(item));
        if words.is_empty() {
            let listed = || self.listed_weapons.iter().rev().filter_map(|&id| self.kit.get(id));
            let has_magazines = |item: &&Item| {
                unit == AmmoUnit::Magazines && item.magazine().is_some_and(|magazine| magazine.capacity > 1)
            };
            let usual = listed().find(has_magazines).or_else(|| listed().next());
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
        let mut weapons = self.weapons_for(&words, unit);
        if unit == AmmoUnit::Rounds {
            weapons =
                weapons.into_iter().unique_by(|item| calibre_of_weapon(item).map(calibre_key).ok_or(item.id)).collect();
        }
        let mut weapon = match weapons[..] {
            [] if words.is_empty() => return Err(no_weapon()),
            [] => return Ok(None),
            [only] => only.clone(),
            _ => {
                return Err(GearListError::Ambiguous {
                    at,
                    options: weapons.iter().map(|weapon| ammo_name(weapon, unit)).collect(),
                });
            }
        };
        let is_single = unit != AmmoUnit::Rounds
            || self.unknown != UnknownNames::Searched
            || weapon.magazine().is_some_and(|magazine| magazine.capacity == 1);
        if line.count.is_none() && !is_single {
            return Err(GearListError::NeedsCount { typed: line.name.clone() });
        }
        let count = line.count.unwrap_or(1);
        let rounds = match unit {
            AmmoUnit::Magazines | AmmoUnit::Reloads => {
                count.saturating_mul(weapon.magazine().ok_or_else(no_weapon)?.capacity)
            }
            AmmoUnit::Rounds => count,
        };
        let is_held = self.kit.get(weapon.id).is_some();
        let loose = ammo::loose_rounds(self.kit, &weapon, rounds).filter(|_| unit == AmmoUnit::Rounds || !is_held);
        if let Some(loose) = loose {
            return self.put(loose, &GearLine { count: Some(rounds), ..line.clone() }, true).map(Some);
        }
        weapon.magazine_mut().filter(|_| is_held).ok_or_else(no_weapon)?.stow(rounds);
        self.kit.replace(&weapon);
        Ok(Some(match unit {
            AmmoUnit::Magazines | AmmoUnit::Reloads => AddedGear::Magazines { weapon: weapon.name, count },
            AmmoUnit::Rounds => AddedGear::Rounds { weapon: weapon.name, count },
        }))
    }
}
