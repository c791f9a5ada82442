//! Damage and healing in the classic games: hit points in White Box, and hit locations in version 2.2.

use itertools::Itertools;

use super::{
    ClassicChangeKind, ClassicRefusal,
    targets::{ClassicTarget, Targets},
    thresholds,
};
use crate::{
    rules::{
        classic::line::EditLineParseError,
        game::{AnySheet, Game},
        notation::Visibility,
        v22::body::{BodyDamage, BodyLocation, WoundThresholds},
    },
    table::{
        CampaignId, CharacterId, MessageId, PlainDiceId, Result, Tx,
        fights::{self, FightUpdate},
        rolls::plain_dice::{self, AppliedHits, NewPlainDice, VisiblePlainDice},
    },
};

#[derive(Clone, Copy)]
pub struct ClassicHarm {
    /// Negative points heal.
    pub points: i32,
    pub location: Option<BodyLocation>,
}

/// Someone as they are after damage or healing.
pub struct HarmedTarget {
    pub name: String,
    pub sheet: Option<AnySheet>,
    /// What the fight has counted for one with no sheet of their own.
    pub damage: Option<u32>,
}

pub struct HarmedTargets {
    pub campaign: CampaignId,
    pub targets: Vec<HarmedTarget>,
    /// Some are NPCs, so only the caller may see this.
    pub has_npcs: bool,
    /// A version 2.2 sheet whose wound does not follow, since the campaign has given no thresholds.
    pub lacks_thresholds: Option<CharacterId>,
    /// The wounds of those with no sheet of their own.
    pub wounds: Vec<FightUpdate>,
}

impl ClassicHarm {
    /// Healing needs no location while only one is hurt.
    fn location_on(self, body: BodyDamage) -> Result<BodyLocation> {
        if self.points >= 0 {
            return Ok(self.location.ok_or(ClassicRefusal::NeedsLocation)?);
        }
        let hurt = body.hurt().map(|(location, _)| location);
        match Vec::from_iter(hurt.filter(|&hurt| self.location.is_none_or(|typed| typed == hurt)))[..] {
            [] => Err(ClassicRefusal::NotHurtThere.into()),
            [only] => Ok(only),
            _ => Err(ClassicRefusal::NeedsLocation.into()),
        }
    }

    fn apply_to_sheet(self, sheet: &mut AnySheet, thresholds: Option<WoundThresholds>) -> Result<()> {
        match sheet {
            AnySheet::V22(sheet) => {
                let location = self.location_on(sheet.damage)?;
                sheet.rewound(thresholds, thresholds, |body| body.change(location, self.points));
            }
            AnySheet::Owb(sheet) => {
                let maximum = sheet.max_hp.ok_or(EditLineParseError::Unset { figure: "max hp", example: 9 })?;
                sheet.damage = (sheet.damage + self.points).clamp(0, maximum);
            }
            AnySheet::Fourth(_) => {}
        }
        Ok(())
    }

    async fn apply(
        self,
        tx: &mut Tx<'_>,
        game: Game,
        target: ClassicTarget,
        thresholds: Option<WoundThresholds>,
    ) -> Result<(HarmedTarget, Option<FightUpdate>)> {
        let mut sheet = target.sheet();
        sheet.take_if(|sheet| {
            target.member.is_some() && matches!(sheet, AnySheet::Owb(model) if model.max_hp.is_none())
        });
        sheet.as_mut().map(|sheet| self.apply_to_sheet(sheet, thresholds)).transpose()?;
        let Some(member) = target.member else {
            if let Some((mut character, sheet)) = target.character.zip(sheet.clone()) {
                *character.sheet_mut() = sheet;
                character.save(tx)?;
            }
            return Ok((HarmedTarget { name: target.name, sheet, damage: None }, None));
        };
        let damage = match &sheet {
            Some(AnySheet::Owb(sheet)) => sheet.damage.unsigned_abs(),
            _ if game == Game::Owb => member.damage.saturating_add_signed(self.points),
            _ => {
                let mut body = member.body;
                body.change(self.location_on(body)?, self.points);
                member.combatant_ref.set_body(tx, body).await?;
                body.total()
            }
        };
        member.combatant_ref.hurt(tx, damage.cast_signed() - member.damage.cast_signed()).await?;
        let wound = match &sheet {
            Some(AnySheet::V22(sheet)) if sheet.wound != member.wound => {
                Some(fights::classic::wound(tx, &member.name, sheet.wound, false).await?)
            }
            _ => None,
        };
        Ok((HarmedTarget { name: target.name, sheet, damage: Some(damage) }, wound))
    }
}

