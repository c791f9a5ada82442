//! Past rolls as a spreadsheet.

use poise::serenity_prelude::Timestamp;
use serde::Serialize;

use crate::{
    commands::{
        roll::faces,
        shared::{classic::view::ClassicRollText, sums},
    },
    discord::text::{join, mention},
    limits::HISTORY_CSV_BYTES,
    rules::{location::HitLocation, names::normalize, notation::Visibility, plain_dice::DiceSum, roll::Die},
    table::history::{HistoryEntry, HistoryRoll},
};

pub struct HistoryCsv {
    pub bytes: Vec<u8>,
    /// How many of the entries fitted.
    pub rows: usize,
}

#[derive(Default, Serialize)]
struct HistoryCsvRow {
    time: String,
    /// Ids are written as mentions, since a spreadsheet would round so long a number.
    channel: String,
    player: String,
    player_id: String,
    character: String,
    title: String,
    visibility: Visibility,
    roll: String,
    dice: String,
    faces: String,
    ammo_faces: String,
    pushed: Option<bool>,
    faces_before_push: String,
    ammo_faces_before_push: String,
    successes: Option<u32>,
    ammo_sixes: Option<u32>,
    rounds: Option<u32>,
    jam: Option<bool>,
    location: Option<HitLocation>,
    totals: String,
    /// `roll` or `push`.
    undone: Option<&'static str>,
}

/// An apostrophe keeps a spreadsheet from reading a formula, number or date.
fn text(typed: &str) -> String {
    let tidy = normalize(typed);
    let guard = if tidy.starts_with(|c: char| !c.is_alphabetic()) { "'" } else { "" };
    // Where the list separator is a semicolon, each one opens a cell.
    let cells = tidy.split(';').enumerate().map(|(at, cell)| {
        let formula = at > 0 && cell.trim_start_matches([' ', '"']).starts_with(['=', '+', '-', '@']);
        format!("{}{cell}", if formula { "'" } else { "" })
    });
    format!("{guard}{}", join(cells, ";"))
}

fn row(entry: &HistoryEntry) -> HistoryCsvRow {
    let heading = entry.heading();
    let time =
        i64::try_from(entry.made.seconds()).ok().and_then(|seconds| Timestamp::from_unix_timestamp(seconds).ok());
    let row = HistoryCsvRow {
        time: time.map(|time| time.to_string()).unwrap_or_default(),
        channel: super::view::place(entry.channel),
        player: text(&heading.roller.name),
        player_id: mention(heading.roller.id),
        title: text(heading.title.unwrap_or_default()),
        visibility: heading.audience,
        ..HistoryCsvRow::default()
    };
    match &entry.roll {
        HistoryRoll::Check { rolled, .. } => {
            let roll = &rolled.result;
            let faces = |dice: &[Die]| join(dice.iter().map(|die| die.face), " ");
            let before =
                |dice: &[Die]| join(dice.iter().filter(|_| roll.pushed).map(|die| die.was.unwrap_or(die.face)), " ");
            HistoryCsvRow {
                character: text(rolled.basis.name().unwrap_or_default()),
                roll: rolled.basis.check().map(faces::check_notation).unwrap_or_default(),
                undone: rolled.struck_by.as_ref().map(|_| "roll").or(rolled.withdrawn.as_ref().map(|_| "push")),
                dice: join(roll.base.iter().map(|die| format!("d{}", die.sides)), " "),
                faces: faces(&roll.base),
                ammo_faces: faces(&roll.ammo),
                pushed: Some(roll.pushed),
                faces_before_push: before(&roll.base),
                ammo_faces_before_push: before(&roll.ammo),
                successes: Some(roll.successes),
                ammo_sixes: roll.rounds.map(|_| roll.ammo_sixes),
                rounds: roll.rounds,
                jam: roll.rounds.map(|_| roll.jam),
                location: roll.location.map(HitLocation::of_d6),
                ..row
            }
        }
        HistoryRoll::Dice(record) => {
            let each = |cell: &dyn Fn(&DiceSum) -> String| join(record.sums.iter().map(cell), " | ");
            let told = record.reading.as_deref().map(ClassicRollText::of);
            HistoryCsvRow {
                character: text(
                    record.reading.as_ref().and_then(|reading| reading.character.as_deref()).unwrap_or_default(),
                ),
                title: text(heading.title.or(told.as_ref().map(|told| told.title.as_str())).unwrap_or_default()),
                roll: each(&|sum| sums::written(sum, &|_| String::new())),
                faces: each(&|sum| {
                    join(
                        sum.terms().into_iter().flat_map(|term| (0..term.faces.len()).map(|at| sums::face(term, at))),
                        " ",
                    )
                }),
                totals: match &record.sums[..] {
                    _ if let Some(told) = &told => {
                        text(told.verdict.replace(['*', '\\'], "").trim_start_matches(|c: char| !c.is_alphanumeric()))
                    }
                    [sum] => sum.total().to_string(),
                    _ => each(&|sum| sum.total().to_string().replace('-', "−")),
                },
                ..row
            }
        }
    }
}

