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

/// The helpers who wait for this sheet or for the seat, and the keys that they are under. No one can help with CUF.
pub(in crate::table) async fn waiting(
    tx: &Tx<'_>,
    sheet: Option<Id>,
    notation: &Notation,
) -> Result<(Vec<String>, Vec<String>)> {
    let (mut helpers, mut keys) = (Vec::new(), Vec::new());
    for whose in sheet.map(|id| id.0).into_iter().chain([tx.seat.who.id.0]) {
        let key = format!("{}/{whose}", tx.seat.channel);
        if let Some(Help(names)) = tx.get(&key).await?.filter(|_| notation.stat != Some(Stat::Cuf)) {
            helpers.extend(names);
            keys.push(key);
        }
    }
    helpers.truncate(MAX_HELP);
    Ok((helpers, keys))
}

impl RollRecord {
    /// Rolls with the help that waits, and uses it up.
    pub(in crate::table) async fn helped(
        tx: &mut Tx<'_>,
        sheet: Option<Id>,
        mut check: Check,
        notation: &Notation,
    ) -> Result<Self> {
        let (helpers, keys) = waiting(tx, sheet, notation).await?;
        keys.iter().for_each(|key| tx.delete::<Help>(key));
        check.modifier += helpers.len() as i32;
        Ok(Self { helpers, ..Self::throw(tx, check, notation) })
    }
}
