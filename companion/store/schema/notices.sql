-- A change in a policy that the phone has not yet told the user of. New in format 2.
CREATE TABLE change_notices (
    package TEXT PRIMARY KEY REFERENCES policy_apps ON DELETE CASCADE,
    since TEXT NOT NULL,  -- `added_at` of the version that the user last knew
    text TEXT NOT NULL
) WITHOUT ROWID;
