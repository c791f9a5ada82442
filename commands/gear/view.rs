//! Gear as lines of text, and what is said when it changes.

use crate::{
    commands::shared::turn,
    discord::text::{bold_entry, decimal, escape_entry, in_sentence, labelled},
    language::entry_name,
};
use crate::{
    commands::shared::words,
    discord::{
        message::{Card, Reply},
        text::{bold, clip, dotted, escape, join, signed},
    },
    i18n::t,
    rules::{
        location::HitLocation,
        sheet::{
            FourthEditionSheet,
            bonus::{BonusCondition, RollBonus, RollBonuses},
            gear::{Armor, Item, Kit, Reliability, Weight},
            weapon::{Magazine, Weapon},
        },
    },
    table::gear::{ChangedItem, GearHolder, Handover, Inventory},
};

/// `18/30, spare 2×30 + 12`.
pub fn rounds(magazine: &Magazine) -> String {
    let mut spares = magazine.spares.clone();
    spares.sort_unstable_by(|a, b| b.cmp(a));
    let runs = spares
        .chunk_by(|a, b| a == b)
        .map(|run| if run.len() == 1 { run[0].to_string() } else { format!("{}×{}", run.len(), run[0]) });
    if spares.is_empty() {
        t!(gear_rounds_no_spare, loaded = magazine.loaded, capacity = magazine.capacity)
    } else {
        t!(gear_rounds, loaded = magazine.loaded, capacity = magazine.capacity, spares = join(runs, " + "))
    }
}

fn figures(weapon: &Weapon) -> impl Iterator<Item = String> {
    let parts = [
        weapon.magazine.as_ref().map(rounds),
        weapon.jammed.then(|| t!(gear_jammed)),
        Some(weapon.class.map_or_else(|| t!(gear_no_class), words::weapon_class)),
        (weapon.skill != weapon.usual_skill()).then(|| words::skill(weapon.skill)),
        weapon.calibre.as_deref().map(escape_entry),
        weapon.rof.map(|rof| t!(gear_rof, rof)),
        weapon.damage.filter(|&damage| damage > 0 || weapon.blast.is_none()).map(|damage| t!(gear_damage, damage)),
        (weapon.damage.is_none() && weapon.blast.is_none()).then(|| t!(gear_no_damage)),
        weapon.crit.map(|crit| t!(gear_crit, crit)),
        weapon.blast.map(|power| t!(gear_blast, power = power.to_string())),
        (weapon.armor != 0).then(|| t!(gear_armor_modifier, modifier = signed(weapon.armor))),
        weapon.range.map(|hexes| t!(gear_range, hexes)),
        (weapon.bonus != 0).then(|| t!(gear_bonus, bonus = signed(weapon.bonus))),
    ];
    parts.into_iter().flatten()
}

fn armor(armor: &Armor) -> String {
    let locations = armor.locations.iter().map(|location| match location {
        HitLocation::Head => t!(gear_location_head),
        HitLocation::Arms => t!(gear_location_arms),
        HitLocation::Torso => t!(gear_location_torso),
        HitLocation::Legs => t!(gear_location_legs),
    });
    t!(gear_armor, rating = armor.rating, locations = join(locations, ", "))
}

fn reliability(Reliability { now, max }: Reliability) -> String {
    if now == 0 { t!(gear_broken) } else { t!(gear_reliability, now, best = max) }
}

pub fn name_and_count(item: &Item) -> String {
    if item.count == 1 { bold_entry(&item.name) } else { format!("{} ×{}", bold_entry(&item.name), item.count) }
}

