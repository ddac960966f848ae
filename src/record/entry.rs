//! One numbered entry of a campaign's history.

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::nesting::stored_flat;
use super::values::{is_default, moved};
use super::{
    Amount, Balance, BelongingChange, BelongingKey, BelongingKind, Campaign, Change, ChannelId, CharacterId,
    CommonKind, CreationStep, Currency, Digest, Earn, EntryNo, Event, Fingerprint, Holders, Identity, PostCount, Rate,
    RoleId, SessionState, Setting, StoredRulebook, Timestamp, UserId, Working, digest,
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    pub number: EntryNo,
    pub at: Timestamp,
    pub actor: Actor,
    /// Whether the actor was a GM then. Only Discord knows who has a role, so this is how an audit learns of a GM by
    /// role.
    #[serde(default, skip_serializing_if = "is_default")]
    pub by_gm: bool,
    pub event: Event,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub session: Option<EntryNo>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub dice: Vec<u32>,
    /// Every character whom the entry names, changed or not.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub parts: Vec<Part>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub shared: Vec<Shared>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub undone_by: Option<EntryNo>,
}

/// Who made an entry. In JSON it is a user's id, `"bot"`, `"host"` or `null`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Actor {
    /// The bot itself, for work that fell due.
    Bot,
    /// Whoever hosts it, on the command line.
    Host,
    #[serde(untagged)]
    User(UserId),
    /// A user who has been erased.
    #[serde(untagged)]
    Forgotten,
}

/// One character's part in an entry.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Part {
    pub character: CharacterId,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub changes: Vec<Change>,
    /// What a session's XP was for.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub earned: Vec<(Source, i64)>,
    /// What XP for posting was for.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub posted: Option<PostCount>,
    /// How a reward was worked out for them.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub workings: Vec<Working>,
}

/// A change to something that no one character owns.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(remote = "Self", tag = "of", rename_all = "kebab-case", deny_unknown_fields)]
pub enum Shared {
    Setting {
        setting: Setting,
        from: String,
        to: String,
    },
    Currency {
        name: String,
        from: Option<Currency>,
        to: Option<Currency>,
    },
    Rulebook {
        from: StoredRulebook,
        to: StoredRulebook,
    },
    /// The percentage that a role's posts earn.
    Bonus {
        role: RoleId,
        from: Option<u32>,
        to: Option<u32>,
    },
    Shards {
        holders: Holders,
        since: EntryNo,
        from: i64,
        to: i64,
    },
    Session {
        session: EntryNo,
        from: SessionState,
        to: SessionState,
    },
    SignUp {
        session: EntryNo,
        open: bool,
    },
    /// A character joined the party, or with `waits` the waiting list.
    Joined {
        session: EntryNo,
        character: CharacterId,
        #[serde(default, skip_serializing_if = "is_default")]
        waits: bool,
    },
    Left {
        session: EntryNo,
        character: CharacterId,
        position: usize,
        #[serde(default, skip_serializing_if = "is_default")]
        waits: bool,
    },
    Line {
        session: EntryNo,
        line: EntryNo,
        struck: bool,
    },
    Rate {
        place: ChannelId,
        from: Option<Rate>,
        to: Option<Rate>,
    },
    /// The time until which a player is away.
    Away {
        user: Option<UserId>,
        from: Option<Timestamp>,
        to: Option<Timestamp>,
    },
    /// Who a name on a player's copies is. None if it is not on their list.
    Persona {
        user: Option<UserId>,
        name: Option<String>,
        from: Option<Identity>,
        to: Option<Identity>,
    },
    /// Whom a player's plain posts pay.
    Earning {
        user: Option<UserId>,
        from: Earn,
        to: Earn,
    },
    #[serde(skip)]
    Belonging(BelongingChange),
}

stored_flat!(Shared::Belonging(BelongingChange), tag = "of");

/// What XP was earned for, in the order that an announcement lists them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, strum::IntoStaticStr)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Source {
    Session,
    Monsters,
    Failures,
    HitPoints,
    Criticals,
    Kills,
    Spells,
    Maneuvers,
    Travel,
    Misc,
    Ideas,
    Roleplay,
    Extra,
    /// Running the session, as its GM.
    Running,
}

