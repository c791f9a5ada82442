//! Version 2.2's rolls and sheets in words.

use strum::VariantArray;

use super::{
    view::{ClassicRollText, dollars, dotted_parts, nationality_and_rank, signed_suffix},
    words,
};
use crate::{
    discord::{
        message::{Card, Reply, split_lines},
        text::{bold, dotted, escape, join, labelled, signed},
    },
    i18n::t,
    rules::v22::{
        V22Attribute, V22Sheet,
        equipment::{EquipmentCategory, EquipmentDice, EquipmentRoll, EquipmentTableResult, ROUNDS_IN_LOT},
        initiative::WoundLevel,
        sheet::HitCapacity,
        task::{TaskRoll, TaskVerdict},
        war::{WarMethod, WarOutbreak},
    },
    table::classic::equipment::PartyEquipmentDice,
};

pub fn task(TaskRoll { task, face, verdict }: TaskRoll) -> ClassicRollText {
    let result = match verdict {
        TaskVerdict::Outstanding => t!(v22_task_outstanding),
        TaskVerdict::Success => t!(v22_task_success),
        TaskVerdict::Failure => t!(v22_task_failure),
        TaskVerdict::Catastrophic => t!(v22_task_catastrophic),
    };
    let overruled = (verdict.succeeds() != (face <= task.target())).then(|| match face {
        1 => t!(v22_task_always_succeeds),
        _ if task.direct_fire => t!(v22_task_direct_fire_misses),
        _ => t!(v22_task_always_fails),
    });
    ClassicRollText {
        faces: format!("d20 {face} · {}", words::v22_difficulty(task.difficulty)),
        figures: t!(
            v22_task_target,
            asset = format!("{}{}", task.asset, signed_suffix(task.modifier)),
            target = task.target()
        ),
        notes: Vec::from_iter(overruled),
        ..ClassicRollText::judged(t!(v22_task_title), verdict.succeeds(), &result)
    }
}

pub fn war_dice(outbreak: &WarOutbreak) -> String {
    let faces = join(&outbreak.faces, ", ");
    match outbreak.method {
        WarMethod::Classic => format!("d10 {faces}"),
        WarMethod::Modern(least, most) if least == most => t!(v22_war_fixed),
        WarMethod::Modern(least, most) => t!(v22_war_range, least, most, sides = most - least + 1, faces),
        WarMethod::RevisedD100 => format!("d100 {faces}"),
        WarMethod::RevisedD10 => t!(v22_war_single_d10, faces),
    }
}

pub fn war(outbreak: &WarOutbreak) -> ClassicRollText {
    let verdict = t!(v22_war_verdict, comes = outbreak.comes, term = outbreak.term);
    let notes = Vec::from_iter(outbreak.comes.then(|| t!(v22_war_term_follows)));
    ClassicRollText {
        title: t!(v22_war_title),
        verdict,
        faces: war_dice(outbreak),
        notes,
        ..ClassicRollText::default()
    }
}

fn lookup(lookup: &EquipmentTableResult) -> String {
    format!(
        "**{}**{}",
        lookup.result,
        lookup.text.as_ref().map(|text| format!(" {}", escape(text))).unwrap_or_default()
    )
}

pub fn pool(EquipmentDice { military, other }: EquipmentDice) -> String {
    t!(v22_pool, military, other)
}

pub fn equipment(find: &EquipmentRoll) -> ClassicRollText {
    let comes_with = match find.category {
        EquipmentCategory::CivilianAmmunition | EquipmentCategory::MilitaryAmmunition => {
            Some(t!(v22_equipment_rounds, rounds = find.total.result * ROUNDS_IN_LOT, lot = ROUNDS_IN_LOT))
        }
        EquipmentCategory::CivilianVehicles => Some(t!(v22_equipment_full_tank)),
        EquipmentCategory::MilitaryVehicles => Some(t!(v22_equipment_full_tank_and_ammunition)),
        _ => None,
    };
    let detail = find.category.detail().zip(find.detail.as_ref());
    let notes = [
        Some(dotted_parts([comes_with, find.wear.map(|wear| t!(v22_equipment_wear, wear))])),
        detail.map(|((what, sides), roll)| format!("{} d{sides} {}", words::v22_detail(what), lookup(roll))),
        find.is_stored.then(|| t!(v22_equipment_stored)),
        find.left.map(|left| t!(v22_equipment_left, pool = pool(left))),
    ];
    ClassicRollText {
        title: t!(v22_equipment_title),
        verdict: labelled(words::v22_category(find.category), lookup(&find.total)),
        faces: format!("{}d6 {}", find.faces.len(), join(&find.faces, ", ")),
        notes: notes.into_iter().flatten().collect(),
        ..ClassicRollText::default()
    }
}

