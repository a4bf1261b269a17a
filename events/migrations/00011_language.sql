-- +goose Up

-- The last that a player chose, for the next device that they link. It is empty until they have.
ALTER TABLE players ADD COLUMN language TEXT NOT NULL DEFAULT '';
