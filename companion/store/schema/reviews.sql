CREATE TABLE review_apps (
    id INTEGER PRIMARY KEY,
    package TEXT NOT NULL UNIQUE
);

-- This table and the next hold reviews that were added in formats 1 and 2. Such a review moves to
-- `reviews` when an import brings it again.
CREATE TABLE review_fingerprints (
    app INTEGER NOT NULL REFERENCES review_apps ON DELETE CASCADE,
    fingerprint INTEGER NOT NULL,
    PRIMARY KEY (app, fingerprint)
) WITHOUT ROWID;

CREATE TABLE review_days (
    app INTEGER NOT NULL REFERENCES review_apps ON DELETE CASCADE,
    day TEXT NOT NULL, -- YYYY-MM-DD, or empty for reviews with no date
    reviews INTEGER NOT NULL,
    unread INTEGER NOT NULL, -- those of them that were not understood
    PRIMARY KEY (app, day)
) WITHOUT ROWID;

CREATE TABLE review_findings (
    app INTEGER NOT NULL REFERENCES review_apps ON DELETE CASCADE,
    fingerprint INTEGER NOT NULL, -- a key of `reviews`, or else one of `review_fingerprints`
    text TEXT NOT NULL,
    rating INTEGER,
    day TEXT,
    score REAL NOT NULL,
    emotion TEXT NOT NULL,
    quality REAL NOT NULL,
    issues TEXT NOT NULL, -- a JSON list of core.review.Issue
    PRIMARY KEY (app, fingerprint)
);

-- Summed at the end of each import, so that a live card costs one look-up.
CREATE TABLE review_opinions (
    app INTEGER NOT NULL REFERENCES review_apps ON DELETE CASCADE,
    type TEXT NOT NULL,
    concerns INTEGER NOT NULL,
    praise INTEGER NOT NULL,
    top_issue TEXT,
    PRIMARY KEY (app, type)
) WITHOUT ROWID;
