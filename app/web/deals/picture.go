package deals

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"sync"

	"github.com/gofiber/fiber/v2"
	"golang.org/x/image/draw"
	"golang.org/x/image/font"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"

	"tenthousand/app/memo"
	"tenthousand/app/web/site"
	"tenthousand/engine/refusal"
	"tenthousand/engine/rules"
	"tenthousand/static"
)

const (
	picturesKept = 128 // of about 70 KB each
	mostPictured = 9_999_950
)

// caption is all that sets one picture apart from another.
type caption struct{ score, question string }

var pictures = memo.New[caption, []byte](picturesKept)

// Picture is the preview of a link that was sent with a score. It knows of no deal, so it can spoil none, and never changes.
func Picture(r *site.Request) error {
	score, err := r.Form.Integer("score")
	if err != nil {
		return err
	}
	if score < 0 || score > mostPictured || score%rules.Step != 0 {
		return refusal.Error{Code: "not_in_steps", Field: "score", Typed: r.Form.Get("score"), Most: mostPictured, Step: rules.Step}
	}
	c := caption{r.Words.Number(score), r.Words.DealDare()}
	picture, err := pictures.Get(c, 1, func() ([]byte, error) {
		if err := r.Spend(r.Rates.Pictures); err != nil {
			return nil, err
		}
		return c.draw()
	})
	if err != nil {
		return err
	}
	r.Set(fiber.HeaderContentType, "image/png")
	r.Set(fiber.HeaderXContentTypeOptions, "nosniff")
	r.Set(fiber.HeaderCacheControl, "public, max-age=604800")
	r.Vary(fiber.HeaderAcceptLanguage, fiber.HeaderCookie)
	return r.Send(picture)
}

// backdrop is the felt and the dice of the site's own preview, with those dice made smaller and moved down.
var backdrop = sync.OnceValues(func() (*image.RGBA, error) {
	asset, _ := static.Find(static.Path("preview.png"))
	usual, err := png.Decode(bytes.NewReader(asset.Body))
	if err != nil {
		return nil, err
	}
	felt := image.NewRGBA(usual.Bounds())
	draw.Draw(felt, felt.Rect, image.NewUniform(usual.At(0, 0)), image.Point{}, draw.Src)
	draw.CatmullRom.Scale(felt, image.Rect(450, 365, 750, 599), usual, image.Rect(350, 120, 850, 510), draw.Src, nil)
	return felt, nil
})

var typeface = sync.OnceValues(func() (*opentype.Font, error) { return opentype.Parse(static.Typeface) })

func (c caption) draw() ([]byte, error) {
	felt, err := backdrop()
	if err != nil {
		return nil, err
	}
	picture := image.NewRGBA(felt.Rect)
	copy(picture.Pix, felt.Pix)
	gold, ivory := color.RGBA{R: 0xff, G: 0xd4, B: 0x88, A: 0xff}, color.RGBA{R: 0xfd, G: 0xf8, B: 0xea, A: 0xff}
	if err := write(picture, c.score, gold, 220, 225); err != nil {
		return nil, err
	}
	if err := write(picture, c.question, ivory, 68, 335); err != nil {
		return nil, err
	}
	var file bytes.Buffer
	err = png.Encode(&file, picture)
	return file.Bytes(), err
}

// write centres a line. It shrinks one that would not fit the middle square, which is all that some chat apps show.
func write(picture *image.RGBA, text string, ink color.Color, size float64, baseline int) error {
	const margin = 30
	outfit, err := typeface()
	if err != nil {
		return err
	}
	face, err := opentype.NewFace(outfit, &opentype.FaceOptions{Size: size, DPI: 72})
	if err != nil {
		return err
	}
	width, room := font.MeasureString(face, text).Ceil(), picture.Rect.Dy()-2*margin
	if width > room {
		return write(picture, text, ink, size*float64(room)/float64(width)-1, baseline)
	}
	pen := font.Drawer{Dst: picture, Src: image.NewUniform(ink), Face: face, Dot: fixed.P((picture.Rect.Dx()-width)/2, baseline)}
	pen.DrawString(text)
	return nil
}
