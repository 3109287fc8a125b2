-- What a finished round with an answer added to its exercise's progress.
ALTER TABLE round ADD final_percent smallint;

-- The service scores a round itself. Release 316aa86 leaves that to this trigger and to score(round), so both stay
-- for as long as it may run beside a newer one.
DROP TRIGGER add_to_progress ON round;
CREATE TRIGGER add_to_progress AFTER UPDATE ON round FOR EACH ROW
    WHEN (NEW.final_percent IS NULL AND OLD.finished_at IS NULL AND NEW.finished_at IS NOT NULL
          AND NEW.answered_at IS NOT NULL AND NEW.exercise_id IS NOT NULL)
    EXECUTE FUNCTION add_to_progress();

-- The parameters of the statement that stores turns. A running release sends exactly these fields, so a change
-- needs a new type.
CREATE TYPE turn_effects AS (
    learner_id uuid,
    -- The turn
    round_id uuid,
    position smallint,
    try_number smallint,
    verdict bytea,
    local_date date,
    duration_ms integer,
    taken_at timestamptz,
    event bytea,
    -- The round after it
    next_position smallint,
    tries smallint,
    settled smallint,
    withdrawn smallint,
    right_at_first_try smallint,
    answered_at timestamptz,
    finished_at timestamptz,
    goal_missed boolean,
    final_percent smallint,
    -- Set if it uses up one of the day's exercises; the limit only if the plan has one
    day_ends_at timestamptz,
    daily_limit bigint,
    -- Set if it decides the learner's level
    level smallint
);

CREATE TYPE schedule_entry AS (
    learner_id uuid,
    item_id text,
    stability real,
    difficulty real,
    reviewed_at timestamptz,
    due_at timestamptz,
    question_id text,
    level smallint
);
