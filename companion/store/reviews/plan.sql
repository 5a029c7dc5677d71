-- What an import will change. Times are in minutes, of which a day has 1440.
DELETE FROM changes;

-- A stored review gains what the row adds or corrects, and loses nothing that the row lacks.
-- Another file's title or translation replaces its text only if that was not understood. A new
-- rating can change what a finding means, so that review is read anew too.
INSERT INTO changes
SELECT row, key, false, true, read_anew, iif(read_anew, new_reading, reading), dated,
       iif(dated IS new_minute, new_assumed, order_assumed), stars, release,
       coalesce(store_id, new_id), coalesce(new_author, author_check),
       iif(read_anew, :source, source), iif(read_anew, new_place, place), iif(read_anew, NULL, unread)
FROM (
    SELECT old.*, new.reading AS new_reading, new.minute AS new_minute, new.store_id AS new_id,
           new.order_assumed AS new_assumed, new.place AS new_place,
           iif(new.words = old.words, coalesce(old.author_check, new.author_check),
               new.author_check) AS new_author,
           new.reading != old.reading AND coalesce(old.source = :source OR old.unread, false)
               OR new.reading = old.reading AND coalesce(new.rating, old.rating) IS NOT old.rating
               AND EXISTS (SELECT 1 FROM review_findings WHERE app = :app AND fingerprint = key)
               AS read_anew,
           CASE
               WHEN new.minute IS NULL OR new.minute = old.minute / 1440 * 1440 THEN old.minute
               WHEN old.minute IS NULL OR old.source = :source THEN new.minute
               WHEN old.order_assumed AND old.minute / 1440 = new.swapped / 1440 THEN new.minute
               WHEN old.minute % 1440 = 0 AND abs(new.minute - old.minute) < 2880
                   AND new.minute % 1440 > 0 THEN new.minute
               ELSE old.minute
           END AS dated,
           coalesce(new.rating, old.rating) AS stars,
           coalesce(new.version, old.version) AS release
    FROM incoming AS new JOIN stored AS old USING (row)
)
WHERE read_anew OR (dated, stars, release) IS NOT (minute, rating, version);

-- A new review, or one from formats 1 and 2, takes a key after the last.
INSERT INTO changes
SELECT row, row + (SELECT coalesce(max(key), 0) FROM reviews WHERE app = :app),
       old.fingerprint IS NULL,
       old.fingerprint IS NOT NULL AND (NOT old.same_text
           OR coalesce(new.minute / 1440, old.minute / 1440) IS NOT old.minute / 1440
           OR coalesce(new.rating, found.rating) IS NOT found.rating AND found.text IS NOT NULL),
       NOT coalesce(old.same_text, false), new.reading,
       iif(new.minute IS NULL OR new.minute = old.minute / 1440 * 1440, old.minute, new.minute),
       new.order_assumed, coalesce(new.rating, found.rating), new.version, new.store_id,
       new.author_check, :source, new.place, NULL
FROM incoming AS new LEFT JOIN adopted AS old USING (row)
LEFT JOIN review_findings AS found ON found.app = :app AND found.fingerprint = old.fingerprint
WHERE (old.row IS NULL OR old.fingerprint IS NOT NULL)
AND NOT EXISTS (SELECT 1 FROM stored WHERE stored.row = new.row);
