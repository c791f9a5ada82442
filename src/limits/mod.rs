//! Every limit that a user or a host can run into. Discord's own are in `discord`. A test checks the docs against these.

use std::{num::NonZeroU32, time::Duration};

// Travel

pub const ROUTE_HEXES: u32 = 100;
pub const ROUTE_CHARS: usize = 1000;
/// How many characters, and how many vehicles, a journey keeps the books for.
pub const TRAVELERS: usize = 20;
pub const CONVOY_VEHICLES: usize = 6;
/// How many things a table's row meets, gives or costs.
pub const AMOUNTS_PER_ROW: usize = 8;
/// How many encounters wait for the referee. With a card for each hex, no more are drawn in that shift.
pub const OPEN_ENCOUNTERS: usize = 10;
/// How many events a journal's day keeps.
pub const EVENTS_PER_DAY: usize = 60;

// Rolls

/// How many dice one `/dice` rolls.
pub const DICE_PER_COMMAND: u64 = 1000;
/// How many of those may explode or be rolled again.
pub const REROLLING_DICE_PER_COMMAND: u64 = 100;
/// How many dice one exploding die can add.
pub const EXPLOSIONS_PER_DIE: usize = 9;
/// How deep brackets go in a sum of dice.
pub const BRACKET_DEPTH: usize = 8;
/// How large a product of dice and numbers can come out.
pub const PLAIN_DICE_TOTAL: u64 = 1_000_000_000_000_000;
/// How many totals one `/dice` makes.
pub const TOTALS_PER_COMMAND: usize = 30;
/// The most sides, and the highest constant or factor, in `/dice`. With the other limits, no total overflows an `i64`.
pub const PLAIN_DICE_NUMBER: u32 = 1_000_000;
/// How many of the dice written in a text are rolled.
pub const ROLLS_PER_TEXT: usize = 20;
/// How many faces `/dice` shows. More would bury the totals on a phone.
pub const FACES_SHOWN_PER_MESSAGE: u64 = 120;
/// How many rolls one count of luck or one CSV export takes in.
pub const HISTORY_READ_ROLLS: usize = 5000;
/// The size at which a CSV export stops. Discord takes 10 MiB, which leaves room for the last row.
pub const HISTORY_CSV_BYTES: usize = 8_388_608;
/// How many saved rolls a player has in one campaign.
pub const MACROS_PER_PLAYER: usize = 50;
/// How long a typed roll, or its title, can be.
pub const ROLL_TEXT_CHARS: usize = 300;
/// How many ammo dice one roll takes.
pub const AMMO_DICE_PER_ROLL: u8 = 20;
/// How far a typed modifier can go, up or down.
pub const MODIFIER_STEPS: i32 = 20;

// Campaigns

/// The longest name of a character, item, campaign or anything else that players name.
pub const NAME_CHARS: usize = 40;
/// How many campaigns a server has.
pub const CAMPAIGNS_PER_SERVER: usize = 25;
/// How many of a server's channels play another campaign than the main one.
pub const TIED_CHANNELS_PER_SERVER: usize = 1000;
/// How many of a campaign's latest actions can be undone.
pub const UNDO_JOURNAL_ACTIONS: u64 = 500;
/// How many users and roles a campaign can name as referees.
pub const REFEREES_PER_CAMPAIGN: usize = 25;

// Sheets

