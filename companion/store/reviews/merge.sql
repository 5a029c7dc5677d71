-- Rows that only an earlier reading of this file took for reviews.
DELETE FROM review_findings
WHERE app = :app AND fingerprint IN (SELECT key FROM stored WHERE row IS NULL AND source = :source);
DELETE FROM reviews
WHERE app = :app AND key IN (SELECT key FROM stored WHERE row IS NULL AND source = :source);

-- Reviews from formats 1 and 2 leave those formats' tables, and take their findings along.
UPDATE review_days
SET reviews = reviews - moved.count,
    unread = max(0, min(unread - moved.not_understood, reviews - moved.count))
FROM (
    SELECT day, count(*) AS count, sum(unread) AS not_understood
    FROM adopted JOIN checked USING (row) WHERE fingerprint IS NOT NULL GROUP BY day
) AS moved
WHERE app = :app AND review_days.day = moved.day;
DELETE FROM review_days WHERE app = :app AND reviews = 0;
DELETE FROM review_fingerprints
WHERE app = :app AND fingerprint IN (SELECT fingerprint FROM adopted);
DELETE FROM review_fingerprints
WHERE app = :app AND NOT EXISTS (SELECT 1 FROM review_days WHERE app = :app);
UPDATE review_findings SET fingerprint = key FROM adopted JOIN changes USING (row)
WHERE app = :app AND review_findings.fingerprint = adopted.fingerprint;

REPLACE INTO reviews
SELECT :app, key, words, kept_reading, distinctive, dated, assumed, stars, release, known_id,
       author, from_file, from_row, coalesce(changes.unread, checked.unread)
FROM changes CROSS JOIN incoming USING (row) LEFT JOIN checked USING (row);

DELETE FROM review_findings
WHERE app = :app AND fingerprint IN (SELECT key FROM changes WHERE read_anew AND NOT is_new);
UPDATE review_findings SET rating = stars, day = date(dated * 60, 'unixepoch') FROM changes
WHERE app = :app AND fingerprint = key AND is_corrected;
INSERT INTO review_findings
SELECT :app, key, text, stars, date(dated * 60, 'unixepoch'), score, emotion, quality, issues
FROM found CROSS JOIN changes USING (row) CROSS JOIN incoming USING (row) WHERE read_anew;

REPLACE INTO review_stamps VALUES (:app, random());
