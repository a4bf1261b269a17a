-- +goose Up

-- A rank is counted from these two alone, without a look at either table.
CREATE INDEX players_unwatchable ON players (id) WHERE unlisted OR banned;
DROP INDEX ratings_strongest;
CREATE INDEX ratings_strongest ON ratings (rating DESC, player, played_at, established) WHERE established;
