//! The macro for options that take one of a list, and the classic games' options.

use crate::{
    rules::{
        combat::situation::{Circumstance, RangeBand},
        game::Game,
        initiative::setup::InitiativeSystem,
        map::hex::Bearing,
        owb::{
            OwbClass,
            creation::{OwbAbilityMethod, OwbPlayLevel},
            play::SaveThreat,
        },
        v22::{
            V22Attribute,
            body::BodyLocation,
            equipment::EquipmentCategory,
            initiative::{MilitaryStatus, WoundLevel},
            task::TaskDifficulty,
            war,
        },
        vehicle::figures::Facing,
    },
    table::StarterUse,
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
    StarterChoice for StarterUse {
        All "all" => StarterUse::All,
        Gear "gear" => StarterUse::Gear,
        Off "off" => StarterUse::Off,
    }
    RangeChoice for RangeBand {
        Short "short" => RangeBand::Short,
        Medium "medium" => RangeBand::Medium,
        Long "long" => RangeBand::Long,
        Extreme "extreme" => RangeBand::Extreme,
    }
    LightChoice for Option<Circumstance> {
        Day "daylight" => None,
        Dim "dim" => Some(Circumstance::Dim),
        Darkness "darkness" => Some(Circumstance::Darkness),
        Smoke "smoke" => Some(Circumstance::Smoke),
    }
    WeatherChoice for Option<Circumstance> {
        Fair "fair" => None,
        Rain "rain" => Some(Circumstance::Rain),
        Snow "snow" => Some(Circumstance::Snow),
        Wind "wind" => Some(Circumstance::Wind),
    }
    DirectionChoice for Bearing {
        North "north" => Bearing::North,
        Northeast "northeast" => Bearing::Northeast,
        East "east" => Bearing::East,
        Southeast "southeast" => Bearing::Southeast,
        South "south" => Bearing::South,
        Southwest "southwest" => Bearing::Southwest,
        West "west" => Bearing::West,
        Northwest "northwest" => Bearing::Northwest,
    }
    FacingChoice for Facing {
        Front "front" => Facing::Front,
        Side "side" => Facing::Side,
        Rear "rear" => Facing::Rear,
    }
    GameChoice for Game {
        Fourth "fourth edition" => Game::Fourth,
        V22 "v2.2" => Game::V22,
        Owb "white box" => Game::Owb,
    }
    SystemChoice for Option<InitiativeSystem> {
        Cards "fourth edition" => None,
        Rating "v2.2" => Some(InitiativeSystem::Rating),
        PerFight "v2.2 random per fight" => Some(InitiativeSystem::PerFight),
        PerTurn "v2.2 random per turn" => Some(InitiativeSystem::PerTurn),
        Agility "v2.2 agility" => Some(InitiativeSystem::Agility),
        Terms "v2.2 military terms" => Some(InitiativeSystem::Terms),
        Sides "white box" => Some(InitiativeSystem::Sides),
        Individual "white box individual" => Some(InitiativeSystem::Individual),
    }
    SecondChoice for i32 {
        Six "at 6 or more" => 6,
        Eight "at 8 or more" => 8,
    }
    CoolnessChoice for bool {
        Rolled "rolled" => false,
        Terms "military terms" => true,
    }
    WoundChoice for WoundLevel {
        Slight "slight" => WoundLevel::Slight,
        Serious "serious" => WoundLevel::Serious,
        Critical "critical" => WoundLevel::Critical,
        Healed "none" => WoundLevel::None,
    }
    BodyLocationChoice for BodyLocation {
        Head "head" => BodyLocation::Head,
        Chest "chest" => BodyLocation::Chest,
        Abdomen "abdomen" => BodyLocation::Abdomen,
        RightArm "right arm" => BodyLocation::RightArm,
        LeftArm "left arm" => BodyLocation::LeftArm,
        RightLeg "right leg" => BodyLocation::RightLeg,
        LeftLeg "left leg" => BodyLocation::LeftLeg,
    }
    DifficultyChoice for TaskDifficulty {
        Easy "easy" => TaskDifficulty::Easy,
        Average "average" => TaskDifficulty::Average,
        Difficult "difficult" => TaskDifficulty::Difficult,
        Formidable "formidable" => TaskDifficulty::Formidable,
        Impossible "impossible" => TaskDifficulty::Impossible,
    }
    AttributeChoice for V22Attribute {
        Str "STR" => V22Attribute::Str,
        Agl "AGL" => V22Attribute::Agl,
        Con "CON" => V22Attribute::Con,
        Int "INT" => V22Attribute::Int,
        Edu "EDU" => V22Attribute::Edu,
        Chr "CHR" => V22Attribute::Chr,
    }
    StatusChoice for MilitaryStatus {
        Regular "regular" => MilitaryStatus::Regular,
        Reservist "reservist" => MilitaryStatus::Reservist,
        Draftee "draftee" => MilitaryStatus::Draftee,
    }
    // The modern method takes its terms from another option.
    WarChoice for Option<war::WarMethod> {
        Classic "classic" => Some(war::WarMethod::Classic),
        Modern "modern" => None,
        D100 "revised d100" => Some(war::WarMethod::RevisedD100),
        D10 "revised d10" => Some(war::WarMethod::RevisedD10),
    }
    CategoryChoice for EquipmentCategory {
        Animals "animals" => EquipmentCategory::Animals,
        Food "food" => EquipmentCategory::Food,
        Fuel "fuel" => EquipmentCategory::Fuel,
        Tools "tools" => EquipmentCategory::Tools,
        CivilianAmmunition "civilian ammunition" => EquipmentCategory::CivilianAmmunition,
        MilitaryAmmunition "military ammunition" => EquipmentCategory::MilitaryAmmunition,
        SupportWeapons "support weapons" => EquipmentCategory::SupportWeapons,
        CivilianVehicles "civilian vehicles" => EquipmentCategory::CivilianVehicles,
        MilitaryVehicles "military vehicles" => EquipmentCategory::MilitaryVehicles,
    }
    ThreatChoice for SaveThreat {
        Wreck "destroyed vehicle" => SaveThreat::Wreck,
        Morale "morale" => SaveThreat::Morale,
    }
    ClassChoice for OwbClass {
        Charmer "charmer" => OwbClass::Charmer,
        CombatEngineer "combat engineer" => OwbClass::CombatEngineer,
        Grunt "grunt" => OwbClass::Grunt,
        Sniper "sniper" => OwbClass::Sniper,
        Tactician "tactician" => OwbClass::Tactician,
        Wheelman "wheelman" => OwbClass::Wheelman,
        Partisan "partisan" => OwbClass::Partisan,
        Defector "defector" => OwbClass::Defector,
    }
    AbilitiesChoice for OwbAbilityMethod {
        Twilight "4d6-4" => OwbAbilityMethod::Twilight,
        Points "64 points" => OwbAbilityMethod::Points,
        InOrder "3d6 in order" => OwbAbilityMethod::InOrder,
        Arranged "3d6 arranged" => OwbAbilityMethod::Arranged,
        BestThree "best three of 4d6" => OwbAbilityMethod::BestThree,
    }
    PlayChoice for OwbPlayLevel {
        Traditional "traditional" => OwbPlayLevel::Traditional,
        Heroic "heroic" => OwbPlayLevel::Heroic,
        Inglorious "inglorious" => OwbPlayLevel::Inglorious,
    }
}
