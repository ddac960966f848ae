//! A roster's columns, and the headings that people give them.

use std::collections::HashMap;
use std::sync::LazyLock;

use rules::names::key;

use super::coins::Coin;
use super::formulas::unguard;
use crate::limits;
use crate::record::{Balance, Campaign, GivenTrait, Status};
use crate::transfer::games::{self, GameColumn};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Column {
    Name,
    /// A person, by Discord id or by name.
    Player,
    PlayerId,
    Status,
    /// A tick box that says whether they have this status.
    Tick(Status),
    Game(GameColumn),
    Level,
    Amount(Balance),
    /// A trait's name, and the group that it goes to if that is said.
    Trait(String, Option<String>),
    /// Other coins than gold pieces, which add to the gold.
    Coin(Coin),
    /// The reputation that is left. Beside the total, it says how much was spent.
    UnspentReputation,
    Items,
    Sheet,
    Portrait,
    /// The day of the last session, which is never read.
    LastPlayed,
    /// XPholder's own key, which is never read.
    XpholderId,
    XpholderSlot,
}

/// Headings as [`letters`] gives them. Where a roster has two for one column other than the name, the earlier here
/// is used.
#[rustfmt::skip]
const HEADINGS: &[(Column, &str)] = &[
    (Column::Name, "charactername character characters pcname pc pcs charname char playercharacter \
                    charactersname namecharacter namepc \
                    pc名 キャラクター名 キャラクター キャラ名 キャラ"),
    (Column::Name, PLAIN_NAME),
    (Column::Name, "hero heroname adventurer adventurername 冒険者名 冒険者"),
    (Column::Player, "player playername playersname nameplayer players playedby owner discord discordname \
                      discorduser discordusername discordhandle discordtag username user \
                      pl pl名 プレイヤー プレイヤー名 プレーヤー プレーヤー名"),
    (Column::PlayerId, "discordid playerid userid discorduserid playerdiscordid ownerid プレイヤーid ユーザーid"),
    (Column::Status, "status characterstatus state 状態 状況 生死"),
    (Column::Tick(Status::Dead), "dead isdead deceased 死亡"),
    (Column::Tick(Status::Retired), "retired isretired 引退 引退済 引退済み"),
    (Column::Level, "level lvl lv characterlevel charlevel pclevel totallevel currentlevel currentlvl adventurerlevel \
                     advlevel レベル 冒険者レベル 冒険者lv 現在レベル"),
    (Column::Amount(Balance::XpUnspent), "unspent"),
    (Column::Amount(Balance::Gold), "gold gp g goldgp goldg goldpieces currentgold totalgold totalgp money \
                                     coins coin purse gamel gamels \
                                     所持金 所持金g 所持金ガメル ガメル お金 ゴールド 金貨"),
    (Column::Amount(Balance::Reputation), "reputation rep totalreputation reputationtotal reputationpoints \
                                           総名誉点 累計名誉点 合計名誉点 名誉点 名誉"),
    (Column::Amount(Balance::ReputationSpent), "reputationspent spentreputation 消費名誉点 使用名誉点"),
    (Column::UnspentReputation, "reputationunspent unspentreputation remainingreputation 残り名誉点 残名誉点 所持名誉点"),
    (Column::Amount(Balance::Savings), "savings deposit bank 預金 貯金"),
    (Column::Amount(Balance::Debt), "debt debts 借金"),
    (Column::Amount(Balance::AbyssShards), "abyssshards abyssshard アビスシャード"),
    (Column::Items, "items magicitems inventory magicitem item アイテム マジックアイテム 魔法のアイテム 所持品 持ち物"),
    (Column::Sheet, "sheet sheeturl sheetlink charactersheet charactersheeturl charactersheetlink link url \
                     シート シートurl キャラシ キャラシurl キャラシート キャラクターシート キャラクターシートurl"),
    (Column::Portrait, "portrait portraiturl picture pictureurl image imageurl avatar avatarurl 画像 画像url 立ち絵"),
    (Column::LastPlayed, "lastplayed"),
    (Column::XpholderId, "characterid"),
    (Column::XpholderSlot, "characterindex"),
];

/// The headings that name the person, where another says "character".
const PLAIN_NAME: &str = "name names fullname 名前 氏名 なまえ";

/// The words that make up a heading of XP, in any order. One of them must say XP.
#[rustfmt::skip]
const XP_WORDS: [(XpWord, &str); 4] = [
    (XpWord::Xp,      "xp exp ep experience 経験点 経験値"),
    (XpWord::Total,   "total tot ttl overall lifetime cumulative accumulated running sofar todate earned gained awarded \
                       総 総計 合計 累計 累積 通算 獲得 取得"),
    (XpWord::Unspent, "unspent unused remaining available left tospend 残 残り 未使用 未消費"),
    (XpWord::Filler,  "s point pt current curr cur now character char pc amount 現在 所持 の"),
];

#[derive(Clone, Copy, PartialEq, Eq)]
enum XpWord {
    Xp,
    Total,
    Unspent,
    Filler,
}

/// The longest heading in bytes, even in full-width letters.
const LONGEST: usize = 90;
/// The longest heading of a name column, in bytes.
const LONGEST_NAME: usize = 48;
/// The longest heading of a currency's column in bytes, with room for guards.
const LONGEST_CURRENCY: usize = 5 * limits::NAME as usize;

