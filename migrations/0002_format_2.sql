-- Format 2. It runs in one transaction, so a file is either converted whole or left as it was.

-- Columns and tables say what they hold.
ALTER TABLE characters RENAME COLUMN shelf TO status;
ALTER TABLE entries RENAME COLUMN stands TO in_effect;
ALTER TABLE parts RENAME COLUMN stands TO in_effect;
ALTER TABLE offers RENAME TO stored_actions;

-- Balances are common to all systems and hold no zeros, and the rest of a character is their system's sheet.
UPDATE characters SET body = json_set(
    json_remove(body, '$.xp_total', '$.adventurer'),
    '$.name', iif(body ->> 'presence' = 'erased', '', body ->> 'name'),
    '$.balances', json_patch('{}', json_object(
        'xp-unspent', nullif(body ->> '$.adventurer.xp_unspent', 0),
        'xp-total', nullif(body ->> '$.xp_total', 0),
        'gold', nullif(body ->> '$.adventurer.gold', 0),
        'reputation', nullif(body ->> '$.adventurer.reputation', 0),
        'growth-rolls', nullif(body ->> '$.adventurer.rolls_owed', 0))),
    '$.sheet', json(CASE
        WHEN json_type(body, '$.adventurer') = 'object' THEN json_object(
            'sword-world', json_remove(body -> 'adventurer', '$.xp_unspent', '$.gold', '$.reputation', '$.rolls_owed'))
        -- Someone who is gone for good had no sheet.
        ELSE replace((SELECT campaigns.body -> 'system' FROM campaigns WHERE campaigns.id = campaign), '"sword-world"',
            '{"sword-world":{"build":{"race":null,"abilities":{"dexterity":0,"agility":0,"strength":0,"vitality":0,
              "intelligence":0,"spirit":0},"classes":{},"feats":[],"hp_bonus":0,"mp_bonus":0},
              "marks":{"made":0,"cleared":null},"choices":[]}}')
        END));

-- What autocomplete compares, which also ignores accents and the kind of kana.
ALTER TABLE characters ADD COLUMN search_key TEXT NOT NULL DEFAULT '';
UPDATE characters SET search_key = name_key;

CREATE INDEX characters_by_search ON characters (campaign, status, search_key, id) WHERE status IS NOT NULL;
CREATE INDEX characters_absent ON characters (campaign, name_key) WHERE status IS NULL;

-- Names now also ignore whatever Unicode calls default-ignorable. SQL cannot tell which those are, so the keys that may
-- hold one are listed here, and worked out again as the file is opened.
CREATE TABLE stale_keys (
    campaign INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    character INTEGER NOT NULL,
    PRIMARY KEY (campaign, character)
) STRICT, WITHOUT ROWID;

INSERT INTO stale_keys (campaign, character) SELECT campaign, id FROM characters WHERE body ->> 'name' GLOB '*[^ -~]*';

-- Drawn anew whenever one of the session's lines is saved.
ALTER TABLE sessions ADD COLUMN tally_stamp INTEGER;

-- The lines that every system has are no longer filed under one of them.
UPDATE lines SET body = json_set(
    body, '$.deed', json_object('common', coalesce(body -> '$.deed.sword-world', body -> '$.deed.rolemaster') -> '$'))
WHERE coalesce(body ->> '$.deed.sword-world.kind', body ->> '$.deed.rolemaster.kind') IN ('misc', 'roleplay');

UPDATE entries SET body = json_set(
    body, '$.event.deed',
    json_object('common', coalesce(body -> '$.event.deed.sword-world', body -> '$.event.deed.rolemaster') -> '$'))
WHERE session IS NOT NULL
  AND coalesce(body ->> '$.event.deed.sword-world.kind', body ->> '$.event.deed.rolemaster.kind') IN ('misc', 'roleplay');

-- A session knows its latest end, and an end knows the channel in which `/session-amend` looks for it.
UPDATE sessions SET body = json_set(sessions.body, '$.last_end', json_object(
    'entry', ends.number,
    'spell_points', (SELECT body ->> '$.settings.spell_points' FROM campaigns WHERE campaigns.id = sessions.campaign)))
FROM (
    SELECT campaign, session, max(number) AS number FROM entries
    WHERE session IS NOT NULL AND body ->> '$.event.kind' = 'session-ended' GROUP BY campaign, session
) AS ends
WHERE ends.campaign = sessions.campaign AND ends.session = sessions.id;

-- For a session's end, the channel that it was played in, or 0 if that is not known.
ALTER TABLE entries ADD COLUMN ended_in INTEGER;

UPDATE entries SET ended_in = coalesce(CAST((
    SELECT body ->> 'channel' FROM sessions WHERE sessions.campaign = entries.campaign AND id = entries.session
) AS INTEGER), 0)
WHERE body ->> '$.event.kind' = 'session-ended';

CREATE INDEX entries_by_ending ON entries (campaign, ended_in, number) WHERE in_effect AND ended_in IS NOT NULL;

