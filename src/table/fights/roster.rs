//! Joining, adding, revealing and removing.

use super::{
    EntryMember, Fight, FightChangeKind, FightEntry, FightNews, FightRefusal, FightUpdate, OpenFight,
    changes::RosterChange,
    classic::{ClassicJoinOptions, TurnOrderPlacement},
    links, people,
};
use crate::{
    limits::{COMBATANTS_PER_FIGHT, ENTRIES_PER_FIGHT, MEMBERS_PER_GROUP},
    rules::{
        game::AnySheet,
        initiative::{ActorNumber, setup::InitiativeSetup},
        names::{numbered, same, unnumbered},
        sheet::specialty::SpecialtyTag,
    },
    table::{
        CharacterId, FightId, NameKind, NameRefusal, Result, Tx,
        characters::{self, AnyCharacter, Character, npcs},
        packs,
    },
};

fn number_in_batch(npc: &AnyCharacter) -> Option<u32> {
    npc.name.rsplit(' ').next()?.parse().ok()
}

impl FightEntry {
    fn last_number(&self) -> u32 {
        self.members.iter().map(|member| member.number.unwrap_or(1)).max().unwrap_or(0)
    }

    fn clashes_with(&self, other: &Self) -> bool {
        let theirs: Vec<String> = other.names().map(|(name, _)| name).collect();
        self.names().any(|(name, _)| theirs.iter().any(|other| same(&name, other)))
    }
}

impl Fight {
    /// In a classic game, all members of a group must have the same profile.
    fn can_reinforce(&self, entry: &FightEntry, entrance: &TurnOrderPlacement) -> bool {
        match (self.order.countdown(), entrance) {
            (Some(order), TurnOrderPlacement::Countdown { profile, .. }) => {
                entry.sheets().count() == 0 && order.profile(entry.actor) == Some(*profile)
            }
            _ => true,
        }
    }

    /// Renames the hidden entries that clash with a visible one. Numbering the visible one would give them away.
    fn rename_hidden_namesakes(&mut self, entry: &FightEntry) {
        for at in 0..self.entries.len() {
            let other = &self.entries[at];
            if !entry.hidden && other.hidden && other.clashes_with(entry) {
                self.entries[at].name = self.free_name(other, Some(entry));
            }
        }
    }

    pub(super) fn free_name(&self, entry: &FightEntry, also: Option<&FightEntry>) -> String {
        numbered(unnumbered(&entry.name), |name| {
            let renamed = FightEntry { name: name.to_owned(), ..entry.clone() };
            self.entries.iter().chain(also).any(|other| other.actor != entry.actor && other.clashes_with(&renamed))
        })
    }
}

pub(super) fn need_within_limits(entries: &[FightEntry]) -> Result<()> {
    NameKind::Combatant.at_most(ENTRIES_PER_FIGHT, entries.len())?;
    let combatants: usize = entries.iter().map(|entry| entry.members.len()).sum();
    if combatants <= COMBATANTS_PER_FIGHT {
        Ok(())
    } else {
        Err(FightRefusal::TooManyCombatants { limit: COMBATANTS_PER_FIGHT }.into())
    }
}

impl OpenFight {
    fn new_entry(&mut self, tx: &Tx<'_>, name: &str, members: Vec<EntryMember>) -> Result<FightEntry> {
        self.fight.joined += 1;
        let actor = ActorNumber(self.fight.joined);
        let name = NameKind::Combatant.name(name)?;
        Ok(FightEntry {
            actor,
            name,
            owner: tx.caller.person.clone(),
            npc: false,
            hidden: false,
            members,
            model: None,
            waiting_turn: None,
            panel: super::panels::PanelState::default(),
        })
    }

