//! What the fallen carried, as a message.

use super::LootAction;
use crate::{
    discord::{
        control::Control,
        message::{Button, Card, MENU_OPTIONS, Menu, Reply},
        text::{bold, clip, escape, escape_entry, join},
    },
    engine::Refusal,
    i18n::t,
    table::{
        UntypedId,
        loot::{LootLine, LootNews, NobodyHasFallen, ShownLoot},
    },
};

/// The fifth row is for the button.
pub const MAX_MENUS: usize = 4;
const NAMES_CHARS: usize = 500;
const LIST_CHARS: usize = 3500;

fn counted(name: &str, count: u32) -> String {
    if count == 1 { name.to_owned() } else { format!("{name} ×{count}") }
}

pub fn loot(shown: &ShownLoot) -> Reply {
    let control = |action: LootAction, step: u64| Control::new(action, shown.campaign, UntypedId(shown.digest), step);
    let line = |line: &LootLine| {
        let item = counted(&escape_entry(&line.name), line.count);
        format!("• {}", line.rounds.map_or(item.clone(), |rounds| t!(loot_with_rounds, item, rounds)))
    };
    let list = if shown.lines.is_empty() { t!(loot_nothing_left) } else { join(shown.lines.iter().map(line), "\n") };
    let names = clip(&join(shown.fallen.iter().map(|name| escape(name)), ", "), NAMES_CHARS);
    let lines =
        (!names.is_empty()).then(|| t!(loot_from, names)).into_iter().chain([clip(&list, LIST_CHARS)]).collect();
    let menu = |(lines, step): (&[LootLine], u64)| Menu {
        control: control(LootAction::TakeLoot, step),
        placeholder: t!(loot_menu),
        options: lines
            .iter()
            .map(|LootLine { name, first: (holder, item), .. }| (name.clone(), format!("{holder}/{}", item.0)))
            .collect(),
        picks: 1..=MENU_OPTIONS,
    };
    let content = match &shown.news {
        LootNews::None => String::new(),
        LootNews::Taken { by, items } => {
            let items = join(items.iter().map(|(name, count)| counted(&escape_entry(name), *count)), ", ");
            t!(loot_taken, name = bold(by), items = clip(&items, 1500))
        }
        LootNews::Stashed => t!(loot_stashed),
        LootNews::Outdated => t!(loot_outdated),
    };
    Reply {
        content,
        menus: shown.lines.chunks(MENU_OPTIONS).take(MAX_MENUS).zip(0..).map(menu).collect(),
        buttons: Vec::from_iter(
            (!shown.lines.is_empty()).then(|| Button::new(t!(loot_button_stash), control(LootAction::StashLoot, 0))),
        ),
        ..Card::new(t!(loot_title), lines).into()
    }
}

impl Refusal for NobodyHasFallen {
    fn explain(&self) -> String {
        t!(loot_nobody)
    }
}
