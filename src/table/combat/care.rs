//! Damage and healing by hand, Medical Aid, and the time that calls for death rolls.

use super::{
    CombatChangeKind, CombatRefusal, Scene, SceneKind,
    participants::{Combatants, Participant},
    requests::{RequestEntry, RequestedRolls},
    shown::ParticipantName,
};
use crate::{
    limits::PARTICIPANTS_PER_COMMAND,
    rules::{
        combat::{actions::CombatAction, stabilized},
        initiative::ActorNumber,
        notation::{Notation, Visibility},
        roll::Roll,
        sheet::{
            FourthEditionSheet, Incapacitation,
            condition::{Condition, TimeInterval},
            prepare::RollTool,
            stats::StatsParseError,
        },
        skill::{Skill, Stat},
    },
    table::{
        FightId, Result, SceneId, Tx,
        characters::{Character, CharacterRefusal},
        fights::{self, FightBoard, actions, hidden, links::CombatantRef},
        rolls::{self, MedicalAid, NewRoll, RollPurpose, RollRecord, sheet},
        time::{self, ElapsedTime},
    },
};

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct HealthChange<'a> {
    pub damage: u32,
    pub stress: u32,
    /// A new injury, written as in the stats line, or the name of an injury to heal.
    pub injury: Option<&'a str>,
}

/// Everyone who was damaged or healed, with their sheet as it is now.
pub enum ChangedSheets {
    Party(Vec<(ParticipantName, Option<FourthEditionSheet>)>),
    /// Some are NPCs, so only the caller may see this.
    WithNpcs(Vec<(ParticipantName, Option<FourthEditionSheet>)>),
}

pub async fn change(
    tx: &mut Tx<'_>,
    names: Option<&str>,
    harm: HealthChange<'_>,
    heals: bool,
) -> Result<ChangedSheets> {
    let combatants = Combatants::read(tx).await?;
    let participants = match names {
        Some(names) => combatants.list(tx, names, false).await?,
        None => vec![combatants.actor(tx, None).await?],
    };
    if participants.len() > PARTICIPANTS_PER_COMMAND {
        return Err(CombatRefusal::TooManyTargets { limit: PARTICIPANTS_PER_COMMAND }.into());
    }
    let subject = if let [who] = &participants[..] { Some(who.name.clone()).filter(|_| !who.npc) } else { None };
    tx.label_change(if heals { CombatChangeKind::Heal } else { CombatChangeKind::Damage }, subject);
    tx.journal.private = participants.iter().any(Participant::is_hidden);
    let mut changed = Vec::<(Participant, Option<FourthEditionSheet>)>::new();
    let mut missing_injuries = Vec::new();
    for who in participants {
        who.need_control(tx).await?;
        if let Some(combatant_ref) = who.combatant_ref.filter(|_| !heals && harm.damage > 0) {
            combatant_ref.end_overwatch(tx).await?;
        }
        match (who.character(tx).await?, who.combatant_ref) {
            _ if changed.iter().any(|(other, _)| *other == who) => {
                return Err(CombatRefusal::CountedTwice { name: who.name }.into());
            }
            (Some(mut character), _) => {
                missing_injuries.extend(harm.apply_to(character.sheet_mut(), heals)?);
                character.save(tx)?;
                changed.push((who, Some(character.sheet().clone())));
            }
            (None, Some(combatant_ref)) if harm.damage > 0 => {
                combatant_ref.hurt(tx, if heals { -(harm.damage as i32) } else { harm.damage as i32 }).await?;
                changed.push((who, None));
            }
            (None, _)
                if names.is_some_and(|names| crate::rules::names::same(names, crate::table::characters::PARTY)) => {}
            (None, _) => return Err(CombatRefusal::NeedsSheet { name: who.name }.into()),
        }
    }
    match missing_injuries.pop() {
        _ if changed.is_empty() => Err(CombatRefusal::NobodyAsked.into()),
        Some(error) if missing_injuries.len() + 1 == changed.len() => Err(error.into()),
        _ => {
            let has_npcs = changed.iter().any(|(who, _)| who.npc && (who.is_hidden() || !tx.is_solo()));
            let mut named = Vec::new();
            for (who, sheet) in changed {
                named.push((combatants.name_for_referee(tx, &who).await?, sheet));
            }
            Ok(if has_npcs { ChangedSheets::WithNpcs(named) } else { ChangedSheets::Party(named) })
        }
    }
}

