//! The classic games' buttons, some of which are on the initiative board.

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum ClassicAction {
    /// For these two, the record is the fight and the step is its turn.
    ClassicAttack,
    ClassicRoll,
    /// A menu that one of those opens. Its step also numbers the menu.
    ClassicPick,
    /// Its record is a request. Its step is 1 to roll for someone else.
    ClassicAnswer,
    /// Its record is the sheet whose damage it was offered for.
    OurThresholds,
}
