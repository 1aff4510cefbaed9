package backup

// Tables is what a backup holds, each after the tables that it refers to.
var Tables = []string{
	"people", "connections", "connection_courses", "tokens", "sign_ins", "password_links", "installation_keys", "locks", "audit_entries",
	"oauth_clients", "oauth_codes", "oauth_refresh_tokens",
	"courses", "course_members", "sections", "lessons", "revisions", "receipts", "releases", "comments",
	"review_marks", "withdrawn_changes", "lesson_moves", "undone_revisions", "media", "media_chunks", "loose_blobs",
}

// Rebuilt is every other table: Lectern makes their contents again by itself.
var Rebuilt = []string{"goose_db_version", "throttles", "course_standings", "search_courses", "search_signatures", "search_texts"}
