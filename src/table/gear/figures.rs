//! Adding one item or changing its figures, from which the house pack learns.

use std::collections::BTreeSet;

use super::{ChangedItem, GearChangeKind, GearHolder, GearRefusal, magazine};
use crate::{
    rules::{
        location::HitLocation,
        names::{self, mistyped, nearest, normalize, same},
        sheet::{
            catalogue::KnownGear,
            gear::{Armor, Item, Kit, Weight},
            weapon::{WeaponClass, WeaponFigures},
        },
        vocabulary::english_entries,
    },
    table::{
        CharacterId, NameKind, Result, Tx,
        packs::{
            self,
            house::{self, TypedFor},
        },
    },
};

/// What to set on an item; `None` leaves a part as it is.
#[derive(Clone, Debug, Default)]
pub struct ItemSettings {
    pub weapon: Option<WeaponFigures>,
    pub armor: Option<(Option<u32>, Option<BTreeSet<HitLocation>>)>,
    /// A weapon's, or else that of loose ammunition.
    pub calibre: Option<String>,
    pub count: Option<CountChange>,
    pub weight: Option<Weight>,
    pub reliability: Option<u32>,
    pub packed: Option<bool>,
    pub rename: Option<String>,
}

#[derive(Clone, Copy, Debug)]
pub enum CountChange {
    Exactly(u32),
    More(i32),
}

impl ItemSettings {
    /// Whether they describe a weapon or armor on their own, as when copied from the book.
    fn are_complete(&self) -> bool {
        self.weapon.is_some_and(|figures| figures.damage.is_some() || figures.blast.flatten().is_some())
            || matches!(self.armor, Some((Some(_), Some(_))))
    }

    /// Whether they say what such an item is like, and not how this one has fared.
    fn describe_kind(&self, before: &Item, is_new: bool) -> bool {
        let figures = WeaponFigures { bonus: None, spares: None, ..self.weapon.unwrap_or_default() };
        let in_combat = WeaponFigures { class: None, skill: None, mag: None, ..figures } != WeaponFigures::default();
        let armor =
            self.armor.as_ref().is_some_and(|(rating, locations)| locations.is_some() || is_new && rating.is_some());
        let others = figures != WeaponFigures::default()
            || self.calibre.is_some()
            || self.weight.is_some()
            || is_new && self.reliability.is_some();
        in_combat || armor || others && !before.starter
    }

    fn apply_to(&self, item: &mut Item, had: u32) -> Result<()> {
        self.weapon.inspect(|&figures| item.set_figures(figures));
        if self.weapon.is_some_and(|figures| figures.spares.is_some_and(|spares| spares > 0)) {
            magazine(item)?;
        }
        if let Some((rating, locations)) = &self.armor {
            let rating =
                rating.or(item.armor.as_ref().map(|armor| armor.rating)).ok_or(GearRefusal::NeedsArmorFigures)?;
            let locations = locations
                .clone()
                .or(item.armor.take().map(|armor| armor.locations))
                .ok_or(GearRefusal::NeedsArmorFigures)?;
            item.armor = Some(Armor { rating, locations });
        }
        if let Some(calibre) = &self.calibre {
            let own = item.weapon.as_mut().map_or(&mut item.calibre, |weapon| &mut weapon.calibre);
            *own = Some(normalize(calibre)).filter(|calibre| !["", "-", "none"].contains(&calibre.as_str()));
        }
        item.count = match self.count {
            Some(CountChange::Exactly(count)) => count,
            Some(CountChange::More(more)) => {
                had.checked_add_signed(more).ok_or_else(|| GearRefusal::TooFew { item: item.name.clone() })?
            }
            None => item.count,
        };
        item.weight = self.weight.unwrap_or(item.weight);
        item.packed = self.packed.unwrap_or(item.packed);
        item.starter &= !self.are_complete();
        self.reliability.inspect(|&now| item.set_reliability(now));
        Ok(())
    }
}

/// Changes the item of that name, or adds it: a pack's if there is one, with the settings applied.
pub async fn set_item(
    tx: &mut Tx<'_>,
    holder: Option<&str>,
    name: &str,
    settings: &ItemSettings,
) -> Result<ChangedItem> {
    apply_settings(tx, GearHolder::own(tx, holder).await?, name, settings).await
}

/// As [`set_item`], for the character that a control names.
pub async fn set_character_item(
    tx: &mut Tx<'_>,
    character: CharacterId,
    name: &str,
    settings: &ItemSettings,
) -> Result<ChangedItem> {
    apply_settings(tx, GearHolder::own_by_id(tx, Some(character)).await?, name, settings).await
}

/// Gives a class to a weapon that has none: a character's, or with no character, one in the stash.
pub async fn set_class(
    tx: &mut Tx<'_>,
    character: Option<CharacterId>,
    weapon: &str,
    class: WeaponClass,
) -> Result<ChangedItem> {
    let holder = GearHolder::own_by_id(tx, character).await?;
    if !holder.kit().named(weapon).is_some_and(Item::lacks_class) {
        return Err(GearRefusal::ClassSettled { weapon: weapon.to_owned() }.into());
    }
    let figures = WeaponFigures { class: Some(class), ..WeaponFigures::default() };
    apply_settings(tx, holder, weapon, &ItemSettings { weapon: Some(figures), ..ItemSettings::default() }).await
}

