package player

import (
	"context"

	"tenthousand/engine"
	"tenthousand/events/store"
)

// clubNames is what clubs have to say about the names at some tables. A member's seat
// has no name of its own, so that it is always called what the league calls them.
type clubNames struct {
	of      map[engine.GameID]string // the club
	claimed map[membership]string    // the name that a club had for a player
}

type membership struct {
	Club   string
	Player engine.PlayerID
}

// memberName is that of m, as games show it. A club keeps the names that a deleted player typed only for those who are still in it.
const memberName = `CASE WHEN EXISTS (SELECT 1 FROM players a WHERE a.id = m.author AND (a.banned OR a.former AND m.gone)) THEN '' ELSE COALESCE(m.name, '') END AS name`

// readClubs is a single query where none of the games is a club's.
func (r *Roster) readClubs(ctx context.Context, db *store.DB, games []engine.GameID, players []engine.PlayerID) error {
	seats, err := store.SelectIn[struct {
		Game       engine.GameID
		Club, Name string
		Slot       int
		Player     engine.PlayerID
	}](ctx, db, `
		SELECT g.game, g.club, COALESCE(s.slot, -1) AS slot, COALESCE(m.player, '') AS player, `+memberName+`
		FROM club_games g LEFT JOIN club_seats s ON s.game = g.game LEFT JOIN club_members m ON m.id = s.member WHERE g.game IN (?)`, games)
	if len(seats) == 0 {
		return err
	}
	r.clubs = clubNames{map[engine.GameID]string{}, map[membership]string{}}
	for _, s := range seats {
		if r.clubs.of[s.Game] = s.Club; s.Slot >= 0 {
			local := r.locals[slotKey{s.Game, s.Slot}]
			local.Name, local.StandsFor, local.Member = s.Name, s.Player, true
			r.locals[slotKey{s.Game, s.Slot}] = local
		}
	}
	claimed, err := store.SelectIn[struct {
		Club, Name string
		Player     engine.PlayerID
	}](ctx, db, `SELECT m.club, m.player, `+memberName+` FROM club_members m WHERE m.player IN (?) AND m.name <> ''`, players)
	for _, c := range claimed {
		r.clubs.claimed[membership{c.Club, c.Player}] = c.Name
	}
	return err
}

// GuestsAt tells, for each seat of one table, whether it is a guest's in a club's game. It is nil for any other game.
func (r Roster) GuestsAt(table []GameSeat) (guests []bool) {
	for _, s := range table {
		if local := r.locals[slotKey{s.Game, s.Slot}]; r.clubs.of[s.Game] != "" {
			guests = append(guests, s.Kind == engine.Local && !local.Member && local.StandsFor == "")
		}
	}
	return guests
}
