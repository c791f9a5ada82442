//! Passing over all of a campaign's records: what is kept at one go, and history in stretches.

use crate::{
    engine::{
        Engine, Result, Seat,
        kinds::{self, Class},
    },
    store::{Direction, LAST, Shelf},
};

/// The campaign plays on after so many records.
pub const STRETCH: usize = 500;

pub enum Fate {
    Stay,
    Go,
    Become(Vec<u8>),
}

impl Fate {
    pub const fn go_if(condition: bool) -> Self {
        if condition { Self::Go } else { Self::Stay }
    }
}

impl Engine {
    /// Shows every record by its `kind/id`. It takes no lock, so play may change the campaign on the way.
    pub async fn read_through(
        &self,
        shelf: &Shelf,
        with_history: bool,
        mut see: impl FnMut(&str, &[u8]),
    ) -> Result<()> {
        let wanted = |key: &str| with_history || kinds::class(shelf.path_of(key)) != Class::History;
        let mut keys = shelf.keys();
        loop {
            let entries = self.store.scan(keys.clone(), Direction::Ascending, STRETCH).await?;
            entries.iter().filter(|(key, _)| wanted(key)).for_each(|(key, value)| see(shelf.path_of(key), value));
            keys.start = match entries.get(STRETCH - 1) {
                Some((last, _)) if wanted(last) => format!("{last}\0"),
                Some((last, _)) => shelf.key(kinds::kind(shelf.path_of(last)), LAST),
                None => return Ok(()),
            };
        }
    }

    /// Decides the fate of every record of a kind.
    pub(super) async fn sweep(
        &self,
        seat: &Seat,
        kind: &str,
        fate: &(impl Fn(&str, &[u8]) -> Fate + Sync),
    ) -> Result<()> {
        let (mut next, end) = (Some(format!("{kind}/")), format!("{kind}/{LAST}"));
        while let Some(from) = next {
            let (from, end) = (from.as_str(), end.as_str());
            let stretch = self.keep_books(seat, |tx| {
                Box::pin(async move {
                    let entries = tx.entries(from..end, STRETCH).await?;
                    entries.iter().for_each(|(path, value)| tx.deal(path, fate(path, value)));
                    Ok(entries.get(STRETCH - 1).map(|(last, _)| format!("{last}\0")))
                })
            });
            next = stretch.await?;
        }
        Ok(())
    }
}
