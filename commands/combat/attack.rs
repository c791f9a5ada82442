//! `/attack`, `/blast` and `/correct`.

use super::{SceneAction, live::present, who_lists, whos};
use crate::{
    commands::{
        base::{
            Call, Context, Done, Failure, Handled, Live, Response,
            names::{self, Suggestions},
        },
        gear::{self, RatingChoice},
        shared::choices::choices,
    },
    discord::{control::Control, message::Reply, text::bold},
    rules::{
        combat::situation::{Aim, Circumstance, Extent, Range},
        location::Location,
    },
    table::{
        combat::{
            attack::{self as attacks, Begun, ClassQuestion, Order},
            blast as blasts,
            correct::{self as corrections, Correction},
        },
        rolls::RollRecord,
    },
};

choices! {
    RangeChoice for Range {
        Short "short" => Range::Short,
        Medium "medium" => Range::Medium,
        Long "long" => Range::Long,
        Extreme "extreme" => Range::Extreme,
    }
    AimChoice for Aim {
        None "none" => Aim::None,
        Fast "aimed" => Aim::Fast,
        Scope "scope" => Aim::Scope,
        Rest "scope on a rest" => Aim::Rest,
    }
    CoverChoice for Extent {
        None "none" => Extent::None,
        Partial "partial" => Extent::Partial,
        Full "full" => Extent::Full,
    }
    LocationChoice for Location {
        Head "head" => Location::Head,
        Arms "arms" => Location::Arms,
        Torso "torso" => Location::Torso,
        Legs "legs" => Location::Legs,
    }
}

async fn circumstances(_: Context<'_>, typed: &str) -> Suggestions {
    names::offer_last(typed, <Circumstance as strum::VariantArray>::VARIANTS.iter().map(ToString::to_string).collect())
}

/// Attack with your sheet's weapon, or with typed dice and figures
#[poise::command(slash_command)]
pub async fn attack(
    ctx: Context<'_>,
    #[description = "The readied one if you leave it out, or unarmed"]
    #[autocomplete = "gear::weapons"]
    #[max_length = 100]
    weapon: Option<String>,
    #[description = "Someone in the fight, a character, or any name"]
    #[autocomplete = "whos"]
    #[max_length = 100]
    target: Option<String>,
    #[description = "How many ammo dice"]
    #[max_length = 300]
    ammo: Option<String>,
    #[description = "Any further steps, such as +1"]
    #[max_length = 300]
    modifier: Option<String>,
    #[description = "Remembered for the target; short at first"] range: Option<RangeChoice>,
    #[description = "Remembered for the target; aimed at first"] aim: Option<AimChoice>,
    #[description = "Partial shields torso and legs; remembered for the target"] cover: Option<CoverChoice>,
    #[description = "The cover's armor rating"]
    #[min = 0]
    #[max = 99]
    cover_rating: Option<u32>,
    #[description = "Such as moving, dim, forest, high ground"]
    #[autocomplete = "circumstances"]
    #[max_length = 300]
    situation: Option<String>,
    #[description = "Pick the location, at -2"] called: Option<LocationChoice>,
    #[description = "Who takes extra hits, if not the target"]
    #[autocomplete = "whos"]
    #[max_length = 100]
    second: Option<String>,
    #[description = "The attacker, or a group to attack as one"]
    #[rename = "as"]
    #[autocomplete = "whos"]
    #[max_length = 100]
    character: Option<String>,
    #[description = "The rest of the group joins in, at +1 each up to +3"] group: Option<bool>,
    #[description = "Close combat: say now whether the target blocks"] block: Option<bool>,
    #[description = "A killing blow on an incapacitated target"] kill: Option<bool>,
    #[description = "With no sheet: the ratings, such as B C"]
    #[max_length = 300]
    dice: Option<String>,
    #[description = "With no sheet: the weapon's base damage"]
    #[min = 0]
    #[max = 999]
    damage: Option<u32>,
    #[description = "With no sheet: its crit threshold"]
    #[min = 0]
    #[max = 999]
    crit: Option<u32>,
    #[description = "With no sheet: its armor modifier"]
    #[min = -99]
    #[max = 99]
    armor: Option<i32>,
    #[description = "With no sheet: its class, such as pistol or melee"]
    #[autocomplete = "gear::classes"]
    #[max_length = 100]
    class: Option<String>,
    #[description = "For a target with no sheet: the armor that it wears"]
    #[min = 0]
    #[max = 99]
    target_armor: Option<u32>,
) -> Done {
    let call = Call::of(ctx).await;
    let order = Order {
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
        called: called.map(LocationChoice::value),
        situation: situation.unwrap_or_default(),
        group: group == Some(true),
        block,
        kill: kill == Some(true),
    };
    call.respond(tell(&call, call.act(|tx| Box::pin(attacks::begin(tx, &order))).await?)).await
}

