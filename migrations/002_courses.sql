-- +goose Up
-- Every write to a course raises its version, so whatever is derived from one version can be cached.
CREATE TABLE courses (
    id          TEXT PRIMARY KEY,
    slug        TEXT NOT NULL UNIQUE,
    title       TEXT NOT NULL,
    title_key   TEXT NOT NULL,
    description TEXT NOT NULL,
    language    TEXT NOT NULL,
    public      BOOLEAN NOT NULL DEFAULT FALSE,
    version     BIGINT NOT NULL,
    release_id  TEXT NOT NULL DEFAULT '',
    created_at  BIGINT NOT NULL,
    updated_at  BIGINT NOT NULL,
    trashed_at  BIGINT NOT NULL DEFAULT 0
);
CREATE INDEX courses_by_title ON courses (title_key);

CREATE TABLE course_members (
    course_id TEXT NOT NULL REFERENCES courses (id) ON DELETE CASCADE,
    person_id TEXT NOT NULL REFERENCES people (id),
    PRIMARY KEY (course_id, person_id)
);
CREATE INDEX members_by_person ON course_members (person_id);

CREATE TABLE sections (
    id         TEXT PRIMARY KEY,
    course_id  TEXT NOT NULL REFERENCES courses (id) ON DELETE CASCADE,
    slug       TEXT NOT NULL,
    title      TEXT NOT NULL,
    title_key  TEXT NOT NULL,
    position   BIGINT NOT NULL,
    trashed_at BIGINT NOT NULL DEFAULT 0,
    UNIQUE (course_id, slug)
);

-- title, words, questions, digest and facts describe the head revision, so that an outline reads no content.
CREATE TABLE lessons (
    id         TEXT PRIMARY KEY,
    course_id  TEXT NOT NULL REFERENCES courses (id) ON DELETE CASCADE,
    section_id TEXT NOT NULL REFERENCES sections (id) ON DELETE CASCADE,
    slug       TEXT NOT NULL,
    title      TEXT NOT NULL,
    title_key  TEXT NOT NULL,
    position   BIGINT NOT NULL,
    revision   BIGINT NOT NULL,
    words      BIGINT NOT NULL,
    questions  BIGINT NOT NULL,
    digest     TEXT NOT NULL,
    facts      TEXT NOT NULL,
    updated_at BIGINT NOT NULL,
    trashed_at BIGINT NOT NULL DEFAULT 0,
    UNIQUE (course_id, slug)
);
CREATE INDEX lessons_by_section ON lessons (section_id, position);
CREATE INDEX lessons_by_title ON lessons (title_key, course_id);
CREATE INDEX lessons_by_slug ON lessons (slug, course_id);

-- body is whole when snapshot = number, and otherwise the change from the revision before.
CREATE TABLE revisions (
    lesson_id     TEXT NOT NULL REFERENCES lessons (id) ON DELETE CASCADE,
    number        BIGINT NOT NULL,
    snapshot      BIGINT NOT NULL,
    person_id     TEXT NOT NULL,
    connection_id TEXT NOT NULL,
    created_at    BIGINT NOT NULL,
    notes         TEXT NOT NULL,
    body          TEXT NOT NULL,
    PRIMARY KEY (lesson_id, number)
);

-- The answers to a connection's recent writes, so that a retry is not applied twice.
CREATE TABLE receipts (
    course_id   TEXT NOT NULL REFERENCES courses (id) ON DELETE CASCADE,
    fingerprint TEXT PRIMARY KEY,
    at          BIGINT NOT NULL,
    answer      TEXT NOT NULL
);

CREATE TABLE releases (
    id           TEXT PRIMARY KEY,
    course_id    TEXT NOT NULL REFERENCES courses (id) ON DELETE CASCADE,
    number       BIGINT NOT NULL,
    person_id    TEXT NOT NULL,
    published_at BIGINT NOT NULL,
    note         TEXT NOT NULL,
    manifest     TEXT NOT NULL,
    UNIQUE (course_id, number)
);

-- An id is unique within its course, so that a duplicated course's lessons need no rewriting. An embed has a url and no chunks.
CREATE TABLE media (
    course_id    TEXT NOT NULL REFERENCES courses (id) ON DELETE CASCADE,
    id           TEXT NOT NULL,
    kind         TEXT NOT NULL,
    name         TEXT NOT NULL,
    content_type TEXT NOT NULL,
    size         BIGINT NOT NULL,
    width        BIGINT NOT NULL,
    height       BIGINT NOT NULL,
    url          TEXT NOT NULL,
    blob_id      TEXT NOT NULL,
    created_at   BIGINT NOT NULL,
    PRIMARY KEY (course_id, id)
);
CREATE INDEX media_by_blob ON media (blob_id);

CREATE TABLE media_chunks (
    blob_id TEXT NOT NULL,
    number  BIGINT NOT NULL,
    bytes   BYTEA NOT NULL,
    PRIMARY KEY (blob_id, number)
);

-- A thread is its first comment (thread_id = id), which holds the anchor and the resolution, and the replies.
CREATE TABLE comments (
    id            TEXT PRIMARY KEY,
    thread_id     TEXT NOT NULL,
    course_id     TEXT NOT NULL REFERENCES courses (id) ON DELETE CASCADE,
    lesson_id     TEXT NOT NULL REFERENCES lessons (id) ON DELETE CASCADE,
    block_id      TEXT NOT NULL,
    question_id   TEXT NOT NULL,
    quote         TEXT NOT NULL,
    body          TEXT NOT NULL,
    person_id     TEXT NOT NULL,
    connection_id TEXT NOT NULL,
    created_at    BIGINT NOT NULL,
    resolved_at   BIGINT NOT NULL DEFAULT 0
);
CREATE INDEX comments_by_lesson ON comments (lesson_id);
CREATE INDEX comments_by_course ON comments (course_id);
