//! Characters, and each user's favourite.
//!
//! `INDEXED BY` turns a query that would read a whole campaign into an error.

use rules::names::{key, search_key};
use sqlx::{Row, SqliteConnection, query};

use super::statements::Statements;
use super::{Db, Result, json};
use crate::record::{Balance, CampaignId, Cast, Character, CharacterId, Status, UserId};

/// The statement that stores characters: `INSERT` or `REPLACE`, and what follows its rows.
macro_rules! into_characters {
    ($verb:literal, $ending:literal) => {
        concat!(
            $verb,
            " INTO characters (campaign, id, name_key, search_key, player, status, owes, bought_level, xp_total, body)
             VALUES {rows} ",
            $ending
        )
    };
}

/// What a character is looked up by. These columns repeat part of the body, and seldom change.
#[derive(PartialEq)]
struct Keys<'a> {
    name: &'a str,
    player: Option<i64>,
    /// The column for their status, which is null while they are absent.
    status: Option<u8>,
    may_owe: bool,
}

/// What a character is ranked by. These columns repeat part of the body, and change with each payout of XP.
#[derive(Debug, PartialEq)]
struct Standing {
    /// Their level if it is on their sheet, and 0 if it follows the total.
    bought_level: u8,
    xp_total: i64,
}

impl<'a> Keys<'a> {
    fn of(character: &'a Character) -> Self {
        Self {
            name: &character.name,
            player: character.player.map(|id| id.0),
            status: character.is_present().then(|| status_column(character.status)),
            may_owe: character.may_be_owed(),
        }
    }
}

impl Standing {
    fn of(character: &Character) -> Self {
        let bought_level = character.sheet.bought_level();
        Self { bought_level, xp_total: character.xp_total() }
    }
}

/// A status as it is stored, in the order of a roster.
pub(super) fn status_column(status: Status) -> u8 {
    match status {
        Status::Active => 0,
        Status::Dead => 1,
        Status::Retired => 2,
    }
}

/// Stores characters, each of whom comes with what the file has of them, if anything. Only the indexes that a change
/// affects are written, which halves the pages of a payout.
pub(super) fn push_characters(
    statements: &mut Statements,
    campaign: CampaignId,
    characters: &[(&Character, Option<&Character>)],
) {
    super::given_names::push_names(statements, campaign, characters);
    let mut new_bodies = Vec::new();
    let mut new_standings = Vec::new();
    let mut new_keys = Vec::new();
    for &(new, stored) in characters {
        if stored == Some(new) {
            continue;
        }
        let keys = Keys::of(new);
        let standing = Standing::of(new);
        if stored.is_none_or(|stored| Keys::of(stored) != keys) {
            new_keys.push((new, keys, standing));
        } else if stored.is_some_and(|stored| Standing::of(stored) != standing) {
            new_standings.push((new, keys, standing));
        } else {
            new_bodies.push((new, keys, standing));
        }
    }
    let set_body = into_characters!("INSERT", "ON CONFLICT DO UPDATE SET body = excluded.body");
    let set_standing = into_characters!(
        "INSERT",
        "ON CONFLICT DO UPDATE
             SET bought_level = excluded.bought_level, xp_total = excluded.xp_total, body = excluded.body"
    );
    let replace = into_characters!("REPLACE", "");
    for (write, rows) in [(set_body, new_bodies), (set_standing, new_standings), (replace, new_keys)] {
        statements.push_rows(write, rows, |row, (new, keys, standing)| {
            row.bind(campaign.0).bind(new.id.0).bind(key(keys.name)).bind(search_key(keys.name));
            row.bind(keys.player).bind(keys.status).bind(keys.may_owe);
            row.bind(standing.bought_level).bind(standing.xp_total).bind(json(new))
        });
    }
}

