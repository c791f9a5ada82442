//! A map's picture, its words, and the buttons that show it.

pub mod refusals;
pub mod text;
pub mod words;

use crate::{
    discord::{control::Control, message::Button, picture::Picture},
    i18n::t,
    picture::map::MapPicture,
    rules::map::token::MapFrame,
    table::fights::maps::view::ShownMap,
};

/// The record is the fight.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum MapAction {
    /// Opens the whole map in private.
    WholeMap,
    /// On that view. Its step is the page of the text.
    MapPage,
}

impl MapAction {
    pub fn button(self, label: String, shown: &ShownMap, step: u64) -> Button {
        Button::new(label, Control::new(self, shown.campaign, shown.fight, step))
    }
}

pub fn whole_map_button(shown: &ShownMap) -> Button {
    MapAction::WholeMap.button(t!(map_button_whole), shown, 0)
}

fn picture(shown: &ShownMap, frame: MapFrame) -> Picture {
    Picture::in_each_language(|| {
        let tokens = shown.tokens.iter().map(|shown| shown.token.clone()).collect();
        let subject = MapPicture::new(shown.battlefield.map.clone(), frame, tokens, words::symbol);
        Picture::new("map.png", subject, MapPicture::png, &text::alt_text(shown, frame))
    })
}

pub fn whole_picture(shown: &ShownMap) -> Picture {
    picture(shown, MapFrame::whole(shown.battlefield.map.size()))
}

/// For a board: the part of the map where the action is, or else a summary.
pub fn action_picture(shown: &ShownMap) -> Picture {
    let tokens = Vec::from_iter(shown.tokens.iter().map(|shown| shown.token.clone()));
    picture(shown, MapFrame::of_action(shown.battlefield.map.size(), &tokens)).or_else(text::summary(shown))
}
