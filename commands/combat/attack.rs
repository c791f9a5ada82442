//! `/attack`, `/blast` and `/correct`.

use itertools::Either;

use super::{SceneAction, live::present, suggest_participant_lists, suggest_participants, suggest_targets};
use crate::{
    commands::{
        base::{
            Call, CommandError, CommandResult, Context, HandlerResult, LiveRecord, Response,
            names::{self, Suggestions},
        },
        gear::{self, RatingChoice},
        shared::{
            choices::{FacingChoice, RangeChoice, choices},
            words,
        },
    },
    discord::{control::Control, message::Reply, text::bold_entry},
    i18n::t,
    rules::{
        combat::situation::{Aim, Circumstance, CoverExtent},
        location::HitLocation,
        vehicle::hit::VehiclePart,
        vocabulary::{WordKind, for_reader},
    },
    table::{
        combat::{
            CombatRefusal, Scene,
            attack::{
                self as attacks, AttackOptions, AttackStart,
                pending::{self, WeaponClassQuestion},
            },
            blast as blasts,
            correct::{self as corrections, OutcomeCorrection},
        },
        rolls::RollRecord,
    },
};

choices! {
    AimChoice for Aim {
        None "none" => Aim::None,
        Fast "aimed" => Aim::Fast,
        Scope "scope" => Aim::Scope,
        Rest "scope on a rest" => Aim::Rest,
    }
    CoverChoice for CoverExtent {
        None "none" => CoverExtent::None,
        Partial "partial" => CoverExtent::Partial,
        Full "full" => CoverExtent::Full,
    }
    CalledChoice for Either<HitLocation, VehiclePart> {
        Head "head" => Either::Left(HitLocation::Head),
        Arms "arms" => Either::Left(HitLocation::Arms),
        Torso "torso" => Either::Left(HitLocation::Torso),
        Legs "legs" => Either::Left(HitLocation::Legs),
        Wheels "vehicle: wheels or tracks" => Either::Right(VehiclePart::Wheels),
        Weapon "vehicle: weapon" => Either::Right(VehiclePart::Weapon),
        FireControl "vehicle: fire control" => Either::Right(VehiclePart::FireControl),
        Antenna "vehicle: antenna" => Either::Right(VehiclePart::Antenna),
        Stores "vehicle: outside stores" => Either::Right(VehiclePart::Stores),
        ExposedOccupant "vehicle: exposed occupant" => Either::Right(VehiclePart::ExposedOccupant),
    }
    LocationChoice for HitLocation {
        Head "head" => HitLocation::Head,
        Arms "arms" => HitLocation::Arms,
        Torso "torso" => HitLocation::Torso,
        Legs "legs" => HitLocation::Legs,
    }
}

async fn circumstances(_: Context<'_>, typed: &str) -> Suggestions {
    names::offer_last(
        typed,
        <Circumstance as strum::VariantArray>::VARIANTS
            .iter()
            .map(|known| for_reader(WordKind::Situations, &known.to_string()))
            .collect(),
    )
}

#[poise::command(slash_command)]
pub async fn attack(
    ctx: Context<'_>,
    #[autocomplete = "gear::weapons"]
    #[max_length = 100]
    weapon: Option<String>,
    #[autocomplete = "suggest_targets"]
    #[max_length = 100]
    target: Option<String>,
    #[max_length = 300] ammo: Option<String>,
    #[max_length = 300] modifier: Option<String>,
    range: Option<RangeChoice>,
    aim: Option<AimChoice>,
    cover: Option<CoverChoice>,
    #[min = 0]
    #[max = 99]
    cover_rating: Option<u32>,
    #[autocomplete = "circumstances"]
    #[max_length = 300]
    situation: Option<String>,
    called: Option<CalledChoice>,
    #[autocomplete = "suggest_participants"]
    #[max_length = 100]
    second: Option<String>,
    #[rename = "as"]
    #[autocomplete = "suggest_participants"]
    #[max_length = 100]
    character: Option<String>,
    group: Option<bool>,
    block: Option<bool>,
    kill: Option<bool>,
    #[max_length = 300] dice: Option<String>,
    #[min = 0]
    #[max = 999]
    damage: Option<u32>,
    #[min = 0]
    #[max = 999]
    crit: Option<u32>,
    #[min = -99]
    #[max = 99]
    armor: Option<i32>,
    #[autocomplete = "gear::classes"]
    #[max_length = 100]
    class: Option<String>,
    #[min = 0]
    #[max = 99]
    target_armor: Option<u32>,
) -> CommandResult {
    let call = Call::of(ctx).await;
    let order = AttackOptions {
        dice: dice.unwrap_or_default(),
        ammo,
        modifier,
        attacker: character,
        weapon,
        class: gear::read_class(class)?,
        damage,
        crit,
        armor,
        target,
        second,
        target_armor,
        range: range.map(RangeChoice::value),
        aim: aim.map(AimChoice::value),
        cover: cover.map(CoverChoice::value),
        cover_rating,
        called: called.and_then(|called| called.value().left()),
        called_part: called.and_then(|called| called.value().right()),
        situation: situation.unwrap_or_default(),
        group: group == Some(true),
        block,
        kill: kill == Some(true),
        is_allowed: false,
    };
    call.respond(respond_to_attack(&call, call.act(|tx| Box::pin(attacks::begin(tx, &order))).await?)).await
}

