package parts

import (
	"context"
	"sync"

	"github.com/a-h/templ"
)

// Content is drawn from its value and nothing else.
type Content interface{ Draw() templ.Component }

// Form is a small one.
type Form interface {
	comparable
	Content
}

// Forms keeps the HTML of a component that is drawn at every move and takes few forms, such as a die to tap.
type Forms[F Form] struct {
	mu    sync.RWMutex
	drawn map[F]templ.Component
}

// mostForms bounds the memory of a kind that has more forms than usual play shows.
const mostForms = 8192

// Of draws a form the first time that it is asked for.
func (f *Forms[F]) Of(form F) templ.Component {
	f.mu.RLock()
	drawn, known := f.drawn[form]
	f.mu.RUnlock()
	if known {
		return drawn
	}
	drawn = templ.Raw(templ.ToGoHTML(context.Background(), form.Draw()))
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.drawn == nil || len(f.drawn) >= mostForms {
		f.drawn = map[F]templ.Component{}
	}
	f.drawn[form] = drawn
	return drawn
}
