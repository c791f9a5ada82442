//! Whom a classic game's command names: a sheet, or a combatant in this channel's fight.

use itertools::Itertools;

use super::ClassicRefusal;
use crate::{
    limits::PARTICIPANTS_PER_COMMAND,
    rules::{
        game::{AnySheet, Game},
        names::{self, same, split_list},
        owb::OwbSheet,
        v22::V22Sheet,
    },
    table::{
        NameKind, Result, Tx,
        characters::{self, AnyCharacter, PARTY},
        fights::{
            self,
            classic_members::{self, ClassicCombatant, DamageTarget},
            people::TooManyPeople,
        },
    },
};

#[derive(Clone)]
pub(super) struct ClassicTarget {
    pub id: DamageTarget,
    pub name: String,
    pub npc: bool,
    pub hidden: bool,
    pub is_controlled: bool,
    /// Their own sheet, or that of their group.
    pub character: Option<AnyCharacter>,
    /// Set for a combatant with no sheet of their own.
    pub member: Option<ClassicCombatant>,
}

impl ClassicTarget {
    /// `None` if they are hidden.
    pub fn public_name(&self) -> Option<String> {
        (!self.hidden).then(|| self.name.clone())
    }

    /// Their sheet. A group's has this member's damage.
    pub fn sheet(&self) -> Option<AnySheet> {
        Some(match (self.character.as_ref()?.sheet().clone(), &self.member) {
            (AnySheet::Owb(sheet), Some(member)) => {
                OwbSheet { damage: member.damage.cast_signed().min(sheet.max_hp.unwrap_or(0)), ..sheet }.into()
            }
            (AnySheet::V22(sheet), Some(member)) => {
                V22Sheet { damage: member.body, wound: member.wound, ..sheet }.into()
            }
            (sheet, _) => sheet,
        })
    }

    pub fn is_dead(&self) -> bool {
        self.member.as_ref().map_or_else(|| self.sheet().is_some_and(|sheet| sheet.is_dead()), |member| member.is_dead)
    }

    pub fn need_control(&self) -> Result<()> {
        if self.is_controlled { Ok(()) } else { Err(ClassicRefusal::NotYours { name: self.public_name() }.into()) }
    }
}

/// This channel's fight and the sheets that the caller may know of, read once for an action.
pub(super) struct Targets {
    game: Game,
    pub in_fight: Vec<ClassicCombatant>,
    /// A group's name stands for its living members, or if there are none, for all.
    names: Vec<(String, Vec<DamageTarget>)>,
}

impl Targets {
    pub async fn read(tx: &Tx<'_>, game: Game) -> Result<Self> {
        let is_same_game = classic_members::game(tx).await? == Some(game);
        let in_fight = if is_same_game { classic_members::combatants(tx).await? } else { Vec::new() };
        let seen = || in_fight.iter().filter(|combatant| combatant.seen);
        let groups = seen().filter_map(|member| Some((member.group.clone()?, member))).into_group_map();
        let mut names = Vec::new();
        for (group, members) in groups.into_iter().sorted_by(|a, b| a.0.cmp(&b.0)) {
            let are_all_dead = members.iter().all(|member| member.is_dead);
            names.push((
                group,
                members.iter().filter(|member| are_all_dead || !member.is_dead).map(|member| member.target()).collect(),
            ));
        }
        names.extend(seen().map(|combatant| (combatant.name.clone(), vec![combatant.target()])));
        for listed in characters::visible(tx).await? {
            if names.iter().all(|(name, _)| !same(name, &listed.name)) {
                names.push((listed.name, vec![DamageTarget::Sheet(listed.id)]));
            }
        }
        Ok(Self { game, in_fight, names })
    }

    /// Refuses a sheet of another game.
    pub async fn load(&self, tx: &Tx<'_>, id: DamageTarget) -> Result<ClassicTarget> {
        let combatant = self.in_fight.iter().find(|combatant| combatant.target() == id);
        if let DamageTarget::Sheet(sheet) = id {
            let character = AnyCharacter::read(tx, sheet).await?.ok_or(ClassicRefusal::TargetIsGone)?;
            if character.sheet().game() != self.game {
                return Err(character.other_game(self.game).into());
            }
            return Ok(ClassicTarget {
                id,
                name: combatant.map_or(&character.name, |combatant| &combatant.name).clone(),
                npc: character.is_npc(),
                hidden: fights::links::sheets_in_play(tx).await?.contains(&(sheet, true)),
                is_controlled: character.is_controlled_by(tx),
                character: Some(character),
                member: None,
            });
        }
        let member = combatant.ok_or(ClassicRefusal::TargetIsGone)?.clone();
        Ok(ClassicTarget {
            id,
            name: member.name.clone(),
            npc: member.npc,
            hidden: member.hidden,
            is_controlled: tx.is_referee() || member.owner == tx.caller.person.id,
            character: if let Some(model) = member.model { AnyCharacter::read(tx, model).await? } else { None },
            member: Some(member),
        })
    }

