package play

import (
	"testing"
	"time"

	"tenthousand/engine"
	"tenthousand/events/projection"
)

func TestTheCacheKnowsWhichNodeMadeTheLatestMove(t *testing.T) {
	games := New(Config{Now: time.Now})
	for _, step := range []struct {
		what          string
		version       int
		movedHere     bool
		wantVersion   int
		wantMovedHere bool
	}{
		{"this node moves", 5, true, 5, true},
		{"a slow reader finds that move in the store", 5, false, 5, true},
		{"a slower one brings an older version", 3, false, 5, true},
		{"another node moves", 7, false, 7, false},
	} {
		games.remember(&Game{Game: projection.Game{ID: "a", State: engine.State{Version: step.version}}, movedHere: step.movedHere})
		if g, _ := games.cached("a"); g.Version != step.wantVersion || g.movedHere != step.wantMovedHere {
			t.Fatalf("after %s: version %d, movedHere %t", step.what, g.Version, g.movedHere)
		}
	}
}
