-- After an outage: when to call the players back, the seats (as bits) that have not moved since,
-- and until when their clocks wait for them.
ALTER TABLE matches ADD COLUMN call_at DOUBLE PRECISION;
ALTER TABLE matches ADD COLUMN away INTEGER NOT NULL DEFAULT 0;
ALTER TABLE matches ADD COLUMN back_by DOUBLE PRECISION;

-- The last day's challenges that pinged a member, and that they have not accepted.
-- The host is 0 once they have been forgotten.
CREATE TABLE challenge_pings (
    guest_id BIGINT NOT NULL,
    host_id BIGINT NOT NULL,
    sent_at DOUBLE PRECISION NOT NULL
);
CREATE INDEX challenge_pings_guest ON challenge_pings (guest_id);
CREATE INDEX challenge_pings_host ON challenge_pings (host_id);
CREATE INDEX challenge_pings_sent ON challenge_pings (sent_at);
