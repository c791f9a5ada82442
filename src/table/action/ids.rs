//! The id of each kind of record. They are declared here so that a record can refer to one in a higher layer.

crate::engine::record_ids! {
    CharacterId,
    CreationId,
    FightId,
    PackId,
    /// An attack that waits for its weapon's class.
    PendingAttackId,
    /// A roll with `/dice`, or in a classic game.
    PlainDiceId,
    RollId,
    SceneId,
}
