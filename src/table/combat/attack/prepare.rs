//! Working out an attack from the sheet, the fight, what is remembered and what was chosen. Nothing is rolled or stored.

use super::{
    AttackOptions, TargetMemory, memory,
    on_map::{MapReading, OutOfReach},
    on_vehicle::VehicleReading,
};
use crate::{
    rules::{
        combat::{
            MAX_HELP,
            actions::{self, CombatAction},
            mark::{CombatantState, MarkLabel},
            situation::{Aim, AttackModifierReason, AttackSituation, Circumstance, Cover, RangeBand},
        },
        names::same,
        notation::Notation,
        sheet::{
            gear::Item,
            prepare::PreparedRoll,
            weapon::{Weapon, WeaponClass, WeaponFigures},
        },
        vehicle::figures::Facing,
    },
    table::{
        Result, Tx,
        characters::Character,
        combat::{
            CombatRefusal,
            participants::{Combatants, Participant},
        },
        fights::{
            conditions::{self, FightConditions},
            links::{Combatant, CombatantRef},
        },
        rolls::sheet,
    },
};

/// Who attacks whom, and how.
pub(in crate::table::combat) struct AttackRequest<'a> {
    pub order: &'a AttackOptions,
    pub combatants: &'a Combatants,
    pub attacker: &'a Participant,
    pub target: Option<&'a Participant>,
}

pub(in crate::table::combat) enum AttackPreparation {
    Ready(Box<PreparedAttack>),
    /// The dice depend on a class that the weapon lacks. Its name is `None` if it is on no sheet.
    NeedsClass {
        weapon: Option<String>,
    },
}

pub(in crate::table::combat) struct PreparedAttack {
    pub character: Option<Character>,
    pub target: Participant,
    pub weapon: Weapon,
    pub class: WeaponClass,
    /// As it is to be stored.
    pub memory: TargetMemory,
    pub situation: AttackSituation,
    pub modifiers: Vec<(AttackModifierReason, i32)>,
    /// With the modifiers added.
    pub roll: PreparedRoll,
    pub notation: Notation,
    /// What it costs the attacker, and each of `joiners`.
    pub actions: Vec<CombatAction>,
    /// The rest of the attacker's group, if it attacks as one.
    pub joiners: Option<Vec<CombatantRef>>,
    pub reading: Option<MapReading>,
    pub out_of_reach: Option<OutOfReach>,
    /// The target left the attacker's hex and failed their roll, so it takes no action and can't be blocked.
    pub is_free_blow: bool,
    /// Of a vehicle that is attacked. `None` if that must be asked.
    pub facing: Option<Facing>,
}

/// The facts of an attack that don't depend on its weapon's class.
struct AttackContext<'a> {
    situation: AttackSituation,
    attacker: Option<&'a Combatant>,
    target: Option<&'a Combatant>,
    target_is_down: bool,
    conditions: FightConditions,
    typed_aim: Option<Aim>,
    held_aim: Option<Aim>,
    reading: Option<&'a MapReading>,
    vehicles: &'a VehicleReading,
    ammo_dice: u8,
}

