//! White Box's rolls and sheets in words.

use strum::VariantArray;

use super::{
    view::{ClassicRollText, dollars, dotted_parts, edit_command, nationality_and_rank},
    words,
};
use crate::{
    commands::shared::sums,
    discord::{
        message::CardColour,
        text::{bold, decimal, dotted, escape, signed},
    },
    i18n::t,
    rules::{
        owb::{
            OwbAbility, OwbSheet,
            play::{
                AgeingCheck, AmmunitionCheck, ExperienceAward, ExperienceSource, FREE_LOAD, GutCheck, OwbAttackRoll,
                OwbExplosionRoll, SaveThreat, SavingThrow, SearchCheck, kilograms,
            },
        },
        plain_dice::DiceSum,
        v22::initiative::WoundLevel,
    },
};

pub fn attack(attack: &OwbAttackRoll) -> ClassicRollText {
    let hits = attack.damage.is_some();
    let mut told = ClassicRollText::judged(t!(owb_attack_title), hits, &t!(owb_attack_verdict, hits));
    told.faces = format!("d20 {}", attack.face);
    told.figures = t!(
        owb_attack_figures,
        bonus = signed(attack.bonus),
        total = attack.face + attack.bonus,
        armor_class = attack.armor_class
    );
    if attack.is_armor_secret {
        told.figures = t!(owb_attack_total, bonus = signed(attack.bonus), total = attack.face + attack.bonus);
    }
    if let Some(name) = attack.target.as_ref().filter(|name| !name.is_empty()) {
        told.title = t!(owb_attack_on_title, name);
    }
    if let Some(damage) = &attack.damage {
        told.verdict = dotted([told.verdict, t!(owb_attack_damage, damage = damage.total().max(0))]);
        told.notes.push(t!(owb_attack_damage_dice, dice = sums::line(damage, true)));
    }
    told.notes.extend(attack.struck.as_ref().map(|name| t!(owb_attack_strikes, name = target_name(name))));
    told.notes.extend(attack.natural.then(|| match attack.face {
        1 => t!(owb_attack_natural_1),
        _ => t!(owb_attack_natural_20),
    }));
    told
}

/// An empty name is that of someone hidden.
pub fn target_name(name: &str) -> String {
    if name.is_empty() { t!(owb_someone_unseen) } else { bold(name) }
}

pub fn melee_victim(name: &str, damage: Option<&DiceSum>) -> ClassicRollText {
    let points = damage.map(|damage| t!(owb_attack_damage, damage = damage.total().max(0)));
    ClassicRollText {
        title: t!(owb_melee_title),
        verdict: dotted_parts([Some(t!(owb_melee_strikes, name = target_name(name))), points]),
        notes: Vec::from_iter(damage.map(|damage| t!(owb_attack_damage_dice, dice = sums::line(damage, true)))),
        ..ClassicRollText::default()
    }
}

/// It leaves out the save numbers, since some may be NPCs'.
pub fn explosions(victims: &[(String, OwbExplosionRoll)]) -> ClassicRollText {
    let line = |(name, rolled): &(String, OwbExplosionRoll)| {
        let name = target_name(name);
        match rolled.save {
            Some(save) => {
                t!(owb_explosion_victim, name, damage = rolled.damage(), saved = save.succeeds(), face = save.face)
            }
            None => t!(owb_explosion_victim_unsaved, name, damage = rolled.damage()),
        }
    };
    let blast = victims.first().map(|(_, rolled)| explosion(OwbExplosionRoll { save: None, ..*rolled }));
    ClassicRollText { notes: victims.iter().map(line).collect(), ..blast.unwrap_or_default() }
}

pub fn save_figures(save: SavingThrow) -> String {
    match save.bonus {
        0 => t!(owb_save_figures, number = save.number),
        bonus => {
            t!(owb_save_figures_with_bonus, bonus = signed(bonus), total = save.face + bonus, number = save.number)
        }
    }
}

