package push_test

import (
	"fmt"
	"testing"
	"time"

	"tenthousand/app/apptest"
	"tenthousand/events/storetest"
)

func TestAMakerIsAlertedToTheFirstFewResultsUntilTheyLook(t *testing.T) {
	storetest.Slow(t)
	storetest.EachMigrated(t, func(t *testing.T, store storetest.Location) {
		s := alertedSite(t, store)
		ann := s.subscriber("Ann")
		anns, dice := ann.BeginDeal("")
		play := func(friend *apptest.Client) {
			s.Clock.Advance(time.Second)
			friend.Post(friend.Post(dice, "").Location()+"/resign", "").Want(303)
		}
		play(s.subscriber("Bob"))
		first := s.next("Ann", "Bob played your dice")
		if first.Page != dice || first.Game != "" || first.Body != "0 to beat" {
			t.Errorf("it came as %+v", first)
		}

		ann.Post(anns+"/resign", "").Want(303)
		rude := s.Named("Rude")
		ann.Block(rude)
		play(rude)
		s.quiet()
		for i := range 6 {
			play(s.Named(fmt.Sprint("Friend ", i)))
			if i >= 4 {
				continue
			}
			if alert := s.next("Ann", fmt.Sprint("Friend ", i)); alert.Body != "0 to your 0" || alert.Header.Get("Topic") != first.Header.Get("Topic") {
				t.Errorf("it came as %+v", alert)
			}
		}
		s.quiet()

		ann.Get(dice).Want(200)
		play(s.Named("Cat"))
		s.next("Ann", "Cat played your dice")
		s.WantRows(0, "alerts")
	})
}
