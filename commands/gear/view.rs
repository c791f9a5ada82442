//! Gear as lines of text, and what is said when it changes.

use strum::VariantArray;

use crate::{
    discord::{
        message::{Card, Reply},
        text::{bold, clip, code, count, dotted, escape, join, signed},
    },
    engine::Refusal,
    rules::sheet::{
        Sheet,
        gear::{Item, Kit, Weight},
        weapon::{Class, Magazine, Weapon},
    },
    table::gear::{GearRefusal, Geared, Handover, Holder, Inventory},
};

pub const A_WEIGHT: &str = "a weight, such as `1`, `0.5` or `1/4`";
pub const A_SKILL: &str = "a skill, such as `ranged combat`";
pub const A_COUNT: &str = "a count, such as `4`, `+3` or `-1`";
pub const LOCATIONS: &str = "a list of locations, such as `torso, arms`; the others are `head` and `legs`";
pub const MAGS_ALONE: &str = "`mags` goes without `count` or `copy`, as in `/gear give item:Rifle to:Kim mags:2`.";

pub fn a_class() -> String {
    format!("a class of weapon: {}", join(Class::VARIANTS, ", "))
}

pub fn unreadable(typed: &str, wanted: &str) -> String {
    format!("{} is not {wanted}.", code(typed))
}

/// `18/30, spare 2×30 + 12`.
pub fn rounds(magazine: &Magazine) -> String {
    let mut spares = magazine.spares.clone();
    spares.sort_unstable_by(|a, b| b.cmp(a));
    let runs = spares
        .chunk_by(|a, b| a == b)
        .map(|run| if run.len() == 1 { run[0].to_string() } else { format!("{}×{}", run.len(), run[0]) });
    let spares = if spares.is_empty() { "no spare".to_owned() } else { format!("spare {}", join(runs, " + ")) };
    format!("**{}/{}**, {spares}", magazine.loaded, magazine.capacity)
}

fn figures(weapon: &Weapon) -> impl Iterator<Item = String> {
    let number = |what: &str, value: Option<u32>| value.map(|value| format!("{what} {value}"));
    let parts = [
        weapon.magazine.as_ref().map(rounds),
        weapon.jammed.then(|| "**jammed**".to_owned()),
        Some(weapon.class.map_or("no class yet".to_owned(), |class| class.to_string())),
        (weapon.skill != weapon.usual_skill()).then(|| weapon.skill.to_string()),
        number("RoF", weapon.rof),
        number("damage", weapon.damage),
        (weapon.damage.is_none() && weapon.blast.is_none()).then(|| "no damage given".to_owned()),
        number("crit", weapon.crit),
        weapon.blast.map(|power| format!("blast {power}")),
        (weapon.armor != 0).then(|| format!("armor {}", signed(weapon.armor))),
        (weapon.bonus != 0).then(|| format!("bonus {}", signed(weapon.bonus))),
    ];
    parts.into_iter().flatten()
}

fn counted(item: &Item) -> String {
    if item.count == 1 { bold(&item.name) } else { format!("{} ×{}", bold(&item.name), item.count) }
}

pub fn item(item: &Item) -> String {
    let rest = [
        item.armor
            .as_ref()
            .map(|armor| format!("armor {} on {}", armor.rating, join(&armor.locations, ", ").to_lowercase())),
        item.reliability
            .map(|it| if it.now == 0 { "**broken**".to_owned() } else { format!("reliability {}/{}", it.now, it.max) }),
        (item.weight != Weight::default()).then(|| format!("weight {}", item.weight)),
        item.packed.then(|| "in backpack".to_owned()),
    ];
    dotted([counted(item)].into_iter().chain(item.weapon.iter().flat_map(figures)).chain(rest.into_iter().flatten()))
}

/// The weapon in hand, then other weapons, armor and the rest.
pub fn kit(kit: &Kit) -> Vec<String> {
    let mut items: Vec<&Item> = kit.items.iter().collect();
    items.sort_by_key(|&it| (Some(it) != kit.in_hand(), it.weapon.is_none(), it.armor.is_none()));
    items.into_iter().map(|it| format!("{} {}", if Some(it) == kit.in_hand() { "✋" } else { "•" }, item(it))).collect()
}

