//! A stored roll as a message.

use super::{PUSH_EMOJI, RollAction, faces};
use crate::{
    commands::{
        Control,
        message::{Button, Card, Reply, Tone},
        text::{clip, dotted, escape},
    },
    rules::roll::NoPush,
    table::rolls::{Closed, RollRefusal, Rolled},
};

/// Leaves room in an embed's title for what became of the roll.
const TITLE: usize = 220;

pub fn roll(rolled: &Rolled) -> Reply {
    let record = &rolled.record;
    let roll = &record.roll;
    let title = record.title.as_deref().map_or("Roll".to_owned(), |title| clip(&escape(title), TITLE));
    let marks = [
        (!record.is_public(), "secret"),
        (record.revealed, "revealed"),
        (roll.pushed, "pushed"),
        (record.kept, "kept"),
    ];
    let card = Card {
        author: record.roller.name.clone(),
        title: dotted([title.as_str()].into_iter().chain(marks.iter().filter(|(on, _)| *on).map(|(_, mark)| *mark))),
        lines: faces::lines(roll),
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
    let mut buttons = Vec::new();
    if record.open().is_ok() {
        buttons.push(Button::new("Push", control(RollAction::Push)).emoji(PUSH_EMOJI).primary());
        buttons.push(Button::new("Keep", control(RollAction::Keep)));
    }
    if !record.is_public() {
        buttons.push(Button::new("Reveal", control(RollAction::Reveal)));
    }
    Reply { buttons, private: !record.is_public(), ..card.into() }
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
    Reply::private("You revealed this roll to the table.")
}

pub fn refusal(refusal: &RollRefusal) -> String {
    match refusal {
        RollRefusal::NoneHere => {
            "You have no roll to push in this channel. Make one first, such as `/roll B C`.".into()
        }
        RollRefusal::Gone => "I no longer have that roll. Make a new one, such as `/roll B C`.".into(),
        RollRefusal::NotYours(roller) => {
            format!("That is {}'s roll, and only they can push or keep it. `/push` pushes yours.", escape(&roller.name))
        }
    }
}
