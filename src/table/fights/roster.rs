//! Joining, adding, revealing and removing.

use super::{
    ChangeKind, Changed, Entry, Fight, FightRefusal, Member, News, Open,
    changes::Step,
    links,
    older::{Entrance, Figures},
};
use crate::{
    rules::{
        game::AnySheet,
        initiative::{Actor, setup::Setup},
        names::{numbered, same, unnumbered},
        sheet::specialty::SpecialtyTag,
    },
    table::{
        Id, NameRefusal, Result, Thing, Tx,
        characters::{self, AnyCharacter, Character, npcs},
        packs,
    },
};

pub(super) const MAX_ENTRIES: usize = 100;
pub(super) const MAX_COMBATANTS: usize = 500;
pub const MAX_GROUP: u32 = 30;

fn number_in_batch(npc: &AnyCharacter) -> Option<u32> {
    npc.name.rsplit(' ').next()?.parse().ok()
}

impl Entry {
    fn last_number(&self) -> u32 {
        self.members.iter().map(|member| member.number.unwrap_or(1)).max().unwrap_or(0)
    }

    fn clashes_with(&self, other: &Self) -> bool {
        let theirs: Vec<String> = other.names().map(|(name, _)| name).collect();
        self.names().any(|(name, _)| theirs.iter().any(|other| same(&name, other)))
    }
}

impl Fight {
    /// In an older game, a group shares its figures.
    fn can_reinforce(&self, entry: &Entry, entrance: &Entrance) -> bool {
        match (self.order.countdown(), entrance) {
            (Some(order), Entrance::Countdown(profile, _)) => {
                entry.sheets().count() == 0 && order.profile(entry.actor) == Some(*profile)
            }
            _ => true,
        }
    }

    /// The hidden yield their names, since a number in the name of one in sight would tell of them.
    fn rename_hidden_namesakes(&mut self, entry: &Entry) {
        for at in 0..self.entries.len() {
            let other = &self.entries[at];
            if !entry.hidden && other.hidden && other.clashes_with(entry) {
                self.entries[at].name = self.free_name(other, Some(entry));
            }
        }
    }

    pub(super) fn free_name(&self, entry: &Entry, also: Option<&Entry>) -> String {
        numbered(unnumbered(&entry.name), |name| {
            let renamed = Entry { name: name.to_owned(), ..entry.clone() };
            self.entries.iter().chain(also).any(|other| other.actor != entry.actor && other.clashes_with(&renamed))
        })
    }
}

pub(super) fn need_within_limits(entries: &[Entry]) -> Result<()> {
    Thing::Combatant.at_most(MAX_ENTRIES, entries.len())?;
    let combatants: usize = entries.iter().map(|entry| entry.members.len()).sum();
    if combatants <= MAX_COMBATANTS { Ok(()) } else { Err(FightRefusal::TooManyCombatants(MAX_COMBATANTS).into()) }
}

impl Open {
    fn new_entry(&mut self, tx: &Tx<'_>, name: &str, members: Vec<Member>) -> Result<Entry> {
        self.fight.joined += 1;
        let (actor, name) = (Actor(self.fight.joined), Thing::Combatant.name(name)?);
        Ok(Entry {
            actor,
            name,
            owner: tx.seat.who.clone(),
            npc: false,
            hidden: false,
            members,
            model: None,
            waiting_turn: None,
        })
    }

