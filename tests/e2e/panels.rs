//! The private panels behind the board's buttons, and the actions and states that they keep.

use crate::{attacks::fight, harness::TestTable};

/// As [`fight`], with Kim's Nowak on card 3.
fn fight_with_ally() -> TestTable {
    let mut table = fight();
    table.say("as Kim\n/character new Nowak stats:STR C AGL C INT C EMP B, medical aid B, command B, cuf C\nfaces 1\njoin\nas Sam");
    table
}

#[test]
fn the_panel_shows_the_final_dice_and_remembers_its_choices() {
    let mut table = fight();
    table
        .say("attack")
        .private()
        .has("Kowalski → Guard\n✋ Rifle 30/30")
        .has("d12 + d10 · 79% to hit")
        .has("5 ammo dice\n");
    table
        .say("choose 3 ammo\nchoose long\noptions\nchoose moving")
        .has("long range −2 · aimed · moving −1\nd8 + d8 · 61% to hit");
    table.restart();
    table.say("faces 2 2 5 5 5\nfire").has("A B −3 → d8 2 · d8 2").has("15/30");
    table.say("next\nas Alex\nnext\nas Sam\nattack").has("long range −2 · aimed · moving −1").has("▾ 3 ammo dice:");
    table.say("faces 2 2 5 5 3\nagain").has("A B −3").has("2/30");
    table.say("attack").has("▾ 2 ammo dice: Single shot | 1 ammo die | 2 ammo dice\n");
    table.say("faces 2 2 5 5\nfire").has("0/30").has("[Attack] [Reload] [Cover]");
    table.say("attack").has("Reload first").lacks("[Fire]");
    table.say("reload\nfaces 2 2\nchoose quick reload").has("it takes the slow action").has("Rifle 30/30");
    table.say("faces 7 2\npush").has("as a fast action").has("quick reload");
}

#[test]
fn a_wrong_person_an_old_panel_or_a_second_tap_changes_nothing() {
    let mut table = fight_with_ally();
    for button in ["attack", "cover", "more"] {
        table.say(&format!("as Kim\n{button}")).private().has("Only the player of Kowalski");
    }
    table.say("as Sam\nattack");
    let first = table.button_id("Fire");
    table.say("choose 2 ammo");
    table.press_id(&first).private().has("out of date");
    table.say("faces 2 2 2 2");
    table.standin.hold_events();
    (0..2).for_each(|_| table.send("fire"));
    table.standin.release_events();
    table.settle().has("26/30").has("out of date");
    table.say("faces 2 2 2 2");
    table.standin.hold_events();
    (0..2).for_each(|_| table.send("again"));
    table.standin.release_events();
    table.settle().has("22/30").has("out of date");
    table.say("more\n/init next");
    table.say("choose drop prone").private().has("out of date");
}

#[test]
fn actions_are_counted_and_aim_follows_from_them() {
    let mut table = fight();
    table.say("cover\nchoose partial cover 2").has("Kowalski ◀ · partial cover 2").has("Left: a slow or a fast action");
    table.say("cover\nchoose full cover 2").has("Left: a slow or a fast action").lacks("partial cover 2\n│ `2`");
    table.say("attack").has("not aimed −2").has("Takes: attack");
    table.say("faces 2 2\nfire").has("not aimed −2").has("No actions left").lacks("⚠");
    table.say("faces 2 2\n/attack target:Guard").has("⚠ More actions than Kowalski had left").has("❌ Miss");
    table.say("/undo").has("No actions left").lacks("too many");

    table
        .say("next\nas Alex\nnext\nas Sam\nmore\nchoose aim with a scope")
        .has("aiming with scope")
        .has("Left: a fast action");
    table.say("back\nas Alex\nback").has("Done: take cover, attack");
    table.say("next\nnext\nnext\nnext\nas Sam\nattack").has("short range · scope +1").has("Takes: attack");
    table.say("choose 1 ammo").has("short range · aimed");
    table.say("/act action:other fast action").has("Kowalski takes a fast action").lacks("aiming");

    table.say("as Alex\n/campaign settings actions:false").has("Count actions in fights: off");
    table
        .say("as Sam\nfaces 2 2\n/attack target:Guard\nfaces 2 2\n/act action:attack again")
        .has("· aimed")
        .lacks("⚠")
        .lacks("Left:");
}

