//! Who attacks, is hit or is asked: a combatant in the fight, a character, or only a name.

use serde::{Deserialize, Serialize};

use super::{CombatRefusal, shown::Name};
use crate::{
    rules::{
        names::{self, same},
        notation::Notation,
        pool::Pool,
        roll::Check,
        sheet::{
            Sheet,
            prepare::{Prepared, Tool},
        },
    },
    table::{
        Id, NameRefusal, Person, Result, Thing, Tx,
        characters::{self, Character, kit::Stash},
        fights::links::{self, Combatant, Spot},
        rolls::{RollRecord, help, sheet},
    },
};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Who {
    /// Empty for an NPC that is hidden in the fight.
    pub name: String,
    pub sheet: Option<Id>,
    pub spot: Option<Spot>,
    /// Who is waited for on their behalf, if not just any referee.
    pub owner: Option<Person>,
    pub npc: bool,
}

impl From<&Combatant> for Who {
    fn from(it: &Combatant) -> Self {
        let name = if it.hidden { String::new() } else { it.name.clone() };
        Self { name, sheet: it.sheet, spot: Some(it.spot), owner: Some(it.owner.clone()), npc: it.npc }
    }
}

/// This channel's fight, read once for an action.
pub(super) struct Field(pub Vec<Combatant>, Hidden);

/// The sheets that are hidden in any of the campaign's fights.
type Hidden = Vec<Id>;

impl Field {
    pub async fn read(tx: &Tx<'_>) -> Result<Self> {
        let hidden =
            links::sheets_in_play(tx).await?.into_iter().filter(|(_, hidden)| *hidden).map(|(id, _)| id).collect();
        Ok(Self(links::combatants(tx).await?, hidden))
    }

    pub fn get(&self, who: &Who) -> Option<&Combatant> {
        self.0.iter().find(|it| Some(it.spot) == who.spot)
    }

    /// For a referee, who knows those that are hidden.
    pub async fn name_for_referee(&self, tx: &Tx<'_>, who: &Who) -> Result<Name> {
        let in_fight = self.get(who).map(|combatant| combatant.name.clone());
        Ok(match in_fight.or(who.character(tx).await?.map(|character| character.name)) {
            Some(name) if who.is_hidden() && tx.is_referee() => Name::Known(name),
            _ => who.shown_name(),
        })
    }

    pub fn of_character(&self, character: &Character) -> Who {
        match self.0.iter().find(|it| it.sheet == Some(character.id)) {
            Some(combatant) => combatant.into(),
            None => Who {
                name: if self.1.contains(&character.id) { String::new() } else { character.name.clone() },
                sheet: Some(character.id),
                spot: None,
                owner: character.owner.clone(),
                npc: character.is_npc(),
            },
        }
    }

    /// A user's entry in the fight, or else just them.
    pub fn of_person(&self, person: &Person) -> Who {
        let entry = self.0.iter().find(|it| !it.npc && it.sheet.is_none() && it.owner.id == person.id);
        entry
            .map_or_else(|| Who { name: person.name.clone(), owner: Some(person.clone()), ..Who::default() }, Who::from)
    }

    /// Every name that the seat may use, with whom it stands for: a group's, for its living members.
    async fn names(&self, tx: &Tx<'_>) -> Result<Vec<(String, Vec<Who>)>> {
        let mut names: Vec<(String, Vec<Who>)> = Vec::new();
        for entry in self.0.chunk_by(|a, b| a.spot.actor == b.spot.actor).filter(|entry| entry[0].seen) {
            let mut living: Vec<&Combatant> = entry.iter().filter(|it| !it.dead).collect();
            living.sort_by_key(|it| it.down);
            names.extend(
                entry[0]
                    .group
                    .clone()
                    .filter(|_| !living.is_empty())
                    .map(|group| (group, living.into_iter().map(Who::from).collect())),
            );
            names.extend(entry.iter().map(|it| (it.name.clone(), vec![it.into()])));
        }
        for listed in characters::visible(tx).await? {
            let who = match self.0.iter().find(|it| it.sheet == Some(listed.id)) {
                Some(combatant) if same(&combatant.name, &listed.name) => continue,
                Some(combatant) => combatant.into(),
                None => Who {
                    name: if self.1.contains(&listed.id) { String::new() } else { listed.name.clone() },
                    sheet: Some(listed.id),
                    spot: None,
                    npc: listed.owner.is_none(),
                    owner: listed.owner,
                },
            };
            names.push((listed.name, vec![who]));
        }
        Ok(names)
    }

