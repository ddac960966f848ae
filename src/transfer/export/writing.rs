//! From the record to an export.

use std::collections::BTreeMap;

use rules::sword_world::{Build, Options};
use time::OffsetDateTime;

use super::format::{self, Bounded, Document, FORMAT};
use crate::record::{
    Actor, Adventurer, Archive, Balance, Campaign, Character, CharacterId, Entry, Holding, Line, Presence, Session,
    Setting,
};

/// Up to this many entries an export is indented, for people to read. Past it, indentation would triple a large file.
const INDENTED_ENTRIES: usize = 1_000;

pub fn write(archives: Vec<Archive>) -> serde_json::Result<Vec<u8>> {
    let parts = archives.iter().flat_map(|archive| &archive.entries).map(|entry| entry.parts.len().max(1));
    let indented = parts.sum::<usize>() <= INDENTED_ENTRIES;
    let document = Document { format: FORMAT, campaigns: archives.into_iter().map(campaign).collect() };
    if indented { serde_json::to_vec_pretty(&document) } else { serde_json::to_vec(&document) }
}

/// `{"characters": […]}` with the export's keys, for `guildscribe check`.
pub fn write_characters(archives: &[Archive]) -> serde_json::Result<String> {
    let characters: Vec<_> = archives.iter().flat_map(characters).collect();
    serde_json::to_string_pretty(&BTreeMap::from([("characters", characters)]))
}

fn campaign(archive: Archive) -> format::Campaign {
    let characters = characters(&archive).into_iter().map(Bounded).collect();
    let Archive { campaign, complete, .. } = archive;
    let former = |character: Character| format::Former {
        id: character.id,
        name: (character.presence != Presence::Erased).then_some(character.name),
    };
    let holding = |Holding { holders, shards, since }| format::Holding { holders, shards, since };
    format::Campaign {
        settings: Setting::of(campaign.system).map(|setting| (setting, campaign.settings.get(setting))).collect(),
        currencies: campaign.currencies,
        name: campaign.name,
        system: campaign.system,
        complete,
        characters,
        former_characters: archive.characters.into_iter().filter(|it| !it.is_present()).map(former).collect(),
        sessions: archive.sessions.into_iter().map(session).collect(),
        holdings: archive.holdings.into_iter().map(holding).collect(),
        history: archive.entries.into_iter().map(entry).collect(),
    }
}

fn characters(archive: &Archive) -> Vec<format::Character> {
    let shards = shards_held(&archive.holdings);
    let mut used_by: BTreeMap<CharacterId, Vec<_>> = BTreeMap::new();
    for &(user, character) in &archive.favourites {
        used_by.entry(character).or_default().push(user);
    }
    let present = archive.characters.iter().filter(|character| character.is_present());
    let with_extras = |it: &Character| format::Character {
        used_by: used_by.remove(&it.id).unwrap_or_default(),
        ..character(&archive.campaign, it, shards.get(&it.id).copied().unwrap_or(0))
    };
    present.map(with_extras).collect()
}

/// How many shards each character has a share in.
pub(super) fn shards_held(holdings: &[Holding]) -> BTreeMap<CharacterId, i64> {
    let mut shards: BTreeMap<CharacterId, i64> = BTreeMap::new();
    for holding in holdings {
        for &holder in &holding.holders {
            let held = shards.entry(holder).or_default();
            *held = held.saturating_add(holding.shards);
        }
    }
    shards
}

fn character(campaign: &Campaign, character: &Character, shards: i64) -> format::Character {
    format::Character {
        id: character.id,
        name: character.name.clone(),
        player: character.player,
        status: character.status,
        approved: !character.is_waiting(),
        used_by: Vec::new(),
        level: campaign.level_of(character),
        xp_total: character.xp_total(),
        gold: character.balances.get(&Balance::Gold),
        currencies: campaign
            .currencies
            .keys()
            .map(|name| (name.clone(), character.balances.get(&Balance::Currency(name.clone()))))
            .collect(),
        sheet: character.sheet.adventurer().map(|it| sheet(character, it, shards, campaign.settings.sword_world())),
    }
}

fn sheet(character: &Character, adventurer: &Adventurer, shards: i64, options: Options) -> format::Sheet {
    let build = &adventurer.build;
    format::Sheet {
        xp_unspent: character.xp_unspent(),
        reputation: character.balances.get(&Balance::Reputation).units(),
        shards,
        race: build.race.clone(),
        classes: build.classes.clone(),
        abilities: build.abilities,
        feats: build.feats.iter().map(|feat| feat.name.clone()).collect(),
        feat_slots: build.feats.iter().map(|feat| feat.slot).collect(),
        hp_bonus: build.hp_bonus,
        mp_bonus: build.mp_bonus,
        growth_rolls_owed: character.growth_rolls(),
        waiting_failures: adventurer.failures.clone(),
        growth_choice: adventurer.choices.first().map(|choice| choice.between),
        growth_choices: adventurer.choices.clone(),
        derived: derived(build, options),
    }
}

pub(super) fn derived(build: &Build, options: Options) -> format::Derived {
    let numbers = build.numbers(options);
    format::Derived {
        feat_slots_open: build.open_slots(options).len(),
        max_hp: numbers.max_hp,
        max_mp: numbers.max_mp,
        fortitude: numbers.fortitude,
        willpower: numbers.willpower,
        initiative: numbers.initiative,
        monster_knowledge: numbers.monster_knowledge,
        movement: numbers.movement,
        magic_power: numbers.magic_power.into_iter().map(|(class, power)| (class.name().to_owned(), power)).collect(),
    }
}

fn session((session, lines): (Session, Vec<Line>)) -> format::Session {
    let line =
        |Line { id, author, by_player, struck, deed, .. }| format::Line { line: id, author, by_player, struck, deed };
    let Session { id, title, state, starter, sign_up, seats, last_end, party, .. } = session;
    let tally = lines.into_iter().map(line).map(Bounded).collect();
    format::Session { session: id, title, state, started_by: starter, sign_up, seats, last_end, party, tally }
}

fn entry(entry: Entry) -> Bounded<format::Entry> {
    let Entry { number, at, actor, event, session, dice, parts, shared, undone_by } = entry;
    let at = OffsetDateTime::from_unix_timestamp(at.0).unwrap_or(OffsetDateTime::UNIX_EPOCH);
    let by = Some(actor).filter(|actor| matches!(actor, Actor::Bot | Actor::Host));
    Bounded(format::Entry {
        entry: number,
        at,
        actor: actor.user(),
        by,
        event,
        dice,
        session,
        parts,
        shared,
        undone_by,
    })
}
