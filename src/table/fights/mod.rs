//! A channel's fight: who is in it, who may run it, and who may see what.

pub mod acting;
pub(super) mod actions;
mod board;
pub mod board_channel;
pub mod cards;
pub(super) mod changes;
pub mod classic;
pub mod classic_members;
pub mod conditions;
pub(super) mod effects;
pub(super) mod fallen;
pub mod hidden;
pub mod links;
pub mod maps;
pub mod marks;
pub mod messages;
pub mod panels;
pub mod people;
pub mod roster;
pub(super) mod setbacks;
pub mod turn_view;
pub mod turns;
pub mod vehicles;

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use self::{changes::RosterChange, messages::FightMessages};
use crate::{
    engine::{
        erasure::{ErasedUser, UserRelation},
        import::{CampaignImport, ImportBounds, ImportError},
        quota::MEGABYTE,
        record::{ExportRule, Migration, Record, RecordKey, Retention, register_record},
    },
    limits::{COMBATANTS_PER_FIGHT, ENTRIES_PER_FIGHT, FIGHTS_PER_CAMPAIGN, NAME_CHARS, VEHICLES_PER_FIGHT},
    rules::{
        combat::mark::MarkLabel,
        initiative::{
            ActorNumber, AnyTurnOrder, FightMoment,
            cards::CardOrder,
            countdown::CountdownOrder,
            setup::{InitiativeSetup, InitiativeSetupError, InitiativeSystem},
        },
        options::is_default,
        v22::initiative::WoundLevel,
    },
    store::ScanDirection,
    table::{CharacterId, FIGHT_KIND, FightId, NameKind, Person, Result, SceneId, Tx, UnixMicros, UserId, waits},
};

pub use board::{BoardLine, BoardTurn, CardChoice, FightBoard};

/// An import counts under this name the fights whose channels play another campaign.
pub(super) const FIGHTS_LEFT_OUT: &str = "fights left out";

/// Stored under its channel's id.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Fight {
    id: FightId,
    /// Whoever started it.
    runner: Person,
    entries: Vec<FightEntry>,
    /// The last actor's number. None is used twice.
    joined: u32,
    order: AnyTurnOrder,
    /// Rises whenever the turn moves, which outdates the buttons of the turn before.
    step: u64,
    /// Rises with every change.
    version: u64,
    /// Who last passed the turn, and so may take that back.
    passed_by: Option<UserId>,
    /// The entry that the one acting has asked to exchange cards with.
    asked: Option<ActorNumber>,
    messages: FightMessages,
    /// The last round whose end has called for death rolls.
    #[serde(default)]
    called: u32,
    /// Only its holder and the referees see a card before its turn comes.
    #[serde(default, skip_serializing_if = "is_default")]
    secret_cards: bool,
    /// The latest attacks and blasts on its combatants, which Next looks at for what is still open.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    attacks: Vec<SceneId>,
    /// The death rolls that the last round's end called for.
    #[serde(skip_serializing_if = "Option::is_none")]
    death_rolls: Option<SceneId>,
    /// The turn is to pass once the checks that hold it up are rolled.
    #[serde(default, skip_serializing_if = "is_default")]
    is_pass_asked: bool,
    /// Whose turns were passed over on the way to this one, and why.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    skipped: Vec<(ActorNumber, turns::SkipReason)>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    turn_began: Option<UnixMicros>,
    #[serde(default, skip_serializing_if = "is_default")]
    conditions: conditions::FightConditions,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    map: Option<maps::FightMap>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    vehicles: Vec<vehicles::FightVehicle>,
}

impl Record for Fight {
    const KIND: &'static str = FIGHT_KIND;
    const KEY: RecordKey = RecordKey::Channel;
    const RETENTION: Retention = Retention::Lasting;
    const UNDOABLE: bool = false;
    const EXPORT: ExportRule = ExportRule::Within(ImportBounds { bytes: 2 * MEGABYTE, items: 500, number: 10_000 });
    const MIGRATIONS: &'static [Migration] = &[messages::fight_to_2];
    const HAS_MESSAGE: bool = true;