pub fn save(save: SavingThrow, threat: SaveThreat) -> ClassicRollText {
    let saved = save.succeeds();
    let (title, verdict) = match threat {
        SaveThreat::Other => (t!(owb_save_title), t!(owb_save_verdict, saved)),
        SaveThreat::Wreck => (t!(owb_wreck_title), t!(owb_wreck_verdict, saved)),
        SaveThreat::Morale => (t!(owb_morale_title), t!(owb_morale_verdict, saved)),
    };
    ClassicRollText {
        faces: format!("d20 {}", save.face),
        figures: save_figures(save),
        ..ClassicRollText::judged(title, saved, &verdict)
    }
}

pub fn explosion(explosion: OwbExplosionRoll) -> ClassicRollText {
    let OwbExplosionRoll { faces: [first, second], save, helmet } = explosion;
    let outcome = match save.map(SavingThrow::succeeds) {
        None => t!(owb_explosion_with_save, half = explosion.full() / 2),
        Some(true) => t!(owb_explosion_saved, full = explosion.full()),
        Some(false) => t!(owb_explosion_save_failed),
    };
    ClassicRollText {
        title: t!(owb_explosion_title),
        tone: CardColour::Warning,
        verdict: dotted([t!(owb_explosion_damage, damage = explosion.damage()), outcome]),
        faces: dotted_parts([
            Some(format!("2d6 {first}, {second} +2")),
            save.map(|save| t!(owb_save_die, face = save.face)),
        ]),
        figures: dotted_parts([save.map(save_figures), save.filter(|_| helmet).map(|_| t!(owb_explosion_helmet))]),
        notes: Vec::new(),
    }
}

pub fn gut(gut: GutCheck) -> ClassicRollText {
    ClassicRollText {
        faces: format!("d6 {}", gut.face),
        figures: t!(owb_gut_figures, level = gut.level),
        ..ClassicRollText::judged(t!(owb_gut_title), gut.succeeds(), &t!(owb_gut_verdict, succeeds = gut.succeeds()))
    }
}

pub fn ammunition(check: AmmunitionCheck) -> ClassicRollText {
    ClassicRollText {
        faces: t!(owb_ammunition_die, face = check.face),
        notes: vec![t!(owb_ammunition_note)],
        ..ClassicRollText::judged(
            t!(owb_ammunition_title),
            !check.is_out(),
            &t!(owb_ammunition_verdict, out = check.is_out()),
        )
    }
}

pub fn search(search: SearchCheck) -> ClassicRollText {
    ClassicRollText {
        faces: t!(owb_search_die, face = search.face, chance = search.chance),
        notes: vec![t!(owb_search_note)],
        ..ClassicRollText::judged(t!(owb_search_title), search.finds(), &t!(owb_search_verdict, finds = search.finds()))
    }
}

pub fn ageing(check: AgeingCheck, whose: Option<&str>) -> ClassicRollText {
    let loses = check.loses();
    ClassicRollText {
        faces: t!(owb_ageing_die, face = check.face),
        figures: t!(owb_ageing_figures, dexterity = check.dexterity),
        notes: Vec::from_iter(loses.then(|| t!(classic_put_on_sheet, command = edit_command("dex -1", whose)))),
        ..ClassicRollText::judged(t!(owb_ageing_title), !loses, &t!(owb_ageing_verdict, loses))
    }
}

