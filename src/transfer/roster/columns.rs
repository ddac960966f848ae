//! A roster's columns, and the headings that people give them.

use std::collections::HashMap;
use std::sync::LazyLock;

use rules::names::key;
use rules::sword_world::{Ability, Class};

use super::writing::unguard;
use crate::record::{Balance, Campaign};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Column {
    Name,
    /// A person, by Discord id or by name.
    Player,
    PlayerId,
    Status,
    Race,
    Score(Ability),
    Classes,
    /// The level of one class.
    Class(Class),
    Feats,
    Level,
    Amount(Balance),
    /// Beside the total, it says how much was spent.
    UnspentReputation,
    Sheet,
    Portrait,
    /// Known, and never read.
    LastPlayed,
    /// XPholder's own key, likewise.
    XpholderId,
    XpholderSlot,
}

/// Headings as [`letters`] gives them. Where a roster has two for one column, the earlier here is used.
#[rustfmt::skip]
const HEADINGS: &[(Column, &str)] = &[
    (Column::Name, "charactername character characters pcname pc pcs charname char playercharacter \
                    pc名 キャラクター名 キャラクター キャラ名 キャラ"),
    (Column::Name, PLAIN_NAME),
    (Column::Name, "hero heroname adventurer adventurername 冒険者名 冒険者"),
    (Column::Player, "player playername players playedby owner discord discordname discorduser discordusername \
                      discordhandle discordtag username user pl pl名 プレイヤー プレイヤー名 プレーヤー プレーヤー名"),
    (Column::PlayerId, "discordid playerid userid discorduserid playerdiscordid ownerid プレイヤーid ユーザーid"),
    (Column::Status, "status characterstatus state 状態 状況 生死"),
    (Column::Race, "race species 種族 種族名"),
    (Column::Score(Ability::Spirit), "mnd"),
    (Column::Classes, "classes class classlevels classlevel classeslevels 技能 技能レベル 冒険者技能 習得技能 クラス"),
    (Column::Feats, "feats feat combatfeats 戦闘特技 特技"),
    (Column::Level, "level lvl lv characterlevel charlevel pclevel totallevel currentlevel currentlvl adventurerlevel \
                     advlevel レベル 冒険者レベル 冒険者lv 現在レベル"),
    (Column::Amount(Balance::XpTotal), "totalxp xptotal totalexp exptotal totalexperience experiencetotal \
                                        totalexperiencepoints totalxpearned totalearnedxp xpearned earnedxp expearned \
                                        earnedexp lifetimexp cumulativexp accumulatedxp \
                                        総経験点 累計経験点 合計経験点 経験点合計 経験点累計 総獲得経験点 獲得経験点 \
                                        経験点総計 総経験値 累計経験値 合計経験値"),
    (Column::Amount(Balance::XpUnspent), "unspentxp xpunspent unspentexp expunspent unspentexperience unspent \
                                          unusedxp remainingxp xpremaining remainingexp availablexp xpavailable xpleft \
                                          残り経験点 残経験点 経験点残り 経験点残 未使用経験点 残り経験値 残経験値"),
    (Column::Amount(Balance::Gold), "gold gp g goldgp goldg goldpieces currentgold totalgold money gamel gamels \
                                     所持金 所持金g 所持金ガメル ガメル お金 ゴールド"),
    (Column::Amount(Balance::Reputation), "reputation rep totalreputation reputationtotal reputationpoints \
                                           総名誉点 累計名誉点 合計名誉点 名誉点 名誉"),
    (Column::Amount(Balance::ReputationSpent), "reputationspent spentreputation 消費名誉点 使用名誉点"),
    (Column::UnspentReputation, "reputationunspent unspentreputation remainingreputation 残り名誉点 残名誉点 所持名誉点"),
    (Column::Amount(Balance::Savings), "savings deposit bank 預金 貯金"),
    (Column::Amount(Balance::Debt), "debt debts 借金"),
    (Column::Amount(Balance::AbyssShards), "abyssshards abyssshard アビスシャード"),
    (Column::Sheet, "sheet sheeturl sheetlink charactersheet charactersheeturl charactersheetlink link url \
                     シート シートurl キャラシ キャラシurl キャラシート キャラクターシート キャラクターシートurl"),
    (Column::Portrait, "portrait portraiturl picture pictureurl image imageurl avatar avatarurl 画像 画像url 立ち絵"),
    (Column::LastPlayed, "lastplayed"),
    (Column::XpholderId, "characterid"),
    (Column::XpholderSlot, "characterindex"),
];

