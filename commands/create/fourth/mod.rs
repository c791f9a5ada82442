//! The fourth edition's words: the character so far, and what a finished one's sheet says.

mod careers;
pub mod prompts;
pub mod story;

use strum::VariantArray;

use super::details;
use crate::{
    commands::shared::words,
    discord::text::{clip, dotted, escape, escape_entry, join},
    i18n::t,
    language::{entry_name, version},
    limits::{NOTES_CHARS, STORY_LINE_CHARS},
    rules::{
        creation::{DraftSpecialty, FourthCharacterDraft, FourthCreationMethod, StartingSupply},
        rating::Attribute,
    },
    table::creation::{FourthCreationProgress, details::CreationDetail, finish::SheetText},
};

pub fn method(method: FourthCreationMethod) -> String {
    match method {
        FourthCreationMethod::Archetype => t!(creation_method_archetype),
        FourthCreationMethod::Lifepath => t!(creation_method_lifepath),
    }
}

/// Archetype, age, nationality, branch and rank, in plain text.
fn identity(draft: &FourthCharacterDraft) -> String {
    let promotions = t!(creation_promotions, count = draft.military_promotions);
    let parts = [
        draft.archetype.as_deref().map(entry_name),
        draft.age.map(|age| t!(creation_age, age)),
        draft.nationality.as_deref().map(entry_name),
        draft.local.then(|| t!(creation_local)),
        draft.branch.as_deref().map(entry_name),
        draft.rank.as_deref().map(entry_name).or((draft.military_promotions > 0).then_some(promotions)),
    ];
    dotted(parts.into_iter().flatten())
}

fn specialty(specialty: &DraftSpecialty) -> String {
    match &specialty.name {
        Some(name) if specialty.off_list => t!(creation_specialty_off_list, name = escape_entry(name)),
        Some(name) => escape_entry(name),
        None => t!(creation_specialty_unnamed, source = story::source(specialty)),
    }
}

/// The line that `word` makes of a list, or nothing if the list is empty.
fn list_line(list: String, word: impl FnOnce(String) -> String) -> String {
    if list.is_empty() { list } else { word(list) }
}

/// The lines about the character that all players may see.
pub fn character(draft: &FourthCharacterDraft) -> Vec<String> {
    let sheet = draft.sheet();
    let attributes = Attribute::VARIANTS
        .iter()
        .map(|&attribute| format!("{} **{}**", words::attribute(attribute), draft.attribute(attribute)));
    let careers = draft.careers.chunk_by(PartialEq::eq).map(|run| match run.len() {
        1 => careers::name(run[0]),
        terms => format!("{} ×{terms}", careers::name(run[0])),
    });
    let lines = [
        escape(&identity(draft)),
        dotted(attributes.chain([t!(creation_cuf, rating = format!("**{}**", draft.cuf))])),
        t!(creation_capacities, hit = sheet.hit_capacity(), stress = sheet.stress_capacity()),
        dotted(draft.skills.iter().map(|(&skill, rating)| format!("{} **{rating}**", words::skill(skill)))),
        list_line(join(draft.specialties.iter().map(specialty), ", "), |list| t!(creation_list_specialties, list)),
        list_line(join(careers.chain(draft.drafted.then(|| t!(creation_drafted))), " → "), |list| {
            t!(creation_list_careers, list)
        }),
    ];
    lines.into_iter().filter(|line| !line.is_empty()).collect()
}

pub fn gear(draft: &FourthCharacterDraft) -> Option<String> {
    let gear = draft
        .gear
        .iter()
        .map(|(name, count)| if *count == 1 { escape_entry(name) } else { format!("{} ×{count}", escape_entry(name)) });
    let supplies = draft.supplies.iter().map(|(&supply, &count)| story::supply(supply, count));
    Some(list_line(join(gear.chain(supplies), " · "), |list| t!(creation_list_gear, list)))
        .filter(|line| !line.is_empty())
}

/// The career or archetype whose gear to copy from the book, if the character has none yet.
pub fn missing_gear(draft: &FourthCharacterDraft) -> Option<String> {
    draft
        .gear_career
        .map(careers::name)
        .or(draft.archetype.as_deref().map(entry_name))
        .filter(|_| draft.gear.is_empty())
}

/// The details that have no other place on a sheet, in plain text.
pub fn detail_lines(progress: &FourthCreationProgress) -> impl Iterator<Item = String> {
    let all = [
        CreationDetail::Nickname,
        CreationDetail::Appearance,
        CreationDetail::MoralCode,
        CreationDetail::BigDream,
        CreationDetail::Buddy,
        CreationDetail::HowMet,
    ];
    all.into_iter().filter_map(|detail| Some(format!("{}: {}", details::label(detail), progress.details.get(detail)?)))
}

pub fn sheet_text(draft: &FourthCharacterDraft, progress: &FourthCreationProgress) -> SheetText {
    let open = draft.specialties.iter().filter(|specialty| specialty.name.is_none()).map(story::source);
    let note = |name: &String| {
        Some(format!("{}: {}", entry_name(name), entry_name(progress.procedure.tables.specialty(name)?.note.as_ref()?)))
    };
    let notes = [
        identity(draft),
        if progress.procedure.tables.starter { t!(creation_starter_footer) } else { String::new() },
        list_line(join(open, ", "), |list| t!(creation_list_open_specialties, list)),
        list_line(missing_gear(draft).unwrap_or_default(), |list| t!(creation_list_missing_gear, list)),
        list_line(join(draft.languages.iter().map(|name| entry_name(name)), ", "), |list| {
            t!(creation_list_languages, list)
        }),
    ];
    let notes = notes.into_iter().chain(detail_lines(progress)).chain(draft.specialty_names().filter_map(note));
    // The starter pack's names for them.
    let item = |supply| match supply {
        StartingSupply::Food => "Food ration",
        StartingSupply::Water => "Water ration",
        StartingSupply::Ammo => "Round for trade",
    };
    SheetText {
        story: story::all_lines(draft).iter().map(|line| clip(&version(line, false), STORY_LINE_CHARS)).collect(),
        notes: clip(&version(&join(notes.filter(|line| !line.is_empty()), "\n"), false), NOTES_CHARS),
        supplies: draft.supplies.iter().map(|(&supply, &count)| (item(supply).to_owned(), count)).collect(),
    }
}
