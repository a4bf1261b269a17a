package felt

import (
	"fmt"
	"time"

	"tenthousand/views/words"
)

// Countdown is the time until a moment, which the script keeps counting. The zero value is for never.
type Countdown struct {
	running bool
	left    time.Duration
}

// Until takes a zero moment for never.
func Until(moment, now time.Time) Countdown {
	if moment.IsZero() {
		return Countdown{}
	}
	return Countdown{true, max(0, moment.Sub(now))}
}

// Running is false for never.
func (c Countdown) Running() bool { return c.running }

func (c Countdown) millis() int64 { return c.left.Milliseconds() }

func (c Countdown) text(w *words.Catalogue) string {
	if c.left >= time.Hour {
		return w.Span(c.left)
	}
	seconds := (c.millis() + 999) / 1000
	return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
}
