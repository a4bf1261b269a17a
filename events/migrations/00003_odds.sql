-- Caches of the solver's work. Emptying them only costs time.

-- +goose Up
CREATE TABLE odds_tables (
    rules   TEXT    NOT NULL,
    solver  INTEGER NOT NULL,
    data    BYTEA   NOT NULL,
    preset  BOOLEAN NOT NULL,
    used_at BIGINT  NOT NULL,
    PRIMARY KEY (rules, solver)
);

CREATE TABLE accuracies (
    game     TEXT             NOT NULL,
    player   TEXT             NOT NULL,
    reviewer INTEGER          NOT NULL, -- the version of the review's method
    accuracy DOUBLE PRECISION NOT NULL,
    PRIMARY KEY (game, player, reviewer)
);
