//! Version 2.2's words for each step of a creation, and for the life story.

use strum::VariantArray;

use super::prompts::{labels_by_name, option_labels, question};
use crate::{
    commands::{
        create::steps::StepPrompt,
        shared::classic::{
            v22,
            view::{dotted_parts, edit_command, nationality_and_rank, rating_dice, signed_suffix},
            words,
        },
    },
    discord::text::{clip, dotted, join},
    i18n::t,
    language,
    limits::STORY_LINE_CHARS,
    rules::{
        steps::PendingQuestion,
        v22::{
            V22Attribute, V22Sheet,
            careers::{CareerField, V22Career, V22CareerRequirement},
            creation::{
                COMMISSION, LEAST_TOTAL, MUSTER_OUT, V22CharacterDraft, V22LifeEvent, V22LifeStage, V22Procedure,
                V22Question, V22RollPurpose, V22SkillSource,
            },
            sheet::Sex,
        },
    },
};

pub fn next(npc: Option<&str>) -> String {
    t!(create_v22_next, command = edit_command("Small Arms (STR) 3", npc))
}

fn requirement(need: V22CareerRequirement) -> String {
    match need {
        V22CareerRequirement::Score(attributes, least) => {
            format!("{} {least}+", join(attributes.iter().copied().map(words::v22_attribute), "+"))
        }
        V22CareerRequirement::Skill(skill, least) => format!("{skill} {least}+"),
        V22CareerRequirement::Terms(career, terms) => t!(create_v22_need_terms, career, terms),
        V22CareerRequirement::Either(first, second) => {
            t!(create_v22_need_either, first = requirement(*first), second = requirement(*second))
        }
        V22CareerRequirement::Language => t!(create_v22_need_language),
        V22CareerRequirement::NoPrison => t!(create_v22_need_no_prison),
        V22CareerRequirement::Commission => t!(create_v22_need_commission),
        V22CareerRequirement::Conviction => t!(create_v22_need_conviction),
    }
}

fn closed_careers(careers: &[(V22Career, Vec<V22CareerRequirement>)]) -> Vec<String> {
    let (officers, others): (Vec<_>, Vec<_>) =
        careers.iter().partition(|(_, unmet)| unmet[..] == [V22CareerRequirement::Commission]);
    let others = others.iter().map(|(career, unmet)| {
        t!(create_v22_career_closed, career = career.name, needs = join(unmet.iter().copied().map(requirement), ", "))
    });
    others.chain((!officers.is_empty()).then(|| t!(create_v22_officers_closed))).collect()
}

/// The key that a message selects on.
const fn source_key(source: V22SkillSource) -> &'static str {
    match source {
        V22SkillSource::Background => "background",
        V22SkillSource::BasicTraining => "basic_training",
        V22SkillSource::Career { first: true, doubled: false, .. } => "first_term",
        V22SkillSource::Career { first: true, doubled: true, .. } => "first_term_doubled",
        V22SkillSource::Career { first: false, doubled: false, .. } => "career",
        V22SkillSource::Career { first: false, doubled: true, .. } => "career_doubled",
        V22SkillSource::Promotion { .. } => "promotion",
        V22SkillSource::Nco => "nco",
        V22SkillSource::Secondary => "secondary",
    }
}

/// Empty unless the skills come from a career.
const fn source_career(source: V22SkillSource) -> &'static str {
    if let V22SkillSource::Career { career, .. } = source { career.name } else { "" }
}

fn type_skills_prompt(source: V22SkillSource, levels: Option<i32>) -> StepPrompt {
    let example = match source {
        V22SkillSource::Background => t!(create_v22_example_background),
        V22SkillSource::Secondary | V22SkillSource::Promotion { nco: false } => t!(create_v22_example_one),
        V22SkillSource::Promotion { nco: true } => t!(create_v22_example_one_or_nco),
        _ => t!(create_v22_example_levels),
    };
    let how = match (source, levels) {
        (V22SkillSource::Background, _) => t!(create_v22_typing_background, example),
        (V22SkillSource::Secondary | V22SkillSource::Promotion { nco: false }, _) => t!(create_v22_typing_one, example),
        (V22SkillSource::Promotion { nco: true }, _) => t!(create_v22_typing_one_or_nco, example),
        (V22SkillSource::Career { .. }, Some(levels)) => t!(create_v22_typing_levels_in_all, example, levels),
        _ => t!(create_v22_typing_levels, example),
    };
    let text = t!(create_v22_type_skills, source = source_key(source), career = source_career(source));
    let note = format!("{how} {}", t!(create_v22_typing_attribute_note));
    StepPrompt { control_label: t!(create_v22_form_skills), line_example: Some(example), ..question(text, [note]) }
}