    /// Never empty. With `strangers`, a name that is like none here stands for someone with no sheet.
    pub async fn find(&self, tx: &Tx<'_>, typed: &str, strangers: bool) -> Result<Vec<Who>> {
        let all = self.names(tx).await?;
        let named = |members: bool| {
            let fitting = all.iter().filter(move |(name, whos)| {
                members
                    || same(name, typed)
                    || whos[0].spot.is_none_or(|it| it.number.is_none())
                    || *name != whos[0].name
            });
            names::find(typed, fitting.map(|(name, whos)| (name, whos.clone())))
        };
        let unmatched = match named(false).or_else(|_| named(true)) {
            Ok(whos) => return Ok(whos),
            Err(unmatched) => unmatched,
        };
        // A player who has been told an NPC's whole name may use it, unless that NPC is hidden.
        let told = characters::listed(tx, true).await?.into_iter().find(|npc| {
            same(&npc.name, typed) && !self.1.contains(&npc.id) && self.0.iter().all(|it| it.sheet != Some(npc.id))
        });
        match told {
            Some(npc) => Ok(vec![Who { name: npc.name, sheet: Some(npc.id), npc: true, ..Who::default() }]),
            None if strangers
                && !unmatched.ambiguous
                && names::nearest(typed, all.iter().map(|(name, _)| &**name)).is_none() =>
            {
                Ok(vec![Who { name: Thing::Combatant.name(typed)?, ..Who::default() }])
            }
            None => Err(NameRefusal::Unmatched(Thing::Combatant, unmatched).into()),
        }
    }

    /// Of a group, the first who is still in action.
    pub async fn one(&self, tx: &Tx<'_>, typed: &str, strangers: bool) -> Result<Who> {
        Ok(self.find(tx, typed, strangers).await?.into_iter().next().unwrap_or_default())
    }

    /// As [`Self::one`], for someone to be hit.
    pub async fn target(&self, tx: &Tx<'_>, typed: &str) -> Result<Who> {
        let target = self.one(tx, typed, true).await?;
        target.need_no_gear(tx).await?;
        Ok(target)
    }

    /// Names with commas between. `party` is every living player character.
    pub async fn list(&self, tx: &Tx<'_>, typed: &str, strangers: bool) -> Result<Vec<Who>> {
        let mut whos = Vec::new();
        let known = Vec::from_iter(self.names(tx).await?.into_iter().map(|(name, _)| name));
        for name in names::split_list(typed, &known) {
            whos.extend(if same(name, characters::PARTY) {
                self.party(tx).await?
            } else {
                self.find(tx, name, strangers).await?
            });
        }
        Ok(whos)
    }

    /// Every living player character, and the fight's other player entries.
    pub async fn party(&self, tx: &Tx<'_>) -> Result<Vec<Who>> {
        let mut party: Vec<Who> = characters::party_of::<Sheet>(tx)
            .await?
            .iter()
            .filter(|it| !it.sheet().dead)
            .map(|it| self.of_character(it))
            .collect();
        let others = self.0.iter().filter(|it| !it.npc && !it.dead).map(Who::from);
        party.extend(Vec::from_iter(others.filter(|who| !party.contains(who))));
        Ok(party)
    }

    /// Whom the seat acts as: the named one; or its own entry whose turn it is; or its character; or itself.
    pub async fn actor(&self, tx: &Tx<'_>, typed: Option<&str>) -> Result<Who> {
        let acting = self
            .0
            .iter()
            .filter(|it| it.usual || it.acting && it.owner.id == tx.seat.who.id)
            .min_by_key(|it| (it.down, it.suppressed));
        let who = match (typed, acting) {
            (Some(typed), _) => {
                let members = self.find(tx, typed, false).await?;
                members
                    .into_iter()
                    .min_by_key(|who| self.get(who).map(|it| (it.down, it.suppressed)))
                    .unwrap_or_default()
            }
            (None, Some(acting)) => acting.into(),
            (None, None) => {
                characters::active(tx).await?.map_or_else(|| self.of_person(&tx.seat.who), |it| self.of_character(&it))
            }
        };
        who.need_control(tx).await?;
        Ok(who)
    }
}

