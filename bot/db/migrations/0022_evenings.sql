-- A run of games by one group. `match_id` is the latest, and `due_at` when it ends for being idle.
CREATE TABLE evenings (
    id BIGSERIAL PRIMARY KEY,
    guild_id BIGINT NOT NULL,
    match_id BIGINT NOT NULL REFERENCES matches (id) ON DELETE CASCADE,
    stage TEXT NOT NULL,
    games INTEGER NOT NULL,
    due_at DOUBLE PRECISION,
    posted_at DOUBLE PRECISION
);
CREATE INDEX evenings_match ON evenings (match_id);
CREATE INDEX evenings_due ON evenings (due_at) WHERE due_at IS NOT NULL;

-- `seat` is their turn in the order of sitting down, or NULL once they have got up.
CREATE TABLE evening_people (
    evening_id BIGINT NOT NULL REFERENCES evenings (id) ON DELETE CASCADE,
    user_id BIGINT NOT NULL,
    seat INTEGER,
    points INTEGER,
    PRIMARY KEY (evening_id, user_id)
);
CREATE INDEX evening_people_user ON evening_people (user_id);

CREATE TABLE evening_matches (
    match_id BIGINT PRIMARY KEY REFERENCES matches (id) ON DELETE CASCADE,
    evening_id BIGINT NOT NULL REFERENCES evenings (id) ON DELETE CASCADE
);
CREATE INDEX evening_matches_evening ON evening_matches (evening_id);
