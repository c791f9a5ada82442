//! Who attacks, is hit or is asked: a combatant in the fight, a character, or only a name.

use serde::{Deserialize, Serialize};

use super::{CombatRefusal, shown::ParticipantName};
use crate::{
    rules::{
        map::{MapError, hex::MapHex},
        names::{self, same},
        notation::Notation,
        pool::DicePool,
        roll::{Check, Roll},
        sheet::{
            FourthEditionSheet,
            prepare::{PreparedRoll, RollTool},
        },
        vehicle::Place,
    },
    table::{
        CharacterId, NameKind, NameRefusal, Person, Result, Tx, VehicleId,
        characters::{self, Character, kit::Stash},
        fights::{
            links::{self, Combatant, CombatantRef},
            maps::Battlefield,
            panels::MemberRef,
        },
        rolls::{RollRecord, help, passive, sheet},
        vehicles::{self, Vehicle, VehicleRefusal},
    },
};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Participant {
    /// Empty for an NPC that is hidden in the fight.
    pub name: String,
    pub sheet: Option<CharacterId>,
    #[serde(rename = "spot")]
    pub combatant_ref: Option<CombatantRef>,
    /// The user who acts for them. `None` stands for any referee.
    pub owner: Option<Person>,
    pub npc: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub vehicle: Option<VehicleId>,
}

impl From<&Combatant> for Participant {
    fn from(combatant: &Combatant) -> Self {
        let name = if combatant.hidden { String::new() } else { combatant.name.clone() };
        Self {
            name,
            sheet: combatant.sheet,
            combatant_ref: Some(combatant.combatant_ref),
            owner: Some(combatant.owner.clone()),
            npc: combatant.npc,
            vehicle: combatant.vehicle,
        }
    }
}

/// This channel's fight, read once for an action.
pub(super) struct Combatants {
    pub in_fight: Vec<Combatant>,
    pub vehicles: Vec<Combatant>,
    pub battlefield: Option<Battlefield>,
}

impl Combatants {
    pub async fn read(tx: &Tx<'_>) -> Result<Self> {
        let (in_fight, vehicles, battlefield) = links::combatants_and_map(tx).await?;
        Ok(Self { in_fight, vehicles, battlefield })
    }

    pub fn get(&self, who: &Participant) -> Option<&Combatant> {
        self.with_vehicles().find(|combatant| Some(combatant.combatant_ref) == who.combatant_ref)
    }

    pub fn with_vehicles(&self) -> impl Iterator<Item = &Combatant> {
        self.in_fight.iter().chain(&self.vehicles)
    }

    pub fn vehicle(&self, id: VehicleId) -> Option<&Combatant> {
        self.vehicles.iter().find(|vehicle| vehicle.vehicle == Some(id))
    }

    /// A combatant that a button or a menu names, if the caller can see them.
    pub fn seen(&self, member: MemberRef) -> Option<&Combatant> {
        self.with_vehicles().find(|combatant| combatant.seen && MemberRef::from(combatant.combatant_ref) == member)
    }

    /// The name to show, which is a hidden NPC's real name if the caller is a referee.
    pub async fn name_for_referee(&self, tx: &Tx<'_>, who: &Participant) -> Result<ParticipantName> {
        let in_fight = self.get(who).map(|combatant| combatant.name.clone());
        Ok(match in_fight.or(who.character(tx).await?.map(|character| character.name)) {
            Some(name) if who.is_hidden() && tx.is_referee() => ParticipantName::Known(name),
            _ => who.shown_name(),
        })
    }

    /// Outside this fight, nobody is taken to be hidden.
    pub fn of_character(&self, character: &Character) -> Participant {
        match self.in_fight.iter().find(|combatant| combatant.sheet == Some(character.id)) {
            Some(combatant) => combatant.into(),
            None => Participant {
                name: character.name.clone(),
                sheet: Some(character.id),
                combatant_ref: None,
                owner: character.owner.clone(),
                npc: character.is_npc(),
                vehicle: None,
            },
        }
    }

    /// A user's entry in the fight, or else the user with no sheet.
    pub fn of_person(&self, person: &Person) -> Participant {
        let entry =
            self.in_fight.iter().find(|entry| !entry.npc && entry.sheet.is_none() && entry.owner.id == person.id);
        entry.map_or_else(
            || Participant { name: person.name.clone(), owner: Some(person.clone()), ..Participant::default() },
            Participant::from,
        )
    }

