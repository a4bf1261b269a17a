package passkey_test

import (
	"testing"

	"tenthousand/app/apptest"
	"tenthousand/app/node"
	"tenthousand/app/passkey"
	"tenthousand/app/passkey/passkeytest"
)

func TestThereIsAPartyOnlyWhereBrowsersAllowOne(t *testing.T) {
	for origin, want := range map[string]string{
		"https://dice.example.org": "https://dice.example.org", "https://Dice.Example.org:8443": "https://dice.example.org:8443",
		"https://dice.example.org:443": "https://dice.example.org", "https://würfel.example": "https://xn--wrfel-kva.example",
		"http://localhost:8080": "http://localhost:8080", "http://localhost:80": "http://localhost",
		"http://dice.example.org": "", "http://127.0.0.1:8080": "", "https://192.168.1.5": "", "https://[::1]": "", "https://nas": "",
		"https://": "", "https://a b.example": "", "https://ann@dice.example.org/x": "https://dice.example.org",
	} {
		got := ""
		if party, err := passkey.PartyAt(origin, "Dice"); err == nil {
			got = party.Origin()
		}
		if got != want {
			t.Errorf("at %s the party is %q, want %q", origin, got, want)
		}
	}
}

func TestAtAnIPAddressThereIsThePrivateLinkInstead(t *testing.T) {
	ann := apptest.One(t).Named("Ann")
	ann.Get("/me/settings").WantCount("pass-key", 0).WantCount("#make-link", 1)
	ann.Get("/link").Want(200).WantCount("pass-key", 0)
	ann.Post("/me/passkeys/options", "").Want(422, "Use a private link instead")
	ann.Post("/passkey/options", "").Want(422, "Use a private link instead")
}

func forwardedFor(host string) []string {
	return []string{"X-Forwarded-Proto", "https", "X-Forwarded-Host", host}
}

func TestThePartyFollowsThePublicAddressAndOnlyATrustedProxy(t *testing.T) {
	for want, change := range map[string]func(*node.Settings){
		"":                    func(*node.Settings) {},
		"https://proxy.test":  func(s *node.Settings) { s.TrustedProxies = []string{"127.0.0.1"} },
		"https://public.test": func(s *node.Settings) { s.TrustedProxies, s.PublicURL = []string{"127.0.0.1"}, "https://public.test" },
	} {
		t.Run(want, func(t *testing.T) {
			page := apptest.One(t, change).Visitor().Get("/link", forwardedFor("proxy.test")...).Want(200)
			if got := page.Find("pass-key").AttrOr("data-origin", ""); got != want {
				t.Errorf("the party is at %q", got)
			}
		})
	}
}

func TestAPasskeyIsTakenUnderNoOtherHostName(t *testing.T) {
	site := apptest.One(t, func(s *node.Settings) { s.TrustedProxies = []string{"127.0.0.1"} })
	ann, key := site.Named("Ann"), passkeytest.New(t)
	key.Origin = "https://dice.test"
	ann.Post("/me/passkeys", key.Create(ann.Post("/me/passkeys/options", "", forwardedFor("dice.test")...)), forwardedFor("dice.test")...).
		Want(200)

	key.Origin = "https://other.test"
	bob, elsewhere := site.Named("Bob"), forwardedFor("other.test")
	bob.Post("/passkey", key.Get(bob.Post("/passkey/options", "", elsewhere...)), elsewhere...).Want(404, unknown)
	ann.Get("/me/settings", elsewhere...).Want(200, "Works only at dice.test")
}
