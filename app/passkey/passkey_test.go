package passkey_test

import (
	"net/http"
	"strings"
	"sync"
	"testing"
	"time"

	"tenthousand/app/apptest"
	"tenthousand/app/node"
	"tenthousand/app/passkey"
	"tenthousand/app/passkey/passkeytest"
	"tenthousand/events/storetest"
)

const (
	unknown = "This site does not know that passkey"
	expired = "That took too long"
	invalid = "did not pass this site’s check"
	iPhone  = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_4 like Mac OS X) AppleWebKit/605.1.15 Version/18.4 Mobile/15E148 Safari/604.1"
)

func atLocalhost(s *node.Settings) { s.PublicURL = passkeytest.Origin }

func twoNodes(t *testing.T, test func(t *testing.T, site, other *apptest.Site)) {
	storetest.EachMigrated(t, func(t *testing.T, db storetest.Location) {
		bus := storetest.NATS(t).URL
		site := apptest.Start(t, db, atLocalhost, func(s *node.Settings) { s.NATSURL = bus })
		test(t, site, apptest.Start(t, db, atLocalhost, func(s *node.Settings) { s.NATSURL, s.Now = bus, site.Clock.Now }))
	})
}

func next(reply apptest.Reply) string {
	var onward struct{ Next string }
	reply.Want(http.StatusOK).Decode(&onward)
	return onward.Next
}

func removal(c *apptest.Client) string {
	return c.Get("/me/settings").Find("#passkeys form").AttrOr("action", "")
}

func TestAPasskeyBringsAPlayerBackWhicheverNodeAsksAndWhicheverIsAnswered(t *testing.T) {
	twoNodes(t, func(t *testing.T, site, other *apptest.Site) {
		ann, key := site.Named("Ann"), passkeytest.New(t)
		ann.At(other.URL).Post("/me/passkeys", key.Create(ann.Post("/me/passkeys/options", "")), "User-Agent", iPhone).Want(200)
		ann.Get("/me/settings").Want(200, "Safari on iOS", "Saved 14 Mar", "Not used yet")
		id := ann.ID()
		ann.Post("/me/sign-out", "devices=this").Want(303)

		site.Clock.Advance(48 * time.Hour)
		phone := site.Visitor()
		if to := next(phone.Post("/passkey", key.Get(phone.At(other.URL).Post("/passkey/options", "")))); to != "/me" || phone.ID() != id {
			t.Errorf("the new phone is %s, and is led to %s", phone.ID(), to)
		}
		phone.Get("/me/settings").Want(200, "Last used 16 Mar")
	})
}

func TestAnAnswerThatReachesTwoNodesAtOnceLetsInOneBrowser(t *testing.T) {
	twoNodes(t, func(_ *testing.T, site, other *apptest.Site) {
		ann, phone := site.Named("Ann"), site.Visitor()
		key := passkeytest.Save(ann)
		options := phone.Post("/passkey/options", "")
		answer, cookie := key.Get(options), (&http.Response{Header: options.Header}).Cookies()[0]
		var all sync.WaitGroup
		for _, at := range []*apptest.Site{site, other, site, other} {
			tab := at.Visitor()
			all.Go(func() { _, _ = tab.Try(http.MethodPost, "/passkey", answer, "Cookie", cookie.Name+"="+cookie.Value) })
		}
		all.Wait()
		site.WantRows(2, "devices WHERE player = $1", ann.ID())
	})
}

func TestAChallengeIsForOneAnswerFromOneBrowserWithinFiveMinutes(t *testing.T) {
	apptest.Each(t, func(_ *testing.T, site *apptest.Site) {
		ann, phone := site.Named("Ann"), site.Visitor()
		key := passkeytest.Save(ann)

		options := phone.Post("/passkey/options", "")
		site.Visitor().Post("/passkey", key.Get(options)).Want(409, expired)
		phone.Post("/passkey", key.Forged().Get(options)).Want(422, invalid)
		phone.Post("/passkey", key.Get(options)).Want(409, expired)

		late := key.Get(phone.Post("/passkey/options", ""))
		site.Clock.Advance(time.Second)
		inTime := key.Get(phone.Post("/passkey/options", ""))
		site.Clock.Advance(passkey.ChallengeLife - time.Second)
		phone.Post("/passkey", late).Want(409, expired)
		phone.Post("/passkey", inTime).Want(200)

		site.Visitor().Post("/passkey/options", "").Want(200)
		site.WantRows(1, "passkey_challenges")
	}, atLocalhost)
}

