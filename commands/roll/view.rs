//! A stored roll as a message.

use super::{PUSH_EMOJI, RollAction, faces};
use crate::{
    commands::{
        Control,
        message::{Button, Card, Menu, Reply, Tone},
        text::{clip, dotted, escape},
    },
    rules::roll::NoPush,
    table::rolls::{Blind, Closed, RollRefusal, Rolled},
};

/// Leaves room in an embed's title for what became of the roll.
const TITLE: usize = 220;

fn title(title: Option<&str>) -> String {
    title.map_or("Roll".to_owned(), |title| clip(&escape(title), TITLE))
}

pub fn blind(blind: &Blind) -> Reply {
    let control = |action: RollAction| Control::new(action, blind.campaign, blind.id, 0);
    let lines = vec!["🙈 A blind roll was made. Only a referee can read it.".to_owned()];
    let card = Card {
        author: blind.roller.name.clone(),
        ..Card::new(dotted([&title(blind.title.as_deref()), "blind"]), lines)
    };
    let buttons =
        vec![Button::new("Read", control(RollAction::Read)), Button::new("Reveal", control(RollAction::Reveal))];
    Reply { buttons, ..card.into() }
}

pub fn roll(rolled: &Rolled) -> Reply {
    let record = &rolled.record;
    let roll = &record.roll;
    let title = title(record.title.as_deref());
    let mut lines = faces::lines(roll);
    if let Some(referee) = &record.decided_by {
        let (verb, roller) = (if roll.pushed { "Pushed" } else { "Kept" }, escape(&record.roller.name));
        lines.push(format!("{verb} by {} for {roller}", escape(&referee.name)));
    }
    let marks = [
        (!record.is_public(), if record.is_blind() { "blind" } else { "secret" }),
        (record.revealed.is_some(), "revealed"),
        (roll.pushed, "pushed"),
        (record.kept, "kept"),
    ];
    let card = Card {
        author: record.roller.name.clone(),
        title: dotted([title.as_str()].into_iter().chain(marks.iter().filter(|(on, _)| *on).map(|(_, mark)| *mark))),
        lines,
        footer: match record.open() {
            Err(Closed::Rules(why)) if why != NoPush::AlreadyPushed => faces::no_push(why).to_owned(),
            _ => String::new(),
        },
        tone: match roll.successes() {
            _ if roll.jam() || roll.mishap() => Tone::Warning,
            0 => Tone::Bad,
            _ => Tone::Good,
        },
    };

    let control = |action: RollAction| Control::new(action, rolled.campaign, rolled.id, 0);
    let (mut buttons, mut menus) = (Vec::new(), Vec::new());
    if record.open().is_ok() {
        let choices = roll.dice().enumerate().filter(|&(_, die)| roll.may_choose(die)).map(|(at, die)| {
            let name = at
                .checked_sub(roll.base.len())
                .map_or(format!("d{}", die.sides), |ammo| format!("Ammo die {}", ammo + 1));
            (format!("{name} showing {}", die.face), at.to_string())
        });
        let placeholder = "Pick the dice to push".to_owned();
        menus.push(Menu {
            control: control(RollAction::PushChosen),
            placeholder,
            options: choices.collect(),
            most: usize::MAX,
        });
        if roll.dice().any(|die| roll.rerolls(die)) {
            buttons.push(Button::new("Push", control(RollAction::Push)).emoji(PUSH_EMOJI).primary());
        }
        buttons.push(Button::new("Keep", control(RollAction::Keep)));
    }
    if !record.is_public() {
        buttons.push(Button::new("Reveal", control(RollAction::Reveal)));
    }
    Reply { buttons, menus, private: !record.is_public(), ..card.into() }
}

/// Shows the roll along with the reason, since its own message may be gone.
pub fn not_pushed(rolled: &Rolled, closed: Closed) -> Reply {
    let why = match closed {
        Closed::Kept => "Already kept: a kept roll can't be pushed.",
        Closed::Rules(why) => faces::no_push(why),
    };
    let mut reply = Reply { content: format!("This is your latest roll here. {why}"), private: true, ..roll(rolled) };
    reply.cards.iter_mut().for_each(|card| card.footer.clear());
    reply
}

pub fn revealed() -> Reply {
    Reply::private("This roll is revealed below.")
}

pub fn refusal(refusal: &RollRefusal) -> String {
    match refusal {
        RollRefusal::NoneHere => {
            "You have no roll to push in this channel. Make one first, such as `/roll B C`.".into()
        }
        RollRefusal::Gone => "I no longer have that roll. Make a new one, such as `/roll B C`.".into(),
        RollRefusal::Blind => "That roll is blind: only a referee can read, push or reveal it.".into(),
        RollRefusal::NotYours(roller) => {
            format!(
                "That is {}'s roll, and only they or a referee can push or keep it. `/push` pushes yours.",
                escape(&roller.name)
            )
        }
    }
}
