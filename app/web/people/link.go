package people

import (
	"cmp"
	"net/url"

	"tenthousand/app/player"
	"tenthousand/app/web/site"
	"tenthousand/events/projection"
	"tenthousand/views/parts"
	peopleview "tenthousand/views/people"
)

func linkPath(token player.Token) string { return "/link/" + string(token) }

// backOf is the page of this site from which the visitor came to get in, or "".
func backOf(r *site.Request) string {
	if back := r.Form.Get("back"); back != "" && site.OwnAddress(back) == back {
		return back
	}
	return ""
}

// leadOn ends the way in where it began, or else on the player's own page.
func leadOn(r *site.Request) error { return r.SeeOther(cmp.Or(backOf(r), "/me")) }

// tokenInPath is the link or the code in the address, as it came.
func tokenInPath(r *site.Request) string {
	typed, err := url.PathUnescape(r.Params("token"))
	if err != nil {
		return r.Params("token")
	}
	return typed
}

// findLink is how every handler tests a link or a code, so that no way of guessing goes uncounted.
func (h *Handlers) findLink(r *site.Request, typed string) (player.Pass, error) {
	token, ok := player.ReadToken(typed)
	if !ok {
		return player.Pass{}, player.ErrNoSuchLink
	}
	return h.Players.FindLink(r.Context, player.Attempt{By: r.Me, Token: token, Now: r.Now(), Limits: r.Rates.DeviceCodes})
}

// MakeLink replaces the visitor's private link, perhaps on the way to following another's.
func (h *Handlers) MakeLink(r *site.Request) error {
	if err := r.Enrol(); err != nil {
		return err
	}
	token, err := h.newLink(r)
	if err != nil {
		return err
	}
	if then, ok := player.ReadToken(r.Form.Get("then")); ok {
		return r.SeeOther(parts.WithBack(linkPath(token)+"?then="+string(then), backOf(r)))
	}
	return r.SeeOther(linkPath(token))
}

// ShowLink uses nothing up: chat apps and browsers fetch links that nobody has opened.
func (h *Handlers) ShowLink(r *site.Request) error {
	pass, err := h.findLink(r, tokenInPath(r))
	switch {
	case err != nil:
		return askAgain(r, tokenInPath(r), err)
	case pass.Owner != r.Me.ID:
		return h.askWho(r, pass)
	case pass.Token.IsCode() && backOf(r) == "":
		return h.showCode(r, pass.Token)
	case pass.Once():
		return leadOn(r)
	}
	link := site.Invitation(r, linkPath(pass.Token))
	// This link may have been made on the way to following another.
	if then, err := h.findLink(r, r.Form.Get("then")); err == nil && then.Owner != r.Me.ID {
		return h.askToChange(r, then, link)
	}
	return showOwnLink(r, link)
}

// askWho asks a browser that has played whether it is the same person, unless it has said no.
func (h *Handlers) askWho(r *site.Request, pass player.Pass) error {
	switch played, err := h.hasPlayed(r); {
	case err != nil:
		return err
	case played && r.Form.Get("merge") != "off":
		return h.askToMerge(r, pass, nil)
	}
	return h.askToChange(r, pass, parts.Invitation{})
}

func (h *Handlers) askToChange(r *site.Request, pass player.Pass, kept parts.Invitation) error {
	names, err := site.Players(r, pass.Owner, r.Me.ID)
	if err != nil {
		return err
	}
	change := peopleview.ChangeOfPlayer{
		Path: linkPath(pass.Token), Back: backOf(r), Owner: names[0].Name, Current: names[1].Name, Stored: !r.Me.New, Kept: kept,
	}
	if change.Games, err = projection.CountGames(r.Context, h.Store, r.Me.ID); err != nil {
		return err
	}
	if change.Link, err = h.Players.LinkMark(r.Context, r.Me.ID); err != nil {
		return err
	}
	onlyIn, err := h.WaysBack.OnlyIn(r.Context, r.Me.ID)
	if err != nil {
		return err
	}
	change.HasWayBack = onlyIn == 0
	return r.Render(change.Page(ownPage(r)))
}

// FollowLink makes this browser the owner of a link or a code.
func (h *Handlers) FollowLink(r *site.Request) error {
	pass, err := h.findLink(r, tokenInPath(r))
	if err != nil {
		return askAgain(r, tokenInPath(r), err)
	}
	merging, err := r.Form.Either("merge", "on", "off")
	if err := cmp.Or(err, r.Spend(r.Rates.Devices)); err != nil {
		return err
	}
	if merging != nil && *merging {
		return h.merge(r, pass)
	}
	me, err := h.Players.FollowLink(r.Context, pass)
	if err != nil {
		return askAgain(r, tokenInPath(r), err)
	}
	if err := become(r, me); err != nil {
		return err
	}
	return leadOn(r)
}

func become(r *site.Request, me player.Visitor) error {
	r.Me = me
	r.SetCookie()
	return adoptLanguage(r)
}
