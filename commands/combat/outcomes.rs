//! The lines that say what happened to one target.

use crate::{
    commands::{init::waiting::name, pack, shared::words},
    discord::text::{clip, dotted, escape, in_sentence, labelled},
    i18n::t,
    rules::{
        combat::{hit::ProtectionLayer, mark::CombatantState, situation::CoverExtent},
        location::HitLocation,
        roll_table::RollTableRow,
        sheet::Incapacitation,
    },
    table::combat::{
        ShownScene,
        shown::{ShownHit, ShownHitDamage, ShownSuppressionCheck, ShownTarget},
    },
};

/// With more, a message gives only their numbers. The sheets get them in full.
const INJURIES_DESCRIBED: usize = 5;
const INJURY_TEXT_CHARS: usize = 400;

/// What the armor and the cover did against a hit that hurt.
fn protection(target: &ShownTarget, hit: &ShownHit, armor: ProtectionLayer, damage: u32) -> Option<String> {
    let points = (target.profile.damage + hit.bonus).checked_sub(damage).filter(|&points| points > 0)?;
    Some(t!(combat_stopped_some, layers = layers(armor.rating > 0, hit.cover.rating > 0), points))
}

/// The `$layers` of a message.
const fn layers(armor: bool, cover: bool) -> &'static str {
    match (armor, cover) {
        (true, true) => "both",
        (false, true) => "cover",
        (_, false) => "armor",
    }
}

fn wear(layer: ProtectionLayer, name: &str) -> Option<String> {
    layer.ablated.then(|| t!(combat_worn, layer = name, left = layer.rating - 1))
}

fn hit_line(target: &ShownTarget, hit: &ShownHit) -> String {
    let location = in_sentence(&crate::commands::shared::words::location(hit.location));
    let has_cover = hit.cover.rating > 0;
    let mut sentences = match hit.harm {
        ShownHitDamage::SecretArmor { goes_through: true } => vec![t!(combat_hit_through_armor, location)],
        ShownHitDamage::SecretArmor { .. } => {
            vec![t!(combat_hit_for_nothing, location), t!(combat_stopped_all, layers = layers(true, has_cover))]
        }
        ShownHitDamage::Known { armor, damage: 0, is_set_by_hand: false } if armor.rating > 0 || has_cover => {
            vec![
                t!(combat_hit_for_nothing, location),
                t!(combat_stopped_all, layers = layers(armor.rating > 0, has_cover)),
            ]
        }
        ShownHitDamage::Known { armor, damage, is_set_by_hand } => {
            let stopped = protection(target, hit, armor, damage).filter(|_| !is_set_by_hand);
            [t!(combat_hit_for, location, damage)].into_iter().chain(stopped).chain(wear(armor, "armor")).collect()
        }
    };
    sentences.extend(wear(hit.cover, "cover"));
    let is_above_cover =
        target.cover.extent == CoverExtent::Partial && matches!(hit.location, HitLocation::Arms | HitLocation::Head);
    sentences.extend(is_above_cover.then(|| t!(combat_above_cover)));
    sentences.join(" ")
}

fn check(target: &ShownTarget, check: &ShownSuppressionCheck) -> String {
    let name = name(&target.name);
    let ShownSuppressionCheck::Made { held, stress, broke, .. } = check else { return t!(combat_check_due, name) };
    match (held, stress, broke) {
        (true, _, _) => t!(combat_keeps_cool, name),
        (false, _, true) => t!(combat_suppressed_and_down, name),
        (false, true, false) => t!(combat_suppressed_with_stress, name),
        (false, false, false) => t!(combat_suppressed, name),
    }
}

/// A failed check spreads. In a fight there is a button for that, and elsewhere a command.
pub fn allies_line(shown: &ShownScene) -> Option<String> {
    let has_failed = shown
        .targets
        .iter()
        .any(|target| matches!(target.check, Some(ShownSuppressionCheck::Made { held: false, .. })));
    (shown.has_allies_to_check || has_failed && !shown.is_in_fight)
        .then(|| t!(combat_allies_check, has_button = shown.has_allies_to_check))
}

pub fn critical_injury(location: HitLocation, result: u8, row: Option<&RollTableRow>) -> String {
    let line = t!(combat_critical, location = location.to_string(), result);
    match row {
        Some(row) => labelled(&line, clip(&pack::view::text(row), INJURY_TEXT_CHARS)),
        None => line,
    }
}

fn critical_line(hit: &ShownHit, is_brief: bool) -> Option<String> {
    Some(critical_injury(hit.location, *hit.crit.iter().max()?, hit.injury.as_ref().filter(|_| !is_brief)))
}

pub fn lines(targets: &[ShownTarget]) -> Vec<String> {
    let aboard =
        targets.iter().flat_map(|target| &target.vehicle).flat_map(|vehicle| &vehicle.people).map(|(_, person)| person);
    let injuries =
        targets.iter().chain(aboard).flat_map(|target| &target.hits).filter(|hit| hit.injury.is_some()).count();
    targets.iter().flat_map(|target| target_lines(target, injuries > INJURIES_DESCRIBED)).collect()
}

/// The target's name, and how a blast reached them.
pub fn heading(target: &ShownTarget) -> String {
    let name = name(&target.name);
    let Some(reach) = &target.blast else {
        return dotted([name].into_iter().chain(target.is_in_line.then(|| t!(map_in_line_of_fire))));
    };
    let parts = [
        Some(name),
        Some(t!(combat_blast_distance, hexes = reach.hexes)),
        reach.prone.then(|| words::combatant_state(CombatantState::Prone)),
        reach.power.is_none().then(|| t!(combat_blast_out_of_reach)),
        (reach.power.is_some() && target.hits.is_empty()).then(|| t!(combat_blast_not_hit)),
    ];
    dotted(parts.into_iter().flatten())
}

pub fn target_lines(target: &ShownTarget, is_brief: bool) -> Vec<String> {
    let name = name(&target.name);
    let mut lines = Vec::from_iter((target.blast.is_some() || target.has_effect()).then(|| heading(target)));
    lines.extend(target.vehicle.iter().flat_map(|vehicle| super::vehicle::lines(target, vehicle, is_brief)));
    for hit in target.hits.iter().filter(|_| target.vehicle.is_none()) {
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
