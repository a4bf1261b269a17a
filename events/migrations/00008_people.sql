-- +goose Up

-- Who is at a table that several devices share, and the last thing that they said there.
CREATE TABLE presence (
    game       TEXT    NOT NULL,
    player     TEXT    NOT NULL,
    here       BOOLEAN NOT NULL, -- as the table shows it, which is a moment behind
    here_until BIGINT  NOT NULL, -- the end of their lease, or when they left
    node       TEXT    NOT NULL DEFAULT '', -- that renewed the lease, and so may cut it short
    reaction   TEXT    NOT NULL DEFAULT '',
    reacted_at BIGINT  NOT NULL DEFAULT 0,
    reactions  INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (game, player)
);
CREATE INDEX presence_lapse ON presence (here, here_until);
CREATE INDEX presence_player ON presence (player, here_until);

CREATE TABLE blocks (
    player  TEXT NOT NULL,
    blocked TEXT NOT NULL,
    PRIMARY KEY (player, blocked)
);
CREATE INDEX blocks_blocked ON blocks (blocked);

ALTER TABLE players ADD COLUMN muted BOOLEAN NOT NULL DEFAULT FALSE;

-- Each player's latest table for a stranger.
CREATE TABLE seekers (
    player    TEXT    PRIMARY KEY,
    game      TEXT    NOT NULL,
    waiting   BOOLEAN NOT NULL,
    sought_at BIGINT  NOT NULL
);
CREATE INDEX seekers_queue ON seekers (sought_at) WHERE waiting;

-- One row. Every pairing raises it from the value that it read, so all nodes pair in turn.
CREATE TABLE pairing_rounds (round BIGINT NOT NULL);
INSERT INTO pairing_rounds VALUES (0);

-- The latest challenge from one player to another.
CREATE TABLE challenges (
    challenger TEXT NOT NULL,
    challenged TEXT NOT NULL,
    game       TEXT NOT NULL,
    PRIMARY KEY (challenger, challenged)
);
CREATE INDEX challenges_challenged ON challenges (challenged);

-- Waiting rooms that anyone may find.
CREATE TABLE public_tables (
    game TEXT PRIMARY KEY,
    host TEXT NOT NULL
);

-- One row: the VAPID key pair.
CREATE TABLE push_keys (
    id          INTEGER PRIMARY KEY,
    public_key  TEXT NOT NULL,
    private_key TEXT NOT NULL
);

CREATE TABLE push_subscriptions (
    id       TEXT   PRIMARY KEY, -- a hash of the endpoint
    player   TEXT   NOT NULL,
    endpoint TEXT   NOT NULL,
    p256dh   TEXT   NOT NULL,
    auth     TEXT   NOT NULL,
    language TEXT   NOT NULL,
    origin   TEXT   NOT NULL, -- the site, as the subscriber reaches it
    added_at BIGINT NOT NULL
);
CREATE INDEX push_subscriptions_player ON push_subscriptions (player);

-- What each device was last told about a game in play, or had no need to be.
CREATE TABLE alerts (
    game         TEXT NOT NULL,
    subscription TEXT NOT NULL,
    occasion     TEXT NOT NULL,
    PRIMARY KEY (game, subscription)
);