pub fn helps(bonuses: &RollBonuses) -> Option<String> {
    let clause = |bonus: &RollBonus| {
        let condition = match &bonus.condition {
            BonusCondition::Always => String::new(),
            BonusCondition::WithWeapon(classes) => {
                t!(gear_helps_with, classes = join(classes.iter().copied().map(words::weapon_class), ", "))
            }
            BonusCondition::WithNoWeapon => t!(gear_helps_unarmed),
            BonusCondition::Sometimes(when) if when.is_empty() => t!(gear_helps_sometimes),
            BonusCondition::Sometimes(when) => entry_name(when),
        };
        let stat = in_sentence(&words::stat(bonus.stat));
        format!("{:+} {stat} {condition}", bonus.value).trim_end().to_owned()
    };
    (!bonuses.is_empty()).then(|| escape(&clip(&join(bonuses.all().iter().map(clause), "; "), 200)))
}

pub fn item(item: &Item) -> String {
    let rest = [
        item.armor.as_ref().map(armor),
        item.reliability.map(reliability),
        (item.weight != Weight::default()).then(|| t!(gear_weight, weight = decimal(item.weight))),
        helps(&item.helps),
        item.packed.then(|| t!(gear_packed)),
        item.starter.then(|| t!(gear_starter)),
    ];
    dotted(
        [name_and_count(item)]
            .into_iter()
            .chain(item.weapon.iter().flat_map(figures))
            .chain(rest.into_iter().flatten()),
    )
}

/// The weapon in hand, then other weapons, armor and the rest.
pub fn kit(kit: &Kit) -> Vec<String> {
    let mut items: Vec<&Item> = kit.items.iter().collect();
    items.sort_by_key(|&item| (Some(item) != kit.in_hand(), item.weapon.is_none(), item.armor.is_none()));
    items
        .into_iter()
        .map(|held| format!("{} {}", if Some(held) == kit.in_hand() { "✋" } else { "•" }, item(held)))
        .collect()
}

/// `None` if nothing has a weight.
pub fn load(sheet: &FourthEditionSheet) -> Option<String> {
    let part = |packed: bool| {
        let limit = if packed { sheet.backpack_limit() } else { sheet.carrying_limit() };
        let weight = Some(sheet.gear.weight(packed)).filter(|&weight| weight != Weight::default())?;
        let load = if packed {
            t!(gear_backpack, weight = decimal(weight), limit)
        } else {
            t!(gear_carried, weight = decimal(weight), limit)
        };
        Some(if Some(weight) > Weight::of(limit.into()) { t!(gear_overloaded, load) } else { load })
    };
    Some(dotted([false, true].into_iter().filter_map(part))).filter(|line| !line.is_empty())
}

pub fn name(holder: &GearHolder) -> String {
    holder.name().map_or_else(|| t!(gear_stash), bold)
}

fn inventory_lines(holder: &GearHolder) -> Vec<String> {
    let mut lines = kit(holder.kit());
    if lines.is_empty() {
        lines.push(t!(gear_list_empty));
    }
    lines.extend(holder.character().and_then(|character| load(character.sheet())));
    lines
}

pub fn list(inventories: &[Inventory]) -> Vec<Reply> {
    let card = match inventories {
        [Inventory { holder, .. }] => {
            let title = match holder.name() {
                Some(owner) => t!(gear_list_title, name = escape(owner)),
                None => t!(gear_list_stash_title),
            };
            Card::new(title, inventory_lines(holder))
        }
        _ => Card::new(
            "",
            inventories
                .iter()
                .flat_map(|each| [vec![name(&each.holder)], inventory_lines(&each.holder)].concat())
                .collect(),
        ),
    };
    let mut pages = card.pages();
    if let Some(last) = pages.last_mut() {
        last.menus.extend(inventories.iter().find_map(super::class::next_menu));
    }
    pages
}

/// A change to a character's gear is shown privately, and one to the stash publicly.
pub fn changed(change: &ChangedItem) -> Reply {
    let in_hand = change.holder.kit().in_hand() == Some(&change.item);
    let mut lines = vec![t!(gear_changed, holder = name(&change.holder), item = item(&change.item), in_hand)];
    lines.extend(change.holder.character().and_then(|character| load(character.sheet())));
    lines.extend(
        (change.is_learned && !change.item.lacks_class()).then(|| t!(gear_learned, for_npc = change.holder.is_npc())),
    );
    lines.extend(change.similar_name.as_ref().map(|meant| t!(gear_new_item, meant = bold_entry(meant))));
    let reply = Reply::public(lines.join("\n")).privately(change.holder.id().is_some() || change.holder.is_npc());
    if change.holder.vehicle().is_some() {
        return reply;
    }
    super::class::with_class_menu(reply, change.campaign, change.holder.id(), [&change.item])
}

