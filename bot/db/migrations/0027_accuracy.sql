-- A review that grades no mistake is worked out again when it is next opened.
ALTER TABLE reviews ADD COLUMN graded INTEGER NOT NULL DEFAULT 0;

-- A member's accuracy in a reviewed match, for their profile. It rests on so many `turns`.
CREATE TABLE accuracies (
    match_id BIGINT NOT NULL REFERENCES matches (id) ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    user_id BIGINT NOT NULL,
    guild_id BIGINT NOT NULL,
    game TEXT NOT NULL,
    ended_at DOUBLE PRECISION NOT NULL,
    percent INTEGER NOT NULL,
    turns INTEGER NOT NULL,
    PRIMARY KEY (match_id, seat)
);
CREATE INDEX accuracies_member ON accuracies (user_id, guild_id, ended_at);

-- A member's worst moves in a reviewed match, and whether they have since found a better one.
CREATE TABLE mistakes (
    match_id BIGINT NOT NULL REFERENCES matches (id) ON DELETE CASCADE,
    ply INTEGER NOT NULL,
    user_id BIGINT NOT NULL,
    guild_id BIGINT NOT NULL,
    solved INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (match_id, ply)
);
CREATE INDEX mistakes_member ON mistakes (user_id, guild_id, match_id);
