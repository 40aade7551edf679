-- The games that a member has played or learnt, whose boards no longer offer them the lesson.
CREATE TABLE known_games (
    user_id BIGINT NOT NULL,
    game TEXT NOT NULL,
    PRIMARY KEY (user_id, game)
);
INSERT INTO known_games (user_id, game)
SELECT user0, game FROM matches WHERE user0 IS NOT NULL AND plies > 1
UNION
SELECT user1, game FROM matches WHERE user1 IS NOT NULL AND plies > 1;

-- The servers that the bot has lately joined, and in which it has had its one try at saying hello.
CREATE TABLE introductions (
    guild_id BIGINT PRIMARY KEY,
    joined_at DOUBLE PRECISION NOT NULL
);
