-- +goose Up

-- The rules that a player has saved under a name.
CREATE TABLE rule_sets (
    player TEXT NOT NULL,
    id     TEXT NOT NULL,
    name   TEXT NOT NULL, -- empty once the operator has erased it
    rules  TEXT NOT NULL, -- as rule text
    PRIMARY KEY (player, id)
);

-- A game's rules as text, unless they are a preset's. A job adds those of earlier games.
ALTER TABLE player_games ADD COLUMN house_rules TEXT NOT NULL DEFAULT '';
CREATE INDEX player_games_house_rules ON player_games (player, house_rules, created_at) WHERE house_rules <> '';
