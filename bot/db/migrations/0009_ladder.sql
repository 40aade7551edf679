-- The rungs of the AI that each member has beaten. `guild_id` is 0 outside servers.
CREATE TABLE climbs (
    guild_id BIGINT NOT NULL,
    game TEXT NOT NULL,
    user_id BIGINT NOT NULL,
    rung INTEGER NOT NULL,
    won_at DOUBLE PRECISION NOT NULL,
    PRIMARY KEY (guild_id, game, user_id, rung)
);
CREATE INDEX climbs_user ON climbs (user_id);

INSERT INTO climbs (guild_id, game, user_id, rung, won_at)
SELECT guild_id, game, user_id, rung, MIN(ended_at) FROM (
    SELECT guild_id * in_server AS guild_id, game, ended_at, COALESCE(user0, user1) AS user_id,
        CASE COALESCE(level0, level1)
            WHEN 'easy' THEN 1 WHEN 'medium' THEN 3 WHEN 'hard' THEN 6 ELSE 8 END AS rung
    FROM matches
    WHERE ending = 'rules' AND custom = 0 AND assisted = 0
        AND (options = '' OR id IN (SELECT match_id FROM rating_changes))
        AND (winner = 0 AND user0 IS NOT NULL AND level1 IS NOT NULL
            OR winner = 1 AND user1 IS NOT NULL AND level0 IS NOT NULL)
) AS wins GROUP BY guild_id, game, user_id, rung;

-- Who has met whom, once from each side. `begun` counts their rated games from `since` on,
-- and `has_result` says whether one has ever been played to a result.
CREATE TABLE meetings (
    guild_id BIGINT NOT NULL,
    game TEXT NOT NULL,
    user_id BIGINT NOT NULL,
    opponent_id BIGINT NOT NULL,
    since DOUBLE PRECISION NOT NULL DEFAULT 0,
    begun INTEGER NOT NULL DEFAULT 0,
    has_result INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (guild_id, game, user_id, opponent_id)
);
CREATE INDEX meetings_user ON meetings (user_id);
CREATE INDEX meetings_opponent ON meetings (opponent_id);

INSERT INTO meetings (guild_id, game, user_id, opponent_id, has_result)
SELECT DISTINCT guild_id, game, own.user_id, other.user_id, 1
FROM rating_changes AS own
JOIN rating_changes AS other ON other.match_id = own.match_id AND other.seat <> own.seat
JOIN matches ON id = own.match_id
WHERE moved = 3;

-- What a match counts for, as fixed when it began. `spared` is a seat whose rating it leaves alone.
CREATE TABLE stakes (
    match_id BIGINT PRIMARY KEY REFERENCES matches (id) ON DELETE CASCADE,
    weight DOUBLE PRECISION NOT NULL,
    spared INTEGER
);
