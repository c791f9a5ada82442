//! The languages that we have, and which of them an event is answered in.

mod entries;
mod event;
mod versions;

pub use entries::{entries, entry_in, entry_name, translations};
pub use event::{EventLanguages, LanguagePair, carry, only};
use serde::{Deserialize, Serialize};
pub use versions::{in_both, map_versions, version};

/// One folder of `data/locales`.
pub struct LanguageFolder {
    /// Discord's locale.
    pub code: &'static str,
    pub messages: &'static [&'static str],
    /// Empty if the folder lacks the file.
    pub input: &'static str,
    starter: &'static str,
}

// `build.rs` writes `FOLDERS` and their `COUNT`: English first, and the pseudo-language last.
include!(concat!(env!("OUT_DIR"), "/folders.rs"));

/// Stored as its code. The default is English.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(from = "String", into = "&str")]
pub struct Language(usize);

/// A value for each language, made when it is first needed.
pub struct PerLanguage<T> {
    values: [std::sync::OnceLock<T>; COUNT],
    make: fn(Language) -> T,
}

impl<T> PerLanguage<T> {
    pub const fn new(make: fn(Language) -> T) -> Self {
        Self { values: [const { std::sync::OnceLock::new() }; COUNT], make }
    }

    pub fn get(&self, language: Language) -> &T {
        self.values[language.0].get_or_init(|| (self.make)(language))
    }
}

impl Language {
    pub const ENGLISH: Self = Self(0);
    /// English with every translatable text in ‹ and ›, which shows the text that is not.
    pub const PSEUDO: Self = Self(COUNT - 1);

    /// Those that players are offered.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..Self::PSEUDO.0).map(Self)
    }

    /// By Discord's locale, or else by the part before its hyphen.
    pub fn find(locale: &str) -> Option<Self> {
        let base = |code: &str| code.split(['-', '_']).next().map(str::to_ascii_lowercase);
        let exact = FOLDERS.iter().position(|folder| folder.code.eq_ignore_ascii_case(locale));
        exact.map(Self).or_else(|| Self::all().find(|language| base(language.code()) == base(locale)))
    }

    pub fn folder(self) -> &'static LanguageFolder {
        &FOLDERS[self.0]
    }

    pub fn code(self) -> &'static str {
        self.folder().code
    }
}

impl From<String> for Language {
    fn from(locale: String) -> Self {
        Self::find(&locale).unwrap_or_default()
    }
}

impl From<Language> for &'static str {
    fn from(language: Language) -> Self {
        language.code()
    }
}

/// A text as the pseudo-language shows it.
pub fn pseudo(text: &str) -> String {
    let words = text.trim();
    if words.contains(char::is_alphabetic) {
        text.replacen(words, &format!("‹{words}›"), 1)
    } else {
        text.to_owned()
    }
}

#[test]
fn a_locale_finds_its_language_or_else_english() {
    let code = |locale: &str| Language::from(locale.to_owned()).code();
    assert_eq!(
        ["fr", "sv-SE", "SV", "de-AT", "en-GB", "ja", ""].map(code),
        ["fr", "sv-SE", "sv-SE", "de", "en", "en", "en"]
    );
    assert_eq!(serde_json::to_string(&Language::find("sv")).unwrap(), "\"sv-SE\"");
}