    /// The names in the fight that the caller may use, and whom each stands for. A group's is its living members'.
    fn names_in_fight(&self) -> Vec<(String, Vec<Participant>)> {
        let mut names: Vec<(String, Vec<Participant>)> = Vec::new();
        for entry in
            self.in_fight.chunk_by(|a, b| a.combatant_ref.actor == b.combatant_ref.actor).filter(|entry| entry[0].seen)
        {
            let mut living: Vec<&Combatant> = entry.iter().filter(|member| !member.dead).collect();
            living.sort_by_key(|member| member.down);
            names.extend(
                entry[0]
                    .group
                    .clone()
                    .filter(|_| !living.is_empty())
                    .map(|group| (group, living.into_iter().map(Participant::from).collect())),
            );
            names.extend(entry.iter().map(|member| (member.name.clone(), vec![member.into()])));
        }
        names
    }

    /// As [`Self::names_in_fight`], with the campaign's other characters.
    async fn names(&self, tx: &Tx<'_>) -> Result<Vec<(String, Vec<Participant>)>> {
        let mut names = self.names_in_fight();
        // Only referees are told of NPCs.
        let hidden_sheets = if tx.is_referee() { links::hidden_sheets(tx).await? } else { Vec::new() };
        for listed in characters::visible(tx).await? {
            let who = match self.in_fight.iter().find(|combatant| combatant.sheet == Some(listed.id)) {
                Some(combatant) if same(&combatant.name, &listed.name) => continue,
                Some(combatant) => combatant.into(),
                None => Participant {
                    name: if hidden_sheets.contains(&listed.id) { String::new() } else { listed.name.clone() },
                    sheet: Some(listed.id),
                    combatant_ref: None,
                    npc: listed.owner.is_none(),
                    owner: listed.owner,
                    vehicle: None,
                },
            };
            names.push((listed.name, vec![who]));
        }
        Ok(names)
    }

    /// Never empty. With `strangers`, a name that is like none here stands for someone with no sheet.
    pub async fn find(&self, tx: &Tx<'_>, typed: &str, strangers: bool) -> Result<Vec<Participant>> {
        // A whole name in the fight needs no search of the campaign.
        if let Some((_, participants)) = self.names_in_fight().into_iter().find(|(name, _)| same(name, typed)) {
            return Ok(participants);
        }
        let all = self.names(tx).await?;
        let named = |members: bool| {
            let candidates = all.iter().filter(move |(name, participants)| {
                members
                    || same(name, typed)
                    || participants[0].combatant_ref.is_none_or(|combatant_ref| combatant_ref.number.is_none())
                    || *name != participants[0].name
            });
            names::find(typed, candidates.map(|(name, participants)| (name, participants.clone())))
        };
        let unmatched = match named(false).or_else(|_| named(true)) {
            Ok(participants) => return Ok(participants),
            Err(unmatched) => unmatched,
        };
        // A player who has been told an NPC's whole name may use it, unless that NPC is hidden.
        let hidden_sheets = links::hidden_sheets(tx).await?;
        let told = characters::listed(tx, true).await?.into_iter().find(|npc| {
            same(&npc.name, typed)
                && !hidden_sheets.contains(&npc.id)
                && self.in_fight.iter().all(|combatant| combatant.sheet != Some(npc.id))
        });
        match told {
            Some(npc) => {
                Ok(vec![Participant { name: npc.name, sheet: Some(npc.id), npc: true, ..Participant::default() }])
            }
            None if strangers
                && !unmatched.ambiguous
                && names::nearest(typed, all.iter().map(|(name, _)| &**name)).is_none() =>
            {
                Ok(vec![Participant { name: NameKind::Combatant.name(typed)?, ..Participant::default() }])
            }
            None => Err(NameRefusal::Unmatched { thing: NameKind::Combatant, unmatched }.into()),
        }
    }

    /// Of a group, the first who is still in action.
    pub async fn find_one(&self, tx: &Tx<'_>, typed: &str, strangers: bool) -> Result<Participant> {
        Ok(self.find(tx, typed, strangers).await?.into_iter().next().unwrap_or_default())
    }

    /// As [`Self::find_one`], for someone to be hit.
    pub async fn target(&self, tx: &Tx<'_>, typed: &str) -> Result<Participant> {
        let target = self.targets(tx, typed).await?.into_iter().next().unwrap_or_default();
        target.need_to_be_open(tx).await?;
        Ok(target)
    }

