-- +goose Up
-- Nearly every entrant has no claimant. With those in the index, PostgreSQL expects any claimant to have them all.
DROP INDEX entrants_claimant;
CREATE INDEX entrants_claimant ON entrants (claimant) WHERE claimant <> '';
