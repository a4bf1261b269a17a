package apptest

// BeginDeal makes a deal from a form, and returns the path of the player's game of it, and its own.
func (c *Client) BeginDeal(form string) (game, deal string) {
	c.T.Helper()
	game = c.Post("/deals", form).Location()
	return game, "/deals/" + string(c.Game(game).State.Setup.Deal.ID)
}
