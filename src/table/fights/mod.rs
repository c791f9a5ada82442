//! A channel's fight: who is in it, who may run it, and who may see what.

pub mod acting;
mod board;
pub mod cards;
pub(super) mod changes;
pub(super) mod effects;
pub mod hidden;
pub mod links;
pub mod marks;
pub mod messages;
pub mod older;
pub mod roster;
pub(super) mod setbacks;
pub mod turns;

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use self::{changes::Step, messages::Messages};
use crate::{
    engine::{
        erasure::{ErasedUser, Tie},
        import::{Bounds, Flaw, Import},
        quota::MEGABYTE,
        record::{Export, Key, Migration, Record, Retention, register_record},
    },
    rules::{
        combat::mark::{CombatantState, Label},
        initiative::{
            Actor, Moment, Order,
            cards::Cards,
            countdown::Countdown,
            setup::{Misfit, Setup, System},
        },
        options::is_default,
        v22::initiative::Wound,
    },
    store::Direction,
    table::{FIGHT_KIND, Id, MAX_NAME, Person, Result, Thing, Tx, UserId},
};

pub use board::{Board, Choice, Line, Turn};

/// At once, in one campaign.
const MAX_FIGHTS: usize = 200;
/// An import counts under this name the fights whose channels play another campaign.
pub(super) const LEFT_OUT: &str = "fights left out";

/// Stored under its channel's id.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Fight {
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
    /// Only its holder and the referees see a card before its turn comes.
    #[serde(default, skip_serializing_if = "is_default")]
    secret_cards: bool,
    /// The latest attacks and blasts on its combatants, which Next looks at for what is still open.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    attacks: Vec<Id>,
}

impl Record for Fight {
    const KIND: &'static str = FIGHT_KIND;
    const KEY: Key = Key::Channel;
    const RETENTION: Retention = Retention::Kept;
    const UNDOABLE: bool = false;
    const EXPORT: Export = Export::Within(Bounds { bytes: 2 * MEGABYTE, items: 500, number: 10_000 });
    const MIGRATIONS: &'static [Migration] = &[];
    const HAS_MESSAGE: bool = true;

    fn is_sound(&self) -> bool {
        let entered = BTreeSet::from_iter(self.entries.iter().map(|entry| entry.actor));
        // One who has left a group has its name and a number.
        let named =
            |entry: &Entry| !entry.members.is_empty() && (1..=2 * MAX_NAME).contains(&entry.name.chars().count());
        entered.len() == self.entries.len()
            && entered.len() <= roster::MAX_ENTRIES
            && entered.last().is_none_or(|last| last.0 <= self.joined)
            && self.entries.iter().all(named)
            && self.entries.iter().map(|entry| entry.members.len()).sum::<usize>() <= roster::MAX_COMBATANTS
            && entered == self.order.get().places().iter().map(|place| place.actor).collect()
    }

    fn erase_user(&mut self, _: &str, user: &ErasedUser) -> Tie {
        for entry in self.entries.iter_mut().filter(|entry| !entry.npc && user.is(&entry.owner)) {
            // Their place goes by their own name, or their character's.
            entry.name = format!("{} {}", Person::nobody().name, entry.actor.0);
        }
        let passed = self.passed_by.take_if(|passer| *passer == user.id).is_some();
        let owners = self.entries.iter_mut().map(|entry| &mut entry.owner);
        Tie::cleared_if(user.clear(owners.chain([&mut self.runner])) || passed)
    }

    fn import(self, id: &str, import: &mut Import) -> Result<(), Flaw> {
        if !import.route.same_campaign && id != import.route.channel.to_string() {
            return import.count(LEFT_OUT, usize::MAX);
        }
        import.count("fights", MAX_FIGHTS)?;
        import.put(id, &self)
    }
}
register_record!(Fight);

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
    /// The round of a turn that the board passed over while it was hidden, until its owner says that it is done.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    waiting_turn: Option<u32>,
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
    /// Death rolls that fell due while they were hidden.
    #[serde(default, skip_serializing_if = "crate::rules::options::is_default")]
    death_rolls: u32,
    /// Read from the sheet whenever the fight is.
    #[serde(skip)]
    state: links::State,
}

/// What an undo calls a change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum ChangeKind {
    StartFight,
    EndFight,
    /// These five are of one entry.
    Enter,
    Remove,
    Mark,
    Reveal,
    Hide,
    /// These two are of an older game's fight.
    Wound,
    Freeze,
}

