//! What only a fight in an older game has: ratings, sides, wounds and panic.

use serde::{Deserialize, Serialize};

use super::{ChangeKind, Changed, Fight, FightRefusal, News, Open, Pick, setbacks::Before};
use crate::{
    rules::{
        game::{AnySheet, Game},
        initiative::{
            Actor, Order,
            countdown::{Countdown, Freeze},
            setup::{Given, Misfit, Profile, Setup, System},
        },
        names::same,
        v22::initiative::{Nerve, Panic, Wound},
    },
    table::{
        Error, Id, Result, Thing, Tx,
        characters::{self, AnyCharacter},
    },
};

/// The sides of those who name none.
const PLAYERS: &str = "Players";
const ENEMIES: &str = "Enemies";

/// What a command says of someone who enters a fight.
#[derive(Clone, Copy, Default)]
pub struct Figures<'a> {
    pub given: Given,
    pub side: Option<&'a str>,
}

/// How an entry takes its place in the order.
pub(super) enum Entrance {
    Cards { aware: Option<bool> },
    Countdown(Profile, Option<String>),
}

impl Figures<'_> {
    pub(super) fn need_none(self) -> Result<()> {
        if self.given == Given::default() && self.side.is_none() { Ok(()) } else { Err(FightRefusal::OlderOnly.into()) }
    }

    /// A sheet gives all but the side. `known` is what someone who joins again has already.
    pub(super) fn entrance(
        self,
        setup: Setup,
        character: Option<&AnyCharacter>,
        known: Option<Profile>,
        npc: bool,
    ) -> Result<Entrance> {
        let misfit = |misfit| FightRefusal::Misfit(setup.system, misfit, npc);
        let untyped = self.given == Given::default();
        let profile = match (character, known) {
            (Some(character), _) if !untyped => return Err(FightRefusal::ReadFromSheet(character.name.clone()).into()),
            (Some(it), _) => setup.read(it.sheet()).ok_or_else(|| FightRefusal::Unrated(it.name.clone()))?,
            (None, Some(known)) if untyped => known,
            (None, _) => Profile { wound: known.unwrap_or_default().wound, ..setup.typed(self.given).map_err(misfit)? },
        };
        let side = match (setup.system == System::Sides, self.side) {
            (true, Some(side)) => Some(Thing::Side.name(side)?),
            (true, None) => known.is_none().then(|| if npc { ENEMIES } else { PLAYERS }.to_owned()),
            (false, Some(_)) => return Err(misfit(Misfit::Unused("side")).into()),
            (false, None) => None,
        };
        Ok(Entrance::Countdown(profile, side))
    }
}

impl Fight {
    pub(super) fn setup(&self) -> Option<Setup> {
        self.order.countdown().map(|it| it.setup)
    }

    pub(super) fn game(&self) -> Game {
        self.setup().map_or(Game::Fourth, |setup| setup.system.game())
    }

    pub(super) fn admit(&mut self, actor: Actor, entrance: &Entrance) {
        match (&mut self.order, entrance) {
            (Order::Cards(cards), &Entrance::Cards { aware: Some(aware) }) => cards.set_aware(actor, aware),
            (Order::Countdown(order), Entrance::Countdown(profile, side)) => {
                order.enlist(actor, *profile, side.as_deref());
            }
            _ => {}
        }
    }

    /// Brings the order into line with the sheets as they were read. Says whether any differed.
    /// A wound that was `undone` never happened, and so does not wait as healing does.
    pub(super) fn follow_sheets(&mut self, tx: &mut Tx<'_>, undone: bool) -> bool {
        let Order::Countdown(order) = &mut self.order else { return false };
        let mut differed = false;
        for entry in &self.entries {
            let profile = entry.members.iter().find_map(|member| member.state.profile);
            if let Some(profile) = profile.filter(|it| order.profile(entry.actor) != Some(*it)) {
                order.enlist(entry.actor, profile, None);
                order.wound(entry.actor, profile.wound, undone);
                differed = true;
            }
        }
        order.settle(&mut *tx.dice);
        differed
    }

    pub(super) fn countdown_mut(&mut self) -> Result<&mut Countdown> {
        if let Order::Countdown(order) = &mut self.order { Ok(order) } else { Err(FightRefusal::OlderOnly.into()) }
    }

    /// Whom the seat means when it names no one: its NPC whose turn it is, and otherwise its own entry.
    async fn usual(&self, tx: &Tx<'_>) -> Result<Option<usize>> {
        if let Some(npc) = self.usual_npc(tx) {
            return Ok(self.entries.iter().position(|entry| entry.actor == npc.actor));
        }
        let own = self.entries.iter().enumerate().filter(|(_, it)| !it.npc && it.owner.id == tx.seat.who.id);
        let mut own = Vec::from_iter(own);
        if own.len() > 1 {
            let active = characters::active_any(tx).await?.map(|it| it.id);
            own.retain(|(_, it)| it.sheets().any(|id| Some(id) == active));
            own.first().ok_or(FightRefusal::WhichOfYours)?;
        }
        Ok(own.first().map(|&(entry, _)| entry))
    }
}

/// Carries a change to a sheet over to this channel's fight, if it has one.
pub async fn follow(tx: &mut Tx<'_>) -> Result<Option<Changed>> {
    let mut open = match Open::load(tx, None).await {
        Err(Error::Refused(_)) => return Ok(None),
        loaded => loaded?,
    };
    if open.fight.follow_sheets(tx, false) || open.fight.must_pass_hidden() {
        open.save(tx, News::Followed).map(Some)
    } else {
        Ok(Some(open.unchanged(tx, News::Followed)))
    }
}

