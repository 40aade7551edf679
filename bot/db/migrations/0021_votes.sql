-- A seat that a crowd plays is [null, "crowd"] in `players`; a team's is "crowd 1" or "crowd 2".
CREATE INDEX matches_of_crowds ON matches (channel_id, ended_at) WHERE players LIKE '%"crowd%';

-- `host_mark` is a hash of who started it, until it ends. `judge_at` is when to rate the votes of
-- turns that have been played.
CREATE TABLE vote_matches (
    id BIGINT PRIMARY KEY REFERENCES matches (id) ON DELETE CASCADE,
    guild_id BIGINT NOT NULL,
    host_mark TEXT,
    judge_at DOUBLE PRECISION
);
CREATE INDEX vote_matches_host ON vote_matches (host_mark) WHERE host_mark IS NOT NULL;
CREATE INDEX vote_matches_judge ON vote_matches (judge_at) WHERE judge_at IS NOT NULL;

-- `best` counts their votes for a best move.
CREATE TABLE voters (
    match_id BIGINT NOT NULL REFERENCES matches (id) ON DELETE CASCADE,
    user_id BIGINT NOT NULL,
    seat INTEGER NOT NULL,
    best INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (match_id, user_id)
);
CREATE INDEX voters_user ON voters (user_id);

-- A vote is kept until it has been judged. `ply` counts the moves before it; `moves` is a JSON list.
CREATE TABLE votes (
    match_id BIGINT NOT NULL REFERENCES matches (id) ON DELETE CASCADE,
    ply INTEGER NOT NULL,
    user_id BIGINT NOT NULL,
    moves TEXT NOT NULL,
    path TEXT NOT NULL,
    PRIMARY KEY (match_id, ply, user_id)
);
CREATE INDEX votes_user ON votes (user_id);

-- The team of a member who has been forgotten, under a hash, until the match ends.
CREATE TABLE vote_marks (
    match_id BIGINT NOT NULL REFERENCES matches (id) ON DELETE CASCADE,
    mark TEXT NOT NULL,
    seat INTEGER NOT NULL,
    PRIMARY KEY (match_id, mark)
);
