package player

import (
	"strings"
	"testing"
)

const (
	aCode = "BCDFGHJK"
	aLink = "QO7IB2ZJ4XK5MNP3RSTUVWAY6C"
)

var pastes = map[string]Token{
	aCode: aCode, " bcdf ghjk\n": aCode, "bcdf-ghjk": aCode, "b c d f g h j k": aCode, "Bcdf – Ghjk.": aCode,
	"\u200eBCDF\u00a0GHJK\u200b": aCode, "My code is BCDF GHJK, be quick!": aCode, "AAAAAAAA": "AAAAAAAA",
	"dice.example/link/bcdfghjk": aCode, "http://10.0.0.2:8080/link/BCDF GHJK": aCode, "<https://a.example/link/BCDFGHJK/>": aCode,
	"https://a.example/link/" + aCode + aLink: aCode + aLink,

	aLink: aLink, strings.ToLower(aLink): aLink, "qo7ib 2zj4x k5mnp 3rstu vway6c": aLink, "Q0718" + aLink[5:]: aLink,
	"Keep this: “https://old.example/link/" + aLink + "”. Bye":             aLink,
	"https://a.example/link/" + aLink + "?then=" + aCode + "&lang=de":      aLink,
	"https://a.example/link/" + aLink[:12] + " " + aLink[12:]:              aLink,
	"https://mail.example/url?q=https%3A%2F%2Fa.example%2Flink%2F" + aLink: aLink,

	"": "", "BCDFGH": "", "BCDFGHJ": "", "BCDFGHJKL": "", "12345678": "", "https://a.example/link": "",
	"https://a.example/clubs/join/" + aLink: "",
	"https://a.example/link/" + aLink[:20]:  "", "what on earth should anybody be typing into this box": "",
}

func TestACodeOrALinkIsFoundInWhatPeopleTypeAndPaste(t *testing.T) {
	for typed, want := range pastes {
		if got, ok := ReadToken(typed); got != want || ok != (want != "") {
			t.Errorf("%q is read as %q, %t", typed, got, ok)
		}
	}
}

func FuzzReadToken(f *testing.F) {
	for typed := range pastes {
		f.Add(typed)
	}
	f.Fuzz(func(t *testing.T, typed string) {
		token, ok := ReadToken(typed)
		if again, _ := ReadToken(string(token)); again != token || ok != (token.IsCode() || token.WellFormed()) {
			t.Fatalf("%q is read as %q, %t, and that as %q", typed, token, ok, again)
		}
	})
}
