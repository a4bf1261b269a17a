package play_test

import (
	"testing"

	"tenthousand/app/apptest"
	"tenthousand/app/node"
	"tenthousand/events/storetest"
)

func TestOutsideTestsNoTwoSitesOrGamesHaveTheSameDice(t *testing.T) {
	t.Parallel()
	commitments := map[string]bool{}
	for range 2 {
		me := apptest.Start(t, storetest.MigratedSQLite(t), func(s *node.Settings) { s.DrawSeed = nil }).Visitor()
		for _, game := range []string{me.Create("seat=me&seat=local"), me.Create("seat=me&seat=easy"), me.BeginDaily()} {
			commitments[*me.Game(game).Commitment] = true
		}
	}
	if len(commitments) != 6 {
		t.Errorf("six games have %d seeds", len(commitments))
	}
}
