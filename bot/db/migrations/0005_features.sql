-- Each feature keeps its own facts about a match in its own table.

CREATE TABLE rating_changes (
    match_id BIGINT NOT NULL REFERENCES matches (id) ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    user_id BIGINT NOT NULL,
    points INTEGER NOT NULL,
    gain INTEGER NOT NULL,
    PRIMARY KEY (match_id, seat)
);
INSERT INTO rating_changes (match_id, seat, user_id, points, gain)
SELECT id, 0, user0, rating0, gain0 FROM matches WHERE rating0 IS NOT NULL AND user0 IS NOT NULL
UNION ALL
SELECT id, 1, user1, rating1, gain1 FROM matches WHERE rating1 IS NOT NULL AND user1 IS NOT NULL;
CREATE INDEX rating_changes_user ON rating_changes (user_id);

CREATE TABLE tournament_games (
    match_id BIGINT PRIMARY KEY REFERENCES matches (id) ON DELETE CASCADE,
    tournament_id BIGINT NOT NULL,
    entrant0 INTEGER NOT NULL,
    entrant1 INTEGER NOT NULL
);
INSERT INTO tournament_games (match_id, tournament_id, entrant0, entrant1)
SELECT id, tournament_id, entrant0, entrant1 FROM matches WHERE tournament_id IS NOT NULL;
CREATE INDEX tournament_games_tournament ON tournament_games (tournament_id);

-- `revision` is that of the position which the last hint was for.
CREATE TABLE hints (
    match_id BIGINT PRIMARY KEY REFERENCES matches (id) ON DELETE CASCADE,
    given INTEGER NOT NULL,
    revision INTEGER NOT NULL
);
INSERT INTO hints (match_id, given, revision) SELECT id, hints, hinted FROM matches WHERE hints > 0;

ALTER TABLE matches RENAME COLUMN took_back TO assisted;
UPDATE matches SET assisted = 1 WHERE hints > 0;
ALTER TABLE matches ADD COLUMN formal INTEGER NOT NULL DEFAULT 0;
UPDATE matches SET formal = 1 WHERE tournament_id IS NOT NULL;

DROP INDEX matches_tournament;
ALTER TABLE matches DROP COLUMN rating0;
ALTER TABLE matches DROP COLUMN rating1;
ALTER TABLE matches DROP COLUMN gain0;
ALTER TABLE matches DROP COLUMN gain1;
ALTER TABLE matches DROP COLUMN tournament_id;
ALTER TABLE matches DROP COLUMN entrant0;
ALTER TABLE matches DROP COLUMN entrant1;
ALTER TABLE matches DROP COLUMN hints;
ALTER TABLE matches DROP COLUMN hinted;

-- To find, at a start, the matches whose game has been uninstalled or has come back.
CREATE INDEX matches_open_game ON matches (game) WHERE ended_at IS NULL;
CREATE INDEX matches_paused ON matches (game) WHERE ended_at IS NULL AND deadline IS NULL;
