package backups

// OnDiskWith makes the folder believe in a disk with so much room.
func (f *Folder) OnDiskWith(free func() int64) *Folder {
	f.free = func(string) (int64, error) { return free(), nil }
	return f
}

var WithRoomFor, Lock = (*Folder).withRoomFor, (*Folder).lock