#[test]
fn a_block_and_typed_changes_of_gear_take_actions() {
    let mut table = fight();
    table.say("as Alex\nfaces 2 2\n/attack as:Guard weapon:unarmed target:Kowalski\nas Sam\nblock").has("Done: block");
    table.say("/gear add knife\n/gear ready knife").has("No actions left").has("Done: block, draw a weapon");
    table
        .say("more\nchoose change weapon\nchoose rifle")
        .has("⚠ More actions than a round allows")
        .has("✋ Rifle 30/30");
}

#[test]
fn cover_stance_light_and_weather_are_read_by_every_attack() {
    let mut table = fight();
    table.say("/init conditions light:dim").private().has("Only Alex");
    table.say("/act action:full cover").private().has("rating:2");
    table.say("/act action:full cover rating:1\n/act action:drop prone").has("Kowalski ◀ · full cover 1 · prone");
    table
        .say("as Alex\n/init conditions light:dim range:medium\nnext\nmore\nchoose light\nchoose weather: rain")
        .has("Conditions: dim, rain, medium range");
    let all = "medium range −1 · aimed · full cover −3 · prone −1 · dim −1 · rain −1";
    table.say("attack").has(all);
    table
        .say("faces 6 3 1\n/attack target:Kowalski modifier:+4")
        .has(all)
        .has("The cover stopped 1. The cover now only hides.");
    table.say("apply").has("Kowalski · prone · full cover").lacks("full cover 1");
    table.say("faces 2 2\n/attack weapon:unarmed target:Kowalski block:false").has("Guard → Kowalski\nprone +2\n");
    table.say("/init mark Kowalski mark:partial cover 3").has("Kowalski · prone · partial cover 3");
}

#[test]
fn overwatch_offers_one_aimed_shot_and_holds_nobody_up() {
    let mut table = fight_with_ally();
    table.say("more\nchoose overwatch").lacks("[Overwatch");
    table.say("next").has("[Overwatch: Kowalski]").lacks("pings Sam");
    table.say("as Kim\noverwatch").private().has("Only the player");
    table.say("as Alex\nnext").has("Round 1: Nowak").lacks("[Overwatch");
    table.say("next\nnext\nas Sam\noverwatch").has("Kowalski → Guard").has("aimed").has("Takes: attack");
    table.say("faces 2 2\nfire").has("Round 2: Guard").lacks("[Overwatch").lacks("· overwatch");

    let endings =
        ["/damage 1", "faces 2\n/cuf alone:true", "as Alex\nfaces 2 2\n/attack weapon:unarmed target:Kowalski\nas Sam"];
    for ending in endings {
        table.say("/act action:overwatch").has("[Overwatch: Kowalski]");
        table.say(ending).has("[Join]").lacks("[Overwatch");
    }
}

