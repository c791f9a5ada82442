//! What players type in other languages, as the English that the rules read. The words are in each `input.toml`.

use std::{
    collections::{BTreeMap, BTreeSet, HashMap},
    sync::LazyLock,
};

use itertools::Itertools;
use serde::Deserialize;

use super::names::{same, searchable};
use crate::{
    language::{self, Language, LanguagePair, PerLanguage},
    limits::NAME_CHARS,
};

/// No spelling has more words.
const PHRASE_WORDS: usize = 5;
/// What a plural adds to a name in the languages that we have.
const PLURAL_ENDINGS: [&str; 10] = ["", "s", "x", "e", "n", "en", "r", "er", "ar", "or"];

/// A section of `input.toml`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum WordKind {
    Stats,
    Situations,
    Marks,
    Map,
    Route,
    Months,
    Ammo,
    Columns,
    VehicleColumns,
}

/// Each English word with its spellings.
type Words = BTreeMap<WordKind, BTreeMap<String, Vec<String>>>;

static WORDS: PerLanguage<Words> = PerLanguage::new(|language| {
    let read = toml::from_str(language.folder().input);
    read.inspect_err(|error| tracing::error!("{}/input.toml can't be read: {error}", language.code()))
        .unwrap_or_default()
});

/// The English word for each key of a spelling.
static MEANINGS: PerLanguage<HashMap<WordKind, HashMap<String, &str>>> = PerLanguage::new(|language| {
    let index = |words: &'static BTreeMap<String, Vec<String>>| {
        let spellings = words.iter().flat_map(|(english, all)| all.iter().map(move |spelling| (spelling, english)));
        spellings.flat_map(|(spelling, english)| keys(spelling).map(|key| (key, english.as_str()))).collect()
    };
    WORDS.get(language).iter().map(|(&kind, words)| (kind, index(words))).collect()
});

/// The starter pack's English names for each key of a translation.
static ENTRY_NAMES: PerLanguage<HashMap<String, Vec<&str>>> = PerLanguage::new(|language| {
    let names = language::entries(language).iter().filter(|(english, _)| english.len() <= NAME_CHARS);
    names.flat_map(|(english, translated)| keys(translated).map(|key| (key, english.as_str()))).into_group_map()
});

/// A spelling without its accents, and as German and Swedish are typed on a keyboard that lacks them.
fn keys(spelling: &str) -> [String; 2] {
    let letters = [("ä", "ae"), ("ö", "oe"), ("ü", "ue"), ("å", "aa")];
    let spelt_out = letters.into_iter().fold(spelling.to_lowercase(), |text, (letter, two)| text.replace(letter, two));
    [searchable(spelling), searchable(&spelt_out)]
}

fn meaning_in(language: Language, kind: WordKind, key: &str) -> Option<&'static str> {
    MEANINGS.get(language).get(&kind)?.get(key).copied()
}

/// What a word means in each language that has it.
pub fn meanings(kind: WordKind, typed: &str) -> Vec<&'static str> {
    let key = searchable(typed);
    Language::all().filter_map(|language| meaning_in(language, kind, &key)).unique().collect()
}

/// The campaign's language decides, then English, then the reader's language. Other languages must agree.
/// `None` leaves the word to be read as English.
pub fn meaning(kind: WordKind, typed: &str, is_english: impl Fn(&str) -> bool) -> Option<&'static str> {
    let all = Some(meanings(kind, typed)).filter(|all| !all.is_empty())?;
    let (LanguagePair { campaign, reader }, key) = (LanguagePair::current(), searchable(typed));
    let in_another = || meaning_in(reader, kind, &key).or_else(|| all.into_iter().exactly_one().ok());
    meaning_in(campaign, kind, &key).or_else(|| in_another().filter(|_| !is_english(&key)))
}

/// The start and the end of each run of letters.
fn word_spans(text: &str) -> Vec<(usize, usize)> {
    let runs = text.char_indices().chunk_by(|(_, c)| c.is_alphabetic());
    let spans = runs
        .into_iter()
        .filter(|(is_word, _)| *is_word)
        .filter_map(|(_, run)| run.map(|(at, c)| (at, at + c.len_utf8())).reduce(|(start, _), (_, end)| (start, end)));
    spans.collect()
}

/// Most words start no spelling, and this spares them the search for a phrase.
fn may_open_spelling(word: &str) -> bool {
    static KEYS: LazyLock<BTreeSet<&str>> = LazyLock::new(|| {
        let indexes = Language::all().flat_map(|language| MEANINGS.get(language).values());
        indexes.flat_map(HashMap::keys).map(String::as_str).collect()
    });
    let start = searchable(word);
    KEYS.range(start.as_str()..).next().is_some_and(|key| key.starts_with(&start))
}

