//! A White Box character, and the values derived from it.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::{
    MAX_LEVEL, MAX_SCORE,
    OwbAbility::{self, Constitution, Dexterity, Strength},
    OwbClass,
};
use crate::{
    limits::PROFESSION_CHARS,
    rules::{
        classic::{
            line::{self, EditLineChange, EditLineParseError, TypedNumber, at_most, within},
            roll_die,
            sheet_text::ClassicSheetText,
        },
        dice::Dice,
        names::{self, fold},
        options::is_default,
        sheet::{gear::Kit, quantity::SheetQuantity},
        v22::initiative::{MAX_RATING, WoundLevel},
    },
};

const KEYWORDS: [&str; 8] = ["class", "officer", "wound", "eastern", "nationality", "rank", "profession", "languages"];
const FIGURES: [&str; 13] = [
    "level",
    "hp",
    "max hp",
    "attack",
    "save",
    "ac",
    "initiative",
    "xp",
    "xp bonus",
    "rads",
    "money",
    "hit die",
    "next level",
];
/// The change to experience for a character from the Eastern Bloc in a basic class.
const EASTERN_PERCENT: i32 = -5;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct OwbSheet {
    /// Strength, Intelligence, Wisdom, Constitution, Dexterity, Charisma.
    pub abilities: [i32; 6],
    pub class: Option<OwbClass>,
    /// From the Eastern Bloc.
    pub eastern: bool,
    pub level: i32,
    pub max_hp: Option<i32>,
    /// Hit points lost.
    pub damage: i32,
    /// These three are from the class's table in the book.
    pub attack: i32,
    pub save: Option<i32>,
    pub armor_class: Option<i32>,
    /// For individual initiative, before the level is added.
    pub base_initiative: Option<i32>,
    pub wound: WoundLevel,
    pub xp: i32,
    /// In percent, from high abilities.
    pub xp_bonus: i32,
    pub officer: bool,
    pub rads: i32,
    /// `None` means the starting allowance.
    pub money: Option<i32>,
    pub profession: String,
    pub languages: String,
    pub words: ClassicSheetText,
    /// Its number of sides.
    #[serde(skip_serializing_if = "is_default")]
    pub hit_die: Option<i32>,
    /// The experience that the next level takes, from the class's table in the book.
    #[serde(skip_serializing_if = "is_default")]
    pub next_level: Option<i32>,
    /// The level has risen since the attack bonus was given.
    #[serde(skip_serializing_if = "is_default")]
    pub lacks_attack: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub gear: Kit,
}

impl Default for OwbSheet {
    fn default() -> Self {
        Self {
            abilities: [10; 6],
            class: None,
            eastern: false,
            level: 1,
            max_hp: None,
            damage: 0,
            attack: 0,
            save: None,
            armor_class: None,
            base_initiative: None,
            wound: WoundLevel::None,
            xp: 0,
            xp_bonus: 0,
            officer: false,
            rads: 0,
            money: None,
            profession: String::new(),
            languages: String::new(),
            words: ClassicSheetText::default(),
            hit_die: None,
            next_level: None,
            lacks_attack: false,
            gear: Kit::default(),
        }
    }
}

impl OwbSheet {
    pub const fn score(&self, ability: OwbAbility) -> i32 {
        self.abilities[ability as usize]
    }

    pub fn hp(&self) -> Option<i32> {
        Some(self.max_hp? - self.damage)
    }

    pub fn initiative(&self) -> Option<i32> {
        Some(self.base_initiative?.saturating_add(self.level))
    }

    /// What a character from the Eastern Bloc gains in a basic class, at a cost in experience.
    pub fn soviet_understanding(&self) -> bool {
        self.eastern && self.class.is_some_and(OwbClass::is_basic)
    }

    pub fn xp_percent(&self) -> i32 {
        self.xp_bonus + if self.soviet_understanding() { EASTERN_PERCENT } else { 0 }
    }

    /// In kilograms.
    pub const fn weight(&self) -> i32 {
        80 + 2 * (self.score(Strength) - self.score(Dexterity))
    }

    /// In kilograms.
    pub fn load(&self) -> f64 {
        f64::from(3 * (self.score(Strength) + self.score(Constitution))) / 2.0
    }

    /// In meters, and in feet.
    pub const fn throw_range(&self) -> (i32, i32) {
        (2 * self.score(Strength), 6 * self.score(Strength))
    }

    /// In dollars.
    pub fn money(&self) -> i32 {
        self.money.unwrap_or(self.level.saturating_mul(if self.officer { 10_000 } else { 5_000 }))
    }

    pub const fn set_attack(&mut self, bonus: i32) {
        self.attack = bonus;
        self.lacks_attack = false;
    }

    /// Raises the level and adds a hit die. Returns its sides and its face.
    pub fn gain_level(&mut self, dice: &mut dyn Dice) -> Result<(i32, i32), EditLineParseError> {
        within("level", self.level + 1, 1..=MAX_LEVEL)?;
        let maximum = self.max_hp.ok_or(EditLineParseError::Unset { figure: "max hp", example: 9 })?;
        let sides = self.hit_die.ok_or(EditLineParseError::Unset { figure: "hit die", example: 6 })?;
        let face = roll_die(dice, sides as u8);
        *self = Self {
            level: self.level + 1,
            max_hp: Some(maximum + face),
            next_level: None,
            lacks_attack: true,
            ..self.clone()
        };
        Ok((sides, face))
    }

