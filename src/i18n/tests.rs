use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::{
    ast::{Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey},
    parser,
};

use super::*;
use crate::language::{EventLanguages, version};

const PLURAL_FORMS: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

/// Its variables, and the words that it selects on.
fn add_names(pattern: &Pattern<&str>, names: &mut BTreeSet<String>) {
    fn add_inline(inline: &InlineExpression<&str>, names: &mut BTreeSet<String>) {
        match inline {
            InlineExpression::VariableReference { id } => _ = names.insert(format!("${}", id.name)),
            InlineExpression::Placeable { expression } => add_expression(expression, names),
            _ => {}
        }
    }
    fn add_expression(expression: &Expression<&str>, names: &mut BTreeSet<String>) {
        match expression {
            Expression::Inline(inline) => add_inline(inline, names),
            Expression::Select { selector, variants } => {
                add_inline(selector, names);
                for variant in variants {
                    if let VariantKey::Identifier { name } = variant.key {
                        names.extend((!PLURAL_FORMS.contains(&name)).then(|| name.to_owned()));
                    }
                    add_names(&variant.value, names);
                }
            }
        }
    }
    for element in &pattern.elements {
        if let PatternElement::Placeable { expression } = element {
            add_expression(expression, names);
        }
    }
}

fn catalogue(language: Language) -> BTreeMap<String, BTreeSet<String>> {
    let mut all = BTreeMap::new();
    for entry in language.folder().messages.iter().flat_map(|&source| parser::parse(source).unwrap().body) {
        let Entry::Message(message) = entry else { continue };
        let attributes = message.attributes.iter().map(|attribute| (attribute.id.name, &attribute.value));
        for (attribute, pattern) in message.value.iter().map(|value| ("", value)).chain(attributes) {
            let id = format!("{}.{attribute}", message.id.name);
            assert!(!all.contains_key(&id), "{} has {id} twice", language.code());
            add_names(pattern, all.entry(id).or_default());
        }
    }
    all
}

#[test]
fn every_language_has_every_message_with_the_same_variables() {
    let english = catalogue(Language::ENGLISH);
    assert!(english.len() > 2000 && Language::all().count() >= 4, "{}", english.len());
    for language in Language::all() {
        let own = catalogue(language);
        let ids = BTreeSet::from_iter(english.keys().chain(own.keys()));
        let differing = Vec::from_iter(ids.into_iter().filter(|&id| english.get(id) != own.get(id)));
        assert!(differing.is_empty(), "{}: {differing:?}", language.code());
    }
}

#[test]
fn a_message_within_another_takes_its_language() {
    let [french, german] = ["fr", "de"].map(|code| Language::find(code).unwrap());
    let text = EventLanguages::new(french, Some(german))
        .during(|| t!(campaign_setting_language, language = t!(language_name)));
    assert_eq!(version(&text, false), "**Sprache:** Deutsch");
    assert_eq!(version(&text, true), "**Langue :** Français");
}
