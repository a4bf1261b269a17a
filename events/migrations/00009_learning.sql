-- +goose Up

-- A player's form in one game. Jobs fill this and the next three from the events.
CREATE TABLE rated_games (
    player    TEXT             NOT NULL,
    game      TEXT             NOT NULL,
    ended_at  BIGINT           NOT NULL,
    public_at BIGINT           NOT NULL, -- later, for a Daily
    loss      DOUBLE PRECISION NOT NULL,
    turns     DOUBLE PRECISION NOT NULL,
    decisions INTEGER          NOT NULL,
    PRIMARY KEY (player, game)
);
CREATE INDEX rated_games_recent ON rated_games (player, ended_at, game);
CREATE INDEX rated_games_game ON rated_games (game);

-- Each player's rating as others may see it, for the list of the strongest.
CREATE TABLE ratings (
    player      TEXT    PRIMARY KEY,
    rating      INTEGER NOT NULL,
    established BOOLEAN NOT NULL,
    games       INTEGER NOT NULL, -- only rises, which keeps a slow job from undoing a later one
    played_at   BIGINT  NOT NULL
);
CREATE INDEX ratings_strongest ON ratings (rating) WHERE established;

CREATE TABLE result_points (
    game   TEXT    NOT NULL,
    player TEXT    NOT NULL,
    week   TEXT    NOT NULL, -- its Monday
    points INTEGER NOT NULL,
    PRIMARY KEY (game, player)
);
CREATE INDEX result_points_week ON result_points (week, player, points);

-- Positions in which a player went wrong. A puzzle's id holds its position, and nothing of its game.
CREATE TABLE mistakes (
    player  TEXT    NOT NULL,
    puzzle  TEXT    NOT NULL,
    made_at BIGINT  NOT NULL,
    due_at  BIGINT  NOT NULL,
    mended  BOOLEAN NOT NULL DEFAULT FALSE,
    PRIMARY KEY (player, puzzle)
);

CREATE TABLE puzzle_answers (
    player      TEXT    NOT NULL,
    puzzle      TEXT    NOT NULL,
    kept        TEXT    NOT NULL, -- faces
    banked      BOOLEAN NOT NULL,
    series      TEXT    NOT NULL, -- what it was answered as part of, or empty
    answered_at BIGINT  NOT NULL,
    PRIMARY KEY (player, puzzle)
);

CREATE TABLE puzzlers (
    player     TEXT    PRIMARY KEY,
    skill      INTEGER NOT NULL DEFAULT 0,
    answered   INTEGER NOT NULL DEFAULT 0,
    solved     INTEGER NOT NULL DEFAULT 0,
    run_puzzle TEXT    NOT NULL DEFAULT '', -- empty while no run is on
    run_score  INTEGER NOT NULL DEFAULT 0,
    run_misses INTEGER NOT NULL DEFAULT 0,
    best_run   INTEGER NOT NULL DEFAULT 0
);
