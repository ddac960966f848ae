//! Checking typed text on its way into the record.

use reqwest::Url;
use rules::names::key;
use rules::sword_world::{Classes, Race, parse_classes};

use super::{Amount, Balance, Invalid, System};
use crate::{limits, words};

/// What built-in balances go by, and the other columns of a roster, beside which a currency gets its own.
const RESERVED: &str = "xp exp experience experiencepoints totalxp xptotal xpunspent unspentxp gold g gp reputation \
                        growth growthroll growthrolls shard shards swordshard swordshards 経験点 ガメル 名誉点 剣のかけら \
                        savings debt abyssshard abyssshards reputationspent 預金 借金 アビスシャード \
                        name character player status level lastplayed sheet portrait race classes feats dexterity \
                        agility strength vitality intelligence spirit";

/// A name that a character or a campaign may have.
pub fn checked_name(typed: &str) -> Result<String, Invalid> {
    let name = short_text(typed)?;
    match key(&name).as_str() {
        "all" => Err(Invalid::NamedAll),
        folded if folded.chars().all(|c| words::COMMAS.contains(&c)) => Err(Invalid::BlankName),
        _ => Ok(name),
    }
}

/// A name that a campaign's own currency may have.
pub fn checked_currency(typed: &str) -> Result<String, Invalid> {
    let name = checked_name(typed)?;
    let letters = key(&name).replace(|c: char| !c.is_alphanumeric(), "");
    if RESERVED.split(' ').any(|word| word == letters) { Err(Invalid::ReservedCurrency(name)) } else { Ok(name) }
}

/// Refuses hundredths of a balance that has none.
pub fn checked_amount(system: System, balance: &Balance, amount: Amount) -> Result<Amount, Invalid> {
    let fits = amount.is_whole() || system.has_fractions_of(balance);
    fits.then_some(amount).ok_or_else(|| Invalid::Fraction { balance: balance.clone(), amount })
}

/// An https address that Discord takes for a link or a picture, as a browser would write it.
pub fn checked_address(typed: &str) -> Result<String, Invalid> {
    let is_plain = |url: &Url| {
        url.scheme() == "https"
            && url.username().is_empty()
            && url.password().is_none()
            && url.domain().is_some_and(is_public_domain)
            && url.as_str().len() <= limits::ADDRESS.into()
    };
    let typed = typed.trim();
    let url = Url::parse(typed).ok().filter(|url| is_plain(url) && !typed.contains(char::is_whitespace));
    url.map(String::from).ok_or_else(|| Invalid::Address(typed.to_owned()))
}

/// Discord refuses a whole message for one address whose host is not like `example.org`.
fn is_public_domain(domain: &str) -> bool {
    let is_label = |label: &str| {
        (1..=63).contains(&label.len())
            && label.trim_matches('-') == label
            && label.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-')
    };
    domain.rsplit_once('.').is_some_and(|(_, top)| top.len() > 1) && domain.split('.').all(is_label)
}

/// A known race under its English name, and any other as it was typed.
pub fn read_race(typed: &str) -> Result<String, Invalid> {
    Race::find(typed).map_or_else(|| short_text(typed), |race| Ok(race.name().to_owned()))
}

pub fn read_classes(typed: &str) -> Result<Classes, Invalid> {
    parse_classes(typed).map_err(Invalid::Classes)
}

pub fn read_feats(typed: &str) -> Result<Vec<String>, Invalid> {
    read_names(typed, limits::FEATS, Invalid::TooManyFeats)
}

/// Techniques, or languages.
pub fn read_lessons(typed: &str) -> Result<Vec<String>, Invalid> {
    read_names(typed, limits::LESSONS, Invalid::TooManyLessons)
}

/// The names in a list, with commas between them or each in its own brackets. `none` is the empty list.
fn read_names(typed: &str, most: usize, too_many: Invalid) -> Result<Vec<String>, Invalid> {
    let names = typed
        .split(|c| {
            matches!(c, ';' | '\n' | '《' | '》' | '≪' | '≫' | '«' | '»' | '【' | '】') || words::COMMAS.contains(&c)
        })
        .filter(|name| !matches!(key(name).as_str(), "" | "none" | "なし" | "-" | "–" | "—" | "・" | "/"));
    let names = names.take(most + 1).map(short_text).collect::<Result<Vec<_>, _>>()?;
    if names.len() > most { Err(too_many) } else { Ok(names) }
}

fn short_text(typed: &str) -> Result<String, Invalid> {
    match words::tidy(typed) {
        text if text.chars().count() > limits::NAME.into() => Err(Invalid::NameTooLong(text)),
        text if key(&text).is_empty() => Err(Invalid::BlankName),
        text => Ok(text),
    }
}
