-- A server that has chosen no time zone has none. The default used to be stored as UTC.
ALTER TABLE tournament_servers RENAME COLUMN zone TO old_zone;
ALTER TABLE tournament_servers ADD COLUMN zone TEXT;
UPDATE tournament_servers SET zone = NULLIF(old_zone, 'UTC');
ALTER TABLE tournament_servers DROP COLUMN old_zone;

-- The channel, or the one that holds its thread. Where that is not known, the next Join tells.
ALTER TABLE tournaments ADD COLUMN home_id BIGINT;
UPDATE tournaments SET home_id = channel_id WHERE threads = 1;
ALTER TABLE tournaments ADD COLUMN obstacle TEXT;

-- JSON: the spans in which its time stood still. Downtime before `watched_at` is among them.
ALTER TABLE tournaments ADD COLUMN pauses TEXT NOT NULL DEFAULT '[]';
ALTER TABLE tournaments ADD COLUMN watched_at DOUBLE PRECISION;
UPDATE tournaments SET watched_at = (SELECT MAX(seen_at) FROM pulses) WHERE stage = 'running';
CREATE INDEX tournaments_running ON tournaments (stage) WHERE stage = 'running';
ALTER TABLE tournaments ADD COLUMN recalled_for DOUBLE PRECISION;
ALTER TABLE tournaments ADD COLUMN podium_id BIGINT;

-- JSON: for the mark of each erased member who may not come back, whether they had played.
ALTER TABLE tournaments ADD COLUMN forgotten TEXT NOT NULL DEFAULT '{}';
DELETE FROM tournament_bans WHERE tournament_id IN (
    SELECT id FROM tournaments WHERE stage NOT IN ('sign-up', 'running')
);

ALTER TABLE tournament_games ADD COLUMN rulings INTEGER NOT NULL DEFAULT 0;

-- The first release kept no places. The runner works them out from the results.
UPDATE tournaments SET due_at = ended_at WHERE stage = 'finished' AND NOT EXISTS (
    SELECT 1 FROM entrants WHERE tournament_id = tournaments.id AND place IS NOT NULL
);

-- An arena keeps running totals, and reads only the games that are not shelved.
-- JSON, for each entrant: their totals, and the numbers of their latest games.
ALTER TABLE tournaments ADD COLUMN totals TEXT NOT NULL DEFAULT '[]';
ALTER TABLE tournaments ADD COLUMN latest TEXT NOT NULL DEFAULT '[]';
ALTER TABLE tournaments ADD COLUMN bulletin_after INTEGER NOT NULL DEFAULT 0;
-- `tallied` and `was_played` say how the game stands in the totals.
ALTER TABLE tournament_games ADD COLUMN tallied TEXT;
ALTER TABLE tournament_games ADD COLUMN was_played INTEGER NOT NULL DEFAULT 0;
ALTER TABLE tournament_games ADD COLUMN is_forfeit INTEGER NOT NULL DEFAULT 0;
ALTER TABLE tournament_games ADD COLUMN is_shelved INTEGER NOT NULL DEFAULT 0;
CREATE INDEX tournament_games_shelf ON tournament_games (tournament_id, is_shelved, number);
CREATE INDEX tournament_games_forfeits ON tournament_games (tournament_id, is_forfeit)
WHERE is_forfeit = 1;
-- JSON: how many times this entrant's points count in each opponent's tie-break.
CREATE TABLE tournament_shares (
    tournament_id BIGINT NOT NULL REFERENCES tournaments (id) ON DELETE CASCADE,
    number INTEGER NOT NULL,
    shares TEXT NOT NULL,
    PRIMARY KEY (tournament_id, number)
);
UPDATE tournaments SET due_at = ended_at WHERE format = 'arena' AND stage = 'finished';
