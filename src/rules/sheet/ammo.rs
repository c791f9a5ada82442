//! Loose ammunition, which belongs to a calibre and not to a weapon.

use super::{
    gear::{Item, ItemId, Kit, Weight},
    weapon::{AmmoWeight, WeaponClass},
};
use crate::{
    limits::{NAME_CHARS, SPARE_MAGAZINES_PER_WEAPON},
    rules::names::fold,
};

/// `7.62×39` and `7,62 x 39 mm` have the same key, and so have `arrow` and `Arrows`.
pub fn calibre_key(calibre: &str) -> String {
    fold(&calibre.replace('×', "x")).replace("mm", "").trim_end_matches('s').to_owned()
}

pub fn same_calibre(one: &str, other: &str) -> bool {
    calibre_key(one) == calibre_key(other)
}

pub fn calibre_of_weapon(item: &Item) -> Option<&str> {
    item.weapon.as_ref()?.calibre.as_deref()
}

pub fn is_of_calibre(item: &Item, calibre: &str) -> bool {
    item.calibre.as_ref().is_some_and(|own| same_calibre(own, calibre))
}

/// The calibre of which a bow uses up one piece with each shot.
pub fn arrows_of(item: &Item) -> Option<&str> {
    calibre_of_weapon(item)
        .filter(|_| item.weapon.as_ref().is_some_and(|weapon| weapon.class == Some(WeaponClass::Bow)))
}

pub fn loose_count(kit: &Kit, calibre: &str) -> u32 {
    kit.items.iter().filter(|item| is_of_calibre(item, calibre)).fold(0, |sum, item| sum.saturating_add(item.count))
}

/// Loose rounds for a weapon, under the name that the kit already has for them. `None` if it has no calibre.
pub fn loose_rounds(kit: &Kit, weapon: &Item, count: u32) -> Option<Item> {
    const SUFFIX: &str = " round";
    let calibre = calibre_of_weapon(weapon)?;
    if let Some(held) = kit.items.iter().find(|item| is_of_calibre(item, calibre)) {
        return Some(Item { count, ..held.clone() });
    }
    let weight = weapon.magazine().map(|magazine| match magazine.weight {
        AmmoWeight::Magazine(each) => Weight(each.0 / u64::from(magazine.capacity.max(1))),
        AmmoWeight::Round(each) => each,
    });
    let stem = String::from_iter(calibre.chars().take(NAME_CHARS - SUFFIX.len()));
    let name = if arrows_of(weapon).is_some() { stem } else { stem + SUFFIX };
    Some(Item { count, weight: weight.unwrap_or_default(), calibre: Some(calibre.to_owned()), ..Item::new(name) })
}

/// Takes up to `wanted` loose rounds out of the kit, and returns how many it took.
pub fn take_loose(kit: &mut Kit, calibre: &str, wanted: u32) -> u32 {
    let stacks =
        Vec::from_iter(kit.items.iter().filter(|item| is_of_calibre(item, calibre)).map(|item| (item.id, item.count)));
    let mut taken = 0;
    for (id, held) in stacks {
        taken += kit.take(id, Some(held.min(wanted - taken))).map_or(0, |rounds| rounds.count);
    }
    taken
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum RefillExtent {
    WeaponOnly,
    /// Then the spares that are partly full, and then new spares.
    AllMagazines,
}

/// Moves loose rounds into a weapon, and returns how many.
pub fn refill(kit: &mut Kit, weapon: ItemId, extent: RefillExtent) -> u32 {
    let Some(mut item) = kit.get(weapon).cloned() else { return 0 };
    let Some(calibre) = calibre_of_weapon(&item).map(str::to_owned) else { return 0 };
    let Some(magazine) = item.magazine_mut() else { return 0 };
    let mut moved = take_loose(kit, &calibre, magazine.capacity.saturating_sub(magazine.loaded));
    magazine.loaded += moved;
    if extent == RefillExtent::AllMagazines {
        magazine.spares.resize(SPARE_MAGAZINES_PER_WEAPON, 0);
        for spare in &mut magazine.spares {
            let taken = take_loose(kit, &calibre, magazine.capacity.saturating_sub(*spare));
            *spare += taken;
            moved += taken;
        }
        magazine.spares.retain(|&rounds| rounds > 0);
    }
    kit.replace(&item);
    moved
}
