-- A finished game's review, as JSON. It holds moves and numbers, and nothing about a member.
CREATE TABLE reviews (
    match_id BIGINT PRIMARY KEY REFERENCES matches (id) ON DELETE CASCADE,
    analysis TEXT NOT NULL
);
