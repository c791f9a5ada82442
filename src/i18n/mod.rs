//! All wording for players. It stands in `data/locales`, in Fluent.

use std::borrow::Cow;

use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};

use crate::language::{self, Language, PerLanguage};

/// `build.rs` writes these.
#[allow(non_camel_case_types, reason = "each is named as its message")]
pub mod messages {
    use crate::i18n::{Argument, format_message};

    include!(concat!(env!("OUT_DIR"), "/messages.rs"));
}

/// A message as text: `t!(fight_joined, name = bold(name), card)`. It escapes nothing.
macro_rules! t {
    ($id:ident $(, $variable:ident $(= $value:expr)?)* $(,)?) => {
        $crate::i18n::messages::$id {
            $($variable: $crate::i18n::ToArgument::to_argument(&$crate::i18n::t!(@value $variable $($value)?)),)*
        }
        .text()
    };
    (@value $variable:ident) => {
        $variable
    };
    (@value $variable:ident $value:expr) => {
        $value
    };
}
pub(crate) use t;

/// What a variable stands for. Only a number picks a plural form.
pub enum Argument {
    Text(String),
    Number(f64),
}

pub trait ToArgument {
    fn to_argument(&self) -> Argument;
}

impl<T: ToArgument + ?Sized> ToArgument for &T {
    fn to_argument(&self) -> Argument {
        (**self).to_argument()
    }
}

/// A message selects on `[true]` and `[false]`.
impl ToArgument for bool {
    fn to_argument(&self) -> Argument {
        Argument::Text(self.to_string())
    }
}

macro_rules! arguments {
    (text: $($text:ty),+; numbers: $($number:ty),+) => {
        $(impl ToArgument for $text {
            fn to_argument(&self) -> Argument {
                Argument::Text(self.to_string())
            }
        })+
        $(impl ToArgument for $number {
            fn to_argument(&self) -> Argument {
                Argument::Number(*self as f64)
            }
        })+
    };
}
arguments!(text: str, String, Cow<'_, str>, char; numbers: u8, u16, u32, u64, usize, i8, i16, i32, i64);

static BUNDLES: PerLanguage<FluentBundle<FluentResource>> = PerLanguage::new(|language| {
    let locale = language.code().parse::<unic_langid::LanguageIdentifier>();
    let mut bundle = FluentBundle::new_concurrent(Vec::from_iter(locale));
    // Discord would count the marks of text direction as characters, and they would break its markdown.
    bundle.set_use_isolating(false);
    let mut files = language.folder().messages;
    if language == Language::PSEUDO {
        bundle.set_transform(Some(|text| language::pseudo(text).into()));
        files = Language::ENGLISH.folder().messages;
    }
    // `build.rs` has refused any file that can't be read.
    let resources = files.iter().filter_map(|&source| FluentResource::try_new(source.to_owned()).ok());
    resources.for_each(|resource| bundle.add_resource_overriding(resource));
    bundle
});

/// `None` if the language lacks the message or the attribute.
fn format_in(language: Language, id: &str, attribute: Option<&str>, arguments: &FluentArgs<'_>) -> Option<String> {
    let bundle = BUNDLES.get(language);
    let message = bundle.get_message(id)?;
    let pattern = match attribute {
        Some(attribute) => message.get_attribute(attribute)?.value(),
        None => message.value()?,
    };
    let mut errors = Vec::new();
    let text = bundle.format_pattern(pattern, Some(arguments), &mut errors).into_owned();
    if !errors.is_empty() {
        tracing::error!("the message {id} can't be worded in {}: {errors:?}", language.code());
    }
    Some(text)
}

/// For a message without variables whose id is made at run time, or for one of its attributes.
pub fn look_up(language: Language, id: &str, attribute: Option<&str>) -> Option<String> {
    format_in(language, id, attribute, &FluentArgs::new())
}

/// A message that a language lacks is in English.
fn format_message(id: &str, arguments: &[(&'static str, Argument)]) -> String {
    language::in_both(|language, is_private| {
        let arguments = FluentArgs::from_iter(arguments.iter().map(|(name, argument)| match argument {
            Argument::Text(text) => (*name, FluentValue::from(language::version(text, is_private))),
            Argument::Number(number) => (*name, FluentValue::from(number)),
        }));
        let mut worded = [language, Language::ENGLISH].into_iter();
        worded.find_map(|language| format_in(language, id, None, &arguments)).unwrap_or_else(|| id.to_owned())
    })
}

/// A language's name in itself.
pub fn name_of(language: Language) -> String {
    language::EventLanguages::new(language, None).during(|| t!(language_name))
}

#[cfg(test)]
mod tests;
