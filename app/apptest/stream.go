package apptest

import (
	"bufio"
	"net/http"
	"strconv"
	"strings"
	"time"

	"tenthousand/app/apptest/tabletest"
)

// Frame is the whole table, as it stands after one event of a stream.
type Frame struct {
	Version int
	Reply
}

// Stream is an open stream of a game's tables.
type Stream struct {
	client *Client
	frames chan Frame
	Close  func()
}

// Stream opens a game's stream until the test ends. Like a page, it takes updates, and puts each table together from them.
func (c *Client) Stream(path string, headers ...string) *Stream {
	c.T.Helper()
	headers = append([]string{"Takes-Updates", "true"}, headers...)
	response, err := c.open(http.MethodGet, path+"/stream", "", headers) //nolint:bodyclose // by Close
	if err != nil {
		c.T.Fatal(err)
	}
	s := &Stream{client: c, frames: make(chan Frame, 4096), Close: func() { response.Body.Close() }}
	c.T.Cleanup(s.Close)
	if kind := response.Header.Get("Content-Type"); response.StatusCode != http.StatusOK || kind != "text/event-stream" {
		c.T.Fatalf("the stream of %s: status %d, %s", path, response.StatusCode, kind)
	}
	go func() {
		defer close(s.frames)
		blank := Frame{Reply: Reply{Status: http.StatusOK, t: c.T, asked: "the stream of " + path}}
		frame, whole := blank, ""
		for lines := bufio.NewScanner(response.Body); lines.Scan(); {
			switch field, value, _ := strings.Cut(lines.Text(), ": "); {
			case field == "id":
				frame.Version, _ = strconv.Atoi(value)
			case field == "data":
				frame.Body += value + "\n"
			case lines.Text() == "" && frame.Body != "":
				whole = tabletest.Complete(frame.Body, whole)
				frame.Body = whole
				s.frames <- frame
				frame = blank
			}
		}
	}()
	return s
}

// Next waits for a frame, and reports false if the stream ends instead.
func (s *Stream) Next() (Frame, bool) {
	s.client.T.Helper()
	select {
	case frame, open := <-s.frames:
		return frame, open
	case <-time.After(longestWait):
		s.client.T.Fatal("the stream went silent")
		return Frame{}, false
	}
}

// Until skips to the first frame for which a condition holds.
func (s *Stream) Until(holds func(Frame) bool) Frame {
	s.client.T.Helper()
	for {
		frame, open := s.Next()
		if !open {
			s.client.T.Fatal("the stream ended")
		}
		if holds(frame) {
			return frame
		}
	}
}

// At skips to the first frame at a version or later.
func (s *Stream) At(version int) Frame {
	s.client.T.Helper()
	return s.Until(func(f Frame) bool { return f.Version >= version })
}

// Showing skips to the first frame that shows a text.
func (s *Stream) Showing(text string) Frame {
	s.client.T.Helper()
	return s.Until(func(f Frame) bool { return f.Shows(text) })
}
