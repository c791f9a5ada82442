//! Version 2.2's words for each step of a creation, and for the life story.

use strum::VariantArray;

use crate::{
    commands::{
        create::steps::{Prompt, labels},
        shared::classic::{
            v22,
            view::{edit_command, parts, plus, rating_dice, who},
        },
    },
    discord::text::{clip, count, dotted, join},
    rules::{
        sheet::MAX_STORY_LINE,
        steps::Ask,
        v22::{
            Attribute, Sheet,
            careers::{Career, Need},
            creation::{Draft, Event, LEAST_TOTAL, Question, Recipe, Source, Stage, Throw},
        },
    },
};

pub fn next(npc: Option<&str>) -> String {
    let edit = edit_command("Small Arms (STR) 3", npc);
    format!("`/v22 check` rolls from the sheet. Skills that are still missing go in as {edit}.")
}

fn need(it: Need) -> String {
    match it {
        Need::Score(attributes, least) => format!("{} {least}+", join(attributes, "+")),
        Need::Skill(skill, least) => format!("{skill} {least}+"),
        Need::Terms(career, 1) => career.to_owned(),
        Need::Terms(career, terms) => format!("{terms} terms of {career}"),
        Need::Either(one, other) => format!("{} or {}", need(*one), need(*other)),
        Need::Language => "a foreign Language 2+".into(),
        Need::NoPrison => "no time in prison".into(),
        Need::Commission => "a commission".into(),
        Need::Conviction => "a term of crime just before".into(),
    }
}

fn closed(careers: &[(Career, Vec<Need>)]) -> Vec<String> {
    let (officers, others): (Vec<_>, Vec<_>) = careers.iter().partition(|(_, lacks)| lacks[..] == [Need::Commission]);
    let others = others
        .iter()
        .map(|(career, lacks)| format!("🔒 {career} needs {}", join(lacks.iter().map(|it| need(*it)), ", ")));
    let officers = (!officers.is_empty())
        .then(|| "🔒 Officers need INT and EDU 7+, the academy, or a commission already held".to_owned());
    others.chain(officers).collect()
}

fn source(source: Source) -> String {
    match source {
        Source::Background => "background skills".into(),
        Source::BasicTraining => "basic training".into(),
        Source::Career { career, first, doubled } => {
            let (first, doubled) =
                (if first { "first-term " } else { "" }, if doubled { ", doubled in wartime" } else { "" });
            format!("{first}{career} skills{doubled}")
        }
        Source::Promotion { .. } => "promotion's extra skill".into(),
        Source::Nco => "NCO skills".into(),
        Source::Secondary => "secondary activity".into(),
    }
}

/// How to type them, and an example.
fn typing(of: Source, levels: Option<i32>) -> (String, &'static str) {
    let (how, example) = match of {
        Source::Background => {
            ("Four different ones, each at level 2", "Swimming (CON), Riding (CON), Tracking, Computer")
        }
        Source::Secondary | Source::Promotion { nco: false } => ("One skill, which gains a level", "Swimming (CON)"),
        Source::Promotion { nco: true } => {
            ("One skill; or for a new NCO, the NCO skills with their levels", "Small Arms (STR)")
        }
        _ => ("Each with the levels that it gains", "Small Arms (STR) 2, Tracking (INT) 1"),
    };
    let budget =
        levels.filter(|_| matches!(of, Source::Career { .. })).map(|it| format!(", {it} in all")).unwrap_or_default();
    (format!("{how}{budget}: `{example}`. The attribute in brackets is for `/v22 check`, and is needed once."), example)
}

fn throw(throw: Throw) -> (String, &'static str) {
    match throw {
        Throw::Attributes => ("Roll 2d6−2 for each attribute, in order.".into(), "Roll attributes"),
        Throw::Terms => ("Roll for your terms before the war.".into(), "Roll terms"),
        Throw::Promotion { needs, bonus } => {
            (format!("Roll for promotion: d10{}, needing {needs}.", plus(bonus)), "Roll d10")
        }
        Throw::Ageing => ("Roll for ageing: a d10 below the attribute lowers it.".into(), "Roll d10"),
        Throw::War => ("Roll for war: it comes on a d10 of at most this term's number.".into(), "Roll d10"),
        Throw::Initiative => ("Roll your initiative and rads.".into(), "Roll initiative"),
    }
}

