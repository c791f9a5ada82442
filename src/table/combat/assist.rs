//! Help that is offered before a roll, and used up by it.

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

/// Under `channel/sheet`, or for someone with no sheet, `channel/user`: the helpers' names.
#[derive(Default, Serialize, Deserialize)]
struct Help(Vec<String>);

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
    let Help(mut names) = tx.get(&key).await?.unwrap_or_default();
    if names.len() >= MAX_HELP {
        return Err(CombatRefusal::EnoughHelp.into());
    } else if names.contains(&helper.name) {
        return Err(CombatRefusal::Twice(helper.name).into());
    }
    names.push(helper.name.clone());
    let bonus = names.len();
    tx.call_it(Deed::Assist, None);
    tx.put(key, &Help(names))?;
    Ok((helper, helped, bonus))
}

/// The sheet, and the seat, whose help goes to this roll. No one can help with CUF.
fn helped_ids(tx: &Tx<'_>, sheet: Option<Id>, notation: &Notation) -> Vec<u64> {
    sheet.map(|id| id.0).into_iter().chain([tx.seat.who.id.0]).filter(|_| notation.stat != Some(Stat::Cuf)).collect()
}

async fn helpers(tx: &Tx<'_>, whose: &[u64]) -> Result<Vec<String>> {
    let mut helpers = Vec::new();
    for id in whose {
        let Help(names) = tx.get(format!("{}/{id}", tx.seat.channel)).await?.unwrap_or_default();
        helpers.extend(names);
    }
    helpers.truncate(MAX_HELP);
    Ok(helpers)
}

/// The names of those who wait to help this roll.
pub(in crate::table) async fn waiting(tx: &Tx<'_>, sheet: Option<Id>, notation: &Notation) -> Result<Vec<String>> {
    helpers(tx, &helped_ids(tx, sheet, notation)).await
}

/// Uses up the help that waits for these sheets or users, and returns the helpers' names.
pub(super) async fn take(tx: &mut Tx<'_>, whose: Vec<u64>) -> Result<Vec<String>> {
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
