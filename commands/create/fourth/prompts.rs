//! What each step of the fourth edition's two methods asks.

use strum::VariantArray;

use super::careers;
use crate::{
    commands::{create::steps::StepPrompt, shared::words},
    discord::text::bold_entry,
    i18n::t,
    language::entry_name,
    rules::{
        creation::{
            CreationRollPurpose, DraftSpecialty, FourthCharacterDraft, FourthChoice, FourthProcedure, FourthQuestion,
            LifeEvent, LifeStage, SpecialtyOrigin,
            careers::Career,
            promotion_chance,
            tables::{ByName, CreationTables},
        },
        rating::Rating,
        skill::Skill,
        steps::PendingQuestion,
    },
};

pub fn prompt(
    tables: &CreationTables,
    draft: &FourthCharacterDraft,
    ask: &PendingQuestion<FourthProcedure>,
) -> StepPrompt {
    let question = format!("▶ **{}**", question(draft, ask));
    StepPrompt {
        line_example: None,
        closed: match &ask.question {
            FourthQuestion::Career(closed) | FourthQuestion::Area(closed) => careers::closed(closed),
            _ => Vec::new(),
        },
        lines: [question].into_iter().chain(advice(tables, draft, ask).filter(|advice| !advice.is_empty())).collect(),
        labels: ask.options.iter().map(|pick| label(tables, draft, &ask.question, pick)).collect(),
        control_label: control_label(ask),
        skip_label: if ask.question == FourthQuestion::Specialty {
            t!(creation_skip_specialty)
        } else {
            t!(creation_skip_nationality)
        },
    }
}

/// Empty for a step whose options are always buttons.
fn control_label(ask: &PendingQuestion<FourthProcedure>) -> String {
    match ask.question {
        FourthQuestion::Roll(
            CreationRollPurpose::Rank | CreationRollPurpose::Childhood | CreationRollPurpose::Specialty,
        ) => t!(creation_roll_dice, dice = "d6"),
        FourthQuestion::Roll(CreationRollPurpose::Increases) => t!(creation_roll_dice, dice = "2d3"),
        FourthQuestion::Roll(CreationRollPurpose::War) => t!(creation_roll_dice, dice = "d8"),
        FourthQuestion::Roll(
            CreationRollPurpose::Promotion | CreationRollPurpose::Years | CreationRollPurpose::Supplies,
        ) => t!(creation_roll),
        FourthQuestion::Archetype => t!(creation_menu_archetype),
        FourthQuestion::Nationality => t!(creation_menu_nationality),
        FourthQuestion::Branch => t!(creation_menu_branch),
        FourthQuestion::Rank => t!(creation_menu_rank),
        FourthQuestion::KeySkill(rating) => t!(creation_menu_skill_at, rating = rating.to_string()),
        FourthQuestion::Skills(_) => t!(creation_menu_skills),
        FourthQuestion::WarSkills if ask.picks != 1 => t!(creation_menu_two_skills),
        FourthQuestion::ChildhoodSkill | FourthQuestion::Train { .. } | FourthQuestion::WarSkills => {
            t!(creation_menu_skill)
        }
        FourthQuestion::Career(_) => t!(creation_menu_career),
        FourthQuestion::Area(_) => t!(creation_menu_area),
        FourthQuestion::Specialty => t!(creation_menu_specialty),
        FourthQuestion::Gear => t!(creation_menu_gear),
        FourthQuestion::Local
        | FourthQuestion::Trade { .. }
        | FourthQuestion::Raise { .. }
        | FourthQuestion::Cuf
        | FourthQuestion::Promotion
        | FourthQuestion::SpecialtyTable
        | FourthQuestion::Ageing => String::new(),
    }
}

