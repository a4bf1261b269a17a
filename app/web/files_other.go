//go:build !unix

package web

import "math"

func openFilesAllowed() int { return math.MaxInt32 }
