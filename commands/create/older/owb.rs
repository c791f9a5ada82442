//! White Box's words for each step of a creation, and for the life story.

use crate::{
    commands::{
        create::steps::{Prompt, labels},
        shared::classic::{
            owb,
            view::{edit_command, rating_dice},
        },
    },
    discord::text::{count, join},
    rules::{
        owb::{
            Sheet,
            creation::{Draft, Event, LEAST_TOTAL, Question, Recipe, Throw},
        },
        steps::Ask,
    },
};

pub fn next(npc: Option<&str>) -> String {
    format!(
        "The class's table and ability bonuses are in your book. Add them, and the hit dice of any later levels, as in {}.",
        edit_command("save 14, attack +1, ac 11, max hp +4, xp bonus 5", npc)
    )
}

pub fn prompt(ask: &Ask<Recipe>) -> Prompt {
    let points = |points: i32| count(points.unsigned_abs(), "point", "points");
    let (question, call, more): (String, &str, &str) = match ask.question {
        Question::Roll(Throw::Abilities(method)) => (format!("Roll your abilities: {method}."), "Roll abilities", ""),
        Question::Roll(Throw::HitPoints) => ("Roll your hit points.".into(), "Roll hit points", ""),
        Question::Roll(Throw::Initiative) => ("Roll your initiative and rads.".into(), "Roll initiative", ""),
        Question::Roll(Throw::Rads) => ("Roll your rads.".into(), "Roll rads", ""),
        Question::Assign(ability) => (format!("Which score goes to {ability}?"), "Pick a score", ""),
        Question::TopUp(short) => {
            (format!("Add {} to bring the total up to {LEAST_TOTAL}?", points(short)), "", "This is optional.")
        }
        Question::Score(ability, left) => {
            (format!("What will {ability} be? You have {} to add.", points(left)), "Pick a score", "")
        }
        Question::Origin => ("Where are you from?".into(), "", ""),
        Question::Class { eastern: false } => ("Pick a class.".into(), "Pick a class", ""),
        Question::Class { eastern: true } => (
            "Pick a class.".into(),
            "Pick a class",
            "From the Eastern Bloc you are a Partisan, as Poles usually are, or a Defector. The referee may allow \
             another class, with Soviet Understanding and −5% experience.",
        ),
        Question::Language => (
            "Which language do you know at a basic level?".into(),
            "Basic language",
            "High Intelligence gives more, which `/character edit stats:languages Polish` records.",
        ),
        Question::Officer(1) => {
            ("Be an officer?".into(), "", "This is optional, and takes you no roll. It doubles your money.")
        }
        Question::Officer(needs) => {
            (format!("Roll to be an officer, needing {needs} on a d6?"), "", "This is optional. It doubles your money.")
        }
        Question::Status => {
            ("How did you come to the war?".into(), "", "Reservists and draftees halve the initiative die.")
        }
    };
    let lines = [format!("▶ **{question}**"), more.to_owned()].into_iter().filter(|line| !line.is_empty()).collect();
    Prompt { lines, labels: labels(&ask.options), call: call.to_owned(), skip: "Later", line: None }
}

/// A line for each event, in plain text.
pub fn story(draft: &Draft) -> Vec<String> {
    let line = |event: &Event| match event {
        Event::Rolled(method, scores) => format!("Abilities: {method} gave {}", join(scores, ", ")),
        Event::Aged => "Ageing: starting at level 4 costs 1 Dexterity".to_owned(),
        Event::Origin(origin) => format!("Origin: {origin}"),
        Event::Officer { face, made } => {
            format!(
                "Officer: {}{}",
                if *made { "yes" } else { "no" },
                face.map(|it| format!(" (d6 {it})")).unwrap_or_default()
            )
        }
        Event::HitPoints(play, faces) => {
            format!("Hit points at level 1: {play} d{} {}", *play as u8, join(faces, " + "))
        }
        Event::Initiative(rated) => format!("Initiative: {} ({})", rated.rating, rating_dice(rated)),
        Event::Rads(times, face) => format!("Rads: {times} × d6 {face}"),
    };
    draft.events.iter().map(line).collect()
}

pub fn so_far(draft: &Draft) -> Vec<String> {
    vec![owb::calling(&draft.sheet), owb::abilities(draft.sheet.abilities)]
}

pub fn sheet(draft: &Draft) -> Sheet {
    let mut sheet = draft.sheet.clone();
    sheet.words.story = story(draft);
    sheet
}
