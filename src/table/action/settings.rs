//! A campaign's rules, settings and referees, which every action reads first.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::{
    engine::{
        erasure::{ErasedUser, Tie},
        import::{Bounds, Flaw, Import},
        record::{Export, Key, Migration, Record, Retention, register_record},
    },
    rules::options::Rules,
    table::{RoleId, UserId},
};

/// An import counts under this name the referee roles that are another server's.
pub const ROLES_LEFT_OUT: &str = "roles left out";
pub const MAX_REFEREES: usize = 25;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Referee {
    User(UserId),
    Role(RoleId),
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub rules: Rules,
    /// Besides everyone with Manage Server.
    pub referees: BTreeSet<Referee>,
    /// The bot puts the push reaction under each pushable roll.
    pub offer_reaction: bool,
    /// The unit's, which joins a player character's CUF rolls.
    pub morale: Option<crate::rules::rating::Rating>,
    /// No line under a roll gives the odds of pushing it.
    pub hide_odds: bool,
}

impl Record for Settings {
    const KIND: &'static str = "settings";
    const KEY: Key = Key::Single;
    const RETENTION: Retention = Retention::Kept;
    const UNDOABLE: bool = false;
    const EXPORT: Export = Export::Within(Bounds::USUAL);
    const MIGRATIONS: &'static [Migration] = &[];

    fn is_sound(&self) -> bool {
        self.referees.len() <= MAX_REFEREES
    }

    fn erase_user(&mut self, _: &str, user: &ErasedUser) -> Tie {
        Tie::cleared_if(self.referees.remove(&Referee::User(user.id)))
    }

    fn import(mut self, id: &str, import: &mut Import) -> Result<(), Flaw> {
        let same_server = import.route.same_server;
        for _ in self.referees.extract_if(.., |referee| !same_server && matches!(referee, Referee::Role(_))) {
            import.count(ROLES_LEFT_OUT, usize::MAX)?;
        }
        import.put(id, &self)
    }
}
register_record!(Settings);

#[derive(Debug)]
pub enum AccessRefusal {
    RefereesOnly,
    ManagersOnly,
    /// A group DM has none yet, so the command may make its user the first.
    NoReferee,
}
