"""The same five reviews, in files that are saved or read in different ways.

store_v2.db was written by format 2 from FIRST_READINGS, each as the app com.example.NAME.
Never remake it.
"""

from datetime import datetime, timedelta

from companion.core.review import DateOrder

WHY = "Why does a tide app need my contacts? It is an invasion of privacy."
SOLD = "They sold my email address to advertisers without my consent."
ROWS = [
    (WHY, 1, datetime(2025, 3, 4, 10, 7)),
    (SOLD, 2, datetime(2025, 4, 2, 9, 31)),
    ("Good", 5, datetime(2025, 5, 6, 18, 45)),
    ("Good", 5, datetime(2025, 5, 6, 18, 45)),
    ("Great charts, and it all works well offline too.", 5, datetime(2025, 5, 7, 23, 12)),
]


def csv(header="text,rating,date", row='"{text}",{stars},{time:%Y-%m-%d %H:%M}', hours=0):
    lines = [
        row.format(n=n, text=text, stars=stars, time=time + timedelta(hours=hours))
        for n, (text, stars, time) in enumerate(ROWS, 1)
    ]
    return "\n".join([header, *lines])


SLASHED = csv(row='"{text}",{stars},{time:%d/%m/%Y %H:%M}')
NUMBERED = csv("Review #,rating,date,Comment", '{n},{stars},{time},"{text}"')
NAMED = csv("title,text,rating,date", 'Pat Example,"{text}",{stars},{time}')

# A file and the options that it was read with.
FIRST_READINGS = {
    "whole": (csv(), {}),
    "undated": (csv("text,rating", '"{text}",{stars}'), {}),
    "unrated": (csv("text,date", '"{text}",{time}'), {}),
    "untimed": (csv(row='"{text}",{stars},{time:%Y-%m-%d}'), {}),
    "swapped": (SLASHED, {"date_order": DateOrder.MONTH_FIRST}),
    "numbered": (NUMBERED, {}),
    "named": (NAMED, {}),
}
