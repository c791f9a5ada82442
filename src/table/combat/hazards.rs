//! Fire, falls and radiation.

use super::{
    CombatChangeKind, CombatRefusal,
    participants::{Combatants, Participant},
    shown::ParticipantName,
};
use crate::{
    limits::PARTICIPANTS_PER_COMMAND,
    rules::{
        combat::hazards::HazardHarm,
        location::HitLocation,
        rating::Rating,
        roll::Die,
        roll_table::RollTableRow,
        sheet::{FourthEditionSheet, condition::Condition},
        travel::{Expedition, ShiftRun, TravelTables, Traveler, events::TravelEvent},
    },
    table::{
        CampaignId, CharacterId, Result, Tx,
        characters::{Character, CharacterRefusal},
        packs,
    },
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hazard {
    Fire(Rating),
    /// The next roll for someone who is burning.
    BurnOn,
    PutOut,
    /// `successes` are those of a controlled jump.
    Fall {
        meters: u32,
        successes: u32,
    },
    Rads(u32),
}

pub struct HazardVictim {
    pub name: ParticipantName,
    pub character: Option<(CharacterId, FourthEditionSheet)>,
    /// A fire's dice, or those of each roll against radiation.
    pub dice: Vec<Vec<Die>>,
    pub damage: u32,
    pub injury: Option<Condition>,
}

pub struct HazardOutcome {
    pub campaign: CampaignId,
    pub victims: Vec<HazardVictim>,
    /// It shows an NPC's figures.
    pub is_private: bool,
}

fn irradiate(tx: &mut Tx<'_>, sheet: &mut FourthEditionSheet, rads: u32) -> Vec<Vec<Die>> {
    let mut world = Expedition { rules: tx.settings.rules, ..Expedition::default() };
    world.party.travelers.push(Traveler { sheet: sheet.clone(), ..Traveler::default() });
    let tables = TravelTables::default();
    let mut run = ShiftRun::new(&mut world, &tables, &mut *tx.dice);
    run.expose(0, rads);
    let dice = run
        .log
        .0
        .into_iter()
        .filter_map(|event| if let TravelEvent::Rolled { dice, .. } = event { Some(dice) } else { None });
    let dice = dice.collect();
    world.party.travelers.into_iter().for_each(|traveler| *sheet = traveler.sheet);
    dice
}

async fn roll_injury(tx: &mut Tx<'_>, dice: u32) -> Result<Option<Condition>> {
    if dice == 0 {
        return Ok(None);
    }
    let location = HitLocation::of_d6(tx.dice.roll(6));
    let result = (0..dice).map(|_| tx.dice.roll(10)).max().unwrap_or(1);
    let row = packs::critical_injury(tx, location, result.into()).await?;
    Ok(Some(RollTableRow::injury(location, result, row.as_ref())))
}

async fn strike(tx: &mut Tx<'_>, who: &Participant, name: ParticipantName, hazard: Hazard) -> Result<HazardVictim> {
    who.need_control(tx).await?;
    let mut character = who.character(tx).await?;
    let mut sheet = character.as_ref().map(|character| character.sheet().clone()).unwrap_or_default();
    let needs_sheet = || CombatRefusal::NeedsSheet { name: who.name.clone() };
    let burning = sheet.hardships.burning;
    let not_burning = || CombatRefusal::NotBurning { name: who.name.clone() };
    let damage_before = sheet.damage;
    let mut dice = Vec::new();
    let harm = match hazard {
        Hazard::Fall { meters, successes } => Some(HazardHarm::of_fall(meters, successes)),
        Hazard::PutOut => sheet.hardships.burning.take().map(|_| None).ok_or_else(not_burning)?,
        Hazard::Rads(rads) => {
            character.as_ref().ok_or_else(needs_sheet)?;
            dice = irradiate(tx, &mut sheet, rads);
            None
        }
        Hazard::Fire(_) | Hazard::BurnOn => {
            let intensity =
                if let Hazard::Fire(intensity) = hazard { intensity } else { burning.ok_or_else(not_burning)? };
            let (faces, harm) = HazardHarm::of_fire(intensity, &mut *tx.dice);
            dice.push(faces.to_vec());
            let is_new = hazard != Hazard::BurnOn;
            sheet.hardships.burning = harm.burns_on(intensity, !is_new).max(burning.filter(|_| is_new));
            Some(harm)
        }
    };
    let damage = harm.as_ref().map_or(sheet.damage - damage_before, |harm| harm.damage);
    sheet.suffer(harm.as_ref().map_or(0, |harm| harm.damage), 0);
    let injury = roll_injury(tx, harm.map_or(0, |harm| harm.crit_dice)).await?;
    injury.clone().into_iter().for_each(|injury| sheet.injure(injury));
    if let Some(combatant) = who.combatant_ref.filter(|_| damage > 0) {
        combatant.end_overwatch(tx).await?;
    }
    match (&mut character, who.combatant_ref) {
        (Some(character), _) => {
            *character.sheet_mut() = sheet.clone();
            character.save(tx)?;
        }
        (None, Some(combatant)) => combatant.hurt(tx, damage.cast_signed()).await?,
        (None, None) => return Err(needs_sheet().into()),
    }
    Ok(HazardVictim { name, character: character.map(|character| (character.id, sheet)), dice, damage, injury })
}

async fn strike_all(
    tx: &mut Tx<'_>,
    combatants: &Combatants,
    participants: Vec<Participant>,
    hazard: Hazard,
) -> Result<HazardOutcome> {
    if participants.len() > PARTICIPANTS_PER_COMMAND {
        return Err(CombatRefusal::TooManyTargets { limit: PARTICIPANTS_PER_COMMAND }.into());
    }
    let subject = if let [who] = &participants[..] { Some(who.name.clone()).filter(|_| !who.npc) } else { None };
    tx.label_change(CombatChangeKind::Damage, subject);
    tx.journal.private = participants.iter().any(Participant::is_hidden);
    let mut victims = Vec::new();
    for (at, who) in participants.iter().enumerate() {
        if participants[..at].contains(who) {
            return Err(CombatRefusal::CountedTwice { name: who.name.clone() }.into());
        }
        let name = combatants.name_for_referee(tx, who).await?;
        victims.push(strike(tx, who, name, hazard).await?);
    }
    let is_private = participants.iter().any(|who| who.npc && (who.is_hidden() || !tx.is_solo()));
    Ok(HazardOutcome { campaign: tx.campaign, victims, is_private })
}

pub async fn apply(tx: &mut Tx<'_>, names: Option<&str>, hazard: Hazard) -> Result<HazardOutcome> {
    let combatants = Combatants::read(tx).await?;
    let participants = match names {
        Some(names) => combatants.list(tx, names, false).await?,
        None => vec![combatants.actor(tx, None).await?],
    };
    strike_all(tx, &combatants, participants, hazard).await
}

/// For a button, which was made when they had taken `damage`.
pub async fn apply_to(tx: &mut Tx<'_>, id: CharacterId, damage: u64, hazard: Hazard) -> Result<HazardOutcome> {
    let character = Character::load(tx, id).await?.ok_or(CharacterRefusal::Gone)?.controlled_by(tx)?;
    if u64::from(character.sheet().damage) != damage && hazard == Hazard::BurnOn {
        return Err(CombatRefusal::FireMovedOn.into());
    }
    let combatants = Combatants::read(tx).await?;
    strike_all(tx, &combatants, vec![combatants.of_character(&character)], hazard).await
}
