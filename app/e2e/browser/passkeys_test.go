package browser_test

import (
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/webauthn"
	"github.com/chromedp/chromedp"

	"tenthousand/app/apptest"
	"tenthousand/app/node"
	"tenthousand/events/storetest"
	"tenthousand/views/words"
)

// phone is a window with a keychain, which reaches a site as localhost.
type phone struct {
	*window
	keychain webauthn.AuthenticatorID
}

func newPhone(w *window, address string) phone {
	w.t.Helper()
	w.site = &apptest.Site{URL: strings.Replace(address, "127.0.0.1", "localhost", 1)}
	call(w, webauthn.Enable, webauthn.EnableParams{})
	added, err := chromedp.Call(w.ctx, webauthn.AddVirtualAuthenticator, webauthn.AddVirtualAuthenticatorParams{
		Options: &webauthn.VirtualAuthenticatorOptions{
			Protocol: webauthn.AuthenticatorProtocolCtap2, Transport: webauthn.AuthenticatorTransportInternal,
			HasResidentKey: true, HasUserVerification: true, IsUserVerified: true, AutomaticPresenceSimulation: true,
			DefaultBackupEligibility: true, DefaultBackupState: true,
			HasCmtgKey: true, // or it takes no credential from cdproto, which always sends a field of that extension
		},
	})
	if err != nil {
		w.t.Fatal(err)
	}
	return phone{w, added.AuthenticatorID}
}

// byCode signs in without leaving the player a private link.
func (p phone) byCode(c *apptest.Client) phone {
	p.t.Helper()
	p.open(c.Post("/me/code", "").Location()).tap("#follow")
	p.await(element("#only-here"))
	return p
}

// syncTo copies the passkeys, as a password manager does.
func (p phone) syncTo(others ...phone) {
	p.t.Helper()
	kept, err := chromedp.Call(p.ctx, webauthn.GetCredentials, webauthn.GetCredentialsParams{AuthenticatorID: p.keychain})
	if err != nil || len(kept.Credentials) != 1 {
		p.t.Fatalf("the keychain has %v (%v)", kept, err)
	}
	kept.Credentials[0].ActiveCmtgKeyIndex = nil // which Chromium gives, but does not take
	for _, other := range others {
		synced := webauthn.AddCredentialParams{AuthenticatorID: other.keychain, Credential: kept.Credentials[0]}
		call(other.window, webauthn.AddCredential, synced)
	}
}

func (p phone) allowPrompts(allowed bool) {
	call(p.window, webauthn.SetUserVerified, webauthn.SetUserVerifiedParams{AuthenticatorID: p.keychain, IsUserVerified: allowed})
}

// balancer has one node give every challenge, and the other do all else.
func balancer(t *testing.T, asks, answers *apptest.Site) string {
	proxy := httptest.NewServer(&httputil.ReverseProxy{Rewrite: func(r *httputil.ProxyRequest) {
		to := answers
		if strings.HasSuffix(r.In.URL.Path, "/options") {
			to = asks
		}
		r.Out.URL = &url.URL{Scheme: "http", Host: strings.TrimPrefix(to.URL, "http://"), Path: r.In.URL.Path, RawQuery: r.In.URL.RawQuery}
	}, ErrorHandler: func(w http.ResponseWriter, _ *http.Request, _ error) { w.WriteHeader(http.StatusBadGateway) }})
	t.Cleanup(proxy.Close)
	return proxy.URL
}

func TestOneTapSavesAPlayerAndOneBringsThemBackOnAnotherNodeWithTheOldPhoneGone(t *testing.T) {
	bus := storetest.NATS(t).URL
	site, open := start(t, func(s *node.Settings) { s.NATSURL = bus })
	other := apptest.Start(t, site.Store, func(s *node.Settings) { s.NATSURL = bus })
	address := balancer(t, site, other)
	ann := site.Named("Annabel")
	old, replacement, stranger := newPhone(open(), address).byCode(ann), newPhone(open(), address), newPhone(open(), other.URL)
	ann.Post("/me/sign-out", "devices=this").Want(303)

	old.tap("#only-here a")
	old.tap("#save-passkey")
	old.see(".saved", "Your passkey is saved")
	old.tap("#save-passkey")
	old.see("[data-when=already]", "already has your passkey")
	old.syncTo(replacement, stranger)
	old.tap("#sign-out-this summary")
	old.tap("#sign-out-this button")
	old.see("h1", "Signed out")

	replacement.open("/link").tap("#use-passkey")
	replacement.see("h1", "Annabel")
	replacement.tap("#to-settings")
	replacement.see("#passkeys", "Last used")
	replacement.tap("#passkeys summary")
	replacement.tap("#passkeys button")
	replacement.see(".saved", "The passkey is removed")
	replacement.wantNoComplaints()

	stranger.open("/link").tap("#use-passkey")
	stranger.see("[data-when=refused]", "This site does not know that passkey")
}