#[derive(Debug)]
pub enum FightRefusal {
    NoFight,
    /// The button belongs to a fight that has ended.
    Over,
    AlreadyRunning,
    RunnerOnly(Person),
    NotYours(String),
    /// The named entry is a referee's, so running the board gives no power over it.
    RefereesEntry(String),
    /// A referee has added to the fight, so only a referee ends it.
    RefereesFight,
    /// It is the turn of the named NPC, who has no sheet to read. With the option that would give the figure.
    NoSheet(String, Option<&'static str>),
    NoDeathRollDue,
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
    AlreadyHidden(String),
    /// Only an NPC can be hidden.
    NotAnNpc(String),
    GroupTooLarge(u32),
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
    /// An undo would bring a fight back to a channel that has one.
    UndoMeetsAnother,
    UndoInEndedFight,
    /// An undo would take back the start of a fight that has combatants.
    UndoOfFightUnderWay,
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
    Hidden(String),
    /// These joined the group of their kind.
    Reinforced(Vec<String>),
    /// One who was hurt in an earlier fight has joined.
    JoinedHurt(String),
    Marked(String, Label, Option<u32>),
    Unmarked(String, Label),
    Wounded {
        name: String,
        wound: Wound,
        at_once: bool,
    },
    /// The order followed a sheet or a panic, of which the table has been told.
    Followed,
    Dealt,
    DealtAgain,
    Passed,
    TakenBack,
    Kept {
        name: String,
        /// `None` if cards are secret.
        card: Option<u32>,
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
    /// Its start was undone.
    Withdrawn,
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
    pub skipped: Vec<(String, CombatantState)>,
    /// The death rolls that the end of a round called for.
    pub death_rolls: Option<Id>,
    /// Choices that this action brought up.
    pub new_choices: Vec<Choice>,
    /// As everyone may see it.
    pub board: Board,
    /// As the one who acted may see it, if a hidden turn or death roll waits for them.
    pub private: Option<Board>,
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

impl Pick {
    /// Which of its entry's members it stands for.
    fn members(self, entry: &Entry) -> std::ops::Range<usize> {
        self.member.map_or(0..entry.members.len(), |member| member..member + 1)
    }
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
        !self.hidden || self.is_played_by(tx)
    }

    fn is_played_by(&self, tx: &Tx<'_>) -> bool {
        self.owner.id == tx.seat.who.id || tx.is_referee()
    }

    /// Its name, if the table may be told.
    fn public_name(&self) -> Option<String> {
        (!self.hidden).then(|| self.name.clone())
    }
}

impl Fight {
    pub(super) async fn here(tx: &Tx<'_>) -> Result<Option<Self>> {
        let Some(mut fight) = tx.get::<Self>(tx.fight_channel).await? else { return Ok(None) };
        fight.read_sheets(tx).await?;
        Ok(Some(fight))
    }

    fn delete(&self, tx: &mut Tx<'_>) {
        let channel = tx.fight_channel;
        tx.messages
            .outdated
            .extend(self.messages.board_in(channel).into_iter().chain(self.messages.prompt_in(channel)));
        tx.delete::<Self>(channel);
    }

    /// Comes before anything that may draw a card.
    fn tell_deck_who_is_hidden(&mut self) {
        if let Order::Cards(cards) = &mut self.order {
            cards.set_hidden(self.entries.iter().filter(|entry| entry.hidden).map(|entry| entry.actor).collect());
        }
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
            // Only the runner and referees add NPCs, so one that is not the runner's is a referee's.
            false if entry.npc && !tx.is_referee() => Err(FightRefusal::RefereesEntry(entry.name.clone()).into()),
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

    fn of(mut fight: Fight) -> Self {
        fight.tell_deck_who_is_hidden();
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
        let board = self.fight.public_board(tx);
        Changed {
            news,
            secret: self.secret,
            turn_moved: false,
            skipped: Vec::new(),
            death_rolls: None,
            new_choices: Vec::new(),
            board,
            private: None,
        }
    }

    fn save(mut self, tx: &mut Tx<'_>, news: News) -> Result<Changed> {
        self.fight.follow_sheets(tx, false);
        let is_new_deal = matches!(news, News::DealtAgain);
        let moved_on = is_new_deal || self.fight.turn() != self.turn && !matches!(news, News::TakenBack);
        let skipped = if moved_on || self.fight.must_pass_hidden() { self.fight.skip(tx) } else { Vec::new() };
        let moved = is_new_deal || self.fight.turn() != self.turn;
        if moved {
            self.fight.step += 1;
            self.fight.asked = None;
        }
        // With nobody in sight to pass to, the turn goes from one hidden entry to the next, unannounced.
        let is_hidden =
            |actor: Option<Actor>| actor.and_then(|actor| self.fight.entry(actor)).is_some_and(|entry| entry.hidden);
        let among_hidden =
            moved && !matches!(news, News::Hidden(_)) && is_hidden(self.turn.1) && is_hidden(self.fight.turn().1);
        self.secret |= among_hidden;
        let turn_moved = moved && !among_hidden;
        if turn_moved {
            let waits_for_choice = self.fight.acting().is_none() && !self.fight.choices().is_empty();
            self.fight.messages.prompt_is_due = !waits_for_choice;
            let earlier = self.fight.messages.prompt_in(tx.fight_channel);
            tx.messages.outdated.extend(earlier);
        }
        self.fight.version += 1;
        tx.put(tx.fight_channel, &self.fight)?;
        let new_choices = self.fight.choices().into_iter().filter(|choice| !self.choices.contains(choice));
        let new_choices = new_choices.map(|choice| self.fight.as_seen(choice, None)).collect();
        let private = moved.then(|| self.fight.private_news(tx)).flatten();
        Ok(Changed { turn_moved, skipped, new_choices, private, ..self.unchanged(tx, news) })
    }
}

pub async fn need_none(tx: &Tx<'_>) -> Result<()> {
    Fight::here(tx).await?.map_or(Ok(()), |_| Err(FightRefusal::AlreadyRunning.into()))
}

async fn need_room(tx: &Tx<'_>) -> Result<()> {
    let fights = tx.scan::<Fight>("", None, Direction::Ascending, MAX_FIGHTS).await?;
    let elsewhere = fights.iter().filter(|(channel, _)| *channel != tx.fight_channel.to_string()).count();
    if elsewhere < MAX_FIGHTS { Ok(()) } else { Err(FightRefusal::TooManyFights(MAX_FIGHTS).into()) }
}

/// With cards, unless there is an older game's `setup`.
pub async fn start(tx: &mut Tx<'_>, setup: Option<Setup>, secret_cards: bool) -> Result<Changed> {
    if secret_cards && setup.is_some() {
        return Err(FightRefusal::CardsOnly.into());
    }
    tx.fight_channel = tx.seat.channel;
    need_none(tx).await?;
    need_room(tx).await?;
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
        secret_cards,
        attacks: Vec::new(),
    };
    fight.journal(tx, ChangeKind::StartFight, Step::Started);
    Open::of(fight).save(tx, News::Started)
}

pub async fn end(tx: &mut Tx<'_>) -> Result<Changed> {
    let open = Open::load(tx, None).await?;
    open.fight.need_runner(tx)?;
    if open.fight.entries.iter().any(|entry| entry.npc && !entry.is_played_by(tx)) {
        return Err(FightRefusal::RefereesFight.into());
    }
    open.fight.journal(tx, ChangeKind::EndFight, Step::Ended(Box::new(open.fight.clone())));
    open.fight.delete(tx);
    Ok(open.unchanged(tx, News::Ended))
}

pub async fn show(tx: &mut Tx<'_>) -> Result<Changed> {
    let open = Open::load(tx, None).await?;
    tx.messages.posts_anew = tx.seat.channel == tx.fight_channel;
    if open.fight.must_pass_hidden() { open.save(tx, News::Shown) } else { Ok(open.unchanged(tx, News::Shown)) }
}

/// As everyone may see it.
pub async fn public_board(tx: &Tx<'_>) -> Result<Option<Board>> {
    Ok(Fight::here(tx).await?.map(|fight| fight.public_board(tx)))
}

/// The board of the fight that a button names, as everyone may see it.
pub async fn public(tx: &Tx<'_>, id: Id) -> Result<Board> {
    Ok(Open::load(tx, Some(id)).await?.fight.public_board(tx))
}

/// The board with all that the seat may see.
pub async fn peek(tx: &Tx<'_>, id: Option<Id>) -> Result<Board> {
    Ok(Open::load(tx, id).await?.fight.private_board(tx))
}

/// The entries and members that the seat may name.
pub async fn names(tx: &Tx<'_>) -> Result<Vec<String>> {
    Ok(Fight::here(tx).await?.iter().flat_map(|fight| fight.picks(tx)).map(|(name, _)| name).collect())
}
