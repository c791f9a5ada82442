//! A scene as its one message.

use strum::VariantArray;

use super::{SceneAction, blows};
use crate::{
    commands::{
        gear::GearAction,
        init::{
            FightAction,
            waiting::{name, task},
        },
        roll::{
            self,
            faces::{self, Contest},
        },
    },
    discord::{
        control::Control,
        message::{Button, Card, Menu, Reply},
        text::{count, dotted, escape, join, mention, signed},
    },
    rules::{
        combat::{
            self,
            situation::{Aim, Reason},
        },
        rating::Rating,
    },
    table::{
        Id, UserId,
        combat::{
            Shown,
            assist::Assisted,
            attack::Stage,
            shown::{Details, Name, ShownAnswer, ShownAttack, ShownKind, ShownRequest, Task},
        },
        rolls::{Purpose, Rolled},
    },
};

fn button(shown: &Shown, label: impl Into<String>, action: SceneAction, step: u64) -> Button {
    Button::new(label, Control::new(action, shown.campaign, shown.id, step))
}

fn reason((reason, value): &(Reason, i32)) -> String {
    let words = match reason {
        Reason::Range(range) => format!("{range} range"),
        Reason::Aim(Aim::None) => "not aimed".to_owned(),
        Reason::Aim(Aim::Fast) => "aimed".to_owned(),
        Reason::Aim(Aim::Scope) => "scope".to_owned(),
        Reason::Aim(Aim::Rest) => "scope on a rest".to_owned(),
        Reason::FullCover => "full cover".to_owned(),
        Reason::Unsupported => "no bipod, tripod or mount".to_owned(),
        Reason::Called(location) => format!("called shot to the {}", location.to_string().to_lowercase()),
        Reason::Group(others) => format!("{others} more of the group"),
        Reason::Other(circumstance) => circumstance.to_string(),
    };
    if *value == 0 { words } else { format!("{words} {}", signed(*value)) }
}

/// Each way to spend the ammo sixes, as buttons or, if there are many, a menu.
fn spending(shown: &Shown, rolled: &Rolled, reply: &mut Reply) {
    let sixes = rolled.result.ammo_sixes;
    let ways = (0..=rolled.most_extra_hits()).map(|extra| {
        let damage = (sixes > extra).then(|| format!("+{} damage", sixes - extra));
        let hits = (extra > 0).then(|| count(extra, "extra hit", "extra hits"));
        (join(damage.into_iter().chain(hits), ", "), u64::from(extra) * 2 + u64::from(rolled.result.pushed))
    });
    match rolled.most_extra_hits() {
        0 if rolled.state.is_ok() => {}
        0 => reply.buttons.push(button(shown, "Keep", SceneAction::Spend, rolled.result.pushed.into()).primary()),
        1..=2 => reply.buttons.extend(ways.map(|(label, step)| button(shown, label, SceneAction::Spend, step))),
        _ => reply.menus.push(Menu {
            control: Control::new(SceneAction::Spend, shown.campaign, shown.id, 0),
            placeholder: "Spend the ammo sixes".to_owned(),
            options: ways.map(|(label, step)| (label, step.to_string())).collect(),
            picks: 1..=1,
        }),
    }
}

