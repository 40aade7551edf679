-- A match has any number of seats. What each seat has is a JSON list, in the order of the seats.
-- `players` holds [user id, AI level] for each, and `leavers` the seats (as bits) that have left.
ALTER TABLE matches ADD COLUMN players TEXT NOT NULL DEFAULT '[]';
ALTER TABLE matches ADD COLUMN asked TEXT NOT NULL DEFAULT '[]';
ALTER TABLE matches ADD COLUMN wins TEXT NOT NULL DEFAULT '[]';
ALTER TABLE matches ADD COLUMN banks TEXT;
ALTER TABLE matches ADD COLUMN places TEXT;
ALTER TABLE matches ADD COLUMN leavers INTEGER NOT NULL DEFAULT 0;

UPDATE matches SET
    players = '[[' || COALESCE(CAST(user0 AS TEXT), 'null') || ',' || COALESCE('"' || level0 || '"', 'null')
        || '],[' || COALESCE(CAST(user1 AS TEXT), 'null') || ',' || COALESCE('"' || level1 || '"', 'null') || ']]',
    asked = '[' || CAST(asked0 AS TEXT) || ',' || CAST(asked1 AS TEXT) || ']',
    wins = '[' || CAST(wins0 AS TEXT) || ',' || CAST(wins1 AS TEXT) || ']',
    banks = '[' || CAST(bank0 AS TEXT) || ',' || CAST(bank1 AS TEXT) || ']',
    places = CASE
        WHEN winner = 0 THEN '[1,2]'
        WHEN winner = 1 THEN '[2,1]'
        WHEN ending IN ('rules', 'agreed', 'ruled') THEN '[1,1]'
    END;

-- Dots adds up a turn's boxes from the kinds of its remarks, which the first format wrote in English.
UPDATE matches SET recent = REPLACE(REPLACE(recent, '"takes a box"', '["box"]'), '"takes two boxes"', '["two_boxes"]')
WHERE game = 'dots' AND recent LIKE '%takes%';

-- Finds a member's matches. `done_at` is when the match ended, or they left it.
CREATE TABLE match_people (
    match_id BIGINT NOT NULL REFERENCES matches (id) ON DELETE CASCADE,
    user_id BIGINT NOT NULL,
    guild_id BIGINT NOT NULL,
    done_at DOUBLE PRECISION,
    PRIMARY KEY (match_id, user_id)
);
INSERT INTO match_people (match_id, user_id, guild_id, done_at)
SELECT id, user0, guild_id, ended_at FROM matches WHERE user0 IS NOT NULL
UNION SELECT id, user1, guild_id, ended_at FROM matches WHERE user1 IS NOT NULL;
CREATE INDEX match_people_done ON match_people (user_id, guild_id, done_at);
CREATE INDEX match_people_open ON match_people (user_id) WHERE done_at IS NULL;

DROP INDEX matches_user0;
DROP INDEX matches_user1;
ALTER TABLE matches DROP COLUMN user0;
ALTER TABLE matches DROP COLUMN user1;
ALTER TABLE matches DROP COLUMN level0;
ALTER TABLE matches DROP COLUMN level1;
ALTER TABLE matches DROP COLUMN asked0;
ALTER TABLE matches DROP COLUMN asked1;
ALTER TABLE matches DROP COLUMN wins0;
ALTER TABLE matches DROP COLUMN wins1;
ALTER TABLE matches DROP COLUMN bank0;
ALTER TABLE matches DROP COLUMN bank1;

-- What a match counts for between each two of its people, as fixed when it began.
-- `spared` is the seat, if either, whose rating that leaves alone.
CREATE TABLE pair_stakes (
    match_id BIGINT NOT NULL REFERENCES matches (id) ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    other_seat INTEGER NOT NULL,
    weight DOUBLE PRECISION NOT NULL,
    spared INTEGER,
    PRIMARY KEY (match_id, seat, other_seat)
);
INSERT INTO pair_stakes (match_id, seat, other_seat, weight, spared)
SELECT match_id, 0, 1, weight, spared FROM stakes;
DROP TABLE stakes;
