//! `/dice`.

pub mod classic;
mod help;
mod parse_errors;
pub mod view;

use crate::{
    commands::{
        base::{
            ButtonAction, ButtonHandlers, Call, CommandResult, Context, Feature, HandlerResult, LiveKind, LiveRecord,
            Response,
        },
        roll::{self, VisibilityChoice},
    },
    discord::control::Control,
    engine::record::Record,
    rules::{notation::Visibility, plain_dice::PlainDiceRequest},
    table::{
        PlainDiceId,
        classic::health,
        fights::Fight,
        rolls::plain_dice::{self, AppliedHits, NewPlainDice, RevealedPlainDice},
    },
};

const FEATURE: Feature = Feature {
    commands: &[dice],
    with_prose: &["dice"],
    actions: ButtonHandlers::of::<DiceAction>(),
    help: help::PAGES,
    current: Some(|tx, id| Box::pin(async move { Ok(view::roll_reply(&plain_dice::read(tx, id.into()).await?)) })),
    live: Some(LiveKind {
        kind: AppliedHits::KIND,
        refresh: |call, id| Box::pin(redraw(call, id.into())),
        show: |call, id, _| Box::pin(redraw(call, id.into())),
        mend: |call, id| Box::pin(redraw(call, id.into())),
        found: |_, _| Box::pin(async { Ok(Response::default()) }),
    }),
    ..Feature::NONE
};
inventory::submit!(FEATURE);

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr, strum::VariantArray)]
pub enum DiceAction {
    #[strum(serialize = "dice-read")]
    Read,
    #[strum(serialize = "dice-reveal")]
    Reveal,
    /// Puts a White Box roll's damage on its targets.
    #[strum(serialize = "dice-apply")]
    Apply,
}

#[poise::command(slash_command)]
pub async fn dice(
    ctx: Context<'_>,
    #[max_length = 300] expression: String,
    #[max_length = 300] title: Option<String>,
    visibility: Option<VisibilityChoice>,
) -> CommandResult {
    let call = Call::of(ctx).await;
    let request = PlainDiceRequest::read(&expression, title.as_deref(), visibility.map(Into::into))?;
    call.respond(show(&call, call.act(|tx| Box::pin(plain_dice::throw(tx, &request))).await?)).await
}

/// Edits the message on which a roll's hits were applied, if it is in this channel.
async fn redraw(call: &Call<'_>, id: PlainDiceId) -> HandlerResult {
    let thrown = call.act(|tx| Box::pin(plain_dice::with_message(tx, id))).await?;
    Ok(thrown
        .map(|(message, thrown)| Response::edit((thrown.record.channel, message), view::roll_reply(&thrown)))
        .into())
}

pub fn show(call: &Call<'_>, made: NewPlainDice) -> Response {
    let has_hits = matches!(&made, NewPlainDice::Seen(thrown) if thrown.record.reading.iter().flat_map(|reading| &reading.hits).any(|hit| hit.has_killed.is_some()));
    let (shows_hidden, reply) = match made {
        NewPlainDice::Seen(thrown) => {
            (thrown.record.audience() == Visibility::Public && thrown.record.is_for_hidden(), view::roll_reply(&thrown))
        }
        NewPlainDice::Blind(blind) => {
            (blind.for_hidden, roll::view::blind_with(&blind, DiceAction::Read, DiceAction::Reveal))
        }
    };
    Response::from(shows_hidden.then(|| Response::hiding_options(call)))
        .and(reply)
        .stale(has_hits.then(LiveRecord::here::<Fight>))
}

impl ButtonAction for DiceAction {
    fn last_step(self) -> u64 {
        0
    }

    async fn pressed(self, call: &Call<'_>, control: &Control, _: &[String]) -> HandlerResult {
        if self == Self::Read {
            let thrown = call.act(|tx| Box::pin(plain_dice::read(tx, control.record.into()))).await?;
            return Ok(Response::update(view::roll_reply(&thrown)));
        }
        if self == Self::Apply {
            let message = call.source().filter(|_| !call.source_is_private());
            let thrown = call.act(|tx| Box::pin(health::apply_hits(tx, control.record.into(), message))).await?;
            return Ok(Response::update(view::roll_reply(&thrown)).stale([LiveRecord::here::<Fight>()]));
        }
        let RevealedPlainDice { thrown, needs_public_message: unshown, fight } =
            call.act(|tx| Box::pin(plain_dice::reveal(tx, control.record.into()))).await?;
        let response = match call.source() {
            // A blind throw is revealed only from its public notice.
            _ if thrown.record.visibility == Visibility::Blind => Response::update(view::roll_reply(&thrown)),
            Some(source) if unshown => Response::send(view::roll_reply(&thrown))
                .and(Response::edit((call.caller.channel, source), roll::view::revealed())),
            _ => Response::update(roll::view::revealed()),
        };
        Ok(response.and(fight.map(|changed| super::init::publish(call, &changed))))
    }
}
