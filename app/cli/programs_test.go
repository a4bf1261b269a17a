package cli_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"tenthousand/app/apptest"
	"tenthousand/app/cli"
	"tenthousand/app/node"
	"tenthousand/events/storetest"
)

// documentedBot saves the bot of docs/programs.md, and returns its path.
func documentedBot(t *testing.T) string {
	t.Helper()
	if _, err := exec.LookPath("python3"); err != nil {
		storetest.Missing(t, "python3")
	}
	page, err := os.ReadFile("../../docs/programs.md")
	if err != nil {
		t.Fatal(err)
	}
	source := regexp.MustCompile("(?s)```python\n(.*?)```").FindSubmatch(page)[1]
	path := filepath.Join(t.TempDir(), "my bot.py")
	if err := os.WriteFile(path, source, 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func simulate(t *testing.T, args ...string) (code int, out, complaint string) {
	var stdout, stderr strings.Builder
	code = cli.Run(t.Context(), append([]string{"simulate", "--timeout=1m"}, args...), cli.Console{Out: &stdout, Err: &stderr})
	return code, stdout.String(), stderr.String()
}

func TestTheDocumentedBotPlaysUnderSimulateAtAnyTable(t *testing.T) {
	t.Parallel()
	bot := "exec:python3 '" + documentedBot(t) + "'"
	for want, args := range map[string][]string{
		bot + ": rating":  {bot, "medium", "--review"},
		"mean score":      {bot, "--rules=ten_turns"},
		"The starter won": {bot, "easy", bot, "--rules=standard,target=3000,piggyback=on,exact=on,prove=on,opening=500,roll_hot_dice=on"},
	} {
		code, out, complaint := simulate(t, append(args, "--games=20")...)
		if code != 0 || !strings.Contains(out, want) {
			t.Errorf("%v: exit %d with\n%s%s", args, code, out, complaint)
		}
		if _, again, _ := simulate(t, append(args, "--games=20")...); again != out {
			t.Errorf("got\n%s\nand then\n%s", out, again)
		}
	}
}

func TestTheDocumentedBotPlaysOnASiteWithinItsLimitsAndNotAtItsPace(t *testing.T) {
	bot := documentedBot(t)
	site := apptest.One(t, func(s *node.Settings) { s.RateLimit, s.Pace = true, time.Minute })
	run := exec.CommandContext(t.Context(), "python3", bot, site.URL)
	run.Env = append(os.Environ(), "no_proxy=*")
	out, err := run.CombinedOutput()
	game := regexp.MustCompile(`/games/\w+`).Find(out)
	if err != nil || game == nil {
		t.Fatalf("%v: %s", err, out)
	}
	visitor := site.Visitor()
	if g := visitor.Game(string(game)); g.Winner == nil || !g.Program {
		t.Errorf("the game is %s, and a program's: %v", g.Status, g.Program)
	}
	visitor.Verify(string(game))
	visitor.Get(string(game) + "/review").Want(200)
}

func TestSimulateShowsAProgramsOwnComplaintAndThePositionInWhichItFailed(t *testing.T) {
	code, out, complaint := simulate(t, `exec:sh -c "echo my,complaint >&2; echo hello"`, "easy")
	want := regexp.MustCompile(`^my,complaint\nIt was sent:\n\{"game":1,"seat":0,.*"moves":\[\{.*\}\n` +
		`It answered:\nhello\ntenthousand: in game 1, .* not JSON.*\n$`)
	if code != 1 || out != "" || !want.MatchString(complaint) {
		t.Errorf("exit %d with\n%s%s", code, out, complaint)
	}
}
