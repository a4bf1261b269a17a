-- +goose Up

-- The sums of result_points, so that a board reads only the rows that it shows.
CREATE TABLE week_totals (
    player TEXT   NOT NULL,
    week   TEXT   NOT NULL,
    points BIGINT NOT NULL,
    PRIMARY KEY (player, week)
);
INSERT INTO week_totals SELECT player, week, SUM(points) FROM result_points GROUP BY player, week;
CREATE INDEX week_totals_best ON week_totals (week, points DESC, player);
DROP INDEX result_points_week;

-- In the order of the board, which many may share a place on.
DROP INDEX ratings_strongest;
CREATE INDEX ratings_strongest ON ratings (rating DESC, player) WHERE established;
