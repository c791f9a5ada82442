//! What each step of the fourth edition's two methods asks.

use strum::VariantArray;

use crate::{
    commands::create::steps::Prompt,
    discord::text::{bold, count, join},
    rules::{
        creation::{
            Draft, Event, Origin, Pick, Question, Recipe, Stage, Throw,
            careers::{Career, Requirement},
            promotion_chance,
            tables::{Named, Tables},
        },
        rating::Rating,
        skill::Skill,
        steps::Ask,
    },
};

const FROM_BOOK: &str = "No pack lists them, so keep to those in your book.";

pub fn prompt(tables: &Tables, draft: &Draft, ask: &Ask<Recipe>) -> Prompt {
    let from_book = |missing: bool| if missing { FROM_BOOK } else { "" };
    let (call, question, advice): (&str, String, String) = match &ask.question {
        Question::Roll(throw) => {
            let (call, question) = roll(*throw);
            (call, question.into(), "Once you roll, the choices before it stand.".into())
        }
        Question::Archetype => ("Archetype", "Choose an archetype.".into(), String::new()),
        Question::Nationality => ("Nationality", "Choose a nationality.".into(), String::new()),
        Question::Branch => ("Branch", "Choose a branch.".into(), String::new()),
        Question::Rank => ("Rank", "Roll or choose a rank.".into(), String::new()),
        Question::Local => (
            "",
            "Are you a local of the country where the game is set?".into(),
            "A civilian from elsewhere is drafted when the war breaks out.".into(),
        ),
        Question::Trade { increases } => (
            "",
            format!("You have {increases} attribute increases. Lower one attribute to D for one more?"),
            match draft.archetype {
                Some(_) => key_attribute(draft),
                None => "A D closes Officer and Police Officer, among other careers.".into(),
            },
        ),
        Question::Raise { left } => ("", format!("Raise an attribute: {left} to go."), key_attribute(draft)),
        Question::Skills(Rating::B) => {
            let missing = ask.options.len() == Skill::VARIANTS.len();
            ("Skill at B", "Choose one of the archetype's key skills at B.".into(), from_book(missing).into())
        }
        Question::Skills(rating) => ("Skills", format!("Choose any {} skills at {rating}.", ask.picks), String::new()),
        Question::Cuf => {
            ("", "What is the archetype's Coolness Under Fire?".into(), "Your book says. If in doubt, keep D.".into())
        }
        Question::ChildhoodSkill => {
            let missing = tables.childhoods.iter().all(|it| it.skills.is_empty());
            ("Skill", "Take one of that childhood's skills at D.".into(), from_book(missing).into())
        }
        Question::Career(closed) => {
            ("Career", format!("Choose a career for term {}.", draft.careers.len() + 1), closed_careers(closed))
        }
        Question::Area(closed) => ("Area", "Choose the officer's functional area.".into(), closed_careers(closed)),
        Question::Train { left, unranked } => {
            let advice = match term_careers(draft).any(|it| tables.career(it).is_none_or(|it| it.skills.is_empty())) {
                true => "No pack lists this career's skills, so keep to your book's, or Stamina, Mobility and Driving.",
                false if *unranked => "Command is only for a Corporal or above.",
                false => "",
            };
            ("Skill", format!("Raise a skill: {} to go.", count((*left).into(), "step", "steps")), advice.into())
        }
        Question::Promotion => (
            "",
            "Roll for promotion, on a skill that you raised.".into(),
            "A 6 or more on either die earns a specialty. Once you roll, the choices before it stand.".into(),
        ),
        Question::SpecialtyTable => ("", "Roll the specialty on which table?".into(), String::new()),
        Question::Specialty => {
            let (question, advice) = specialty(draft, ask);
            ("Specialty", question, advice)
        }
        Question::Ageing => ("", "The years tell. Lower an attribute.".into(), String::new()),
        Question::WarSkills if ask.picks == 1 => ("Skill", "Raise one more skill, any you like.".into(), String::new()),
        Question::WarSkills => ("Two skills", "Raise any two different skills.".into(), String::new()),
        Question::Gear => ("Gear", "Take one of these.".into(), String::new()),
    };
    Prompt {
        line: None,
        lines: [format!("▶ **{question}**"), advice].into_iter().filter(|line| !line.is_empty()).collect(),
        labels: ask.options.iter().map(|pick| label(tables, draft, &ask.question, pick)).collect(),
        call: call.into(),
        skip: if ask.question == Question::Specialty { "Later" } else { "Another" },
    }
}

const fn roll(throw: Throw) -> (&'static str, &'static str) {
    match throw {
        Throw::Rank => ("Roll d6", "Roll for your rank."),
        Throw::Increases => ("Roll 2d3", "Roll for your attribute increases."),
        Throw::Childhood => ("Roll d6", "Roll for your childhood."),
        Throw::Promotion => ("Roll", "Roll for promotion."),
        Throw::Specialty => ("Roll d6", "Roll for a specialty."),
        Throw::Years => ("Roll", "Roll for the years that pass, for ageing and for war."),
        Throw::War => ("Roll d8", "Roll to see whether the war breaks out."),
        Throw::Supplies => ("Roll", "Roll for supplies and rads."),
    }
}