impl HealthChange<'_> {
    /// Returns `Some` if the injury to heal is not on this sheet. That is an error only if no target has it.
    fn apply_to(self, sheet: &mut FourthEditionSheet, heals: bool) -> Result<Option<StatsParseError>> {
        let injury = self.injury.map(crate::rules::names::normalize);
        if !heals {
            sheet.suffer(self.damage, self.stress);
            injury
                .map(|text| Condition::read(&text, true))
                .transpose()?
                .into_iter()
                .for_each(|injury| sheet.injure(injury));
            return Ok(None);
        }
        sheet.heal(self.damage, self.stress);
        let found = injury.map(|name| {
            crate::rules::names::find(&name, sheet.conditions.iter().map(|condition| &condition.name).zip(0..))
        });
        Ok(found.and_then(|found| found.map(|at| sheet.conditions.remove(at)).err()).map(StatsParseError::NotOnSheet))
    }
}

/// Runs when the roll is made and again when it is pushed, and adds only what is new.
pub(super) async fn apply_aid(tx: &mut Tx<'_>, aid: &MedicalAid, roll: &Roll) -> Result<()> {
    let mut before = roll.clone();
    before.unpush();
    let earlier = if roll.pushed { before.successes() } else { 0 };
    let gained = roll.successes().saturating_sub(earlier);
    let Some(mut patient) = Character::load(tx, aid.patient).await?.filter(|_| gained > 0) else { return Ok(()) };
    let sheet = patient.sheet_mut();
    match &aid.lethal {
        // A roll lengthens the interval only once, however many successes it has.
        Some(_) if earlier > 0 => return Ok(()),
        Some((name, _)) => {
            for injury in sheet.conditions.iter_mut().filter(|injury| injury.name == *name) {
                injury.effect.lethal = injury.effect.lethal.and_then(stabilized);
            }
        }
        None if aid.rallies => sheet.heal(0, gained),
        None if aid.revives => sheet.heal(gained, 0),
        None => return Ok(()),
    }
    patient.save(tx)
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum AidKind {
    /// Medical Aid, against damage and lethal injuries.
    FirstAid,
    /// Command, against stress.
    Rally,
}

/// `typed` may hold the helper's dice or modifiers.
pub async fn aid(
    tx: &mut Tx<'_>,
    kind: AidKind,
    helper: Option<&str>,
    patient: Option<&str>,
    typed: &Notation,
) -> Result<NewRoll> {
    let who = Combatants::read(tx).await?.find_one(tx, patient.ok_or(CombatRefusal::NeedsTarget)?, false).await?;
    give_aid(tx, kind, helper, who, typed).await
}

pub(super) async fn give_aid(
    tx: &mut Tx<'_>,
    kind: AidKind,
    helper: Option<&str>,
    who: Participant,
    typed: &Notation,
) -> Result<NewRoll> {
    let patient = who.character(tx).await?.ok_or_else(|| CombatRefusal::NeedsSheet { name: who.name.clone() })?;
    let sheet = patient.sheet();
    let rallies = kind == AidKind::Rally;
    let stressed = sheet.stress >= sheet.stress_capacity();
    let lethal = sheet.worst_injury().filter(|_| !rallies).map(|(injury, interval)| (injury.name.clone(), interval));
    match (sheet.down(), &lethal) {
        (Some(Incapacitation::Dead), _) => return Err(CombatRefusal::PatientIsDead { name: who.name }.into()),
        _ if rallies && !stressed => return Err(CombatRefusal::NotStressed { name: who.name }.into()),
        (Some(Incapacitation::Stress), None) if !rallies => {
            return Err(CombatRefusal::PatientIsStressed { name: who.name }.into());
        }
        _ => {}
    }
    let (skill, action) =
        if rallies { (Skill::Command, CombatAction::Rally) } else { (Skill::MedicalAid, CombatAction::FirstAid) };
    let notation = Notation {
        stat: typed.ratings.is_empty().then_some(Stat::Skill(skill)),
        visibility: Some(Visibility::Public),
        ..typed.clone()
    };
    let mut record = rolls::RollRequest { notation: &notation, character: helper, with: None }.throw(tx).await?;
    if record.involves_hidden() {
        record.visibility = Visibility::Secret;
    }
    let revives = lethal.is_none() && sheet.down() == Some(Incapacitation::Damage);
    let mut is_second_try = false;
    if let Some(used) = &record.sheet {
        actions::take_for_sheet(tx, used.character, action).await?;
        is_second_try = (revives || rallies) && actions::note_try(tx, used.character, patient.id, action).await?;
    }
    let aid = MedicalAid { patient: patient.id, name: who.name, lethal, revives, stressed, rallies, is_second_try };
    let (rolled, _) = RollRecord { purpose: RollPurpose::Aid(Box::new(aid.clone())), ..record }.store_new(tx).await?;
    apply_aid(tx, &aid, &rolled.record.roll).await?;
    Ok(NewRoll::of(tx, &rolled))
}

/// A death roll kills once it has failed and can no longer be pushed.
pub(super) async fn settle_death(tx: &mut Tx<'_>, record: &RollRecord) -> Result<()> {
    let failed = record.roll.successes() == 0 && record.check_open().is_err();
    if let Some(used) = record.sheet.as_ref().filter(|_| failed)
        && let Some(mut character) = Character::load(tx, used.character).await?
    {
        tx.label_change(CombatChangeKind::Death, character.public_name());
        tx.journal.private |= !record.is_public();
        character.sheet_mut().dead = true;
        character.save(tx)?;
    }
    Ok(())
}

const DEATH_ROLL: &str = "stamina # Death roll";

/// How many death rolls are due. `due` gives the count for the interval of the character's worst injury.
async fn rolls_due(tx: &Tx<'_>, who: &Participant, due: impl Fn(TimeInterval) -> u32) -> Result<u32> {
    let living = who.character(tx).await?.filter(|character| !character.sheet().dead);
    Ok(living.and_then(|character| Some(character.sheet().worst_injury()?.1)).map_or(0, due))
}

/// The hidden combatants from whom death rolls fall due, and how many.
async fn hidden_rolls_due(
    tx: &Tx<'_>,
    combatants: &Combatants,
    due: impl Fn(TimeInterval) -> u32,
) -> Result<Vec<(CombatantRef, u32)>> {
    let mut owed = Vec::new();
    for combatant in combatants.in_fight.iter().filter(|combatant| combatant.hidden) {
        let count = rolls_due(tx, &combatant.into(), &due).await?;
        owed.extend((count > 0).then_some((combatant.combatant_ref, count)));
    }
    Ok(owed)
}

/// Makes a death roll that waited on the private board. It is secret for as long as the NPC is hidden.
/// Returns the roll and that board.
pub async fn hidden_death_roll(
    tx: &mut Tx<'_>,
    fight: FightId,
    actor: ActorNumber,
    number: Option<u32>,
) -> Result<(NewRoll, FightBoard)> {
    let sheet = hidden::take_death_roll(tx, fight, actor, number).await?;
    let character = Character::load(tx, sheet).await?.ok_or(CharacterRefusal::Gone)?;
    let notation: Notation = DEATH_ROLL.parse()?;
    let prepared = sheet::prepare(tx, &character, &notation, RollTool::Usual)?;
    let record =
        RollRecord { purpose: RollPurpose::HiddenDeath, ..sheet::throw(tx, &character, prepared, &notation).await? };
    let (rolled, _) = record.store_new(tx).await?;
    settle_death(tx, &rolled.record).await?;
    Ok((NewRoll::of(tx, &rolled), fights::private_board(tx, Some(fight)).await?))
}

/// Calls on each of `participants`, in public, for the rolls that are due. By post, it makes them.
async fn death_rolls(
    tx: &mut Tx<'_>,
    participants: Vec<Participant>,
    due: impl Fn(TimeInterval) -> u32,
    limit: usize,
) -> Result<Option<SceneId>> {
    let mut asked = Vec::new();
    for who in participants {
        let count = rolls_due(tx, &who, &due).await?;
        asked.extend(std::iter::repeat_n(RequestEntry::of(who), count as usize));
    }
    if asked.is_empty() {
        return Ok(None);
    } else if asked.len() > limit {
        return Err(CombatRefusal::TooManyDeathRolls { limit }.into());
    }
    tx.label_change(time::TimeChangeKind::Time, None);
    let request = RequestedRolls {
        dice: DEATH_ROLL.into(),
        with: None,
        asked,
        open_to_all: false,
        death_rolls: true,
        active: None,
    };
    let mut scene = Scene::begin(tx, SceneKind::Request(Box::new(request)), Vec::new()).await?;
    if let SceneKind::Request(request) = &mut scene.kind
        && tx.applies_at_once()
    {
        Box::pin(request.make_death_rolls(tx, scene.id)).await?;
    }
    Ok(Some(scene.save(tx, CombatChangeKind::Request).await?.id))
}

pub(in crate::table) async fn end_of_round(tx: &mut Tx<'_>) -> Result<DeathRollsDue> {
    let combatants = Combatants::read(tx).await?;
    let due = |interval: TimeInterval| (interval == TimeInterval::Round).into();
    // Not journalled: any player may have ended the round, and their undo must not touch a hidden NPC's rolls.
    for (combatant_ref, count) in hidden_rolls_due(tx, &combatants, due).await? {
        combatant_ref.set_death_rolls(tx, |waiting| waiting + count).await?;
    }
    let participants =
        combatants.in_fight.iter().filter(|combatant| !combatant.hidden).map(Participant::from).collect();
    let request = death_rolls(tx, participants, due, usize::MAX).await?;
    Ok(DeathRollsDue { request, private: hidden::private_news(tx).await? })
}

/// The death rolls that time has called for.
#[derive(Default)]
pub struct DeathRollsDue {
    /// The request for the death rolls of everyone who is not hidden.
    pub request: Option<SceneId>,
    /// The caller's private board, if it has news of a hidden combatant.
    pub private: Option<FightBoard>,
}

/// Each unit that passes calls for one roll from everyone whose interval is that long or shorter.
pub(in crate::table) async fn after_time(
    tx: &mut Tx<'_>,
    ElapsedTime { rounds, stretches, shifts }: ElapsedTime,
) -> Result<DeathRollsDue> {
    let combatants = Combatants::read(tx).await?;
    let mut participants = combatants.party(tx).await?;
    participants.extend(
        combatants.in_fight.iter().filter(|combatant| combatant.npc && !combatant.hidden).map(Participant::from),
    );
    let passed = [(TimeInterval::Round, rounds), (TimeInterval::Stretch, stretches), (TimeInterval::Shift, shifts)];
    let due =
        |interval: TimeInterval| passed.iter().filter(|(unit, _)| *unit >= interval).map(|(_, count)| count).sum();
    let owed = hidden_rolls_due(tx, &combatants, due).await?;
    for &(combatant_ref, count) in &owed {
        combatant_ref.change_death_rolls(tx, |waiting| waiting + count).await?;
    }
    let private = if owed.is_empty() { None } else { hidden::private_news(tx).await? };
    Ok(DeathRollsDue { request: death_rolls(tx, participants, due, PARTICIPANTS_PER_COMMAND).await?, private })
}
