-- When the board of the current turn was first delivered. No clock runs before that.
ALTER TABLE matches ADD COLUMN seen_at DOUBLE PRECISION;
UPDATE matches SET seen_at = COALESCE(turn_at, created_at)
WHERE ended_at IS NULL AND message_id IS NOT NULL AND (shown = version OR reachable = 0);

-- Whether its server has added the app. `reachable` says only whether the bot may post there.
ALTER TABLE matches ADD COLUMN in_server INTEGER NOT NULL DEFAULT 1;
UPDATE matches SET in_server = 0 WHERE reachable = 0 OR guild_id = 0;

-- When a server last used the app, if it has the app without the bot as a member.
ALTER TABLE servers ADD COLUMN used_at DOUBLE PRECISION;
UPDATE servers SET used_at = (
    SELECT MAX(created_at) FROM matches
    WHERE matches.guild_id = servers.guild_id AND in_server = 1 AND host_id IS NOT NULL
    AND created_at > left_at
) WHERE left_at IS NOT NULL;
UPDATE servers SET left_at = NULL WHERE used_at IS NOT NULL;
CREATE INDEX servers_used ON servers (used_at) WHERE used_at IS NOT NULL;

CREATE INDEX tournaments_host ON tournaments (host_id);
