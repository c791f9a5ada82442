//! Offers to bring in the campaign that a channel played before its server added the bot.

use std::{collections::BTreeSet, num::NonZeroUsize, sync::LazyLock};

use lru::LruCache;
use parking_lot::Mutex;

use crate::{
    commands::base::{ButtonAction, Call, HandlerResult, Response},
    discord::{
        control::Control,
        message::{Button, Reply},
        text::{bold, channel_link, join},
    },
    i18n::t,
    table::{Caller, CampaignId, ChannelId, UntypedId, UserId, transfer::earlier},
};

const CHANNELS_KEPT: NonZeroUsize = NonZeroUsize::new(10_000).unwrap();
const CHANNELS_LISTED: usize = 20;

/// A cache, so that later commands need no reads and nobody gets the offer twice.
static OFFERS: LazyLock<Mutex<LruCache<ChannelId, OfferState>>> =
    LazyLock::new(|| Mutex::new(LruCache::sparse(CHANNELS_KEPT)));

enum OfferState {
    NothingToOffer,
    OfferedTo(BTreeSet<UserId>),
}

/// The control's record is the channel's id.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum EarlierAction {
    BringIn,
    LeaveOut,
}

fn offer(caller: &Caller) -> Reply {
    let played = t!(campaign_earlier_played);
    if !caller.manages_server() {
        return Reply::private(format!("{played} {}", t!(campaign_earlier_ask_manager)));
    }
    let button = |label: String, action: EarlierAction| {
        Button::new(label, Control::new(action, CampaignId::MAIN, UntypedId(caller.campaign_channel().0), 0))
    };
    let buttons = vec![
        button(t!(campaign_earlier_bring_in), EarlierAction::BringIn).primary(),
        button(t!(campaign_earlier_leave), EarlierAction::LeaveOut),
    ];
    Reply { buttons, ..Reply::private(format!("{played} {}", t!(campaign_earlier_question))) }
}

/// Returns true if the caller has not had the offer before.
fn note_offer(caller: &Caller) -> bool {
    let mut checked = OFFERS.lock();
    match checked.get_mut(&caller.campaign_channel()) {
        Some(OfferState::OfferedTo(users)) => users.insert(caller.person.id),
        _ => {
            checked.put(caller.campaign_channel(), OfferState::OfferedTo(BTreeSet::from([caller.person.id])));
            true
        }
    }
}

pub async fn offer_once(call: &Call<'_>) -> HandlerResult {
    let caller = &call.caller;
    if caller.guest {
        OFFERS.lock().pop(&caller.campaign_channel());
    }
    let is_settled = OFFERS.lock().get(&caller.campaign_channel()).is_some_and(|checked| match checked {
        OfferState::NothingToOffer => true,
        OfferState::OfferedTo(users) => users.contains(&caller.person.id),
    });
    if caller.guest || is_settled {
        return Ok(Response::default());
    }
    if earlier::of_channel(&call.app.table, caller, caller.campaign_channel())
        .await?
        .is_some_and(|found| found.is_worth_offering)
    {
        return Ok(note_offer(caller).then(|| offer(caller)).into());
    }
    OFFERS.lock().put(caller.campaign_channel(), OfferState::NothingToOffer);
    Ok(Response::default())
}

/// For `/campaign show`: the offer for this channel, and a list of the other channels that have one.
pub async fn list(call: &Call<'_>) -> HandlerResult {
    let caller = &call.caller;
    let mut channels = call.deferring(earlier::channels(&call.app.table, caller)).await?;
    let here = channels.extract_if(.., |channel| *channel == caller.campaign_channel()).count() > 0;
    if here {
        note_offer(caller);
    }
    let elsewhere = (!channels.is_empty()).then(|| {
        let mentions = join(channels.iter().take(CHANNELS_LISTED).map(|&channel| channel_link(channel)), ", ");
        Reply::private(t!(campaign_earlier_elsewhere, mentions))
    });
    Ok(Response::from(here.then(|| offer(caller))).and(elsewhere))
}

impl ButtonAction for EarlierAction {
    fn last_step(self) -> u64 {
        0
    }

    async fn pressed(self, call: &Call<'_>, control: &Control, _: &[String]) -> HandlerResult {
        let mut main = call.clone();
        main.caller.campaign = Some(CampaignId::MAIN);
        let offered =
            call.deferring(earlier::offered(&call.app.table, &call.caller, ChannelId(control.record.0))).await?;
        if self == Self::LeaveOut {
            main.act(|tx| Box::pin(earlier::decline(tx, &offered))).await?;
            return Ok(Response::update(Reply::private(t!(campaign_earlier_left))));
        }
        let mut current = call.clone();
        current.caller.campaign = None;
        current.act(|tx| Box::pin(earlier::may_leave(tx))).await?;
        let name = main.act(|tx| Box::pin(earlier::bring_in(tx, &offered))).await?;
        let news =
            t!(campaign_earlier_brought_in, channel = channel_link(call.caller.campaign_channel()), name = bold(&name));
        Ok(Response::update(Reply::private(t!(campaign_earlier_done))).and(Reply::public(news)))
    }
}
