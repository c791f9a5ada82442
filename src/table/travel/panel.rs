//! Which message is the journey's panel. If two claim to be, the newer wins.

use serde::{Deserialize, Serialize};

use super::{Journey, TravelRefusal};
use crate::{
    engine::{
        erasure::{ErasedUser, UserRelation},
        record::{ExportRule, Migration, Record, RecordKey, Retention, register_record},
    },
    store::ScanDirection,
    table::{ChannelId, MessageId, Result, Tx, journal::travel::TravelLog},
};

/// Under the one channel that the journey is played in.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct JourneyPanel {
    pub message: Option<MessageId>,
    /// A new one is to be posted.
    pub is_due: bool,
    /// The entry of the last shift, until it is known to be posted.
    pub unposted: Option<TravelLog>,
}

impl Record for JourneyPanel {
    const KIND: &'static str = "journey-panel";
    const KEY: RecordKey = RecordKey::Channel;
    const RETENTION: Retention = Retention::Lasting;
    const UNDOABLE: bool = false;
    const EXPORT: ExportRule = ExportRule::Never;
    const MIGRATIONS: &'static [Migration] = &[];

    fn is_valid(&self) -> bool {
        self.unposted.iter().all(TravelLog::is_valid)
    }

    fn erase_user(&mut self, _: &str, user: &ErasedUser) -> UserRelation {
        UserRelation::anonymized_if(self.unposted.as_mut().is_some_and(|log| log.erase(user)))
    }
}
register_record!(JourneyPanel);

pub(super) async fn find(tx: &Tx<'_>) -> Result<Option<(ChannelId, JourneyPanel)>> {
    if let Some(here) = tx.get(tx.caller.channel).await? {
        return Ok(Some((tx.caller.channel, here)));
    }
    let found = tx.scan::<JourneyPanel>("", None, ScanDirection::Ascending, 1).await?.pop();
    Ok(found.and_then(|(channel, panel)| Some((channel.parse().ok()?, panel))))
}

/// A referee's action brings the journey here. Anyone else must come to where it is.
pub(super) async fn need_here(tx: &Tx<'_>) -> Result<()> {
    match find(tx).await? {
        Some((channel, _)) if channel != tx.caller.channel && !tx.is_referee() => {
            Err(TravelRefusal::Elsewhere { channel }.into())
        }
        _ => Ok(()),
    }
}

/// A new panel is due in this channel, after the entry if there is one. Returns the old one if it is in another channel.
pub(super) async fn call_for_new(tx: &mut Tx<'_>, entry: Option<&TravelLog>) -> Result<Option<(ChannelId, MessageId)>> {
    let (channel, mut panel) = find(tx).await?.unwrap_or((tx.caller.channel, JourneyPanel::default()));
    let left = panel.message.take_if(|_| channel != tx.caller.channel).map(|message| (channel, message));
    tx.messages.outdated.extend(left);
    tx.delete::<JourneyPanel>(channel);
    let unposted = entry.cloned().or(panel.unposted);
    tx.put(tx.caller.channel, &JourneyPanel { message: panel.message, is_due: true, unposted })?;
    Ok(left)
}

/// Forgets the panel if no journey is under way, and returns its message.
pub async fn drop_if_over(tx: &mut Tx<'_>) -> Result<Option<(ChannelId, MessageId)>> {
    let is_under_way = tx.get::<Journey>("").await?.is_some_and(|journey| !journey.state.is_over);
    let Some((channel, panel)) = find(tx).await?.filter(|_| !is_under_way) else { return Ok(None) };
    tx.delete::<JourneyPanel>(channel);
    let place = panel.message.map(|message| (channel, message));
    tx.messages.outdated.extend(place);
    Ok(place)
}

/// Records a panel in the caller's channel. Returns the message that is no longer the panel, which may be this one.
pub async fn record(tx: &mut Tx<'_>, message: MessageId) -> Result<Option<(ChannelId, MessageId)>> {
    let channel = tx.caller.channel;
    let outdated = match find(tx).await? {
        Some((place, panel)) if place == channel && panel.message == Some(message) => None,
        Some((place, panel)) if place == channel && panel.message < Some(message) => {
            tx.messages.outdated.extend(panel.message.map(|old| (channel, old)));
            tx.put(channel, &JourneyPanel { message: Some(message), is_due: false, unposted: panel.unposted })?;
            panel.message
        }
        // An undo or an import can bring a journey back without its panel.
        None if tx.get::<Journey>("").await?.is_some_and(|journey| !journey.state.is_over) => {
            tx.put(channel, &JourneyPanel { message: Some(message), ..JourneyPanel::default() })?;
            None
        }
        _ => Some(message),
    };
    Ok(outdated.map(|message| (channel, message)))
}

pub async fn note_entry_posted(tx: &mut Tx<'_>, entry: &TravelLog) -> Result<()> {
    let is_it = |panel: &JourneyPanel| panel.unposted.as_ref().is_some_and(|own| own.from == entry.from);
    if let Some(panel) = tx.get(tx.caller.channel).await?.filter(is_it) {
        tx.put(tx.caller.channel, &JourneyPanel { unposted: None, ..panel })?;
    }
    Ok(())
}
