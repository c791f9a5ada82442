//! An injury's effect as a table prints it, such as `Fall down. RECON and DRIVING –2`.

use std::ops::Range;

use super::{
    condition::{ConditionEffect, StatModifier, TimeInterval},
    stats::StatsParseError,
};
use crate::rules::{
    names::{is_typo, normalize},
    notation::lexer::{TokenKind, tokens},
    skill::Stat,
};

/// Words that change nothing in `-1 to all RECON rolls`.
const FILLERS: [&str; 10] = ["to", "on", "all", "roll", "rolls", "check", "checks", "skill", "tests", "modifier"];
/// A sentence with one of these holds only at times, so its modifiers are not applied to every roll.
const CONDITIONAL: [&str; 9] = ["if", "when", "while", "unless", "except", "against", "during", "using", "for"];

#[derive(Clone, Copy)]
enum EffectTerm {
    Stat(Stat),
    Value(i32),
}

/// What stands between two commas, or a comma and an `and`.
enum EffectPhrase {
    Terms(Vec<EffectTerm>),
    Lethal(TimeInterval),
    Prose,
}

impl ConditionEffect {
    /// As [`Self::read`], but a stat may stand before its modifier, and what is neither goes into the note.
    pub fn from_prose(typed: &str) -> Result<Self, StatsParseError> {
        let puts_stat_first = |span: Range<usize>| matches!(phrase(&typed[span]), Ok(EffectPhrase::Terms(terms)) if matches!(terms[..], [EffectTerm::Stat(_), .., EffectTerm::Value(_)]));
        let is_plain =
            !typed.contains(';') && !typed.contains(". ") && !phrases(typed).into_iter().any(puts_stat_first);
        if let Some(effect) = Self::read(&normalize(typed)).ok().filter(|_| is_plain) {
            return Ok(effect);
        }
        let mut effect = Self::default();
        let mut notes: Vec<String> = Vec::new();
        for sentence in sentences(typed) {
            notes.extend(Some(effect.take_from(sentence)?).filter(|note| !note.is_empty()));
        }
        effect.note = notes.join("; ");
        effect.check().map_err(StatsParseError::LimitExceeded)?;
        Ok(effect)
    }

    /// Whether the note names a modifier, which the bot then does not apply.
    pub fn has_modifier_in_note(&self) -> bool {
        let note = normalize(&self.note);
        tokens(&note).windows(2).any(|pair| {
            let is_sign = matches!(pair[0].kind, TokenKind::Plus | TokenKind::Minus) && !pair[0].glued;
            is_sign && matches!(pair[1].kind, TokenKind::Number(_))
        })
    }

    /// Adds the sentence's modifiers, and returns the rest of it.
    fn take_from(&mut self, sentence: &str) -> Result<String, StatsParseError> {
        if sentence.split([' ', ',', '(']).any(|word| CONDITIONAL.contains(&word.to_lowercase().as_str())) {
            return Ok(sentence.to_owned());
        }
        let mut prose: Vec<Range<usize>> = Vec::new();
        let mut run: Vec<(usize, Vec<EffectTerm>)> = Vec::new();
        let spans = phrases(sentence);
        let mut is_prose = vec![false; spans.len()];
        for at in 0..=spans.len() {
            match spans.get(at).map(|span| phrase(&sentence[span.clone()])).transpose()? {
                Some(EffectPhrase::Terms(terms)) => {
                    run.push((at, terms));
                    continue;
                }
                Some(EffectPhrase::Lethal(interval)) => self.lethal = Some(interval),
                Some(EffectPhrase::Prose) => is_prose[at] = true,
                None => {}
            }
            match modifiers(&Vec::from_iter(run.iter().map(|(_, terms)| &terms[..]))) {
                Some(found) => self.modifiers.extend(found),
                None => run.iter().for_each(|&(at, _)| is_prose[at] = true),
            }
            run.clear();
        }
        for (at, span) in spans.into_iter().enumerate().filter(|&(at, _)| is_prose[at]) {
            match prose.last_mut().filter(|_| at > 0 && is_prose[at - 1]) {
                Some(last) => last.end = span.end,
                None => prose.push(span),
            }
        }
        Ok(Vec::from_iter(prose.into_iter().map(|span| sentence[span].trim())).join(", "))
    }
}

fn sentences(text: &str) -> impl Iterator<Item = &str> {
    let parts = text.split(';').flat_map(|part| part.split(". "));
    parts.map(|part| part.trim().trim_end_matches('.')).filter(|part| !part.is_empty())
}

/// Where the sentence's phrases are.
fn phrases(sentence: &str) -> Vec<Range<usize>> {
    let lower = sentence.to_ascii_lowercase();
    let mut gaps = Vec::from_iter(lower.match_indices(',').chain(lower.match_indices(" and ")));
    gaps.sort_unstable();
    let mut start = 0;
    let mut spans = Vec::new();
    for (at, gap) in gaps.into_iter().chain([(sentence.len(), "")]) {
        spans.extend(Some(start..at).filter(|span| sentence.get(span.clone()).is_some_and(|s| !s.trim().is_empty())));
        start = at + gap.len();
    }
    spans
}