pub async fn change(tx: &mut Tx<'_>, game: Game, names: Option<&str>, harm: ClassicHarm) -> Result<HarmedTargets> {
    if game == Game::Owb && harm.location.is_some() {
        return Err(ClassicRefusal::UnusedOption { option: "location", game }.into());
    }
    let targets = Targets::read(tx, game).await?.list(tx, names).await?;
    let kind = if harm.points < 0 { ClassicChangeKind::ClassicHealing } else { ClassicChangeKind::ClassicDamage };
    tx.label_change(kind, targets.iter().exactly_one().ok().filter(|only| !only.npc).map(|only| only.name.clone()));
    tx.journal.private |= targets.iter().any(|target| target.hidden);
    let thresholds = thresholds::load(tx).await?;
    let needs_thresholds = game == Game::V22 && thresholds.is_none();
    let mut harmed = HarmedTargets {
        campaign: tx.campaign,
        targets: Vec::new(),
        has_npcs: targets.iter().any(|target| target.npc),
        lacks_thresholds: targets
            .iter()
            .find_map(|target| Some(target.character.as_ref()?.id))
            .filter(|_| needs_thresholds),
        wounds: Vec::new(),
    };
    let is_several = targets.len() > 1;
    for target in targets {
        target.need_control()?;
        let is_unhurt = matches!(target.sheet(), Some(AnySheet::V22(sheet)) if sheet.damage.total() == 0);
        if is_several && is_unhurt && harm.points < 0 {
            harmed.targets.push(HarmedTarget { sheet: target.sheet(), name: target.name, damage: None });
            continue;
        }
        let (target, wound) = harm.apply(tx, game, target, thresholds).await?;
        harmed.targets.push(target);
        harmed.wounds.extend(wound);
    }
    Ok(harmed)
}

/// Applies those of a White Box roll's hits that the caller may apply. `message` shows the roll in public.
pub async fn apply_hits(tx: &mut Tx<'_>, id: PlainDiceId, message: Option<MessageId>) -> Result<VisiblePlainDice> {
    let thrown = plain_dice::read(tx, id).await?;
    apply_to_targets(tx, thrown, message, ClassicTarget::need_control).await
}

/// By post, a public roll's hits are applied at once.
pub(super) async fn apply_if_automatic(tx: &mut Tx<'_>, made: NewPlainDice) -> Result<NewPlainDice> {
    let has_hits =
        |thrown: &VisiblePlainDice| thrown.record.reading.as_ref().is_some_and(|reading| !reading.hits.is_empty());
    match made {
        NewPlainDice::Seen(thrown)
            if tx.applies_at_once() && thrown.record.audience() == Visibility::Public && has_hits(&thrown) =>
        {
            Ok(NewPlainDice::Seen(apply_to_targets(tx, thrown, None, |_| Ok(())).await?))
        }
        made => Ok(made),
    }
}

async fn apply_to_targets(
    tx: &mut Tx<'_>,
    mut thrown: VisiblePlainDice,
    message: Option<MessageId>,
    check_right: fn(&ClassicTarget) -> Result<()>,
) -> Result<VisiblePlainDice> {
    let id = thrown.id;
    let targets = Targets::read(tx, Game::Owb).await?;
    let mut outcome: Result<()> = Err(ClassicRefusal::AlreadyApplied.into());
    let hits = thrown.record.reading.iter_mut().flat_map(|reading| &mut reading.hits);
    for hit in Vec::from_iter(hits.filter(|hit| hit.has_killed.is_none())) {
        match targets.load(tx, hit.target).await.and_then(|target| check_right(&target).map(|()| target)) {
            Ok(target) => {
                tx.label_change(ClassicChangeKind::ClassicDamage, target.public_name());
                tx.journal.private |= target.hidden;
                let (harmed, _) = ClassicHarm { points: hit.damage.into(), location: None }
                    .apply(tx, Game::Owb, target, None)
                    .await?;
                hit.has_killed = Some(harmed.sheet.is_some_and(|sheet| sheet.is_dead()));
                outcome = Ok(());
            }
            Err(refusal @ crate::table::Error::Refused(_)) => outcome = outcome.or(Err(refusal)),
            Err(failure) => return Err(failure),
        }
    }
    outcome?;
    if let Some(reading) = &mut thrown.record.reading {
        reading.message = message.or(reading.message);
        tx.put(id, &AppliedHits(reading.hits.iter().map(|hit| hit.has_killed).collect()))?;
    }
    tx.put(id, &thrown.record)?;
    Ok(thrown)
}
