//! Which languages an interaction has, and which version of a reply goes out.

use std::borrow::Cow;

use serde::Deserialize;

use super::{message::Reply, picture::Picture};
use crate::language::{EventLanguages, Language, version};

#[derive(Default, Deserialize)]
#[serde(default)]
struct Locales {
    locale: Language,
    guild_locale: Option<Language>,
    guild: Option<ServerFeatures>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct ServerFeatures {
    features: Vec<String>,
}

/// From the interaction's JSON, since serenity drops the server's features.
pub(super) fn of_interaction(json: &str) -> EventLanguages {
    let Locales { locale, guild_locale, guild } = serde_json::from_str(json).unwrap_or_default();
    let is_community = guild.is_some_and(|server| server.features.iter().any(|feature| feature == "COMMUNITY"));
    EventLanguages::new(locale, guild_locale.filter(|_| is_community))
}

impl Reply {
    /// In the reader's language if it is private, and otherwise in the campaign's.
    pub(super) fn in_its_language(&self) -> Self {
        let mut reply = self.clone();
        reply.picture = reply.picture.map(|picture: Picture| picture.version(self.private));
        let cards = reply.cards.iter_mut();
        let menus = reply.menus.iter_mut();
        let texts = [&mut reply.content]
            .into_iter()
            .chain(
                cards.flat_map(|card| {
                    card.lines.iter_mut().chain([&mut card.author, &mut card.title, &mut card.footer])
                }),
            )
            .chain(
                menus.flat_map(|menu| menu.options.iter_mut().map(|(label, _)| label).chain([&mut menu.placeholder])),
            )
            .chain(reply.buttons.iter_mut().map(|button| &mut button.label))
            .chain(
                reply.picture.iter_mut().flat_map(|picture| picture.instead.iter_mut().chain([&mut picture.alt_text])),
            );
        for text in texts {
            if let Cow::Owned(kept) = version(text, self.private) {
                *text = kept;
            }
        }
        reply
    }
}
