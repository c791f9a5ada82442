//! Sums of ordinary dice as text.

use crate::{
    discord::text::join,
    rules::plain_dice::{DiceGroup, DiceSum, DiceTerm, KeepRule},
};

fn handful(DiceGroup { count, sides, keep }: DiceGroup) -> String {
    let count = if count == 1 { String::new() } else { count.to_string() };
    match keep {
        KeepRule::All => format!("{count}d{sides}"),
        KeepRule::Highest(kept) => format!("{count}d{sides}kh{kept}"),
        KeepRule::Lowest(kept) => format!("{count}d{sides}kl{kept}"),
    }
}

/// The sum as it was asked for, with `faces` after each handful of dice.
pub fn written(sum: &DiceSum, faces: impl Fn(&DiceTerm) -> String) -> String {
    let terms = sum.0.iter().map(|term| {
        let sign = if term.factor < 0 { '−' } else { '+' };
        let size = term.factor.abs();
        match term.dice.map(handful) {
            None => format!("{sign} {size}"),
            Some(dice) if size == 1 => format!("{sign} {dice}{}", faces(term)),
            Some(dice) => format!("{sign} {dice}{} × {size}", faces(term)),
        }
    });
    join(terms, " ").trim_start_matches("+ ").to_owned()
}

pub fn total(sum: &DiceSum) -> String {
    format!("**{}**", sum.total()).replace('-', "−")
}

/// The total first, then how it came about. Dice that don't count are struck out.
pub fn line(sum: &DiceSum, with_faces: bool) -> String {
    let faces = |term: &DiceTerm| {
        let faces =
            term.kept().into_iter().map(|(face, kept)| if kept { face.to_string() } else { format!("~~{face}~~") });
        if with_faces && (sum.0.len() > 1 || sum.dice() > 1 || term.factor != 1) {
            format!(" ({})", join(faces, ", "))
        } else {
            String::new()
        }
    };
    format!("{} ← {}", total(sum), written(sum, faces))
}