fn question(draft: &FourthCharacterDraft, ask: &PendingQuestion<FourthProcedure>) -> String {
    match ask.question {
        FourthQuestion::Roll(CreationRollPurpose::Rank) => t!(creation_ask_roll_rank),
        FourthQuestion::Roll(CreationRollPurpose::Increases) => t!(creation_ask_roll_increases),
        FourthQuestion::Roll(CreationRollPurpose::Childhood) => t!(creation_ask_roll_childhood),
        FourthQuestion::Roll(CreationRollPurpose::Promotion) => t!(creation_ask_roll_promotion),
        FourthQuestion::Roll(CreationRollPurpose::Specialty) => t!(creation_ask_roll_specialty),
        FourthQuestion::Roll(CreationRollPurpose::Years) => t!(creation_ask_roll_years),
        FourthQuestion::Roll(CreationRollPurpose::War) => t!(creation_ask_roll_war),
        FourthQuestion::Roll(CreationRollPurpose::Supplies) => t!(creation_ask_roll_supplies),
        FourthQuestion::Archetype => t!(creation_ask_archetype),
        FourthQuestion::Nationality => t!(creation_ask_nationality),
        FourthQuestion::Branch => t!(creation_ask_branch),
        FourthQuestion::Rank => t!(creation_ask_rank),
        FourthQuestion::Local => t!(creation_ask_local),
        FourthQuestion::Trade { increases } => t!(creation_ask_trade, increases),
        FourthQuestion::Raise { left } => t!(creation_ask_raise, left),
        FourthQuestion::KeySkill(rating) => t!(creation_ask_key_skill, rating = rating.to_string()),
        FourthQuestion::Skills(rating) => t!(creation_ask_skills, count = ask.picks, rating = rating.to_string()),
        FourthQuestion::Cuf => t!(creation_ask_cuf),
        FourthQuestion::ChildhoodSkill => t!(creation_ask_childhood_skill),
        FourthQuestion::Career(_) => t!(creation_ask_career, term = draft.careers.len() + 1),
        FourthQuestion::Area(_) => t!(creation_ask_area),
        FourthQuestion::Train { left, .. } => t!(creation_ask_train, left),
        FourthQuestion::Promotion => t!(creation_ask_promotion),
        FourthQuestion::SpecialtyTable => t!(creation_ask_specialty_table),
        FourthQuestion::Specialty => match draft.specialties.last() {
            Some(specialty) if specialty.duplicate.is_some() => t!(creation_ask_other_specialty),
            Some(specialty) if specialty.origin == SpecialtyOrigin::Archetype => t!(creation_ask_archetype_specialty),
            _ => t!(creation_ask_specialty_name),
        },
        FourthQuestion::Ageing => t!(creation_ask_ageing),
        FourthQuestion::WarSkills if ask.picks == 1 => t!(creation_ask_one_war_skill),
        FourthQuestion::WarSkills => t!(creation_ask_two_war_skills),
        FourthQuestion::Gear => t!(creation_ask_gear),
    }
}

/// The line under the question.
fn advice(
    tables: &CreationTables,
    draft: &FourthCharacterDraft,
    ask: &PendingQuestion<FourthProcedure>,
) -> Option<String> {
    let lacks_skills = |career| tables.career(career).is_none_or(|entry| entry.skills.is_empty());
    Some(match &ask.question {
        FourthQuestion::Roll(_) => t!(creation_advice_roll),
        FourthQuestion::Local => t!(creation_advice_local),
        FourthQuestion::Trade { .. } if draft.archetype.is_none() => t!(creation_advice_trade),
        FourthQuestion::Trade { .. } | FourthQuestion::Raise { .. } => {
            t!(creation_advice_key_attribute, attribute = words::attribute(draft.key_attribute?))
        }
        FourthQuestion::KeySkill(_) if ask.options.len() == Skill::VARIANTS.len() => t!(creation_keep_to_book),
        FourthQuestion::Cuf => t!(creation_advice_cuf),
        FourthQuestion::ChildhoodSkill if tables.childhoods.iter().all(|childhood| childhood.skills.is_empty()) => {
            t!(creation_keep_to_book)
        }

        FourthQuestion::Train { .. } if term_careers(draft).any(lacks_skills) => t!(creation_advice_career_skills),
        FourthQuestion::Train { unranked: true, .. } => t!(creation_advice_command),
        FourthQuestion::Promotion => t!(creation_advice_promotion),
        FourthQuestion::Specialty => specialty_advice(draft.specialties.last()?, ask),
        _ => return None,
    })
}

