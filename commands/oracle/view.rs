//! The oracle's answers and drawn cards as messages.

use crate::{
    commands::pack,
    discord::{
        message::{Card, CardColour, Reply},
        text::{dotted, escape, escape_entry, join},
    },
    engine::Refusal,
    i18n::t,
    limits::{CARDS_PER_DRAW, QUESTION_CHARS},
    table::{
        deck::{CardDraw, TooManyCards},
        journal::OracleAnswer,
        oracle::{AskedOracle, QuestionLength},
    },
};

/// The question, the answer and any twist.
pub fn lines(answer: &OracleAnswer) -> Vec<String> {
    let text = answer.text.as_deref().map(escape);
    let mut lines = vec![t!(
        oracle_question,
        question = escape(&answer.question),
        odds = answer.odds.to_string().replace(' ', "_")
    )];
    let Some(roll) = answer.roll else { return lines.into_iter().chain(text).collect() };
    lines.push(t!(oracle_answer, is_yes = roll.is_yes, strength = <&str>::from(roll.strength)));
    lines.extend(roll.has_twist.then(|| text.map_or_else(|| t!(oracle_own_twist), |twist| t!(oracle_twist, twist))));
    lines
}

pub fn asked(asked: &AskedOracle) -> Reply {
    let answer = &asked.answer;
    let mut card = Card::new("", lines(answer));
    if let Some(roll) = answer.roll {
        card.footer = t!(oracle_working, face = roll.face, needed = answer.odds.yes_from());
        card.tone = if roll.is_yes { CardColour::Good } else { CardColour::Bad };
    }
    if let Some(table) = &asked.table {
        let pick = table.result.as_ref().map(|(pick, _)| pack::view::pick(*pick));
        card.lines.push(dotted([escape_entry(&table.table)].into_iter().chain(pick)));
        card.lines.extend(asked.ignores_odds.then(|| t!(oracle_ignores_odds, odds = answer.odds.to_string())));
    }
    Reply::from(card).privately(asked.is_secret)
}

pub fn drawn(CardDraw { dealt, left }: &CardDraw, was_shuffled: bool) -> Reply {
    let lines = [
        was_shuffled.then(|| t!(deck_shuffled)),
        dealt.ran_out.then(|| t!(deck_ran_out)),
        (!dealt.cards.is_empty()).then(|| format!("**{}**", dotted(&dealt.cards))),
        Some(t!(deck_left, left)),
    ];
    Reply::public(join(lines.into_iter().flatten(), "\n"))
}

impl Refusal for TooManyCards {
    fn explain(&self) -> String {
        t!(deck_too_many, limit = CARDS_PER_DRAW)
    }
}

impl Refusal for QuestionLength {
    fn explain(&self) -> String {
        t!(oracle_question_length, limit = QUESTION_CHARS)
    }
}
