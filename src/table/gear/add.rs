//! Adding a whole list of gear. Nothing is added until every line of it is clear.

use serde::{Deserialize, Serialize};

use super::{GearChangeKind, GearHolder, GearRefusal};
use crate::{
    engine::{
        erasure::{ErasedUser, UserRelation},
        record::{ExportRule, Migration, Record, RecordKey, Retention, register_record},
    },
    limits::LINES_PER_GEAR_LIST,
    rules::sheet::{
        catalogue::GearCatalogue,
        gear_list::{self, AddedGear, GearLine, GearListError, UnknownNames},
    },
    table::{CampaignId, CharacterId, PendingGearId, Result, RollId, Tx, fights::people, packs},
};

/// A menu has room for these, and for taking the name as it was typed.
const MAX_OPTIONS: usize = 24;

/// Under a user's id: their latest list, and the question about it.
#[derive(Serialize, Deserialize)]
struct PendingGear {
    id: PendingGearId,
    /// `None` is the stash.
    holders: Vec<Option<CharacterId>>,
    lines: Vec<GearLine>,
    asked_line: usize,
    options: Vec<String>,
}

impl Record for PendingGear {
    const KIND: &'static str = "pending-gear";
    const KEY: RecordKey = RecordKey::User;
    const RETENTION: Retention = Retention::Lasting;
    const UNDOABLE: bool = false;
    const EXPORT: ExportRule = ExportRule::Never;
    const MIGRATIONS: &'static [Migration] = &[];

    fn is_valid(&self) -> bool {
        self.asked_line < self.lines.len()
    }

    fn erase_user(&mut self, _: &str, _: &ErasedUser) -> UserRelation {
        UserRelation::Unrelated
    }
}
register_record!(PendingGear);

pub struct GearAddition {
    pub holder: GearHolder,
    pub added: Vec<AddedGear>,
    pub closed_rolls: Vec<RollId>,
}

pub enum GearListOutcome {
    Added(Vec<GearAddition>),
    Asks { campaign: CampaignId, id: PendingGearId, typed: String, options: Vec<String> },
}

pub async fn list(tx: &mut Tx<'_>, holders: Option<&str>, typed: &str) -> Result<GearListOutcome> {
    let mut found = Vec::new();
    for name in people::gear_holders(tx, holders).await? {
        found.push(GearHolder::own(tx, name.as_deref()).await?);
    }
    let mut known = packs::gear_names(tx, "").await?;
    known.extend(found.iter().flat_map(|holder| &holder.kit().items).map(|item| item.name.clone()));
    known.retain(|name| gear_list::is_easily_misread(name));
    add_or_ask(tx, found, gear_list::read(typed, &known, LINES_PER_GEAR_LIST)?).await
}

/// `picked` is the index of an option. With none, the line is a plain item.
pub async fn answer(tx: &mut Tx<'_>, id: PendingGearId, picked: Option<usize>) -> Result<GearListOutcome> {
    let pending = tx.get::<PendingGear>(tx.caller.person.id).await?.filter(|pending| pending.id == id);
    let PendingGear { holders, mut lines, asked_line, options, .. } = pending.ok_or(GearRefusal::ListIsOver)?;
    let line = &mut lines[asked_line];
    match picked {
        Some(index) => line.name.clone_from(options.get(index).ok_or(GearRefusal::ListIsOver)?),
        None => line.is_plain = true,
    }
    let mut found = Vec::new();
    for holder in holders {
        found.push(GearHolder::own_by_id(tx, holder).await?);
    }
    tx.delete::<PendingGear>(tx.caller.person.id);
    add_or_ask(tx, found, lines).await
}

async fn add_or_ask(tx: &mut Tx<'_>, holders: Vec<GearHolder>, lines: Vec<GearLine>) -> Result<GearListOutcome> {
    let catalogue = packs::catalogue(
        tx,
        &Vec::from_iter(lines.iter().map(|line| line.name.as_str())),
        holders.iter().all(GearHolder::is_npc),
    )
    .await?;
    let ids = Vec::from_iter(holders.iter().map(GearHolder::id));
    let mut additions = Vec::new();
    for mut holder in holders {
        let (catalogue, unknown) = match holder.uses_packs(tx).await? {
            true => (&catalogue, UnknownNames::Searched),
            false => (&GearCatalogue::default(), UnknownNames::Plain),
        };
        match gear_list::add_all(holder.kit_mut(), &lines, catalogue, unknown) {
            Err(GearListError::Ambiguous { at, mut options }) => {
                options.truncate(MAX_OPTIONS);
                let id = tx.new_id().await?;
                let asks = GearListOutcome::Asks {
                    campaign: tx.campaign,
                    id,
                    typed: lines[at].name.clone(),
                    options: options.clone(),
                };
                tx.put(tx.caller.person.id, &PendingGear { id, holders: ids, lines, asked_line: at, options })?;
                return Ok(asks);
            }
            added => additions.push(GearAddition { added: added?, holder, closed_rolls: Vec::new() }),
        }
    }
    let first = lines.first().map_or("", |line| &line.name);
    for addition in &mut additions {
        let subject = if lines.len() > 1 { format!("{first}, …") } else { first.to_owned() };
        addition.closed_rolls = addition.holder.save_kit(tx, GearChangeKind::Gear, &subject).await?;
    }
    Ok(GearListOutcome::Added(additions))
}
