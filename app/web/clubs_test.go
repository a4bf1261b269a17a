package web_test

import (
	"encoding/json"
	"fmt"
	"path"
	"slices"
	"strings"
	"testing"
	"time"

	"tenthousand/app/apptest"
	"tenthousand/app/club"
	"tenthousand/app/figures"
	"tenthousand/events/storetest"
)

// family is a club as one of its members uses it.
type family struct {
	path string
	by   *apptest.Client
}

type clubJSON struct {
	Invitation string
	Members    []struct {
		Name        string
		Played, Won int
	}
}

func (f family) read() (c clubJSON) {
	f.by.T.Helper()
	if err := json.Unmarshal([]byte(f.by.Get(f.path+".json").Want(200).Body), &c); err != nil {
		f.by.T.Fatal(err)
	}
	return c
}

func (f family) stands(want string) {
	f.by.T.Helper()
	var rows []string
	for _, m := range f.read().Members {
		rows = append(rows, fmt.Sprintf("%s %d/%d", m.Name, m.Won, m.Played))
	}
	if slices.Sort(rows); strings.Join(rows, ", ") != want {
		f.by.T.Errorf("the league is %q, want %s", rows, want)
	}
}

func (f family) member(name string) string {
	return "member=" + f.by.Get(f.path).Find(".here label:contains('"+name+"') input").AttrOr("value", "")
}

// tonight seats these members, in the club's order.
func (f family) tonight(names ...string) table {
	form := "dice=pad"
	for _, name := range names {
		form += "&" + f.member(name)
	}
	return table{f.by.Post(f.path+"/games", form).Location(), f.by}
}

// smiths is Ann's club, with Gran, who is only a name, and Bob.
func smiths(site *apptest.Site) (anns, bobs family) {
	ann, bob := named(site, "Ann"), named(site, "Bob")
	anns = family{ann.Post("/clubs", "name=The+Smiths&rules=classic,target=1000").Location(), ann}
	site.Clock.Advance(time.Second)
	ann.Post(anns.path+"/members", "name=Gran").Want(303)
	site.Clock.Advance(time.Second)
	bob.Post(anns.read().Invitation, "").Want(303)
	return anns, family{anns.path, bob}
}

func TestEveryFinishedGameOfAClubCountsAndFollowsUndosAndRebuilds(t *testing.T) {
	apptest.Each(t, func(t *testing.T, site *apptest.Site) {
		anns, bobs := smiths(site)
		ann := anns.by
		ann.Post(anns.path+"/games", anns.member("Gran")).Want(422, "you have ticked 1")
		game := anns.tonight("Ann", "Gran", "Bob")
		game.score(0, 3000)
		anns.stands("Ann 0/1, Bob 0/1, Gran 1/1")
		game.undo().Want(303)
		anns.stands("Ann 0/0, Bob 0/0, Gran 0/0")
		game.score(900)
		game.send("/correct", "seat=1&turn=1&points=1200").Want(303)

		site.Clock.Advance(time.Minute)
		table{ann.Post(game.path+"/rematch", "").Location(), ann}.score(1000) // Gran now starts
		site.Clock.Set(time.Date(2028, 1, 1, 0, 0, 0, 0, time.UTC))
		online := ann.Create("seat=me&seat=open&opening=50&club=" + path.Base(anns.path))
		bobs.by.Get(bobs.path).Want(200, "At the table now")
		bobs.by.Post(online+"/join", "").Want(303)
		if target := ann.Game(online).State.Setup.Rules.Target; target != 1000 {
			t.Errorf("it is played to %d, and not by the club's rules", target)
		}
		ann.Post(online+"/resign", "").Want(303)

		shown := func() string {
			year, all := ann.Get(anns.path), ann.Get(anns.path+"?period=all")
			return strings.Join([]string{year.Text("#league tbody"), all.Text("#league tbody"), all.Text("#records dd"), all.Text("#rivals tbody")}, "|")
		}
		const want = "1Bob112Ann10|1Gran222Bob313Ann30|1,200Gran2Gran|Bob30–1Gran20–2"
		if got := strings.ReplaceAll(shown(), " ", ""); got != want {
			t.Errorf("the club shows %s", got)
		}
		before, store := shown(), site.Store.Open(t)
		if _, err := figures.Rebuild(t.Context(), store, func(float64) {}); err != nil || shown() != before {
			t.Errorf("after a rebuild (%v) it shows %s", err, shown())
		}
	})
}

