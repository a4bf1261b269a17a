package load

import (
	"testing"
	"time"

	"tenthousand/app/node"
	"tenthousand/app/player"
)

// BenchmarkMerge has a player with 10,000 games absorb one with none, and then be absorbed by one.
// Each time includes the 200 ms after which no node takes the old cookie.
func BenchmarkMerge(b *testing.B) {
	onEachStore(b, func(b *testing.B, store newStore) {
		regular := player.Newcomer(player.NewToken())
		at := fill(b, store(b), 20_000, regular)
		services, err := node.OpenServices(b.Context(), node.StoreSettings{Data: at.Folder, DatabaseURL: at.URL})
		check(b, err)
		defer services.Close()
		newPlayer := func() player.Visitor {
			v := player.Newcomer(player.NewToken())
			enrol(b, services.Store, v)
			return v
		}
		merge := func(absorbed, heir player.Visitor) float64 {
			link, err := services.Players.NewLink(heir.ID)
			check(b, err)
			absorbed.New = false
			pass, err := services.Players.FindLink(b.Context(), player.Attempt{By: absorbed, Token: link, Now: time.Now()})
			check(b, err)
			began := time.Now()
			_, err = services.Accounts.Merge(b.Context(), pass)
			check(b, err)
			return float64(time.Since(began).Milliseconds())
		}
		empty, intoLong, ofLong := merge(newPlayer(), newPlayer()), merge(newPlayer(), regular), merge(regular, newPlayer())
		report(b, map[string]float64{"empty-ms": empty, "x-into-long": intoLong / empty, "x-of-long": ofLong / empty})
	})
}
