//! `/dice`.

pub mod classic;
mod help;
mod slips;
pub mod view;

use crate::{
    commands::{
        base::{Actions, ButtonAction, Call, Context, Done, Feature, Handled, Response},
        roll::{self, Audience},
    },
    discord::control::Control,
    rules::{notation::Visibility, ordinary::Request},
    table::rolls::plain_dice::{self, Made, Revealed},
};

const FEATURE: Feature = Feature {
    commands: &[dice],
    actions: Actions::of::<DiceAction>(),
    help: help::PAGES,
    current: Some(|tx, id| Box::pin(async move { Ok(view::thrown(&plain_dice::read(tx, id).await?)) })),
    ..Feature::NONE
};
inventory::submit!(FEATURE);

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr, strum::VariantArray)]
pub enum DiceAction {
    #[strum(serialize = "dice-read")]
    Read,
    #[strum(serialize = "dice-reveal")]
    Reveal,
}

/// Roll ordinary dice and add them up, such as 2d6+2
#[poise::command(slash_command)]
pub async fn dice(
    ctx: Context<'_>,
    #[description = "2d6+2, d66, d100, 4d6kh3; 6x 2d3 repeats, and commas part several rolls"]
    #[max_length = 300]
    expression: String,
    #[description = "What the roll is for"]
    #[max_length = 300]
    title: Option<String>,
    #[description = "secret: only you see it. blind: only a referee does"] visibility: Option<Audience>,
) -> Done {
    let call = Call::of(ctx).await;
    let request = Request::read(&expression, title.as_deref(), visibility.map(Into::into))?;
    call.respond(show(&call, call.act(|tx| Box::pin(plain_dice::throw(tx, &request))).await?)).await
}

pub fn show(call: &Call<'_>, made: Made) -> Response {
    let (shows_hidden, reply) = match made {
        Made::Seen(thrown) => {
            (thrown.record.audience() == Visibility::Public && thrown.record.is_for_hidden(), view::thrown(&thrown))
        }
        Made::Blind(blind) => (blind.for_hidden, roll::view::blind_with(&blind, DiceAction::Read, DiceAction::Reveal)),
    };
    Response::from(shows_hidden.then(|| Response::hiding_options(call))).and(reply)
}

impl ButtonAction for DiceAction {
    fn last_step(self) -> u64 {
        0
    }

    async fn pressed(self, call: &Call<'_>, control: &Control, _: &[String]) -> Handled {
        if self == Self::Read {
            let thrown = call.act(|tx| Box::pin(plain_dice::read(tx, control.record))).await?;
            return Ok(Response::update(view::thrown(&thrown)));
        }
        let Revealed { thrown, unshown, fight } =
            call.act(|tx| Box::pin(plain_dice::reveal(tx, control.record))).await?;
        let response = match call.source() {
            // A blind throw is revealed only from its public notice.
            _ if thrown.record.visibility == Visibility::Blind => Response::update(view::thrown(&thrown)),
            Some(source) if unshown => Response::send(view::thrown(&thrown))
                .and(Response::edit((call.seat.channel, source), roll::view::revealed())),
            _ => Response::update(roll::view::revealed()),
        };
        Ok(response.and(fight.map(|changed| super::init::publish(call, &changed))))
    }
}
