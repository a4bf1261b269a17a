package club

import (
	"context"
	"slices"

	"tenthousand/engine"
	"tenthousand/engine/refusal"
	"tenthousand/events/store"
)

// ownGames is written in place of club_games, by all but the league. A tournament's games only count there: they
// are watched by outsiders, so they show nothing of the club, and being a member gives nobody a say in them.
const ownGames = `(SELECT game, club, created_at FROM club_games WHERE tournament = '')`

// ofTournament selects the games of tournament $1, in such words that the index of them is used.
const ofTournament = `SELECT game FROM club_games WHERE tournament = $1 AND tournament <> ''`

// Slot is a seat of some game.
type Slot struct {
	Game engine.GameID
	Slot int
}

// Hosting returns a club as long as one of a tournament's organisers is in it.
func (c *Clubs) Hosting(ctx context.Context, id ID, organisers []engine.PlayerID) (club Club, hosts bool, err error) {
	club, _, err = c.find(ctx, `id`, string(id))
	return club, slices.ContainsFunc(club.Players(), func(p engine.PlayerID) bool { return slices.Contains(organisers, p) }), err
}

// Counted is what a league has of a tournament: its games, and the members for whom their seats count.
type Counted struct {
	Seats map[Slot]MemberID

	club       ID
	tournament engine.TournamentID
	games      map[engine.GameID]bool
	room       int
}

// Counted reads that.
func (c *Clubs) Counted(ctx context.Context, id ID, tournament engine.TournamentID) (Counted, error) {
	rows, err := store.Select[struct {
		Game   engine.GameID
		Slot   int
		Member MemberID
	}](ctx, c.db, `SELECT g.game, COALESCE(s.slot, 0) AS slot, COALESCE(s.member, '') AS member
		FROM (`+ofTournament+`) g LEFT JOIN club_seats s ON s.game = g.game`, tournament)
	if err != nil {
		return Counted{}, err
	}
	counted := Counted{Seats: map[Slot]MemberID{}, club: id, tournament: tournament, games: map[engine.GameID]bool{}}
	for _, row := range rows {
		counted.games[row.Game], counted.Seats[Slot{row.Game, row.Slot}] = true, row.Member
	}
	taken, _, err := store.Find[int](ctx, c.db, `SELECT COUNT(*) FROM club_games WHERE club = $1 AND tournament <> ''`, id)
	if err != nil {
		return Counted{}, err
	}
	room, err := c.roomForGames(ctx, id)
	counted.room = min(room, MostTournamentGames-taken)
	return counted, err
}

// Count returns the statements that add a tournament's new games to a league, unless it has no room for them all, and make
// each of some seats count for its member or for nobody. They conflict if the club or one of those has gone meanwhile.
// They follow a [Lock].
func (c *Clubs) Count(was Counted, fresh []engine.GameID, seats map[Slot]MemberID) []store.Statement {
	if len(fresh) > was.room {
		fresh = nil
	}
	statements, changed := []store.Statement{unlessClosed(was.club)}, false
	for _, game := range fresh {
		statements = append(statements, store.SQL(`INSERT INTO club_games (tournament, game, club, created_at, struck)
			VALUES ($1, $2, $3, $4, `+tournamentStruck("$1")+`)`, string(was.tournament), string(game), string(was.club), c.now().UnixMilli()))
	}
	for at, member := range seats {
		if member == was.Seats[at] || !was.games[at.Game] && !slices.Contains(fresh, at.Game) {
			continue
		}
		if was.games[at.Game] {
			statements, changed = append(statements, Unseat(at.Game, at.Slot)), true
		}
		if member != "" {
			statements = append(statements, store.Unless(`NOT EXISTS (SELECT 1 FROM club_members WHERE id = $1)`, string(member)),
				seatMember(at.Game, at.Slot, member))
		}
	}
	if changed {
		statements = append(statements, revise(ofTournament, string(was.tournament))...)
	}
	return statements
}

// tournamentStruck holds for a tournament that has games, and none that is not struck. Its later rounds are then struck too.
func tournamentStruck(id string) string {
	return `COALESCE((SELECT MIN(CASE WHEN k.struck THEN 1 ELSE 0 END) FROM club_games k
		WHERE k.tournament = ` + id + ` AND k.tournament <> ''), 0) = 1`
}

// StruckTournaments tells, for each tournament that has games in a league, whether it is struck.
func (c *Clubs) StruckTournaments(ctx context.Context, ids []engine.TournamentID) (map[engine.TournamentID]bool, error) {
	rows, err := store.SelectIn[struct {
		Tournament engine.TournamentID
		Struck     bool
	}](ctx, c.db, `SELECT tournament, `+tournamentStruck("g.tournament")+` AS struck
		FROM (SELECT DISTINCT tournament FROM club_games WHERE tournament IN (?) AND tournament <> '') g`, ids)
	struck := make(map[engine.TournamentID]bool, len(rows))
	for _, row := range rows {
		struck[row.Tournament] = row.Struck
	}
	return struck, err
}

// StrikeTournament is [Clubs.Strike] for all of a tournament's games.
func (c *Clubs) StrikeTournament(ctx context.Context, club Club, by engine.PlayerID, id engine.TournamentID, struck bool) error {
	if err := club.CheckOwner(by); err != nil {
		return err
	}
	switch _, found, err := store.Find[engine.GameID](ctx, c.db, ofTournament+` AND club = $2`+store.Limit(1), id, club.ID); {
	case err != nil:
		return err
	case !found:
		return refusal.Error{Code: "nothing_to_strike"}
	}
	return c.asOwner(club, by, append(revise(ofTournament, string(id)),
		store.SQL(`UPDATE club_games SET struck = $2 WHERE game IN (`+ofTournament+`)`, string(id), struck))...)
}
