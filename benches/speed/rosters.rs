//! Importing a roster in each format, and then updating every character from a newer one.

#[path = "../../tests/support/workbooks.rs"]
mod workbooks;

use anyhow::Result;
use playground::Reply;

use crate::campaigns;
use crate::measure::table;
use crate::rig::Rig;

type Format = (&'static str, fn(&str) -> Vec<u8>);

const FORMATS: [Format; 3] = [("CSV", |csv| csv.into()), ("`.xlsx`", workbooks::xlsx), ("`.ods`", workbooks::ods)];

pub async fn by_format() -> Result<()> {
    table("Rosters", &["", "Preview", "`Import`", "Preview of an update", "`Update`", "Peak memory"]);
    for (format, save) in FORMATS {
        for rows in [200, 2_000] {
            let rig = Rig::guildscribe().await?;
            let seat = rig.seat();
            seat.ok("/campaign create name:Raxia system:sword-world").await?;
            let roster = String::from_utf8(campaigns::roster(&seat, rows))?;
            let (preview, post) = seat.import(save(&roster)).await?;

            let (differences, update) = seat.send(save(&roster.replace(",0\n", ",500\n")), "Update").await?;

            let time = |reply: Reply| format!("{:.0} ms", reply.elapsed().as_secs_f64() * 1000.0);
            let times = [preview, post, differences, update].map(time).join(" | ");
            println!("| {format}, {rows} rows | {times} | {:.0} MiB |", rig.usage()?.peak_mib);
        }
    }
    Ok(())
}
