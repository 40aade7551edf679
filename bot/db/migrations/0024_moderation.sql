-- Blocks and bans go by a member's mark, a hash of their id, so that they outlast its erasure.
-- The id beside it only names them in a list, and is NULL once they have been forgotten.
CREATE TABLE blocks (
    id BIGSERIAL PRIMARY KEY,
    blocker_mark BIGINT NOT NULL,
    blocked_mark BIGINT NOT NULL,
    user_id BIGINT,
    since DOUBLE PRECISION NOT NULL
);
CREATE UNIQUE INDEX blocks_blocker ON blocks (blocker_mark, blocked_mark);
CREATE INDEX blocks_blocked ON blocks (blocked_mark);

-- `ends_at` is NULL for good. `due_at` is when to end the member's games, and after that the ban.
CREATE TABLE bans (
    id BIGSERIAL PRIMARY KEY,
    guild_id BIGINT NOT NULL,
    mark BIGINT NOT NULL,
    user_id BIGINT,
    since DOUBLE PRECISION NOT NULL,
    ends_at DOUBLE PRECISION,
    due_at DOUBLE PRECISION
);
CREATE UNIQUE INDEX bans_member ON bans (guild_id, mark);
CREATE INDEX bans_user ON bans (user_id);
CREATE INDEX bans_due ON bans (due_at) WHERE due_at IS NOT NULL;

-- What moderators and hosts have done. `by_id` did it, and `user_id` is whom it was done to.
CREATE TABLE moderation_log (
    id BIGSERIAL PRIMARY KEY,
    guild_id BIGINT NOT NULL,
    done_at DOUBLE PRECISION NOT NULL,
    by_id BIGINT,
    deed TEXT NOT NULL,
    user_id BIGINT,
    match_id BIGINT,
    tournament_id BIGINT,
    result TEXT,
    days INTEGER
);
CREATE INDEX moderation_log_guild ON moderation_log (guild_id, id);
CREATE INDEX moderation_log_done ON moderation_log (done_at);
CREATE INDEX moderation_log_by ON moderation_log (by_id);
CREATE INDEX moderation_log_user ON moderation_log (user_id);
