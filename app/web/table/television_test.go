package table_test

import (
	"regexp"
	"testing"

	"tenthousand/app/apptest"
	"tenthousand/static"
)

func TestATelevisionShowsOnlyTheServersDiceAndGoesOnToTheRematch(t *testing.T) {
	site := apptest.One(t)
	me, television := site.Visitor(), site.Visitor()
	thrown, own := me.Table(me.Create("seat=me&seat=local")), me.RealDice("standard")
	thrown.Send("/roll", "").Want(303)
	own.Roll("", "112335")
	television.Get(thrown.Path+"/tv").WantCount(".die", 6)
	television.Get(own.Path+"/tv").WantCount(".die", 0)
	television.Get(me.BeginDaily() + "/tv").Want(403)
	me.Post(own.Path+"/resign", "seat=0").Want(303)
	television.Get(own.Path+"/tv").Want(200, "Player 2 wins", "Show another table")
	next := me.Post(own.Path+"/rematch", "").Location()
	television.Get(own.Path + "/tv").WantLocation(next + "/tv")
}

func TestATelevisionsFilesUseNothingNewerThanChromium87(t *testing.T) {
	newer := regexp.MustCompile(`\d(cq|svh|dvh|lvh)|@container|:has\(|:is\(|:where\(|` +
		`aspect-ratio|[{;](translate|rotate|scale):|\.at\(|htmx\.`)
	for name, old := range map[string]bool{"tv.css": true, "tv.js": true, "site.css": false} {
		asset, _ := static.Find(static.Path(name))
		if found := newer.Find(asset.Body); old != (found == nil) {
			t.Errorf("%s has %q", name, found)
		}
	}
}
