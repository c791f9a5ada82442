//! The rolls that a player has written into a post of their own, as in `[[recon -1]]`.

use serde::{Deserialize, Serialize};

use crate::{
    engine::{
        erasure::{ErasedUser, UserRelation},
        record::{ExportRule, Migration, Record, RecordKey, Retention, register_record},
    },
    limits::ROLLS_PER_POST,
    rules::{
        brackets,
        names::normalize,
        notation::{Notation, RollInput},
        plain_dice::{PlainDiceRequest, in_text},
    },
    table::{
        Error, MessageId, Result, RollId, Tx, UnixMicros, UserId, macros,
        rolls::{
            self, RollChangeKind, RollRecord, RollRequest,
            plain_dice::{self, NewPlainDice},
        },
    },
};

/// Under a post's id: when it was rolled.
#[derive(Serialize, Deserialize)]
struct RolledPost(UnixMicros);

impl Record for RolledPost {
    const KIND: &'static str = "rolled-post";
    const KEY: RecordKey = RecordKey::Other;
    const RETENTION: Retention = Retention::HistoryOf(RollRecord::KIND);
    const UNDOABLE: bool = false;
    const EXPORT: ExportRule = ExportRule::Never;
    const MIGRATIONS: &'static [Migration] = &[];

    fn is_valid(&self) -> bool {
        true
    }

    fn erase_user(&mut self, _: &str, _: &ErasedUser) -> UserRelation {
        UserRelation::Unrelated
    }
}
register_record!(RolledPost);

pub struct Post<'a> {
    pub id: MessageId,
    pub author: UserId,
    pub text: &'a str,
}

#[derive(Debug)]
pub enum PostRefusal {
    NotYours,
    AlreadyRolled,
    NoRolls,
    /// Such as `2d6`, which `/roll` reads as two base dice.
    SumOrCheck {
        typed: String,
    },
    TooManyRolls {
        count: usize,
    },
    BadRoll {
        typed: String,
        cause: Box<dyn crate::engine::Refusal>,
    },
}

pub enum PostRoll {
    /// With the earlier roll that it closed.
    Check(RollId, Option<RollId>),
    Plain(Box<NewPlainDice>),
}

/// It may begin with the command that would roll it, and ordinary dice must.
async fn roll_one(tx: &mut Tx<'_>, typed: &str) -> Result<PostRoll> {
    let typed = normalize(typed);
    let (first, rest) = typed.split_once(' ').unwrap_or_default();
    let dice = match first.trim_start_matches('/').to_lowercase().as_str() {
        "dice" => {
            let request = PlainDiceRequest::read(rest, None, None)?;
            return Ok(PostRoll::Plain(Box::new(plain_dice::throw(tx, &request).await?)));
        }
        "roll" => rest,
        _ => &typed,
    };
    let notation = &macros::read(tx, RollInput { dice, ..RollInput::default() }).await?;
    let (made, closed) = rolls::roll(tx, RollRequest { notation, character: None, with: None }).await?;
    Ok(PostRoll::Check(made.id(), closed))
}

fn is_sum_or_check(typed: &str) -> bool {
    typed.starts_with('2') && in_text::is_one_sum(typed) && typed.parse::<Notation>().is_ok()
}

/// Makes all of a post's rolls, or none. An edit does not let it be rolled again.
pub async fn roll(tx: &mut Tx<'_>, post: &Post<'_>) -> Result<Vec<PostRoll>> {
    let typed = Vec::from_iter(brackets::contents(post.text));
    if post.author != tx.caller.person.id {
        return Err(PostRefusal::NotYours.into());
    } else if tx.has(RolledPost::KIND, post.id).await? {
        return Err(PostRefusal::AlreadyRolled.into());
    } else if typed.is_empty() {
        return Err(PostRefusal::NoRolls.into());
    } else if typed.len() > ROLLS_PER_POST {
        return Err(PostRefusal::TooManyRolls { count: typed.len() }.into());
    }
    if let Some(typed) = typed.iter().map(|typed| typed.trim()).find(|typed| is_sum_or_check(typed)) {
        return Err(PostRefusal::SumOrCheck { typed: typed.to_owned() }.into());
    } else if typed.len() > 1 {
        // Otherwise an undo would name only the first.
        tx.label_change(RollChangeKind::Roll, None);
    }
    tx.put(post.id, &RolledPost(tx.now()))?;
    let mut made = Vec::new();
    let mut has_secret = false;
    for typed in typed {
        made.push(roll_one(tx, typed).await.map_err(|error| match error {
            Error::Refused(cause) => PostRefusal::BadRoll { typed: typed.to_owned(), cause }.into(),
            failure => failure,
        })?);
        has_secret |= tx.journal.secret;
    }
    tx.journal.secret = has_secret;
    Ok(made)
}