// clubGame is under way, and its player has something to lose.
func clubGame(c *apptest.Client) string {
	c.Post("/clubs", "name=Pub").Want(303)
	return c.Create("seat=me&seat=local&dice=pad&rules=classic")
}

func TestTheOfferIsSpentWhenItIsSeenAndOutlastsACancelledPrompt(t *testing.T) {
	site, open := start(t)
	ann := site.Named("Annabel")
	game := clubGame(ann)
	me := newPhone(open(), site.URL).byCode(ann)
	me.resize(360, 400)
	me.open(game).await(element("#enter"))
	if eval[bool](me.window, `!!customElements.get("pass-key")`) {
		t.Error("a table in play has loaded the script")
	}
	ann.Table(game).Score(0, 10000)
	me.see("#save-passkey", "Save a passkey")
	me.settle()
	site.WantRows(0, "way_back_offers")

	me.allowPrompts(false)
	me.tap("#save-passkey")
	me.see("[data-when=cancelled]", "A private link works anywhere")
	me.see("#make-link", "Get a private link")
	eval[bool](me.window, element("#way-back")+`.scrollIntoView({block: "center"}), true`)
	apptest.Await(t, "the offer is spent", func() bool { return site.Rows("way_back_offers") == 1 })
	me.allowPrompts(true)
	me.tap("#save-passkey")
	me.see("#way-back [data-when=saved]", "Your passkey is saved")
	me.wantNoComplaints()
}

func TestWithoutPasskeysTheOfferIsThePrivateLink(t *testing.T) {
	site, open := start(t)
	for _, lack := range []func(*window){
		func(w *window) { w.site = site }, // at an IP address
		func(w *window) { w.runFirst("delete window.PublicKeyCredential") },
	} {
		ann := site.Named("Annabel")
		game := clubGame(ann)
		ann.Table(game).Score(0, 10000)
		me := newPhone(open(), site.URL)
		lack(me.window)
		me.byCode(ann).open(game).tap("#make-link")
		me.see("h1", "Your private link")
		site.Visitor().Post(eval[string](me.window, "location.pathname"), "").Want(303)
		me.wantNoComplaints()
	}
}

func TestWithoutTheScriptOpeningTheFinaleSpendsTheOffer(t *testing.T) {
	site, open := start(t)
	ann := site.Named("Annabel")
	game := clubGame(ann)
	ann.Table(game).Score(0, 10000)
	me := newPhone(open(), site.URL).byCode(ann)
	me.withoutScripts().open(game).see("#make-link", "Get a private link")
	apptest.Await(t, "the offer is spent", func() bool { return site.Rows("way_back_offers") == 1 })
}

func TestTheScreensOfAWayBackMeetWCAGAndFitInAnyLanguage(t *testing.T) {
	storetest.Longest(t)
	site, open := start(t)
	ann := site.Named(strings.Repeat("W", 24))
	game := clubGame(ann)
	ann.Table(game).Score(0, 10000)
	me := newPhone(open().runFirst(loadAxe), site.URL).byCode(ann)
	look := func(scenes ...scene) {
		for _, language := range words.Offered() {
			me.open("/privacy?lang=" + string(language))
			for _, s := range scenes {
				me.resize(320, 568)
				me.show(s)
				faults := append(eval[[]string](me.window, misfits), eval[[]string](me.window, brokenWords)...)
				if language == words.English {
					eval[bool](me.window, `document.querySelector(".finale") && scrollTo(0, document.body.scrollHeight); true`)
					faults = append(faults, me.violations(everyRule)...)
					me.theme("dark")
					faults = append(faults, me.violations(rulesOfColour)...)
					me.theme("light")
					me.resize(390, 844)
					me.textSize(32)
					faults = append(faults, eval[[]string](me.window, misfits)...)
					me.textSize(16)
				}
				for _, fault := range faults {
					t.Errorf("%s in %s: %s", s.name, language, fault)
				}
			}
		}
	}
	me.allowPrompts(false)
	look(scene{name: "the offer", path: game, tap: "#save-passkey"}, scene{name: "my page", path: "/me"},
		scene{name: "no way back", path: "/me/settings", tap: "#save-passkey"}, scene{name: "coming back", path: "/link"})
	me.allowPrompts(true)
	me.open("/me/settings").tap("#save-passkey")
	me.await(element("#passkeys"))
	look(scene{name: "the private link", path: ann.Post("/me/link", "").Location()},
		scene{name: "removing a passkey", path: "/me/settings", tap: "#passkeys summary"})
}
