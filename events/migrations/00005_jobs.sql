-- +goose Up

-- Work that follows a finished game.
CREATE TABLE jobs (
    kind     TEXT    NOT NULL,
    game     TEXT    NOT NULL,
    run_at   BIGINT  NOT NULL, -- a node takes a job by moving this on
    failures INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (kind, game)
);
CREATE INDEX jobs_due ON jobs (kind, run_at);

-- The newest generation of jobs that has been queued for the game. A node that
-- knows of none leaves 0, which is how its games are found.
ALTER TABLE games ADD COLUMN followed_up INTEGER NOT NULL DEFAULT 0;
CREATE INDEX games_to_follow_up ON games (followed_up) WHERE status = 'finished';

-- Someone who has no name keeps their number through a series. The first
-- release stored that as English.
ALTER TABLE seat_names ADD COLUMN number INTEGER NOT NULL DEFAULT 0;
UPDATE seat_names SET number = CAST(SUBSTR(name, 8) AS INTEGER), name = ''
    WHERE name IN ('Player 1', 'Player 2', 'Player 3', 'Player 4', 'Player 5', 'Player 6', 'Player 7', 'Player 8');
