//! The limits are repeated where no constant can stand: in the docs, and in the commands' attributes.

use poise::builtins::create_application_commands;
use serde_json::Value;

use super::*;
use crate::commands::base::router::framework_options;

/// Discord resets a token that logs in more often.
const LOGINS_PER_DAY: u32 = 1000;
const MEGABYTE: usize = 1_000_000;

/// On one line, and with no commas within numbers.
fn read(path: &str) -> String {
    let text = std::fs::read_to_string(format!("{}/{path}", env!("CARGO_MANIFEST_DIR"))).unwrap();
    let chars = Vec::from_iter(Vec::from_iter(text.split_whitespace()).join(" ").chars());
    let is_in_number = |at: usize| chars[at] == ',' && chars[at - 1].is_ascii_digit() && chars[at + 1].is_ascii_digit();
    (0..chars.len()).filter(|&at| !is_in_number(at)).map(|at| chars[at]).collect()
}

macro_rules! says {
    ($path:literal: $($phrase:literal),+ $(,)?) => {{
        let text = read($path);
        $(assert!(text.contains(&format!($phrase)), "{} does not say: {}", $path, format!($phrase));)+
    }};
}

#[test]
fn the_players_docs_give_these_limits() {
    let [upload_mb, campaign_mb] = [UPLOAD_FILE_BYTES, CAMPAIGN_FILE_BYTES].map(|bytes| bytes / MEGABYTE);
    let csv_mb = HISTORY_CSV_BYTES / MEGABYTE;
    says!("docs/players.md":
        "{ROLL_TEXT_CHARS} characters, {AMMO_DICE_PER_ROLL} ammo dice and a net modifier of ±{MODIFIER_STEPS}.");
    says!("docs/dice.md":
        "{ROLL_TEXT_CHARS} characters, {DICE_PER_COMMAND} dice, {TOTALS_PER_COMMAND} totals",
        "{REROLLING_DICE_PER_COMMAND} of the dice", "at most {EXPLOSIONS_PER_DIE} times", "{BRACKET_DEPTH} deep", "numbers up to {PLAIN_DICE_NUMBER}. Past {FACES_SHOWN_PER_MESSAGE} dice",
        "up to {MACROS_PER_PLAYER} macros", "up to {NAME_CHARS} characters",
        "up to {HISTORY_READ_ROLLS} rolls or {csv_mb} MB", "the latest {HISTORY_READ_ROLLS} rolls");
    says!("docs/campaigns.md":
        "up to {REFEREES_PER_CAMPAIGN} referees", "a campaign, up to {CAMPAIGNS_PER_SERVER} |",
        "up to {TIED_CHANNELS_PER_SERVER} channels", "if over {campaign_mb} MB", "hold {RECORDS_PER_CAMPAIGN_FILE} records",
        "has {DEFAULT_QUOTA_MEGABYTES} MB of these", "The newest {DEFAULT_BACKUPS_KEPT}.",
        "last {UNDO_JOURNAL_ACTIONS} changes, up to {DEFAULT_QUOTA_MEGABYTES} MB");
    says!("docs/characters.md":
        "last {UNDO_JOURNAL_ACTIONS} changes", "{CHARACTERS_PER_CAMPAIGN} characters and {NPCS_PER_CAMPAIGN} NPCs",
        "{ITEMS_PER_KIT} kinds of gear, {SPARE_MAGAZINES_PER_WEAPON} spare magazines",
        "{SPECIALTIES_PER_SHEET} specialties, {CONDITIONS_PER_SHEET} injuries", "{NOTES_CHARS} characters of notes",
        "A name has up to {NAME_CHARS} characters", "up to {BONUSES_PER_ENTRY} of these", "up to {LINES_PER_GEAR_LIST} things",
        "up to {PARTICIPANTS_PER_COMMAND} people", "up to {CHARACTERS_PER_XP_AWARD} characters, and");
    says!("docs/combat.md":
        "up to {TARGETS_PER_BLAST} targets", "`who`, up to {PARTICIPANTS_PER_COMMAND}.",
        "last {SCENES_SEARCHED_PER_CHANNEL} attacks");
    says!("docs/vehicles.md":
        "takes {VEHICLES_PER_CAMPAIGN} vehicles", "a fight {VEHICLES_PER_FIGHT}", "a pack {VEHICLES_PER_PACK}", "{VEHICLE_OCCUPANTS} people and {VEHICLE_WEAPONS} weapons", "go up to {VEHICLE_NUMBER},");
    says!("docs/travel.md":
        "up to {DAYS_PER_JUMP} days", "up to {ROUTE_HEXES} hexes", "travels, up to {TRAVELERS},", "of the party, up to {CONVOY_VEHICLES}.",
        "up to {AMOUNTS_PER_ROW} things");
    says!("docs/map.md":
        "up to {MAP_COLUMNS} by {MAP_ROWS}.", "up to {BARRIERS_PER_MAP} such sides", "up to {MAPS_PER_PACK} maps", "up to {MAPS_PER_PACK} in a file");
    says!("docs/referees.md":
        "up to {FIGHTS_PER_CAMPAIGN} fights", "first {ROLLS_IN_FIGHT_SUMMARY} rolls", "{ENTRIES_PER_FIGHT} entries and {COMBATANTS_PER_FIGHT} combatants",
        "up to {MEMBERS_PER_GROUP} members", "up to {MARKS_PER_COMBATANT} marks", "up to {WAITING_ROLLS_PER_SHEET} for each sheet");
    says!("docs/packs.md":
        "up to {PACKS_PER_CAMPAIGN} packs", "house pack up to {ENTRIES_PER_HOUSE_PACK} entries", "up to {ALIASES_PER_ENTRY} `aliases`",
        "a list of up to {ITEMS_PER_FOUNDRY_FILE} of them", "{upload_mb} MB, {ENTRIES_PER_PACK} named entries and {TABLES_PER_PACK} tables",
        "{ROWS_PER_TABLE} rows, a row {TABLE_ROW_CHARS} characters, and the words of its effect {EFFECT_NOTE_CHARS}.");
    let journal_mb = JOURNAL_FILE_BYTES / MEGABYTE;
    assert_eq!(NUDGE_INTERVAL.as_secs(), 3600);
    says!("docs/by-post.md":
        "once an hour", "up to {REMINDER_HOURS} hours", "Up to {AWAY_PLAYERS} players", "up to {PROSE_CHARS} characters",
        "up to {ROLLS_PER_POST} rolls", "Up to {BOARD_LINKS} channels");
    says!("docs/solo.md":
        "question has up to {QUESTION_CHARS} characters", "up to {CARDS_PER_DRAW} playing cards",
        "note of up to {JOURNAL_NOTE_CHARS} characters", "file of up to {journal_mb} MB");
    says!("docs/packs.md": "up to {TABLE_CALL_DEPTH} deep, and one roll makes up to {TABLE_CALLS_PER_ROLL}.");
    says!("docs/creation.md":
        "free choice | {CREATION_SPECIALTIES} |", "`ammo` | {ENTRIES_PER_CREATION_SECTION} |",
        "Lowest first | {ENTRIES_PER_CREATION_SECTION} |",
        "up to {LANGUAGES_PER_NATIONALITY} `languages` | {ENTRIES_PER_CREATION_SECTION} |",
        "up to {STARTING_GEAR_LINES} lines", "up to {AMOUNT_NUMBER}, or up to {AMOUNT_DICE} dice",
        "{NAME_CHARS} characters, a note {SPECIALTY_NOTE_CHARS}, and any other list {NAMES_PER_CREATION_LIST} entries");
    says!("docs/older-games.md": "sheet holds up to {SKILLS_PER_SHEET} skills", "{SKILLS_PER_SHEET} skills, and {V22_LIST_ENTRIES} names");
}

