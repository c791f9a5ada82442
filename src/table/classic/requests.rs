//! A referee's call for a save or a task check, which each player answers with a tap.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::{
    ClassicRefusal, ClassicRollOptions,
    owb::OwbSheetRoll,
    panic::{self, PanicOptions},
    targets::{self, Targets},
    v22,
};
use crate::{
    engine::{
        erasure::{ErasedUser, UserRelation},
        record::{ExportRule, HistoryOrigin, Migration, Record, RecordKey, Retention, register_record},
    },
    limits::PARTICIPANTS_PER_COMMAND,
    rules::{
        classic::ClassicOutcome,
        game::Game,
        names::{fold, normalize, same},
        notation::Visibility,
        v22::{
            V22Attribute,
            task::{TaskCheck, TaskDifficulty},
        },
    },
    table::{
        CampaignId, ChannelId, CharacterId, ClassicRequestId, Error, NameKind, Person, Result, Tx, UserId,
        characters::{self, AnyCharacter, CharacterRefusal, PARTY},
        fights::{FightUpdate, people::TooManyPeople},
        rolls::plain_dice::NewPlainDice,
    },
};

const MAX_MODIFIER: i32 = 20;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum RequestedRoll {
    Owb(OwbSheetRoll),
    Task(String, TaskDifficulty),
    Panic,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct ClassicRequest {
    channel: ChannelId,
    pub roll: RequestedRoll,
    pub modifier: i32,
    pub title: Option<String>,
    /// Each with whether they succeeded, once they have rolled.
    asked: Vec<(CharacterId, Option<bool>)>,
}

impl Record for ClassicRequest {
    const KIND: &'static str = "classic-request";
    const KEY: RecordKey = RecordKey::Id;
    const RETENTION: Retention = Retention::History { shows_others: false };
    const UNDOABLE: bool = false;
    const EXPORT: ExportRule = ExportRule::Never;
    const MIGRATIONS: &'static [Migration] = &[];

    fn is_valid(&self) -> bool {
        self.asked.len() <= PARTICIPANTS_PER_COMMAND && self.modifier.abs() <= MAX_MODIFIER
    }

    fn erase_user(&mut self, _: &str, _: &ErasedUser) -> UserRelation {
        UserRelation::Unrelated
    }

    fn origin(&self) -> Option<HistoryOrigin> {
        Some(HistoryOrigin { channel: self.channel, secret_of: None })
    }
}
register_record!(ClassicRequest);

pub struct ShownClassicRequest {
    pub campaign: CampaignId,
    pub id: ClassicRequestId,
    pub request: ClassicRequest,
    /// Each one's name, player and result.
    pub asked: Vec<(String, UserId, Option<bool>)>,
}

impl ClassicRequest {
    /// Reads `save -2 # gas`, or `Observation average`.
    fn read(game: Game, typed: &str, channel: ChannelId) -> Result<Self> {
        let typed = normalize(typed);
        let (line, title) = typed.split_once('#').unwrap_or((&typed, ""));
        let mut words = Vec::from_iter(line.split([' ', ',']).filter(|word| !word.is_empty()));
        let signed = Vec::from_iter(words.extract_if(.., |word| word.starts_with(['+', '-'])));
        let modifier = match signed[..] {
            [] => Some(0),
            [only] => only.parse().ok().filter(|modifier: &i32| (-MAX_MODIFIER..=MAX_MODIFIER).contains(modifier)),
            _ => None,
        };
        let roll = if fold(line) == "panic" {
            Some(RequestedRoll::Panic)
        } else if game == Game::Owb {
            let name = fold(&words.concat());
            let is_named = |roll: &OwbSheetRoll| name.strip_suffix("check").unwrap_or(&name) == <&str>::from(roll);
            let roll = OwbSheetRoll::VARIANTS
                .iter()
                .copied()
                .find(is_named)
                .or((name == "savingthrow").then_some(OwbSheetRoll::Save));
            roll.filter(|&roll| roll == OwbSheetRoll::Save || signed.is_empty()).map(RequestedRoll::Owb)
        } else {
            let named =
                |word: &str| TaskDifficulty::VARIANTS.iter().copied().find(|known| same(&known.to_string(), word));
            match Vec::from_iter(words.extract_if(.., |word| named(word).is_some()).filter_map(named))[..] {
                [difficulty] if words.iter().any(|word| word.contains(char::is_alphabetic)) => {
                    Some(RequestedRoll::Task(NameKind::Skill.name(&words.join(" "))?, difficulty))
                }
                _ => None,
            }
        };
        let (roll, modifier) = roll.zip(modifier).ok_or(ClassicRefusal::BadRequest(game))?;
        let title = Some(title.trim().to_owned()).filter(|title| !title.is_empty());
        Ok(Self { channel, roll, modifier, title, asked: Vec::new() })
    }

    async fn save(self, tx: &mut Tx<'_>, id: ClassicRequestId) -> Result<ShownClassicRequest> {
        tx.put(id, &self)?;
        let mut asked = Vec::new();
        for &(sheet, result) in &self.asked {
            let character = AnyCharacter::read(tx, sheet).await?;
            asked.extend(character.and_then(|character| Some((character.name, character.owner?.id, result))));
        }
        Ok(ShownClassicRequest { campaign: tx.campaign, id, request: self, asked })
    }
}

/// With nobody named, it asks the party.
pub async fn ask(
    tx: &mut Tx<'_>,
    game: Game,
    typed: &str,
    names: Option<&str>,
    player: Option<&Person>,
) -> Result<ShownClassicRequest> {
    tx.require_referee()?;
    let mut request = ClassicRequest::read(game, typed, tx.caller.channel)?;
    let mut characters = Vec::new();
    if names.is_some() || player.is_none() {
        for target in Targets::read(tx, game).await?.list(tx, names.or(Some(PARTY))).await? {
            characters.push(target.character.filter(|_| !target.npc).ok_or(ClassicRefusal::RequestNeedsPlayers)?);
        }
    }
    if let Some(player) = player {
        let is_theirs = |character: &AnyCharacter| character.owner.as_ref().is_some_and(|owner| owner.id == player.id);
        let own =
            targets::party(tx, game).await?.into_iter().find(is_theirs).ok_or(ClassicRefusal::RequestNeedsPlayers)?;
        characters.retain(|other| other.id != own.id);
        characters.push(own);
    }
    if characters.len() > PARTICIPANTS_PER_COMMAND {
        return Err(TooManyPeople { limit: PARTICIPANTS_PER_COMMAND }.into());
    }
    if let RequestedRoll::Task(skill, _) = &request.roll
        && V22Attribute::named(skill).is_none()
    {
        for character in &characters {
            match v22::find_skill(tx, &character.clone().of_game()?, skill, None).await {
                Err(Error::Refused(_)) => {
                    return Err(ClassicRefusal::RequestNeedsAttribute { skill: skill.clone() }.into());
                }
                found => drop(found?),
            }
        }
    }
    request.asked = characters.iter().map(|character| (character.id, None)).collect();
    let id = tx.new_id().await?;
    request.save(tx, id).await
}

fn succeeds(outcome: &ClassicOutcome) -> bool {
    match outcome {
        ClassicOutcome::Task(task) => task.verdict.succeeds(),
        ClassicOutcome::Save(save, _) => save.succeeds(),
        ClassicOutcome::Gut(gut) => gut.succeeds(),
        ClassicOutcome::Search(search) => search.finds(),
        ClassicOutcome::Ammunition(check) => !check.is_out(),
        ClassicOutcome::Panic(check) => check.turns() == 0,
        _ => false,
    }
}

/// Makes the first roll that is asked of the caller. With `for_others`, a referee makes anyone's.
pub async fn answer(
    tx: &mut Tx<'_>,
    id: ClassicRequestId,
    for_others: bool,
) -> Result<(ShownClassicRequest, NewPlainDice, Option<FightUpdate>)> {
    let request = tx.get::<ClassicRequest>(id).await?.filter(|request| request.channel == tx.caller.channel);
    let mut request = request.ok_or(CharacterRefusal::Gone)?;
    if for_others {
        tx.require_referee()?;
    }
    let mut due = None;
    for (at, &(sheet, result)) in request.asked.iter().enumerate().rev() {
        let is_due = |character: &AnyCharacter| {
            result.is_none()
                && character.owner.as_ref().is_some_and(|owner| for_others || owner.id == tx.caller.person.id)
        };
        due = AnyCharacter::read(tx, sheet).await?.filter(is_due).map(|character| (at, character)).or(due);
    }
    let (at, character) = due.ok_or(ClassicRefusal::NothingAsked)?;
    let name = characters::typed_name(tx, &character).await?;
    let asked = ClassicRollOptions {
        character: Some(&name),
        title: request.title.as_deref(),
        visibility: Some(Visibility::Public),
        victim: false,
    };
    let mut frozen = None;
    let made = match &request.roll {
        RequestedRoll::Panic => {
            let made;
            (made, frozen) = panic::check(tx, asked, PanicOptions::usual(character.sheet().game())).await?;
            made
        }
        RequestedRoll::Owb(roll) => roll.roll(tx, asked, request.modifier).await?,
        RequestedRoll::Task(asset, difficulty) => {
            let task = TaskCheck { asset: 0, modifier: request.modifier, difficulty: *difficulty, direct_fire: false };
            v22::check(tx, asked, asset, None, task).await?
        }
    };
    if let NewPlainDice::Seen(thrown) = &made {
        request.asked[at].1 = thrown.record.reading.as_ref().map(|reading| succeeds(&reading.outcome));
    }
    Ok((request.save(tx, id).await?, made, frozen))
}
