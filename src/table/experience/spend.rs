//! Buying a step in a skill, or a specialty.

use super::{Advance, ExperienceChangeKind, ExperienceRefusal};
use crate::{
    rules::{
        experience::{SPECIALTY_COST, skill_cost},
        names::{self, normalize, same},
        rating::Rating,
        sheet::specialty::Specialty,
        skill::Stat,
        vocabulary::listed_entry,
    },
    table::{
        NameKind, Result, Tx,
        characters::{self, Character},
        packs,
    },
};

pub struct Purchase {
    pub character: Character,
    pub advance: Advance,
    pub cost: u32,
}

enum Wanted {
    Stat(Stat),
    Specialty(String),
}

/// A specialty that no pack names is bought as `specialty Name`, so that a typing error costs nothing.
fn read(typed: &str, specialties: &[String]) -> Result<Wanted> {
    let typed = normalize(typed);
    let listed = |name: &str| listed_entry(name, specialties.iter().map(String::as_str));
    if let Some((_, name)) =
        typed.split_once(' ').filter(|(first, _)| same(first, "specialty") || same(first, "speciality"))
    {
        return Ok(Wanted::Specialty(NameKind::Specialty.name(listed(name).unwrap_or(name))?));
    }
    let english = listed(&typed).map_or_else(|| Stat::in_english(&typed), str::to_owned);
    let stats = Stat::named(&english).map(|(name, stat)| (name, Wanted::Stat(stat)));
    let all = stats.chain(specialties.iter().map(|name| (name.clone(), Wanted::Specialty(name.clone()))));
    names::find_by_start(&english, all)
        .map_err(|unmatched| ExperienceRefusal::Unknown { typed, options: unmatched.options }.into())
}

/// A skill rises by one step, or to `to`.
pub async fn spend(tx: &mut Tx<'_>, character: Option<&str>, typed: &str, to: Option<Rating>) -> Result<Purchase> {
    let mut character: Character = characters::own_any(tx, character).await?.of_game()?;
    let wanted = read(typed, &packs::specialties(tx).await?)?;
    let sheet = character.sheet_mut();
    let (advance, cost) = match wanted {
        Wanted::Stat(Stat::Skill(skill)) => {
            let now = sheet.skills.get(&skill).copied();
            let to = to.unwrap_or(now.map_or(Rating::D, |now| now.up().unwrap_or(now)));
            if let Some(now) = now.filter(|&now| now >= to) {
                return Err(ExperienceRefusal::AlreadyHas(Advance::Skill { skill, to: now }).into());
            }
            sheet.skills.insert(skill, to);
            (Advance::Skill { skill, to }, skill_cost(now, to))
        }
        Wanted::Stat(_) => return Err(ExperienceRefusal::NotForSale.into()),
        Wanted::Specialty(name) if sheet.has_specialty(&name) => {
            return Err(ExperienceRefusal::AlreadyHas(Advance::Specialty { name }).into());
        }
        Wanted::Specialty(name) => {
            let mut new = [Specialty::new(&name)];
            packs::specialty_tables(tx).await?.add_bonuses(&mut new);
            sheet.specialties.extend(new);
            (Advance::Specialty { name }, SPECIALTY_COST)
        }
    };
    let has = sheet.xp;
    sheet.xp =
        has.checked_sub(cost).ok_or_else(|| ExperienceRefusal::CannotAfford { advance: advance.clone(), cost, has })?;
    tx.label_change(ExperienceChangeKind::SpendXp, character.public_name());
    character.save(tx)?;
    Ok(Purchase { character, advance, cost })
}