/// The length of a sheet's notes.
pub const NOTES_CHARS: usize = 4000;
/// The highest damage, rads, weapon figure and the like.
pub const SHEET_NUMBER: u32 = 999;
/// The length of one line of a life story.
pub const STORY_LINE_CHARS: usize = 1500;
/// How many lines a life story has.
pub const STORY_LINES: usize = 20;
/// How many specialties a sheet has.
pub const SPECIALTIES_PER_SHEET: usize = 30;
/// How many injuries and conditions a sheet has.
pub const CONDITIONS_PER_SHEET: usize = 20;
/// The length of a tidied line of stats. Parsing time grows with its square.
pub const STATS_LINE_CHARS: usize = 2100;
/// How many modifiers one injury or condition has.
pub const MODIFIERS_PER_CONDITION: usize = 17;
/// The length of the words of an injury's effect.
pub const EFFECT_NOTE_CHARS: usize = 300;
/// The length of an injury's healing time.
pub const HEAL_TIME_CHARS: usize = 40;
/// How many kinds of gear a character or the stash holds.
pub const ITEMS_PER_KIT: usize = 100;
/// How many pieces of one item are held.
pub const PIECES_PER_ITEM: usize = 1_000_000;
/// The weight of one piece, in encumbrance units.
pub const ITEM_WEIGHT_UNITS: u32 = 100_000;
/// How many things one `/gear add` lists.
pub const LINES_PER_GEAR_LIST: usize = 30;
/// How many things one item or specialty helps with.
pub const BONUSES_PER_ENTRY: usize = 12;
/// The length of the words that say when an item or a specialty helps.
pub const BONUS_CONDITION_CHARS: usize = 60;
/// How many spare magazines one weapon has.
pub const SPARE_MAGAZINES_PER_WEAPON: usize = 100;
/// How many rounds a magazine holds.
pub const ROUNDS_PER_MAGAZINE: usize = 9999;
/// How many secret and blind rolls can have costs waiting for one sheet.
pub const WAITING_ROLLS_PER_SHEET: usize = 50;
/// How many player characters a campaign has.
pub const CHARACTERS_PER_CAMPAIGN: usize = 200;
/// How many NPCs a campaign has.
pub const NPCS_PER_CAMPAIGN: usize = 1000;

// Fights

/// How many targets one blast takes.
pub const TARGETS_PER_BLAST: usize = 20;
/// How many rolls one request asks for, and how many targets one `/damage` or `/heal` takes.
pub const PARTICIPANTS_PER_COMMAND: usize = 40;
/// How many of a channel's newest scenes are searched for unfinished ones.
pub const SCENES_SEARCHED_PER_CHANNEL: usize = 20;
/// For how many attackers a target's range and aim are remembered.
pub const ATTACKERS_REMEMBERED_PER_TARGET: usize = 50;
/// How many rounds, stretches or shifts one `/time` passes.
pub const TIME_UNITS_PER_COMMAND: u32 = 100;
/// How many days one `/time` passes in all.
pub const DAYS_PER_JUMP: u32 = 365;
/// How many places a fight has in its turn order. A group takes one.
pub const ENTRIES_PER_FIGHT: usize = 100;
/// How many combatants a fight has, counting each member of a group.
pub const COMBATANTS_PER_FIGHT: usize = 500;
/// How many NPCs share one place in a fight.
pub const MEMBERS_PER_GROUP: u32 = 30;
/// A map's columns are lettered A to AZ.
pub const MAP_COLUMNS: u8 = 52;
pub const MAP_ROWS: u8 = 40;
/// The fewest columns and rows of a map.
pub const MAP_LEAST_SIDE: u8 = 4;
/// How many sides of hexes have a wall or a door, on one map.
pub const BARRIERS_PER_MAP: usize = 1000;
pub const MAPS_PER_PACK: usize = 100;

pub const VEHICLES_PER_CAMPAIGN: usize = 200;
pub const VEHICLES_PER_FIGHT: usize = 20;
pub const VEHICLES_PER_PACK: usize = 500;
pub const VEHICLE_OCCUPANTS: usize = 40;
pub const VEHICLE_WEAPONS: usize = 6;
/// For a vehicle's reliability, armor and speeds.
pub const VEHICLE_NUMBER: u32 = 99;
pub const VEHICLE_TANK_LITERS: u32 = 9999;
pub const VEHICLE_CARGO: u32 = 99_999;
/// How many fights a campaign has at once.
pub const FIGHTS_PER_CAMPAIGN: usize = 200;
/// How many marks one combatant has.
pub const MARKS_PER_COMBATANT: usize = 8;
/// How many rounds a timed mark can last.
pub const MARK_ROUNDS: u32 = 100;
/// How many of the campaign's rolls since a fight began are read for its summary.
pub const ROLLS_IN_FIGHT_SUMMARY: usize = 2000;
/// How many turns of a fight Back can take back.
pub const FIGHT_TURNS_BACK: usize = 120;

// Playing by post, and alone

