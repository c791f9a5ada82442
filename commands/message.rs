//! What a view produces, and how it is fitted within Discord's limits.

use std::{collections::BTreeSet, ops::RangeInclusive};

use serde_json::{Value, json};

use super::{
    control::Control,
    text::{clip, width},
};
use crate::{
    picture::face::Face,
    table::{Person, UserId},
};

// In characters.
const CONTENT: usize = 2000;
const TITLE: usize = 256;
const DESCRIPTION: usize = 4096;
const FOOTER: usize = 2048;
const ALL_EMBEDS: usize = 6000;
const BUTTON_LABEL: usize = 80;
const MENU_TEXT: usize = 100;

const ROWS: usize = 5;
pub const MENU_OPTIONS: usize = 25;
pub const BUTTONS_IN_ROW: usize = 5;
const EPHEMERAL: u64 = 1 << 6;

#[derive(Clone, Debug, Default)]
pub struct Reply {
    pub content: String,
    /// Shown as pictures where that is possible. The cards say the same in words.
    pub faces: Vec<Face>,
    pub cards: Vec<Card>,
    pub menus: Vec<Menu>,
    pub buttons: Vec<Button>,
    pub private: bool,
    /// The only people that it notifies. The content must mention them.
    pub pings: Vec<UserId>,
    /// Its name and content. One only: serenity would give several the same id.
    pub file: Option<(String, Vec<u8>)>,
}

/// An embed.
#[derive(Clone, Debug, Default)]
pub struct Card {
    /// Plain text: Discord reads no markdown here, nor in the footer.
    pub author: String,
    pub title: String,
    pub lines: Vec<String>,
    pub footer: String,
    pub tone: Tone,
}

/// A card's colour, which only ever repeats what its words say.
#[derive(Clone, Copy, Debug, Default)]
pub enum Tone {
    #[default]
    Plain = 0x6b705c,
    Good = 0x3ba55d,
    Bad = 0xd83c3e,
    Warning = 0xf0b232,
}

#[derive(Clone, Debug)]
pub struct Button {
    pub control: Control,
    label: String,
    emoji: Option<&'static str>,
    primary: bool,
}

impl Button {
    pub fn new(label: impl Into<String>, control: Control) -> Self {
        Self { control, label: label.into(), emoji: None, primary: false }
    }

    pub fn primary(self) -> Self {
        Self { primary: true, ..self }
    }

    pub fn emoji(self, emoji: &'static str) -> Self {
        Self { emoji: Some(emoji), ..self }
    }

    fn json(&self) -> Value {
        let mut button = json!({
            "type": 2,
            "style": if self.primary { 1 } else { 2 },
            "label": clip(&self.label, BUTTON_LABEL),
            "custom_id": self.control.to_string(),
        });
        if let Some(emoji) = self.emoji {
            button["emoji"] = json!({ "name": emoji });
        }
        button
    }
}

#[derive(Clone, Debug)]
pub struct Menu {
    pub control: Control,
    pub placeholder: String,
    /// Each one's label, and the value that comes back.
    pub options: Vec<(String, String)>,
    /// How many may be picked at once.
    pub picks: RangeInclusive<usize>,
}

impl Menu {
    fn row(&self) -> Value {
        let options = self.options.iter().take(MENU_OPTIONS);
        action_row([json!({
            "type": 3,
            "custom_id": self.control.to_string(),
            "placeholder": clip(&self.placeholder, MENU_TEXT),
            "min_values": options.len().min(*self.picks.start()),
            "max_values": options.len().min(*self.picks.end()),
            "options": Value::from_iter(options.map(|(label, value)| json!({ "label": clip(label, MENU_TEXT), "value": value }))),
        })])
    }
}

fn action_row(components: impl IntoIterator<Item = Value>) -> Value {
    Value::from_iter([("type", 1.into()), ("components", Value::from_iter(components))])
}

/// Cuts lines into runs of at most `room` characters.
pub fn runs(lines: &[String], room: usize) -> Vec<&[String]> {
    let (mut runs, mut start, mut used) = (Vec::new(), 0, 0);
    for (at, line) in lines.iter().enumerate() {
        if at > start && used + width(line) > room {
            runs.push(&lines[start..at]);
            (start, used) = (at, 0);
        }
        used += width(line) + 1;
    }
    runs.push(&lines[start..]);
    runs
}