fn key_attribute(draft: &Draft) -> String {
    draft.key_attribute.map(|it| format!("The archetype's key attribute is {it}.")).unwrap_or_default()
}

/// This term's career, and an officer's area.
fn term_careers(draft: &Draft) -> impl Iterator<Item = Career> {
    draft.story.last().into_iter().flat_map(|chapter| {
        let area = chapter.events.iter().filter_map(|it| if let Event::Area(area) = it { Some(*area) } else { None });
        area.chain(if let Stage::Term(_, career) = chapter.stage { Some(career) } else { None })
    })
}

fn specialty(draft: &Draft, ask: &Ask<Recipe>) -> (String, String) {
    let Some(specialty) = draft.specialties.last() else { return Default::default() };
    let table = match (specialty.origin, &specialty.duplicate) {
        (_, Some(name)) => return ("Choose any other specialty.".into(), format!("You already have {}.", bold(name))),
        (Origin::Archetype, _) => {
            let advice =
                if ask.options.is_empty() { FROM_BOOK } else { "One off its list needs the referee's consent." };
            return ("Choose one of the archetype's specialties.".into(), advice.into());
        }
        (Origin::Childhood, _) => "your childhood's specialties".to_owned(),
        (Origin::Career(career), _) => format!("the {career} specialties (pages 32 to 38)"),
        (Origin::War(column), _) => format!("the {column} column of the At War table (page 39)"),
    };
    let face = specialty.face.unwrap_or_default();
    ("Name the specialty.".into(), format!("Look up **{face}** in {table}. If you already have it, take any other."))
}

fn closed_careers(closed: &[(Career, Vec<Requirement>)]) -> String {
    let line =
        |(career, unmet): &(_, Vec<_>)| format!("🔒 {career} needs {}", join(unmet.iter().map(requirement), ", "));
    join(closed.iter().map(line), "\n")
}

fn requirement(requirement: &Requirement) -> String {
    match requirement {
        Requirement::AtLeast(attribute, rating) => format!("{attribute} {rating}+"),
        Requirement::AtMost(attribute, rating) => format!("{attribute} {rating} or lower"),
        Requirement::EitherAtLeast([one, other], rating) => format!("{one} or {other} {rating}+"),
        Requirement::NoAttributeAtD => "no attribute at D".into(),
        Requirement::Terms(1, career @ (Career::PoliceOfficer | Career::Agent)) => format!("a term as {career}"),
        Requirement::Terms(1, career) => format!("a term in {career}"),
        Requirement::Terms(terms, career) => format!("{terms} terms in {career}"),
        Requirement::TermIn(group) => format!("a term in any {group} career"),
        Requirement::NoPrison => "no term in prison".into(),
    }
}

fn label(tables: &Tables, draft: &Draft, question: &Question, pick: &Pick) -> String {
    let to =
        |name: &dyn std::fmt::Display, rating: Option<Rating>| format!("{name} to {}", rating.unwrap_or(Rating::A));
    match (pick, question) {
        (Pick::Yes, _) => "Local".into(),
        (Pick::No, Question::Local) => "From elsewhere".into(),
        (Pick::No, _) => "Lower none".into(),
        (Pick::Roll, _) => "🎲 Roll d6".into(),
        (&Pick::Attribute(it), Question::Raise { .. }) => to(&it, draft.attribute(it).up()),
        (&Pick::Attribute(it), _) => to(&it, draft.attribute(it).down()),
        (&Pick::Skill(skill), Question::Promotion) => {
            let (won, all) = promotion_chance(draft, skill);
            format!("🎲 Roll {skill} ({}%)", (100 * won + all / 2) / all)
        }
        (&Pick::Skill(skill), _) => {
            let rating = if let Question::Skills(rating) = question { Some(*rating) } else { draft.next_rating(skill) };
            format!("{} · {} {}", to(&skill, rating), skill.attribute(), draft.attribute(skill.attribute()))
        }
        (Pick::Rating(rating), _) if *rating == draft.cuf => format!("Keep {rating}"),
        (Pick::Rating(rating), _) => format!("CUF {rating}"),
        (Pick::Career(career), Question::SpecialtyTable) => format!("🎲 {career}"),
        (Pick::Career(career), Question::Area(_)) => career.to_string(),
        (Pick::Career(career), _) => format!("{career} · {}", career.group()),
        (Pick::Name(name), Question::Specialty)
            if let Some(Named(skill)) = tables.specialty(name).and_then(|it| it.skill) =>
        {
            format!("{name} · {skill}")
        }
        (Pick::Name(name), _) => name.clone(),
    }
}
