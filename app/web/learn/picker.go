package learn

import (
	"cmp"
	"net/url"

	"tenthousand/app/web/setup"
	"tenthousand/app/web/site"
	setupview "tenthousand/views/setup"
)

// pickedRules reads the same cards and fields as a new game's, after any "changes" in rule text.
func pickedRules(r *site.Request) (setupview.NewGame, error) {
	if changes := r.Form.Get("changes"); changes != "" {
		r.Form.Set("rules", cmp.Or(r.Form.Get("rules"), "standard")+","+changes)
	}
	return setup.ReadRules(r, r.Form)
}

// RulePicker redraws the picker as it is changed. It solves nothing, so trying rules out costs a visitor none of their allowance.
func (h *Handlers) RulePicker(r *site.Request) error {
	picked, _ := pickedRules(r) // a refusal stands beside its field
	return r.Render(picked.Picker(r.Form.Text("from")))
}

// fromPicker tells a page's own form from a link.
func fromPicker(f site.Form) bool { return f.Has("shown_preset") }

// shortened is the address of a question that came from the picker's form, without that form's dozens of fields. Otherwise it is empty,
// as it is for a button of the editor of own combinations, which the answer must still show.
func shortened(r *site.Request, picked setupview.NewGame, fields ...string) string {
	if !fromPicker(r.Form) || picked.Draft.Asked {
		return ""
	}
	query := url.Values{"rules": {picked.Rules.String()}}
	for _, field := range fields {
		if r.Form.Get(field) != "" {
			query.Set(field, r.Form.Get(field))
		}
	}
	return r.Path() + "?" + query.Encode()
}