pub fn experience(award: &ExperienceAward) -> ClassicRollText {
    let deeds = award.deeds.iter().map(|&(deed, face)| {
        let worth = deed as i32;
        Some(match deed {
            ExperienceSource::ClassAbility => t!(owb_xp_class_ability, face, worth),
            ExperienceSource::SideMission => t!(owb_xp_side_mission, face, worth),
            ExperienceSource::Mission => t!(owb_xp_mission, face, worth),
        })
    });
    let share = award.vehicle_share();
    let others = [
        (award.opponents > 0).then(|| t!(owb_xp_opponents, xp = award.opponents)),
        (award.vehicle > 0).then(|| t!(owb_xp_vehicle, share, rest = award.vehicle - share)),
    ];
    let bonuses = award.bonuses.iter().filter(|(_, percent)| *percent != 0).map(|(name, percent)| {
        let xp = award.with_bonus(*percent);
        let percent = signed(*percent);
        match name {
            Some(name) => t!(owb_xp_character_bonus, name = bold(name), percent, xp),
            None => t!(owb_xp_typed_bonus, percent, xp),
        }
    });
    let total = award.total();
    let advice = t!(owb_xp_record, total);
    ClassicRollText {
        title: t!(owb_xp_title),
        verdict: t!(owb_xp_total, total),
        faces: dotted_parts(deeds.chain(others)),
        notes: bonuses.chain([advice]).collect(),
        ..ClassicRollText::default()
    }
}

/// Leaves out any ability that has no score yet.
pub fn abilities(scores: [i32; 6]) -> String {
    let scored = OwbAbility::VARIANTS.iter().zip(scores).filter(|(_, score)| *score > 0);
    dotted(scored.map(|(&ability, score)| format!("{} **{score}**", words::owb_ability_short(ability))))
}

/// The first line of a sheet: game, level, class, nationality, rank and profession.
pub fn headline(sheet: &OwbSheet) -> String {
    let level = match sheet.class {
        Some(class) => t!(owb_sheet_level_and_class, level = sheet.level, class = words::owb_class(class)),
        None => t!(owb_sheet_level, level = sheet.level),
    };
    let head = [Some(t!(owb_sheet_game)), Some(level)];
    let tail = [sheet.officer.then(|| t!(classic_officer)), Some(escape(&sheet.profession))];
    dotted_parts(head.into_iter().chain(nationality_and_rank(&sheet.words)).chain(tail))
}

/// The sheet's lines, without the notes and the story.
pub fn sheet(sheet: &OwbSheet) -> Vec<String> {
    let (meters, feet) = sheet.throw_range();
    let [others, players] = FREE_LOAD.map(|pounds| t!(owb_sheet_pounds, pounds, kilograms = kilograms(pounds)));
    let xp = match sheet.xp_percent() {
        0 => t!(owb_sheet_xp, xp = sheet.xp),
        percent => t!(owb_sheet_xp_with_bonus, xp = sheet.xp, percent = signed(percent)),
    };
    let xp = dotted_parts([Some(xp), sheet.next_level.map(|needed| t!(owb_sheet_next_level, needed))]);
    vec![
        headline(sheet),
        abilities(sheet.abilities),
        dotted_parts([
            sheet.hp().zip(sheet.max_hp).map(|(now, most)| t!(owb_sheet_hp, now, most)),
            Some(if sheet.lacks_attack {
                t!(owb_sheet_no_attack)
            } else {
                t!(owb_sheet_attack, bonus = signed(sheet.attack))
            }),
            sheet.save.map(|save| t!(owb_sheet_save, save)),
            sheet.armor_class.map(|armor_class| t!(owb_sheet_armor_class, armor_class)),
            sheet.initiative().map(|rating| t!(classic_initiative, rating)),
            (sheet.wound != WoundLevel::None).then(|| t!(owb_sheet_wound, wound = words::v22_wound(sheet.wound))),
        ]),
        dotted_parts([(sheet.hp() == Some(0)).then(|| t!(owb_sheet_dead))]),
        dotted_parts([sheet.lacks_attack.then(|| t!(owb_sheet_class_table))]),
        dotted([xp, t!(classic_rads, rads = sheet.rads), dollars(sheet.money())]),
        t!(owb_sheet_body, weight = sheet.weight(), meters, feet),
        t!(owb_sheet_load, load = decimal(sheet.load()), players, others),
        dotted_parts([
            Some(t!(owb_sheet_contacts, count = sheet.level)),
            sheet.soviet_understanding().then(|| t!(owb_sheet_soviet_understanding)),
            Some(escape(&sheet.languages)),
        ]),
    ]
}
