package push

import (
	"errors"
	"net/http"
	"testing"
	"time"

	"tenthousand/app/jobs"
)

func TestTheSubjectIsAnHTTPSAddressOrOneForMail(t *testing.T) {
	for _, c := range []struct{ origin, contact, want string }{
		{"https://dice.example.org", "ann@example.org", "https://dice.example.org"},
		{"http://dice.example.org", "", "https://dice.example.org"},
		{"http://localhost:8080", "Ask at the bar", "https://localhost:8080"},
		{"http://localhost:8080", "http://example.org/ann", "https://localhost:8080"},
		{"http://localhost:8080", "https://example.org/ann", "https://example.org/ann"},
		{"http://127.0.0.1:8080", "mailto:ann@example.org", "ann@example.org"},
		{"https://localhost", "Ann <ann@example.org>", "ann@example.org"},
	} {
		if got := subject(c.origin, c.contact); got != c.want {
			t.Errorf("%s with %q gives %s, want %s", c.origin, c.contact, got, c.want)
		}
	}
}

var noon = time.Date(2027, time.March, 14, 12, 0, 0, 0, time.UTC)

func TestRetryAfterIsSecondsOrADateAndAtMostADay(t *testing.T) {
	for text, want := range map[string]time.Duration{
		"": 0, "soon": 0, "-5": 0, "120": 2 * time.Minute, "99999999999999999999": 24 * time.Hour,
		"Sun, 14 Mar 2027 13:00:00 GMT": time.Hour, "Sun, 14 Mar 2027 11:00:00 GMT": 0, "Fri, 31 Dec 9999 00:00:00 GMT": 24 * time.Hour,
	} {
		if got := retryAfter(http.Header{"Retry-After": {text}}, noon).Sub(noon); got != want {
			t.Errorf("%q gives %s, want %s", text, got, want)
		}
	}
}

func TestOneDevicesPauseDelaysNoOthersAlert(t *testing.T) {
	away := errors.New("no answer")
	long, short := jobs.NotBefore{Time: noon.Add(time.Hour), Cause: away}, jobs.NotBefore{Time: noon, Cause: away}
	for want, failures := range map[time.Time][]error{noon: {long, nil, short}, {}: {long, away}} {
		if got, _ := errors.AsType[jobs.NotBefore](soonest(failures)); !got.Time.Equal(want) {
			t.Errorf("it is tried again from %s, want %s", got.Time, want)
		}
	}
}
