-- The games that a member has played or learnt, whose boards no longer offer them the lesson.
-- What was played in a server goes with that server's data. A lesson is in guild 0.
CREATE TABLE known_games (
    user_id BIGINT NOT NULL,
    game TEXT NOT NULL,
    guild_id BIGINT NOT NULL,
    PRIMARY KEY (user_id, game, guild_id)
);
CREATE INDEX known_games_guild ON known_games (guild_id);
INSERT INTO known_games (user_id, game, guild_id)
SELECT user0, game, guild_id FROM matches WHERE user0 IS NOT NULL AND plies > 1
UNION
SELECT user1, game, guild_id FROM matches WHERE user1 IS NOT NULL AND plies > 1;

-- The servers that the bot has lately joined, and in which it has had its one try at saying hello.
CREATE TABLE introductions (
    guild_id BIGINT PRIMARY KEY,
    joined_at DOUBLE PRECISION NOT NULL
);
