package engine

import "tenthousand/engine/refusal"

// Commands that the game does not allow.
var (
	ErrNotStarted       = refusal.Error{Code: "not_started"}
	ErrStarted          = refusal.Error{Code: "started"}
	ErrOver             = refusal.Error{Code: "over"}
	ErrNothingThrown    = refusal.Error{Code: "nothing_thrown"}
	ErrUnproved         = refusal.Error{Code: "unproved"}
	ErrMustBank         = refusal.Error{Code: "must_bank"}
	ErrNoScorepad       = refusal.Error{Code: "no_scorepad"}
	ErrScorepad         = refusal.Error{Code: "scorepad"}
	ErrNoSuchEntry      = refusal.Error{Code: "no_such_entry"}
	ErrUndoFirst        = refusal.Error{Code: "undo_first"}
	ErrNoOffer          = refusal.Error{Code: "no_offer"}
	ErrServerDice       = refusal.Error{Code: "server_dice"}
	ErrTooFewPlayers    = refusal.Error{Code: "too_few_players"}
	ErrNoSuchSeat       = refusal.Error{Code: "no_such_seat"}
	ErrResigned         = refusal.Error{Code: "resigned"}
	ErrNoUndo           = refusal.Error{Code: "no_undo"}
	ErrNothingToUndo    = refusal.Error{Code: "nothing_to_undo"}
	ErrRealDiceComputer = refusal.Error{Code: "real_dice_computer"}
	ErrRealDiceClock    = refusal.Error{Code: "real_dice_clock"}
	ErrCoachAlone       = refusal.Error{Code: "coach_alone"}
	errNotADaily        = refusal.Error{Code: "not_a_daily"}
	errRematchTooSoon   = refusal.Error{Code: "rematch_too_soon"}
)

// Commands that belong to someone else.
var (
	ErrNotYourTurn  = refusal.Error{Kind: refusal.Forbidden, Code: "not_your_turn"}
	ErrNotSeated    = refusal.Error{Kind: refusal.Forbidden, Code: "not_seated"}
	ErrNotHost      = refusal.Error{Kind: refusal.Forbidden, Code: "not_host"}
	ErrNotYourUndo  = refusal.Error{Kind: refusal.Forbidden, Code: "not_your_undo"}
	ErrNotYourEntry = refusal.Error{Kind: refusal.Forbidden, Code: "not_your_entry"}
)