func TestAFloodOfChallengesEndsTheOldestAndLocksNobodyOut(t *testing.T) {
	apptest.Each(t, func(_ *testing.T, site *apptest.Site) {
		key := passkeytest.Save(site.Named("Ann"))
		site.Exec(`WITH RECURSIVE flood (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM flood WHERE n < $1)
			INSERT INTO passkey_challenges SELECT CAST(n AS TEXT), '', '', '', CAST($2 AS BIGINT) + n FROM flood`,
			passkey.MostChallenges, site.Clock.Now().UnixMilli())
		phone := site.Visitor()
		options := phone.Post("/passkey/options", "")
		site.WantRows(passkey.MostChallenges, "passkey_challenges")
		site.WantRows(0, "passkey_challenges WHERE challenge = '1'")
		phone.Post("/passkey", key.Get(options)).Want(200)
	}, atLocalhost)
}

func TestOneBrowserCanAskForOnlySoManyChallenges(t *testing.T) {
	site := apptest.One(t, atLocalhost, func(s *node.Settings) { s.RateLimit = true })
	eager := site.Visitor()
	for range 20 {
		eager.Post("/passkey/options", "").Want(200)
	}
	eager.Post("/passkey/options", "").Want(429)
	site.Visitor().Post("/passkey/options", "").Want(200)
}

func TestAWrongAnswerIsRefusedInWords(t *testing.T) {
	site := apptest.One(t, atLocalhost)
	ann, phone := site.Named("Ann"), site.Visitor()
	key := passkeytest.Save(ann)
	for _, form := range []string{"", "credential=%7B%7D", "credential=%00"} {
		ann.Post("/me/passkeys", form).Want(422, invalid)
		phone.Post("/passkey", form).Want(422, invalid)
	}
	passkeytest.New(t).SignIn(phone).Want(404, unknown)

	bob := site.Named("Bob")
	bob.Post("/me/passkeys", key.Forged().Create(bob.Post("/me/passkeys/options", ""))).Want(422, invalid)
	key.Origin = "https://elsewhere.test"
	key.SignIn(phone).Want(422, invalid)
	key.Origin = passkeytest.Origin
	key.SignIn(phone).Want(200)
	phone.Get("/me").WantText("h1", "Ann")
}

func TestOnlyItsPlayerRemovesAPasskeyAndItThenLetsNobodyIn(t *testing.T) {
	apptest.Each(t, func(_ *testing.T, site *apptest.Site) {
		ann := site.Named("Ann")
		kept := passkeytest.Save(ann)
		site.Clock.Advance(time.Minute)
		removed, path := passkeytest.Save(ann), removal(ann)
		site.Named("Bob").Post(path, "").Want(303)
		removed.SignIn(site.Visitor()).Want(200)

		ann.Post(path, "").Want(303)
		ann.Get(ann.Post(path, "").Location()).Want(200, "The passkey is removed").WantCount("#passkeys li", 1)
		removed.SignIn(site.Visitor()).Want(404, unknown)
		kept.SignIn(site.Visitor()).Want(200)
	}, atLocalhost)
}

func TestAPlayerHasOnlySoManyPasskeysAndEachIsKeptFromBeingSavedTwice(t *testing.T) {
	apptest.Each(t, func(t *testing.T, site *apptest.Site) {
		ann := site.Named("Ann")
		for range passkey.Most - 1 {
			passkeytest.Save(ann)
		}
		options := ann.Post("/me/passkeys/options", "")
		var told struct{ ExcludeCredentials []struct{ ID string } }
		if options.Decode(&told); len(told.ExcludeCredentials) != passkey.Most-1 {
			t.Errorf("the browser is told of %d", len(told.ExcludeCredentials))
		}
		passkeytest.Save(ann)
		ann.Post("/me/passkeys", passkeytest.New(t).Create(options)).Want(422, "up to 20 passkeys")
		ann.Post("/me/passkeys/options", "").Want(422, "up to 20 passkeys")
	}, atLocalhost)
}

