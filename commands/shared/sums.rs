//! Sums of ordinary dice as text.

use crate::{
    discord::text::join,
    rules::ordinary::{Handful, Keep, Sum, Term},
};

fn handful(Handful { count, sides, keep }: Handful) -> String {
    let count = if count == 1 { String::new() } else { count.to_string() };
    match keep {
        Keep::All => format!("{count}d{sides}"),
        Keep::Highest(kept) => format!("{count}d{sides}kh{kept}"),
        Keep::Lowest(kept) => format!("{count}d{sides}kl{kept}"),
    }
}

/// The sum as it was asked for, with `faces` after each handful of dice.
pub fn written(sum: &Sum, faces: impl Fn(&Term) -> String) -> String {
    let terms = sum.0.iter().map(|term| {
        let (sign, size) = (if term.factor < 0 { '−' } else { '+' }, term.factor.abs());
        match term.dice.map(handful) {
            None => format!("{sign} {size}"),
            Some(dice) if size == 1 => format!("{sign} {dice}{}", faces(term)),
            Some(dice) => format!("{sign} {dice}{} × {size}", faces(term)),
        }
    });
    join(terms, " ").trim_start_matches("+ ").to_owned()
}

pub fn total(sum: &Sum) -> String {
    format!("**{}**", sum.total()).replace('-', "−")
}

/// The total first, then how it came about. Dice that don't count are struck out.
pub fn line(sum: &Sum, with_faces: bool) -> String {
    let faces = |term: &Term| {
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