fn attack(shown: &Shown, attack: &ShownAttack, reply: &mut Reply) -> Vec<String> {
    let target = shown.targets.first().map(|blow| name(&blow.name)).unwrap_or_default();
    let mut heading = vec![format!("{} → {target}", name(&attack.attacker))];
    heading.extend((!attack.modifiers.is_empty()).then(|| dotted(attack.modifiers.iter().map(reason))));
    reply.content = heading.join("\n");
    let roll = attack.roll.and_then(|id| shown.rolls.get(&id));
    let mut lines = Vec::new();
    match (attack.stage, roll) {
        (Stage::Declaring, _) => {
            lines.push("A block takes a fast action, and is declared before the dice are seen.".to_owned());
            reply.buttons.extend([
                button(shown, "Block", SceneAction::Declare, 1),
                button(shown, "No block", SceneAction::Declare, 0),
            ]);
        }
        (Stage::BlockDice, _) => reply.buttons.push(button(shown, "Roll the block", SceneAction::Block, 0).primary()),
        (Stage::Deciding(id), _) if Some(id) != attack.roll => {}
        (Stage::Deciding(_) | Stage::Spending(_), Some(roll)) => spending(shown, roll, reply),
        _ => {}
    }
    let rolled = roll.map_or(0, |it| it.result.successes);
    match attack.net {
        Some(1..) if attack.killing_blow => {
            lines.push("The roll succeeds, so the attacker can't go through with it.".to_owned())
        }
        Some(0) if attack.is_blocked && rolled > 0 => lines.push("🛡 Blocked".to_owned()),
        Some(net) if net != rolled => lines.push(format!("It counts as {}", count(net, "success", "successes"))),
        _ => {}
    }
    if let Some(net) = attack.net {
        let strays = attack.scatter.filter(|_| net == 0).map(|(hexes, direction)| {
            format!(
                " It lands {} off, but at most half the range, in direction {direction}.",
                count(hexes.into(), "hex", "hexes")
            )
        });
        let strays = strays.unwrap_or_default();
        match attack.blast {
            Some(power) => lines.push(format!("💥 Blast {power}.{strays} Say who is near with `/blast`.")),
            None if attack.blast_only => lines.push(format!("It hurts no one.{strays}")),
            None => {}
        }
    }
    lines
}

fn tally(shown: &Shown, request: &ShownRequest, asked: &ShownAnswer) -> String {
    let rolled = asked.roll.and_then(|id| shown.rolls.get(&id));
    let result = match (rolled, &asked.passive) {
        (Some(rolled), _) if request.death_rolls && rolled.withdrawn.is_some() => "undone".to_owned(),
        (Some(rolled), _) if request.death_rolls && rolled.result.successes == 0 => {
            if rolled.state.is_ok() { "❌ failing: push, or keep and die" } else { "💀 dead" }.to_owned()
        }
        (Some(rolled), _) => dotted(
            [faces::verdict(&rolled.result)].into_iter().chain(rolled.result.pushed.then(|| "pushed".to_owned())),
        ),
        (None, Some((successes, roll))) => {
            dotted([count(*successes, "success", "successes")].into_iter().chain(roll.as_deref().map(faces::base_dice)))
        }
        (None, None) if shown.skipped_by.is_some() => "no roll".to_owned(),
        (None, None) => "⏳".to_owned(),
    };
    let who = if asked.who == Name::Nobody { "**The other side**".to_owned() } else { name(&asked.who) };
    format!("{who}: {result}")
}

fn request(shown: &Shown, request: &ShownRequest, reply: &mut Reply) -> Card {
    let mut lines: Vec<String> = request.asked.iter().map(|asked| tally(shown, request, asked)).collect();
    let waiting = request.asked.iter().any(ShownAnswer::is_due);
    let active = request.active.and_then(|id| shown.rolls.get(&id)).map(|rolled| rolled.result.successes);
    let title = match (active, request.asked.first().and_then(|it| it.passive.as_ref())) {
        (Some(active), Some((passive, _))) => {
            lines.push(match combat::opposed(active, *passive) {
                Some(net) => format!("✅ **The active side wins** by {net}"),
                None if active == *passive => "❌ **The active side loses** the tie".to_owned(),
                None => "❌ **The active side loses**".to_owned(),
            });
            "Opposed by".to_owned()
        }
        (Some(_), None) => "Opposed by".to_owned(),
        (None, _) if request.death_rolls => "Death rolls: Stamina".to_owned(),
        (None, _) => {
            let passed = shown.rolls.values().filter(|it| it.result.successes > 0).count();
            lines.push(format!("Succeeded: {passed} of {}", shown.rolls.len()));
            let with = request.with.as_ref().map(|gear| format!(" with {}", escape(gear)));
            format!("Roll {}{}", escape(&request.dice), with.unwrap_or_default())
        }
    };
    if lines.is_empty() {
        lines.push("None is due any longer.".to_owned());
    }
    if active.is_some() && waiting {
        (reply.buttons, reply.menus) = Default::default();
    }
    if waiting || request.open_to_all {
        reply.buttons.push(button(shown, "Roll", SceneAction::Answer, 0).primary());
    }
    reply.buttons.extend(waiting.then(|| button(shown, "Roll for them", SceneAction::Answer, 1)));
    Card::new(title, lines)
}