    async fn enter(mut self, tx: &mut Tx<'_>, entry: FightEntry, entrance: &TurnOrderPlacement) -> Result<FightUpdate> {
        for at in 0..self.fight.entries.len() {
            match &self.fight.entries[at] {
                other if !other.clashes_with(&entry) => {}
                other if other.is_seen_by(tx) => {
                    return Err(NameRefusal::Taken { thing: NameKind::Combatant, name: other.name.clone() }.into());
                }
                // A refusal would give the hidden entry away, so it is renamed.
                other => self.fight.entries[at].name = self.fight.free_name(other, Some(&entry)),
            }
        }
        let actor = entry.actor;
        let name = entry.name.clone();
        let uses_cards = self.fight.setup().is_none();
        let lacks_sheet = uses_cards
            && entry.npc
            && entry.sheets().count() == 0
            && tx.is_referee()
            && (npcs::has_own(tx).await? || packs::has_own_npcs(tx).await? || packs::resembles_npc(tx, &name).await?);
        self.secret |= entry.hidden;
        self.fight.journal_entry(
            tx,
            FightChangeKind::Enter,
            &entry,
            &name,
            RosterChange::Entered { actor, name: name.clone() },
        );
        let is_hurt = entry.npc && matches!(&entry.members[..], [lone] if lone.state.damage > 0);
        self.fight.entries.push(entry);
        need_within_limits(&self.fight.entries)?;
        self.fight.set_up_newcomer(actor);
        self.fight.tell_deck_who_is_hidden();
        self.fight.admit(actor, entrance);
        self.fight.order.get_mut().join(actor, &mut *tx.dice);
        let place = self.fight.order.get().places().into_iter().find(|place| uses_cards && place.actor == actor);
        let card = place.and_then(|place| place.number).filter(|_| !self.fight.secret_cards);
        // Only referees know of an NPC's wounds.
        self.secret |= is_hurt;
        self.save(
            tx,
            if is_hurt { FightNews::JoinedHurt { name } } else { FightNews::Joined { name, card, lacks_sheet } },
        )
    }

    /// Adds `count` members to the entry at `at`, linked to `sheets` as far as those go.
    fn reinforce(mut self, tx: &mut Tx<'_>, at: usize, sheets: &[AnyCharacter], count: u32) -> Result<FightUpdate> {
        let entry = &mut self.fight.entries[at];
        let was_alone = entry.members.iter().all(|member| member.number.is_none());
        entry.members.iter_mut().for_each(|member| member.number = member.number.or(Some(1)));
        let mut numbers = Vec::new();
        for place in 0..count as usize {
            let sheet = sheets.get(place);
            let is_free = |number: &u32| entry.members.iter().all(|member| member.number != Some(*number));
            let number = sheet.and_then(number_in_batch).filter(is_free).unwrap_or(entry.last_number() + 1);
            let unlinked = EntryMember { number: Some(number), ..EntryMember::default() };
            entry.members.push(sheet.map_or(unlinked, |sheet| EntryMember::of(sheet, Some(number))));
            numbers.push(number);
        }
        entry.members.sort_by_key(|member| member.number);
        if entry.members.len() > MEMBERS_PER_GROUP as usize {
            return Err(FightRefusal::GroupTooLarge { limit: MEMBERS_PER_GROUP }.into());
        }
        self.fight.set_up_newcomer(self.fight.entries[at].actor);
        self.fight.rename_hidden_namesakes(&self.fight.entries[at].clone());
        let entry = &self.fight.entries[at];
        let in_the_way =
            |other: &&FightEntry| other.actor != entry.actor && other.is_seen_by(tx) && other.clashes_with(entry);
        if let Some(other) = self.fight.entries.iter().find(in_the_way) {
            return Err(NameRefusal::Taken { thing: NameKind::Combatant, name: other.name.clone() }.into());
        }
        need_within_limits(&self.fight.entries)?;
        let names = numbers.iter().map(|number| format!("{} {number}", entry.name)).collect();
        self.secret |= entry.hidden;
        self.fight.journal_entry(
            tx,
            FightChangeKind::Enter,
            entry,
            &entry.name,
            RosterChange::Reinforced { actor: entry.actor, numbers, was_alone },
        );
        self.save(tx, FightNews::Reinforced { names })
    }
}

