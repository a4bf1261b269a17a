-- +goose Up

-- Each is numbered from 1. Until a player chooses, it is 0 and follows from their id.
ALTER TABLE players ADD COLUMN face INTEGER NOT NULL DEFAULT 0;
ALTER TABLE players ADD COLUMN colour INTEGER NOT NULL DEFAULT 0;
