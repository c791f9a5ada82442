//! The campaign's written record: notes, the oracle's answers, how each fight ended, and each day of a journey.

pub mod travel;

use serde::{Deserialize, Serialize};

use self::travel::TravelLog;
use crate::{
    engine::{
        erasure::{ErasedUser, UserRelation},
        import::{self, CampaignImport, ImportBounds, ImportError},
        record::{ExportRule, Migration, Record, RecordKey, Retention, register_record},
    },
    limits::{
        COMBATANTS_PER_FIGHT, CONDITIONS_PER_SHEET, EVENTS_PER_DAY, JOURNAL_NOTE_CHARS, QUESTION_CHARS, TABLE_ROW_CHARS,
    },
    rules::{
        names::one_line,
        options::is_default,
        oracle::{OracleOdds, OracleRoll},
    },
    store::ScanDirection,
    table::{CampaignId, ChannelId, JournalItemId, Person, RecordId, Result, Tx, UnixMicros},
};

/// How many items one read takes.
const ITEMS_PER_READ: usize = 200;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct JournalItem {
    pub id: JournalItemId,
    /// When it was written, if that differs from the time in its id.
    #[serde(skip_serializing_if = "Option::is_none")]
    dated: Option<UnixMicros>,
    pub by: Person,
    channel: ChannelId,
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_for_referees: bool,
    pub content: JournalContent,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum JournalContent {
    Note(String),
    Oracle(OracleAnswer),
    Fight { rounds: u32, entries: Vec<FightEnding> },
    Day(TravelLog),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct OracleAnswer {
    pub question: String,
    pub odds: OracleOdds,
    /// `None` if a pack's table answered.
    pub roll: Option<OracleRoll>,
    /// The twist, or the answer of a pack's table.
    pub text: Option<String>,
}

/// How one entry of a fight came out of it, as everyone could see.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct FightEnding {
    pub name: String,
    /// `None` for NPCs.
    pub player: Option<Person>,
    pub members: usize,
    pub down: usize,
    pub dead: usize,
    pub damage: u32,
    pub stress: u32,
    pub injuries: Vec<String>,
    pub rounds_fired: u32,
}

impl JournalContent {
    fn is_valid(&self) -> bool {
        let fits = |text: &str, limit: usize| text.chars().count() <= limit;
        match self {
            Self::Note(text) => fits(text, JOURNAL_NOTE_CHARS),
            Self::Oracle(answer) => {
                fits(&answer.question, QUESTION_CHARS) && answer.text.iter().all(|text| fits(text, TABLE_ROW_CHARS))
            }
            Self::Day(log) => log.is_valid() && log.events.0.len() <= EVENTS_PER_DAY,
            Self::Fight { entries, .. } => {
                entries.len() <= COMBATANTS_PER_FIGHT
                    && entries.iter().all(|entry| entry.injuries.len() <= CONDITIONS_PER_SHEET)
            }
        }
    }
}

impl Record for JournalItem {
    const KIND: &'static str = "journal-item";
    const KEY: RecordKey = RecordKey::Id;
    const RETENTION: Retention = Retention::Lasting;
    const UNDOABLE: bool = true;
    const EXPORT: ExportRule = ExportRule::Within(ImportBounds::megabytes(1));
    const MIGRATIONS: &'static [Migration] = &[];

    fn is_valid(&self) -> bool {
        self.content.is_valid()
    }

    fn erase_user(&mut self, _: &str, user: &ErasedUser) -> UserRelation {
        if let JournalContent::Day(log) = &mut self.content {
            return UserRelation::anonymized_if(log.erase(user) | user.anonymize([&mut self.by]));
        }
        let JournalContent::Fight { entries, .. } = &mut self.content else {
            return UserRelation::owned_if(user.is(&self.by));
        };
        let erased =
            entries.extract_if(.., |entry| entry.player.as_ref().is_some_and(|player| user.is(player))).count();
        UserRelation::anonymized_if(user.anonymize([&mut self.by]) || erased > 0)
    }

    fn import(mut self, id: &str, import: &mut CampaignImport) -> Result<(), ImportError> {
        import::require(self.id.to_string() == id)?;
        self.channel = import.local_channel(self.channel);
        import.put(id, &self)
    }
}
register_record!(JournalItem);

impl JournalItem {
    pub fn time(&self) -> UnixMicros {
        self.dated.unwrap_or(self.id.time())
    }

    /// The channel that a reader must be able to open. A note was written for the whole table.
    pub const fn needed_channel(&self) -> Option<ChannelId> {
        if matches!(self.content, JournalContent::Note(_)) { None } else { Some(self.channel) }
    }

    fn is_seen_by(&self, tx: &Tx<'_>) -> bool {
        !self.is_for_referees || tx.is_referee()
    }

    fn is_removable_by(&self, tx: &Tx<'_>) -> bool {
        self.is_seen_by(tx)
            && (self.by.id == tx.caller.person.id && !matches!(self.content, JournalContent::Day(_)) || tx.is_referee())
    }
}

/// What an undo calls a change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum JournalChangeKind {
    Note,
    Question,
    Unnote,
}

