-- A finished game has a row in each list that it belongs to: its server's, and that of every one, two
-- and three of its people. `people` holds their ids in rising order, as ' 7 12 ', or '' for the server.
-- `audience` is 'unasked' until Discord has said whether its channel is 'public' or 'private'.
-- `outcome` is for the pair of a game for two: the 'first' or 'second' of them won, or it was a 'draw'.
CREATE TABLE history (
    match_id BIGINT NOT NULL,
    people TEXT NOT NULL,
    guild_id BIGINT NOT NULL,
    channel_id BIGINT NOT NULL,
    audience TEXT NOT NULL,
    game TEXT NOT NULL,
    outcome TEXT NOT NULL,
    ended_at DOUBLE PRECISION NOT NULL,
    PRIMARY KEY (match_id, people)
);

INSERT INTO history (match_id, people, guild_id, channel_id, audience, game, outcome, ended_at)
SELECT id, people, guild_id, channel_id,
    CASE WHEN in_server = 1 THEN 'unasked' ELSE 'private' END,
    game,
    CASE
        WHEN first_of_two IS NULL OR places IS NULL OR places LIKE '%,%,%' THEN ''
        WHEN winner IS NULL THEN 'draw'
        WHEN (winner = 0) = (players LIKE '[[' || first_of_two || ',%') THEN 'first'
        ELSE 'second'
    END,
    ended_at
FROM (
    SELECT id AS match_id, '' AS people, CAST(NULL AS BIGINT) AS first_of_two FROM matches
    UNION ALL
    SELECT match_id, ' ' || user_id || ' ', NULL FROM match_people
    UNION ALL
    SELECT a.match_id, ' ' || a.user_id || ' ' || b.user_id || ' ', a.user_id FROM match_people AS a
    JOIN match_people AS b ON b.match_id = a.match_id AND b.user_id > a.user_id
    UNION ALL
    SELECT a.match_id, ' ' || a.user_id || ' ' || b.user_id || ' ' || c.user_id || ' ', NULL
    FROM match_people AS a
    JOIN match_people AS b ON b.match_id = a.match_id AND b.user_id > a.user_id
    JOIN match_people AS c ON c.match_id = a.match_id AND c.user_id > b.user_id
) AS lists
JOIN matches ON id = match_id
WHERE ended_at IS NOT NULL AND (plies > 0 OR places IS NOT NULL)
    AND ending NOT IN ('declined', 'cancelled', 'expired');

CREATE INDEX history_list ON history (people, guild_id, audience, ended_at, match_id);
CREATE INDEX history_list_of_game ON history (people, guild_id, audience, game, ended_at, match_id);
CREATE INDEX history_channel ON history (channel_id, audience, match_id) WHERE people = '';

-- How many such rows there are, so that no page has to count them.
CREATE TABLE history_counts (
    people TEXT NOT NULL,
    guild_id BIGINT NOT NULL,
    audience TEXT NOT NULL,
    game TEXT NOT NULL,
    outcome TEXT NOT NULL,
    games INTEGER NOT NULL,
    PRIMARY KEY (people, guild_id, audience, game, outcome)
);

INSERT INTO history_counts (people, guild_id, audience, game, outcome, games)
SELECT people, guild_id, audience, game, outcome, COUNT(*) FROM history
GROUP BY people, guild_id, audience, game, outcome;

-- An export walks through a member's matches in this order.
DROP INDEX match_people_done;
CREATE INDEX match_people_done ON match_people (user_id, guild_id, done_at, match_id);
