//! What happened to a character, in plain text.

use super::careers;
use crate::{
    commands::shared::words,
    discord::text::{dotted, join, signed},
    i18n::t,
    language::entry_name,
    rules::creation::{
        DraftSpecialty, FourthCharacterDraft, LifeChapter, LifeEvent, LifeStage, SpecialtyOrigin, StartingSupply,
    },
};

pub fn heading(stage: LifeStage) -> String {
    match stage {
        LifeStage::Archetype => t!(creation_stage_archetype),
        LifeStage::Youth => t!(creation_stage_youth),
        LifeStage::Term { number, career } => t!(creation_stage_term, number, career = careers::name(career)),
        LifeStage::War => t!(creation_stage_war),
    }
}

/// Where in the book to look a specialty up: its table, and the face rolled.
pub fn source(specialty: &DraftSpecialty) -> String {
    let table = match specialty.origin {
        SpecialtyOrigin::Archetype => t!(creation_table_archetype),
        SpecialtyOrigin::Childhood => t!(creation_table_childhood),
        SpecialtyOrigin::Career(career) => careers::name(career),
        SpecialtyOrigin::War(column) => t!(creation_table_war, column = careers::column_name(column)),
    };
    specialty.face.map_or(table.clone(), |face| format!("{table} {face}"))
}

pub fn supply(supply: StartingSupply, count: u32) -> String {
    match supply {
        StartingSupply::Food => t!(creation_food, count),
        StartingSupply::Water => t!(creation_water, count),
        StartingSupply::Ammo => t!(creation_ammo, count),
    }
}

fn specialty(specialty: &DraftSpecialty) -> String {
    let name = match &specialty.name {
        Some(name) if specialty.off_list => t!(creation_specialty_off_list, name = entry_name(name)),
        Some(name) => entry_name(name),
        None => t!(creation_specialty_not_named),
    };
    match (specialty.face, &specialty.duplicate) {
        (None, _) => t!(creation_event_specialty_chosen, name),
        (Some(face), None) => t!(creation_event_specialty_rolled, face, name),
        (Some(face), Some(duplicate)) => {
            t!(creation_event_specialty_duplicate, face, duplicate = entry_name(duplicate), name)
        }
    }
}

/// `result`, with the dice that gave its `total`.
fn with_dice(faces: &[u8], total: u32, result: String) -> String {
    match i64::from(total) - faces.iter().copied().map(i64::from).sum::<i64>() {
        _ if faces.is_empty() => result,
        0 => t!(creation_event_rolled, result, faces = join(faces, " + ")),
        added => t!(creation_event_rolled_and_added, result, faces = join(faces, " + "), added = signed(added)),
    }
}

fn event(draft: &FourthCharacterDraft, event: &LifeEvent) -> String {
    match *event {
        LifeEvent::Increases { faces: [one, other] } => t!(creation_event_increases, one, other, total = one + other),
        LifeEvent::Traded(attribute) => t!(creation_event_traded, attribute = words::attribute(attribute)),
        LifeEvent::Raised { attribute, rating } => format!("{} {rating}", words::attribute(attribute)),
        LifeEvent::Childhood { face, name: None } => t!(creation_event_childhood, face),
        LifeEvent::Childhood { face, name: Some(ref name) } => {
            t!(creation_event_named_childhood, face, name = entry_name(name))
        }
        LifeEvent::Area(area) => t!(creation_event_area, area = careers::name(area)),
        LifeEvent::Trained { skill, rating } => format!("{} {rating}", words::skill(skill)),
        LifeEvent::BasicTraining(rating) => t!(creation_event_basic_training, rating = rating.to_string()),
        LifeEvent::Promotion { skill, dice, won } => {
            let [attribute_die, skill_die] = dice.map(|(die, face)| format!("d{} {face}", die.sides()));
            t!(creation_event_promotion, skill = words::skill(skill), attribute_die, skill_die, won)
        }
        LifeEvent::Rank { face: None, ref title } => t!(creation_event_rank, title = entry_name(title)),
        LifeEvent::Rank { face: Some(face), ref title } => {
            t!(creation_event_rank_rolled, face, title = entry_name(title))
        }
        LifeEvent::Cuf(rating) => t!(creation_cuf, rating = rating.to_string()),
        LifeEvent::Specialty { index } => draft.specialties.get(index).map(specialty).unwrap_or_default(),
        LifeEvent::Years { face, age } => t!(creation_event_years, face, age),
        LifeEvent::WarYears { age } => t!(creation_event_war_years, age),
        LifeEvent::Ageing { sides, face, lowers_attribute } => t!(creation_event_ageing, sides, face, lowers_attribute),
        LifeEvent::Aged { attribute, rating } => {
            t!(creation_event_aged, attribute = words::attribute(attribute), rating = rating.to_string())
        }
        LifeEvent::War { face, breaks_out } => t!(creation_event_war, face, breaks_out),
        LifeEvent::Prison { face, jailed } => t!(creation_event_prison, face, jailed),
        LifeEvent::Drafted => t!(creation_event_drafted),
        LifeEvent::Gear { ref name, ref faces, count } => {
            with_dice(faces, count, format!("{} ×{count}", entry_name(name)))
        }
        LifeEvent::Supply { supply: kind, ref faces, count } => with_dice(faces, count, supply(kind, count)),
        LifeEvent::Rads { face } => with_dice(&[face], face.into(), t!(creation_event_rads, count = face)),
    }
}

/// A line for each roll, and one for each run of choices between them.
pub fn lines(draft: &FourthCharacterDraft, chapter: &LifeChapter) -> Vec<String> {
    let runs = chapter.events.chunk_by(|one, next| !one.is_roll() && !next.is_roll());
    runs.map(|run| dotted(run.iter().map(|entry| event(draft, entry)))).collect()
}

/// A line for each term.
pub fn all_lines(draft: &FourthCharacterDraft) -> Vec<String> {
    draft.story.iter().map(|chapter| format!("{}: {}", heading(chapter.stage), dotted(lines(draft, chapter)))).collect()
}

/// The chapters that hold the latest roll and all since.
pub fn recent(draft: &FourthCharacterDraft) -> impl Iterator<Item = &LifeChapter> {
    let from = draft.story.iter().rposition(|chapter| chapter.events.iter().any(LifeEvent::is_roll));
    draft.story[from.unwrap_or(0)..].iter().filter(|chapter| draft.story.len() > 1 || !chapter.events.is_empty())
}
