-- What cannot be worked out again. The same SQL serves SQLite and PostgreSQL.
-- Times are Unix milliseconds.

-- +goose Up
CREATE TABLE events (
    game    TEXT    NOT NULL,
    version INTEGER NOT NULL,
    body    TEXT    NOT NULL, -- the event's public JSON
    PRIMARY KEY (game, version)
);

CREATE TABLE seeds (
    owner TEXT  PRIMARY KEY, -- a game, or the day of a Daily
    seed  BYTEA NOT NULL
);

CREATE TABLE players (
    id         TEXT    PRIMARY KEY,
    name       TEXT    NOT NULL DEFAULT '', -- empty until one is chosen
    quick      BOOLEAN NOT NULL DEFAULT FALSE,
    unlisted   BOOLEAN NOT NULL DEFAULT FALSE,
    no_tips    BOOLEAN NOT NULL DEFAULT FALSE,
    last_table TEXT    NOT NULL DEFAULT '',
    link_hash  TEXT    UNIQUE
);

CREATE TABLE devices (
    cookie_hash TEXT PRIMARY KEY,
    player      TEXT NOT NULL
);

CREATE TABLE seat_names (
    game TEXT    NOT NULL,
    slot INTEGER NOT NULL,
    name TEXT    NOT NULL,
    PRIMARY KEY (game, slot)
);

-- One row, rewritten to prove that the store takes writes.
CREATE TABLE readiness (probes BIGINT NOT NULL);
INSERT INTO readiness VALUES (0);
