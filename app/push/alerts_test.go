package push_test

import (
	"path"
	"regexp"
	"strings"
	"testing"
	"time"

	"tenthousand/app/apptest"
	"tenthousand/app/node"
	"tenthousand/app/push/pushtest"
	"tenthousand/events/storetest"
)

// alerted is a site whose alerts go to a stand-in, and nowhere else.
type alerted struct {
	*apptest.Site
	service *pushtest.Service
	read    int
}

func alertedSite(t *testing.T, store storetest.Location) *alerted {
	service := pushtest.Start(t)
	return &alerted{Site: apptest.Start(t, store, func(s *node.Settings) { s.PushTransport = service.Reach }), service: service}
}

func (s *alerted) subscriber(name string, headers ...string) *apptest.Client {
	c := s.Named(name)
	c.Post("/me/alerts", s.service.Subscription("/"+name).Encode(), headers...).Want(204)
	return c
}

// next waits for the next alert, which must be the only new one.
func (s *alerted) next(to, title string) pushtest.Alert {
	s.T.Helper()
	apptest.Await(s.T, "an alert arrives: "+title, func() bool { return len(s.service.Arrived()) > s.read })
	s.read++
	s.quiet()
	alert := s.service.Arrived()[s.read-1]
	if alert.Path != "/"+to || !strings.Contains(alert.Title, title) {
		s.T.Fatalf("got %+v, want %q for %s", alert, title, to)
	}
	return alert
}

// quiet waits until no job is due or running, and checks that nothing more has arrived.
func (s *alerted) quiet() {
	s.T.Helper()
	now := s.Clock.Now()
	apptest.Await(s.T, "the alerts are done", func() bool {
		return s.Rows(`jobs WHERE kind IN ('alert', 'deal-played', 'reminder') AND (run_at <= $1 OR run_at = $2)`,
			now.UnixMilli(), now.Add(30*time.Second).UnixMilli()) == 0
	})
	if all := s.service.Arrived(); len(all) > s.read {
		s.T.Fatalf("an alert too many: %+v", all[s.read])
	}
}

func TestAlertsFollowAGameAndArriveEncrypted(t *testing.T) {
	storetest.Slow(t)
	storetest.EachMigrated(t, func(t *testing.T, store storetest.Location) {
		s := alertedSite(t, store)
		ann, bob := s.subscriber("Ann"), s.subscriber("Bob")
		game := ann.Challenge(bob, "rules=standard,first=host")
		alert := s.next("Bob", "Ann challenges you")
		key := ann.Get("/me/alerts/key").Want(200).Body
		if alert.Game != path.Base(game) || !strings.HasSuffix(alert.Header.Get("Authorization"), "k="+key) {
			t.Errorf("it came as %+v", alert)
		}

		s.Clock.Advance(time.Hour)
		bob.Post(game+"/join", "").Want(303)
		s.next("Ann", "Your game has begun, and it is your turn")
		s.Clock.Advance(time.Hour)
		apptest.TakeTurn(game, ann, bob)
		if body := s.next("Bob", "Your turn").Body; !strings.HasPrefix(body, "Ann ") {
			t.Errorf("it says %q", body)
		}

		s.Restart(0, bob)
		if bob.Get("/me/alerts/key").Body != key {
			t.Error("the key has changed")
		}
		s.Clock.Advance(21 * time.Hour)
		if life := s.next("Bob", "Your turn: 3 hr left").Header.Get("TTL"); life != "10800" {
			t.Errorf("the warning is kept for %s s", life)
		}
		bob.Post(game+"/resign", "").Want(303)
		s.quiet()
		s.WantRows(0, "alerts")
	})
}

func TestNoAlertComesWhileIAmLookingButOneDoesIfMyPageHadDied(t *testing.T) {
	storetest.Slow(t)
	t.Parallel()
	s := alertedSite(t, storetest.MigratedSQLite(t))
	ann, bob := s.subscriber("Ann"), s.Named("Bob")
	game := ann.Create("seat=me&seat=open&clock=86400&first=host")
	page := ann.Stream(game)
	bob.Post(game+"/join", "").Want(303)
	s.quiet()
	for range 3 {
		s.Clock.Advance(15 * time.Second)
		apptest.Await(t, "the lease is renewed", func() bool {
			return s.Rows(`presence WHERE here_until > $1`, s.Clock.Now().Add(10*time.Second).UnixMilli()) == 1
		})
		s.quiet()
	}
	page.Close()
	s.AwaitLooking(game, 0)
	s.Clock.Advance(time.Minute)
	s.quiet()

	apptest.TakeTurn(game, ann, bob)
	ann.Get(game).Want(200)
	s.AwaitLooking(game, 1)
	apptest.TakeTurn(game, ann, bob)
	s.quiet()
	s.Clock.Advance(time.Minute)
	s.next("Ann", "Your turn")
}

func TestAFullTableIsToldToThoseWhoWaitedInTheirLanguage(t *testing.T) {
	t.Parallel()
	s := alertedSite(t, storetest.MigratedSQLite(t))
	host, guest := s.Named("Ann"), s.subscriber("Bob", apptest.Pseudo...)
	game := host.Create("seat=me&seat=open&seat=open&first=host")
	guest.Post(game+"/join", "").Want(303)
	s.Clock.Advance(time.Hour)
	s.subscriber("Cat").Post(game+"/join", "").Want(303)
	if title := s.next("Bob", "").Title; regexp.MustCompile(`[A-Za-z]`).MatchString(title) {
		t.Errorf("it says %q", title)
	}
}
