-- What the user asked not to see. `app` and `data_type` are '' where the kind has none.
CREATE TABLE mutes (
    kind TEXT NOT NULL CHECK (kind IN ('paused', 'ignored', 'hidden', 'read')),
    app TEXT NOT NULL,
    data_type TEXT NOT NULL,
    policy_digest TEXT NOT NULL, -- for 'read': the policy that the card came from
    PRIMARY KEY (app, kind, data_type)
) WITHOUT ROWID;
