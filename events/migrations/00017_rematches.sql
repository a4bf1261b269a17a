-- Step 16 is in authors.go.

-- +goose Up

-- The first release left a rematch that closed before it began holding the key that a new offer needs.
-- Only such a game is over with a seat still empty.
UPDATE games SET rematch_of = NULL
WHERE rematch_of IS NOT NULL AND status = 'finished' AND (summary LIKE '%"invited":true%' OR summary LIKE '%"kind":"open"%');
