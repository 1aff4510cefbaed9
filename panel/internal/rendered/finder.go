package rendered

import (
	"context"
	"runtime"
	"time"

	"golang.org/x/sync/singleflight"

	"github.com/lectern/lectern/accounts"
	"github.com/lectern/lectern/authoring/published"
)

const sharedLookUpTimeout = 30 * time.Second

// Finder asks the database who may read a course on every request, so that closing one bites at once. That look-up is
// most of the cost of a cached page, so visitors who ask at the same moment share one.
type Finder struct {
	*published.Library
	waiting singleflight.Group
}

// Course is Library.Course. A visitor joins only a look-up that has not begun, so no answer is older than its request.
func (f *Finder) Course(ctx context.Context, reader accounts.Actor, slug string) (published.Course, error) {
	if reader.Person.ID != "" {
		return f.Library.Course(ctx, reader, slug)
	}
	found, err, _ := f.waiting.Do(slug, func() (any, error) {
		runtime.Gosched() // lets the requests that are ready to run join
		f.waiting.Forget(slug)
		ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), sharedLookUpTimeout)
		defer cancel()
		return f.Library.Course(ctx, reader, slug)
	})
	return found.(published.Course), err
}
