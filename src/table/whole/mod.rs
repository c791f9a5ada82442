//! A campaign as a whole: exporting, importing and erasing it. Each takes Manage Server.

mod adopt;

pub use adopt::Adopted;

use super::{
    CampaignId, Id, Result, Seat, Table, Tx, directory,
    kinds::{self, Class},
    ordinary::DiceRecord,
    rolls::RollRecord,
    sweep::STRETCH,
};
use crate::{
    files::campaign::Export,
    rules::{names::same, notation::Visibility},
    store::{self, Entry, LAST, Record},
};

/// Indexes, which an import builds anew; what only an open attack needs; and creations, which are private.
const LEFT_OUT: [&str; 7] =
    ["character-by-name", "packs", "help", "stance", "creation", "creation-tables", "creation-finished"];
/// The name of a channel's own campaign, which has no other.
const UNNAMED: &str = "Here";

#[derive(Debug)]
pub enum WholeRefusal {
    /// With the campaign's name, which must be typed to go on.
    EraseUnconfirmed(String),
    ReplaceUnconfirmed(String),
}

/// A campaign, and a seat that stays with it even if its channel is tied to another meanwhile.
pub struct Whole {
    pub name: String,
    seat: Seat,
    id: CampaignId,
}

impl Whole {
    fn is_named_by(&self, confirm: Option<&str>) -> bool {
        confirm.is_some_and(|typed| same(typed, &self.name))
    }

    fn afterwards(&self) -> Seat {
        self.seat.afterwards(self.id)
    }
}

/// Takes away all but history, and returns the id before which that is to go too.
async fn clear(tx: &mut Tx<'_>) -> Result<Id> {
    tx.need_manager()?;
    for class in [Class::Kept, Class::Journal] {
        tx.all_in(class).await?.iter().for_each(|(path, _)| tx.restore(path, None));
    }
    Ok(tx.new_id().await?)
}

async fn is_empty(tx: &Tx<'_>) -> Result<bool> {
    let mut from = String::new();
    while let Some((path, _)) = tx.entries(&from..LAST, 1).await?.pop() {
        if matches!(kinds::class(&path), Class::Kept | Class::History) {
            return Ok(false);
        }
        from = format!("{}/{LAST}", kinds::kind(&path));
    }
    Ok(true)
}

/// A secret roll is its roller's alone, even against Manage Server.
fn may_export(tx: &Tx<'_>, (path, value): &Entry) -> Result<bool> {
    let (audience, roller) = match kinds::kind(path) {
        RollRecord::KIND => store::decode::<RollRecord>(value).map(|it| (it.audience(), it.roller.id))?,
        DiceRecord::KIND => store::decode::<DiceRecord>(value).map(|it| (it.audience(), it.roller.id))?,
        kind => return Ok(!LEFT_OUT.contains(&kind)),
    };
    Ok(audience != Visibility::Secret || tx.may_see(audience, roller))
}

impl Table {
    pub async fn whole(&self, seat: &Seat) -> Result<Whole> {
        let id = self.act(seat, |tx| Box::pin(async { tx.need_manager().map(|()| tx.campaign) })).await?;
        let name = self.directory(seat.scope).await?.names.remove(&id).unwrap_or_else(|| UNNAMED.to_owned());
        Ok(Whole { name, seat: Seat { campaign: Some(id), ..seat.clone() }, id })
    }

    /// The campaign as it stands at one moment.
    pub async fn export(&self, whole: &Whole, with_rolls: bool) -> Result<Export> {
        self.act(&whole.seat, |tx| {
            Box::pin(async move {
                let mut all = tx.all_in(Class::Kept).await?;
                for kind in [RollRecord::KIND, DiceRecord::KIND].into_iter().filter(|_| with_rolls) {
                    all.extend(tx.all_of(kind).await?);
                }
                let mut export = Export::new(whole.name.clone(), tx.shelf.path(""));
                for entry in all {
                    if may_export(tx, &entry)? {
                        export.records.insert(entry.0, store::raw(&entry.1)?);
                    }
                }
                Ok(export)
            })
        })
        .await
    }

    /// Lets a command refuse before it downloads anything.
    pub async fn may_import(&self, whole: &Whole, confirm: Option<&str>) -> Result<()> {
        self.act(&whole.seat, |tx| Box::pin(may_replace(tx, whole, confirm))).await
    }

    /// Sheets, packs and fights change at one go. History follows in stretches, so that other servers play on.
    pub async fn import(&self, whole: &Whole, confirm: Option<&str>, adopted: &Adopted) -> Result<()> {
        let replace = self.act(&whole.seat, |tx| {
            Box::pin(async move {
                may_replace(tx, whole, confirm).await?;
                let first = clear(tx).await?;
                adopted.kept.iter().for_each(|(path, value)| tx.restore(path, Some(value.clone())));
                tx.pass(adopted.latest).await?;
                Ok(first)
            })
        });
        let (first, seat) = (replace.await?, &whole.afterwards());
        self.prune_before(seat, first).await?;
        for stretch in Vec::from_iter(&adopted.history).chunks(STRETCH) {
            self.act(seat, |tx| {
                stretch.iter().for_each(|&(path, value)| tx.restore(path, Some(value.clone())));
                Box::pin(async { Ok(()) })
            })
            .await?;
        }
        Ok(())
    }

    /// Says whether its channels went back to the main campaign.
    pub async fn erase(&self, whole: &Whole, confirm: Option<&str>) -> Result<bool> {
        if !whole.is_named_by(confirm) {
            return Err(WholeRefusal::EraseUnconfirmed(whole.name.clone()).into());
        }
        let first = self.act(&whole.seat, |tx| Box::pin(clear(tx))).await?;
        self.prune_before(&whole.afterwards(), first).await?;
        // Last, so that an interrupted erasure can be asked for again.
        self.act(&whole.seat.afterwards(CampaignId::MAIN), |tx| Box::pin(directory::strike(tx, whole.id))).await
    }
}

async fn may_replace(tx: &Tx<'_>, whole: &Whole, confirm: Option<&str>) -> Result<()> {
    let allowed = whole.is_named_by(confirm) || is_empty(tx).await?;
    if allowed { Ok(()) } else { Err(WholeRefusal::ReplaceUnconfirmed(whole.name.clone()).into()) }
}
