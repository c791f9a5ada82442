//! Damage and healing by hand, Medical Aid, and the time that calls for death rolls.

use serde::{Deserialize, Serialize};

use super::{
    CombatRefusal, Kind, Scene, Shown,
    requests::{Asked, MAX_ASKED, Request},
    who::{Field, Who},
};
use crate::{
    rules::{
        combat::stabilized,
        notation::{Notation, Visibility},
        options::is_default,
        roll::Roll,
        sheet::{
            Down, Sheet,
            condition::{Condition, Interval},
            prepare::Tool,
            stats::StatSlip,
        },
        skill::{Skill, Stat},
    },
    store::Record,
    table::{
        Id, Result, Tx,
        characters::{Character, CharacterRefusal},
        fights::{Board, hidden, links::Spot},
        journal::Deed,
        rolls::{self, Made, Purpose, RollRecord},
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
pub async fn change(
    tx: &mut Tx<'_>,
    names: Option<&str>,
    harm: Harm<'_>,
    heals: bool,
) -> Result<Vec<(Who, Option<Sheet>)>> {
    let field = Field::read(tx).await?;
    let whos = match names {
        Some(names) => field.list(tx, names, false).await?,
        None => vec![field.actor(tx, None).await?],
    };
    if whos.len() > MAX_ASKED {
        return Err(CombatRefusal::TooManyTargets(MAX_ASKED).into());
    }
    let subject = if let [who] = &whos[..] { Some(who.name.clone()).filter(|_| !who.npc) } else { None };
    tx.call_it(if heals { Deed::Heal } else { Deed::Damage }, subject);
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
        _ => Ok(changed),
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

/// Medical Aid on a patient, as they were when it began.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Aid {
    patient: Id,
    pub name: String,
    /// The lethal injury that it treats.
    pub lethal: Option<(String, Interval)>,
    /// Otherwise, it gets an incapacitated patient up.
    pub revives: bool,
    /// Stress keeps them down even so.
    #[serde(default, skip_serializing_if = "is_default")]
    pub stressed: bool,
}

impl Aid {
    /// Runs when the roll is made and again when it is pushed, and adds only what is new.
    pub(super) async fn apply(&self, tx: &mut Tx<'_>, roll: &Roll) -> Result<()> {
        let mut before = roll.clone();
        before.unpush();
        let earlier = if roll.pushed { before.successes() } else { 0 };
        let gained = roll.successes().saturating_sub(earlier);
        let Some(mut patient) = Character::load(tx, self.patient).await?.filter(|_| gained > 0) else { return Ok(()) };
        let sheet = patient.sheet_mut();
        match &self.lethal {
            // One step for the roll, however many successes it has.
            Some(_) if earlier > 0 => return Ok(()),
            Some((name, _)) => {
                for injury in sheet.conditions.iter_mut().filter(|injury| injury.name == *name) {
                    injury.effect.lethal = injury.effect.lethal.and_then(stabilized);
                }
            }
            None if self.revives => sheet.heal(gained, 0),
            None => return Ok(()),
        }
        patient.save(tx)
    }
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
    aid.apply(tx, &rolled.record.roll).await?;
    Ok(Made::of(tx, rolled))
}

/// A death roll kills once it has failed and can no longer be pushed.
pub(super) async fn settle_death(tx: &mut Tx<'_>, record: &RollRecord) -> Result<()> {
    let failed = record.roll.successes() == 0 && record.open().is_err();
    if let Some(used) = record.sheet.as_ref().filter(|_| failed)
        && let Some(mut character) = Character::load(tx, used.character).await?
    {
        tx.call_it(Deed::Death, character.public_name());
        tx.journal.private |= !record.is_public();
        character.sheet_mut().dead = true;
        character.save(tx)?;
    }
    Ok(())
}

/// Shifts since the campaign began, and stretches since the shift did.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Time {
    pub shifts: u32,
    pub stretches: u32,
}

impl Record for Time {
    const KIND: &'static str = "time";
    const UNDOABLE: bool = true;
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
pub(in crate::table) async fn hidden_death_roll(tx: &mut Tx<'_>, sheet: Id) -> Result<Made> {
    let character = Character::load(tx, sheet).await?.ok_or(CharacterRefusal::Gone)?;
    let notation: Notation = DEATH_ROLL.parse()?;
    let prepared = character.prepare(tx, &notation, Tool::Usual)?;
    let record = RollRecord { purpose: Purpose::HiddenDeath, ..character.throw(tx, prepared, &notation).await? };
    let (rolled, _) = record.enter(tx).await?;
    settle_death(tx, &rolled.record).await?;
    Ok(Made::of(tx, rolled))
}

/// Calls on each of `whos`, in public, for the rolls that are due.
async fn death_rolls(tx: &mut Tx<'_>, whos: Vec<Who>, due: impl Fn(Interval) -> u32) -> Result<Option<Shown>> {
    let mut asked = Vec::new();
    for who in whos {
        let count = rolls_due(tx, &who, &due).await?;
        asked.extend(std::iter::repeat_n(Asked::of(who), count as usize));
    }
    if asked.is_empty() {
        return Ok(None);
    }
    let request =
        Request { dice: DEATH_ROLL.into(), with: None, asked, open_to_all: false, death_rolls: true, active: None };
    Ok(Some(Scene::begin(tx, Kind::Request(Box::new(request)), Vec::new()).await?.save(tx, Deed::Time).await?))
}

pub(in crate::table) async fn end_of_round(tx: &mut Tx<'_>) -> Result<Option<Id>> {
    let field = Field::read(tx).await?;
    let due = |interval: Interval| (interval == Interval::Round).into();
    // Not journalled: any player may have ended the round, and their undo must not meet this.
    for (spot, count) in hidden_rolls_due(tx, &field, due).await? {
        spot.set_death_rolls(tx, |waiting| waiting + count).await?;
    }
    let whos = field.0.iter().filter(|combatant| !combatant.hidden).map(Who::from).collect();
    Ok(death_rolls(tx, whos, due).await?.map(|shown| shown.scene.id))
}

pub struct Passed {
    pub time: Time,
    pub death_rolls: Option<Shown>,
    /// The referee's view of the board, if death rolls of hidden NPCs now wait there.
    pub private: Option<Board>,
}

/// Each unit that passes calls for one roll from everyone whose interval is that long or shorter.
pub async fn pass(tx: &mut Tx<'_>, rounds: u32, stretches: u32, shifts: u32) -> Result<Passed> {
    let mut time: Time = tx.get("").await?.unwrap_or_default();
    if rounds + stretches + shifts == 0 {
        return Ok(Passed { time, death_rolls: None, private: None });
    }
    tx.need_referee()?;
    tx.call_it(Deed::Time, None);
    time = Time { shifts: time.shifts + shifts, stretches: if shifts > 0 { 0 } else { time.stretches } + stretches };
    tx.put("", &time)?;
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
    let called = death_rolls(tx, whos, due).await?;
    match called.as_ref().map(|shown| &shown.scene.kind) {
        Some(Kind::Request(request)) if request.asked.len() > MAX_ASKED => {
            Err(CombatRefusal::TooManyTargets(MAX_ASKED).into())
        }
        _ => Ok(Passed { time, death_rolls: called, private }),
    }
}
