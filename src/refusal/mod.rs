//! Every reason for which the bot says no, as data. `text/refusals` says each in words: why, and what to do.

pub mod games;
mod items;
mod traits;

use rules::dice::NotationError;

use crate::record::{
    Amount, Balance, EntryNo, FormulaFailure, Giving, GuildId, Invalid, Permanent, RulebookFault, Seats, SessionName,
    Setting, System,
};
use crate::transfer::{Unreadable, export};

pub use self::games::GameRefusal;
pub use self::items::ItemRefusal;
pub use self::traits::TraitRefusal;

/// A reason for which the bot says no. A bare `String` is the name of the campaign or character in question, and a list
/// of them is the candidates.
#[derive(Debug)]
pub enum Refusal {
    // Where, and by whom.
    DirectMessage,
    NoCampaign,
    WhichCampaign(Vec<String>),
    UnknownCampaign {
        typed: String,
        candidates: Vec<String>,
    },
    CampaignGone,
    NeedsGm(String),
    NeedsManager(String),
    NeedsManageServer,
    NeedsManageRoles,
    NeedsCreator,
    NotYours(String),
    OwnGain {
        name: String,
        by: OwnGain,
    },
    OwnRoll,
    OtherSystem {
        needed: System,
        campaign: String,
        system: System,
    },

    // Options and buttons.
    Invalid(Invalid),
    StaleCommand,
    OutOfRange {
        least: Amount,
        most: Amount,
    },
    ThirdDecimal,
    TextTooLong(u16),
    NeedsEither(&'static str, &'static str),
    DiscordUnavailable,
    Settled,
    StrangeButton,
    ButtonOutlived,
    NotYourButton,

    // Campaigns.
    CampaignNameTaken(String),
    TooManyCampaigns,
    ChannelTaken(String),
    NoParent,
    PastTopLevel(u32),
    NoGmNamed,
    RemoveAndManage,
    TooManyRoles,
    AlreadySo,
    MisleadingZone(String),
    SettingOfOtherSystem {
        setting: Setting,
        system: System,
    },
    RoleNotAssignable,
    RoleAboveCaller,
    BotLacksManageRoles,
    RoleAboveBot,
    ChangedSinceExport,
    MayNotSendThere,
    LogClosed,
    BeingForgotten,

    // Characters.
    NoCharacter {
        is_gm: bool,
    },
    WhichCharacter(Vec<String>),
    NoActiveCharacter(Vec<String>),
    Namesakes(Vec<String>),
    UnclearMention(Vec<String>),
    UnknownCharacter {
        typed: String,
        candidates: Vec<String>,
    },
    RollWaits(String),
    CharacterGone,
    NobodyYet,
    NameTaken(String),
    TooManyCharacters,
    TooManyOwn,
    NoSlotLeft(usize),
    TooManyWaiting,
    Dead(String),
    DeadReceiver(String),
    MentionAsName,
    Retired(String),
    Waiting(String),
    AlreadyApproved(String),
    OwnApproval,
    WasPaid(String),
    HasRolled {
        name: String,
        /// Whether they wait for approval, and so any GM may delete them.
        waits: bool,
    },
    AnothersToDelete(String),
    PaidAndAnothers(String),

    // Parties and sessions.
    EmptyParty,
    AllInList,
    RoleAsParty,
    ReadsTwoWays,
    NotInParty(String),
    AlreadyInParty(String),
    NoPartyChange,
    NoSession {
        is_gm: bool,
    },
    WhichSession(Vec<SessionName>),
    TallyWhere(Vec<SessionName>),
    SessionOpenHere(SessionName),
    SessionClosed,
    SignUpClosed,
    SeatsNeedSignUp,
    /// The first of these options is above the second.
    RangeReversed(&'static str, &'static str),
    ListFull {
        is_pick: bool,
        most: usize,
    },
    SignedUpAlready(String),
    NotAnApplicant,
    OutsideXp {
        name: String,
        xp: i64,
        seats: Seats,
    },
    OutsideLevels {
        name: String,
        level: u32,
        seats: Seats,
    },
    PastSessionLevel {
        name: String,
        session: SessionName,
        most: u32,
    },
    NotSignedUp,
    NeedsGoal,
    PartyAndSession,
    EndWithoutParty(SessionName),
    InOpenSession {
        name: String,
        session: SessionName,
    },
    GmRewardOff,
    GmCharacterNotOwn(String),
    GmCharacterInParty(String),
    NoEndHere,
    NotAnEnd(EntryNo),
    NothingToAmend,
    SpentSinceEnd {
        name: String,
        balance: Balance,
        has: Amount,
        wanted: Amount,
    },
    NoGoal(System),
    NotInUse(Balance),

