use crate::{attacks::fight, harness::TestTable};

#[test]
fn only_the_active_side_pushes_and_after_seeing_the_other() {
    let mut table = fight();
    table.say("faces 7 2 6\n/opposed recon against:Guard").has("Guard: 1 success\n").has("Kowalski loses: a tie");
    table.say("faces 6\npush").has("wins by 1");

    table.say("as Kim\nfaces 6 2\n/opposed B C against:Kowalski theirs:recon").has("pings Sam").lacks("Push]");
    table.say("/push").private().has("yet to roll");
    table.restart();
    table.say("as Sam\nfaces 6 6\nroll").has("Kowalski: 2 successes").has("loses").has("Push]");
    table.say("push").private().has("Kim's roll");

    table.say("as Lee\nfaces 6 2\n/opposed B C player:@Kim\nas Kim\nroll\nfaces 2\nchoose D").has("wins by 1");
    table.say("faces 2 2 2\n/opposed B C theirs:D").has("The other side: 0 successes").has("Kim loses: a tie");
}

#[test]
fn up_to_three_helpers_add_one_each_to_the_next_roll() {
    let mut table = fight();
    table.say("/assist Kowalski").private().has("themselves");
    table.say("as Ann\n/assist Kowalski\n/assist Kowalski").has("twice");
    table.say("as Ben\n/assist Kowalski\nas Cy\n/assist Kowalski\nas Di\n/assist Kowalski").has("three helpers");
    table.say("as Sam\n/roll recon").has("C C +3").has("Assisted by Ann, Ben, Cy +3");
    table.say("/roll recon").lacks("Assisted");
    table
        .say("as Di\n/assist Kowalski\nfaces 2 2 2\n/opposed D against:Kowalski theirs:recon\nas Sam\nroll")
        .has("d10 2 · d8 2");
    table.say("/assist player:@Ann\nas Ann\n/roll D").has("D +1");
}

#[test]
fn a_request_keeps_the_tally_through_pushes() {
    let mut table = fight();
    table.say("/request recon").private().has("Only a referee");
    table.say("as Kim\n/character new Nowak stats:recon A\nas Alex\n/request recon -1").has("pings").has("Nowak: ⏳");
    table.say("as Sam\nfaces 2 2\nroll").has("d8 2 · d6 2").has("Kowalski: ❌");
    table.say("roll").private().has("nothing more");
    table.restart();
    table.say("faces 6 2\npush").has("Kowalski: ✅ Success · 1 success · pushed");
    table.say("as Lee\nroll\nfaces 6\nchoose C").has("Lee: ✅");
    table.say("as Sam\nroll for them").private();
    table.say("as Alex\nfaces 2 2\nroll for them").has("Nowak (Kim)").has("Succeeded: 2 of 3");
}

#[test]
fn damage_and_healing_reach_one_or_all() {
    let mut table = TestTable::new();
    table.say("as Sam\n/character new A stats:str c\nas Kim\n/character new B stats:str c");
    table.say("/damage 1 target:party").private().has("Only the player");
    table.say("/damage 4 injury:Knee -1 mobility").has("Damage 4/4 · Stress 0/4 · incapacitated · Knee (−1 Mobility)");
    table.say("as Sam\nfaces 6\n/heal target:B aid:true").has("back up");
    table
        .say("as Alex\n/damage stress:2 target:party\n/heal 1 stress:1 injury:knee target:party\n/status")
        .has("A · Damage 0/4 · Stress 1/4\n│ B · Damage 2/4 · Stress 1/4\n");
}

#[test]
fn time_calls_for_death_rolls_until_aid_ends_them() {
    let mut table = fight();
    table.say("/damage injury:Leak lethal round\nas Alex\n/init next");
    table.say("/init next").has("Death rolls");
    table.say("as Sam\nfaces 2\nroll").has("Keeping this failure is death");
    table.say("keep").has("Dead").has("Kowalski ◀ · dead");
    table.say("/undo").has("fatal death roll").has("push, or keep and die");
    table.say("as Kim\nfaces 6 2\n/heal target:Kowalski aid:true modifier:C C").has("each stretch");
    assert_eq!(table.say("as Alex\n/time stretches:2").has("pings Sam").text().matches("Kowalski: ⏳").count(), 2);
    table.say("as Kim\nfaces 6\n/push").has("each stretch").lacks("each shift");
    table.say("faces 6 2\n/heal target:Kowalski aid:true modifier:C C").has("each shift");
    table.say("as Alex\n/time stretches:1").has("18 April 2000, morning, 3 stretches in").lacks("Death");
    table.say("/time shifts:1").has("18 April 2000, day ·").has("Death rolls");
    table.say("/heal injury:Leak target:Kowalski\n/status").lacks("to roll");
}
