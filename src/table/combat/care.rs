//! Damage and healing by hand, Medical Aid, and the time that calls for death rolls.

use super::{
    ChangeKind, CombatRefusal, Kind, Scene,
    requests::{Asked, MAX_ASKED, Request},
    shown::Name,
    who::{Field, Who},
};
use crate::{
    rules::{
        combat::stabilized,
        initiative::Actor,
        notation::{Notation, Visibility},
        roll::Roll,
        sheet::{
            Down, Sheet,
            condition::{Condition, Interval},
            prepare::Tool,
            stats::StatSlip,
        },
        skill::{Skill, Stat},
    },
    table::{
        Id, Result, Tx,
        characters::{Character, CharacterRefusal},
        fights::{self, Board, hidden, links::Spot},
        rolls::{self, Aid, Made, Purpose, RollRecord, sheet},
        time::{self, Elapsed},
    },
};

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Harm<'a> {
    pub damage: u32,
    pub stress: u32,
    /// A new one in the words of the stats line, or the name of one that heals.
    pub injury: Option<&'a str>,
}

/// Each one that was changed, with their sheet as it is now.
pub enum Harmed {
    Party(Vec<(Name, Option<Sheet>)>),
    /// Some are NPCs, so only whoever did it may see this.
    WithNpcs(Vec<(Name, Option<Sheet>)>),
}

pub async fn change(tx: &mut Tx<'_>, names: Option<&str>, harm: Harm<'_>, heals: bool) -> Result<Harmed> {
    let field = Field::read(tx).await?;
    let whos = match names {
        Some(names) => field.list(tx, names, false).await?,
        None => vec![field.actor(tx, None).await?],
    };
    if whos.len() > MAX_ASKED {
        return Err(CombatRefusal::TooManyTargets(MAX_ASKED).into());
    }
    let subject = if let [who] = &whos[..] { Some(who.name.clone()).filter(|_| !who.npc) } else { None };
    tx.call_it(if heals { ChangeKind::Heal } else { ChangeKind::Damage }, subject);
    tx.journal.private = whos.iter().any(Who::is_hidden);
    let (mut changed, mut unfound) = (Vec::<(Who, Option<Sheet>)>::new(), Vec::new());
    for who in whos {
        who.need_control(tx).await?;
        match (who.character(tx).await?, who.spot) {
            _ if changed.iter().any(|(other, _)| *other == who) => return Err(CombatRefusal::Twice(who.name).into()),
            (Some(mut character), _) => {
                unfound.extend(harm.on(character.sheet_mut(), heals)?);
                character.save(tx)?;
                changed.push((who, Some(character.sheet().clone())));
            }
            (None, Some(spot)) if harm.damage > 0 => {
                spot.hurt(tx, if heals { -(harm.damage as i32) } else { harm.damage as i32 }).await?;
                changed.push((who, None));
            }
            (None, _)
                if names.is_some_and(|names| crate::rules::names::same(names, crate::table::characters::PARTY)) => {}
            (None, _) => return Err(CombatRefusal::NeedsSheet(who.name).into()),
        }
    }
    match unfound.pop() {
        _ if changed.is_empty() => Err(CombatRefusal::NobodyAsked.into()),
        Some(slip) if unfound.len() + 1 == changed.len() => Err(slip.into()),
        _ => {
            let has_npcs = changed.iter().any(|(who, _)| who.npc);
            let mut named = Vec::new();
            for (who, sheet) in changed {
                named.push((field.name_for_referee(tx, &who).await?, sheet));
            }
            Ok(if has_npcs { Harmed::WithNpcs(named) } else { Harmed::Party(named) })
        }
    }
}

impl Harm<'_> {
    /// Returns the slip if the injury to heal is not on this sheet, which is fine for all but one of a party.
    fn on(self, sheet: &mut Sheet, heals: bool) -> Result<Option<StatSlip>> {
        let injury = self.injury.map(crate::rules::names::tidy);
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
        let found =
            injury.map(|name| crate::rules::names::find(&name, sheet.conditions.iter().map(|it| &it.name).zip(0..)));
        Ok(found.and_then(|found| found.map(|at| sheet.conditions.remove(at)).err()).map(StatSlip::NotOnSheet))
    }
}

