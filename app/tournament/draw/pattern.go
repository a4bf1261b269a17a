package draw

import "math/rand/v2"

// pattern is where the search for a round, counted from 0, begins. While the same people stay, the known
// patterns have no repeat, which no search would achieve for, say, 25 people at five tables over six rounds.
func pattern(r Request, number int) round {
	const shuffle = 1 << 32 // a stream that no round uses
	people, sizes := rand.New(rand.NewPCG(r.Seed, shuffle)).Perm(r.People), Sizes(r.People, r.Size)
	if sizes[0] == 2 {
		return circle(people, number)
	}
	if f, exists := fieldOf(len(sizes)); exists && sizes[0] <= len(sizes) {
		return lines(people, f, number)
	}
	people = rand.New(rand.NewPCG(r.Seed, shuffle+uint64(number))).Perm(r.People)
	tables := make(round, len(sizes))
	for i, person := range people {
		tables[i%len(sizes)] = append(tables[i%len(sizes)], person)
	}
	return tables
}

// circle is a round robin: the last person stays, and the others move round by one.
func circle(people []int, number int) round {
	moving := len(people) - 1
	tables := round{{people[number%moving], people[moving]}}
	for i := 1; i <= moving/2; i++ {
		tables = append(tables, []int{people[(number+i)%moving], people[(number+moving-i)%moving]})
	}
	return tables
}

// lines stands people in rows, each as long as there are tables. A round's tables are the parallel lines of
// one slope, and two people lie on only one line. Where the rows make a square, they are a round too.
func lines(people []int, f field, number int) round {
	slopes := f.size
	if len(people) >= f.size*f.size-1 {
		slopes++
	}
	tables, slope := make(round, f.size), number%slopes
	for i, person := range people {
		table := i / f.size
		if slope < f.size {
			table = f.add(i%f.size, f.multiply(slope, i/f.size))
		}
		tables[table] = append(tables[table], person)
	}
	return tables
}

// field is the finite field of a size that is a prime's power. An element is a polynomial, written as digits in that base.
type field struct {
	size, prime int
	powers      []int // of x, which are all elements but zero
}

func fieldOf(size int) (f field, exists bool) {
	if size < 2 {
		return f, false
	}
	f = field{size: size, prime: 2}
	for size%f.prime != 0 {
		f.prime++
	}
	power := f.prime
	for power < size {
		power *= f.prime
	}
	if power != size {
		return f, false
	}
	// Try each value for the power of x that overflows, until x's powers take the longest way back to 1.
	for overflow := 1; len(f.powers) != size-1; overflow++ {
		f.powers = []int{1}
		for x := f.timesX(1, overflow); x != 1 && len(f.powers) < size; x = f.timesX(x, overflow) {
			f.powers = append(f.powers, x)
		}
	}
	return f, true
}

func (f field) timesX(a, overflow int) int {
	product := a * f.prime % f.size
	for range a * f.prime / f.size {
		product = f.add(product, overflow)
	}
	return product
}

func (f field) add(a, b int) (sum int) {
	for digit := 1; digit < f.size; digit *= f.prime {
		sum += (a/digit + b/digit) % f.prime * digit
	}
	return sum
}

// multiply takes each factor by its place in the order 0, 1, x, x², and so on.
func (f field) multiply(i, j int) int {
	if i == 0 || j == 0 {
		return 0
	}
	return f.powers[(i+j-2)%len(f.powers)]
}
