//! Help that is offered before a roll, and used up by it.

use std::ops::Deref;

use serde::{Deserialize, Serialize};

use super::{
    CombatRefusal,
    who::{Field, Who},
};
use crate::{
    rules::{combat::MAX_HELP, notation::Notation, roll::Check, skill::Stat},
    store::Record,
    table::{Id, Person, Result, Tx, journal::Deed, rolls::RollRecord},
};

/// Reads as the name that the table saw, which is empty for a hidden NPC.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Helper {
    /// A player or their character. The player's id lets an erasure find the name.
    Player(Person),
    /// An NPC. Release 0.1 stored players this way too.
    Named(String),
}

impl From<&Who> for Helper {
    fn from(who: &Who) -> Self {
        match who.owner.as_ref().filter(|_| !who.npc) {
            Some(owner) => Self::Player(Person { id: owner.id, name: who.name.clone() }),
            None => Self::Named(who.name.clone()),
        }
    }
}

impl Deref for Helper {
    type Target = str;

    fn deref(&self) -> &str {
        let (Self::Player(Person { name, .. }) | Self::Named(name)) = self;
        name
    }
}

/// Under `channel/sheet`, or for someone with no sheet, `channel/user`.
#[derive(Default, Serialize, Deserialize)]
pub(in crate::table) struct Help(pub Vec<Helper>);

impl Record for Help {
    const KIND: &'static str = "help";
    const UNDOABLE: bool = true;
}

/// Returns the helper, the one helped, and the bonus so far.
pub async fn offer(
    tx: &mut Tx<'_>,
    helper: Option<&str>,
    name: Option<&str>,
    player: Option<&Person>,
) -> Result<(Who, Who, usize)> {
    let field = Field::read(tx).await?;
    let helper = field.actor(tx, helper).await?;
    let helped = match (name, player) {
        (Some(name), _) => field.one(tx, name, false).await?,
        (None, Some(player)) => Who { name: player.name.clone(), owner: Some(player.clone()), ..Who::default() },
        (None, None) => return Err(CombatRefusal::NeedsTarget.into()),
    };
    let owner = |who: &Who| who.owner.as_ref().map(|owner| owner.id.0);
    if helper == helped || helped.is_stranger() && owner(&helper) == owner(&helped) {
        return Err(CombatRefusal::HelpingSelf.into());
    }
    let key = format!("{}/{}", tx.seat.channel, helped.sheet.map(|id| id.0).or(owner(&helped)).unwrap_or(0));
    let Help(mut helpers) = tx.get(&key).await?.unwrap_or_default();
    if helpers.len() >= MAX_HELP {
        return Err(CombatRefusal::EnoughHelp.into());
    } else if helpers.iter().any(|earlier| **earlier == helper.name) {
        return Err(CombatRefusal::Twice(helper.name).into());
    }
    helpers.push(Helper::from(&helper));
    let bonus = helpers.len();
    tx.call_it(Deed::Assist, None);
    tx.put(key, &Help(helpers))?;
    Ok((helper, helped, bonus))
}

/// The sheet, and the seat, whose help goes to this roll. No one can help with CUF.
fn helped_ids(tx: &Tx<'_>, sheet: Option<Id>, notation: &Notation) -> Vec<u64> {
    sheet.map(|id| id.0).into_iter().chain([tx.seat.who.id.0]).filter(|_| notation.stat != Some(Stat::Cuf)).collect()
}

async fn helpers(tx: &Tx<'_>, whose: &[u64]) -> Result<Vec<Helper>> {
    let mut helpers = Vec::new();
    for id in whose {
        let Help(offered) = tx.get(format!("{}/{id}", tx.seat.channel)).await?.unwrap_or_default();
        helpers.extend(offered);
    }
    helpers.truncate(MAX_HELP);
    Ok(helpers)
}

/// Those who wait to help this roll.
pub(in crate::table) async fn waiting(tx: &Tx<'_>, sheet: Option<Id>, notation: &Notation) -> Result<Vec<Helper>> {
    helpers(tx, &helped_ids(tx, sheet, notation)).await
}

/// Uses up the help that waits for these sheets or users, and returns the helpers.
pub(super) async fn take(tx: &mut Tx<'_>, whose: Vec<u64>) -> Result<Vec<Helper>> {
    let helpers = helpers(tx, &whose).await?;
    for id in whose.iter().filter(|_| !helpers.is_empty()) {
        tx.delete::<Help>(format!("{}/{id}", tx.seat.channel));
    }
    Ok(helpers)
}

impl RollRecord {
    /// Rolls with the help that waits, and uses it up.
    pub(in crate::table) async fn helped(
        tx: &mut Tx<'_>,
        sheet: Option<Id>,
        mut check: Check,
        notation: &Notation,
    ) -> Result<Self> {
        let helpers = take(tx, helped_ids(tx, sheet, notation)).await?;
        check.modifier += helpers.len() as i32;
        Ok(Self { helpers, ..Self::throw(tx, check, notation) })
    }
}