func TestANameIsClaimedWithTheOwnersConsentAndKeepsItsRecord(t *testing.T) {
	apptest.Each(t, func(_ *testing.T, site *apptest.Site) {
		anns, bobs := smiths(site)
		anns.tonight("Ann", "Gran").score(0, 1000)
		gran, name := site.Visitor(), anns.member("Gran")
		gran.Post(anns.read().Invitation, "shown_name=x&name=Edith").Want(303)
		anns.tonight("Ann", "Edith").score(1000)

		gran.Post(anns.path+"/claim", name).Want(303)
		bobs.by.Post(anns.path+"/claim", name).Want(422, "Someone else has claimed")
		anns.stands("Ann 1/2, Bob 0/0, Edith 0/1, Gran 1/1")
		answer := fieldsOf(anns.by.Get(anns.path+"/members").Want(200, "Edith says that they are Gran"), "form.callout").Encode() + "&agree=on"
		gran.Post(anns.path+"/answer", answer+"&shown_to=").Want(403)
		for range 2 {
			anns.by.Post(anns.path+"/answer", answer).Want(303)
		}
		family{anns.path, gran}.stands("Ann 1/2, Bob 0/0, Edith 1/2")
	})
}

func TestARefusedFormLeadsBackToItsOwnPage(t *testing.T) {
	apptest.Each(t, func(t *testing.T, site *apptest.Site) {
		anns, bobs := smiths(site)
		members := anns.path + "/members"
		back := func(reply apptest.Reply) string { return reply.Find("#back").AttrOr("href", "") }

		if got := back(bobs.by.Post(anns.path+"/link", "", "Referer", site.URL+members).Want(403)); got != members {
			t.Errorf("the way back is %q", got)
		}
		for name, reply := range map[string]apptest.Reply{
			"another site's page": bobs.by.Post(anns.path+"/link", "", "Referer", "https://elsewhere.invalid"+members).Want(403),
			"what is not found":   bobs.by.Post("/invitations/gone", "", "Referer", site.URL+members).Want(404),
			"the page itself":     site.Visitor().Get(members).Want(403),
		} {
			if back(reply) != "" {
				t.Errorf("there is a way back to %s", name)
			}
		}
	})
}

func TestOnlyTheOwnerRunsAClubAndAnyoneElseCanLeave(t *testing.T) {
	apptest.Each(t, func(_ *testing.T, site *apptest.Site) {
		anns, bobs := smiths(site)
		ann, bob, link := anns.by, bobs.by, anns.read().Invitation
		for route, form := range map[string]string{
			"/edit": "name=Mine", "/link": "", "/close": "confirm=on", "/remove": anns.member("Gran"), "/hand-over": anns.member("Bob"),
		} {
			bob.Post(anns.path+route, form).Want(403, "owner")
		}
		ann.Post(anns.path+"/remove", "").Want(422, "hand it over first")
		ann.Post(anns.path+"/hand-over", anns.member("Gran")).Want(422, "has a device")
		ann.Post(anns.path+"/edit", "name=The+Joneses").Want(303)
		ann.Post(anns.path+"/link", "").Want(303)
		site.Visitor().Post(link, "").Want(404, "replaced")
		ann.Post(anns.path+"/remove", anns.member("Gran")).Want(303)
		ann.Post(anns.path+"/hand-over", anns.member("Bob")).Want(303)
		game := anns.tonight("Ann", "Bob")
		game.score(1000)
		ann.Post(anns.path+"/remove", "").Want(303)
		ann.Get(anns.path).Want(403)
		ann.Post(game.path+"/rematch", "").Want(403, "reserved")
		bobs.stands("Bob 0/1")
		bob.Get("/").Want(200, "The Joneses")

		bob.Post(anns.path+"/close", "").Want(422, "confirmed")
		bob.Post(anns.path+"/close", "confirm=on").Want(303)
		bob.Get(anns.path).Want(403)
		game.shows("#verdict", "Ann wins")
	})
}

