-- Tables that `tenthousand rebuild` can fill again from the events.

-- +goose Up
CREATE TABLE games (
    id         TEXT    PRIMARY KEY,
    version    INTEGER NOT NULL,
    status     TEXT    NOT NULL,
    listed     BOOLEAN NOT NULL,
    solo       TEXT    NOT NULL, -- the player, where one person plays computers
    unattended BOOLEAN NOT NULL, -- computers only
    rematch_of TEXT,
    summary    TEXT    NOT NULL, -- JSON: what lists show, apart from the scores
    scores     TEXT    NOT NULL, -- JSON
    mover      INTEGER NOT NULL,
    created_at BIGINT  NOT NULL,
    updated_at BIGINT  NOT NULL,
    due_at     BIGINT            -- when a computer or a clock acts next
);
CREATE INDEX games_due ON games (due_at) WHERE due_at IS NOT NULL;
-- By the last move, so that finding live games passes over those that were walked away from.
CREATE INDEX games_live ON games (updated_at) WHERE listed AND status = 'playing';
CREATE INDEX games_recent ON games (created_at) WHERE listed AND status = 'finished';
CREATE INDEX games_unattended ON games (status) WHERE unattended;
-- Settles the race between two players who ask for a rematch at once.
CREATE UNIQUE INDEX games_rematch ON games (rematch_of) WHERE rematch_of IS NOT NULL;

CREATE TABLE player_games (
    game       TEXT    NOT NULL,
    player     TEXT    NOT NULL,
    created_at BIGINT  NOT NULL,
    opponent   TEXT    NOT NULL,
    result     TEXT    NOT NULL,
    listed     BOOLEAN NOT NULL,
    gradable   BOOLEAN NOT NULL, -- counts in figures, and has two seats
    PRIMARY KEY (game, player)
);
CREATE INDEX player_games_all ON player_games (player, created_at, game);
CREATE INDEX player_games_opponent ON player_games (player, opponent, created_at, game);
CREATE INDEX player_games_result ON player_games (player, result, created_at, game);
CREATE INDEX player_games_gradable ON player_games (player, created_at, game) WHERE gradable;

CREATE TABLE figures (
    player        TEXT   NOT NULL,
    preset        TEXT   NOT NULL,
    opponent      TEXT   NOT NULL,
    games         BIGINT NOT NULL,
    wins          BIGINT NOT NULL,
    result_points BIGINT NOT NULL,
    turns         BIGINT NOT NULL,
    busts         BIGINT NOT NULL,
    banked        BIGINT NOT NULL,
    best_turn     BIGINT NOT NULL,
    PRIMARY KEY (player, preset, opponent)
);

CREATE TABLE dailies (
    player        TEXT    NOT NULL,
    day           TEXT    NOT NULL,
    game          TEXT    NOT NULL,
    merit         BIGINT, -- null until the game is over; higher ranks first
    result_points INTEGER NOT NULL DEFAULT 0,
    won           BOOLEAN NOT NULL DEFAULT FALSE,
    gave_up       BOOLEAN NOT NULL DEFAULT FALSE,
    lapsed        BOOLEAN NOT NULL DEFAULT FALSE, -- still open when the day closed
    turns         INTEGER NOT NULL DEFAULT 0,
    score         INTEGER NOT NULL DEFAULT 0,
    against       INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (player, day) -- one attempt a day
);
CREATE INDEX dailies_rank ON dailies (day, merit, result_points);
