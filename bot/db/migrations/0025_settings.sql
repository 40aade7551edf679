-- A server has one time zone, or none. Where it had two, the tournaments' is kept, so that a typed
-- time means what it did. A scheduled event has a zone of its own, and does not move.
-- The daily post stored UTC when no zone had been chosen.
ALTER TABLE servers ADD COLUMN zone TEXT;
INSERT INTO servers (guild_id)
SELECT id FROM tournament_servers UNION SELECT id FROM puzzle_posts EXCEPT SELECT guild_id FROM servers;
UPDATE servers SET zone = COALESCE(
    (SELECT zone FROM tournament_servers WHERE id = servers.guild_id),
    (SELECT NULLIF(zone, 'UTC') FROM puzzle_posts WHERE id = servers.guild_id)
);

-- A post whose zone has changed works out its time again. `posted_day` keeps a date from coming twice.
UPDATE puzzle_posts SET due_at = 0
WHERE due_at IS NOT NULL AND zone <> (SELECT zone FROM servers WHERE guild_id = puzzle_posts.id);

ALTER TABLE puzzle_posts DROP COLUMN zone;
ALTER TABLE tournament_servers DROP COLUMN zone;

-- Whether each game of a tournament gets a thread.
ALTER TABLE tournament_servers ADD COLUMN threads INTEGER NOT NULL DEFAULT 1;

-- JSON: the first and last days of the latest runs in which someone in a server solved a daily puzzle.
CREATE TABLE puzzle_server_streaks (
    guild_id BIGINT PRIMARY KEY,
    runs TEXT NOT NULL
);

CREATE INDEX matches_guild_created ON matches (guild_id, created_at);
