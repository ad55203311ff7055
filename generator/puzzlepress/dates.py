"""The one way that dates are written."""

import re
from datetime import UTC, date, datetime

_DATE = re.compile(r"2[0-9]{3}-[0-9]{2}-[0-9]{2}")

DATE_HELP = "write a date as year-month-day, such as 2027-03-31"


def parse_date(text: str) -> date | None:
    try:
        return date.fromisoformat(text) if _DATE.fullmatch(text) else None
    except ValueError:
        return None


def utc_today() -> date:
    return datetime.now(UTC).date()
