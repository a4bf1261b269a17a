package projection

import "testing"

func TestTheLeaderboardsOrder(t *testing.T) {
	bestFirst := []Attempt{
		{ResultPoints: 125, Won: true, Turns: 30, Score: 10000, Against: 7500},
		{ResultPoints: 124, Won: true, Turns: 18, Score: 10000, Against: 7600},
		{ResultPoints: 124, Won: true, Turns: 19, Score: 10050, Against: 7600},
		{ResultPoints: 124, Won: true, Turns: 19, Score: 12000, Against: 9600},
		{ResultPoints: 100, Won: true, Turns: 40, Score: 10000, Against: 10000},
		{ResultPoints: 28, Turns: 25, Score: 7900},
		{ResultPoints: 28, Turns: 12, Score: 7000},
		{ResultPoints: 28, GaveUp: true, Score: 7950},
		{ResultPoints: 28, GaveUp: true, Score: 7900},
		{ResultPoints: 24, Score: 6950},
	}
	for i, a := range bestFirst[1:] {
		if better := bestFirst[i]; better.merit() <= a.merit() {
			t.Errorf("%+v does not rank above %+v", better, a)
		}
	}
	quick, slow := Attempt{ResultPoints: 28, Turns: 12, Score: 7000}, Attempt{ResultPoints: 28, Turns: 20, Score: 7000, Against: 12000}
	if quick.merit() != slow.merit() {
		t.Error("level losses do not share a rank")
	}
}
