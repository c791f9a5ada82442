//! What only a fight in a classic game has: ratings, sides, wounds and panic.

use serde::{Deserialize, Serialize};

use super::{
    EntryOrMember, Fight, FightChangeKind, FightNews, FightRefusal, FightUpdate, OpenFight,
    setbacks::PriorWoundOrFreeze,
};
use crate::{
    rules::{
        game::{AnySheet, Game},
        initiative::{
            ActorNumber, AnyTurnOrder,
            countdown::{CountdownOrder, PanicFreeze},
            setup::{
                InitiativeProfile, InitiativeSetup, InitiativeSetupError, InitiativeSystem, TypedInitiativeFigures,
            },
        },
        names::same,
        v22::initiative::{PanicCheck, PanicStat, WoundLevel},
    },
    table::{
        CharacterId, Error, FightId, NameKind, Result, Tx,
        characters::{self, AnyCharacter, game::LastSetup},
    },
};

/// The default sides. They are stored with the fight.
const PLAYERS: &str = "Players";
const ENEMIES: &str = "Enemies";

/// The figures and side typed for someone who enters a fight.
#[derive(Clone, Copy, Default)]
pub struct ClassicJoinOptions<'a> {
    pub given: TypedInitiativeFigures,
    pub side: Option<&'a str>,
}

/// How an entry takes its place in the order.
pub(super) enum TurnOrderPlacement {
    Cards { aware: Option<bool> },
    Countdown { profile: InitiativeProfile, side: Option<String> },
}

impl ClassicJoinOptions<'_> {
    pub(super) fn need_none(self) -> Result<()> {
        if self.given == TypedInitiativeFigures::default() && self.side.is_none() {
            Ok(())
        } else {
            Err(FightRefusal::ClassicOnly.into())
        }
    }

    /// A sheet gives all but the side. `known` is what someone who joins again has already.
    pub(super) fn placement(
        self,
        setup: InitiativeSetup,
        character: Option<&AnyCharacter>,
        known: Option<InitiativeProfile>,
        npc: bool,
    ) -> Result<TurnOrderPlacement> {
        let refusal = |error| FightRefusal::Setup { system: setup.system, error, npc };
        let untyped = self.given == TypedInitiativeFigures::default();
        let profile = match (character, known) {
            (Some(character), _) if !untyped => {
                return Err(FightRefusal::ReadFromSheet { name: character.name.clone() }.into());
            }
            (Some(character), _) => setup
                .profile_from_sheet(character.sheet())
                .ok_or_else(|| FightRefusal::Unrated { name: character.name.clone() })?,
            (None, Some(known)) if untyped => known,
            (None, _) => InitiativeProfile {
                wound: known.unwrap_or_default().wound,
                ..setup.profile_from_figures(self.given).map_err(refusal)?
            },
        };
        let side = match (setup.system == InitiativeSystem::Sides, self.side) {
            (true, Some(side)) => Some(NameKind::Side.name(side)?),
            (true, None) => known.is_none().then(|| if npc { ENEMIES } else { PLAYERS }.to_owned()),
            (false, Some(_)) => return Err(refusal(InitiativeSetupError::Unused { option: "side" }).into()),
            (false, None) => None,
        };
        Ok(TurnOrderPlacement::Countdown { profile, side })
    }
}

impl Fight {
    pub(super) fn setup(&self) -> Option<InitiativeSetup> {
        self.order.countdown().map(|order| order.setup)
    }

    pub(super) fn game(&self) -> Game {
        self.setup().map_or(Game::Fourth, |setup| setup.system.game())
    }

    pub(super) fn admit(&mut self, actor: ActorNumber, entrance: &TurnOrderPlacement) {
        match (&mut self.order, entrance) {
            (AnyTurnOrder::Cards(cards), &TurnOrderPlacement::Cards { aware: Some(aware) }) => {
                cards.set_aware(actor, aware)
            }
            (AnyTurnOrder::Countdown(order), TurnOrderPlacement::Countdown { profile, side }) => {
                order.set_fighter(actor, *profile, side.as_deref());
            }
            _ => {}
        }
    }

    /// Brings the order into line with the sheets as they were read. Returns whether any differed.
    /// A wound that was `undone` never happened, and so does not wait as healing does.
    pub(super) fn sync_with_sheets(&mut self, tx: &mut Tx<'_>, undone: bool) -> bool {
        let AnyTurnOrder::Countdown(order) = &mut self.order else { return false };
        let mut differed = false;
        for entry in &self.entries {
            let profile = entry.members.iter().find_map(|member| member.state.profile);
            if let Some(profile) = profile.filter(|profile| order.profile(entry.actor) != Some(*profile)) {
                order.set_fighter(entry.actor, profile, None);
                order.wound(entry.actor, profile.wound, undone);
                differed = true;
            }
        }
        order.find_next_to_act(&mut *tx.dice);
        differed
    }

