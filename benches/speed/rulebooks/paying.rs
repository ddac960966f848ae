//! Awards, rewards and posts under the largest rulebook.

use anyhow::Result;

use super::comparison::{self, FEW_ROUNDS, MANY_ROUNDS, compare};
use super::{largest, under};
use crate::campaigns::{AWARD, MOST_CHARACTERS};
use crate::rig::{Rig, Seat};
use crate::script::Script;
use crate::taverns::{self, cost_of_a_post, cpu_of_an_award};

const REWARD: &str = "/reward name:Quest49 party:Wolf count:2.5 reason:Deed {n}";
const AWARD_TO_ALL: &[&str] = &["/award xp party:all amount:6 reason:Deed {n}", "[Pay all]"];
const REWARD_TO_ALL: &[&str] = &["/reward name:Quest49 party:all count:2.5 reason:Deed {n}", "[Pay all]"];

pub async fn awards_and_rewards(rig: &Rig, plain: &Seat) -> Result<()> {
    let ruled = under(rig, &largest::text(0), 6).await?;
    let crowded = under(rig, &largest::text(0), MOST_CHARACTERS).await?;
    rig.settle().await;
    comparison::start("With the largest rulebook", "An award", "This");
    let rows = [("An award, against one with no rulebook", AWARD, 1.3), ("A reward, against the same", REWARD, 1.5)];
    for (what, line, target) in rows {
        let scripts = [Script::new(plain, &[AWARD]), Script::new(&ruled, &[line])];
        compare(what, scripts, MANY_ROUNDS, Some(target)).await?;
    }
    let scripts = [AWARD_TO_ALL, REWARD_TO_ALL].map(|steps| Script::new(&crowded, steps));
    compare("A reward for 2,000 characters, against an award to them", scripts, FEW_ROUNDS, Some(2.0)).await
}

/// Adds a row for posts to the table of [`awards_and_rewards`].
pub async fn posts(rig: &Rig, plain: &Seat) -> Result<()> {
    let rulebook = largest::text(0);
    let taverns = taverns::open(rig, async || under(rig, &rulebook, 6).await).await?;
    let cpu = [cpu_of_an_award(rig, plain).await?, cost_of_a_post(rig, &taverns, true).await?.cpu_ms];
    comparison::row("A counted post's CPU, against an award's with no rulebook", cpu, Some(0.5));
    Ok(())
}