impl AttackContext<'_> {
    /// The typed aim, or else what the attacker's actions give. Where those are not counted, it is the remembered one.
    fn aim(&self, class: WeaponClass) -> Aim {
        let counted = self.attacker.filter(|attacker| attacker.counts_actions);
        let by_actions = counted.map(|attacker| actions::usual_aim(class, &attacker.actions));
        match (self.typed_aim, self.held_aim.or(by_actions).unwrap_or(self.situation.aim)) {
            (Some(typed), _) => typed,
            // A burst can't be aimed through a scope.
            (None, Aim::Scope | Aim::Rest) if self.ammo_dice > 0 => Aim::Fast,
            (None, known) => known,
        }
    }

    /// The typed situation, plus the states and marks that the attacker and target have in the fight, and what the map says.
    fn situation(&self, class: WeaponClass) -> AttackSituation {
        let mut situation = AttackSituation { aim: self.aim(class), ..self.situation.clone() };
        let melee = class == WeaponClass::Melee;
        situation
            .circumstances
            .extend(self.reading.filter(|reading| reading.is_same_hex()).map(|_| Circumstance::SameHex));
        let is_close = melee || situation.circumstances.contains(&Circumstance::SameHex);
        let is_marked = |combatant: Option<&Combatant>, circumstance: Circumstance| {
            combatant.is_some_and(|marked| marked.marks.contains(&MarkLabel::Circumstance(circumstance)))
        };
        let is_helpless = self.target_is_down || is_marked(self.target, Circumstance::Defenseless);
        let known = [
            (self.target.is_some_and(|target| target.prone), Circumstance::Prone),
            (self.attacker.is_some_and(|attacker| attacker.prone), Circumstance::AttackerProne),
            (self.attacker.is_some_and(|attacker| attacker.ambushing), Circumstance::Ambush),
            (is_helpless && is_close, Circumstance::Defenseless),
        ];
        situation.circumstances.extend(known.into_iter().filter_map(|(holds, known)| holds.then_some(known)));
        if melee {
            situation.cover = Cover::default();
        } else {
            let of_target = Circumstance::OF_TARGET.into_iter().filter(|&known| is_marked(self.target, known));
            let of_shooter = Circumstance::OF_SHOOTER.into_iter().filter(|&known| is_marked(self.attacker, known));
            situation.circumstances.extend(of_target.chain(of_shooter).chain(self.conditions.circumstances()));
            situation.circumstances.extend(&self.vehicles.circumstances);
            let of_map = self.reading.map(|reading| reading.circumstances(&situation.circumstances));
            situation.circumstances.extend(of_map.into_iter().flatten());
        }
        situation
    }

    /// The first of the classes, if the attack is the same with each of them.
    fn class_to_use(&self, classes: &[WeaponClass], weapon: &Weapon, typed: &Notation) -> Option<WeaponClass> {
        let outcome = |&class: &WeaponClass| {
            let mut classed = weapon.clone();
            classed.set(WeaponFigures { class: Some(class), ..WeaponFigures::default() });
            let skill = Some(classed.skill).filter(|_| typed.ratings.is_empty() && typed.stat.is_none());
            let situation = self.situation(class);
            let damage = situation.base_damage(class, weapon.damage.unwrap_or(0));
            (skill, damage, classed.is_firearm(), situation.modifiers(class, self.ammo_dice))
        };
        let (first, others) = classes.split_first()?;
        others.iter().all(|other| outcome(other) == outcome(first)).then_some(*first)
    }
}

/// The able rest of the attacker's group, if it attacks as one. Those who are done stay out, unless all are.
fn joiners(
    combatants: &Combatants,
    own: Option<&Combatant>,
    order: &AttackOptions,
) -> Result<Option<Vec<CombatantRef>>> {
    let group = own.and_then(|own| own.group.as_ref());
    if !order.group && !group.zip(order.attacker.as_ref()).is_some_and(|(group, typed)| same(group, typed)) {
        return Ok(None);
    }
    let own = own.filter(|own| own.group.is_some()).ok_or(CombatRefusal::NotAGroup)?;
    let has_action =
        |other: &Combatant| !other.counts_actions || !other.acting_order.is_done || own.acting_order.is_done;
    let able = combatants
        .in_fight
        .iter()
        .filter(|other| other.is_able() && has_action(other))
        .map(|other| other.combatant_ref);
    Ok(Some(able.filter(|other| other.actor == own.combatant_ref.actor && *other != own.combatant_ref).collect()))
}

