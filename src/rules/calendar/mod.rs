//! The date, the shift, the light and the weather.

mod date;

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

pub use self::date::{DateError, GameDate, Season};
use super::{combat::situation::Circumstance, dice::Dice};

pub const STRETCHES_PER_SHIFT: u32 = 36;
pub const SHIFTS_PER_DAY: u32 = 4;
pub const DAYS_PER_WEEK: u32 = 7;

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Shift {
    #[default]
    Morning,
    Day,
    Evening,
    Night,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Light {
    Daylight,
    Dim,
    Dark,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum LightRule {
    #[default]
    Temperate,
    Nordic,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Weather {
    Fair,
    #[default]
    Cloudy,
    /// In winter it is snow.
    Rain,
}

impl Weather {
    /// As a shift starts.
    pub fn next(self, dice: &mut dyn Dice) -> Self {
        if self == Self::Rain {
            return Self::Cloudy;
        }
        match (self, dice.roll(6)) {
            (Self::Fair, 1) => Self::Cloudy,
            (_, 1) => Self::Rain,
            (_, 6) => Self::Fair,
            _ => self,
        }
    }
}

/// The light and the weather of one shift.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sky {
    pub light: Light,
    pub weather: Weather,
    pub is_winter: bool,
    pub has_full_moon: bool,
}

impl Sky {
    /// How many hexes of 10 m one sees in the dark, under this sky.
    pub const fn night_sight(self) -> u32 {
        match (self.weather, self.has_full_moon) {
            (Weather::Fair, true) => 15,
            (Weather::Fair, false) => 10,
            _ => 5,
        }
    }

    /// `None` if only the land limits it.
    pub const fn sight(self) -> Option<u32> {
        super::map::sight::sight_limit(self.darkness(), self.downpour(), Some(self.night_sight()))
    }

    /// What the light is to an attack.
    pub const fn darkness(self) -> Option<Circumstance> {
        match self.light {
            Light::Daylight => None,
            Light::Dim => Some(Circumstance::Dim),
            Light::Dark => Some(Circumstance::Darkness),
        }
    }

    /// What the weather is to an attack.
    pub const fn downpour(self) -> Option<Circumstance> {
        match (self.weather, self.is_winter) {
            (Weather::Rain, true) => Some(Circumstance::Snow),
            (Weather::Rain, false) => Some(Circumstance::Rain),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Calendar {
    pub date: GameDate,
    pub shift: Shift,
    /// Since the shift began.
    pub stretches: u32,
    pub weather: Weather,
    /// How many days of the campaign have ended. Setting the date leaves it alone.
    pub days: u32,
}

impl Calendar {
    /// So long after the first morning, in the first weather.
    pub fn after(shifts: u32, stretches: u32) -> Self {
        let shifts = shifts.saturating_add(stretches / STRETCHES_PER_SHIFT);
        let days = shifts / SHIFTS_PER_DAY;
        Self {
            date: GameDate::default().plus_days(days),
            shift: Shift::VARIANTS[(shifts % SHIFTS_PER_DAY) as usize],
            stretches: stretches % STRETCHES_PER_SHIFT,
            weather: Weather::default(),
            days,
        }
    }

    pub fn sky(self, rule: LightRule) -> Sky {
        use Light::{Dark, Daylight, Dim};
        let season = self.date.season();
        let lights = match (rule, season) {
            (LightRule::Temperate, _) => [Daylight, Daylight, Dark, Dark],
            (LightRule::Nordic, Season::Spring | Season::Fall) => [Dim, Daylight, Dim, Dark],
            (LightRule::Nordic, Season::Summer) => [Daylight, Daylight, Daylight, Dim],
            (LightRule::Nordic, Season::Winter) => [Dark, Dim, Dark, Dark],
        };
        Sky {
            light: lights[self.shift as usize],
            weather: self.weather,
            is_winter: season == Season::Winter,
            has_full_moon: self.date.has_full_moon(),
        }
    }

    /// Whether more than a quarter of the shift is gone, so that no task counts in it.
    pub const fn is_late_in_shift(self) -> bool {
        self.stretches > STRETCHES_PER_SHIFT / 4
    }

    /// With today.
    pub const fn days_left_in_week(self) -> u32 {
        DAYS_PER_WEEK - self.days % DAYS_PER_WEEK
    }

    pub fn start_next_shift(&mut self, dice: &mut dyn Dice) {
        if self.shift == Shift::Night {
            self.date = self.date.plus_days(1);
            self.days = self.days.saturating_add(1);
        }
        self.shift = Shift::VARIANTS[(self.shift as usize + 1) % Shift::VARIANTS.len()];
        self.stretches = 0;
        self.weather = self.weather.next(dice);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::dice::ScriptedDice;

    #[test]
    fn the_weather_moves_a_step_at_a_time_and_rain_lasts_one_shift() {
        let mut dice = ScriptedDice::new([1, 6, 6, 1]);
        let mut calendar = Calendar::default();
        let weather = [(); 5].map(|()| {
            calendar.start_next_shift(&mut dice);
            calendar.weather
        });
        assert_eq!(weather, [Weather::Rain, Weather::Cloudy, Weather::Fair, Weather::Fair, Weather::Cloudy]);
        assert_eq!(dice.finish(), Ok(()));
        assert_eq!((calendar.date.to_string().as_str(), calendar.shift, calendar.days), ("2000-04-19", Shift::Day, 1));
    }

    #[test]
    fn northern_light_follows_the_season() {
        let lights = |days: u32, rule| [0, 1, 2, 3].map(|shift| Calendar::after(4 * days + shift, 0).sky(rule).light);
        use Light::{Dark, Daylight, Dim};
        assert_eq!(lights(90, LightRule::Temperate), [Daylight, Daylight, Dark, Dark]);
        assert_eq!(
            [0, 90, 180, 270].map(|days| lights(days, LightRule::Nordic)),
            [
                [Dim, Daylight, Dim, Dark],
                [Daylight, Daylight, Daylight, Dim],
                [Dim, Daylight, Dim, Dark],
                [Dark, Dim, Dark, Dark]
            ]
        );
    }
}