#[test]
fn the_hosts_docs_give_these_limits() {
    let rate_seconds = RATE_WINDOW.as_secs();
    let job_minutes = CAMPAIGN_JOB_WINDOW.as_secs() / 60;
    let backlog_days = BACKLOG_TIME.as_secs() / (24 * 3600);
    // Restarting no faster than this never reaches the reserve.
    let restart_seconds = (24 * 3600_u32).div_ceil(LOGINS_PER_DAY - RESERVED_LOGINS).next_multiple_of(10);
    says!("docs/hosting.md":
        "{ACTIONS_PER_WINDOW} actions at once, and {ACTIONS_PER_WINDOW} more in every {rate_seconds} seconds",
        "{CAMPAIGN_JOBS_PER_WINDOW} in {job_minutes} minutes", "{HEAVY_JOBS_AT_ONCE} run at a time",
        "{HEAVY_JOBS_QUEUED} places: at most {HEAVY_JOBS_PER_SERVER} for a server, and {HEAVY_JOBS_PER_USER} for a user",
        "for {backlog_days} days, up to {BACKLOG_EVENTS_PER_CHANNEL} events in a channel and {BACKLOG_EVENTS} in all",
        "only {RESERVED_LOGINS} of the day's {LOGINS_PER_DAY} logins", "at least {restart_seconds} seconds between restarts",
        "keeps the newest {DEFAULT_BACKUPS_KEPT}.");
    says!("deploy/t2kbot.service": "RestartSec={restart_seconds} ");
    says!("docs/installing.md": "restarts in {restart_seconds} seconds");
    says!(".env.example":
        "in {rate_seconds} seconds, from {MIN_RATE_LIMIT_ACTIONS}, or off. #RATE_LIMIT={ACTIONS_PER_WINDOW} ",
        "kept, from {MIN_KEEP_DAYS}, or", "and {DEFAULT_QUOTA_MEGABYTES} for sheets", "#KEEP_BACKUPS={DEFAULT_BACKUPS_KEPT} ");
}

