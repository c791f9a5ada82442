//! Offers to bring in the campaign that a channel played before its server added the bot.

use std::{collections::BTreeSet, num::NonZeroUsize, sync::LazyLock};

use lru::LruCache;
use parking_lot::Mutex;

use crate::{
    commands::base::{ButtonAction, Call, Handled, Response},
    discord::{
        control::Control,
        message::{Button, Reply},
        text::{bold, join},
    },
    table::{CampaignId, ChannelId, Id, Seat, UserId, transfer::earlier},
};

const CHANNELS_KEPT: NonZeroUsize = NonZeroUsize::new(10_000).unwrap();
const CHANNELS_LISTED: usize = 20;

/// So that a command costs no reads for this, and nobody is told twice. Losing it loses no state.
static CHECKED: LazyLock<Mutex<LruCache<ChannelId, Checked>>> =
    LazyLock::new(|| Mutex::new(LruCache::sparse(CHANNELS_KEPT)));

enum Checked {
    NothingToOffer,
    OfferedTo(BTreeSet<UserId>),
}

/// Their record is the channel.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum EarlierAction {
    BringIn,
    LeaveOut,
}

fn offer(seat: &Seat) -> Reply {
    const PLAYED: &str = "This channel played a campaign of its own before the server added me. Its sheets, fights and \
                          rolls are safe, but commands here now use another campaign.";
    if !seat.manages_server() {
        return Reply::private(format!(
            "{PLAYED} Someone with Manage Server can bring it in with `/campaign show` here."
        ));
    }
    let button = |label: &str, action: EarlierAction| {
        Button::new(label, Control::new(action, CampaignId::MAIN, Id(seat.home().0), 0))
    };
    let buttons =
        vec![button("Bring it in", EarlierAction::BringIn).primary(), button("Leave it", EarlierAction::LeaveOut)];
    Reply { buttons, ..Reply::private(format!("{PLAYED} Shall this channel play it again?")) }
}

/// Says whether the seat had not been told yet.
fn note_offer(seat: &Seat) -> bool {
    let mut checked = CHECKED.lock();
    match checked.get_mut(&seat.home()) {
        Some(Checked::OfferedTo(users)) => users.insert(seat.who.id),
        _ => {
            checked.put(seat.home(), Checked::OfferedTo(BTreeSet::from([seat.who.id])));
            true
        }
    }
}

pub async fn offer_once(call: &Call<'_>) -> Handled {
    let seat = &call.seat;
    if seat.guest {
        CHECKED.lock().pop(&seat.home());
    }
    let is_settled = CHECKED.lock().get(&seat.home()).is_some_and(|checked| match checked {
        Checked::NothingToOffer => true,
        Checked::OfferedTo(users) => users.contains(&seat.who.id),
    });
    if seat.guest || is_settled {
        return Ok(Response::default());
    }
    if earlier::of_channel(&call.app.table, seat, seat.home()).await?.is_some_and(|found| found.is_worth_offering) {
        return Ok(note_offer(seat).then(|| offer(seat)).into());
    }
    CHECKED.lock().put(seat.home(), Checked::NothingToOffer);
    Ok(Response::default())
}

/// For `/campaign show`: this channel's, and where the others are.
pub async fn list(call: &Call<'_>) -> Handled {
    let seat = &call.seat;
    let mut channels = call.deferring(earlier::channels(&call.app.table, seat)).await?;
    let here = channels.extract_if(.., |channel| *channel == seat.home()).count() > 0;
    if here {
        note_offer(seat);
    }
    let elsewhere = (!channels.is_empty()).then(|| {
        let listed = join(channels.iter().take(CHANNELS_LISTED).map(|channel| format!("<#{channel}>")), ", ");
        Reply::private(format!(
            "These channels played campaigns of their own before the server added me: {listed}. `/campaign show` there \
             offers to bring each in."
        ))
    });
    Ok(Response::from(here.then(|| offer(seat))).and(elsewhere))
}

impl ButtonAction for EarlierAction {
    fn last_step(self) -> u64 {
        0
    }

    async fn pressed(self, call: &Call<'_>, control: &Control, _: &[String]) -> Handled {
        let mut main = call.clone();
        main.seat.campaign = Some(CampaignId::MAIN);
        let offered =
            call.deferring(earlier::offered(&call.app.table, &call.seat, ChannelId(control.record.0))).await?;
        if self == Self::LeaveOut {
            main.act(|tx| Box::pin(earlier::decline(tx, &offered))).await?;
            return Ok(Response::update(Reply::private("It stays stored. `/campaign show` here offers it again.")));
        }
        let mut current = call.clone();
        current.seat.campaign = None;
        current.act(|tx| Box::pin(earlier::may_leave(tx))).await?;
        let name = main.act(|tx| Box::pin(earlier::bring_in(tx, &offered))).await?;
        let news = format!(
            "<#{}> and its threads play their campaign from before again, as {}.",
            call.seat.home(),
            bold(&name)
        );
        Ok(Response::update(Reply::private("Done.")).and(Reply::public(news)))
    }
}