    /// The fight's vehicles that the caller can see, and the others that they know of. A player who has been `told`
    /// the whole name of an enemy's knows of it.
    async fn vehicle_names(&self, tx: &Tx<'_>, told: &str) -> Result<Vec<(String, Participant)>> {
        let seen =
            self.vehicles.iter().filter(|vehicle| vehicle.seen).map(|vehicle| (vehicle.name.clone(), vehicle.into()));
        let mut others = vehicles::all(tx).await?;
        others.retain(|listed| !listed.is_enemy || tx.is_referee() || same(&listed.name, told));
        let others = others.into_iter().filter(|listed| self.vehicle(listed.id).is_none()).map(|listed| {
            let who = Participant {
                name: listed.name.clone(),
                npc: listed.is_enemy,
                vehicle: Some(listed.id),
                ..Participant::default()
            };
            (listed.name, who)
        });
        Ok(seen.chain(others).collect())
    }

    /// As [`Self::find`] with strangers, and a vehicle where no person is meant.
    async fn targets(&self, tx: &Tx<'_>, typed: &str) -> Result<Vec<Participant>> {
        let people = self.find(tx, typed, true).await;
        let is_person = people.as_ref().is_ok_and(|people| people.iter().all(|who| !who.is_only_a_name()));
        if self.names_in_fight().iter().any(|(name, _)| same(name, typed)) {
            return people;
        }
        let name = typed.strip_prefix("the ").or_else(|| typed.strip_prefix("The ")).unwrap_or(typed);
        match names::find(
            name,
            self.vehicle_names(tx, name).await?.into_iter().map(|(name, who)| (name.clone(), (name, who))),
        ) {
            Ok((whole, vehicle)) if !is_person || same(&whole, name) => Ok(vec![vehicle]),
            Err(unmatched) if unmatched.ambiguous && !is_person => {
                Err(NameRefusal::Unmatched { thing: NameKind::Vehicle, unmatched }.into())
            }
            _ => people,
        }
    }

    /// The hex that is typed in place of a name, if there is a map and nobody in the fight has just that name.
    pub fn typed_hex(&self, typed: &str) -> Result<Option<MapHex>> {
        let Some((battlefield, hex)) = self.battlefield.as_ref().zip(typed.parse().ok()) else { return Ok(None) };
        let is_vehicle = self.vehicles.iter().any(|vehicle| vehicle.seen && same(&vehicle.name, typed));
        let is_name = is_vehicle || self.names_in_fight().iter().any(|(name, _)| same(name, typed));
        Ok(if is_name { None } else { Some(battlefield.map.size().check(hex)?) })
    }

    /// As [`Self::target`], and on a map also a hex, which goes by its label.
    pub async fn target_or_hex(&self, tx: &Tx<'_>, typed: &str) -> Result<Participant> {
        match self.typed_hex(typed)? {
            Some(hex) => Ok(Participant { name: hex.to_string(), ..Participant::default() }),
            None => match self.target(tx, typed).await? {
                stranger
                    if stranger.is_only_a_name() && self.battlefield.is_some() && MapHex::is_written_like(typed) =>
                {
                    Err(MapError::NotAHex { typed: stranger.name }.into())
                }
                target => Ok(target),
            },
        }
    }

    /// Names with commas between. `party` is every living player character. Targets may be strangers or vehicles.
    pub async fn list(&self, tx: &Tx<'_>, typed: &str, are_targets: bool) -> Result<Vec<Participant>> {
        let mut participants = Vec::new();
        let known = Vec::from_iter(self.names(tx).await?.into_iter().map(|(name, _)| name));
        for name in names::split_list(typed, &known) {
            participants.extend(if same(name, characters::PARTY) {
                self.party(tx).await?
            } else if are_targets {
                self.targets(tx, name).await?
            } else {
                self.find(tx, name, false).await?
            });
        }
        Ok(participants)
    }

    /// Every living player character, and the fight's other player entries.
    pub async fn party(&self, tx: &Tx<'_>) -> Result<Vec<Participant>> {
        let mut party: Vec<Participant> = characters::party_of::<FourthEditionSheet>(tx)
            .await?
            .iter()
            .filter(|character| !character.sheet().dead)
            .map(|character| self.of_character(character))
            .collect();
        let others = self.in_fight.iter().filter(|combatant| !combatant.npc && !combatant.dead).map(Participant::from);
        party.extend(Vec::from_iter(others.filter(|who| !party.contains(who))));
        Ok(party)
    }

