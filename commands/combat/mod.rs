//! Attacks, blasts, suppression, requests, damage and time. This file has the buttons of a scene.

mod attack;
mod care;
mod critical;
mod help;
mod live;
mod near;
mod outcomes;
mod party;
mod reach;
mod refusals;
mod roll_commands;
mod vehicle;
mod view;
mod working;

pub use self::{attack::respond_to_attack, care::show_status, view::reason};

use itertools::Itertools;

use crate::{
    commands::{
        base::{
            ButtonAction, ButtonHandlers, Call, CommandError, Context, Feature, HandlerResult, Response,
            names::{self, Suggestions},
        },
        combat::live::present,
        init, roll,
    },
    discord::control::Control,
    i18n::t,
    rules::{notation::Notation, pool::DicePool},
    table::{
        self,
        combat::{self as scenes, CombatChangeKind, CombatRefusal, ShownScene, participants, requests, suppression},
        fights::TurnRef,
        rolls::NewRoll,
    },
};

const FEATURE: Feature = Feature {
    commands: &[
        attack::attack,
        attack::blast,
        attack::correct,
        roll_commands::cuf,
        roll_commands::opposed,
        roll_commands::assist,
        roll_commands::request,
        critical::crit,
        care::damage,
        care::heal,
        care::status,
    ],
    with_prose: &["attack", "blast", "cuf", "opposed", "assist", "request", "crit", "damage", "heal"],
    actions: ButtonHandlers::of::<SceneAction>(),
    help: help::PAGES,
    change_name: |kind, who| kind.parse::<CombatChangeKind>().ok().map(|_| t!(combat_change, kind, who)),
    live: Some(live::SCENES),
    current: Some(|tx, id| Box::pin(async move { Ok(view::scene(&scenes::show(tx, id.into()).await?)) })),
    ..Feature::NONE
};
inventory::submit!(FEATURE);

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum SceneAction {
    /// Its step is 1 to block, and 0 not to.
    Declare,
    Block,
    /// Its step is twice the extra hits, and 1 more if the roll was pushed.
    Spend,
    Apply,
    ApplyNext,
    /// Also rolls the check that the result calls for from the presser.
    ApplyCuf,
    /// The button, and the menu that it opens.
    AllyCuf,
    /// Likewise. A menu's step is the distance in hexes.
    BlastNear,
    NobodyNear,
    /// Its step is 1 to leave out the unit's morale.
    Cuf,
    /// Its step is 1 to roll for someone else.
    Answer,
    Skip,
    Details,
    ShowAgain,
    /// The menu of classes for an attack that waits for one.
    AttackClass,
    /// Its step is the side of a vehicle that a waiting attack meets.
    AttackFacing,
    /// The record of these three is an attack that waits for a referee.
    AskToAllow,
    /// Its step is the attacker's user.
    AllowAttack,
    AllowedAttack,
    /// The menu of who takes the extra hits.
    SecondTarget,
}

impl SceneAction {
    /// Whether it is on its scene's own message.
    const fn marks_scene(self) -> bool {
        !matches!(
            self,
            Self::ShowAgain
                | Self::AttackClass
                | Self::AttackFacing
                | Self::AskToAllow
                | Self::AllowAttack
                | Self::AllowedAttack
        )
    }
}

/// Those of a classic game's fight come last.
async fn participant_names(tx: &table::Tx<'_>) -> table::Result<Vec<String>> {
    Ok(participants::names(tx).await?.into_iter().chain(table::fights::names(tx).await?).unique().collect())
}

pub async fn suggest_participants(ctx: Context<'_>, typed: &str) -> Suggestions {
    names::suggest(ctx, typed, |tx| Box::pin(participant_names(tx))).await
}

/// On a map, the nearest enemies come first.
async fn suggest_targets(ctx: Context<'_>, typed: &str) -> Suggestions {
    let (call, actor) = (Call::of(ctx).await, names::other_option(ctx, "as"));
    let all = names::listed(&call, |tx| {
        Box::pin(async move {
            Ok(participants::nearest_enemies(tx, actor)
                .await?
                .into_iter()
                .chain(participant_names(tx).await?)
                .chain(participants::vehicle_names(tx).await?)
                .unique()
                .collect())
        })
    });
    names::offer(names::matching(typed, all.await))
}

pub async fn suggest_participant_lists(ctx: Context<'_>, typed: &str) -> Suggestions {
    let all = names::listed(&Call::of(ctx).await, |tx| Box::pin(participant_names(tx))).await;
    names::offer_last(typed, [table::characters::PARTY.to_owned()].into_iter().chain(all).collect())
}

