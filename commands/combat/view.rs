//! A scene as its one message.

use strum::VariantArray;

use super::{SceneAction, outcomes};
use crate::{
    commands::{
        gear::GearAction,
        init::{FightAction, waiting::name},
        roll::{
            self,
            faces::{self, OpposingResult},
        },
        shared::{map, turn::TurnAction, vehicle, words},
    },
    discord::{
        control::Control,
        message::{Button, Card, Menu, Reply},
        text::{dotted, escape, escape_entry, join, labelled, mention, signed},
    },
    i18n::t,
    rules::{
        combat::{
            self,
            mark::MarkLabel,
            situation::{Aim, AttackModifierReason},
        },
        rating::Rating,
    },
    table::{
        RollId, UserId,
        combat::{
            ShownScene,
            assist::AssistOutcome,
            attack::{AttackStage, Landing},
            shown::{
                AwaitedAction, ParticipantName, SceneDetails, ShownAnswer, ShownAttack, ShownRequest, ShownSceneKind,
            },
        },
        fights::links::AttackerTurn,
        rolls::{RollPurpose, VisibleRoll},
    },
};

const INJURY_BUTTONS: usize = 2;

fn button(shown: &ShownScene, label: impl Into<String>, action: SceneAction, step: u64) -> Button {
    Button::new(label, Control::new(action, shown.campaign, shown.id, step))
}

pub fn reason((reason, value): &(AttackModifierReason, i32)) -> String {
    let text = match reason {
        AttackModifierReason::Range(range) => t!(combat_reason_range, range = range.to_string()),
        AttackModifierReason::Aim(Aim::None) => t!(combat_reason_not_aimed),
        AttackModifierReason::Aim(Aim::Fast) => t!(combat_reason_aimed),
        AttackModifierReason::Aim(Aim::Scope) => t!(combat_reason_scope),
        AttackModifierReason::Aim(Aim::Rest) => t!(combat_reason_rest),
        AttackModifierReason::FullCover => t!(combat_reason_full_cover),
        AttackModifierReason::Unsupported => t!(combat_reason_unsupported),
        AttackModifierReason::Called(location) => t!(combat_reason_called, location = location.to_string()),
        AttackModifierReason::Group(others) => t!(combat_reason_group, others),
        AttackModifierReason::Distance(hexes) => map::words::distance(*hexes),
        AttackModifierReason::UnknownRange => t!(map_reason_unknown_range),
        AttackModifierReason::Facing(facing) => t!(vehicle_reason_facing, facing = vehicle::facing(*facing)),
        AttackModifierReason::CalledPart(part) => t!(vehicle_reason_called, part = vehicle::part(*part)),
        AttackModifierReason::Position => t!(map_reason_position),
        AttackModifierReason::Other(circumstance) => words::mark(&MarkLabel::Circumstance(*circumstance)),
    };
    if *value == 0 { text } else { format!("{text} {}", signed(*value)) }
}

/// Each way to spend the ammo sixes, as buttons or, if there are many, a menu.
fn add_spending_controls(shown: &ShownScene, rolled: &VisibleRoll, reply: &mut Reply) {
    let sixes = rolled.result.ammo_sixes;
    let ways = (0..=rolled.most_extra_hits()).map(|extra| {
        let damage = (sixes > extra).then(|| t!(combat_spend_damage, damage = sixes - extra));
        let hits = (extra > 0).then(|| t!(combat_spend_hits, hits = extra));
        (join(damage.into_iter().chain(hits), ", "), u64::from(extra) * 2 + u64::from(rolled.result.pushed))
    });
    match rolled.most_extra_hits() {
        0 if rolled.state.is_ok() => {}
        0 => reply
            .buttons
            .push(button(shown, t!(combat_button_keep), SceneAction::Spend, rolled.result.pushed.into()).primary()),
        1..=2 => reply.buttons.extend(ways.map(|(label, step)| button(shown, label, SceneAction::Spend, step))),
        _ => reply.menus.push(Menu {
            control: Control::new(SceneAction::Spend, shown.campaign, shown.id, 0),
            placeholder: t!(combat_spend_placeholder),
            options: ways.map(|(label, step)| (label, step.to_string())).collect(),
            picks: 1..=1,
        }),
    }
}

