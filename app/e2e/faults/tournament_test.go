package faults

import (
	"fmt"
	"net/http"
	"testing"
	"time"

	"tenthousand/app/apptest"
	"tenthousand/app/e2e/processtest"
	"tenthousand/events/storetest"
)

func TestANodeKilledAsARoundBeginsLeavesAllOfItOrNone(t *testing.T) {
	slow(t)
	const people, tables, kills = 300, 75, 6
	var names []string
	for i := range people {
		names = append(names, fmt.Sprint("Guest ", i))
	}
	storetest.EachMigrated(t, func(t *testing.T, db storetest.Location) {
		node := processtest.Node(t, db)
		cup := apptest.NewClient(t, node.URL).Organise("", names...)
		began := time.Now()
		cup.Do("rounds", "round=1")
		takes, behind := time.Since(began), db.SQL(t)
		wantWholeRounds := func() (rounds int) {
			var games, seated, listed int
			check(t, behind.QueryRow(`SELECT (SELECT COUNT(*) FROM tournament_rounds), (SELECT COUNT(*) FROM events WHERE version = 1),
				(SELECT COUNT(*) FROM tournament_tables), (SELECT COUNT(*) FROM games)`).Scan(&rounds, &games, &seated, &listed))
			if want := rounds * tables; games != want || seated != want || listed != want {
				t.Fatalf("%d rounds have %d games, %d tables and %d listings", rounds, games, seated, listed)
			}
			return rounds
		}
		for kill := 1; kill <= kills; kill++ {
			form, answered := fmt.Sprintf("round=%d&unfinished=leave", kill+1), make(chan bool)
			go func() {
				reply, err := cup.Try(http.MethodPost, cup.Path+"/rounds", form)
				answered <- err == nil && reply.Status == http.StatusSeeOther
			}()
			<-time.After(takes * time.Duration(kill) / (kills - 1)) // which spreads the kills from before the write to after it
			node.Kill()
			if acknowledged := <-answered; wantWholeRounds() <= kill && acknowledged {
				t.Fatalf("round %d was acknowledged and lost", kill+1)
			}
			node = processtest.Node(t, db)
			cup = cup.As(cup.At(node.URL))
			cup.Do("rounds", form)
			if rounds := wantWholeRounds(); rounds != kill+1 {
				t.Fatalf("asking again for round %d made %d", kill+1, rounds)
			}
		}
	})
}