    fn is_valid(&self) -> bool {
        let entered = BTreeSet::from_iter(self.entries.iter().map(|entry| entry.actor));
        // A member split from a group has the group's name plus a number, so the name may be longer.
        let named = |entry: &FightEntry| {
            !entry.members.is_empty() && (1..=2 * NAME_CHARS).contains(&entry.name.chars().count())
        };
        entered.len() == self.entries.len()
            && entered.len() <= ENTRIES_PER_FIGHT
            && self.vehicles.len() <= VEHICLES_PER_FIGHT
            && self.vehicles.iter().all(|vehicle| vehicle.actor.0 <= self.joined && !entered.contains(&vehicle.actor))
            && entered.last().is_none_or(|last| last.0 <= self.joined)
            && self.entries.iter().all(named)
            && self.entries.iter().map(|entry| entry.members.len()).sum::<usize>() <= COMBATANTS_PER_FIGHT
            && entered == self.order.get().places().iter().map(|place| place.actor).collect()
    }

    fn erase_user(&mut self, _: &str, user: &ErasedUser) -> UserRelation {
        for entry in self.entries.iter_mut().filter(|entry| !entry.npc && user.is(&entry.owner)) {
            // The entry is named after the user or their character.
            entry.name = format!("{} {}", Person::nobody().name, entry.actor.0);
            entry.panel = panels::PanelState::default();
        }
        for entry in self.entries.iter_mut().filter(|entry| user.is(&entry.owner)) {
            entry.panel.prose = None;
        }
        let passed = self.passed_by.take_if(|passer| *passer == user.id).is_some();
        let owners = self.entries.iter_mut().map(|entry| &mut entry.owner);
        UserRelation::anonymized_if(user.anonymize(owners.chain([&mut self.runner])) || passed)
    }

    fn import(self, id: &str, import: &mut CampaignImport) -> Result<(), ImportError> {
        if !import.route.same_campaign && id != import.route.channel.to_string() {
            return import.count(FIGHTS_LEFT_OUT, usize::MAX);
        }
        import.count("fights", FIGHTS_PER_CAMPAIGN)?;
        import.put(id, &self)
    }
}
register_record!(Fight);

/// One place in the turn order.
#[derive(Clone, Debug, Serialize, Deserialize)]
struct FightEntry {
    actor: ActorNumber,
    name: String,
    /// Who plays it.
    owner: Person,
    npc: bool,
    hidden: bool,
    /// Never empty.
    members: Vec<EntryMember>,
    /// The NPC of its name that it was copied from, and that no member is linked to.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    model: Option<CharacterId>,
    /// The round of a turn that the board passed over while it was hidden, until its owner says that it is done.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    waiting_turn: Option<u32>,
    #[serde(default, skip_serializing_if = "is_default")]
    panel: panels::PanelState,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
struct EntryMember {
    /// Within a group.
    #[serde(skip_serializing_if = "Option::is_none")]
    number: Option<u32>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    marks: Vec<marks::CombatantMark>,
    #[serde(skip_serializing_if = "Option::is_none")]
    sheet: Option<CharacterId>,
    /// Counted here only for one who has no sheet.
    #[serde(default, skip_serializing_if = "crate::rules::options::is_default")]
    damage: u32,
    /// Likewise, by location, in version 2.2.
    #[serde(default, skip_serializing_if = "is_default")]
    body: crate::rules::v22::body::BodyDamage,
    /// Death rolls that fell due while they were hidden.
    #[serde(default, skip_serializing_if = "crate::rules::options::is_default")]
    death_rolls: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    actions: actions::ActionLog,
    #[serde(default, skip_serializing_if = "is_default")]
    position: maps::Position,
    /// These three are read from the sheet whenever the fight is.
    #[serde(skip)]
    aboard: Option<vehicles::Aboard>,
    #[serde(skip)]
    held: Option<links::HeldWeapon>,
    #[serde(skip)]
    state: links::SheetStatus,
}

/// What an undo calls a change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum FightChangeKind {
    StartFight,
    EndFight,
    /// This and the next four change one entry.
    Enter,
    Remove,
    Mark,
    Reveal,
    Hide,
    /// This and the next are for a classic game's fight.
    Wound,
    Freeze,
    /// A combatant's action, such as aiming or taking cover.
    Act,
    Conditions,
    NewMap,
    PaintMap,
    RemoveMap,
    Place,
    Move,
}