async fn apply_settings(
    tx: &mut Tx<'_>,
    mut holder: GearHolder,
    name: &str,
    settings: &ItemSettings,
) -> Result<ChangedItem> {
    let name = NameKind::Item.name(name)?;
    let fits = |item: &Item| {
        (settings.weapon.is_none() || item.weapon.is_some()) && (settings.armor.is_none() || item.armor.is_some())
    };
    let uses_packs = holder.uses_packs(tx).await?;
    let catalogue = packs::catalogue(tx, &[&name], holder.is_npc()).await?;
    let known = catalogue.named(&name).filter(|known| uses_packs && fits(&known.item)).cloned();
    let translated = known.as_ref().filter(|known| english_entries(&name).contains(&known.item.name.as_str()));
    let name = translated.map_or(name.clone(), |known| known.item.name.clone());
    let starter_name = known
        .as_ref()
        .filter(|known| known.item.starter && !same(&known.item.name, &name))
        .map(|known| known.item.name.clone());
    let is_settled = known.as_ref().is_some_and(|known| !known.is_provisional);
    let known =
        known.map(
            |known| {
                if settings.are_complete() && known.is_provisional { facts_only(&name, &known) } else { known.item }
            },
        );
    let kit = holder.kit();
    let held = kit.named(&name).or_else(|| kit.named(&known.as_ref()?.name)).cloned();
    // A change of count under a name close to a held item's is a typing error, not a new item.
    if matches!(settings.count, Some(CountChange::More(_)))
        && held.is_none()
        && known.is_none()
        && let Some(near) = nearest(&name, kit.items.iter().map(|item| &*item.name))
    {
        return Err(GearRefusal::NearlyNamed { meant: near.to_owned() }.into());
    }
    let (mut item, similar_name) = match (&held, known) {
        (Some(held), _) if fits(held) => (held.clone(), None),
        // Gear from character creation may have only a name.
        (Some(held), Some(known)) if held.stacks() => (held.with_figures_of(&known), None),
        (None, Some(known)) => (known, None),
        _ if !uses_packs => (held.clone().unwrap_or_else(|| Item::new(name)), None),
        _ => (held.clone().unwrap_or_else(|| Item::new(name.clone())), similar_name(tx, kit, name, settings).await?),
    };
    let teaches = uses_packs && !is_settled && settings.describe_kind(&item, held.is_none());
    settings.apply_to(&mut item, held.as_ref().map_or(0, |item| item.count))?;
    if let Some(new_name) = &settings.rename {
        item.name = NameKind::Item
            .new_name(new_name, kit.items.iter().filter(|other| other.id != item.id).map(|other| &other.name))?;
    }
    if held.is_none() {
        item = holder.kit_mut().add(item).clone();
    }
    holder.kit_mut().replace(&item);
    if settings.weapon.is_some() {
        holder.kit_mut().ready_if_unarmed(&item);
    }
    let typed_for = TypedFor { sheet: holder.id(), npc: holder.is_npc() };
    let is_ruined = item.armor.as_ref().is_some_and(|armor| armor.rating == 0);
    let is_learned = teaches && !is_ruined && house::learn(tx, &item, typed_for, true).await?;
    // The book's AK-47 is the starter pack's AKM.
    if let Some(name) = starter_name.filter(|_| is_learned) {
        house::learn(tx, &Item { name, ..item.clone() }, typed_for, false).await?;
    }
    Ok(ChangedItem { similar_name, is_learned, ..holder.save(tx, GearChangeKind::Gear, item).await? })
}

/// Figures from the book are not mixed with ours or another player's. A real weapon's class and calibre still hold.
fn facts_only(name: &str, known: &KnownGear) -> Item {
    let mut item = Item::new(name.to_owned());
    if let Some(real) = known.item.weapon.as_ref().filter(|_| known.item.starter) {
        item.set_figures(WeaponFigures { class: real.class, ..WeaponFigures::default() });
        item.make_weapon().calibre.clone_from(&real.calibre);
    }
    item
}

/// A known name that is close to an unknown one. A weapon is refused if it has no figures either.
async fn similar_name(tx: &Tx<'_>, kit: &Kit, name: String, settings: &ItemSettings) -> Result<Option<String>> {
    let section: packs::ListingSection = match settings {
        ItemSettings { weapon: Some(_), .. } => |pack| &pack.weapons,
        ItemSettings { armor: Some(_), .. } => |pack| &pack.armor,
        _ => |pack| &pack.items,
    };
    let offered = packs::names(tx, section).await?;
    let known = || kit.items.iter().map(|item| &item.name).chain(&offered).map(String::as_str);
    if settings.weapon == Some(WeaponFigures::default()) {
        let others = Vec::from_iter(known().filter(|known| !same(known, &name)));
        let started = names::find(&name, others.iter().map(|&known| (known, known))).ok();
        let near = started.or_else(|| nearest(&name, others)).map(str::to_owned);
        return Err(GearRefusal::NeedsWeaponFigures { weapon: name, near }.into());
    }
    Ok(mistyped(&name, known()).map(str::to_owned))
}
