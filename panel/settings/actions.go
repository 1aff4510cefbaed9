package settings

import (
	"cmp"
	"strings"
)

// Most actions are a noun and a regular verb. These are the rest.
var actionWords = map[string]string{
	"signin.start": "Signed in", "signin.end": "Signed out", "signin.fail": "Sign-in refused",
	"person.role": "Role changed", "person.link": "Password link made", "person.password": "Password changed",
	"connection.create": "Access created", "connection.approve": "Agent approved", "connection.revoke": "Access revoked",
	"course.hand_over": "Courses handed over", "course.make_public": "Course made public", "course.make_private": "Course made private",
	"lesson.append": "Lesson added to", "lesson.replace": "Lesson rewritten", "lesson.quiz": "Quiz changed", "lesson.undo": "Changes undone",
	"release.publish": "Published", "release.unpublish": "Unpublished", "release.roll_back": "Rolled back",
	"comment.start": "Comment added", "comment.reply": "Comment answered",
	"review.mark": "Marked as reviewed", "review.unmark": "Review mark removed", "connection.undo": "Agent's work undone",
}

var regularVerbs = map[string]string{
	"add": "added", "create": "created", "delete": "deleted", "disable": "disabled", "edit": "edited", "enable": "enabled",
	"import": "imported", "move": "moved", "purge": "purged", "remove": "removed", "rename": "renamed", "reopen": "reopened",
	"resolve": "resolved", "restore": "restored", "trash": "moved to the trash",
}

// describeAction puts an audit entry's action, such as "lesson.create", in words. An unknown one is shown as it is.
func describeAction(action string) string {
	if noun, verb, _ := strings.Cut(action, "."); actionWords[action] == "" && noun != "" && regularVerbs[verb] != "" {
		return strings.ToUpper(noun[:1]) + noun[1:] + " " + regularVerbs[verb]
	}
	return cmp.Or(actionWords[action], action)
}
