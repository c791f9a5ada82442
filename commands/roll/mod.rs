//! `/roll`, and pushing by button, reaction or `/push`.

pub mod faces;
mod help;
mod live;
pub mod odds;
mod parse_errors;
mod reaction;
mod sheet;
pub mod view;

use self::live::stale_after_change;
use crate::{
    commands::base::{
        ButtonAction, ButtonHandlers, Call, CommandResult, Context, Feature, HandlerResult, LiveRecord,
        ReactionHandler, Response,
    },
    discord::control::Control,
    i18n::t,
    rules::{
        notation::{RollInput, Visibility},
        roll::CannotPush,
    },
    table::{
        RollId,
        combat::Scene,
        dispatch, macros,
        rolls::{
            self, PushDecision, RollChangeKind, RollClosed, RollPurpose, RollRecord, RollRefusal, RollRequest,
            VisibleRoll,
        },
    },
};

pub use live::announce;
pub use sheet::{author, extras, source, suggest, suggest_with_macros, waiting};

const FEATURE: Feature = Feature {
    commands: &[roll, push],
    with_prose: &["roll"],
    actions: ButtonHandlers::of::<RollAction>(),
    help: help::PAGES,
    change_name: |kind, who| {
        let kind = match kind.parse().ok()? {
            RollChangeKind::Roll => "roll",
            RollChangeKind::Push => "push",
            RollChangeKind::ApplyCosts | RollChangeKind::RevealCosts => "costs",
        };
        Some(t!(roll_change_name, kind, who))
    },
    reaction: Some(ReactionHandler { emoji: PUSH_EMOJI, handle: |call, event| Box::pin(reaction::push(call, event)) }),
    live: Some(live::ROLLS),
    current: Some(|tx, id| Box::pin(async move { Ok(view::roll(&rolls::read(tx, id.into()).await?)) })),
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
pub enum VisibilityChoice {
    #[name = "public"]
    Public,
    #[name = "secret"]
    Secret,
    #[name = "blind"]
    Blind,
}

impl From<VisibilityChoice> for Visibility {
    fn from(audience: VisibilityChoice) -> Self {
        match audience {
            VisibilityChoice::Public => Self::Public,
            VisibilityChoice::Secret => Self::Secret,
            VisibilityChoice::Blind => Self::Blind,
        }
    }
}

#[poise::command(slash_command)]
pub async fn roll(
    ctx: Context<'_>,
    #[autocomplete = "suggest_with_macros"]
    #[max_length = 300]
    dice: String,
    #[max_length = 300] ammo: Option<String>,
    #[max_length = 300] modifier: Option<String>,
    #[max_length = 300] title: Option<String>,
    visibility: Option<VisibilityChoice>,
    #[rename = "as"]
    #[autocomplete = "super::character::own_names"]
    #[max_length = 100]
    character: Option<String>,
    #[autocomplete = "super::gear::tools"]
    #[max_length = 100]
    with: Option<String>,
) -> CommandResult {
    let call = Call::of(ctx).await;
    let ammo = ammo.as_deref();
    let modifier = modifier.as_deref();
    let title = title.as_deref();
    let typed = RollInput { dice: &dice, ammo, modifier, title, visibility: visibility.map(Into::into) };
    let character = character.as_deref();
    let with = with.as_deref();
    let (new_roll, closed) = call
        .act(|tx| {
            Box::pin(async move {
                let notation = &macros::read(tx, typed).await?;
                rolls::roll(tx, RollRequest { notation, character, with }).await
            })
        })
        .await?;
    call.respond(announce(&call, &new_roll).stale(closed.map(LiveRecord::of::<RollRecord>))).await
}

#[poise::command(slash_command)]
pub async fn push(ctx: Context<'_>) -> CommandResult {
    let call = Call::of(ctx).await;
    let pushing = call.act(|tx| {
        Box::pin(async {
            let latest = rolls::latest(tx).await?;
            dispatch::decide(tx, latest, PushDecision::Push(None)).await
        })
    });
    let response = match pushing.await? {
        (rolled, Some(closed)) => view::not_pushed(&rolled, closed).into(),
        (VisibleRoll { purpose: RollPurpose::Within(scene), .. }, None) => {
            Response::show(LiveRecord::of::<Scene>(scene))
        }
        (rolled, None) => Response::send(view::roll(&rolled)).stale(stale_after_change(&rolled, None)),
    };
    call.respond(response).await
}

impl ButtonAction for RollAction {
    fn last_step(self) -> u64 {
        0
    }

    async fn pressed(self, call: &Call<'_>, control: &Control, picked: &[String]) -> HandlerResult {
        let id = RollId::from(control.record);
        let chosen: Vec<usize> = picked.iter().map(|at| at.parse().unwrap_or(usize::MAX)).collect();
        let updated = |rolled: &VisibleRoll| {
            Response::update(view::roll(rolled)).stale(stale_after_change(rolled, call.source()))
        };
        let decision = match self {
            Self::Push => PushDecision::Push(None),
            Self::PushChosen => PushDecision::Push(Some(&chosen)),
            Self::Keep => PushDecision::Keep,
            Self::Reveal => return reveal(call, id).await,
            Self::Read => {
                return Ok(Response::update(view::roll(&call.act(|tx| Box::pin(rolls::read(tx, id))).await?)));
            }
            Self::ApplyCosts => return Ok(updated(&call.act(|tx| Box::pin(rolls::apply_costs(tx, id))).await?)),
        };
        match call.act(|tx| Box::pin(dispatch::decide(tx, id, decision))).await? {
            (_, Some(RollClosed::Rules(why @ (CannotPush::BadChoice | CannotPush::MustChoose)))) => {
                Err(RollRefusal::CannotPush(why).into())
            }
            (VisibleRoll { purpose: RollPurpose::Within(scene), .. }, _) => {
                Ok(Response::show(LiveRecord::of::<Scene>(scene)))
            }
            (rolled, _) => Ok(updated(&rolled)),
        }
    }
}

async fn reveal(call: &Call<'_>, id: RollId) -> HandlerResult {
    let (rolled, needs_message) = call.act(|tx| Box::pin(rolls::reveal(tx, id))).await?;
    let reply = view::roll(&rolled);
    let response = match rolled.notice {
        Some(notice) if Some(notice) == call.source() => {
            Response::update(reply).then(move |call| Box::pin(live::store_message_id(call, id, notice, true)))
        }
        _ if !needs_message => Response::update(view::revealed()),
        notice => {
            let earlier = call.source().into_iter().chain(notice);
            let point_to_new_message = |message| {
                Response::edit((call.caller.channel, message), view::revealed().privately(Some(message) != notice))
            };
            let edits = earlier.map(point_to_new_message).fold(Response::default(), Response::and);
            live::post(id, reply, move |_| edits)
        }
    };
    Ok(response.stale(live::shown_elsewhere(&rolled)))
}