/// This term's career, and an officer's area.
fn term_careers(draft: &FourthCharacterDraft) -> impl Iterator<Item = Career> {
    draft.story.last().into_iter().flat_map(|chapter| {
        let area = chapter
            .events
            .iter()
            .filter_map(|event| if let LifeEvent::Area(area) = event { Some(*area) } else { None });
        area.chain(if let LifeStage::Term { career, .. } = chapter.stage { Some(career) } else { None })
    })
}

fn specialty_advice(specialty: &DraftSpecialty, ask: &PendingQuestion<FourthProcedure>) -> String {
    if let Some(name) = &specialty.duplicate {
        return t!(creation_advice_duplicate, name = bold_entry(name));
    }
    let face = specialty.face.unwrap_or_default();
    match specialty.origin {
        SpecialtyOrigin::Archetype if ask.options.is_empty() => t!(creation_keep_to_book),
        SpecialtyOrigin::Archetype => t!(creation_advice_off_list),
        SpecialtyOrigin::Childhood => t!(creation_advice_childhood_table, face),
        SpecialtyOrigin::Career(career) => t!(creation_advice_career_table, face, career = careers::name(career)),
        SpecialtyOrigin::War(column) => t!(creation_advice_war_table, face, column = careers::column_name(column)),
    }
}

fn label(
    tables: &CreationTables,
    draft: &FourthCharacterDraft,
    question: &FourthQuestion,
    pick: &FourthChoice,
) -> String {
    let changed_to = |name: String, rating: Option<Rating>| {
        t!(creation_pick_new_rating, name, rating = rating.unwrap_or(Rating::A).to_string())
    };
    match (pick, question) {
        (FourthChoice::Yes, _) => t!(creation_pick_local),
        (FourthChoice::No, FourthQuestion::Local) => t!(creation_pick_not_local),
        (FourthChoice::No, _) => t!(creation_pick_lower_none),
        (FourthChoice::Roll, _) => format!("🎲 {}", t!(creation_roll_dice, dice = "d6")),
        (&FourthChoice::Attribute(attribute), FourthQuestion::Raise { .. }) => {
            changed_to(words::attribute(attribute), draft.attribute(attribute).up())
        }
        (&FourthChoice::Attribute(attribute), _) => {
            changed_to(words::attribute(attribute), draft.attribute(attribute).down())
        }
        (&FourthChoice::Skill(skill), FourthQuestion::Promotion) => {
            let (won, all) = promotion_chance(draft, skill);
            t!(creation_pick_promotion, skill = words::skill(skill), percent = (100 * won + all / 2) / all)
        }
        (&FourthChoice::Skill(skill), _) => {
            let rating = if let FourthQuestion::KeySkill(rating) | FourthQuestion::Skills(rating) = question {
                Some(*rating)
            } else {
                draft.next_rating(skill)
            };
            let change = changed_to(words::skill(skill), rating);
            format!("{change} · {} {}", words::attribute(skill.attribute()), draft.attribute(skill.attribute()))
        }
        (FourthChoice::Rating(rating), _) if *rating == draft.cuf => {
            t!(creation_pick_keep_cuf, rating = rating.to_string())
        }
        (FourthChoice::Rating(rating), _) => t!(creation_cuf, rating = rating.to_string()),
        (&FourthChoice::Career(career), FourthQuestion::SpecialtyTable) => format!("🎲 {}", careers::name(career)),
        (&FourthChoice::Career(career), FourthQuestion::Area(_)) => careers::name(career),
        (&FourthChoice::Career(career), _) => {
            format!("{} · {}", careers::name(career), careers::group_name(career.group()))
        }
        (FourthChoice::Name(name), FourthQuestion::Specialty)
            if let Some(ByName(skill)) = tables.specialty(name).and_then(|specialty| specialty.skill) =>
        {
            format!("{} · {}", entry_name(name), words::skill(skill))
        }
        (FourthChoice::Name(name), _) => entry_name(name),
    }
}
