package engine

// Par is the game in which Hard takes the player's place at these [SameDice].
func (s Setup) Par() Setup {
	par := DealSetup(s.Deal, s.Rules, "")
	if s.Daily != "" {
		par = DailySetup(s.Daily, "")
	}
	par.Seats[0] = Occupant{Kind: Hard}
	return par
}
