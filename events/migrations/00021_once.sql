-- +goose Up

-- The keys under which moves were posted. They cannot be worked out from the events, so a rebuild leaves them.
CREATE TABLE move_keys (
    game    TEXT    NOT NULL,
    once    TEXT    NOT NULL,
    version INTEGER NOT NULL, -- at which the move left the game
    PRIMARY KEY (game, once)
);