async fn take_step(
    tx: &mut table::Tx<'_>,
    action: SceneAction,
    control: &Control,
    picked: Option<&String>,
) -> table::Result<(ShownScene, Option<NewRoll>)> {
    let id = control.record.into();
    let step = control.step;
    if action == SceneAction::SecondTarget {
        let member = picked.and_then(|value| serde_json::from_str(value).ok()).ok_or(CombatRefusal::Outdated)?;
        return Ok((scenes::attack::second::choose(tx, id, member).await?, None));
    }
    // A menu's value is the dice of someone with no sheet, or stands in for the step.
    let pool: Option<DicePool> = picked.and_then(|dice| Some(dice.parse::<Notation>().ok()?.check().ok()?.pool));
    if picked.is_some() && pool.is_none() && action != SceneAction::Spend {
        return Err(CombatRefusal::Outdated.into());
    }
    let shown = match action {
        SceneAction::Declare => scenes::attack::declare(tx, id, step == 1).await?,
        SceneAction::Block => scenes::attack::roll_block(tx, id, pool.as_ref()).await?,
        SceneAction::Spend => {
            let step = picked.map_or(step, |step| step.parse().unwrap_or(u64::MAX));
            scenes::attack::spend(tx, id, u32::try_from(step / 2).unwrap_or(u32::MAX), step % 2 == 1).await?
        }
        SceneAction::Apply | SceneAction::ApplyNext => scenes::outcomes::apply(tx, id, step).await?,
        SceneAction::ApplyCuf => suppression::apply_and_answer(tx, id, step).await?,
        SceneAction::Cuf => suppression::answer(tx, id, step == 1, pool.as_ref()).await?,
        SceneAction::Answer => return requests::answer(tx, id, step == 1, pool.as_ref()).await,
        SceneAction::NobodyNear => scenes::blast::leave_unrolled(tx, id).await?,
        SceneAction::Skip => scenes::skip(tx, id).await?,
        _ => scenes::show(tx, id).await?,
    };
    Ok((shown, None))
}

impl ButtonAction for SceneAction {
    fn last_step(self) -> u64 {
        match self {
            Self::Block
            | Self::Skip
            | Self::Details
            | Self::ShowAgain
            | Self::AttackClass
            | Self::AllyCuf
            | Self::NobodyNear
            | Self::AskToAllow
            | Self::AllowedAttack
            | Self::SecondTarget => 0,
            Self::BlastNear => 3,
            Self::Declare | Self::Cuf | Self::Answer => 1,
            Self::AttackFacing => 2,
            Self::Spend | Self::Apply | Self::ApplyNext | Self::ApplyCuf | Self::AllowAttack => u64::MAX,
        }
    }

    async fn pressed(self, call: &Call<'_>, control: &Control, picked: &[String]) -> HandlerResult {
        match self {
            Self::AttackClass => return attack::class_picked(call, control, picked).await,
            Self::AttackFacing => return vehicle::facing_picked(call, control).await,
            Self::AskToAllow => return reach::ask(call, control).await,
            Self::AllowAttack => return reach::allow(call, control).await,
            Self::AllowedAttack => return reach::attack_as_allowed(call, control).await,
            Self::AllyCuf => return near::check_allies(call, control, picked).await,
            Self::BlastNear => return near::roll_blast(call, control, picked).await,
            Self::Details if picked.is_empty() => {
                return Ok(
                    view::details(&call.act(|tx| Box::pin(scenes::details(tx, control.record.into()))).await?).into()
                );
            }
            _ => {}
        }
        let (shown, made) = match call.act(|tx| Box::pin(take_step(tx, self, control, picked.first()))).await {
            Ok(stepped) => stepped,
            Err(failure) => return after_refusal(call, control, failure).await,
        };
        let response = present(call, &shown, self == Self::ShowAgain).and(made.map(|made| roll::announce(call, &made)));
        Ok(match shown.turn.filter(|_| self == Self::ApplyNext) {
            Some(own) => response.then(move |call| Box::pin(pass_turn(call, own.turn))),
            None => response,
        })
    }
}

async fn after_refusal(call: &Call<'_>, control: &Control, failure: CommandError) -> HandlerResult {
    match failure.refusal() {
        Some(CombatRefusal::NeedsDice) => Ok(view::which_dice(*control).into()),
        // A second press, perhaps after a lost answer, shows what is stored.
        Some(CombatRefusal::Outdated) => {
            let shown = live::load(call, control.record.into()).await?;
            let elsewhere = shown.message.is_some_and(|own| Some(own) != call.source());
            Ok(Response::update(view::scene(&shown).privately(elsewhere || shown.is_wholly_hidden())))
        }
        _ => Err(failure),
    }
}

async fn pass_turn(call: &Call<'_>, turn: TurnRef) -> HandlerResult {
    Ok(match call.act(|tx| Box::pin(table::dispatch::next_turn_after_checks(tx, turn))).await? {
        Some(outcome) => init::passed_or_held(call, outcome),
        None => init::refresh_board(),
    })
}
