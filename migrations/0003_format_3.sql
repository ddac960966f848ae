-- Format 3. It runs in one transaction, so a file is either converted whole or left as it was.

-- A row is now one message of a player's, with all the copies that a proxy made of it.
ALTER TABLE posts RENAME TO posts_of_format_2;
DROP INDEX posts_by_author;

CREATE TABLE posts (
    id INTEGER PRIMARY KEY,
    campaign INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    author INTEGER NOT NULL,
    -- Some of it is unpaid, and its day has not been paid.
    open INTEGER NOT NULL,
    body TEXT NOT NULL
) STRICT;

CREATE INDEX posts_by_author ON posts (campaign, author);

CREATE TABLE copies (
    id INTEGER PRIMARY KEY,
    post INTEGER NOT NULL REFERENCES posts ON DELETE CASCADE,
    deleted INTEGER NOT NULL
) STRICT;

CREATE INDEX copies_by_post ON copies (post);
CREATE INDEX copies_deleted ON copies (post) WHERE deleted;

INSERT INTO posts (id, campaign, author, open, body)
SELECT id, campaign, author, NOT body ->> 'is_paid', json_set(
    json_remove(body, '$.copy', '$.character', '$.measure', '$.is_paid'),
    '$.usual', json_array(body -> 'character'),
    '$.in_play', json_array(body -> 'character'),
    '$.original', json(iif(copy IS NULL, json_object('measure', body -> 'measure', 'is_paid', body -> 'is_paid'), 'null')),
    '$.copies', json(iif(copy IS NULL, '[]', json_array(json_object(
        'id', body -> 'copy', 'persona', 0, 'named', body -> 'character',
        'measure', body -> 'measure', 'is_paid', body -> 'is_paid')))))
FROM posts_of_format_2;

INSERT OR IGNORE INTO copies (id, post, deleted) SELECT copy, id, 0 FROM posts_of_format_2 WHERE copy IS NOT NULL;
DROP TABLE posts_of_format_2;

-- Whom a player's posts pay, and the names that they post under.
CREATE TABLE posters (
    campaign INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    user INTEGER NOT NULL,
    body TEXT NOT NULL,
    PRIMARY KEY (campaign, user)
) STRICT;

-- Whoever was a GM keeps what they could do, as a manager.
UPDATE campaigns SET body = json_set(
    body, '$.staff.managing_users', body -> '$.staff.users', '$.staff.managing_roles', body -> '$.staff.roles');

-- When an entry was made by Discord's clock, in the form of its ids. Null if that is not known.
ALTER TABLE entries ADD COLUMN made INTEGER;

-- Things of a character's that have rows of their own. Each goes by its kind and the entry that made it.
CREATE TABLE belongings (
    campaign INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    kind TEXT NOT NULL,
    id INTEGER NOT NULL,
    character INTEGER,
    open INTEGER NOT NULL,
    body TEXT NOT NULL,
    PRIMARY KEY (campaign, kind, id)
) STRICT, WITHOUT ROWID;

CREATE INDEX belongings_by_character ON belongings (campaign, character, kind, open, id);
CREATE INDEX belongings_open ON belongings (campaign, kind, id) WHERE open;

INSERT INTO belongings (campaign, kind, id, character, open, body)
SELECT campaign, 'requests', id, character, waiting, json_set(json_remove(body, '$.id'), '$.request', id) FROM requests;
DROP TABLE requests;

-- What `/party` sorts and filters by. A level that follows the total is not stored, since the table can change, so
-- `bought_level` is 0 but in Sword World, where it is that of the highest class.
ALTER TABLE characters ADD COLUMN bought_level INTEGER NOT NULL DEFAULT 0;
ALTER TABLE characters ADD COLUMN xp_total INTEGER NOT NULL DEFAULT 0;

UPDATE characters SET
    bought_level = coalesce((SELECT max(value) FROM json_each(body, '$.sheet.sword-world.build.classes')), 0),
    xp_total = coalesce(CAST(body ->> '$.balances.xp-total' AS INTEGER), 0)
WHERE json_valid(body);

CREATE INDEX characters_by_level ON characters (campaign, status, bought_level DESC, xp_total DESC, name_key, id)
WHERE status IS NOT NULL;

-- Posts can pay into a currency, which has hundredths.
ALTER TABLE posting_pay RENAME COLUMN xp TO hundredths;
UPDATE posting_pay SET hundredths = hundredths * 100;
ALTER TABLE carried_xp RENAME TO carried_pay;
ALTER TABLE carried_pay RENAME COLUMN xp TO hundredths;
UPDATE carried_pay SET hundredths = hundredths * 100;

-- The starting XP and the weekly cap are parts of the rulebook, which is stored as its text.
UPDATE campaigns SET body = json_set(
    json_remove(body, '$.settings.starting_xp', '$.settings.posting.weekly_cap'),
    '$.settings.rulebook',
    concat_ws(
        char(10),
        '[start]' || char(10) || 'xp = ' || (body ->> '$.settings.starting_xp') || char(10),
        '[posting]' || char(10) || 'weekly-cap = ' || (body ->> '$.settings.posting.weekly_cap') || char(10)));

-- The names of the traits and items that characters have, each as it was first spelt, and who has or had each.
CREATE TABLE given_names (
    campaign INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    kind TEXT NOT NULL,
    key TEXT NOT NULL,
    name TEXT NOT NULL,
    search_key TEXT NOT NULL,
    PRIMARY KEY (campaign, kind, key)
) STRICT, WITHOUT ROWID;

CREATE TABLE name_holders (
    campaign INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    kind TEXT NOT NULL,
    key TEXT NOT NULL,
    character INTEGER NOT NULL,
    held INTEGER NOT NULL,
    PRIMARY KEY (campaign, character, kind, key)
) STRICT, WITHOUT ROWID;

CREATE INDEX names_by_key ON name_holders (campaign, kind, key, held);

-- An adventurer's growth count is the points that their growth rolls and choices in effect have added.
WITH growth AS MATERIALIZED (
    SELECT campaign, body FROM entries
    WHERE in_effect AND iif(json_valid(body), body ->> '$.event.kind', NULL)
        IN ('growth-rolled', 'growth-chosen', 'grew-by-preference')
), points AS (
    SELECT campaign, part.value ->> 'character' AS character, change.value ->> 'ability' AS ability,
        (change.value ->> 'to') - (change.value ->> 'from') AS points
    FROM growth, json_each(growth.body, '$.parts') AS part, json_each(part.value, '$.changes') AS change
    WHERE change.value ->> 'of' = 'ability'
), counts AS (
    SELECT campaign, character, json_object('total', sum(points), 'by_ability', json_object(
        'dexterity', sum(points * (ability = 'dexterity')),
        'agility', sum(points * (ability = 'agility')),
        'strength', sum(points * (ability = 'strength')),
        'vitality', sum(points * (ability = 'vitality')),
        'intelligence', sum(points * (ability = 'intelligence')),
        'spirit', sum(points * (ability = 'spirit')))) AS count
    FROM points WHERE points > 0 GROUP BY campaign, character
)
UPDATE characters SET body = json_set(body, '$.sheet.sword-world.growth', json(counts.count))
FROM counts
WHERE characters.campaign = counts.campaign AND characters.id = counts.character
    AND iif(json_valid(body), body ->> 'presence', 'erased') != 'erased';

-- What Discord has of the commands that are registered for this server alone. One row or none.
CREATE TABLE registration (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    body TEXT NOT NULL
) STRICT;