/// The length of the prose that goes with an action.
pub const PROSE_CHARS: usize = 300;
/// How many rolls one post holds. A user-installed app may send few more messages than this.
pub const ROLLS_PER_POST: usize = 5;
/// How long after a nudge the same person can be nudged again.
pub const NUDGE_INTERVAL: Duration = Duration::from_secs(60 * 60);
/// The longest wait before a reminder.
pub const REMINDER_HOURS: u32 = 336;
/// How many of a campaign's players can be away.
pub const AWAY_PLAYERS: usize = 200;
/// How many of a campaign's channels keep their board in another.
pub const BOARD_LINKS: usize = 100;
/// The length of a question to the oracle.
pub const QUESTION_CHARS: usize = 300;
/// How many cards one `/draw` deals.
pub const CARDS_PER_DRAW: usize = 10;
/// The length of a note in the journal.
pub const JOURNAL_NOTE_CHARS: usize = 2000;
/// The size at which the journal's file stops. Discord takes 10 MiB.
pub const JOURNAL_FILE_BYTES: usize = 8_000_000;

// Creating a character

/// How many items of gear a player may type for a new character.
pub const CREATION_GEAR_ITEMS: usize = 20;
/// The length of the gear typed for a new character.
pub const CREATION_GEAR_CHARS: usize = 1000;
/// The length of a new character's appearance, moral code, big dream or how the group met.
pub const CREATION_DESCRIPTION_CHARS: usize = 200;
/// The length of the age typed for a new character.
pub const CREATION_AGE_DIGITS: usize = 2;
/// The length of a count of rations typed for a new character.
pub const CREATION_RATION_DIGITS: usize = 3;
/// The length of a line typed at one step of a creation.
pub const CREATION_LINE_CHARS: usize = 600;
/// How many dice a pack may roll for an amount, such as of starting gear.
pub const AMOUNT_DICE: u8 = 10;
/// How many sides the dice for an amount may have.
pub const AMOUNT_SIDES: u8 = 100;
/// The largest fixed amount in a pack, and the largest modifier to its dice.
pub const AMOUNT_NUMBER: i32 = 1000;
/// How many specialties the creation tables list.
pub const CREATION_SPECIALTIES: usize = 100;
/// How many entries each other section of the creation tables has.
pub const ENTRIES_PER_CREATION_SECTION: usize = 50;
/// How many names a list within an entry of the creation tables has.
pub const NAMES_PER_CREATION_LIST: usize = 25;
/// How many lines of gear an archetype or a career has.
pub const STARTING_GEAR_LINES: usize = 15;
/// How many languages a nationality has.
pub const LANGUAGES_PER_NATIONALITY: usize = 5;
/// The length of a specialty's note in the creation tables.
pub const SPECIALTY_NOTE_CHARS: usize = 200;

// Version 2.2 and White Box

/// The length of a White Box character's profession, and of their languages.
pub const PROFESSION_CHARS: usize = 200;
/// How many skills a version 2.2 sheet has.
pub const SKILLS_PER_SHEET: usize = 100;
/// For how many characters starting vehicles are rolled.
pub const CHARACTERS_PER_VEHICLE_ROLL: u32 = 30;
/// The highest asset that `/v22 check` takes as a number.
pub const TYPED_ASSET: i32 = 40;
/// How many characters an award of experience lists.
pub const CHARACTERS_PER_XP_AWARD: usize = 20;
/// How many people a White Box melee has.
pub const NAMES_PER_MELEE: usize = 20;
/// How many dice a White Box attack's damage has.
pub const OWB_DAMAGE_DICE: u64 = 20;
/// How many terms a White Box attack's damage has.
pub const OWB_DAMAGE_TERMS: usize = 6;
/// How many names one list in a pack's `[v22]` tables holds.
pub const V22_LIST_ENTRIES: usize = 50;

// Packs and files

