package authoring

// Awaiting counts the changes that wait for review. A course that was never published has its lessons to show, or nothing.
func (o *Outline) Awaiting() int {
	if o.Live == nil {
		return len(o.Lessons)
	}
	return len(o.Changes)
}
