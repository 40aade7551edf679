-- A clock for the whole game: the seconds that each seat had left when this turn began.
ALTER TABLE matches ADD COLUMN bank0 DOUBLE PRECISION;
ALTER TABLE matches ADD COLUMN bank1 DOUBLE PRECISION;
ALTER TABLE matches ADD COLUMN increment INTEGER NOT NULL DEFAULT 0;
ALTER TABLE matches ADD COLUMN first_move INTEGER;
