//! What is said as a fight goes on.

use super::{FightAction, board, older, with_actor};
use crate::{
    commands::shared::classic::view::edit_command,
    discord::{
        message::{Button, Reply},
        text::{bold, clip, count, escape, join, mention},
    },
    engine::Refusal,
    rules::{combat::mark::CombatantState, initiative::setup::System},
    table::{
        Person,
        fights::{Board, Changed, Choice, FightRefusal, News, Turn},
    },
};

const NOBODY_ABLE: &str =
    "Nobody in the fight can act. It goes on when someone joins or is healed, and `/init end` closes it.";

pub fn whose_turn(turn: &Turn) -> String {
    format!("{}'s turn", bold(&turn.line.name))
}

/// Calls on whoever is to act, and no one else.
pub fn prompt(board: &Board, skipped: &[(String, CombatantState)]) -> Reply {
    let Some(turn) = &board.turn else {
        return Reply::public(if board.setup.is_some() {
            NOBODY_ABLE
        } else {
            "Nobody is left in the fight. `/init end` closes it."
        });
    };
    let step = turn.line.number.filter(|_| board.setup.is_some_and(|it| it.system != System::Sides));
    let when = older::round(board.setup, board.round) + &step.map(|step| format!(", step {step}")).unwrap_or_default();
    let who = board::described(&turn.line, board.setup);
    let skipped = skipped.iter().map(|(name, why)| format!("Skipped: {} is {why}.\n", bold(name)));
    let skipped = clip(&skipped.collect::<String>(), 800);
    let mut buttons = board::turn_buttons(board);
    buttons.push(board::button(board, "Private view", FightAction::Board, 0));
    Reply {
        buttons,
        pings: Vec::from_iter(turn.can_act.then_some(turn.owner)),
        ..Reply::public(format!("{skipped}▶ {when}: {who} · {}", mention(turn.owner)))
    }
}

/// Also what a lost answer's second press gets, so it has the buttons of the turn that now stands.
pub fn outdated(board: &Board) -> Reply {
    let now = if board.turn.is_some() { prompt(board, &[]) } else { board::public(board) };
    Reply {
        content: format!("The fight had already moved on, so that did nothing.\n{}", now.content),
        pings: Vec::new(),
        private: true,
        ..now
    }
}

/// None if the reader may not see the cards.
pub fn choice_buttons(board: &Board, choice: &Choice) -> Vec<Button> {
    let button = |card: u32| {
        board::button(board, &format!("Card {card}"), FightAction::Card, with_actor(card.into(), choice.actor))
    };
    choice.cards.into_iter().flatten().map(button).collect()
}

pub fn choice(board: &Board, choice: &Choice) -> Reply {
    let words =
        format!("{} has Combat Awareness. {}, which card do you keep?", bold(&choice.name), mention(choice.owner));
    let mut buttons = choice_buttons(board, choice);
    buttons.extend(choice.cards.is_none().then(|| board::button(board, "Private view", FightAction::Board, 0)));
    Reply { buttons, pings: vec![choice.owner], ..Reply::public(words) }
}

pub fn done() -> Reply {
    Reply::public("Done.")
}

pub fn turn_over() -> Reply {
    Reply::public("That turn is over.")
}

pub fn board_moved() -> Reply {
    Reply::public("The board has moved down the channel.")
}

/// `None` where the board or the next prompt says it all.
pub fn news(changed: &Changed) -> Option<Reply> {
    let by =
        |by: &Option<Person>| by.as_ref().map(|who| format!(" ({} answered)", escape(&who.name))).unwrap_or_default();
    Some(Reply::public(match &changed.news {
        News::Started
        | News::Shown
        | News::Dealt
        | News::Passed
        | News::TakenBack
        | News::Outdated
        | News::Withdrawn
        | News::Followed => return None,
        News::Wounded { name, wound, at_once } => older::wounded(name, *wound, *at_once, changed.board.setup),
        News::Joined(name, card, unlinked) => {
            let unlinked = if *unlinked { ", with no sheet" } else { "" };
            let card = card.map(|card| format!(", on card {card}")).unwrap_or_default();
            let hidden = if changed.secret {
                " Players see nothing of it until you use `/init reveal`. Its turns wait for you in **Private view**."
            } else {
                ""
            };
            format!("{} is in the fight{card}{unlinked}.{hidden}", bold(name))
        }
        News::JoinedHurt(name) => format!(
            "{} is in the fight, with the wounds from before. For a fresh one, `/undo` this and add `count:1`.",
            bold(name)
        ),
        News::Reinforced(names) => format!("Reinforcements: {}.", join(names.iter().map(|name| bold(name)), ", ")),
        News::Hidden(name) => format!("{} is hidden. Its turns wait for you in **Private view**.", bold(name)),
        News::DealtAgain => format!("The cards are dealt afresh, and round {} starts over.", changed.board.round),
        News::Removed(name) => format!("{} is out of the fight.", bold(name)),
        News::Revealed(name) => format!("{} is revealed.", bold(name)),
        News::Marked(name, mark, None) => format!("{}: {}.", bold(name), escape(&mark.to_string())),
        News::Marked(name, mark, Some(rounds)) => {
            format!("{}: {} for {}.", bold(name), escape(&mark.to_string()), count(*rounds, "round", "rounds"))
        }
        News::Unmarked(name, mark) => format!("{}: no longer {}.", bold(name), escape(&mark.to_string())),
        News::Kept { name, card: Some(card), by: who } => format!("{} keeps card {card}{}.", bold(name), by(who)),
        News::Kept { name, card: None, by: who } => format!("{} keeps a card{}.", bold(name), by(who)),
        News::Exchanged { from, to, by: who } => format!("{} and {} exchange cards{}.", bold(from), bold(to), by(who)),
        News::ExchangeDeclined(name) => format!("{} declines the exchange.", bold(name)),
        News::Ended => format!("The fight in <#{}> is over. `/undo` brings it back.", changed.board.channel),
        News::ExchangeAsked { from, to, owner, other } => {
            let button = |label: &str, action: FightAction| {
                board::button(&changed.board, label, action, with_actor(changed.board.step, *other))
            };
            let buttons = vec![button("Agree", FightAction::SwapYes).primary(), button("Decline", FightAction::SwapNo)];
            let words = format!(
                "{} asks to exchange cards with {}, who would act now. {}?",
                bold(from),
                bold(to),
                mention(*owner)
            );
            return Some(Reply { buttons, pings: vec![*owner], ..Reply::public(words) });
        }
    }))
}

