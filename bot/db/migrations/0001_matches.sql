-- Times are seconds since 1970. Ids from Discord are snowflakes, and guild 0 is a private chat.

CREATE TABLE meta (
    name TEXT PRIMARY KEY,
    value TEXT NOT NULL
);

CREATE TABLE matches (
    id BIGSERIAL PRIMARY KEY,
    game TEXT NOT NULL,
    options TEXT NOT NULL,
    start TEXT NOT NULL,
    custom INTEGER NOT NULL,
    position TEXT NOT NULL,
    recent TEXT NOT NULL,
    plies INTEGER NOT NULL,
    status TEXT NOT NULL,
    revision INTEGER NOT NULL,
    version INTEGER NOT NULL,
    guild_id BIGINT NOT NULL,
    channel_id BIGINT NOT NULL,
    message_id BIGINT,
    host_id BIGINT,
    user0 BIGINT,
    user1 BIGINT,
    level0 TEXT,
    level1 TEXT,
    agreed INTEGER NOT NULL,
    moved INTEGER NOT NULL,
    winner INTEGER,
    ending TEXT,
    wins0 INTEGER NOT NULL,
    wins1 INTEGER NOT NULL,
    draws INTEGER NOT NULL,
    rematch_id BIGINT,
    created_at DOUBLE PRECISION NOT NULL,
    ended_at DOUBLE PRECISION,
    deadline DOUBLE PRECISION,
    ai_at DOUBLE PRECISION,
    due_at DOUBLE PRECISION,
    shown INTEGER NOT NULL,
    notice TEXT,
    redraw_at DOUBLE PRECISION,
    redraw_tries INTEGER NOT NULL
);

CREATE INDEX matches_due ON matches (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX matches_redraw ON matches (redraw_at) WHERE redraw_at IS NOT NULL;
CREATE INDEX matches_channel ON matches (channel_id) WHERE ended_at IS NULL;
CREATE INDEX matches_user0 ON matches (user0, ended_at);
CREATE INDEX matches_user1 ON matches (user1, ended_at);

CREATE TABLE moves (
    match_id BIGINT NOT NULL REFERENCES matches (id) ON DELETE CASCADE,
    ply INTEGER NOT NULL,
    move TEXT NOT NULL,
    PRIMARY KEY (match_id, ply)
);