/// A linked sheet keeps the wound, so it lasts into the next fight.
pub async fn wound(tx: &mut Tx<'_>, name: &str, wound: Wound, mistake: bool) -> Result<Changed> {
    let mut open = Open::load(tx, None).await?;
    if open.fight.countdown_mut()?.setup.system == System::Sides {
        return Err(FightRefusal::NoWounds.into());
    }
    let (pick, name) = open.pick(tx, name)?;
    open.fight.speak_for(tx, &open.fight.entries[pick.entry])?;
    let (linked, actor) = (open.fight.entries[pick.entry].sheets().next(), open.fight.entries[pick.entry].actor);
    let actor = if let Some(id) = linked
        && let Some(character) = AnyCharacter::read(tx, id).await?
    {
        let mut character = character.controlled_by(tx)?;
        match character.sheet_mut() {
            AnySheet::V22(sheet) => sheet.wound = wound,
            AnySheet::Owb(sheet) => sheet.wound = wound,
            AnySheet::Fourth(_) => {}
        }
        tx.call_it(ChangeKind::Wound, character.public_name());
        tx.journal.private |= open.secret;
        character.save(tx)?;
        open.fight.read_sheets(tx).await?;
        actor
    } else {
        let before = open.fight.countdown_mut()?.profile(actor).unwrap_or_default().wound;
        open.fight.set_back(tx, pick, Before::Wound(before))?
    };
    let at_once = open.fight.countdown_mut()?.wound(actor, wound, mistake);
    open.save(tx, News::Wounded { name, wound, at_once })
}

/// A combatant who is about to check for panic.
pub(in crate::table) struct Startled {
    open: Open,
    pick: Pick,
    pub name: String,
    pub npc: bool,
    pub hidden: bool,
    pub sheet: Option<Id>,
    pub system: System,
}

impl Startled {
    /// The named combatant or the seat's usual one, if this channel has a fight in that game and they are in it.
    pub async fn find(tx: &Tx<'_>, game: Game, name: Option<&str>) -> Result<Option<Self>> {
        let Some(fight) = Fight::here(tx).await?.filter(|it| it.game() == game) else { return Ok(None) };
        let (Some(Setup { system, .. }), mut open) = (fight.setup(), Open::of(fight)) else { return Ok(None) };
        let (pick, name) = match name {
            Some(name) => match open.pick(tx, name) {
                Ok(found) => found,
                Err(_) if characters::names(tx).await?.iter().any(|it| same(it, name)) => return Ok(None),
                Err(unmatched) => return Err(unmatched),
            },
            None => match open.fight.usual(tx).await? {
                Some(entry) => (Pick { entry, member: None }, open.fight.entries[entry].name.clone()),
                None => return Ok(None),
            },
        };
        let entry = &open.fight.entries[pick.entry];
        open.fight.speak_for(tx, entry)?;
        if open.fight.order.countdown().and_then(|it| it.profile(entry.actor)).is_some_and(|it| it.animal) {
            return Err(FightRefusal::AnimalsNeverPanic(name).into());
        }
        let (npc, hidden, sheet) = (entry.npc, entry.hidden, entry.sheets().next().or(entry.model));
        Ok(Some(Self { open, pick, name, npc, hidden, sheet, system }))
    }

    pub fn nerve(&self, nerve: Nerve) -> Option<i32> {
        self.open.fight.order.countdown()?.nerve(self.open.fight.entries[self.pick.entry].actor, nerve)
    }

    /// The freeze that their panic brings, if they panicked. Notes on the roll for how long.
    pub fn freeze(&self, panic: &mut Panic) -> Option<PendingFreeze> {
        let entry = &self.open.fight.entries[self.pick.entry];
        let mut order = self.open.fight.order.countdown()?.clone();
        let freeze = order.panic(entry.actor, panic.turns())?;
        panic.frozen = order.freeze(entry.actor, freeze);
        let number = self.pick.member.and_then(|member| entry.members[member].number);
        Some(PendingFreeze { fight: self.open.fight.id, actor: entry.actor, number, freeze })
    }
}

/// A freeze that is not yet on the board.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct PendingFreeze {
    fight: Id,
    actor: Actor,
    /// Within a group.
    number: Option<u32>,
    freeze: Freeze,
}

impl PendingFreeze {
    /// It counts from the turn of the panic, so it does nothing once it has run out, or they have left the fight.
    pub(in crate::table) async fn apply(self, tx: &mut Tx<'_>) -> Result<Option<Changed>> {
        let still_holds = |fight: &Fight| fight.id == self.fight && fight.turn().0.round <= *self.freeze.turns().end();
        let Some(mut open) = Fight::here(tx).await?.filter(still_holds).map(Open::of) else { return Ok(None) };
        let Some(pick) = self.pick(&open.fight) else { return Ok(None) };
        let before = Before::Freeze(open.fight.countdown_mut()?.freeze_of(self.actor));
        let actor = open.fight.set_back(tx, pick, before)?;
        open.fight.countdown_mut()?.freeze(actor, self.freeze);
        open.save(tx, News::Followed).map(Some)
    }

    fn pick(self, fight: &Fight) -> Option<Pick> {
        let entry = fight.entries.iter().position(|entry| entry.actor == self.actor)?;
        let member = match self.number {
            Some(_) => Some(fight.entries[entry].members.iter().position(|member| member.number == self.number)?),
            None => None,
        };
        Some(Pick { entry, member })
    }
}
