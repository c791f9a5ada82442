//! The campaign's deck of playing cards.

use crate::{
    engine::import::ImportBounds,
    engine::{
        erasure::{ErasedUser, UserRelation},
        record::{ExportRule, Migration, Record, RecordKey, Retention, register_record},
    },
    limits::CARDS_PER_DRAW,
    rules::playing_cards::{DealtCards, Deck},
    table::{Result, Tx},
};

impl Record for Deck {
    const KIND: &'static str = "deck";
    const KEY: RecordKey = RecordKey::Single;
    const RETENTION: Retention = Retention::Lasting;
    const UNDOABLE: bool = true;
    const EXPORT: ExportRule = ExportRule::Within(ImportBounds::USUAL);
    const MIGRATIONS: &'static [Migration] = &[];

    fn is_valid(&self) -> bool {
        Deck::is_valid(self)
    }

    fn erase_user(&mut self, _: &str, _: &ErasedUser) -> UserRelation {
        UserRelation::Unrelated
    }
}
register_record!(Deck);

/// What an undo calls a change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum DeckChangeKind {
    Draw,
    Shuffle,
}

#[derive(Debug)]
pub struct TooManyCards;

pub struct CardDraw {
    pub dealt: DealtCards,
    pub left: usize,
}

pub(super) async fn load(tx: &Tx<'_>) -> Result<Deck> {
    Ok(tx.get("").await?.unwrap_or_default())
}

pub(super) fn save(tx: &mut Tx<'_>, deck: &Deck, is_private: bool) -> Result<()> {
    tx.label_change(DeckChangeKind::Draw, None);
    tx.journal.private |= is_private;
    Ok(tx.put("", deck)?)
}

/// Only a referee draws in secret.
pub async fn draw(tx: &mut Tx<'_>, count: usize, shuffles: bool, is_secret: bool) -> Result<CardDraw> {
    if count > CARDS_PER_DRAW {
        return Err(TooManyCards.into());
    } else if is_secret {
        tx.require_referee()?;
    }
    let mut deck = if shuffles { Deck::default() } else { load(tx).await? };
    let dealt = deck.deal(count, &mut *tx.dice);
    if shuffles {
        tx.label_change(DeckChangeKind::Shuffle, None);
    }
    save(tx, &deck, is_secret)?;
    Ok(CardDraw { dealt, left: deck.left() })
}
