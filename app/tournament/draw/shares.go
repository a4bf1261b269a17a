package draw

import (
	"math"
	"math/rand/v2"
	"slices"
)

// shareOut makes the plan's first round fairer, by exchanges that add no repeat to any of its rounds.
func shareOut(plan []round, met meetings, past []record, random *rand.Rand) {
	for _, later := range plan[1:] {
		met.add(later, 1)
	}
	before := make(meetings, len(met))
	for i, row := range met {
		before[i] = slices.Clone(row)
	}
	tables := clone(plan[:1])[0]
	met.add(tables, 1)
	for range min(100*len(met)*len(tables), 100_000) {
		here, there := tables[random.IntN(len(tables))], tables[random.IntN(len(tables))]
		i, j := random.IntN(len(here)), random.IntN(len(there))
		if here[0] == there[0] || met.change(here, i, there, j) > 0 {
			continue
		}
		was := unfairness(here, before, past) + unfairness(there, before, past)
		here[i], there[j] = there[j], here[i]
		gain := was - unfairness(here, before, past) - unfairness(there, before, past)
		here[i], there[j] = there[j], here[i]
		if gain >= 0 {
			met.exchange(here, i, there, j)
		}
		if gain > 0 { // a change for nothing would only leave the pattern
			plan[0] = clone([]round{tables})[0]
		}
	}
}

// unfairness is high for a table that brings repeats to those who have had most, that has nobody
// who is due to start, or that is large and seats those who are due a smaller one.
func unfairness(table []int, met meetings, past []record) (sum int) {
	const aRepeat, aStart = 20 * aTable, 2 * aTable
	fewest := math.MaxInt
	for _, person := range table {
		repeats := past[person].repeats
		for _, other := range table {
			repeats += int(min(met[person][other], 1))
		}
		sum += aRepeat*repeats*repeats - len(table)*past[person].smaller
		fewest = min(fewest, past[person].starts())
	}
	return sum + aStart*fewest
}

// starters picks, for each table of the plan's first round, one of those who have started least. Among them it
// chooses so that the starts of the whole plan can be even: a start goes to the least burdened person who
// can be reached by handing starts on from table to table.
func starters(plan []round, past []record, random *rand.Rand) []int {
	var choices [][]int
	for _, table := range plan[0] {
		random.Shuffle(len(table), func(i, j int) { table[i], table[j] = table[j], table[i] })
		least := slices.MinFunc(table, func(a, b int) int { return past[a].starts() - past[b].starts() })
		choices = append(choices, slices.DeleteFunc(slices.Clone(table), func(p int) bool { return past[p].starts() > past[least].starts() }))
	}
	for _, later := range plan[1:] {
		choices = append(choices, later...)
	}
	starter, startsAt := make([]int, len(choices)), make([][]int, len(past))
	burden := func(person int) int { return past[person].starts() + len(startsAt[person]) }
	from := make([]int, len(past))
	for table := range choices {
		for i := range from {
			from[i] = -1
		}
		best := choices[table][0]
		for queue := []int{table}; len(queue) > 0; queue = queue[1:] {
			for _, person := range choices[queue[0]] {
				if from[person] >= 0 {
					continue
				}
				from[person], queue = queue[0], append(queue, startsAt[person]...)
				if burden(person) < burden(best) {
					best = person
				}
			}
		}
		for handed := -1; handed != table; {
			handed = from[best]
			startsAt[best] = append(startsAt[best], handed)
			best, starter[handed] = starter[handed], best
			if handed != table {
				startsAt[best] = slices.DeleteFunc(startsAt[best], func(t int) bool { return t == handed })
			}
		}
	}
	return starter[:len(plan[0])]
}

// arrange puts the starter first, and the others in the seats that they have had least, and then late if they have been early.
func arrange(table []int, starter int, past []record) {
	const sameSeat = 1000
	at := slices.Index(table, starter)
	table[0], table[at] = table[at], table[0]
	order, least := slices.Clone(table), math.MaxInt
	var try func(seat, cost int)
	try = func(seat, cost int) {
		if seat == len(order) && cost < least {
			least = cost
			copy(table, order)
		}
		for i := seat; i < len(order); i++ {
			order[seat], order[i] = order[i], order[seat]
			had := &past[order[seat]]
			try(seat+1, cost+sameSeat*had.places[seat]+had.lateness*lateness(seat, len(order)))
			order[seat], order[i] = order[i], order[seat]
		}
	}
	try(1, 0)
}
