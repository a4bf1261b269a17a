// Package program plays by asking another process: a line of JSON to its standard input, and one back.
package program

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"regexp"
	"time"
)

const (
	// longestLine bounds an answer, in bytes.
	longestLine = 64 << 10
	// timeToEnd is for a program's last words, once its input has been closed.
	timeToEnd = time.Second
)

// Program is a running process. It answers one question at a time.
type Program struct {
	command string
	timeout time.Duration
	asked   bool

	in      *os.File
	lines   *bufio.Reader
	running context.Context // ends when it is to be killed
	kill    context.CancelCauseFunc
	ended   chan struct{}
	state   *os.ProcessState // once it has ended
}

var word = regexp.MustCompile(`(?:"[^"]*"|'[^']*'|\S)+`)

var quoted = regexp.MustCompile(`"([^"]*)"|'([^']*)'`)

// split parts a command at spaces outside quotes. A backslash is only itself, as in a path on Windows.
func split(command string) []string {
	words := word.FindAllString(command, -1)
	for i := range words {
		words[i] = quoted.ReplaceAllString(words[i], "$1$2")
	}
	return words
}

// Start runs a command, with no shell, until ctx ends or [Program.Close].
// It has the timeout for each answer, and twice that for its first.
func Start(ctx context.Context, command string, timeout time.Duration, stderr io.Writer) (*Program, error) {
	args := split(command)
	if len(args) == 0 {
		return nil, errors.New(`exec: needs a command, as in "exec:python3 bot.py"`)
	}
	p := &Program{command: command, timeout: timeout, ended: make(chan struct{})}
	p.running, p.kill = context.WithCancelCause(ctx)
	cmd := exec.CommandContext(p.running, args[0], args[1:]...)
	cmd.Stderr, cmd.WaitDelay = stderr, timeToEnd
	if err := p.start(cmd); err != nil {
		p.kill(err)
		if _, missing := os.Stat(args[0]); errors.Is(err, exec.ErrNotFound) && missing == nil {
			err = fmt.Errorf("%w; for the file in this folder, write ./%s", err, args[0])
		}
		return nil, fmt.Errorf("the program %q cannot be started: %w", command, err)
	}
	return p, nil
}

// start makes the pipes itself, since those of exec would be closed under the last answer of a program that ends.
func (p *Program) start(cmd *exec.Cmd) error {
	stdin, in, err := os.Pipe()
	if err != nil {
		return err
	}
	defer stdin.Close()
	context.AfterFunc(p.running, func() { in.Close() })
	out, stdout, err := os.Pipe()
	if err != nil {
		return err
	}
	defer stdout.Close()
	context.AfterFunc(p.running, func() { out.Close() })

	p.in, p.lines = in, bufio.NewReaderSize(out, longestLine)
	cmd.Stdin, cmd.Stdout = stdin, stdout
	killAll := inOwnGroup(cmd)
	cmd.Cancel = killAll
	if err := cmd.Start(); err != nil {
		return err
	}
	go func() {
		defer close(p.ended)
		_ = cmd.Wait() // its state says how it ended
		_ = killAll()  // whatever it has left running
		p.state = cmd.ProcessState
	}()
	return nil
}

// Close ends the program's input, and returns once it and all that it started have ended or been killed.
func (p *Program) Close() {
	p.in.Close()
	select {
	case <-p.ended:
	case <-time.After(timeToEnd):
	}
	p.kill(nil)
	<-p.ended
}

// exchange sends a line and reads the answer. With an error, that is whatever the program did write.
func (p *Program) exchange(line []byte) (answer []byte, err error) {
	allowed := p.timeout
	if !p.asked {
		allowed, p.asked = 2*allowed, true
	}
	late := time.AfterFunc(allowed, func() {
		p.kill(fmt.Errorf("gave no answer in %v. It must end its line and flush its output; --timeout gives it longer", allowed))
	})
	defer late.Stop()

	_, _ = p.in.Write(line) // if it has gone, its output says more
	for err == nil && len(answer) == 0 {
		answer, err = p.lines.ReadSlice('\n')
		answer = bytes.Clone(bytes.TrimSpace(answer))
	}
	switch {
	case errors.Is(err, bufio.ErrBufferFull):
		return answer, fmt.Errorf("wrote %d KB without ending its line", longestLine>>10)
	case err != nil:
		select {
		case <-p.ended:
		case <-p.running.Done():
		}
		if p.running.Err() != nil {
			return answer, context.Cause(p.running)
		}
		return answer, fmt.Errorf("ended without answering (%s)", p.state)
	}
	return answer, nil
}

// unasked is what the program has written after its answer, as far as that has arrived.
func (p *Program) unasked() []byte {
	more, _ := p.lines.Peek(p.lines.Buffered()) // which cannot fail
	return bytes.TrimSpace(more)
}
