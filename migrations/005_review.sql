-- +goose Up
ALTER TABLE releases ADD COLUMN summary TEXT NOT NULL DEFAULT '';

-- A person has read how a revision differs from the live one. Revision 0 is a lesson's absence.
CREATE TABLE review_marks (
    course_id     TEXT NOT NULL REFERENCES courses (id) ON DELETE CASCADE,
    person_id     TEXT NOT NULL,
    lesson_id     TEXT NOT NULL REFERENCES lessons (id) ON DELETE CASCADE,
    live_revision BIGINT NOT NULL,
    revision      BIGINT NOT NULL,
    digest        TEXT NOT NULL,
    PRIMARY KEY (course_id, person_id, lesson_id)
);
CREATE INDEX marks_by_lesson ON review_marks (lesson_id);

-- A change that someone took back from learners. It starts unticked for as long as the draft is in this state.
CREATE TABLE withdrawn_changes (
    course_id  TEXT NOT NULL REFERENCES courses (id) ON DELETE CASCADE,
    change_key TEXT NOT NULL,
    state      TEXT NOT NULL,
    PRIMARY KEY (course_id, change_key)
);

-- Where a lesson stood before each move, so that an agent's moves can be undone. An empty after_id is the top.
CREATE TABLE lesson_moves (
    course_id     TEXT NOT NULL REFERENCES courses (id) ON DELETE CASCADE,
    version       BIGINT NOT NULL,
    lesson_id     TEXT NOT NULL REFERENCES lessons (id) ON DELETE CASCADE,
    section_id    TEXT NOT NULL,
    after_id      TEXT NOT NULL,
    position      BIGINT NOT NULL,
    person_id     TEXT NOT NULL,
    connection_id TEXT NOT NULL,
    at            BIGINT NOT NULL,
    PRIMARY KEY (course_id, version, lesson_id)
);
CREATE INDEX moves_by_lesson ON lesson_moves (lesson_id);

-- An agent's revisions that have been undone, which a later undo must not take out a second time.
CREATE TABLE undone_revisions (
    lesson_id TEXT NOT NULL REFERENCES lessons (id) ON DELETE CASCADE,
    number    BIGINT NOT NULL,
    PRIMARY KEY (lesson_id, number)
);
