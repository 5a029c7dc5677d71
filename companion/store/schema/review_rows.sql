-- Every review, about privacy or not, with none of its words: enough to count it and know it again.
CREATE TABLE reviews (
    app INTEGER NOT NULL REFERENCES review_apps ON DELETE CASCADE,
    key INTEGER NOT NULL,
    words INTEGER NOT NULL, -- a hash of the reviewer's own words, with no title or translation
    reading INTEGER NOT NULL, -- a hash of the text that the models read
    distinctive INTEGER NOT NULL, -- too long for two people to write by chance
    minute INTEGER, -- since 1970, where midnight stands for a day with no time
    order_assumed INTEGER NOT NULL, -- only --date-order said which number is the month
    rating INTEGER,
    version TEXT,
    store_id INTEGER, -- a hash, whose two lowest bits give the id's shape
    author_check INTEGER, -- see core.review.RowClues
    source INTEGER, -- a hash of the file that its text was read from
    place INTEGER, -- its row in that file
    unread INTEGER NOT NULL,
    PRIMARY KEY (app, key)
) WITHOUT ROWID;

-- Each import that changes an app's reviews draws a new stamp, so that a slower one notices.
CREATE TABLE review_stamps (
    app INTEGER PRIMARY KEY REFERENCES review_apps ON DELETE CASCADE,
    stamp INTEGER NOT NULL
);
