//go:build unix

package crossbrowser

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"time"
)

// endpoint is the URL of a driver, or of one browser that it has started.
// The protocol is at https://www.w3.org/TR/webdriver2/.
type endpoint string

var toDrivers = &http.Client{Timeout: time.Minute, Transport: &http.Transport{DisableKeepAlives: true}}

// nothing is an empty request, or an answer that is of no interest.
type nothing struct{}

type failure struct {
	Code    string `json:"error"`
	Message string `json:"message"`
}

func (f failure) Error() string { return f.Code + ": " + f.Message }

func get[Answer any](e endpoint, path string) (Answer, error) {
	return exchange[Answer](e, http.MethodGet, path, nil)
}

func post[Answer, Request any](e endpoint, path string, request Request) (answer Answer, err error) {
	body, err := json.Marshal(request)
	if err != nil {
		return answer, err
	}
	return exchange[Answer](e, http.MethodPost, path, body)
}

func exchange[Answer any](e endpoint, method, path string, body []byte) (answer Answer, err error) {
	request, err := http.NewRequest(method, string(e)+path, bytes.NewReader(body))
	if err != nil {
		return answer, err
	}
	request.Header.Set("Content-Type", "application/json")
	response, err := toDrivers.Do(request)
	if err != nil {
		return answer, err
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		var refused struct{ Value failure }
		if err := json.NewDecoder(response.Body).Decode(&refused); err != nil {
			return answer, fmt.Errorf("%s %s: %s", method, path, response.Status)
		}
		return answer, refused.Value
	}
	var reply struct{ Value Answer }
	err = json.NewDecoder(response.Body).Decode(&reply)
	return reply.Value, err
}

type capabilities struct {
	Proxy   *proxy   `json:"proxy,omitempty"`
	Firefox *program `json:"moz:firefoxOptions,omitempty"`
}

type proxy struct {
	Type   string   `json:"proxyType"`
	HTTP   string   `json:"httpProxy"`
	HTTPS  string   `json:"sslProxy"`
	Except []string `json:"noProxy"`
}

type program struct {
	Binary string   `json:"binary,omitempty"`
	Args   []string `json:"args,omitempty"`
}

func (e endpoint) ready() bool {
	status, err := get[struct{ Ready bool }](e, "/status")
	return err == nil && status.Ready
}

// begin starts a browser, and returns its endpoint and its version.
func (e endpoint) begin(wanted capabilities) (endpoint, string, error) {
	var request struct {
		Capabilities struct {
			AlwaysMatch capabilities `json:"alwaysMatch"`
		} `json:"capabilities"`
	}
	request.Capabilities.AlwaysMatch = wanted
	begun, err := post[struct {
		SessionID    string
		Capabilities struct{ BrowserVersion string }
	}](e, "/session", request)
	return e + "/session/" + endpoint(begun.SessionID), begun.Capabilities.BrowserVersion, err
}

func (e endpoint) navigate(url string) error {
	_, err := post[nothing](e, "/url", struct {
		URL string `json:"url"`
	}{url})
	return err
}

// leave drops the page and its cookies, which a site on another port would be sent.
func (e endpoint) leave() error {
	_, err := exchange[nothing](e, http.MethodDelete, "/cookie", nil)
	return errors.Join(err, e.navigate("about:blank"))
}

// evaluate returns the value of an expression, or what it promises.
func evaluate[Value any](e endpoint, expression string) (Value, error) {
	return post[Value](e, "/execute/sync", struct {
		Script string    `json:"script"`
		Args   []nothing `json:"args"`
	}{"return (" + expression + ")", []nothing{}})
}

type size struct {
	Width  int `json:"width"`
	Height int `json:"height"`
}

// resize sets the size of the window with its toolbars.
func (e endpoint) resize(to size) error {
	_, err := post[nothing](e, "/window/rect", to)
	return err
}

// screenshot is a PNG.
func (e endpoint) screenshot() ([]byte, error) { return get[[]byte](e, "/screenshot") }

type point struct {
	X int `json:"x"`
	Y int `json:"y"`
}

type action struct {
	Type string `json:"type"`
	*point
	Button *int   `json:"button,omitempty"`
	Key    string `json:"value,omitempty"`
}

type device struct {
	Type    string   `json:"type"`
	ID      string   `json:"id"`
	Actions []action `json:"actions"`
}

func (e endpoint) perform(kind string, actions ...action) error {
	_, err := post[nothing](e, "/actions", struct {
		Devices []device `json:"actions"`
	}{[]device{{kind, kind, actions}}})
	return err
}

// click presses the mouse on whatever is at a point of the viewport.
func (e endpoint) click(at point) error {
	left := new(0)
	return e.perform("pointer", action{Type: "pointerMove", point: &at},
		action{Type: "pointerDown", Button: left}, action{Type: "pointerUp", Button: left})
}

func (e endpoint) press(keys string) error {
	var actions []action
	for _, key := range keys {
		actions = append(actions, action{Type: "keyDown", Key: string(key)}, action{Type: "keyUp", Key: string(key)})
	}
	return e.perform("key", actions...)
}
