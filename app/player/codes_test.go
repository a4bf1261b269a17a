package player_test

import (
	"net/url"
	"path"
	"regexp"
	"strings"
	"testing"
	"time"

	"tenthousand/app/apptest"
)

// newCode returns the path of a new code, and the one that its QR code carries.
func newCode(owner *apptest.Client, headers ...string) (typed, scanned string) {
	typed = owner.Post("/me/code", "", headers...).Location()
	return typed, "/link/" + path.Base(owner.Get(typed, headers...).Want(200).Find("#link").AttrOr("value", ""))
}

func TestACodeLetsOneDeviceInOnAnyNodeAndLeavesTheSavedLink(t *testing.T) {
	apptest.TwoNodes(t, func(t *testing.T, site, other *apptest.Site) {
		phone, laptop := site.Named("Ann"), other.Visitor()
		saved := phone.Post("/me/link", "").Location()
		phone.Get("/me").WantCount(`form[action="/me/code"] #make-code`, 1)
		link, scanned := newCode(phone)
		code := path.Base(link)
		if !regexp.MustCompile(`^/link/[A-Z]{8}$`).MatchString(link) || !strings.HasPrefix(scanned, link) || scanned == link {
			t.Fatalf("the code is at %s, and is scanned as %s", link, scanned)
		}
		phone.Get(link).Want(200, "5 more minutes").WantText("#device-code", code[:4]+" "+code[4:]).WantCount(".qr", 1)
		phone.Post(link, "").WantLocation("/me")
		site.Visitor().Get(scanned).Want(200, "Play as Ann here?")
		if stored := strings.Join(site.Dump("link_codes"), ""); strings.Contains(stored+site.Log(), code) {
			t.Errorf("%s is stored or logged: %s", code, stored)
		}

		laptop.Get(strings.ToLower(link)).Want(200, "Play as Ann here?")
		laptop.Post(strings.ToLower(link), "").WantLocation("/me")
		laptop.Get("/me", "User-Agent", "Mozilla/5.0 (X11; Linux x86_64; rv:140.0) Gecko/20100101 Firefox/140.0").Want(200, "Ann")
		laptop.Get(link).WantLocation("/me")
		phone.Get(link).Want(200, "has been used", "Firefox on Linux").WantCount("#another-code", 1).WantCount(".qr", 0)
		for _, used := range []string{link, scanned} {
			site.Visitor().Get(used).Want(404, "works once")
			site.Visitor().Post(used, "").Want(404, "works once")
		}
		site.Visitor().Post(saved, "").Want(303)
	})
}

func TestACodeRunsOutAfterFiveMinutesAndIsSwept(t *testing.T) {
	apptest.Each(t, func(t *testing.T, site *apptest.Site) {
		ann := site.Named("Ann")
		link, scanned := newCode(ann)
		watch := "/me/code/" + path.Base(link)
		site.Clock.Advance(5*time.Minute - time.Second)
		site.Visitor().Get(link).Want(200)
		ann.Get(watch).Want(200, "1 more minute.")
		site.Named("Bob").Get(watch).Want(200, "has run out")
		site.Clock.Advance(time.Second)
		site.Visitor().Post(link, "").Want(404, "five minutes")
		site.Visitor().Post(scanned, "").Want(404, "five minutes")
		ann.Get(link).Want(200, "has run out").WantCount("#another-code", 1)

		site.Clock.Advance(4 * time.Minute)
		fresh, _ := newCode(ann)
		site.Restart(0, ann)
		apptest.Await(t, "the old code is swept", func() bool { return site.Rows("link_codes") == 1 })
		ann.Get(watch).Want(200, "has run out")
		site.Visitor().Post(fresh, "").Want(303)
	})
}

func TestAPlayerHasTheirNewestThreeCodes(t *testing.T) {
	apptest.Each(t, func(_ *testing.T, site *apptest.Site) {
		ann := site.Named("Ann")
		var links []string
		for range 4 {
			site.Clock.Advance(time.Second)
			links = append(links, ann.Post("/me/code", "").Location())
		}
		site.WantRows(3, "link_codes")
		for i, status := range []int{404, 200, 200, 200} {
			site.Visitor().Get(links[i]).Want(status)
		}
	})
}

