//! A fight as one audience may see it.

use itertools::Itertools;

use super::{Fight, FightEntry, hidden::WaitingHiddenTask, messages::FightMessages, turns::SkipReason};
use crate::{
    rules::{
        combat::{actions::ActionsLeft, mark::CombatantState},
        initiative::{ActorNumber, TurnOrderNote, TurnOrderPlace, setup::InitiativeSetup},
        map::hex::MapHex,
    },
    table::{CampaignId, ChannelId, FightId, MessageId, Pace, Person, SceneId, Tx, UnixMicros, UserId, VehicleId},
};

#[derive(Clone, Debug)]
pub struct FightBoard {
    pub campaign: CampaignId,
    pub fight: FightId,
    pub channel: ChannelId,
    pub step: u64,
    /// 0 until the cards are dealt.
    pub round: u32,
    /// The rules of a classic game. `None` for a fight with cards.
    pub setup: Option<InitiativeSetup>,
    pub secret_cards: bool,
    pub runner: Person,
    pub lines: Vec<BoardLine>,
    pub vehicles: Vec<super::vehicles::BoardVehicle>,
    pub turn: Option<BoardTurn>,
    pub choices: Vec<CardChoice>,
    pub messages: FightMessages,
    pub skipped: Vec<(String, SkipReason)>,
    pub turn_began: Option<UnixMicros>,
    /// It says how long each step has waited, and offers a nudge.
    pub is_by_post: bool,
    /// The caller's channel plays this fight, and leaves its board in the fight's own.
    pub is_kept_elsewhere: bool,
    /// Who stands in for an absent player.
    pub referee: UserId,
    pub asked_to_exchange: Option<UserId>,
    pub conditions: super::conditions::FightConditions,
    pub map: Option<super::maps::view::ShownMap>,
    pub overwatch: Vec<super::turn_view::OverwatchOffer>,
    /// The turn passes once the checks that hold it up are rolled.
    pub is_pass_asked: bool,
    /// The attacks and death rolls that may still wait for someone.
    pub(in crate::table) scenes: Vec<SceneId>,
    /// Always empty on the public board.
    pub waiting: Vec<WaitingHiddenTask>,
}

#[derive(Clone, Debug)]
pub struct BoardLine {
    pub actor: ActorNumber,
    pub number: Option<u32>,
    /// It has a card, which the reader may not see.
    pub face_down: bool,
    pub name: String,
    /// How many are left, if it is a group.
    pub group: Option<usize>,
    pub hidden: bool,
    pub acting: bool,
    pub notes: Vec<TurnOrderNote>,
    pub marks: Vec<super::marks::BoardMark>,
    /// Each hurt member's number and damage.
    pub damage: Vec<(Option<u32>, u32)>,
    /// The numbers of those who have taken more actions than the round allows.
    pub over_actions: Vec<Option<u32>>,
    /// Those that its members are in, each once.
    pub hexes: Vec<MapHex>,
}

#[derive(Clone, Debug)]
pub struct BoardTurn {
    pub owner: UserId,
    /// The owner or, while they are away, a referee. `None` for one who plays alone.
    pub called: Option<UserId>,
    pub is_owner_away: bool,
    pub line: BoardLine,
    pub combatant: Option<super::turn_view::ActingCombatant>,
    /// For the Move button, if they are on the map.
    pub mover: Option<super::panels::ActorControl>,
    /// The vehicle that they must bail out of.
    pub bails_from: Option<VehicleId>,
    /// The classic game whose sheet their rolls can be read from.
    pub classic_sheet: Option<crate::rules::game::Game>,
}

/// Two cards, of which a player has yet to keep one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CardChoice {
    pub actor: ActorNumber,
    pub name: String,
    pub owner: UserId,
    /// `None` if the reader may not see them.
    pub cards: Option<[u32; 2]>,
}

impl FightBoard {
    /// Where its message is.
    pub fn posted(&self) -> Option<(ChannelId, MessageId)> {
        self.messages.board_in(self.channel)
    }
}

impl Fight {
    pub(super) fn choices(&self) -> Vec<CardChoice> {
        let choice = |(actor, cards)| {
            self.entry(actor).map(|entry| CardChoice {
                actor,
                name: entry.name.clone(),
                owner: entry.owner.id,
                cards: Some(cards),
            })
        };
        self.order.cards().into_iter().flat_map(|cards| cards.choosing()).filter_map(choice).collect()
    }

    fn hides_card_of(&self, entry: &FightEntry, viewer: Option<&Tx<'_>>) -> bool {
        self.secret_cards && !viewer.is_some_and(|tx| entry.is_played_by(tx))
    }

    pub(super) fn as_seen(&self, choice: CardChoice, viewer: Option<&Tx<'_>>) -> CardChoice {
        let is_secret = self.entry(choice.actor).is_some_and(|entry| self.hides_card_of(entry, viewer));
        CardChoice { cards: choice.cards.filter(|_| !is_secret), ..choice }
    }

    /// As the table sees it.
    pub(super) fn public_board(&self, tx: &Tx<'_>) -> FightBoard {
        self.board(tx, None)
    }

