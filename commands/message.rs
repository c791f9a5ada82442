//! What a view produces, and how it is fitted within Discord's limits.

use serde_json::{Value, json};

use super::{
    control::Control,
    text::{clip, width},
};

// In characters.
const CONTENT: usize = 2000;
const TITLE: usize = 256;
const DESCRIPTION: usize = 4096;
const FOOTER: usize = 2048;
const ALL_EMBEDS: usize = 6000;
const BUTTON_LABEL: usize = 80;

const ROWS: usize = 5;
const BUTTONS_IN_ROW: usize = 5;
const EPHEMERAL: u64 = 1 << 6;

#[derive(Clone, Debug, Default)]
pub struct Reply {
    pub content: String,
    pub cards: Vec<Card>,
    pub buttons: Vec<Button>,
    pub private: bool,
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
    control: Control,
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

impl Card {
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
    fn from(card: Card) -> Self {
        Self { cards: vec![card], ..Self::default() }
    }
}

impl Reply {
    pub fn private(content: impl Into<String>) -> Self {
        Self { content: content.into(), private: true, ..Self::default() }
    }

    /// The body of an edit, which replaces all that the message showed.
    pub fn as_edit(&self) -> Value {
        let mut room = ALL_EMBEDS;
        let row =
            |buttons: &[Button]| json!({ "type": 1, "components": Value::from_iter(buttons.iter().map(Button::json)) });
        json!({
            "content": clip(&self.content, CONTENT),
            "embeds": Value::from_iter(self.cards.iter().map(|card| card.json(&mut room))),
            "components": Value::from_iter(self.buttons.chunks(BUTTONS_IN_ROW).map(row).take(ROWS)),
            "allowed_mentions": { "parse": [] },
        })
    }

    pub fn as_new(&self) -> Value {
        let mut body = self.as_edit();
        if self.private {
            body["flags"] = EPHEMERAL.into();
        }
        body
    }
}