#[test]
fn a_hidden_npc_acts_from_the_private_view_and_is_in_no_player_s_menu() {
    let mut table = fight_with_ally();
    let mut seen = table.say(
        "as Alex\n/npc add Ghost stats:AGL A, ranged combat A\n/gear weapon Gun as:Ghost\nfaces 1\n/init add Ghost hidden:true\nnext\nnext\nnext",
    );
    seen.by("Alex").has("[Act: Ghost]");
    seen.0.extend(table.say("act: ghost\nchoose overwatch\nprivate view").0);
    seen.by("Alex").has("[Overwatch: Ghost]");
    seen.0.extend(table.say("as Sam\nprivate view\nattack").0);
    let menu = table.button_id("Fire").replace(":fire:", ":attack-pick:");
    table.console.choose_id(&menu, &[r#"[{"Target":[4,1]},{"Main":0}]"#]);
    table.settle().private().has("out of date");
    table.console.choose_id(&menu, &[r#"[{"Target":[3,1]},{"Main":0}]"#]);
    table.settle().has("Kowalski → Nowak");
    seen.0.extend(table.say("more\nchoose exchange\nmore\nchoose assist").0);
    seen.0.extend(table.say("as Alex\noverwatch\nchoose Kowalski\nfaces 2 2\nfire\n/init end").0);
    seen.by("Sam").has("Someone unseen → Kowalski").lacks("Ghost").lacks("verwatch: ");
}

#[test]
fn targets_are_paged_and_a_group_acts_one_by_one_or_together() {
    let mut table = fight();
    table.say("as Alex\nfaces 1\n/init add Marauder count:30\nas Sam");
    table.say("attack").has("Marauder 23 | More (page 2 of 2)").lacks("Marauder 24");
    table.say("choose more\nchoose Marauder 30").has("Kowalski → Marauder 30");
    table.say("next\nas Alex\nnext").has("Next to act: Marauder 1").lacks("AKM");
    table.say("attack\nfaces 2 2\nfire").has("Marauder 1 → Kowalski").has("Next to act: Marauder 2");
    table.say("faces 2 2\n/attack target:Kowalski").has("Marauder 2 → Kowalski");
    table.say("attack\nchoose Marauder 9\nfaces 2 2\nfire").has("Marauder 9 → Kowalski");
    table.say("next\nnext\nnext\nattack\nchoose all together").has("29 more of the group +3");
    table.say("faces 2 2\nfire").has("The whole group has acted");
    table.say("cover\nchoose all together\nchoose drop prone").has("Marauder ×30 ◀ · prone");
}

#[test]
fn a_failed_check_offers_allies_theirs_once() {
    let mut table = fight_with_ally();
    table.say("as Alex\nfaces 1\n/init add Marauder count:3\nas Sam");
    table.say("faces 2\n/cuf").has("[Same hex: CUF]");
    table.say("same hex").private().has("You play nobody");
    table.say("as Kim\nfaces 2\nsame hex").has("Nowak is suppressed").lacks("[Same hex");
    table.say("/undo").has("[Same hex: CUF]").has("`3` Nowak\n");

    table.say("as Alex\nfaces 2\n/cuf as:Marauder 1\nsame hex").has("Marauder 2 | Marauder 3 | Guard\n");
    table
        .say("faces 6 2\nchoose Marauder 2, Marauder 3")
        .has("Marauder 2 keeps cool")
        .has("↳ Marauder 1, 3: prone, suppressed");
}

#[test]
fn first_aid_and_a_rally_work_from_the_board() {
    let mut table = fight_with_ally();
    table.say("next\nas Alex\nnext\nas Kim\nmore").lacks("First aid").lacks("Rally");
    table.say("/heal target:Kowalski rally:true").private().has("is not");
    table
        .say("as Sam\n/damage stress:4\nas Kim\nmore\nchoose rally\nfaces 2 2\nchoose Kowalski")
        .has("no change")
        .has("Done: rally");
    table.say("faces 7 7\n/heal target:Kowalski rally:true").has("loses 2 stress").has("A second try");
    table
        .say("as Sam\n/damage 6\nas Kim\nmore\nchoose first aid\nfaces 7 2\nchoose Kowalski")
        .has("back up")
        .lacks("second try");
    table.say("as Sam\n/character sheet").has("Damage 5/6 · Stress 2/4");
}

#[test]
fn the_rest_of_more_is_done_with_nothing_typed() {
    let mut table = fight_with_ally();
    table.say("/gear add 2 frag grenades");
    table.say("more\nchoose skill roll\nfaces 7 2\nchoose recon").has("INT C · Recon C");
    table.say("more\nchoose exchange\nchoose Nowak").has("pings Kim");
    table.say("as Kim\ndecline\nas Sam\nmore\nchoose assist\nchoose Nowak, in a fast").has("Done: assist");
    table.say("as Kim\nfaces 2 2\n/roll command").has("Assisted by Kowalski");
    table.say("as Sam\nmore").lacks("Exchange");
    table.say("choose throw\nchoose frag").has("Takes: pull the pin, attack").has("[Throw]");
    table.say("faces 7\nthrow").has("[Who is near?]");
    table.say("as Kim\nwho is near").private().has("Only the player");
    table.say("as Sam\nwho is near").has("In its hex: Guard | Kowalski | Nowak");
    table.say("faces 2 2\nchoose Guard").has("Guard · center").has("In its hex: Kowalski | Nowak");
    table.say("attack").has("✋ Rifle");
}

#[test]
fn checks_and_passive_rolls_go_into_history_and_an_npc_s_only_for_referees() {
    let mut table = fight();
    table.say("faces 2 3\n/roll B C # Mine\nfaces 9\n/cuf\nas Alex\nfaces 5\n/cuf as:Guard");
    table.say("faces 2 7 4\n/opposed recon as:Guard against:Kowalski\nas Sam\nroll");
    table.say("/history").has("CUF").has("d10 9").has("d8 7 · d8 4").lacks("d8 5");
    table.say("faces 4 5\n/push").has("Mine · pushed");
    table.say("as Alex\n/history").has("d8 5");
    table.restart();
    assert!(table.caught_up.0.iter().all(|shown| shown.text.contains("· edited")), "none has a message to post");
}

const THROW: &str = "more\nchoose Throw\nchoose Frag\nchoose Marauder 1\nfaces 7\nthrow";

/// Sam's Kowalski is up, before Alex's group.
fn ready_fight() -> TestTable {
    let mut table = TestTable::new();
    table.say(
        "as Sam\n/character new Kowalski stats:STR B AGL A INT C EMP C, ranged combat B, cuf B\n\
         /gear add AKM, 3 magazines, frag grenade\nas Alex\n/init start\n/init add Kowalski\n/init add Marauder count:3\n\
         /init deal surprise:Kowalski\nas Sam",
    );
    table
}

#[test]
fn a_thrown_grenade_holds_the_turn_until_someone_says_who_is_near() {
    let mut table = ready_fight();
    table.say(THROW).has("Sam to say who is near the blast").lacks("aimed");
    table.say("next").private().has("who is near the blast");
    table.say("as Kim\nnobody is near").private().has("Only the player of Kowalski");
    table.say("as Sam\nnobody is near\n/init next").has("Marauder").lacks("who is near the blast");

    let mut table = ready_fight();
    table.say(THROW);
    table.say("faces 2 2\n/blast center:Marauder 1\ndetails").has("Blast dice: d8 2 · d8 2");
    table.say("/status").lacks("who is near the blast");
}

#[test]
fn a_blast_on_a_hidden_npc_is_the_referee_s_alone() {
    let mut table = ready_fight();
    table.say("as Alex\n/init add Sniper hidden:true\nas Sam");
    table.say(THROW);
    table.say("as Alex\nwho is near\nfaces 7 7 3 2\nchoose Sniper").has("Sniper · center");
    table.say("/init next").private().has("In a blast");
    table.say("as Sam\n/status").lacks("blast");
    table.say("/init next").has("Marauder").lacks("blast");
}

#[test]
fn a_group_s_turn_passes_over_those_who_have_acted() {
    let mut table = ready_fight();
    table.say("next\nas Alex\nmore\nchoose Overwatch (fast)").has("Next to act: Marauder 2");

    let mut table = ready_fight();
    table.say("next\nas Alex\nfaces 2 2\n/attack target:Kowalski\nkeep").has("[Attack: Marauder 2] [Again]");
    table
        .say("attack\nchoose All together\nfaces 2 2\nfire")
        .has("Marauder → Kowalski")
        .has("1 more of the group +1")
        .lacks("too many");
    table.say("keep").lacks("[Attack: Marauder");
}

#[test]
fn suppression_during_a_turn_costs_only_the_next_one() {
    let mut table = ready_fight();
    table.say("next\nas Alex\n/init mark Marauder mark:suppressed").has("Next to act: Marauder 1");
    table.say("/init next\n/init next").has("Skipped: Marauder is suppressed");
}

#[test]
fn what_held_for_one_target_is_dropped_for_another() {
    let mut table = ready_fight();
    table.say("attack\nchoose Marauder 1\noptions\nchoose moving\nchoose high ground").has("moving −1");
    table.say("faces 2 2\nfire\nkeep\nnext\nas Alex\nnext").has("Again: Marauder 1");
    table.say("as Sam\nattack");
    table.say("choose Marauder 2").has("high ground +1").lacks("moving −1");
}

#[test]
fn conditions_are_undone_and_an_exchange_lapses_once_the_asker_acts() {
    let mut table = ready_fight();
    table.say("more\nchoose Exchange\nchoose Marauder\n/act action:aim");
    table.say("as Alex\nagree").private().lacks("exchanged");
    table.say("/init conditions light:darkness");
    table.say("/undo").has("change of the light").has("aiming").lacks("darkness");
}

#[test]
fn allies_are_offered_their_check_until_the_next_round_ends() {
    let mut table = fight_with_ally();
    table.say("faces 2\n/cuf");
    let button = table.button_id("Same hex: CUF");
    table.say(&format!("as Alex{}\nas Kim", "\n/init next".repeat(6)));
    table.press_id(&button).has("nobody who still has to check").lacks("Nowak is");
}

#[test]
fn anyone_in_sight_can_get_first_aid_and_a_hidden_helper_rolls_in_secret() {
    let mut table = ready_fight();
    table.say("as Alex\n/init add Sniper hidden:true\n/damage target:Marauder 2 damage:9");
    table.say("as Sam\nmore\nchoose First aid").has("Marauder 2");
    table.say("as Alex\nfaces 6\n/heal target:Marauder 2 aid:true as:Sniper");
    table.say("as Sam\n/history").lacks("Medical Aid");
}