fn attack(shown: &ShownScene, attack: &ShownAttack, reply: &mut Reply) -> Vec<String> {
    let target = shown.targets.first().map(|target| name(&target.name)).unwrap_or_default();
    let mut heading = vec![format!("{} → {target}", name(&attack.attacker))];
    heading.extend((!attack.modifiers.is_empty()).then(|| dotted(attack.modifiers.iter().map(reason))));
    heading.extend(attack.is_extra_action.then(|| t!(combat_extra_action, name = name(&attack.attacker))));
    heading.extend((attack.is_standing_block).then(|| t!(post_blocks_unasked, name = &target)));
    heading.extend(attack.is_extra_block.then(|| t!(combat_extra_action, name = target)));
    reply.content = heading.join("\n");
    let roll = attack.roll.and_then(|id| shown.rolls.get(&id));
    let mut lines = Vec::new();
    match (attack.stage, roll) {
        (AttackStage::Declaring, _) => {
            lines.push(t!(combat_block_explained));
            reply.buttons.extend([
                button(shown, t!(combat_button_block), SceneAction::Declare, 1),
                button(shown, t!(combat_button_no_block), SceneAction::Declare, 0),
            ]);
        }
        (AttackStage::BlockDice, _) => {
            reply.buttons.push(button(shown, t!(combat_button_roll_the_block), SceneAction::Block, 0).primary())
        }
        (AttackStage::Deciding(id), _) if Some(id) != attack.roll => {}
        (AttackStage::Deciding(_) | AttackStage::Spending { .. }, Some(roll)) => {
            add_spending_controls(shown, roll, reply);
            if roll.most_extra_hits() > 0 && !attack.second_choices.is_empty() {
                let control = Control::new(SceneAction::SecondTarget, shown.campaign, shown.id, 0);
                reply.menus.push(Menu {
                    picks: 1..=1,
                    ..super::near::menu(control, t!(map_pick_second), &attack.second_choices)
                });
                lines.extend(attack.second.as_ref().map(|second| t!(map_extra_hits_go_to, name = name(second))));
            }
        }
        _ => {}
    }
    let rolled = roll.map_or(0, |roll| roll.result.successes);
    match attack.net {
        Some(1..) if attack.killing_blow => lines.push(t!(combat_cannot_kill)),
        Some(0) if attack.is_blocked && rolled > 0 => lines.push(t!(combat_blocked)),
        Some(net) if net != rolled => lines.push(t!(combat_counts_as, successes = net)),
        _ => {}
    }
    let friends = join(shown.targets.iter().filter(|target| target.is_in_line).map(|friend| name(&friend.name)), ", ");
    lines.extend((attack.net.is_none() && !friends.is_empty()).then(|| t!(map_friends_in_line, names = friends)));
    lines.extend(attack.stray.map(|faces| t!(map_stray_dice, dice = dotted(faces), hits = faces.contains(&6))));
    lines.extend(attack.net.and_then(|net| explosion(shown, attack, net, reply)));
    lines
}

/// Where an explosive or a harmless grenade came down, and what is still to be said of it.
fn explosion(shown: &ShownScene, attack: &ShownAttack, net: u32, reply: &mut Reply) -> Option<String> {
    let strays = attack.scatter.is_some();
    let place = match attack.landing {
        Some(Landing::At(hex)) => Some(t!(map_lands, hex = hex.to_string(), strays)),
        Some(Landing::OffMap) => Some(t!(map_lands_off_map)),
        None if attack.has_landed => strays.then(|| t!(map_lands_unseen)),
        None => attack.scatter.filter(|_| net == 0).map(|(hexes, direction)| t!(combat_scatters, hexes, direction)),
    };
    let sentences = match attack.blast {
        Some(power) => {
            let asks = attack.is_by_combatant && !attack.is_blast_complete;
            let near = asks.then(|| button(shown, t!(combat_button_who_is_near), SceneAction::BlastNear, 0));
            reply
                .buttons
                .extend(near.map(|near| if attack.has_landed && !attack.awaits_blast { near } else { near.primary() }));
            reply.buttons.extend(
                attack.awaits_blast.then(|| button(shown, t!(combat_button_nobody_near), SceneAction::NobodyNear, 0)),
            );
            let hint = match (attack.is_by_combatant, attack.has_landed) {
                (false, _) => Some(t!(combat_say_who_is_near)),
                (_, false) => attack.awaits_blast.then(|| t!(combat_blast_is_unrolled)),
                _ if attack.awaits_blast => Some(t!(map_blast_reaches_more)),
                _ => shown
                    .targets
                    .iter()
                    .all(|target| target.blast.is_none() && (target.vehicle.is_none() || target.hits.is_empty()))
                    .then(|| t!(map_blast_reaches_nobody_in_sight)),
            };
            vec![Some(t!(combat_explodes, power = power.to_string())), place, hint]
        }
        None if attack.leaves_smoke && matches!(attack.landing, Some(Landing::At(_))) => {
            vec![place, Some(t!(map_smoke_rises))]
        }
        None if attack.blast_only => vec![Some(t!(combat_hurts_no_one)), place],
        None => return None,
    };
    Some(join(sentences.into_iter().flatten(), " "))
}

