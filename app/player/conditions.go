package player

// This file is the SQL by which other packages read players in their own queries. Each id is itself SQL, such as a column.

// Current is written in place of a table's name. It has the players who have not been deleted, with their chosen names.
const Current = `(SELECT id, name FROM players WHERE NOT former)`

// AllFormer selects the ids of those who have.
const AllFormer = `SELECT id FROM players WHERE former`

func is(id, condition string) string {
	return `EXISTS (SELECT 1 FROM players k WHERE k.id = ` + id + ` AND ` + condition + `)`
}

// Former holds for a player who has been deleted.
func Former(id string) string { return is(id, `k.former`) }

// Banned holds for a player who is banned.
func Banned(id string) string { return is(id, `k.banned`) }

// Locked holds for a player whose names are locked.
func Locked(id string) string { return is(id, `k.locked`) }

// Gone holds where nobody may approach a player. [Profile.Gone] is the same.
func Gone(id string) string { return is(id, `(k.banned OR k.former)`) }

// Watchable holds for a player whom boards may show. It asks for a value, since for NOT EXISTS PostgreSQL would read every
// player. It asks for a range, since for an equal id SQLite would pass over the small index of those who are hidden.
func Watchable(id string) string {
	return `(SELECT 1 FROM players WHERE id BETWEEN ` + id + ` AND ` + id + ` AND (unlisted OR banned)) IS NULL`
}

// Apart holds where either of two players has blocked the other.
func Apart(a, b string) string {
	return `EXISTS (SELECT 1 FROM blocks k
		WHERE k.player = ` + a + ` AND k.blocked = ` + b + ` OR k.player = ` + b + ` AND k.blocked = ` + a + `)`
}
