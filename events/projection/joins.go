package projection

// These are what other packages may join their own tables to. Each is written in place of a table's name,
// and both stores plan it as they would the table.
const (
	// Games has a row for each game. Times are in Unix milliseconds.
	Games = `(SELECT id, status, created_at, updated_at, due_at, results IS NOT NULL AS has_result FROM games)`
	// Histories has a row for each player of each game.
	Histories = `(SELECT game, player, created_at, opponent, result, gradable FROM player_games)`
	// DealGames has a row for each player of each deal. The score is null, and program false, until their game is over.
	DealGames = `(SELECT deal, player, game, closes_at, score, program FROM deal_games)`
)
