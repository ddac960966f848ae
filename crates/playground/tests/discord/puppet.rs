//! A bot with no mind of its own: serenity hands each event to the test, which answers by hand.

use std::sync::Arc;

use guildscribe_playground::{Channel, Guild, Member, Playground, Reply};
use serde_json::{Value, json};
use serenity::all::{
    ChannelId, ClientBuilder, Context, Event, GatewayIntents, GetMessages, Http, HttpBuilder, Interaction, Message,
    RawEventHandler,
};
use tokio::sync::mpsc;
use tokio::task::JoinHandle;

pub struct Puppet {
    pub playground: Playground,
    pub guild: Guild,
    pub ann: Member,
    pub table: Channel,
    pub http: Arc<Http>,
    pub client: JoinHandle<serenity::Result<()>>,
    events: tokio::sync::Mutex<mpsc::UnboundedReceiver<Event>>,
    raw: reqwest::Client,
}

struct Forward(mpsc::UnboundedSender<Event>);

#[serenity::async_trait]
impl RawEventHandler for Forward {
    async fn raw_event(&self, _: Context, event: Event) {
        self.0.send(event).expect("the test is listening");
    }
}

impl Puppet {
    pub async fn ready() -> Self {
        let playground = Playground::start().await.unwrap();
        Self::connect(&playground, playground.token(), GatewayIntents::empty()).await.registered().await
    }

    pub async fn connect(playground: &Playground, token: &str, intents: GatewayIntents) -> Self {
        let raw = reqwest::Client::builder().no_proxy().build().unwrap();
        // With its rate limiter on, serenity ignores the proxy and calls the real Discord.
        let http = HttpBuilder::new(token).client(raw.clone()).proxy(playground.base_url()).ratelimiter_disabled(true);
        let (sender, events) = mpsc::unbounded_channel();
        let builder = ClientBuilder::new_with_http(http.build(), intents).raw_event_handler(Forward(sender));
        let mut client = builder.await.unwrap();
        assert!(client.ws_url.lock().await.starts_with("ws://127.0.0.1:"));

        let guild = playground.guild();
        let is_genuine = token == playground.token();
        Self {
            playground: playground.clone(),
            ann: guild.member("Ann"),
            table: guild.channel("table"),
            guild,
            http: client.http.clone(),
            client: tokio::spawn(async move {
                if is_genuine { client.start_autosharded().await } else { client.start().await }
            }),
            events: events.into(),
            raw,
        }
    }

    pub async fn registered(self) -> Self {
        self.http.set_application_id(self.http.get_current_application_info().await.unwrap().id);
        self.http.create_global_commands(&commands()).await.unwrap();
        self.playground.wait_ready().await;
        self
    }

    pub async fn next(&self) -> Interaction {
        loop {
            if let Event::InteractionCreate(event) = self.event().await {
                return event.interaction;
            }
        }
    }

    pub async fn event(&self) -> Event {
        self.events.lock().await.recv().await.unwrap()
    }

    /// Replaces the usual commands.
    pub async fn register(&self, commands: Value) -> Outcome {
        self.call("PUT", &format!("/applications/{}/commands", self.http.application_id().unwrap()), commands).await
    }

    /// Starts a `/ping`, for a test that cares only about the answers to it.
    pub async fn ping(&self) -> (Interaction, Awaited) {
        self.start(&self.table, "/ping").await
    }

    /// Has Ann type a command, and gives what the bot receives.
    pub async fn start(&self, channel: &Channel, line: &'static str) -> (Interaction, Awaited) {
        let (ann, channel) = (self.ann.clone(), channel.clone());
        let reply = tokio::spawn(async move { ann.run(&channel, line).await });
        (self.next().await, reply)
    }

    pub async fn answer(&self, interaction: &Interaction, kind: u8, data: Value) -> Outcome {
        let path = format!("/interactions/{}/{}/callback", interaction.id(), interaction.token());
        self.call("POST", &path, json!({ "type": kind, "data": data })).await
    }

    pub async fn post(&self, message: Value) -> Outcome {
        self.post_in(&self.table, message).await
    }

    pub async fn post_in(&self, channel: &Channel, message: Value) -> Outcome {
        self.call("POST", &format!("/channels/{}/messages", channel.id()), message).await
    }

    /// A page of the table's messages, as serenity reads it.
    pub async fn history(&self, page: GetMessages) -> Vec<Message> {
        ChannelId::new(self.table.id()).messages(&self.http, page).await.unwrap()
    }

    /// Goes around serenity, which would itself refuse much of what the tests send.
    pub async fn call(&self, method: &str, path: &str, body: Value) -> Outcome {
        let response = self.request(method, path).json(&body).send().await.unwrap();
        if response.status().is_success() {
            return Ok(());
        }
        Err((response.status().as_u16(), response.json::<Value>().await.unwrap()["code"].as_u64().unwrap_or(0)))
    }

    pub fn request(&self, method: &str, path: &str) -> reqwest::RequestBuilder {
        let url = format!("{}/api/v10{path}", self.playground.base_url());
        self.raw.request(method.parse().unwrap(), url).header("Authorization", self.http.token())
    }

    pub async fn download(&self, url: &str) -> String {
        self.raw.get(url).send().await.unwrap().text().await.unwrap()
    }

    pub fn violation_codes(&self) -> Vec<u32> {
        self.playground.violations().iter().map(|violation| violation.code).collect()
    }
}

/// The reply that a person is waiting for.
pub type Awaited = JoinHandle<Result<Reply, guildscribe_playground::Error>>;

/// The status and Discord's code, if the request failed.
pub type Outcome = Result<(), (u16, u64)>;

pub fn says(content: &str) -> Value {
    json!({ "content": content })
}

/// A command or an option, with some further fields.
pub fn node(kind: u8, name: &str, mut more: Value) -> Value {
    let fields = more.as_object_mut().unwrap();
    fields.entry("description").or_insert("…".into());
    fields.extend([("type".to_owned(), kind.into()), ("name".to_owned(), name.into())]);
    more
}

fn commands() -> Value {
    let choices = json!([{ "name": "Easy", "value": 0 }, { "name": "Very hard", "value": 1 }]);
    let give = [
        node(3, "party", json!({ "required": true, "autocomplete": true })),
        node(4, "amount", json!({ "required": true, "min_value": 1, "max_value": 500 })),
        node(3, "reason", json!({ "max_length": 30 })),
        node(4, "task", json!({ "choices": choices })),
        node(5, "quiet", json!({})),
        node(6, "player", json!({})),
        node(8, "role", json!({})),
    ];
    json!([
        node(1, "ping", json!({})),
        node(1, "award", json!({ "options": [node(1, "xp", json!({ "options": give })), node(1, "gold", json!({}))] })),
        node(1, "import", json!({ "contexts": [0], "options": [node(11, "file", json!({ "required": true }))] })),
    ])
}
