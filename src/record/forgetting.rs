//! Taking a user out of what is stored.
//!
//! Every pattern here names all of its fields, and no match has a wildcard arm. So nothing can be added to the record
//! without deciding here whether it can name a user.

use super::{Actor, Campaign, Change, Entry, Event, Line, Part, PostLink, Session, Shared, Staff, Terms, UserId};

/// A place in a record where a person can be named.
pub enum Mention<'a> {
    User(&'a mut Option<UserId>),
    /// What someone typed, which the record can do without.
    Text(&'a mut Option<String>),
    /// What someone typed, where there must be some text.
    Name(&'a mut String),
    /// The link to a member's post, which shows who wrote it.
    Post(&'a mut Option<PostLink>),
}

/// What stands in typed text in place of someone who is gone.
pub const BLANK: &str = "…";

pub trait Mentions {
    fn mentions(&mut self, visit: &mut dyn FnMut(Mention));

    /// Removes a user's id, and any @mention of them in typed text.
    fn forget(&mut self, user: UserId) {
        let blank = |text: &mut String| {
            *text = text.replace(&format!("<@{user}>"), BLANK).replace(&format!("<@!{user}>"), BLANK)
        };
        self.mentions(&mut |mention| match mention {
            Mention::User(id) if *id == Some(user) => *id = None,
            Mention::Text(Some(text)) | Mention::Name(text) => blank(text),
            Mention::User(_) | Mention::Text(None) => {}
            // It does not say whose it is, and goes with the character whom it paid.
            Mention::Post(_) => {}
        });
    }
}

impl Mentions for Campaign {
    fn mentions(&mut self, visit: &mut dyn FnMut(Mention)) {
        let Self {
            staff: Staff { creator, users, managing_users, roles: _, managing_roles: _ },
            id: _,
            name: _,
            system: _,
            settings: _,
            level_roles: _,
            bonuses: _,
            currencies: _,
            paid_up_to: _,
            log_channel: _,
            news_channel: _,
            payday_channels: _,
            keeps_to_its_channels: _,
            trait_names: _,
        } = self;
        visit(Mention::User(creator));
        users.retain(|&user| stays(user, visit));
        managing_users.retain(|user| users.contains(user));
    }
}

impl Mentions for Session {
    fn mentions(&mut self, visit: &mut dyn FnMut(Mention)) {
        let Self {
            title,
            starter,
            id: _,
            channel: _,
            state: _,
            sign_up: _,
            seats: _,
            party: _,
            waiting: _,
            message: _,
            last_end: _,
        } = self;
        visit(Mention::Text(title));
        visit(Mention::User(starter));
    }
}

impl Mentions for Line {
    fn mentions(&mut self, visit: &mut dyn FnMut(Mention)) {
        let Self { author, deed, id: _, session: _, by_player: _, struck: _ } = self;
        visit(Mention::User(author));
        deed.mentions(visit);
    }
}

impl Mentions for Entry {
    fn mentions(&mut self, visit: &mut dyn FnMut(Mention)) {
        let Self { actor, by_gm, event, parts, shared, number: _, at: _, session: _, dice: _, undone_by: _ } = self;
        if actor.user().is_some_and(|user| !stays(user, visit)) {
            *actor = Actor::Forgotten;
            *by_gm = false;
            if let Event::Game(event) = event {
                event.forget_its_actor();
            }
        }
        event.mentions(visit);
        for Part { changes, character: _, earned: _, posted: _, workings: _ } in parts {
            for change in changes {
                change.mentions(visit);
            }
        }
        for shared in shared {
            match shared {
                Shared::Away { user, from: _, to: _ } | Shared::Earning { user, from: _, to: _ } => {
                    visit(Mention::User(user));
                }
                Shared::Persona { user, name, from: _, to: _ } => {
                    visit(Mention::User(user));
                    visit(Mention::Text(name));
                    // A name that someone posted under goes with them.
                    if user.is_none() {
                        *name = None;
                    }
                }
                Shared::Rate { place: _, from: _, to: _ }
                | Shared::Setting { setting: _, from: _, to: _ }
                | Shared::Rulebook { from: _, to: _ }
                | Shared::Bonus { role: _, from: _, to: _ }
                | Shared::Currency { name: _, from: _, to: _ }
                | Shared::Shards { holders: _, since: _, from: _, to: _ }
                | Shared::Session { session: _, from: _, to: _ }
                | Shared::SignUp { session: _, open: _ }
                | Shared::Joined { session: _, character: _, waits: _ }
                | Shared::Left { session: _, character: _, position: _, waits: _ }
                | Shared::Line { session: _, line: _, struck: _ } => {}
                Shared::Belonging(change) => change.mentions(visit),
            }
        }
    }
}

impl Mentions for Change {
    fn mentions(&mut self, visit: &mut dyn FnMut(Mention)) {
        match self {
            Self::Player { from, to } => {
                visit(Mention::User(from));
                visit(Mention::User(to));
            }
            Self::Presence { from: _, to: _ }
            | Self::Name { from: _, to: _ }
            | Self::Status { from: _, to: _ }
            | Self::Links { from: _, to: _ }
            | Self::Balance { balance: _, from: _, to: _ }
            | Self::Level { from: _, to: _ } => {}
            // The name of a trait or an item holds no user, and goes when its character is deleted.
            Self::Trait { change: _ } | Self::Item { item: _, from: _, to: _ } => {}
            Self::Sheet(change) => change.mentions(visit),
        }
    }
}

impl Mentions for Event {
    fn mentions(&mut self, visit: &mut dyn FnMut(Mention)) {
        match self {
            Self::GmChanged { user, role: _, removed: _, manages: _ } => visit(Mention::User(user)),
            Self::SessionStarted { title: text }
            | Self::SessionCancelled { title: text }
            | Self::Edited { reason: text }
            | Self::LevelAwarded { reason: text, to: _ }
            | Self::Rewarded { reason: text, reward: _, gm: _, taken: _ }
            | Self::Asked { reason: text, wish: _ }
            | Self::ItemUsed { reason: text }
            | Self::Spent { reason: text, amount: _, balance: _ }
            | Self::Gave { reason: text, amount: _, balance: _ }
            | Self::Requested { reason: text, amount: _, balance: _ }
            | Self::RequestApproved { reason: text, request: _, amount: _, balance: _ }
            | Self::RequestDeclined { reason: text, request: _ } => visit(Mention::Text(text)),
            Self::Awarded { reason, post, asset: _, amount: _ } => {
                visit(Mention::Text(reason));
                visit(Mention::Post(post));
            }
            Self::ItemAwarded { item, reason, count: _ } => {
                visit(Mention::Text(item));
                visit(Mention::Text(reason));
            }
            Self::SessionEnded { terms, fallen: _, channel: _, gm: _ } => terms.mentions(visit),
            Self::SessionAmended { from, to, end: _ } => {
                from.mentions(visit);
                to.mentions(visit);
            }
            Self::Tallied { deed } | Self::Struck { deed, line: _ } => deed.mentions(visit),
            Self::CampaignCreated { name: _, system: _ }
            | Self::ChannelBound { channel: _ }
            | Self::LevelRoleSet { level: _, role: _ }
            | Self::LogChannelSet { channel: _ }
            | Self::NewsChannelSet { channel: _ }
            | Self::Traded { trade: _, request: _ }
            | Self::ItemGiven
            | Self::LootTaken
            | Self::Seated
            | Self::SessionMoved { channel: _ }
            | Self::WeeksPaid { weeks: _ }
            | Self::PostsPaid { posts: _ }
            | Self::Raised
            | Self::Marked
            | Self::Improved { rolls: _ }
            | Self::RateSet
            | Self::BonusSet
            | Self::RulesApplied
            | Self::AwaySet
            | Self::NameAnswered
            | Self::EarningSet
            | Self::Undid { entries: _ }
            | Self::SettingChanged
            | Self::CurrencyChanged
            | Self::Created
            | Self::Imported
            | Self::Updated
            | Self::Renamed
            | Self::Linked
            | Self::Favoured
            | Self::Transferred
            | Self::StatusSet
            | Self::Approved
            | Self::Declined
            | Self::Erased
            | Self::SessionBegun
            | Self::PartyChanged => {}
            Self::Game(event) => event.mentions(visit),
        }
    }
}

impl Mentions for Terms {
    fn mentions(&mut self, visit: &mut dyn FnMut(Mention)) {
        let Self { title, goal: _, xp: _, gold: _, shards: _, reward: _, base_xp: _, growth: _, also: _, loot: _ } =
            self;
        visit(Mention::Text(title));
    }
}

/// Whether the visitor leaves a user in place.
fn stays(user: UserId, visit: &mut dyn FnMut(Mention)) -> bool {
    let mut place = Some(user);
    visit(Mention::User(&mut place));
    place.is_some()
}
