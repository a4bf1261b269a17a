package history_test

import (
	"fmt"
	"strings"
	"testing"

	"tenthousand/app/apptest"
	"tenthousand/events/storetest"
	"tenthousand/views/words"
)

func TestAReplayShowsTheTableAsItStoodAtEachVersion(t *testing.T) {
	site := apptest.One(t)
	table := site.Visitor().RealDice("standard")
	table.Roll("", "112335")
	table.Roll("115", "124")
	table.Roll("1", "34")
	table.Undo().Want(303)
	table.Bank("1")
	for at, want := range map[string]string{
		"3": "0|1, 1, 2, 3, 3, 5", "4": "250|1, 1, 2, 3, 3, 5", "5": "250|1, 2, 4", "8": "Bust!|3, 4", "9": "250|1, 2, 4",
		"11": "+350|1, 2, 4", "12": "+350|1, 2, 4", "99999999999999999999999": "+350|1, 2, 4", "0": "|", "-5": "|",
	} {
		page := site.Visitor().Get(table.Path + "/replay?at=" + at).Want(200)
		got := page.Text(".pot b") + "|" + strings.TrimPrefix(page.Find(".throw").AttrOr("aria-label", ""), "The throw: ")
		if got != want {
			t.Errorf("at %s the table shows %s, want %s", at, got, want)
		}
	}
	for _, nonsense := range []string{"at=soon", "at=1.5", "speed=3"} {
		site.Visitor().Get(table.Path+"/replay?"+nonsense).Want(422, "must be")
	}

	page := table.By.Get(table.Path+"/replay?at=5&speed=2").Want(200, "Download as JSON", "can be reviewed once it is over")
	for selector, at := range map[string]int{
		"#first": 1, "#turn-back": 1, "#back": 4, "#forward": 6, "#turn-forward": 11, "#last": 11, ".log a": 11, ".chart a": 11,
	} {
		page.WantAttr(selector, "href", fmt.Sprintf("%s/replay?at=%d", table.Path, at))
	}
	page.Want(200, "url="+table.Path+"/replay?at=6&amp;speed=2").Lacks(`name="keep"`)
}

func TestEveryVersionOfEveryKindOfGameCanBeReplayed(t *testing.T) {
	storetest.Sequential(t)
	site := apptest.One(t)
	me, friend := site.Visitor(), site.Visitor()
	game := me.Create("seat=open&seat=open&seat=me&seat=hard&seat=open&rules=wild,target=1500,ending=last_round")
	friend.Post(game+"/join", "").Want(303)
	me.Post(game+"/start", "").Want(303)
	friend.Post(game+"/resign", "").Want(303)
	end := apptest.PlayOut(game, me)
	for at := 1; at <= end.Version; at++ {
		friend.Get(fmt.Sprintf("%s/replay?at=%d", game, at)).Want(200)
	}
	friend.Get(game+"/review").Want(200, "did not play the game out").WantCount("#whose a", 3)
	preview := friend.Get(game + "/replay?at=9999").Find(`meta[property^="og:"]:not([property="og:image"])`)
	for _, tag := range preview.EachIter() {
		text := tag.AttrOr("content", "")
		if strings.Contains(text, " win") || strings.Contains(text, words.In(words.English).Number(end.Scores[*end.Winner])) {
			t.Errorf("the preview spoils the result: %s", text)
		}
	}
	if preview.Length() < 3 {
		t.Errorf("the preview has %d tags", preview.Length())
	}
}