/// As [`join`]. Someone who plays alone and names no one brings in all their living characters.
pub async fn join_own<'a>(
    tx: &mut Tx<'a>,
    id: Option<FightId>,
    name: Option<&str>,
    aware: Option<bool>,
    figures: ClassicJoinOptions<'a>,
) -> Result<FightUpdate> {
    let mut names = Vec::new();
    if tx.is_solo() && name.is_none() && aware.is_none() && figures.given == Default::default() {
        let game = OpenFight::load(tx, id).await?.fight.game();
        for listed in characters::listed(tx, false).await? {
            let can_fight = |character: &AnyCharacter| character.sheet().game() == game && !character.sheet().is_dead();
            names.extend(AnyCharacter::read(tx, listed.id).await?.filter(can_fight).map(|character| character.name));
        }
    }
    if names.is_empty() {
        return join(tx, id, name, aware, figures).await;
    }
    people::change_each(tx, names, |tx, name| Box::pin(async move { join(tx, id, Some(&name), None, figures).await }))
        .await
}

/// Joins as the named character or the active one, if there is a sheet of the fight's game. Joining again links a
/// sheet made since, and updates Combat Awareness or the typed figures.
async fn join(
    tx: &mut Tx<'_>,
    id: Option<FightId>,
    name: Option<&str>,
    aware: Option<bool>,
    figures: ClassicJoinOptions<'_>,
) -> Result<FightUpdate> {
    let mut open = OpenFight::load(tx, id).await?;
    let character = match name {
        Some(name) => characters::named(tx, name, false).await?.filter(|character| character.is_controlled_by(tx)),
        None => characters::active_any(tx).await?,
    };
    let character = character.filter(|character| character.sheet().game() == open.fight.game());
    let setup = open.fight.setup();
    let entrance = |known| match (setup, character.as_ref().map(AnyCharacter::sheet)) {
        (Some(_), _) if aware.is_some() => Err(FightRefusal::CardsOnly.into()),
        (Some(setup), _) => figures.placement(setup, character.as_ref(), known, false),
        (None, sheet) => {
            let has_awareness =
                matches!(sheet, Some(AnySheet::Fourth(sheet)) if sheet.has_tag(SpecialtyTag::CombatAwareness));
            figures.need_none().map(|()| TurnOrderPlacement::Cards { aware: aware.or(has_awareness.then_some(true)) })
        }
    };
    let sheet = character.as_ref().map(|character| character.id);
    let rejoins = |entry: &&mut FightEntry| match entry.sheets().next() {
        Some(linked) => Some(linked) == sheet,
        None => !entry.npc && entry.owner.id == tx.caller.person.id && name.is_none_or(|name| same(name, &entry.name)),
    };
    if let Some(entry) = open.fight.entries.iter_mut().find(rejoins) {
        entry.members.iter_mut().filter(|member| member.sheet.is_none()).for_each(|member| member.sheet = sheet);
        let actor = entry.actor;
        let name = entry.name.clone();
        open.fight.admit(actor, &entrance(open.fight.order.countdown().and_then(|order| order.profile(actor)))?);
        return open.save(tx, FightNews::Joined { name, card: None, lacks_sheet: false });
    }
    let entrance = entrance(None)?;
    let user_name =
        Some(tx.caller.person.name.as_str()).filter(|name| NameKind::Combatant.name(name).is_ok()).unwrap_or("Player");
    let member = character.as_ref().map(|character| EntryMember::of(character, None)).unwrap_or_default();
    let mut entry = open.new_entry(
        tx,
        character.as_ref().map(|character| &*character.name).or(name).unwrap_or(user_name),
        vec![member],
    )?;
    entry.owner = character.and_then(|character| character.owner).unwrap_or(entry.owner);
    // Two people may go by one name, and a button gives no way to pick another.
    if name.is_none() && open.fight.entries.iter().any(|other| !other.hidden && other.clashes_with(&entry)) {
        entry.name = open.fight.free_name(&entry, None);
    }
    open.enter(tx, entry, &entrance).await
}

