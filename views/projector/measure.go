package projector

import (
	"strings"
	"sync"
	"unicode"

	"github.com/rivo/uniseg"
	"golang.org/x/image/font"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"

	"tenthousand/static"
)

// Widths in ems, as static/tv/projector.css has them.
const (
	padding    = 0.6 // of a row
	faceWidth  = 1.3 // with the gap after it
	digitWidth = 0.62
	// tightening is how much smaller a name is set, where that saves a line.
	tightening = 0.85
	mostLines  = 3
)

// letterWidths are those of the display font, in ems. It is embedded, so reading it cannot fail.
var letterWidths = sync.OnceValue(func() map[rune]float64 {
	const em, lastLetter = 1000, '\u20ff'
	outfit, _ := sfnt.Parse(static.Typeface)
	widths := map[rune]float64{}
	for letter := ' '; letter <= lastLetter; letter++ {
		if glyph, _ := outfit.GlyphIndex(nil, letter); glyph != 0 {
			advance, _ := outfit.GlyphAdvance(nil, glyph, fixed.I(em), font.HintingNone)
			widths[letter] = float64(advance.Ceil()) / em
		}
	}
	return widths
})

// letterWidth errs on the wide side for a letter that comes from one of the device's own fonts.
func letterWidth(letter rune) float64 {
	if width, known := letterWidths()[letter]; known && !unicode.IsDigit(letter) {
		return width
	}
	switch cells := uniseg.StringWidth(string(letter)); {
	case '0' <= letter && letter <= '9':
		return digitWidth
	case cells > 1, unicode.IsSymbol(letter):
		return 1.3
	case unicode.IsUpper(letter):
		return 1.1
	default:
		return 0.85 * float64(cells)
	}
}

func textWidth(text string) (ems float64) {
	for _, letter := range text {
		ems += letterWidth(letter)
	}
	return ems
}

// figureWidth is that of a number beside a name, with the room around it.
func figureWidth(text string) float64 { return max(textWidth(text), 1) + 0.6 }

// measured is the widths of a name's words.
type measured []float64

func measure(name string) (words measured) {
	const rounding = 1.02 // a browser sets letters on whole pixels
	for word := range strings.SplitSeq(name, " ") {
		words = append(words, textWidth(word)*rounding)
	}
	return words
}

// fit is how a name is set.
type fit struct {
	lines  int
	tight  bool
	broken bool // in the middle of a word
}

func (m measured) fitInto(room float64) fit {
	plain, tight := m.wrap(room), m.wrap(room/tightening)
	if tight.lines < plain.lines || plain.broken && !tight.broken {
		tight.tight = true
		return tight
	}
	return plain
}

// wrap breaks lines as a browser does: between words, and within one only if it is wider than a line.
func (m measured) wrap(room float64) fit {
	f, used := fit{lines: 1}, 0.0
	for i, word := range m {
		if i > 0 {
			if used += letterWidth(' '); used+word > room {
				f.lines, used = f.lines+1, 0
			}
		}
		for used += word; used > room; used -= max(room-letterWidth('W'), room/2) {
			f.lines, f.broken = f.lines+1, true
		}
	}
	return f
}