    // Tallies.
    PlayerTallyOff,
    PastOwnTally {
        name: String,
        limit: i64,
        would_be: i64,
    },
    TooManyLines,
    UnknownLine(EntryNo),
    NotYourLine,

    // Balances and money.
    ZeroAmount,
    BelowZero {
        name: String,
        balance: Balance,
        has: Amount,
        wanted: Amount,
    },
    PastLargestBalance(Amount),
    UnknownCurrency {
        typed: String,
        candidates: Vec<Balance>,
        all: Vec<Balance>,
    },
    NotForThis {
        balance: Balance,
        all: Vec<Balance>,
    },
    TooManyCurrencies,
    CurrencyHeld {
        currency: Balance,
        holder: String,
    },
    CurrencyRequested {
        currency: Balance,
        request: EntryNo,
    },
    CurrencyRemoved(Balance),
    RemoveAndSet,
    GiftToSelf,
    GiftBetweenOwn,
    NotToGive {
        balance: Balance,
        give: Giving,
    },
    GiftPastCap {
        name: String,
        balance: Balance,
        has: Amount,
        cap: Amount,
    },
    TooManyRequests,
    UnknownRequest(EntryNo),
    RequestSettled(EntryNo),
    TooFewShards {
        held: i64,
        wanted: i64,
    },
    NoLevelAward,
    AtTopLevel(String),
    NotBelowLevel {
        name: String,
        level: u32,
    },
    Item(ItemRefusal),

    // Rulebooks and rewards.
    BadRulebook(Vec<RulebookFault>),
    RulebookInTheWay(Vec<RulebookFault>),
    RulebookTooLarge,
    RulebookNotText,
    SameRules,
    Formula(FormulaFailure),
    UnknownReward {
        typed: String,
        near: Vec<String>,
        all: Vec<String>,
    },
    NeedsCount {
        reward: String,
        of: String,
    },
    TakesNoCount(String),
    CountWithoutReward,
    CountStands(String),
    RewardNeedsParty,
    RewardUsedUp {
        name: String,
        reward: String,
        most: u32,
    },
    RequestHasNoAmount(EntryNo),
    TooManyDice,
    Trait(TraitRefusal),

    // What only one game refuses.
    Game(GameRefusal),

    // Posts.
    PostsNotRead,
    NeedsMessageContent,
    NoRateThere,
    TooManyRates,
    PlaceTaken(String),
    NothingDue,
    BadXp(String),
    WhosePost(Vec<String>),
    NoCharacterToEarn,
    NotTheirName {
        name: String,
        character: String,
    },
    NoSuchName(String),
    NoNameWaits,
    TooManyNames,
    ForgetAndName,
    SessionHasNoChannel(SessionName),

    // Undo.
    UnknownEntry(EntryNo),
    AlreadyUndone {
        entry: EntryNo,
        by: EntryNo,
    },
    NothingToUndo,
    CannotUndo {
        entry: EntryNo,
        why: Permanent,
        before: Option<EntryNo>,
    },
    GmMustUndo {
        entry: EntryNo,
        why: NotASlip,
    },
    TooManyChoices,
    NameInTheWay(String),
    LineInTheWay(EntryNo),
    Overtaken(EntryNo),
    TooManyToUndo(EntryNo),

    // Rolls and rules.
    Notation(NotationError),
    DiceOrCheck,
    UnknownTopic {
        typed: String,
        topics: Vec<String>,
    },

    // Files.
    Unreadable(Unreadable),
    DownloadFailed,
    OneOwnCharacter,
    CampaignNeedsManager,
    PlayerForCampaign,
    PreviewGone,
    NothingToExport,
    ExportTooLarge(GuildId),
    BadExport(export::Fault),
    ImportInterrupted,
}

/// How a GM's own character would gain, where that has a way out of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum OwnGain {
    Session,
    Transfer,
    Other,
}

/// Why a player cannot undo an entry themselves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum NotASlip {
    NotTheirs,
    NotLatest,
    TooOld,
    RolledDice,
    RestsOnIt,
    InSession,
    Gift,
}

impl From<Invalid> for Refusal {
    fn from(why: Invalid) -> Self {
        Self::Invalid(why)
    }
}

impl From<Unreadable> for Refusal {
    fn from(why: Unreadable) -> Self {
        Self::Unreadable(why)
    }
}

impl From<export::Fault> for Refusal {
    fn from(why: export::Fault) -> Self {
        Self::BadExport(why)
    }
}

impl From<FormulaFailure> for Refusal {
    fn from(why: FormulaFailure) -> Self {
        Self::Formula(why)
    }
}
