//! A stored roll as a message.

use super::{
    PUSH_EMOJI, RollAction,
    faces::{self, OpposingResult, RollLineExtras},
    odds::push_line,
    sheet,
};
use crate::{
    commands::{gear::GearAction, shared::words},
    discord::{
        control::Control,
        message::{Button, Card, CardColour, Menu, Reply},
        text::{bold_entry, clip, dotted, escape},
    },
    engine::Refusal,
    i18n::t,
    language::entry_name,
    picture::face::DieFace,
    rules::{notation::Visibility, roll::CannotPush, skill::Stat},
    table::{
        UntypedId,
        rolls::{BlindRollNotice, RollClosed, RollRefusal, VisibleRoll},
    },
};

/// Leaves room in an embed's title for what became of the roll.
const TITLE_CHARS: usize = 220;

pub fn title(title: Option<&str>) -> String {
    title.map_or_else(|| t!(roll_default_title), |title| clip(&escape(&translated_title(title)), TITLE_CHARS))
}

/// The titles that the bot gives are stored in English.
pub fn translated_title(title: &str) -> String {
    match title {
        "Attack" => t!(roll_title_attack),
        "Block" => t!(roll_title_block),
        "Killing blow" => t!(roll_title_killing_blow),
        _ => Stat::all().find(|stat| stat.to_string() == title).map_or_else(|| entry_name(title), words::stat),
    }
}

pub fn blind(blind: &BlindRollNotice) -> Reply {
    blind_with(blind, RollAction::Read, RollAction::Reveal)
}

pub fn blind_with<A: Into<&'static str>>(
    blind: &BlindRollNotice<impl Copy + Into<UntypedId>>,
    read: A,
    reveal: A,
) -> Reply {
    let control = |action: A| Control::new(action, blind.campaign, blind.id, 0);
    let lines = vec![t!(roll_blind_notice)];
    let card = Card {
        author: blind.roller.name.clone(),
        ..Card::new(dotted([title(blind.title.as_deref()), t!(roll_mark_blind)]), lines)
    };
    let buttons =
        vec![Button::new(t!(roll_button_read), control(read)), Button::new(t!(roll_button_reveal), control(reveal))];
    Reply { buttons, ..card.into() }.with_prose(blind.prose.as_deref())
}

pub fn roll(rolled: &VisibleRoll) -> Reply {
    contested(rolled, sheet::extras(rolled).contest)
}

