package events

import "time"

var Inserts, Merge = inserts, merge

// CommitAsOneGroup does what the writer does with writes that queued up together.
func (s *Store) CommitAsOneGroup(queued time.Time, writes ...[]Statement) []error {
	group, answers := make([]write, len(writes)), make([]chan error, len(writes))
	for i, statements := range writes {
		answers[i] = make(chan error, 1)
		group[i] = write{statements, queued, answers[i]}
	}
	s.writer.commit(group)
	results := make([]error, len(writes))
	for i, answer := range answers {
		results[i] = <-answer
	}
	return results
}
