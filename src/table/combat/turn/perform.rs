//! Carrying out what a combatant does besides attacking.

use super::{
    Acting, Offer,
    attack_panel::{self, AttackPanel},
    choices::{TurnChoice, TurnMenu},
};
use crate::{
    rules::{
        combat::{
            actions::CombatAction,
            mark::CombatantState,
            situation::{Cover, CoverExtent},
        },
        map::hex::Bearing,
        notation::Notation,
        sheet::prepare::RollTool,
        skill::{Skill, Stat},
    },
    table::{
        Result, RollId, Tx,
        characters::{self, Character},
        combat::{
            assist,
            attack::TargetMemory,
            care::{self, AidKind},
            participants::Participant,
        },
        fights::{
            FightRefusal, FightUpdate, acting, actions, cards, conditions,
            links::Combatant,
            maps::{self, MapRefusal, Position},
            panels::{self, ActorControl, MemberPick, MemberRef},
        },
        gear,
        rolls::{self, RollPurpose, RollRecord, RollRequest, sheet},
        vehicles,
    },
};

pub enum TurnOutcome {
    /// `now` is what they can do next.
    Done {
        offer: Offer<TurnChoice>,
        now: Box<TurnMenu>,
        is_hidden: bool,
        prose: Option<String>,
        closed_rolls: Vec<RollId>,
    },
    Rolled {
        roll: RollId,
        closed_rolls: Vec<RollId>,
    },
    AttackPanel(Box<AttackPanel>),
    Fight(Box<FightUpdate>),
}

/// Taking cover and rising from full to partial cover are fast actions. Ducking behind the same cover, and leaving
/// it, are free.
async fn take_cover(tx: &mut Tx<'_>, who: &Combatant, cover: Cover) -> Result<()> {
    let target = Participant::from(who);
    let mut memory = TargetMemory::of(tx, &target).await?;
    let ducks = memory.cover == Cover { extent: CoverExtent::Partial, ..cover };
    if cover != memory.cover && cover.extent != CoverExtent::None && !ducks {
        actions::take(tx, who.combatant_ref, &[CombatAction::TakeCover]).await?;
    }
    memory.cover = cover;
    memory.save(tx, &target).await
}

/// Makes a choice that changes only the combatant's state in the fight.
async fn change_state(tx: &mut Tx<'_>, who: &Combatant, choice: TurnChoice) -> Result<()> {
    let combatant_ref = who.combatant_ref;
    let (action, states): (Option<CombatAction>, &[CombatantState]) = match choice {
        TurnChoice::Cover(cover) => return take_cover(tx, who, cover).await,
        TurnChoice::Aim => (Some(CombatAction::Aim), &[CombatantState::Aiming]),
        TurnChoice::ScopeAim => (Some(CombatAction::ScopeAim), &[CombatantState::ScopeAiming]),
        TurnChoice::Overwatch => (Some(CombatAction::Overwatch), &[CombatantState::Overwatch]),
        TurnChoice::ScopeOverwatch => {
            (Some(CombatAction::ScopeOverwatch), &[CombatantState::Overwatch, CombatantState::ScopeAiming])
        }
        TurnChoice::Watch(_) => (None, &[]),
        TurnChoice::Drop => (None, &[CombatantState::Prone]),
        TurnChoice::Stand => {
            combatant_ref.unmark(tx, &[CombatantState::Prone]).await?;
            (who.prone.then_some(CombatAction::Stand), &[])
        }
        TurnChoice::OtherSlow => (Some(CombatAction::OtherSlow), &[]),
        TurnChoice::Assist { is_slow: true, .. } => (Some(CombatAction::SlowAssist), &[]),
        TurnChoice::Assist { .. } => (Some(CombatAction::FastAssist), &[]),
        _ => (Some(CombatAction::OtherFast), &[]),
    };
    if let Some(action) = action {
        actions::take(tx, combatant_ref, &[action]).await?;
    }
    for &state in states {
        combatant_ref.mark(tx, state).await?;
    }
    Ok(())
}

