"""The address at which a reader asks for a ruling on one rule."""

from urllib.parse import quote

from rulebinder.messages import _
from rulebinder.model import Compendium, Entry


def request_address(compendium: Compendium, rule: Entry) -> str:
    """An email is given a subject that names the rule, unless the author wrote one. A web address is kept."""
    address = compendium.ask_for_a_ruling or ""
    if not address.startswith("mailto:") or "?" in address:
        return address
    subject = _("Ruling wanted: {rule} ({id})", rule=rule.title, id=rule.ref)
    return f"{address}?subject={quote(subject, safe='')}"
