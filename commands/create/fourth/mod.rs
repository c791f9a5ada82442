//! The fourth edition's words: the character so far, and what a finished one's sheet says.

pub mod prompts;
pub mod story;

use strum::VariantArray;

use super::details;
use crate::{
    discord::text::{clip, count, dotted, escape, join},
    rules::{
        creation::{Draft, Method, Specialty, Supply},
        rating::Attribute,
        sheet::{MAX_NOTES, MAX_STORY_LINE},
    },
    table::creation::{Progress, details::Detail, finish::Prose},
};

pub const fn method(method: Method) -> &'static str {
    match method {
        Method::Archetype => "Archetype",
        Method::Lifepath => "Life path",
    }
}

/// Who they are, in plain text.
fn identity(draft: &Draft) -> String {
    let promotions = count(draft.military_promotions.into(), "military promotion", "military promotions");
    let parts = [
        draft.archetype.clone(),
        draft.age.map(|age| format!("Age {age}")),
        draft.nationality.clone(),
        draft.local.then(|| "local".to_owned()),
        draft.branch.clone(),
        draft.rank.clone().or((draft.military_promotions > 0).then_some(promotions)),
    ];
    dotted(parts.into_iter().flatten())
}

fn specialty(specialty: &Specialty) -> String {
    match &specialty.name {
        Some(name) if specialty.off_list => format!("{} (off list)", escape(name)),
        Some(name) => escape(name),
        None => format!("unnamed ({})", story::source(specialty)),
    }
}

fn labelled(label: &str, text: String) -> String {
    if text.is_empty() { text } else { format!("{label}: {text}") }
}

/// All that the table may know of them.
pub fn character(draft: &Draft) -> Vec<String> {
    let sheet = draft.sheet();
    let attributes = Attribute::VARIANTS.iter().map(|&it| format!("{it} **{}**", draft.attribute(it)));
    let careers = draft.careers.chunk_by(PartialEq::eq).map(|run| match run.len() {
        1 => run[0].to_string(),
        terms => format!("{} ×{terms}", run[0]),
    });
    let lines = [
        escape(&identity(draft)),
        dotted(attributes.chain([format!("CUF **{}**", draft.cuf)])),
        format!("Hit capacity {} · Stress capacity {}", sheet.hit_capacity(), sheet.stress_capacity()),
        dotted(draft.skills.iter().map(|(skill, rating)| format!("{skill} **{rating}**"))),
        labelled("Specialties", join(draft.specialties.iter().map(specialty), ", ")),
        labelled("Careers", join(careers.chain(draft.drafted.then(|| "drafted".to_owned())), " → ")),
    ];
    lines.into_iter().filter(|line| !line.is_empty()).collect()
}

pub fn gear(draft: &Draft) -> Option<String> {
    let gear = draft
        .gear
        .iter()
        .map(|(name, count)| if *count == 1 { escape(name) } else { format!("{} ×{count}", escape(name)) });
    let supplies = draft.supplies.iter().map(|(&supply, &count)| story::supply(supply, count));
    Some(labelled("Gear", join(gear.chain(supplies), " · "))).filter(|line| !line.is_empty())
}

/// Whose gear to copy from the book, if there is none yet.
pub fn missing_gear(draft: &Draft) -> Option<String> {
    draft.kit.map(|kit| kit.to_string()).or(draft.archetype.clone()).filter(|_| draft.gear.is_empty())
}

/// The details that have no other place on a sheet, in plain text.
pub fn written(progress: &Progress) -> impl Iterator<Item = String> {
    let all =
        [Detail::Nickname, Detail::Appearance, Detail::MoralCode, Detail::BigDream, Detail::Buddy, Detail::HowMet];
    all.into_iter().filter_map(|it| Some(format!("{}: {}", details::words(it).0, progress.details.get(it)?)))
}

pub fn prose(draft: &Draft, progress: &Progress) -> Prose {
    let open = draft.specialties.iter().filter(|it| it.name.is_none()).map(story::source);
    let note = |name: &String| Some(format!("{name}: {}", progress.recipe.tables.specialty(name)?.note.as_ref()?));
    let notes = [
        identity(draft),
        labelled("Specialties left open at creation", join(open, ", ")),
        labelled("Starting gear to add", missing_gear(draft).unwrap_or_default()),
        labelled("Languages", join(&draft.languages, ", ")),
    ];
    let notes = notes.into_iter().chain(written(progress)).chain(draft.specialty_names().filter_map(note));
    let item = |supply| match supply {
        Supply::Food => "Food ration",
        Supply::Water => "Water ration",
        Supply::Ammo => "Round for trade",
    };
    Prose {
        story: story::whole(draft).iter().map(|line| clip(line, MAX_STORY_LINE)).collect(),
        notes: clip(&join(notes.filter(|line| !line.is_empty()), "\n"), MAX_NOTES),
        supplies: draft.supplies.iter().map(|(&supply, &count)| (item(supply), count)).collect(),
    }
}
