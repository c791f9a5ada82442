//! Version 2.2's rolls and sheets in words.

use strum::VariantArray;

use super::view::{Told, dollars, parts, plus, who};
use crate::{
    discord::{
        message::{Card, Reply, runs},
        text::{bold, count, dotted, escape, join, signed},
    },
    rules::v22::{
        Attribute, Sheet,
        equipment::{Category, Find, Lookup, Pool, ROUNDS_IN_LOT},
        initiative::Wound,
        sheet::HitCapacity,
        task::{Attempt, Verdict},
        war::{MAX_TERMS, Method, Outbreak},
    },
    table::classic::equipment::Pools,
};

pub const TERMS_ARE_MODERN: &str = "`terms` goes with the modern method only, as in `terms:3-5`.";
pub const TERM_IS_CLASSIC: &str = "`after_term` goes with the classic method only, as in `/v22 war after_term:2`.";

pub fn bad_terms() -> String {
    format!(
        "The modern method needs `terms`: a number or a range from 1 to {MAX_TERMS}, as in `terms:4` or `terms:3-5`."
    )
}

pub fn task(Attempt { task, face, verdict }: Attempt) -> Told {
    let words = match verdict {
        Verdict::Outstanding => "Outstanding success",
        Verdict::Success => "Success",
        Verdict::Failure => "Failure",
        Verdict::Catastrophic => "Catastrophic failure",
    };
    let overruled = (verdict.succeeds() != (face <= task.target())).then_some(match face {
        1 => "A 1 always succeeds.",
        _ if task.direct_fire => "Direct fire always misses on 17 to 20.",
        _ => "A 20 always fails.",
    });
    Told {
        faces: format!("d20 {face} · {}", task.difficulty),
        figures: format!("asset {}{} needs {} or less", task.asset, plus(task.modifier), task.target()),
        notes: Vec::from_iter(overruled.map(str::to_owned)),
        ..Told::judged("Task check", verdict.succeeds(), words)
    }
}

pub fn war_dice(outbreak: &Outbreak) -> String {
    let faces = join(&outbreak.faces, ", ");
    match outbreak.method {
        Method::Classic => format!("d10 {faces}"),
        Method::Modern(least, most) if least == most => "fixed".to_owned(),
        Method::Modern(least, most) => format!("{least} to {most}: d{} {faces}", most - least + 1),
        Method::RevisedD100 => format!("d100 {faces}"),
        Method::RevisedD10 => format!("single d10 {faces}"),
    }
}

pub fn war(outbreak: &Outbreak) -> Told {
    let verdict = format!("**{}** after term {}", if outbreak.comes { "War" } else { "No war" }, outbreak.term);
    let notes = Vec::from_iter(outbreak.comes.then(|| "One wartime term follows.".to_owned()));
    Told { title: "When war breaks out", verdict, faces: war_dice(outbreak), notes, ..Told::default() }
}

fn lookup(lookup: &Lookup) -> String {
    format!(
        "**{}**{}",
        lookup.result,
        lookup.text.as_ref().map(|text| format!(" {}", escape(text))).unwrap_or_default()
    )
}

pub fn pool(Pool { military, other }: Pool) -> String {
    format!("{military} military and {}", count(other.unsigned_abs(), "other die", "other dice"))
}

pub fn equipment(find: &Find) -> Told {
    let comes_with = match find.category {
        Category::CivilianAmmunition | Category::MilitaryAmmunition => {
            Some(format!("{} rounds, in lots of {ROUNDS_IN_LOT}", find.total.result * ROUNDS_IN_LOT))
        }
        Category::CivilianVehicles => Some("Full tank".to_owned()),
        Category::MilitaryVehicles => Some("Full tank and ammunition".to_owned()),
        _ => None,
    };
    let detail = find.category.detail().zip(find.detail.as_ref());
    let notes = [
        Some(parts([comes_with, find.wear.map(|wear| format!("wear {wear}"))])),
        detail.map(|((what, sides), it)| format!("{what} d{sides} {}", lookup(it))),
        find.left.map(|left| format!("Left: {}", pool(left))),
    ];
    Told {
        title: "Party equipment",
        verdict: format!("{}: {}", find.category, lookup(&find.total)),
        faces: format!("{}d6 {}", find.faces.len(), join(&find.faces, ", ")),
        notes: notes.into_iter().flatten().collect(),
        ..Told::default()
    }
}