/// The text with each translated word or phrase in English. `is_english` gets a word in plain lower case.
pub fn in_english(kind: WordKind, text: &str, is_english: impl Fn(&str) -> bool) -> String {
    let spans = word_spans(text);
    let joins = |pair: &&[(usize, usize)]| text[pair[0].1..pair[1].0].chars().all(|c| " -'’".contains(c));
    let mut english = String::new();
    let mut done = 0;
    for (at, &(start, end)) in spans.iter().enumerate() {
        if start < done || !may_open_spelling(&text[start..end]) {
            continue;
        }
        let rest = &spans[at..];
        let joined = 1 + rest.windows(2).take(PHRASE_WORDS - 1).take_while(joins).count();
        let mut ends = rest[..joined].iter().rev().map(|&(_, end)| end);
        if let Some((word, end)) = ends.find_map(|end| Some((meaning(kind, &text[start..end], &is_english)?, end))) {
            english.extend([&text[done..start], word]);
            done = end;
        }
    }
    english + &text[done..]
}

/// Whether any word of the text is in a spelling of another language.
pub fn has_translated_word(text: &str) -> bool {
    static ALL: LazyLock<BTreeSet<String>> = LazyLock::new(|| {
        let words = Language::all().flat_map(|language| WORDS.get(language).values()).flatten();
        let spellings = words.flat_map(|(english, all)| all.iter().filter(|one| !one.eq_ignore_ascii_case(english)));
        let parts = spellings.flat_map(|spelling| spelling.split([' ', '-', '\'']).chain([spelling.as_str()]));
        parts.flat_map(keys).filter(|key| key.len() > 1).collect()
    });
    word_spans(text).into_iter().any(|(start, end)| ALL.contains(&searchable(&text[start..end])))
}

/// The spellings in the campaign's language and the reader's that start so, each after its English word.
pub fn started_in_own_languages(kind: WordKind, start: &str) -> Vec<(&'static str, &'static str)> {
    let LanguagePair { campaign, reader } = LanguagePair::current();
    let own = [campaign, reader].into_iter().filter(|_| may_open_spelling(start));
    let words = own.filter_map(|language| WORDS.get(language).get(&kind)).flatten();
    let all = words.flat_map(|(english, all)| all.iter().map(move |spelling| (english.as_str(), spelling.as_str())));
    all.filter(|(_, spelling)| searchable(spelling).starts_with(start)).collect()
}

/// The first spelling in the reader's language, for a suggestion. It stays English if it would be read as another word.
pub fn for_reader(kind: WordKind, english: &str) -> String {
    let spellings = WORDS.get(LanguagePair::current().reader).get(&kind).and_then(|words| words.get(english));
    let is_read_back = |spelling: &&String| meaning(kind, spelling, |_| false) == Some(english);
    spellings.and_then(|all| all.first()).filter(is_read_back).map_or(english, String::as_str).to_owned()
}

/// The starter pack's English names that a translated name may stand for, singular or plural. Only the campaign's
/// language and the reader's count, since `Plane` and `Pile` are things in English too.
pub fn english_entries(typed: &str) -> Vec<&'static str> {
    let LanguagePair { campaign, reader } = LanguagePair::current();
    let key = searchable(typed);
    // French puts the plural on each word, and Swedish replaces a last vowel.
    let singulars = searchable(&typed.split(' ').map(|word| word.trim_end_matches(['s', 'x'])).join(""));
    let stems = PLURAL_ENDINGS.into_iter().filter_map(|ending| key.strip_suffix(ending)).map(str::to_owned);
    let forms = stems.chain([singulars]).chain(key.strip_suffix("or").map(|stem| format!("{stem}a")));
    let languages = [campaign, reader].into_iter();
    let named = |form: String| languages.clone().filter_map(move |language| ENTRY_NAMES.get(language).get(&form));
    forms.flat_map(named).flatten().copied().unique().collect()
}

/// The listed name that was typed, as it is or in translation.
pub fn listed_entry<'l>(typed: &str, listed: impl Iterator<Item = &'l str>) -> Option<&'l str> {
    let listed = Vec::from_iter(listed);
    let named = |name: &str| listed.iter().copied().find(|listed| same(listed, name));
    named(typed).or_else(|| english_entries(typed).into_iter().find_map(named))
}

#[cfg(test)]
mod tests;
