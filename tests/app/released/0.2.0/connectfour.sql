-- Written by 0.2.0 with its example plug-in: one rated match that is over, and one under way.
BEGIN TRANSACTION;
CREATE TABLE champions (
    guild_id BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    role_id BIGINT NOT NULL,
    reigns INTEGER NOT NULL,
    is_given INTEGER NOT NULL,
    PRIMARY KEY (guild_id, user_id, role_id)
);
CREATE TABLE climbs (
    guild_id BIGINT NOT NULL,
    game TEXT NOT NULL,
    user_id BIGINT NOT NULL,
    rung INTEGER NOT NULL,
    won_at DOUBLE PRECISION NOT NULL,
    PRIMARY KEY (guild_id, game, user_id, rung)
);
CREATE TABLE entrants (
    tournament_id BIGINT NOT NULL REFERENCES tournaments (id) ON DELETE CASCADE,
    number INTEGER NOT NULL,
    user_id BIGINT,
    level TEXT,
    gone INTEGER NOT NULL, away INTEGER NOT NULL DEFAULT 0, place INTEGER, season_points INTEGER,
    PRIMARY KEY (tournament_id, number)
);
CREATE TABLE hints (
    match_id BIGINT PRIMARY KEY REFERENCES matches (id) ON DELETE CASCADE,
    given INTEGER NOT NULL,
    revision INTEGER NOT NULL
);
CREATE TABLE introductions (
    guild_id BIGINT PRIMARY KEY,
    joined_at DOUBLE PRECISION NOT NULL
);
CREATE TABLE known_games (
    user_id BIGINT NOT NULL,
    game TEXT NOT NULL,
    guild_id BIGINT NOT NULL,
    PRIMARY KEY (user_id, game, guild_id)
);
INSERT INTO "known_games" VALUES(1456074443980800030,'connectfour',1456074443980800026);
INSERT INTO "known_games" VALUES(1456074443980800031,'connectfour',1456074443980800026);
CREATE TABLE matches (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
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
, delay DOUBLE PRECISION, clock INTEGER, turn_at DOUBLE PRECISION, credit DOUBLE PRECISION NOT NULL DEFAULT 0, ping_at DOUBLE PRECISION, remind_at DOUBLE PRECISION, offer TEXT, offered_by INTEGER, assisted INTEGER NOT NULL DEFAULT 0, reachable INTEGER NOT NULL DEFAULT 1, wants_thread INTEGER NOT NULL DEFAULT 0, pictured INTEGER NOT NULL DEFAULT 0, seen_at DOUBLE PRECISION, in_server INTEGER NOT NULL DEFAULT 1, formal INTEGER NOT NULL DEFAULT 0, paths TEXT, news TEXT, asked0 INTEGER NOT NULL DEFAULT 0, asked1 INTEGER NOT NULL DEFAULT 0, bank0 DOUBLE PRECISION, bank1 DOUBLE PRECISION, increment INTEGER NOT NULL DEFAULT 0, first_move INTEGER, locale TEXT);
INSERT INTO "matches" VALUES(1,'connectfour','','......./......./......./......./......./.......',0,'......./......./x....../xo...../xo...../xo.....','[[1,"2",""],[0,"1",""]]',7,'over',8,9,1456074443980800026,1456074443980800029,1456074443980800052,1456074443980800030,1456074443980800030,1456074443980800031,NULL,NULL,0,3,0,'rules',1,0,0,NULL,1800000000.0,1800000000.0,NULL,NULL,NULL,9,NULL,NULL,0,NULL,NULL,1800000000.0,0.0,NULL,NULL,NULL,NULL,0,1,0,0,1800000000.0,1,0,NULL,NULL,0,0,NULL,NULL,0,NULL,NULL);
INSERT INTO "matches" VALUES(2,'connectfour','','......./......./......./......./......./.......',0,'......./......./......./......./..oo.../..xx...','[[0,"3",""],[1,"3",""]]',4,'playing',5,6,1456074443980800026,1456074443980800029,1456074443980800063,1456074443980800030,1456074443980800030,1456074443980800031,NULL,NULL,0,3,NULL,NULL,0,0,0,NULL,1800000061.0,NULL,1800604861.0,NULL,1800003661.0,6,NULL,NULL,0,NULL,NULL,1800000061.0,0.0,1800003661.0,1800518461.0,NULL,NULL,0,1,0,0,1800000061.0,1,0,NULL,NULL,0,0,NULL,NULL,0,NULL,NULL);
CREATE TABLE meetings (
    guild_id BIGINT NOT NULL,
    game TEXT NOT NULL,
    user_id BIGINT NOT NULL,
    opponent_id BIGINT NOT NULL,
    since DOUBLE PRECISION NOT NULL DEFAULT 0,
    begun INTEGER NOT NULL DEFAULT 0,
    has_result INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (guild_id, game, user_id, opponent_id)
);
INSERT INTO "meetings" VALUES(1456074443980800026,'connectfour',1456074443980800030,1456074443980800031,1800000000.0,2,1);
INSERT INTO "meetings" VALUES(1456074443980800026,'connectfour',1456074443980800031,1456074443980800030,1800000000.0,2,1);
CREATE TABLE meta (
    name TEXT PRIMARY KEY,
    value TEXT NOT NULL
);
INSERT INTO "meta" VALUES('commands of 1456074443980800000','ec18b4e940eda78177d889e7b0eb09848e562ae1c3bdc07a78e55b54fd5d7769');
CREATE TABLE moves (
    match_id BIGINT NOT NULL REFERENCES matches (id) ON DELETE CASCADE,
    ply INTEGER NOT NULL,
    move TEXT NOT NULL,
    PRIMARY KEY (match_id, ply)
);
INSERT INTO "moves" VALUES(1,1,'1');
INSERT INTO "moves" VALUES(1,2,'2');
INSERT INTO "moves" VALUES(1,3,'1');
INSERT INTO "moves" VALUES(1,4,'2');
INSERT INTO "moves" VALUES(1,5,'1');
INSERT INTO "moves" VALUES(1,6,'2');
INSERT INTO "moves" VALUES(1,7,'1');
INSERT INTO "moves" VALUES(2,1,'4');
INSERT INTO "moves" VALUES(2,2,'4');
INSERT INTO "moves" VALUES(2,3,'3');
INSERT INTO "moves" VALUES(2,4,'3');
CREATE TABLE outages (
    shard_count INTEGER NOT NULL,
    shard INTEGER NOT NULL,
    began DOUBLE PRECISION NOT NULL,
    ended DOUBLE PRECISION NOT NULL
);
CREATE TABLE pulses (
    shard_count INTEGER NOT NULL,
    shard INTEGER NOT NULL,
    seen_at DOUBLE PRECISION NOT NULL,
    PRIMARY KEY (shard_count, shard)
);
INSERT INTO "pulses" VALUES(1,0,1800000061.0);
CREATE TABLE puzzle_attempts (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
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
CREATE TABLE puzzle_fleets (
    guild_id BIGINT NOT NULL,
    day INTEGER NOT NULL,
    ships TEXT NOT NULL,
    PRIMARY KEY (guild_id, day)
);
CREATE TABLE puzzle_points (
    guild_id BIGINT NOT NULL,
    week INTEGER NOT NULL,
    user_id BIGINT NOT NULL,
    points INTEGER NOT NULL,
    PRIMARY KEY (user_id, week, guild_id)
);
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
CREATE TABLE puzzle_solvers (
    user_id BIGINT PRIMARY KEY,
    zone TEXT NOT NULL,
    runs TEXT NOT NULL,
    best INTEGER NOT NULL,
    skills TEXT NOT NULL,
    seen_on INTEGER NOT NULL
);
CREATE TABLE rating_changes (
    match_id BIGINT NOT NULL REFERENCES matches (id) ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    user_id BIGINT NOT NULL,
    points INTEGER NOT NULL,
    gain INTEGER NOT NULL,
    PRIMARY KEY (match_id, seat)
);
INSERT INTO "rating_changes" VALUES(1,0,1456074443980800030,1605,105);
INSERT INTO "rating_changes" VALUES(1,1,1456074443980800031,1395,-105);
CREATE TABLE ratings (
    guild_id BIGINT NOT NULL,
    game TEXT NOT NULL,
    user_id BIGINT NOT NULL,
    mu DOUBLE PRECISION NOT NULL,
    sigma DOUBLE PRECISION NOT NULL,
    games INTEGER NOT NULL,
    PRIMARY KEY (guild_id, game, user_id)
);
INSERT INTO "ratings" VALUES(1456074443980800026,'connectfour',1456074443980800030,2.76353894931404973087e+01,8.06590141354368,1);
INSERT INTO "ratings" VALUES(1456074443980800026,'connectfour',1456074443980800031,2.23646105068595026912e+01,8.06590141354368,1);
CREATE TABLE reviews (
    match_id BIGINT PRIMARY KEY REFERENCES matches (id) ON DELETE CASCADE,
    analysis TEXT NOT NULL
);
CREATE TABLE schema_version (version INTEGER NOT NULL);
INSERT INTO "schema_version" VALUES(14);
CREATE TABLE servers (
    guild_id BIGINT PRIMARY KEY,
    channels TEXT NOT NULL DEFAULT '[]',
    games_off TEXT NOT NULL DEFAULT '[]',
    clock INTEGER,
    threads INTEGER NOT NULL DEFAULT 0,
    pictures INTEGER NOT NULL DEFAULT 0,
    left_at DOUBLE PRECISION
, used_at DOUBLE PRECISION, locale TEXT NOT NULL DEFAULT 'en-US', language TEXT);
INSERT INTO "servers" VALUES(1456074443980800026,'[]','[]',NULL,0,0,NULL,NULL,'en-US',NULL);
CREATE TABLE stakes (
    match_id BIGINT PRIMARY KEY REFERENCES matches (id) ON DELETE CASCADE,
    weight DOUBLE PRECISION NOT NULL,
    spared INTEGER
);
INSERT INTO "stakes" VALUES(1,1.0,NULL);
INSERT INTO "stakes" VALUES(2,1.0,NULL);
CREATE TABLE styles (
    user_id BIGINT PRIMARY KEY,
    pictured INTEGER NOT NULL
);
CREATE TABLE tournament_bans (
    tournament_id BIGINT NOT NULL REFERENCES tournaments (id) ON DELETE CASCADE,
    user_id BIGINT NOT NULL,
    PRIMARY KEY (user_id, tournament_id)
);
CREATE TABLE tournament_games (
    tournament_id BIGINT NOT NULL,
    number INTEGER NOT NULL,
    round INTEGER NOT NULL,
    entrant0 INTEGER NOT NULL,
    entrant1 INTEGER,
    match_id BIGINT REFERENCES matches (id) ON DELETE CASCADE,
    verdict TEXT,
    grounds TEXT,
    PRIMARY KEY (tournament_id, number)
);
CREATE TABLE tournament_servers (
    id BIGINT PRIMARY KEY,
    guild_id BIGINT NOT NULL,
    zone TEXT NOT NULL DEFAULT 'UTC',
    role_id BIGINT,
    due_at DOUBLE PRECISION,
    tries INTEGER NOT NULL DEFAULT 0
);
CREATE TABLE tournament_threads (
    id BIGINT PRIMARY KEY,
    guild_id BIGINT NOT NULL,
    thread_id BIGINT,
    due_at DOUBLE PRECISION,
    tries INTEGER NOT NULL DEFAULT 0
);
CREATE TABLE tournaments (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    game TEXT NOT NULL,
    clock INTEGER NOT NULL,
    stage TEXT NOT NULL,
    guild_id BIGINT NOT NULL,
    channel_id BIGINT NOT NULL,
    message_id BIGINT,
    host_id BIGINT,
    threads INTEGER NOT NULL,
    created_at DOUBLE PRECISION NOT NULL,
    due_at DOUBLE PRECISION,
    tries INTEGER NOT NULL
, format TEXT NOT NULL DEFAULT 'round-robin', length INTEGER NOT NULL DEFAULT 0, name TEXT, is_official INTEGER NOT NULL DEFAULT 0, increment INTEGER, first_move INTEGER, began_at DOUBLE PRECISION, ended_at DOUBLE PRECISION, cut_short INTEGER NOT NULL DEFAULT 0, planned_at DOUBLE PRECISION, starts_at DOUBLE PRECISION, check_in_at DOUBLE PRECISION, zone TEXT, weekly INTEGER, misses INTEGER NOT NULL DEFAULT 0, version INTEGER NOT NULL DEFAULT 0, show_at DOUBLE PRECISION, reminded_of DOUBLE PRECISION, announced_end DOUBLE PRECISION, listing_id BIGINT, bulletin_id BIGINT, bulletin_at DOUBLE PRECISION);
CREATE TABLE unpinged (
    user_id BIGINT PRIMARY KEY
);
CREATE INDEX matches_due ON matches (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX matches_redraw ON matches (redraw_at) WHERE redraw_at IS NOT NULL;
CREATE INDEX matches_channel ON matches (channel_id) WHERE ended_at IS NULL;
CREATE INDEX matches_user0 ON matches (user0, ended_at);
CREATE INDEX matches_user1 ON matches (user1, ended_at);
CREATE INDEX matches_guild ON matches (guild_id);
CREATE INDEX matches_host ON matches (host_id);
CREATE INDEX servers_left ON servers (left_at) WHERE left_at IS NOT NULL;
CREATE INDEX ratings_user ON ratings (user_id);
CREATE INDEX tournaments_due ON tournaments (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX tournaments_channel ON tournaments (channel_id);
CREATE INDEX entrants_user ON entrants (user_id);
CREATE INDEX outages_ended ON outages (ended);
CREATE INDEX servers_used ON servers (used_at) WHERE used_at IS NOT NULL;
CREATE INDEX tournaments_host ON tournaments (host_id);
CREATE INDEX rating_changes_user ON rating_changes (user_id);
CREATE INDEX matches_open_game ON matches (game) WHERE ended_at IS NULL;
CREATE INDEX matches_paused ON matches (game) WHERE ended_at IS NULL AND deadline IS NULL;
CREATE INDEX tournaments_show ON tournaments (show_at) WHERE show_at IS NOT NULL;
CREATE INDEX tournaments_guild ON tournaments (guild_id, ended_at);
CREATE UNIQUE INDEX tournament_games_match ON tournament_games (match_id);
CREATE INDEX tournament_threads_due ON tournament_threads (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX tournament_servers_due ON tournament_servers (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX champions_user ON champions (user_id);
CREATE INDEX climbs_user ON climbs (user_id);
CREATE INDEX meetings_user ON meetings (user_id);
CREATE INDEX meetings_opponent ON meetings (opponent_id);
CREATE UNIQUE INDEX puzzle_attempts_one ON puzzle_attempts (user_id, day, game, guild_id);
CREATE INDEX puzzle_attempts_hunts ON puzzle_attempts (guild_id, day, score);
CREATE INDEX puzzle_attempts_closed ON puzzle_attempts (closes_at);
CREATE INDEX puzzle_fleets_day ON puzzle_fleets (day);
CREATE INDEX puzzle_solvers_seen ON puzzle_solvers (seen_on);
CREATE INDEX puzzle_points_table ON puzzle_points (guild_id, week, points);
CREATE INDEX puzzle_points_week ON puzzle_points (week);
CREATE INDEX puzzle_posts_due ON puzzle_posts (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX known_games_guild ON known_games (guild_id);
CREATE INDEX tournament_bans_tournament ON tournament_bans (tournament_id);
CREATE INDEX tournament_threads_guild ON tournament_threads (guild_id);
CREATE INDEX tournament_servers_guild ON tournament_servers (guild_id);
CREATE INDEX introductions_joined ON introductions (joined_at);
CREATE INDEX matches_open ON matches (ended_at, id) WHERE ended_at IS NULL;
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('matches',2);
COMMIT;