impl Db {
    /// Stores a character with no entry, as an erasure does.
    pub async fn overwrite_character(&mut self, campaign: CampaignId, character: &Character) -> Result<()> {
        let mut statements = Statements::default();
        push_characters(&mut statements, campaign, &[(character, None)]);
        statements.run(self.sql().await?).await
    }

    /// These characters, present or not.
    pub async fn cast(&mut self, campaign: CampaignId, ids: &[CharacterId]) -> Result<Cast> {
        if ids.is_empty() {
            return Ok(Cast::new());
        }
        let select = query("SELECT body FROM characters WHERE campaign = ? AND id IN (SELECT value FROM json_each(?))");
        let characters: Vec<Character> = self.bodies(select.bind(campaign.0).bind(json(&ids))).await?;
        Ok(characters.into_iter().map(|character| (character.id, character)).collect())
    }

    /// A campaign's present characters, oldest first.
    pub async fn present_characters(&mut self, campaign: CampaignId) -> Result<Vec<Character>> {
        let select = query(
            "SELECT body FROM characters INDEXED BY characters_by_player WHERE campaign = ? AND status IS NOT NULL ORDER BY id",
        );
        self.bodies(select.bind(campaign.0)).await
    }

    /// The next few present characters after one, oldest first.
    pub async fn present_after(
        &mut self,
        campaign: CampaignId,
        after: CharacterId,
        most: u32,
    ) -> Result<Vec<Character>> {
        let select = query(
            "SELECT body FROM characters WHERE campaign = ? AND id > ? AND +status IS NOT NULL ORDER BY id LIMIT ?",
        );
        self.bodies(select.bind(campaign.0).bind(after.0).bind(most)).await
    }

    /// The present characters whose name has one of these keys.
    pub async fn characters_named(&mut self, campaign: CampaignId, keys: &[String]) -> Result<Vec<Character>> {
        let select = query(
            "SELECT body FROM characters INDEXED BY characters_by_name
             WHERE campaign = ? AND status IS NOT NULL AND status IN (0, 1, 2)
               AND name_key IN (SELECT value FROM json_each(?))",
        );
        self.bodies(select.bind(campaign.0).bind(json(&keys))).await
    }

    /// The characters of this name who are not present.
    pub async fn absent_named(&mut self, campaign: CampaignId, name: &str) -> Result<Vec<Character>> {
        let select = query(
            "SELECT body FROM characters INDEXED BY characters_absent WHERE campaign = ? AND status IS NULL AND name_key = ?",
        );
        self.bodies(select.bind(campaign.0).bind(key(name))).await
    }

