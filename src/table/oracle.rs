//! Asking the oracle.

use crate::{
    limits::{QUESTION_CHARS, TABLE_ROW_CHARS},
    rules::{
        names::one_line,
        oracle::{OracleOdds, OracleRoll},
        table_calls::TableRoll,
    },
    table::{
        Result, Tx,
        journal::{self, JournalChangeKind, JournalContent, OracleAnswer},
        packs::rolling,
    },
};

/// The names of the tables that a pack can bring.
const ORACLE_TABLE: &str = "Oracle";
const TWIST_TABLE: &str = "Twist";

#[derive(Debug)]
pub struct QuestionLength;

pub struct AskedOracle {
    pub answer: OracleAnswer,
    /// The roll on a pack's table, if that answered.
    pub table: Option<TableRoll>,
    /// That table is not one for these odds.
    pub ignores_odds: bool,
    pub is_secret: bool,
}

/// A pack's table for these odds answers, or else its table for any odds, or else our own dice.
pub async fn ask(tx: &mut Tx<'_>, question: &str, odds: OracleOdds, secret: Option<bool>) -> Result<AskedOracle> {
    let question = one_line(question);
    if !(1..=QUESTION_CHARS).contains(&question.chars().count()) {
        return Err(QuestionLength.into());
    } else if secret == Some(true) {
        tx.require_referee()?;
    }
    tx.label_change(JournalChangeKind::Question, None);
    let mut table = rolling::roll_if_present(tx, &format!("{ORACLE_TABLE} {odds}")).await?;
    let mut ignores_odds = false;
    if table.is_none() {
        table = rolling::roll_if_present(tx, ORACLE_TABLE).await?;
        ignores_odds = table.is_some() && odds != OracleOdds::Even;
    }
    let roll = table.is_none().then(|| OracleRoll::new(odds, &mut *tx.dice));
    let twist = match roll {
        Some(roll) if roll.has_twist => rolling::roll_if_present(tx, TWIST_TABLE).await?,
        _ => None,
    };
    let worded = table.as_ref().or(twist.as_ref());
    let is_secret = secret.unwrap_or(worded.is_some_and(|roll| roll.hidden));
    let text = worded.and_then(TableRoll::text).map(|text| text.chars().take(TABLE_ROW_CHARS).collect());
    let answer = OracleAnswer { question, odds, roll, text };
    tx.journal.private = is_secret;
    journal::write(tx, JournalContent::Oracle(answer.clone()), is_secret).await?;
    Ok(AskedOracle { answer, table, ignores_odds, is_secret })
}
