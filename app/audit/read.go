package audit

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"tenthousand/events"
)

const maxBytes = 16 << 20

// savedGame holds the events up to the first that cannot be read, since one
// before that may already be wrong.
type savedGame struct {
	events.Document
	unreadable error // what is the matter with the event after the last, if there is one
}

func read(r io.Reader) (savedGame, error) {
	data, err := io.ReadAll(io.LimitReader(r, maxBytes+1))
	if err != nil {
		return savedGame{}, err
	}
	if len(data) > maxBytes {
		return savedGame{}, errors.New("the file is over 16 MB, which is larger than any game")
	}
	if data, err = toUTF8(data); err != nil {
		return savedGame{}, fmt.Errorf("the file is not text: %w", err)
	}
	switch text := bytes.TrimSpace(data); {
	case len(text) == 0:
		return savedGame{}, errors.New("the file is empty")
	case text[0] == '<':
		return savedGame{}, errors.New("the file is an HTML page, not a game: save /games/{id}.json instead")
	case text[0] != '{':
		return savedGame{}, errors.New("the file is not a game: it does not hold a JSON object")
	}
	return decode(data)
}

// toUTF8 follows a byte-order mark. Without one, JSON begins with an ASCII
// character, which in UTF-16 has a zero byte beside it.
func toUTF8(data []byte) ([]byte, error) {
	unmarked := unicode.UTF8
	switch bytes.IndexByte(data[:min(2, len(data))], 0) {
	case 0:
		unmarked = unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)
	case 1:
		unmarked = unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)
	}
	text, _, err := transform.Bytes(unicode.BOMOverride(unmarked.NewDecoder()), data)
	// A file cut inside a character ends in a replacement, which would hide that it was cut.
	return bytes.TrimSuffix(text, []byte("\uFFFD")), err
}

func decode(text []byte) (savedGame, error) {
	var file struct {
		events.Document
		Events json.RawMessage `json:"events"`
	}
	decoder := json.NewDecoder(bytes.NewReader(text))
	err := decoder.Decode(&file)
	if syntax, broken := errors.AsType[*json.SyntaxError](err); broken {
		line := 1 + bytes.Count(text[:min(int(syntax.Offset), len(text))], []byte("\n"))
		return savedGame{}, fmt.Errorf("the file is not valid JSON at line %d: %w", line, err)
	}
	switch {
	case errors.Is(err, io.ErrUnexpectedEOF):
		return savedGame{}, errors.New("the file is truncated: it ends in the middle of its JSON")
	case !bytes.HasPrefix(file.Events, []byte("[")):
		return savedGame{}, errors.New(`the file is not a game: it has no list of "events"`)
	case err != nil:
		return savedGame{}, fmt.Errorf("the file is not a game: %w", plainly(err))
	case len(bytes.TrimSpace(text[decoder.InputOffset():])) > 0:
		return savedGame{}, errors.New("the file goes on after the game's JSON: save each game alone")
	}
	game := savedGame{Document: file.Document}
	game.Events, game.unreadable = decodeRecords(file.Events)
	return game, nil
}
