//! `/roll`, and pushing by button, reaction or `/push`.

pub mod faces;
mod sheet;
pub mod slips;
pub mod view;

use poise::serenity_prelude::{ActionRowComponent, ButtonKind, Reaction};

use super::{Action, Call, Context, Control, Done, Failure, access, combat, message::Reply};
use crate::{
    rules::{
        notation::{Typed, Visibility},
        roll::NoPush,
    },
    table::{
        CampaignId, Error, Id, MessageId, Refusal, Seat, macros,
        rolls::{self, Closed, Decision, Made, Posted, Purpose, Request, RollRefusal, Rolled},
    },
};

pub use sheet::{author, extras, source, suggest, suggest_own, waiting};

pub const PUSH_EMOJI: &str = "🔄";

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum RollAction {
    Push,
    /// The menu of dice to push.
    PushChosen,
    Keep,
    Reveal,
    /// A referee reads a blind roll.
    Read,
    /// Puts a secret or blind roll's costs on its sheet.
    ApplyCosts,
}

#[derive(Clone, Copy, poise::ChoiceParameter)]
pub enum Audience {
    #[name = "public"]
    Public,
    #[name = "secret"]
    Secret,
    #[name = "blind"]
    Blind,
}

impl From<Audience> for Visibility {
    fn from(audience: Audience) -> Self {
        match audience {
            Audience::Public => Self::Public,
            Audience::Secret => Self::Secret,
            Audience::Blind => Self::Blind,
        }
    }
}

/// Roll your dice, such as B C +1 ammo:3
#[poise::command(slash_command)]
pub async fn roll(
    ctx: Context<'_>,
    #[description = "Ratings or a skill, and the rest on one line: B C +1 ammo:3 # covering fire, or recon -1"]
    #[autocomplete = "suggest_own"]
    #[max_length = 300]
    dice: String,
    #[description = "How many ammo dice; 0 for a single shot"]
    #[max_length = 300]
    ammo: Option<String>,
    #[description = "Steps up or down, such as +1 or -2"]
    #[max_length = 300]
    modifier: Option<String>,
    #[description = "What the roll is for"]
    #[max_length = 300]
    title: Option<String>,
    #[description = "secret: only you see it. blind: only a referee does"] visibility: Option<Audience>,
    #[description = "The character who rolls"]
    #[rename = "as"]
    #[autocomplete = "super::character::own_names"]
    #[max_length = 100]
    character: Option<String>,
    #[description = "The gear that takes the wear"]
    #[autocomplete = "super::gear::tools"]
    #[max_length = 100]
    with: Option<String>,
) -> Done {
    let call = Call::of(ctx).await;
    let (ammo, modifier, title) = (ammo.as_deref(), modifier.as_deref(), title.as_deref());
    let typed = Typed { dice: &dice, ammo, modifier, title, visibility: visibility.map(Into::into) };
    let (character, with) = (character.as_deref(), with.as_deref());
    let (made, closed) = call
        .act(|tx| {
            Box::pin(async move {
                let notation = &macros::read(tx, typed).await?;
                rolls::roll(tx, Request { notation, character, with }).await
            })
        })
        .await?;
    announce(&call, &made).await?;
    refresh_all(&call, closed.as_slice()).await;
    Ok(())
}

/// Brings the messages of rolls that another action changed up to date.
pub async fn refresh_all(call: &Call<'_>, rolls: &[Rolled]) {
    for rolled in rolls {
        if let Some(message) = rolled.record.message {
            call.refresh(message, &view::roll(rolled)).await;
        }
        if let Some(notice) =
            rolled.record.notice.filter(|_| rolled.record.is_blind() && rolled.record.struck_by.is_some())
        {
            call.refresh(notice, &view::blind_undone()).await;
        }
        if let Some(scene) = rolled.record.purpose.scene() {
            combat::refresh(call, scene).await;
        }
    }
}

