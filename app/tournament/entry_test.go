package tournament_test

import (
	"net/http"
	"net/url"
	"strings"
	"testing"

	"tenthousand/app/apptest"
	"tenthousand/app/tournament"
)

func wantEntrants(cup apptest.Tournament, want string) {
	cup.T.Helper()
	var names []string
	for _, s := range cup.JSON().Standings {
		names = append(names, s.Name)
	}
	if got := strings.Join(names, ", "); got != want {
		cup.T.Errorf("the entrants are %s, want %s", got, want)
	}
}

func TestNamesakesAreToldApartAndAListPastedAgainAddsOnlyWhatItHasGained(t *testing.T) {
	cup := apptest.One(t).Visitor().Organise("", "Ann", "Bob", "Ann")
	wantEntrants(cup, "Ann #1, Bob, Ann #3")
	cup.Do("entrants", "names="+url.QueryEscape("1. Ann\n2. bob\n3. Ann\n4. Cy"))
	wantEntrants(cup, "Ann #1, Bob, Ann #3, Cy")
	latecomer := "names=Bob&once=" + strings.Repeat("A", 26)
	cup.Do("entrants", latecomer)
	cup.Do("entrants", latecomer)
	wantEntrants(cup, "Ann #1, Bob #2, Ann #3, Cy, Bob #5")

	afterBack := "once=" + strings.Repeat("B", 26) + "&names=Di%0AEd"
	cup.Do("entrants", afterBack)
	cup.Do("entrants", afterBack+"%0AFlo")
	wantEntrants(cup, "Ann #1, Bob #2, Ann #3, Cy, Bob #5, Di, Ed, Flo")
}

func TestACrowdOnTwoNodesTakesTheLastPlacesOnceEach(t *testing.T) {
	apptest.TwoNodes(t, func(t *testing.T, site, other *apptest.Site) {
		const places = 10
		cup := site.Visitor().Organise("", guests(tournament.MostEntrants-places)...)
		var taps []*apptest.Client
		for range 2 * places {
			c := site.Named("Phone")
			taps = append(taps, c, c.At(other.URL))
		}
		admitted := 0
		for _, reply := range apptest.AtOnce(t, cup.Path+"/join", "code="+cup.JSON().Code, taps...) {
			if reply.Status == http.StatusSeeOther {
				admitted++
			} else {
				reply.Want(http.StatusUnprocessableEntity, "300 people at most")
			}
		}
		if admitted != 2*places {
			t.Errorf("%d taps got in, want both of each of %d people", admitted, places)
		}
		site.WantRows(tournament.MostEntrants, "entrants")
		site.WantRows(places, "(SELECT DISTINCT player FROM entrants WHERE player <> '') p")
		cup.Send("entrants", "names=One+More").Want(http.StatusUnprocessableEntity, "300 people at most")
	})
}

func TestAnEntrantsNewNameShowsOnEveryNode(t *testing.T) {
	apptest.TwoNodes(t, func(_ *testing.T, site, other *apptest.Site) {
		cup, people := online(site, "", "Ann")
		elsewhere := cup.As(other.Visitor())
		wantEntrants(elsewhere, "Ann")
		people["Ann"].Post("/me", "name=Annie").Want(http.StatusSeeOther)
		wantEntrants(elsewhere, "Annie")
	})
}
