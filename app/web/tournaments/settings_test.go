package tournaments_test

import (
	"net/http"
	"testing"

	"tenthousand/app/apptest"
)

func TestSettingsSaveOnlyWhatWasChanged(t *testing.T) {
	apptest.Each(t, func(_ *testing.T, site *apptest.Site) {
		me := site.Visitor()
		cup := me.Organise("", sevenNames...)
		old := follow(me, deskOf(cup), "#to-settings")
		cup.Do("settings", "name=Winter+Cup&table_size=2&rules=classic")
		cup.Send("settings", old.AsDrawn("#new-game", "minutes", "25")).WantLocation(cup.Path)
		deskOf(cup).WantText("h1", "Winter Cup").Want(http.StatusOK, "at tables of 2 (Classic", "25 minutes a round")

		cup.Begin(1)
		cup.Do("rounds", "round=2&unfinished=leave")
		cup.Send("settings", old.AsDrawn("#new-game", "rank_by", "wins")).WantLocation(cup.Path)
		cup.Send("settings", old.AsDrawn("#new-game", "dice", "server")).Want(http.StatusUnprocessableEntity, "cannot change once")
		page := me.Get(cup.Path+"/settings").WantCount("#dice", 0)
		cup.Send("settings", page.AsDrawn("#new-game", "rounds", "1", "name", "Spring Cup")).Want(http.StatusUnprocessableEntity).
			WantText("#rounds-problem", `This must be a number from 2 to 12, not "1".`).WantAttr("#name", "value", "Spring Cup")
		cup.Send("settings", page.AsDrawn("#new-game", "rounds", "5", "name", " ")).Want(http.StatusUnprocessableEntity).
			WantCount("#name-problem", 1).WantAttr("#rounds", "value", "5")
		deskOf(cup).WantText("h1", "Winter Cup").Want(http.StatusOK, "3 rounds", "ranked by wins")
	})
}
