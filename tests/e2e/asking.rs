use crate::{attacks::fight, harness::Table};

#[test]
fn only_the_active_side_pushes_and_after_seeing_the_other() {
    let mut t = fight();
    t.say("faces 7 2 6\n/opposed recon against:Guard").has("Guard: 1 success\n").has("loses the tie");
    t.say("faces 6\npush").has("wins by 1");

    t.say("as Kim\nfaces 6 2\n/opposed B C against:Kowalski theirs:recon").has("pings Sam").lacks("Push]");
    t.say("/push").private().has("yet to roll");
    t.restart();
    t.say("as Sam\nfaces 6 6\nroll").has("Kowalski: 2 successes").has("loses").has("Push]");
    t.say("push").private().has("Kim's roll");

    t.say("as Lee\nfaces 6 2\n/opposed B C player:@Kim\nas Kim\nroll\nfaces 2\nchoose D").has("wins by 1");
    t.say("faces 2 2 2\n/opposed B C theirs:D").has("The other side: 0 successes").has("loses the tie");
}

#[test]
fn up_to_three_helpers_add_one_each_to_the_next_roll() {
    let mut t = fight();
    t.say("/assist Kowalski").private().has("themselves");
    t.say("as Ann\n/assist Kowalski\n/assist Kowalski").has("twice");
    t.say("as Ben\n/assist Kowalski\nas Cy\n/assist Kowalski\nas Di\n/assist Kowalski").has("three helpers");
    t.say("as Sam\n/roll recon").has("C C +3").has("Assisted by Ann, Ben, Cy +3");
    t.say("/roll recon").lacks("Assisted");
    t.say("as Di\n/assist Kowalski\nfaces 2 2 2\n/opposed D against:Kowalski theirs:recon\nas Sam\nroll")
        .has("d10 2 · d8 2");
    t.say("/assist player:@Ann\nas Ann\n/roll D").has("D +1");
}

#[test]
fn a_request_keeps_the_tally_through_pushes() {
    let mut t = fight();
    t.say("/request recon").private().has("Only a referee");
    t.say("as Kim\n/character new Nowak stats:recon A\nas Alex\n/request recon -1").has("pings").has("Nowak: ⏳");
    t.say("as Sam\nfaces 2 2\nroll").has("d8 2 · d6 2").has("Kowalski: ❌");
    t.say("roll").private().has("nothing more");
    t.restart();
    t.say("faces 6 2\npush").has("Kowalski: ✅ Success · 1 success · pushed");
    t.say("as Lee\nroll\nfaces 6\nchoose C").has("Lee: ✅");
    t.say("as Sam\nroll for them").private();
    t.say("as Alex\nfaces 2 2\nroll for them").has("Nowak (Kim)").has("Succeeded: 2 of 3");
}

#[test]
fn damage_and_healing_reach_one_or_all() {
    let mut t = Table::new();
    t.say("as Sam\n/character new A stats:str c\nas Kim\n/character new B stats:str c");
    t.say("/damage 1 target:party").private().has("Only the player");
    t.say("/damage 4 injury:Knee -1 mobility").has("Damage 4/4 · Stress 0/4 · incapacitated · Knee (−1 Mobility)");
    t.say("as Sam\nfaces 6\n/heal target:B aid:true").has("back up");
    t.say("as Alex\n/damage stress:2 target:party\n/heal 1 stress:1 injury:knee target:party\n/status")
        .has("A · Damage 0/4 · Stress 1/4\n│ B · Damage 2/4 · Stress 1/4\n");
}

#[test]
fn time_calls_for_death_rolls_until_aid_ends_them() {
    let mut t = fight();
    t.say("/damage injury:Leak lethal round\nas Alex\n/init next");
    t.say("/init next").has("Death rolls");
    t.say("as Sam\nfaces 2\nroll").has("Keeping this failure is death");
    t.say("keep").has("Dead").has("Kowalski · dead");
    t.say("/undo").has("fatal death roll").has("push, or keep and die");
    t.say("as Kim\nfaces 6 2\n/heal target:Kowalski aid:true modifier:C C").has("each stretch");
    assert_eq!(t.say("as Alex\n/time stretches:2").has("pings Sam").text().matches("Kowalski: ⏳").count(), 2);
    t.say("as Kim\nfaces 6\n/push").has("each stretch").lacks("each shift");
    t.say("faces 6 2\n/heal target:Kowalski aid:true modifier:C C").has("each shift");
    t.say("as Alex\n/time stretches:1").has("Shift 1, 3 stretches in").lacks("Death");
    t.say("/time shifts:1").has("Shift 2, 0 stretches in").has("Death rolls");
    t.say("/heal injury:Leak target:Kowalski\n/status").lacks("to roll");
}
