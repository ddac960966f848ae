//! `/campaign`.

use rules::sword_world::Edition;
use serenity::all::{Role, User};

use super::check::check;
use super::log::{log, news};
use crate::actions::campaign::setup::{self, Founding};
use crate::actions::campaign::{level_roles, settings, staff};
use crate::actions::files::exports;
use crate::actions::history::erasure;
use crate::actions::money::currencies::{self, CurrencyChange};
use crate::actions::{Failure, Result};
use crate::discord::call::{Context, group};
use crate::discord::options::{Choice, Count, List, MoneyOrZero, Name, user_id};
use crate::discord::outcomes::set_up;
use crate::discord::reply::Audience;
use crate::discord::{roles, suggest, views};
use crate::language::Language;
use crate::record::games::sword_world::SwordWorldSetting;
use crate::record::{Giving, ReadyGame, RoleId, Setting};
use crate::refusal::Refusal;
use crate::text::terms;

crate::text::terms::from_a_message!(Giving = term_giving);

#[poise::command(
    slash_command,
    subcommands("create", "bind", "gm", "set", "currency", "level_role", "log", "news", "show", "check", "delete")
)]
pub async fn campaign(_: Context<'_>) -> Result<()> {
    group()
}

#[poise::command(slash_command)]
async fn create(
    context: Context<'_>,
    name: Name,
    system: Choice<ReadyGame>,
    edition: Option<Choice<Edition>>,
) -> Result<()> {
    let call = context.data();
    let language = Language::of_locale(context.interaction.guild_locale.as_deref().unwrap_or_default());
    let founding = Founding {
        game: system.0,
        setting: edition.map(|it| (SwordWorldSetting::Edition.into(), it.0.into())),
        language,
    };
    call.announce(setup::create(call.change_server().await?, &name, founding).await?)
}

#[poise::command(slash_command, rename = "use")]
async fn bind(
    context: Context<'_>,
    #[autocomplete = "suggest::campaign"] name: Name,
    parent: Option<bool>,
) -> Result<()> {
    let call = context.data();
    call.announce(setup::bind(call.change_server().await?, &name, parent.unwrap_or(false)).await?)
}

#[poise::command(slash_command)]
async fn gm(
    context: Context<'_>,
    user: Option<User>,
    role: Option<Role>,
    remove: Option<bool>,
    manage: Option<bool>,
) -> Result<()> {
    let call = context.data();
    let user = user.map(user_id);
    let role = role.map(|it| RoleId(it.id.into()));
    call.announce(staff::name_gm(call.change().await?, user, role, remove.unwrap_or(false), manage).await?)
}

#[poise::command(slash_command)]
async fn set(
    context: Context<'_>,
    setting: Choice<Setting>,
    #[autocomplete = "suggest::setting_value"] value: List,
) -> Result<()> {
    let call = context.data();
    set_up(call, settings::set(call.change().await?, setting.0, terms::stored_value(setting.0, &value), None).await?)
}

#[poise::command(slash_command)]
async fn currency(
    context: Context<'_>,
    #[autocomplete = "suggest::own_currency"] name: Name,
    weekly: Option<MoneyOrZero>,
    cap: Option<MoneyOrZero>,
    give: Option<Choice<Giving>>,
    remove: Option<bool>,
) -> Result<()> {
    let call = context.data();
    let weekly = weekly.map(|it| it.0);
    let cap = cap.map(|it| it.0);
    let change = CurrencyChange { weekly, cap, give: give.map(|it| it.0), remove: remove.unwrap_or(false) };
    call.announce(currencies::change(call.change().await?, &name, change).await?)
}

#[poise::command(slash_command, rename = "level-role")]
async fn level_role(context: Context<'_>, level: Count, role: Option<Role>) -> Result<()> {
    let call = context.data();
    call.expect(Audience::Public);
    roles::check_setting(&call.app.rest, call.app.user, &call.caller()?, role.as_ref()).await?;
    call.announce(level_roles::set(call.change().await?, level.get(), role.map(|it| RoleId(it.id.into()))).await?)
}

#[poise::command(slash_command)]
async fn show(context: Context<'_>) -> Result<()> {
    let call = context.data();
    let overview = setup::overview(&mut call.read_publicly().await?).await?;
    call.publicly(|| views::campaign::overview(&overview, 0))
}

#[poise::command(slash_command)]
async fn delete(context: Context<'_>) -> Result<()> {
    let call = context.data();
    let (newest, campaign) = {
        let mut access = call.read().await?;
        let newest = erasure::campaign_to_delete(&mut access).await?;
        (newest, access.campaign.clone())
    };
    let most_bytes = context.interaction.attachment_size_limit as usize;
    let export = match exports::json(&call.app.store, call.caller()?, Some(campaign.id), most_bytes).await {
        Err(Failure::Refused(why @ Refusal::ExportTooLarge(_))) => Err(why),
        other => Ok(other?),
    };
    call.privately(|| views::campaign::confirm_deletion(&campaign, newest, export))
}
