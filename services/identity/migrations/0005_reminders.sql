CREATE TABLE reminder (
    account_id uuid PRIMARY KEY REFERENCES account ON DELETE CASCADE,
    -- In the account's time zone. This and next_at are null while it is off.
    hour smallint,
    next_at timestamptz,
    -- Every mail carries it, and it can only turn the reminder off, so it is not hashed.
    token text NOT NULL UNIQUE,
    -- The local date of the last mail, and how many have gone out since the learner last practised.
    sent_on date,
    unheeded smallint NOT NULL DEFAULT 0
);
CREATE INDEX ON reminder (next_at) WHERE next_at IS NOT NULL;
