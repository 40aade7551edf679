-- Formats, timetables, rulings and honours.

ALTER TABLE tournaments ADD COLUMN format TEXT NOT NULL DEFAULT 'round-robin';
ALTER TABLE tournaments ADD COLUMN length INTEGER NOT NULL DEFAULT 0;
ALTER TABLE tournaments ADD COLUMN name TEXT;
ALTER TABLE tournaments ADD COLUMN is_official INTEGER NOT NULL DEFAULT 0;
-- With an increment, `clock` is for the whole game.
ALTER TABLE tournaments ADD COLUMN increment INTEGER;
ALTER TABLE tournaments ADD COLUMN first_move INTEGER;
ALTER TABLE tournaments ADD COLUMN began_at DOUBLE PRECISION;
ALTER TABLE tournaments ADD COLUMN ended_at DOUBLE PRECISION;
ALTER TABLE tournaments ADD COLUMN cut_short INTEGER NOT NULL DEFAULT 0;

ALTER TABLE tournaments ADD COLUMN planned_at DOUBLE PRECISION;
ALTER TABLE tournaments ADD COLUMN starts_at DOUBLE PRECISION;
ALTER TABLE tournaments ADD COLUMN check_in_at DOUBLE PRECISION;
ALTER TABLE tournaments ADD COLUMN zone TEXT;
-- The minute of the week, from Monday 00:00 in `zone`, at which it repeats.
ALTER TABLE tournaments ADD COLUMN weekly INTEGER;
ALTER TABLE tournaments ADD COLUMN misses INTEGER NOT NULL DEFAULT 0;

ALTER TABLE tournaments ADD COLUMN version INTEGER NOT NULL DEFAULT 0;
ALTER TABLE tournaments ADD COLUMN show_at DOUBLE PRECISION;
ALTER TABLE tournaments ADD COLUMN reminded_of DOUBLE PRECISION;
ALTER TABLE tournaments ADD COLUMN announced_end DOUBLE PRECISION;
ALTER TABLE tournaments ADD COLUMN listing_id BIGINT;
ALTER TABLE tournaments ADD COLUMN bulletin_id BIGINT;
ALTER TABLE tournaments ADD COLUMN bulletin_at DOUBLE PRECISION;

UPDATE tournaments SET show_at = due_at;
UPDATE tournaments SET began_at = created_at WHERE stage IN ('running', 'finished');
UPDATE tournaments SET ended_at = created_at WHERE stage = 'finished';
UPDATE tournaments SET announced_end = ended_at WHERE announced = 1;
ALTER TABLE tournaments DROP COLUMN announced;
CREATE INDEX tournaments_show ON tournaments (show_at) WHERE show_at IS NOT NULL;
CREATE INDEX tournaments_guild ON tournaments (guild_id, ended_at);

ALTER TABLE entrants ADD COLUMN away INTEGER NOT NULL DEFAULT 0;
ALTER TABLE entrants ADD COLUMN place INTEGER;
ALTER TABLE entrants ADD COLUMN season_points INTEGER;

-- A game now exists from its pairing. A bye or a walkover never gets a match.
ALTER TABLE tournament_games RENAME TO tournament_matches;
CREATE TABLE tournament_games (
    tournament_id BIGINT NOT NULL,
    number INTEGER NOT NULL,
    round INTEGER NOT NULL,
    entrant0 INTEGER NOT NULL,
    entrant1 INTEGER,
    match_id BIGINT REFERENCES matches (id) ON DELETE CASCADE,
    verdict TEXT,
    grounds TEXT,
    PRIMARY KEY (tournament_id, number)
);
INSERT INTO tournament_games (tournament_id, number, round, entrant0, entrant1, match_id)
SELECT tournament_id, ROW_NUMBER() OVER (PARTITION BY tournament_id ORDER BY match_id) - 1,
    0, entrant0, entrant1, match_id
FROM tournament_matches;
DROP TABLE tournament_matches;
CREATE UNIQUE INDEX tournament_games_match ON tournament_games (match_id);

CREATE TABLE tournament_bans (
    tournament_id BIGINT NOT NULL REFERENCES tournaments (id) ON DELETE CASCADE,
    user_id BIGINT NOT NULL,
    PRIMARY KEY (user_id, tournament_id)
);

-- Threads that are still to be archived. `id` is the match's.
CREATE TABLE tournament_threads (
    id BIGINT PRIMARY KEY,
    guild_id BIGINT NOT NULL,
    thread_id BIGINT,
    due_at DOUBLE PRECISION,
    tries INTEGER NOT NULL DEFAULT 0
);
CREATE INDEX tournament_threads_due ON tournament_threads (due_at) WHERE due_at IS NOT NULL;
INSERT INTO tournament_threads (id, guild_id, thread_id)
SELECT matches.id, matches.guild_id, NULLIF(matches.channel_id, tournaments.channel_id)
FROM tournament_games JOIN matches ON matches.id = match_id
JOIN tournaments ON tournaments.id = tournament_id WHERE matches.ended_at IS NULL;

-- `id` is the server's too. `due_at` is when its champion's role must next change hands.
CREATE TABLE tournament_servers (
    id BIGINT PRIMARY KEY,
    guild_id BIGINT NOT NULL,
    zone TEXT NOT NULL DEFAULT 'UTC',
    role_id BIGINT,
    due_at DOUBLE PRECISION,
    tries INTEGER NOT NULL DEFAULT 0
);
CREATE INDEX tournament_servers_due ON tournament_servers (due_at) WHERE due_at IS NOT NULL;

-- Discord lists a role's members only with a privileged intent, so its holders are kept here.
CREATE TABLE champions (
    guild_id BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    role_id BIGINT NOT NULL,
    reigns INTEGER NOT NULL,
    is_given INTEGER NOT NULL,
    PRIMARY KEY (guild_id, user_id, role_id)
);
CREATE INDEX champions_user ON champions (user_id);