impl Entry {
    /// How many of its characters a short account of an entry names.
    pub const LEADS: usize = 5;

    /// Whether it still has its effect. An undo has none of its own: it cancels another's.
    pub fn is_in_effect(&self) -> bool {
        self.undone_by.is_none() && self.undid().is_empty()
    }

    /// The entries that this one reversed.
    pub fn undid(&self) -> &[EntryNo] {
        match &self.event {
            Event::Undid { entries } => entries,
            _ => &[],
        }
    }

    pub fn characters(&self) -> impl Iterator<Item = CharacterId> + Clone + '_ {
        self.parts.iter().map(|part| part.character)
    }

    /// Whether it did more to a character than add to what they have, and so may depend on an earlier entry.
    pub fn builds_on(&self, part: &Part) -> bool {
        let takes_shards = |shared: &Shared| matches!(shared, Shared::Shards { from, to, .. } if to < from);
        !part.changes.iter().all(Change::only_adds) || self.shared.iter().any(takes_shards)
    }

    /// Whose a character was, if it gave them another player.
    pub fn taken_from(&self, character: CharacterId) -> Option<UserId> {
        let mut changes = self.parts.iter().filter(|part| part.character == character).flat_map(|part| &part.changes);
        changes.find_map(|change| if let Change::Player { from, .. } = change { *from } else { None })
    }

    /// What it is looked up by, unless its action has a fingerprint of its own. An entry that begins a topic is found by
    /// its number.
    pub fn fingerprint(&self) -> Option<Fingerprint> {
        if matches!(self.event, Event::SessionEnded { .. }) {
            None
        } else if let Some(CreationStep::Rolled(_)) = self.event.creation_step() {
            self.actor.user().map(Fingerprint::RolledBy)
        } else if let (Some(reward), [part]) = (self.event.reward_taken(), &self.parts[..]) {
            Some(Fingerprint::Of(Self::about_reward(&reward.name, part.character)))
        } else {
            self.topic().map(Fingerprint::Of)
        }
    }

    /// The belongings that it changed.
    pub fn belongings(&self) -> impl Iterator<Item = BelongingKey> {
        self.shared.iter().filter_map(|it| if let Shared::Belonging(change) = it { Some(change.key()) } else { None })
    }

    /// Whether it made a request, which goes by the entry's own number.
    pub fn makes_request(&self) -> bool {
        self.belongings().any(|key| key == BelongingKey { kind: BelongingKind::Requests, id: self.number })
    }

    /// What the entries share in which a player takes one reward for one character, or asks for it.
    pub fn about_reward(name: &str, character: CharacterId) -> Digest {
        digest(&("reward", rules::names::key(name), character))
    }

    /// The topic of every change to the rulebook. One entry of that topic may change settings and currencies too.
    pub fn about_rulebook() -> Digest {
        digest(&"rulebook")
    }

    /// The topic of a rolled character.
    pub fn about_roll(roll: EntryNo) -> Digest {
        digest(&("rolled", roll))
    }

    /// What the entries about one setting, currency, belonging, rate, absence, name, ended session or rolled character share,
    /// so that an undo can find the later ones.
    pub fn topic(&self) -> Option<Digest> {
        match self.event.creation_step() {
            Some(CreationStep::Rolled(_)) => return Some(Self::about_roll(self.number)),
            Some(CreationStep::Chosen(roll)) => return Some(Self::about_roll(roll)),
            None => {}
        }
        match self.event {
            Event::SessionEnded { .. } => Some(digest(&("ended", self.number))),
            Event::SessionAmended { end, .. } => Some(digest(&("ended", end))),
            Event::RulesApplied => Some(Self::about_rulebook()),
            _ => self.shared.iter().find_map(Shared::topic),
        }
    }
}

impl Actor {
    pub fn user(self) -> Option<UserId> {
        if let Self::User(user) = self { Some(user) } else { None }
    }
}

