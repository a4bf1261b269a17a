-- +goose Up

-- Weekly totals that had parted from their games stayed so, even through a rebuild.
DELETE FROM result_points WHERE player IN (SELECT id FROM players WHERE former);
DELETE FROM week_totals;
INSERT INTO week_totals SELECT player, week, SUM(points) FROM result_points GROUP BY player, week;

-- The third generation of jobs is only for games that the first release counted, which have no results.
UPDATE games SET followed_up = 3 WHERE status = 'finished' AND followed_up = 2 AND results IS NOT NULL;

-- From here on, a process that comes second to a migration is rolled back even if the migration changes only rows.
CREATE UNIQUE INDEX goose_db_version_once ON goose_db_version (version_id) WHERE version_id > 0;
