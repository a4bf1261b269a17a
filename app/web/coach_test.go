package web_test

import "testing"

func TestACoachedGameIsListedWithoutResultPoints(t *testing.T) {
	me := oneSite(t).Visitor()
	me.Post(me.Create("seat=me&seat=medium&coach=on")+"/resign", "").Want(303)
	me.Get("/me").Want(200, "Lost").Lacks("Lost +")
	me.Post(me.Create("seat=me&seat=medium")+"/resign", "").Want(303)
	me.Get("/me").Want(200, "Lost +0")
}
