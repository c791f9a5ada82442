//! What happened to a character, in plain text.

use crate::{
    discord::text::{count, dotted, join, signed},
    rules::creation::{Chapter, Draft, Event, Origin, Specialty, Stage, Supply},
};

pub fn heading(stage: Stage) -> String {
    match stage {
        Stage::Archetype => "Background".into(),
        Stage::Youth => "Youth".into(),
        Stage::Term(term, career) => format!("Term {term}, {career}"),
        Stage::War => "At War".into(),
    }
}

/// Where in the book to look a specialty up.
pub fn source(specialty: &Specialty) -> String {
    let table = match specialty.origin {
        Origin::Archetype => "archetype".to_owned(),
        Origin::Childhood => "childhood".to_owned(),
        Origin::Career(career) => career.to_string(),
        Origin::War(column) => format!("At War {column}"),
    };
    specialty.face.map_or(table.clone(), |face| format!("{table} {face}"))
}

pub fn supply(supply: Supply, amount: u32) -> String {
    match supply {
        Supply::Food => count(amount, "food ration", "food rations"),
        Supply::Water => count(amount, "water ration", "water rations"),
        Supply::Ammo => count(amount, "round for trade", "rounds for trade"),
    }
}

fn specialty(specialty: &Specialty) -> String {
    let rolled = specialty.face.map(|face| format!(" d6 {face}")).unwrap_or_default();
    let again = specialty.duplicate.as_ref().map(|name| format!(" ({name} again)")).unwrap_or_default();
    let name = specialty.name.as_deref().unwrap_or("not named");
    format!("Specialty{rolled}{again}: {name}{}", if specialty.off_list { " (off list)" } else { "" })
}

fn rolled(faces: &[u8], total: u32, result: String) -> String {
    match i64::from(total) - faces.iter().copied().map(i64::from).sum::<i64>() {
        _ if faces.is_empty() => result,
        0 => format!("{result} (rolled {})", join(faces, " + ")),
        added => format!("{result} (rolled {}, then {})", join(faces, " + "), signed(added)),
    }
}

fn event(draft: &Draft, event: &Event) -> String {
    let either = |happens: bool, yes: &'static str, no: &'static str| if happens { yes } else { no };
    match *event {
        Event::Increases([one, other]) => format!("2d3 {one} + {other}: {} increases", one + other),
        Event::Traded(attribute) => format!("{attribute} lowered to D"),
        Event::Raised(attribute, rating) => format!("{attribute} {rating}"),
        Event::Childhood { face, name: None } => format!("Childhood d6 {face}"),
        Event::Childhood { face, name: Some(ref name) } => format!("Childhood d6 {face}: {name}"),
        Event::Area(area) => format!("Serves in {area}"),
        Event::Trained(skill, rating) => format!("{skill} {rating}"),
        Event::Drilled(rating) => format!("Ranged Combat {rating} from basic training"),
        Event::Promotion { skill, dice, won } => {
            let faces = join(dice.map(|(die, face)| format!("d{} {face}", die.sides())), " and ");
            format!("{skill} roll {faces}: {}", either(won, "promoted", "no promotion"))
        }
        Event::Rank { face: None, ref title } => format!("Rank: {title}"),
        Event::Rank { face: Some(face), ref title } => format!("Rank d6 {face}: {title}"),
        Event::Cuf(rating) => format!("CUF {rating}"),
        Event::Specialty(at) => draft.specialties.get(at).map(specialty).unwrap_or_default(),
        Event::Years { face, age } => format!("Years d6 {face}: age {age}"),
        Event::Ageing { face, tells } => format!("Ageing d8 {face}: {}", either(tells, "the years tell", "no effect")),
        Event::Aged(attribute, rating) => format!("{attribute} drops to {rating}"),
        Event::War { face, breaks_out } => format!("War d8 {face}: {}", either(breaks_out, "it breaks out", "not yet")),
        Event::Prison { face, jailed } => format!("Prison d6 {face}: {}", either(jailed, "caught", "not caught")),
        Event::Drafted => "Drafted".into(),
        Event::Gear { ref name, ref faces, count } => rolled(faces, count, format!("{name} ×{count}")),
        Event::Supply { supply: kind, ref faces, count } => rolled(faces, count, supply(kind, count)),
        Event::Rads(face) => rolled(&[face], face.into(), count(face.into(), "permanent rad", "permanent rads")),
    }
}

/// A line for each roll, and one for each run of choices between them.
pub fn lines(draft: &Draft, chapter: &Chapter) -> Vec<String> {
    let runs = chapter.events.chunk_by(|one, next| !one.is_roll() && !next.is_roll());
    runs.map(|run| dotted(run.iter().map(|it| event(draft, it)))).collect()
}

/// A line for each term.
pub fn whole(draft: &Draft) -> Vec<String> {
    draft.story.iter().map(|it| format!("{}: {}", heading(it.stage), dotted(lines(draft, it)))).collect()
}

/// The chapters that hold the latest roll and all since.
pub fn recent(draft: &Draft) -> impl Iterator<Item = &Chapter> {
    let from = draft.story.iter().rposition(|chapter| chapter.events.iter().any(Event::is_roll));
    draft.story[from.unwrap_or(0)..].iter().filter(|chapter| draft.story.len() > 1 || !chapter.events.is_empty())
}
