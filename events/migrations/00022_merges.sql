-- +goose Up
-- Events go on naming a player who has become part of another. An heir is never itself absorbed: its rows pass on with it.
CREATE TABLE merges (
    absorbed TEXT PRIMARY KEY,
    heir     TEXT NOT NULL
);
CREATE INDEX merges_heir ON merges (heir);

-- The later Daily of a day that two such players both entered. A rebuild leaves this table, and the one above.
CREATE TABLE repeats (
    game   TEXT    PRIMARY KEY,
    player TEXT    NOT NULL,
    day    TEXT    NOT NULL,
    played BOOLEAN NOT NULL -- to an end, before its day closed
);
CREATE INDEX repeats_player ON repeats (player);