    /// The present characters whose name's key is somewhere in `list`, and begins with one of `starts`.
    pub async fn characters_within(
        &mut self,
        campaign: CampaignId,
        starts: &[&str],
        list: &str,
    ) -> Result<Vec<Character>> {
        let select = query(
            "SELECT body FROM characters WHERE campaign = ?1 AND id IN (
                 SELECT characters.id FROM json_each(?2) CROSS JOIN characters INDEXED BY characters_by_name
                 WHERE campaign = ?1 AND status IS NOT NULL AND status IN (0, 1, 2)
                   AND name_key >= value AND name_key < value || iif(value = '', char(1), char(1114111))
                   AND instr(?3, name_key))",
        );
        self.bodies(select.bind(campaign.0).bind(json(&starts)).bind(list)).await
    }

    /// Present characters whose name starts like `part`, then, if there is room, those whose name only contains it.
    pub async fn characters_like(&mut self, campaign: CampaignId, part: &str, most: u32) -> Result<Vec<Character>> {
        let select = query(
            "SELECT body FROM characters WHERE campaign = ?1 AND id IN (
                 SELECT id FROM characters INDEXED BY characters_by_search
                 WHERE campaign = ?1 AND status IS NOT NULL AND status IN (0, 1, 2)
                   AND search_key >= ?2 AND search_key < ?2 || char(1114111)
                 UNION ALL
                 SELECT id FROM characters INDEXED BY characters_by_search
                 WHERE campaign = ?1 AND status IS NOT NULL AND instr(search_key, ?2) > 1
                 LIMIT ?3)
             ORDER BY instr(search_key, ?2) > 1, status, search_key",
        );
        self.bodies(select.bind(campaign.0).bind(search_key(part)).bind(most)).await
    }

    /// The key of each present character's name, to look for near misses in.
    pub async fn name_keys(&mut self, campaign: CampaignId) -> Result<Vec<String>> {
        let select = query(
            "SELECT name_key FROM characters INDEXED BY characters_by_name WHERE campaign = ? AND status IS NOT NULL",
        );
        let mut keys = Vec::new();
        for row in self.rows(select.bind(campaign.0)).await? {
            keys.push(row.try_get(0)?);
        }
        Ok(keys)
    }

    /// A present character who has some of a balance.
    pub async fn any_holder(&mut self, campaign: CampaignId, balance: &Balance) -> Result<Option<Character>> {
        let select = query(
            "SELECT body FROM characters WHERE campaign = ? AND status IS NOT NULL
               AND EXISTS (SELECT 1 FROM json_each(body, '$.balances') WHERE key = ?) LIMIT 1",
        );
        self.body(select.bind(campaign.0).bind(balance.to_string())).await
    }

    pub async fn are_all_erased(&mut self, campaign: CampaignId, ids: &[CharacterId]) -> Result<bool> {
        let select = sqlx::query_scalar(
            "SELECT NOT EXISTS (
                 SELECT 1 FROM json_each(?2) CROSS JOIN characters ON campaign = ?1 AND characters.id = value
                 WHERE body ->> 'presence' != 'erased')",
        );
        Ok(select.bind(campaign.0).bind(json(&ids)).fetch_one(self.sql().await?).await?)
    }

    /// A player's characters, present or not.
    pub async fn all_characters_of(&mut self, campaign: CampaignId, player: UserId) -> Result<Vec<Character>> {
        let select = query("SELECT body FROM characters WHERE campaign = ? AND player = ? ORDER BY id");
        self.bodies(select.bind(campaign.0).bind(player.0)).await
    }

    /// A player's present characters, oldest first.
    pub async fn characters_of(&mut self, campaign: CampaignId, player: UserId) -> Result<Vec<Character>> {
        let select = query(
            "SELECT body FROM characters INDEXED BY characters_by_player
             WHERE campaign = ? AND player = ? AND status IS NOT NULL ORDER BY id",
        );
        self.bodies(select.bind(campaign.0).bind(player.0)).await
    }

    /// Characters who hold shards, have an update waiting or may be [owed](Character::owed) something, oldest first.
    pub async fn characters_owing(&mut self, campaign: CampaignId, skip: u32, most: u32) -> Result<Vec<Character>> {
        let select = query(
            "SELECT body FROM characters WHERE campaign = ?1 AND id IN (
                 SELECT id FROM characters INDEXED BY characters_owing WHERE campaign = ?1 AND owes
                 UNION SELECT character FROM holders WHERE campaign = ?1
                 UNION SELECT body ->> 'character' FROM stored_actions INDEXED BY updates_waiting
                       WHERE campaign = ?1 AND body ->> 'kind' = 'update'
                 ORDER BY 1 LIMIT ?2 OFFSET ?3)
             ORDER BY id",
        );
        self.bodies(select.bind(campaign.0).bind(most).bind(skip)).await
    }

    pub async fn characters_waiting(&mut self, campaign: CampaignId) -> Result<Vec<Character>> {
        let select = query(
            "SELECT body FROM characters INDEXED BY characters_owing
             WHERE campaign = ? AND owes AND body ->> 'presence' = 'waiting'",
        );
        self.bodies(select.bind(campaign.0)).await
    }

    /// How many characters are present.
    pub async fn head_count(&mut self, campaign: CampaignId) -> Result<usize> {
        let select = sqlx::query_scalar("SELECT count(*) FROM characters WHERE campaign = ? AND status IS NOT NULL");
        let count: u32 = select.bind(campaign.0).fetch_one(self.sql().await?).await?;
        Ok(count as usize)
    }

    pub async fn next_character(&mut self, campaign: CampaignId) -> Result<CharacterId> {
        let select = sqlx::query_scalar("SELECT coalesce(max(id), 0) + 1 FROM characters WHERE campaign = ?");
        Ok(CharacterId(select.bind(campaign.0).fetch_one(self.sql().await?).await?))
    }

    pub async fn favourite(&mut self, campaign: CampaignId, user: UserId) -> Result<Option<Character>> {
        let select = query(
            "SELECT body FROM characters
             WHERE campaign = ?1 AND id = (SELECT character FROM favourites WHERE campaign = ?1 AND user = ?2)",
        );
        self.body(select.bind(campaign.0).bind(user.0)).await
    }

    pub async fn favourites(&mut self, campaign: CampaignId) -> Result<Vec<(UserId, CharacterId)>> {
        let select = sqlx::query_as("SELECT user, character FROM favourites WHERE campaign = ? ORDER BY user");
        let rows = select.bind(campaign.0).fetch_all(self.sql().await?).await?;
        Ok(rows.into_iter().map(|(user, character)| (UserId(user), CharacterId(character))).collect())
    }

    pub async fn set_favourite(&mut self, campaign: CampaignId, user: UserId, character: CharacterId) -> Result<()> {
        let upsert = query("REPLACE INTO favourites (campaign, user, character) VALUES (?, ?, ?)");
        upsert.bind(campaign.0).bind(user.0).bind(character.0).execute(self.sql().await?).await?;
        Ok(())
    }
}

