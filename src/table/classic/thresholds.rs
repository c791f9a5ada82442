//! The damage that makes each of version 2.2's wounds, as a campaign has given it.

use serde::{Deserialize, Serialize};

use super::{ClassicChangeKind, ClassicRefusal, targets::Targets};
use crate::{
    engine::{
        erasure::{ErasedUser, UserRelation},
        import::ImportBounds,
        record::{ExportRule, Migration, Record, RecordKey, Retention, register_record},
    },
    rules::{
        game::{AnySheet, Game},
        v22::{V22Sheet, body::WoundThresholds},
    },
    table::{
        CharacterId, Result, Tx,
        characters::{self, AnyCharacter, CharacterRefusal},
        fights,
    },
};

#[derive(Serialize, Deserialize)]
struct CampaignThresholds(WoundThresholds);

impl Record for CampaignThresholds {
    const KIND: &'static str = "wound-thresholds";
    const KEY: RecordKey = RecordKey::Single;
    const RETENTION: Retention = Retention::Lasting;
    const UNDOABLE: bool = true;
    const EXPORT: ExportRule = ExportRule::Within(ImportBounds::USUAL);
    const MIGRATIONS: &'static [Migration] = &[];

    fn is_valid(&self) -> bool {
        WoundThresholds::new(self.0.percentages()).is_some()
    }

    fn erase_user(&mut self, _: &str, _: &ErasedUser) -> UserRelation {
        UserRelation::Unrelated
    }
}
register_record!(CampaignThresholds);

pub(super) async fn load(tx: &Tx<'_>) -> Result<Option<WoundThresholds>> {
    Ok(tx.get("").await?.map(|CampaignThresholds(thresholds)| thresholds))
}

/// Sets ours, by the button that was offered for this sheet.
pub async fn set_ours(tx: &mut Tx<'_>, offered_for: CharacterId) -> Result<WoundThresholds> {
    tx.require_referee()?;
    AnyCharacter::read(tx, offered_for).await?.ok_or(CharacterRefusal::Gone)?.of_game::<V22Sheet>()?;
    if load(tx).await?.is_some() {
        return Err(ClassicRefusal::ThresholdsAreSet.into());
    }
    set(tx, WoundThresholds::OURS.percentages()).await
}

/// Also brings the wounds on the sheets and in this channel's fight into line.
pub async fn set(tx: &mut Tx<'_>, percentages: [u32; 3]) -> Result<WoundThresholds> {
    tx.require_referee()?;
    let before = load(tx).await?;
    let thresholds = WoundThresholds::new(percentages).ok_or(ClassicRefusal::FallingThresholds)?;
    tx.label_change(ClassicChangeKind::WoundThresholds, None);
    tx.put("", &CampaignThresholds(thresholds))?;
    for listed in characters::visible(tx).await? {
        let sheet = AnyCharacter::read(tx, listed.id).await?.and_then(|any| any.of_game::<V22Sheet>().ok());
        let Some(mut character) = sheet else { continue };
        let earlier = character.sheet().wound;
        character.sheet_mut().rewound(before, Some(thresholds), |_| ());
        if character.sheet().wound != earlier {
            character.save(tx)?;
        }
    }
    let targets = Targets::read(tx, Game::V22).await?;
    for member in targets.in_fight.iter().filter(|member| member.sheet.is_none()) {
        let Some(AnySheet::V22(mut sheet)) = targets.load(tx, member.target()).await?.sheet() else { continue };
        sheet.rewound(before, Some(thresholds), |_| ());
        if sheet.wound != member.wound {
            fights::classic::wound(tx, &member.name, sheet.wound, true).await?;
        }
    }
    Ok(thresholds)
}
