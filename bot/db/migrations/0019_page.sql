-- A link that has not been opened (`is_link` = 1), or a browser that is signed in. Only the hash
-- of the secret is kept. The rest says where, and in which language, the member pressed the button.
CREATE TABLE sign_ins (
    hash TEXT PRIMARY KEY,
    is_link INTEGER NOT NULL,
    user_id BIGINT NOT NULL,
    guild_id BIGINT NOT NULL,
    channel_id BIGINT NOT NULL,
    parent_id BIGINT,
    installed INTEGER NOT NULL,
    reachable INTEGER NOT NULL,
    locale TEXT NOT NULL,
    place_locale TEXT NOT NULL,
    expires_at DOUBLE PRECISION NOT NULL
);
CREATE INDEX sign_ins_user ON sign_ins (user_id);
CREATE INDEX sign_ins_expiry ON sign_ins (expires_at);

-- The boards that a member has opened from Discord, and so may watch.
-- `parent_id` is the channel that holds the board's thread.
CREATE TABLE opened_boards (
    match_id BIGINT NOT NULL REFERENCES matches (id) ON DELETE CASCADE,
    user_id BIGINT NOT NULL,
    channel_id BIGINT NOT NULL,
    parent_id BIGINT,
    expires_at DOUBLE PRECISION NOT NULL,
    PRIMARY KEY (match_id, user_id)
);
CREATE INDEX opened_boards_user ON opened_boards (user_id);
CREATE INDEX opened_boards_expiry ON opened_boards (expires_at);

-- The seats (as bits) that have had this turn before them on the page.
ALTER TABLE matches ADD COLUMN on_page INTEGER NOT NULL DEFAULT 0;
