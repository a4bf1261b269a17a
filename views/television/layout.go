package television

import (
	"github.com/a-h/templ"

	"tenthousand/views/parts"
)

// Layout is the page around whatever a television or a projector shows.
func Layout(p parts.Page) templ.Component { return layout(p) }