fn roll_prompt(throw: V22RollPurpose) -> StepPrompt {
    let (text, call) = match throw {
        V22RollPurpose::Attributes => (t!(create_v22_roll_attributes), t!(create_v22_button_roll_attributes)),
        V22RollPurpose::Terms => (t!(create_v22_roll_terms), t!(create_v22_button_roll_terms)),
        V22RollPurpose::Promotion { needs, bonus } => {
            (t!(create_v22_roll_promotion, bonus = signed_suffix(bonus), needs), t!(create_v22_button_roll_d10))
        }
        V22RollPurpose::Ageing => (t!(create_v22_roll_ageing), t!(create_v22_button_roll_d10)),
        V22RollPurpose::War => (t!(create_v22_roll_war), t!(create_v22_button_roll_d10)),
        V22RollPurpose::Initiative => (t!(create_classic_roll_initiative), t!(create_classic_button_roll_initiative)),
    };
    StepPrompt { control_label: call, ..question(text, None) }
}

pub fn prompt(ask: &PendingQuestion<V22Procedure>) -> StepPrompt {
    let prompt = match &ask.question {
        V22Question::Roll(throw) => roll_prompt(*throw),
        V22Question::Sex => question(t!(create_v22_sex), [t!(create_v22_sex_note)]),
        V22Question::Nationality => {
            StepPrompt { control_label: t!(create_v22_form_nationality), ..question(t!(create_v22_nationality), None) }
        }
        V22Question::Language => {
            StepPrompt { control_label: t!(create_v22_form_language), ..question(t!(create_v22_language), None) }
        }
        V22Question::SecondLanguage => StepPrompt {
            control_label: t!(create_v22_form_second_language),
            skip_label: t!(create_v22_button_no_language),
            ..question(t!(create_v22_second_language), [t!(create_v22_second_language_note)])
        },
        V22Question::Raise { attribute, points_left } => question(
            t!(create_v22_raise, attribute = words::v22_attribute(*attribute)),
            [t!(create_v22_raise_note, points = points_left, total = LEAST_TOTAL)],
        ),
        V22Question::Field { closed } => {
            let notes = closed.iter().map(|&(field, unmet)| {
                t!(create_v22_field_closed, field = words::v22_field(field), need = requirement(unmet))
            });
            StepPrompt { control_label: t!(create_v22_menu_field), ..question(t!(create_v22_field), notes) }
        }
        V22Question::Career { closed } => StepPrompt {
            control_label: t!(create_v22_menu_career),
            closed: closed_careers(closed),
            ..question(t!(create_v22_career), None)
        },
        &V22Question::Skill { source, picks_left: left } => {
            let text = t!(create_v22_pick_skill, source = source_key(source), career = source_career(source), left);
            StepPrompt { control_label: t!(create_v22_menu_skill), ..question(text, None) }
        }
        &V22Question::Skills { source, levels } => type_skills_prompt(source, levels),
        V22Question::NcoSkills => question(t!(create_v22_nco_skills), None),
        V22Question::Reserves => question(t!(create_v22_reserves), [t!(create_v22_reserves_note)]),
        V22Question::Volunteer => question(t!(create_v22_volunteer), None),
    };
    let by_name = match ask.question {
        V22Question::Sex => labels_by_name(Sex::VARIANTS, words::v22_sex),
        V22Question::Field { .. } => {
            let mut fields = labels_by_name(CareerField::VARIANTS, words::v22_field);
            fields.push((MUSTER_OUT.to_owned(), t!(create_v22_option_muster_out)));
            fields
        }
        V22Question::Career { .. } => vec![(COMMISSION.to_owned(), t!(create_v22_option_commission))],
        _ => Vec::new(),
    };
    StepPrompt { labels: option_labels(&ask.options, &by_name), ..prompt }
}