    async fn enter(mut self, tx: &mut Tx<'_>, entry: Entry, entrance: &Entrance) -> Result<Changed> {
        for at in 0..self.fight.entries.len() {
            match &self.fight.entries[at] {
                other if !other.clashes_with(&entry) => {}
                other if other.is_seen_by(tx) => {
                    return Err(NameRefusal::Taken(Thing::Combatant, other.name.clone()).into());
                }
                // A refusal would give the hidden name away, so that one yields.
                other => self.fight.entries[at].name = self.fight.free_name(other, Some(&entry)),
            }
        }
        let (actor, name) = (entry.actor, entry.name.clone());
        let cards = self.fight.setup().is_none();
        let unlinked = cards && entry.npc && entry.sheets().count() == 0;
        let unlinked = unlinked
            && tx.is_referee()
            && !(npcs::names(tx).await?.is_empty() && packs::names(tx, |pack| &pack.npcs).await?.is_empty());
        self.secret |= entry.hidden;
        self.fight.journal_entry(tx, ChangeKind::Enter, &entry, &name, Step::Entered { actor, name: name.clone() });
        let is_hurt = entry.npc && matches!(&entry.members[..], [lone] if lone.state.damage > 0);
        self.fight.entries.push(entry);
        need_within_limits(&self.fight.entries)?;
        self.fight.tell_deck_who_is_hidden();
        self.fight.admit(actor, entrance);
        self.fight.order.get_mut().join(actor, &mut *tx.dice);
        let place = self.fight.order.get().places().into_iter().find(|place| cards && place.actor == actor);
        let card = place.and_then(|place| place.number).filter(|_| !self.fight.secret_cards);
        // Only referees know of an NPC's wounds.
        self.secret |= is_hurt;
        self.save(tx, if is_hurt { News::JoinedHurt(name) } else { News::Joined(name, card, unlinked) })
    }

    /// Adds more of a kind to its entry: those with these sheets, or else so many with none.
    fn reinforce(mut self, tx: &mut Tx<'_>, at: usize, sheets: &[AnyCharacter], count: u32) -> Result<Changed> {
        let entry = &mut self.fight.entries[at];
        let was_alone = entry.members.iter().all(|member| member.number.is_none());
        entry.members.iter_mut().for_each(|member| member.number = member.number.or(Some(1)));
        let mut numbers = Vec::new();
        for place in 0..count as usize {
            let sheet = sheets.get(place);
            let is_free = |number: &u32| entry.members.iter().all(|member| member.number != Some(*number));
            let number = sheet.and_then(number_in_batch).filter(is_free).unwrap_or(entry.last_number() + 1);
            let unlinked = Member { number: Some(number), ..Member::default() };
            entry.members.push(sheet.map_or(unlinked, |sheet| Member::of(sheet, Some(number))));
            numbers.push(number);
        }
        entry.members.sort_by_key(|member| member.number);
        if entry.members.len() > MAX_GROUP as usize {
            return Err(FightRefusal::GroupTooLarge(MAX_GROUP).into());
        }
        self.fight.rename_hidden_namesakes(&self.fight.entries[at].clone());
        let entry = &self.fight.entries[at];
        let in_the_way =
            |other: &&Entry| other.actor != entry.actor && other.is_seen_by(tx) && other.clashes_with(entry);
        if let Some(other) = self.fight.entries.iter().find(in_the_way) {
            return Err(NameRefusal::Taken(Thing::Combatant, other.name.clone()).into());
        }
        need_within_limits(&self.fight.entries)?;
        let names = numbers.iter().map(|number| format!("{} {number}", entry.name)).collect();
        self.secret |= entry.hidden;
        self.fight.journal_entry(
            tx,
            ChangeKind::Enter,
            entry,
            &entry.name,
            Step::Reinforced { actor: entry.actor, numbers, was_alone },
        );
        self.save(tx, News::Reinforced(names))
    }
}

