package words

import (
	"golang.org/x/text/language"
	printing "golang.org/x/text/message"
	"golang.org/x/text/number"

	"tenthousand/engine/rules"
)

// NoFigure stands for a mean of nothing.
const NoFigure = "–"

// numbers writes figures as a language does. Those that every table shows are written ahead.
type numbers struct {
	printer  *printing.Printer
	small    [101]string
	scores   [601]string // by step
	percents [101]string
}

func newNumbers(tag language.Tag) numbers {
	n := numbers{printer: printing.NewPrinter(tag)}
	for i := range n.small {
		n.small[i], n.percents[i] = n.Decimal(float64(i), 0), n.ExactPercent(float64(i)/100, 0)
	}
	for i := range n.scores {
		n.scores[i] = n.Decimal(float64(i*rules.Step), 0)
	}
	return n
}

// Number writes a whole number.
func (n *numbers) Number(value int) string {
	switch {
	case value >= 0 && value < len(n.small):
		return n.small[value]
	case value >= 0 && value%rules.Step == 0 && value/rules.Step < len(n.scores):
		return n.scores[value/rules.Step]
	}
	return n.printer.Sprint(number.Decimal(value))
}

// Decimal writes a number with so many digits after the point.
func (n *numbers) Decimal(value float64, decimals int) string {
	return n.printer.Sprint(number.Decimal(value, number.Scale(decimals)))
}

// ExactPercent writes a share of 1 with so many digits after the point.
func (n *numbers) ExactPercent(share float64, decimals int) string {
	return n.printer.Sprint(number.Percent(share, number.Scale(decimals)))
}

// FinePercent writes a chance to a tenth of a point.
func (n *numbers) FinePercent(chance float64) string { return n.ExactPercent(chance, 1) }

// Percent is whole, but never rounds a small risk away or a likely win up to a certain one.
func (n *numbers) Percent(chance float64) string {
	switch {
	case chance > 0 && chance < 0.005:
		return "<" + n.percents[1]
	case chance < 1-1e-9 && chance >= 0.995:
		return ">" + n.percents[99]
	}
	return n.percents[min(max(int(100*chance+0.5), 0), 100)]
}
