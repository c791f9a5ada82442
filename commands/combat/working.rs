//! The arithmetic behind a result, which Details shows.

use super::outcomes;
use crate::{
    commands::{
        roll::{self, faces},
        shared::{vehicle, words},
    },
    discord::text::{dotted, join, signed},
    i18n::t,
    rules::{
        combat::{
            hit::ProtectionLayer,
            situation::{Cover, CoverExtent},
        },
        location::HitLocation,
    },
    table::combat::{
        outcomes::BlastAtTarget,
        shown::{ShownHit, ShownHitDamage, ShownSuppressionCheck, ShownTarget},
    },
};

/// Such as `2`, or `2→1` if the hit wore the layer down. `None` if there is no such protection.
fn rating(layer: ProtectionLayer) -> Option<String> {
    let left = if layer.ablated { format!("→{}", layer.rating - 1) } else { String::new() };
    (layer.rating > 0).then(|| format!("{}{left}", layer.rating))
}

/// Cover that the target has, and that takes nothing off this hit.
fn useless_cover(cover: Cover, location: HitLocation) -> Option<String> {
    match (cover.extent, location) {
        (CoverExtent::None, _) => None,
        (CoverExtent::Partial, HitLocation::Arms | HitLocation::Head) => Some(t!(combat_hit_above_cover)),
        (extent, _) => Some(t!(combat_hit_unrated_cover, extent = extent.to_string())),
    }
}

fn hit_line(target: &ShownTarget, hit: &ShownHit) -> String {
    let profile = target.profile;
    let raw = if hit.bonus > 0 { format!("{}+{}", profile.damage, hit.bonus) } else { profile.damage.to_string() };
    let armor = match hit.harm {
        ShownHitDamage::Known { armor, .. } => {
            rating(armor).map(|rating| t!(combat_hit_armor, rating, die = armor.face.unwrap_or(0)))
        }
        ShownHitDamage::SecretArmor { .. } => Some(t!(combat_hit_secret_armor)),
    };
    let cover = rating(hit.cover).map(|rating| t!(combat_hit_cover, rating, die = hit.cover.face.unwrap_or(0)));
    let is_protected = armor.is_some() || hit.cover.rating > 0;
    let result = match hit.harm {
        ShownHitDamage::SecretArmor { goes_through: true } => t!(combat_hit_goes_through),
        ShownHitDamage::Known { damage, is_set_by_hand, .. } if damage > 0 || is_set_by_hand || !is_protected => {
            t!(combat_hit_damage, damage)
        }
        ShownHitDamage::Known { .. } | ShownHitDamage::SecretArmor { .. } => t!(combat_hit_stopped),
    };
    let parts = [
        Some(format!(
            "🎯 {}",
            target.vehicle.as_ref().map_or_else(|| words::location(hit.location), |own| vehicle::facing(own.facing))
        )),
        (is_protected || hit.bonus > 0).then_some(raw),
        armor,
        cover.or_else(|| useless_cover(target.cover, hit.location)),
        (is_protected && profile.armor != 0).then(|| t!(combat_hit_weapon, modifier = signed(profile.armor))),
    ];
    format!("{} → {result}", dotted(parts.into_iter().flatten()))
}

fn check_line(check: &ShownSuppressionCheck) -> Option<String> {
    let ShownSuppressionCheck::Made { dice: Some((sources, dice)), .. } = check else { return None };
    Some(dotted(sources.iter().map(roll::source).chain([faces::base_dice(dice)])))
}

fn target_lines(target: &ShownTarget) -> Vec<String> {
    let mut lines = vec![outcomes::heading(target)];
    if let Some(BlastAtTarget { power: Some(power), faces, .. }) = &target.blast {
        lines.push(t!(combat_blast_dice, dice = dotted(faces.iter().map(|face| format!("d{} {face}", power.sides())))));
    }
    for (at, hit) in target.hits.iter().enumerate() {
        lines.push(hit_line(target, hit));
        lines.extend(target.vehicle.as_ref().and_then(|own| Some(super::vehicle::working(own, own.parts.get(at)?))));
        lines.extend(
            hit.crit
                .iter()
                .max()
                .map(|result| t!(combat_critical_dice, result, count = hit.crit.len(), dice = join(&hit.crit, ", "))),
        );
    }
    lines.extend(target.vehicle.iter().flat_map(|own| &own.people).flat_map(|(_, person)| target_lines(person)));
    lines.extend(target.check.as_ref().and_then(check_line));
    lines
}

pub fn lines(targets: &[ShownTarget]) -> Vec<String> {
    let is_only_aimed_at =
        |target: &ShownTarget| target.blast.is_none() && !target.has_effect() && target.check.is_none();
    targets.iter().filter(|target| !is_only_aimed_at(target)).flat_map(target_lines).collect()
}