fn event(event: &V22LifeEvent) -> String {
    let listed = |scores: &[i32; 6]| {
        let scores = V22Attribute::VARIANTS.iter().zip(scores);
        join(scores.map(|(&attribute, score)| format!("{} {score}", words::v22_attribute(attribute))), " ")
    };
    match event {
        V22LifeEvent::Sex(sex) => words::v22_sex(*sex),
        V22LifeEvent::Attributes(scores) => t!(create_v22_story_rolled, scores = listed(scores)),
        V22LifeEvent::Raised(scores) => t!(create_v22_story_raised, scores = listed(scores)),
        V22LifeEvent::Skill { name, level } => format!("{name} {level}"),
        &V22LifeEvent::SkillsLeft(source) => {
            t!(create_v22_story_skills_left, source = source_key(source), career = source_career(source))
        }
        V22LifeEvent::Foreseen(outbreak) => {
            t!(create_v22_story_war_foreseen, term = outbreak.term, dice = v22::war_dice(outbreak))
        }
        V22LifeEvent::Commission => t!(create_v22_story_commission),
        V22LifeEvent::Career { field, career } if field.is_military() => {
            format!("{}, {career}", words::v22_field(*field))
        }
        V22LifeEvent::Career { career, .. } => career.to_string(),
        &V22LifeEvent::Promotion { face, bonus, needs } => {
            t!(create_v22_story_promotion, promoted = face + bonus >= needs, face, bonus = signed_suffix(bonus))
        }
        V22LifeEvent::WartimePromotion => t!(create_v22_story_wartime_promotion),
        V22LifeEvent::Specialist => t!(create_v22_story_specialist),
        V22LifeEvent::Ageing { attribute, face, lost } => {
            t!(create_v22_story_ageing, attribute = words::v22_attribute(*attribute), face, lost)
        }
        V22LifeEvent::War { face, comes } => t!(create_v22_story_war, face, comes),
        V22LifeEvent::Reserves => t!(create_v22_story_reserves),
        V22LifeEvent::MusteredOut => t!(create_v22_story_mustered_out),
        V22LifeEvent::CalledUp => t!(create_v22_story_called_up),
        V22LifeEvent::Volunteered => t!(create_v22_story_volunteered),
        V22LifeEvent::Initiative(rated) => {
            t!(create_v22_story_initiative, rating = rated.rating, dice = rating_dice(rated))
        }
        V22LifeEvent::Rads { rads } => t!(create_v22_story_rads, rads),
    }
}

/// A line for each chapter, in plain text.
fn story(draft: &V22CharacterDraft) -> Vec<String> {
    let chapter = |(stage, events): &(V22LifeStage, Vec<V22LifeEvent>)| {
        let events = if events.is_empty() { t!(create_v22_story_no_events) } else { dotted(events.iter().map(event)) };
        let line = match stage {
            V22LifeStage::Youth => t!(create_v22_story_youth, events),
            V22LifeStage::Term(term) => t!(create_v22_story_term, term, events),
            V22LifeStage::War => t!(create_v22_story_at_war, events),
        };
        clip(&line, STORY_LINE_CHARS)
    };
    draft.chapters.iter().map(chapter).collect()
}

pub fn recent(draft: &V22CharacterDraft) -> Vec<String> {
    let mut story = story(draft);
    story.split_off(story.len().saturating_sub(2))
}

pub fn so_far(draft: &V22CharacterDraft) -> Vec<String> {
    let careers = join(draft.terms.iter().map(|(_, career)| career), " → ");
    let lines = [
        dotted_parts(nationality_and_rank(&draft.sheet.words)),
        dotted_parts([draft.rolled.then(|| v22::attributes(draft.sheet.attributes))]),
    ];
    lines.into_iter().chain(v22::skills(&draft.sheet)).chain([careers]).filter(|line| !line.is_empty()).collect()
}

pub fn sheet(draft: &V22CharacterDraft) -> V22Sheet {
    let mut sheet = draft.sheet.clone();
    let promotions = draft.promotions[usize::from(draft.sheet.officer)];
    if sheet.words.rank.is_empty() && promotions > 0 {
        sheet.words.rank = language::only(false, || t!(create_v22_unnamed_rank, promotions));
    }
    sheet.words.story = language::only(false, || story(draft));
    sheet
}
