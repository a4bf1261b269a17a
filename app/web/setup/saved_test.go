package setup_test

import (
	"fmt"
	"net/url"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"tenthousand/app/apptest"
)

const grans = "classic,opening=500"

func naming(name, ruleSet string) string {
	return url.Values{"name": {name}, "rules": {ruleSet}}.Encode()
}

// saved is a player's sets as their download has them, and the path of each.
func saved(me *apptest.Client) (all string, paths []string) {
	var held struct {
		Sets []struct{ ID, Name, Rules string } `json:"rule_sets"`
	}
	me.Get("/me.json").Decode(&held)
	var sets []string
	for _, set := range held.Sets {
		sets, paths = append(sets, set.Name+": "+set.Rules), append(paths, "/me/rules/"+set.ID)
	}
	return strings.Join(sets, "; "), paths
}

func wantSaved(me *apptest.Client, want string) []string {
	me.T.Helper()
	got, paths := saved(me)
	if got != want {
		me.T.Fatalf("the saved rules are %q, want %q", got, want)
	}
	return paths
}

// ownCards is the rule text of the cards that a page offers before the presets.
func ownCards(page apptest.Reply) string {
	var texts []string
	for _, card := range page.Find(".own [name=rules]").EachIter() {
		texts = append(texts, card.AttrOr("value", ""))
	}
	return strings.Join(texts, " ")
}

func TestOnlySomeoneWhoHasChangedARuleIsOfferedToSaveIt(t *testing.T) {
	site := apptest.One(t)
	me := site.Visitor()
	me.Get("/new?with=real").WantCount("#keep-rules, #manage-rules, .own", 0)
	me.Get("/new?with=real&opening=500").WantCount("#keep-rules", 1).WantCount("#manage-rules, .own", 0)
	me.Get("/me/rules").Want(200, "You have none").WantCount("#save-rules", 0)
	me.Post("/me/rules", naming(" ", grans)).Want(422, "visible character")
	me.Post("/me/rules", naming("Gran", "target=7")).Want(422, "in steps of 500")
	if stored := site.Rows("players"); stored > 0 {
		t.Errorf("looking and being refused stored %d players", stored)
	}
}

func TestSavedRulesAreOfferedWhereverRulesAreChosenAndOnlyToTheirPlayer(t *testing.T) {
	site := apptest.One(t)
	me, other := site.Visitor(), site.Named("Bob")
	const name = `<i>Gran's</i> {x}`
	me.Post("/me/rules", naming(name, grans)).WantLocation("/me/rules")
	club := me.Post("/clubs", "name=Pub").Location()
	for _, path := range []string{"/new?with=real", "/clubs/new", club + "/edit", "/odds", "/strategy", "/learn/rule-picker"} {
		me.Get(path).WantText(".own b", name).WantAttr(".own input", "value", grans).WantCount("#manage-rules", 1)
	}
	me.Post("/games", "seat=me").Want(422).WantText(".own b", name)
	me.Get("/rules?rules="+grans).WantText(".tabs [aria-current]", name)
	me.Get("/new?rules="+grans).WantText("#summary b", name+", to 10,000").WantCount("[name=rules][checked]", 1).WantCount("#keep-rules", 0)

	set := wantSaved(me, name+": "+grans)[0]
	other.Get("/new?rules="+grans).WantCount(".own", 0).WantText("#summary b", "Classic with 1 change, to 10,000")
	other.Post(set+"/rename", "name=Mine").Want(404, "no longer among")
	other.Post(set+"/replace", "rules=wild").Want(404)
	other.Post(set+"/remove", "").Want(303)
	wantSaved(me, name+": "+grans)
}

func TestSavingLeadsBackToTheFormWithAllThatWasTyped(t *testing.T) {
	me := apptest.One(t).Visitor()
	const typed = "from=/new&seat=me&local_seats=2&dice=pad&seat_name=&seat_name=Zo%C3%AB&seat_name=Al&name=Ann&rules=classic&opening="
	me.Get("/me/rules?" + typed + "7").WantLocation("/new?" + typed + "7")
	page := me.Get("/me/rules?"+typed+"500").Want(200, "Classic with 1 change")
	page = me.Post("/me/rules", page.AsDrawn("#save-rules", "name", strings.Repeat("x", 25))).Want(422, "24 characters")
	page.WantAttr("#name", "value", strings.Repeat("x", 25))
	form := me.Get(me.Post("/me/rules", page.AsDrawn("#save-rules", "name", "Gran")).Location()).Want(200)
	form.WantText("#summary b", "Gran, to 10,000").WantAttr("#name", "value", "Ann")
	form.WantAttr("#seat-name-2", "value", "Zoë").WantAttr("#seat-name-3", "value", "Al")
	me.Post("/me/rules", naming("Gran", grans)+"&back=//example.com").WantLocation("/")
}