func TestOfManyWhoUseOneCodeAtOnceOneGetsIn(t *testing.T) {
	apptest.TwoNodes(t, func(t *testing.T, site, other *apptest.Site) {
		ann := site.Named("Ann")
		link, _ := newCode(ann)
		in := 0
		for _, reply := range apptest.AtOnce(t, link, "", site.Visitor(), other.Visitor(), site.Visitor(), other.Visitor()) {
			if reply.Status == 303 {
				in++
			} else {
				reply.Want(404)
			}
		}
		if devices := ann.Get("/me/settings").Find(".devices li").Length(); in != 1 || devices != 2 {
			t.Errorf("%d got in, and there are %d devices", in, devices)
		}
	})
}

func TestASecondTapOnACodeGetsInAsTheSameDevice(t *testing.T) {
	apptest.TwoNodes(t, func(t *testing.T, site, other *apptest.Site) {
		ann, laptop := site.Named("Ann"), site.Named("Bob")
		link, _ := newCode(ann)
		before := laptop.Cookie()
		for _, reply := range apptest.AtOnce(t, link, "back=/daily", laptop, laptop.At(other.URL)) {
			reply.WantLocation("/daily")
		}
		laptop.Post(link, "back=/daily").WantLocation("/daily")
		unanswered := site.Visitor() // the same browser, had the first answer never reached it
		unanswered.Post(link, "", before...).Want(303)
		unanswered.Get("/me/settings").Want(200, "Ann").WantCount(".devices li", 2)

		laptop.Post("/me/sign-out", "devices=this").Want(303)
		site.Visitor().Post(link, "", before...).Want(404)
	})
}

func TestSigningOthersOutAndDeletionEndCodes(t *testing.T) {
	apptest.Each(t, func(_ *testing.T, site *apptest.Site) {
		for route, form := range map[string]string{"/me/sign-out": "devices=others", "/me/delete": "confirm=on"} {
			ann := site.Named("Ann")
			link, scanned := newCode(ann)
			ann.Post(route, form).Want(303)
			site.Visitor().Post(link, "").Want(404)
			site.Visitor().Post(scanned, "").Want(404)
			site.WantRows(0, "link_codes")
		}
	})
}

func TestPlayedHereBeforeTakesAPasteAndLeadsBackToThisSiteAlone(t *testing.T) {
	site := apptest.One(t)
	ann, laptop := site.Named("Ann"), site.Named("Bob")
	saved := ann.Post("/me/link", "").Location()
	form := laptop.Get("/link?back="+url.QueryEscape("/daily?a=1&b=2")).Want(200).WantAttr("#comeback", "method", "post")
	for typed, problem := range map[string]string{"<b>hello": "neither a code", "bcd fgh": "a table’s code"} {
		form = laptop.Post("/link", form.AsDrawn("#comeback", "code", typed)).Want(422, problem).WantAttr("#code", "value", typed)
	}
	laptop.Post("/link", "code=bcd+fgh").WantAttr("#to-table", "href", "/join/BCDFGH")
	laptop.Post("/link", "code=bcdf+ghjk").Want(404, "Check its letters").WantAttr("#code", "value", "bcdf ghjk")

	asking := laptop.Get(laptop.Post("/link", form.AsDrawn("#comeback", "code", "See http://other.example"+saved+".")).Location())
	kept := laptop.Get(laptop.Post("/me/link", asking.AsDrawn("form:has(#keep)")).Location()).Want(200, "Your way back to Bob")
	laptop.Post(saved, kept.AsDrawn("form:has(#follow)")).WantLocation("/daily?a=1&b=2")
	if strings.Contains(site.Log(), path.Base(saved)) {
		t.Error("the link is in the log")
	}
	for _, back := range []string{"//evil.example", "https://evil.example", `/\evil.example`, "/\t/evil.example", "javascript:1"} {
		site.Visitor().Post(saved, "back="+url.QueryEscape(back)).WantLocation("/me")
	}
}

func TestAPastedLinkLeavesNoWayInInASharedComputersHistory(t *testing.T) {
	site := apptest.One(t)
	saved, shared := site.Named("Ann").Post("/me/link", "").Location(), site.Visitor()
	visited := shared.Post("/link", "code="+site.URL+saved).Location()
	shared.Get(shared.Post(visited, "").Location()).Want(200, "Ann")
	shared.Post("/me/sign-out", "devices=this").Want(303)
	shared.Post(visited, "").Want(404)
	site.Visitor().Post(saved, "").Want(303)
}

func TestTheWaysToAnotherDeviceAreInTheCatalogue(t *testing.T) {
	site := apptest.One(t)
	owner := site.Visitor().Reader()
	link, _ := newCode(owner.Client)
	owner.Reads(link, "/link", "/link/1", "/me/code/1")
	owner.IsRefused("/link", "code=1")
	site.Visitor().Post(link, "").Want(303)
	owner.Reads(link)
}
