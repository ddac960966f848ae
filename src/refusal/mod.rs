//! Every reason for which the bot says no, with the sentence that tells the user why and what to do.
//!
//! The sentences are plain text. Whoever shows one escapes it whole, so the names in it stay text.

mod of_rules;

use rules::dice::NotationError;
use rules::levels::LevelsError;
use rules::rolemaster::DeedRefusal;
use rules::sword_world::{Ability, BuyRefusal, ClassListError, FeatRefusal};

pub use self::of_rules::fault;
use crate::limits;
use crate::record::{Balance, EntryNo, Setting, System};
use crate::transfer::Unreadable;
use crate::words::{all_of, any_of, count, number, shorten, some_of};

#[derive(Debug, thiserror::Error)]
pub enum Refusal {
    // Where, and by whom.
    #[error(
        "Guildscribe keeps its records by server, so this works only in a server's channel, not in a direct message."
    )]
    DirectMessage,
    #[error("This server has no campaign yet. Someone with Manage Server can start one with /campaign create.")]
    NoCampaign,
    #[error(
        "Which campaign? This server has {}. Ask in that campaign's channel, or have a GM bind this one with \
         /campaign use.",
        listed(.0)
    )]
    WhichCampaign(Vec<String>),
    #[error("There is no campaign called {}. This server has {}.", quoted(.typed), listed(.candidates))]
    UnknownCampaign { typed: String, candidates: Vec<String> },
    #[error("That campaign has been deleted.")]
    CampaignGone,
    #[error("Only a GM of {0} can do that.")]
    NeedsGm(String),
    #[error("That needs the Manage Server permission.")]
    NeedsManageServer,
    #[error("That needs the Manage Roles permission.")]
    NeedsManageRoles,
    #[error("Only the campaign's creator, or someone with Manage Server, can name and remove its GMs.")]
    NeedsCreator,
    #[error("{0} is someone else's character. Only their player or a GM can act for them.")]
    NotYours(String),
    #[error(
        "That belongs to {} campaigns, and {campaign} is a {} campaign. See /help.",
        .needed.name(), .system.name()
    )]
    OtherSystem { needed: System, campaign: String, system: System },

    // Options and buttons.
    #[error("That command has changed since your Discord app last saw it. Restart the app, and try again.")]
    StaleCommand,
    #[error("That number must be from {} to {}.", number(*.least), number(*.most))]
    OutOfRange { least: i64, most: i64 },
    #[error("That text can be at most {} characters long.", number(*.0))]
    TextTooLong(u16),
    #[error("Discord did not answer a question that this needs, so nothing changed. Try again in a moment.")]
    DiscordUnavailable,
    #[error("That button has been used, or what it offered is no longer open.")]
    Settled,
    #[error("That button is not one that Guildscribe put here. /pending has working ones.")]
    StrangeButton,
    #[error("That button is for the players whom the post names, and none of those characters is yours.")]
    NotYourButton,

    // Campaigns.
    #[error(
        "This server already has a campaign called {0}, and none is overwritten or doubled. Use another name, or \
         delete that one first."
    )]
    CampaignNameTaken(String),
    #[error("A server holds at most {} campaigns. Delete one first.", limits::CAMPAIGNS)]
    TooManyCampaigns,
    #[error("This channel belongs to {0}. Taking it for another campaign needs Manage Server.")]
    ChannelTaken(String),
    #[error("This is no thread or forum post, so it has no parent to bind.")]
    NoParent,
    #[error("This campaign's top level is {0}, so nobody would ever earn that role.")]
    PastTopLevel(u32),
    #[error("Say who: give a user, a role, or both.")]
    NoGmNamed,
    #[error("A campaign has at most {most} GMs and {most} level roles.", most = limits::ROLES)]
    TooManyRoles,
    #[error("That is how it stands already, so nothing changed.")]
    AlreadySo,
    #[error("{} does not take {}. Use {}.", .setting.name(), quoted(.typed), setting_values(*.setting))]
    BadSetting { setting: Setting, typed: String },
    #[error(
        "{} means nothing in a {} campaign, which has {}.",
        .setting.name(), .system.name(), all_of(Setting::of(*.system).iter().map(|it| it.name()))
    )]
    SettingOfOtherSystem { setting: Setting, system: System },
    #[error("{}", of_rules::levels(.0))]
    Levels(LevelsError),
    #[error("That role is everyone's, or belongs to an app, so nobody can give it out. Pick an ordinary role.")]
    RoleNotAssignable,
    #[error("You can only hand out a role that ranks below your own highest.")]
    RoleAboveCaller,
    #[error(
        "Guildscribe needs the Manage Roles permission for that. Grant it in Server Settings, Roles, and try again."
    )]
    BotLacksManageRoles,
    #[error(
        "That role ranks above Guildscribe's own. In Server Settings, Roles, drag Guildscribe's role above it, and \
         try again."
    )]
    RoleAboveBot,
    #[error(
        "The campaign has changed since that export was made, so nothing was deleted. Run /campaign delete again \
         for a fresh one."
    )]
    ChangedSinceExport,

    // Characters.
    #[error(
        "You have no character in this campaign. {}",
        if *.is_gm { "Name the one that you mean." } else { "Make one with /character create." }
    )]
    NoCharacter { is_gm: bool },
    #[error(
        "Which character? You have {}. Name one with the character option, or choose your usual one with /character \
         use.",
        listed(.0)
    )]
    WhichCharacter(Vec<String>),
    #[error(
        "You have no active character: {} cannot play. Make one with /character create, or name the one that you mean.",
        listed(.0)
    )]
    NoActiveCharacter(Vec<String>),
    #[error("Several retired characters have that name. Say which: {}.", listed(.0))]
    Namesakes(Vec<String>),
    #[error("{}", unclear_mention(.0))]
    UnclearMention(Vec<String>),
    #[error("No character is called {}.{}", quoted(.typed), did_you_mean(.candidates, " /party lists them."))]
    UnknownCharacter { typed: String, candidates: Vec<String> },
    #[error("That character is no longer in the campaign.")]
    CharacterGone,
    #[error("This campaign has no characters yet. Make one with /character create.")]
    NobodyYet,
    #[error("This campaign already has a character called {0}. Pick another name, or rename or retire that one first.")]
    NameTaken(String),
    #[error("A name has at most {} characters, and {} is longer.", limits::NAME, quoted(.0))]
    NameTooLong(String),
    #[error("That text is blank. Type something that can be read.")]
    BlankName,
    #[error("Nobody can be called “all”, since that word means the whole party.")]
    NamedAll,
    #[error("A campaign holds at most {} characters. Delete some first.", number(limits::CHARACTERS as i64))]
    TooManyCharacters,
    #[error("A sheet holds at most {} feats.", limits::FEATS)]
    TooManyFeats,
    #[error(
        "A Sword World character needs all six ability scores, growth included. Missing: {}.",
        all_of(.0.iter().map(|it| it.name().to_lowercase()))
    )]
    MissingScores(Vec<Ability>),
    #[error(
        "A {} character has only a name and an xp total. Leave out the race, abilities, classes, feats, gold and \
         reputation.",
        .0.name()
    )]
    SwordWorldDetails(System),
    #[error("{}", of_rules::classes(.0))]
    Classes(ClassListError),
    #[error("{} is not a whole number from {} to {}.", quoted(.typed), number(*.least), number(limits::SCORE))]
    NotANumber { typed: String, least: i64 },
    #[error("{0} is dead, and cannot spend, roll or join a party. A GM can raise them with /character status.")]
    Dead(String),
    #[error("{0} is retired. A GM can bring them back with /character status.")]
    Retired(String),
    #[error("{0} is waiting for a GM to approve them, with /character approve.")]
    Waiting(String),
    #[error("{0} is approved already.")]
    AlreadyApproved(String),
    #[error("{0} has been paid, so only a GM can delete them. You can retire them with /character status.")]
    WasPaid(String),

    // Parties and sessions.
    #[error(
        "There is nobody in that party. Name a character who is in play, or add one to the session with /session-party."
    )]
    EmptyParty,
    #[error("“all” stands on its own, and not in a list of names.")]
    AllInList,
    #[error(
        "That list can be read in two ways, since some names hold commas. Change the order, or mention the players."
    )]
    ReadsTwoWays,
    #[error("{0} is not in this party. /tally show lists a session's party, and /session-party changes it.")]
    NotInParty(String),
    #[error("{0} is in the party already.")]
    AlreadyInParty(String),
    #[error("Say what changes: give add, remove, or both.")]
    NoPartyChange,
    #[error(
        "No session is open. {}",
        if *.is_gm { "Use /session-start, or /session-end with party." } else { "A GM starts one." }
    )]
    NoSession { is_gm: bool },
    #[error("Which session? Name it with the session option. Open now: {}.", listed(.0))]
    WhichSession(Vec<String>),
    #[error(
        "Which session is that for? Note it in the session's own channel, or have a GM bring one here with \
         /session-move. Open now: {}.",
        listed(.0)
    )]
    TallyWhere(Vec<String>),
    #[error("{0} is still open here. End or cancel it first, or start the next one in a thread.")]
    SessionOpenHere(String),
    #[error("That session is no longer open.")]
    SessionClosed,
    #[error("That session has begun. A GM can still add you with /session-party.")]
    SignUpClosed,
    #[error("Say whether the party met the session's goal: goal:True or goal:False.")]
    NeedsGoal,
    #[error("Give party or session, not both: a started session has its own party.")]
    PartyAndSession,
    #[error("{0} is open here. Leave out party to end it, with its own party and tally.")]
    EndWithoutParty(String),
    #[error("{name} is playing in {session}. End that one with the session option, or pay them with /award.")]
    InOpenSession { name: String, session: String },

    // Tallies.
    #[error("In this campaign only a GM notes tally lines.")]
    PlayerTallyOff,
    #[error("A tally holds at most {} lines. End this session and start another.", number(limits::LINES as i64))]
    TooManyLines,
    #[error("No open tally has a line {0}. /tally show lists the lines with their numbers.")]
    UnknownLine(EntryNo),
    #[error("Only a GM, or whoever noted a line, can remove it.")]
    NotYourLine,
    #[error("Give {0}, {1}, or both.")]
    NeedsEither(&'static str, &'static str),
    #[error("Give either result, the final number, or skill, to have it rolled here: one, and not both.")]
    ResultOrSkill,
    #[error("{} is no critical. Give a letter from A to E, or a roll over 50.", quoted(.0))]
    BadSeverity(String),
    #[error("{}", of_rules::deed(.0))]
    Deed(DeedRefusal),

    // Balances and growth.
    #[error("An amount of 0 changes nothing.")]
    ZeroAmount,
    #[error(
        "That takes {}, and {name} has {}. No balance goes below zero.",
        .balance.amount(*.wanted), .balance.amount(*.has)
    )]
    BelowZero { name: String, balance: Balance, has: i64, wanted: i64 },
    #[error("No balance can pass {}.", number(limits::BALANCE))]
    PastLargestBalance,
    #[error("There is no class called {}.{}", quoted(.0), of_rules::classes_like(.0))]
    UnknownClass(String),
    #[error("Name the class to buy levels in.")]
    NoClassNamed,
    #[error("{}", of_rules::purchase(.name, .why))]
    Purchase { name: String, why: BuyRefusal },
    #[error("{}", of_rules::feat(.name, .feat, .why))]
    Feat { name: String, feat: String, why: FeatRefusal },
    #[error("{0} has no growth roll to make. Each session's end gives one.")]
    NoGrowthOwed(String),
    #[error("{0} has made that growth roll already. /pending shows any others.")]
    RollMade(String),
    #[error("{0} has not rolled yet. Use /grow without an ability, then pick one of the two.")]
    RollFirst(String),
    #[error("The dice offer {name} {}. Pick one of those.", any_of(.between.map(Ability::name)))]
    NotRolled { name: String, between: [Ability; 2] },
    #[error(
        "{} no Sword Shards to claim. They arrive when a session ends.",
        .0.as_ref().map_or("There are".to_owned(), |name| format!("{name} has"))
    )]
    NoShards(Option<String>),
    #[error(
        "That takes {}, and that holding has {}. A holding belongs to exactly the characters who earned it.",
        count(*.wanted, "shard"), number(*.held)
    )]
    TooFewShards { held: i64, wanted: i64 },
    #[error(
        "That holding has {}, and one claim takes at most {}. Give a count.",
        count(*.0, "shard"), number(limits::CLAIM)
    )]
    ClaimTooLarge(i64),
    #[error("Those shards have been claimed already. /pending shows any others.")]
    ShardsClaimed,
    #[error("There is no such holding. Pick one from the list, or leave holding out for the oldest.")]
    UnknownHolding,
    #[error("Only a holder of those shards, or a GM, can claim them.")]
    NotAHolder,

    // Undo.
    #[error("This campaign has no entry {0}. /history shows the numbers.")]
    UnknownEntry(EntryNo),
    #[error("Entry {entry} was undone already, by {by}.")]
    AlreadyUndone { entry: EntryNo, by: EntryNo },
    #[error("You have done nothing in this campaign that still stands. Give an entry number from /history.")]
    NothingToUndo,
    #[error(
        "Entry {entry} cannot be undone. {instead}{}",
        .before.map(|it| format!(" For what you did before that, use /undo entry:{}.", it.0)).unwrap_or_default()
    )]
    CannotUndo { entry: EntryNo, instead: &'static str, before: Option<EntryNo> },
    #[error("That would bring back the name {0}, which another character has now. Rename that one first.")]
    NameInTheWay(String),
    #[error(
        "That would bring back a tally line that clashes with line {0}, over a foe's level or its death. Remove the \
         newer line first."
    )]
    LineInTheWay(EntryNo),
    #[error(
        "Entry {0} cannot be undone, since the sheet has been corrected past it. Correct it with /award or /character \
         edit."
    )]
    Overtaken(EntryNo),
    #[error(
        "More than {} entries depend on {}. Correct it with /award or /character edit.",
        number(limits::UNDONE as i64), .0
    )]
    TooManyToUndo(EntryNo),

    // Rolls and rules.
    #[error("{}", of_rules::notation(.0))]
    Notation(NotationError),
    #[error("Give either dice, such as 2d6+4, or a check from the sheet, and not both.")]
    DiceOrCheck,
    #[error("That sheet has no single check called {}. It has {}.", quoted(.typed), some_of(.candidates, 25))]
    UnknownCheck { typed: String, candidates: Vec<String> },
    #[error("This campaign has no rules on {}. Try {}.", quoted(.typed), any_of(.topics))]
    UnknownTopic { typed: String, topics: Vec<&'static str> },

    // Files.
    #[error("{0}")]
    Unreadable(#[from] Unreadable),
    #[error("Discord did not hand over the file. Please attach it again.")]
    DownloadFailed,
    #[error("A player can import one character, of their own. Ask a GM to import this file.")]
    OneOwnCharacter,
    #[error("That file holds a whole campaign, and creating one needs the Manage Server permission.")]
    CampaignNeedsManager,
    #[error("That file holds a whole campaign, whose characters have their players. Leave out player.")]
    PlayerForCampaign,
    #[error("That preview has been imported, or its file is no longer kept. Use /import again if need be.")]
    PreviewGone,
    #[error("You have no character in this server, and run no campaign, so there is nothing to export.")]
    NothingToExport,
    #[error("{}", too_large_for_discord(*.0))]
    ExportTooLarge(crate::record::GuildId),
}

/// Typed text within a sentence. It may be thousands of characters long.
pub fn quoted(typed: &str) -> String {
    format!("“{}”", shorten(typed.trim(), 70).replace(char::is_control, "\u{fffd}"))
}

fn listed(names: &[String]) -> String {
    some_of(names, 10)
}

fn did_you_mean(candidates: &[String], otherwise: &str) -> String {
    if candidates.is_empty() { otherwise.to_owned() } else { format!(" Did you mean {}?", any_of(candidates)) }
}

fn unclear_mention(candidates: &[String]) -> String {
    if candidates.is_empty() {
        return "A player whom you mentioned has no character in this campaign.".to_owned();
    }
    format!("A player whom you mentioned has {}. Name the character instead.", listed(candidates))
}

fn setting_values(setting: Setting) -> String {
    let number = (setting == Setting::StartingXp).then_some("a whole number");
    any_of(number.into_iter().chain(setting.values()))
}

fn too_large_for_discord(guild: crate::record::GuildId) -> String {
    format!(
        "That export is too large for Discord. Whoever hosts the bot can make it: guildscribe export --server \
         {guild} FILE"
    )
}
