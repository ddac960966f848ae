//! Drives the release build through the playground, beside a bare bot that commits one row: the floor.
//!
//! `cargo bench` runs every part, and `cargo bench -- floor servers` only those named. It prints the tables of
//! `docs/performance.md`. It reads `/proc`, so it needs Linux.
//!
//! `QUICK=1 cargo bench --profile dev` runs it at small sizes, to see that it works.

mod campaigns;
mod everyday;
mod files;
mod floor;
mod languages;
mod large;
mod load;
mod measure;
mod posts;
mod rig;
mod rosters;
mod rulebooks;
mod script;
mod series;
mod servers;
mod sizes;
mod taverns;

use anyhow::Result;

#[tokio::main]
async fn main() -> Result<()> {
    if std::env::var_os(floor::VARIABLE).is_some() {
        return floor::serve().await;
    }
    let named: Vec<String> = std::env::args().skip(1).filter(|argument| !argument.starts_with('-')).collect();
    let wanted = |part: &str| named.is_empty() || named.iter().any(|name| name == part);
    if wanted("floor") {
        load::against_the_floor().await?;
    }
    if wanted("languages") {
        languages::japanese_against_english().await?;
    }
    if wanted("servers") {
        servers::ten_thousand().await?;
    }
    if wanted("everyday") {
        everyday::small_and_large().await?;
    }
    if wanted("files") {
        files::by_size().await?;
    }
    if wanted("large") {
        large::by_command_and_by_host().await?;
    }
    if wanted("rosters") {
        rosters::by_format().await?;
    }
    if wanted("rulebooks") {
        rulebooks::at_their_limits().await?;
    }
    if wanted("posts") {
        posts::counting().await?;
    }
    Ok(())
}
