// Package tabletest makes tables of every kind, and puts one together from the parts that were sent, as a script would.
package tabletest

import (
	"regexp"
	"strings"

	"github.com/PuerkitoBio/goquery"
)

var since = regexp.MustCompile(` data-since="[^"]*"`)

// Complete fills the gaps in a table from the whole one that came before it. A table that has none is returned as it is.
func Complete(sent, before string) string {
	if !since.MatchString(sent) {
		return sent
	}
	table, had := parse(since.ReplaceAllString(sent, "")), parse(before)
	for _, gap := range table.Find("[hx-preserve]").EachIter() {
		gap.ReplaceWithSelection(had.Find("#" + gap.AttrOr("id", "")))
	}
	html, _ := table.Html() // it is written to memory
	return html
}

func parse(html string) *goquery.Selection {
	document, _ := goquery.NewDocumentFromReader(strings.NewReader(html)) // any text parses
	return document.Find("body")
}