/// Runs when the roll is made and again when it is pushed, and adds only what is new.
pub(super) async fn apply_aid(tx: &mut Tx<'_>, aid: &Aid, roll: &Roll) -> Result<()> {
    let mut before = roll.clone();
    before.unpush();
    let earlier = if roll.pushed { before.successes() } else { 0 };
    let gained = roll.successes().saturating_sub(earlier);
    let Some(mut patient) = Character::load(tx, aid.patient).await?.filter(|_| gained > 0) else { return Ok(()) };
    let sheet = patient.sheet_mut();
    match &aid.lethal {
        // One step for the roll, however many successes it has.
        Some(_) if earlier > 0 => return Ok(()),
        Some((name, _)) => {
            for injury in sheet.conditions.iter_mut().filter(|injury| injury.name == *name) {
                injury.effect.lethal = injury.effect.lethal.and_then(stabilized);
            }
        }
        None if aid.revives => sheet.heal(gained, 0),
        None => return Ok(()),
    }
    patient.save(tx)
}

/// `typed` may hold the medic's dice or modifiers.
pub async fn aid(tx: &mut Tx<'_>, medic: Option<&str>, patient: Option<&str>, typed: &Notation) -> Result<Made> {
    let who = Field::read(tx).await?.one(tx, patient.ok_or(CombatRefusal::NeedsTarget)?, false).await?;
    let patient = who.character(tx).await?.ok_or_else(|| CombatRefusal::NeedsSheet(who.name.clone()))?;
    let sheet = patient.sheet();
    let lethal = sheet.worst_injury().filter(|_| !sheet.dead).map(|(injury, interval)| (injury.name.clone(), interval));
    match (sheet.down(), &lethal) {
        (Some(Down::Dead), _) => return Err(CombatRefusal::PatientIsDead(who.name).into()),
        (Some(Down::Stress), None) => return Err(CombatRefusal::PatientIsStressed(who.name).into()),
        _ => {}
    }
    let aid = Aid {
        stressed: sheet.stress >= sheet.stress_capacity(),
        patient: patient.id,
        name: who.name,
        revives: lethal.is_none() && sheet.down() == Some(Down::Damage),
        lethal,
    };
    let stat = typed.ratings.is_empty().then_some(Stat::Skill(Skill::MedicalAid));
    let notation = Notation { stat, visibility: Some(Visibility::Public), ..typed.clone() };
    let record = rolls::Request { notation: &notation, character: medic, with: None }.throw(tx).await?;
    let (rolled, _) = RollRecord { purpose: Purpose::Aid(Box::new(aid.clone())), ..record }.enter(tx).await?;
    apply_aid(tx, &aid, &rolled.record.roll).await?;
    Ok(Made::of(tx, &rolled))
}

/// A death roll kills once it has failed and can no longer be pushed.
pub(super) async fn settle_death(tx: &mut Tx<'_>, record: &RollRecord) -> Result<()> {
    let failed = record.roll.successes() == 0 && record.open().is_err();
    if let Some(used) = record.sheet.as_ref().filter(|_| failed)
        && let Some(mut character) = Character::load(tx, used.character).await?
    {
        tx.call_it(ChangeKind::Death, character.public_name());
        tx.journal.private |= !record.is_public();
        character.sheet_mut().dead = true;
        character.save(tx)?;
    }
    Ok(())
}

const DEATH_ROLL: &str = "stamina # Death roll";

/// How many death rolls `due` calls for, by their worst injury.
async fn rolls_due(tx: &Tx<'_>, who: &Who, due: impl Fn(Interval) -> u32) -> Result<u32> {
    let living = who.character(tx).await?.filter(|character| !character.sheet().dead);
    Ok(living.and_then(|character| Some(character.sheet().worst_injury()?.1)).map_or(0, due))
}

/// The hidden combatants from whom death rolls fall due, and how many.
async fn hidden_rolls_due(tx: &Tx<'_>, field: &Field, due: impl Fn(Interval) -> u32) -> Result<Vec<(Spot, u32)>> {
    let mut owed = Vec::new();
    for combatant in field.0.iter().filter(|combatant| combatant.hidden) {
        let count = rolls_due(tx, &combatant.into(), &due).await?;
        owed.extend((count > 0).then_some((combatant.spot, count)));
    }
    Ok(owed)
}

