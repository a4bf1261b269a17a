package cli

import (
	"os"
	"strings"
	"testing"

	"tenthousand/engine/bot/match/matchtest"
)

func TestVerifyReportsOnAGameAndExitsByItsVerdict(t *testing.T) {
	const path = "../audit/testdata/game.json"
	saved, err := os.ReadFile(path)
	matchtest.Must(t, err)
	loaded := strings.Replace(string(saved), "[4,5,2,4,4,2]", "[4,5,4,4,4,2]", 1)
	for _, c := range []struct {
		name, args, in string
		code           int
		out, complaint string
	}{
		{"a file", "verify " + path, "", 0, "every throw follows from the seed", ""},
		{"standard input", "verify -", string(saved), 0, "won by seat 0", ""},
		{"a loaded die", "verify -", loaded, 1, "", "event 3 is wrong"},
		{"nothing piped in", "verify -", "", 1, "", "the file is empty"},
		{"no such file", "verify absent.json", "", 1, "", "absent.json"},
		{"no file named", "verify", "", 2, "", "<file>"},
	} {
		t.Run(c.name, func(t *testing.T) {
			var grammar struct {
				Verify verifyCmd `cmd:""`
			}
			var out, complaint strings.Builder
			code := execute(t.Context(), &grammar, strings.Fields(c.args), Console{In: strings.NewReader(c.in), Out: &out, Err: &complaint})
			if code != c.code {
				t.Errorf("exit code %d, want %d", code, c.code)
			}
			for _, stream := range [][2]string{{out.String(), c.out}, {complaint.String(), c.complaint}} {
				if got, want := stream[0], stream[1]; !strings.Contains(got, want) || (got == "") != (want == "") {
					t.Errorf("wrote %q, want %q", got, want)
				}
			}
		})
	}
}
