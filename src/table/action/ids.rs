//! The id of each kind of record. They are declared here so that a record can refer to one in a higher layer.

crate::engine::record_ids! {
    CharacterId,
    /// A referee's call for a roll in a classic game.
    ClassicRequestId,
    CreationId,
    FightId,
    /// The questions at the end of a game.
    AwardId,
    /// A list of gear that waits for an answer.
    PendingGearId,
    JournalItemId,
    PackId,
    /// An attack that waits for its weapon's class.
    PendingAttackId,
    /// A roll with `/dice`, or in a classic game.
    PlainDiceId,
    RollId,
    SceneId,
    /// A journey gets a new one each time that the clock moves.
    ShiftId,
    VehicleId,
}