/// `None` if nothing has a weight.
pub fn load(sheet: &Sheet) -> Option<String> {
    let part = |(what, packed): (&str, bool)| {
        let limit = if packed { sheet.backpack_limit() } else { sheet.carrying_limit() };
        let weight = Some(sheet.gear.weight(packed)).filter(|&weight| weight != Weight::default())?;
        let over = if Some(weight) > Weight::of(limit.into()) { " ⚠ **over the limit**" } else { "" };
        Some(format!("{what} {weight}/{limit}{over}"))
    };
    Some(dotted([("Carried", false), ("Backpack", true)].into_iter().filter_map(part))).filter(|line| !line.is_empty())
}

fn name(holder: &Holder) -> String {
    holder.character().map_or("**The stash**".to_owned(), |character| bold(&character.name))
}

pub fn list(inventory: &Inventory) -> Vec<Reply> {
    let holder = &inventory.holder;
    let mut lines = kit(holder.kit());
    if lines.is_empty() {
        lines.push("Nothing yet. `/gear weapon`, `armor`, `item` and `give` add to it.".to_owned());
    }
    lines.extend(holder.character().and_then(|character| load(character.sheet())));
    let title =
        holder.character().map_or("The party's stash".to_owned(), |owner| format!("{}'s gear", escape(&owner.name)));
    let mut pages = Card::new(title, lines).pages();
    if let Some(last) = pages.last_mut() {
        last.menus.extend(super::class::next_menu(inventory));
    }
    pages
}

/// Bookkeeping is private, unless it is the whole party's.
pub fn changed(geared: &Geared) -> Reply {
    let in_hand = if geared.holder.kit().in_hand() == Some(&geared.item) { " in hand" } else { "" };
    let load = geared.holder.character().and_then(|character| load(character.sheet())).map(|load| format!("\n{load}"));
    let words = format!("{} has{in_hand}: {}{}", name(&geared.holder), item(&geared.item), load.unwrap_or_default());
    let near = geared
        .near
        .as_ref()
        .map(|near| format!("\nThat is a new item. If you meant {}, `/undo` takes it back.", bold(near)));
    let reply = Reply::public(words + &near.unwrap_or_default()).privately(geared.holder.character().is_some());
    super::class::ask(reply, geared.campaign, geared.holder.id(), [&geared.item])
}

/// Adds the rest of a group, to whom the same was done.
pub fn with_others(mut reply: Reply, others: &[Geared]) -> Reply {
    if !others.is_empty() {
        let names = join(others.iter().map(|geared| name(&geared.holder)), ", ");
        reply.content += &format!("\nThe same for {}.", clip(&names, 800));
        if !std::mem::take(&mut reply.menus).is_empty() {
            reply.content += " Add `class` to give them all one.";
        }
    }
    reply
}

/// What a character does is public, unless it is an NPC.
fn deed(geared: &Geared, verb: &str, detail: &str) -> Reply {
    Reply::public(format!("{} {verb} {}{detail}", name(&geared.holder), counted(&geared.item)))
        .privately(geared.holder.is_npc())
}

fn loaded(item: &Item) -> String {
    item.weapon
        .as_ref()
        .and_then(|weapon| weapon.magazine.as_ref())
        .map(|it| format!(": {}", rounds(it)))
        .unwrap_or_default()
}

pub fn readied(geared: &Geared) -> Reply {
    deed(geared, "readies", &format!("{}.", loaded(&geared.item)))
}

pub fn reloaded(geared: &Geared) -> Reply {
    deed(
        geared,
        "reloads",
        &format!("{}.\nA slow action, or a fast one with a successful Ranged Combat roll.", loaded(&geared.item)),
    )
}

pub fn cleared(geared: &Geared) -> Reply {
    deed(geared, "clears the jam in", ".")
}

