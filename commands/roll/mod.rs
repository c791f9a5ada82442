//! `/roll`, and pushing by button, reaction or `/push`.

pub mod faces;
mod help;
mod live;
pub mod odds;
mod reaction;
mod sheet;
mod slips;
pub mod view;

use self::live::stale_after_change;
use crate::{
    commands::base::{
        Actions, ButtonAction, Call, Context, Done, Failure, Feature, Handled, Live, ReactionHandler, Response,
    },
    discord::control::Control,
    rules::{
        notation::{Typed, Visibility},
        roll::NoPush,
    },
    table::{
        Id,
        combat::Scene,
        dispatch, macros,
        rolls::{self, ChangeKind, Closed, Decision, Purpose, Request, RollRecord, Rolled},
    },
};

pub use live::announce;
pub use sheet::{author, extras, source, suggest, suggest_own, waiting};

const FEATURE: Feature = Feature {
    commands: &[roll, push],
    actions: Actions::of::<RollAction>(),
    help: help::PAGES,
    change_name: |kind| {
        Some(match kind.parse().ok()? {
            ChangeKind::Roll => "roll",
            ChangeKind::Push => "push",
            ChangeKind::ApplyCosts | ChangeKind::RevealCosts => "applying of a roll's costs",
        })
    },
    reaction: Some(ReactionHandler { emoji: PUSH_EMOJI, handle: |call, event| Box::pin(reaction::push(call, event)) }),
    live: Some(live::ROLLS),
    current: Some(|tx, id| Box::pin(async move { Ok(view::roll(&rolls::read(tx, id).await?)) })),
    ..Feature::NONE
};
inventory::submit!(FEATURE);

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
    call.respond(announce(&call, &made).stale(closed.map(Live::of::<RollRecord>))).await
}

/// Push your latest roll in this channel
#[poise::command(slash_command)]
pub async fn push(ctx: Context<'_>) -> Done {
    let call = Call::of(ctx).await;
    let pushing = call.act(|tx| {
        Box::pin(async {
            let latest = rolls::latest(tx).await?;
            dispatch::decide(tx, latest, Decision::Push(None)).await
        })
    });
    let response = match pushing.await? {
        (rolled, Some(closed)) => view::not_pushed(&rolled, closed).into(),
        (Rolled { purpose: Purpose::Within(scene), .. }, None) => Response::show(Live::of::<Scene>(scene)),
        (rolled, None) => Response::send(view::roll(&rolled)).stale(stale_after_change(&rolled, None)),
    };
    call.respond(response).await
}

impl ButtonAction for RollAction {
    fn last_step(self) -> u64 {
        0
    }

    async fn pressed(self, call: &Call<'_>, control: &Control, picked: &[String]) -> Handled {
        let id = control.record;
        let chosen: Vec<usize> = picked.iter().map(|at| at.parse().unwrap_or(usize::MAX)).collect();
        let updated =
            |rolled: &Rolled| Response::update(view::roll(rolled)).stale(stale_after_change(rolled, call.source()));
        let decision = match self {
            Self::Push => Decision::Push(None),
            Self::PushChosen => Decision::Push(Some(&chosen)),
            Self::Keep => Decision::Keep,
            Self::Reveal => return reveal(call, id).await,
            Self::Read => {
                return Ok(Response::update(view::roll(&call.act(|tx| Box::pin(rolls::read(tx, id))).await?)));
            }
            Self::ApplyCosts => return Ok(updated(&call.act(|tx| Box::pin(rolls::apply_costs(tx, id))).await?)),
        };
        match call.act(|tx| Box::pin(dispatch::decide(tx, id, decision))).await? {
            (_, Some(Closed::Rules(why @ (NoPush::BadChoice | NoPush::MustChoose)))) => {
                Err(Failure::refused(faces::no_push(why)))
            }
            (Rolled { purpose: Purpose::Within(scene), .. }, _) => Ok(Response::show(Live::of::<Scene>(scene))),
            (rolled, _) => Ok(updated(&rolled)),
        }
    }
}

async fn reveal(call: &Call<'_>, id: Id) -> Handled {
    let (rolled, unshown) = call.act(|tx| Box::pin(rolls::reveal(tx, id))).await?;
    let reply = view::roll(&rolled);
    let response = match rolled.notice {
        Some(notice) if Some(notice) == call.source() => {
            Response::update(reply).then(move |call| Box::pin(live::note(call, id, notice, true)))
        }
        _ if !unshown => Response::update(view::revealed()),
        notice => {
            let earlier = call.source().into_iter().chain(notice);
            let point_down = |message| {
                Response::edit((call.seat.channel, message), view::revealed().privately(Some(message) != notice))
            };
            let edits = earlier.map(point_down).fold(Response::default(), Response::and);
            live::post(id, reply, move |_| edits)
        }
    };
    Ok(response.stale(live::shown_elsewhere(&rolled)))
}