func TestASetIsReplacedRenamedAndRemovedButNeverOverwrittenByAccident(t *testing.T) {
	apptest.Each(t, func(_ *testing.T, site *apptest.Site) {
		me := site.Visitor()
		for range 2 { // a second tap
			me.Post("/me/rules", naming("Gran", grans)).Want(303)
		}
		me.Post("/me/rules", naming("gran ", "wild,target=3000")).Want(422, "already have rules called “Gran”")
		me.Post("/me/rules", naming("Nan", grans)).Want(422, "already, as “Gran”")
		me.Post("/me/rules", naming("pub", "standard,target=5000")).Want(303)
		sets := wantSaved(me, "Gran: "+grans+"; pub: standard,target=5000")
		gran, pub := sets[0], sets[1]
		me.Get("/new?rules=target=5000").WantText(".choice:has([name=rules][checked]) b", "pub")

		me.Post(pub+"/rename", "name=GRAN").Want(422).WantAttr("details[open] [aria-invalid]", "value", "GRAN")
		me.Post(pub+"/replace", "rules="+grans).Want(422, "already, as “Gran”")
		me.Post(pub+"/rename", "name=Pub").Want(303)
		me.Post(gran+"/replace", "rules=wild,target=3000&back=/odds").WantLocation("/odds")
		wantSaved(me, "Gran: wild,target=3000; Pub: standard,target=5000")
		for range 2 {
			me.Post(gran+"/remove", "").Want(303)
		}
		me.Post(gran+"/replace", "rules="+grans).Want(404, "no longer among").WantAttr("#save-rules [name=rules]", "value", grans)
		wantSaved(me, "Pub: standard,target=5000")
	})
}

func TestTenSetsAreTheMostEvenFromTwoNodesAndTheEleventhIsNotLost(t *testing.T) {
	apptest.TwoNodes(t, func(t *testing.T, site, other *apptest.Site) {
		me := site.Named("Ann")
		statuses := make([]int, 14)
		var posts sync.WaitGroup
		for i := range statuses {
			posts.Go(func() {
				form := naming(fmt.Sprint("Set ", i), fmt.Sprint("opening=", 50+50*i))
				reply, _ := me.At([]string{site.URL, other.URL}[i%2]).Try("POST", "/me/rules", form)
				statuses[i] = reply.Status
			})
		}
		posts.Wait()
		slices.Sort(statuses)
		before, sets := saved(me)
		if !slices.Equal(statuses, append(slices.Repeat([]int{303}, 10), 422, 422, 422, 422)) || len(sets) != 10 {
			t.Fatalf("the answers are %v, and the sets %s", statuses, before)
		}

		me.Get("/me/rules?rules="+grans).Want(200, "up to 10 rule sets").WantCount("#save", 0).WantCount("[action$=replace]", 10)
		page := me.Post("/me/rules", naming("Gran", grans)).Want(422, "up to 10 rule sets").WantAttr("#name", "value", "Gran")
		wantSaved(me, before)
		page = me.Get(me.Post(sets[0]+"/remove", page.AsDrawn("[action$=remove]")).Location())
		me.Post("/me/rules", page.AsDrawn("#save-rules", "name", "Gran")).Want(303)
		if after, _ := saved(me); !strings.HasPrefix(after, "Gran: "+grans) {
			t.Errorf("the sets are %s", after)
		}
	})
}

func TestRulesThatWerePlayedOutliveOtherGamesWithoutAName(t *testing.T) {
	apptest.Each(t, func(t *testing.T, site *apptest.Site) {
		me, friend := site.Named("Ann"), site.Named("Bob")
		offers := func(want string) {
			t.Helper()
			site.Clock.Advance(time.Minute)
			if got := ownCards(me.Get("/new?with=device")); got != want {
				t.Fatalf("set-up offers %q, want %q", got, want)
			}
		}
		me.Create("seat=me&seat=local&dice=pad&rules=" + grans)
		for _, form := range []string{"seat=local&dice=pad&rules=boxed", "seat=easy", "seat=easy&target=5000"} {
			me.Create("seat=me&" + form)
			offers(grans)
		}
		const theirs = "wild,target=3000"
		challenge := friend.Challenge(me, "rules="+theirs)
		offers(grans)
		me.Post(challenge+"/join", "").Want(303)
		offers(theirs + " " + grans)

		me.Post("/me/rules", naming("Gran", grans)).Want(303)
		offers(grans + " " + theirs)
		for _, minimum := range []string{"100", "150", "200", "100"} {
			me.Create("seat=me&seat=local&minimum=" + minimum)
			site.Clock.Advance(time.Minute)
		}
		const latest = grans + " standard,minimum=100 standard,minimum=200 standard,minimum=150"
		offers(latest)
		site.Command("rebuild")
		offers(latest)
	})
}

func TestTheNamesOfSetsAreErasedWithTheirAuthorsAndTheSetsWithThePlayer(t *testing.T) {
	site := apptest.One(t)
	me := site.Visitor()
	me.Post("/me/rules", naming("Gran", grans)).Want(303)
	me.Post("/me/rules", naming("Pub", "wild,target=3000")).Want(303)
	site.Command("reset-name", me.Page())
	me.Get("/new?with=real").WantText(".own b", "Your ownYour own")
	site.Command("ban", me.Page())
	me.Post("/me/rules", naming("Gran", "opening=100")).Want(422, "stopped you from typing names")
	me.Post("/me/delete", "confirm=on").Want(303)
	if left := site.Rows("rule_sets"); left > 0 {
		t.Errorf("%d sets are left", left)
	}
}

func TestSavedRulesAreInTheCatalogue(t *testing.T) {
	me := apptest.One(t).Visitor().Reader()
	me.Reads("/me/rules")
	me.Create("seat=me&seat=local&opening=100")
	me.Post("/me/rules", naming("1", grans)).Want(303)
	me.Reads("/new?with=computer", "/new?show=who", "/me/rules", "/me/rules?opening=100&back=/new")
	me.IsRefused("/me/rules", naming("1", "opening=100"), naming("2", grans))
}