fn tally(shown: &ShownScene, request: &ShownRequest, asked: &ShownAnswer) -> String {
    let rolled = asked.roll.and_then(|id| shown.rolls.get(&id));
    let result = match (rolled, &asked.passive) {
        (Some(rolled), _) if request.death_rolls && rolled.is_taken_back() => t!(combat_tally_undone),
        (Some(rolled), _) if request.death_rolls && rolled.result.successes == 0 => {
            if rolled.state.is_ok() {
                t!(combat_tally_failing)
            } else {
                t!(combat_tally_dead)
            }
        }
        (Some(rolled), _) => dotted(
            [faces::verdict(&rolled.result)].into_iter().chain(rolled.result.pushed.then(|| t!(combat_tally_pushed))),
        ),
        (None, Some((successes, roll))) => {
            dotted([t!(combat_tally_successes, successes)].into_iter().chain(roll.as_deref().map(faces::base_dice)))
        }
        (None, None) if shown.skipped_by.is_some() => t!(combat_tally_no_roll),
        (None, None) => "⏳".to_owned(),
    };
    let who = if asked.who == ParticipantName::Nobody { t!(combat_other_side) } else { name(&asked.who) };
    // A death roll that was made unasked has no message of its own.
    let dice = rolled
        .filter(|_| request.death_rolls && shown.is_automatic)
        .map(|rolled| faces::base_dice(&rolled.result.base));
    dotted([labelled(who, result)].into_iter().chain(dice))
}

fn request(shown: &ShownScene, request: &ShownRequest, reply: &mut Reply) -> Card {
    let mut lines: Vec<String> = request.asked.iter().map(|asked| tally(shown, request, asked)).collect();
    let waiting = request.asked.iter().any(ShownAnswer::is_due);
    let active_roll = request.active.and_then(|id| shown.rolls.get(&id));
    let active = active_roll.map(|rolled| rolled.result.successes);
    let title = match (active, request.asked.first().and_then(|asked| asked.passive.as_ref())) {
        (Some(active), Some((passive, _))) => {
            let known = active_roll
                .filter(|rolled| !rolled.involves_hidden)
                .map(|rolled| rolled.basis.name().unwrap_or(&rolled.roller.name));
            let name = known.map_or_else(|| t!(fight_name_unseen), escape);
            lines.push(match combat::opposed(active, *passive) {
                Some(net) => t!(combat_active_wins, name, margin = net),
                None if active == *passive => t!(combat_active_loses_tie, name),
                None => t!(combat_active_loses, name),
            });
            t!(combat_opposed_title)
        }
        (Some(_), None) => t!(combat_opposed_title),
        (None, _) if request.death_rolls => t!(combat_death_rolls_title),
        (None, _) => {
            let passed = shown.rolls.values().filter(|rolled| rolled.result.successes > 0).count();
            lines.push(t!(combat_request_succeeded, passed, rolled = shown.rolls.len()));
            let dice = escape(&request.dice);
            match &request.with {
                Some(gear) => t!(combat_request_with_title, dice, gear = escape_entry(gear)),
                None => t!(combat_request_title, dice),
            }
        }
    };
    if lines.is_empty() {
        lines.push(t!(combat_none_due));
    }
    if active.is_some() && waiting {
        reply.buttons.clear();
        reply.menus.clear();
    }
    if waiting || request.open_to_all {
        reply.buttons.push(button(shown, t!(combat_button_roll), SceneAction::Answer, 0).primary());
    }
    reply.buttons.extend(waiting.then(|| button(shown, t!(combat_button_roll_for_them), SceneAction::Answer, 1)));
    Card::new(title, lines)
}

