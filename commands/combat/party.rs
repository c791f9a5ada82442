//! The party's state as messages.

use crate::{
    commands::{
        character, classic,
        init::waiting::{name, unfinished},
        roll::{self, RollAction},
        shared::{travel, waits},
    },
    discord::{
        control::Control,
        message::{Button, Card, Reply},
        text::{bold, channel_link, clip, dotted, escape, escape_entry, join, mention, relative_time},
    },
    i18n::t,
    rules::sheet::FourthEditionSheet,
    table::combat::{
        care::{ChangedSheets, HealthChange},
        shown::ParticipantName,
        status::PartyStatus,
    },
};

const LINE_CHARS: usize = 600;
const MAX_BUTTONS: usize = 10;

fn state(who: &ParticipantName, sheet: Option<&FourthEditionSheet>) -> String {
    let conditions = sheet.iter().flat_map(|sheet| &sheet.conditions).map(character::view::condition);
    clip(&dotted([name(who)].into_iter().chain(sheet.map(character::view::health)).chain(conditions)), LINE_CHARS)
}

/// Private if it shows an NPC's figures.
pub fn changed(harmed: &ChangedSheets, harm: HealthChange<'_>, heals: bool) -> Reply {
    let (ChangedSheets::Party(changed) | ChangedSheets::WithNpcs(changed)) = harmed;
    let damage = (harm.damage > 0).then(|| t!(combat_damage_points, points = harm.damage));
    let stress = (harm.stress > 0).then(|| t!(combat_stress_points, points = harm.stress));
    let list = join(damage.into_iter().chain(stress).chain(harm.injury.map(escape)), ", ");
    let lines = changed.iter().map(|(who, sheet)| state(who, sheet.as_ref())).collect();
    let card = Card::new(if heals { t!(combat_healed_title, list) } else { t!(combat_taken_title, list) }, lines);
    Reply::from(card).privately(matches!(harmed, ChangedSheets::WithNpcs(_)))
}

pub fn status(status: &PartyStatus) -> Vec<Reply> {
    let member = |(who, sheet, suppressed): &(ParticipantName, Option<FourthEditionSheet>, bool)| {
        let weapon = sheet.as_ref().and_then(|sheet| sheet.gear.in_hand()).and_then(|item| {
            let weapon = item.weapon.as_ref()?;
            let rounds = weapon
                .magazine
                .as_ref()
                .map(|magazine| format!(" {}", crate::commands::gear::view::rounds(magazine)))
                .unwrap_or_default();
            let text = format!("{}{rounds}", escape_entry(&item.name));
            Some(if weapon.jammed { t!(combat_status_jammed, weapon = text) } else { text })
        });
        dotted(
            [state(who, sheet.as_ref())]
                .into_iter()
                .chain(suppressed.then(|| t!(combat_status_suppressed)))
                .chain(weapon),
        )
    };
    let mut lines: Vec<String> = status.party.iter().map(member).collect();
    lines.extend(status.classic.iter().map(|character| classic::health::state(&character.name, character.sheet())));
    if lines.is_empty() {
        lines.push(t!(combat_status_no_sheets));
    }
    for board in status.board.iter() {
        let began = board.turn_began.map(|time| t!(post_turn_began, time = relative_time(time)));
        let round = crate::commands::init::classic::round(board.setup, board.round);
        let turn = board.turn.iter().map(|turn| t!(combat_status_turn, round, name = bold(&turn.line.name)));
        let choices = board.choices.iter().map(|choice| t!(combat_status_choosing, name = bold(&choice.name)));
        lines.extend(turn.chain(choices).map(|line| dotted([&line].into_iter().chain(&began))));
    }
    let away = join(status.away.iter().copied().map(mention), ", ");
    lines.extend((!away.is_empty()).then(|| t!(post_status_away, players = clip(&away, LINE_CHARS))));
    let (open, mut buttons) = unfinished(&status.unfinished, status.channel);
    lines.extend(open);
    for ((name, waiting), number) in status.waiting.iter().zip(status.unfinished.len() + 1..) {
        let here = waiting.channel == status.channel;
        let line = t!(combat_status_uncharged, number, name = bold(name), roll = roll::waiting(waiting));
        let elsewhere = (!here).then(|| t!(combat_status_show_elsewhere, channel = channel_link(waiting.channel)));
        lines.push(join([line].into_iter().chain(elsewhere), " "));
        let show = Control::new(RollAction::Read, status.campaign, waiting.roll, 0);
        buttons.extend(here.then(|| Button::new(t!(combat_button_show_number, number), show)));
    }
    buttons.truncate(MAX_BUTTONS);
    buttons.extend(status.board.iter().filter(|board| board.is_by_post && board.round > 0).map(waits::nudge_button));
    let mut pages =
        Card { footer: travel::words::clock(status.time), ..Card::new(t!(combat_status_title), lines) }.pages();
    if let Some(last) = pages.last_mut() {
        last.buttons = buttons;
    }
    pages
}
