//! Measuring a campaign, and pruning what is too old or too much.

use crate::{
    engine::{
        Engine, Id, Result, Seat,
        journal::{self, Change},
        kinds::{self, Class},
        quota::{self, Full, MEGABYTE},
        receipts,
        record::{self, Record},
        sweep::Fate,
    },
    store::{Shelf, Shelves},
};

#[derive(Default)]
struct Measure {
    kept: usize,
    /// Each record's time and weight.
    history: Vec<(u64, usize)>,
    /// Each change's revision and weight.
    journal: Vec<(u64, usize)>,
    stale_receipts: bool,
    full: Option<Full>,
}

/// The place below which all must go, if any must: those before `earliest`, and the oldest beyond `room`.
fn cutoff(mut weighed: Vec<(u64, usize)>, earliest: u64, room: usize) -> Option<u64> {
    weighed.sort_unstable_by(|a, b| b.cmp(a));
    let mut total = 0;
    let newest_to_go = weighed.into_iter().find(|&(place, weight)| {
        total += weight;
        total > room || place < earliest
    });
    newest_to_go.map(|(place, _)| place + 1)
}

impl Measure {
    fn take(&mut self, path: &str, value: &[u8], now: Id) {
        let weight = quota::weight(path, Some(value));
        match kinds::class(path) {
            Class::Kept => self.kept += weight,
            Class::History => self.history.extend(kinds::made(path, value).map(|id| (id.0, weight))),
            Class::Journal => self.journal.extend(journal::revision(value).map(|it| (it, weight))),
            Class::Receipt => {
                self.stale_receipts |= kinds::kind(path) == receipts::KIND && receipts::is_stale(path, now)
            }
            Class::Permanent if kinds::kind(path) == Full::KIND => self.full = record::decode(value).ok(),
            Class::Permanent => {}
        }
    }
}

impl Engine {
    async fn tidy(&self, shelf: &Shelf, now: Id) -> Result<()> {
        let Some(seat) = &Seat::keeping(shelf) else { return Ok(()) };
        self.finish_jobs(seat).await?;
        self.growth.forget(shelf);
        let (mut measure, quota) = (Measure::default(), self.keeping.quota);
        self.read_through(shelf, self.keeping.prunes(), |path, value| measure.take(path, value, now)).await?;

        let full = (measure.kept > quota).then_some(Full(quota / MEGABYTE));
        if full != measure.full {
            self.keep_books(seat, |tx| {
                Box::pin(async move {
                    tx.delete::<Full>("");
                    Ok(full.map_or(Ok(()), |full| tx.put("", &full))?)
                })
            })
            .await?;
        }
        if let Some(first) = cutoff(measure.journal, 0, quota) {
            self.sweep(seat, Change::KIND, &|_, value| Fate::go_if(journal::revision(value) < Some(first))).await?;
        }
        let room = self.keeping.history_bytes.unwrap_or(usize::MAX);
        if let Some(first) = cutoff(measure.history, now.earlier_by(self.keeping.age()).0, room) {
            for kind in kinds::history() {
                self.sweep(seat, kind.name, &|path, value| Fate::go_if(kinds::made(path, value) < Some(Id(first))))
                    .await?;
            }
        }
        if measure.stale_receipts {
            self.sweep(seat, receipts::KIND, &|path, _| Fate::go_if(receipts::is_stale(path, now))).await?;
        }
        Ok(())
    }

    /// One campaign's trouble is logged, and does not hold up the rest.
    async fn tidy_or_log(&self, shelf: &Shelf) {
        if let Err(error) = self.tidy(shelf, Id::now()).await {
            tracing::error!("pruning {}: {error}", shelf.path(""));
        }
    }

    pub async fn tidy_all(&self) -> Result<()> {
        let mut shelves = Shelves::all();
        while let Some(shelf) = shelves.next(&*self.store).await? {
            self.tidy_or_log(&shelf).await;
        }
        Ok(())
    }

    /// Tidies each campaign as soon as it has grown enough to need it. Never returns.
    pub async fn watch_growth(&self) {
        loop {
            let shelf = self.growth.next(self.keeping).await;
            self.tidy_or_log(&shelf).await;
            tracing::debug!("measured a campaign");
        }
    }
}
