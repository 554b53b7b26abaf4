"""Lists of things that are kept as text, so that the table can correct them by hand."""


def entries(listed: str) -> list[str]:
    """The things in a list that is kept as text, with commas between them."""
    return [each.strip() for each in listed.split(",") if each.strip()]


def adding(listed: str, *things: str) -> str:
    """Such a list with more things at its end."""
    return ", ".join([*entries(listed), *things])


def without(listed: str, thing: str) -> str:
    """Such a list with every copy of one thing taken out."""
    return ", ".join(each for each in entries(listed) if each != thing)


def counted_in(listed: str, thing: str, number: int) -> str:
    """Such a list with so many more of one thing, or with so many fewer if the number is negative."""
    things = entries(listed) + [thing] * number
    for _ in range(min(-number, things.count(thing))):
        things.remove(thing)
    return adding("", *things)
