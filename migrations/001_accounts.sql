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
    revoked_at BIGINT NOT NULL DEFAULT 0,

    revoked_why  TEXT NOT NULL DEFAULT '',
    last_used_at BIGINT NOT NULL DEFAULT 0,
    client_id    TEXT NOT NULL DEFAULT '', -- an OAuth grant's client
    destination  TEXT NOT NULL DEFAULT ''  -- and the host that its access went to
);
CREATE INDEX connections_by_person ON connections (person_id);
CREATE INDEX connections_by_client ON connections (client_id);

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
CREATE INDEX audit_by_person ON audit_entries (person_id, id);
CREATE INDEX audit_by_subject ON audit_entries (subject_id, id);

-- Bearer tokens: personal ones and OAuth access tokens. Every column named hash holds a secret's SHA-256.
CREATE TABLE tokens (
    hash          TEXT PRIMARY KEY,
    connection_id TEXT NOT NULL REFERENCES connections (id),
    expires_at    BIGINT NOT NULL
);
CREATE INDEX tokens_by_connection ON tokens (connection_id);

CREATE TABLE sign_ins (
    id           TEXT PRIMARY KEY,
    hash         TEXT NOT NULL UNIQUE,
    person_id    TEXT NOT NULL REFERENCES people (id),
    address      TEXT NOT NULL,
    user_agent   TEXT NOT NULL,
    created_at   BIGINT NOT NULL,
    last_used_at BIGINT NOT NULL,
    expires_at   BIGINT NOT NULL
);
CREATE INDEX sign_ins_by_person ON sign_ins (person_id);

-- One-time links that choose a password. One with no person sets up the first administrator.
CREATE TABLE password_links (
    hash       TEXT PRIMARY KEY,
    person_id  TEXT NOT NULL,
    expires_at BIGINT NOT NULL
);
CREATE INDEX password_links_by_person ON password_links (person_id);

CREATE TABLE throttles (
    hash       TEXT PRIMARY KEY,
    attempts   BIGINT NOT NULL,
    expires_at BIGINT NOT NULL
);

-- Random keys that every replica shares. None of them signs anyone in.
CREATE TABLE installation_keys (
    name  TEXT PRIMARY KEY,
    value TEXT NOT NULL
);

-- A transaction writes a row here to make others of its kind wait.
CREATE TABLE locks (
    name TEXT PRIMARY KEY
);

CREATE TABLE oauth_clients (
    id            TEXT PRIMARY KEY,
    name          TEXT NOT NULL,
    redirect_uris TEXT NOT NULL, -- one on each line
    secret_hash   TEXT NOT NULL, -- empty for a public client
    created_at    BIGINT NOT NULL,
    approved_at   BIGINT NOT NULL DEFAULT 0
);

CREATE TABLE oauth_codes (
    hash          TEXT PRIMARY KEY,
    connection_id TEXT NOT NULL REFERENCES connections (id),
    redirect_uri  TEXT NOT NULL,
    challenge     TEXT NOT NULL,
    expires_at    BIGINT NOT NULL,
    used_at       BIGINT NOT NULL DEFAULT 0
);

-- A used token stays until it expires, so that a replay is recognised.
CREATE TABLE oauth_refresh_tokens (
    hash          TEXT PRIMARY KEY,
    connection_id TEXT NOT NULL REFERENCES connections (id),
    expires_at    BIGINT NOT NULL,
    used_at       BIGINT NOT NULL DEFAULT 0
);
CREATE INDEX oauth_refresh_tokens_by_connection ON oauth_refresh_tokens (connection_id);