#[derive(Debug)]
pub enum FightRefusal {
    NoFight,
    /// The button belongs to a fight that has ended.
    Over,
    AlreadyRunning,
    RunnerOnly(Person),
    NotYours {
        name: String,
    },
    /// The named entry is a referee's, so running the board gives no power over it.
    RefereesEntry {
        name: String,
    },
    /// A referee has added to the fight, so only a referee ends it.
    RefereesFight,
    /// The acting NPC has no sheet to read. `option` is the command option that could give the figure.
    NoSheet {
        name: String,
        option: Option<&'static str>,
    },
    NoDeathRollDue,
    /// The turn has passed since the button was made, or its combatant has acted.
    PanelOutdated,
    NotYourTurn(Box<BoardTurn>),
    NobodyIn,
    NotDealt,
    AlreadyDealt,
    SurpriseAndAmbush,
    AwaitingChoice {
        name: String,
    },
    ChoiceIsOver,
    NoEarlierTurn,
    AlreadyActed {
        name: String,
    },
    ExchangeWithHidden,
    ExchangeIsOver,
    NotHidden {
        name: String,
    },
    AlreadyHidden {
        name: String,
    },
    /// Only an NPC can be hidden.
    NotAnNpc {
        name: String,
    },
    GroupTooLarge {
        limit: u32,
    },
    TooManyCombatants {
        limit: usize,
    },
    TooManyFights {
        limit: usize,
    },
    /// A classic game's fight has no cards.
    CardsOnly,
    /// A fight with cards has no ratings, sides or wound levels.
    ClassicOnly,
    /// No NPC quality has this name.
    UnknownRating {
        typed: String,
    },
    /// The typed options do not suit the system.
    Setup {
        system: InitiativeSystem,
        error: InitiativeSetupError,
        npc: bool,
    },
    ReadFromSheet {
        name: String,
    },
    /// Their sheet has no individual initiative.
    Unrated {
        name: String,
    },
    NoWounds,
    NobodyAble,
    NotBegun,
    AlreadyBegun,
    WhichOfYours,
    AnimalsNeverPanic {
        name: String,
    },
    /// An undo would bring a fight back to a channel that has one.
    UndoMeetsAnother,
    UndoInEndedFight,
    /// An undo would take back the start of a fight that has combatants.
    UndoOfFightUnderWay,
}

/// What happened, for the table to be told.
#[derive(Clone, Debug)]
pub enum FightNews {
    /// One command named several combatants.
    Several(Vec<FightNews>),
    Started,
    Shown,
    /// `card` is a latecomer's. `lacks_sheet` is set for NPCs with no sheets in a campaign that has NPC sheets.
    Joined {
        name: String,
        card: Option<u32>,
        lacks_sheet: bool,
    },
    Removed {
        name: String,
    },
    Revealed {
        name: String,
    },
    Hidden {
        name: String,
    },
    /// These joined the group of their kind.
    Reinforced {
        names: Vec<String>,
    },
    /// One who was hurt in an earlier fight has joined.
    JoinedHurt {
        name: String,
    },
    Marked {
        name: String,
        label: MarkLabel,
        rounds: Option<u32>,
    },
    Unmarked {
        name: String,
        label: MarkLabel,
    },
    Wounded {
        name: String,
        wound: WoundLevel,
        at_once: bool,
    },
    /// The order was updated from a sheet or a panic that has already been announced.
    OrderUpdated,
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
        other: ActorNumber,
    },
    Exchanged {
        from: String,
        to: String,
        by: Option<Person>,
    },
    ExchangeDeclined {
        name: String,
    },
    /// The button was of an earlier turn, and nothing changed.
    Outdated,
    /// The board has them.
    Conditions,
    /// Its start was undone.
    StartUndone,
}

