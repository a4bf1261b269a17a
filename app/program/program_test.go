//go:build unix

package program

import (
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
	"time"

	"tenthousand/engine"
	"tenthousand/engine/bot/match/matchtest"
	"tenthousand/engine/rules"
	"tenthousand/views/words"
)

// script starts a program in the shell's language.
func script(ctx context.Context, t *testing.T, source string, timeout time.Duration, stderr io.Writer) *Program {
	t.Helper()
	path := filepath.Join(t.TempDir(), "bot")
	matchtest.Must(t, os.WriteFile(path, []byte(source), 0o600))
	p, err := Start(ctx, "sh '"+path+"'", timeout, stderr)
	matchtest.Must(t, err)
	t.Cleanup(p.Close)
	return p
}

func aThrow(t *testing.T) engine.State {
	return matchtest.Facing(t, rules.Standard(), 0, 0, "123466", 500, 700)
}

func TestACommandIsSplitAtSpacesOutsideQuotes(t *testing.T) {
	got := split(`  python3 "my bot.py" --name='it is' C:\bots\a.py "" it's`)
	if want := []string{"python3", "my bot.py", "--name=it is", `C:\bots\a.py`, "", "it's"}; !reflect.DeepEqual(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestAProgramIsSentThePositionAndMayAnswerLoosely(t *testing.T) {
	var heard strings.Builder
	const source = `read line; echo "$line" >&2; printf '\n {"move": "bank", "keep": [0], "why": 1}\r\n\n'; read line; echo bye >&2`
	p := script(t.Context(), t, source, time.Minute, &heard)
	choice, err := p.Choose(7, aThrow(t))
	p.Close()
	const want = `{"game":7,"seat":0,"scores":[500,700],"turn_points":0,"faces":[1,2,3,4,6,6],"offer":null,` +
		`"moves":[{"keep":[0],"points":100,"roll":true,"bank":true}],` +
		`"rules":"standard","target":10000,"turns_left":null,"to_beat":null,"bust_runs":[0,0]}` + "\nbye\n"
	if err != nil || !reflect.DeepEqual(choice, engine.Choice{Keep: []int{0}, Bank: true}) || heard.String() != want {
		t.Errorf("it chose %v (%v), and said\n%s", choice, err, heard.String())
	}
}

func TestAnOfferIsAskedWithOneMoveThatThrowsAfresh(t *testing.T) {
	s := matchtest.Facing(t, matchtest.Rules(t, "piggyback=on"), 0, 300, "123466", 500, 700)
	s.Setup.Seats = make([]engine.Occupant, 2)
	banked, err := engine.Decide(s, engine.Bank{Keep: []int{0}}, nil)
	matchtest.Must(t, err)
	s, err = engine.Fold(s, banked...)
	matchtest.Must(t, err)
	for answer, take := range map[string]bool{
		`{"keep":[],"move":"roll"}`: false, `{"move":"take"}`: true, `{"move":"roll","take":true}`: true,
	} {
		var heard strings.Builder
		p := script(t.Context(), t, `read line; echo "$line" >&2; echo '`+answer+`'`, time.Minute, &heard)
		choice, err := p.Choose(1, s)
		p.Close()
		const want = `"faces":[],"offer":{"points":400,"dice":5},"moves":[{"keep":[],"points":0,"roll":true,"bank":false}]`
		if err != nil || choice.Take != take || !strings.Contains(heard.String(), want) {
			t.Errorf("%s: it chose %v (%v), and was sent %s", answer, choice, err, heard.String())
		}
	}
}

func TestEveryWayOfFailingIsNamedWithThePosition(t *testing.T) {
	for _, c := range []struct{ source, problem, answered string }{
		{`exit 3`, "ended without answering (exit status 3)", ""},
		{`printf '{"keep"'; kill -9 $$`, "ended without answering (signal: killed)", `{"keep"`},
		{`echo thinking`, "not JSON", "thinking"},
		{`echo "{'keep': [0]}"`, "json.dumps", "{'keep'"},
		{`echo '{"keep": 0, "move": "roll"}'`, "must answer like", `{"keep": 0`},
		{`echo '{"keep": [0], "move": "stop"}'`, "must answer like", `{"keep": [0]`},
		{`echo '{"keep": [1], "move": "roll"}'`, "illegal move", `{"keep": [1]`},
		{`echo '{"keep": [9], "move": "bank"}'`, "illegal move", `{"keep": [9]`},
		{`echo '{"move": "take"}'`, "illegal move", `{"move"`},
		{`yes '{"keep": [0], "move": "roll"}'`, "more than one line", `{"keep": [0]`},
		{`yes | tr -d '\n'`, "64 KB without ending its line", "yyy"},
		{`cat >/dev/null`, "no answer in", ""},
		{`yes ''`, "no answer in", ""},
		{`exec >&-; sleep 600`, "no answer in", ""},
	} {
		t.Run(c.source, func(t *testing.T) {
			t.Parallel()
			timeout := time.Minute
			if c.problem == "no answer in" {
				timeout = 50 * time.Millisecond
			}
			_, err := script(t.Context(), t, c.source, timeout, io.Discard).Choose(4, aThrow(t))
			fault, _ := errors.AsType[Fault](err)
			if !strings.Contains(fault.Sent, `"faces":[1,2,3,4,6,6]`) || !strings.HasPrefix(fault.Answered, c.answered) ||
				!strings.Contains(words.ForCommands(fault), c.problem) || fault.Game != 4 {
				t.Errorf("got %v, after %.80q", err, fault.Answered)
			}
		})
	}
	_, err := Start(t.Context(), "no-such-bot --fast", time.Minute, io.Discard)
	if err == nil || !strings.Contains(err.Error(), "cannot be started") {
		t.Errorf("got %v", err)
	}
}

func TestNoProcessOutlivesAProgram(t *testing.T) {
	const answer = `echo '{"keep": [0], "move": "roll"}'`
	for name, source := range map[string]string{
		"that ends": answer, "that will not end": answer + `; trap '' TERM; wait`,
		"that fails": `echo no; wait`, "that is interrupted": answer + `; wait`,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			// The pipe ends once the last process that has it does.
			left, stderr, err := os.Pipe()
			matchtest.Must(t, err)
			defer left.Close()
			ctx, interrupt := context.WithCancel(t.Context())
			defer interrupt()
			p := script(ctx, t, "sleep 600 & "+source, time.Minute, stderr)
			stderr.Close()
			if _, err := p.Choose(1, aThrow(t)); (err != nil) != (name == "that fails") {
				t.Fatal(err)
			}
			if name == "that is interrupted" {
				interrupt()
			} else {
				p.Close()
			}
			matchtest.Must(t, left.SetReadDeadline(time.Now().Add(30*time.Second)))
			_, err = io.ReadAll(left)
			matchtest.Must(t, err)
		})
	}
}
