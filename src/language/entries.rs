//! The starter pack's names and texts in each language. What is stored keeps its English name.

use std::collections::BTreeMap;

use super::{Language, LanguagePair, PerLanguage, in_both, pseudo};

static ENTRIES: PerLanguage<BTreeMap<String, String>> = PerLanguage::new(|language| {
    if language == Language::PSEUDO {
        let all = Language::all().flat_map(|language| ENTRIES.get(language).keys());
        return all.map(|english| (english.clone(), pseudo(english))).collect();
    }
    let read = toml::from_str(language.folder().starter);
    read.inspect_err(|error| tracing::error!("{}/starter.toml can't be read: {error}", language.code()))
        .unwrap_or_default()
});

/// Text that is not the starter pack's comes back unchanged.
pub fn entry_in(language: Language, english: &str) -> &str {
    ENTRIES.get(language).get(english).map_or(english, String::as_str)
}

/// The name of gear, an injury, a specialty or a table, for a message.
pub fn entry_name(english: &str) -> String {
    in_both(|language, _| entry_in(language, english).to_owned())
}

/// A name in the campaign's language and the reader's, where they have it.
pub fn translations(english: &str) -> impl Iterator<Item = &'static str> {
    let LanguagePair { campaign, reader } = LanguagePair::current();
    [campaign, reader].into_iter().filter_map(move |language| Some(ENTRIES.get(language).get(english)?.as_str()))
}

/// Each English text with its translation.
pub fn entries(language: Language) -> &'static BTreeMap<String, String> {
    ENTRIES.get(language)
}