/// Adds NPCs. Several form a group on one card, and with a `count` they join an existing group of that name.
/// A referee's NPCs are linked to the sheets of that name, or to sheets made from a pack.
pub async fn add(
    tx: &mut Tx<'_>,
    name: &str,
    count: Option<u32>,
    hidden: bool,
    figures: ClassicJoinOptions<'_>,
) -> Result<FightUpdate> {
    let mut open = OpenFight::load(tx, None).await?;
    open.fight.need_runner(tx)?;
    let name = NameKind::Combatant.name(name)?;
    let count = count.map(|count| count.clamp(1, MEMBERS_PER_GROUP));
    super::fallen::Fallen::forget_named(tx).await?;
    // Name the change now, or making the sheets would name it after them.
    tx.label_change(FightChangeKind::Enter, (!hidden).then(|| name.clone()));
    let busy: Vec<CharacterId> = open.fight.entries.iter().flat_map(FightEntry::sheets).collect();
    let setup = open.fight.setup();
    let is_namesake = |entry: &FightEntry| entry.npc && entry.is_played_by(tx) && same(unnumbered(&entry.name), &name);
    let has_namesake = open.fight.entries.iter().any(is_namesake);
    let group_at =
        open.fight.entries.iter().position(|entry| is_namesake(entry) && entry.hidden == hidden && count.is_some());
    let taken = group_at.map_or(0, |at| open.fight.entries[at].last_number());
    // Typed figures stand in for a sheet that has only a similar name.
    let is_exact = figures.given != Default::default();
    let mut sheets =
        if tx.is_referee() { find_or_make_sheets(tx, setup, &name, count, &busy, taken).await? } else { Vec::new() };
    sheets.retain(|sheet| setup.is_none() || !is_exact || same(&sheet.name, &name));
    if sheets.is_empty()
        && !hidden
        && count.is_none()
        && tx.is_referee()
        && characters::named(tx, &name, false).await?.is_some()
    {
        return join(tx, None, Some(&name), None, figures).await;
    }
    // In a classic game, a group only copies its figures from the sheet.
    let is_linked = |sheet: &AnyCharacter| setup.is_none() || count.unwrap_or(1) == 1 && !busy.contains(&sheet.id);
    let entrance = match setup {
        Some(setup) => {
            let model = sheets
                .first()
                .cloned()
                .map(|sheet| if is_linked(&sheet) && group_at.is_none() { sheet } else { sheet.unhurt() });
            figures.placement(setup, model.as_ref(), None, true)?
        }
        None => figures.need_none().map(|()| TurnOrderPlacement::Cards { aware: None })?,
    };
    if let (Some(at), Some(count)) = (group_at, count)
        && open.fight.can_reinforce(&open.fight.entries[at], &entrance)
    {
        return open.reinforce(tx, at, if setup.is_none() { &sheets } else { &[] }, count);
    }
    sheets.retain(is_linked);
    let members: Vec<EntryMember> = match (&sheets[..], count.unwrap_or(1)) {
        ([], 1) => vec![EntryMember::default()],
        ([], count) => {
            (1..=count).map(|number| EntryMember { number: Some(number), ..EntryMember::default() }).collect()
        }
        ([lone], _) if same(&lone.name, &name) => vec![EntryMember::of(lone, None)],
        (sheets, _) => sheets
            .iter()
            .take(MEMBERS_PER_GROUP as usize)
            .map(|npc| EntryMember::of(npc, number_in_batch(npc)))
            .collect(),
    };
    let mut entry = open.new_entry(tx, &name, members)?;
    entry.hidden = hidden;
    open.fight.rename_hidden_namesakes(&entry);
    if has_namesake && (count.is_some() || !sheets.is_empty()) {
        entry.name = open.fight.free_name(&entry, None);
    }
    let model = match setup.filter(|_| entry.sheets().next().is_none()) {
        _ if !tx.is_referee() => None,
        Some(setup) => npcs::classic_model(tx, &name, setup.system.game()).await?,
        None => characters::named(tx, &name, true).await?,
    };
    let model = model.filter(|npc| npc.sheet().game() == open.fight.game()).map(|npc| npc.id);
    let model = model.filter(|&model| entry.sheets().all(|id| id != model));
    open.enter(tx, FightEntry { npc: true, hidden, model, ..entry }, &entrance).await
}

