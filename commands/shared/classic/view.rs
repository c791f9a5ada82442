//! An older game's roll as a message, and the parts that both games' sheets share.

use super::{owb, v22};
use crate::{
    discord::{
        message::Tone,
        text::{clip, code, count, dotted, escape, join, signed},
    },
    rules::{
        older::{Outcome, words::Words},
        v22::initiative::{Panic, Rated, Status},
    },
    table::rolls::plain_dice::Reading,
};

/// A roll in words.
#[derive(Default)]
pub struct Told {
    /// Unless one was typed.
    pub title: &'static str,
    pub tone: Tone,
    pub verdict: String,
    /// The dice alone.
    pub faces: String,
    /// What they were set against, which an NPC's roll leaves out.
    pub figures: String,
    pub notes: Vec<String>,
}

impl Told {
    pub fn judged(title: &'static str, good: bool, verdict: &str) -> Self {
        let (tone, mark) = if good { (Tone::Good, "✅") } else { (Tone::Bad, "❌") };
        Self { title, tone, verdict: format!("{mark} **{verdict}**"), ..Self::default() }
    }

    pub fn of(reading: &Reading) -> Self {
        // A hidden NPC has no name to show.
        let whose = reading.character.as_deref().or(reading.npc.then_some("…"));
        let mut told = match &reading.outcome {
            Outcome::Task(attempt) => v22::task(*attempt),
            Outcome::Rating(rated) => rating(rated, whose),
            Outcome::Panic(it) => panic(it, reading.freeze.is_some()),
            Outcome::War(outbreak) => v22::war(outbreak),
            Outcome::Equipment(find) => v22::equipment(find),
            Outcome::Vehicles(rolls) => v22::vehicles(rolls),
            Outcome::Attack(attack) => owb::attack(attack),
            Outcome::Stray(name) => owb::stray(name),
            Outcome::Save(save, threat) => owb::save(*save, *threat),
            Outcome::Explosion(explosion) => owb::explosion(*explosion),
            Outcome::Gut(gut) => owb::gut(*gut),
            Outcome::Ammunition(check) => owb::ammunition(*check),
            Outcome::Search(search) => owb::search(*search),
            Outcome::Experience(award) => owb::experience(award),
            Outcome::Ageing(check) => owb::ageing(*check, whose),
        };
        if reading.npc {
            told.figures.clear();
        }
        told
    }

    fn working(&self) -> String {
        dotted([&self.faces, &self.figures].into_iter().filter(|part| !part.is_empty()))
    }

    pub fn lines(&self) -> Vec<String> {
        let lines = [self.verdict.clone(), self.working()].into_iter().chain(self.notes.clone());
        lines.filter(|line| !line.is_empty()).collect()
    }

    /// For a list of past rolls.
    pub fn short(&self) -> String {
        clip(&dotted([self.verdict.clone(), self.working()].into_iter().filter(|part| !part.is_empty())), 250)
    }
}

pub fn roller(player: &str, reading: Option<&Reading>) -> String {
    match reading.and_then(|it| it.character.as_ref()) {
        Some(character) if character != player => format!("{character} ({player})"),
        _ => player.to_owned(),
    }
}

/// ` +2`, or nothing for 0.
pub fn plus(number: i32) -> String {
    if number == 0 { String::new() } else { format!(" {}", signed(number)) }
}

/// Such as `d6 1, 5 halved down +1`.
pub fn rating_dice(rated: &Rated) -> String {
    let halved = match rated.status {
        Status::Regular => "",
        Status::Reservist => " halved up",
        Status::Draftee => " halved down",
    };
    let (bonus, penalty) = (plus(rated.background.bonus.into()), plus(-i32::from(rated.background.penalty)));
    let level = if rated.level > 0 { format!(" + level {}", rated.level) } else { String::new() };
    format!("{}: d6 {}{halved}{bonus}{penalty}{level}", rated.status, join(&rated.faces, ", rerolled "))
}

/// The command that makes a change. With no name it changes the reader's own character.
pub fn edit_command(stats: &str, whose: Option<&str>) -> String {
    // Each part is made safe alone, since the whole may be too long for `code`.
    let plain = |text: &str| code(text).replace('`', "");
    let name = whose.map(|name| format!(" name:{}", plain(name))).unwrap_or_default();
    format!("`/character edit stats:{}{name}`", plain(stats))
}

fn rating(rated: &Rated, whose: Option<&str>) -> Told {
    Told {
        title: "Initiative rating",
        verdict: format!("Initiative **{}**", rated.rating),
        faces: rating_dice(rated),
        notes: vec![format!("{} puts it on a sheet.", edit_command(&format!("initiative {}", rated.rating), whose))],
        ..Told::default()
    }
}

fn panic(panic: &Panic, waits: bool) -> Told {
    let (turn, turns) = if panic.in_rounds { ("round", "rounds") } else { ("turn", "turns") };
    let verdict = match panic.turns() {
        0 if panic.save.is_some() => "Saves against the panic".to_owned(),
        0 => "No panic".to_owned(),
        length => format!("Frozen for {}", count(length, turn, turns)),
    };
    let frozen = panic.frozen.as_ref().map(|turns| match (turns.start(), turns.end()) {
        (first, last) if first == last => format!("No action until {turn} {last} is over."),
        (first, last) => format!("No action until {turn} {last} is over. May go prone from {turn} {}.", first + 1),
    });
    let prone = (panic.turns() > 1).then(|| format!("May go prone from the second {turn}."));
    let advice =
        if waits { "The board gets the freeze when this is revealed." } else { "`/undo` lifts a mistaken freeze." };
    let frozen = frozen.map(|frozen| format!("{frozen} {advice}"));
    let (die, against) = (format!("d6 {}", panic.face), format!("{} {}", panic.nerve, panic.against));
    Told {
        faces: dotted([die].into_iter().chain(panic.save.map(|save| format!("save d20 {}", save.face)))),
        figures: dotted([against].into_iter().chain(panic.save.map(owb::save_figures))),
        notes: Vec::from_iter(frozen.or(prone)),
        ..Told::judged("Panic", panic.turns() == 0, &verdict)
    }
}

/// `$30,000`.
pub fn dollars(amount: i32) -> String {
    if amount < 1000 { format!("${amount}") } else { format!("{},{:03}", dollars(amount / 1000), amount % 1000) }
}

/// A line of a sheet, with no empty parts.
pub fn parts(parts: impl IntoIterator<Item = Option<String>>) -> String {
    dotted(parts.into_iter().flatten().filter(|part| !part.is_empty()))
}

pub fn who(words: &Words) -> [Option<String>; 2] {
    [Some(escape(&words.nationality)), Some(escape(&words.rank))]
}
