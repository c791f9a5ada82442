//! Turning an export into records. The file is a user's, so nothing gets in that play could not have stored.

use std::{collections::BTreeMap, ops::Range};

use serde_json::Value;

use super::{Spared, Whole};
use crate::{
    files::{BadFile, campaign::Export, pack::Pack},
    rules::{
        combat::MAX_HELP,
        names::{MAX_NAME, tidy},
    },
    store::{self, Entry, Record, Shelf, StoreError},
    table::{
        ChannelId, Id, Table, UserId,
        campaign::{MAX_REFEREES, Referee, Settings},
        characters::{self, Active, AnyCharacter, gear::Stash},
        combat::{
            Posting, Scene,
            assist::Help,
            attack::{Stance, Thrown},
            care::Time,
            nerve::Automatic,
        },
        creation::{Creation, Finished, KeptTables, finish::StartingMorale},
        fights::{Fight, MAX_FIGHTS},
        kinds::{self, Class},
        macros::Macros,
        older::equipment::PartyDice,
        ordinary::DiceRecord,
        packs::{self, Listing},
        quota::{self, Keeping, MEGABYTE},
        rolls::{Purpose, RollRecord},
    },
};

/// Ids have 16 digits from 2001 on. A host whose clock was fast may have given out any of them.
const IDS: Range<Id> = Id(10u64.pow(15))..Id(9 * 10u64.pow(15));

const WITHOUT_ROLLS: &str = "Add history:False to import all but the rolls.";

/// The campaign that an export is to go into.
pub struct Home {
    shelf: Shelf,
    channel: ChannelId,
    keeping: Keeping,
}

/// An export that has passed every check, with its indexes.
#[derive(Default)]
pub struct Adopted {
    pub name: String,
    pub characters: u32,
    pub packs: u32,
    pub rolls: u32,
    /// Fights whose channels play another campaign.
    pub fights_left: u32,
    pub roles_left: bool,
    pub(super) kept: BTreeMap<String, Vec<u8>>,
    pub(super) history: BTreeMap<String, Vec<u8>>,
    pub(super) latest: Id,
    pub(super) spared: Spared,
}

impl Table {
    pub fn home(&self, whole: &Whole) -> Home {
        Home { shelf: Shelf::new(whole.seat.scope, whole.id), channel: whole.seat.channel, keeping: self.keeping }
    }
}

/// The most that a kind's records hold.
#[derive(Clone, Copy)]
struct Bounds {
    bytes: usize,
    /// In any one list.
    items: usize,
    number: u64,
}

const USUAL: Bounds = Bounds { bytes: 100_000, items: 1000, number: 1_000_000 };
const FIGHT: Bounds = Bounds { bytes: 2 * MEGABYTE, items: 500, number: 10_000 };
const SCENE: Bounds = Bounds { bytes: MEGABYTE, items: 1000, number: 10_000 };
const CREATION: Bounds = Bounds { bytes: 2 * MEGABYTE, items: 5000, number: 10_000 };
/// For the kinds that have a check of their own for every field.
const SHEET_BYTES: usize = MEGABYTE;
const PACK_BYTES: usize = 12 * MEGABYTE;

impl Bounds {
    /// Counts and sizes drive loops, so none may be huge. Above 32 bits, a number can only be an id.
    fn hold(self, value: &Value) -> bool {
        match value {
            Value::Number(number) => {
                let size = number.as_i64().map_or(u64::MAX, i64::unsigned_abs);
                size <= self.number || size > u32::MAX.into() && size < 1 << 63
            }
            Value::Array(items) => items.len() <= self.items && items.iter().all(|item| self.hold(item)),
            Value::Object(fields) => {
                let counter = |name: &str, value: &Value| {
                    matches!(name, "step" | "version") && value.as_u64().is_some_and(|count| count < 1 << 32)
                };
                fields.len() <= self.items && fields.iter().all(|(name, it)| counter(name, it) || self.hold(it))
            }
            Value::Null | Value::Bool(_) | Value::String(_) => true,
        }
    }
}

