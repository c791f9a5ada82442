//! A fight as one audience may see it.

use super::{Entry, Fight, hidden::Waiting, messages::Messages};
use crate::{
    rules::initiative::{Actor, Note, Place, setup::Setup},
    table::{CampaignId, ChannelId, Id, MessageId, Person, Tx, UserId},
};

#[derive(Clone, Debug)]
pub struct Board {
    pub campaign: CampaignId,
    pub fight: Id,
    pub channel: ChannelId,
    pub step: u64,
    /// 0 until the cards are dealt.
    pub round: u32,
    /// An older game's rules.
    pub setup: Option<Setup>,
    pub secret_cards: bool,
    pub runner: Person,
    pub lines: Vec<Line>,
    pub turn: Option<Turn>,
    pub choices: Vec<Choice>,
    pub messages: Messages,
    /// Always empty on the public board.
    pub waiting: Vec<Waiting>,
}

#[derive(Clone, Debug)]
pub struct Line {
    pub number: Option<u32>,
    /// It has a card, which the reader may not see.
    pub face_down: bool,
    pub name: String,
    /// How many are left, if it is a group.
    pub group: Option<usize>,
    pub hidden: bool,
    pub acting: bool,
    pub notes: Vec<Note>,
    pub marks: Vec<super::marks::Shown>,
    /// By member.
    pub damage: Vec<(Option<u32>, u32)>,
}

#[derive(Clone, Debug)]
pub struct Turn {
    pub owner: UserId,
    /// False if the turn rests with them only because nobody can act.
    pub can_act: bool,
    pub line: Line,
}

/// Two cards, of which a player has yet to keep one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Choice {
    pub actor: Actor,
    pub name: String,
    pub owner: UserId,
    /// `None` if the reader may not see them.
    pub cards: Option<[u32; 2]>,
}

impl Board {
    /// Where its message is.
    pub fn posted(&self) -> Option<(ChannelId, MessageId)> {
        self.messages.board_in(self.channel)
    }

    /// Where the message is that announced its turn.
    pub fn prompt(&self) -> Option<(ChannelId, MessageId)> {
        self.messages.prompt_in(self.channel)
    }
}

impl Fight {
    pub(super) fn choices(&self) -> Vec<Choice> {
        let choice = |(actor, cards)| {
            self.entry(actor).map(|it| Choice { actor, name: it.name.clone(), owner: it.owner.id, cards: Some(cards) })
        };
        self.order.cards().into_iter().flat_map(|cards| cards.choosing()).filter_map(choice).collect()
    }

    fn hides_card_of(&self, entry: &Entry, viewer: Option<&Tx<'_>>) -> bool {
        self.secret_cards && !viewer.is_some_and(|tx| entry.is_played_by(tx))
    }

    pub(super) fn as_seen(&self, choice: Choice, viewer: Option<&Tx<'_>>) -> Choice {
        let is_secret = self.entry(choice.actor).is_some_and(|entry| self.hides_card_of(entry, viewer));
        Choice { cards: choice.cards.filter(|_| !is_secret), ..choice }
    }

    /// As the table sees it.
    pub(super) fn public_board(&self, tx: &Tx<'_>) -> Board {
        self.board(tx, None)
    }

    /// As the seat sees it.
    pub(super) fn private_board(&self, tx: &Tx<'_>) -> Board {
        self.board(tx, Some(tx))
    }

    fn board(&self, tx: &Tx<'_>, viewer: Option<&Tx<'_>>) -> Board {
        let sees = |entry: &Entry| viewer.map_or(!entry.hidden, |tx| entry.is_seen_by(tx));
        let sees_damage = |entry: &Entry| !entry.npc || viewer.is_some_and(|tx| entry.is_played_by(tx));
        let now = self.order.get().now();
        let unseen = Vec::from_iter(self.entries.iter().filter(|it| !sees(it)).map(|it| it.actor));
        // Acting at once with someone hidden would give them away.
        let shown = |note| match note {
            Note::Simultaneous(mut others) => {
                others.retain(|other| !unseen.contains(other));
                (!others.is_empty()).then_some(Note::Simultaneous(others))
            }
            note => Some(note),
        };
        let is_face_down =
            |entry: &Entry, card: Option<u32>| card > Some(now.beat) && self.hides_card_of(entry, viewer);
        let line = |entry: &Entry, Place { number, acting, notes, .. }| Line {
            number: number.filter(|_| !is_face_down(entry, number)),
            face_down: is_face_down(entry, number),
            name: entry.name.clone(),
            group: entry.members.iter().any(|member| member.number.is_some()).then_some(entry.members.len()),
            hidden: entry.hidden,
            acting,
            notes: notes.into_iter().filter_map(shown).collect(),
            marks: entry.shown_marks(now),
            damage: entry
                .members
                .iter()
                .filter(|it| sees_damage(entry) && it.damage + it.state.damage > 0)
                .map(|it| (it.number, it.damage + it.state.damage))
                .collect(),
        };
        let places = self.order.get().places().into_iter();
        let mut lines: Vec<Line> =
            places.filter_map(|at| Some(line(self.entry(at.actor).filter(|it| sees(it))?, at))).collect();
        // Their order would tell as much as their cards.
        lines.sort_by_key(|line| line.face_down.then(|| line.name.clone()));
        Board {
            campaign: tx.campaign,
            channel: tx.fight_channel,
            fight: self.id,
            step: self.step,
            round: now.round,
            setup: self.setup(),
            secret_cards: self.secret_cards,
            runner: self.runner.clone(),
            turn: self.acting().zip(lines.iter().find(|line| line.acting)).map(|(entry, line)| Turn {
                owner: entry.owner.id,
                can_act: !entry.is_out_of_action(now),
                line: line.clone(),
            }),
            lines,
            choices: self.choices().into_iter().map(|choice| self.as_seen(choice, viewer)).collect(),
            messages: self.messages,
            waiting: viewer.map(|tx| self.waiting_for(tx)).unwrap_or_default(),
        }
    }
}
