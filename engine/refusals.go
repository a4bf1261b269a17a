package engine

import "tenthousand/engine/refusal"

// Commands that the game does not allow. They are errors already, since a table asks about some at every drawing.
var (
	ErrNotStarted       error = refusal.Error{Code: "not_started"}
	ErrStarted          error = refusal.Error{Code: "started"}
	ErrOver             error = refusal.Error{Code: "over"}
	ErrNothingThrown    error = refusal.Error{Code: "nothing_thrown"}
	ErrUnproved         error = refusal.Error{Code: "unproved"}
	ErrMustBank         error = refusal.Error{Code: "must_bank"}
	ErrNoScorepad       error = refusal.Error{Code: "no_scorepad"}
	ErrScorepad         error = refusal.Error{Code: "scorepad"}
	ErrNoSuchEntry      error = refusal.Error{Code: "no_such_entry"}
	ErrUndoFirst        error = refusal.Error{Code: "undo_first"}
	ErrNoOffer          error = refusal.Error{Code: "no_offer"}
	ErrServerDice       error = refusal.Error{Code: "server_dice"}
	ErrTooFewPlayers    error = refusal.Error{Code: "too_few_players"}
	ErrNoSuchSeat       error = refusal.Error{Code: "no_such_seat"}
	ErrResigned         error = refusal.Error{Code: "resigned"}
	ErrNoUndo           error = refusal.Error{Code: "no_undo"}
	ErrNothingToUndo    error = refusal.Error{Code: "nothing_to_undo"}
	ErrRealDiceComputer error = refusal.Error{Code: "real_dice_computer"}
	ErrRealDiceClock    error = refusal.Error{Code: "real_dice_clock"}
	ErrCoachAlone       error = refusal.Error{Code: "coach_alone"}
	ErrCoachSameDice    error = refusal.Error{Code: "coach_same_dice"}
	ErrNotTogether      error = refusal.Error{Code: "not_together"}
	ErrEndingBegun      error = refusal.Error{Code: "ending_begun"}
	ErrNotOut           error = refusal.Error{Code: "not_out"}
	ErrNotAnOrder       error = refusal.Error{Code: "not_an_order"}
	ErrDealNeedsTurns   error = refusal.Error{Code: "deal_needs_turns", Field: "rules"}
	ErrNoTournament     error = refusal.Error{Code: "no_tournament"}
	ErrTournamentTable  error = refusal.Error{Code: "tournament_table"}
	errRematchTooSoon   error = refusal.Error{Code: "rematch_too_soon"}
)

// Commands that belong to someone else.
var (
	ErrNotYourTurn  error = refusal.Error{Kind: refusal.Forbidden, Code: "not_your_turn"}
	ErrNotSeated    error = refusal.Error{Kind: refusal.Forbidden, Code: "not_seated"}
	ErrNotHost      error = refusal.Error{Kind: refusal.Forbidden, Code: "not_host"}
	ErrNotYourUndo  error = refusal.Error{Kind: refusal.Forbidden, Code: "not_your_undo"}
	ErrNotYourEntry error = refusal.Error{Kind: refusal.Forbidden, Code: "not_your_entry"}
)