pub fn vehicles(rolls: &[EquipmentTableResult]) -> ClassicRollText {
    let known = Vec::from_iter(rolls.iter().filter(|roll| roll.text.is_some()).map(lookup));
    ClassicRollText {
        title: t!(v22_vehicles_title),
        verdict: format!("d6 {}", join(rolls.iter().map(|roll| format!("**{}**", roll.result)), ", ")),
        notes: if known.is_empty() { vec![t!(v22_vehicles_look_up)] } else { known },
        ..ClassicRollText::default()
    }
}

fn pool_card(lines: Vec<String>) -> Reply {
    Card { footer: t!(v22_pool_footer), ..Card::new(t!(v22_pool_title), lines) }.into()
}

pub fn pools(pools: &PartyEquipmentDice) -> Reply {
    let characters = pools.characters.iter().map(|(name, dice)| labelled(bold(name), pool(*dice)));
    pool_card([t!(v22_pool_party, pool = pool(pools.party))].into_iter().chain(characters).collect())
}

pub fn earned(earned: EquipmentDice) -> Reply {
    pool_card(vec![t!(v22_pool_earned, pool = pool(earned))])
}

pub fn attributes(scores: [i32; 6]) -> String {
    dotted(
        V22Attribute::VARIANTS
            .iter()
            .zip(scores)
            .map(|(&attribute, score)| format!("{} **{score}**", words::v22_attribute(attribute))),
    )
}

/// In lines that each fit an embed.
pub fn skills(sheet: &V22Sheet) -> Vec<String> {
    let skills = Vec::from_iter(sheet.skills.iter().map(|skill| {
        let attribute =
            skill.attribute.map(|attribute| format!(" ({})", words::v22_attribute(attribute))).unwrap_or_default();
        format!("{}{attribute} **{}**", escape(&skill.name), skill.level)
    }));
    split_lines(&skills, 1500).into_iter().map(dotted).collect()
}

/// Each hurt location, with its damage and its capacity.
pub fn damage(sheet: &V22Sheet) -> String {
    dotted(sheet.damage.hurt().map(|(location, damage)| {
        t!(v22_damage_at, location = <&str>::from(location), damage, capacity = sheet.capacity_at(location))
    }))
}

pub fn wound(sheet: &V22Sheet) -> Option<String> {
    let initiative = (sheet.initiative - sheet.wound.penalty()).max(0);
    (sheet.wound != WoundLevel::None).then(|| t!(v22_sheet_wound, wound = words::v22_wound(sheet.wound), initiative))
}

/// The sheet's lines, without the notes and the story.
pub fn sheet(sheet: &V22Sheet) -> Vec<String> {
    let HitCapacity { head, chest, other } = sheet.hit_capacity();
    let [normal, burdened, hard] = sheet.loads();
    let terms = t!(v22_sheet_terms, terms = sheet.terms, military = sheet.military_terms);
    let life = [Some(t!(v22_sheet_game)), Some(format!("{}, {}", words::v22_sex(sheet.sex), sheet.age()))];
    let top = [
        dotted_parts(
            life.into_iter()
                .chain(nationality_and_rank(&sheet.words))
                .chain([sheet.officer.then(|| t!(classic_officer)), Some(terms)]),
        ),
        attributes(sheet.attributes),
    ];
    let rest = [
        dotted_parts([Some(t!(classic_initiative, rating = sheet.initiative)), wound(sheet)]),
        damage(sheet),
        t!(
            v22_sheet_variants,
            modifier = signed(sheet.modifier),
            coolness = sheet.coolness(),
            by_agility = sheet.initiative_by_agility(),
            by_terms = sheet.initiative_by_terms()
        ),
        t!(v22_sheet_hit_capacity, head, chest, other),
        t!(v22_sheet_load, normal, burdened, hard),
        t!(v22_sheet_body, weight = sheet.weight(), throw = sheet.throw_range(), damage = sheet.unarmed_damage()),
        dotted_parts([
            Some(t!(classic_rads, rads = sheet.rads)),
            Some(dollars(sheet.money())),
            (sheet.xp > 0).then(|| t!(owb_sheet_xp, xp = sheet.xp)),
            (sheet.initiative_xp > 0).then(|| t!(v22_sheet_initiative_xp, xp = sheet.initiative_xp)),
            (sheet.pool != EquipmentDice::default()).then(|| t!(v22_sheet_equipment, pool = pool(sheet.pool))),
        ]),
    ];
    top.into_iter().chain(skills(sheet)).chain(rest).collect()
}
