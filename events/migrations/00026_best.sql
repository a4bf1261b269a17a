-- +goose Up
-- The score of a game that counts towards its player's best and average at ten turns alone.
ALTER TABLE player_games ADD COLUMN score_alone INTEGER;
CREATE INDEX player_games_best ON player_games (player, score_alone DESC, created_at, game) WHERE score_alone IS NOT NULL;

-- The sums of those, so that an average reads one row.
CREATE TABLE totals_alone (
    player TEXT   PRIMARY KEY,
    games  BIGINT NOT NULL,
    points BIGINT NOT NULL
);
