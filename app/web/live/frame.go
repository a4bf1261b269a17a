package live

import (
	"bytes"
	"io"
	"strconv"
	"sync"
	"sync/atomic"
)

// frame is what a stream is sent at one go. Streams share it, and the last to let
// go hands it on to another table: frames would otherwise be most of a busy node's garbage.
type frame struct {
	bytes   []byte
	holders atomic.Int32
}

var (
	spareFrames = sync.Pool{New: func() any { return new(frame) }}
	spareHTML   = sync.Pool{New: func() any { return new(bytes.Buffer) }}
)

// textFrame is held by the caller.
func textFrame(text string) *frame {
	f := spareFrames.Get().(*frame)
	f.bytes = append(f.bytes[:0], text...)
	return f.hold()
}

// newFrame is a table as one server-sent event, whose id is the game's version.
func newFrame(version int, render func(io.Writer) error) (*frame, error) {
	html := spareHTML.Get().(*bytes.Buffer)
	defer spareHTML.Put(html)
	html.Reset()
	if err := render(html); err != nil {
		return nil, err
	}
	f := textFrame("id: ")
	f.bytes = append(strconv.AppendInt(f.bytes, int64(version), 10), '\n')
	// A carriage return ends a line of the stream too, so neither may pass as it is.
	for line := range bytes.Lines(html.Bytes()) {
		for part := range bytes.SplitSeq(bytes.TrimSuffix(line, []byte("\n")), []byte("\r")) {
			f.bytes = append(append(append(f.bytes, "data: "...), part...), '\n')
		}
	}
	f.bytes = append(f.bytes, '\n')
	return f, nil
}

func (f *frame) hold() *frame {
	f.holders.Add(1)
	return f
}

func (f *frame) release() {
	if f.holders.Add(-1) == 0 {
		spareFrames.Put(f)
	}
}
