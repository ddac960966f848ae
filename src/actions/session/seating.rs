//! Who has a seat in a session that is signed up for, and who gets one that comes free.

use itertools::Itertools;

use crate::actions::Result;
use crate::actions::ledger::Ledger;
use crate::record::{Actor, Campaign, Change, Character, CharacterId, Entry, Event, Presence, Session, Shared};
use crate::store::{Db, Place};

/// A sign-up as it stands.
pub struct SignUp {
    pub campaign: Campaign,
    pub session: Session,
    pub is_open: bool,
    /// Those in the party who take up a seat. The dead, the retired and the deleted take none.
    pub seated: Vec<Character>,
    pub waiting: Vec<Character>,
}

impl SignUp {
    pub async fn load(db: &mut Db, campaign: &Campaign, session: Session) -> Result<Self> {
        let mut cast = db.cast(campaign.id, &[&session.party[..], &session.waiting].concat()).await?;
        let mut in_play =
            |ids: &[CharacterId]| ids.iter().filter_map(|id| cast.remove(id)).filter(Character::is_in_play).collect();
        let seated = in_play(&session.party);
        let waiting = in_play(&session.waiting);
        let is_open = session.is_open() && session.sign_up && !has_a_gms_line(db, campaign, &session).await?;
        Ok(Self { campaign: campaign.clone(), session, is_open, seated, waiting })
    }

    /// How many seats are free, where there is no end to them if the GM named none.
    pub fn free_seats(&self) -> usize {
        self.session.seats.count.map_or(usize::MAX, |seats| (seats as usize).saturating_sub(self.seated.len()))
    }
}

/// Whether a GM has noted a line. That closes the sign-up even if it is struck later, but not if noting it is undone.
async fn has_a_gms_line(db: &mut Db, campaign: &Campaign, session: &Session) -> Result<bool> {
    let lines = db.lines(campaign.id, session.id).await?;
    let (struck, others): (Vec<_>, Vec<_>) = lines.iter().filter(|line| !line.by_player).partition(|it| it.struck);
    let struck = db.entries(campaign.id, &struck.iter().map(|line| line.id).collect_vec()).await?;
    Ok(!others.is_empty() || struck.iter().any(Entry::is_in_effect))
}

/// Whether an entry may have left a seat free while someone waits.
pub fn may_free_a_seat(entry: &Entry) -> bool {
    let moves_someone = |it: &Shared| matches!(it, Shared::Left { .. } | Shared::Joined { waits: true, .. });
    let ends_play =
        |it: &Change| matches!(it, Change::Status { .. } | Change::Presence { from: Presence::Approved, .. });
    entry.shared.iter().any(moves_someone) || entry.parts.iter().flat_map(|part| &part.changes).any(ends_play)
}

/// Gives each free seat to the first who waits for it, in an entry of the bot's own.
pub async fn fill_seats(ledger: &mut Ledger<'_>) -> Result<()> {
    for old in ledger.db.open_sessions(ledger.campaign.id).await? {
        if old.waiting.is_empty() || old.seats.pick {
            continue;
        }
        let sign_up = SignUp::load(ledger.db, ledger.campaign, old.clone()).await?;
        let free = sign_up.free_seats();
        if !sign_up.is_open || free == 0 || sign_up.waiting.is_empty() {
            continue;
        }
        let mut draft = ledger.draft().await?;
        let mut new = old.clone();
        for character in sign_up.waiting.into_iter().take(free) {
            new.remove(character.id);
            new.party.push(character.id);
            draft.character(character);
        }
        draft.work_on(&old, new);
        let place = Place::in_channels(old.channel);
        let mut bot = Ledger {
            db: ledger.db,
            campaign: ledger.campaign,
            actor: Actor::Bot,
            is_gm: false,
            now: ledger.now,
            place,
        };
        bot.write(draft, Event::Seated).await?;
    }
    Ok(())
}
