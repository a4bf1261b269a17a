package site

import (
	"github.com/boombuler/barcode/qr"

	"tenthousand/views/parts"
)

// qrCode is empty for a link too long to encode, which can still be copied.
func qrCode(link string) parts.QR {
	code, err := qr.Encode(link, qr.M, qr.Auto)
	if err != nil {
		return nil
	}
	modules := make(parts.QR, code.Bounds().Dy())
	for y := range modules {
		for x := range code.Bounds().Dx() {
			red, _, _, _ := code.At(x, y).RGBA()
			modules[y] = append(modules[y], red == 0)
		}
	}
	return modules
}

// Invitation is a path of this site, as a link for another device.
func Invitation(r *Request, path string) parts.Invitation {
	link := r.Origin() + path
	return parts.Invitation{URL: link, QR: qrCode(link), Loopback: r.site.Loopback && r.site.PublicURL == nil && r.local()}
}
