//! Sums of ordinary dice as text.

use crate::{
    discord::text::{join, signed},
    rules::plain_dice::{DiceGroup, DiceSum, DiceTerm, FaceRange, KeepRule},
};

fn comparison(faces: FaceRange) -> String {
    match faces {
        FaceRange::Exactly(face) => format!("={face}"),
        FaceRange::AtLeast(face) => format!(">={face}"),
        FaceRange::AtMost(face) => format!("<={face}"),
    }
}

/// `ro` and `rr` mean the same in other bots, where `r` does not.
fn handful(dice: DiceGroup) -> String {
    let count = if dice.count == 1 { String::new() } else { dice.count.to_string() };
    let sides = if dice.is_fate { "F".to_owned() } else { dice.sides.to_string() };
    let reroll = dice.reroll.map(|rule| {
        let faces = if rule.faces == FaceRange::Exactly(1) { "1".to_owned() } else { comparison(rule.faces) };
        format!("{}{faces}", if rule.once { "ro" } else { "rr" })
    });
    let keep = match dice.keep {
        KeepRule::All => None,
        KeepRule::Highest(kept) => Some(format!("kh{kept}")),
        KeepRule::Lowest(kept) => Some(format!("kl{kept}")),
    };
    let rules = [reroll, keep, dice.successes.map(comparison), dice.explodes.then(|| "!".to_owned())];
    format!("{count}d{sides}{}", String::from_iter(rules.into_iter().flatten()))
}

/// The sum as it was asked for, with `faces` after each handful of dice.
pub fn written(sum: &DiceSum, faces: &dyn Fn(&DiceTerm) -> String) -> String {
    let terms = sum.0.iter().map(|term| {
        let dice = term.dice.map(|dice| handful(dice) + &faces(term));
        let mut parts = Vec::from_iter(
            dice.into_iter().chain(term.brackets.iter().map(|inner| format!("({})", written(inner, faces)))),
        );
        if term.factor.abs() != 1 || parts.is_empty() {
            parts.push(term.factor.abs().to_string());
        }
        let divisor = term.divisor.map(|divisor| format!(" ÷ {divisor}")).unwrap_or_default();
        format!("{} {}{divisor}", if term.factor < 0 { '−' } else { '+' }, parts.join(" × "))
    });
    join(terms, " ").trim_start_matches("+ ").to_owned()
}

pub fn total(sum: &DiceSum) -> String {
    format!("**{}**", sum.total()).replace('-', "−")
}

/// A face, after the one that it replaced if it was rolled again.
pub fn face(term: &DiceTerm, at: usize) -> String {
    let shown = |face: u32| match term.dice.filter(|dice| dice.is_fate).map(|dice| dice.worth(face)) {
        Some(0) => "0".to_owned(),
        Some(worth) => signed(worth),
        None => face.to_string(),
    };
    let earlier = term.rerolled.iter().filter(|(index, _)| *index == at).map(|(_, face)| face);
    join(earlier.chain(term.faces.get(at)).copied().map(shown), "→")
}

/// The total first, then how it came about. Dice that don't count are struck out.
pub fn line(sum: &DiceSum, with_faces: bool) -> String {
    let is_its_face = sum.thrown() == 1
        && matches!(&sum.0[..], [term] if term.faces.first().map(|&face| i64::from(face)) == Some(sum.total()) && term.factor == 1 && term.divisor.is_none());
    let faces = |term: &DiceTerm| {
        let faces = term
            .kept()
            .into_iter()
            .enumerate()
            .map(|(at, (_, counts))| if counts { face(term, at) } else { format!("~~{}~~", face(term, at)) });
        if with_faces && !is_its_face { format!(" ({})", join(faces, ", ")) } else { String::new() }
    };
    format!("{} ← {}", total(sum), written(sum, &faces))
}
