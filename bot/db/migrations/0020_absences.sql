-- At a table: how many turns in a row each seat has missed (a JSON list), the seats (as bits) that
-- an AI is playing just now, and those for which one has ever moved.
ALTER TABLE matches ADD COLUMN missed TEXT;
ALTER TABLE matches ADD COLUMN covered INTEGER NOT NULL DEFAULT 0;
ALTER TABLE matches ADD COLUMN helped INTEGER NOT NULL DEFAULT 0;
