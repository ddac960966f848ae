-- A campaign that is being imported, or was deleted, is hidden. Past this time its rows are to be removed.
ALTER TABLE campaigns ADD COLUMN hidden_until INTEGER;

-- For a preview, the keys of the names in it, as a JSON list.
ALTER TABLE stored_actions ADD COLUMN names TEXT;
UPDATE stored_actions SET names = '[]' WHERE file IS NOT NULL;

CREATE INDEX previews_by_user ON stored_actions (user, campaign, names) WHERE names IS NOT NULL;