/// One that waited in the private view. It is secret for as long as the NPC is hidden.
/// Returns it with that view.
pub async fn hidden_death_roll(tx: &mut Tx<'_>, fight: Id, actor: Actor, number: Option<u32>) -> Result<(Made, Board)> {
    let sheet = hidden::take_death_roll(tx, fight, actor, number).await?;
    let character = Character::load(tx, sheet).await?.ok_or(CharacterRefusal::Gone)?;
    let notation: Notation = DEATH_ROLL.parse()?;
    let prepared = sheet::prepare(tx, &character, &notation, Tool::Usual)?;
    let record =
        RollRecord { purpose: Purpose::HiddenDeath, ..sheet::throw(tx, &character, prepared, &notation).await? };
    let (rolled, _) = record.enter(tx).await?;
    settle_death(tx, &rolled.record).await?;
    Ok((Made::of(tx, &rolled), fights::peek(tx, Some(fight)).await?))
}

/// Calls on each of `whos`, in public, for the rolls that are due.
async fn death_rolls(
    tx: &mut Tx<'_>,
    whos: Vec<Who>,
    due: impl Fn(Interval) -> u32,
    limit: usize,
) -> Result<Option<Id>> {
    let mut asked = Vec::new();
    for who in whos {
        let count = rolls_due(tx, &who, &due).await?;
        asked.extend(std::iter::repeat_n(Asked::of(who), count as usize));
    }
    if asked.is_empty() {
        return Ok(None);
    } else if asked.len() > limit {
        return Err(CombatRefusal::TooManyTargets(limit).into());
    }
    tx.call_it(time::ChangeKind::Time, None);
    let request =
        Request { dice: DEATH_ROLL.into(), with: None, asked, open_to_all: false, death_rolls: true, active: None };
    Ok(Some(
        Scene::begin(tx, Kind::Request(Box::new(request)), Vec::new()).await?.save(tx, ChangeKind::Request).await?.id,
    ))
}

pub(in crate::table) async fn end_of_round(tx: &mut Tx<'_>) -> Result<DeathRollsDue> {
    let field = Field::read(tx).await?;
    let due = |interval: Interval| (interval == Interval::Round).into();
    // Not journalled: any player may have ended the round, and their undo must not meet this.
    for (spot, count) in hidden_rolls_due(tx, &field, due).await? {
        spot.set_death_rolls(tx, |waiting| waiting + count).await?;
    }
    let whos = field.0.iter().filter(|combatant| !combatant.hidden).map(Who::from).collect();
    let request = death_rolls(tx, whos, due, usize::MAX).await?;
    Ok(DeathRollsDue { request, private: hidden::private_news(tx).await? })
}

/// The death rolls that time has called for.
#[derive(Default)]
pub struct DeathRollsDue {
    /// The request for those of everyone in sight.
    pub request: Option<Id>,
    /// The seat's view of the board, if something hidden now waits there.
    pub private: Option<Board>,
}

/// Each unit that passes calls for one roll from everyone whose interval is that long or shorter.
pub(in crate::table) async fn after_time(
    tx: &mut Tx<'_>,
    Elapsed { rounds, stretches, shifts }: Elapsed,
) -> Result<DeathRollsDue> {
    let field = Field::read(tx).await?;
    let mut whos = field.party(tx).await?;
    whos.extend(field.0.iter().filter(|it| it.npc && !it.hidden).map(Who::from));
    let passed = [(Interval::Round, rounds), (Interval::Stretch, stretches), (Interval::Shift, shifts)];
    let due = |interval: Interval| passed.iter().filter(|(unit, _)| *unit >= interval).map(|(_, count)| count).sum();
    let owed = hidden_rolls_due(tx, &field, due).await?;
    for &(spot, count) in &owed {
        spot.change_death_rolls(tx, |waiting| waiting + count).await?;
    }
    let private = if owed.is_empty() { None } else { hidden::private_news(tx).await? };
    Ok(DeathRollsDue { request: death_rolls(tx, whos, due, MAX_ASKED).await?, private })
}
