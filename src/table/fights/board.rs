//! A fight as one audience may see it.

use super::{Entry, Fight, Messages, hidden::Waiting};
use crate::{
    rules::initiative::{Actor, Note, Place, setup::Setup},
    table::{CampaignId, Id, Person, Tx, UserId},
};

#[derive(Clone, Debug)]
pub struct Board {
    pub campaign: CampaignId,
    pub fight: Id,
    pub step: u64,
    pub version: u64,
    /// 0 until the cards are dealt.
    pub round: u32,
    /// An older game's rules.
    pub setup: Option<Setup>,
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
    pub line: Line,
}

/// Two cards, of which a player has yet to keep one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Choice {
    pub actor: Actor,
    pub name: String,
    pub owner: UserId,
    pub cards: [u32; 2],
}

impl Fight {
    pub(super) fn choices(&self) -> Vec<Choice> {
        let choice = |(actor, cards)| {
            self.entry(actor).map(|it| Choice { actor, name: it.name.clone(), owner: it.owner.id, cards })
        };
        self.order.cards().into_iter().flat_map(|cards| cards.choosing()).filter_map(choice).collect()
    }

    /// As the table sees it, or as `viewer` does.
    pub(super) fn board(&self, campaign: CampaignId, viewer: Option<&Tx<'_>>) -> Board {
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
        let line = |entry: &Entry, Place { number, acting, notes, .. }| Line {
            number,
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
        let lines: Vec<Line> =
            places.filter_map(|at| Some(line(self.entry(at.actor).filter(|it| sees(it))?, at))).collect();
        Board {
            campaign,
            fight: self.id,
            step: self.step,
            version: self.version,
            round: now.round,
            setup: self.setup(),
            runner: self.runner.clone(),
            turn: self
                .acting()
                .zip(lines.iter().find(|line| line.acting))
                .map(|(entry, line)| Turn { owner: entry.owner.id, line: line.clone() }),
            lines,
            choices: self.choices(),
            messages: self.messages,
            waiting: viewer.map(|tx| self.waiting_for(tx)).unwrap_or_default(),
        }
    }
}
