//! The last step: forms for the name and whatever else is only words.

use super::{CreateAction, fourth::story, steps::CreationStepRef};
use crate::{
    commands::base::CommandError,
    discord::{
        form::{FIELDS, Form, FormAnswers, FormField},
        message::Button,
    },
    i18n::t,
    limits::NAME_CHARS,
    rules::{
        creation::{FourthCharacterDraft, StartingSupply, specialty_name},
        names::normalize,
    },
    table::creation::{FourthCreationProgress, details::CreationDetail},
};

/// Each form's title and details. The forms for unnamed specialties follow these.
fn fixed_forms() -> [(String, &'static [CreationDetail]); 4] {
    [
        (
            t!(creation_form_name),
            &[
                CreationDetail::Name,
                CreationDetail::Nickname,
                CreationDetail::Nationality,
                CreationDetail::Age,
                CreationDetail::Appearance,
            ],
        ),
        (
            t!(creation_form_story),
            &[CreationDetail::MoralCode, CreationDetail::BigDream, CreationDetail::Buddy, CreationDetail::HowMet],
        ),
        (t!(creation_form_rank), &[CreationDetail::Branch, CreationDetail::Rank]),
        (t!(creation_form_gear), &[CreationDetail::Gear, CreationDetail::Food, CreationDetail::Water]),
    ]
}

pub fn label(detail: CreationDetail) -> String {
    match detail {
        CreationDetail::Name => t!(creation_detail_name),
        CreationDetail::Nickname => t!(creation_detail_nickname),
        CreationDetail::Nationality => t!(creation_detail_nationality),
        CreationDetail::Age => t!(creation_detail_age),
        CreationDetail::Appearance => t!(creation_detail_appearance),
        CreationDetail::MoralCode => t!(creation_detail_moral_code),
        CreationDetail::BigDream => t!(creation_detail_big_dream),
        CreationDetail::Buddy => t!(creation_detail_buddy),
        CreationDetail::HowMet => t!(creation_detail_how_met),
        CreationDetail::Branch => t!(creation_detail_branch),
        CreationDetail::Rank => t!(creation_detail_rank),
        CreationDetail::Gear => t!(creation_detail_gear),
        CreationDetail::Food => t!(creation_detail_food),
        CreationDetail::Water => t!(creation_detail_water),
    }
}

fn hint(detail: CreationDetail) -> String {
    match detail {
        CreationDetail::Name => t!(creation_hint_name),
        CreationDetail::Buddy => t!(creation_hint_buddy),
        CreationDetail::Gear => t!(creation_hint_gear),
        _ => String::new(),
    }
}

/// Whether the steps left this detail for the player to write.
fn is_open(draft: &FourthCharacterDraft, detail: CreationDetail) -> bool {
    let may_serve = draft.archetype.is_some() || draft.has_served();
    match detail {
        CreationDetail::Nationality => draft.nationality.is_none(),
        CreationDetail::Age => draft.age.is_none(),
        CreationDetail::Branch => may_serve && draft.branch.is_none(),
        CreationDetail::Rank => may_serve && draft.rank.is_none(),
        CreationDetail::Food | CreationDetail::Water => draft.guessed_rations,
        _ => true,
    }
}

/// Each form's title and fields, in the order of their buttons' indexes. Some may have no fields.
fn forms(progress: &FourthCreationProgress) -> Vec<(String, Vec<FormField>)> {
    let from_steps = &progress.position.draft;
    let current = progress.draft();
    let field = |&detail: &CreationDetail| {
        let value = match detail {
            CreationDetail::Food => current.supplies.get(&StartingSupply::Food).map(u32::to_string),
            CreationDetail::Water => current.supplies.get(&StartingSupply::Water).map(u32::to_string),
            _ => progress.details.get(detail).map(str::to_owned),
        };
        let required = detail == CreationDetail::Name;
        FormField {
            value: value.unwrap_or_default(),
            required,
            ..FormField::new(detail, label(detail), hint(detail), detail.max_chars())
        }
    };
    let fixed = fixed_forms()
        .map(|(title, all)| (title, all.iter().filter(|&&detail| is_open(from_steps, detail)).map(field).collect()));

    let open: Vec<_> = current
        .specialties
        .iter()
        .enumerate()
        .filter(|&(index, _)| from_steps.specialties[index].name.is_none())
        .collect();
    let specialties = (1_usize..).zip(open.chunks(FIELDS)).map(|(number, run)| {
        let fields = run.iter().map(|&(index, specialty)| FormField {
            value: specialty.name.clone().unwrap_or_default(),
            ..FormField::new(index, story::source(specialty), "", NAME_CHARS)
        });
        (
            if number == 1 { t!(creation_form_specialties) } else { t!(creation_form_more_specialties, number) },
            fields.collect(),
        )
    });
    fixed.into_iter().chain(specialties).collect()
}

pub fn buttons(at: CreationStepRef, progress: &FourthCreationProgress) -> Vec<Button> {
    let forms = forms(progress).into_iter().enumerate().filter(|(_, (_, fields))| !fields.is_empty());
    let button = |(index, (title, fields)): (usize, (String, Vec<FormField>))| {
        let button = Button::new(title, at.control(CreateAction::Details, index));
        if fields.iter().any(|field| field.required && field.value.is_empty()) { button.primary() } else { button }
    };
    forms.map(button).collect()
}

pub fn form(at: CreationStepRef, progress: &FourthCreationProgress, index: usize) -> Option<Form> {
    let (title, fields) = forms(progress).into_iter().nth(index).filter(|(_, fields)| !fields.is_empty())?;
    Some(Form { control: at.control(CreateAction::Details, index), title, fields })
}

/// The typed specialties as they are to be stored. Refuses one that is a typing error for another.
pub fn checked_specialties(
    progress: &FourthCreationProgress,
    typed: &[(usize, &str)],
) -> Result<Vec<(usize, String)>, CommandError> {
    let current = progress.draft();
    let from_steps = progress.position.draft.specialty_names();
    let mut known = Vec::from_iter(progress.procedure.tables.all_specialties().chain(from_steps).cloned());
    let mut names = Vec::new();
    for &(index, typed) in typed {
        let typed = normalize(typed);
        // The form comes filled in with the names that passed before.
        let unchanged = current.specialties.get(index).is_some_and(|specialty| specialty.name.as_ref() == Some(&typed));
        let name = if unchanged || typed.is_empty() { &typed } else { specialty_name(&typed, &known)? };
        known.push(name.to_owned());
        names.push((index, name.to_owned()));
    }
    Ok(names)
}

type AnswersByKey<'a, K> = Vec<(K, &'a str)>;

/// The details, and the specialties by their indexes.
pub fn read<'a>(answers: &FormAnswers<'a>) -> (AnswersByKey<'a, CreationDetail>, AnswersByKey<'a, usize>) {
    fn keyed<'a, K: std::str::FromStr>(answers: &FormAnswers<'a>) -> AnswersByKey<'a, K> {
        answers.iter().filter_map(|(key, &text)| Some((key.parse().ok()?, text))).collect()
    }
    (keyed(answers), keyed(answers))
}
