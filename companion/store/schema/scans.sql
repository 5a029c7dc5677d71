-- The kits last found in each app. New in format 3.
CREATE TABLE kit_scans (
    package TEXT PRIMARY KEY,
    stamp TEXT NOT NULL,  -- a digest of the installed files and our table of kits, or empty
    scan TEXT NOT NULL    -- JSON: core.trackers.KitScan
) WITHOUT ROWID;
