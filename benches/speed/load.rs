//! An award against the floor.

use anyhow::Result;
use itertools::Itertools;

use crate::campaigns::{self, AWARD, PARTY};
use crate::measure::table;
use crate::rig::{Rig, Seat};
use crate::series::Series;
use crate::sizes::scaled;

const ROUNDS: usize = 20;
const IN_A_ROUND: usize = 500;
/// Other builds of Guildscribe to measure in the same run, listed as in `PATH`.
const OTHER_BUILDS: &str = "BESIDE";

struct Build {
    name: String,
    rig: Rig,
    seat: Seat,
    award: Series,
    end: Series,
}

pub async fn against_the_floor() -> Result<()> {
    let floor = Rig::floor().await?;
    let mut bare = Series::default();
    let bare_seat = floor.seat();
    let mut builds = vec![Build::new("Guildscribe", Rig::guildscribe().await?).await?];
    builds.push(Build::new("Not reading posts", Rig::not_reading_posts().await?).await?);
    for program in std::env::var_os(OTHER_BUILDS).iter().flat_map(std::env::split_paths).collect_vec() {
        builds.push(Build::new(&program.display().to_string(), Rig::other_build(program).await?).await?);
    }
    let end = format!("/session-end goal:true party:{PARTY} gold:100 shards:3 title:Tale {{n}}");
    // They take turns, so that whatever else the machine does falls on all alike.
    for _ in 0..scaled(ROUNDS) {
        bare.round(&floor, &bare_seat, AWARD, IN_A_ROUND).await?;
        for build in &mut builds {
            build.award.round(&build.rig, &build.seat, AWARD, IN_A_ROUND).await?;
            build.end.round(&build.rig, &build.seat, &end, IN_A_ROUND).await?;
        }
    }

    table("Against the floor", &["", "Floor"].into_iter().chain(builds.iter().map(|it| &*it.name)).collect_vec());
    let row = |what, floor: f64, figure: fn(&Build) -> f64| {
        let cells = builds.iter().map(figure).map(|ms| format!("{ms:.2} ms, {:.2}x", ms / floor)).join(" | ");
        println!("| {what} | {floor:.2} ms | {cells} |");
    };
    row("An award, median", bare.times.median(), |it| it.award.times.median());
    row("An award, 99th percentile", bare.times.percentile(99), |it| it.award.times.percentile(99));
    row("CPU for an award", bare.cpu_ms(), |it| it.award.cpu_ms());
    row("`/session-end` for 6, median", bare.times.median(), |it| it.end.times.median());
    println!("| Calls to Discord for an award | 1 | {:.2} |", builds.iter().map(|it| it.award.calls()).format(" | "));

    println!("| Memory after 20,000 commands | {:.0} MiB | {} |", floor.usage()?.resident_mib, memory(&builds)?);
    for build in &builds {
        campaigns::age(&build.seat, "sword-world", 6, scaled(60_000)).await?;
    }
    println!("| Memory after 80,000 | | {} |", memory(&builds)?);
    Ok(())
}

fn memory(builds: &[Build]) -> Result<String> {
    let cells = builds.iter().map(|it| Ok(format!("{:.0} MiB", it.rig.usage()?.resident_mib)));
    cells.process_results(|mut cells| cells.join(" | "))
}

impl Build {
    async fn new(name: &str, rig: Rig) -> Result<Self> {
        let seat = campaigns::new(&rig, "sword-world", 6).await?;
        rig.settle().await;
        Ok(Self { name: name.to_owned(), rig, seat, award: Series::default(), end: Series::default() })
    }
}
