package table

import "context"

// Deprecated: this is English alone. A game's page sets its own title.
func (t *Table) Title() string { return Live(context.Background(), t).title() }
