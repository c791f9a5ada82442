//! What is said as a fight goes on.

use super::{FightAction, board, classic, with_actor};
use crate::{
    commands::shared::{classic::view::edit_command, turn, words},
    discord::{
        message::{Button, Reply},
        text::{bold, clip, code, escape, join, mention},
    },
    engine::Refusal,
    i18n::t,
    table::fights::{CardChoice, FightBoard, FightNews, FightRefusal, FightUpdate},
};

const NEWS_CHARS: usize = 1800;

/// Answers a button of an earlier turn. The first answer may have been lost, so this has the current turn's buttons.
pub fn outdated(board: &FightBoard) -> Reply {
    let now = match board.turn {
        Some(_) => Reply { buttons: board::turn_buttons(board), ..Reply::private(board::heading(board)) },
        None => board::bare(board),
    };
    Reply { content: format!("{}\n{}", t!(fight_moved_on), now.content), private: true, ..now }
}

/// Empty if the reader may not see the cards.
pub fn choice_buttons(board: &FightBoard, choice: &CardChoice) -> Vec<Button> {
    let button = |card: u32| {
        board::button(board, t!(fight_button_card, card), FightAction::Card, with_actor(card.into(), choice.actor))
    };
    choice.cards.into_iter().flatten().map(button).collect()
}

pub fn choice(board: &FightBoard, choice: &CardChoice) -> Reply {
    let question = t!(fight_choose_card, name = bold(&choice.name), player = mention(choice.owner));
    let mut buttons = choice_buttons(board, choice);
    buttons.extend(
        choice.cards.is_none().then(|| board::button(board, t!(fight_button_private_view), FightAction::Board, 0)),
    );
    Reply { buttons, pings: vec![choice.owner], ..Reply::public(question) }
}

pub fn done() -> Reply {
    Reply::public(t!(fight_done))
}

/// `None` where the board says it all.
pub fn news(changed: &FightUpdate) -> Option<Reply> {
    Some(Reply::public(match &changed.news {
        FightNews::Started
        | FightNews::Shown
        | FightNews::Dealt
        | FightNews::Passed
        | FightNews::TakenBack
        | FightNews::Outdated
        | FightNews::StartUndone
        | FightNews::OrderUpdated => return None,
        FightNews::Several(all) => {
            let each = all.iter().filter_map(|one| news(&FightUpdate { news: one.clone(), ..changed.clone() }));
            clip(&join(each.map(|reply| reply.content), "\n"), NEWS_CHARS)
        }
        FightNews::Wounded { name, wound, at_once } => classic::wounded(name, *wound, *at_once, changed.board.setup),
        FightNews::Joined { name, card, lacks_sheet } => {
            let joined = match card {
                Some(card) => t!(fight_joined_on_card, name = bold(name), card, lacks_sheet),
                None => t!(fight_joined, name = bold(name), lacks_sheet),
            };
            if changed.secret { format!("{joined} {}", t!(fight_joined_hidden)) } else { joined }
        }
        FightNews::JoinedHurt { name } => t!(fight_joined_hurt, name = bold(name)),
        FightNews::Reinforced { names } => {
            t!(fight_reinforced, names = join(names.iter().map(|name| bold(name)), ", "))
        }
        FightNews::Hidden { name } => t!(fight_hidden, name = bold(name)),
        FightNews::DealtAgain => t!(fight_dealt_again, round = changed.board.round),
        FightNews::Removed { name } => t!(fight_removed, name = bold(name)),
        FightNews::Revealed { name } => t!(fight_revealed, name = bold(name)),
        FightNews::Marked { name, label, rounds: None } => {
            t!(fight_marked, name = bold(name), mark = escape(&words::mark(label)))
        }
        FightNews::Marked { name, label, rounds: Some(rounds) } => {
            t!(fight_marked_for_rounds, name = bold(name), mark = escape(&words::mark(label)), rounds)
        }
        FightNews::Unmarked { name, label } => {
            t!(fight_unmarked, name = bold(name), mark = escape(&words::mark(label)))
        }
        FightNews::Kept { name, card, by } => match (card, by.as_ref().map(|proxy| escape(&proxy.name))) {
            (Some(card), None) => t!(fight_kept_card, name = bold(name), card),
            (Some(card), Some(proxy)) => t!(fight_kept_card_by_proxy, name = bold(name), card, proxy),
            (None, None) => t!(fight_kept_secret_card, name = bold(name)),
            (None, Some(proxy)) => t!(fight_kept_secret_card_by_proxy, name = bold(name), proxy),
        },
        FightNews::Exchanged { from, to, by: None } => t!(fight_exchanged, from = bold(from), to = bold(to)),
        FightNews::Exchanged { from, to, by: Some(proxy) } => {
            t!(fight_exchanged_by_proxy, from = bold(from), to = bold(to), proxy = escape(&proxy.name))
        }
        FightNews::ExchangeDeclined { name } => t!(fight_exchange_declined, name = bold(name)),
        FightNews::Conditions => match &turn::conditions(changed.board.conditions)[..] {
            [] => t!(fight_conditions_none),
            conditions => t!(fight_conditions, conditions = join(conditions, ", ")),
        },
        FightNews::ExchangeAsked { from, to, owner, other } => {
            let button = |label: String, action: FightAction| {
                board::button(&changed.board, label, action, with_actor(changed.board.step, *other))
            };
            let buttons = vec![
                button(t!(fight_button_agree), FightAction::SwapYes).primary(),
                button(t!(fight_button_decline), FightAction::SwapNo),
            ];
            let question = t!(fight_exchange_asked, from = bold(from), to = bold(to), player = mention(*owner));
            return Some(Reply { buttons, pings: vec![*owner], ..Reply::public(question) });
        }
    }))
}

