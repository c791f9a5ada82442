//! A stored roll as a message.

use super::{
    PUSH_EMOJI, RollAction,
    faces::{self, Contest, Extras},
    odds::push_line,
    sheet,
};
use crate::{
    commands::gear::GearAction,
    discord::{
        control::Control,
        message::{Button, Card, Menu, Reply, Tone},
        text::{bold, clip, dotted, escape},
    },
    engine::Refusal,
    picture::face::Face,
    rules::{notation::Visibility, roll::NoPush},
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

pub fn blind_with<A: Into<&'static str>>(blind: &Blind, read: A, reveal: A) -> Reply {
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
    contested(rolled, sheet::extras(rolled).contest)
}

pub fn contested(rolled: &Rolled, contest: Option<Contest>) -> Reply {
    let roll = &rolled.result;
    let title = title(rolled.title.as_deref());
    let mut lines = faces::lines(roll, Extras { contest, ..sheet::extras(rolled) });
    lines.extend(sheet::consequences(rolled));
    lines.extend(sheet::purpose(rolled));
    lines.extend(rolled.withdrawn.as_ref().map(|pushed| format!("Push undone: ~~{}~~", faces::base_dice(pushed))));
    lines.extend(rolled.costs_wait.then(|| COSTS_WAIT.to_owned()));
    if let Some(who) = &rolled.struck_by {
        lines = lines.iter().map(|line| format!("~~{}~~", line.replace("~~", ""))).collect();
        lines.insert(0, format!("Struck out by {}", escape(&who.name)));
    }
    if let Some(referee) = &rolled.decided_by {
        let (verb, roller) = (if roll.pushed { "Pushed" } else { "Kept" }, escape(&rolled.roller.name));
        lines.push(format!("{verb} by {} for {roller}", escape(&referee.name)));
    }
    let marks = [
        (!rolled.is_public(), if rolled.audience == Visibility::Blind { "blind" } else { "secret" }),
        (rolled.revealed, "revealed"),
        (roll.pushed, "pushed"),
        (rolled.kept, "kept"),
    ];
    let card = Card {
        author: sheet::author(rolled),
        title: dotted([title.as_str()].into_iter().chain(marks.iter().filter(|(on, _)| *on).map(|(_, mark)| *mark))),
        lines,
        footer: match &rolled.state {
            Ok(pushable) => pushable.odds.map(|odds| push_line(roll, &odds)).unwrap_or_default(),
            Err(Closed::Kept | Closed::Struck | Closed::Rules(NoPush::AlreadyPushed)) => String::new(),
            Err(closed) => why_closed(*closed).to_owned(),
        },
        tone: match roll.successes {
            _ if rolled.struck_by.is_some() => Tone::Plain,
            _ if roll.jam || roll.mishap => Tone::Warning,
            0 => Tone::Bad,
            own if matches!(contest, Some(Contest::Against(theirs)) if theirs >= own) => Tone::Bad,
            _ => Tone::Good,
        },
    };

    let control = |action: RollAction| Control::new(action, rolled.campaign, rolled.id, 0);
    let (mut buttons, mut menus) = (Vec::new(), Vec::new());
    if let Ok(pushable) = &rolled.state {
        let choices = pushable.choices.iter().map(|&(at, die)| {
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
        if pushable.has_usual_push {
            buttons.push(Button::new("Push", control(RollAction::Push)).emoji(PUSH_EMOJI).primary());
        }
        buttons.push(Button::new("Keep", control(RollAction::Keep)));
    }
    if rolled.can_reload {
        buttons.push(Button::new("Reload", Control::new(GearAction::Reload, rolled.campaign, rolled.id, 0)));
    }
    if !rolled.is_public() {
        buttons.push(Button::new("Reveal", control(RollAction::Reveal)));
    }
    if rolled.costs_wait {
        buttons.push(Button::new("Apply costs", control(RollAction::ApplyCosts)));
    }
    let emoji = Face::of(roll).into_iter().filter(|_| rolled.struck_by.is_none()).map(Face::name).collect();
    Reply { buttons, menus, emoji, private: !rolled.is_public(), ..card.into() }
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

impl Refusal for RollRefusal {
    fn explain(&self) -> String {
        match self {
            Self::NoneHere => "You have no roll to push in this channel. Make one first, such as `/roll B C`.".into(),
            Self::Gone => "I no longer have that roll. Make a new one, such as `/roll B C`.".into(),
            Self::SheetChangedHands => {
                "That character is no longer yours, so only a referee can push this roll.".into()
            }
            Self::TooManyWaiting(limit) => format!(
                "The costs of {limit} secret or blind rolls already wait for this sheet, which is the limit. `/status` shows them to whoever can reveal or apply them."
            ),
            Self::LeftTheStash(item) => format!(
                "{} has left the stash, so it can't take the wear. Put it back with `/gear give`, then push.",
                bold(item)
            ),
            Self::CostsWait(item) => format!(
                "A secret or blind roll with {} is not on the sheet yet. Whoever may see it first taps **Reveal** or \
                 **Apply costs** on it; `/status` finds it.",
                bold(item)
            ),
            Self::Blind => "That roll is blind: only a referee can read, push or reveal it.".into(),
            Self::NotYours(roller) => {
                format!(
                    "That is {}'s roll, and only they or a referee can push or keep it. `/push` pushes yours.",
                    escape(&roller.name)
                )
            }
        }
    }
}
