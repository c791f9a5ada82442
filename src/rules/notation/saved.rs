//! Rolls that were saved under a name.

use serde::{Deserialize, Serialize};

use super::{Notation, NotationParseError, RollInput, split_title};
use crate::{
    limits::NAME_CHARS,
    rules::names::{self, fold, normalize},
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Macro {
    pub name: String,
    /// As it was typed.
    pub dice: String,
}

impl Macro {
    /// Whether a macro may have this name: it must not be valid notation, or contain notation's signs.
    pub fn is_valid_name(name: &str) -> bool {
        let marked = name.contains(['+', ':', '=', '#']) || name.contains(" -") || name.starts_with('-');
        !marked && [name, &fold(name)].iter().all(|name| name.parse::<Notation>().is_err())
    }

    /// Case, accents and punctuation don't matter, but `burst-2` is never taken for `Burst 2`.
    fn is_called(&self, typed: &str, folded: &str) -> bool {
        fold(&self.name) == folded
            && (!typed.contains(['+', '-', ':', '=']) || typed.to_lowercase() == self.name.to_lowercase())
    }
}

impl RollInput<'_> {
    /// Reads a roll that may name a macro. What is typed adds to its modifier, and replaces its ammo
    /// dice, attribute, title and audience.
    pub fn read_with(self, macros: &[Macro]) -> Result<Notation, NotationParseError> {
        let read = self.read();
        // A macro that was saved before its name became a word in some language keeps that name.
        let named = take_name(&normalize(self.dice), macros);
        let Some((called, rest)) = named.filter(|(called, _)| read.is_err() || !Macro::is_valid_name(&called.name))
        else {
            let Err(error) = read else { return read };
            let NotationParseError::Unknown { word, nearest: near } = error else { return Err(error) };
            let named = names::nearest(&word, macros.iter().map(|saved| saved.name.as_str())).map(str::to_owned);
            return Err(NotationParseError::Unknown { word, nearest: named.or(near) });
        };
        let mut saved: Notation = called.dice.parse()?;
        let ammo = saved.ammo.take();
        let attribute = saved.attribute.take();
        let title = saved.title.take();
        let visibility = saved.visibility.take();
        let typed = RollInput { dice: &rest, ..self }.read_onto(saved)?;
        Ok(Notation {
            ammo: typed.ammo.or(ammo),
            attribute: typed.attribute.or(attribute),
            title: typed.title.or(title).or_else(|| Some(called.name.clone())),
            visibility: typed.visibility.or(visibility),
            ..typed
        })
    }
}

/// The macro that the longest run of words names, and the line without them.
fn take_name<'a>(line: &str, macros: &'a [Macro]) -> Option<(&'a Macro, String)> {
    let dice = split_title(line).0;
    let starts = [0].into_iter().chain(dice.match_indices(' ').map(|(at, _)| at + 1));
    let ends = || dice.match_indices([' ', '+', '-', ',']).map(|(at, _)| at).chain([dice.len()]);
    let spans = starts.flat_map(|start| ends().filter(move |&end| end > start).map(move |end| start..end));
    let named = spans.filter(|span| dice[span.clone()].chars().count() <= NAME_CHARS).filter_map(|span| {
        let typed = &dice[span.clone()];
        let folded = fold(&dice[span.clone()]);
        Some((macros.iter().find(|saved| saved.is_called(typed, &folded))?, span))
    });
    let (called, span) = named.max_by_key(|(_, span)| span.len())?;
    Some((called, format!("{} {}", &line[..span.start], &line[span.end..])))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(dice: &str) -> Result<Notation, NotationParseError> {
        let macros = [
            ("Burst", "B C +1 ammo:3"),
            ("Burst 2", "A A"),
            ("AK-74", "B D 2a # Rifle"),
            ("Żuk!", "C int secret"),
            ("🔫", "D"),
        ];
        let macros = macros.map(|(name, dice)| Macro { name: name.into(), dice: dice.into() });
        RollInput { dice, ..RollInput::default() }.read_with(&macros)
    }

    #[test]
    fn a_macro_takes_whatever_else_is_typed() {
        for (typed, meant) in [
            ("burst", "B C +1 3a # Burst"),
            ("−2 BURST loc", "B C -1 3a loc # Burst"),
            ("burst-2", "B C -1 3a # Burst"),
            ("burst -2", "B C -1 3a # Burst"),
            ("burst 2a # Cover me", "B C +1 2a # Cover me"),
            ("burst 2 +1", "A A +1 # Burst 2"),
            ("ak–74-1", "B D -1 2a # Rifle"),
            ("ak 74", "B D 2a # Rifle"),
            ("zuk emp blind", "C emp blind # Żuk!"),
            ("Żuk!", "C int secret # Żuk!"),
            ("🔫+1", "D +1 # 🔫"),
            ("B C # burst", "B C # burst"),
        ] {
            assert_eq!(read(typed), Ok(meant.parse().unwrap()), "{typed}");
        }
    }

    #[test]
    fn errors_name_the_word_at_fault() {
        assert_eq!(
            read("brust +1"),
            Err(NotationParseError::Unknown { word: "brust".into(), nearest: Some("Burst".into()) })
        );
        assert_eq!(read("burst D"), Err(NotationParseError::TooManyDice { word: "D".into() }));
    }

    #[test]
    fn no_name_hides_notation() {
        assert!(["burst", "AK-74", "M16 long"].into_iter().all(Macro::is_valid_name));
        assert!(!["bc", "B.C", "str", "3a", "secret", "x +1", "x -1", "x#y"].into_iter().any(Macro::is_valid_name));
    }
}