pub fn respond_to_attack(call: &Call<'_>, begun: AttackStart) -> Response {
    match begun {
        AttackStart::AsksForClass(question) => ask_for_class(&question).into(),
        AttackStart::AsksForFacing(question) => super::vehicle::ask_facing(&question).into(),
        AttackStart::OutOfReach(question) => super::reach::question(call, &question).into(),
        AttackStart::Rolled { scene: shown, closed_roll: closed, earlier } => present(call, &shown, true)
            .stale(closed.map(LiveRecord::of::<RollRecord>))
            .stale(earlier.map(LiveRecord::of::<Scene>)),
    }
}

fn ask_for_class(WeaponClassQuestion { campaign, id, weapon }: &WeaponClassQuestion) -> Reply {
    let question = match weapon {
        Some(weapon) => t!(combat_ask_class_of, weapon = bold_entry(weapon)),
        None => t!(combat_ask_class),
    };
    let control = Control::new(SceneAction::AttackClass, *campaign, *id, 0);
    // The name in the menu's values is not read back, since the pending attack holds it.
    let mut menu = gear::class::menu(control, weapon.as_deref());
    if weapon.is_none() {
        menu.placeholder = t!(combat_class_placeholder);
    }
    Reply { menus: vec![menu], ..Reply::private(question) }
}

pub async fn class_picked(call: &Call<'_>, control: &Control, picked: &[String]) -> HandlerResult {
    let (class, _) = gear::class::read_pick(picked).ok_or_else(CommandError::outdated)?;
    let begun = call.act(|tx| Box::pin(pending::resume(tx, control.record.into(), Some(class)))).await?;
    Ok(Response::update(Reply::private(t!(combat_class_picked, class = words::weapon_class(class))))
        .and(respond_to_attack(call, begun)))
}

#[poise::command(slash_command)]
pub async fn blast(
    ctx: Context<'_>,
    power: Option<RatingChoice>,
    #[autocomplete = "suggest_participant_lists"]
    #[max_length = 500]
    center: Option<String>,
    #[autocomplete = "suggest_participant_lists"]
    #[max_length = 500]
    one: Option<String>,
    #[autocomplete = "suggest_participant_lists"]
    #[max_length = 500]
    two: Option<String>,
    #[autocomplete = "suggest_participant_lists"]
    #[max_length = 500]
    three: Option<String>,
    cover: Option<CoverChoice>,
    #[min = 0]
    #[max = 99]
    cover_rating: Option<u32>,
    #[max_length = 10] at: Option<String>,
) -> CommandResult {
    let call = Call::of(ctx).await;
    let power = power.and_then(Into::into);
    let rings = [&center, &one, &two, &three].map(Option::as_deref);
    let cover = (cover.map(CoverChoice::value), cover_rating);
    let scenes = call.act(|tx| Box::pin(blasts::begin(tx, power, rings, at.as_deref(), cover))).await?;
    if scenes.is_empty() {
        return call.respond(Reply::private(t!(map_blast_reaches_nobody))).await;
    }
    call.respond(scenes.iter().fold(Response::default(), |response, shown| response.and(present(&call, shown, false))))
        .await
}

#[poise::command(slash_command)]
pub async fn correct(
    ctx: Context<'_>,
    #[autocomplete = "suggest_participants"]
    #[max_length = 100]
    target: Option<String>,
    cover: Option<CoverChoice>,
    #[min = 0]
    #[max = 99]
    cover_rating: Option<u32>,
    #[min = 0]
    #[max = 999]
    damage: Option<u32>,
    location: Option<LocationChoice>,
    #[min = 1]
    #[max = 21]
    hit: Option<u32>,
    #[autocomplete = "suggest_participants"]
    #[max_length = 100]
    of: Option<String>,
    suppression: Option<bool>,
    #[min = 0]
    #[max = 20]
    successes: Option<u32>,
    facing: Option<FacingChoice>,
) -> CommandResult {
    let correction = OutcomeCorrection {
        target: target.as_deref(),
        cover: cover.map(CoverChoice::value),
        cover_rating,
        damage,
        location: location.map(LocationChoice::value),
        successes,
        suppresses: suppression,
        facing: facing.map(FacingChoice::value),
        ..OutcomeCorrection::default()
    };
    if correction == OutcomeCorrection::default() {
        return Err(CombatRefusal::EmptyCorrection.into());
    }
    let call = Call::of(ctx).await;
    let correction = OutcomeCorrection { of: of.as_deref(), hit: hit.map(|hit| hit as usize), ..correction };
    let done = call.act(|tx| Box::pin(corrections::correct(tx, correction))).await?;
    let struck = done.struck.into_iter().map(LiveRecord::of::<RollRecord>);
    call.respond(present(&call, &done.scene, done.has_moved).stale(struck)).await
}
