//! From an export back to the record.

use itertools::Itertools;
use rules::names::key;
use rules::sword_world::{Build, HeldFeat};

use super::checks::{self, Checked, ensure, quoted};
use super::format::{self, Bounded, Document};
use super::writing::{derived, shards_held};
use crate::limits;
use crate::record::{
    Actor, Adventurer, Archive, Balance, Campaign, Character, Entry, Holding, Line, Links, Presence, RollMarks,
    Session, Setting, Sheet, System, Timestamp, checked_name,
};
use crate::text::some_of;
use crate::transfer::{Contents, Reading, Result, Unreadable};

/// Whole campaigns, if the export has any; else the characters of a player's export that suit `target`.
pub fn read(text: &str, target: Option<&Campaign>) -> Result<Reading> {
    let document: Document = serde_json::from_str(text)?;
    let mut notes = Vec::new();
    let count = document.campaigns.len();
    ensure(count <= limits::CAMPAIGNS, || format!("it has {count} campaigns")).map_err(at("The file"))?;
    let archives: Vec<Archive> = document.campaigns.into_iter().map(|it| archive(it, &mut notes)).try_collect()?;
    if let Some(twin) = archives.iter().map(|archive| &archive.campaign.name).duplicates_by(|name| key(name)).next() {
        return Err(at("The file")(format!("two campaigns are called {}", quoted(twin))));
    }

    let (whole, shares): (Vec<_>, Vec<_>) = archives.into_iter().partition(|archive| archive.complete);
    let (contents, left_out) =
        if whole.is_empty() { share_for(target, shares, &mut notes)? } else { (Contents::Campaigns(whole), shares) };
    if !left_out.is_empty() {
        let names = some_of(left_out.iter().map(|archive| &archive.campaign.name), 10);
        notes.push(format!("One player's characters from {names} are left out."));
    }
    Ok(Reading { contents, notes })
}

/// The characters of the share with the target's name, else of the first with its system; and the other shares.
fn share_for(
    target: Option<&Campaign>,
    mut shares: Vec<Archive>,
    notes: &mut Vec<String>,
) -> Result<(Contents, Vec<Archive>)> {
    let fit = |share: &Archive| {
        target.map(|it| (share.campaign.system != it.system, key(&share.campaign.name) != key(&it.name)))
    };
    let best = shares.iter().position_min_by_key(|share| fit(share)).ok_or(Unreadable::NoCharacters)?;
    let Archive { campaign: source, characters, holdings, .. } = shares.remove(best);
    let campaign = target.unwrap_or(&source).clone();
    if campaign.system != source.system {
        return Err(Unreadable::OtherSystem { found: source.system, wanted: campaign.system });
    }
    if characters.is_empty() {
        return Err(Unreadable::NoCharacters);
    }
    characters.iter().try_for_each(checks::without_history).map_err(at("A character"))?;
    let shards = if holdings.is_empty() { "" } else { " and their unclaimed shards" };
    notes.push(format!("This is a player's export, so the sheets come without their history{shards}."));
    Ok((Contents::characters(campaign, characters, false), shares))
}

fn archive(file: format::Campaign, notes: &mut Vec<String>) -> Result<Archive> {
    let place = format!("Campaign {}", quoted(&file.name));
    let refused = |refusal| at(&place)(checks::clause(refusal));
    let mut campaign = Campaign::new(checked_name(&file.name).map_err(refused)?, file.system, None);
    campaign.currencies = file.currencies;
    for (&setting, value) in &file.settings {
        let applies = Setting::of(file.system).contains(&setting);
        ensure(applies, || format!("its system has no setting {}", setting.name())).map_err(at(&place))?;
        campaign.settings.set(setting, value).map_err(refused)?;
    }

    let holding = |format::Holding { holders, shards, since }| Holding { holders, shards, since };
    let holdings: Vec<Holding> = file.holdings.into_iter().map(holding).collect();
    let shards = shards_held(&holdings);
    let (mut characters, mut favourites, mut reworked) = (Vec::new(), Vec::new(), Vec::new());
    for Bounded(written) in file.characters {
        let place = format!("Character {}", quoted(&written.name));
        let character =
            character(&written, file.system, shards.get(&written.id).copied().unwrap_or(0)).map_err(at(&place))?;
        checks::character(&character).map_err(at(&place))?;
        let sheets = written.sheet.as_ref().zip(character.sheet.adventurer());
        if written.level != campaign.level_of(&character)
            || sheets.is_some_and(|(old, new)| old.derived != derived(&new.build, campaign.settings.sword_world()))
        {
            reworked.push(character.name.clone());
        }
        favourites.extend(written.used_by.iter().map(|&user| (user, written.id)));
        characters.push(character);
    }
    if !reworked.is_empty() {
        let names = some_of(reworked, 10);
        notes
            .push(format!("The level and derived numbers of {names} differ from the file's: the rules work them out."));
    }
    characters.extend(file.former_characters.into_iter().map(|format::Former { id, name }| match name {
        Some(name) => Character { name, presence: Presence::Withdrawn, ..Character::erased(id, file.system) },
        None => Character::erased(id, file.system),
    }));

    let sessions = file.sessions.into_iter().map(session).collect();
    let entries = file.history.into_iter().map(entry).collect();
    let archive = Archive {
        campaign,
        characters,
        favourites,
        sessions,
        holdings,
        requests: Vec::new(),
        entries,
        complete: file.complete,
    };
    checks::archive(&archive).map_err(at(&place))?;
    Ok(archive)
}

