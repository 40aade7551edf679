-- JSON: where each seat left its controls, and what became of the last offer.
ALTER TABLE matches ADD COLUMN paths TEXT;
ALTER TABLE matches ADD COLUMN news TEXT;
-- How many draws and takebacks each seat has asked for.
ALTER TABLE matches ADD COLUMN asked0 INTEGER NOT NULL DEFAULT 0;
ALTER TABLE matches ADD COLUMN asked1 INTEGER NOT NULL DEFAULT 0;

CREATE TABLE styles (
    user_id BIGINT PRIMARY KEY,
    pictured INTEGER NOT NULL
);