enum Flaw {
    Newer,
    Damaged,
    TooLarge,
    /// For the host's limits on history.
    TooManyRolls,
    TooOld,
}

impl From<StoreError> for Flaw {
    fn from(error: StoreError) -> Self {
        if matches!(error, StoreError::Newer) { Self::Newer } else { Self::Damaged }
    }
}

fn need(sound: bool) -> Result<(), Flaw> {
    if sound { Ok(()) } else { Err(Flaw::Damaged) }
}

fn decode<R: Record>(text: &str, bytes: usize) -> Result<R, Flaw> {
    // An editor may have indented it. And `{}` is two bytes here and hundreds in memory, so those are counted first.
    let count = |mark: u8| text.bytes().filter(|&byte| byte == mark).count();
    need(text.len() <= 4 * bytes && count(b'{') + count(b'[') <= bytes / 30 && count(b',') <= bytes / 6)?;
    let record = store::decode(text.as_bytes())?;
    need(store::encode(&record)?.len() <= bytes)?;
    Ok(record)
}

fn read<R: Record>(text: &str, bounds: Bounds) -> Result<R, Flaw> {
    let record = decode(text, bounds.bytes)?;
    need(serde_json::to_value(&record).is_ok_and(|value| bounds.hold(&value)))?;
    Ok(record)
}

fn parse<T: std::str::FromStr>(id: &str) -> Result<T, Flaw> {
    id.parse().map_err(|_| Flaw::Damaged)
}

/// An id of the form `channel/name`, where the name is short enough for a key.
fn in_channel(id: &str) -> Result<String, Flaw> {
    let (channel, name) = id.split_once('/').ok_or(Flaw::Damaged)?;
    need(name.len() <= 10 * MAX_NAME && !name.contains(char::is_control))?;
    Ok(format!("{}/{name}", parse::<ChannelId>(channel)?))
}

struct Adopting<'a> {
    home: &'a Home,
    same_campaign: bool,
    same_server: bool,
    listings: Vec<Listing>,
    export: &'a Export,
    /// In bytes, for the records still to come.
    room: usize,
    history_room: usize,
    adopted: Adopted,
}

