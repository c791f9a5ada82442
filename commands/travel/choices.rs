//! The options that take one of a list.

use crate::{
    commands::shared::choices::choices,
    rules::{
        calendar::{LightRule, Shift, Weather},
        sheet::hardship::Hardship,
        travel::{
            Camp, ColdInterval, Hotspot,
            settings::{CampEncounterRate, EncounterRate},
            tasks::{RollMode, Task},
        },
    },
    table::travel::shift::RollChoice,
};

choices! {
    TaskChoice for Option<Task> {
        March "march" => Some(Task::March),
        Drive "drive" => Some(Task::Drive),
        Navigate "navigate" => Some(Task::Navigate),
        Watch "keep watch" => Some(Task::Watch),
        Rest "rest" => Some(Task::Rest),
        Sleep "sleep" => Some(Task::Sleep),
        MakeCamp "make camp" => Some(Task::MakeCamp),
        Forage "forage" => Some(Task::Forage),
        FindWater "find water" => Some(Task::FindWater),
        Hunt "hunt" => Some(Task::Hunt),
        Fish "fish" => Some(Task::Fish),
        Scrounge "scrounge" => Some(Task::Scrounge),
        Cook "cook" => Some(Task::Cook),
        Gather "gather plants" => Some(Task::Gather),
        Distill "distill" => Some(Task::Distill),
        Repair "repair" => Some(Task::Repair),
        Maintain "maintain" => Some(Task::Maintain),
        Care "care" => Some(Task::Care),
        RigStill "rig a still" => Some(Task::RigStill),
        RigFishingGear "rig fishing gear" => Some(Task::RigFishingGear),
        Explore "explore" => Some(Task::Explore),
        Usual "as needed" => None,
    }
    ShiftChoice for Shift {
        Morning "morning" => Shift::Morning,
        Day "day" => Shift::Day,
        Evening "evening" => Shift::Evening,
        Night "night" => Shift::Night,
    }
    WeatherChoice for Weather {
        Fair "fair" => Weather::Fair,
        Cloudy "cloudy" => Weather::Cloudy,
        Rain "rain" => Weather::Rain,
    }
    LightChoice for LightRule {
        Temperate "temperate" => LightRule::Temperate,
        Nordic "nordic" => LightRule::Nordic,
    }
    EncounterChoice for EncounterRate {
        Shift "shift" => EncounterRate::Shift,
        Hex "hex" => EncounterRate::Hex,
        Off "off" => EncounterRate::Off,
    }
    CampEncounterChoice for CampEncounterRate {
        Day "day" => CampEncounterRate::Day,
        Shift "shift" => CampEncounterRate::Shift,
        Off "off" => CampEncounterRate::Off,
    }
    ColdChoice for ColdInterval {
        Season "season" => ColdInterval::Season,
        Never "never" => ColdInterval::Never,
        Day "day" => ColdInterval::Day,
        Shift "shift" => ColdInterval::Shift,
    }
    RollModeChoice for RollMode {
        Tap "tap" => RollMode::Tap,
        AlwaysAsk "always ask" => RollMode::AlwaysAsk,
        Automatic "automatic" => RollMode::Automatic,
        AutomaticPush "push failures" => RollMode::AutomaticPush,
    }
    RollChoiceOption for RollChoice {
        Roll "roll" => RollChoice::Roll,
        RollAndKeep "roll and keep" => RollChoice::RollAndKeep,
        Push "push" => RollChoice::Push,
        Keep "keep" => RollChoice::Keep,
    }
    CampChoice for Option<Camp> {
        NoCamp "none" => None,
        Open "made" => Some(Camp::Open),
        Hidden "hidden" => Some(Camp::Hidden),
    }
    HotspotChoice for Option<Hotspot> {
        NoHotspot "none" => None,
        Weak "weak" => Some(Hotspot::Weak),
        Strong "strong" => Some(Hotspot::Strong),
        Extreme "extreme" => Some(Hotspot::Extreme),
    }
    HardshipChoice for Hardship {
        Starving "starving" => Hardship::Starving,
        Dehydrated "dehydrated" => Hardship::Dehydrated,
        SleepDeprived "sleep deprived" => Hardship::SleepDeprived,
        Hypothermic "hypothermic" => Hardship::Hypothermic,
        Sick "disease" => Hardship::Sick,
        RadiationSick "radiation sickness" => Hardship::RadiationSick,
    }
}
