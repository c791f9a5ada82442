//! Reading the journal for one reader, as a page or as a file.

use std::collections::BTreeSet;

use super::view::{self, JournalPage};
use crate::{
    commands::base::{Call, CommandError},
    discord::{message::Reply, text::width},
    language,
    limits::JOURNAL_FILE_BYTES,
    table::{
        JournalItemId,
        journal::{self, JournalCursor, JournalRun},
    },
};

const ITEMS_PER_PAGE: usize = 10;
/// A page ends before the item that would take it past this, unless that is its first.
const PAGE_CHARS: usize = 2500;

/// Leaves out what happened in channels that the reader can't open.
async fn read(call: &Call<'_>, cursor: JournalCursor) -> Result<JournalRun, CommandError> {
    let mut run = call.later().act(|tx| Box::pin(journal::read(tx, cursor))).await?;
    let channels = BTreeSet::from_iter(run.items.iter().filter_map(|(item, _)| item.needed_channel()));
    let open = call.deferring(call.open_channels(&call.caller, &channels)).await?;
    run.items.retain(|(item, _)| item.needed_channel().is_none_or(|channel| open.contains(&channel)));
    Ok(run)
}

pub async fn page(call: &Call<'_>, cursor: JournalCursor) -> Result<Reply, CommandError> {
    let JournalRun { campaign, mut items, continues_from } = read(call, cursor).await?;
    let sizes = items.iter().take(ITEMS_PER_PAGE).map(|(item, _)| width(&view::on_page(item).join("\n")));
    let totals = sizes.scan(0, |total, size| {
        *total += size;
        Some(*total)
    });
    let count = totals.take_while(|&total| total <= PAGE_CHARS).count().max(1);
    let beyond = if count < items.len() { Some(items[count - 1].0.id) } else { continues_from };
    items.truncate(count);
    let nearest = |edge: JournalItemId| Some(items.first().map_or(edge, |(item, _)| item.id));
    let (older, newer) = match cursor {
        JournalCursor::Newest => (beyond, None),
        JournalCursor::Before(edge) => (beyond, nearest(edge)),
        JournalCursor::After(edge) => (nearest(edge), beyond),
    };
    items.sort_by_key(|(item, _)| item.id);
    Ok(view::page(&JournalPage { campaign, items, older, newer }))
}

/// The newest items that fit a file, oldest first.
pub async fn export(call: &Call<'_>) -> Result<Reply, CommandError> {
    call.whole_campaign_job(async {
        let mut sections = Vec::new();
        let mut bytes = 0;
        let mut cursor = Some(JournalCursor::Newest);
        while let Some(from) = cursor.filter(|_| bytes <= JOURNAL_FILE_BYTES) {
            let run = read(call, from).await?;
            for section in run.items.iter().map(|(item, _)| language::only(true, || view::in_file(item))) {
                bytes += section.len();
                sections.extend((bytes <= JOURNAL_FILE_BYTES).then_some(section));
            }
            cursor = run.continues_from.map(JournalCursor::Before);
        }
        sections.reverse();
        Ok(language::only(true, || view::file(&sections, bytes > JOURNAL_FILE_BYTES)))
    })
    .await
}