    /// Whom the caller acts as. In order: the one named, their entry in the fight, their character, themselves.
    pub async fn actor(&self, tx: &Tx<'_>, typed: Option<&str>) -> Result<Participant> {
        let acting = self
            .in_fight
            .iter()
            .filter(|combatant| {
                combatant.is_default_npc || combatant.acting && combatant.owner.id == tx.caller.person.id
            })
            .min_by_key(|combatant| combatant.acting_order);
        let who = match (typed, acting) {
            (Some(typed), _) => {
                let members = self.find(tx, typed, false).await?;
                members
                    .into_iter()
                    .min_by_key(|who| self.get(who).map(|member| member.acting_order))
                    .unwrap_or_default()
            }
            (None, Some(acting)) => acting.into(),
            (None, None) => characters::active(tx)
                .await?
                .map_or_else(|| self.of_person(&tx.caller.person), |character| self.of_character(&character)),
        };
        who.need_control(tx).await?;
        Ok(who)
    }
}

pub async fn names(tx: &Tx<'_>) -> Result<Vec<String>> {
    Ok(Combatants::read(tx).await?.names(tx).await?.into_iter().map(|(name, _)| name).collect())
}

pub async fn vehicle_names(tx: &Tx<'_>) -> Result<Vec<String>> {
    Ok(Combatants::read(tx).await?.vehicle_names(tx, "").await?.into_iter().map(|(name, _)| name).collect())
}

/// On a map, the enemies of whom the caller acts as, the nearest first.
pub async fn nearest_enemies(tx: &Tx<'_>, actor: Option<&str>) -> Result<Vec<String>> {
    let combatants = Combatants::read(tx).await?;
    let actor = if combatants.battlefield.is_some() { combatants.actor(tx, actor).await.ok() } else { None };
    let Some(own) = actor.and_then(|actor| combatants.get(&actor)) else { return Ok(Vec::new()) };
    let enemies = combatants
        .with_vehicles()
        .filter(|other| other.seen && !other.down && other.npc != own.npc && !other.is_shielded());
    let mut placed = Vec::from_iter(enemies.filter_map(|enemy| Some((own.distance_to(enemy)?, enemy.name.clone()))));
    placed.sort_by_key(|(hexes, _)| *hexes);
    Ok(placed.into_iter().map(|(_, name)| name).collect())
}

impl Participant {
    /// Only a name: there is nothing to apply a result to.
    pub fn is_only_a_name(&self) -> bool {
        self.sheet.is_none() && self.combatant_ref.is_none() && self.vehicle.is_none()
    }

    pub fn shown_name(&self) -> ParticipantName {
        match &*self.name {
            "" if self.is_hidden() => ParticipantName::Unseen,
            "" => ParticipantName::Nobody,
            name => ParticipantName::Known(name.to_owned()),
        }
    }

    pub fn is_hidden(&self) -> bool {
        self.name.is_empty() && !self.is_only_a_name()
    }

    /// Refuses someone whom a vehicle shields, and a stranger whose name is that of some of the party's gear.
    pub(super) async fn need_to_be_open(&self, tx: &Tx<'_>) -> Result<()> {
        if let Some(character) = self.character(tx).await?
            && let Some((vehicle, Place { is_exposed: false, .. })) = Vehicle::of(tx, &character).await?
        {
            return Err(VehicleRefusal::Shielded { name: character.name, vehicle: vehicle.name }.into());
        } else if !self.is_only_a_name() {
            return Ok(());
        }
        let Stash(mut gear) = Stash::load(tx).await?;
        for character in characters::party_of::<FourthEditionSheet>(tx).await? {
            let wearing = character.sheet().gear.items.iter().filter(|item| item.reliability.is_some());
            gear.items.extend(wearing.cloned());
        }
        let things = gear.items.iter().filter(|item| item.weapon.is_none() && item.armor.is_none());
        let name = self.name.strip_prefix("the ").or_else(|| self.name.strip_prefix("The ")).unwrap_or(&self.name);
        match names::find(
            name,
            things.filter(|item| item.reliability.is_some() || same(&item.name, name)).map(|item| (&item.name, item)),
        ) {
            Ok(item) => Err(CombatRefusal::TargetIsGear { name: item.name.clone() }.into()),
            Err(_) => Ok(()),
        }
    }

