package setup

import (
	"errors"
	"net/url"

	"tenthousand/app/player"
	"tenthousand/app/web/site"
	"tenthousand/engine/refusal"
	"tenthousand/views/parts"
	setupview "tenthousand/views/setup"
)

// readSaved reads the rules in hand, and the way back to the form that they came from.
// A picker's button sends that whole form, with its address in "from", so nothing typed there is lost.
func readSaved(r *site.Request) (setupview.SavedRules, error) {
	t := newTable{words: r.Words}
	t.readRules(r.Form)
	v := setupview.SavedRules{InHand: t.Rules}
	if r.Form.Get("back") != "" {
		v.Back = site.OwnAddress(r.Form.Get("back"))
	} else if r.Form.Get("from") != "" {
		v.Back = site.OwnAddress(r.Form.Get("from") + "?" + string(r.Request().URI().QueryString()))
	}
	return v, t.problem
}

// SavedRules shows the visitor's rule sets, and offers to save the rules in hand.
func (h *Handlers) SavedRules(r *site.Request) error {
	v, err := readSaved(r)
	switch {
	case err != nil && r.Form.Has("from") && v.Back != "":
		return r.SeeOther(v.Back) // where the refusal stands beside its field
	case err != nil:
		return err
	}
	return showSaved(r, v, "")
}

func showSaved(r *site.Request, v setupview.SavedRules, notice string) (err error) {
	if v.Sets, err = r.RuleSets(); err != nil {
		return err
	}
	page := r.Page(parts.PlaySection)
	page.Private = true
	if notice != "" {
		page.Notice = notice
	}
	return r.Render(v.Page(page))
}

// SaveRules keeps the rules in hand under a name.
func (h *Handlers) SaveRules(r *site.Request) error {
	return changeSaved(r, toTheForm, func(v setupview.SavedRules) error {
		name, err := player.CleanName(r.Form.Get("name"))
		if err != nil {
			return err
		}
		if err := r.Enrol(); err != nil {
			return err
		}
		return h.Players.SaveRuleSet(r.Context, r.Me.ID, name, v.InHand)
	})
}

// ReplaceRules gives a saved set the rules in hand.
func (h *Handlers) ReplaceRules(r *site.Request) error {
	return changeSaved(r, toTheForm, func(v setupview.SavedRules) error {
		return h.Players.ReplaceRuleSet(r.Context, r.Me.ID, ruleSetID(r), v.InHand)
	})
}

// RenameRules gives a saved set another name.
func (h *Handlers) RenameRules(r *site.Request) error {
	return changeSaved(r, toTheList, func(setupview.SavedRules) error {
		name, err := player.CleanName(r.Form.Get("name"))
		if err != nil {
			return err
		}
		return h.Players.RenameRuleSet(r.Context, r.Me.ID, ruleSetID(r), name)
	})
}

// RemoveRules forgets a saved set.
func (h *Handlers) RemoveRules(r *site.Request) error {
	return changeSaved(r, toTheList, func(setupview.SavedRules) error { return h.Players.RemoveRuleSet(r.Me.ID, ruleSetID(r)) })
}

func ruleSetID(r *site.Request) player.RuleSetID {
	return site.CleanID[player.RuleSetID](r.Params("id"))
}

// changeSaved makes a change and goes on, or shows the list again with the refusal and all that was typed.
func changeSaved(r *site.Request, next func(setupview.SavedRules) string, change func(setupview.SavedRules) error) error {
	v, err := readSaved(r)
	if err != nil {
		return err
	}
	err = change(v)
	if err == nil {
		return r.SeeOther(next(v))
	}
	if !refusal.Is(err, refusal.Invalid, refusal.Missing) {
		return err
	}
	r.Status(site.Explain(err).Status)
	if errors.Is(err, player.ErrNoSuchRuleSet) || !r.Form.Has("name") && r.Params("id") != "" {
		return showSaved(r, v, r.Say(err)) // it has no field to stand beside
	}
	v.Typed, v.Problem = r.Form.Text("name"), r.Say(err)
	if r.Params("id") != "" {
		v.Renaming = ruleSetID(r)
	}
	return showSaved(r, v, "")
}

func toTheForm(v setupview.SavedRules) string {
	if v.Back == "" {
		return setupview.SavedRulesPath
	}
	return v.Back
}

func toTheList(v setupview.SavedRules) string {
	return setupview.SavedRulesPath + "?" + url.Values{"rules": {v.InHand.String()}, "back": {v.Back}}.Encode()
}