/// Anyone can open a command's public answer to read its options. After this, public messages are follow-ups.
pub async fn keep_options_private(call: &Call<'_>) -> Done {
    if call.source().is_none() { call.answer(&Reply::private("Done.")).await } else { Ok(()) }
}

/// Shows a new roll.
pub async fn announce(call: &Call<'_>, made: &Made) -> Done {
    let shows_hidden = match made {
        Made::Blind(blind) => blind.for_hidden,
        Made::Seen(rolled, _) => rolled.record.is_public() && rolled.record.involves_hidden(),
    };
    if shows_hidden {
        keep_options_private(call).await?;
    }
    match made {
        Made::Blind(blind) => post(call, blind.campaign, blind.id, &view::blind(blind)).await.map(drop),
        Made::Seen(rolled, offer_reaction) => {
            let message = post(call, rolled.campaign, rolled.id, &view::roll(rolled)).await?;
            if let Some(message) =
                message.filter(|_| *offer_reaction && rolled.record.is_public() && rolled.record.open().is_ok())
            {
                call.react(message, PUSH_EMOJI).await;
            }
            Ok(())
        }
    }
}

/// Push your latest roll in this channel
#[poise::command(slash_command)]
pub async fn push(ctx: Context<'_>) -> Done {
    let call = Call::of(ctx).await;
    let (rolled, closed) = call
        .act(|tx| {
            Box::pin(async {
                let latest = rolls::latest(tx).await?;
                rolls::decide(tx, latest, Decision::Push(None)).await
            })
        })
        .await?;
    let answered = match (closed, &rolled.record.purpose) {
        (Some(closed), _) => return call.answer(&view::not_pushed(&rolled, closed)).await,
        (None, Purpose::Within(scene)) => return combat::present_stored(&call, *scene).await,
        (None, _) => call.answer(&view::roll(&rolled)).await,
    };
    decided(&call, &rolled).await;
    answered
}

pub async fn pressed(call: &Call<'_>, action: RollAction, control: &Control, picked: &[String]) -> Done {
    let chosen: Vec<usize> = picked.iter().map(|at| at.parse().unwrap_or(usize::MAX)).collect();
    let decision = match action {
        RollAction::Push => Decision::Push(None),
        RollAction::PushChosen => Decision::Push(Some(&chosen)),
        RollAction::Keep => Decision::Keep,
        RollAction::Reveal => return reveal(call, control.record).await,
        RollAction::Read => {
            let rolled = call.act(|tx| Box::pin(rolls::read(tx, control.record))).await?;
            return call.update(&view::roll(&rolled)).await;
        }
        RollAction::ApplyCosts => {
            let rolled = call.act(|tx| Box::pin(rolls::apply_costs(tx, control.record))).await?;
            let answered = call.update(&view::roll(&rolled)).await;
            decided(call, &rolled).await;
            return answered;
        }
    };
    let (rolled, closed) = call.act(|tx| Box::pin(rolls::decide(tx, control.record, decision))).await?;
    if let Some(Closed::Rules(why @ (NoPush::BadChoice | NoPush::MustChoose))) = closed {
        return Err(Failure::Refused(faces::no_push(why).into()));
    }
    if let Purpose::Within(scene) = rolled.record.purpose {
        return combat::present_stored(call, scene).await;
    }
    let answered = call.update(&view::roll(&rolled)).await;
    decided(call, &rolled).await;
    answered
}