    pub(super) fn key(&self) -> String {
        match (self.sheet, self.combatant_ref) {
            _ if let Some(vehicle) = self.vehicle => vehicle.to_string(),
            (Some(sheet), _) => sheet.to_string(),
            (None, Some(combatant_ref)) => format!("{}-{}", combatant_ref.actor.0, combatant_ref.number.unwrap_or(0)),
            (None, None) => format!("~{}", names::fold(&self.name)),
        }
    }

    pub(super) async fn character(&self, tx: &Tx<'_>) -> Result<Option<Character>> {
        match self.sheet {
            Some(id) => Character::load(tx, id).await,
            None => Ok(None),
        }
    }

    /// Their character, with the weapons of any vehicle whose gunner they are.
    pub(super) async fn as_gunner(&self, tx: &Tx<'_>) -> Result<Option<Character>> {
        match self.character(tx).await? {
            Some(character) => vehicles::with_mounted_weapons(tx, character).await.map(Some),
            None => Ok(None),
        }
    }

    /// Whether they are the caller's own to play, as things stand now.
    pub(super) async fn is_played_by(&self, tx: &Tx<'_>) -> Result<bool> {
        Ok(match self.character(tx).await? {
            _ if self.vehicle.is_some() => tx.is_referee() || !self.npc && Stash::is_open_to(tx).await?,
            Some(character) => character.owner.map_or(tx.is_referee(), |owner| owner.id == tx.caller.person.id),
            None => self.owner.as_ref().map_or(tx.is_referee(), |owner| owner.id == tx.caller.person.id),
        })
    }

    pub(super) async fn need_control(&self, tx: &Tx<'_>) -> Result<()> {
        if tx.is_referee() || self.is_played_by(tx).await? {
            Ok(())
        } else {
            Err(CombatRefusal::NotYours { name: self.name.clone() }.into())
        }
    }

    /// Their dice for a roll that someone else calls for: typed, from their sheet, or as the presser picked.
    pub(super) async fn prepare(
        &self,
        tx: &Tx<'_>,
        notation: &Notation,
        picked: Option<&DicePool>,
        tool: RollTool<'_>,
    ) -> Result<(PreparedRoll, Option<Character>)> {
        let plain = |check: Check| Ok((PreparedRoll { check, sources: Vec::new(), item: None }, None));
        match (self.character(tx).await?, picked) {
            _ if !notation.needs_sheet() && !matches!(tool, RollTool::Named(_)) => plain(notation.check()?),
            (Some(character), _) => {
                let morale = tx.settings.morale.filter(|_| !character.is_npc());
                Ok((character.sheet().prepare(notation, tool, morale, tx.settings.rules)?, Some(character)))
            }
            (None, _) if !notation.needs_sheet() => plain(notation.check()?),
            (None, Some(pool)) => plain(notation.check_with(pool.clone())?),
            (None, None) => Err(CombatRefusal::NeedsDice.into()),
        }
    }

    /// Makes a roll of theirs that can't be pushed, and keeps it for the history.
    pub(super) async fn roll_passively(
        &self,
        tx: &mut Tx<'_>,
        prepared: &PreparedRoll,
        notation: &Notation,
    ) -> Result<Roll> {
        let character = self.character(tx).await?;
        let who = passive::PassiveRoller {
            owner: self.owner.as_ref(),
            character: character.as_ref(),
            is_hidden: self.is_hidden(),
        };
        passive::roll(tx, who, prepared, notation).await
    }

    /// As [`Self::prepare`], and rolled as their own, so that they can push it.
    pub(super) async fn throw(
        &self,
        tx: &mut Tx<'_>,
        notation: &Notation,
        picked: Option<&DicePool>,
        tool: RollTool<'_>,
    ) -> Result<RollRecord> {
        let (mut record, owner) = match self.prepare(tx, notation, picked, tool).await? {
            (prepared, Some(character)) => (sheet::throw(tx, &character, prepared, notation).await?, character.owner),
            (prepared, None) => (help::throw_helped(tx, None, prepared.check, notation).await?, self.owner.clone()),
        };
        record.roller = owner.or(self.owner.clone()).unwrap_or(record.roller);
        record.visibility = crate::rules::notation::Visibility::Public;
        Ok(record)
    }
}
