// Package tabletest puts a table together from the parts that were sent, as a script that reads them would.
package tabletest

import (
	"strings"

	"github.com/PuerkitoBio/goquery"
)

// Complete fills the gaps in a table from the whole one that came before it. A table that has none is returned as it is.
func Complete(sent, before string) string {
	if !strings.Contains(sent, " data-since=") {
		return sent
	}
	table, had := parse(sent), parse(before)
	table.Find("#table").RemoveAttr("data-since")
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
