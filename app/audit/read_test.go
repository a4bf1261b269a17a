package audit

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"strings"
	"testing"
	"testing/iotest"

	"golang.org/x/text/encoding/unicode"

	"tenthousand/engine/bot/match/matchtest"
)

func inUTF16(t *testing.T, text string, order unicode.Endianness, mark unicode.BOMPolicy) string {
	encoded, err := unicode.UTF16(order, mark).NewEncoder().String(text)
	matchtest.Must(t, err)
	return encoded
}

// sortedAndIndented writes JSON as tools that sort keys do.
func sortedAndIndented(t *testing.T, text []byte) string {
	var value any
	matchtest.Must(t, json.Unmarshal(text, &value))
	sorted, err := json.MarshalIndent(value, "", "\t")
	matchtest.Must(t, err)
	return string(sorted)
}

func TestAGamePassesHoweverItWasSavedAgain(t *testing.T) {
	const want = `Game "k3v9x2m7qd": won by seat 0, with scores [1200 500].
Rules: every event is right (29 in all).
Dice: every throw follows from the seed, which matches the commitment 630dcd2966c4336691125448bbb25b4ff412a49c732db2c8abc1b8581bd710dd.`
	plain := string(sample(t))
	crlf := "\r\n" + strings.ReplaceAll(plain, "\n", "\r\n")
	for name, file := range map[string]string{
		"as it came":                    plain,
		"sorted and indented":           sortedAndIndented(t, sample(t)),
		"CRLF":                          crlf,
		"a byte-order mark":             "\uFEFF" + plain,
		"UTF-16LE with a mark":          inUTF16(t, crlf, unicode.LittleEndian, unicode.UseBOM),
		"UTF-16BE with a mark":          inUTF16(t, plain, unicode.BigEndian, unicode.UseBOM),
		"UTF-16LE without":              inUTF16(t, plain, unicode.LittleEndian, unicode.IgnoreBOM),
		"UTF-16BE without":              inUTF16(t, crlf, unicode.BigEndian, unicode.IgnoreBOM),
		"the fields of a later release": strings.ReplaceAll(plain, `"version":`, `"mood":{"lucky":[true]},"version":`),
		"times in another style":        strings.ReplaceAll(plain, "2026-12-25T", "25/12/2026 "),
		"exactly 16 MB":                 plain + strings.Repeat(" ", maxBytes-len(plain)),
	} {
		if report, err := Check(strings.NewReader(file)); err != nil || report.String() != want {
			t.Errorf("%s: %v\n%v", name, err, report)
		}
	}
}

func TestWhatIsNotAGameIsRefusedWithTheCause(t *testing.T) {
	plain := string(sample(t))
	for _, c := range []struct{ file, want string }{
		{"", "is empty"},
		{"\uFEFF \r\n", "is empty"},
		{"\n<!doctype html><title>Ten Thousand</title>", "is an HTML page"},
		{"\x89PNG\r\n\x1a\n", "is not a game"},
		{"[1, 2]", "is not a game"},
		{`{"name": "left-pad", "version": "1.3.0"}`, `is not a game: it has no list of "events"`},
		{`{"events": {}}`, `is not a game: it has no list of "events"`},
		{`{"events": [], "scores": "high"}`, `is not a game: its "scores" cannot take a JSON string`},
		{`{"events": []}`, "event 1 is missing"},
		{strings.Replace(plain, `"started",`, `"started"`, 1), "is not valid JSON at line 3"},
		{`{"events":` + strings.Repeat("[", 20000), "is not valid JSON"},
		{plain + plain, "goes on after the game's JSON"},
		{plain + strings.Repeat(" ", maxBytes+1-len(plain)), "is over 16 MB"},
	} {
		_, err := Check(strings.NewReader(c.file))
		mentions(t, err, c.want)
	}
}

func TestAFileCutAtAnyByteIsCalledTruncated(t *testing.T) {
	whole := string(marshal(t, shortGame(t).upTo(5)))
	for _, file := range []string{whole, inUTF16(t, whole, unicode.LittleEndian, unicode.IgnoreBOM)} {
		for end := 2; end < len(file); end++ {
			_, err := Check(strings.NewReader(file[:end]))
			mentions(t, err, "is truncated")
		}
	}
}

func TestAFailureToReadIsPassedOn(t *testing.T) {
	_, err := Check(io.MultiReader(bytes.NewReader(sample(t)), iotest.ErrReader(io.ErrClosedPipe)))
	if !errors.Is(err, io.ErrClosedPipe) {
		t.Errorf("got %v", err)
	}
}