/// Works out the keys that a migration has marked, since SQL cannot. Each is done whole or not at all.
pub(super) async fn renew_stale_keys(connection: &mut SqliteConnection) -> Result<()> {
    let select = sqlx::query_as(
        "SELECT characters.campaign, id, body ->> 'name'
         FROM stale_keys CROSS JOIN characters ON characters.campaign = stale_keys.campaign AND id = character",
    );
    let stale: Vec<(i64, u32, String)> = select.fetch_all(&mut *connection).await?;
    if !stale.is_empty() {
        let keys: Vec<_> =
            stale.iter().map(|(campaign, id, name)| (campaign, id, key(name), search_key(name))).collect();
        let update = query(
            "UPDATE characters SET name_key = value ->> 2, search_key = value ->> 3
             FROM json_each(?) WHERE campaign = value ->> 0 AND characters.id = value ->> 1;
             DELETE FROM stale_keys",
        );
        update.bind(json(&keys)).execute(connection).await?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::record::GuildId;
    use crate::store::Store;
    use crate::store::connection::body_of;

    #[tokio::test]
    async fn an_older_file_gains_each_characters_standing() {
        for format in [1, 2] {
            let folder = tempfile::tempdir().unwrap();
            let store = Store::new(folder.path()).unwrap();
            let kept = format!("{}/tests/fixtures/format-{format}/server.sqlite", env!("CARGO_MANIFEST_DIR"));
            std::fs::copy(kept, store.path(GuildId(1))).unwrap();
            let mut db = store.open(GuildId(1)).await.unwrap();
            let mut all = Vec::new();
            for row in db.rows(query("SELECT body, bought_level, xp_total FROM characters")).await.unwrap() {
                let standing = Standing { bought_level: row.get(1), xp_total: row.get(2) };
                assert_eq!(standing, Standing::of(&body_of(&row).unwrap()));
                all.push(standing);
            }
            assert!(all.iter().any(|it| it.bought_level > 1));
            assert!(all.iter().any(|it| it.bought_level == 0 && it.xp_total > 0));
        }
    }
}
