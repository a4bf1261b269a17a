-- +goose Up

-- A locked player cannot type names. A former one is an empty row, which keeps their id from being used again.
ALTER TABLE players ADD COLUMN locked BOOLEAN NOT NULL DEFAULT FALSE;
ALTER TABLE players ADD COLUMN banned BOOLEAN NOT NULL DEFAULT FALSE;
ALTER TABLE players ADD COLUMN former BOOLEAN NOT NULL DEFAULT FALSE;
CREATE INDEX players_off_boards ON players (id) WHERE banned OR former;

-- All are empty for a device that has not been back since they were added.
ALTER TABLE devices ADD COLUMN browser TEXT NOT NULL DEFAULT '';
ALTER TABLE devices ADD COLUMN system TEXT NOT NULL DEFAULT '';
ALTER TABLE devices ADD COLUMN seen_at BIGINT NOT NULL DEFAULT 0; -- to within an hour
CREATE INDEX devices_player ON devices (player);
CREATE INDEX devices_seen ON devices (seen_at);

-- One row. It rises whenever a cookie ends, which tells every node to doubt those that it remembers.
CREATE TABLE sign_outs (round BIGINT NOT NULL);
INSERT INTO sign_outs VALUES (0);

ALTER TABLE push_subscriptions ADD COLUMN device TEXT NOT NULL DEFAULT ''; -- a cookie's hash

-- The author of a name is the player who typed it. A seat's is empty until a node has read it from the game's events.
ALTER TABLE seat_names ADD COLUMN author TEXT NOT NULL DEFAULT '';
-- The player who sat there, at another's device.
ALTER TABLE seat_names ADD COLUMN stands_for TEXT NOT NULL DEFAULT '';
CREATE INDEX seat_names_author ON seat_names (author);
CREATE INDEX seat_names_stands_for ON seat_names (stands_for) WHERE stands_for <> '';
ALTER TABLE clubs ADD COLUMN author TEXT NOT NULL DEFAULT '';
UPDATE clubs SET author = owner;
CREATE INDEX clubs_author ON clubs (author);
ALTER TABLE club_members ADD COLUMN author TEXT NOT NULL DEFAULT '';
CREATE INDEX club_members_author ON club_members (author);

-- Reports that wait for the operator.
CREATE TABLE reports (
    player      TEXT   NOT NULL,
    reporter    TEXT   NOT NULL,
    name        TEXT   NOT NULL, -- as it was then
    reported_at BIGINT NOT NULL,
    PRIMARY KEY (player, reporter)
);
CREATE INDEX reports_reporter ON reports (reporter);

-- What the operator has done. It holds no name, so it can outlast a player.
CREATE TABLE measures (
    player   TEXT   NOT NULL,
    measure  TEXT   NOT NULL,
    means    TEXT   NOT NULL, -- page or command
    taken_at BIGINT NOT NULL
);
CREATE INDEX measures_player ON measures (player, taken_at);
CREATE INDEX measures_recent ON measures (taken_at);

-- At most one row: the link to the operator's page.
CREATE TABLE admin_link (
    id         INTEGER PRIMARY KEY,
    token_hash TEXT    NOT NULL,
    expires_at BIGINT  NOT NULL
);

-- By the day, so that no list which is ordered by created_at is tempted to walk it.
CREATE INDEX games_by_day ON games ((created_at / 86400000));
