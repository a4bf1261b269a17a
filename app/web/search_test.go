package web_test

import (
	"net/url"
	"path"
	"slices"
	"testing"

	"github.com/PuerkitoBio/goquery"

	"tenthousand/app/apptest"
)

func TestTheOperatorsSearchIgnoresCaseAndAccents(t *testing.T) {
	apptest.Each(t, func(t *testing.T, site *apptest.Site) {
		boss, _ := operator(site)
		const cyrillic = "D\u0435vil"
		names := map[string]string{}
		for _, name := range []string{"Évil", "Evils", cyrillic, "Straße", "Søren Łuk", "Ștefan", "ЖЕНЯ", "Ὀδυσσεύς", "50%_off", "Ann"} {
			c := site.Visitor()
			c.Post("/me", "name="+url.QueryEscape(name)).Want(303)
			if names[path.Base(pageOf(c))] = name; name == "Ann" {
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
			if slices.Sort(found); !slices.Equal(found, slices.Sorted(slices.Values(want))) {
				t.Errorf("%q finds %q, want %q", query, found, want)
			}
		}
	})
}
