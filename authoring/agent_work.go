package authoring

import (
	"context"
	"time"

	"github.com/lectern/lectern/accounts"
	"github.com/lectern/lectern/authoring/internal/revisions"
	"github.com/lectern/lectern/authoring/internal/scope"
	"github.com/lectern/lectern/internal/database"
)

// "Lately" is this long, or this many of the newest writes if agents were busier.
const (
	lately       = 7 * 24 * time.Hour
	latelyWrites = 2000
)

// AgentWork sums up what one agent did in one course lately.
type AgentWork struct {
	Author
	CourseSlug    string        `db:"slug"`
	CourseTitle   string        `db:"title"`
	At            database.Time `db:"at"` // of its last write
	CreatedCourse bool          `db:"created_course"`
	Sections      int           `db:"sections"` // added
	Added         int           `db:"added"`    // lessons
	Changed       int           `db:"changed"`  // lessons, other than those added
	Replies       int           `db:"replies"`
}

// AgentWork lists up to limit summaries of what anyone's agents did in the actor's courses, the latest first.
func (s *Service) AgentWork(ctx context.Context, actor accounts.Actor, limit int) (work []AgentWork, err error) {
	err = s.db.Select(ctx, &work, `
		SELECT course.slug, course.title, w.at, w.courses > 0 AS created_course, w.sections, w.added,
			w.touched - w.added AS changed, w.replies,`+revisions.AuthorColumns+`
		FROM (
			SELECT course_id, person_id, connection_id, MAX(at) AS at,
				count(*) FILTER (WHERE action = 'course.create') AS courses,
				count(*) FILTER (WHERE action = 'section.create') AS sections,
				count(*) FILTER (WHERE action = 'lesson.create') AS added,
				count(DISTINCT subject_id) FILTER (WHERE action LIKE 'lesson.%') AS touched,
				count(*) FILTER (WHERE action = 'comment.reply') AS replies
			FROM (
				SELECT a.course_id, a.person_id, a.connection_id, a.at, a.action, a.subject_id FROM audit_entries a
				WHERE a.via = 'MCP' AND a.at > $3 AND a.course_id IN (SELECT c.id FROM courses c WHERE`+scope.Listed(actor)+`)
				ORDER BY a.at DESC LIMIT $4
			) writes GROUP BY course_id, person_id, connection_id
		) w JOIN courses course ON course.id = w.course_id`+revisions.AuthorJoins+`ORDER BY w.at DESC LIMIT $5`,
		scope.Args(actor, database.At(s.clock().Add(-lately)), latelyWrites, limit)...)
	return work, err
}
