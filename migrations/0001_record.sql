-- One file holds one Discord server. A `body` is a JSON document of a type in `src/record`; the columns beside it
-- repeat only what is searched by. Ids within a campaign are its own, so an import keeps them.

CREATE TABLE campaigns (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    body TEXT NOT NULL
) STRICT;

-- Buttons name their campaign. Counting from the clock keeps the buttons of an erased file from fitting its successor.
INSERT INTO sqlite_sequence (name, seq) VALUES ('campaigns', unixepoch());

CREATE TABLE channels (
    channel INTEGER PRIMARY KEY,
    campaign INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE
) STRICT;

-- It has a rowid, since a sheet is too long for a page of an index, and would spill onto a page of its own.
CREATE TABLE characters (
    campaign INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    id INTEGER NOT NULL,
    name_key TEXT NOT NULL,
    player INTEGER,
    -- 0 active, 1 dead, 2 retired. NULL once the character is withdrawn or erased.
    shelf INTEGER,
    owes INTEGER NOT NULL,
    body TEXT NOT NULL,
    PRIMARY KEY (campaign, id)
) STRICT;

CREATE INDEX characters_by_name ON characters (campaign, shelf, name_key, id) WHERE shelf IS NOT NULL;
CREATE INDEX characters_by_player ON characters (campaign, player, id) WHERE shelf IS NOT NULL;
CREATE INDEX characters_owing ON characters (campaign, id) WHERE owes;

-- The character that a user chose with `/character use`.
CREATE TABLE favourites (
    campaign INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    user INTEGER NOT NULL,
    character INTEGER NOT NULL,
    PRIMARY KEY (campaign, user)
) STRICT, WITHOUT ROWID;

CREATE TABLE sessions (
    campaign INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    id INTEGER NOT NULL,
    open INTEGER NOT NULL,
    body TEXT NOT NULL,
    PRIMARY KEY (campaign, id)
) STRICT, WITHOUT ROWID;

CREATE INDEX sessions_open ON sessions (campaign, id) WHERE open;

CREATE TABLE lines (
    campaign INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    session INTEGER NOT NULL,
    id INTEGER NOT NULL,
    body TEXT NOT NULL,
    PRIMARY KEY (campaign, session, id)
) STRICT, WITHOUT ROWID;

-- Unclaimed Sword Shards. A holding is deleted when it is empty.
CREATE TABLE holdings (
    campaign INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    id INTEGER NOT NULL,
    since INTEGER NOT NULL,
    body TEXT NOT NULL,
    PRIMARY KEY (campaign, id)
) STRICT, WITHOUT ROWID;

CREATE INDEX holdings_by_age ON holdings (campaign, since);

CREATE TABLE holders (
    campaign INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    character INTEGER NOT NULL,
    holding INTEGER NOT NULL,
    PRIMARY KEY (campaign, character, holding)
) STRICT, WITHOUT ROWID;

CREATE TABLE entries (
    campaign INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    number INTEGER NOT NULL,
    actor INTEGER,
    session INTEGER,
    -- Neither an undo nor undone.
    stands INTEGER NOT NULL,
    -- A digest that like entries share: a payout's channel and options, a setting's name, or a growth roll's button.
    fingerprint INTEGER,
    body TEXT NOT NULL
) STRICT;

CREATE UNIQUE INDEX entries_by_number ON entries (campaign, number);
CREATE INDEX entries_by_actor ON entries (campaign, actor, number) WHERE stands;
CREATE INDEX entries_by_session ON entries (campaign, session, number) WHERE stands AND session IS NOT NULL;
CREATE INDEX entries_by_fingerprint ON entries (campaign, fingerprint, number) WHERE stands AND fingerprint IS NOT NULL;

-- Which entries name which characters.
CREATE TABLE parts (
    campaign INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    character INTEGER NOT NULL,
    entry INTEGER NOT NULL,
    at INTEGER NOT NULL,
    stands INTEGER NOT NULL,
    -- How far the total XP and the level moved.
    xp INTEGER NOT NULL,
    levels INTEGER NOT NULL,
    -- The entry did more than add to balances, so it may depend on an earlier one.
    builds INTEGER NOT NULL,
    played INTEGER NOT NULL,
    PRIMARY KEY (campaign, character, entry)
) STRICT, WITHOUT ROWID;

CREATE INDEX parts_building ON parts (campaign, character, entry) WHERE stands AND builds;
CREATE INDEX parts_played ON parts (campaign, character, entry, at) WHERE stands AND played;

-- What a button would do, where that does not fit in its id. Pressing the button deletes the row.
CREATE TABLE offers (
    id INTEGER PRIMARY KEY,
    campaign INTEGER REFERENCES campaigns ON DELETE CASCADE,
    user INTEGER NOT NULL,
    body TEXT NOT NULL,
    file BLOB
) STRICT;

-- The level roles that the bot has given, and so may take away.
CREATE TABLE granted_roles (
    user INTEGER NOT NULL,
    role INTEGER NOT NULL,
    PRIMARY KEY (user, role)
) STRICT, WITHOUT ROWID;

-- Interactions that have had their effect, or their refusal.
CREATE TABLE handled (
    interaction INTEGER PRIMARY KEY
) STRICT;
