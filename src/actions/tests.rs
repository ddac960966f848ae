//! What cannot be seen from Discord's side: how much an action reads, and what the clock does to it.

use std::sync::Arc;
use std::sync::atomic::{AtomicI64, AtomicU64, Ordering};
use std::time::{Duration, SystemTime};

use itertools::Itertools;
use tempfile::TempDir;

use super::campaign::setup;
use super::character::{life, pending, roster};
use super::games::sword_world::levels;
use super::history::{audit, reports, undo};
use super::money::{awards, requests, spending};
use super::session::{amending, ending};
use super::suggestions::Scope;
use super::*;
use crate::record::games::sword_world::AdventurerDetails;
use crate::record::{Details, *};
use crate::store::Store;

const GUILD: GuildId = GuildId(1);
const GM: UserId = UserId(2);

struct Server {
    store: Store,
    folder: TempDir,
}

impl Server {
    /// A Sword World campaign with the GM's own Wolf, and this many other characters.
    async fn new(others: usize) -> Self {
        Self::of(System::SwordWorld, others).await
    }

    /// A campaign of any system, with the GM's own Wolf and this many other characters.
    async fn of(system: System, others: usize) -> Self {
        let folder = TempDir::new().unwrap();
        let server = Self { store: Store::new(folder.path()).unwrap(), folder };
        let game = crate::record::ReadyGame::all().find(|it| it.name == <&str>::from(system)).unwrap();
        let founding = setup::Founding { game, setting: None, language: Default::default() };
        setup::create(server.enter(0).await, "Raxia", founding).await.unwrap();
        let scores = if system == System::SwordWorld { [Some(12); 6] } else { [None; 6] };
        let details = Details { sword_world: AdventurerDetails { scores, ..AdventurerDetails::default() } };
        let arrival = |name: String, player| Arrival { name, player, details: details.clone(), ..Arrival::default() };
        life::create(server.access(0).await, arrival("Wolf".to_owned(), Some(GM))).await.unwrap();
        let access = server.access(0).await;
        let extra =
            |n| arrival(format!("Extra {n}"), Some(UserId(100 + n as i64))).into_character(&access.campaign).unwrap();
        let extras = (0..others).map(extra).collect();
        life::admit(access, extras, Event::Imported).await.unwrap();
        server
    }

    async fn enter(&self, now: i64) -> ServerAccess {
        static INTERACTIONS: AtomicI64 = AtomicI64::new(1);
        let caller = Caller {
            interaction: InteractionId(INTERACTIONS.fetch_add(1, Ordering::Relaxed)),
            now: Timestamp(now),
            guild: GUILD,
            channel: ChannelId(3),
            parent: None,
            user: GM,
            roles: Vec::new(),
            manages_server: true,
            manages_roles: false,
            seen: Default::default(),
        };
        ServerAccess::to_change(&self.store, caller).await.unwrap()
    }

    async fn access(&self, now: i64) -> CampaignAccess {
        self.enter(now).await.campaign_here().await.unwrap()
    }

    async fn award(&self, now: i64, asset: Asset, amount: i64) -> Payout {
        awards::award(self.access(now).await, asset, "Wolf", amount.into(), None).await.unwrap()
    }

    /// Spreads the characters over some levels and all statuses, with ties. Only the first ten are of level 6,
    /// and none is higher.
    async fn spread_out(&self) {
        let mut access = self.access(0).await;
        let stored = access.db.present_characters(access.campaign.id).await.unwrap();
        let mut changed = stored.clone();
        for (n, character) in changed.iter_mut().enumerate() {
            let level = if n < 10 { 6 } else { 1 + n % 5 };
            let threshold = access.campaign.settings.levels.threshold(level as u32).unwrap();
            character.balances.add(&Balance::XpTotal, (threshold + n as i64 % 3).into());
            if let Some(adventurer) = character.sheet.adventurer_mut() {
                adventurer.build.classes.insert(rules::sword_world::Class::Fighter, level as u8);
            }
            character.status = match n % 17 {
                0 => Status::Dead,
                1 => Status::Retired,
                _ => Status::Active,
            };
        }
        let pairs = changed.iter().zip(stored.iter().map(Some)).collect_vec();
        access.db.save_with_entries(access.campaign.id, &pairs, &[], None).await.unwrap();
        access.db.commit().await.unwrap();
    }