func TestSomeoneOutsideSeesNothingOfAClub(t *testing.T) {
	site := oneSite(t)
	anns, _ := smiths(site)
	id, link, outsider := path.Base(anns.path), anns.read().Invitation, named(site, "Eve")
	waiting, solo := anns.by.Create("seat=me&seat=open&club="+id), anns.by.Create("seat=me&seat=easy&listed=on&club="+id)
	anns.by.Post(beginDaily(anns.by)+"/resign", "").Want(303)
	anns.by.Get(anns.path).Want(200, "1Ann0")

	for _, route := range []string{anns.path, anns.path + ".json", anns.path + "/members", anns.path + "/edit", "/new?club=" + id, "/clubs/none"} {
		outsider.Get(route).Want(403).Lacks("Smiths")
	}
	outsider.Post("/games", "seat=me&seat=easy&club="+id).Want(403)
	outsider.Post(waiting+"/join", "").Want(403, "reserved")
	for _, route := range []string{waiting, waiting + ".json", waiting + "/tv", solo + "/replay", "/", "/watch", "/players/" + string(anns.by.Game(solo).State.Setup.Host)} {
		body := outsider.Get(route).Want(200).Body
		if strings.Contains(body, "Smiths") || strings.Contains(body, id) || !strings.HasPrefix(route, "/games") && strings.Contains(body, solo) {
			t.Errorf("%s tells of the club, or lists its game", route)
		}
	}
	outsider.Get(link).Want(200, "The Smiths", "Join the club")
	outsider.Get(anns.path).Want(403)
}

func TestAClubsPagesHaveNoEnglishOfTheirOwn(t *testing.T) {
	site := oneSite(t)
	owner, member := reader{site.Visitor()}, reader{site.Visitor()}
	f := family{owner.Post("/clubs", "name=1").Location(), owner.Client}
	owner.reads("/clubs/new", f.path, f.path+"/edit")
	owner.Post(f.path+"/members", "name=2").Want(303)
	member.reads(f.read().Invitation, f.path, "/invitations/none")
	member.Post(f.read().Invitation, "shown_name=x&name=3").Want(303)
	member.Post(f.path+"/claim", f.member("2")).Want(303)
	game := f.tonight("2", "3")
	game.score(10000)
	owner.reads(game.path, game.path+"/correct?seat=0&turn=1")
	game.score(0)
	for _, r := range []reader{owner, member} {
		r.reads("/", f.path, f.path+"/members", game.path, game.path+"/tv")
	}
}

func TestClubsAndMembersAreLimitedAndAFormSentTwiceMakesOne(t *testing.T) {
	storetest.Slow(t)
	site := oneSite(t)
	me := named(site, "Ann")
	first := me.Post("/clubs", "name=Office&once=1").Location()
	if again := me.Post("/clubs", "name=Office&once=1").Location(); again != first {
		t.Errorf("it made %s and %s", first, again)
	}
	for range club.MostJoined - 1 {
		me.Post("/clubs", "name=Another").Want(303)
	}
	me.Post("/clubs", "name=Another").Want(422, "You are in 20 clubs")
	for n := 1; n < club.MostMembers; n++ {
		me.Post(first+"/members", fmt.Sprint("name=Clerk+", n)).Want(303)
	}
	me.Post(first+"/members", "name=clerk+1").Want(303)
	me.Post(first+"/members", "name=Late").Want(422, "500 members")
	site.Visitor().Post(family{first, me}.read().Invitation, "").Want(422, "500 members")
}

func TestAClubAndItsCodesAreTheSameOnAnotherNode(t *testing.T) {
	apptest.Each(t, func(t *testing.T, site *apptest.Site) {
		anns, bobs := smiths(site)
		other := apptest.Start(t, site.Store)
		other.Clock.Set(site.Clock.Now())
		bobs.by = bobs.by.At(other.URL)
		game := anns.tonight("Ann", "Gran")
		bobs.by.Get("/tv/" + codeOf(anns.by, game.path)).Want(303)
		table{game.path, anns.by.At(other.URL)}.score(1000)
		bobs.stands("Ann 1/1, Bob 0/0, Gran 0/1")
		anns.by.Post(anns.path+"/remove", anns.member("Bob")).Want(303)
		bobs.by.Get(bobs.path).Want(403)
	})
}