    /// On an error the sheet may be half changed, and is to be dropped.
    pub fn edit(&mut self, text: &str) -> Result<(), EditLineParseError> {
        let mut changes = line::read(text, &KEYWORDS)?;
        // Initiative depends on the level, and hit points on their maximum, so the level and the maximum are set first.
        changes.sort_by_key(
            |change| !matches!(change, EditLineChange::Number { label: name, .. } if ["level", "maxhp"].contains(&&*fold(name))),
        );
        for change in changes {
            match change {
                EditLineChange::Number { label, amount } => self.set(&label, amount)?,
                EditLineChange::Text { keyword: "class", text } => self.class = Some(class(&text)?),
                EditLineChange::Text { keyword: "wound", text } => {
                    self.wound = line::one_of(&text, WoundLevel::VARIANTS)?
                }
                EditLineChange::Text { keyword: "officer", text } => self.officer = line::yes_or_no(&text)?,
                EditLineChange::Text { keyword: "eastern", text } => self.eastern = line::yes_or_no(&text)?,
                EditLineChange::Text { keyword: "profession", text } => self.profession = text,
                EditLineChange::Text { keyword: "languages", text } => self.languages = text,
                EditLineChange::Text { keyword, text } => self.words.set(keyword, text),
            }
            self.check()?;
        }
        Ok(())
    }

    fn set(&mut self, label: &str, amount: TypedNumber) -> Result<(), EditLineParseError> {
        let changed = |mut figure: i32| {
            amount.apply(&mut figure);
            figure
        };
        // A sign adds to a figure, so there has to be one.
        let given = |figure: Option<i32>, name, example| {
            figure
                .or((!amount.signed).then_some(amount.value))
                .ok_or(EditLineParseError::Unset { figure: name, example })
        };
        match &*fold(label) {
            "level" => amount.apply(&mut self.level),
            "hp" | "hitpoints" => {
                let maximum = given(self.max_hp, "max hp", 9)?;
                let now = changed(maximum.saturating_sub(self.damage));
                // Damage may exceed the hit points that are left, and healing may exceed those lost.
                let now = if amount.signed { now.clamp(0, maximum) } else { now };
                within("hp", now, 0..=maximum)?;
                self.max_hp = Some(maximum);
                self.damage = maximum - now;
            }
            "maxhp" => {
                let maximum = changed(given(self.max_hp, "max hp", 9)?);
                self.max_hp = Some(maximum);
                self.damage = self.damage.min(maximum);
            }
            // A bonus is written with its sign, so the sign does not mean a change.
            "attack" | "attackbonus" => self.set_attack(amount.value),
            "hitdie" | "hitdied" => self.hit_die = Some(amount.value),
            "nextlevel" => self.next_level = Some(changed(given(self.next_level, "next level", 2000)?)),
            "xpbonus" => self.xp_bonus = amount.value,
            "save" | "savingthrow" => self.save = Some(changed(given(self.save, "save", 14)?)),
            "ac" | "armorclass" => self.armor_class = Some(changed(given(self.armor_class, "ac", 11)?)),
            "initiative" | "init" => {
                self.base_initiative =
                    Some(changed(given(self.initiative(), "initiative", 4)?).saturating_sub(self.level));
            }
            "xp" | "experience" => amount.apply(&mut self.xp),
            "rads" => amount.apply(&mut self.rads),
            "money" => self.money = Some(changed(self.money())),
            key => {
                let abilities = OwbAbility::VARIANTS.iter().map(|ability| (ability.to_string(), Some(*ability)));
                let all = abilities.chain(FIGURES.map(|figure| (figure.to_owned(), None)));
                match names::find_by_start(if key == "chr" { "cha" } else { label }, all)
                    .map_err(EditLineParseError::Unknown)?
                {
                    Some(ability) => amount.apply(&mut self.abilities[ability as usize]),
                    None => return self.set(line::one_of(label, &FIGURES)?, amount),
                }
            }
        }
        Ok(())
    }

    /// Every sheet passes this before it is stored, wherever it came from.
    pub fn check(&self) -> Result<(), EditLineParseError> {
        OwbAbility::VARIANTS.iter().try_for_each(|&ability| within(ability, self.score(ability), 1..=MAX_SCORE))?;
        within("level", self.level, 1..=MAX_LEVEL)?;
        within("max hp", self.max_hp.unwrap_or(1), 1..=999)?;
        within("damage", self.damage, 0..=self.max_hp.unwrap_or(0))?;
        within("attack", self.attack, -20..=20)?;
        within("save", self.save.unwrap_or(1), 1..=30)?;
        within("ac", self.armor_class.unwrap_or(1), 1..=40)?;
        within("initiative", self.initiative().unwrap_or(1), 1..=MAX_RATING)?;
        within("xp", self.xp, 0..=9_999_999)?;
        within("xp bonus", self.xp_bonus, -50..=100)?;
        within("rads", self.rads, 0..=9999)?;
        within("money", self.money(), 0..=9_999_999)?;
        let longest = self.profession.chars().count().max(self.languages.chars().count());
        at_most(SheetQuantity::ProfessionOrLanguagesChars, PROFESSION_CHARS, longest)?;
        within("hit die", self.hit_die.unwrap_or(6), 2..=20)?;
        within("next level", self.next_level.unwrap_or(1), 1..=9_999_999)?;
        self.gear.check().map_err(EditLineParseError::LimitExceeded)?;
        self.words.check()
    }
}

/// Also accepts the book's names for the two classes that the conversion renames.
fn class(typed: &str) -> Result<OwbClass, EditLineParseError> {
    match &*fold(typed) {
        "maquis" => Ok(OwbClass::Partisan),
        "uberlaufer" => Ok(OwbClass::Defector),
        _ => line::one_of(typed, OwbClass::VARIANTS),
    }
}
