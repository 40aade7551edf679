-- The daily puzzles. A day is a date's ordinal, and a week is the day of its Monday.

CREATE TABLE puzzle_attempts (
    id BIGSERIAL PRIMARY KEY,
    user_id BIGINT NOT NULL,
    game TEXT NOT NULL,
    -- 0 for a puzzle at the member's own level.
    day INTEGER NOT NULL,
    -- Whose fleet is hunted. 0 outside servers, and for a puzzle, which is the same everywhere.
    guild_id BIGINT NOT NULL,
    number INTEGER NOT NULL,
    closes_at DOUBLE PRECISION NOT NULL,
    offer TEXT NOT NULL,
    moves TEXT NOT NULL,
    mistakes TEXT NOT NULL,
    -- Points, or in a hunt the shots. NULL until the attempt is over.
    score INTEGER,
    shared_in BIGINT
);
CREATE UNIQUE INDEX puzzle_attempts_one ON puzzle_attempts (user_id, day, game, guild_id);
CREATE INDEX puzzle_attempts_hunts ON puzzle_attempts (guild_id, day, score);
CREATE INDEX puzzle_attempts_closed ON puzzle_attempts (closes_at);

CREATE TABLE puzzle_fleets (
    guild_id BIGINT NOT NULL,
    day INTEGER NOT NULL,
    ships TEXT NOT NULL,
    PRIMARY KEY (guild_id, day)
);
CREATE INDEX puzzle_fleets_day ON puzzle_fleets (day);

CREATE TABLE puzzle_solvers (
    user_id BIGINT PRIMARY KEY,
    zone TEXT NOT NULL,
    runs TEXT NOT NULL,
    best INTEGER NOT NULL,
    skills TEXT NOT NULL,
    seen_on INTEGER NOT NULL
);
CREATE INDEX puzzle_solvers_seen ON puzzle_solvers (seen_on);

CREATE TABLE puzzle_points (
    guild_id BIGINT NOT NULL,
    week INTEGER NOT NULL,
    user_id BIGINT NOT NULL,
    points INTEGER NOT NULL,
    PRIMARY KEY (user_id, week, guild_id)
);
CREATE INDEX puzzle_points_table ON puzzle_points (guild_id, week, points);
CREATE INDEX puzzle_points_week ON puzzle_points (week);

-- `id` is the server's too. A post that is switched off keeps its row, for the zone and `posted_day`.
CREATE TABLE puzzle_posts (
    id BIGINT PRIMARY KEY,
    guild_id BIGINT NOT NULL,
    zone TEXT NOT NULL,
    hour INTEGER NOT NULL,
    channel_id BIGINT,
    parent_id BIGINT,
    due_at DOUBLE PRECISION,
    posted_day INTEGER NOT NULL,
    -- Set from just before the post of `posted_day` is sent until it is known to have arrived.
    unsure_since DOUBLE PRECISION,
    tries INTEGER NOT NULL,
    refusals INTEGER NOT NULL,
    trouble TEXT
);
CREATE INDEX puzzle_posts_due ON puzzle_posts (due_at) WHERE due_at IS NOT NULL;
