//! Nudges, reminders and standing answers as messages.

use crate::{
    commands::{init::waiting::describe_task, shared::waits::WaitAction},
    discord::{
        control::Control,
        message::{Button, Reply, split_lines},
        text::{bold, clip, code, dotted, escape, join, mention, relative_time},
    },
    engine::Refusal,
    i18n::t,
    limits::ROLLS_PER_POST,
    rules::combat::StandingBlock,
    table::{
        AwayTurns, Person, UntypedId, UserId,
        characters::Character,
        nudges::{AwaitedPerson, AwaitedStep, NudgeRefusal, Reminder},
        posts::PostRefusal,
    },
};

const TEXT_CHARS: usize = 1700;

fn call_on(heading: String, awaited: &[AwaitedPerson]) -> Reply {
    let line = |person: &AwaitedPerson| {
        let player = mention(person.user);
        let step = match &person.step {
            AwaitedStep::Turn { name } => t!(post_awaits_turn, player, name = bold(name)),
            AwaitedStep::Card { name } => t!(post_awaits_card, player, name = bold(name)),
            AwaitedStep::Exchange => t!(post_awaits_exchange, player),
            AwaitedStep::TravelRoll { name } => t!(travel_awaits_roll, player, name = bold(name)),
            AwaitedStep::TravelDecision => t!(travel_awaits_referee, player),
            AwaitedStep::Scene(task) => describe_task(Some(player), *task),
        };
        dotted([step].into_iter().chain(person.since.map(|time| t!(post_asked, time = relative_time(time)))))
    };
    let lines = Vec::from_iter(awaited.iter().map(line));
    // Those who don't fit are only mentioned.
    let described = split_lines(&lines, TEXT_CHARS / 2)[0];
    let others = join(awaited[described.len()..].iter().map(|person| mention(person.user)), " ");
    let content = clip(format!("{heading}\n{}\n{others}", described.join("\n")).trim_end(), 2000);
    Reply { pings: awaited.iter().map(|person| person.user).collect(), ..Reply::public(content) }
}

pub fn nudge(by: &Person, called: &[AwaitedPerson]) -> Reply {
    call_on(t!(post_nudge, name = escape(&by.name)), called)
}

pub fn reminder(reminder: &Reminder) -> Reply {
    let control = Control::new(WaitAction::ReminderStatus, reminder.campaign, UntypedId(reminder.since.0), 0);
    Reply {
        buttons: vec![Button::new(t!(post_button_status), control)],
        ..call_on(t!(post_reminder), &reminder.awaited)
    }
}

pub fn away(player: UserId, turns: Option<AwayTurns>, stand_ins: &[AwaitedPerson]) -> Reply {
    let player = mention(player);
    let news = match turns {
        Some(turns) => t!(post_away, player, is_skipped = turns == AwayTurns::Skipped),
        None => t!(post_back, player),
    };
    if stand_ins.is_empty() { Reply::public(news) } else { call_on(t!(post_away_waiting, news), stand_ins) }
}

pub fn standing_block(changed: &[Character], answer: StandingBlock) -> Reply {
    let names = clip(&join(changed.iter().map(|character| bold(&character.name)), ", "), TEXT_CHARS);
    Reply::private(t!(post_standing_block, names, answer = <&str>::from(answer)))
}

impl Refusal for NudgeRefusal {
    fn explain(&self) -> String {
        match self {
            Self::NobodyElse => t!(post_nobody_to_nudge),
            Self::TooSoon { again } => t!(post_nudged_lately, again = relative_time(*again)),
        }
    }
}

impl Refusal for PostRefusal {
    fn explain(&self) -> String {
        match self {
            Self::NotYours => t!(post_not_yours),
            Self::AlreadyRolled => t!(post_already_rolled),
            Self::SumOrCheck { typed } => t!(post_sum_or_check, dice = escape(typed)),
            Self::NoRolls => t!(post_no_rolls),
            Self::TooManyRolls { count } => t!(post_too_many_rolls, count, limit = ROLLS_PER_POST),
            Self::BadRoll { typed, cause } => {
                t!(post_bad_roll, typed = code(typed), cause = clip(&cause.explain(), TEXT_CHARS))
            }
        }
    }
}
