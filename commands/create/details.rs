//! The last step: forms for the name and whatever else is only words.

use super::{CreateAction, fourth::story, steps::At};
use crate::{
    commands::base::Failure,
    discord::{
        form::{Answers, FIELDS, Field, Form},
        message::Button,
    },
    rules::{
        creation::{Draft, Supply, specialty_name},
        names::{MAX_NAME, tidy},
    },
    table::creation::{Progress, details::Detail},
};

/// A button's place is its index here, and later places are runs of open specialties.
const FORMS: [(&str, &[Detail]); 4] = [
    ("Name", &[Detail::Name, Detail::Nickname, Detail::Nationality, Detail::Age, Detail::Appearance]),
    ("Story", &[Detail::MoralCode, Detail::BigDream, Detail::Buddy, Detail::HowMet]),
    ("Rank", &[Detail::Branch, Detail::Rank]),
    ("Gear", &[Detail::Gear, Detail::Food, Detail::Water]),
];

/// Its label, and a hint.
pub const fn words(detail: Detail) -> (&'static str, &'static str) {
    match detail {
        Detail::Name => ("Name", "Kowalski"),
        Detail::Nickname => ("Nickname", ""),
        Detail::Nationality => ("Nationality", ""),
        Detail::Age => ("Age", ""),
        Detail::Appearance => ("Appearance", ""),
        Detail::MoralCode => ("Moral code", ""),
        Detail::BigDream => ("Big dream", ""),
        Detail::Buddy => ("Buddy", "Another player's character"),
        Detail::HowMet => ("How the group met", ""),
        Detail::Branch => ("Branch", ""),
        Detail::Rank => ("Rank", ""),
        Detail::Gear => ("Gear", "One thing on each line, such as Flare x3"),
        Detail::Food => ("Food rations", ""),
        Detail::Water => ("Water rations", ""),
    }
}

/// Whether the steps left it to be written.
fn is_open(draft: &Draft, detail: Detail) -> bool {
    let may_serve = draft.archetype.is_some() || draft.has_served();
    match detail {
        Detail::Nationality => draft.nationality.is_none(),
        Detail::Age => draft.age.is_none(),
        Detail::Branch => may_serve && draft.branch.is_none(),
        Detail::Rank => may_serve && draft.rank.is_none(),
        Detail::Food | Detail::Water => draft.guessed_rations,
        _ => true,
    }
}

/// Each form's title and fields, by place. Some may have no fields.
fn forms(progress: &Progress) -> Vec<(String, Vec<Field>)> {
    let (stepped, now) = (&progress.position.draft, progress.draft());
    let field = |&detail: &Detail| {
        let value = match detail {
            Detail::Food => now.supplies.get(&Supply::Food).map(u32::to_string),
            Detail::Water => now.supplies.get(&Supply::Water).map(u32::to_string),
            _ => progress.details.get(detail).map(str::to_owned),
        };
        let ((label, hint), required) = (words(detail), detail == Detail::Name);
        Field { value: value.unwrap_or_default(), required, ..Field::new(detail, label, hint, detail.longest()) }
    };
    let fixed = FORMS
        .map(|(title, all)| (title.to_owned(), all.iter().filter(|&&it| is_open(stepped, it)).map(field).collect()));

    let open: Vec<_> =
        now.specialties.iter().enumerate().filter(|&(at, _)| stepped.specialties[at].name.is_none()).collect();
    let specialties = (1..).zip(open.chunks(FIELDS)).map(|(number, run)| {
        let fields = run.iter().map(|&(at, it)| Field {
            value: it.name.clone().unwrap_or_default(),
            ..Field::new(at, story::source(it), "", MAX_NAME)
        });
        (if number == 1 { "Specialties".to_owned() } else { format!("Specialties {number}") }, fields.collect())
    });
    fixed.into_iter().chain(specialties).collect()
}

pub fn buttons(at: At, progress: &Progress) -> Vec<Button> {
    let forms = forms(progress).into_iter().enumerate().filter(|(_, (_, fields))| !fields.is_empty());
    let button = |(place, (title, fields)): (usize, (String, Vec<Field>))| {
        let button = Button::new(title, at.control(CreateAction::Details, place));
        if fields.iter().any(|it| it.required && it.value.is_empty()) { button.primary() } else { button }
    };
    forms.map(button).collect()
}

pub fn form(at: At, progress: &Progress, place: usize) -> Option<Form> {
    let (title, fields) = forms(progress).into_iter().nth(place).filter(|(_, fields)| !fields.is_empty())?;
    Some(Form { control: at.control(CreateAction::Details, place), title, fields })
}

/// The typed specialties as they are to be stored. Refuses one that is a typing error for another.
pub fn spelled(progress: &Progress, typed: &[(usize, &str)]) -> Result<Vec<(usize, String)>, Failure> {
    let now = progress.draft();
    let stepped = progress.position.draft.specialty_names();
    let mut known = Vec::from_iter(progress.recipe.tables.all_specialties().chain(stepped).cloned());
    let mut names = Vec::new();
    for &(at, typed) in typed {
        let typed = tidy(typed);
        // The form comes filled in with the names that passed before.
        let unchanged = now.specialties.get(at).is_some_and(|specialty| specialty.name.as_ref() == Some(&typed));
        let name = if unchanged || typed.is_empty() { &typed } else { specialty_name(&typed, &known)? };
        known.push(name.to_owned());
        names.push((at, name.to_owned()));
    }
    Ok(names)
}

type Keyed<'a, K> = Vec<(K, &'a str)>;

/// The details, and the specialties by their places.
pub fn read<'a>(answers: &Answers<'a>) -> (Keyed<'a, Detail>, Keyed<'a, usize>) {
    fn keyed<'a, K: std::str::FromStr>(answers: &Answers<'a>) -> Keyed<'a, K> {
        answers.iter().filter_map(|(key, &text)| Some((key.parse().ok()?, text))).collect()
    }
    (keyed(answers), keyed(answers))
}
