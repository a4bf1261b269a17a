package web_test

import (
	"encoding/base64"
	"fmt"
	"net/http"
	"path"
	"regexp"
	"strconv"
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
	c := named(s.Site, name)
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
		return rowsOf(s.Site, `jobs WHERE kind = 'alert' AND (run_at <= $1 OR run_at = $2)`, now.UnixMilli(), now.Add(30*time.Second).UnixMilli()) == 0
	})
	if all := s.service.Arrived(); len(all) > s.read {
		s.T.Fatalf("an alert too many: %+v", all[s.read])
	}
}

func TestAlertsFollowAGameAndArriveEncrypted(t *testing.T) {
	storetest.Slow(t)
	storetest.Each(t, func(t *testing.T, store storetest.Location) {
		s := alertedSite(t, store)
		ann, bob := s.subscriber("Ann"), s.subscriber("Bob")
		game := challenge(ann, bob, "rules=standard,first=host")
		alert := s.next("Bob", "Ann challenges you")
		key := ann.Get("/me/alerts/key").Want(200).Body
		if alert.Game != path.Base(game) || !strings.HasSuffix(alert.Header.Get("Authorization"), "k="+key) {
			t.Errorf("it came as %+v", alert)
		}

		s.Clock.Advance(time.Hour)
		bob.Post(game+"/join", "").Want(303)
		s.next("Ann", "Your game has begun, and it is your turn")
		s.Clock.Advance(time.Hour)
		takeTurn(game, ann, bob)
		if body := s.next("Bob", "Your turn").Body; !strings.HasPrefix(body, "Ann ") {
			t.Errorf("it says %q", body)
		}

		s.Stop()
		s.Resume()
		if bob.Forget(); bob.Get("/me/alerts/key").Body != key {
			t.Error("the key has changed")
		}
		s.Clock.Advance(21 * time.Hour)
		if life := s.next("Bob", "Your turn: 3 hr left").Header.Get("TTL"); life != "10800" {
			t.Errorf("the warning is kept for %s s", life)
		}
		bob.Post(game+"/resign", "").Want(303)
		if s.quiet(); rowsOf(s.Site, "alerts") > 0 {
			t.Error("a finished game's alerts are kept")
		}
	})
}

func TestNoAlertComesWhileIAmLookingButOneDoesIfMyPageHadDied(t *testing.T) {
	storetest.Slow(t)
	t.Parallel()
	s := alertedSite(t, storetest.SQLite(t))
	ann, bob := s.subscriber("Ann"), named(s.Site, "Bob")
	game := ann.Create("seat=me&seat=open&clock=86400&first=host")
	page := ann.Stream(game)
	bob.Post(game+"/join", "").Want(303)
	s.quiet()
	for range 3 {
		s.Clock.Advance(15 * time.Second)
		apptest.Await(t, "the lease is renewed", func() bool {
			return rowsOf(s.Site, `presence WHERE here_until > $1`, s.Clock.Now().Add(10*time.Second).UnixMilli()) == 1
		})
		s.quiet()
	}
	page.Close()
	awaitLooking(s.Site, game, 0)
	s.Clock.Advance(time.Minute)
	s.quiet()

	takeTurn(game, ann, bob)
	ann.Get(game).Want(200)
	awaitLooking(s.Site, game, 1)
	takeTurn(game, ann, bob)
	s.quiet()
	s.Clock.Advance(time.Minute)
	s.next("Ann", "Your turn")
}

func TestAFullTableIsToldToThoseWhoWaitedInTheirLanguage(t *testing.T) {
	t.Parallel()
	s := alertedSite(t, storetest.SQLite(t))
	host, guest := named(s.Site, "Ann"), s.subscriber("Bob", pseudo...)
	game := host.Create("seat=me&seat=open&seat=open&first=host")
	guest.Post(game+"/join", "").Want(303)
	s.Clock.Advance(time.Hour)
	s.subscriber("Cat").Post(game+"/join", "").Want(303)
	if title := s.next("Bob", "").Title; plainWord.MatchString(title) {
		t.Errorf("it says %q", title)
	}
}

func TestAnAlertIsTriedAgainUntilItsSubscriptionIsGone(t *testing.T) {
	storetest.Slow(t)
	t.Parallel()
	s := alertedSite(t, storetest.SQLite(t))
	bob := s.subscriber("Bob")
	s.service.Answer(http.StatusServiceUnavailable, http.StatusCreated, http.StatusTemporaryRedirect, http.StatusGone, http.StatusNotFound)
	challenge(named(s.Site, "Ann"), bob, "")
	s.next("Bob", "Ann")
	s.Clock.Advance(2 * time.Second)
	s.next("Bob", "Ann")

	challenge(named(s.Site, "Cat"), bob, "")
	s.next("Bob", "Cat") // and the redirect is not followed
	for _, name := range []string{"Dan", "Eve"} {
		bob.Post("/me/alerts", s.service.Subscription("/Bob").Encode()).Want(204)
		challenge(named(s.Site, name), bob, "")
		if s.next("Bob", name); rowsOf(s.Site, "push_subscriptions") > 0 {
			t.Error("the subscription is kept")
		}
	}
	if rowsOf(s.Site, "jobs") > 0 || strings.Contains(s.Log(), s.service.URL) {
		t.Error("a job is left, or the log has the address")
	}
}

