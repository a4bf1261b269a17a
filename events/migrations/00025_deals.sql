-- +goose Up
CREATE TABLE deals (
    id           TEXT   PRIMARY KEY,
    maker        TEXT   NOT NULL, -- empty once they have been deleted
    rules        TEXT   NOT NULL, -- as rule text
    closes_at    BIGINT NOT NULL,
    -- It is offered to the players of these two deals, either of which may be empty.
    after_made   TEXT   NOT NULL, -- its maker's last
    after_played TEXT   NOT NULL  -- the one that they chose to play again
);
CREATE INDEX deals_maker ON deals (maker, closes_at);
CREATE INDEX deals_after_made ON deals (after_made, closes_at);
CREATE INDEX deals_after_played ON deals (after_played, closes_at);

-- A deal's games, numbered from 1 as they were begun.
CREATE TABLE deal_places (
    deal   TEXT    NOT NULL,
    number INTEGER NOT NULL,
    game   TEXT    NOT NULL UNIQUE,
    sender INTEGER NOT NULL, -- the number of whoever sent the link, or 0
    PRIMARY KEY (deal, number)
);

-- Results that a deal's maker has yet to see.
CREATE TABLE deal_news (
    maker    TEXT   NOT NULL,
    deal     TEXT   NOT NULL,
    game     TEXT   NOT NULL,
    ended_at BIGINT NOT NULL,
    PRIMARY KEY (maker, deal, game)
);

-- Each player's one game of a deal. `tenthousand rebuild` can fill it again.
CREATE TABLE deal_games (
    deal      TEXT   NOT NULL,
    player    TEXT   NOT NULL,
    game      TEXT   NOT NULL,
    closes_at BIGINT NOT NULL,
    score     INTEGER, -- null until the game is over
    PRIMARY KEY (deal, player)
);
CREATE INDEX deal_games_player ON deal_games (player, closes_at);
CREATE INDEX deal_games_game ON deal_games (game);

-- A deal can be repeated as a Daily can.
ALTER TABLE repeats RENAME COLUMN day TO dice;