    /// As the caller sees it.
    pub(super) fn private_board(&self, tx: &Tx<'_>) -> FightBoard {
        self.board(tx, Some(tx))
    }

    fn board(&self, tx: &Tx<'_>, viewer: Option<&Tx<'_>>) -> FightBoard {
        let sees = |entry: &FightEntry| viewer.map_or(!entry.hidden, |tx| entry.is_seen_by(tx));
        let sees_damage =
            |entry: &FightEntry| !entry.npc || tx.is_solo() || viewer.is_some_and(|tx| entry.is_played_by(tx));
        let now = self.order.get().now();
        let unseen = Vec::from_iter(self.entries.iter().filter(|entry| !sees(entry)).map(|entry| entry.actor));
        // Acting at once with someone hidden would give them away.
        let shown = |note| match note {
            TurnOrderNote::Simultaneous { with: mut others } => {
                others.retain(|other| !unseen.contains(other));
                (!others.is_empty()).then_some(TurnOrderNote::Simultaneous { with: others })
            }
            note => Some(note),
        };
        let is_face_down =
            |entry: &FightEntry, card: Option<u32>| card > Some(now.beat) && self.hides_card_of(entry, viewer);
        let line = |entry: &FightEntry, TurnOrderPlace { number, acting, notes, .. }| BoardLine {
            number: number.filter(|_| !is_face_down(entry, number)),
            face_down: is_face_down(entry, number),
            actor: entry.actor,
            over_actions: entry
                .members
                .iter()
                .filter(|member| {
                    self.counts_actions(tx)
                        && ActionsLeft::after(&member.actions.in_round(now.round)) == ActionsLeft::Exceeded
                })
                .map(|member| member.number)
                .collect(),
            hexes: entry.members.iter().filter_map(|member| self.position_of(member).hex).unique().collect(),
            name: entry.name.clone(),
            group: entry.members.iter().any(|member| member.number.is_some()).then_some(entry.members.len()),
            hidden: entry.hidden,
            acting,
            notes: notes.into_iter().filter_map(shown).collect(),
            marks: entry.shown_marks(now),
            damage: entry
                .members
                .iter()
                .filter(|member| sees_damage(entry) && member.damage + member.state.damage > 0)
                .map(|member| (member.number, member.damage + member.state.damage))
                .collect(),
        };
        let places = self.order.get().places().into_iter();
        let mut lines: Vec<BoardLine> =
            places.filter_map(|at| Some(line(self.entry(at.actor).filter(|entry| sees(entry))?, at))).collect();
        // Face-down lines are sorted by name, since their order would give the cards away.
        lines.sort_by_key(|line| line.face_down.then(|| line.name.clone()));
        FightBoard {
            campaign: tx.campaign,
            channel: tx.fight_channel,
            fight: self.id,
            step: self.step,
            round: now.round,
            setup: self.setup(),
            secret_cards: self.secret_cards,
            runner: self.runner.clone(),
            turn: self.acting().zip(lines.iter().find(|line| line.acting)).map(|(entry, line)| BoardTurn {
                owner: entry.owner.id,
                called: (!tx.is_solo()).then(|| self.called_for(tx, entry)),
                is_owner_away: tx.is_away(entry.owner.id),
                combatant: self.acting_combatant(tx, entry, sees_damage(entry)),
                mover: (self.setup().is_none() && self.is_placed(entry)).then(|| self.control_for(tx, entry)),
                bails_from: entry
                    .members
                    .iter()
                    .filter(|member| member.has(CombatantState::BailingOut, now))
                    .find_map(|member| Some(member.aboard?.vehicle)),
                line: line.clone(),
                classic_sheet: self
                    .setup()
                    .filter(|_| entry.sheets().next().or(entry.model).is_some())
                    .map(|setup| setup.system.game()),
            }),
            lines,
            choices: self.choices().into_iter().map(|choice| self.as_seen(choice, viewer)).collect(),
            messages: self.messages,
            skipped: self
                .skipped
                .iter()
                .filter_map(|&(actor, why)| Some((self.entry(actor).filter(|entry| !entry.hidden)?.name.clone(), why)))
                .collect(),
            turn_began: self.turn_began,
            is_by_post: tx.settings.pace == Pace::Post && !tx.is_solo(),
            is_kept_elsewhere: ![Some(tx.caller.channel), tx.caller.parent].contains(&Some(tx.fight_channel)),
            referee: self.referee(tx),
            asked_to_exchange: self
                .asked
                .and_then(|actor| self.entry(actor))
                .filter(|entry| sees(entry))
                .map(|entry| entry.owner.id),
            conditions: self.conditions,
            map: self.shown_map(tx, viewer),
            vehicles: self.board_vehicles(viewer),
            overwatch: self.overwatch_offers(tx, viewer.is_some()),
            is_pass_asked: self.is_pass_asked,
            scenes: self.attacks.iter().copied().chain(self.death_rolls).collect(),
            waiting: viewer.map(|tx| self.waiting_for(tx)).unwrap_or_default(),
        }
    }
}