#[test]
fn the_commands_options_have_these_limits() {
    let commands = serde_json::to_value(create_application_commands(&framework_options().commands)).unwrap();
    for (path, field, limit) in [
        ("roll dice", "max_length", ROLL_TEXT_CHARS as f64),
        ("odds dice", "max_length", ROLL_TEXT_CHARS as f64),
        ("dice expression", "max_length", ROLL_TEXT_CHARS as f64),
        ("campaign settings remind", "max_value", REMINDER_HOURS.into()),
        ("oracle question", "max_length", QUESTION_CHARS as f64),
        ("attack say", "max_length", PROSE_CHARS as f64),
        ("init add count", "max_value", MEMBERS_PER_GROUP.into()),
        ("npc add count", "max_value", MEMBERS_PER_GROUP.into()),
        ("init mark rounds", "max_value", MARK_ROUNDS.into()),
        ("time shifts", "max_value", TIME_UNITS_PER_COMMAND.into()),
        ("time stretches", "max_value", TIME_UNITS_PER_COMMAND.into()),
        ("gear weapon damage", "max_value", SHEET_NUMBER.into()),
        ("gear weapon mag", "max_value", ROUNDS_PER_MAGAZINE as f64),
        ("gear weapon spares", "max_value", SPARE_MAGAZINES_PER_WEAPON as f64),
        ("v22 vehicles characters", "max_value", CHARACTERS_PER_VEHICLE_ROLL.into()),
    ] {
        let mut options = &commands;
        let mut option = &Value::Null;
        for name in path.split(' ') {
            option = options.as_array().unwrap().iter().find(|option| option["name"] == name).expect(path);
            options = &option["options"];
        }
        assert_eq!(option[field].as_f64(), Some(limit), "{path}");
    }
}