impl Adopting<'_> {
    fn keep(&mut self, (path, value): Entry) -> Result<(), Flaw> {
        let weight = quota::weight(&path, Some(&value));
        if kinds::class(&path) != Class::History {
            self.room = self.room.checked_sub(weight).ok_or(Flaw::TooLarge)?;
            // Two characters of one name would share an index entry.
            return need(self.adopted.kept.insert(path, value).is_none());
        } else if kinds::made(&path, &value) < Some(Id::now().earlier_by(self.home.keeping.age())) {
            return Err(Flaw::TooOld);
        }
        // An index may be written again.
        if self.adopted.history.insert(path, value).is_none() {
            self.history_room = self.history_room.checked_sub(weight).ok_or(Flaw::TooManyRolls)?;
        }
        Ok(())
    }

    fn put<R: Record>(&mut self, id: impl std::fmt::Display, record: &R) -> Result<(), Flaw> {
        self.keep(store::entry(id, record)?)
    }

    /// Nobody here can open another server's channels.
    fn rehouse(&self, channel: ChannelId) -> ChannelId {
        if self.same_server || channel == self.home.channel { channel } else { ChannelId::ELSEWHERE }
    }

    fn id(&mut self, text: &str) -> Result<Id, Flaw> {
        let id = parse(text)?;
        need(IDS.contains(&id))?;
        self.adopted.latest = self.adopted.latest.max(id);
        Ok(id)
    }

    fn take(&mut self, path: &str, text: &str) -> Result<(), Flaw> {
        let (kind, id) = path.split_once('/').ok_or(Flaw::Damaged)?;
        match kind {
            Settings::KIND => {
                let mut settings: Settings = read(text, USUAL)?;
                let named = settings.referees.len();
                need(named <= MAX_REFEREES)?;
                settings.referees.retain(|referee| self.same_server || matches!(referee, Referee::User(_)));
                self.adopted.roles_left = settings.referees.len() < named;
                self.put("", &settings)
            }
            AnyCharacter::KIND => {
                let mut character: AnyCharacter = decode(text, SHEET_BYTES)?;
                character.name = tidy(&character.name);
                need(character.id == self.id(id)? && character.is_sound())?;
                self.adopted.characters += u32::from(!character.is_npc());
                self.keep(character.index()?)?;
                self.put(character.id, &character)
            }
            Pack::KIND => {
                let (id, pack) = (self.id(id)?, decode::<Pack>(text, PACK_BYTES)?);
                need(pack.is_sound())?;
                self.listings.push(Listing::stored(id, &pack));
                self.put(id, &pack)
            }
            Fight::KIND => {
                let (channel, fight) = (parse::<ChannelId>(id)?, read::<Fight>(text, FIGHT)?);
                need(fight.is_sound())?;
                let belongs = self.same_campaign || channel == self.home.channel;
                self.adopted.fights_left += u32::from(!belongs);
                if belongs { self.put(channel, &fight) } else { Ok(()) }
            }
            RollRecord::KIND => self.take_roll(id, read(text, USUAL)?),
            DiceRecord::KIND => {
                let id = self.id(id)?;
                let mut record: DiceRecord = read(text, USUAL)?;
                record.channel = self.rehouse(record.channel);
                need(!record.sums.is_empty() && record.sums.iter().all(|sum| sum.is_sound()))?;
                self.adopted.rolls += 1;
                self.keep(record.index(id)?)?;
                self.put(id, &record)
            }
            Stash::KIND => {
                let stash: Stash = decode(text, SHEET_BYTES)?;
                need(stash.0.check().is_ok())?;
                self.put("", &stash)
            }
            Macros::KIND => {
                let macros: Macros = read(text, USUAL)?;
                need(macros.is_sound())?;
                self.put(parse::<UserId>(id)?, &macros)
            }
            Active::KIND => self.put(parse::<UserId>(id)?, &read::<Active>(text, USUAL)?),
            Automatic::KIND => self.put(parse::<UserId>(id)?, &read::<Automatic>(text, USUAL)?),
            Time::KIND => self.put("", &read::<Time>(text, USUAL)?),
            StartingMorale::KIND => self.put("", &read::<StartingMorale>(text, USUAL)?),
            PartyDice::KIND => self.put("", &read::<PartyDice>(text, FIGHT)?),
            Scene::KIND => {
                let mut scene: Scene = read(text, SCENE)?;
                scene.channel = self.rehouse(scene.channel);
                need(scene.id == self.id(id)? && scene.is_sound())?;
                self.put(scene.id, &scene)
            }
            Posting::KIND => {
                let (channel, scene) = id.split_once('/').ok_or(Flaw::Damaged)?;
                let key = format!("{}/{}", self.rehouse(parse(channel)?), self.id(scene)?);
                let mut posting: Posting = read(text, USUAL)?;
                posting.message.take_if(|_| !self.same_campaign);
                self.put(key, &posting)
            }
            Thrown::KIND => {
                let roll = self.id(id)?;
                self.put(roll, &read::<Thrown>(text, SCENE)?)
            }
            Stance::KIND => self.put(in_channel(id)?, &read::<Stance>(text, SCENE)?),
            Help::KIND => {
                let help: Help = read(text, USUAL)?;
                need(help.0.len() <= MAX_HELP)?;
                self.put(in_channel(id)?, &help)
            }
            Creation::KIND => {
                let creation: Creation = read(text, CREATION)?;
                need(creation.is_sound())?;
                self.id(&creation.id.to_string())?;
                self.put(parse::<UserId>(id)?, &creation)
            }
            KeptTables::KIND => {
                let tables: KeptTables = decode(text, PACK_BYTES)?;
                need(tables.is_sound())?;
                self.put(parse::<UserId>(id)?, &tables)
            }
            Finished::KIND => self.put(parse::<UserId>(id)?, &read::<Finished>(text, USUAL)?),
            _ => Err(Flaw::Newer),
        }
    }

    fn take_roll(&mut self, id: &str, mut record: RollRecord) -> Result<(), Flaw> {
        let id = self.id(id)?;
        need(record.roll.is_sound() && record.withdrawn.as_ref().is_none_or(|roll| roll.is_sound()))?;
        if record
            .purpose
            .scene()
            .is_some_and(|scene| !self.export.records.contains_key(&format!("{}/{scene}", Scene::KIND)))
        {
            // What it was part of is not in the file.
            (record.kept, record.purpose) = (record.kept || record.open().is_ok(), Purpose::Check);
        }
        record.channel = self.rehouse(record.channel);
        if !self.same_campaign {
            (record.message, record.notice) = (None, None);
        }
        self.adopted.rolls += 1;
        record.indexes(id)?.into_iter().try_for_each(|index| self.keep(index))?;
        self.put(id, &record)
    }

    fn count(&self, prefix: &str) -> usize {
        self.adopted.kept.keys().filter(|path| path.starts_with(prefix)).count()
    }
}