fn phrase(text: &str) -> Result<EffectPhrase, StatsParseError> {
    let text = normalize(text);
    if let Some(interval) = text.to_lowercase().strip_prefix("lethal").and_then(TimeInterval::read) {
        return Ok(EffectPhrase::Lethal(interval));
    }
    let tokens = tokens(&text);
    let kinds = Vec::from_iter(tokens.iter().map(|token| &token.kind).filter(|kind| **kind != TokenKind::Colon));
    let mut terms = Vec::new();
    let mut misspelt = None;
    let mut rest = &kinds[..];
    while !rest.is_empty() {
        let words = Vec::from_iter(rest.iter().take(3).map_while(|kind| match kind {
            TokenKind::Word(word) => Some(word.as_str()),
            _ => None,
        }));
        let mut starts = (1..=words.len()).rev().map(|count| (count, words[..count].concat()));
        let used = match rest {
            [sign @ (TokenKind::Plus | TokenKind::Minus), TokenKind::Number(amount), ..] => {
                let amount = i32::try_from(*amount).unwrap_or(i32::MAX);
                terms.push(EffectTerm::Value(if **sign == TokenKind::Plus { amount } else { -amount }));
                2
            }
            _ if let Some((stat, used)) =
                starts.clone().find_map(|(used, name)| Some((Stat::exactly(&name)?, used))) =>
            {
                terms.push(EffectTerm::Stat(stat));
                used
            }
            [TokenKind::Word(word), ..] if FILLERS.contains(&word.as_str()) => 1,
            _ if let Some((used, name)) = starts.find(|(_, name)| is_misspelt_stat(name)) => {
                misspelt = Some(name);
                used
            }
            _ => return Ok(EffectPhrase::Prose),
        };
        rest = &rest[used..];
    }
    match misspelt {
        Some(name) => Err(StatsParseError::Effect { text: name }),
        None if terms.is_empty() => Ok(EffectPhrase::Prose),
        None => Ok(EffectPhrase::Terms(terms)),
    }
}

fn is_misspelt_stat(word: &str) -> bool {
    word.len() > 4 && Stat::named(word).any(|(name, _)| is_typo(word, &name))
}

/// Pairs stats with their modifiers. `None` if a stat has none, or could belong to either of two.
fn modifiers(phrases: &[&[EffectTerm]]) -> Option<Vec<StatModifier>> {
    let mut found = Vec::new();
    // Stats that stand alone, and the modifier before them that may be theirs.
    let mut loose: Vec<Stat> = Vec::new();
    let mut open: Option<i32> = None;
    let given =
        |stats: Vec<Stat>, value: i32| stats.into_iter().map(move |stat| StatModifier { value, on: Some(stat) });
    for terms in phrases {
        let value_first = matches!(terms.first(), Some(EffectTerm::Value(_)));
        let groups =
            terms.chunk_by(|before, next| !matches!(if value_first { next } else { before }, EffectTerm::Value(_)));
        for group in groups {
            let mut stats = Vec::from_iter(group.iter().filter_map(|term| match term {
                EffectTerm::Stat(stat) => Some(*stat),
                EffectTerm::Value(_) => None,
            }));
            match (group.first()?, group.last()?) {
                (&EffectTerm::Value(value), _) if stats.is_empty() && open.is_none() && !loose.is_empty() => {
                    found.extend(given(std::mem::take(&mut loose), value));
                }
                (&EffectTerm::Value(value), _) => {
                    if !loose.is_empty() {
                        found.extend(given(std::mem::take(&mut loose), open?));
                    }
                    open = Some(value).filter(|_| !stats.is_empty());
                    found.extend(stats.is_empty().then_some(StatModifier { value, on: None }));
                    found.extend(given(stats, value));
                }
                (_, EffectTerm::Value(_)) if open.is_some() && !loose.is_empty() => return None,
                (_, &EffectTerm::Value(value)) => {
                    loose.append(&mut stats);
                    found.extend(given(std::mem::take(&mut loose), value));
                    open = None;
                }
                _ => loose.append(&mut stats),
            }
        }
    }
    if !loose.is_empty() {
        found.extend(given(loose, open?));
    }
    Some(found)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn modifiers_are_taken_and_the_rest_is_kept_as_typed() {
        for (typed, modifiers, note) in [
            ("MOBILITY −1", "-1 mobility", ""),
            ("RECON and DRIVING –2", "-2 recon driving", ""),
            ("Recon, Driving, and Ranged Combat rolls -2; all rolls -1.", "-2 recon driving ranged -1", ""),
            ("-1 RECON, DRIVING -2", "-1 recon -2 driving", ""),
            ("-1 RECON. DRIVING -2", "-1 recon -2 driving", ""),
            ("STAMINA -1 TECH -2", "-1 stamina -2 tech", ""),
            ("Fall down. −2 to CLOSE COMBAT and Strength, can’t run", "-2 close str", "Fall down; can’t run"),
            (
                "Drop what you hold and fall, CUF -1, lethal each shift",
                "-1 cuf lethal shift",
                "Drop what you hold and fall",
            ),
            ("Cannot run", "", "Cannot run"),
            ("MOBILITY becomes a slow action", "", "MOBILITY becomes a slow action"),
            ("When running, MOBILITY −2", "", "When running, MOBILITY −2"),
            ("-1 RECON and TECH, DRIVING -2", "", "-1 RECON and TECH, DRIVING -2"),
            ("Speed -1", "", "Speed -1"),
        ] {
            let effect = ConditionEffect::from_prose(typed).unwrap();
            assert_eq!(
                effect,
                ConditionEffect { note: note.into(), ..ConditionEffect::read(modifiers).unwrap() },
                "{typed}"
            );
            assert_eq!(effect.has_modifier_in_note(), note.contains(['1', '2']), "{typed}");
        }
    }

    #[test]
    fn a_misspelt_stat_is_no_prose() {
        for typed in ["MOBILTY -1", "-1 rekon", "RANGED COMBT and RECON -2"] {
            assert!(matches!(ConditionEffect::from_prose(typed), Err(StatsParseError::Effect { .. })), "{typed}");
        }
    }
}
