//! What cannot be seen from Discord's side: how much an action reads, and what the clock does to it.

use std::sync::Arc;
use std::sync::atomic::{AtomicI64, AtomicU64, Ordering};
use std::time::{Duration, SystemTime};

use tempfile::TempDir;

use super::campaign::setup;
use super::character::{life, pending, roster};
use super::games::sword_world::levels;
use super::history::{audit, reports, undo};
use super::money::{awards, requests, spending};
use super::session::{amending, ending};
use super::suggestions::Scope;
use super::*;
use crate::record::*;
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
        let folder = TempDir::new().unwrap();
        let server = Self { store: Store::new(folder.path()).unwrap(), folder };
        let founding = setup::Founding { system: System::SwordWorld, setting: None, language: Default::default() };
        setup::create(server.enter(0).await, "Raxia", founding).await.unwrap();
        let arrival = |name: String, player| Arrival { name, player, scores: [Some(12); 6], ..Arrival::default() };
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
        };
        ServerAccess::to_change(&self.store, caller).await.unwrap()
    }

    async fn access(&self, now: i64) -> CampaignAccess {
        self.enter(now).await.campaign_here().await.unwrap()
    }

    async fn award(&self, now: i64, asset: Asset, amount: i64) -> Payout {
        awards::award(self.access(now).await, asset, "Wolf", amount.into(), None).await.unwrap()
    }

    /// Adds this many awards to Wolf's history.
    async fn age(&self, entries: i64) {
        let Payout::Paid(award) = self.award(0, Asset::Other(Balance::Gold), 1).await else { panic!("not paid") };
        let (mut access, entry) = (self.access(0).await, award.context.entry);
        let copies: Vec<_> =
            (1..=entries).map(|n| Entry { number: EntryNo(entry.number.0 + n), ..entry.clone() }).collect();
        access.db.add_entries(access.campaign.id, &copies, None).await.unwrap();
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
    let (small, large) = (steps_taken(40, 400).await, steps_taken(400, 4_000).await);
    for ((action, small), (_, large)) in small.into_iter().zip(large) {
        assert!(
            small > 0 && large <= small + small / 10,
            "{action} took {small} steps in a small campaign, and {large} in a large one"
        );
    }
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
    let terms = Terms { goal: Some(true), shards: 2, ..Terms::default() };
    ending::end(access().await, terms, ending::Named { party: Some("Wolf"), ..Default::default() }).await.unwrap();
    done("/session-end");
    amending::amend(access().await, amending::Amendment { goal: None, xp: Some(5), gold: None }, None).await.unwrap();
    done("/session-amend");
    let sum = || spending::Sum { amount: 1.into(), currency: None };
    let asked = requests::ask(access().await, Who::Usual, sum(), "A song".to_owned()).await.unwrap();
    requests::approve(access().await, asked.context.entry.number, None).await.unwrap();
    done("/request and /approve");
    spending::give(access().await, Who::Usual, Who::Typed("Extra 1".to_owned()), sum(), None).await.unwrap();
    done("/give");
    audit::audit(server.access(100 * 24 * 60 * 60).await, None, 30).await.unwrap();
    done("/audit of a quiet month");
    taken
}
