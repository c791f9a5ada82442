//! The gear that packs know, by every spelling of its name.

use std::collections::BTreeMap;

use itertools::Itertools;

use super::{gear::Item, weapon::WeaponClass};
use crate::{
    language::translations,
    rules::{
        names::{is_typo, searchable},
        vocabulary::english_entries,
    },
};

#[derive(Clone, Debug)]
pub struct KnownGear {
    pub item: Item,
    /// No referee has loaded or confirmed its figures.
    pub is_provisional: bool,
}

#[derive(Clone, Debug, Default)]
pub struct GearCatalogue {
    gear: Vec<KnownGear>,
    /// Each name and alias as it is written, with the index of its gear, by [`key`].
    spellings: BTreeMap<String, (String, usize)>,
}

fn key(name: &str) -> String {
    searchable(&name.replace('×', "x"))
}

/// The key of a name as typed, and then those of its singular and its plural.
pub fn number_forms(name: &str) -> Vec<String> {
    let typed = key(name);
    // The S of `AKS` is no plural.
    let may_be_plural = name.ends_with('s') || typed.len() > 4;
    let endings = [("s", ""), ("es", ""), ("ies", "y"), ("ves", "fe")].into_iter().filter(|_| may_be_plural);
    let singulars = endings.filter_map(|(plural, singular)| Some(format!("{}{singular}", typed.strip_suffix(plural)?)));
    let plural = (typed.len() > 3).then(|| format!("{typed}s"));
    [typed.clone()].into_iter().chain(singulars).chain(plural).filter(|form| !form.is_empty()).collect()
}

/// Whether `typed` is this name, in the singular or the plural.
pub fn is_form_of(typed: &str, name: &str) -> bool {
    number_forms(typed).contains(&key(name))
}

/// Whether a catalogue could find this name for what was typed. It saves reading a pack that has no such name.
pub fn may_be_meant(typed: &str, name: &str) -> bool {
    let name_key = key(name);
    is_typo(typed, name) || typed.split(' ').flat_map(number_forms).any(|word| name_key.contains(&word))
}

impl GearCatalogue {
    /// A name that is already known keeps its meaning. `aliases` gives the name that each stands for.
    pub fn add(
        &mut self,
        items: impl IntoIterator<Item = Item>,
        aliases: &BTreeMap<String, String>,
        is_provisional: bool,
    ) {
        for item in items {
            self.spellings.entry(key(&item.name)).or_insert_with(|| {
                let spelling = (item.name.clone(), self.gear.len());
                self.gear.push(KnownGear { item, is_provisional });
                spelling
            });
        }
        for (alias, name) in aliases {
            if let Some(&(_, at)) = self.spellings.get(&key(name)) {
                self.spellings.entry(key(alias)).or_insert((alias.clone(), at));
            }
        }
    }

    /// Puts an item in place of the one of its name.
    pub fn replace(&mut self, item: Item) {
        self.spellings.insert(key(&item.name), (item.name.clone(), self.gear.len()));
        self.gear.push(KnownGear { item, is_provisional: false });
    }

    pub fn items(&self) -> impl Iterator<Item = &Item> {
        self.gear.iter().map(|known| &known.item)
    }

    /// By its name, an alias or a translation, singular or plural.
    pub fn named(&self, typed: &str) -> Option<&KnownGear> {
        let spelt = |form: String| self.gear.get(self.spellings.get(&form)?.1);
        let translated = || english_entries(typed).into_iter().map(key).find_map(spelt);
        number_forms(typed).into_iter().find_map(spelt).or_else(translated)
    }

    /// The weapons of the class that was typed, and the gear whose name has all the typed words.
    pub fn described(&self, typed: &str) -> Vec<&Item> {
        // `M16 rifle` is the M16.
        let mut halves = typed.match_indices(' ').map(|(at, _)| typed.split_at(at));
        if let Some(known) = halves.find_map(|(name, class)| {
            WeaponClass::named(class).and(self.named(name)).filter(|known| known.item.weapon.is_some())
        }) {
            return vec![&known.item];
        }
        let classes: &[WeaponClass] = match WeaponClass::described(typed).filter(|class| *class != WeaponClass::Melee) {
            // `Sniper rifle` and `M40 rifle` both end in a class, but only the first is no more than that.
            Some(_) if number_forms(typed).iter().all(|form| WeaponClass::named(form).is_none()) => &[],
            Some(WeaponClass::Rifle) => &[WeaponClass::Rifle, WeaponClass::AssaultRifle],
            Some(WeaponClass::MachineGun) => {
                &[WeaponClass::LightMachineGun, WeaponClass::MachineGun, WeaponClass::HeavyMachineGun]
            }
            Some(class) => &[class],
            None => &[],
        };
        let is_of_class = |item: &&Item| {
            item.weapon.as_ref().and_then(|weapon| weapon.class).is_some_and(|class| classes.contains(&class))
        };
        let wanted = Vec::from_iter(typed.split(' ').map(number_forms));
        let has_words = |item: &&Item| {
            let words = Vec::from_iter(item.name.split(' ').chain(item.name.split([' ', '-'])).map(key));
            wanted.iter().all(|forms| forms.iter().any(|form| words.contains(form)))
        };
        // German and Swedish put the sort of thing at the end of a word.
        let has_translated_words = |name: &str| {
            let words = Vec::from_iter(name.split([' ', '-', '\'']).map(key));
            let is_in = |form: &String| words.iter().any(|word| word == form || form.len() > 3 && word.ends_with(form));
            wanted.iter().all(|forms| forms.iter().any(is_in))
        };
        let is_meant =
            |item: &&Item| is_of_class(item) || has_words(item) || translations(&item.name).any(has_translated_words);
        self.items().filter(|item| !item.innate && is_meant(item)).collect()
    }

    /// The gear for which this may be a typing error, or else that which some of its words name or its last describes.
    pub fn similar(&self, typed: &str) -> Vec<&Item> {
        let close = self.spellings.values().filter(|(spelling, _)| spelling.len() > 2 && is_typo(typed, spelling));
        let mut found = Vec::from_iter(close.filter_map(|(_, at)| Some(&self.gear.get(*at)?.item)));
        let words = Vec::from_iter(typed.split(' '));
        if found.is_empty() {
            let runs = (1..words.len()).rev().flat_map(|count| words.windows(count));
            found.extend(runs.filter_map(|run| Some(&self.named(&run.join(" "))?.item)));
        }
        if let Some(class) = words.last().filter(|last| found.is_empty() && WeaponClass::described(last).is_some()) {
            found = self.described(class);
        }
        found.into_iter().unique_by(|item| &item.name).collect()
    }
}
