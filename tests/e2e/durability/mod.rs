//! What was shown survives a power cut. `.ci/durability` runs the tests that need root or strace.

mod damage;
mod power_cut;
mod syncs;

use crate::harness::TestTable;

/// A file of 1,900 weapons, which is stored as one record of several hundred kilobytes.
fn big_pack(table: &TestTable, name: &str) -> String {
    let rows: String = (1..=1900).map(|n| format!("{name} no {n},rifle,2,2,3,0,30,5,1\n")).collect();
    table.file(&format!("{name}.csv"), format!("name,class,rof,damage,crit,armor,mag,reliability,weight\n{rows}"))
}
