//! The questions at the end of a game: each player answers, and a referee confirms.

use std::collections::BTreeSet;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::{ExperienceChangeKind, ExperienceRefusal};
use crate::{
    engine::{
        erasure::{ErasedUser, UserRelation},
        record::{ExportRule, Migration, Record, RecordKey, Retention, register_record},
    },
    limits::{CHARACTERS_PER_XP_AWARD, SHEET_NUMBER},
    rules::{
        experience::{CoolnessRolls, GameQuestion, roll_coolness},
        sheet::FourthEditionSheet,
    },
    table::{
        AwardId, CampaignId, CharacterId, Result, Tx, UserId,
        characters::{self, Character, CharacterRefusal},
        fights::people,
    },
};

/// Under a channel's id, until the next one there.
#[derive(Serialize, Deserialize)]
struct Award {
    id: AwardId,
    /// Counts the answers, so that a referee confirms only what they saw.
    version: u64,
    claims: Vec<Claim>,
    is_confirmed: bool,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Claim {
    character: CharacterId,
    /// The questions that were answered with yes. `None` until the player has answered.
    pub answers: Option<BTreeSet<GameQuestion>>,
    pub rolls: Option<CoolnessRolls>,
}

impl Record for Award {
    const KIND: &'static str = "xp-award";
    const KEY: RecordKey = RecordKey::Channel;
    const RETENTION: Retention = Retention::Lasting;
    const UNDOABLE: bool = false;
    const EXPORT: ExportRule = ExportRule::Never;
    const MIGRATIONS: &'static [Migration] = &[];

    fn is_valid(&self) -> bool {
        self.claims.len() <= CHARACTERS_PER_XP_AWARD
    }

    fn erase_user(&mut self, _: &str, _: &ErasedUser) -> UserRelation {
        UserRelation::Unrelated
    }
}
register_record!(Award);

pub struct ShownClaim {
    pub name: String,
    pub player: UserId,
    pub claim: Claim,
    /// On the sheet now.
    pub total: u32,
}

pub struct ShownAward {
    pub campaign: CampaignId,
    pub id: AwardId,
    pub version: u64,
    pub claims: Vec<ShownClaim>,
    pub is_confirmed: bool,
}

impl Claim {
    pub fn xp(&self) -> u32 {
        self.answers.iter().flatten().map(|question| question.xp()).sum()
    }
}

impl Award {
    async fn load(tx: &Tx<'_>, id: AwardId) -> Result<Self> {
        Ok(tx
            .get::<Self>(tx.caller.channel)
            .await?
            .filter(|award| award.id == id)
            .ok_or(ExperienceRefusal::AwardIsOver)?)
    }

    async fn shown(&self, tx: &Tx<'_>) -> Result<ShownAward> {
        let mut claims = Vec::new();
        for claim in &self.claims {
            if let Some(character) = Character::load(tx, claim.character).await?
                && let Some(owner) = &character.owner
            {
                claims.push(ShownClaim {
                    player: owner.id,
                    claim: claim.clone(),
                    total: character.sheet().xp,
                    name: character.name,
                });
            }
        }
        Ok(ShownAward {
            campaign: tx.campaign,
            id: self.id,
            version: self.version,
            claims,
            is_confirmed: self.is_confirmed,
        })
    }

    async fn save(&self, tx: &mut Tx<'_>) -> Result<ShownAward> {
        tx.put(tx.caller.channel, self)?;
        self.shown(tx).await
    }
}

/// The player characters that are named, or else the one that each player plays.
async fn awarded(tx: &Tx<'_>, who: Option<&str>) -> Result<Vec<Character>> {
    tx.require_referee()?;
    let mut all = Vec::new();
    if who.is_some() {
        for name in people::sheets(tx, who).await?.into_iter().flatten() {
            all.push(characters::find(tx, &name).await?);
        }
    } else {
        let living = characters::party_of::<FourthEditionSheet>(tx)
            .await?
            .into_iter()
            .filter(|character| !character.sheet().dead);
        all.extend(living.unique_by(|character| character.owner.as_ref().map(|owner| owner.id)));
    }
    all.retain(|character| !character.is_npc());
    match all.len() {
        0 => Err(CharacterRefusal::NoParty.into()),
        1..=CHARACTERS_PER_XP_AWARD => Ok(all),
        _ => Err(ExperienceRefusal::TooManyCharacters { limit: CHARACTERS_PER_XP_AWARD }.into()),
    }
}

fn gain(sheet: &mut FourthEditionSheet, xp: u32) {
    sheet.xp = sheet.xp.saturating_add(xp).min(SHEET_NUMBER);
}

/// Gives so many XP with no questions. Returns each name with its new total.
pub async fn grant(tx: &mut Tx<'_>, who: Option<&str>, xp: u32) -> Result<Vec<(String, u32)>> {
    crate::rules::classic::line::within("amount", xp.cast_signed(), 1..=SHEET_NUMBER.cast_signed())?;
    tx.label_change(ExperienceChangeKind::AwardXp, None);
    let mut totals = Vec::new();
    for mut character in awarded(tx, who).await? {
        gain(character.sheet_mut(), xp);
        character.save(tx)?;
        totals.push((character.name.clone(), character.sheet().xp));
    }
    Ok(totals)
}

pub async fn ask(tx: &mut Tx<'_>, who: Option<&str>) -> Result<ShownAward> {
    let claims = awarded(tx, who)
        .await?
        .iter()
        .map(|character| Claim { character: character.id, answers: None, rolls: None })
        .collect();
    Award { id: tx.new_id().await?, version: 0, claims, is_confirmed: false }.save(tx).await
}

/// Answers for each of the caller's characters that is asked, in place of any earlier answer.
pub async fn answer(tx: &mut Tx<'_>, id: AwardId, answers: &BTreeSet<GameQuestion>) -> Result<ShownAward> {
    let mut award = Award::load(tx, id).await?;
    let shown = award.shown(tx).await?;
    let own = Vec::from_iter(
        shown.claims.iter().filter(|claim| claim.player == tx.caller.person.id).map(|shown| shown.claim.character),
    );
    if award.is_confirmed {
        return Ok(shown);
    } else if own.is_empty() {
        return Err(ExperienceRefusal::NotAsked.into());
    }
    award
        .claims
        .iter_mut()
        .filter(|claim| own.contains(&claim.character))
        .for_each(|claim| claim.answers = Some(answers.clone()));
    award.version += 1;
    award.save(tx).await
}

/// Does nothing if an answer has come since `version`.
pub async fn confirm(tx: &mut Tx<'_>, id: AwardId, version: u64) -> Result<ShownAward> {
    tx.require_referee()?;
    let mut award = Award::load(tx, id).await?;
    if award.is_confirmed || award.version != version {
        return award.shown(tx).await;
    } else if award.claims.iter().all(|claim| claim.answers.is_none()) {
        return Err(ExperienceRefusal::NobodyAnswered.into());
    }
    tx.label_change(ExperienceChangeKind::AwardXp, None);
    for claim in &mut award.claims {
        let Some((mut character, answers)) = Character::load(tx, claim.character).await?.zip(claim.answers.as_ref())
        else {
            continue;
        };
        if answers.contains(&GameQuestion::PassedCuf) {
            claim.rolls = roll_coolness(character.sheet_mut(), &mut *tx.dice);
        }
        gain(character.sheet_mut(), claim.xp());
        character.save(tx)?;
    }
    award.is_confirmed = true;
    award.save(tx).await
}