func TestSigningOutOthersLeavesThemNoPasskeyTicketOrHalfSavedKey(t *testing.T) {
	twoNodes(t, func(t *testing.T, site, other *apptest.Site) {
		ann, thief, played := site.Named("Ann"), other.Visitor(), other.Named("Bob")
		ann.Get("/me/settings").Lacks("All your passkeys stop working")
		key := passkeytest.Save(ann)
		key.SignIn(thief).Want(200)
		ticket := next(key.SignIn(played))
		halfSaved := passkeytest.New(t).Create(thief.Post("/me/passkeys/options", ""))

		ann.Get("/me/settings").Want(200, "All your passkeys stop working")
		ann.Post("/me/sign-out", "devices=others").Want(303)
		thief.Post("/me/passkeys", halfSaved).Want(403)
		key.SignIn(thief).Want(404, unknown)
		played.Post(ticket, "").Want(404)
		site.WantRows(0, "passkeys")
	})
}

func TestTheDownloadSaysThatAPasskeyExistsAndADeletionErasesIt(t *testing.T) {
	apptest.Each(t, func(t *testing.T, site *apptest.Site) {
		ann := site.Named("Ann")
		key := passkeytest.Save(ann)
		ann.Post("/me/passkeys/options", "").Want(200)
		const want = `"passkeys":[{"site":"localhost","browser":"","system":"","made":"2027-03-14T12:00:00Z","last_used":null}]`
		if held := ann.Get("/me.json").Body; !strings.Contains(held, want) {
			t.Errorf("the download is %s", held)
		}
		ann.Post("/me/delete", "confirm=on").Want(303)
		site.WantRows(0, "passkeys")
		site.WantRows(0, "passkey_challenges")
		key.SignIn(site.Visitor()).Want(404, unknown)
	}, atLocalhost)
}

func TestABannedPlayerComesBackBanned(t *testing.T) {
	site := apptest.One(t, atLocalhost)
	ann, phone := site.Named("Ann"), site.Visitor()
	key := passkeytest.Save(ann)
	operator, _ := site.Operator()
	operator.Post("/admin/players/"+ann.ID()+"/ban", "").Want(303)
	key.SignIn(phone).Want(200)
	phone.Get("/me").WantCount("#banned", 1)
}

func TestABrowserThatHasPlayedIsAskedFirstByATicketThatWorksOnce(t *testing.T) {
	apptest.Each(t, func(_ *testing.T, site *apptest.Site) {
		ann, bob := site.Named("Ann"), site.Named("Bob")
		key, code := passkeytest.Save(ann), ann.Post("/me/code", "").Location()
		ticket := next(key.SignIn(bob))
		bob.Get("/me").WantText("h1", "Bob")
		bob.Get(ticket).Want(200, "Ann")
		bob.Post(ticket, "").Want(303)
		bob.Get("/me").WantText("h1", "Ann")
		site.Visitor().Post(ticket, "").Want(404)
		site.Visitor().Post(code, "").Want(303)
	}, atLocalhost)
}

func TestAStoredBrowserWithNothingToLoseIsNotAskedAndGoesBackToWhereItWas(t *testing.T) {
	site := apptest.One(t, atLocalhost)
	key, phone := passkeytest.Save(site.Named("Ann")), site.Visitor()
	phone.Post("/me", "tips=off").Want(303)
	for _, c := range []struct{ back, want string }{{"/daily", "/daily"}, {"//elsewhere.test", "/me"}} {
		if to := next(phone.Post("/passkey", key.Get(phone.Post("/passkey/options", ""))+"&back="+c.back)); to != c.want {
			t.Errorf("%s leads to %s", c.back, to)
		}
		phone.Get("/me").WantText("h1", "Ann")
	}
}

func TestAMergerByPasskeyEndsOnlyTheAbsorbedPlayersPasskeys(t *testing.T) {
	site := apptest.One(t, atLocalhost)
	ann, bob := site.Named("Ann"), site.Visitor()
	game := bob.Create("seat=me&seat=local")
	anns, bobs := passkeytest.Save(ann), passkeytest.Save(bob)
	bob.Post(next(anns.SignIn(bob)), "merge=on").Want(303)
	ann.Get("/me").WantCount(`#history a[href^="`+game+`"]`, 1)
	bobs.SignIn(site.Visitor()).Want(404, unknown)
	anns.SignIn(site.Visitor()).Want(200)
}

func TestAPlayersOwnBrowserStaysOneDevice(t *testing.T) {
	site := apptest.One(t, atLocalhost)
	ann := site.Named("Ann")
	if to := next(passkeytest.Save(ann).SignIn(ann)); to != "/me" {
		t.Errorf("she is led to %s", to)
	}
	site.WantRows(1, "devices")
}
