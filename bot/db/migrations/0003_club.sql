ALTER TABLE matches ADD COLUMN clock INTEGER;
ALTER TABLE matches ADD COLUMN turn_at DOUBLE PRECISION;
ALTER TABLE matches ADD COLUMN credit DOUBLE PRECISION NOT NULL DEFAULT 0;
ALTER TABLE matches ADD COLUMN ping_at DOUBLE PRECISION;
ALTER TABLE matches ADD COLUMN remind_at DOUBLE PRECISION;
ALTER TABLE matches ADD COLUMN offer TEXT;
ALTER TABLE matches ADD COLUMN offered_by INTEGER;
ALTER TABLE matches ADD COLUMN hints INTEGER NOT NULL DEFAULT 0;
ALTER TABLE matches ADD COLUMN hinted INTEGER;
ALTER TABLE matches ADD COLUMN took_back INTEGER NOT NULL DEFAULT 0;
ALTER TABLE matches ADD COLUMN reachable INTEGER NOT NULL DEFAULT 1;
ALTER TABLE matches ADD COLUMN wants_thread INTEGER NOT NULL DEFAULT 0;
ALTER TABLE matches ADD COLUMN pictured INTEGER NOT NULL DEFAULT 0;
ALTER TABLE matches ADD COLUMN tournament_id BIGINT;
ALTER TABLE matches ADD COLUMN entrant0 INTEGER;
ALTER TABLE matches ADD COLUMN entrant1 INTEGER;
ALTER TABLE matches ADD COLUMN rating0 INTEGER;
ALTER TABLE matches ADD COLUMN rating1 INTEGER;
ALTER TABLE matches ADD COLUMN gain0 INTEGER;
ALTER TABLE matches ADD COLUMN gain1 INTEGER;

CREATE INDEX matches_guild ON matches (guild_id);
CREATE INDEX matches_host ON matches (host_id);
CREATE INDEX matches_tournament ON matches (tournament_id) WHERE tournament_id IS NOT NULL;

-- Every server that anything is kept for has a row, so that its leaving is noticed.
CREATE TABLE servers (
    guild_id BIGINT PRIMARY KEY,
    channels TEXT NOT NULL DEFAULT '[]',
    games_off TEXT NOT NULL DEFAULT '[]',
    clock INTEGER,
    threads INTEGER NOT NULL DEFAULT 0,
    pictures INTEGER NOT NULL DEFAULT 0,
    left_at DOUBLE PRECISION
);

CREATE INDEX servers_left ON servers (left_at) WHERE left_at IS NOT NULL;

INSERT INTO servers (guild_id) SELECT DISTINCT guild_id FROM matches WHERE guild_id <> 0;

CREATE TABLE unpinged (
    user_id BIGINT PRIMARY KEY
);

CREATE TABLE ratings (
    guild_id BIGINT NOT NULL,
    game TEXT NOT NULL,
    user_id BIGINT NOT NULL,
    mu DOUBLE PRECISION NOT NULL,
    sigma DOUBLE PRECISION NOT NULL,
    games INTEGER NOT NULL,
    PRIMARY KEY (guild_id, game, user_id)
);

CREATE INDEX ratings_user ON ratings (user_id);

CREATE TABLE tournaments (
    id BIGSERIAL PRIMARY KEY,
    game TEXT NOT NULL,
    clock INTEGER NOT NULL,
    stage TEXT NOT NULL,
    guild_id BIGINT NOT NULL,
    channel_id BIGINT NOT NULL,
    message_id BIGINT,
    host_id BIGINT,
    threads INTEGER NOT NULL,
    created_at DOUBLE PRECISION NOT NULL,
    announced INTEGER NOT NULL,
    due_at DOUBLE PRECISION,
    tries INTEGER NOT NULL
);

CREATE INDEX tournaments_due ON tournaments (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX tournaments_channel ON tournaments (channel_id);

CREATE TABLE entrants (
    tournament_id BIGINT NOT NULL REFERENCES tournaments (id) ON DELETE CASCADE,
    number INTEGER NOT NULL,
    user_id BIGINT,
    level TEXT,
    gone INTEGER NOT NULL,
    PRIMARY KEY (tournament_id, number)
);

CREATE INDEX entrants_user ON entrants (user_id);

-- When each gateway shard was last seen up, and the times in between when it was not.
CREATE TABLE pulses (
    shard_count INTEGER NOT NULL,
    shard INTEGER NOT NULL,
    seen_at DOUBLE PRECISION NOT NULL,
    PRIMARY KEY (shard_count, shard)
);

CREATE TABLE outages (
    shard_count INTEGER NOT NULL,
    shard INTEGER NOT NULL,
    began DOUBLE PRECISION NOT NULL,
    ended DOUBLE PRECISION NOT NULL
);

CREATE INDEX outages_ended ON outages (ended);