async fn find_or_make_sheets(
    tx: &mut Tx<'_>,
    setup: Option<InitiativeSetup>,
    name: &str,
    count: Option<u32>,
    busy: &[CharacterId],
    taken: u32,
) -> Result<Vec<AnyCharacter>> {
    Ok(match setup.map(|setup| setup.system.game()) {
        Some(game) => Vec::from_iter(npcs::classic_model(tx, name, game).await?),
        None => {
            let fighting = links::sheets_in_play(tx).await?;
            npcs::find_or_copy_for_fight(tx, name, count, busy, &fighting, taken)
                .await?
                .into_iter()
                .map(Character::into_any)
                .collect()
        }
    })
}

pub async fn reveal(tx: &mut Tx<'_>, name: &str) -> Result<FightUpdate> {
    let mut open = OpenFight::load(tx, None).await?;
    let (pick, _) = open.find_by_name(tx, name)?;
    let entry = &mut open.fight.entries[pick.entry];
    let name = entry.name.clone();
    if !std::mem::take(&mut entry.hidden) {
        return Err(FightRefusal::NotHidden { name }.into());
    }
    let entry = &open.fight.entries[pick.entry];
    open.fight.journal_entry(tx, FightChangeKind::Reveal, entry, &name, RosterChange::Revealed(entry.actor));
    open.fight.tell_deck_who_is_hidden();
    open.secret = false;
    open.save(tx, FightNews::Revealed { name })
}

pub async fn hide(tx: &mut Tx<'_>, name: &str) -> Result<FightUpdate> {
    let mut open = OpenFight::load(tx, None).await?;
    let (pick, _) = open.find_by_name(tx, name)?;
    let entry = &open.fight.entries[pick.entry];
    let name = entry.name.clone();
    open.fight.need_control_of(tx, entry)?;
    if !entry.npc {
        return Err(FightRefusal::NotAnNpc { name }.into());
    } else if entry.hidden {
        return Err(FightRefusal::AlreadyHidden { name }.into());
    }
    open.fight.entries[pick.entry].hidden = true;
    let entry = &open.fight.entries[pick.entry];
    open.fight.journal_entry(tx, FightChangeKind::Hide, entry, &name, RosterChange::Hidden(entry.actor));
    open.fight.tell_deck_who_is_hidden();
    open.secret = true;
    open.save(tx, FightNews::Hidden { name })
}

pub async fn remove(tx: &mut Tx<'_>, name: &str) -> Result<FightUpdate> {
    let mut open = OpenFight::load(tx, None).await?;
    let (pick, name) = match open.find_by_name(tx, name) {
        Ok(found) => found,
        Err(unknown) => {
            let name = open.remove_vehicle(tx, name)?.ok_or(unknown)?;
            return open.save(tx, FightNews::Removed { name });
        }
    };
    let fight = &mut open.fight;
    let entry = &fight.entries[pick.entry];
    fight.need_control_of(tx, entry)?;
    let removed = FightEntry { members: entry.members[pick.members(entry)].to_vec(), ..entry.clone() };
    let step = RosterChange::Removed {
        entry: Box::new(removed),
        order: Box::new(fight.order.clone()),
        version: fight.version,
    };
    fight.journal_entry(tx, FightChangeKind::Remove, entry, &name, step);
    match pick.member {
        Some(member) if fight.entries[pick.entry].members.len() > 1 => {
            drop(fight.entries[pick.entry].members.remove(member))
        }
        _ => fight.order.get_mut().leave(fight.entries.remove(pick.entry).actor, tx.settings.rules, &mut *tx.dice),
    }
    open.save(tx, FightNews::Removed { name })
}
