//go:build unix

package crossbrowser

import (
	"bytes"
	"encoding/binary"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"regexp"
	"testing"

	"tenthousand/app/apptest"
)

// display is an X server, since WebKitGTK cannot run without one.
type display struct{ name, folder string }

const displayWidth = 1400

var displayNumber = regexp.MustCompile(`(?m)^(\d+)\n`)

func startDisplay(t *testing.T) *display {
	t.Helper()
	folder := t.TempDir()
	// Its only socket is then an abstract one, which leaves no file when it is killed.
	output := launch(t, nil, installed(t, "Xvfb"), "-displayfd", "1", "-nolisten", "tcp", "-nolisten", "unix",
		"-screen", "0", "1400x1000x24", "-fbdir", folder)
	var found []string
	apptest.Await(t, "Xvfb names its display", func() bool {
		found = displayNumber.FindStringSubmatch(read(output))
		return found != nil
	})
	return &display{":" + found[1], folder}
}

// picture is a PNG of the window in the top left corner. WebKit's driver never answers for some of its own screenshots.
func (d *display) picture(window size) ([]byte, error) {
	xwd, err := os.ReadFile(filepath.Join(d.folder, "Xvfb_screen0"))
	if err != nil {
		return nil, err
	}
	const colourCountAt, colourSize = 76, 12
	pixels := xwd[binary.BigEndian.Uint32(xwd)+colourSize*binary.BigEndian.Uint32(xwd[colourCountAt:]):]
	for i := 0; i < len(pixels); i += 4 { // from BGRX
		pixels[i], pixels[i+2], pixels[i+3] = pixels[i+2], pixels[i], 255
	}
	var file bytes.Buffer
	err = png.Encode(&file, &image.RGBA{Pix: pixels, Stride: 4 * displayWidth, Rect: image.Rect(0, 0, window.Width, window.Height)})
	return file.Bytes(), err
}
