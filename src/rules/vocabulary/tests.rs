use super::*;
use crate::{
    language::EventLanguages,
    rules::{
        calendar::GameDate,
        combat::{mark::MarkLabel, situation::Circumstance},
        map::paint::Paint,
        notation::Notation,
        sheet::FourthEditionSheet,
        travel::route::Route,
    },
};

fn spellings(language: Language) -> impl Iterator<Item = (WordKind, &'static str, &'static str)> {
    let words = WORDS.get(language).iter().flat_map(|(&kind, words)| words.iter().map(move |word| (kind, word)));
    words.flat_map(|(kind, (english, all))| all.iter().map(move |spelling| (kind, english.as_str(), spelling.as_str())))
}

fn within<T>(campaign: &str, reader: &str, work: impl FnOnce() -> T) -> T {
    EventLanguages::new(Language::find(reader).unwrap(), Language::find(campaign)).during(work)
}

/// What the real readers make of a word. `None` for the words of files and gear lists.
fn read(kind: WordKind, word: &str) -> Option<String> {
    let route = |typed: String| typed.parse::<Route>().ok();
    Some(match kind {
        WordKind::Stats => {
            let rated = FourthEditionSheet::default().edit(&format!("{word} B"));
            format!("{:?}", (format!("{word} +1").parse::<Notation>().unwrap(), rated.unwrap()))
        }
        WordKind::Situations => format!("{:?}", Circumstance::list(word).unwrap()),
        WordKind::Marks => format!("{:?}", MarkLabel::from(MarkLabel::in_english(word))),
        WordKind::Map => format!("{:?}", Paint::find(word).unwrap()),
        WordKind::Route => {
            format!(
                "{:?}",
                [format!("2 {word}"), format!("{word} 2 ruins"), format!("1 ruins {word} 2 hills")].map(route)
            )
        }
        WordKind::Months => GameDate::default().read(&format!("3 {word} 2001")).unwrap().to_string(),
        WordKind::Ammo | WordKind::Columns | WordKind::VehicleColumns => return None,
    })
}

#[test]
fn these_are_all_the_spellings_that_collide() {
    let mut meanings = BTreeMap::<_, BTreeSet<(&str, &str)>>::new();
    for language in Language::all() {
        for (kind, english, spelling) in spellings(language) {
            assert!(word_spans(spelling).len() <= PHRASE_WORDS, "{spelling}");
            meanings.entry((kind, searchable(english))).or_default().insert(("en", english));
            for key in keys(spelling) {
                meanings.entry((kind, key)).or_default().insert((language.code(), english));
            }
        }
    }
    assert!(meanings.len() > 800, "{}", meanings.len());
    let collisions = meanings.into_iter().filter(|(_, all)| !all.iter().map(|(_, english)| english).all_equal());
    let lines = collisions.map(|((kind, key), all)| {
        format!("{kind:?} {key}: {}", all.iter().map(|(code, english)| format!("{code} {english}")).join(", "))
    });
    let known = [
        "Situations dunkel: de darkness, sv-SE dim",
        "Route no: de northeast, fr northwest, sv-SE northeast",
        "Route o: de east, fr west, sv-SE east",
        "Route so: de southeast, fr southwest, sv-SE southeast",
    ];
    assert_eq!(Vec::from_iter(lines), known);
}

/// It also finds the spellings that English reads otherwise, such as dice or the start of a word.
#[test]
fn each_spelling_is_read_as_its_english_word() {
    let mut read_otherwise = BTreeSet::new();
    for language in Language::all() {
        for (kind, english, spelling) in spellings(language) {
            let meant = read(kind, english);
            for typed in [spelling.to_owned(), spelling.to_uppercase(), keys(spelling)[0].clone()] {
                assert_eq!(within(language.code(), "en", || read(kind, &typed)), meant, "{typed}");
            }
            if within("en", language.code(), || read(kind, spelling)) != meant {
                read_otherwise.insert(format!("{} {spelling}", language.code()));
            }
        }
    }
    assert_eq!(Vec::from_iter(read_otherwise), [""; 0], "in an English campaign");
}

#[test]
fn dice_mean_the_same_in_every_language() {
    let lines = ["B C +1 ammo:3", "a b c", "d10 d8 2a", "AD -1 loc gear secret", "cuf alone", "recon int", "f a", "ba"];
    for language in Language::all() {
        for line in lines {
            assert_eq!(within(language.code(), language.code(), || line.parse::<Notation>()), line.parse(), "{line}");
        }
    }
}

#[test]
fn the_campaign_decides_then_the_reader_and_otherwise_nobody_guesses() {
    let heading = |campaign, reader| within(campaign, reader, || in_english(WordKind::Route, "SO 2", |_| false));
    assert_eq!([heading("fr", "de"), heading("de", "fr")], ["southwest 2", "southeast 2"]);
    assert_eq!([heading("en", "fr"), heading("en", "en")], ["southwest 2", "SO 2"]);
    let unclear = Circumstance::list("rain, dunkel").unwrap_err();
    assert!(unclear.ambiguous && unclear.options == ["darkness", "dim"], "{unclear:?}");
}

#[test]
fn the_start_of_a_word_counts_in_a_table_s_own_languages() {
    assert_eq!(within("de", "en", || "fernk".parse::<Notation>()), "ranged combat".parse());
    assert!("fernk".parse::<Notation>().is_err());
}

#[test]
fn a_saved_macro_keeps_a_name_that_is_a_word_in_another_language() {
    use crate::rules::notation::{Macro, RollInput};
    let saved = [Macro { name: "tir".to_owned(), dice: "A B # Old".to_owned() }];
    let read = |dice| RollInput { dice, ..RollInput::default() }.read_with(&saved);
    assert_eq!([read("tir +1"), read("skytte")], ["A B +1 # Old".parse(), "ranged combat".parse()]);
}