impl Card {
    /// How much of a list one message holds, with room left for a title and a footer.
    pub const PAGE: usize = ALL_EMBEDS - 600;

    /// A long list as up to five private messages, which is all that a user-installed app may add.
    pub fn pages(self) -> Vec<Reply> {
        const MOST: usize = 5;
        let runs = runs(&self.lines, Self::PAGE);
        let page = |(at, lines): (usize, &&[String])| {
            let footer = match runs.len() - at {
                1 => self.footer.clone(),
                _ if at + 1 == MOST => "The rest does not fit.".to_owned(),
                _ => String::new(),
            };
            let title = if at == 0 { self.title.clone() } else { String::new() };
            Reply::from(Self { footer, ..Self::new(title, lines.to_vec()) }).privately(true)
        };
        runs.iter().enumerate().take(MOST).map(page).collect()
    }

    pub fn new(title: impl Into<String>, lines: Vec<String>) -> Self {
        Self { title: title.into(), lines, ..Self::default() }
    }

    /// `room` is what the message's embeds may still hold.
    fn json(&self, room: &mut usize) -> Value {
        let mut fit = |text: &str, limit: usize| {
            (!text.is_empty() && *room > 0).then(|| clip(text, limit.min(*room))).inspect(|text| *room -= width(text))
        };
        let fields = [
            ("author", fit(&self.author, TITLE).map(|name| json!({ "name": name }))),
            ("title", fit(&self.title, TITLE).map(Value::from)),
            ("footer", fit(&self.footer, FOOTER).map(|text| json!({ "text": text }))),
            ("description", fit(&self.lines.join("\n"), DESCRIPTION).map(Value::from)),
            ("color", Some((self.tone as u32).into())),
        ];
        fields.into_iter().filter_map(|(name, value)| Some((name, value?))).collect()
    }
}

impl From<Card> for Reply {
    /// Lines that overflow one embed run on into the next.
    fn from(card: Card) -> Self {
        let run = |lines: &[String]| Card { lines: lines.to_vec(), tone: card.tone, ..Card::default() };
        let mut cards: Vec<Card> = runs(&card.lines, DESCRIPTION).into_iter().map(run).collect();
        if let Some(first) = cards.first_mut() {
            (first.author, first.title) = (card.author, card.title);
        }
        if let Some(last) = cards.last_mut() {
            last.footer = card.footer;
        }
        Self { cards, ..Self::default() }
    }
}

impl Reply {
    pub fn public(content: impl Into<String>) -> Self {
        Self { content: content.into(), ..Self::default() }
    }

    pub fn private(content: impl Into<String>) -> Self {
        Self::public(content).privately(true)
    }

    pub fn privately(self, private: bool) -> Self {
        Self { private, ..self }
    }

    /// The body of an edit, which replaces all that the message showed.
    pub fn as_edit(&self) -> Value {
        let mut room = ALL_EMBEDS;
        let row = |buttons: &[Button]| action_row(buttons.iter().map(Button::json));
        let menus = self.menus.iter().filter(|menu| !menu.options.is_empty());
        let rows = menus.map(Menu::row).chain(self.buttons.chunks(BUTTONS_IN_ROW).map(row));
        // `json!` would copy each part again.
        let mut body = Value::from_iter([
            ("content", clip(&self.content, CONTENT).into()),
            ("embeds", Value::from_iter(self.cards.iter().map(|card| card.json(&mut room)))),
            ("components", Value::from_iter(rows.take(ROWS))),
            ("allowed_mentions", json!({ "parse": [] })),
        ]);
        if let Some((name, _)) = &self.file {
            body["attachments"] = json!([{ "id": "0", "filename": name }]);
        }
        body
    }

    pub fn as_new(&self) -> Value {
        let mut body = self.as_edit();
        let pings = BTreeSet::from_iter(self.pings.iter().filter(|&&user| user != Person::nobody().id));
        if !pings.is_empty() {
            body["allowed_mentions"]["users"] = pings.into_iter().map(UserId::to_string).collect();
        }
        if self.private {
            body["flags"] = EPHEMERAL.into();
        }
        body
    }
}
