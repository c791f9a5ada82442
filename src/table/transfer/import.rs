//! Checking a campaign's file before any of it is stored.

use super::Whole;
use crate::{
    engine::{
        import::{Flaw, Import, Route},
        jobs::Spared,
        kinds,
        quota::{Keeping, MEGABYTE},
    },
    files::{BadFile, campaign::Export},
    rules::names::tidy,
    store::Shelf,
    table::{ChannelId, MAX_NAME, ROLES_LEFT_OUT, Table, characters, fights, packs, rolls},
};

const WITHOUT_ROLLS: &str = "Add history:False to import all but the rolls.";

/// The campaign that an export is to go into.
pub struct Home {
    shelf: Shelf,
    channel: ChannelId,
    keeping: Keeping,
}

/// An export that has passed every check, with its indexes.
pub struct Adopted {
    pub name: String,
    pub characters: u32,
    pub packs: u32,
    pub rolls: u32,
    /// Fights whose channels play another campaign.
    pub fights_left: u32,
    pub roles_left: bool,
    pub(super) records: Import,
    pub(super) spared: Spared,
}

impl Home {
    pub fn of(table: &Table, whole: &Whole) -> Self {
        Self { shelf: Shelf::new(whole.seat.scope, whole.id), channel: whole.seat.channel, keeping: table.keeping }
    }

    /// The most that a file may hold.
    pub const fn room(&self) -> usize {
        3 * self.keeping.quota
    }

    /// Leaves the file's history out, unless `with_rolls`.
    pub fn adopt(&self, mut export: Export, with_rolls: bool) -> Result<Adopted, BadFile> {
        export.records.retain(|path, _| with_rolls || kinds::class(path) != kinds::Class::History);
        let route = Route {
            same_campaign: export.origin == self.shelf.path(""),
            same_server: export.origin.split('/').next() == Some(self.shelf.parts().0),
            channel: self.channel,
        };
        let mut records = Import::new(route, self.keeping, export.records.keys().cloned().collect());
        for (path, value) in &export.records {
            records.take(path, value.get()).map_err(|flaw| self.explain(path, &flaw))?;
        }
        let spared = Spared {
            secret_rolls: true,
            channels: export.closed_channels.iter().copied().map(ChannelId).collect(),
            everything: export.without_rolls || !with_rolls,
        };
        Ok(Adopted {
            name: tidy(&export.name).chars().take(MAX_NAME).collect(),
            characters: records.counted(characters::IMPORTED),
            packs: records.counted(packs::IMPORTED),
            rolls: records.counted(rolls::IMPORTED),
            fights_left: records.counted(fights::LEFT_OUT),
            roles_left: records.counted(ROLES_LEFT_OUT) > 0,
            records,
            spared: if route.same_campaign { spared } else { Spared::default() },
        })
    }

    fn explain(&self, path: &str, flaw: &Flaw) -> BadFile {
        let path: String = path.chars().take(60).collect();
        BadFile(match flaw {
            Flaw::Newer => format!("The file is from a newer t2kbot: I don't know its record {path}."),
            Flaw::Damaged => format!("The export is damaged at its record {path}. Export it again."),
            Flaw::TooLarge => format!(
                "Its sheets, NPCs and packs don't fit in the {} MB that a campaign has here.",
                self.keeping.quota / MEGABYTE
            ),
            Flaw::TooMuchHistory => format!(
                "Its rolls don't fit in the {} MB that a campaign has for them here. {WITHOUT_ROLLS}",
                self.keeping.history_bytes.unwrap_or_default() / MEGABYTE
            ),
            Flaw::TooOld => format!(
                "It has rolls that are older than the {} days for which they are kept here. {WITHOUT_ROLLS}",
                self.keeping.days.unwrap_or_default()
            ),
            Flaw::TooMany { what, limit } => format!("The limit is {limit} {what} in a campaign."),
        })
    }
}