impl Part {
    /// Each balance that moved, and how far.
    pub fn amounts(&self) -> impl Iterator<Item = (&Balance, Amount)> {
        self.changes.iter().filter_map(|change| match change {
            Change::Balance { balance, from, to } => Some((balance, *to - *from)),
            _ => None,
        })
    }

    /// Each item that moved, and by how many pieces.
    pub fn items(&self) -> impl Iterator<Item = (&str, i64)> {
        self.changes.iter().filter_map(|change| match change {
            Change::Item { item, from, to } => Some((item.as_str(), to - from)),
            _ => None,
        })
    }

    /// How far one balance moved.
    pub fn moved(&self, balance: &Balance) -> Amount {
        self.amounts().filter(|(moved, _)| *moved == balance).map(|(_, amount)| amount).sum()
    }

    /// How many levels were gained, or lost.
    pub fn levels(&self) -> i64 {
        let gain = |change: &Change| match *change {
            Change::Level { from, to } => i64::from(to) - i64::from(from),
            _ => 0,
        };
        self.changes.iter().map(gain).sum()
    }
}

impl Shared {
    /// The changes that lead from one version of a campaign's rules to another. The rulebook comes first, and so is the
    /// entry's topic.
    pub fn between(old: &Campaign, new: &Campaign) -> Vec<Self> {
        let mut changes = Vec::new();
        changes.extend(moved(&old.settings.rulebook, &new.settings.rulebook, |from, to| Self::Rulebook { from, to }));
        for setting in Setting::of(old.system) {
            let [from, to] = [old, new].map(|campaign| campaign.settings.get(setting));
            changes.extend(moved(&from, &to, |from, to| Self::Setting { setting, from, to }));
        }
        for name in old.currencies.keys().merge(new.currencies.keys()).dedup() {
            let [from, to] = [old, new].map(|campaign| campaign.currencies.get(name).cloned());
            changes.extend(moved(&from, &to, |from, to| Self::Currency { name: name.clone(), from, to }));
        }
        for &role in old.bonuses.keys().merge(new.bonuses.keys()).dedup() {
            let [from, to] = [old, new].map(|campaign| campaign.bonuses.get(&role).copied());
            changes.extend(moved(&from, &to, |from, to| Self::Bonus { role, from, to }));
        }
        changes
    }

    /// What it sets, if a later change can set that again.
    pub fn topic(&self) -> Option<Digest> {
        match self {
            Self::Rulebook { .. } => Some(Entry::about_rulebook()),
            Self::Bonus { role, .. } => Some(digest(&("bonus", role))),
            Self::Setting { setting, .. } => Some(digest(setting)),
            Self::Currency { name, .. } => Some(digest(&("currency", rules::names::key(name)))),
            Self::Belonging(change) => Some(change.key().topic()),
            Self::Rate { place, .. } => Some(digest(&("rate", place))),
            Self::Away { user, .. } => user.map(|user| digest(&("away", user))),
            Self::Persona { user: Some(user), name: Some(name), .. } => {
                Some(digest(&("persona", user, rules::names::key(name))))
            }
            Self::Earning { user, .. } => user.map(|user| digest(&("earning", user))),
            _ => None,
        }
    }

    pub fn session(&self) -> Option<EntryNo> {
        match *self {
            Self::Setting { .. }
            | Self::Currency { .. }
            | Self::Rulebook { .. }
            | Self::Bonus { .. }
            | Self::Belonging(_)
            | Self::Shards { .. }
            | Self::Rate { .. }
            | Self::Away { .. }
            | Self::Persona { .. }
            | Self::Earning { .. } => None,
            Self::Session { session, .. }
            | Self::SignUp { session, .. }
            | Self::Joined { session, .. }
            | Self::Left { session, .. }
            | Self::Line { session, .. } => Some(session),
        }
    }
}

impl From<CommonKind> for Source {
    fn from(kind: CommonKind) -> Self {
        match kind {
            CommonKind::Misc => Self::Misc,
            CommonKind::Roleplay => Self::Roleplay,
        }
    }
}
