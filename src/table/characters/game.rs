//! Which game a campaign plays.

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
    },
    table::{Result, Tx},
};

/// How many sheets are looked at to tell the game.
const MAX_COMPARED: usize = 30;

/// That of the last fight whose system was named, unless it had cards.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub(in crate::table) struct LastSetup(pub Option<InitiativeSetup>);

impl Record for LastSetup {
    const KIND: &'static str = "last-setup";
    const KEY: RecordKey = RecordKey::Single;
    const RETENTION: Retention = Retention::Lasting;
    const UNDOABLE: bool = false;
    const EXPORT: ExportRule = ExportRule::Within(ImportBounds::USUAL);
    const MIGRATIONS: &'static [Migration] = &[];

    fn is_valid(&self) -> bool {
        true
    }

    fn erase_user(&mut self, _: &str, _: &ErasedUser) -> UserRelation {
        UserRelation::Unrelated
    }
}
register_record!(LastSetup);

impl LastSetup {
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

/// The game of most player characters, or else of most NPCs, or else of the last fight. The fourth edition wins a tie.
pub async fn of_campaign(tx: &Tx<'_>) -> Result<Game> {
    for npc in [false, true] {
        let all = listed(tx, npc).await?;
        let compared = all.len().min(MAX_COMPARED);
        let mut games: Vec<Game> = Vec::new();
        let count = |games: &[Game], game: &Game| games.iter().filter(|other| *other == game).count();
        for listed in all.into_iter().take(compared) {
            games.extend(AnyCharacter::read(tx, listed.id).await?.map(|character| character.sheet().game()));
            if 2 * count(&games, &Game::Fourth) >= compared {
                break;
            }
        }
        if let Some(&game) = games.iter().max_by_key(|&game| (count(&games, game), *game == Game::Fourth)) {
            return Ok(game);
        }
    }
    Ok(LastSetup::load(tx).await?.0.map_or(Game::Fourth, |setup| setup.system.game()))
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
