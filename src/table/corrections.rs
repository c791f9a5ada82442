//! Bringing sheets up to date with an entry of the house pack.

use crate::{
    files::pack::single::{EntryId, ReplacedRow, SingleEntry},
    limits::{CHARACTERS_PER_CAMPAIGN, NPCS_PER_CAMPAIGN},
    rules::{
        names::{same, unnumbered},
        sheet::{FourthEditionSheet, condition::Condition},
    },
    store::ScanDirection,
    table::{
        Result, RollId, Tx,
        characters::{AnyCharacter, Character, kit::Stash},
        gear::{GearChangeKind, GearHolder},
        packs::{PackChangeKind, entries::EntryRefusal, house},
    },
};

/// Wounds, gear and notes stay.
fn correct_sheet(sheet: &mut FourthEditionSheet, npc_name: Option<&str>, entry: &SingleEntry) {
    match entry {
        SingleEntry::Specialty(new) => {
            let held = sheet.specialties.iter_mut().filter(|held| same(&held.name, &new.name));
            held.for_each(|held| held.helps.clone_from(&new.helps));
        }
        SingleEntry::Npc(new) if npc_name.is_some_and(|name| is_of_batch(name, &new.name)) => {
            let FourthEditionSheet { attributes, skills, specialties, cuf, hit_bonus, stress_bonus, starter, .. } =
                new.sheet.clone();
            *sheet = FourthEditionSheet {
                attributes,
                skills,
                specialties,
                cuf,
                hit_bonus,
                stress_bonus,
                starter,
                ..sheet.clone()
            };
        }
        SingleEntry::Row(ReplacedRow { row, former_injury: Some(former), .. }) => {
            let new = Condition {
                name: row.injury_name().unwrap_or_else(|| former.clone()),
                injury: true,
                effect: row.effect.clone(),
            };
            let is_old = |held: &mut Condition| {
                held.injury
                    && same(unnumbered(&held.name), former)
                    && (held.effect != new.effect || !same(former, &new.name))
            };
            for _ in 0..sheet.conditions.extract_if(.., is_old).count() {
                sheet.injure(new.clone());
            }
        }
        _ => {}
    }
}

/// `Marauder`, `Marauder 2` and `Marauders 2` are all of `Marauder`.
fn is_of_batch(name: &str, template: &str) -> bool {
    let stem = name.trim_end_matches(|c: char| c.is_ascii_digit());
    [name, stem].iter().any(|name| same(name, template) || same(name, &format!("{template}s")))
}

/// `None` if the entry changes nothing of theirs.
fn corrected(before: &GearHolder, entry: &SingleEntry) -> Option<GearHolder> {
    let mut holder = before.clone();
    if let SingleEntry::Gear(new) = entry {
        let held = holder.kit_mut().items.iter_mut().filter(|item| same(unnumbered(&item.name), &new.name));
        held.for_each(|item| *item = item.with_figures_of(new));
    } else if let GearHolder::Character(character) = &mut holder {
        let npc_name = character.is_npc().then(|| character.name.clone());
        correct_sheet(character.sheet_mut(), npc_name.as_deref(), entry);
    }
    let is_same = holder.kit() == before.kit()
        && holder.character().map(Character::sheet) == before.character().map(Character::sheet);
    (!is_same).then_some(holder)
}

async fn corrected_holders(tx: &Tx<'_>, entry: &SingleEntry) -> Result<Vec<GearHolder>> {
    let all = tx
        .scan::<AnyCharacter>("", None, ScanDirection::Ascending, CHARACTERS_PER_CAMPAIGN + NPCS_PER_CAMPAIGN)
        .await?;
    let characters = all.into_iter().filter_map(|(_, any)| Some(GearHolder::Character(Box::new(any.of_game().ok()?))));
    let stash = GearHolder::Stash(Stash::load(tx).await?);
    Ok(characters.chain([stash]).filter_map(|holder| corrected(&holder, entry)).collect())
}

/// How many sheets have another version of the entry. The stash counts as one.
pub async fn outdated_sheets(tx: &Tx<'_>, entry: &SingleEntry) -> Result<usize> {
    tx.require_referee()?;
    Ok(corrected_holders(tx, entry).await?.len())
}

/// Returns how many sheets changed, and the rolls in this channel that this closed.
pub async fn apply(tx: &mut Tx<'_>, id: EntryId) -> Result<(usize, Vec<RollId>)> {
    tx.require_referee()?;
    let entry = house::entry(tx, id).await?.ok_or(EntryRefusal::Gone)?;
    tx.label_change(PackChangeKind::CorrectSheets, None);
    tx.journal.private = true;
    let mut holders = corrected_holders(tx, &entry).await?;
    let mut closed = Vec::new();
    for holder in &mut holders {
        closed.extend(holder.save_kit(tx, GearChangeKind::Gear, "").await?);
    }
    Ok((holders.len(), closed))
}
