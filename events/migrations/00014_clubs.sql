-- +goose Up

-- What posts that crossed each other left behind. A club with no player is one whose maker was deleted as they made it.
DELETE FROM club_members WHERE player IN (SELECT id FROM players WHERE former);
DELETE FROM clubs WHERE NOT EXISTS (SELECT 1 FROM club_members m WHERE m.club = clubs.id AND m.player IS NOT NULL AND NOT m.gone);
DELETE FROM club_members WHERE NOT EXISTS (SELECT 1 FROM clubs c WHERE c.id = club_members.club);
DELETE FROM club_games WHERE NOT EXISTS (SELECT 1 FROM clubs c WHERE c.id = club_games.club);
UPDATE club_members SET claimant = '' WHERE claimant <> '' AND (gone OR player IS NOT NULL OR NOT EXISTS (
    SELECT 1 FROM club_members o WHERE o.club = club_members.club AND o.player = club_members.claimant AND NOT o.gone));
UPDATE clubs SET name = '' WHERE author IN (SELECT id FROM players WHERE locked);
UPDATE club_members SET name = '' WHERE author IN (SELECT id FROM players WHERE locked);
DELETE FROM ratings WHERE player IN (SELECT id FROM players WHERE former);

-- A game that was made as a claim was agreed points at a member who is no more. Its seat still says which player that was.
UPDATE club_seats SET member = COALESCE((
    SELECT m.id FROM seat_names n JOIN club_games g ON g.game = n.game JOIN club_members m ON m.club = g.club AND m.player = n.stands_for
    WHERE n.game = club_seats.game AND n.slot = club_seats.slot), member)
WHERE NOT EXISTS (SELECT 1 FROM club_members m WHERE m.id = club_seats.member);
DELETE FROM club_seats WHERE NOT EXISTS (SELECT 1 FROM club_members m WHERE m.id = club_seats.member);

-- A member's seat is now called what the member is, so a copy of a name need never outlast its author.
UPDATE seat_names SET name = '' WHERE name <> '' AND author IN (SELECT id FROM players WHERE former OR locked);

-- A club's revision rises with each change to its results, and a game has that of its own last change.
ALTER TABLE clubs ADD COLUMN revision BIGINT NOT NULL DEFAULT 0;
ALTER TABLE club_games ADD COLUMN revision BIGINT NOT NULL DEFAULT 0;
ALTER TABLE club_games ADD COLUMN created_at BIGINT NOT NULL DEFAULT 0;
UPDATE clubs SET revision = (SELECT COUNT(*) FROM club_games g WHERE g.club = clubs.id);
UPDATE club_games SET created_at = COALESCE((SELECT g.created_at FROM games g WHERE g.id = club_games.game), 0);
DROP INDEX club_games_club;
CREATE INDEX club_games_changed ON club_games (club, revision);
CREATE INDEX club_games_latest ON club_games (club, created_at, game);
