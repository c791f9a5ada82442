//! What is remembered of a target: its cover, its armor if it has no sheet, and each attacker's range and aim.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::{
    engine::{
        erasure::{ErasedUser, UserRelation},
        record::{ExportRule, Migration, Record, RecordKey, Retention, register_record},
    },
    limits::ATTACKERS_REMEMBERED_PER_TARGET,
    rules::{
        combat::{
            mark::MarkLabel,
            situation::{Aim, Cover, CoverExtent, RangeBand},
        },
        names::fold,
    },
    table::{
        FightId, Result, Tx,
        combat::{CombatRefusal, participants::Participant},
        fights::links,
    },
};

/// Under `channel/target`. It is ignored once the fight that it was stored in has ended.
#[derive(Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(in crate::table::combat) struct TargetMemory {
    fight: Option<FightId>,
    pub cover: Cover,
    /// The cover named by a mark on the target. When that mark changes, `cover` is reset.
    #[serde(skip_serializing_if = "Option::is_none")]
    marked: Option<Cover>,
    pub armor: u32,
    /// By attacker.
    from: BTreeMap<String, (RangeBand, Aim)>,
}

impl Record for TargetMemory {
    const KIND: &'static str = "stance";
    const KEY: RecordKey = RecordKey::ChannelAndName;
    const RETENTION: Retention = Retention::Lasting;
    const UNDOABLE: bool = true;
    const EXPORT: ExportRule = ExportRule::Within(crate::table::combat::SCENE_EXPORT_BOUNDS);
    const MIGRATIONS: &'static [Migration] = &[];

    fn is_valid(&self) -> bool {
        true
    }

    fn erase_user(&mut self, id: &str, user: &ErasedUser) -> UserRelation {
        // Someone with no sheet and no place in the fight is known by their name.
        let mut keys = user.names.iter().map(|name| format!("~{}", fold(name)));
        UserRelation::owned_if(keys.any(|key| id.ends_with(&key) || self.from.contains_key(&key)))
    }
}
register_record!(TargetMemory);

/// `cover`, changed by the typed options. A rating alone means partial cover.
pub(in crate::table::combat) fn amended_cover(
    cover: Cover,
    extent: Option<CoverExtent>,
    rating: Option<u32>,
) -> Result<Cover> {
    let default_extent = if cover.extent == CoverExtent::None && rating.is_some_and(|rating| rating > 0) {
        CoverExtent::Partial
    } else {
        cover.extent
    };
    match (extent.unwrap_or(default_extent), rating) {
        (CoverExtent::None, _) => Ok(Cover::default()),
        (_, None) if cover.extent == CoverExtent::None => Err(CombatRefusal::NeedsCoverRating.into()),
        (extent, rating) => Ok(Cover { extent, rating: rating.unwrap_or(cover.rating) }),
    }
}

fn key(tx: &Tx<'_>, target: &Participant) -> String {
    format!("{}/{}", tx.fight_channel, target.key())
}

impl TargetMemory {
    pub async fn of(tx: &Tx<'_>, target: &Participant) -> Result<Self> {
        let fight = target.combatant_ref.map(|combatant_ref| combatant_ref.fight);
        let stored = tx.get::<Self>(key(tx, target)).await?;
        let mut memory = stored.filter(|memory| memory.fight == fight).unwrap_or(Self { fight, ..Self::default() });
        let marks = if let Some(combatant_ref) = target.combatant_ref {
            links::marks_on(tx, combatant_ref).await?
        } else {
            Vec::new()
        };
        let marked = marks
            .iter()
            .rev()
            .find_map(|label| if let MarkLabel::Cover(cover, _) = label { Some(*cover) } else { None });
        if marked != memory.marked {
            memory.cover = match marked {
                Some(Cover { extent, rating: 0 }) => Cover { extent, ..memory.cover },
                marked => marked.unwrap_or_default(),
            };
            memory.marked = marked;
        }
        Ok(memory)
    }

    /// `usual` is the fight's range.
    pub fn range_and_aim(&self, attacker: &Participant, usual: RangeBand) -> (RangeBand, Aim) {
        self.from.get(&attacker.key()).copied().unwrap_or((usual, Aim::default()))
    }

    pub fn remember(&mut self, attacker: &Participant, (range, aim): (RangeBand, Aim), usual: RangeBand) {
        self.from.remove(&attacker.key());
        if self.from.len() >= ATTACKERS_REMEMBERED_PER_TARGET {
            self.from.pop_first();
        }
        if (range, aim) != (usual, Aim::default()) {
            self.from.insert(attacker.key(), (range, aim));
        }
    }

    /// Nothing is remembered of a target with no name. A combatant's cover also goes on the board.
    pub async fn save(mut self, tx: &mut Tx<'_>, target: &Participant) -> Result<()> {
        let is_changed = self != Self::of(tx, target).await?;
        let unmarked = target.combatant_ref.filter(|_| self.cover != self.marked.unwrap_or_default());
        if let Some(combatant_ref) = unmarked {
            combatant_ref.mark_cover(tx, self.cover).await?;
            self.marked = Some(self.cover).filter(|cover| cover.extent != CoverExtent::None);
        }
        if *target != Participant::default() && (is_changed || unmarked.is_some()) {
            tx.put(key(tx, target), &self)?;
        }
        Ok(())
    }
}
