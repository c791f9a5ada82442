//! What is remembered of a target: its cover, its armor if it has no sheet, and each attacker's range and aim.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::{
    rules::combat::situation::{Aim, Cover, Extent, Range},
    store::Record,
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
pub(in crate::table) struct Stance {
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
    const UNDOABLE: bool = true;
}

impl Cover {
    /// With what was typed on top. A rating alone means partial cover.
    pub(in crate::table::combat) fn amended(self, extent: Option<Extent>, rating: Option<u32>) -> Result<Self> {
        let unsaid =
            if self.extent == Extent::None && rating.is_some_and(|it| it > 0) { Extent::Partial } else { self.extent };
        match (extent.unwrap_or(unsaid), rating) {
            (Extent::None, _) => Ok(Self::default()),
            (_, None) if self.extent == Extent::None => Err(CombatRefusal::NeedsCoverRating.into()),
            (extent, rating) => Ok(Self { extent, rating: rating.unwrap_or(self.rating) }),
        }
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
        let marked = marks.iter().rev().find_map(|label| Cover::from_mark(label));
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