/// The outcome of an action on a fight.
#[derive(Clone, Debug)]
pub struct FightUpdate {
    pub news: FightNews,
    /// The news or the command names something hidden, so only the one who acted may see them.
    pub secret: bool,
    /// Someone new must be called on.
    pub turn_moved: bool,
    /// The death rolls that the end of a round called for.
    pub death_rolls: Option<SceneId>,
    /// Choices that this action brought up.
    pub new_choices: Vec<CardChoice>,
    /// As everyone may see it.
    pub board: FightBoard,
    /// As the one who acted may see it, if a hidden turn or death roll waits for them.
    pub private: Option<FightBoard>,
}

/// The fight and the turn that a button was made for.
#[derive(Clone, Copy, Debug)]
pub struct TurnRef {
    pub fight: FightId,
    pub step: u64,
}

/// A fight that is open for one action.
struct OpenFight {
    fight: Fight,
    secret: bool,
    turn: (FightMoment, Option<ActorNumber>),
    choices: Vec<CardChoice>,
}

/// An entry, or one member of a group.
#[derive(Clone, Copy)]
struct EntryOrMember {
    entry: usize,
    member: Option<usize>,
}

impl EntryOrMember {
    /// Which of its entry's members it stands for.
    fn members(self, entry: &FightEntry) -> std::ops::Range<usize> {
        self.member.map_or(0..entry.members.len(), |member| member..member + 1)
    }
}

impl FightEntry {
    fn member_name(&self, member: &EntryMember) -> String {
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
        self.owner.id == tx.caller.person.id || tx.is_referee()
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
        tx.messages.outdated.extend(self.messages.board_in(channel));
        tx.delete::<Self>(channel);
    }

    /// Must be called before anything that may draw a card.
    fn tell_deck_who_is_hidden(&mut self) {
        if let AnyTurnOrder::Cards(cards) = &mut self.order {
            cards.set_hidden(self.entries.iter().filter(|entry| entry.hidden).map(|entry| entry.actor).collect());
        }
    }

    fn turn(&self) -> (FightMoment, Option<ActorNumber>) {
        (self.order.get().now(), self.order.get().acting())
    }

    fn entry(&self, actor: ActorNumber) -> Option<&FightEntry> {
        self.entries.iter().find(|entry| entry.actor == actor)
    }

    fn acting(&self) -> Option<&FightEntry> {
        self.entry(self.order.get().acting()?)
    }

    /// Who stands in for an absent player: whoever runs the fight, unless others are named as referees.
    fn referee(&self, tx: &Tx<'_>) -> UserId {
        let named = Vec::from_iter(tx.settings.named_referees().filter(|&user| !tx.is_away(user)));
        named.first().copied().filter(|_| !named.contains(&self.runner.id)).unwrap_or(self.runner.id)
    }

    /// Who is called on for an entry's turn.
    fn called_for(&self, tx: &Tx<'_>, entry: &FightEntry) -> UserId {
        if tx.is_away(entry.owner.id) { self.referee(tx) } else { entry.owner.id }
    }

    fn is_run_by(&self, tx: &Tx<'_>) -> bool {
        self.runner.id == tx.caller.person.id || tx.is_referee()
    }

    fn need_runner(&self, tx: &Tx<'_>) -> Result<()> {
        if self.is_run_by(tx) { Ok(()) } else { Err(FightRefusal::RunnerOnly(self.runner.clone()).into()) }
    }

    /// Checks that the caller may act for an entry. Returns the caller if they are not its owner.
    fn need_control_of(&self, tx: &Tx<'_>, entry: &FightEntry) -> Result<Option<Person>> {
        match entry.owner.id == tx.caller.person.id {
            true => Ok(None),
            // Only the runner and referees add NPCs, so one that is not the runner's is a referee's.
            false if entry.npc && !tx.is_referee() => {
                Err(FightRefusal::RefereesEntry { name: entry.name.clone() }.into())
            }
            false if self.is_run_by(tx) => Ok(Some(tx.caller.person.clone())),
            false => Err(FightRefusal::NotYours { name: entry.name.clone() }.into()),
        }
    }

    /// The entries and members that the caller may name.
    fn nameable_by_caller(&self, tx: &Tx<'_>) -> Vec<(String, EntryOrMember)> {
        let seen = self.entries.iter().enumerate().filter(|(_, entry)| entry.is_seen_by(tx));
        seen.flat_map(|(at, entry)| {
            entry.names().map(move |(name, member)| (name, EntryOrMember { entry: at, member }))
        })
        .collect()
    }
}

