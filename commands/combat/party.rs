//! The party's state as messages.

use crate::{
    commands::{
        character,
        init::{
            self,
            waiting::{name, unfinished},
        },
        roll::{self, RollAction},
    },
    discord::{
        control::Control,
        message::{Button, Card, Reply},
        text::{bold, clip, count, dotted, escape, join},
    },
    rules::sheet::Sheet,
    table::{
        combat::{
            care::{Harm, Harmed},
            shown::Name,
            status::Status,
        },
        time::Time,
    },
};

const LINE: usize = 600;
const BUTTONS: usize = 10;

fn state(who: &Name, sheet: Option<&Sheet>) -> String {
    let conditions = sheet.iter().flat_map(|sheet| &sheet.conditions).map(character::view::condition);
    clip(&dotted([name(who)].into_iter().chain(sheet.map(character::view::health)).chain(conditions)), LINE)
}

/// Private if it shows an NPC's figures.
pub fn changed(harmed: &Harmed, harm: Harm<'_>, heals: bool) -> Reply {
    let (Harmed::Party(changed) | Harmed::WithNpcs(changed)) = harmed;
    let points = [(harm.damage, "damage"), (harm.stress, "stress")].into_iter().filter(|(points, _)| *points > 0);
    let what = join(points.map(|(points, what)| format!("{points} {what}")).chain(harm.injury.map(escape)), ", ");
    let lines = changed.iter().map(|(who, sheet)| state(who, sheet.as_ref())).collect();
    let card = Card::new(format!("{} {what}", if heals { "Healed:" } else { "Taken:" }), lines);
    Reply::from(card).privately(matches!(harmed, Harmed::WithNpcs(_)))
}

fn clock(time: Time) -> String {
    format!("Shift {}, {} in", time.shifts + 1, count(time.stretches, "stretch", "stretches"))
}

pub fn time(time: Time, passed: bool) -> Reply {
    match passed {
        true => Reply::public(format!("⏱ Time passes. {}.", clock(time))),
        false => Reply::private(format!("⏱ {}. A referee moves it on with `/time stretches:1`.", clock(time))),
    }
}

pub fn status(status: &Status) -> Vec<Reply> {
    let member = |(who, sheet, suppressed): &(Name, Option<Sheet>, bool)| {
        let weapon = sheet.as_ref().and_then(|sheet| sheet.gear.in_hand()).and_then(|item| {
            let weapon = item.weapon.as_ref()?;
            let rounds = weapon
                .magazine
                .as_ref()
                .map(|it| format!(" {}", crate::commands::gear::view::rounds(it)))
                .unwrap_or_default();
            Some(format!("{}{rounds}{}", escape(&item.name), if weapon.jammed { ", **jammed**" } else { "" }))
        });
        dotted(
            [state(who, sheet.as_ref())]
                .into_iter()
                .chain(suppressed.then(|| "**suppressed**".to_owned()))
                .chain(weapon),
        )
    };
    let mut lines: Vec<String> = status.party.iter().map(member).collect();
    if lines.is_empty() {
        lines.push("No one has a sheet yet. `/character new` makes one.".to_owned());
    }
    for board in status.board.iter() {
        lines
            .extend(board.turn.iter().map(|turn| format!("▶ Round {}: {}", board.round, init::view::whose_turn(turn))));
        lines.extend(board.choices.iter().map(|choice| format!("⏳ {} to keep a card", bold(&choice.name))));
    }
    let (open, mut buttons) = unfinished(&status.unfinished, status.channel);
    lines.extend(open);
    for ((name, waiting), number) in status.waiting.iter().zip(status.unfinished.len() + 1..) {
        let here = waiting.channel == status.channel;
        let place = if here { String::new() } else { format!(" Type `/status` in <#{}> to show it.", waiting.channel) };
        lines.push(format!(
            "⏳ {number}. Not yet on {}'s sheet for others, from {}.{place}",
            bold(name),
            roll::waiting(waiting)
        ));
        let show = Control::new(RollAction::Read, status.campaign, waiting.roll, 0);
        buttons.extend(here.then(|| Button::new(format!("Show {number}"), show)));
    }
    buttons.truncate(BUTTONS);
    let mut pages = Card { footer: clock(status.time), ..Card::new("The party", lines) }.pages();
    if let Some(last) = pages.last_mut() {
        last.buttons = buttons;
    }
    pages
}