    /// Adds this many awards to Wolf's history.
    async fn age(&self, entries: i64) {
        let Payout::Paid(award) = self.award(0, Asset::Other(Balance::Gold), 1).await else { panic!("not paid") };
        let entry = award.context.entry;
        let mut access = self.access(0).await;
        let copies: Vec<_> =
            (1..=entries).map(|n| Entry { number: EntryNo(entry.number.0 + n), ..entry.clone() }).collect();
        access.db.save_with_entries(access.campaign.id, &[], &copies, None).await.unwrap();
        access.db.commit().await.unwrap();
    }
}

#[tokio::test]
async fn a_payout_is_a_repeat_for_ten_minutes() {
    let server = Server::new(0).await;
    assert!(matches!(server.award(0, Asset::Xp, 100).await, Payout::Paid(_)));
    assert!(matches!(server.award(600, Asset::Xp, 100).await, Payout::Repeat { .. }));
    assert!(matches!(server.award(601, Asset::Xp, 100).await, Payout::Paid(_)));
}

#[tokio::test]
async fn each_new_file_numbers_its_campaigns_from_the_time_that_it_is_made() {
    let _earlier = Server::new(0).await;
    tokio::time::sleep(Duration::from_secs(1)).await;
    let now = SystemTime::UNIX_EPOCH.elapsed().unwrap().as_secs() as i64;
    assert!(Server::new(0).await.access(0).await.campaign.id.0 > now);
}

#[tokio::test]
async fn a_name_is_stored_again_when_it_changes() {
    let server = Server::new(0).await;
    for (amount, name) in (1..).zip(["Kay", "Kay", "Keeper"]) {
        server.store.schedule().saw(GUILD, &[(GM, name.to_owned())].into());
        server.award(0, Asset::Xp, amount).await;
        // Another store knows only what is in the file.
        let mut db = Store::new(server.folder.path()).unwrap().open(GUILD).await.unwrap();
        assert_eq!(db.names(&[GM]).await.unwrap()[&GM], name);
    }
}

#[tokio::test]
async fn everyday_actions_read_no_more_as_the_campaign_grows() {
    let small = steps_taken(40, 400).await;
    let large = steps_taken(400, 4_000).await;
    for ((action, small), (_, large)) in small.into_iter().zip(large) {
        assert!(
            small > 0 && large <= small + small / 10,
            "{action} took {small} steps in a small campaign, and {large} in a large one"
        );
    }
}

#[tokio::test]
async fn a_roster_has_those_who_pass_its_filter_in_its_order() {
    for system in [System::SwordWorld, System::LevelTable] {
        let server = Server::of(system, 160).await;
        server.spread_out().await;
        // In Sword World this is the highest total, and no level.
        awards::award(server.access(0).await, Asset::Xp, "Extra 19", 50_000.into(), None).await.unwrap();
        let mut access = server.access(0).await;
        let campaign = access.campaign.clone();
        let all = access.db.present_characters(campaign.id).await.unwrap();
        let ranges =
            [(None, None), (Some(1), Some(5)), (Some(2), Some(3)), (Some(6), None), (None, Some(0)), (Some(21), None)];
        let orders = [roster::Order::Name, roster::Order::Level];
        for (order, (min_level, max_level), status) in itertools::iproduct!(orders, ranges, [None, Some(Status::Dead)])
        {
            let levels = min_level.unwrap_or(0)..=max_level.unwrap_or(u32::MAX);
            let mut expected = all.iter().filter(|it| levels.contains(&campaign.level_of(it))).collect_vec();
            expected.retain(|it| status.is_none_or(|status| status == it.status));
            expected.sort_by_key(|it| rules::names::key(&it.name));
            if order == roster::Order::Level {
                expected.sort_by_key(|it| std::cmp::Reverse((campaign.level_of(it), it.xp_total())));
            }
            expected.sort_by_key(|it| it.status);

            let filter = roster::Filter { order, min_level, max_level, player: None, status };
            let mut listed = Vec::new();
            for page in 0..=expected.len() as u32 / 10 {
                let roster = roster::roster(&mut access, filter, page).await.unwrap();
                listed.extend(roster.characters.items.into_iter().map(|(character, _)| character.id));
            }
            assert_eq!(listed, expected.iter().map(|it| it.id).collect_vec(), "{system:?}, {filter:?}");
        }
    }
}

