package account_test

import (
	"archive/zip"
	"bytes"
	"encoding/json"
	"fmt"
	"path"
	"strings"
	"testing"

	"tenthousand/app/apptest"
	"tenthousand/app/audit"
)

func TestTheDownloadHasAllThatIsHeldAndNoSecret(t *testing.T) {
	apptest.Each(t, func(t *testing.T, site *apptest.Site) {
		anns, bobs := site.Smiths()
		ann := anns.By
		ann.GiveUpAfter(ann.Create("seat=me&seat=easy"), 2, apptest.SensibleChoice)
		anns.Tonight("Ann", "Gran").Score(1000)
		playing := ann.BeginDaily()
		ann.Solve("/puzzles/next", false)
		ann.Post(bobs.By.Page()+"/block", "").Want(303)
		bobs.By.Post(ann.Page()+"/report", "").Want(303)
		_, link := site.SecondDevice(ann)

		reply := ann.Get(ann.Get("/me/settings").Find("#download").AttrOr("href", "")).Want(200)
		archive, err := zip.NewReader(strings.NewReader(reply.Body), int64(len(reply.Body)))
		if err != nil || len(archive.File) != 4 || !strings.Contains(reply.Header.Get("Content-Disposition"), "2027-03-14.zip") {
			t.Fatalf("%v, %v", err, reply.Header)
		}
		files := map[string]string{}
		for _, f := range archive.File {
			var content bytes.Buffer
			if file, err := f.Open(); err == nil {
				_, _ = content.ReadFrom(file)
			}
			files[f.Name] = content.String()
			if _, err := audit.Check(&content); err != nil && f.Name != "me.json" && f.Name != playing[1:]+".json" {
				t.Errorf("%s: %v", f.Name, err)
			}
		}
		if files[playing[1:]+".json"] != strings.TrimSpace(ann.Get(playing+".json").Body)+"\n" {
			t.Error("a game in play tells more, or less, than its own JSON")
		}
		var lists map[string]any
		if err := json.Unmarshal([]byte(files["me.json"]), &lists); err != nil {
			t.Fatal(err)
		}
		for name, want := range map[string]int{
			"games": 3, "devices": 2, "clubs": 1, "blocks": 1, "reports": 1, "puzzle_answers": 1, "figures": 1, "alerts": 0,
		} {
			if list, ok := lists[name].([]any); !ok || len(list) != want {
				t.Errorf("%s is %v", name, lists[name])
			}
		}
		if !strings.Contains(files["me.json"], `"Gran"`) || strings.Contains(fmt.Sprint(lists["reports"]), bobs.By.ID()) {
			t.Errorf("the names are %v, and the reports %v", lists["names"], lists["reports"])
		}
		for _, secret := range []string{path.Base(link), strings.TrimPrefix(ann.Cookie()[1], "tenthousand=")} {
			if strings.Contains(files["me.json"], secret) {
				t.Error("it holds a secret")
			}
		}
	})
}
