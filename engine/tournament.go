package engine

import (
	"slices"

	"tenthousand/engine/rules"
)

// TournamentID is the part of a tournament's link that names it. It is also the host of its tables, and no player's id.
type TournamentID string

// EntrantID is one person's entry in one tournament.
type EntrantID string

// Placing says which table of a tournament a game is. Rounds and tables count from 1.
type Placing struct {
	Tournament TournamentID `json:"id"`
	Round      int          `json:"round"`
	Table      int          `json:"table"`
}

// Entrant is someone to be seated. With the site's dice they need a player.
type Entrant struct {
	ID     EntrantID
	Player PlayerID
}

// With the site's dice, these make someone who is absent cost their table less than a minute.
const (
	TournamentClock    = 25 // seconds a move
	TournamentTimeOuts = 2  // in place of [MaxTimeOuts]
)

// TournamentSetup is a table whose seats play in this order. With real dice the tournament holds them all.
func TournamentSetup(at Placing, ruleSet rules.Set, dice DiceKind, seats []Entrant) Setup {
	s := Setup{Rules: ruleSet, Host: PlayerID(at.Tournament), Dice: dice, Tournament: at}
	for _, e := range seats {
		seat := Occupant{Kind: Person, Player: e.Player, Entrant: e.ID}
		if dice.Own() {
			seat.Kind, seat.Player = Local, s.Host
		}
		s.Seats = append(s.Seats, seat)
	}
	if !dice.Own() {
		s.Clock = TournamentClock
	}
	return s
}

// InTournament reports whether the game is a tournament's table.
func (s Setup) InTournament() bool { return s.Tournament.Tournament != "" }

// IsPlayer is false for no id, and for that of the tournament which hosts the game.
func (s Setup) IsPlayer(id PlayerID) bool { return id != "" && id != PlayerID(s.Tournament.Tournament) }

// MostTimeOuts is the number of turns in a row that run out of time before the seat is put out.
func (s Setup) MostTimeOuts() int {
	if s.InTournament() {
		return TournamentTimeOuts
	}
	return MaxTimeOuts
}

// LeftAlone reports whether all but one have left a tournament's table. Since scores rank people, that one plays on.
func (s State) LeftAlone() bool { return s.Setup.InTournament() && !s.Alone() && len(s.Active()) == 1 }

// Away reports whether a seat at a tournament's table was put out by the clock, or ended the game having let every turn run out.
func (s State) Away(seat Seat) bool {
	return s.Setup.InTournament() && (s.Players[seat].TimeOuts >= TournamentTimeOuts || s.Status == Over && s.missedEveryTurn(seat))
}

// missedEveryTurn is false for someone who has since shown that they are there, by throwing or by resigning.
func (s State) missedEveryTurn(seat Seat) bool {
	p := s.Players[seat]
	return p.Turns > 0 && p.TimeOuts == p.Turns && !p.Resigned && (s.Turn.Seat != seat || s.Turn.Throws == 0)
}

func (s State) hasThrown(seat Seat) bool {
	for turn := range s.Log() {
		if turn.Seat == seat && turn.Throws > 0 {
			return true
		}
	}
	return false
}

// levelAtTheTop lists those who win a tournament's table on its scores. Nobody wins on 0 by staying away.
func (s State) levelAtTheTop() []Seat {
	top := s.LeadingScore()
	return slices.DeleteFunc(s.Contenders(), func(seat Seat) bool {
		return s.Players[seat].Score < top || top == 0 && (s.Away(seat) || s.missedEveryTurn(seat))
	})
}

// tableResult is the end of a tournament's table, where a tie is a win for each and nobody earns result points.
func (s State) tableResult(reason Reason, winner Seat) Finished {
	winners := []Seat{winner}
	if reason != SixOfAKind && reason != LastOneLeft {
		winners = s.levelAtTheTop()
	}
	if top := slices.Max(s.Scores()); len(winners) == 0 && top > 0 { // those who played and left keep what they scored
		reason, winners = PeopleLeft, s.seats(func(p Player) bool { return p.Score == top })
	}
	if len(winners) == 0 {
		return Finished{Reason: Abandoned}
	}
	result := Finished{Reason: reason, Winner: &winners[0], ResultPoints: make([]int, len(s.Players))}
	if len(winners) > 1 {
		result.Winners = winners
	}
	return result
}
