package live

import (
	"bytes"
	"strconv"
	"strings"

	"tenthousand/views/table"
)

// frame is a table as one server-sent event, whose id is the game's version. Streams share it.
type frame struct {
	bytes []byte
	gives copyOfTable
}

// copyOfTable is what a stream's reader has, once they have read a frame. The zero value is nothing.
type copyOfTable struct {
	audience Audience
	parts    *table.Parts
}

func newFrame(version int) *frame {
	return &frame{bytes: []byte("id: " + strconv.Itoa(version) + "\ndata: ")}
}

// Write adds HTML. A carriage return ends a line of the stream too, so neither may pass as it is.
func (f *frame) Write(html []byte) (int, error) {
	if bytes.IndexByte(html, '\n') < 0 && bytes.IndexByte(html, '\r') < 0 {
		f.bytes = append(f.bytes, html...)
	} else {
		f.bytes = append(f.bytes, lineEnds.Replace(string(html))...)
	}
	return len(html), nil
}

var lineEnds = strings.NewReplacer("\n", "\ndata: ", "\r", "\ndata: ")

func (f *frame) end() { f.bytes = append(f.bytes, "\n\n"...) }
