//! An ordinary message in a channel.

use reqwest::Method;
use serde::Deserialize;
use serde_json::Value;

use super::rest::{Patience, Rest, RestError, cool_down};
use crate::record::{ChannelId, MessageId};

#[derive(Deserialize)]
pub struct Sent {
    pub id: MessageId,
}

/// For a few minutes, Discord posts a message with one nonce once, however often it is sent.
pub async fn post(
    rest: &Rest,
    patience: Patience,
    channel: ChannelId,
    mut message: Value,
    nonce: &str,
) -> Result<MessageId, RestError> {
    message["nonce"] = nonce.into();
    message["enforce_nonce"] = true.into();
    let path = format!("/channels/{channel}/messages");
    let response = rest.send(patience, || rest.request(Method::POST, &path).json(&message)).await?;
    let (pause, sent) = (cool_down(&response), response.json::<Sent>().await?);
    tokio::time::sleep(pause).await;
    Ok(sent.id)
}
