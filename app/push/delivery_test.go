package push_test

import (
	"encoding/base64"
	"fmt"
	"net/http"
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

func TestAnAlertIsTriedAgainUntilItsSubscriptionIsGone(t *testing.T) {
	storetest.Slow(t)
	t.Parallel()
	s := alertedSite(t, storetest.MigratedSQLite(t))
	bob := s.subscriber("Bob")
	s.service.Answer(http.StatusServiceUnavailable, http.StatusCreated, http.StatusTemporaryRedirect, http.StatusGone, http.StatusNotFound)
	s.Named("Ann").Challenge(bob, "")
	s.next("Bob", "Ann")
	s.Clock.Advance(2 * time.Second)
	s.next("Bob", "Ann")

	s.Named("Cat").Challenge(bob, "")
	s.next("Bob", "Cat") // and the redirect is not followed
	for _, name := range []string{"Dan", "Eve"} {
		bob.Post("/me/alerts", s.service.Subscription("/Bob").Encode()).Want(204)
		s.Named(name).Challenge(bob, "")
		s.next("Bob", name)
		s.WantRows(0, "push_subscriptions")
	}
	if s.Rows("jobs") > 0 || strings.Contains(s.Log(), s.service.URL) {
		t.Error("a job is left, or the log has the address")
	}
}

func TestAnAlertGoesToNoPrivateAddress(t *testing.T) {
	t.Parallel()
	service := pushtest.Start(t)
	s := &alerted{Site: apptest.Start(t, storetest.MigratedSQLite(t), func(s *node.Settings) { s.PushTransport = service.Confine }),
		service: service}
	s.Visitor().Challenge(s.subscriber("Bob"), "")
	apptest.Await(t, "the guard has refused", func() bool { return strings.Contains(s.Log(), "prohibited IP address") })
	s.quiet()
	s.WantRows(0, "jobs")
}

func TestAPushServiceLearnsNeitherAGameNorWhoSharesOne(t *testing.T) {
	storetest.Slow(t)
	t.Parallel()
	s := alertedSite(t, storetest.MigratedSQLite(t))
	ann, bob := s.subscriber("Ann"), s.subscriber("Bob")
	game := ann.Challenge(bob, "rules=standard,first=host")
	first := s.next("Bob", "Ann")
	s.Clock.Advance(time.Hour)
	bob.Post(game+"/join", "").Want(303)
	hers := s.next("Ann", "your turn")
	s.Clock.Advance(time.Hour)
	apptest.TakeTurn(game, ann, bob)
	later := s.next("Bob", "Your turn")
	s.Named("Cat").Challenge(bob, "")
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
			s := alertedSite(t, storetest.MigratedSQLite(t))
			bob := s.subscriber("Bob")
			s.service.Answer(status)
			s.service.AskForPause("600")
			s.Named("Ann").Challenge(bob, "")
			s.next("Bob", "Ann")
			withdrawn := s.Named("Cat")
			game := withdrawn.Challenge(bob, "")
			s.quiet() // another game waits too
			withdrawn.Post(game+"/resign", "").Want(303)

			s.Restart(0)
			s.Clock.Advance(599 * time.Second)
			s.quiet()
			s.Clock.Advance(time.Second)
			s.next("Bob", "Ann")
		})
	}
}