    /// Never empty. The start of a group's name means the group, though it also matches each member.
    fn find(&self, typed: &str) -> Result<&[DamageTarget]> {
        let all = || self.names.iter().map(|(name, targets)| (name, &targets[..]));
        let is_member = |name: &str| self.in_fight.iter().any(|member| member.group.is_some() && member.name == name);
        let whole = names::find(typed, all().filter(|(name, _)| !is_member(name) || same(name, typed)));
        whole.or_else(|_| NameKind::Combatant.find(typed, all()))
    }

    /// Of a group, the first who lives.
    pub async fn one(&self, tx: &Tx<'_>, typed: &str) -> Result<ClassicTarget> {
        self.load(tx, *self.find(typed)?.first().ok_or(ClassicRefusal::TargetIsGone)?).await
    }

    /// `None` for a name that is not just that of someone of this game.
    pub async fn exactly(&self, tx: &Tx<'_>, typed: &str) -> Result<Option<ClassicTarget>> {
        if self.names.iter().all(|(name, _)| !same(name, typed)) {
            return Ok(None);
        }
        match self.one(tx, typed).await {
            Err(crate::table::Error::Refused(_)) => Ok(None),
            found => found.map(Some),
        }
    }

    /// Names with commas between, each once. With none, it is the caller's NPC who is up, or else their character.
    pub async fn list(&self, tx: &Tx<'_>, typed: Option<&str>) -> Result<Vec<ClassicTarget>> {
        let mut ids = Vec::new();
        for name in split_list(typed.unwrap_or_default(), &Vec::from_iter(self.names.iter().map(|(name, _)| name))) {
            if same(name, PARTY) {
                ids.extend(party(tx, self.game).await?.iter().map(|character| DamageTarget::Sheet(character.id)));
            } else {
                ids.extend(self.find(name)?);
            }
        }
        if typed.is_none() {
            ids.push(match self.in_fight.iter().find(|combatant| combatant.is_default_npc && !combatant.is_dead) {
                Some(npc) => npc.target(),
                None => DamageTarget::Sheet(characters::own_any(tx, None).await?.id),
            });
        }
        let mut targets: Vec<ClassicTarget> = Vec::new();
        for id in ids {
            if targets.len() == PARTICIPANTS_PER_COMMAND {
                return Err(TooManyPeople { limit: PARTICIPANTS_PER_COMMAND }.into());
            } else if targets.iter().all(|target| target.id != id) {
                targets.push(self.load(tx, id).await?);
            }
        }
        if targets.is_empty() { Err(ClassicRefusal::NoParty(self.game).into()) } else { Ok(targets) }
    }
}

/// The living player characters of a classic game, each player's chosen one before their others.
pub(super) async fn party(tx: &Tx<'_>, game: Game) -> Result<Vec<AnyCharacter>> {
    let mut party: Vec<AnyCharacter> = match game {
        Game::V22 => characters::party_of::<V22Sheet>(tx).await?.into_iter().map(|own| own.into_any()).collect(),
        _ => characters::party_of::<OwbSheet>(tx).await?.into_iter().map(|own| own.into_any()).collect(),
    };
    party.retain(|character| !character.sheet().is_dead());
    Ok(party)
}

/// The game of the first that is named. With no name, it is that of whoever the caller acts as.
pub async fn game_of(tx: &Tx<'_>, typed: Option<&str>) -> Result<Game> {
    let fought = classic_members::game(tx).await?;
    let Some(typed) = typed else {
        let is_npc_up = fights::acting::ActingNpc::find(tx).await?.is_some();
        let own = characters::active_any(tx).await?.filter(|_| !is_npc_up).map(|own| own.sheet().game());
        return if let Some(game) = own.or(fought) { Ok(game) } else { characters::game::of_campaign(tx).await };
    };
    let in_fight = fights::names(tx).await?;
    let sheets = characters::names(tx).await?;
    let first = split_list(typed, &[&in_fight[..], &sheets].concat()).first().copied().unwrap_or(typed);
    let is_fighting = in_fight.iter().any(|name| same(name, first));
    let named = match characters::find_any(tx, first).await {
        Ok(character) if !is_fighting && !same(first, PARTY) => Some(character.sheet().game()),
        Ok(_) | Err(crate::table::Error::Refused(_)) => None,
        Err(failure) => return Err(failure),
    };
    if let Some(game) = named.or(fought) { Ok(game) } else { characters::game::of_campaign(tx).await }
}

/// The combatants and sheets that the caller may name.
pub async fn names(tx: &Tx<'_>) -> Result<Vec<String>> {
    Ok(fights::names(tx).await?.into_iter().chain(characters::names(tx).await?).unique().collect())
}
