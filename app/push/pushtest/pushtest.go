// Package pushtest stands in, on loopback, for a push service and the browser behind it.
package pushtest

import (
	"bytes"
	"context"
	"crypto/aes"
	"crypto/cipher"
	"crypto/ecdh"
	"crypto/hkdf"
	"crypto/rand"
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"net/url"
	"slices"
	"sync"
	"testing"
)

// Alert is a message as a browser reads it, and how it came.
type Alert struct {
	Title, Body, Game, Page string
	Path                    string      `json:"-"`
	Header                  http.Header `json:"-"`
}

// Service takes messages for any path.
type Service struct {
	*httptest.Server
	key  *ecdh.PrivateKey
	auth []byte

	mu       sync.Mutex
	arrived  []Alert
	statuses []int
	pause    string
}

// Start runs a service until the test ends.
func Start(t testing.TB) *Service {
	s := &Service{auth: []byte(rand.Text()[:16])}
	s.key, _ = ecdh.P256().GenerateKey(rand.Reader)
	s.Server = httptest.NewTLSServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		alert := Alert{Path: r.URL.Path, Header: r.Header}
		if err := s.read(r.Body, &alert); err != nil {
			t.Errorf("a message to %s cannot be read: %v", r.URL.Path, err)
		}
		s.mu.Lock()
		defer s.mu.Unlock()
		status := http.StatusCreated
		s.arrived = append(s.arrived, alert)
		if len(s.statuses) > 0 {
			status, s.statuses = s.statuses[0], s.statuses[1:]
		}
		w.Header().Set("Location", s.URL+"/elsewhere")
		if s.pause != "" {
			w.Header().Set("Retry-After", s.pause)
		}
		w.WriteHeader(status)
	}))
	t.Cleanup(s.Close)
	return s
}

// Answer sets the statuses of the next messages.
func (s *Service) Answer(statuses ...int) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.statuses = statuses
}

// AskForPause sets the Retry-After of every answer from now on.
func (s *Service) AskForPause(retryAfter string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.pause = retryAfter
}

// Arrived is every message so far.
func (s *Service) Arrived() []Alert {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.arrived)
}

// Subscription is the form that a browser would post for a path of this service.
func (s *Service) Subscription(path string) url.Values {
	encode := base64.RawURLEncoding.EncodeToString
	return url.Values{"endpoint": {s.URL + path}, "p256dh": {encode(s.key.PublicKey().Bytes())}, "auth": {encode(s.auth)}}
}

// Confine lets a transport trust this service and dial nothing else. Its own dialler, and so its guard, still has its say.
func (s *Service) Confine(t *http.Transport) {
	dial := t.DialContext
	t.TLSClientConfig = s.Client().Transport.(*http.Transport).TLSClientConfig.Clone()
	t.DialContext = func(ctx context.Context, network, address string) (net.Conn, error) {
		if address != s.Listener.Addr().String() {
			return nil, fmt.Errorf("%s is not the stand-in", address)
		}
		return dial(ctx, network, address)
	}
}

// Reach is [Service.Confine] without the guard.
func (s *Service) Reach(t *http.Transport) {
	t.DialContext = new(net.Dialer).DialContext
	s.Confine(t)
}

// read decrypts one record, as RFC 8291 says.
func (s *Service) read(body io.Reader, alert *Alert) error {
	const saltEnd, keyStart, keyEnd = 16, 21, 86
	record, err := io.ReadAll(body)
	if err != nil || len(record) < keyEnd {
		return errors.Join(err, io.ErrUnexpectedEOF)
	}
	sender, err := ecdh.P256().NewPublicKey(record[keyStart:keyEnd])
	if err != nil {
		return err
	}
	// With keys on the curve and these lengths, none of the next steps can fail.
	shared, _ := s.key.ECDH(sender)
	secret, _ := hkdf.Key(sha256.New, shared, s.auth, "WebPush: info\x00"+string(s.key.PublicKey().Bytes())+string(sender.Bytes()), 32)
	key, _ := hkdf.Key(sha256.New, secret, record[:saltEnd], "Content-Encoding: aes128gcm\x00", 16)
	nonce, _ := hkdf.Key(sha256.New, secret, record[:saltEnd], "Content-Encoding: nonce\x00", 12)
	block, _ := aes.NewCipher(key)
	sealed, _ := cipher.NewGCM(block)
	plain, err := sealed.Open(nil, nonce, record[keyEnd:], nil)
	if err != nil {
		return err
	}
	return json.Unmarshal(bytes.TrimSuffix(bytes.TrimRight(plain, "\x00"), []byte{2}), alert)
}