/// Joins as the named character or the active one, if there is a sheet of the fight's game. Joining again links a
/// sheet made since, and changes whether they have Combat Awareness, or the figures that were typed.
pub async fn join(
    tx: &mut Tx<'_>,
    id: Option<Id>,
    name: Option<&str>,
    aware: Option<bool>,
    figures: Figures<'_>,
) -> Result<Changed> {
    let mut open = Open::load(tx, id).await?;
    let character = match name {
        Some(name) => characters::named(tx, name, false).await?.filter(|it| it.is_controlled_by(tx)),
        None => characters::active_any(tx).await?,
    };
    let (character, setup) = (character.filter(|it| it.sheet().game() == open.fight.game()), open.fight.setup());
    let entrance = |known| match (setup, character.as_ref().map(AnyCharacter::sheet)) {
        (Some(_), _) if aware.is_some() => Err(FightRefusal::CardsOnly.into()),
        (Some(setup), _) => figures.entrance(setup, character.as_ref(), known, false),
        (None, sheet) => {
            let has_it = matches!(sheet, Some(AnySheet::Fourth(sheet)) if sheet.has_tag(SpecialtyTag::CombatAwareness));
            figures.need_none().map(|()| Entrance::Cards { aware: aware.or(has_it.then_some(true)) })
        }
    };
    let sheet = character.as_ref().map(|it| it.id);
    let rejoins = |entry: &&mut Entry| match entry.sheets().next() {
        Some(linked) => Some(linked) == sheet,
        None => !entry.npc && entry.owner.id == tx.seat.who.id && name.is_none_or(|name| same(name, &entry.name)),
    };
    if let Some(entry) = open.fight.entries.iter_mut().find(rejoins) {
        entry.members.iter_mut().filter(|member| member.sheet.is_none()).for_each(|member| member.sheet = sheet);
        let (actor, name) = (entry.actor, entry.name.clone());
        open.fight.admit(actor, &entrance(open.fight.order.countdown().and_then(|it| it.profile(actor)))?);
        return open.save(tx, News::Joined(name, None, false));
    }
    let entrance = entrance(None)?;
    let usual = Some(tx.seat.who.name.as_str()).filter(|name| Thing::Combatant.name(name).is_ok()).unwrap_or("Player");
    let member = character.as_ref().map(|it| Member::of(it, None)).unwrap_or_default();
    let mut entry =
        open.new_entry(tx, character.as_ref().map(|it| &*it.name).or(name).unwrap_or(usual), vec![member])?;
    entry.owner = character.and_then(|it| it.owner).unwrap_or(entry.owner);
    // Two people may go by one name, and a button gives no way to pick another.
    if name.is_none() && open.fight.entries.iter().any(|other| !other.hidden && other.clashes_with(&entry)) {
        entry.name = open.fight.free_name(&entry, None);
    }
    open.enter(tx, entry, &entrance).await
}

/// More than one make a group on one card, and with a `count`, those of a kind that is there join it. A referee's get
/// the sheets of that name, or a pack's.
pub async fn add(
    tx: &mut Tx<'_>,
    name: &str,
    count: Option<u32>,
    hidden: bool,
    figures: Figures<'_>,
) -> Result<Changed> {
    let mut open = Open::load(tx, None).await?;
    open.fight.need_runner(tx)?;
    let (name, count) = (Thing::Combatant.name(name)?, count.map(|count| count.clamp(1, MAX_GROUP)));
    // Before any sheets are made for it, which would give the change their name.
    tx.call_it(ChangeKind::Enter, (!hidden).then(|| name.clone()));
    let busy: Vec<Id> = open.fight.entries.iter().flat_map(Entry::sheets).collect();
    let setup = open.fight.setup();
    let is_namesake = |entry: &Entry| entry.npc && entry.is_played_by(tx) && same(unnumbered(&entry.name), &name);
    let has_namesake = open.fight.entries.iter().any(is_namesake);
    let kin =
        open.fight.entries.iter().position(|entry| is_namesake(entry) && entry.hidden == hidden && count.is_some());
    let taken = kin.map_or(0, |at| open.fight.entries[at].last_number());
    let mut sheets = if tx.is_referee() { muster(tx, setup, &name, count, &busy, taken).await? } else { Vec::new() };
    if sheets.is_empty()
        && !hidden
        && count.is_none()
        && tx.is_referee()
        && characters::named(tx, &name, false).await?.is_some()
    {
        return join(tx, None, Some(&name), None, figures).await;
    }
    let entrance = match setup {
        Some(setup) => figures.entrance(setup, sheets.first(), None, true)?,
        None => figures.need_none().map(|()| Entrance::Cards { aware: None })?,
    };
    if let (Some(at), Some(count)) = (kin, count)
        && open.fight.can_reinforce(&open.fight.entries[at], &entrance)
    {
        return open.reinforce(tx, at, if setup.is_none() { &sheets } else { &[] }, count);
    }
    // In an older game, a group only copies its figures from the sheet.
    sheets.retain(|it| setup.is_none() || count.unwrap_or(1) == 1 && !busy.contains(&it.id));
    let members: Vec<Member> = match (&sheets[..], count.unwrap_or(1)) {
        ([], 1) => vec![Member::default()],
        ([], count) => (1..=count).map(|number| Member { number: Some(number), ..Member::default() }).collect(),
        ([lone], _) if same(&lone.name, &name) => vec![Member::of(lone, None)],
        (sheets, _) => {
            sheets.iter().take(MAX_GROUP as usize).map(|npc| Member::of(npc, number_in_batch(npc))).collect()
        }
    };
    let mut entry = open.new_entry(tx, &name, members)?;
    entry.hidden = hidden;
    open.fight.rename_hidden_namesakes(&entry);
    if has_namesake && (count.is_some() || !sheets.is_empty()) {
        entry.name = open.fight.free_name(&entry, None);
    }
    let model = if tx.is_referee() { characters::named(tx, &name, true).await? } else { None };
    let model = model.filter(|it| it.sheet().game() == open.fight.game()).map(|it| it.id);
    let model = model.filter(|&model| entry.sheets().all(|id| id != model));
    open.enter(tx, Entry { npc: true, hidden, model, ..entry }, &entrance).await
}

