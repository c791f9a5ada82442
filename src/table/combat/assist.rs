//! Offering help with a roll.

use super::{
    ChangeKind, CombatRefusal,
    shown::Name,
    who::{Field, Who},
};
use crate::{
    rules::combat::MAX_HELP,
    table::{
        Person, Result, Tx,
        rolls::help::{Help, Helper},
    },
};

pub struct Assisted {
    pub helper: Name,
    pub helped: Name,
    /// So far.
    pub bonus: usize,
    /// One of them is hidden.
    pub is_private: bool,
}

pub async fn offer(
    tx: &mut Tx<'_>,
    helper: Option<&str>,
    name: Option<&str>,
    player: Option<&Person>,
) -> Result<Assisted> {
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
    tx.call_it(ChangeKind::Assist, None);
    tx.put(key, &Help(helpers))?;
    let is_private = helper.is_hidden() || helped.is_hidden();
    Ok(Assisted {
        helper: field.name_for_referee(tx, &helper).await?,
        helped: field.name_for_referee(tx, &helped).await?,
        bonus,
        is_private,
    })
}

impl From<&Who> for Helper {
    fn from(who: &Who) -> Self {
        match who.owner.as_ref().filter(|_| !who.npc) {
            Some(owner) => Self::Player(Person { id: owner.id, name: who.name.clone() }),
            None => Self::Named(who.name.clone()),
        }
    }
}
