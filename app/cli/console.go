package cli

import (
	"fmt"
	"io"
	"os"
	"sync"

	"golang.org/x/term"
)

// Console is where a command reads and writes.
type Console struct {
	In       io.Reader
	Out, Err io.Writer
}

// progress is a line on standard error that is rewritten as work advances. It
// is silent unless that is a terminal, and safe for concurrent use.
type progress struct {
	out   io.Writer
	label string

	mu      sync.Mutex
	percent int
}

func (c Console) progress(label string) *progress {
	p := &progress{out: io.Discard, label: label, percent: -1}
	if file, ok := c.Err.(*os.File); ok && term.IsTerminal(int(file.Fd())) {
		p.out = file
	}
	return p
}

// show takes the share of the work that is done, from 0 to 1.
func (p *progress) show(done float64) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if percent := int(100 * done); percent > p.percent {
		p.percent = percent
		fmt.Fprintf(p.out, "\r%s %3d%%", p.label, percent)
	}
}

func (p *progress) clear() {
	fmt.Fprintf(p.out, "\r%*s\r", len(p.label)+len(" 100%"), "")
}
