-- Whether its host asked for no rating, and whether it was opened to anyone.
ALTER TABLE matches ADD COLUMN casual INTEGER NOT NULL DEFAULT 0;
ALTER TABLE matches ADD COLUMN open_to_all INTEGER NOT NULL DEFAULT 0;
UPDATE matches SET open_to_all = 1 WHERE status = 'lobby' AND players LIKE '%[null,null]%';
CREATE INDEX matches_waiting ON matches (guild_id, id) WHERE status = 'lobby' AND open_to_all = 1;

-- Who wants to hear of open tables of a game, and the channel in which they asked.
CREATE TABLE alerts (
    guild_id BIGINT NOT NULL,
    game TEXT NOT NULL,
    user_id BIGINT NOT NULL,
    channel_id BIGINT NOT NULL,
    PRIMARY KEY (guild_id, game, user_id)
);
CREATE INDEX alerts_user ON alerts (user_id);

-- The last day's alerts. The host is 0 once they have been forgotten.
CREATE TABLE alerts_sent (
    user_id BIGINT NOT NULL,
    host_id BIGINT NOT NULL,
    sent_at DOUBLE PRECISION NOT NULL
);
CREATE INDEX alerts_sent_user ON alerts_sent (user_id);
CREATE INDEX alerts_sent_host ON alerts_sent (host_id);
CREATE INDEX alerts_sent_at ON alerts_sent (sent_at);

-- The open tables that have yet to be told of.
CREATE TABLE alerts_owed (
    id BIGINT PRIMARY KEY REFERENCES matches (id) ON DELETE CASCADE,
    guild_id BIGINT NOT NULL,
    due_at DOUBLE PRECISION
);
CREATE INDEX alerts_owed_due ON alerts_owed (due_at) WHERE due_at IS NOT NULL;