impl Refusal for FightRefusal {
    fn explain(&self) -> String {
        match self {
            Self::NoFight => t!(fight_none_here),
            Self::Over => t!(fight_is_over),
            Self::AlreadyRunning => t!(fight_already_running),
            Self::RunnerOnly(runner) => t!(fight_runner_only, runner = escape(&runner.name)),
            Self::NotYours { name } => t!(fight_not_yours, name = bold(name)),
            Self::RefereesEntry { name } => t!(fight_referees_entry, name = bold(name)),
            Self::RefereesFight => t!(fight_referees_fight),
            Self::NoSheet { name, option: None } => t!(fight_no_sheet_type_dice, name = bold(name)),
            Self::NoSheet { name, option: Some(option) } => t!(fight_no_sheet_give_number, name = bold(name), option),
            Self::PanelOutdated => t!(fight_panel_outdated),
            Self::NoDeathRollDue => t!(fight_no_death_roll_due),
            Self::NotYourTurn(turn) => t!(fight_not_your_turn, name = bold(&turn.line.name)),
            Self::NobodyIn => t!(fight_nobody_in),
            Self::NotDealt => t!(fight_not_dealt),
            Self::AlreadyDealt => t!(fight_already_dealt),
            Self::SurpriseAndAmbush => t!(fight_surprise_and_ambush),
            Self::AwaitingChoice { name } => t!(fight_awaiting_choice, name = bold(name)),
            Self::ChoiceIsOver => t!(fight_choice_is_over),
            Self::NoEarlierTurn => t!(fight_no_earlier_turn),
            Self::AlreadyActed { name } => t!(fight_already_acted, name = bold(name)),
            Self::ExchangeWithHidden => t!(fight_exchange_with_hidden),
            Self::ExchangeIsOver => t!(fight_exchange_is_over),
            Self::TooManyFights { limit } => t!(fight_too_many_fights, limit),
            Self::CardsOnly => t!(fight_cards_only),
            Self::ClassicOnly => t!(fight_classic_only),
            Self::UnknownRating { typed } => t!(fight_unknown_rating, typed = code(typed)),
            Self::Setup { system, error, npc } => classic::explain_setup_error(*system, *error, *npc),
            Self::ReadFromSheet { name } => t!(fight_read_from_sheet, name = bold(name)),
            Self::Unrated { name } => {
                t!(fight_unrated, name = bold(name), command = edit_command("initiative 4", Some(name)))
            }
            Self::NoWounds => t!(fight_no_wounds),
            Self::NobodyAble => t!(fight_nobody_able),
            Self::NotBegun => t!(fight_not_begun),
            Self::AlreadyBegun => t!(fight_already_begun),
            Self::WhichOfYours => t!(fight_which_of_yours),
            Self::AnimalsNeverPanic { name } => t!(fight_animals_never_panic, name = bold(name)),
            Self::NotHidden { name } => t!(fight_not_hidden, name = bold(name)),
            Self::AlreadyHidden { name } => t!(fight_already_hidden, name = bold(name)),
            Self::NotAnNpc { name } => t!(fight_not_an_npc, name = bold(name)),
            Self::UndoMeetsAnother => t!(fight_undo_meets_another),
            Self::UndoInEndedFight => t!(fight_undo_in_ended_fight),
            Self::UndoOfFightUnderWay => t!(fight_undo_of_fight_under_way),
            Self::GroupTooLarge { limit } => t!(fight_group_too_large, limit),
            Self::TooManyCombatants { limit } => t!(fight_too_many_combatants, limit),
        }
    }
}