#[derive(Debug)]
pub enum JournalRefusal {
    NoteLength { chars: usize },
    Gone,
}

pub(super) async fn write(tx: &mut Tx<'_>, content: JournalContent, is_for_referees: bool) -> Result<JournalItem> {
    let id = tx.new_id().await?;
    let by = tx.caller.person.clone();
    let item =
        JournalItem { id, dated: tx.time_unless_in_id(id), by, channel: tx.caller.channel, is_for_referees, content };
    tx.journal.private |= is_for_referees;
    tx.put(id, &item)?;
    Ok(item)
}

pub async fn add_note(tx: &mut Tx<'_>, text: &str, is_for_referees: bool) -> Result<JournalItem> {
    let text = one_line(text);
    let chars = text.chars().count();
    if !(1..=JOURNAL_NOTE_CHARS).contains(&chars) {
        return Err(JournalRefusal::NoteLength { chars }.into());
    } else if is_for_referees {
        tx.require_referee()?;
    }
    tx.label_change(JournalChangeKind::Note, None);
    write(tx, JournalContent::Note(text), is_for_referees).await
}

/// Its writer or a referee may take an item out.
pub async fn remove(tx: &mut Tx<'_>, id: JournalItemId) -> Result<()> {
    let item = tx.get::<JournalItem>(id).await?.filter(|item| item.is_removable_by(tx)).ok_or(JournalRefusal::Gone)?;
    tx.label_change(JournalChangeKind::Unnote, None);
    tx.journal.private |= item.is_for_referees;
    tx.delete::<JournalItem>(id);
    Ok(())
}

/// Where a read begins.
#[derive(Clone, Copy)]
pub enum JournalCursor {
    Newest,
    Before(JournalItemId),
    After(JournalItemId),
}

pub struct JournalRun {
    pub campaign: CampaignId,
    /// Those that the caller may see, the nearest to the cursor first. Each says whether the caller may remove it.
    pub items: Vec<(JournalItem, bool)>,
    /// The last item that was read, if there may be more beyond it.
    pub continues_from: Option<JournalItemId>,
}

pub async fn read(tx: &Tx<'_>, cursor: JournalCursor) -> Result<JournalRun> {
    let found: Vec<(String, JournalItem)> = match cursor {
        JournalCursor::Newest => tx.scan("", None, ScanDirection::Descending, ITEMS_PER_READ).await?,
        JournalCursor::Before(id) => {
            tx.scan("", Some(&id.to_string()), ScanDirection::Descending, ITEMS_PER_READ).await?
        }
        JournalCursor::After(id) => tx.scan_after("", &id.to_string(), ITEMS_PER_READ).await?,
    };
    let continues_from = found.get(ITEMS_PER_READ - 1).map(|(_, last)| last.id);
    let seen = found.into_iter().map(|(_, item)| item).filter(|item| item.is_seen_by(tx));
    let items = seen.map(|item| {
        let may_remove = item.is_removable_by(tx);
        (item, may_remove)
    });
    Ok(JournalRun { campaign: tx.campaign, items: items.collect(), continues_from })
}
