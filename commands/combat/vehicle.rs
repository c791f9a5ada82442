//! An attack on a vehicle: asking which side it meets, and the lines that say what it did.

use strum::VariantArray;

use super::{SceneAction, outcomes, respond_to_attack};
use crate::{
    commands::{
        base::{Call, CommandError, HandlerResult, Response},
        init::waiting::name,
        shared::vehicle as words,
    },
    discord::{
        control::Control,
        message::{Button, Reply},
        text::{bold_entry, dotted, join, labelled},
    },
    i18n::t,
    rules::vehicle::{
        figures::Facing,
        hit::{PartEffect, PartHit, PartHits},
    },
    table::combat::{
        attack::pending::{self, FacingQuestion},
        shown::{ParticipantName, ShownHit, ShownHitDamage, ShownTarget, ShownVehicleHits},
    },
};

pub fn ask_facing(question: &FacingQuestion) -> Reply {
    let button = |(&facing, step): (&Facing, u64)| {
        let label = t!(vehicle_button_facing, facing = <&str>::from(facing));
        Button::new(label, Control::new(SceneAction::AttackFacing, question.campaign, question.id, step))
    };
    let buttons = Facing::VARIANTS.iter().zip(0..).map(button).collect();
    Reply { buttons, ..Reply::private(t!(vehicle_ask_facing, vehicle = name(&question.target))) }
}

pub async fn facing_picked(call: &Call<'_>, control: &Control) -> HandlerResult {
    let &facing = Facing::VARIANTS.get(control.step as usize).ok_or_else(CommandError::outdated)?;
    let begun = call.act(|tx| Box::pin(pending::resume_with_facing(tx, control.record.into(), facing))).await?;
    Ok(Response::acknowledge().and(respond_to_attack(call, begun)).and(Response::close_panel(call)))
}

fn armor_line(vehicle: &ShownVehicleHits, hit: &ShownHit, parts: &PartHits) -> String {
    let armor = t!(vehicle_armor_of, facing = words::facing(vehicle.facing));
    match hit.harm {
        _ if *parts == PartHits::default() => t!(vehicle_hit_for_nothing),
        _ if parts.face.is_none() => t!(vehicle_hit_called),
        ShownHitDamage::Known { damage: 0, .. } | ShownHitDamage::SecretArmor { goes_through: false } => {
            t!(vehicle_hit_stopped, armor)
        }
        ShownHitDamage::Known { armor: layer, damage, .. } if !vehicle.hides_figures => {
            t!(vehicle_hit_through, armor, damage, is_worn = layer.ablated, left = layer.rating.saturating_sub(1))
        }
        ShownHitDamage::Known { .. } | ShownHitDamage::SecretArmor { .. } => t!(vehicle_hit_through_secret, armor),
    }
}

fn part_line(vehicle: &ShownVehicleHits, hit: &PartHit) -> String {
    let is_secret = vehicle.hides_figures;
    let effect = match &hit.effect {
        PartEffect::None => t!(vehicle_effect_none),
        PartEffect::Fuel { ignites: true, .. } => t!(vehicle_effect_fire),
        PartEffect::Fuel { lost, .. } => {
            t!(vehicle_effect_fuel, tells = !is_secret && lost.0 > 0, liters = lost.to_string())
        }
        PartEffect::Reliability { left: 0, .. } => t!(vehicle_effect_stops),
        PartEffect::Reliability { .. } | PartEffect::Item { .. } if is_secret => t!(vehicle_effect_damaged),
        PartEffect::Reliability { lost, left } => t!(vehicle_effect_reliability, before = lost + left, left),
        PartEffect::Ammunition { explodes: Some(power), .. } => t!(vehicle_effect_explodes, power = power.to_string()),
        PartEffect::Ammunition { is_all_lost, .. } => t!(vehicle_effect_ammunition, is_all_lost),
        PartEffect::Item { name, left: Some(left) } => t!(vehicle_effect_item, name = bold_entry(name), left),
        PartEffect::Item { name, left: None } => t!(vehicle_effect_piece, name = bold_entry(name)),
        PartEffect::Disabled => t!(vehicle_effect_disabled),
        PartEffect::Occupant(at) => vehicle.aboard.get(*at).map(name).unwrap_or_default(),
        PartEffect::Ricochet => t!(vehicle_effect_ricochet),
    };
    format!("↳ {}", labelled(words::part(hit.part), effect))
}

pub fn lines(target: &ShownTarget, vehicle: &ShownVehicleHits, is_brief: bool) -> Vec<String> {
    let mut lines = Vec::from_iter(vehicle.has_changed.then(|| t!(vehicle_has_changed)));
    for (hit, parts) in target.hits.iter().zip(&vehicle.parts) {
        lines.push(armor_line(vehicle, hit, parts));
        lines.extend(parts.parts.iter().map(|part| part_line(vehicle, part)));
    }
    for (source, person) in &vehicle.people {
        let mut own = outcomes::target_lines(person, is_brief);
        let source = t!(vehicle_harm_source, source = <&str>::from(*source));
        own.iter_mut().take(1).for_each(|heading| *heading = dotted([&*heading, &source]));
        lines.extend(own);
    }
    lines.extend(
        (vehicle.is_wrecked && !target.hits.is_empty()).then(|| t!(vehicle_is_wrecked, vehicle = name(&target.name))),
    );
    let has_penetrated = target.hits.iter().any(|hit| {
        matches!(
            hit.harm,
            ShownHitDamage::Known { damage: 1.., .. } | ShownHitDamage::SecretArmor { goes_through: true }
        )
    });
    lines.extend(
        (has_penetrated && !target.applied && vehicle.aboard.iter().any(|who| *who != ParticipantName::Unseen))
            .then(|| t!(vehicle_will_check)),
    );
    for bails in [true, false] {
        let names = Vec::from_iter(vehicle.bails.iter().filter(|(_, own)| *own == bails).map(|(who, _)| name(who)));
        lines.extend((!names.is_empty()).then(|| t!(vehicle_bail_result, bails, names = join(&names, ", "))));
    }
    lines
}

/// The dice and the points behind one hit.
pub fn working(vehicle: &ShownVehicleHits, parts: &PartHits) -> String {
    let part = |hit: &PartHit| {
        if vehicle.hides_figures {
            words::part(hit.part)
        } else {
            format!("{} {}", words::part(hit.part), hit.absorbed)
        }
    };
    let lost = (parts.lost > 0 && !vehicle.hides_figures).then(|| t!(vehicle_points_lost, points = parts.lost));
    dotted(parts.face.map(|face| format!("d10 {face}")).into_iter().chain(parts.parts.iter().map(part)).chain(lost))
}
