"""When something was played."""

from datetime import date, datetime

from game.locale import _


def when(moment: datetime) -> str:
    clock, days_ago = f"{moment.hour}:{moment.minute:02}", (date.today() - moment.date()).days
    if days_ago in (0, 1):
        return (_("yesterday {time}") if days_ago else _("today {time}")).format(time=clock)
    text = _("{year}-{month:02}-{day:02} {time}")
    return text.format(year=moment.year, month=moment.month, day=moment.day, time=clock)


def day(which: date) -> str:
    return _("{year}-{month:02}-{day:02}").format(year=which.year, month=which.month, day=which.day)
