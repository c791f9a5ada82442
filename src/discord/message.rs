//! What a view produces, and how it is fitted within Discord's limits.

use std::{borrow::Cow, collections::BTreeSet, num::NonZeroU64, ops::RangeInclusive};

use poise::serenity_prelude::{
    ButtonStyle, CreateActionRow, CreateAllowedMentions, CreateButton, CreateEmbed, CreateEmbedAuthor,
    CreateEmbedFooter, CreateInteractionResponseMessage, CreateSelectMenu, CreateSelectMenuKind,
    CreateSelectMenuOption, ReactionType,
};

use crate::{
    discord::{
        control::Control,
        picture::Picture,
        text::{clip, escape, width},
    },
    engine::{Person, UserId},
    i18n::t,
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
const EMBEDS: usize = 10;

#[derive(Clone, Debug, Default)]
pub struct Reply {
    pub content: String,
    /// The names of the application's own emoji, shown where that is possible. The cards say the same in words.
    pub emoji: Vec<String>,
    pub cards: Vec<Card>,
    pub menus: Vec<Menu>,
    pub buttons: Vec<Button>,
    pub private: bool,
    /// The only people that it notifies. The content must mention them.
    pub pings: Vec<UserId>,
    /// The attached file's name and bytes. One only: serenity would give several the same id.
    pub file: Option<(String, Vec<u8>)>,
    /// It goes in the place of a file.
    pub picture: Option<Picture>,
}

/// An embed.
#[derive(Clone, Debug, Default)]
pub struct Card {
    /// Plain text: Discord reads no markdown here, nor in the footer.
    pub author: String,
    pub title: String,
    pub lines: Vec<String>,
    pub footer: String,
    pub tone: CardColour,
}

/// A card's colour, which only ever repeats what its words say.
#[derive(Clone, Copy, Debug, Default)]
pub enum CardColour {
    #[default]
    Plain = 0x6b705c,
    Good = 0x3ba55d,
    Bad = 0xd83c3e,
    Warning = 0xf0b232,
}

#[derive(Clone, Debug)]
pub struct Button {
    pub control: Control,
    pub(super) label: String,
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

    fn build(&self) -> CreateButton {
        let style = if self.primary { ButtonStyle::Primary } else { ButtonStyle::Secondary };
        let button = CreateButton::new(self.control.to_string()).style(style).label(clip(&self.label, BUTTON_LABEL));
        self.emoji.into_iter().fold(button, |button, emoji| button.emoji(ReactionType::Unicode(emoji.to_owned())))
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
    fn row(&self) -> CreateActionRow {
        let option = |(label, value): &(String, String)| CreateSelectMenuOption::new(clip(label, MENU_TEXT), value);
        let options = at_most(MENU_OPTIONS, "choices", self.options.iter().map(option).collect());
        let [least, most] = [self.picks.start(), self.picks.end()].map(|&picks| picks.min(options.len()) as u8);
        let menu = CreateSelectMenu::new(self.control.to_string(), CreateSelectMenuKind::String { options });
        CreateActionRow::SelectMenu(
            menu.placeholder(clip(&self.placeholder, MENU_TEXT)).min_values(least).max_values(most),
        )
    }
}

/// The message still goes out, without what is over. The tests fail on this line in the log.
fn report_overflow(limit: usize, what: &str) {
    tracing::error!("a message does not fit Discord's limit of {limit} {what}");
}

pub(super) fn at_most<T>(limit: usize, what: &str, mut parts: Vec<T>) -> Vec<T> {
    if parts.len() > limit {
        report_overflow(limit, what);
    }
    parts.truncate(limit);
    parts
}

fn fitted(text: &str, limit: usize) -> String {
    if width(text) > limit {
        report_overflow(limit, "characters");
    }
    clip(text, limit)
}

/// Cuts lines into runs of at most `room` characters.
pub fn split_lines(lines: &[String], room: usize) -> Vec<&[String]> {
    let mut runs = Vec::new();
    let mut start = 0;
    let mut used = 0;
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
        let runs = split_lines(&self.lines, Self::PAGE);
        let page = |(at, lines): (usize, &&[String])| {
            let footer = match runs.len() - at {
                1 => self.footer.clone(),
                _ if at + 1 == MOST => t!(list_is_cut),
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
    fn build(&self, room: &mut usize) -> CreateEmbed {
        type Setter = fn(CreateEmbed, String) -> CreateEmbed;
        let parts: [(String, usize, Setter); 4] = [
            (clip(&self.author, TITLE), TITLE, |embed, name| embed.author(CreateEmbedAuthor::new(name))),
            (clip(&self.title, TITLE), TITLE, CreateEmbed::title),
            (self.footer.clone(), FOOTER, |embed, text| embed.footer(CreateEmbedFooter::new(text))),
            (self.lines.join("\n"), DESCRIPTION, CreateEmbed::description),
        ];
        let mut embed = CreateEmbed::new().colour(self.tone as u32);
        for (text, limit, set) in parts {
            let text = fitted(&text, limit.min(*room));
            if !text.is_empty() && *room > 0 {
                *room -= width(&text);
                embed = set(embed, text);
            }
        }
        embed
    }
}

impl From<Card> for Reply {
    /// Lines that overflow one embed run on into the next.
    fn from(card: Card) -> Self {
        let run = |lines: &[String]| Card { lines: lines.to_vec(), tone: card.tone, ..Card::default() };
        let mut cards: Vec<Card> = split_lines(&card.lines, DESCRIPTION).into_iter().map(run).collect();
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

    /// Puts a player's prose on top, unless it is there already.
    pub fn with_prose(self, prose: Option<&str>) -> Self {
        /// Leaves room for the die faces.
        const ROOM: usize = CONTENT - 900;
        const MARK: &str = "💬 ";
        let Some(prose) = prose.filter(|_| !self.content.starts_with(MARK)) else { return self };
        let room = if self.emoji.is_empty() { CONTENT } else { ROOM }.saturating_sub(width(&self.content) + 1);
        if room <= MARK.len() {
            return self;
        }
        let line = clip(&format!("{MARK}{}", escape(prose)), room);
        Self { content: format!("{line}\n{}", self.content).trim_end().to_owned(), ..self }
    }

    /// Says why it comes without the command that it answers, if there is room.
    pub(super) fn delayed(&self, asker: &Person) -> Cow<'_, Self> {
        let note = if *asker == Person::nobody() {
            t!(delayed_by_restart)
        } else {
            t!(delayed_answer, name = escape(&asker.name))
        };
        let content = format!("{}\n{}", crate::language::version(&note, self.private), self.content);
        if width(&content) > CONTENT { Cow::Borrowed(self) } else { Cow::Owned(Self { content, ..self.clone() }) }
    }

    /// With the words that stand in for its picture.
    pub(super) fn without_picture(&self) -> Self {
        let mut reply = self.clone();
        let lines = reply.picture.take().map(|picture| picture.instead).filter(|lines| !lines.is_empty());
        reply.cards.extend(lines.map(|lines| Card::new("", lines)));
        reply
    }

    /// The body of an edit, which replaces all that the message showed.
    pub(super) fn as_edit(&self) -> CreateInteractionResponseMessage {
        let mut room = ALL_EMBEDS;
        let row = |buttons: &[Button]| CreateActionRow::Buttons(buttons.iter().map(Button::build).collect());
        let menus = self.menus.iter().filter(|menu| !menu.options.is_empty());
        let rows = menus.map(Menu::row).chain(self.buttons.chunks(BUTTONS_IN_ROW).map(row));
        CreateInteractionResponseMessage::new()
            .content(fitted(&self.content, CONTENT))
            .embeds(at_most(EMBEDS, "embeds", self.cards.iter().map(|card| card.build(&mut room)).collect()))
            .components(at_most(ROWS, "rows", rows.collect()))
            .allowed_mentions(CreateAllowedMentions::new())
    }

    pub(super) fn as_new(&self) -> CreateInteractionResponseMessage {
        // Someone who has erased their data has the id 0.
        let pings = BTreeSet::from_iter(self.pings.iter().filter_map(|user| NonZeroU64::new(user.0)));
        let body = self.as_edit().allowed_mentions(CreateAllowedMentions::new().users(pings));
        if self.private { body.ephemeral(true) } else { body }
    }
}
