-- The import's rows: see rows.IncomingRow. One that repeats another's id and words is left out.
CREATE TEMP TABLE incoming (
    row INTEGER PRIMARY KEY, text TEXT, words INTEGER, reading INTEGER, distinctive INTEGER,
    minute INTEGER, swapped INTEGER, order_assumed INTEGER, rating INTEGER, version TEXT,
    store_id INTEGER, author_check INTEGER, place INTEGER, earlier TEXT
);
CREATE UNIQUE INDEX temp.incoming_ids ON incoming (store_id, words) WHERE store_id IS NOT NULL;

-- The stored reviews that the import may repeat, each with the row that does.
CREATE TEMP TABLE stored (
    key INTEGER PRIMARY KEY, row INTEGER, words INTEGER, reading INTEGER, distinctive INTEGER,
    minute INTEGER, order_assumed INTEGER, rating INTEGER, version TEXT, store_id INTEGER,
    author_check INTEGER, source INTEGER, place INTEGER, unread INTEGER
);
CREATE INDEX temp.paired ON stored (row) WHERE row IS NOT NULL;

-- The same for reviews from formats 1 and 2. A row known only by its id has no fingerprint.
CREATE TEMP TABLE unclaimed (fingerprint INTEGER PRIMARY KEY);
CREATE TEMP TABLE adopted (
    row INTEGER PRIMARY KEY, fingerprint INTEGER, minute INTEGER, day TEXT, same_text INTEGER
);

-- The reviews to write. `unread` is NULL until the row's text has been checked.
CREATE TEMP TABLE changes (
    row INTEGER PRIMARY KEY, key INTEGER, is_new INTEGER, is_corrected INTEGER, read_anew INTEGER,
    kept_reading INTEGER, dated INTEGER, assumed INTEGER, stars INTEGER, release TEXT,
    known_id INTEGER, author INTEGER, from_file INTEGER, from_row INTEGER, unread INTEGER
);

-- What the models made of the rows.
CREATE TEMP TABLE checked (row INTEGER PRIMARY KEY, unread INTEGER);
CREATE TEMP TABLE found (
    row INTEGER PRIMARY KEY, score REAL, emotion TEXT, quality REAL, issues TEXT
);
