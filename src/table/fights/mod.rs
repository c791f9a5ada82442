//! A channel's fight: who is in it, who may run it, and who may see what.

mod board;
pub mod cards;
pub mod links;
pub mod marks;
pub mod older;
pub mod roster;
pub(super) mod setbacks;
pub mod turns;

use std::collections::BTreeSet;

pub use board::{Board, Choice, Line, Turn};
use serde::{Deserialize, Serialize};

use super::{Id, MessageId, Person, Result, Thing, Tx, UserId};
use crate::{
    rules::{
        initiative::{
            Actor, Moment, Order,
            cards::Cards,
            countdown::Countdown,
            setup::{Misfit, Setup, System},
        },
        v22::initiative::Wound,
    },
    store::{Direction, Record},
};

/// At once, in one campaign.
pub(super) const MAX_FIGHTS: usize = 200;

/// Stored under its channel's id.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Fight {
    id: Id,
    /// Whoever started it.
    runner: Person,
    entries: Vec<Entry>,
    /// The last actor's number. None is used twice.
    joined: u32,
    order: Order,
    /// Rises whenever the turn moves, which outdates the buttons of the turn before.
    step: u64,
    /// Rises with every change.
    version: u64,
    /// Who last passed the turn, and so may take that back.
    passed_by: Option<UserId>,
    /// The entry that the one acting has asked to exchange cards with.
    asked: Option<Actor>,
    messages: Messages,
    /// The last round whose end has called for death rolls.
    #[serde(default)]
    called: u32,
}

impl Record for Fight {
    const KIND: &'static str = "fight";
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Messages {
    pub board: Option<MessageId>,
    /// The one that announced the current turn.
    pub prompt: Option<MessageId>,
}

/// One place in the turn order.
#[derive(Clone, Debug, Serialize, Deserialize)]
struct Entry {
    actor: Actor,
    name: String,
    /// Who plays it.
    owner: Person,
    npc: bool,
    hidden: bool,
    /// Never empty.
    members: Vec<Member>,
    /// The NPC of its name that it was copied from, and that no member is linked to.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    model: Option<Id>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
struct Member {
    /// Within a group.
    #[serde(skip_serializing_if = "Option::is_none")]
    number: Option<u32>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    marks: Vec<marks::Mark>,
    #[serde(skip_serializing_if = "Option::is_none")]
    sheet: Option<Id>,
    /// Counted here only for one who has no sheet.
    #[serde(default, skip_serializing_if = "crate::rules::options::is_default")]
    damage: u32,
    /// Read from the sheet whenever the fight is.
    #[serde(skip)]
    state: links::State,
}

#[derive(Debug)]
pub enum FightRefusal {
    NoFight,
    /// The button belongs to a fight that has ended.
    Over,
    AlreadyRunning,
    RunnerOnly(Person),
    NotYours(String),
    NotYourTurn(Box<Turn>),
    NobodyIn,
    NotDealt,
    AlreadyDealt,
    SurpriseAndAmbush,
    AwaitingChoice(String),
    ChoiceIsOver,
    NothingToUndo,
    AlreadyActed(String),
    ExchangeWithHidden,
    ExchangeIsOver,
    NotHidden(String),
    TooManyCombatants(usize),
    TooManyFights(usize),
    /// An older game's fight has no cards.
    CardsOnly,
    /// A fight with cards has no ratings, sides or wound levels.
    OlderOnly,
    /// With whether it was of an NPC.
    Misfit(System, Misfit, bool),
    ReadFromSheet(String),
    /// Their sheet has no individual initiative.
    Unrated(String),
    NoWounds,
    NobodyAble,
    NotBegun,
    AlreadyBegun,
    WhichOfYours,
    AnimalsNeverPanic(String),
}

/// What happened, for the table to be told.
#[derive(Clone, Debug)]
pub enum News {
    Started,
    Shown,
    /// With the card that a latecomer drew, and whether they are NPCs with no sheets in a campaign that has some.
    Joined(String, Option<u32>, bool),
    Removed(String),
    Revealed(String),
    Marked(String, String, Option<u32>),
    Unmarked(String, String),
    Wounded {
        name: String,
        wound: Wound,
        at_once: bool,
    },
    /// The order followed a sheet or a panic, of which the table has been told.
    Followed,
    Dealt,
    Passed,
    TakenBack,
    Kept {
        name: String,
        card: u32,
        by: Option<Person>,
    },
    ExchangeAsked {
        from: String,
        to: String,
        owner: UserId,
        other: Actor,
    },
    Exchanged {
        from: String,
        to: String,
        by: Option<Person>,
    },
    ExchangeDeclined(String),
    /// The button was of an earlier turn, and nothing changed.
    Outdated,
    Ended,
}

/// The outcome of an action on a fight.
#[derive(Clone, Debug)]
pub struct Changed {
    pub news: News,
    /// The news or the command names something hidden, so only the one who acted may see them.
    pub secret: bool,
    /// Someone new must be called on.
    pub turn_moved: bool,
    /// Whose turns were passed over, and the mark that says why.
    pub skipped: Vec<(String, &'static str)>,
    /// The death rolls that the end of a round called for.
    pub death_rolls: Option<Id>,
    /// Choices that this action brought up.
    pub new_choices: Vec<Choice>,
    /// As everyone may see it.
    pub board: Board,
}

/// The fight and the turn that a button was made for.
#[derive(Clone, Copy, Debug)]
pub struct Pressed {
    pub fight: Id,
    pub step: u64,
}

/// A fight that is open for one action.
struct Open {
    fight: Fight,
    secret: bool,
    turn: (Moment, Option<Actor>),
    choices: Vec<Choice>,
}

/// An entry, or one member of a group.
#[derive(Clone, Copy)]
struct Pick {
    entry: usize,
    member: Option<usize>,
}

impl Entry {
    fn member_name(&self, member: &Member) -> String {
        member.number.map_or_else(|| self.name.clone(), |number| format!("{} {number}", self.name))
    }

