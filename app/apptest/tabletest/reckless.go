package tabletest

import (
	"iter"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"tenthousand/engine"
	"tenthousand/engine/bot"
	"tenthousand/engine/rules"
	"tenthousand/views/rematch"
	"tenthousand/views/seats"
	"tenthousand/views/table"
)

// RecklessGame yields each table that one viewer sees of a game in which people also resign and run out of time.
// Between moves they are renamed, come and go, react, and ask for seats. No name has a Latin letter.
func RecklessGame(t testing.TB, luck *rand.Rand) iter.Seq[*table.Table] {
	setup := recklessSetup(luck)
	computer, absent := bot.New(setup.Rules), engine.Seat(luck.IntN(8))
	shown := table.Table{
		ID: "0", State: &engine.State{}, Names: []string{"Аня", "Боб", "Вера", "Глеб"}[:len(setup.Seats)], Viewer: oneOf[engine.PlayerID](luck, "1", "1", "2", "3", ""),
		Presence: make([]seats.Presence, len(setup.Seats)), Now: time.Unix(1e9, 0), TakesGuests: luck.IntN(2) == 0, Busts: setup.Rules.BustOdds(),
	}
	return func(yield func(*table.Table) bool) {
		for command := engine.Command(engine.Create{Setup: setup}); shown.Status != engine.Over; {
			happened, err := engine.Decide(*shown.State, command, func(_ engine.Address, n int) rules.Dice { return throw(luck, n) })
			if err == nil {
				shown.State = new(*shown.State)
				*shown.State, err = engine.Fold(*shown.State, happened...)
			}
			if err != nil {
				t.Fatal(err)
			}
			if shown.Status == engine.Over {
				shown.PassAt = time.Time{}
			}
			for again := true; again; again = luck.IntN(4) == 0 || shown.Status == engine.Over && luck.IntN(4) > 0 {
				if !yield(new(shown)) {
					return
				}
				shown.Now = shown.Now.Add(time.Second)
				if luck.IntN(3) == 0 || shown.Status == engine.Over {
					changeWithoutAnEvent(luck, &shown)
				}
			}
			switch seat := shown.Turn.Seat; {
			case shown.Status == engine.Over:
			case seat == absent && shown.Turn.Throws >= luck.IntN(3):
				command = engine.TimeOut{Seat: seat}
			case luck.IntN(40) == 0:
				command = engine.Resign{Seat: seat}
			case setup.Dice == engine.PadDice:
				command = engine.Score{Seat: seat, Points: oneOf(luck, 0, 1000)}
			default:
				command = computer.Choose(engine.Medium, *shown.State, nil).Command(seat)
			}
		}
	}
}

func oneOf[T any](luck *rand.Rand, all ...T) T { return all[luck.IntN(len(all))] }

func recklessSetup(luck *rand.Rand) engine.Setup {
	setup := engine.Setup{Rules: oneOf(luck, rules.Presets()...).Rules, Host: "1", Dice: engine.ServerDice, Commitment: "0"}
	setup.Rules.Target = 2000
	setup.Seats = []engine.Occupant{{Kind: engine.Person, Player: "1"}, {Kind: oneOf(luck, engine.Person, engine.Local), Player: "2"}}
	if !setup.Rules.Exact {
		setup.Rules.Turns = oneOf(luck, 0, 0, 0, 0, 1, 3)
	}
	if luck.IntN(5) == 0 {
		setup.Rules, setup.Dice, setup.Commitment = rules.Standard(), engine.PadDice, ""
		setup.Rules.Turns = oneOf(luck, 0, 0, 2)
		return setup
	}
	setup.Seats, setup.Clock = setup.Seats[:1+luck.IntN(2)], oneOf(luck, 0, 0, 30, engine.OneDay)
	for len(setup.Seats) < setup.LeastSeats() || len(setup.Seats) < 4 && luck.IntN(3) == 0 {
		setup.Seats = append(setup.Seats, oneOf(luck, engine.Occupant{Kind: engine.Easy}, engine.Occupant{Kind: engine.Local, Player: "1"}))
	}
	return setup
}

// throw often has few faces, which makes the large sets common.
func throw(luck *rand.Rand, n int) (dice rules.Dice) {
	faces := oneOf(luck, 2, 6, 6)
	for range n {
		dice = append(dice, rules.Face(1+luck.IntN(faces)))
	}
	return dice
}

// changeWithoutAnEvent leaves alone whatever earlier tables share.
func changeWithoutAnEvent(luck *rand.Rand, t *table.Table) {
	t.Stamp++
	t.Names, t.Presence = slices.Clone(t.Names), slices.Clone(t.Presence)
	switch seat := luck.IntN(len(t.Names)); luck.IntN(6) {
	case 0:
		t.Names[seat] = oneOf(luck, "Дарья Ж", "Дарья З", "Ия")
	case 1:
		t.Presence[seat] = oneOf(luck, seats.Presence{Here: true}, seats.Presence{AwaySince: t.Now}, seats.Presence{Former: true})
	case 2:
		t.Presence[seat] = seats.Presence{Here: true, Reaction: oneOf(luck, engine.Reactions()...), Serial: int(t.Stamp), Fresh: luck.IntN(2) == 0}
	case 3:
		requests := []rematch.SeatRequest{{Player: "3", Name: "Дан", Declined: luck.IntN(2) == 0}, {Player: "4", Name: "Ева"}}
		t.Plans.MayAsk, t.Plans.Requests = luck.IntN(2) == 0, requests[:luck.IntN(3)]
	case 4:
		t.Deadline = oneOf(luck, time.Time{}, t.Now.Add(time.Minute))
		if t.Viewer == "1" && t.Status == engine.Playing {
			t.PassAt = oneOf(luck, time.Time{}, t.Now)
		}
	case 5:
		shares := make([]float64, len(t.Names))
		shares[seat] = luck.Float64()
		shares[luck.IntN(len(shares))] += 1 - shares[seat]
		t.Chances = seats.ChancesOf(shares, luck.IntN(2) == 0)
	}
	if t.Status == engine.Over {
		t.Plans.Rematch, t.Plans.RematchStatus = oneOf[engine.GameID](luck, "", "0", "0"), oneOf(luck, engine.Waiting, engine.Playing, engine.Over)
		t.Plans.RematchSeats = []engine.Occupant{{Player: "1", Invited: luck.IntN(2) == 0}}
	}
}