impl OpenFight {
    /// `id` is the fight that a button names.
    async fn load(tx: &Tx<'_>, id: Option<FightId>) -> Result<Self> {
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
    fn find_by_name(&mut self, tx: &Tx<'_>, typed: &str) -> Result<(EntryOrMember, String)> {
        let picks = self.fight.nameable_by_caller(tx);
        let named = |members: bool| {
            let picks = picks.iter().filter(move |(_, pick)| members || pick.member.is_none());
            NameKind::Combatant.find(typed, picks.map(|(name, pick)| (name, (*pick, name.clone()))))
        };
        // A prefix of a group's name means the group, though it also matches each member.
        let exact = picks.iter().any(|(name, _)| crate::rules::names::same(name, typed));
        let (pick, name) = named(exact).or_else(|_| named(true))?;
        self.secret |= self.fight.entries[pick.entry].hidden;
        Ok((pick, name))
    }

    fn unchanged(&self, tx: &Tx<'_>, news: FightNews) -> FightUpdate {
        let board = self.fight.public_board(tx);
        FightUpdate {
            news,
            secret: self.secret,
            turn_moved: false,
            death_rolls: None,
            new_choices: Vec::new(),
            board,
            private: None,
        }
    }

    fn save(mut self, tx: &mut Tx<'_>, news: FightNews) -> Result<FightUpdate> {
        self.fight.sync_with_sheets(tx, false);
        let is_new_deal = matches!(news, FightNews::DealtAgain);
        let moved_on = is_new_deal || self.fight.turn() != self.turn && !matches!(news, FightNews::TakenBack);
        let skipped = if moved_on || self.fight.must_pass_hidden() { self.fight.skip(tx) } else { Vec::new() };
        let moved = is_new_deal || self.fight.turn() != self.turn;
        if moved {
            self.fight.step += 1;
            self.fight.asked = None;
            self.fight.is_pass_asked = false;
            let ended = self.fight.entries.iter_mut().filter(|entry| Some(entry.actor) == self.turn.1);
            ended.for_each(|entry| entry.panel.prose = None);
        }
        // With nobody in sight to pass to, the turn goes from one hidden entry to the next, unannounced.
        let is_hidden = |actor: Option<ActorNumber>| {
            actor.and_then(|actor| self.fight.entry(actor)).is_some_and(|entry| entry.hidden)
        };
        let among_hidden = moved
            && !matches!(news, FightNews::Hidden { .. })
            && is_hidden(self.turn.1)
            && is_hidden(self.fight.turn().1);
        self.secret |= among_hidden;
        let turn_moved = moved && !among_hidden;
        if turn_moved {
            let waits_for_choice = self.fight.acting().is_none() && !self.fight.choices().is_empty();
            let is_for_another = self.fight.acting().is_some_and(|entry| {
                self.fight.called_for(tx, entry) != tx.caller.person.id && !entry.is_out_of_action(self.fight.turn().0)
            });
            let due = if is_for_another { messages::DueBoard::WithPing } else { messages::DueBoard::Silent };
            self.fight.messages.due = (!waits_for_choice).then_some(due);
            self.fight.skipped = skipped;
            self.fight.turn_began = Some(tx.now());
        }
        if turn_moved || matches!(news, FightNews::ExchangeAsked { .. }) {
            waits::note_step(tx)?;
        }
        self.fight.version += 1;
        tx.put(tx.fight_channel, &self.fight)?;
        let new_choices = self.fight.choices().into_iter().filter(|choice| !self.choices.contains(choice));
        let new_choices = new_choices.map(|choice| self.fight.as_seen(choice, None)).collect();
        let private = moved.then(|| self.fight.private_news(tx)).flatten();
        Ok(FightUpdate { turn_moved, new_choices, private, ..self.unchanged(tx, news) })
    }
}

pub async fn need_no_fight(tx: &Tx<'_>) -> Result<()> {
    Fight::here(tx).await?.map_or(Ok(()), |_| Err(FightRefusal::AlreadyRunning.into()))
}

async fn need_room(tx: &Tx<'_>) -> Result<()> {
    let fights = tx.scan::<Fight>("", None, ScanDirection::Ascending, FIGHTS_PER_CAMPAIGN).await?;
    let elsewhere = fights.iter().filter(|(channel, _)| *channel != tx.fight_channel.to_string()).count();
    if elsewhere < FIGHTS_PER_CAMPAIGN {
        Ok(())
    } else {
        Err(FightRefusal::TooManyFights { limit: FIGHTS_PER_CAMPAIGN }.into())
    }
}

/// With cards, unless there is a classic game's `setup`.
pub async fn start(tx: &mut Tx<'_>, setup: Option<InitiativeSetup>, secret_cards: bool) -> Result<FightUpdate> {
    if secret_cards && setup.is_some() {
        return Err(FightRefusal::CardsOnly.into());
    }
    tx.fight_channel = tx.settings.board_channels.get(&tx.caller.channel).copied().unwrap_or(tx.caller.channel);
    need_no_fight(tx).await?;
    need_room(tx).await?;
    let fight = Fight {
        id: tx.new_id().await?,
        runner: tx.caller.person.clone(),
        entries: Vec::new(),
        joined: 0,
        order: setup.map_or(AnyTurnOrder::Cards(CardOrder::default()), |setup| {
            AnyTurnOrder::Countdown(CountdownOrder::new(setup))
        }),
        step: 0,
        version: 0,
        passed_by: None,
        asked: None,
        messages: FightMessages::default(),
        called: 0,
        secret_cards,
        attacks: Vec::new(),
        death_rolls: None,
        is_pass_asked: false,
        skipped: Vec::new(),
        turn_began: None,
        conditions: if setup.is_none() { conditions::FightConditions::now(tx).await? } else { Default::default() },
        map: None,
        vehicles: Vec::new(),
    };
    fight.journal(tx, FightChangeKind::StartFight, RosterChange::Started);
    OpenFight::of(fight).save(tx, FightNews::Started)
}

/// Returns the last board.
pub(in crate::table) async fn end(tx: &mut Tx<'_>) -> Result<FightBoard> {
    let open = OpenFight::load(tx, None).await?;
    open.fight.need_runner(tx)?;
    if open.fight.entries.iter().any(|entry| entry.npc && !entry.is_played_by(tx)) {
        return Err(FightRefusal::RefereesFight.into());
    }
    fallen::Fallen::note_from_fight(tx).await?;
    open.fight.journal(tx, FightChangeKind::EndFight, RosterChange::Ended(Box::new(open.fight.clone())));
    open.fight.delete(tx);
    Ok(open.fight.public_board(tx))
}

pub async fn show(tx: &mut Tx<'_>) -> Result<FightUpdate> {
    let open = OpenFight::load(tx, None).await?;
    tx.messages.posts_anew = tx.caller.channel == tx.fight_channel;
    if open.fight.must_pass_hidden() {
        open.save(tx, FightNews::Shown)
    } else {
        Ok(open.unchanged(tx, FightNews::Shown))
    }
}

/// As everyone may see it.
pub async fn public_board(tx: &Tx<'_>) -> Result<Option<FightBoard>> {
    Ok(Fight::here(tx).await?.map(|fight| fight.public_board(tx)))
}

/// The board of the fight that a button names, as everyone may see it.
pub async fn public_board_of(tx: &Tx<'_>, id: FightId) -> Result<FightBoard> {
    Ok(OpenFight::load(tx, Some(id)).await?.fight.public_board(tx))
}

/// The board with all that the caller may see.
pub async fn private_board(tx: &Tx<'_>, id: Option<FightId>) -> Result<FightBoard> {
    Ok(OpenFight::load(tx, id).await?.fight.private_board(tx))
}

/// The entries and members that the caller may name.
pub async fn names(tx: &Tx<'_>) -> Result<Vec<String>> {
    Ok(Fight::here(tx).await?.iter().flat_map(|fight| fight.nameable_by_caller(tx)).map(|(name, _)| name).collect())
}
