//! Comparing names as people type them.

use unicode_normalization::UnicodeNormalization;

use crate::{language::translations, limits::NAME_CHARS};

pub use crate::text::{normalize, one_line};

/// What is left of a name when case, accents, spacing and punctuation are ignored. Stored keys are made of it.
pub fn fold(name: &str) -> String {
    let letters: String = if name.is_ascii() {
        let mut plain = name.to_ascii_lowercase();
        plain.retain(|c| c.is_ascii_alphanumeric());
        plain
    } else {
        name.nfkd().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect()
    };
    if letters.is_empty() { normalize(name) } else { letters }
}

/// A number for a name, which never changes. It has 16 digits, and any JSON reader keeps them all.
pub fn digest(name: &str) -> u64 {
    // FNV-1a, since the standard library's hash may change.
    let hash = fold(name)
        .bytes()
        .fold(0xcbf2_9ce4_8422_2325, |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3));
    (1 << 51) + hash % (1 << 51)
}

pub fn same(one: &str, other: &str) -> bool {
    fold(one) == fold(other)
}

/// As [`fold`], with the letters that a plain keyboard lacks spelled as people then type them. For searching.
pub fn searchable(name: &str) -> String {
    let folded = fold(name);
    if folded.is_ascii() {
        return folded;
    }
    let mut plain = String::new();
    for c in folded.chars() {
        match c {
            'ł' => plain.push('l'),
            'ø' => plain.push('o'),
            'đ' | 'ð' => plain.push('d'),
            'ı' => plain.push('i'),
            'ħ' => plain.push('h'),
            'ß' => plain.push_str("ss"),
            'æ' => plain.push_str("ae"),
            'œ' => plain.push_str("oe"),
            'þ' => plain.push_str("th"),
            c => plain.push(c),
        }
    }
    plain
}

/// A typed name that matches nothing, or more than one thing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct UnmatchedName {
    pub typed: String,
    /// The names that it fits, or else some of those that there are, the likeliest first.
    pub options: Vec<String>,
    pub ambiguous: bool,
}

/// How well a typed text fits a name, the best first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum MatchQuality {
    Exact,
    /// All of its translation in the campaign's language or the reader's.
    Translated,
    PlainLetters,
    /// It starts the name, or is some of its later words in full.
    StartOrWords,
    StartOfLaterWord,
    PartOfTranslation,
}

impl MatchQuality {
    /// Fewer letters than this would fit by chance.
    const MIN_WORD_START_CHARS: usize = 3;

    fn by_start(typed: &str, name: &str) -> Option<Self> {
        let wanted = searchable(typed);
        match searchable(name) {
            plain if wanted.is_empty() || !plain.starts_with(&wanted) => None,
            _ if same(typed, name) => Some(Self::Exact),
            plain if plain == wanted => Some(Self::PlainLetters),
            _ => Some(Self::StartOrWords),
        }
    }

    fn by_name(typed: &str, name: &str) -> Option<Self> {
        Self::by_start(typed, name).or_else(|| Self::by_later_word(typed, name))
    }

    /// For the names of the starter pack.
    fn by_translation(typed: &str, name: &str) -> Option<Self> {
        let fit = translations(name).filter_map(|translated| Self::by_name(typed, translated)).min()?;
        Some(if fit <= Self::PlainLetters { Self::Translated } else { Self::PartOfTranslation })
    }

    fn by_later_word(typed: &str, name: &str) -> Option<Self> {
        let wanted = searchable(typed);
        if wanted.is_empty() || !searchable(name).contains(&wanted) {
            return None;
        }
        // A hyphen parts the words of `Nowak-Lis`, but not those of `AK-74`.
        let parts_words = |&(at, gap): &(usize, &str)| gap == " " || name[at + 1..].starts_with(char::is_alphabetic);
        let gaps = Vec::from_iter(name.match_indices([' ', '-']).filter(parts_words).map(|(at, _)| at));
        let fit = |&start: &usize| {
            let mut ends = gaps.iter().copied().filter(|&end| end > start).chain([name.len()]);
            if ends.any(|end| searchable(&name[start..end]) == wanted) {
                return Some(Self::StartOrWords);
            }
            let started =
                wanted.chars().count() >= Self::MIN_WORD_START_CHARS && searchable(&name[start..]).starts_with(&wanted);
            started.then_some(Self::StartOfLaterWord)
        };
        gaps.iter().filter_map(fit).min()
    }
}

/// The candidate with that name, or else the only one that it starts or is a word of.
pub fn find<T>(typed: &str, candidates: impl IntoIterator<Item = (impl Into<String>, T)>) -> Result<T, UnmatchedName> {
    best_fit(typed, candidates, |name| {
        MatchQuality::by_name(typed, name).into_iter().chain(MatchQuality::by_translation(typed, name)).min()
    })
}

/// As [`find`], but only by the start. For keywords, which are read out of a longer line.
pub fn find_by_start<T>(
    typed: &str,
    candidates: impl IntoIterator<Item = (impl Into<String>, T)>,
) -> Result<T, UnmatchedName> {
    best_fit(typed, candidates, |name| MatchQuality::by_start(typed, name))
}

