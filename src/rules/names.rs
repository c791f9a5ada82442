//! Comparing names as people type them.

use unicode_normalization::UnicodeNormalization;

/// In characters.
pub const MAX_NAME: usize = 40;

/// One line, with a phone's dashes and quotes made plain and invisible characters dropped.
pub fn tidy(text: &str) -> String {
    let plain: String = text
        .nfkc()
        .filter_map(|c| match c {
            '\u{2010}'..='\u{2015}' | '\u{2212}' | '➖' => Some('-'),
            '➕' => Some('+'),
            '‘' | '’' => Some('\''),
            '“' | '”' | '„' => Some('"'),
            '\u{ad}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' => None,
            '\u{2060}'..='\u{2069}' | '\u{feff}' => None,
            c if c.is_control() => Some(' '),
            c => Some(c),
        })
        .collect();
    plain.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// What is left of a name when case, accents, spacing and punctuation are ignored.
pub fn fold(name: &str) -> String {
    let letters: String = if name.is_ascii() {
        let mut plain = name.to_ascii_lowercase();
        plain.retain(|c| c.is_ascii_alphanumeric());
        plain
    } else {
        name.nfkd().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect()
    };
    if letters.is_empty() { tidy(name) } else { letters }
}

pub fn same(one: &str, other: &str) -> bool {
    fold(one) == fold(other)
}

/// A typed name that picks out no one thing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Unmatched {
    pub typed: String,
    /// The names that it starts, or else some of those that there are, the likeliest first.
    pub options: Vec<String>,
    pub ambiguous: bool,
}

/// The candidate with that name, or else the only one whose name starts so.
pub fn find<T>(typed: &str, candidates: impl IntoIterator<Item = (impl Into<String>, T)>) -> Result<T, Unmatched> {
    const OPTIONS: usize = 6;
    let wanted = fold(typed);
    let (mut started, others): (Vec<(String, T)>, Vec<_>) = candidates
        .into_iter()
        .map(|(name, item)| (name.into(), item))
        .partition(|(name, _)| !wanted.is_empty() && fold(name).starts_with(&wanted));
    let exact = started.iter().position(|(name, _)| fold(name) == wanted);
    if let Some(at) = exact.or((started.len() == 1).then_some(0)) {
        return Ok(started.swap_remove(at).1);
    }
    let ambiguous = !started.is_empty();
    let mut options: Vec<String> = if ambiguous { started } else { others }.into_iter().map(|(name, _)| name).collect();
    options.sort_by_cached_key(|name| strsim::osa_distance(&wanted, &fold(name)));
    options.truncate(OPTIONS);
    Err(Unmatched { typed: typed.to_owned(), options, ambiguous })
}

/// The candidate that `typed` is most likely a misspelling of.
pub fn nearest<'a>(typed: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let typed = fold(typed);
    let allowed = typed.chars().count().div_ceil(3);
    candidates
        .into_iter()
        .map(|candidate| (strsim::osa_distance(&typed, &fold(candidate)), candidate))
        .filter(|&(distance, _)| distance <= allowed)
        .min_by_key(|&(distance, _)| distance)
        .map(|(_, candidate)| candidate)
}

/// `name`, or if that is taken, `name (2)` or the next that is free.
pub fn numbered(name: &str, taken: impl Fn(&str) -> bool) -> String {
    let stem: String = name.chars().take(MAX_NAME - " (999)".len()).collect();
    let mut candidates = [name.to_owned()].into_iter().chain((2..).map(|n: u32| format!("{stem} ({n})")));
    candidates.find(|candidate| !taken(candidate)).unwrap_or_default()
}

/// A name without the number that [`numbered`] gave it.
pub fn unnumbered(name: &str) -> &str {
    let parts = name.strip_suffix(')').and_then(|name| name.rsplit_once(" ("));
    parts.filter(|(_, number)| number.parse::<u8>().is_ok()).map_or(name, |(stem, _)| stem)
}
