//! Options that take one of a list, and those of the older games.

use crate::rules::{
    game::Game,
    initiative::setup::System,
    owb::{
        Class,
        creation::{Method, Play},
        play::Threat,
    },
    v22::{
        Attribute,
        equipment::Category,
        initiative::{Status, Wound},
        task::Difficulty,
        war,
    },
};

macro_rules! choices {
    ($($name:ident for $target:ty { $($variant:ident $label:tt => $value:expr,)+ })+) => {$(
        #[derive(Clone, Copy, poise::ChoiceParameter)]
        pub enum $name { $(#[name = $label] $variant,)+ }

        impl $name {
            pub fn value(self) -> $target {
                match self { $(Self::$variant => $value,)+ }
            }
        }
    )+};
}
pub(crate) use choices;

choices! {
    GameChoice for Game {
        Fourth "fourth edition" => Game::Fourth,
        V22 "v2.2" => Game::V22,
        Owb "white box" => Game::Owb,
    }
    SystemChoice for Option<System> {
        Cards "fourth edition" => None,
        Rating "v2.2" => Some(System::Rating),
        PerFight "v2.2 random per fight" => Some(System::PerFight),
        PerTurn "v2.2 random per turn" => Some(System::PerTurn),
        Agility "v2.2 agility" => Some(System::Agility),
        Terms "v2.2 military terms" => Some(System::Terms),
        Sides "white box" => Some(System::Sides),
        Individual "white box individual" => Some(System::Individual),
    }
    SecondChoice for i32 {
        Six "at 6 or more" => 6,
        Eight "at 8 or more" => 8,
    }
    CoolnessChoice for bool {
        Rolled "rolled" => false,
        Terms "military terms" => true,
    }
    WoundChoice for Wound {
        Slight "slight" => Wound::Slight,
        Serious "serious" => Wound::Serious,
        Critical "critical" => Wound::Critical,
        Healed "none" => Wound::None,
    }
    DifficultyChoice for Difficulty {
        Easy "easy" => Difficulty::Easy,
        Average "average" => Difficulty::Average,
        Difficult "difficult" => Difficulty::Difficult,
        Formidable "formidable" => Difficulty::Formidable,
        Impossible "impossible" => Difficulty::Impossible,
    }
    AttributeChoice for Attribute {
        Str "STR" => Attribute::Str,
        Agl "AGL" => Attribute::Agl,
        Con "CON" => Attribute::Con,
        Int "INT" => Attribute::Int,
        Edu "EDU" => Attribute::Edu,
        Chr "CHR" => Attribute::Chr,
    }
    StatusChoice for Status {
        Regular "regular" => Status::Regular,
        Reservist "reservist" => Status::Reservist,
        Draftee "draftee" => Status::Draftee,
    }
    // The modern method takes its terms from another option.
    WarChoice for Option<war::Method> {
        Classic "classic" => Some(war::Method::Classic),
        Modern "modern" => None,
        D100 "revised d100" => Some(war::Method::RevisedD100),
        D10 "revised d10" => Some(war::Method::RevisedD10),
    }
    CategoryChoice for Category {
        Animals "animals" => Category::Animals,
        Food "food" => Category::Food,
        Fuel "fuel" => Category::Fuel,
        Tools "tools" => Category::Tools,
        CivilianAmmunition "civilian ammunition" => Category::CivilianAmmunition,
        MilitaryAmmunition "military ammunition" => Category::MilitaryAmmunition,
        SupportWeapons "support weapons" => Category::SupportWeapons,
        CivilianVehicles "civilian vehicles" => Category::CivilianVehicles,
        MilitaryVehicles "military vehicles" => Category::MilitaryVehicles,
    }
    ThreatChoice for Threat {
        Wreck "destroyed vehicle" => Threat::Wreck,
        Morale "morale" => Threat::Morale,
    }
    ClassChoice for Class {
        Charmer "charmer" => Class::Charmer,
        CombatEngineer "combat engineer" => Class::CombatEngineer,
        Grunt "grunt" => Class::Grunt,
        Sniper "sniper" => Class::Sniper,
        Tactician "tactician" => Class::Tactician,
        Wheelman "wheelman" => Class::Wheelman,
        Partisan "partisan" => Class::Partisan,
        Defector "defector" => Class::Defector,
    }
    AbilitiesChoice for Method {
        Twilight "4d6-4" => Method::Twilight,
        Points "64 points" => Method::Points,
        InOrder "3d6 in order" => Method::InOrder,
        Arranged "3d6 arranged" => Method::Arranged,
        BestThree "best three of 4d6" => Method::BestThree,
    }
    PlayChoice for Play {
        Traditional "traditional" => Play::Traditional,
        Heroic "heroic" => Play::Heroic,
        Inglorious "inglorious" => Play::Inglorious,
    }
}
