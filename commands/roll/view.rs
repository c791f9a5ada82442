//! A stored roll as a message.

use super::{
    PUSH_EMOJI, RollAction,
    faces::{self, Contest, Extras},
    sheet,
};
use crate::{
    commands::{
        Action, Control,
        gear::GearAction,
        message::{Button, Card, Menu, Reply, Tone},
        odds,
        text::{clip, dotted, escape},
    },
    picture::face::Face,
    rules::roll::NoPush,
    table::rolls::{Blind, Closed, RollRefusal, Rolled},
};

/// Leaves room in an embed's title for what became of the roll.
const TITLE: usize = 220;
const COSTS_WAIT: &str = "⏳ Others see no cost on the sheet until you tap **Reveal** or **Apply costs**.";

pub fn title(title: Option<&str>) -> String {
    title.map_or("Roll".to_owned(), |title| clip(&escape(title), TITLE))
}

pub fn blind(blind: &Blind) -> Reply {
    blind_with(blind, RollAction::Read, RollAction::Reveal)
}

pub fn blind_with<A: Into<Action>>(blind: &Blind, read: A, reveal: A) -> Reply {
    let control = |action: A| Control::new(action, blind.campaign, blind.id, 0);
    let lines = vec!["🙈 A blind roll was made. Only a referee can read it.".to_owned()];
    let card = Card {
        author: blind.roller.name.clone(),
        ..Card::new(dotted([&title(blind.title.as_deref()), "blind"]), lines)
    };
    let buttons = vec![Button::new("Read", control(read)), Button::new("Reveal", control(reveal))];
    Reply { buttons, ..card.into() }
}

pub fn roll(rolled: &Rolled) -> Reply {
    contested(rolled, sheet::extras(&rolled.record).contest)
}

pub fn contested(rolled: &Rolled, contest: Option<Contest>) -> Reply {
    let record = &rolled.record;
    let roll = &record.roll;
    let title = title(record.title.as_deref());
    let mut lines = faces::lines(roll, Extras { contest, ..sheet::extras(record) });
    lines.extend(record.sheet.iter().flat_map(|used| sheet::consequences(record, used)));
    lines.extend(crate::commands::combat::view::purpose(record));
    lines.extend(record.withdrawn.as_ref().map(|pushed| format!("Push undone: ~~{}~~", faces::base_dice(pushed))));
    let costs_wait = record.sheet.as_ref().is_some_and(|used| used.costs_wait);
    lines.extend(costs_wait.then(|| COSTS_WAIT.to_owned()));
    if let Some(who) = &record.struck_by {
        lines = lines.iter().map(|line| format!("~~{}~~", line.replace("~~", ""))).collect();
        lines.insert(0, format!("Struck out by {}", escape(&who.name)));
    }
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
        author: sheet::author(record),
        title: dotted([title.as_str()].into_iter().chain(marks.iter().filter(|(on, _)| *on).map(|(_, mark)| *mark))),
        lines,
        footer: match record.open() {
            Ok(()) if rolled.show_odds => odds::view::push_line(roll).unwrap_or_default(),
            Err(Closed::Kept | Closed::Struck | Closed::Rules(NoPush::AlreadyPushed)) | Ok(()) => String::new(),
            Err(closed) => why_closed(closed).to_owned(),
        },
        tone: match roll.successes() {
            _ if record.struck_by.is_some() => Tone::Plain,
            _ if roll.jam() || roll.mishap() => Tone::Warning,
            0 => Tone::Bad,
            own if matches!(contest, Some(Contest::Against(theirs)) if theirs >= own) => Tone::Bad,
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
            picks: 1..=usize::MAX,
        });
        if roll.dice().any(|die| roll.rerolls(die)) {
            buttons.push(Button::new("Push", control(RollAction::Push)).emoji(PUSH_EMOJI).primary());
        }
        buttons.push(Button::new("Keep", control(RollAction::Keep)));
    }
    if record.sheet.as_ref().is_some_and(|used| used.capacity.is_some())
        && !costs_wait
        && !record.overtaken
        && record.struck_by.is_none()
    {
        buttons.push(Button::new("Reload", Control::new(GearAction::Reload, rolled.campaign, rolled.id, 0)));
    }
    if !record.is_public() {
        buttons.push(Button::new("Reveal", control(RollAction::Reveal)));
    }
    if costs_wait {
        buttons.push(Button::new("Apply costs", control(RollAction::ApplyCosts)));
    }
    let faces = if record.struck_by.is_some() { Vec::new() } else { Face::of(roll) };
    Reply { buttons, menus, faces, private: !record.is_public(), ..card.into() }
}

const fn why_closed(closed: Closed) -> &'static str {
    match closed {
        Closed::Kept => "Already kept: a kept roll can't be pushed.",
        Closed::Struck => "It was undone, so it can't be pushed.",
        Closed::Withdrawn => "Its push was undone, and a roll is pushed only once.",
        Closed::Overtaken => "Closed: its weapon or tool has since been used or changed.",
        Closed::Rules(why) => faces::no_push(why),
    }
}

/// Shows the roll along with the reason, since its own message may be gone.
pub fn not_pushed(rolled: &Rolled, closed: Closed) -> Reply {
    let why = why_closed(closed);
    let mut reply = Reply { content: format!("This is your latest roll here. {why}"), private: true, ..roll(rolled) };
    reply.cards.iter_mut().for_each(|card| card.footer.clear());
    reply
}

pub fn blind_undone() -> Reply {
    Reply::public("~~A blind roll was made.~~ It was undone.")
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
        RollRefusal::SheetChangedHands => {
            "That character is no longer yours, so only a referee can push this roll.".into()
        }
        RollRefusal::TooManyWaiting(limit) => format!(
            "The costs of {limit} secret or blind rolls already wait for this sheet, which is the limit. `/status` shows them to whoever can reveal or apply them."
        ),
        RollRefusal::Blind => "That roll is blind: only a referee can read, push or reveal it.".into(),
        RollRefusal::NotYours(roller) => {
            format!(
                "That is {}'s roll, and only they or a referee can push or keep it. `/push` pushes yours.",
                escape(&roller.name)
            )
        }
    }
}