#[tokio::test]
async fn a_roster_by_level_reads_little_more_as_the_campaign_grows() {
    for system in [System::SwordWorld, System::LevelTable] {
        let small = roster_steps(system, 250).await;
        let large = roster_steps(system, 2_000).await;
        for ((filter, small), (_, large)) in small.into_iter().zip(large) {
            assert!(
                small > 0 && large <= small + small / 4,
                "{system:?}, {filter:?} took {small} steps in a small campaign, and {large} in a large one"
            );
        }
    }
}

async fn roster_steps(system: System, characters: usize) -> Vec<(roster::Filter, u64)> {
    let server = Server::of(system, characters).await;
    server.spread_out().await;
    let steps = Arc::new(AtomicU64::new(0));
    let mut access = server.access(0).await;
    access.db.count_steps(steps.clone()).await;
    let mut taken = Vec::new();
    for order in [roster::Order::Name, roster::Order::Level] {
        for (min_level, max_level) in [(None, None), (Some(2), Some(4)), (Some(6), None), (Some(9), Some(9))] {
            let filter = roster::Filter { order, min_level, max_level, ..Default::default() };
            roster::roster(&mut access, filter, 0).await.unwrap();
            taken.push((filter, steps.swap(0, Ordering::Relaxed)));
        }
    }
    taken
}

async fn steps_taken(characters: usize, entries: i64) -> Vec<(&'static str, u64)> {
    let server = Server::new(characters).await;
    let Payout::Paid(oldest) = server.award(0, Asset::Xp, 500).await else { panic!("not paid") };
    let oldest = oldest.context.entry.number;
    levels::buy_named(server.access(0).await, Who::Usual, "Fighter", Some(3)).await.unwrap();
    server.age(entries).await;
    let steps = Arc::new(AtomicU64::new(0));
    server.store.open(GUILD).await.unwrap().count_steps(steps.clone()).await;

    let mut taken = Vec::new();
    let mut done = |action| taken.push((action, steps.swap(0, Ordering::Relaxed)));
    let access = || server.access(0);
    reports::history(&mut access().await, None, None, None).await.unwrap();
    done("/history");
    reports::history(&mut access().await, None, Some(GM), None).await.unwrap();
    done("/history by");
    reports::history(&mut access().await, Some(Who::Usual), None, Some(EntryNo(oldest.0 + 20))).await.unwrap();
    done("an old page of a character's history");
    reports::sheet(&mut access().await, Who::Usual).await.unwrap();
    done("/sheet");
    roster::roster(&mut access().await, Default::default(), 0).await.unwrap();
    done("/party");
    pending::all(&mut access().await, 0).await.unwrap();
    done("/pending");
    suggestions::characters(&mut access().await, &Scope::Anyone, "ex").await.unwrap();
    done("autocomplete of a name");
    suggestions::undoable(&mut access().await, None).await.unwrap();
    done("autocomplete of an entry");
    let undo::Undoing::Blocked(blocked) = undo::undo(access().await, Some(oldest), None).await.unwrap() else {
        panic!("undone")
    };
    undo::undo(access().await, Some(oldest), Some(blocked.digest)).await.unwrap();
    done("/undo of the oldest award, with the purchase that spent it");
    server.award(0, Asset::Xp, 7).await;
    done("/award");
    undo::undo(access().await, None, None).await.unwrap();
    done("/undo");
    let dice = || SharedDice::new(Box::new(rules::dice::Scripted::default()));
    let terms = Terms { goal: Some(true), shards: 2, ..Terms::default() };
    ending::end(access().await, terms, ending::EndOptions { party: Some("Wolf"), ..Default::default() }, dice())
        .await
        .unwrap();
    done("/session-end");
    amending::amend(access().await, amending::Amendment { xp: Some(5), ..Default::default() }, None).await.unwrap();
    done("/session-amend");
    let sum = || spending::TypedAmount { amount: 1.into(), currency: None };
    let asked = requests::ask(access().await, Who::Usual, sum(), "A song".to_owned()).await.unwrap();
    requests::approve(access().await, asked.context.entry.number, None, dice()).await.unwrap();
    done("/request and /approve");
    spending::give(access().await, Who::Usual, Who::Typed("Extra 1".to_owned()), sum(), None).await.unwrap();
    done("/give");
    audit::audit(server.access(100 * 24 * 60 * 60).await, None, 30).await.unwrap();
    done("/audit of a quiet month");
    taken
}
