package draw

// meetings counts, for each two people, the rounds at one table. One more meeting costs as much as they have had,
// so a first is free, and a third is as bad as two seconds.
type meetings [][]int32

// blocked is a count that outweighs all real ones.
const blocked = 1 << 16

func meetingsOf(r Request) meetings {
	met := make(meetings, r.People)
	for i := range met {
		met[i] = make([]int32, r.People)
	}
	for _, earlier := range r.Earlier {
		met.add(earlier, 1)
	}
	met.level()
	for _, pair := range r.Apart {
		if a, b := pair[0], pair[1]; a != b {
			met[a][b], met[b][a] = blocked, blocked
		}
	}
	return met
}

// level forgets the meetings that all pairs have had, so that a second round robin is planned as the first was.
func (met meetings) level() {
	least := int32(blocked)
	for a, row := range met {
		for _, times := range row[:a] {
			least = min(least, times)
		}
	}
	for a, row := range met {
		for b := range row[:a] {
			met[a][b] -= least
			met[b][a] -= least
		}
	}
}

// add counts a round in, and returns what it costs. By -1, it counts one out.
func (met meetings) add(tables round, by int32) (cost int) {
	for _, table := range tables {
		for i, a := range table {
			for _, b := range table[:i] {
				if a >= 0 && b >= 0 {
					cost += int(met[a][b])
					met[a][b] += by
					met[b][a] += by
				}
			}
		}
	}
	return cost
}

// with sums a person's meetings with those at a table. Nobody has met themselves.
func (met meetings) with(person int, table []int) (sum int) {
	row := met[person]
	for _, other := range table {
		sum += int(row[other])
	}
	return sum
}

// exchange swaps two people between two tables that have been counted in.
func (met meetings) exchange(here []int, i int, there []int, j int) {
	met.add(round{here, there}, -1)
	here[i], there[j] = there[j], here[i]
	met.add(round{here, there}, 1)
}

// change is what that exchange would add to the cost.
func (met meetings) change(here []int, i int, there []int, j int) int {
	a, b := met[here[i]], met[there[j]]
	change := int32(len(here)+len(there)-2) - 2*a[there[j]]
	for _, other := range here {
		change += b[other] - a[other]
	}
	for _, other := range there {
		change += a[other] - b[other]
	}
	return int(change)
}

const mostSeats = 6

// record is what someone has had so far. The last two are balances, so a latecomer is neither owed nor in debt.
type record struct {
	repeats  int
	places   [mostSeats]int // times in each seat
	lateness int
	smaller  int // tables
}

func (r *record) starts() int { return r.places[0] }

// lateness is as far below zero for a table's first seat as it is above for its last.
func lateness(seat, seats int) int { return 2*seat - (seats - 1) }

func recordsOf(r Request) []record {
	past, met := make([]record, r.People), meetingsOf(Request{People: r.People})
	for _, earlier := range r.Earlier {
		seats, company := 0, 0
		for _, table := range earlier {
			seats, company = seats+len(table), company+len(table)*len(table)
		}
		for _, table := range earlier {
			for seat, person := range table {
				if person < 0 {
					continue
				}
				past[person].places[min(seat, mostSeats-1)]++
				past[person].lateness += lateness(seat, len(table))
				past[person].smaller += company*aTable/seats - len(table)*aTable
			}
		}
		met.add(earlier, 1)
	}
	for person, row := range met {
		for _, times := range row {
			past[person].repeats += max(int(times)-1, 0)
		}
	}
	return past
}

// aTable is the difference in [record.smaller] that one round at a smaller table makes.
const aTable = 100