pub fn contested(rolled: &VisibleRoll, contest: Option<OpposingResult>) -> Reply {
    let roll = &rolled.result;
    let title = title(rolled.title.as_deref());
    let mut lines = faces::lines(roll, RollLineExtras { contest, ..sheet::extras(rolled) });
    lines.extend(sheet::consequences(rolled));
    lines.extend(sheet::purpose(rolled));
    lines.extend(rolled.withdrawn.as_ref().map(|pushed| t!(roll_push_undone, dice = faces::base_dice(pushed))));
    lines.extend(rolled.costs_wait.then(|| t!(roll_costs_wait)));
    if let Some(who) = &rolled.struck_by {
        lines = lines.iter().map(|line| format!("~~{}~~", line.replace("~~", ""))).collect();
        lines.insert(0, t!(roll_struck_out, name = escape(&who.name)));
    }
    if let Some(referee) = &rolled.decided_by {
        let referee = escape(&referee.name);
        let roller = escape(&rolled.roller.name);
        lines.push(if roll.pushed { t!(roll_pushed_by, referee, roller) } else { t!(roll_kept_by, referee, roller) });
    }
    let marks = [
        (rolled.audience == Visibility::Blind).then(|| t!(roll_mark_blind)),
        (rolled.audience == Visibility::Secret).then(|| t!(roll_mark_secret)),
        rolled.revealed.then(|| t!(roll_mark_revealed)),
        roll.pushed.then(|| t!(roll_mark_pushed)),
        rolled.kept.then(|| t!(roll_mark_kept)),
    ];
    let card = Card {
        author: sheet::author(rolled),
        title: dotted([title].into_iter().chain(marks.into_iter().flatten())),
        lines,
        footer: match &rolled.state {
            Ok(pushable) => pushable.odds.map(|odds| push_line(roll, &odds)).unwrap_or_default(),
            Err(RollClosed::Kept | RollClosed::Struck | RollClosed::Rules(CannotPush::AlreadyPushed)) => String::new(),
            Err(RollClosed::Rules(CannotPush::NothingToReroll | CannotPush::Succeeded)) if roll.successes > 0 => {
                String::new()
            }
            Err(closed) => why_closed(*closed),
        },
        tone: match roll.successes {
            _ if rolled.struck_by.is_some() => CardColour::Plain,
            _ if roll.jam || roll.mishap => CardColour::Warning,
            0 => CardColour::Bad,
            own if matches!(contest, Some(OpposingResult::Against(theirs)) if theirs >= own) => CardColour::Bad,
            _ => CardColour::Good,
        },
    };

    let control = |action: RollAction| Control::new(action, rolled.campaign, rolled.id, 0);
    let mut buttons = Vec::new();
    let mut menus = Vec::new();
    if let Ok(pushable) = &rolled.state {
        let choices = pushable.choices.iter().map(|&(at, die)| {
            let label = match at.checked_sub(roll.base.len()) {
                None => t!(roll_menu_base_die, sides = die.sides, face = die.face),
                Some(ammo_index) => t!(roll_menu_ammo_die, number = ammo_index + 1, face = die.face),
            };
            (label, at.to_string())
        });
        let placeholder = t!(roll_menu_placeholder);
        menus.push(Menu {
            control: control(RollAction::PushChosen),
            placeholder,
            options: choices.collect(),
            picks: 1..=usize::MAX,
        });
        if pushable.has_usual_push {
            buttons.push(Button::new(t!(roll_button_push), control(RollAction::Push)).emoji(PUSH_EMOJI).primary());
        }
        buttons.push(Button::new(t!(roll_button_keep), control(RollAction::Keep)));
    }
    if rolled.can_reload {
        buttons
            .push(Button::new(t!(roll_button_reload), Control::new(GearAction::Reload, rolled.campaign, rolled.id, 0)));
    }
    if !rolled.is_public() {
        buttons.push(Button::new(t!(roll_button_reveal), control(RollAction::Reveal)));
    }
    if rolled.costs_wait {
        buttons.push(Button::new(t!(roll_button_apply_costs), control(RollAction::ApplyCosts)));
    }
    let emoji = DieFace::of(roll).into_iter().filter(|_| rolled.struck_by.is_none()).map(DieFace::name).collect();
    Reply { buttons, menus, emoji, private: !rolled.is_public(), ..card.into() }.with_prose(rolled.prose.as_deref())
}

fn why_closed(closed: RollClosed) -> String {
    match closed {
        RollClosed::Kept => t!(roll_closed_kept),
        RollClosed::Struck => t!(roll_closed_struck),
        RollClosed::Withdrawn => t!(roll_closed_withdrawn),
        RollClosed::Overtaken => t!(roll_closed_overtaken),
        RollClosed::Rules(why) => faces::explain_no_push(why),
    }
}

/// Shows the roll along with the reason, since the roll's own message may be gone.
pub fn not_pushed(rolled: &VisibleRoll, closed: RollClosed) -> Reply {
    let content = format!("{} {}", t!(roll_latest), why_closed(closed));
    let mut reply = Reply { content, private: true, ..roll(rolled) };
    reply.cards.iter_mut().for_each(|card| card.footer.clear());
    reply
}

pub fn blind_undone() -> Reply {
    Reply::public(t!(roll_blind_undone))
}

pub fn revealed() -> Reply {
    Reply::private(t!(roll_revealed_below))
}

impl Refusal for RollRefusal {
    fn explain(&self) -> String {
        match self {
            Self::NoneHere => t!(roll_none_here),
            Self::Gone => t!(roll_gone),
            Self::SheetChangedHands => t!(roll_sheet_changed_hands),
            Self::TooManyWaiting { limit } => t!(roll_too_many_waiting, limit),
            Self::LeftTheStash { item } => t!(roll_item_left_stash, item = bold_entry(item)),
            Self::CostsWait { item } => t!(roll_item_has_waiting_costs, item = bold_entry(item)),
            Self::Blind => t!(roll_is_blind),
            Self::NotYours(roller) => t!(roll_not_yours, roller = escape(&roller.name)),
            Self::CannotPush(why) => faces::explain_no_push(*why),
        }
    }
}
