package apptest

import (
	"encoding/json"
	"net/http"
	"net/url"
	"strings"
	"testing"

	"github.com/PuerkitoBio/goquery"
)

// Reply is a whole answer.
type Reply struct {
	Status int
	Header http.Header
	Body   string

	t     testing.TB
	asked string
}

// Want checks the status, and that the body holds each of some texts.
func (r Reply) Want(status int, texts ...string) Reply {
	r.t.Helper()
	if r.Status != status {
		r.t.Fatalf("%.200s: status %d, want %d\n%s", r.asked, r.Status, status, r.Text("body"))
	}
	for _, text := range texts {
		if !strings.Contains(r.Body, text) && !strings.Contains(r.Text("body"), text) {
			r.t.Fatalf("%.200s: %q is missing from\n%s", r.asked, text, r.Text("body"))
		}
	}
	return r
}

// Lacks checks that the body holds none of some texts.
func (r Reply) Lacks(texts ...string) Reply {
	r.t.Helper()
	shown := r.Text("body")
	for _, text := range texts {
		if strings.Contains(r.Body, text) || strings.Contains(shown, text) {
			r.t.Fatalf("%.200s: %q should not be in\n%s", r.asked, text, r.Body)
		}
	}
	return r
}

// WantText checks the whole text of a selector's elements.
func (r Reply) WantText(selector, text string) Reply {
	r.t.Helper()
	return r.equal(selector, r.Text(selector), text)
}

// WantCount checks how many elements a selector matches.
func (r Reply) WantCount(selector string, n int) Reply {
	r.t.Helper()
	return r.equal("the number of "+selector, r.Find(selector).Length(), n)
}

// WantAttr checks an attribute of a selector's first element.
func (r Reply) WantAttr(selector, name, value string) Reply {
	r.t.Helper()
	return r.equal(name+" of "+selector, r.Find(selector).AttrOr(name, ""), value)
}

// WantLocation checks that the reply is a redirect to a path.
func (r Reply) WantLocation(path string) {
	r.t.Helper()
	r.equal("the redirect", r.Location(), path)
}

// WantHeader checks a header's value, which is "" if there is none.
func (r Reply) WantHeader(name, value string) Reply {
	r.t.Helper()
	return r.equal(name, r.Header.Get(name), value)
}

func (r Reply) equal(what string, got, want any) Reply {
	r.t.Helper()
	if got != want {
		r.t.Fatalf("%.200s: %s is %#v, want %#v", r.asked, what, got, want)
	}
	return r
}

// Location checks that the reply is a redirect, and returns where it leads.
func (r Reply) Location() string {
	r.t.Helper()
	return r.Want(http.StatusSeeOther).Header.Get("Location")
}

// Find selects within the reply's HTML.
func (r Reply) Find(selector string) *goquery.Selection {
	document, _ := goquery.NewDocumentFromReader(strings.NewReader(r.Body)) // any text parses as HTML
	return document.Find(selector)
}

// Text is what a selector's elements say, with single spaces.
func (r Reply) Text(selector string) string {
	return strings.Join(strings.Fields(r.Find(selector).Text()), " ")
}

// Shows reports whether a text is there for a person to see or hear: not in an attribute, nor in anything hidden or closed.
func (r Reply) Shows(text string) bool {
	body := r.Find("body")
	body.Find("[hidden], template, script, dialog:not([open]), details:not([open]) > :not(summary)").Remove()
	return strings.Contains(strings.Join(strings.Fields(body.Text()), " "), text)
}

// Decode checks that the reply is a success, and reads its JSON.
func (r Reply) Decode(into any) {
	r.t.Helper()
	if err := json.Unmarshal([]byte(r.Want(http.StatusOK).Body), into); err != nil {
		r.t.Fatalf("%.200s: %v", r.asked, err)
	}
}

// Fields is what a page's form sends, apart from its buttons and boxes.
func (r Reply) Fields(form string) url.Values {
	fields := url.Values{}
	for _, input := range r.Find(form).First().Find("input[type=hidden], input[type=text]").EachIter() {
		fields.Add(input.AttrOr("name", ""), input.AttrOr("value", ""))
	}
	return fields
}

// AsDrawn is what a browser posts for a form, with some fields changed. Changes are names and values in turn.
func (r Reply) AsDrawn(form string, changes ...string) string {
	fields := url.Values{}
	for _, input := range r.Find(form).First().Find("input[type=hidden], input[type=text], input[checked]").EachIter() {
		fields.Set(input.AttrOr("name", ""), input.AttrOr("value", ""))
	}
	for i := 0; i < len(changes); i += 2 {
		fields.Set(changes[i], changes[i+1])
	}
	return fields.Encode()
}

// Figure is the one that a page shows under a label.
func (r Reply) Figure(label string) string {
	return r.Text(".figures dt:contains('" + label + "') + dd")
}

// Countdown is what a table's clock shows.
func (r Reply) Countdown() string { return r.Text("[role=timer]") }

// Language is the one that a page says it is in.
func (r Reply) Language() string { return r.Find("html").AttrOr("lang", "") }