impl AttackRequest<'_> {
    /// A target is optional, except for a killing blow, a bare `/attack`, or a sheet's weapon in a fight.
    fn target_or_nobody(&self, item: Option<&Item>) -> Result<Participant> {
        let is_in_fight = item.is_some() && !self.combatants.in_fight.is_empty();
        match self.target {
            None if self.order.kill || *self.order == AttackOptions::default() || is_in_fight => {
                Err(CombatRefusal::NeedsAttackTarget.into())
            }
            target => Ok(target.cloned().unwrap_or_default()),
        }
    }

    pub async fn prepare(&self, tx: &Tx<'_>) -> Result<AttackPreparation> {
        let Self { order, combatants, attacker, .. } = *self;
        let typed = order.notation(tx).await?;
        let character = attacker.as_gunner(tx).await?;
        let (item, weapon) = order.item_and_weapon(character.as_ref())?;
        let target = self.target_or_nobody(item)?;
        let victim = target.character(tx).await?;
        let is_down = combatants.get(&target).is_some_and(|combatant| combatant.down)
            || victim.as_ref().is_some_and(|victim| victim.sheet().down().is_some());
        if order.kill && victim.is_some() && !is_down && !tx.is_referee() {
            return Err(CombatRefusal::NotDown { name: target.name }.into());
        }

        let mut memory = TargetMemory::of(tx, &target).await?;
        let mut reading = MapReading::of(combatants, attacker, &target, &weapon).filter(|_| !order.kill);
        let is_cover_new = order.cover.is_some() && memory.cover == Cover::default();
        let offered_cover = reading.as_ref().and_then(|reading| reading.terrain.cover()).filter(|_| is_cover_new);
        memory.cover = memory::amended_cover(memory.cover, order.cover, order.cover_rating.or(offered_cover))?;
        memory.armor = order.target_armor.unwrap_or(memory.armor);

        let conditions = conditions::here(tx).await?;
        let (remembered, aim) = memory.range_and_aim(attacker, conditions.range);
        let circumstances = Circumstance::list(&order.situation).map_err(CombatRefusal::UnknownCircumstance)?;
        let vehicles =
            VehicleReading::of(tx, self, (character.as_ref(), item, &weapon), &target, &circumstances).await?;
        let computed = vehicles.has_fire_control.then_some(RangeBand::Short);
        let band = computed.or(reading.as_ref().and_then(MapReading::band));
        let range = computed.or(order.range).or(band).unwrap_or(remembered);
        let own = combatants.get(attacker);
        let is_unwatched = |own: &&Combatant| {
            own.has(CombatantState::Overwatch)
                && reading.as_ref().is_some_and(|reading| !own.position.covers(reading.to))
        };
        let held_aim = own.filter(|own| !is_unwatched(own)).and_then(Combatant::held_aim);
        let context = AttackContext {
            situation: AttackSituation { range, aim, cover: memory.cover, called: order.called, circumstances },
            attacker: own,
            target: combatants.get(&target),
            target_is_down: is_down,
            conditions,
            typed_aim: order.aim,
            held_aim,
            reading: reading.as_ref(),
            vehicles: &vehicles,
            ammo_dice: typed.ammo.unwrap_or(0),
        };

        let mut classes = match (item, weapon.class) {
            (None, None) => WeaponClass::SMALL_ARMS.to_vec(),
            _ => weapon.possible_classes(),
        };
        classes.retain(|class| weapon.class.is_some() || typed.ammo.is_none() || class.is_firearm());
        let usable_class =
            if order.kill { classes.first().copied() } else { context.class_to_use(&classes, &weapon, &typed) };
        let Some(class) = usable_class else {
            return Ok(AttackPreparation::NeedsClass { weapon: item.map(|item| item.name.clone()) });
        };
        let situation = context.situation(class);
        let is_aim_by_actions = held_aim.is_some() || context.attacker.is_some_and(|attacker| attacker.counts_actions);
        let kept_range = if band.is_some() { remembered } else { range };
        memory.remember(attacker, (kept_range, if is_aim_by_actions { aim } else { situation.aim }), conditions.range);
        let mut modifiers = if order.kill {
            Vec::new()
        } else {
            situation.modifiers(class, context.ammo_dice).map_err(CombatRefusal::Illegal)?
        };
        modifiers
            .retain(|reason| class != WeaponClass::Grenade || *reason != (AttackModifierReason::Aim(Aim::Fast), 0));
        let ranged = reading.iter().filter(|_| class != WeaponClass::Melee);
        modifiers.splice(..0, ranged.flat_map(|reading| reading.notes(order.range.is_some())));
        modifiers.extend(vehicles.modifiers(order.called_part));
        let joiners = joiners(combatants, context.attacker, order)?;
        modifiers.extend(
            joiners
                .as_ref()
                .filter(|others| !others.is_empty())
                .map(|others| (AttackModifierReason::Group(others.len() as u32), others.len().min(MAX_HELP) as i32)),
        );

        let (mut roll, notation) = order.dice(tx, &typed, character.as_ref(), item, &weapon)?;
        roll.check.modifier += modifiers.iter().map(|(_, value)| value).sum::<i32>();
        sheet::forbid_simple_npc_push(tx, &mut roll.check, attacker.npc);
        let is_free_blow = class == WeaponClass::Melee
            && own.zip(target.combatant_ref).is_some_and(|(own, target)| own.may_strike_freely(target));
        let actions = match order.kill {
            true => vec![CombatAction::Attack],
            false if is_free_blow => Vec::new(),
            false => actions::of_attack(class, situation.aim, held_aim),
        };
        let out_of_reach = reading.as_ref().filter(|_| !is_free_blow).and_then(|reading| reading.out_of_reach(class));
        // Naming those in the line of fire would tell where someone hidden is.
        let has_hidden = attacker.is_hidden() || target.is_hidden();
        if roll.check.shot.is_none() || has_hidden || situation.circumstances.contains(&Circumstance::ClearLine) {
            reading.iter_mut().for_each(|reading| reading.friends.clear());
        }
        Ok(AttackPreparation::Ready(Box::new(PreparedAttack {
            character,
            target,
            weapon,
            class,
            memory,
            situation,
            modifiers,
            roll,
            notation,
            actions,
            joiners,
            reading,
            out_of_reach,
            is_free_blow,
            facing: vehicles.facing,
        })))
    }
}
