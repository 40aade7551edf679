CREATE INDEX tournament_bans_tournament ON tournament_bans (tournament_id);
CREATE INDEX tournament_threads_guild ON tournament_threads (guild_id);
CREATE INDEX tournament_servers_guild ON tournament_servers (guild_id);
CREATE INDEX introductions_joined ON introductions (joined_at);

-- Counting the open matches reads this alone.
CREATE INDEX matches_open ON matches (ended_at, id) WHERE ended_at IS NULL;
