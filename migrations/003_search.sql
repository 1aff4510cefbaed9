-- +goose Up
-- Derived from the heads of lessons, after the write and not in it. A course is indexed as of course_version.
CREATE TABLE search_courses (
    course_id      TEXT PRIMARY KEY REFERENCES courses (id) ON DELETE CASCADE,
    course_version BIGINT NOT NULL
);

CREATE TABLE search_signatures (
    lesson_id TEXT PRIMARY KEY REFERENCES lessons (id) ON DELETE CASCADE,
    course_id TEXT NOT NULL,
    revision  BIGINT NOT NULL,
    signature BYTEA NOT NULL
);
CREATE INDEX signatures_by_course ON search_signatures (course_id);

CREATE TABLE search_texts (
    lesson_id TEXT PRIMARY KEY REFERENCES lessons (id) ON DELETE CASCADE,
    folded    TEXT NOT NULL
);