-- What players have asked for. A request goes by the entry that made it.
CREATE TABLE requests (
    campaign INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    id INTEGER NOT NULL,
    character INTEGER NOT NULL,
    waiting INTEGER NOT NULL,
    body TEXT NOT NULL,
    PRIMARY KEY (campaign, id)
) STRICT, WITHOUT ROWID;

CREATE INDEX requests_by_character ON requests (campaign, character, waiting, id);
CREATE INDEX requests_waiting ON requests (campaign, id) WHERE waiting;

-- `/history by` and `/audit` also read what was undone.
DROP INDEX entries_by_actor;
CREATE INDEX entries_by_actor ON entries (campaign, actor, number, in_effect) WHERE actor IS NOT NULL;

-- Most classes but the warriors' and the wizards' now teach a technique or a language at each level.
UPDATE characters SET owes = 1 WHERE status = 0 AND EXISTS (
    SELECT 1 FROM json_each(body, '$.sheet.sword-world.build.classes') WHERE key IN (
        'Sage', 'Enhancer', 'Bard', 'Rider', 'Alchemist', 'Warlord', 'Mystic', 'Physical Master', 'Artisan',
        'Aristocrat', 'Battle Dancer', 'Geomancer', 'Dark Hunter'));

-- Work that must follow a change, or that falls due later. It stays small, so only the key has an index.
CREATE TABLE jobs (
    id INTEGER PRIMARY KEY,
    -- A digest that jobs share if one run does for them all. NULL for a post.
    key INTEGER,
    due INTEGER NOT NULL,
    body TEXT NOT NULL
) STRICT;

CREATE UNIQUE INDEX jobs_by_key ON jobs (key) WHERE key IS NOT NULL;

-- The application that last saw its bot in this server, and since when it has found the bot removed. One row or none.
CREATE TABLE membership (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    application INTEGER NOT NULL,
    removed_since INTEGER
) STRICT;

-- The display name that a player or GM last went by in this server.
CREATE TABLE names (
    user INTEGER PRIMARY KEY,
    name TEXT NOT NULL
) STRICT;

-- A campaign that is being imported, or was deleted, is hidden. Past this time its rows are to be removed.
ALTER TABLE campaigns ADD COLUMN hidden_until INTEGER;

-- For a preview, the keys of the names in it, as a JSON list.
ALTER TABLE stored_actions ADD COLUMN names TEXT;
UPDATE stored_actions SET names = '[]' WHERE file IS NOT NULL;

CREATE INDEX previews_by_user ON stored_actions (user, campaign, names) WHERE names IS NOT NULL;

-- A player's newer sheet waits for a GM among the stored actions. A character has at most one.
CREATE UNIQUE INDEX updates_waiting ON stored_actions (campaign, body ->> 'character') WHERE body ->> 'kind' = 'update';

-- What posts earn in a thread, channel, forum or category: those from one message's id until another's.
CREATE TABLE rates (
    place INTEGER NOT NULL,
    since INTEGER NOT NULL,
    until INTEGER,
    campaign INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    xp INTEGER NOT NULL,
    per_100_words INTEGER NOT NULL,
    PRIMARY KEY (place, since)
) STRICT, WITHOUT ROWID;

-- Players' posts, without their text, until they are paid and their day has ended.
CREATE TABLE posts (
    id INTEGER PRIMARY KEY,
    campaign INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    author INTEGER NOT NULL,
    copy INTEGER,
    body TEXT NOT NULL
) STRICT;

CREATE INDEX posts_by_author ON posts (campaign, author);
CREATE INDEX posts_by_copy ON posts (copy) WHERE copy IS NOT NULL;

-- The message up to which all posts are known, and the salt of their digests. One row or none.
CREATE TABLE reading (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    heard_up_to INTEGER NOT NULL,
    salt INTEGER NOT NULL
) STRICT;

-- What each entry paid for the posts of a recent week, for the weekly cap.
CREATE TABLE posting_pay (
    campaign INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    character INTEGER NOT NULL,
    monday TEXT NOT NULL,
    entry INTEGER NOT NULL,
    xp INTEGER NOT NULL,
    PRIMARY KEY (campaign, character, monday, entry)
) STRICT, WITHOUT ROWID;

-- XP for posts that was due in an export, until it is paid.
CREATE TABLE carried_xp (
    campaign INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    character INTEGER NOT NULL,
    xp INTEGER NOT NULL,
    PRIMARY KEY (campaign, character)
) STRICT, WITHOUT ROWID;

-- In a session's channel: a person's latest two posts, when they joined, and the GM's post of their last nudge.
CREATE TABLE turns (
    channel INTEGER NOT NULL,
    user INTEGER NOT NULL,
    campaign INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    posted INTEGER NOT NULL,
    posted_before INTEGER NOT NULL DEFAULT 0,
    joined INTEGER NOT NULL,
    nudged_for INTEGER NOT NULL,
    PRIMARY KEY (channel, user)
) STRICT, WITHOUT ROWID;

-- `/away`, which holds in the whole server. The campaign is the one whose history has it.
CREATE TABLE absences (
    user INTEGER PRIMARY KEY,
    campaign INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    until INTEGER NOT NULL
) STRICT;
