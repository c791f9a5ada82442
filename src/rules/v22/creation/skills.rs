//! Gaining skills: from a pack's lists where it has them, and otherwise as the player types them.

use std::collections::BTreeSet;

use super::{Event, Maker, Question, Step};
use crate::rules::{
    names::{fold, tidy},
    older::{
        line::{self, Change, LineSlip, within},
        making::Pick,
    },
    steps::{Ask, LineCheck},
    v22::{
        MAX_SCORE, Sheet,
        careers::Career,
        sheet::{MAX_SKILLS, skill_name},
        skill_names::without_new,
        tables::Package,
    },
};

const BACKGROUND_SKILLS: usize = 4;
const BACKGROUND_LEVEL: i32 = 2;

type NameCheck = fn(&Sheet, &str, &[String]) -> Result<(), LineSlip>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Background,
    BasicTraining,
    Career {
        career: Career,
        first: bool,
        doubled: bool,
    },
    /// `nco`: they may have become one, which only the book can say.
    Promotion {
        nco: bool,
    },
    Nco,
    Secondary,
}

impl Source {
    /// The levels that a typed line adds to each skill, whose name must pass `check`.
    fn read(
        self,
        typed: &str,
        sheet: &Sheet,
        listed: &[String],
        check: NameCheck,
    ) -> Result<Vec<(String, i32)>, LineSlip> {
        let names = |count: usize, levels: i32| {
            let level = format!(" {levels}");
            let names = typed.split([',', ';', '\n']).map(|name| tidy(name).trim_end_matches(&level).to_owned());
            let names = Vec::from_iter(names.filter(|name| !name.is_empty()));
            let different = BTreeSet::from_iter(names.iter().map(|name| fold(skill_name(without_new(name)).0)));
            let bare = !names.iter().any(|name| name.ends_with(|c: char| c.is_ascii_digit()));
            let sound = bare && names.len() == count && different.len() == count;
            sound.then(|| names.into_iter().map(|name| (name, levels)).collect()).ok_or(LineSlip::Names(count))
        };
        let gain = |change| match change {
            Change::Number(name, amount) => within(&name, amount.value, 0..=MAX_SCORE).map(|()| (name, amount.value)),
            Change::Text(keyword, _) => Err(LineSlip::NeedsLevel(keyword.to_owned())),
        };
        let of_skills = |slip| match slip {
            LineSlip::NeedsNumber(text) | LineSlip::Stray(text) => LineSlip::NeedsLevel(text),
            slip => slip,
        };
        let gains: Vec<(String, i32)> = match self {
            Self::Background => names(BACKGROUND_SKILLS, BACKGROUND_LEVEL)?,
            Self::Secondary | Self::Promotion { nco: false } => names(1, 1)?,
            Self::Promotion { nco: true } if let Ok(one) = names(1, 1) => one,
            _ => line::read(typed, &[]).map_err(of_skills)?.into_iter().map(gain).collect::<Result<_, _>>()?,
        };
        let mut after = sheet.clone();
        for (name, levels) in &gains {
            check(&after, name, listed)?;
            after.skill_mut(without_new(name)).level += levels;
        }
        after.check()?;
        Ok(gains.iter().map(|(name, levels)| (without_new(name).to_owned(), *levels)).collect())
    }
}

impl Maker<'_, '_> {
    fn has_room(&self, name: &str) -> bool {
        let sheet = &self.draft.sheet;
        sheet.level(name) < MAX_SCORE && (sheet.level(name) > 0 || sheet.skills.len() < MAX_SKILLS)
    }

    /// Levels past the highest are lost.
    pub(super) fn learn(&mut self, name: &str, levels: i32) {
        if self.has_room(name) {
            let skill = self.draft.sheet.skill_mut(name);
            skill.level = (skill.level + levels).min(MAX_SCORE);
            skill.attribute = skill.attribute.or(self.recipe.tables.attribute(&skill.name));
            let event = Event::Skill(skill.name.clone(), skill.level);
            self.draft.note(event);
        }
    }

    fn typed(&mut self, source: Source, levels: Option<i32>) -> Step {
        let checked_by = |check: NameCheck| -> LineCheck {
            let sheet = self.draft.sheet.clone();
            let listed = self.recipe.tables.skill_names();
            Box::new(move |typed| source.read(typed, &sheet, &listed, check).map(drop))
        };
        let ask = Ask {
            line: Some(checked_by(Sheet::need_no_figure)),
            spelling: Some(checked_by(Sheet::need_skill)),
            skippable: true,
            ..Ask::new(Question::Skills(source, levels), None::<Pick>)
        };
        match self.walk.text(ask)? {
            Some(typed) => {
                let listed = self.recipe.tables.skill_names();
                let gains = source.read(&typed, &self.draft.sheet, &listed, Sheet::need_no_figure).unwrap_or_default();
                gains.iter().for_each(|(name, levels)| self.learn(name, *levels));
            }
            None => self.draft.note(Event::SkillsLeft(source)),
        }
        Ok(())
    }

    /// So many picks from a list. Background skills must differ, and come at a higher level.
    pub(super) fn choose(&mut self, source: Source, list: &[String], picks: i32) -> Step {
        if list.is_empty() {
            return self.typed(source, Some(picks));
        }
        let (mut list, background) = (list.to_vec(), source == Source::Background);
        for left in (1..=picks).rev() {
            list.retain(|name| self.has_room(name));
            let Some(name) = self.walk.named(Question::Skill(source, left), &list)? else { break };
            self.learn(&name, if background { BACKGROUND_LEVEL } else { 1 });
            list.retain(|other| !background || *other != name);
        }
        Ok(())
    }

    pub(super) fn package(&mut self, source: Source, package: &Package, times: i32) -> Step {
        package.iter().for_each(|(name, levels)| self.learn(name, levels * times));
        if package.is_empty() { self.typed(source, None) } else { Ok(()) }
    }

    pub(super) fn background(&mut self) -> Step {
        self.choose(Source::Background, &self.recipe.tables.background, BACKGROUND_SKILLS as i32)
    }

    /// For the term that has just been entered.
    pub(super) fn career_skills(&mut self, career: Career, doubled: bool) -> Step {
        let (tables, first) = (&self.recipe.tables, self.draft.terms_in(career.name) == 1);
        let (source, times) = (Source::Career { career, first, doubled }, 1 + i32::from(doubled));
        let table = tables.career(career).cloned().unwrap_or_default();
        match tables.levels(self.draft.terms.len()) {
            _ if first => self.package(source, &table.first_term, times),
            Some(levels) => self.choose(source, &table.later, levels * times),
            None => self.typed(source, None),
        }
    }
}
