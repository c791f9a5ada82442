//! The parts of a sheet that have a limit, in any of the games.

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum SheetQuantity {
    NameChars,
    StatsLineChars,
    Specialties,
    Conditions,
    NotesChars,
    StoryLines,
    StoryLineChars,
    SheetNumber,
    EffectNoteChars,
    HealTimeChars,
    Modifiers,
    ModifierSize,
    KindsOfGear,
    ItemsPerName,
    ItemsPerId,
    Pieces,
    Weight,
    ReliabilityOrArmor,
    WeaponFigure,
    MagazineCapacity,
    SpareMagazines,
    RoundsInMagazine,
    Skills,
    SkillNameChars,
    NationalityOrRankChars,
    ProfessionOrLanguagesChars,
}