pub fn prompt(ask: &Ask<Recipe>) -> Prompt {
    let mut prompt = Prompt { labels: labels(&ask.options), skip: "Later", ..Prompt::default() };
    let (question, call, more): (String, &str, Vec<String>) = match &ask.question {
        Question::Roll(it) => (throw(*it).0, throw(*it).1, vec![]),
        Question::Sex => ("Male or female?".into(), "", vec!["It sets only the weight.".into()]),
        Question::Nationality => ("What nationality?".into(), "Nationality", vec![]),
        Question::Language => ("What is your native language?".into(), "Native language", vec![]),
        Question::SecondLanguage => {
            prompt.skip = "None";
            (
                "Do you have a second native language?".into(),
                "Second native language",
                vec!["Your book says who may.".into()],
            )
        }
        Question::Raise(attribute, left) => {
            let points = count(left.unsigned_abs(), "point", "points");
            let why = format!("You have {points} to add toward a total of {LEAST_TOTAL}, at most 2 to each.");
            (format!("What will {attribute} be?"), "", vec![why])
        }
        Question::Field(closed) => {
            let closed = closed.iter().map(|(field, lacks)| format!("🔒 {field} need {}", need(*lacks)));
            ("Where do you spend the next four years?".into(), "Pick a field", closed.collect())
        }
        Question::Career(it) => ("Pick a career.".into(), "Pick a career", closed(it)),
        Question::Skill(of, left) => (format!("Pick for your {}: {left} to go.", source(*of)), "Pick a skill", vec![]),
        Question::Skills(of, levels) => {
            let (how, example) = typing(*of, *levels);
            prompt.line = Some(example);
            (format!("From your book, type your {}.", source(*of)), "Skills", vec![how])
        }
        Question::NcoSkills => {
            ("You are now an NCO. Take the NCO skills, instead of one more skill?".into(), "", vec![])
        }
        Question::Reserves => (
            "Do you join the reserves?".into(),
            "",
            vec!["A reservist's initiative is better than a draftee's.".into()],
        ),
        Question::Volunteer => ("Government agents are exempt from the draft. Do you volunteer?".into(), "", vec![]),
    };
    Prompt { lines: [format!("▶ **{question}**")].into_iter().chain(more).collect(), call: call.to_owned(), ..prompt }
}

fn event(event: &Event) -> String {
    let scores = |scores: &[i32; 6]| {
        join(Attribute::VARIANTS.iter().zip(scores).map(|(it, score)| format!("{it} {score}")), " ")
    };
    match event {
        Event::Sex(sex) => sex.to_string(),
        Event::Attributes(it) => format!("rolled {}", scores(it)),
        Event::Raised(it) => format!("raised to {}", scores(it)),
        Event::Skill(name, level) => format!("{name} {level}"),
        Event::SkillsLeft(of) => format!("to add: {}", source(*of)),
        Event::Foreseen(outbreak) => {
            format!("war will come after term {} ({})", outbreak.term, v22::war_dice(outbreak))
        }
        Event::Commission => "holds a commission".into(),
        Event::Career(field, career) if field.is_military() => format!("{field}, {career}"),
        Event::Career(_, career) => career.to_string(),
        Event::Promotion { face, bonus, needs } => {
            format!("{} (d10 {face}{})", if face + bonus >= *needs { "promoted" } else { "not promoted" }, plus(*bonus))
        }
        Event::WartimePromotion => "promoted in wartime".into(),
        Event::Specialist => "made specialist".into(),
        Event::Ageing { attribute, face, lost } => {
            format!("{attribute} {} (ageing d10 {face})", if *lost { "−1" } else { "holds" })
        }
        Event::War { face, comes } => format!("{} (d10 {face})", if *comes { "war breaks out" } else { "no war yet" }),
        Event::Reserves => "joined the reserves".into(),
        Event::MusteredOut => "mustered out".into(),
        Event::CalledUp => "called up".into(),
        Event::Volunteered => "volunteered".into(),
        Event::Initiative(rated) => format!("initiative {} ({})", rated.rating, rating_dice(rated)),
        Event::Rads(rads) => format!("rads {rads}"),
    }
}

/// A line for each chapter, in plain text.
fn story(draft: &Draft) -> Vec<String> {
    let chapter = |(stage, events): &(Stage, Vec<Event>)| {
        let heading = match stage {
            Stage::Youth => "Youth".to_owned(),
            Stage::Term(term) => format!("Term {term}"),
            Stage::War => "At war".to_owned(),
        };
        let events = if events.is_empty() { "begins".to_owned() } else { dotted(events.iter().map(event)) };
        clip(&format!("{heading}: {events}"), MAX_STORY_LINE)
    };
    draft.chapters.iter().map(chapter).collect()
}

pub fn recent(draft: &Draft) -> Vec<String> {
    let mut story = story(draft);
    story.split_off(story.len().saturating_sub(2))
}

pub fn so_far(draft: &Draft) -> Vec<String> {
    let careers = join(draft.terms.iter().map(|(_, career)| career), " → ");
    let lines =
        [parts(who(&draft.sheet.words)), parts([draft.rolled.then(|| v22::attributes(draft.sheet.attributes))])];
    lines.into_iter().chain(v22::skills(&draft.sheet)).chain([careers]).filter(|line| !line.is_empty()).collect()
}

pub fn sheet(draft: &Draft) -> Sheet {
    let (mut sheet, promotions) = (draft.sheet.clone(), draft.promotions[usize::from(draft.sheet.officer)]);
    if sheet.words.rank.is_empty() && promotions > 0 {
        sheet.words.rank = count(promotions as u32, "promotion", "promotions");
    }
    sheet.words.story = story(draft);
    sheet
}
