package rules

import "testing"

func TestFacesAreReadAsPeopleTypeThem(t *testing.T) {
	for _, typed := range []string{"112335", "1 1 2 3 3 5", "1,1,2,3,3,5", "1, 1, 2, 3, 3, 5", "1-1-2-3-3-5", "11–23—35\n", "１１２、３３５"} {
		equal(t, dice(t, typed), Dice{1, 1, 2, 3, 3, 5})
	}
}

func TestDiceAreFoundAtTheirFirstPositions(t *testing.T) {
	throw := dice(t, "515321")
	positions, found := throw.Find(Dice{1, 1, 5})
	equal(t, positions, []int{0, 1, 5})
	equal(t, found, true)
	for _, absent := range []Dice{{4}, {1, 1, 1}, {7}, {-1}, {0}} {
		_, found = throw.Find(absent)
		equal(t, found, false)
	}
}

func FuzzParseDice(f *testing.F) {
	for _, seed := range []string{"", "112335", "1, 1, 5", "1-2-7", "１５", "1111111", "\xff"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		faces, err := ParseDice(text)
		if err != nil {
			equal(t, isRefusal(err), true)
			return
		}
		equal(t, dice(t, faces.String()), faces)
		reading, err := Standard().Read(faces)
		equal(t, isRefusal(err), reading.Points() == 0)
	})
}
