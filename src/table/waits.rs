//! Since when a channel has waited for its next step, in a campaign that sends reminders.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::{
    engine::alarms,
    engine::{
        erasure::{ErasedUser, UserRelation},
        record::{ExportRule, Migration, Record, RecordKey, Retention, register_record},
    },
    table::{ChannelId, Result, Tx, UnixMicros},
};

/// Under the channel whose fight applies. It is deleted once its reminder has been posted.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct ChannelWait {
    pub(super) since: UnixMicros,
    /// Where the last step was taken.
    pub(super) channel: ChannelId,
    pub(super) parent: Option<ChannelId>,
    /// A process has set out to post the reminder.
    pub(super) is_claimed: bool,
}

impl Record for ChannelWait {
    const KIND: &'static str = "wait";
    const KEY: RecordKey = RecordKey::Channel;
    const RETENTION: Retention = Retention::Lasting;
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
register_record!(ChannelWait);

impl ChannelWait {
    /// `None` if reminders are off.
    pub(super) fn due(&self, tx: &Tx<'_>) -> Option<UnixMicros> {
        Some(self.since.later_by(Duration::from_hours(tx.settings.reminder_hours?.into())))
    }

    pub(super) fn begin(tx: &mut Tx<'_>, key: ChannelId, channel: ChannelId, parent: Option<ChannelId>) -> Result<()> {
        let wait = Self { since: tx.now(), channel, parent, is_claimed: false };
        // A user-installed app can't post by itself.
        if let Some(due) = wait.due(tx).filter(|_| !tx.caller.guest && !tx.is_solo()) {
            tx.put(key, &wait)?;
            alarms::set(tx, due);
        }
        Ok(())
    }
}

/// Play has moved on here, so the wait begins again.
pub(super) fn note_step(tx: &mut Tx<'_>) -> Result<()> {
    ChannelWait::begin(tx, tx.fight_channel, tx.caller.channel, tx.caller.parent)
}