pub fn vehicles(rolls: &[Lookup]) -> Told {
    let known = Vec::from_iter(rolls.iter().filter(|it| it.text.is_some()).map(lookup));
    Told {
        title: "Starting vehicles",
        verdict: format!("d6 {}", join(rolls.iter().map(|it| format!("**{}**", it.result)), ", ")),
        notes: if known.is_empty() { vec!["Look each up in your starting vehicle table.".into()] } else { known },
        ..Told::default()
    }
}

const SPENDING: &str = "/v22 equipment spends dice; as:party spends the party's";

pub fn pools(pools: &Pools) -> Reply {
    let each = pools.characters.iter().map(|(name, it)| format!("{}: {}", bold(name), pool(*it)));
    let lines = Vec::from_iter([format!("**The party**: {}", pool(pools.party))].into_iter().chain(each));
    Card { footer: SPENDING.into(), ..Card::new("Equipment dice", lines) }.into()
}

pub fn earned(earned: Pool) -> Reply {
    Card { footer: SPENDING.into(), ..Card::new("Equipment dice", vec![format!("Those terms give {}.", pool(earned))]) }
        .into()
}

pub fn attributes(scores: [i32; 6]) -> String {
    dotted(Attribute::VARIANTS.iter().zip(scores).map(|(attribute, score)| format!("{attribute} **{score}**")))
}

/// In lines that each fit an embed.
pub fn skills(sheet: &Sheet) -> Vec<String> {
    let skills = Vec::from_iter(sheet.skills.iter().map(|skill| {
        let attribute = skill.attribute.map(|it| format!(" ({it})")).unwrap_or_default();
        format!("{}{attribute} **{}**", escape(&skill.name), skill.level)
    }));
    runs(&skills, 1500).into_iter().map(dotted).collect()
}

/// All but the notes and the story.
pub fn sheet(sheet: &Sheet) -> Vec<String> {
    let (HitCapacity { head, chest, other }, [normal, burdened, hard]) = (sheet.hit_capacity(), sheet.loads());
    let terms = format!("{}, {} military", count(sheet.terms.unsigned_abs(), "term", "terms"), sheet.military_terms);
    let life = [Some("Version 2.2".to_owned()), Some(format!("{}, {}", sheet.sex, sheet.age()))];
    let wounded = (sheet.wound != Wound::None)
        .then(|| format!("🩸 {} wound: now {}", sheet.wound, (sheet.initiative - sheet.wound.penalty()).max(0)));
    let top = [
        parts(life.into_iter().chain(who(&sheet.words)).chain([sheet.officer.then(|| "officer".into()), Some(terms)])),
        attributes(sheet.attributes),
    ];
    let rest = [
        parts([Some(format!("Initiative **{}**", sheet.initiative)), wounded]),
        format!(
            "Variants: modifier {} · coolness {} · by agility {} · term rating {}",
            signed(sheet.modifier),
            sheet.coolness(),
            sheet.by_agility(),
            sheet.by_terms()
        ),
        format!("Hit capacity: head {head} · chest {chest} · abdomen and each limb {other}"),
        format!("Load {normal} kg · burdened {burdened} · hard work {hard}"),
        format!(
            "Weight {} kg · Throw {} m · Unarmed damage {}",
            sheet.weight(),
            sheet.throw_range(),
            sheet.unarmed_damage()
        ),
        parts([
            Some(format!("Rads {} · {}", sheet.rads, dollars(sheet.money()))),
            (sheet.pool != Pool::default()).then(|| format!("Equipment: {}", pool(sheet.pool))),
        ]),
    ];
    top.into_iter().chain(skills(sheet)).chain(rest).collect()
}
