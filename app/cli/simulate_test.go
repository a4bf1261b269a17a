package cli

import (
	"math"
	"regexp"
	"strings"
	"testing"
)

func TestSimulateRepeatsItselfForTheSameSeedOnly(t *testing.T) {
	const line = "simulate easy medium hard points --rules tavern,target=1500 --games 40 --seed "
	table := regexp.MustCompile(`(?s)level.*`)
	first := table.FindString(expectPrinted(t, line+"7", "Games: 40", "95% interval", "The starter won"))
	if again := table.FindString(expectPrinted(t, line+"7")); again != first {
		t.Errorf("got\n%s\nand then\n%s", first, again)
	}
	if other := table.FindString(expectPrinted(t, line+"8")); other == first {
		t.Errorf("another seed also gave\n%s", first)
	}
}

func TestSimulateCreditsEachLevelWhicheverSeatItHas(t *testing.T) {
	out := expectPrinted(t, "simulate easy hard --review --rules standard,target=1000 --games 50", "With best play")
	flawless := regexp.MustCompile(`(?m)^(\w+) +100\.0 +0\.0% +[\d.]+ +100\.00%`)
	if found := flawless.FindAllStringSubmatch(out, -1); len(found) != 1 || found[0][1] != "hard" {
		t.Errorf("hard alone should be flawless in\n%s", out)
	}
}

func TestSimulateGivesOnePlayerAMeanScoreAndAbandonsNoGameOfTurns(t *testing.T) {
	out := expectPrinted(t, "simulate medium --rules ten_turns --games 400", "Games: 400, alone", "mean score")
	if !regexp.MustCompile(`medium +5\d{3}\.\d +[45]\d{3}\.\d to 5\d{3}\.\d +5\d\d\n$`).MatchString(out) {
		t.Errorf("got\n%s", out)
	}
	if out := expectPrinted(t, "simulate hard hard-blind easy --rules turns=3 --games 30", "hard-blind"); strings.Contains(out, "Abandoned") {
		t.Errorf("got\n%s", out)
	}
}

func TestSimulateReviewsEveryTableAndRatesOnlyByExactOdds(t *testing.T) {
	for line, wants := range map[string][]string{
		"easy hard":                                  {"hard: rating 2,000 No errors.", "easy: rating 1,", "On the site", "Best was to"},
		"easy medium --rules target=1000":            {"easy: rating", "fitted to the standard rules"},
		"easy medium medium --rules target=2000":     {"estimated", "no rating", "about "},
		"easy easy --rules piggyback=on,target=2000": {"estimated", "no rating"},
		"easy --rules turns=3":                       {"points a game", "no rating", "of 3"},
	} {
		out := expectPrinted(t, "simulate --review --games 20 "+line, wants...)
		if strings.Contains(out, "no rating") == strings.Contains(out, ": rating") {
			t.Errorf("%s: got\n%s", line, out)
		}
	}
}

func TestSimulateRefusesBadInput(t *testing.T) {
	expectRefused(t, map[string]string{
		"simulate easy":                         "two to eight",
		"simulate easy hard-blind":              "only a number of turns",
		"simulate easy expert":                  "expert",
		"simulate easy hard --games 0":          "at least 1",
		"simulate easy hard --rules target=100": "target must be",
		"simulate exec:python3 bot.py easy":     "in quotes",
		"simulate exec: easy":                   "in quotes",
		"simulate easy easy --timeout 0s":       "more than 0",
		"simulate easy medium":                  "context canceled",
	})
}

func TestTheIntervalIsWilsons(t *testing.T) {
	for _, c := range []struct {
		wins, games int
		low, high   float64
	}{{81, 263, 0.2553, 0.3662}, {0, 20, 0, 0.1611}} {
		if low, high := wilsonInterval(c.wins, c.games); math.Abs(low-c.low) > 5e-5 || math.Abs(high-c.high) > 5e-5 {
			t.Errorf("%d of %d: got %.4f to %.4f", c.wins, c.games, low, high)
		}
	}
}
