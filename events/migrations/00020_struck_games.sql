-- +goose Up

-- The owner has taken the game out of the club's league.
ALTER TABLE club_games ADD COLUMN struck BOOLEAN NOT NULL DEFAULT FALSE;