fn tell(call: &Call<'_>, begun: Begun) -> Response {
    match begun {
        Begun::AsksForClass(question) => ask_for_class(&question).into(),
        Begun::Rolled(shown, closed) => present(call, &shown, false).stale(closed.map(Live::of::<RollRecord>)),
    }
}

fn ask_for_class(ClassQuestion { campaign, id, weapon }: &ClassQuestion) -> Reply {
    let words = match weapon {
        Some(weapon) => format!("This attack depends on the class of {}. Pick it once, and I roll.", bold(weapon)),
        None => {
            "This attack depends on the weapon's class. Pick it, and I roll. Next time, `class` says it.".to_owned()
        }
    };
    let control = Control::new(SceneAction::AttackClass, *campaign, *id, 0);
    Reply { menus: vec![gear::class::menu(control, weapon.as_deref().unwrap_or("it"))], ..Reply::private(words) }
}

pub async fn class_picked(call: &Call<'_>, control: &Control, picked: &[String]) -> Handled {
    let (class, _) = gear::class::read_pick(picked).ok_or_else(Failure::outdated)?;
    let begun = call.act(|tx| Box::pin(attacks::resume(tx, control.record, class))).await?;
    Ok(Response::update(Reply::private(format!("Class: {class}."))).and(tell(call, begun)))
}

/// An explosion: name who is at each distance
#[poise::command(slash_command)]
pub async fn blast(
    ctx: Context<'_>,
    #[description = "The last explosive thrown here if you leave it out"] power: Option<RatingChoice>,
    #[description = "Who is in its hex: names with commas"]
    #[autocomplete = "who_lists"]
    #[max_length = 500]
    center: Option<String>,
    #[description = "Who is one hex away"]
    #[autocomplete = "who_lists"]
    #[max_length = 500]
    one: Option<String>,
    #[description = "Who is two hexes away"]
    #[autocomplete = "who_lists"]
    #[max_length = 500]
    two: Option<String>,
    #[description = "Who is three hexes away"]
    #[autocomplete = "who_lists"]
    #[max_length = 500]
    three: Option<String>,
    #[description = "For all outside the center; otherwise each one's own"] cover: Option<CoverChoice>,
    #[description = "The cover's armor rating"]
    #[min = 0]
    #[max = 99]
    cover_rating: Option<u32>,
) -> Done {
    let (call, power) = (Call::of(ctx).await, power.and_then(Into::into));
    let (rings, cover) =
        ([&center, &one, &two, &three].map(Option::as_deref), (cover.map(CoverChoice::value), cover_rating));
    call.respond(present(&call, &call.act(|tx| Box::pin(blasts::begin(tx, power, rings, cover))).await?, false)).await
}

/// Change the latest attack or blast before it is applied, without rolling again
#[poise::command(slash_command)]
pub async fn correct(
    ctx: Context<'_>,
    #[description = "Who was really hit"]
    #[autocomplete = "whos"]
    #[max_length = 100]
    target: Option<String>,
    #[description = "Partial shields torso and legs; remembered for the target"] cover: Option<CoverChoice>,
    #[description = "The cover's armor rating"]
    #[min = 0]
    #[max = 99]
    cover_rating: Option<u32>,
    #[description = "The hit's final damage"]
    #[min = 0]
    #[max = 999]
    damage: Option<u32>,
    #[description = "Where the hit lands"] location: Option<LocationChoice>,
    #[description = "Which hit, if not the first; with target, only that hit moves"]
    #[min = 1]
    #[max = 21]
    hit: Option<u32>,
    #[description = "Whose result, if there are several targets"]
    #[autocomplete = "whos"]
    #[max_length = 100]
    of: Option<String>,
    #[description = "Whether it calls for a suppression check"] suppression: Option<bool>,
    #[description = "As a referee: the successes that the attack counts as"]
    #[min = 0]
    #[max = 20]
    successes: Option<u32>,
) -> Done {
    let correction = Correction {
        target: target.as_deref(),
        cover: cover.map(CoverChoice::value),
        cover_rating,
        damage,
        location: location.map(LocationChoice::value),
        successes,
        suppresses: suppression,
        ..Correction::default()
    };
    if correction == Correction::default() {
        return Err(Failure::refused(super::refusals::NO_CORRECTION));
    }
    let (call, correction) =
        (Call::of(ctx).await, Correction { of: of.as_deref(), hit: hit.map(|hit| hit as usize), ..correction });
    call.respond(present(&call, &call.act(|tx| Box::pin(corrections::correct(tx, correction))).await?, false)).await
}
