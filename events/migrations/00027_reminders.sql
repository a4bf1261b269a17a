-- +goose Up
CREATE TABLE reminders (
    player TEXT   PRIMARY KEY,
    at     TEXT   NOT NULL, -- as 18:30
    zone   TEXT   NOT NULL, -- as Europe/Paris
    due_at BIGINT NOT NULL
);
