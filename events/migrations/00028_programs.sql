-- +goose Up
-- A program has moved in the game, which so counts on no public board. No earlier game has one.
ALTER TABLE dailies ADD COLUMN program BOOLEAN NOT NULL DEFAULT FALSE;
ALTER TABLE deal_games ADD COLUMN program BOOLEAN NOT NULL DEFAULT FALSE;
ALTER TABLE rated_games ADD COLUMN program BOOLEAN NOT NULL DEFAULT FALSE;
