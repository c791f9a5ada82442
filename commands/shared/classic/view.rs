//! A classic game's roll as a message, and the parts that both games' sheets share.

use super::{owb, v22, words};
use crate::{
    discord::{
        message::CardColour,
        text::{clip, code, dotted, escape, join, signed, thousands},
    },
    i18n::t,
    rules::{
        classic::{ClassicOutcome, sheet_text::ClassicSheetText},
        v22::initiative::{InitiativeRatingRoll, MilitaryStatus, PanicCheck},
    },
    table::rolls::plain_dice::ClassicRollDetails,
};

/// A roll in words.
#[derive(Default)]
pub struct ClassicRollText {
    /// Shown unless a title was typed.
    pub title: String,
    pub tone: CardColour,
    pub verdict: String,
    /// The dice alone.
    pub faces: String,
    /// What the dice were rolled against, which an NPC's roll leaves out.
    pub figures: String,
    pub notes: Vec<String>,
}

impl ClassicRollText {
    pub fn judged(title: String, good: bool, verdict: &str) -> Self {
        let (tone, mark) = if good { (CardColour::Good, "✅") } else { (CardColour::Bad, "❌") };
        Self { title, tone, verdict: format!("{mark} **{verdict}**"), ..Self::default() }
    }

    pub fn of(reading: &ClassicRollDetails) -> Self {
        // A hidden NPC has no name to show.
        let whose = reading.character.as_deref().or(reading.npc.then_some("…"));
        let mut told = match &reading.outcome {
            ClassicOutcome::Task(attempt) => v22::task(*attempt),
            ClassicOutcome::Rating(rated) => rating(rated, whose),
            ClassicOutcome::Panic(check) => panic(check, reading.freeze.is_some()),
            ClassicOutcome::War(outbreak) => v22::war(outbreak),
            ClassicOutcome::Equipment(find) => v22::equipment(find),
            ClassicOutcome::Vehicles(rolls) => v22::vehicles(rolls),
            ClassicOutcome::Attack(attack) => owb::attack(attack),
            ClassicOutcome::Stray(name) => owb::melee_victim(name, None),
            ClassicOutcome::StrayHit(name, damage) => owb::melee_victim(name, Some(damage)),
            ClassicOutcome::Explosions(victims) => owb::explosions(victims),
            ClassicOutcome::Save(save, threat) => owb::save(*save, *threat),
            ClassicOutcome::Explosion(explosion) => owb::explosion(*explosion),
            ClassicOutcome::Gut(gut) => owb::gut(*gut),
            ClassicOutcome::Ammunition(check) => owb::ammunition(*check),
            ClassicOutcome::Search(search) => owb::search(*search),
            ClassicOutcome::Experience(award) => owb::experience(award),
            ClassicOutcome::Ageing(check) => owb::ageing(*check, whose),
        };
        let applied = reading.hits.iter().filter_map(|hit| Some((owb::target_name(&hit.name), hit.has_killed?)));
        told.notes.extend(applied.map(|(name, has_killed)| t!(owb_applied, name, has_killed)));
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

pub fn roller(player: &str, reading: Option<&ClassicRollDetails>) -> String {
    match reading.and_then(|reading| reading.character.as_ref()) {
        Some(character) if character != player => format!("{character} ({player})"),
        _ => player.to_owned(),
    }
}

/// ` +2`, or nothing for 0.
pub fn signed_suffix(number: i32) -> String {
    if number == 0 { String::new() } else { format!(" {}", signed(number)) }
}

/// Such as `d6 1, 5 halved down +1`.
pub fn rating_dice(rated: &InitiativeRatingRoll) -> String {
    let rerolls = rated.faces.iter().skip(1).map(|face| t!(classic_rerolled, face));
    t!(
        classic_rating_dice,
        status = words::v22_status(rated.status),
        faces = join(rated.faces.first().map(i32::to_string).into_iter().chain(rerolls), ", "),
        halved = match rated.status {
            MilitaryStatus::Regular => "no",
            MilitaryStatus::Reservist => "up",
            MilitaryStatus::Draftee => "down",
        },
        modifiers = signed_suffix(rated.background.bonus.into()) + &signed_suffix(-i32::from(rated.background.penalty)),
        level = rated.level.max(0),
    )
}

/// The command that makes a change. With no name it changes the reader's own character.
pub fn edit_command(stats: &str, whose: Option<&str>) -> String {
    // Each part is escaped separately, since `code` would clip the whole command.
    let plain = |text: &str| code(text).replace('`', "");
    let name = whose.map(|name| format!(" name:{}", plain(name))).unwrap_or_default();
    format!("`/character edit stats:{}{name}`", plain(stats))
}

fn rating(rated: &InitiativeRatingRoll, whose: Option<&str>) -> ClassicRollText {
    ClassicRollText {
        title: t!(classic_rating_title),
        verdict: t!(classic_initiative, rating = rated.rating),
        faces: rating_dice(rated),
        notes: vec![t!(classic_put_on_sheet, command = edit_command(&format!("initiative {}", rated.rating), whose))],
        ..ClassicRollText::default()
    }
}

fn panic(panic: &PanicCheck, awaits_reveal: bool) -> ClassicRollText {
    let in_rounds = panic.in_rounds;
    let verdict = match panic.turns() {
        0 if panic.save.is_some() => t!(classic_panic_saved),
        0 => t!(classic_panic_none),
        count if in_rounds => t!(classic_panic_frozen_rounds, count),
        count => t!(classic_panic_frozen_turns, count),
    };
    let frozen = panic.frozen.as_ref().map(|turns| {
        let no_action = t!(classic_panic_no_action, in_rounds, last = turns.end());
        let prone =
            (turns.start() != turns.end()).then(|| t!(classic_panic_prone_from, in_rounds, turn = turns.start() + 1));
        let advice = if awaits_reveal { t!(classic_panic_awaits_reveal) } else { t!(classic_panic_undo) };
        join([no_action].into_iter().chain(prone).chain([advice]), " ")
    });
    let prone = (panic.turns() > 1).then(|| t!(classic_panic_prone_from_second, in_rounds));
    let die = format!("d6 {}", panic.face);
    let against = t!(classic_panic_against, figure = <&str>::from(panic.stat), value = panic.against);
    ClassicRollText {
        faces: dotted([die].into_iter().chain(panic.save.map(|save| t!(owb_save_die, face = save.face)))),
        figures: dotted([against].into_iter().chain(panic.save.map(owb::save_figures))),
        notes: Vec::from_iter(frozen.or(prone)),
        ..ClassicRollText::judged(t!(classic_panic_title), panic.turns() == 0, &verdict)
    }
}

/// `$30,000`.
pub fn dollars(amount: i32) -> String {
    t!(number_dollars, amount = thousands(amount.into()))
}

/// A line of a sheet, with no empty parts.
pub fn dotted_parts(parts: impl IntoIterator<Item = Option<String>>) -> String {
    dotted(parts.into_iter().flatten().filter(|part| !part.is_empty()))
}

pub fn nationality_and_rank(words: &ClassicSheetText) -> [Option<String>; 2] {
    [Some(escape(&words.nationality)), Some(escape(&words.rank))]
}
