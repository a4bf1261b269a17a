package rules

// wholeSets gives, for each face, the size of the set in a keep that whole_sets forbids splitting; 0 if it has none.
// Such dice are read as that one set, or else all go into combinations of several faces.
func (r Set) wholeSets(kept counts) (whole counts) {
	for face, n := range kept {
		var set counts
		set[face] = n
		if n >= 3 && (r.KindPoints(Face(face), n) > 0 || r.Own.points(set) > 0) {
			whole[face] = n
		}
	}
	return whole
}

// splits reports whether some dice are all of one face, and only part of a set that must stay whole.
func (s scorer) splits(some counts) bool {
	size := some.size()
	for face, n := range some {
		if n == size {
			return n < s.whole[face]
		}
	}
	return false
}