/// What still has to be done to the targets, and passing the turn once nothing has.
fn follow_through(shown: &Shown, reply: &mut Reply) {
    let step = shown.step;
    let unapplied = shown.awaits_applying;
    if unapplied {
        reply.buttons.push(button(shown, "Apply", SceneAction::Apply, step).primary());
        reply.buttons.extend(shown.turn.map(|_| button(shown, "Apply + Next", SceneAction::ApplyNext, step)));
    }
    if let Some(has_sheet) = shown.check_due {
        reply.buttons.push(button(shown, "Roll CUF", SceneAction::Cuf, 0).primary());
        reply.buttons.extend(has_sheet.then(|| button(shown, "CUF alone", SceneAction::Cuf, 1)));
    }
    let resolved = matches!(&shown.kind, ShownKind::Attack(attack) if attack.net.is_some());
    if let Some(turn) = shown.turn.filter(|_| resolved && !unapplied) {
        reply.buttons.push(Button::new("Next", Control::new(FightAction::Next, shown.campaign, turn.fight, turn.step)));
    }
    reply.buttons.extend(shown.has_details.then(|| button(shown, "Details", SceneAction::Details, 0)));
}

/// How the other side's roll bears on this one's verdict.
fn contest(shown: &Shown, roll: Id) -> Option<Contest> {
    match &shown.kind {
        ShownKind::Request(request) if request.active == Some(roll) => {
            let passive = request.asked.first().and_then(|asked| asked.passive.as_ref());
            Some(passive.map_or(Contest::Undecided, |(successes, _)| Contest::Against(*successes)))
        }
        ShownKind::Attack(attack) if attack.roll == Some(roll) => {
            let block = shown.rolls.get(&attack.block_roll?)?;
            Some(Contest::Against(block.result.successes))
        }
        _ => None,
    }
}

pub fn scene(shown: &Shown) -> Reply {
    let mut reply = Reply::default();
    for rolled in shown.rolls.values().filter(|it| matches!(it.purpose, Purpose::Within(_))) {
        let own = roll::view::contested(rolled, contest(shown, rolled.id));
        reply.emoji.extend(own.emoji);
        reply.cards.extend(own.cards);
        reply.buttons.extend(own.buttons);
        reply.menus.extend(own.menus);
    }
    let mut card = match &shown.kind {
        ShownKind::Attack(it) => Card::new("", attack(shown, it, &mut reply)),
        ShownKind::Blast(power) => Card::new(format!("💥 Blast {power}"), Vec::new()),
        ShownKind::Suppression => Card::new("Suppression check", Vec::new()),
        ShownKind::Request(it) => request(shown, it, &mut reply),
    };
    card.lines.extend(shown.targets.iter().flat_map(blows::lines));
    follow_through(shown, &mut reply);
    // The buttons that move the attack on come first.
    reply.buttons.sort_by_key(|button| button.control.action.parse() == Ok(GearAction::Reload));

    let waiting = &shown.waiting;
    // The target is told at once, so that no second message is needed when their part comes.
    let targets = shown
        .targets
        .iter()
        .filter(|blow| !blow.applied && (blow.has_effect() || !waiting.is_empty() && blow.blast.is_none()));
    let called =
        waiting.iter().filter_map(|(who, _)| Some(who.as_ref()?.id)).chain(targets.filter_map(|blow| blow.owner));
    let called = std::collections::BTreeSet::from_iter(called);
    reply.pings = called.into_iter().filter(|&id| id != shown.by && shown.skipped_by.is_none()).collect();
    reply.content = join(
        [reply.content.clone(), join(reply.pings.iter().copied().map(mention), " ")].iter().filter(|it| !it.is_empty()),
        "\n",
    );
    if waiting.iter().any(|(_, task)| *task != Task::Decide)
        || matches!(&shown.kind, ShownKind::Request(it) if it.open_to_all)
    {
        reply.buttons.push(button(shown, "Skip", SceneAction::Skip, 0));
    }
    if shown.awaits_applying {
        card.footer = "Not applied yet. /correct changes the target, cover or damage.".to_owned();
    }
    if let Some(who) = &shown.skipped_by {
        card.lines.push(format!("Closed by {}", escape(&who.name)));
        (card.footer, reply.buttons, reply.menus) = Default::default();
    }
    if !card.lines.is_empty() {
        reply.cards.extend(Reply::from(card).cards);
    }
    reply
}

