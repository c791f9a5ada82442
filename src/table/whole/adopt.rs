//! Turning an export into records. The file is a user's, so nothing gets in that play could not have stored.

use std::collections::BTreeMap;

use serde_json::Value;

use super::Whole;
use crate::{
    files::{BadFile, campaign::Export, pack::Pack},
    rules::names::{MAX_NAME, tidy},
    store::{self, Entry, Record, Shelf, StoreError},
    table::{
        ChannelId, Id, Table, UserId,
        campaign::{MAX_REFEREES, Referee, Settings},
        characters::{self, Active, AnyCharacter, gear::Stash},
        combat::{care::Time, nerve::Automatic},
        creation::finish::StartingMorale,
        fights::{Fight, MAX_FIGHTS},
        kinds::{self, Class},
        macros::Macros,
        older::equipment::PartyDice,
        ordinary::DiceRecord,
        packs::{self, Listing},
        quota::{self, MEGABYTE},
        rolls::{Purpose, RollRecord},
    },
};

/// Ids have 16 digits from 2001 on. The margin is for a host whose clock is ahead of ours.
const EARLIEST: Id = Id(10u64.pow(15));
const MARGIN_MICROS: u64 = 24 * 60 * 60 * 1_000_000;

/// The campaign that an export is to go into.
pub struct Home {
    shelf: Shelf,
    channel: ChannelId,
    quota: usize,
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
}

impl Table {
    pub fn home(&self, whole: &Whole) -> Home {
        Home { shelf: Shelf::new(whole.seat.scope, whole.id), channel: whole.seat.channel, quota: self.keeping.quota }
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

struct Adopting<'a> {
    home: &'a Home,
    same_campaign: bool,
    same_server: bool,
    listings: Vec<Listing>,
    /// In bytes, for the records still to come.
    room: usize,
    adopted: Adopted,
}

impl Adopting<'_> {
    fn keep(&mut self, (path, value): Entry) -> Result<(), Flaw> {
        self.room = self.room.checked_sub(quota::weight(&path, Some(&value))).ok_or(Flaw::TooLarge)?;
        match kinds::class(&path) {
            Class::History => drop(self.adopted.history.insert(path, value)),
            // Two characters of one name would share an index entry.
            _ => need(self.adopted.kept.insert(path, value).is_none())?,
        }
        Ok(())
    }

    fn put<R: Record>(&mut self, id: impl std::fmt::Display, record: &R) -> Result<(), Flaw> {
        self.keep(store::entry(id, record)?)
    }

    fn id(&mut self, text: &str) -> Result<Id, Flaw> {
        let id = parse(text)?;
        need((EARLIEST..Id(Id::now().0 + MARGIN_MICROS)).contains(&id))?;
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
                let (id, record) = (self.id(id)?, read::<DiceRecord>(text, USUAL)?);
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
            _ => Err(Flaw::Newer),
        }
    }

    fn take_roll(&mut self, id: &str, mut record: RollRecord) -> Result<(), Flaw> {
        let id = self.id(id)?;
        need(record.roll.is_sound() && record.withdrawn.as_ref().is_none_or(|roll| roll.is_sound()))?;
        if record.purpose != Purpose::Check && record.purpose != Purpose::Unjam {
            // What it was part of is not in the file.
            (record.kept, record.purpose) = (record.kept || record.open().is_ok(), Purpose::Check);
        }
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
    /// The most that a file may hold: both quotas, and as much again, since a campaign is full only once it is over.
    pub const fn room(&self) -> usize {
        3 * self.quota
    }

    pub fn adopt(&self, export: &Export) -> Result<Adopted, BadFile> {
        let mut it = Adopting {
            home: self,
            same_campaign: export.origin == self.shelf.path(""),
            same_server: export.origin.split('/').next() == Some(self.shelf.parts().0),
            listings: Vec::new(),
            room: self.room(),
            adopted: Adopted { name: tidy(&export.name).chars().take(MAX_NAME).collect(), ..Adopted::default() },
        };
        let bad = |path: &str, flaw: Flaw| {
            let path: String = path.chars().take(60).collect();
            BadFile(match flaw {
                Flaw::Newer => format!("The file is from a newer t2kbot: I don't know its record {path}."),
                Flaw::Damaged => format!("The export is damaged at its record {path}. Export it again."),
                Flaw::TooLarge => format!("The limit is {} MB in a campaign's file, unpacked.", self.room() / MEGABYTE),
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