/// Runs when the roll is made and again when it is pushed.
pub(in crate::table::combat) async fn after_reload_roll(tx: &mut Tx<'_>, record: &RollRecord) -> Result<()> {
    let mut first = record.roll.clone();
    first.unpush();
    let is_first_success = record.roll.successes() > 0 && !(record.roll.pushed && first.successes() > 0);
    match record.sheet.as_ref().filter(|_| is_first_success) {
        Some(used) => actions::speed_up_reload(tx, used.character).await,
        None => Ok(()),
    }
}

async fn reload_quickly(tx: &mut Tx<'_>, name: &str) -> Result<TurnOutcome> {
    let reloaded = gear::reload(tx, Some(name), None).await?;
    let character: &Character = &vehicles::with_mounted_weapons(tx, acting::character(tx, Some(name)).await?).await?;
    let notation = Notation { stat: Some(Stat::Skill(Skill::RangedCombat)), ..Notation::default() };
    let prepared = sheet::prepare(tx, character, &notation, RollTool::Serviced(&reloaded.item))?;
    let record = RollRecord { purpose: RollPurpose::Reload, ..sheet::throw(tx, character, prepared, &notation).await? };
    let (rolled, _) = record.store_new(tx).await?;
    after_reload_roll(tx, &rolled.record).await?;
    Ok(TurnOutcome::Rolled { roll: rolled.id, closed_rolls: reloaded.closed_rolls })
}

impl Acting {
    /// The name by which the other features find their sheet.
    async fn sheet_name(&self, tx: &Tx<'_>) -> Result<String> {
        characters::typed_name(tx, self.need_sheet()?).await
    }

    fn participant(&self, member: MemberRef) -> Result<Participant> {
        Ok(self.combatants.seen(member).ok_or(FightRefusal::PanelOutdated)?.into())
    }

    async fn aid(&self, tx: &mut Tx<'_>, kind: AidKind, patient: MemberRef) -> Result<TurnOutcome> {
        let name = self.sheet_name(tx).await?;
        let made = care::give_aid(tx, kind, Some(&name), self.participant(patient)?, &Notation::default()).await?;
        Ok(TurnOutcome::Rolled { roll: made.id(), closed_rolls: Vec::new() })
    }

    /// With no direction, each who is on the map covers that of the nearest enemy in sight.
    async fn watch(&self, tx: &mut Tx<'_>, direction: Option<Bearing>) -> Result<()> {
        let Some(battlefield) = &self.combatants.battlefield else { return Ok(()) };
        let turned = |who: &Combatant| {
            let own = who.position.hex?;
            let enemies = self.others().filter(|other| other.npc != who.npc && !other.hidden && !other.down);
            let placed =
                enemies.filter_map(|enemy| Some((battlefield.obstacle(who, enemy).is_some(), enemy.position.hex?)));
            let nearest =
                placed.filter(|&(_, hex)| hex != own).min_by_key(|&(is_unseen, hex)| (is_unseen, own.distance(hex)));
            let threat = nearest.map_or(battlefield.map.start(!who.npc), |(_, hex)| hex);
            let watches = direction.or(own.bearing_to(threat)).or(Some(Bearing::North));
            Some((who.combatant_ref, Position { watches, ..who.position.clone() }))
        };
        maps::set_positions(tx, self.all().into_iter().filter_map(turned).collect()).await
    }

