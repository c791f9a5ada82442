//! What is remembered of a target: its cover, its armor if it has no sheet, and each attacker's range and aim.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::{
    engine::{
        erasure::{ErasedUser, Tie},
        record::{Export, Key, Migration, Record, Retention, register_record},
    },
    rules::{
        combat::{
            mark::Label,
            situation::{Aim, Cover, Extent, Range},
        },
        names::fold,
    },
    table::{
        Id, Result, Tx,
        combat::{CombatRefusal, who::Who},
        fights::links,
    },
};

/// How many attackers a target remembers.
const REMEMBERED: usize = 50;

/// Under `channel/target`. It lasts as long as the fight that it was noted in.
#[derive(Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(in crate::table::combat) struct Stance {
    fight: Option<Id>,
    pub cover: Cover,
    /// What the mark said that the cover came from. The cover goes with it.
    #[serde(skip_serializing_if = "Option::is_none")]
    marked: Option<Cover>,
    pub armor: u32,
    /// By attacker.
    from: BTreeMap<String, (Range, Aim)>,
}

impl Record for Stance {
    const KIND: &'static str = "stance";
    const KEY: Key = Key::ChannelAndName;
    const RETENTION: Retention = Retention::Kept;
    const UNDOABLE: bool = true;
    const EXPORT: Export = Export::Within(crate::table::combat::BOUNDS);
    const MIGRATIONS: &'static [Migration] = &[];

    fn is_sound(&self) -> bool {
        true
    }

    fn erase_user(&mut self, id: &str, user: &ErasedUser) -> Tie {
        // Someone with no sheet and no place in the fight is known by their name.
        let mut keys = user.names.iter().map(|name| format!("~{}", fold(name)));
        Tie::own_if(keys.any(|key| id.ends_with(&key) || self.from.contains_key(&key)))
    }
}
register_record!(Stance);

/// With what was typed on top. A rating alone means partial cover.
pub(in crate::table::combat) fn amended(cover: Cover, extent: Option<Extent>, rating: Option<u32>) -> Result<Cover> {
    let unsaid =
        if cover.extent == Extent::None && rating.is_some_and(|it| it > 0) { Extent::Partial } else { cover.extent };
    match (extent.unwrap_or(unsaid), rating) {
        (Extent::None, _) => Ok(Cover::default()),
        (_, None) if cover.extent == Extent::None => Err(CombatRefusal::NeedsCoverRating.into()),
        (extent, rating) => Ok(Cover { extent, rating: rating.unwrap_or(cover.rating) }),
    }
}

fn key(tx: &Tx<'_>, target: &Who) -> String {
    format!("{}/{}", tx.fight_channel, target.key())
}

impl Stance {
    pub async fn of(tx: &Tx<'_>, target: &Who) -> Result<Self> {
        let fight = target.spot.map(|spot| spot.fight);
        let stored = tx.get::<Self>(key(tx, target)).await?;
        let mut stance = stored.filter(|stance| stance.fight == fight).unwrap_or(Self { fight, ..Self::default() });
        let marks = if let Some(spot) = target.spot { links::marks_on(tx, spot).await? } else { Vec::new() };
        let marked =
            marks.iter().rev().find_map(|label| if let Label::Cover(cover, _) = label { Some(*cover) } else { None });
        if marked != stance.marked {
            stance.cover = match marked {
                Some(Cover { extent, rating: 0 }) => Cover { extent, ..stance.cover },
                marked => marked.unwrap_or_default(),
            };
            stance.marked = marked;
        }
        Ok(stance)
    }

    pub fn range_and_aim(&self, attacker: &Who) -> (Range, Aim) {
        self.from.get(&attacker.key()).copied().unwrap_or_default()
    }

    pub fn remember(&mut self, attacker: &Who, range: Range, aim: Aim) {
        self.from.remove(&attacker.key());
        if self.from.len() >= REMEMBERED {
            self.from.pop_first();
        }
        if (range, aim) != Default::default() {
            self.from.insert(attacker.key(), (range, aim));
        }
    }

    /// Nothing is remembered of a target with no name.
    pub async fn keep(&self, tx: &mut Tx<'_>, target: &Who) -> Result<()> {
        if *target != Who::default() && *self != Self::of(tx, target).await? {
            tx.put(key(tx, target), self)?;
        }
        Ok(())
    }
}