    pub(super) fn countdown_mut(&mut self) -> Result<&mut CountdownOrder> {
        if let AnyTurnOrder::Countdown(order) = &mut self.order {
            Ok(order)
        } else {
            Err(FightRefusal::ClassicOnly.into())
        }
    }

    /// The entry meant when the caller names no one: their NPC whose turn it is, or else their own entry.
    async fn default_entry(&self, tx: &Tx<'_>) -> Result<Option<usize>> {
        if let Some(npc) = self.default_npc(tx) {
            return Ok(self.entries.iter().position(|entry| entry.actor == npc.actor));
        }
        let own =
            self.entries.iter().enumerate().filter(|(_, entry)| !entry.npc && entry.owner.id == tx.caller.person.id);
        let mut own = Vec::from_iter(own);
        if own.len() > 1 {
            let active = characters::active_any(tx).await?.map(|character| character.id);
            own.retain(|(_, entry)| entry.sheets().any(|id| Some(id) == active));
            own.first().ok_or(FightRefusal::WhichOfYours)?;
        }
        Ok(own.first().map(|&(entry, _)| entry))
    }
}

/// The options of `/init start`.
#[derive(Clone, Copy)]
pub struct SystemOptions {
    /// `Some(None)` is the fourth edition's cards.
    pub system: Option<Option<InitiativeSystem>>,
    pub second: Option<i32>,
    pub by_terms: Option<bool>,
}

/// A named system is remembered. With none, it is the remembered one if that suits the campaign's game.
pub async fn choose_setup(tx: &mut Tx<'_>, typed: SystemOptions) -> Result<Option<InitiativeSetup>> {
    let LastSetup(last) = LastSetup::load(tx).await?;
    let has_options = typed.second.is_some() || typed.by_terms.is_some();
    let system = match typed.system {
        Some(system) => system,
        None => match (characters::game::of_campaign(tx).await?, last) {
            (game, Some(last)) if last.system.game() == game && !has_options => return Ok(Some(last)),
            (game, Some(last)) if last.system.game() == game => Some(last.system),
            (Game::Fourth, _) => None,
            (Game::V22, _) => Some(InitiativeSystem::Rating),
            (Game::Owb, _) => Some(InitiativeSystem::Sides),
        },
    };
    let setup = match system {
        Some(system) => {
            Some(InitiativeSetup::new(system, typed.second, typed.by_terms).map_err(|error| FightRefusal::Setup {
                system,
                error,
                npc: false,
            })?)
        }
        None if has_options => return Err(FightRefusal::ClassicOnly.into()),
        None => None,
    };
    if typed.system.is_some() {
        LastSetup(setup).save(tx).await?;
    }
    Ok(setup)
}

/// Carries a change to a sheet over to this channel's fight, if it has one.
pub async fn sync_with_sheets(tx: &mut Tx<'_>) -> Result<Option<FightUpdate>> {
    let mut open = match OpenFight::load(tx, None).await {
        Err(Error::Refused(_)) => return Ok(None),
        loaded => loaded?,
    };
    if open.fight.sync_with_sheets(tx, false) || open.fight.must_pass_hidden() {
        open.save(tx, FightNews::OrderUpdated).map(Some)
    } else {
        Ok(Some(open.unchanged(tx, FightNews::OrderUpdated)))
    }
}

/// A linked sheet keeps the wound, so it lasts into the next fight.
pub async fn wound(tx: &mut Tx<'_>, name: &str, wound: WoundLevel, mistake: bool) -> Result<FightUpdate> {
    let mut open = OpenFight::load(tx, None).await?;
    if open.fight.countdown_mut()?.setup.system == InitiativeSystem::Sides {
        return Err(FightRefusal::NoWounds.into());
    }
    let (pick, name) = open.find_by_name(tx, name)?;
    open.fight.need_control_of(tx, &open.fight.entries[pick.entry])?;
    let linked = open.fight.entries[pick.entry].sheets().next();
    let actor = open.fight.entries[pick.entry].actor;
    let actor = if let Some(id) = linked
        && let Some(character) = AnyCharacter::read(tx, id).await?
    {
        let mut character = character.controlled_by(tx)?;
        match character.sheet_mut() {
            AnySheet::V22(sheet) => sheet.wound = wound,
            AnySheet::Owb(sheet) => sheet.wound = wound,
            AnySheet::Fourth(_) => {}
        }
        tx.label_change(FightChangeKind::Wound, character.public_name());
        tx.journal.private |= open.secret;
        character.save(tx)?;
        open.fight.read_sheets(tx).await?;
        actor
    } else {
        let before = open.fight.countdown_mut()?.profile(actor).unwrap_or_default().wound;
        open.fight.journal_wound_or_freeze(tx, pick, PriorWoundOrFreeze::Wound(before))?
    };
    let at_once = open.fight.countdown_mut()?.wound(actor, wound, mistake);
    open.save(tx, FightNews::Wounded { name, wound, at_once })
}