pub fn write(entries: &[HistoryEntry]) -> csv::Result<HistoryCsv> {
    // Excel reads UTF-8 only after a byte order mark.
    let mut writer = csv::Writer::from_writer(Vec::from("\u{feff}"));
    let mut rows = 0;
    for entry in entries {
        if writer.get_ref().len() > HISTORY_CSV_BYTES {
            break;
        }
        writer.serialize(row(entry))?;
        rows += 1;
    }
    Ok(HistoryCsv { bytes: writer.into_inner().map_err(|error| error.into_error())?, rows })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        rules::{dice::ScriptedDice, plain_dice::PlainDiceRequest},
        table::{ChannelId, Person, UnixMicros, UserId, rolls::plain_dice::PlainDiceRecord},
    };

    #[test]
    fn text_stays_text() {
        for (typed, cell) in [
            ("=1+1", "'=1+1"),
            ("\t＠SUM(A1)", "'@SUM(A1)"),
            ("-2", "'-2"),
            ("18/30", "'18/30"),
            ("a; =1;b", "a;' =1;b"),
            ("Żuk, \"go\"", "Żuk, \"go\""),
            ("", ""),
        ] {
            assert_eq!(text(typed), cell);
        }
    }

    proptest::proptest! {
        #![proptest_config(crate::rules::seeded(1000))]

        #[test]
        fn no_text_opens_a_formula(typed in crate::fuzz::variations_of_examples(&["=1+1", "a;+1; @b", "a;\"-1"])) {
            assert!(text(&typed).split(';').all(|cell| !cell.trim_start_matches([' ', '"']).starts_with(['=', '+', '-', '@'])));
        }
    }

    #[test]
    fn a_sheet_stops_short_of_what_discord_takes() {
        let sum = PlainDiceRequest::read("1000d1000000", None, None).unwrap().sums.remove(0);
        let record = PlainDiceRecord {
            prose: None,
            dated: None,
            roller: Person { id: UserId(1), name: "a".into() },
            channel: ChannelId(1),
            title: None,
            visibility: Visibility::Public,
            revealed: None,
            reading: None,
            sums: vec![sum.roll(&mut ScriptedDice::new([1_000_000; 1000]))],
        };
        let entries: Vec<_> = (0..1400)
            .map(|id| HistoryEntry {
                id: UnixMicros(id),
                made: UnixMicros(id),
                channel: record.channel,
                roll: HistoryRoll::Dice(record.clone()),
            })
            .collect();
        let sheet = write(&entries).unwrap();
        assert!(sheet.bytes.len() < 10 << 20 && (1000..1400).contains(&sheet.rows), "{}", sheet.rows);
        assert_eq!(csv::Reader::from_reader(&sheet.bytes[..]).records().count(), sheet.rows);
    }
}
