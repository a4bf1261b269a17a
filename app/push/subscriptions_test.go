package push_test

import (
	"strconv"
	"strings"
	"testing"

	"tenthousand/events/storetest"
)

func TestSubscriptionsAreCheckedAndLimited(t *testing.T) {
	storetest.EachMigrated(t, func(t *testing.T, store storetest.Location) {
		s := alertedSite(t, store)
		me := s.Visitor()
		for _, bad := range [][2]string{
			{"endpoint", strings.Replace(s.service.URL, "https", "http", 1)}, {"endpoint", ""},
			{"endpoint", s.service.URL + "/" + strings.Repeat("a", 2048)},
			{"endpoint", s.service.URL + "/\xff"}, {"p256dh", "AAAA"}, {"auth", "!"},
		} {
			form := s.service.Subscription("/")
			form.Set(bad[0], bad[1])
			me.Post("/me/alerts", form.Encode()).Want(422, "push")
		}
		for n := range 12 {
			me.Post("/me/alerts", s.service.Subscription("/"+strconv.Itoa(n)).Encode()).Want(204)
		}
		me.Post("/me/alerts", s.service.Subscription("/11").Encode()+"&alerts=off").Want(204)
		s.WantRows(9, "push_subscriptions")
	})
}

func TestRenewingConfirmsOnlyAStoredSubscriptionAndStoresNoVisitor(t *testing.T) {
	storetest.EachMigrated(t, func(t *testing.T, store storetest.Location) {
		s := alertedSite(t, store)
		ann, bob := s.subscriber("Ann"), s.Named("Bob")
		hers, unknown := s.service.Subscription("/Ann").Encode(), s.service.Subscription("/unknown").Encode()
		ann.Post("/me/alerts", hers+"&alerts=renew&player="+ann.ID(), "Accept-Language", "de").Want(204)
		ann.Post("/me/alerts", unknown+"&alerts=renew").Want(404)
		ann.Post("/me/alerts", hers+"&alerts=maybe").Want(422)
		s.Visitor().Post("/me/alerts", hers+"&alerts=renew").Want(404)
		bob.Post("/me/alerts", unknown+"&player="+ann.ID()).Want(403)
		s.WantRows(2, "players")
		s.WantRows(1, "push_subscriptions")
		s.WantRows(1, `push_subscriptions WHERE language = 'de' AND player = $1`, ann.ID())
	})
}