/// The size of a pack's or a character's file.
pub const UPLOAD_FILE_BYTES: usize = 2_000_000;
/// The size of a campaign's file, gzipped or not. Discord takes 10 MiB from anyone.
pub const CAMPAIGN_FILE_BYTES: usize = 10_000_000;
/// How many records a campaign's file holds.
pub const RECORDS_PER_CAMPAIGN_FILE: usize = 300_000;
/// How many items a Foundry export may have.
pub const ITEMS_PER_FOUNDRY_FILE: usize = 1000;
/// How many weapons, pieces of armor, items and NPCs one pack holds in all.
pub const ENTRIES_PER_PACK: usize = 2000;
/// How many items all the NPCs of one pack carry.
pub const NPC_ITEMS_PER_PACK: usize = 10_000;
/// The length of an NPC's stats in a pack.
pub const PACK_NPC_STATS_CHARS: usize = 1000;
/// How many columns of a spreadsheet are read.
pub const COLUMNS_PER_PACK_FILE: usize = 200;
/// How many roll tables one pack holds.
pub const TABLES_PER_PACK: usize = 200;
/// How many rows a roll table has.
pub const ROWS_PER_TABLE: usize = 1000;
/// The length of a row's text, and of its effect.
pub const TABLE_ROW_CHARS: usize = 1500;
/// How many dice a roll table is rolled with.
pub const DICE_PER_TABLE: u32 = 10;
/// The highest sum of a roll table's dice.
pub const TABLE_DICE_SUM: u32 = 1000;
/// How many tables deep a row can call others.
pub const TABLE_CALL_DEPTH: usize = 5;
/// How many tables one roll calls in all.
pub const TABLE_CALLS_PER_ROLL: usize = 30;
/// How many other spellings one entry of a pack has.
pub const ALIASES_PER_ENTRY: usize = 10;
/// How many entries the house pack has.
pub const ENTRIES_PER_HOUSE_PACK: usize = 500;
/// The length of one field of the form that edits an entry.
pub const ENTRY_FORM_FIELD_CHARS: usize = 1500;
/// How many packs a campaign has.
pub const PACKS_PER_CAMPAIGN: usize = 20;

// Rates and queues

/// A user's commands, presses and reactions in `RATE_WINDOW`, unless the host sets another number.
pub const ACTIONS_PER_WINDOW: u32 = 40;
/// The time in which a user's allowance of actions comes back.
pub const RATE_WINDOW: Duration = Duration::from_secs(10);
/// A user's exports, imports and erasures in `CAMPAIGN_JOB_WINDOW`.
pub const CAMPAIGN_JOBS_PER_WINDOW: NonZeroU32 = NonZeroU32::new(10).unwrap();
/// The time in which a user's allowance of those jobs comes back.
pub const CAMPAIGN_JOB_WINDOW: Duration = Duration::from_secs(10 * 60);
/// Heavy jobs that run together. Each may hold a whole campaign in memory.
pub const HEAVY_JOBS_AT_ONCE: usize = 2;
/// Heavy jobs that wait, run or are being answered.
pub const HEAVY_JOBS_QUEUED: usize = 32;
/// One server's share of the heavy jobs.
pub const HEAVY_JOBS_PER_SERVER: usize = 8;
/// One user's share of the heavy jobs.
pub const HEAVY_JOBS_PER_USER: usize = 3;
/// Events whose messages wait for Discord. Past this, the oldest is given up.
pub const BACKLOG_EVENTS: usize = 2000;
/// One channel's share of those events.
pub const BACKLOG_EVENTS_PER_CHANNEL: usize = 20;
/// How long a message waits for Discord.
pub const BACKLOG_TIME: Duration = Duration::from_secs(7 * 24 * 60 * 60);

// What a host may set

/// What a campaign's sheets, packs and other lasting records may take up, unless `QUOTA_MB` is set.
pub const DEFAULT_QUOTA_MEGABYTES: usize = 32;
/// How many daily backups are kept, unless `KEEP_BACKUPS` is set.
pub const DEFAULT_BACKUPS_KEPT: usize = 7;
/// The highest value of `KEEP_BACKUPS`.
pub const MAX_BACKUPS_KEPT: usize = 365;
/// The lowest value of `KEEP_DAYS`.
pub const MIN_KEEP_DAYS: u32 = 30;
/// The highest value of `KEEP_DAYS`.
pub const MAX_KEEP_DAYS: u32 = 36_500;
/// The highest value of `QUOTA_MB`.
pub const MAX_QUOTA_MEGABYTES: usize = 1000;
/// The lowest value of `RATE_LIMIT`.
pub const MIN_RATE_LIMIT_ACTIONS: u32 = 30;
/// The highest value of `RATE_LIMIT`.
pub const MAX_RATE_LIMIT_ACTIONS: u32 = 10_000;
/// The highest total in `SHARDS`.
pub const MAX_SHARDS: u32 = 4096;
/// The bot leaves so many of the day's logins unused. Discord's count lags, and other processes log in too.
pub const RESERVED_LOGINS: u32 = 100;

/// The address of a host's privacy policy, which `/help` shows.
pub const PRIVACY_URL_CHARS: usize = 300;

#[cfg(test)]
mod tests;
