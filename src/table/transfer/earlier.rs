//! The campaigns that a server's channels had of their own while the bot was only user-installed there.

use super::{WholeRefusal, holds};
use crate::{
    engine::kinds::Class,
    store::Shelves,
    table::{CampaignId, ChannelId, Result, Seat, Table, Tx, campaign::directory, fights},
};

/// One that the server has not brought in.
pub struct EarlierCampaign {
    /// It has more than past rolls, and nobody has declined it.
    pub is_worth_offering: bool,
}

pub async fn of_channel(table: &Table, seat: &Seat, channel: ChannelId) -> Result<Option<EarlierCampaign>> {
    let id = CampaignId(channel.0);
    let directory = table.directory(seat.scope).await?;
    if seat.guest || seat.is_in_dm() || directory.names.contains_key(&id) {
        return Ok(None);
    }
    let is_declined = directory.declined.contains(&channel);
    let seat = seat.afterwards(id);
    let reading = table.act(&seat, |tx| {
        Box::pin(async move {
            let has_books = holds(tx, |_, class| class == Class::Kept).await?;
            let exists = has_books || holds(tx, |_, class| class == Class::History).await?;
            Ok(exists.then_some(EarlierCampaign { is_worth_offering: has_books && !is_declined }))
        })
    });
    reading.await
}

/// The channels that have one, for someone with Manage Server.
pub async fn channels(table: &Table, seat: &Seat) -> Result<Vec<ChannelId>> {
    let mut shelves = Shelves::of(seat.scope);
    let mut channels = Vec::new();
    while seat.manages_server()
        && let Some(shelf) = shelves.next(table.store()).await?
    {
        let channel = shelf.parts().1.parse().unwrap_or_default();
        channels.extend(of_channel(table, seat, channel).await?.map(|_| channel));
    }
    Ok(channels)
}

/// Proof that the seat's channel has one.
pub struct Offered(());

pub async fn offered(table: &Table, seat: &Seat, channel: ChannelId) -> Result<Offered> {
    if channel != seat.home() || of_channel(table, seat, channel).await?.is_none() {
        return Err(WholeRefusal::NoEarlierCampaign.into());
    }
    Ok(Offered(()))
}

/// Runs in the campaign that the channel plays now, whose fight would be left behind.
pub async fn may_leave(tx: &Tx<'_>) -> Result<()> {
    tx.need_manager()?;
    fights::need_none(tx).await
}

/// Runs in the main campaign. Returns the name that it gets.
pub async fn bring_in(tx: &mut Tx<'_>, _: &Offered) -> Result<String> {
    directory::list_own(tx).await
}

/// Runs in the main campaign.
pub async fn decline(tx: &mut Tx<'_>, _: &Offered) -> Result<()> {
    directory::decline_own(tx).await
}
