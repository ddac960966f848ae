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
