//! An interaction that serenity could not read.
//!
//! poise takes only serenity's types. So the interaction is written anew, with the fields that the bot uses and with
//! stand-ins for the others that serenity insists on.

use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::{Value, json};
use serenity::all::Interaction;

use super::{Author, UnreadableField, read};
use crate::record::{ChannelId, InteractionId, RoleId, UserId};

/// What Discord lets a bot upload in any server.
const LEAST_UPLOAD_LIMIT: u32 = 10 << 20;

/// What no interaction can do without. It is read only to name the field at fault.
#[derive(Deserialize)]
#[expect(dead_code, reason = "reading them is the check")]
struct Essentials {
    id: InteractionId,
    application_id: UserId,
    r#type: u8,
    token: String,
    channel_id: ChannelId,
    data: IgnoredAny,
    member: Option<Member>,
}

#[derive(Deserialize)]
#[expect(dead_code, reason = "reading them is the check")]
struct Member {
    user: Author,
    roles: Vec<RoleId>,
}

pub fn mended_interaction(raw: &Value) -> Result<Interaction, UnreadableField> {
    read::<Essentials>(raw)?;
    let stand_ins =
        json!({ "version": 1, "entitlements": [], "locale": "", "attachment_size_limit": LEAST_UPLOAD_LIMIT });
    let used =
        "id application_id type token guild_id channel_id app_permissions locale guild_locale attachment_size_limit";
    let parts: [(_, Mend); 5] =
        [("data", data), ("member", member), ("user", user), ("channel", channel), ("message", message)];
    Interaction::deserialize(keep(raw, used, &parts, stand_ins)).map_err(|_| UnreadableField("data".to_owned()))
}

/// A function that writes one part of an interaction anew.
type Mend = fn(&Value) -> Value;

/// Adds to `object` those `fields` of `raw` that are not null, and its mended `parts`.
fn keep(raw: &Value, fields: &str, parts: &[(&str, Mend)], mut object: Value) -> Value {
    let as_they_are = fields.split_whitespace().map(|field| (field, Value::clone as Mend));
    for (field, mend) in as_they_are.chain(parts.iter().copied()) {
        if let Some(value) = raw.get(field).filter(|value| !value.is_null()) {
            object[field] = mend(value);
        }
    }
    object
}

fn data(raw: &Value) -> Value {
    let used = "id name type options target_id custom_id component_type values components";
    keep(raw, used, &[("resolved", resolved)], json!({}))
}

fn resolved(raw: &Value) -> Value {
    let kinds: [(_, Mend); 6] = [
        ("users", user),
        ("members", member),
        ("roles", role),
        ("channels", channel),
        ("messages", message),
        ("attachments", attachment),
    ];
    let of_kind = |(kind, mend): (&'static str, Mend)| {
        let by_id = raw[kind].as_object().into_iter().flatten();
        (kind, by_id.map(|(id, item)| (id.clone(), mend(item))).collect::<Value>())
    };
    kinds.into_iter().map(of_kind).collect()
}

fn user(raw: &Value) -> Value {
    keep(raw, "id username global_name bot", &[], json!({ "username": "" }))
}

fn member(raw: &Value) -> Value {
    keep(
        raw,
        "nick roles permissions",
        &[("user", user)],
        json!({ "roles": [], "deaf": false, "mute": false, "flags": 0 }),
    )
}

fn channel(raw: &Value) -> Value {
    keep(raw, "id type parent_id permissions", &[], json!({}))
}

fn role(raw: &Value) -> Value {
    let stand_ins = json!({
        "name": "", "color": 0, "colors": { "primary_color": 0 }, "hoist": false, "managed": false, "permissions": "0",
        "position": 0,
    });
    keep(raw, "id managed", &[], stand_ins)
}

fn attachment(raw: &Value) -> Value {
    keep(raw, "id filename size url", &[], json!({ "proxy_url": "" }))
}

fn message(raw: &Value) -> Value {
    let stand_ins = json!({
        "content": "", "timestamp": "2015-01-01T00:00:00Z", "tts": false, "pinned": false, "mention_everyone": false,
        "mentions": [], "mention_roles": [], "attachments": [], "embeds": [],
    });
    keep(raw, "id channel_id type flags webhook_id application_id", &[("author", user)], stand_ins)
}
