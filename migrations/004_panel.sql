-- +goose Up
-- What the overview says of each course, as of course_version. It is derived after the write and not in it.
CREATE TABLE course_standings (
    course_id      TEXT PRIMARY KEY REFERENCES courses (id) ON DELETE CASCADE,
    course_version BIGINT NOT NULL,
    lessons        BIGINT NOT NULL,
    awaiting       BIGINT NOT NULL,
    open_comments  BIGINT NOT NULL
);

CREATE INDEX audit_of_agents ON audit_entries (at) WHERE via = 'MCP';

-- Blobs that no course holds: uploads on their way in and, once touched_at is 0, bytes on their way out.
CREATE TABLE loose_blobs (
    blob_id    TEXT PRIMARY KEY,
    touched_at BIGINT NOT NULL
);