/// Adds the buttons for applying results, rolling checks, passing the turn and reading the details.
fn add_target_buttons(shown: &ShownScene, reply: &mut Reply) {
    let step = shown.step;
    let unapplied = shown.awaits_applying;
    if unapplied {
        reply.buttons.push(button(shown, t!(combat_button_apply), SceneAction::Apply, step).primary());
        reply.buttons.extend(
            shown
                .calls_for_players_check
                .then(|| button(shown, t!(combat_button_apply_cuf), SceneAction::ApplyCuf, step)),
        );
        reply.buttons.extend(
            shown.turn.as_ref().map(|_| button(shown, t!(combat_button_apply_next), SceneAction::ApplyNext, step)),
        );
    }
    if let Some(has_sheet) = shown.check_due {
        reply.buttons.push(button(shown, t!(combat_button_roll_cuf), SceneAction::Cuf, 0).primary());
        reply.buttons.extend(has_sheet.then(|| button(shown, t!(combat_button_cuf_alone), SceneAction::Cuf, 1)));
    }
    reply
        .buttons
        .extend(shown.has_allies_to_check.then(|| button(shown, t!(combat_button_ally_cuf), SceneAction::AllyCuf, 0)));
    let resolved = matches!(&shown.kind, ShownSceneKind::Attack(attack) if attack.net.is_some());
    if let Some(AttackerTurn { turn, next_member, .. }) = shown.turn.as_ref().filter(|_| resolved && !unapplied) {
        // The board may be several attacks up the channel by now.
        if let Some(next) = next_member {
            let name = next.member.clone().unwrap_or_default();
            reply.buttons.push(TurnAction::TurnAttack.on_board(t!(turn_button_attack_as, name), next.control));
            reply.buttons.extend(
                next.repeatable.as_ref().map(|_| TurnAction::TurnAgain.on_board(t!(turn_button_again), next.control)),
            );
        }
        reply.buttons.push(Button::new(
            t!(combat_button_next),
            Control::new(FightAction::Next, shown.campaign, turn.fight, turn.step),
        ));
    }
    let hits = shown.targets.iter().flat_map(|target| &target.hits);
    let lacks_book = hits.filter(|hit| hit.injury.as_ref().is_none_or(|row| row.effect.starter_roll.is_some()));
    let injuries = std::collections::BTreeSet::from_iter(
        lacks_book.filter_map(|hit| Some((hit.location, *hit.crit.iter().max()?))),
    );
    let edit = |(location, result)| crate::commands::pack::injury_button(shown.campaign, location, result);
    reply.buttons.extend(injuries.into_iter().take(INJURY_BUTTONS).map(edit));
    reply.buttons.extend(shown.has_details.then(|| button(shown, t!(combat_button_details), SceneAction::Details, 0)));
}

/// How the other side's roll bears on this one's verdict.
fn contest(shown: &ShownScene, roll: RollId) -> Option<OpposingResult> {
    match &shown.kind {
        ShownSceneKind::Request(request) if request.active == Some(roll) => {
            let passive = request.asked.first().and_then(|asked| asked.passive.as_ref());
            Some(passive.map_or(OpposingResult::Undecided, |(successes, _)| OpposingResult::Against(*successes)))
        }
        ShownSceneKind::Attack(attack) if attack.roll == Some(roll) => {
            let block = shown.rolls.get(&attack.block_roll?)?;
            Some(OpposingResult::Against(block.result.successes))
        }
        _ => None,
    }
}

pub fn scene(shown: &ShownScene) -> Reply {
    let mut reply = Reply::default();
    for rolled in shown.rolls.values().filter(|rolled| matches!(rolled.purpose, RollPurpose::Within(_))) {
        let own = roll::view::contested(rolled, contest(shown, rolled.id));
        reply.emoji.extend(own.emoji);
        reply.cards.extend(own.cards);
        reply.buttons.extend(own.buttons);
        reply.menus.extend(own.menus);
    }
    let mut card = match &shown.kind {
        ShownSceneKind::Attack(shown_attack) => Card::new("", attack(shown, shown_attack, &mut reply)),
        ShownSceneKind::Blast(power) => Card::new(t!(combat_blast_title, power = power.to_string()), Vec::new()),
        ShownSceneKind::Suppression => Card::new(t!(combat_suppression_title), Vec::new()),
        ShownSceneKind::Request(shown_request) => request(shown, shown_request, &mut reply),
    };
    card.lines.extend(outcomes::lines(&shown.targets));
    card.lines.extend(outcomes::allies_line(shown));
    add_target_buttons(shown, &mut reply);
    // The buttons that move the attack on come first.
    reply.buttons.sort_by_key(|button| button.control.action.parse() == Ok(GearAction::Reload));

    let waiting = &shown.waiting;
    // A target who is sure to be needed is told at once, so that no second message is needed when their part comes.
    let is_threat =
        !waiting.is_empty() && matches!(&shown.kind, ShownSceneKind::Attack(attack) if attack.threatened_at_once);
    let targets = shown
        .targets
        .iter()
        .filter(|target| (!target.applied || target.was_applied_by_itself) && (target.has_effect() || is_threat));
    let called =
        waiting.iter().filter_map(|(who, _)| Some(who.as_ref()?.id)).chain(targets.filter_map(|target| target.owner));
    let called = std::collections::BTreeSet::from_iter(called);
    reply.pings = called.into_iter().filter(|&id| id != shown.by && shown.skipped_by.is_none()).collect();
    reply.content = join(
        [reply.content.clone(), join(reply.pings.iter().copied().map(mention), " ")]
            .iter()
            .filter(|line| !line.is_empty()),
        "\n",
    );
    if waiting.iter().any(|(_, task)| !matches!(task, AwaitedAction::Decide | AwaitedAction::PlaceBlast))
        || matches!(&shown.kind, ShownSceneKind::Request(request) if request.open_to_all)
    {
        reply.buttons.push(button(shown, t!(combat_button_skip), SceneAction::Skip, 0));
    }
    if shown.awaits_applying {
        card.footer = t!(combat_not_applied);
    } else if shown.targets.iter().any(|target| target.was_applied_by_itself) {
        card.footer = t!(post_applied_by_itself);
    }
    if let Some(who) = &shown.skipped_by {
        card.lines.push(t!(combat_closed_by, name = escape(&who.name)));
        card.footer.clear();
        reply.buttons.clear();
        reply.menus.clear();
    }
    if !card.lines.is_empty() {
        reply.cards.extend(Reply::from(card).cards);
    }
    reply.with_prose(shown.prose.as_deref())
}

