//! Gaining skills: from a pack's lists where it has them, and otherwise as the player types them.

use std::collections::BTreeSet;

use super::{V22CharacterBuilder, V22LifeEvent, V22Question, V22StepResult};
use crate::{
    limits::SKILLS_PER_SHEET,
    rules::{
        classic::{
            line::{self, EditLineChange, EditLineParseError, within},
            making::ClassicChoice,
        },
        names::{fold, normalize},
        steps::{LineCheck, PendingQuestion},
        v22::{
            MAX_SCORE, V22Sheet, careers::V22Career, sheet::skill_name, skill_names::without_new, tables::SkillPackage,
        },
    },
};

const BACKGROUND_SKILLS: usize = 4;
const BACKGROUND_LEVEL: i32 = 2;

type NameCheck = fn(&V22Sheet, &str, &[String]) -> Result<(), EditLineParseError>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum V22SkillSource {
    Background,
    BasicTraining,
    Career {
        career: V22Career,
        first: bool,
        doubled: bool,
    },
    /// `nco` is set if the character may have become an NCO, which only the book can tell.
    Promotion {
        nco: bool,
    },
    Nco,
    Secondary,
}

impl V22SkillSource {
    /// The levels that a typed line adds to each skill, whose name must pass `check`.
    fn read(
        self,
        typed: &str,
        sheet: &V22Sheet,
        listed: &[String],
        check: NameCheck,
    ) -> Result<Vec<(String, i32)>, EditLineParseError> {
        let names = |count: usize, levels: i32| {
            let level = format!(" {levels}");
            let names = typed.split([',', ';', '\n']).map(|name| normalize(name).trim_end_matches(&level).to_owned());
            let names = Vec::from_iter(names.filter(|name| !name.is_empty()));
            let different = BTreeSet::from_iter(names.iter().map(|name| fold(skill_name(without_new(name)).0)));
            let bare = !names.iter().any(|name| name.ends_with(|c: char| c.is_ascii_digit()));
            let is_valid = bare && names.len() == count && different.len() == count;
            is_valid
                .then(|| names.into_iter().map(|name| (name, levels)).collect())
                .ok_or(EditLineParseError::NeedsSkillNames { count })
        };
        let gain = |change| match change {
            EditLineChange::Number { label: name, amount } => {
                within(&name, amount.value, 0..=MAX_SCORE).map(|()| (name, amount.value))
            }
            EditLineChange::Text { keyword, .. } => Err(EditLineParseError::NeedsLevel { text: keyword.to_owned() }),
        };
        let as_level_error = |error| match error {
            EditLineParseError::NeedsNumber { name: text } | EditLineParseError::NumberWithoutName { word: text } => {
                EditLineParseError::NeedsLevel { text }
            }
            error => error,
        };
        let gains: Vec<(String, i32)> = match self {
            Self::Background => names(BACKGROUND_SKILLS, BACKGROUND_LEVEL)?,
            Self::Secondary | Self::Promotion { nco: false } => names(1, 1)?,
            Self::Promotion { nco: true } if let Ok(one) = names(1, 1) => one,
            _ => line::read(typed, &[]).map_err(as_level_error)?.into_iter().map(gain).collect::<Result<_, _>>()?,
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

impl V22CharacterBuilder<'_, '_> {
    fn has_room(&self, name: &str) -> bool {
        let sheet = &self.draft.sheet;
        sheet.level(name) < MAX_SCORE && (sheet.level(name) > 0 || sheet.skills.len() < SKILLS_PER_SHEET)
    }

    /// Levels past the highest are lost.
    pub(super) fn learn(&mut self, name: &str, levels: i32) {
        if self.has_room(name) {
            let skill = self.draft.sheet.skill_mut(name);
            skill.level = (skill.level + levels).min(MAX_SCORE);
            skill.attribute = skill.attribute.or(self.procedure.tables.attribute(&skill.name));
            let event = V22LifeEvent::Skill { name: skill.name.clone(), level: skill.level };
            self.draft.note(event);
        }
    }

    fn typed(&mut self, source: V22SkillSource, levels: Option<i32>) -> V22StepResult {
        let checked_by = |check: NameCheck| -> LineCheck {
            let sheet = self.draft.sheet.clone();
            let listed = self.procedure.tables.skill_names();
            Box::new(move |typed| source.read(typed, &sheet, &listed, check).map(drop))
        };
        // Chance would pick these few skills for everyone.
        let takes_one =
            matches!(source, V22SkillSource::Secondary | V22SkillSource::Promotion { .. }) && !self.procedure.by_chance;
        let offered = self.procedure.tables.suggested.iter().filter(|name| takes_one && self.has_room(name));
        let options = Vec::from_iter(offered.cloned().map(ClassicChoice::Name));
        let ask = PendingQuestion {
            line_check: Some(checked_by(V22Sheet::need_no_figure)),
            spelling_check: Some(checked_by(V22Sheet::need_skill)),
            skippable: true,
            ..PendingQuestion::new(V22Question::Skills { source, levels }, options)
        };
        match self.runner.text(ask)? {
            Some(typed) => {
                let listed = self.procedure.tables.skill_names();
                let gains =
                    source.read(&typed, &self.draft.sheet, &listed, V22Sheet::need_no_figure).unwrap_or_default();
                gains.iter().for_each(|(name, levels)| self.learn(name, *levels));
            }
            None => self.draft.note(V22LifeEvent::SkillsLeft(source)),
        }
        Ok(())
    }

    /// Asks for `picks` skills from a list. Background skills must differ, and come at a higher level.
    pub(super) fn choose(&mut self, source: V22SkillSource, list: &[String], picks: i32) -> V22StepResult {
        if list.is_empty() {
            return self.typed(source, Some(picks));
        }
        let mut list = list.to_vec();
        let background = source == V22SkillSource::Background;
        for left in (1..=picks).rev() {
            list.retain(|name| self.has_room(name));
            let Some(name) = self.runner.pick_by_name(V22Question::Skill { source, picks_left: left }, &list)? else {
                break;
            };
            self.learn(&name, if background { BACKGROUND_LEVEL } else { 1 });
            list.retain(|other| !background || *other != name);
        }
        Ok(())
    }

    pub(super) fn package(&mut self, source: V22SkillSource, package: &SkillPackage, times: i32) -> V22StepResult {
        package.iter().for_each(|(name, levels)| self.learn(name, levels * times));
        if package.is_empty() { self.typed(source, None) } else { Ok(()) }
    }

    pub(super) fn background(&mut self) -> V22StepResult {
        self.choose(V22SkillSource::Background, &self.procedure.tables.background, BACKGROUND_SKILLS as i32)
    }

    /// For the term that has just been entered.
    pub(super) fn career_skills(&mut self, career: V22Career, doubled: bool) -> V22StepResult {
        let tables = &self.procedure.tables;
        let first = self.draft.terms_in(career.name) == 1;
        let source = V22SkillSource::Career { career, first, doubled };
        let times = 1 + i32::from(doubled);
        let table = tables.career(career).cloned().unwrap_or_default();
        match tables.levels(self.draft.terms.len()) {
            _ if first => self.package(source, &table.first_term, times),
            Some(levels) => self.choose(source, &table.later, levels * times),
            None => self.typed(source, None),
        }
    }
}
