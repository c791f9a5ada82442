//! One of the bot's messages as Discord has it now.

use std::hash::{DefaultHasher, Hash, Hasher};

use poise::serenity_prelude::{self as serenity, ActionRowComponent, ButtonKind, MessageFlags};

use super::{control::Control, message::Reply};
use crate::engine::MessageId;

#[derive(Clone)]
pub struct ExistingMessage {
    pub id: MessageId,
    pub is_private: bool,
    /// The ids of its buttons and menus.
    control_ids: Vec<String>,
    pub(super) digest: Digest,
}

/// Of what a message shows. Where Discord has changed our text the two differ, which costs one needless edit.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Digest(u64);

#[derive(Default)]
struct Digester(DefaultHasher);

impl Digester {
    fn add(&mut self, text: Option<&str>) {
        text.unwrap_or_default().trim().hash(&mut self.0);
    }
}

impl Digest {
    pub fn of(reply: &Reply) -> Self {
        let mut digester = Digester::default();
        digester.add(Some(&reply.content));
        for card in &reply.cards {
            [&card.author, &card.title, &card.lines.join("\n"), &card.footer]
                .into_iter()
                .for_each(|text| digester.add(Some(text)));
        }
        for menu in reply.menus.iter().filter(|menu| !menu.options.is_empty()) {
            digester.add(Some(&menu.control.to_string()));
            menu.options.iter().for_each(|(label, _)| digester.add(Some(label)));
        }
        for button in &reply.buttons {
            [&button.control.to_string(), &button.label].into_iter().for_each(|text| digester.add(Some(text)));
        }
        reply.file.iter().for_each(|file| file.hash(&mut digester.0));
        reply.picture.iter().for_each(|picture| picture.id().hash(&mut digester.0));
        Self(digester.0.finish())
    }
}

impl ExistingMessage {
    pub fn of(message: &serenity::Message) -> Self {
        let mut digester = Digester::default();
        let mut control_ids = Vec::new();
        digester.add(Some(&message.content));
        for embed in &message.embeds {
            digester.add(embed.author.as_ref().map(|author| &*author.name));
            digester.add(embed.title.as_deref());
            digester.add(embed.description.as_deref());
            digester.add(embed.footer.as_ref().map(|footer| &*footer.text));
        }
        for component in message.components.iter().flat_map(|row| &row.components) {
            match component {
                ActionRowComponent::Button(serenity::Button {
                    data: ButtonKind::NonLink { custom_id, .. },
                    label,
                    ..
                }) => {
                    digester.add(Some(custom_id));
                    digester.add(label.as_deref());
                    control_ids.push(custom_id.clone());
                }
                ActionRowComponent::SelectMenu(menu) => {
                    digester.add(menu.custom_id.as_deref());
                    menu.options.iter().for_each(|option| digester.add(Some(&option.label)));
                    control_ids.extend(menu.custom_id.clone());
                }
                _ => {}
            }
        }
        Self {
            id: message.id.into(),
            is_private: message.flags.is_some_and(|flags| flags.contains(MessageFlags::EPHEMERAL)),
            control_ids,
            digest: Digest(digester.0.finish()),
        }
    }

    pub fn controls(&self) -> impl Iterator<Item = Control<&str>> {
        self.control_ids.iter().filter_map(|id| Control::parse(id))
    }

    /// The controls whose actions are of one feature.
    pub fn controls_of<A: std::str::FromStr>(&self) -> impl Iterator<Item = Control<A>> {
        self.controls().filter_map(|Control { action, campaign, record, step }| {
            Some(Control { action: action.parse().ok()?, campaign, record, step })
        })
    }
}
