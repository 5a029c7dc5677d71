-- Times are ISO 8601 in UTC with microseconds, so that they sort as text.

-- Where each app's policy comes from.
CREATE TABLE policy_apps (
    package TEXT PRIMARY KEY,
    origin TEXT NOT NULL CHECK (origin IN ('play', 'address', 'link', 'file')),
    url TEXT,                 -- NULL for a file
    checked_at TEXT NOT NULL  -- the last successful add or refresh
);

-- A row for each change of wording. A version's number is its place in time, from 1.
-- The columns that a live look-up reads come first, ahead of the large ones.
CREATE TABLE policy_versions (
    package TEXT NOT NULL REFERENCES policy_apps ON DELETE CASCADE,
    added_at TEXT NOT NULL,
    digest TEXT NOT NULL,       -- SHA-256 of the blocks' text
    reader TEXT NOT NULL,       -- the id of the reader that made `reading` and `blocks`
    reading TEXT NOT NULL,      -- JSON: core.policy.PolicyReading
    blocks TEXT NOT NULL,       -- JSON: a list of core.policy.Block
    source_name TEXT NOT NULL,  -- an address, or a file's name without its folder
    media_type TEXT,
    source BLOB NOT NULL,       -- the bytes as they arrived, compressed with zlib
    PRIMARY KEY (package, added_at)
);

-- Kept apart, as an app may declare this and still have no policy that we can read.
CREATE TABLE data_safety (
    package TEXT PRIMARY KEY,
    declaration TEXT NOT NULL  -- JSON: core.data_safety.DataSafety
);