/// Adds the rest of a group, to whom the same was done.
pub fn with_others(mut reply: Reply, others: &[ChangedItem]) -> Reply {
    if !others.is_empty() {
        let names = join(others.iter().map(|change| name(&change.holder)), ", ");
        let lacks_class = !std::mem::take(&mut reply.menus).is_empty();
        reply.private |= others.iter().any(|change| change.holder.is_npc());
        reply.content.push('\n');
        reply.content += &t!(gear_same_for_group, names = clip(&names, 800), lacks_class);
    }
    reply
}

/// What a character does is public, unless the character is an NPC.
fn announce(change: &ChangedItem, text: String) -> Reply {
    let left = change.actions_left.map(turn::actions_left);
    Reply::public(join([text].into_iter().chain(left), "\n")).privately(change.holder.is_npc())
}

/// `label`, followed by the item's rounds if it has a magazine.
fn with_rounds(label: String, item: &Item) -> String {
    match item.magazine() {
        Some(magazine) => labelled(&label, rounds(magazine)),
        None => label,
    }
}

pub fn readied(change: &ChangedItem) -> Reply {
    let weapon = with_rounds(name_and_count(&change.item), &change.item);
    announce(change, t!(gear_readied, holder = name(&change.holder), weapon))
}

pub fn reloaded(change: &ChangedItem) -> Reply {
    let weapon = with_rounds(name_and_count(&change.item), &change.item);
    announce(change, t!(gear_reloaded, holder = name(&change.holder), weapon))
}

pub fn cleared(change: &ChangedItem) -> Reply {
    announce(change, t!(gear_jam_cleared, holder = name(&change.holder), weapon = name_and_count(&change.item)))
}

pub fn repaired(change: &ChangedItem) -> Reply {
    // Only an item with a reliability can be repaired.
    let Reliability { now, max } = change.item.reliability.unwrap_or(Reliability { now: 0, max: 0 });
    announce(
        change,
        t!(gear_repaired, holder = name(&change.holder), item = name_and_count(&change.item), now, best = max),
    )
}

pub fn removed(change: &ChangedItem) -> Reply {
    let holder = name(&change.holder);
    let item = name_and_count(&change.item);
    let text = match change.holder.kit().get(change.item.id) {
        Some(left) => t!(gear_removed_some, holder, item, left = left.count),
        None => t!(gear_removed, holder, item),
    };
    announce(change, text)
}

pub fn all_given(all: &[(ChangedItem, ChangedItem)], how: Handover) -> Reply {
    let text = clip(&join(all.iter().map(|(gave, got)| given(gave, got, how)), "\n"), 1900);
    Reply::public(text).privately(all.iter().any(|(gave, got)| gave.holder.is_npc() || got.holder.is_npc()))
}

fn given(gave: &ChangedItem, got: &ChangedItem, how: Handover) -> String {
    let giver = name(&gave.holder);
    let receiver = name(&got.holder);
    let item = name_and_count(&gave.item);
    let name = bold_entry(&got.item.name);
    let renamed = got.item.name != gave.item.name;
    match how {
        Handover::Give { .. } => t!(gear_given, giver, receiver, item, name, renamed),
        Handover::Copy { .. } => t!(gear_copied, receiver, item, name, renamed),
        Handover::Magazines { count } if got.item.weapon.is_none() => {
            t!(gear_magazines_given_loose, giver, receiver, count, rounds = name_and_count(&got.item))
        }
        Handover::Magazines { count } => {
            t!(gear_magazines_given, giver, receiver, count, weapon = with_rounds(name, &got.item))
        }
    }
}