/// A reaction can't be answered, so a refusal goes unsaid.
pub async fn reacted(call: &Call<'_>, reaction: &Reaction) -> Done {
    let message = MessageId::from(reaction.message_id);
    let mut found = None;
    for &campaign in call.app.table.directory(call.seat.scope).await?.names.keys() {
        if found.is_none() {
            found = call
                .app
                .table
                .act(&call.seat.afterwards(campaign), |tx| Box::pin(rolls::in_message(tx, message)))
                .await?;
        }
    }
    if found.is_none() {
        found = pushed_by(call, message).await;
    }
    let Some((campaign, id)) = found else { return Ok(()) };
    let mut seat = call.seat.afterwards(campaign);
    let mut pushed = push_as(call, &seat, id).await;
    if let (Err(Error::Refused(Refusal::Roll(RollRefusal::NotYours(_)))), Some(member), Some(server)) =
        (&pushed, &reaction.member, reaction.guild_id)
    {
        seat.standing = Some(access::standing_of(call, member, server).await?);
        pushed = push_as(call, &seat, id).await;
    }
    let rolled = pushed?;
    seat.parent = rolled.record.fight_channel;
    let call = &Call { seat, exchange: None, ..*call };
    if rolled.record.is_public() && !matches!(rolled.record.purpose, Purpose::Within(_)) {
        call.refresh(message, &view::roll(&rolled)).await;
    }
    beyond(call, &rolled).await;
    Ok(())
}

async fn push_as(call: &Call<'_>, seat: &Seat, roll: Id) -> Result<Rolled, Error> {
    Ok(call.app.table.act(seat, |tx| Box::pin(rolls::decide(tx, roll, Decision::Push(None)))).await?.0)
}

/// The roll behind a message's Push button. A reaction can come before we have stored the message's id.
async fn pushed_by(call: &Call<'_>, message: MessageId) -> Option<(CampaignId, Id)> {
    let message = call.fetch(message).await?;
    message.components.iter().flat_map(|row| &row.components).find_map(|component| {
        let ActionRowComponent::Button(button) = component else { return None };
        let ButtonKind::NonLink { custom_id, .. } = &button.data else { return None };
        let control = Control::parse(custom_id).filter(|control| control.action == Action::Roll(RollAction::Push))?;
        Some((control.campaign, control.record))
    })
}

async fn reveal(call: &Call<'_>, id: Id) -> Done {
    let (rolled, unshown) = call.act(|tx| Box::pin(rolls::reveal(tx, id))).await?;
    let (reply, notice) = (view::roll(&rolled), rolled.record.notice);
    if notice.is_some() && notice == call.source() {
        call.update(&reply).await?;
        note(call, rolled.campaign, id, notice, &reply).await;
    } else if !unshown {
        call.update(&view::revealed()).await?;
    } else {
        post(call, rolled.campaign, id, &reply).await?;
        for earlier in call.source().into_iter().chain(notice) {
            call.refresh(earlier, &view::revealed().privately(Some(earlier) != notice)).await;
        }
    }
    beyond(call, &rolled).await;
    Ok(())
}

/// Shows a roll in a new message, and notes which one that is.
async fn post(call: &Call<'_>, campaign: CampaignId, roll: Id, reply: &Reply) -> Result<Option<MessageId>, Failure> {
    let message = call.send(reply).await?;
    note(call, campaign, roll, message, reply).await;
    Ok(message)
}

/// The roll is saved and shown, so a failure here is not the player's concern.
async fn note(call: &Call<'_>, campaign: CampaignId, roll: Id, message: Option<MessageId>, reply: &Reply) {
    let Some(message) = message else { return };
    if let Err(error) =
        call.app.table.note(&call.seat, Posted { campaign, roll, message, public: !reply.private }).await
    {
        tracing::error!("{error}");
    }
}

/// Updates the roll's own message, unless the answer just did, and all else that shows its result.
async fn decided(call: &Call<'_>, rolled: &Rolled) {
    if let Some(message) = rolled.record.message.filter(|&message| call.source() != Some(message)) {
        call.refresh(message, &view::roll(rolled)).await;
    }
    beyond(call, rolled).await;
}

async fn beyond(call: &Call<'_>, rolled: &Rolled) {
    if let Some(scene) = rolled.record.purpose.scene() {
        combat::refresh(call, scene).await;
    }
    if rolled.record.sheet.is_some() {
        super::init::refresh_board(call).await;
    }
}
