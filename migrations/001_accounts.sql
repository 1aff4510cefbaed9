-- +goose Up
CREATE TABLE people (
    id            TEXT PRIMARY KEY,
    email         TEXT NOT NULL UNIQUE,
    name          TEXT NOT NULL,
    role          TEXT NOT NULL,
    password_hash TEXT NOT NULL DEFAULT '',
    created_at    BIGINT NOT NULL,
    disabled_at   BIGINT NOT NULL DEFAULT 0,
    deleted_at    BIGINT NOT NULL DEFAULT 0
);

CREATE TABLE connections (
    id         TEXT PRIMARY KEY,
    person_id  TEXT NOT NULL REFERENCES people (id),
    kind       TEXT NOT NULL,
    name       TEXT NOT NULL,
    read_only  BOOLEAN NOT NULL DEFAULT FALSE,
    limited    BOOLEAN NOT NULL DEFAULT FALSE,
    created_at BIGINT NOT NULL,
    ends_at    BIGINT NOT NULL DEFAULT 0,
    revoked_at BIGINT NOT NULL DEFAULT 0
);
CREATE INDEX connections_by_person ON connections (person_id);

-- The courses of a limited connection. No rows means no courses.
CREATE TABLE connection_courses (
    connection_id TEXT NOT NULL REFERENCES connections (id),
    course_id     TEXT NOT NULL,
    PRIMARY KEY (connection_id, course_id)
);

-- No foreign keys: an entry outlives what it speaks of.
CREATE TABLE audit_entries (
    id            TEXT PRIMARY KEY,
    at            BIGINT NOT NULL,
    person_id     TEXT NOT NULL,
    connection_id TEXT NOT NULL,
    via           TEXT NOT NULL,
    action        TEXT NOT NULL,
    course_id     TEXT NOT NULL,
    subject_id    TEXT NOT NULL,
    detail        TEXT NOT NULL
);
CREATE INDEX audit_by_course ON audit_entries (course_id, id);
CREATE INDEX audit_by_connection ON audit_entries (connection_id, id);
