package moderation_test

import (
	"net/url"
	"path"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/PuerkitoBio/goquery"

	"tenthousand/app/apptest"
	"tenthousand/app/cli"
	"tenthousand/events/storetest"
)

func TestOnlyTheLatestLinkOpensTheOperatorsPageAndOnlyUntilItExpires(t *testing.T) {
	apptest.TwoNodes(t, func(t *testing.T, site, other *apptest.Site) {
		ann := site.Named("Annabel")
		actions := "/admin" + ann.Page()
		isShutOut := func(c *apptest.Client, link string) {
			t.Helper()
			c.Get(link).Want(403, "admin-link")
			c.Get("/admin?q=Ann").Want(403).Lacks(path.Base(actions))
			for _, action := range []string{actions + "/ban", actions + "/lock-name", actions + "/delete", "/admin/sign-out"} {
				c.Post(action, "confirm=on").Want(403)
			}
		}
		isShutOut(ann, "/admin/AAAAAAAAAAAAAAAAAAAAAAAAAA")

		first, firstLink := site.Operator()
		first.At(other.URL).Get("/admin?q=Ann").Want(200, "Annabel")
		first.Post(actions+"/ban", "", "Sec-Fetch-Site", "cross-site").Want(403)
		first.Post(actions+"/praise", "").Want(404)
		first.Post(actions+"/delete", "").Want(422, "confirmed")
		isShutOut(ann, "/admin/"+path.Base(ann.Post("/me/link", "").Location()))

		second, secondLink := site.Operator()
		isShutOut(first, firstLink)
		site.Clock.Advance(59 * time.Minute)
		second.Get("/admin").Want(200)
		site.Clock.Advance(2 * time.Minute)
		isShutOut(second, secondLink)

		third, thirdLink := site.Operator()
		third.Post("/admin/sign-out", "").Want(303)
		isShutOut(third, thirdLink)

		ann.Get("/me").Want(200, "Annabel")
		site.WantRows(0, "measures")
		if strings.Contains(site.Log()+string(site.Backup()), path.Base(secondLink)) {
			t.Error("a link is logged or stored")
		}
	})
}

func TestTheOperatorDeletesAPlayerByCommandOrPage(t *testing.T) {
	apptest.Each(t, func(t *testing.T, site *apptest.Site) {
		boss, _ := site.Operator()
		game, ann, bob := site.Friends("")
		anns, bobs := ann.Page(), bob.Page()
		site.Command("delete-player", anns)
		ann.Get(anns).Want(404)
		bob.AwaitPage(game, "You win").Want(200, "A former player").Lacks("Ann")
		boss.Get(boss.Post("/admin"+bobs+"/delete", "confirm=on").Location()).
			Want(200, "Deleted: "+path.Base(anns), "Deleted: "+path.Base(bobs)).Lacks("Bob")

		var out strings.Builder
		args := []string{"ban", "nobody", "--data", site.Store.Folder, "--database-url", site.Store.URL}
		code := cli.Run(t.Context(), args, cli.Console{Out: &out, Err: &out})
		if code == 0 || !strings.Contains(out.String(), "nobody: there is no such player") {
			t.Errorf("exit %d: %s", code, &out)
		}
	})
}

func TestTheOperatorsSearchIgnoresCaseAndAccents(t *testing.T) {
	storetest.Sequential(t)
	apptest.Each(t, func(t *testing.T, site *apptest.Site) {
		boss, _ := site.Operator()
		const cyrillic = "D\u0435vil"
		names := map[string]string{}
		for _, name := range []string{"Évil", "Evils", cyrillic, "Straße", "Søren Łuk", "Ștefan", "ЖЕНЯ", "Ὀδυσσεύς", "50%_off", "Ann"} {
			c := site.Visitor()
			c.Post("/me", "name="+url.QueryEscape(name)).Want(303)
			names[c.ID()] = name
			if name == "Ann" {
				c.Post("/clubs", "name="+url.QueryEscape("CAFÉ Noir")).Want(303)
			}
		}
		evil := []string{"Évil", "Evils", cyrillic}
		for query, want := range map[string][]string{
			"évil": evil, "evil": evil, "ÉVIL": evil, "e\u0301vil": evil, "STRASSE": {"Straße"}, "soren luk": {"Søren Łuk"}, "ştef": {"Ștefan"},
			"Женя": {"ЖЕНЯ"}, "ΟΔΥΣΣΕΥΣ": {"Ὀδυσσεύς"}, "%_": {"50%_off"}, "cafe n": {"Ann"}, "e_il": nil, "\u0301": nil, "\xff\x00": nil,
		} {
			found := boss.Get("/admin?q=" + url.QueryEscape(query)).Want(200).Find(".case").Map(func(_ int, c *goquery.Selection) string {
				return names[c.AttrOr("data-player", "")]
			})
			slices.Sort(found)
			if !slices.Equal(found, slices.Sorted(slices.Values(want))) {
				t.Errorf("%q finds %q, want %q", query, found, want)
			}
		}
	})
}
