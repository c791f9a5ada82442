//! The lines that say what happened to one target.

use crate::{
    commands::{
        init::waiting::name,
        pack,
        roll::{self, faces},
        shared::words,
    },
    discord::text::{clip, dotted, escape, join, signed},
    i18n::t,
    rules::{
        combat::{
            hit::ProtectionLayer,
            mark::CombatantState,
            situation::{Cover, CoverExtent},
        },
        location::HitLocation,
        sheet::Incapacitation,
    },
    table::combat::shown::{ShownHit, ShownHitDamage, ShownSuppressionCheck, ShownTarget},
};

/// With more, a message gives only their numbers. The sheets get them in full.
const INJURIES_DESCRIBED: usize = 5;
const INJURY_TEXT_CHARS: usize = 400;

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
        Some(format!("🎯 {}", words::location(hit.location))),
        (is_protected || hit.bonus > 0).then_some(raw),
        armor,
        cover.or_else(|| useless_cover(target.cover, hit.location)),
        (is_protected && profile.armor != 0).then(|| t!(combat_hit_weapon, modifier = signed(profile.armor))),
    ];
    format!("{} → {result}", dotted(parts.into_iter().flatten()))
}

fn check(target: &ShownTarget, check: &ShownSuppressionCheck) -> String {
    let ShownSuppressionCheck::Made { held, dice, stress, broke } = check else {
        return t!(combat_check_due);
    };
    let dice = dice.as_ref().map(|(sources, dice)| {
        format!("{}\n", dotted(sources.iter().map(roll::source).chain([faces::base_dice(dice)])))
    });
    let name = name(&target.name);
    let verdict = match (held, stress, broke) {
        (true, _, _) => t!(combat_keeps_cool, name),
        (false, _, true) => t!(combat_suppressed_and_down, name),
        (false, true, false) => t!(combat_suppressed_with_stress, name),
        (false, false, false) => t!(combat_suppressed, name),
    };
    format!("{}{verdict}", dice.unwrap_or_default())
}

fn critical_line(hit: &ShownHit, is_brief: bool) -> Option<String> {
    let mut result = hit.crit.iter().max()?.to_string();
    if hit.crit.len() > 1 {
        result = t!(combat_critical_highest, result, dice = join(&hit.crit, ", "));
    }
    let line = t!(combat_critical, location = hit.location.to_string(), result);
    Some(match hit.injury.as_ref().filter(|_| !is_brief) {
        Some(row) => format!("{line}: {}", clip(&pack::view::text(row), INJURY_TEXT_CHARS)),
        None => line,
    })
}

pub fn lines(targets: &[ShownTarget]) -> Vec<String> {
    let injuries = targets.iter().flat_map(|target| &target.hits).filter(|hit| hit.injury.is_some()).count();
    targets.iter().flat_map(|target| target_lines(target, injuries > INJURIES_DESCRIBED)).collect()
}

fn target_lines(target: &ShownTarget, is_brief: bool) -> Vec<String> {
    let name = name(&target.name);
    let mut lines = match &target.blast {
        Some(reach) => {
            let dice = reach.power.map(|power| format!("d{} {}", power.sides(), join(&reach.faces, " · ")));
            let parts = [
                Some(name.clone()),
                Some(t!(combat_blast_distance, hexes = reach.hexes)),
                reach.prone.then(|| words::combatant_state(CombatantState::Prone)),
                Some(dice.unwrap_or_else(|| t!(combat_blast_out_of_reach))),
                (reach.power.is_some() && target.hits.is_empty()).then(|| t!(combat_blast_not_hit)),
            ];
            vec![dotted(parts.into_iter().flatten())]
        }
        None => Vec::from_iter(target.has_effect().then(|| name.clone())),
    };
    for hit in &target.hits {
        lines.push(hit_line(target, hit));
        lines.extend(critical_line(hit, is_brief));
    }
    lines.extend(target.kills.then(|| t!(combat_kills)));
    if target.suppresses && !target.applied {
        lines.push(if target.blast.is_some() { t!(combat_will_fall_and_check) } else { t!(combat_will_check) });
    }
    let corrected = target.corrected_by.iter().map(|person| t!(combat_corrected_by, name = escape(&person.name)));
    let applied = target.applied_by.iter().map(|person| t!(combat_applied_by, name = escape(&person.name)));
    lines.extend(Some(dotted(corrected.chain(applied))).filter(|line| !line.is_empty()));
    lines.extend(target.down.map(|down| match down {
        Incapacitation::Damage => t!(combat_down_by_damage, name),
        Incapacitation::Stress => t!(combat_down_by_stress, name),
        Incapacitation::Dead => t!(combat_down_dead, name),
    }));
    lines.extend(target.check.as_ref().map(|made| check(target, made)));
    lines
}
