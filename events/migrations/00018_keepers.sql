-- +goose Up

-- Who has asked to keep a game's score on their own device. A club's members need no row.
CREATE TABLE keepers (
    game     TEXT    NOT NULL,
    player   TEXT    NOT NULL,
    agreed   BOOLEAN NOT NULL DEFAULT FALSE,
    declined BOOLEAN NOT NULL DEFAULT FALSE,
    asked_at BIGINT  NOT NULL,
    PRIMARY KEY (game, player)
);
CREATE INDEX keepers_player ON keepers (player);
