//! The menu that gives a weapon its class.

use strum::VariantArray;

use super::{GearAction, stale_after, view};
use crate::{
    commands::{
        base::{Call, CommandError, HandlerResult, Response},
        shared::words,
    },
    discord::{
        control::Control,
        message::{Menu, Reply},
    },
    i18n::t,
    rules::sheet::{gear::Item, weapon::WeaponClass},
    table::{
        CampaignId, CharacterId,
        gear::{self, Inventory},
    },
};

/// The classes to pick from for a weapon, under any control. [`read_pick`] reads what comes back.
pub fn menu(control: Control, weapon: Option<&str>) -> Menu {
    let placeholder = match weapon {
        Some(weapon) => t!(gear_class_placeholder, weapon),
        None => t!(gear_class_placeholder_unnamed),
    };
    let weapon = weapon.unwrap_or_default();
    let options = WeaponClass::VARIANTS.iter().map(|&class| (words::weapon_class(class), format!("{class}/{weapon}")));
    Menu { control, placeholder, options: options.collect(), picks: 1..=1 }
}

/// The class that was picked, and the weapon's name.
pub fn read_pick(picked: &[String]) -> Option<(WeaponClass, &str)> {
    let [value] = picked else { return None };
    let (class, weapon) = value.split_once('/')?;
    Some((*WeaponClass::VARIANTS.iter().find(|known| known.to_string() == class)?, weapon))
}

/// A menu that stores the class on a character's sheet, or with no character, in the stash.
pub fn storing_menu(campaign: CampaignId, character: Option<CharacterId>, weapon: &str) -> Menu {
    let action = if character.is_some() { GearAction::WeaponClass } else { GearAction::StashClass };
    menu(Control::new(action, campaign, character.unwrap_or_default(), 0), Some(weapon))
}

/// Adds a menu for the first of the items that is a weapon with no class. Picking one brings the next.
pub fn with_class_menu<'a>(
    mut reply: Reply,
    campaign: CampaignId,
    character: Option<CharacterId>,
    items: impl IntoIterator<Item = &'a Item>,
) -> Reply {
    let weapon = items.into_iter().find(|item| item.lacks_class());
    reply.menus.extend(weapon.map(|weapon| storing_menu(campaign, character, &weapon.name)));
    reply
}

/// For the first weapon that has no class, if the player may give it one.
pub fn next_menu(inventory: &Inventory) -> Option<Menu> {
    // The menu can name only a character or the stash.
    let may_change = inventory.may_change && inventory.holder.vehicle().is_none();
    let weapon = inventory.holder.kit().items.iter().find(|item| may_change && item.lacks_class())?;
    Some(storing_menu(inventory.campaign, inventory.holder.id(), &weapon.name))
}

pub(super) async fn picked(call: &Call<'_>, character: Option<CharacterId>, picked: &[String]) -> HandlerResult {
    let (class, weapon) = read_pick(picked).ok_or_else(CommandError::outdated)?;
    let change = call.act(|tx| Box::pin(gear::set_class(tx, character, weapon, class))).await?;
    let reply = with_class_menu(view::changed(&change), change.campaign, character, &change.holder.kit().items);
    Ok(Response::update(reply).stale(stale_after(&change)))
}