fn best_fit<T>(
    typed: &str,
    candidates: impl IntoIterator<Item = (impl Into<String>, T)>,
    fit: impl Fn(&str) -> Option<MatchQuality>,
) -> Result<T, UnmatchedName> {
    const OPTIONS: usize = 6;
    let rate = |(name, item): (String, T)| (fit(&name), name, item);
    let mut rated = Vec::from_iter(candidates.into_iter().map(|(name, item)| rate((name.into(), item))));
    let best = rated.iter().filter_map(|(fit, ..)| *fit).min();
    rated.retain(|(fit, ..)| *fit == best);
    let is_one_name = best == Some(MatchQuality::Translated) && rated.iter().all(|(_, name, _)| *name == rated[0].1);
    if best == Some(MatchQuality::Exact) || is_one_name || best.is_some() && rated.len() == 1 {
        return Ok(rated.swap_remove(0).2);
    }
    let wanted = searchable(typed);
    let mut options = Vec::from_iter(rated.into_iter().map(|(_, name, _)| name));
    options.sort_by_cached_key(|name| strsim::osa_distance(&wanted, &searchable(name)));
    options.truncate(OPTIONS);
    Err(UnmatchedName { typed: typed.to_owned(), options, ambiguous: best.is_some() })
}

/// The candidate that `typed` is most likely a misspelling of.
pub fn nearest<'a>(typed: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let typed = searchable(typed);
    let allowed = typed.chars().count().div_ceil(3);
    candidates
        .into_iter()
        .map(|candidate| (strsim::osa_distance(&typed, &searchable(candidate)), candidate))
        .filter(|&(distance, _)| distance <= allowed)
        .min_by_key(|&(distance, _)| distance)
        .map(|(_, candidate)| candidate)
}

/// Whether `typed` is so close to another name that it is likelier a typing error than a name of its own.
/// Names can be as close as Biology and Geology, Armed and Unarmed Martial Arts, or Wound 1 and Wound 2.
pub fn is_typo(typed: &str, name: &str) -> bool {
    let typed = searchable(typed);
    let name = searchable(name);
    let digits = |text: &str| text.replace(|c: char| !c.is_ascii_digit(), "");
    let long = typed.chars().count() >= 10 && !typed.ends_with(&name) && !name.ends_with(&typed);
    digits(&typed) == digits(&name) && strsim::osa_distance(&typed, &name) <= 1 + usize::from(long)
}

/// The known name that `typed` is a typing error for, unless it is known itself.
pub fn mistyped<'a>(typed: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let close = Vec::from_iter(known.into_iter().filter(|name| is_typo(typed, name)));
    close.first().copied().filter(|_| !close.iter().any(|name| same(name, typed)))
}

/// What follows `new skill` or the like, with which a player insists on a name that is close to another.
pub fn after_new<'a>(kind: &str, text: &'a str) -> Option<&'a str> {
    let opening = format!("new {kind} ");
    let (start, name) = text.split_at_checked(opening.len())?;
    start.eq_ignore_ascii_case(&opening).then_some(name)
}

/// Cuts a list at its commas and semicolons, but not within a known name that has one.
pub fn split_list<'a>(typed: &'a str, known: &[impl AsRef<str>]) -> Vec<&'a str> {
    const MARKS: [char; 2] = [',', ';'];
    let with_marks = Vec::from_iter(known.iter().map(AsRef::as_ref).filter(|name| name.contains(MARKS)));
    let mut rest = typed;
    let mut names = Vec::new();
    loop {
        let mut ends = rest.match_indices(MARKS).map(|(at, _)| at).chain([rest.len()]);
        let first = ends.next().unwrap_or(rest.len());
        let is_known = |&end: &usize| with_marks.iter().any(|name| same(name, &rest[..end]));
        let end = ends.take_while(|&end| end <= 4 * NAME_CHARS).filter(is_known).last().unwrap_or(first);
        names.extend(Some(&rest[..end]).filter(|name| !name.trim().is_empty()));
        match rest.get(end + 1..) {
            Some(after) => rest = after,
            None => return names,
        }
    }
}

/// `name`, or if that is taken, `name (2)` or the next that is free.
pub fn numbered(name: &str, taken: impl Fn(&str) -> bool) -> String {
    let stem = stem(name);
    let mut candidates = [name.to_owned()].into_iter().chain((2..).map(|n: u32| format!("{stem} ({n})")));
    candidates.find(|candidate| !taken(candidate)).unwrap_or_default()
}

/// Whether [`numbered`] could have made `name` of `original`.
pub fn is_numbered_copy(name: &str, original: &str) -> bool {
    unnumbered(name) != name && same(unnumbered(name), &stem(original))
}

/// As much of a name as leaves room for a number.
fn stem(name: &str) -> String {
    name.chars().take(NAME_CHARS - " (999)".len()).collect()
}

/// A name without the number that [`numbered`] gave it.
pub fn unnumbered(name: &str) -> &str {
    let parts = name.strip_suffix(')').and_then(|name| name.rsplit_once(" ("));
    parts.filter(|(_, number)| number.parse::<u8>().is_ok()).map_or(name, |(stem, _)| stem)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_found_by_any_word_and_in_plain_letters() {
        let party = ["Łukasz Wójcik", "Søren Nowak-Lis", "Anna Nowak", "Nowakowski", "AK-74", "Lis"];
        let found = |typed| find(typed, party.map(|name| (name, name))).map_err(|unmatched| unmatched.ambiguous);
        for typed in ["Lukasz", "Wojcik", "luk", "wój", "lukasz wojcik"] {
            assert_eq!(found(typed), Ok("Łukasz Wójcik"), "{typed}");
        }
        assert_eq!(["soren", "nowak-lis", "lis"].map(found), [Ok(party[1]), Ok(party[1]), Ok("Lis")]);
        assert_eq!(["Nowak", "ojcik", "74", "w"].map(found), [Err(true), Err(false), Err(false), Err(false)]);
        assert_eq!(fold("Łukasz Wójcik"), "łukaszwojcik", "stored keys would be lost");
    }

    #[test]
    fn a_list_is_not_cut_within_a_name() {
        let known = ["Smith, John", "Ann Marie", "Ann"];
        assert_eq!(split_list("Ann, Marie;smith, john,, Smith", &known), ["Ann", " Marie", "smith, john,", " Smith"]);
    }
}