fn character(written: &format::Character, system: System, shards: i64) -> Checked<Character> {
    let expected = system == System::SwordWorld;
    ensure(written.sheet.is_some() == expected, || {
        format!("the keys are not those of a {} character", <&str>::from(system))
    })?;
    let mut balances = vec![(Balance::XpTotal, written.xp_total.into()), (Balance::Gold, written.gold)];
    balances.extend(written.currencies.iter().map(|(name, &amount)| (Balance::Currency(name.clone()), amount)));
    if let Some(sheet) = &written.sheet {
        balances.extend([
            (Balance::XpUnspent, sheet.xp_unspent.into()),
            (Balance::Reputation, sheet.reputation.into()),
            (Balance::GrowthRolls, sheet.growth_rolls_owed.into()),
        ]);
    }
    let adventurer = written.sheet.as_ref().map(|sheet| adventurer(sheet, shards)).transpose()?;
    Ok(Character {
        id: written.id,
        name: written.name.clone(),
        player: written.player,
        presence: if written.approved { Presence::Approved } else { Presence::Waiting },
        status: written.status,
        links: Links::default(),
        balances: balances.into_iter().collect(),
        sheet: adventurer.map_or_else(|| system.blank_sheet(), Sheet::SwordWorld),
    })
}

/// Some keys say briefly what others say in full, and the two must agree.
fn adventurer(sheet: &format::Sheet, shards: i64) -> Checked<Adventurer> {
    let agree = |agrees, brief, full| ensure(agrees, || format!("{brief} does not agree with {full}"));
    agree(sheet.feats.len() == sheet.feat_slots.len(), "feats", "feat_slots")?;
    agree(sheet.shards == shards, "shards", "the holdings")?;
    agree(sheet.growth_choice == sheet.growth_choices.first().map(|it| it.between), "growth_choice", "growth_choices")?;
    let feats = sheet.feats.iter().zip(&sheet.feat_slots).map(|(name, &slot)| HeldFeat { name: name.clone(), slot });
    Ok(Adventurer {
        build: Build {
            race: sheet.race.clone(),
            abilities: sheet.abilities,
            classes: sheet.classes.clone(),
            feats: feats.collect(),
            hp_bonus: sheet.hp_bonus,
            mp_bonus: sheet.mp_bonus,
            ..Build::default()
        },
        failures: sheet.waiting_failures.clone(),
        marks: RollMarks::default(),
        choices: sheet.growth_choices.clone(),
    })
}

fn session(written: format::Session) -> (Session, Vec<Line>) {
    let format::Session { session, title, state, started_by, sign_up, seats, last_end, party, tally } = written;
    let line = |Bounded(format::Line { line, author, by_player, struck, deed })| Line {
        id: line,
        session,
        author,
        by_player,
        struck,
        deed,
    };
    let lines = tally.into_iter().map(line).collect();
    (Session { id: session, title, channel: None, starter: started_by, state, sign_up, seats, party, last_end }, lines)
}

fn entry(Bounded(written): Bounded<format::Entry>) -> Entry {
    let format::Entry { entry, at, actor, by, event, dice, session, parts, shared, undone_by } = written;
    let actor = actor.map(Actor::User).or(by).unwrap_or(Actor::Forgotten);
    Entry { number: entry, at: Timestamp(at.unix_timestamp()), actor, event, session, dice, parts, shared, undone_by }
}

fn at(place: &str) -> impl Fn(String) -> Unreadable {
    move |problem| Unreadable::Export { place: place.to_owned(), problem }
}
