CREATE TABLE writing (
    learner_id uuid NOT NULL,
    id uuid NOT NULL,
    -- Null for free writing.
    task_id text,
    -- The draft
    text text NOT NULL,
    ticked_points smallint[] NOT NULL,
    revision integer NOT NULL,
    editor_id text NOT NULL,
    created_at timestamptz NOT NULL,
    -- Both are null until the first check.
    checked_at timestamptz,
    -- fallweise.exercises.stored.WritingResult
    result bytea,
    PRIMARY KEY (learner_id, id)
);

CREATE TABLE finding_report (
    learner_id uuid NOT NULL,
    writing_id uuid NOT NULL,
    finding_id text NOT NULL,
    -- How admins name it, who learn nothing of its writer.
    id uuid NOT NULL,
    sentence text NOT NULL,
    marked text NOT NULL,
    correction text NOT NULL,
    rule_id text NOT NULL,
    comment text NOT NULL,
    created_at timestamptz NOT NULL,
    PRIMARY KEY (learner_id, writing_id, finding_id),
    FOREIGN KEY (learner_id, writing_id) REFERENCES writing ON DELETE CASCADE
);

CREATE TRIGGER refuse_erased BEFORE INSERT ON writing FOR EACH ROW EXECUTE FUNCTION refuse_erased();