impl Home {
    /// The most that a file may hold.
    pub const fn room(&self) -> usize {
        3 * self.keeping.quota
    }

    /// Leaves the file's history out, unless `with_rolls`.
    pub fn adopt(&self, mut export: Export, with_rolls: bool) -> Result<Adopted, BadFile> {
        export.records.retain(|path, _| with_rolls || kinds::class(path) != Class::History);
        let same_campaign = export.origin == self.shelf.path("");
        let spared = Spared {
            secret_rolls: true,
            channels: export.closed_channels.iter().copied().map(ChannelId).collect(),
            everything: export.without_rolls || !with_rolls,
        };
        let mut it = Adopting {
            home: self,
            same_campaign,
            same_server: export.origin.split('/').next() == Some(self.shelf.parts().0),
            listings: Vec::new(),
            export: &export,
            // A campaign is full only once it is over its quota.
            room: 2 * self.keeping.quota,
            history_room: self.keeping.history_bytes.unwrap_or(usize::MAX),
            adopted: Adopted {
                name: tidy(&export.name).chars().take(MAX_NAME).collect(),
                spared: if same_campaign { spared } else { Spared::default() },
                ..Adopted::default()
            },
        };
        let bad = |path: &str, flaw: Flaw| {
            let path: String = path.chars().take(60).collect();
            BadFile(match flaw {
                Flaw::Newer => format!("The file is from a newer t2kbot: I don't know its record {path}."),
                Flaw::Damaged => format!("The export is damaged at its record {path}. Export it again."),
                Flaw::TooLarge => format!(
                    "Its sheets, NPCs and packs don't fit in the {} MB that a campaign has here.",
                    self.keeping.quota / MEGABYTE
                ),
                Flaw::TooManyRolls => format!(
                    "Its rolls don't fit in the {} MB that a campaign has for them here. {WITHOUT_ROLLS}",
                    self.keeping.history_bytes.unwrap_or_default() / MEGABYTE
                ),
                Flaw::TooOld => format!(
                    "It has rolls that are older than the {} days for which they are kept here. {WITHOUT_ROLLS}",
                    self.keeping.days.unwrap_or_default()
                ),
            })
        };
        for (path, value) in &export.records {
            it.take(path, value.get()).map_err(|flaw| bad(path, flaw))?;
        }
        let listings = std::mem::take(&mut it.listings);
        it.adopted.packs = listings.len() as u32;
        if !listings.is_empty() {
            it.put("", &packs::Index(listings.into_iter().rev().collect())).map_err(|flaw| bad("packs", flaw))?;
        }

        let limits = [
            (it.count("character-by-name/pc/"), characters::MAX_CHARACTERS, "player characters"),
            (it.count("character-by-name/npc/"), characters::MAX_NPCS, "NPCs"),
            (it.count("pack/"), packs::MAX_PACKS, "packs"),
            (it.count("fight/"), MAX_FIGHTS, "fights"),
        ];
        match limits.into_iter().find(|(found, limit, _)| found > limit) {
            Some((_, limit, what)) => Err(BadFile(format!("The limit is {limit} {what} in a campaign."))),
            None => Ok(it.adopted),
        }
    }
}
