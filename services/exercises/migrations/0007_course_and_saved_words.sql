ALTER TABLE learner
    -- fallweise.exercises.v1.Aim
    ADD aim smallint,
    -- Where a placement test opened the course. It counts only while the learner has that unit's level.
    ADD start_unit_id text;

-- A word's memory is the row of schedule whose item is "saved/<id>".
CREATE TABLE saved_word (
    learner_id uuid NOT NULL,
    id uuid NOT NULL,
    german text NOT NULL,
    meaning text NOT NULL,
    -- The sentence in which it was met, and its form there. Both may be empty.
    sentence text NOT NULL,
    form text NOT NULL,
    created_at timestamptz NOT NULL,
    PRIMARY KEY (learner_id, id),
    UNIQUE (learner_id, german, meaning)
);

CREATE TRIGGER refuse_erased BEFORE INSERT ON saved_word FOR EACH ROW EXECUTE FUNCTION refuse_erased();