pub fn repaired(geared: &Geared) -> Reply {
    deed(
        geared,
        "repairs",
        &geared.item.reliability.map(|it| format!(": reliability {}/{}.", it.now, it.max)).unwrap_or_default(),
    )
}

pub fn removed(geared: &Geared) -> Reply {
    let left = geared.holder.kit().get(geared.item.id).map(|left| format!(", and has {} left", left.count));
    deed(geared, "gives up", &format!("{}.", left.unwrap_or_default()))
}

pub fn given(gave: &Geared, got: &Geared, how: Handover) -> Reply {
    let (from, to) = (name(&gave.holder), name(&got.holder));
    let renamed =
        if got.item.name == gave.item.name { String::new() } else { format!(", as {}", bold(&got.item.name)) };
    let words = match how {
        Handover::Give(_) => format!("{from} → {to}: {}{renamed}.", counted(&gave.item)),
        Handover::Copy(_) => format!("{to} gets a copy of {}{renamed}.", counted(&gave.item)),
        Handover::Magazines(n) => format!(
            "{from} → {to}: {} for {}{}.",
            count(n, "magazine", "magazines"),
            bold(&got.item.name),
            loaded(&got.item)
        ),
    };
    Reply::public(words).privately(gave.holder.is_npc() || got.holder.is_npc())
}

impl Refusal for GearRefusal {
    fn explain(&self) -> String {
        match self {
            Self::NoMagazine(item) => {
                format!("{} has no magazine. `/gear weapon` with `mag:30` gives it one.", bold(item))
            }
            Self::NoFullerSpare(item, it) if it.loaded == it.capacity => {
                format!("{} is already full: {}.", bold(item), rounds(it))
            }
            Self::NoFullerSpare(item, it) => {
                format!("{} has no fuller magazine: {}. `/gear ammo mags:2` adds some.", bold(item), rounds(it))
            }
            Self::TooFew(what) => {
                format!("There are too few of {} for that. `/gear list` shows how many.", bold(what))
            }
            Self::NeedsArmorFigures => {
                "New armor needs both figures: `/gear armor name:Vest rating:1 locations:torso`.".into()
            }
            Self::NeverWears(item) => {
                format!("{} has no reliability. `/gear item` with `reliability:3` gives it some.", bold(item))
            }
            Self::NotJammed(item) => format!("{} is not jammed.", bold(item)),
            Self::NearlyNamed(item) => {
                format!("Did you mean {}? Use that name, or add a new item with a plain `count:3`.", bold(item))
            }
            Self::NeedsWeaponFigures { weapon, near } => format!(
                "No pack here has {}, so I don't know its figures.{} Give them, as in \
                 `/gear weapon name:Rifle rof:4 damage:2 crit:3 mag:30`.",
                bold(weapon),
                near.as_ref().map(|near| format!(" Did you mean {}?", bold(near))).unwrap_or_default()
            ),
            Self::SameHolder => "Name someone else to give to or take from: `/gear give item:Rope to:stash`.".into(),
            Self::NoFit(weapon) => format!(
                "Magazines pass only between weapons of one name, and the receiver has no {} that counts rounds. \
                 Leave out `mags` to give the weapon with its magazines.",
                bold(weapon)
            ),
            Self::OtherCapacity { weapon, given, taken } => format!(
                "Those magazines hold {given} rounds, and the receiver's {} takes {taken}. `/gear ammo rounds:` \
                 takes loose rounds from one and adds them to the other.",
                bold(weapon)
            ),
            Self::StashNeedsCharacter => {
                "Only referees and players with a character here can change the stash. `/create` makes a character."
                    .into()
            }
            Self::ClassSettled(weapon) => format!(
                "{} has a class by now, or is gone. `/gear list` shows it, and `/gear weapon` with `class` changes it.",
                bold(weapon)
            ),
            Self::OutdatedShot => {
                "The weapon has been used or changed since that shot. `/gear reload` reloads it now.".into()
            }
        }
    }
}