    /// Its own name, then its members'.
    fn names(&self) -> impl Iterator<Item = (String, Option<usize>)> {
        let numbered = self.members.iter().enumerate().filter(|(_, member)| member.number.is_some());
        [(self.name.clone(), None)].into_iter().chain(numbered.map(|(at, member)| (self.member_name(member), Some(at))))
    }

    fn is_seen_by(&self, tx: &Tx<'_>) -> bool {
        !self.hidden || self.owner.id == tx.seat.who.id || tx.is_referee()
    }
}

impl Fight {
    pub(super) async fn here(tx: &Tx<'_>) -> Result<Option<Self>> {
        let Some(mut fight) = tx.get::<Self>(tx.seat.channel).await? else { return Ok(None) };
        fight.read_sheets(tx).await?;
        Ok(Some(fight))
    }

    /// For one that comes from a file.
    pub(super) fn is_sound(&self) -> bool {
        let entered = BTreeSet::from_iter(self.entries.iter().map(|entry| entry.actor));
        let named = |entry: &Entry| !entry.members.is_empty() && Thing::Combatant.name(&entry.name).is_ok();
        entered.len() == self.entries.len()
            && entered.len() <= roster::MAX_ENTRIES
            && entered.last().is_none_or(|last| last.0 <= self.joined)
            && self.entries.iter().all(named)
            && self.entries.iter().map(|entry| entry.members.len()).sum::<usize>() <= roster::MAX_COMBATANTS
            && entered == self.order.get().places().iter().map(|place| place.actor).collect()
    }

    fn turn(&self) -> (Moment, Option<Actor>) {
        (self.order.get().now(), self.order.get().acting())
    }

    fn entry(&self, actor: Actor) -> Option<&Entry> {
        self.entries.iter().find(|entry| entry.actor == actor)
    }

    fn acting(&self) -> Option<&Entry> {
        self.entry(self.order.get().acting()?)
    }

    fn is_run_by(&self, tx: &Tx<'_>) -> bool {
        self.runner.id == tx.seat.who.id || tx.is_referee()
    }

    fn need_runner(&self, tx: &Tx<'_>) -> Result<()> {
        if self.is_run_by(tx) { Ok(()) } else { Err(FightRefusal::RunnerOnly(self.runner.clone()).into()) }
    }

    /// Checks that the seat may act for an entry, and returns who does so in its owner's place.
    fn speak_for(&self, tx: &Tx<'_>, entry: &Entry) -> Result<Option<Person>> {
        match entry.owner.id == tx.seat.who.id {
            true => Ok(None),
            false if self.is_run_by(tx) => Ok(Some(tx.seat.who.clone())),
            false => Err(FightRefusal::NotYours(entry.name.clone()).into()),
        }
    }

    /// All that the seat may name.
    fn picks(&self, tx: &Tx<'_>) -> Vec<(String, Pick)> {
        let seen = self.entries.iter().enumerate().filter(|(_, entry)| entry.is_seen_by(tx));
        seen.flat_map(|(entry, it)| it.names().map(move |(name, member)| (name, Pick { entry, member }))).collect()
    }
}

impl Open {
    /// `id` is the fight that a button names.
    async fn load(tx: &Tx<'_>, id: Option<Id>) -> Result<Self> {
        match (Fight::here(tx).await?, id) {
            (Some(fight), id) if id.is_none_or(|id| id == fight.id) => Ok(Self::of(fight)),
            (_, Some(_)) => Err(FightRefusal::Over.into()),
            (_, None) => Err(FightRefusal::NoFight.into()),
        }
    }