static KNOWN: LazyLock<HashMap<&str, (Column, Rank)>> = LazyLock::new(|| {
    let spelled = HEADINGS.iter().flat_map(|(column, words)| words.split(' ').map(move |word| (word, column)));
    spelled.zip(1..).map(|((word, column), rank)| (word, (column.clone(), rank))).collect()
});

/// How well a heading fits its column: the lower, the better.
pub type Rank = usize;

impl Column {
    /// The column that a heading stands for in this campaign.
    pub fn headed(heading: &str, campaign: &Campaign) -> Option<(Self, Rank)> {
        let may_be_currency = !campaign.currencies.is_empty() && heading.len() <= LONGEST_CURRENCY;
        if may_be_currency && let Some(name) = campaign.currency_named(&unguard(heading)) {
            return Some((Self::Amount(Balance::Currency(name.clone())), 0));
        }
        if let Some(column) = Self::of_trait(heading, campaign) {
            return Some((column, 0));
        }
        let word = word_of(heading, LONGEST)?;
        let found = (KNOWN.get(&*word).cloned())
            .or_else(|| Self::of_xp(&word, campaign).map(|column| (column, 0)))
            .or_else(|| games::column_headed(&word, campaign.system));
        found.filter(|(column, _)| column.applies_to(campaign))
    }

    /// The trait that a heading names: a listed one, one that someone has, or any after its group and a colon.
    fn of_trait(heading: &str, campaign: &Campaign) -> Option<Self> {
        let rulebook = &campaign.settings.rulebook;
        if rulebook.groups.is_empty() || heading.len() > 2 * LONGEST_CURRENCY {
            return None;
        }
        let GivenTrait { name, group, .. } = GivenTrait::named(&unguard(heading), campaign).ok()?;
        if let Some((_, listed)) = rulebook.listed(rulebook.untranslated(&name)) {
            return Some(Self::Trait(listed.to_owned(), group));
        }
        let is_known = group.is_some() || campaign.trait_names.contains_key(&key(&name));
        if is_known { Some(Self::Trait(name, group)) } else { None }
    }

    /// The kind of XP that a heading names, if it names one.
    fn of_xp(word: &str, campaign: &Campaign) -> Option<Self> {
        let mut rest = word;
        let mut said = Vec::new();
        while !rest.is_empty() {
            let known = XP_WORDS.iter().flat_map(|&(kind, words)| words.split(' ').map(move |it| (kind, it)));
            let (kind, start) = known.filter(|(_, it)| rest.starts_with(it)).max_by_key(|(_, it)| it.len())?;
            said.push(kind);
            rest = &rest[start.len()..];
        }
        if !said.contains(&XpWord::Xp) {
            None
        } else if said.contains(&XpWord::Unspent) {
            Some(Self::Amount(Balance::XpUnspent))
        } else if said.contains(&XpWord::Total) {
            Some(Self::Amount(Balance::XpTotal))
        } else {
            Some(Self::xp(campaign))
        }
    }

    /// What a plain `xp` is: the unspent XP where XP is spent, and elsewhere the total.
    pub fn xp(campaign: &Campaign) -> Self {
        Self::Amount(if campaign.spends_xp() { Balance::XpUnspent } else { Balance::XpTotal })
    }

    pub fn applies_to(&self, campaign: &Campaign) -> bool {
        match self {
            Self::Level => campaign.has_levels(),
            Self::Amount(Balance::XpUnspent) => campaign.spends_xp(),
            Self::Amount(balance) => campaign.has(balance),
            _ => true,
        }
    }

    /// Whether it gives a character's classes, or the level of one.
    pub fn gives_classes(&self) -> bool {
        matches!(self, Self::Game(column) if column.gives_classes())
    }

    /// Whether it gives a level, or another number of the game's own.
    pub fn gives_level_or_score(&self) -> bool {
        matches!(self, Self::Level | Self::Trait(..)) || matches!(self, Self::Game(column) if column.holds_numbers())
    }

    /// Whether its cells hold words, which a row of sums does not have.
    pub fn holds_words(&self) -> bool {
        matches!(self, Self::Status | Self::Player | Self::PlayerId)
            || matches!(self, Self::Game(column) if column.holds_words())
    }

    pub fn is_read(&self) -> bool {
        !matches!(self, Self::LastPlayed | Self::XpholderId | Self::XpholderSlot)
    }
}

pub fn is_name(heading: &str) -> bool {
    word_of(heading, LONGEST_NAME).is_some_and(|word| matches!(KNOWN.get(&*word), Some((Column::Name, _))))
}

pub fn is_plain_name(heading: &str) -> bool {
    word_of(heading, LONGEST_NAME).is_some_and(|word| PLAIN_NAME.split(' ').any(|plain| plain == word))
}

/// A heading's [`letters`], unless it is too long. Some characters unfold to many times their length.
fn word_of(heading: &str, longest: usize) -> Option<String> {
    (heading.len() <= longest).then(|| letters(heading)).filter(|word| (1..=longest).contains(&word.len()))
}

/// A text without case, spaces and punctuation: `EXP.` is `exp`.
pub fn letters(text: &str) -> String {
    key(text).replace(|c: char| !c.is_alphanumeric(), "")
}