/// Beside a heading that says "character", these name the person.
const PLAIN_NAME: &str = "name names fullname 名前 氏名 なまえ";

/// The unspent XP where levels are bought, and elsewhere the total. A heading that says which comes before these.
const PLAIN_XP: &str = "xp exp experience experiencepoints experiencepoint exppoints xppoints xps currentxp currentexp \
                        currentexperience currentexperiencepoints xpcurrent curxp currxp characterxp ep eps \
                        経験点 経験値 現在経験点 現在の経験点 現在経験値 現在の経験値 所持経験点";

/// No heading is longer, in bytes. A currency's name is the longest.
const LONGEST: usize = 300;

/// How well a heading fits its column: the lower, the better.
pub type Rank = usize;

impl Column {
    /// The column that a heading stands for in this campaign.
    pub fn headed(heading: &str, campaign: &Campaign) -> Option<(Self, Rank)> {
        static KNOWN: LazyLock<HashMap<&str, (Column, Rank)>> = LazyLock::new(|| {
            let spelled = HEADINGS.iter().flat_map(|(column, words)| words.split(' ').map(move |word| (word, column)));
            spelled.zip(1..).map(|((word, column), rank)| (word, (column.clone(), rank))).collect()
        });
        if heading.is_empty() || heading.len() > LONGEST {
            return None;
        }
        if let Some(name) = campaign.currency_named(&unguard(heading)) {
            return Some((Self::Amount(Balance::Currency(name.clone())), 0));
        }
        let word = letters(heading);
        let xp = || PLAIN_XP.split(' ').zip(KNOWN.len() + 1..).find(|&(known, _)| known == word);
        let class = ["level", "lvl", "lv", "レベル", "技能"].iter().fold(&*word, |it, end| it.trim_end_matches(end));
        let found = (KNOWN.get(&*word).cloned())
            .or_else(|| xp().map(|(_, rank)| (Self::xp(campaign), rank)))
            .or_else(|| Ability::find(&word).map(|ability| (Self::Score(ability), 0)))
            .or_else(|| Class::find(class).map(|class| (Self::Class(class), 0)));
        found.filter(|(column, _)| column.applies_to(campaign))
    }

    /// What a plain `xp` is.
    pub fn xp(campaign: &Campaign) -> Self {
        Self::Amount(if campaign.system.traits().buys_levels { Balance::XpUnspent } else { Balance::XpTotal })
    }

    pub fn applies_to(&self, campaign: &Campaign) -> bool {
        match self {
            Self::Race | Self::Score(_) | Self::Classes | Self::Class(_) | Self::Feats => {
                campaign.system.traits().buys_levels
            }
            Self::Amount(balance) => campaign.has(balance),
            _ => true,
        }
    }

    pub fn is_read(&self) -> bool {
        !matches!(self, Self::LastPlayed | Self::XpholderId | Self::XpholderSlot)
    }
}

pub fn is_plain_name(heading: &str) -> bool {
    heading.len() <= LONGEST && PLAIN_NAME.split(' ').any(|word| word == letters(heading))
}

/// Without case, spaces and punctuation: `EXP.` is `exp`.
pub fn letters(text: &str) -> String {
    key(text).replace(|c: char| !c.is_alphanumeric(), "")
}
