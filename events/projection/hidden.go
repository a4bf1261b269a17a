package projection

// Lists are cut to length in SQL, so they must leave players out there. These are all that this package reads of app/player's table.

// A player who switches listing off also hides the games that they began before.
const notHidden = `(SELECT p.unlisted FROM players p WHERE p.id = g.solo) IS NOT TRUE`

// No list for everyone has a game of a banned player.
// Both ask for a value: for NOT EXISTS, PostgreSQL weighs joins with every player, which takes longer than the query.
const showable = notHidden + ` AND (SELECT 1 FROM player_games h
	WHERE h.game = g.id AND (SELECT p.banned FROM players p WHERE p.id = h.player) LIMIT 1) IS NULL`

// A day's board leaves out programs, and banned and former players. Their attempts stay, since days are numbered from the first.
const onBoard = `(NOT o.program AND NOT EXISTS (SELECT 1 FROM players p WHERE p.id = o.player AND (p.banned OR p.former)))`