pub fn details(details: &SceneDetails) -> Reply {
    let title = if details.has_secrets { t!(combat_secret_details_title) } else { t!(combat_details_title) };
    Reply::from(Card::new(title, super::working::lines(&details.targets))).privately(true)
}

fn awaited(user: UserId, task: AwaitedAction) -> String {
    let who = mention(user);
    match task {
        AwaitedAction::Block => t!(combat_waiting_block, who),
        AwaitedAction::Decide => t!(combat_waiting_decide, who),
        AwaitedAction::Roll => t!(combat_waiting_roll, who),
        AwaitedAction::Apply => t!(combat_waiting_apply, who),
        AwaitedAction::Check => t!(combat_waiting_check, who),
        AwaitedAction::PlaceBlast => t!(combat_waiting_blast, who),
    }
}

/// Pings everyone whom a scene now waits for, except the user who just acted.
pub fn reminder(shown: &ShownScene, actor: UserId) -> Option<Reply> {
    let waiting = shown.waiting.iter().filter(|(_, task)| *task != AwaitedAction::Roll).cloned();
    let others: Vec<(UserId, AwaitedAction)> =
        waiting.filter_map(|(who, task)| Some((who?.id, task))).filter(|(id, _)| *id != actor).collect();
    let list = join(others.iter().map(|&(user, task)| awaited(user, task)), ", ");
    let buttons = vec![button(shown, t!(combat_button_show_it), SceneAction::ShowAgain, 0)];
    (!others.is_empty()).then(|| Reply {
        pings: others.iter().map(|(id, _)| *id).collect(),
        buttons,
        ..Reply::public(t!(combat_waiting_for, list))
    })
}

/// The same control again, as a menu of every pool.
pub fn which_dice(control: Control) -> Reply {
    let ratings = || Rating::VARIANTS.iter().rev();
    let pairs = ratings().flat_map(|first| {
        ratings().filter(move |second| *second <= first).map(move |second| format!("{first} {second}"))
    });
    let options = pairs.chain(ratings().map(Rating::to_string)).map(|dice| (dice.clone(), dice)).collect();
    let menu = Menu { control, placeholder: t!(combat_pick_dice_placeholder), options, picks: 1..=1 };
    Reply { menus: vec![menu], ..Reply::private(t!(combat_pick_dice)) }
}

pub fn done() -> Reply {
    Reply::private(t!(combat_done))
}

pub fn undone(rolls: &[VisibleRoll]) -> Reply {
    let within = rolls.iter().filter(|rolled| matches!(rolled.purpose, RollPurpose::Within(_)));
    Reply {
        cards: within.flat_map(|rolled| roll::view::roll(rolled).cards).collect(),
        ..Reply::public(t!(combat_undone))
    }
}

pub fn automatic(on: bool) -> Reply {
    Reply::private(if on { t!(combat_automatic_on) } else { t!(combat_automatic_off) })
}

pub fn assisted(AssistOutcome { helper, helped, bonus, is_private }: &AssistOutcome) -> Reply {
    let text = t!(combat_assists, helper = name(helper), helped = name(helped), bonus);
    Reply::public(text).privately(*is_private)
}
