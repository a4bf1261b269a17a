-- +goose Up

-- Counts the times that a table changed without an event, for streams that the
-- bus did not reach. Raising a count also locks the game's row here.
CREATE TABLE table_changes (
    game    TEXT   PRIMARY KEY,
    changes BIGINT NOT NULL
);

-- Those who came too late for a seat, and ask for one in the rematch.
CREATE TABLE seat_requests (
    game     TEXT    NOT NULL,
    player   TEXT    NOT NULL,
    asked_at BIGINT  NOT NULL,
    declined BOOLEAN NOT NULL DEFAULT FALSE,
    PRIMARY KEY (game, player)
);
CREATE INDEX seat_requests_player ON seat_requests (player, asked_at);

-- One row. A write whose condition fails inserts it again, and so conflicts.
CREATE TABLE tripwire (id INTEGER PRIMARY KEY);
INSERT INTO tripwire VALUES (1);

-- A game is idle when nobody is waiting for what falls due: its closing.
ALTER TABLE games ADD COLUMN idle BOOLEAN NOT NULL DEFAULT FALSE;
UPDATE games SET idle = TRUE WHERE status = 'waiting' OR due_at - updated_at > 29.0 * 86400000
    OR (mover = 0 AND id IN (SELECT game FROM dailies WHERE merit IS NULL));
CREATE INDEX games_due_in_play ON games (due_at) WHERE due_at IS NOT NULL AND NOT idle;
