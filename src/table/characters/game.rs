//! Which game a campaign plays, and what it has said once about an older one.

use serde::{Deserialize, Serialize};

use super::{AnyCharacter, apply, listed};
use crate::{
    engine::{
        erasure::{ErasedUser, UserRelation},
        import::ImportBounds,
        record::{ExportRule, Migration, Record, RecordKey, Retention, register_record},
    },
    rules::{
        game::{AnySheet, Game},
        initiative::setup::InitiativeSetup,
        v22::body::WoundThresholds,
    },
    table::{Result, Tx},
};

/// How many sheets are looked at to tell the game.
const MAX_COMPARED: usize = 30;

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub(in crate::table) struct ClassicSettings {
    /// That of the last fight whose system was named, unless it had cards.
    pub setup: Option<InitiativeSetup>,
    pub thresholds: Option<WoundThresholds>,
}

impl Record for ClassicSettings {
    const KIND: &'static str = "classic-settings";
    const KEY: RecordKey = RecordKey::Single;
    const RETENTION: Retention = Retention::Lasting;
    const UNDOABLE: bool = false;
    const EXPORT: ExportRule = ExportRule::Within(ImportBounds::USUAL);
    const MIGRATIONS: &'static [Migration] = &[];

    fn is_valid(&self) -> bool {
        self.thresholds.is_none_or(|thresholds| WoundThresholds::new(thresholds.percentages()).is_some())
    }

    fn erase_user(&mut self, _: &str, _: &ErasedUser) -> UserRelation {
        UserRelation::Unrelated
    }
}
register_record!(ClassicSettings);

impl ClassicSettings {
    pub async fn load(tx: &Tx<'_>) -> Result<Self> {
        Ok(tx.get("").await?.unwrap_or_default())
    }

    pub async fn save(self, tx: &mut Tx<'_>) -> Result<()> {
        if self != Self::load(tx).await? {
            tx.put("", &self)?;
        }
        Ok(())
    }
}

/// The game of the player characters, or else of the NPCs, or else of the last fight. Among several, it is the fourth
/// edition, or else that of the newest sheet.
pub async fn of_campaign(tx: &Tx<'_>) -> Result<Game> {
    for npc in [false, true] {
        let mut all = listed(tx, npc).await?;
        all.sort_by_key(|listed| std::cmp::Reverse(listed.id));
        let mut newest = None;
        for listed in all.into_iter().take(MAX_COMPARED) {
            match AnyCharacter::read(tx, listed.id).await?.map(|character| character.sheet().game()) {
                Some(Game::Fourth) => return Ok(Game::Fourth),
                game => newest = newest.or(game),
            }
        }
        if let Some(game) = newest {
            return Ok(game);
        }
    }
    Ok(ClassicSettings::load(tx).await?.setup.map_or(Game::Fourth, |setup| setup.system.game()))
}

/// The game of a new sheet: the typed one, or else the campaign's, unless only the fourth edition can read the line.
pub async fn of_new_sheet(tx: &Tx<'_>, typed: Option<Game>, line: &str) -> Result<Game> {
    let usual = match typed {
        Some(game) => return Ok(game),
        None => of_campaign(tx).await?,
    };
    let is_fourth = usual == Game::Fourth
        || apply(tx, &mut AnySheet::blank(usual), line).await.is_err()
            && apply(tx, &mut AnySheet::blank(Game::Fourth), line).await.is_ok();
    Ok(if is_fourth { Game::Fourth } else { usual })
}