impl Refusal for FightRefusal {
    fn explain(&self) -> String {
        match self {
            Self::NoFight => "There is no fight in this channel. `/init start` begins one.".into(),
            Self::Over => {
                "That fight is over. `/init show` shows this channel's, and `/init start` begins one.".into()
            }
            Self::AlreadyRunning => {
                "This channel has a fight. See it with `/init show`, or close it first with `/init end`.".into()
            }
            Self::RunnerOnly(runner) => {
                format!("Only {}, who started this fight, or a referee can do that.", escape(&runner.name))
            }
            Self::NotYours(name) => format!("Only the player of {} or a referee can do that.", bold(name)),
            Self::RefereesEntry(name) => format!("A referee added {}, so only a referee can do that.", bold(name)),
            Self::RefereesFight => "A referee has taken part in this fight, so only a referee can end it.".into(),
            Self::NoSheet(name, option) => {
                let figures = option.map_or("Type its dice, as in `/roll B C`".to_owned(), |option| format!("Give a number in `{option}`"));
                format!("It is the turn of {}, who has no sheet. {figures}, or name a character with `as`.", bold(name))
            }
            Self::NoDeathRollDue => "That death roll is no longer due.".into(),
            Self::NotYourTurn(turn) => {
                format!("{}: only whoever is acting or a referee can do that.", whose_turn(turn))
            }
            Self::NobodyIn => "Nobody is in the fight. Tap **Join**, or use `/init add name:Sniper`.".into(),
            Self::NotDealt => "The cards are not dealt yet. `/init deal` begins round 1.".into(),
            Self::AlreadyDealt => "The cards are already dealt. Latecomers draw as they join, and `/init deal again:true` deals afresh.".into(),
            Self::SurpriseAndAmbush => "Use surprise or an ambush, not both: `/init deal ambush:players`.".into(),
            Self::AwaitingChoice(name) => {
                format!("The deal waits for {} to keep a card. A referee can pick one.", bold(name))
            }
            Self::ChoiceIsOver => "That card is no longer on offer. `/init show` shows where things stand.".into(),
            Self::NothingToUndo => "There is no earlier turn to go back to.".into(),
            Self::AlreadyActed(name) => {
                format!("{} has no turn still to come this round, so can't exchange cards.", bold(name))
            }
            Self::ExchangeWithHidden => {
                "That exchange would give a hidden card away. Use `/init reveal` first.".into()
            }
            Self::ExchangeIsOver => {
                "That exchange is no longer on offer. `/init show` shows where things stand.".into()
            }
            Self::TooManyFights(limit) => {
                format!("A campaign can have {limit} fights at once. Close one with `/init end` in its channel.")
            }
            Self::CardsOnly => "That is for the fourth edition's cards, and this fight has none. For surprise, use `/v22 panic` or `/owb panic`.".into(),
            Self::OlderOnly => "That is for the older games, and not for a fight with cards. `/init start system:v2.2` begins one.".into(),
            Self::Misfit(system, misfit, npc) => older::misfit(*system, *misfit, *npc),
            Self::ReadFromSheet(name) => format!("The figures for {} come from the sheet. Leave them out, or change them with `/character edit`.", bold(name)),
            Self::Unrated(name) => format!("The sheet of {} has no initiative. `/owb initiative` rolls one, and {} records it.", bold(name), edit_command("initiative 4", Some(name))),
            Self::NoWounds => "Wounds don't change initiative by sides. `/character edit stats:hp -3 name:Kim` records damage, and `/init mark` the rest.".into(),
            Self::NobodyAble => NOBODY_ABLE.into(),
            Self::NotBegun => "The fight has not begun. Tap **Begin**, or use `/init deal`.".into(),
            Self::AlreadyBegun => "The fight has already begun. `/init show` shows where things stand.".into(),
            Self::WhichOfYours => "You play more than one in this fight. Say which with `as`.".into(),
            Self::AnimalsNeverPanic(name) => format!("{} is an animal, and animals never check for panic.", bold(name)),
            Self::NotHidden(name) => format!("{} is not hidden.", bold(name)),
            Self::AlreadyHidden(name) => format!("{} is hidden already. `/init reveal` shows it.", bold(name)),
            Self::NotAnNpc(name) => format!("Only an NPC can be hidden, and {} is a player's.", bold(name)),
            Self::UndoMeetsAnother => "That would bring a fight back, and this channel has another.".into(),
            Self::UndoInEndedFight => "The last change here was in a fight that is over, so it can't be undone.".into(),
            Self::UndoOfFightUnderWay => "That would take back the start of a fight that is under way. `/init end` closes it.".into(),
            Self::GroupTooLarge(limit) => format!("A group takes {limit}. Add the rest under another name."),
            Self::TooManyCombatants(limit) => {
                format!("That would pass the limit of {limit} combatants in a fight.")
            }
        }
    }
}
