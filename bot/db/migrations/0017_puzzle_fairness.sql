-- The dailies that someone had played when they used /forget-me, until the day is over everywhere.
CREATE TABLE puzzle_spent (
    -- A hash of the member, the game, the day and whose fleet it was.
    mark TEXT PRIMARY KEY,
    day INTEGER NOT NULL
);
CREATE INDEX puzzle_spent_day ON puzzle_spent (day);

-- Every channel in which a result has been shared, and not just the last.
CREATE TABLE puzzle_shares (
    attempt_id BIGINT NOT NULL REFERENCES puzzle_attempts (id) ON DELETE CASCADE,
    channel_id BIGINT NOT NULL,
    PRIMARY KEY (attempt_id, channel_id)
);
INSERT INTO puzzle_shares (attempt_id, channel_id)
SELECT id, shared_in FROM puzzle_attempts WHERE shared_in IS NOT NULL;
ALTER TABLE puzzle_attempts DROP COLUMN shared_in;