async fn muster(
    tx: &mut Tx<'_>,
    setup: Option<Setup>,
    name: &str,
    count: Option<u32>,
    busy: &[Id],
    taken: u32,
) -> Result<Vec<AnyCharacter>> {
    Ok(match setup.map(|setup| setup.system.game()) {
        Some(game) => Vec::from_iter(characters::named(tx, name, true).await?.filter(|it| it.sheet().game() == game)),
        None => {
            let fighting = links::sheets_in_play(tx).await?;
            npcs::muster(tx, name, count, busy, &fighting, taken).await?.into_iter().map(Character::into_any).collect()
        }
    })
}

pub async fn reveal(tx: &mut Tx<'_>, name: &str) -> Result<Changed> {
    let mut open = Open::load(tx, None).await?;
    let (pick, _) = open.pick(tx, name)?;
    let entry = &mut open.fight.entries[pick.entry];
    let name = entry.name.clone();
    if !std::mem::take(&mut entry.hidden) {
        return Err(FightRefusal::NotHidden(name).into());
    }
    let entry = &open.fight.entries[pick.entry];
    open.fight.journal_entry(tx, ChangeKind::Reveal, entry, &name, Step::Revealed(entry.actor));
    open.fight.tell_deck_who_is_hidden();
    open.secret = false;
    open.save(tx, News::Revealed(name))
}

pub async fn hide(tx: &mut Tx<'_>, name: &str) -> Result<Changed> {
    let mut open = Open::load(tx, None).await?;
    let (pick, _) = open.pick(tx, name)?;
    let entry = &open.fight.entries[pick.entry];
    let name = entry.name.clone();
    open.fight.speak_for(tx, entry)?;
    if !entry.npc {
        return Err(FightRefusal::NotAnNpc(name).into());
    } else if entry.hidden {
        return Err(FightRefusal::AlreadyHidden(name).into());
    }
    open.fight.entries[pick.entry].hidden = true;
    let entry = &open.fight.entries[pick.entry];
    open.fight.journal_entry(tx, ChangeKind::Hide, entry, &name, Step::Hidden(entry.actor));
    open.fight.tell_deck_who_is_hidden();
    open.secret = true;
    open.save(tx, News::Hidden(name))
}

pub async fn remove(tx: &mut Tx<'_>, name: &str) -> Result<Changed> {
    let mut open = Open::load(tx, None).await?;
    let (pick, name) = open.pick(tx, name)?;
    let fight = &mut open.fight;
    let entry = &fight.entries[pick.entry];
    fight.speak_for(tx, entry)?;
    let removed = Entry { members: entry.members[pick.members(entry)].to_vec(), ..entry.clone() };
    let step = Step::Removed { entry: Box::new(removed), order: Box::new(fight.order.clone()), version: fight.version };
    fight.journal_entry(tx, ChangeKind::Remove, entry, &name, step);
    match pick.member {
        Some(member) if fight.entries[pick.entry].members.len() > 1 => {
            drop(fight.entries[pick.entry].members.remove(member))
        }
        _ => fight.order.get_mut().leave(fight.entries.remove(pick.entry).actor, tx.settings.rules, &mut *tx.dice),
    }
    open.save(tx, News::Removed(name))
}
