//! How the gateway closes. These use a bare socket, because serenity stalls on some of these closes.

use std::time::Duration;

use futures::{SinkExt, StreamExt};
use guildscribe_playground::Playground;
use serde_json::json;
use tokio::net::TcpStream;
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream, connect_async};

const MESSAGE_CONTENT: u64 = 1 << 15;

type Socket = WebSocketStream<MaybeTlsStream<TcpStream>>;

/// Connects, and waits until the playground has read the identify.
async fn identify(playground: &Playground, intents: u64) -> Socket {
    let before = playground.identifies();
    let (mut socket, _) = connect_async(playground.base_url().replace("http", "ws") + "/ws/?v=10").await.unwrap();
    let frame = json!({ "op": 2, "d": { "token": playground.token(), "intents": intents } });
    socket.send(Message::Text(frame.to_string())).await.unwrap();
    playground.wait_until(|| playground.identifies() > before).await;
    socket
}

/// The last frame before the close, and the close code.
async fn ending(mut socket: Socket) -> (String, Option<u16>) {
    let mut last = String::new();
    loop {
        match socket.next().await.unwrap().unwrap() {
            Message::Close(frame) => return (last, frame.map(|frame| frame.code.into())),
            frame => last = frame.to_string(),
        }
    }
}

#[tokio::test]
async fn switching_message_content_off_closes_a_session_that_has_it() {
    let playground = Playground::start().await.unwrap();
    playground.set_message_content(true);
    let socket = identify(&playground, MESSAGE_CONTENT).await;
    assert_eq!(playground.intents(), Some(MESSAGE_CONTENT));
    playground.set_message_content(false);
    assert_eq!(ending(socket).await.1, Some(4003));
    assert_eq!(ending(identify(&playground, MESSAGE_CONTENT).await).await.1, Some(4014));
}

#[tokio::test]
async fn a_frame_need_not_be_json_nor_a_close_have_a_code() {
    let playground = Playground::start().await.unwrap();
    let socket = identify(&playground, 0).await;
    playground.send_frame("{");
    playground.close_gateway_without_code();
    assert_eq!(ending(socket).await, ("{".to_owned(), None));
}

#[tokio::test]
async fn one_session_too_many_costs_the_token() {
    let playground = Playground::start().await.unwrap();
    playground.set_session_start_limit(0, Duration::from_secs(600));
    assert_eq!(ending(identify(&playground, 0).await).await.1, Some(4004));
    assert_eq!(playground.violations().len(), 1);
}