pub fn details(details: Option<Details>) -> Reply {
    let Some(Details(targets)) = details else { return Reply::private("Only a referee can see an NPC's figures.") };
    Reply::from(Card::new("For referees", targets.iter().flat_map(blows::lines).collect())).privately(true)
}

/// Calls on those, other than the one who just acted, whom a scene now waits for.
pub fn nudge(shown: &Shown, actor: UserId) -> Option<Reply> {
    let waiting = shown.waiting.iter().filter(|(_, task)| *task != Task::Roll).cloned();
    let others: Vec<(UserId, Task)> =
        waiting.filter_map(|(who, task)| Some((who?.id, task))).filter(|(id, _)| *id != actor).collect();
    let words = join(others.iter().map(|(id, what)| format!("{} {}", mention(*id), task(*what))), ", ");
    let buttons = vec![button(shown, "Show it", SceneAction::ShowAgain, 0)];
    (!others.is_empty()).then(|| Reply {
        pings: others.iter().map(|(id, _)| *id).collect(),
        buttons,
        ..Reply::public(format!("Waiting for {words}."))
    })
}

/// The same control again, as a menu of every pool.
pub fn which_dice(control: Control) -> Reply {
    let ratings = || Rating::VARIANTS.iter().rev();
    let pairs = ratings().flat_map(|first| {
        ratings().filter(move |second| *second <= first).map(move |second| format!("{first} {second}"))
    });
    let options = pairs.chain(ratings().map(Rating::to_string)).map(|dice| (dice.clone(), dice)).collect();
    let menu = Menu { control, placeholder: "The ratings".to_owned(), options, picks: 1..=1 };
    Reply { menus: vec![menu], ..Reply::private("There is no sheet to read, so pick the dice.") }
}

pub fn done() -> Reply {
    Reply::private("Done.")
}

pub fn moved() -> Reply {
    Reply::public("This goes on further down the channel.")
}

pub fn undone(rolls: &[Rolled]) -> Reply {
    let within = rolls.iter().filter(|it| matches!(it.purpose, Purpose::Within(_)));
    Reply { cards: within.flat_map(|it| roll::view::roll(it).cards).collect(), ..Reply::public("This was undone.") }
}

pub fn automatic(on: bool) -> Reply {
    Reply::private(if on {
        "Your suppression checks here are now rolled for you."
    } else {
        "You will be asked before each suppression check."
    })
}

pub fn assisted(Assisted { helper, helped, bonus, is_private }: &Assisted) -> Reply {
    let words = format!("{} assists {}, whose next roll here gets +{bonus}.", name(helper), name(helped));
    Reply::public(words).privately(*is_private)
}