func TestAnAlertGoesToNoPrivateAddress(t *testing.T) {
	t.Parallel()
	service := pushtest.Start(t)
	s := &alerted{Site: apptest.Start(t, storetest.SQLite(t), func(s *node.Settings) { s.PushTransport = service.Confine }), service: service}
	challenge(s.Visitor(), s.subscriber("Bob"), "")
	apptest.Await(t, "the guard has refused", func() bool { return strings.Contains(s.Log(), "prohibited IP address") })
	if s.quiet(); rowsOf(s.Site, "jobs") > 0 {
		t.Error("it will be tried again")
	}
}

func TestSubscriptionsAreCheckedAndLimited(t *testing.T) {
	storetest.Each(t, func(t *testing.T, store storetest.Location) {
		s := alertedSite(t, store)
		me := s.Visitor()
		for _, bad := range [][2]string{
			{"endpoint", strings.Replace(s.service.URL, "https", "http", 1)}, {"endpoint", ""}, {"endpoint", s.service.URL + "/" + strings.Repeat("a", 2048)},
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
		if n := rowsOf(s.Site, "push_subscriptions"); n != 9 {
			t.Errorf("%d are kept", n)
		}
	})
}

func TestAPushServiceLearnsNeitherAGameNorWhoSharesOne(t *testing.T) {
	storetest.Slow(t)
	t.Parallel()
	s := alertedSite(t, storetest.SQLite(t))
	ann, bob := s.subscriber("Ann"), s.subscriber("Bob")
	game := challenge(ann, bob, "rules=standard,first=host")
	first := s.next("Bob", "Ann")
	s.Clock.Advance(time.Hour)
	bob.Post(game+"/join", "").Want(303)
	hers := s.next("Ann", "your turn")
	s.Clock.Advance(time.Hour)
	takeTurn(game, ann, bob)
	later := s.next("Bob", "Your turn")
	challenge(named(s.Site, "Cat"), bob, "")
	another := s.next("Bob", "Cat")

	topic := first.Header.Get("Topic")
	if !regexp.MustCompile(`^[\w-]{32}$`).MatchString(topic) || later.Header.Get("Topic") != topic {
		t.Errorf("%q is followed by %q", topic, later.Header.Get("Topic"))
	}
	if hers.Header.Get("Topic") == topic || another.Header.Get("Topic") == topic {
		t.Error("the topic is also that of another player, or of another game")
	}
	for _, alert := range s.service.Arrived() {
		claims, err := base64.RawURLEncoding.DecodeString(strings.Split(alert.Header.Get("Authorization"), ".")[1])
		if err != nil || strings.Contains(fmt.Sprint(alert.Header, string(claims)), alert.Game) {
			t.Errorf("the game is in %v or %s (%v)", alert.Header, claims, err)
		}
		if alert.Header.Get("Content-Length") != first.Header.Get("Content-Length") {
			t.Errorf("the length of %q gives it away", alert.Title)
		}
		if !strings.Contains(string(claims), `"sub":"https://127.0.0.1:`) {
			t.Errorf("the claims are %s", claims)
		}
	}
}

func TestAPushServiceGetsThePauseThatItAsksFor(t *testing.T) {
	storetest.Slow(t)
	t.Parallel()
	for _, status := range []int{http.StatusNotAcceptable, http.StatusTooManyRequests, http.StatusServiceUnavailable} {
		t.Run(strconv.Itoa(status), func(t *testing.T) {
			t.Parallel()
			s := alertedSite(t, storetest.SQLite(t))
			bob := s.subscriber("Bob")
			s.service.Answer(status)
			s.service.AskForPause("600")
			challenge(named(s.Site, "Ann"), bob, "")
			s.next("Bob", "Ann")
			withdrawn := named(s.Site, "Cat")
			game := challenge(withdrawn, bob, "")
			s.quiet() // another game waits too
			withdrawn.Post(game+"/resign", "").Want(303)

			s.Stop()
			s.Resume()
			s.Clock.Advance(599 * time.Second)
			s.quiet()
			s.Clock.Advance(time.Second)
			s.next("Bob", "Ann")
		})
	}
}

func TestRenewingConfirmsOnlyAStoredSubscriptionAndStoresNoVisitor(t *testing.T) {
	storetest.Each(t, func(t *testing.T, store storetest.Location) {
		s := alertedSite(t, store)
		ann, bob := s.subscriber("Ann"), named(s.Site, "Bob")
		hers, unknown := s.service.Subscription("/Ann").Encode(), s.service.Subscription("/unknown").Encode()
		ann.Post("/me/alerts", hers+"&alerts=renew&player="+path.Base(pageOf(ann)), "Accept-Language", "de").Want(204)
		ann.Post("/me/alerts", unknown+"&alerts=renew").Want(404)
		ann.Post("/me/alerts", hers+"&alerts=maybe").Want(422)
		s.Visitor().Post("/me/alerts", hers+"&alerts=renew").Want(404)
		bob.Post("/me/alerts", unknown+"&player="+path.Base(pageOf(ann))).Want(403)
		if rowsOf(s.Site, "players") != 2 || rowsOf(s.Site, "push_subscriptions") != 1 ||
			rowsOf(s.Site, `push_subscriptions WHERE language = 'de' AND player = $1`, path.Base(pageOf(ann))) != 1 {
			t.Error("a visitor or a subscription was stored, or the language was not")
		}
	})
}