/// A combatant who is about to check for panic.
pub(in crate::table) struct PanicCheckSubject {
    open: OpenFight,
    pick: EntryOrMember,
    pub name: String,
    pub npc: bool,
    pub hidden: bool,
    pub sheet: Option<CharacterId>,
    pub system: InitiativeSystem,
}

impl PanicCheckSubject {
    /// The named combatant or the caller's default one, if this channel has a fight in that game and they are in it.
    pub async fn find(tx: &Tx<'_>, game: Game, name: Option<&str>) -> Result<Option<Self>> {
        let Some(fight) = Fight::here(tx).await?.filter(|fight| fight.game() == game) else { return Ok(None) };
        let Some(InitiativeSetup { system, .. }) = fight.setup() else { return Ok(None) };
        let mut open = OpenFight::of(fight);
        let (pick, name) = match name {
            Some(name) => match open.find_by_name(tx, name) {
                Ok(found) => found,
                Err(_) if characters::names(tx).await?.iter().any(|known| same(known, name)) => return Ok(None),
                Err(unmatched) => return Err(unmatched),
            },
            None => match open.fight.default_entry(tx).await? {
                Some(entry) => (EntryOrMember { entry, member: None }, open.fight.entries[entry].name.clone()),
                None => return Ok(None),
            },
        };
        let entry = &open.fight.entries[pick.entry];
        open.fight.need_control_of(tx, entry)?;
        if open
            .fight
            .order
            .countdown()
            .and_then(|order| order.profile(entry.actor))
            .is_some_and(|profile| profile.animal)
        {
            return Err(FightRefusal::AnimalsNeverPanic { name }.into());
        }
        let npc = entry.npc;
        let hidden = entry.hidden;
        let sheet = entry.sheets().next().or(entry.model);
        Ok(Some(Self { open, pick, name, npc, hidden, sheet, system }))
    }

    pub fn panic_threshold(&self, stat: PanicStat) -> Option<i32> {
        self.open.fight.order.countdown()?.panic_threshold(self.open.fight.entries[self.pick.entry].actor, stat)
    }

    /// The freeze that their panic brings, if they panicked. Writes the frozen turns into `panic`.
    pub fn freeze(&self, panic: &mut PanicCheck) -> Option<PendingFreeze> {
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
    fight: FightId,
    actor: ActorNumber,
    /// Within a group.
    number: Option<u32>,
    freeze: PanicFreeze,
}

impl PendingFreeze {
    /// Does nothing if the freeze, counted from the turn of the panic, has run out, or the combatant has left the fight.
    pub(in crate::table) async fn apply(self, tx: &mut Tx<'_>) -> Result<Option<FightUpdate>> {
        let still_holds = |fight: &Fight| fight.id == self.fight && fight.turn().0.round <= *self.freeze.turns().end();
        let Some(mut open) = Fight::here(tx).await?.filter(still_holds).map(OpenFight::of) else { return Ok(None) };
        let Some(pick) = self.pick(&open.fight) else { return Ok(None) };
        let before = PriorWoundOrFreeze::Freeze(open.fight.countdown_mut()?.freeze_of(self.actor));
        let actor = open.fight.journal_wound_or_freeze(tx, pick, before)?;
        open.fight.countdown_mut()?.freeze(actor, self.freeze);
        open.save(tx, FightNews::OrderUpdated).map(Some)
    }

    fn pick(self, fight: &Fight) -> Option<EntryOrMember> {
        let entry = fight.entries.iter().position(|entry| entry.actor == self.actor)?;
        let member = match self.number {
            Some(_) => Some(fight.entries[entry].members.iter().position(|member| member.number == self.number)?),
            None => None,
        };
        Some(EntryOrMember { entry, member })
    }
}
