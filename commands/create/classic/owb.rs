//! White Box's words for each step of a creation, and for the life story.

use strum::VariantArray;

use super::prompts::{labels_by_name, option_labels, question};
use crate::{
    commands::{
        create::steps::StepPrompt,
        shared::classic::{
            owb,
            view::{edit_command, rating_dice},
            words,
        },
    },
    discord::text::join,
    i18n::t,
    language,
    rules::{
        owb::{
            OwbClass, OwbSheet,
            creation::{
                AGED_LEVEL, LEAST_TOTAL, OwbCharacterDraft, OwbCreationEvent, OwbOrigin, OwbProcedure, OwbQuestion,
                OwbRollPurpose,
            },
        },
        steps::PendingQuestion,
        v22::initiative::MilitaryStatus,
    },
};

pub fn next(npc: Option<&str>) -> String {
    t!(create_owb_next, command = edit_command("save 14, attack +1, ac 11, max hp +1, xp bonus 5", npc))
}

fn roll_prompt(throw: OwbRollPurpose) -> StepPrompt {
    let (text, call) = match throw {
        OwbRollPurpose::Abilities(method) => {
            (t!(create_owb_roll_abilities, method = words::owb_method(method)), t!(create_owb_button_roll_abilities))
        }
        OwbRollPurpose::HitPoints => (t!(create_owb_roll_hit_points), t!(create_owb_button_roll_hit_points)),
        OwbRollPurpose::Initiative => (t!(create_classic_roll_initiative), t!(create_classic_button_roll_initiative)),
        OwbRollPurpose::Rads => (t!(create_owb_roll_rads), t!(create_owb_button_roll_rads)),
    };
    StepPrompt { control_label: call, ..question(text, None) }
}

pub fn prompt(ask: &PendingQuestion<OwbProcedure>) -> StepPrompt {
    let pick_score = |text| StepPrompt { control_label: t!(create_owb_menu_score), ..question(text, None) };
    let prompt = match ask.question {
        OwbQuestion::Roll(throw) => roll_prompt(throw),
        OwbQuestion::Assign(ability) => pick_score(t!(create_owb_assign, ability = words::owb_ability(ability))),
        OwbQuestion::TopUp { points } => {
            question(t!(create_owb_top_up, points, total = LEAST_TOTAL), [t!(create_owb_top_up_note)])
        }
        OwbQuestion::Score { ability, points_left } => {
            pick_score(t!(create_owb_score, ability = words::owb_ability(ability), points = points_left))
        }
        OwbQuestion::Origin => question(t!(create_owb_origin), None),
        OwbQuestion::Class { eastern } => StepPrompt {
            control_label: t!(create_owb_menu_class),
            ..question(t!(create_owb_class), eastern.then(|| t!(create_owb_class_eastern_note)))
        },
        OwbQuestion::Language => StepPrompt {
            control_label: t!(create_owb_form_language),
            ..question(t!(create_owb_language), [t!(create_owb_language_note)])
        },
        OwbQuestion::Officer { needs: 1 } => question(t!(create_owb_officer), [t!(create_owb_officer_note)]),
        OwbQuestion::Officer { needs } => {
            question(t!(create_owb_officer_roll, needs), [t!(create_owb_officer_roll_note)])
        }
        OwbQuestion::Status => question(t!(create_owb_status), [t!(create_owb_status_note)]),
    };
    let by_name = match ask.question {
        OwbQuestion::Origin => labels_by_name(OwbOrigin::VARIANTS, words::owb_origin),
        OwbQuestion::Class { .. } => labels_by_name(OwbClass::VARIANTS, words::owb_class),
        OwbQuestion::Status => labels_by_name(MilitaryStatus::VARIANTS, words::v22_status),
        _ => Vec::new(),
    };
    StepPrompt { labels: option_labels(&ask.options, &by_name), ..prompt }
}

/// A line for each event, in plain text.
pub fn story(draft: &OwbCharacterDraft) -> Vec<String> {
    let line = |event: &OwbCreationEvent| match event {
        OwbCreationEvent::Rolled { method, scores } => {
            t!(create_owb_story_abilities, method = words::owb_method(*method), scores = join(scores, ", "))
        }
        OwbCreationEvent::Aged => t!(create_owb_story_aged, level = AGED_LEVEL),
        OwbCreationEvent::Origin(origin) => t!(create_owb_story_origin, origin = words::owb_origin(*origin)),
        OwbCreationEvent::Officer { face: None, made } => t!(create_owb_story_officer, made),
        OwbCreationEvent::Officer { face: Some(face), made } => t!(create_owb_story_officer_rolled, made, face),
        OwbCreationEvent::HitPoints { play, faces } => t!(
            create_owb_story_hit_points,
            play = words::owb_play(*play),
            sides = *play as u8,
            faces = join(faces, " + ")
        ),
        OwbCreationEvent::Initiative(rated) => {
            t!(create_owb_story_initiative, rating = rated.rating, dice = rating_dice(rated))
        }
        OwbCreationEvent::Rads { multiplier, face } => t!(create_owb_story_rads, multiplier, face),
    };
    draft.events.iter().map(line).collect()
}

pub fn so_far(draft: &OwbCharacterDraft) -> Vec<String> {
    vec![owb::headline(&draft.sheet), owb::abilities(draft.sheet.abilities)]
}

pub fn sheet(draft: &OwbCharacterDraft) -> OwbSheet {
    let mut sheet = draft.sheet.clone();
    sheet.words.story = language::only(false, || story(draft));
    sheet
}