pub async fn names(tx: &Tx<'_>) -> Result<Vec<String>> {
    Ok(Field::read(tx).await?.names(tx).await?.into_iter().map(|(name, _)| name).collect())
}

impl Who {
    /// Only a name: there is nothing to apply a result to.
    pub fn is_stranger(&self) -> bool {
        self.sheet.is_none() && self.spot.is_none()
    }

    pub fn shown_name(&self) -> Name {
        match &*self.name {
            "" if self.is_hidden() => Name::Unseen,
            "" => Name::Nobody,
            name => Name::Known(name.to_owned()),
        }
    }

    pub fn is_hidden(&self) -> bool {
        self.name.is_empty() && !self.is_stranger()
    }

    /// Refuses a stranger whose name is that of the party's truck or the like, since hits are worked out for people.
    pub(super) async fn need_no_gear(&self, tx: &Tx<'_>) -> Result<()> {
        if !self.is_stranger() {
            return Ok(());
        }
        let Stash(mut gear) = Stash::load(tx).await?;
        for character in characters::party_of::<Sheet>(tx).await? {
            let wearing = character.sheet().gear.items.iter().filter(|item| item.reliability.is_some());
            gear.items.extend(wearing.cloned());
        }
        let things = gear.items.iter().filter(|item| item.weapon.is_none() && item.armor.is_none());
        let name = self.name.strip_prefix("the ").or_else(|| self.name.strip_prefix("The ")).unwrap_or(&self.name);
        match names::find(
            name,
            things.filter(|item| item.reliability.is_some() || same(&item.name, name)).map(|item| (&item.name, item)),
        ) {
            Ok(item) => Err(CombatRefusal::TargetIsGear(item.name.clone()).into()),
            Err(_) => Ok(()),
        }
    }

    pub(super) fn key(&self) -> String {
        match (self.sheet, self.spot) {
            (Some(sheet), _) => sheet.to_string(),
            (None, Some(spot)) => format!("{}-{}", spot.actor.0, spot.number.unwrap_or(0)),
            (None, None) => format!("~{}", names::fold(&self.name)),
        }
    }

    pub(super) async fn character(&self, tx: &Tx<'_>) -> Result<Option<Character>> {
        match self.sheet {
            Some(id) => Character::load(tx, id).await,
            None => Ok(None),
        }
    }

    /// Whether they are the seat's own to play, as things stand now.
    pub(super) async fn is_played_by(&self, tx: &Tx<'_>) -> Result<bool> {
        Ok(match self.character(tx).await? {
            Some(character) => character.owner.map_or(tx.is_referee(), |owner| owner.id == tx.seat.who.id),
            None => self.owner.as_ref().map_or(tx.is_referee(), |owner| owner.id == tx.seat.who.id),
        })
    }

    pub(super) async fn need_control(&self, tx: &Tx<'_>) -> Result<()> {
        if tx.is_referee() || self.is_played_by(tx).await? {
            Ok(())
        } else {
            Err(CombatRefusal::NotYours(self.name.clone()).into())
        }
    }

    /// Their dice for a roll that someone else calls for: typed, from their sheet, or as the presser picked.
    pub(super) async fn prepare(
        &self,
        tx: &Tx<'_>,
        notation: &Notation,
        picked: Option<&Pool>,
        tool: Tool<'_>,
    ) -> Result<(Prepared, Option<Character>)> {
        let plain = |check: Check| Ok((Prepared { check, sources: Vec::new(), item: None }, None));
        match (self.character(tx).await?, picked) {
            _ if !notation.needs_sheet() && !matches!(tool, Tool::Named(_)) => plain(notation.check()?),
            (Some(character), _) => {
                let morale = tx.settings.morale.filter(|_| !character.is_npc());
                Ok((character.sheet().prepare(notation, tool, morale, tx.settings.rules)?, Some(character)))
            }
            (None, _) if !notation.needs_sheet() => plain(notation.check()?),
            (None, Some(pool)) => plain(notation.check_with(pool.clone())?),
            (None, None) => Err(CombatRefusal::NeedsDice.into()),
        }
    }

    /// As [`Self::prepare`], and rolled as their own, so that they can push it.
    pub(super) async fn throw(
        &self,
        tx: &mut Tx<'_>,
        notation: &Notation,
        picked: Option<&Pool>,
        tool: Tool<'_>,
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
