package push

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/url"
	"time"

	"code.dny.dev/ssrf"
	webpush "github.com/SherClockHolmes/webpush-go"

	"tenthousand/app/jobs"
	"tenthousand/engine"
	"tenthousand/events/store"
	"tenthousand/views/words"
)

const (
	slowestSend = 5 * time.Second
	// recordSize is what every message is padded to. Some services refuse the protocol's largest.
	recordSize = 2048
)

var (
	errGone    = errors.New("the subscription is gone")
	errRefused = errors.New("trying again will not help")
)

// newClient is for addresses that visitors supply. Each is checked as it is
// dialled, after its name has been resolved. There is no proxy, and no redirect is followed.
func newClient(change func(*http.Transport)) *http.Client {
	dialer := &net.Dialer{Control: ssrf.New(ssrf.WithAnyPort()).Safe}
	transport := &http.Transport{
		DialContext: dialer.DialContext, ForceAttemptHTTP2: true, TLSHandshakeTimeout: slowestSend,
		MaxIdleConns: 32, IdleConnTimeout: time.Minute, MaxResponseHeaderBytes: 16 << 10,
	}
	if change != nil {
		change(transport)
	}
	return &http.Client{
		Transport: transport, Timeout: slowestSend,
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}
}

// message is what static/worker/worker.js shows.
type message struct {
	Title string        `json:"title"`
	Body  string        `json:"body"`
	Game  engine.GameID `json:"game,omitempty"`
	Page  string        `json:"page,omitempty"` // for one that is about no game
}

// send's errors never hold the endpoint, which is a secret of the subscriber's.
func (a *Alerts) send(ctx context.Context, to Subscription, n Notice) error {
	id := idOf(to.Endpoint)
	if until, _ := a.throttled.Get(id); until.After(a.Now()) {
		return jobs.NotBefore{Time: until, Cause: errors.New("the push service has asked for a pause")}
	}
	keys, err := a.loadKeys(ctx)
	if err != nil {
		return err
	}
	m := message{Game: n.game, Page: n.Page}
	m.Title, m.Body = n.Word(words.In(words.Negotiate(to.Language)))
	body, _ := json.Marshal(m) // strings cannot fail
	response, err := webpush.SendNotificationWithContext(ctx, body,
		&webpush.Subscription{Endpoint: to.Endpoint, Keys: webpush.Keys{Auth: to.Auth, P256dh: to.P256dh}},
		&webpush.Options{
			HTTPClient: a.client, RecordSize: recordSize, VAPIDPublicKey: keys.Public, VAPIDPrivateKey: keys.Private,
			Subscriber: subject(to.Origin, a.Contact), Topic: topic(keys, id, cmp.Or(n.Page, n.Key)), Urgency: webpush.UrgencyHigh,
			TTL: int(n.Lifetime.Seconds()),
		})
	if failed, ok := errors.AsType[*url.Error](err); ok && !errors.Is(err, ssrf.ErrProhibitedIP) {
		return failed.Err
	} else if ok {
		return fmt.Errorf("%w: %w", errRefused, failed.Err)
	} else if err != nil {
		return fmt.Errorf("%w: %w", errRefused, err)
	}
	response.Body.Close()
	switch status := response.StatusCode; {
	case status < http.StatusMultipleChoices:
		return nil
	case status == http.StatusNotFound, status == http.StatusGone:
		return errGone
	// Microsoft's service throttles with 406.
	case status == http.StatusRequestTimeout, status == http.StatusTooManyRequests, status == http.StatusNotAcceptable,
		status >= http.StatusInternalServerError:
		until := retryAfter(response.Header, a.Now())
		a.throttled.Add(id, until)
		return jobs.NotBefore{Time: until, Cause: fmt.Errorf("the push service answered %d", status)}
	default:
		return fmt.Errorf("%w: the push service answered %d", errRefused, status)
	}
}

// keys identify this site to push services. Every subscription is tied to them.
type keys struct {
	Public  string `db:"public_key"`
	Private string `db:"private_key"`
}

// PublicKey is what a browser subscribes with, in base64url.
func (a *Alerts) PublicKey(ctx context.Context) (string, error) {
	k, err := a.loadKeys(ctx)
	return k.Public, err
}

// loadKeys makes them if no node has yet.
func (a *Alerts) loadKeys(ctx context.Context) (keys, error) {
	if known := a.keys.Load(); known != nil {
		return *known, nil
	}
	k, found, err := store.Find[keys](ctx, a.Store, `SELECT public_key, private_key FROM push_keys`)
	if found {
		a.keys.Store(&k)
	}
	if found || err != nil {
		return k, err
	}
	k.Private, k.Public, err = webpush.GenerateVAPIDKeys()
	if err != nil {
		return k, err
	}
	err = a.Store.Write(store.SQL(`INSERT INTO push_keys (id, public_key, private_key) VALUES (1, $1, $2) ON CONFLICT DO NOTHING`,
		k.Public, k.Private))
	if err != nil {
		return k, err
	}
	return a.loadKeys(ctx)
}