    /// `direction` is for an overwatch.
    pub(super) async fn perform(
        self,
        tx: &mut Tx<'_>,
        offer: Offer<TurnChoice>,
        direction: Option<Bearing>,
    ) -> Result<TurnOutcome> {
        let rolled = |(made, closed): (rolls::NewRoll, Option<RollId>)| TurnOutcome::Rolled {
            roll: made.id(),
            closed_rolls: Vec::from_iter(closed),
        };
        if !matches!(offer.choice, TurnChoice::Throw(_) | TurnChoice::Exchange(_) | TurnChoice::Condition(_)) {
            self.use_prose(tx).await?;
        }
        let mut closed_rolls = Vec::new();
        match offer.choice {
            TurnChoice::Throw(item) => {
                return Ok(TurnOutcome::AttackPanel(Box::new(attack_panel::open_to_throw(tx, &self, item).await?)));
            }
            TurnChoice::Exchange(_) => {
                return Ok(TurnOutcome::Fight(Box::new(cards::ask_exchange(tx, &offer.name).await?)));
            }
            TurnChoice::FirstAid(patient) => return self.aid(tx, AidKind::FirstAid, patient).await,
            TurnChoice::Rally(patient) => return self.aid(tx, AidKind::Rally, patient).await,
            TurnChoice::QuickReload => {
                let name = self.sheet_name(tx).await?;
                return reload_quickly(tx, &name).await;
            }
            TurnChoice::ClearJam => {
                let name = self.sheet_name(tx).await?;
                return gear::unjam(tx, Some(&name), None).await.map(rolled);
            }
            TurnChoice::Roll(stat) => {
                let name = self.sheet_name(tx).await?;
                let notation = &stat.to_string().parse()?;
                panels::outdate(tx, self.panel.actor).await?;
                return rolls::roll(tx, RollRequest { notation, character: Some(&name), with: None }).await.map(rolled);
            }
            TurnChoice::Reload => {
                let name = self.sheet_name(tx).await?;
                closed_rolls = gear::reload(tx, Some(&name), None).await?.closed_rolls;
            }
            TurnChoice::Ready(_) => {
                let name = self.sheet_name(tx).await?;
                closed_rolls = gear::ready(tx, Some(&name), &offer.name).await?.closed_rolls;
            }
            TurnChoice::Condition(change) => drop(conditions::change(tx, &[change]).await?),
            choice => {
                actions::label(tx, &self.own);
                if let TurnChoice::Assist { helped, .. } = choice {
                    assist::offer_between(tx, &self.combatants, (&self.own).into(), self.participant(helped)?).await?;
                }
                for who in self.all() {
                    change_state(tx, who, choice).await?;
                }
                match choice {
                    TurnChoice::Overwatch | TurnChoice::ScopeOverwatch => self.watch(tx, direction).await?,
                    TurnChoice::Watch(direction) => self.watch(tx, Some(direction)).await?,
                    _ => {}
                }
            }
        }
        // What follows is about the one who acted, even if another member of their group is next.
        let own = MemberPick::Number(self.own.combatant_ref.number.unwrap_or(1));
        let after = Self { members: if self.members == MemberPick::All { MemberPick::All } else { own }, ..self }
            .reread(tx)
            .await?;
        Ok(TurnOutcome::Done {
            offer,
            now: Box::new(after.menu(tx).await?),
            is_hidden: after.own.hidden,
            prose: tx.prose.clone(),
            closed_rolls,
        })
    }
}

/// Refuses a choice that is not on offer now.
pub async fn perform(tx: &mut Tx<'_>, pressed: ActorControl, choice: TurnChoice) -> Result<TurnOutcome> {
    let acting = Acting::of_fresh_button(tx, pressed).await?;
    let offer = acting.menu(tx).await?.offers.into_iter().find(|offer| offer.choice == choice);
    acting.perform(tx, offer.ok_or(FightRefusal::PanelOutdated)?, None).await
}

/// A typed action may be taken out of turn. Cover with no `rating` keeps the one that the combatant has, or takes
/// their hex's.
pub async fn perform_typed(
    tx: &mut Tx<'_>,
    name: Option<&str>,
    choice: TurnChoice,
    rating: Option<u32>,
    direction: Option<Bearing>,
) -> Result<TurnOutcome> {
    let acting = Acting::of_command(tx, name).await?;
    let choice = match choice {
        TurnChoice::Cover(Cover { extent, .. }) => {
            let held = TargetMemory::of(tx, &(&acting.own).into()).await?.cover;
            let rating = rating.or(acting.terrain_cover().filter(|_| held.extent == CoverExtent::None));
            let needs_rating = held.extent == CoverExtent::None && extent != CoverExtent::None && rating.is_none();
            if needs_rating {
                return Err(crate::table::combat::CombatRefusal::ActionNeedsRating.into());
            }
            TurnChoice::Cover(crate::table::combat::attack::memory::amended_cover(held, Some(extent), rating)?)
        }
        choice => choice,
    };
    if direction.is_some() && !matches!(choice, TurnChoice::Overwatch | TurnChoice::ScopeOverwatch) {
        return Err(MapRefusal::DirectionWithoutOverwatch.into());
    } else if direction.is_some() {
        acting.need_place()?;
    }
    acting.perform(tx, Offer::plain(choice), direction).await
}
