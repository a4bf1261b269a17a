package review_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"tenthousand/engine"
	"tenthousand/engine/bot"
	"tenthousand/engine/bot/match"
	"tenthousand/engine/bot/match/matchtest"
	"tenthousand/engine/estimate"
	"tenthousand/engine/refusal"
	"tenthousand/engine/review"
	"tenthousand/engine/rules"
	"tenthousand/engine/solver"
)

func TestEverySeatsLedgerAddsUpAtAnyTableHoweverItChanges(t *testing.T) {
	random, seen := rand.New(rand.NewPCG(5, 6)), map[string]bool{}
	for number := range 14 {
		ruleSet := matchtest.AnyRules(t, random, 1500)
		if !ruleSet.Exact && number%2 == 0 {
			ruleSet.Turns = 1 + random.IntN(5)
		}
		if solver.ForTwo(ruleSet).Check() != nil {
			continue
		}
		computers, estimated := bot.New(ruleSet), estimate.New(ruleSet)
		for seats := (engine.Setup{Rules: ruleSet}).LeastSeats(); seats <= engine.MaxSeats; seats++ {
			g := restless(t, random, computers, ruleSet, seats)
			if review.Check(g.State) != nil {
				continue
			}
			odds := estimated
			if g.Alone() {
				odds = solver.Alone(ruleSet)
			}
			reviewedBy(t, odds, g)
			seen[string(g.Result.Reason)], seen["alone"] = true, seen["alone"] || g.Alone()
			for _, e := range g.Events {
				seen[e.Type()] = true
			}
		}
	}
	for _, want := range []string{
		"alone", "target", "turns", "called", "last_one_left", "took_over", "penalised", "wiped",
		"added", "passed", "resigned", "returned", "reordered", "time_called", "undone",
	} {
		if !seen[want] {
			t.Errorf("no game had %s", want)
		}
	}
}

// restless plays with real dice at a table where anything may happen at any moment.
func restless(t *testing.T, random *rand.Rand, computers *bot.Bot, ruleSet rules.Set, seats int) (g match.Game) {
	t.Helper()
	places := slices.Repeat([]engine.Occupant{{Kind: engine.Local, Player: "host"}}, seats)
	matchtest.Must(t, g.Do(engine.Create{Setup: engine.Setup{Rules: ruleSet, Seats: places, Host: "host", Dice: engine.RealDice}}, nil))
	for g.Status == engine.Playing {
		anyone, order := engine.Seat(random.IntN(len(g.Players))), g.Order()
		random.Shuffle(len(order), func(i, j int) { order[i], order[j] = order[j], order[i] })
		changes := []engine.Command{
			engine.Add{Score: g.LeadingScore()}, engine.Pass{Seat: g.Turn.Seat}, engine.Resign{Seat: anyone}, engine.Return{Seat: anyone},
			engine.Return{Seat: anyone}, engine.Reorder{Seats: order}, engine.Undo{Player: "host"}, engine.Undo{Player: "host"}, engine.CallTime{},
		}
		if i := random.IntN(60); i < len(changes) {
			if err := g.Do(changes[i], nil); err != nil && !isRefusal(err) {
				t.Fatal(err)
			}
			continue
		}
		matchtest.Must(t, g.Do(withFaces(random, g.State, computers.Choose(engine.Easy, g.State, nil)), nil))
	}
	return g
}

func isRefusal(err error) bool {
	_, refused := refusal.Of(err)
	return refused
}

func withFaces(random *rand.Rand, s engine.State, c engine.Choice) engine.Command {
	throw := func(n int) (faces rules.Dice) {
		for range n {
			faces = append(faces, rules.Face(1+random.IntN(6)))
		}
		return faces
	}
	switch offer, _ := s.Offer(); {
	case c.Bank:
		return c.Command(s.Turn.Seat)
	case c.Take:
		return engine.TakeOver{Seat: s.Turn.Seat, Faces: throw(offer.Dice)}
	default:
		return engine.Roll{Seat: s.Turn.Seat, Keep: c.Keep, Faces: throw(rules.DiceLeft(s.Turn.Hand, len(s.Turn.Pending()), len(c.Keep)))}
	}
}

func TestWhatOneSeatDoesIsBookedToTheOthersUnderItsOwnHeading(t *testing.T) {
	r := reviewed(t, told(t, "standard", 3, "roll 111111", "keep 1 bank", "add", "resign 1", "resign 2", "resign 0"))
	thrower, watcher, late := r.Players[0], r.Players[2], r.Players[3]
	if thrower.Luck < 0.1 || thrower.Errors < 0.1 || thrower.Table >= 0 || thrower.Others.Errors != 0 {
		t.Errorf("seat 0 has %+v", thrower)
	}
	if watcher.Luck != 0 || watcher.Errors != 0 || watcher.Others.Throws > -0.05 || watcher.Others.Errors < 0.05 || watcher.Forfeited < 0.2 {
		t.Errorf("seat 2 has %+v", watcher)
	}
	if late.Start < 0.1 || late.Table != 0 || math.Abs(late.Start+late.Others.Forfeits-1) > 1e-12 {
		t.Errorf("the seat that was added has %+v", late)
	}
}

func TestAGameAloneIsReviewedInPoints(t *testing.T) {
	r := reviewed(t, told(t, "standard,turns=1", 1, "roll 111111", "keep 111 bank"))
	own, d := r.Players[0], r.Decisions[0]
	if !r.InPoints() || r.Estimated || own.Start != r.AverageTurn || d.Made.Worth != 1000 || d.Loss < 2000 || d.Grade != review.Blunder {
		t.Errorf("got %+v", r)
	}
	scale := review.ScaleOf(solver.Alone(matchtest.Rules(t, "ten_turns")))
	if share := scale.Share(58.23); math.Abs(share-0.01) > 1e-6 {
		t.Errorf("a tenth of an average turn counts as %v", share)
	}
}

func TestAGameThatBeganAloneIsReviewedFromTheSecondSeatOn(t *testing.T) {
	r := reviewed(t, told(t, "standard,turns=3", 1, "roll 111234", "keep 1 bank", "roll 111234", "add", "keep 1 bank", "resign 0"))
	if !r.Estimated || len(r.Players) != 2 || len(r.Decisions) != 1 || r.Decisions[0].Turn != 2 {
		t.Errorf("got %+v", r)
	}
}
