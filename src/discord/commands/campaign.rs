//! `/campaign`.

use serenity::all::{Role, User};

use crate::actions::Result;
use crate::actions::campaign::{level_roles, setup};
use crate::actions::files::transfers;
use crate::actions::history::erasure;
use crate::discord::call::Context;
use crate::discord::options::{Choice, Count, List, Name};
use crate::discord::reply::Audience;
use crate::discord::{roles, suggest, views};
use crate::record::{RoleId, Setting, System, UserId};

/// Set up and run a campaign
#[poise::command(slash_command, subcommands("create", "bind", "gm", "set", "level_role", "show", "delete"))]
pub async fn campaign(_: Context<'_>) -> Result<()> {
    super::group()
}

/// Start a campaign in this channel, with you as its GM (needs Manage Server)
#[poise::command(slash_command)]
async fn create(
    context: Context<'_>,
    #[description = "What the campaign is called"] name: Name,
    #[description = "Its rules. level-table is for any game in which level follows total XP"] system: Choice<System>,
) -> Result<()> {
    let call = context.data();
    call.post(setup::create(call.change_server().await?, &name, system.0).await?)
}

/// Bind this channel or thread to a campaign (GM)
#[poise::command(slash_command, rename = "use")]
async fn bind(
    context: Context<'_>,
    #[description = "The campaign"]
    #[autocomplete = "suggest::campaign"]
    name: Name,
    #[description = "In a thread or forum post: bind the whole channel or forum that it is in"] parent: Option<bool>,
) -> Result<()> {
    let call = context.data();
    call.post(setup::bind(call.change_server().await?, &name, parent.unwrap_or(false)).await?)
}

/// Name or remove a GM (the campaign's creator, or Manage Server)
#[poise::command(slash_command)]
async fn gm(
    context: Context<'_>,
    #[description = "A member"] user: Option<User>,
    #[description = "Everyone with this role"] role: Option<Role>,
    #[description = "Remove them instead"] remove: Option<bool>,
) -> Result<()> {
    let (call, user, role) = (context.data(), user.map(|it| UserId(it.id.into())), role.map(|it| RoleId(it.id.into())));
    call.post(setup::name_gm(call.change().await?, user, role, remove.unwrap_or(false)).await?)
}

/// Change one of the campaign's rules (GM)
#[poise::command(slash_command)]
async fn set(
    context: Context<'_>,
    #[description = "What to change"] setting: Choice<Setting>,
    #[description = "Its new value. For levels: a preset, or totals like 0, 300, 900"]
    #[autocomplete = "suggest::setting_value"]
    value: List,
) -> Result<()> {
    let call = context.data();
    call.post(setup::set(call.change().await?, setting.0, &value).await?)
}

/// Give a role to players whose highest character has reached a level (needs Manage Roles)
#[poise::command(slash_command, rename = "level-role")]
async fn level_role(
    context: Context<'_>,
    #[description = "The level from which it is held, until the next level role"] level: Count,
    #[description = "The role. Leave it out to remove this level's"] role: Option<Role>,
) -> Result<()> {
    let call = context.data();
    call.expect(Audience::Public);
    roles::check_setting(&call.app, &call.caller()?, role.as_ref()).await?;
    call.post(level_roles::set(call.change().await?, level.get(), role.map(|it| RoleId(it.id.into()))).await?)
}

/// The campaign's rules, GMs, channels and open sessions
#[poise::command(slash_command)]
async fn show(context: Context<'_>) -> Result<()> {
    let call = context.data();
    call.answer(views::campaign::overview(&setup::overview(&mut call.read_publicly().await?).await?, 0))
}

/// Delete this campaign for good. Asks first, and hands over an export (needs Manage Server)
#[poise::command(slash_command)]
async fn delete(context: Context<'_>) -> Result<()> {
    let call = context.data();
    let mut access = call.read().await?;
    let (newest, campaign) = (erasure::campaign_to_delete(&mut access).await?, access.campaign.clone());
    drop(access);
    let most_bytes = context.interaction.attachment_size_limit as usize;
    let export = transfers::export_json(&call.app.store, call.caller()?, Some(campaign.id), most_bytes).await;
    call.answer(views::campaign::confirm_deletion(&campaign, newest, export)?)
}
