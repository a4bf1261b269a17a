package engine

// Deprecated: use [Occupant].
type Place = Occupant