    fn of(fight: Fight) -> Self {
        Self { turn: fight.turn(), choices: fight.choices(), secret: false, fight }
    }

    /// What a typed name stands for, and that name in full.
    fn pick(&mut self, tx: &Tx<'_>, typed: &str) -> Result<(Pick, String)> {
        let picks = self.fight.picks(tx);
        let named = |members: bool| {
            let picks = picks.iter().filter(move |(_, pick)| members || pick.member.is_none());
            Thing::Combatant.find(typed, picks.map(|(name, pick)| (name, (*pick, name.clone()))))
        };
        // The start of a group's name means the group, though it starts each member's too.
        let exact = picks.iter().any(|(name, _)| crate::rules::names::same(name, typed));
        let (pick, name) = named(exact).or_else(|_| named(true))?;
        self.secret |= self.fight.entries[pick.entry].hidden;
        Ok((pick, name))
    }

    fn unchanged(&self, tx: &Tx<'_>, news: News) -> Changed {
        let board = self.fight.board(tx.campaign, None);
        Changed {
            news,
            secret: self.secret,
            turn_moved: false,
            skipped: Vec::new(),
            death_rolls: None,
            new_choices: Vec::new(),
            board,
        }
    }

    fn save(mut self, tx: &mut Tx<'_>, news: News) -> Result<Changed> {
        self.fight.follow_sheets(tx, false);
        let turn_moved = self.fight.turn() != self.turn;
        let skipped = if turn_moved && !matches!(news, News::TakenBack) { self.fight.skip(tx) } else { Vec::new() };
        if turn_moved {
            self.fight.step += 1;
            self.fight.asked = None;
        }
        self.fight.version += 1;
        tx.put(tx.seat.channel, &self.fight)?;
        let new_choices = self.fight.choices().into_iter().filter(|choice| !self.choices.contains(choice)).collect();
        Ok(Changed { turn_moved, skipped, new_choices, ..self.unchanged(tx, news) })
    }
}

pub async fn need_none(tx: &Tx<'_>) -> Result<()> {
    Fight::here(tx).await?.map_or(Ok(()), |_| Err(FightRefusal::AlreadyRunning.into()))
}

/// With cards, unless there is an older game's `setup`.
pub async fn start(tx: &mut Tx<'_>, setup: Option<Setup>) -> Result<Changed> {
    need_none(tx).await?;
    if tx.scan::<Fight>("", None, Direction::Ascending, MAX_FIGHTS).await?.len() == MAX_FIGHTS {
        return Err(FightRefusal::TooManyFights(MAX_FIGHTS).into());
    }
    let fight = Fight {
        id: tx.new_id().await?,
        runner: tx.seat.who.clone(),
        entries: Vec::new(),
        joined: 0,
        order: setup.map_or(Order::Cards(Cards::default()), |setup| Order::Countdown(Countdown::new(setup))),
        step: 0,
        version: 0,
        passed_by: None,
        asked: None,
        messages: Messages::default(),
        called: 0,
    };
    Open::of(fight).save(tx, News::Started)
}

pub async fn end(tx: &mut Tx<'_>) -> Result<Changed> {
    let open = Open::load(tx, None).await?;
    open.fight.need_runner(tx)?;
    tx.delete::<Fight>(tx.seat.channel);
    Ok(open.unchanged(tx, News::Ended))
}

pub async fn show(tx: &Tx<'_>) -> Result<Changed> {
    Ok(Open::load(tx, None).await?.unchanged(tx, News::Shown))
}

/// The board with all that the seat may see.
pub async fn peek(tx: &Tx<'_>, id: Option<Id>) -> Result<Board> {
    Ok(Open::load(tx, id).await?.fight.board(tx.campaign, Some(tx)))
}

/// The entries and members that the seat may name.
pub async fn names(tx: &Tx<'_>) -> Result<Vec<String>> {
    Ok(Fight::here(tx).await?.iter().flat_map(|fight| fight.picks(tx)).map(|(name, _)| name).collect())
}

/// Notes the new messages that showed `shown`, and returns the public board as it is by now.
pub async fn posted(tx: &mut Tx<'_>, shown: &Board, new: Messages) -> Result<Board> {
    let mut fight = Open::load(tx, Some(shown.fight)).await?.fight;
    let prompt = new.prompt.filter(|_| fight.step == shown.step);
    if new.board.or(prompt).is_some() {
        fight.messages =
            Messages { board: new.board.or(fight.messages.board), prompt: prompt.or(fight.messages.prompt) };
        tx.put(tx.seat.channel, &fight)?;
    }
    Ok(fight.board(tx.campaign, None))
}
