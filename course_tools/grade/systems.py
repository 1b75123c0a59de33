"""Who sent each file of a download, by the names that schools' systems give them."""

import os
import re
import unicodedata
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass

from course_tools.grade.unpacking import Entry

MOODLE = re.compile(
    r"(?P<stem>(?P<name>.*)_(?P<id>\d+)_assignsubmission)_[a-z]+(?P<end>_?)"
)
CANVAS = re.compile(
    r"(?P<name>.*?)(?P<late>_LATE)?_(?P<id>[1-9]\d*)_"
    r"(?:(?P<attachment>[1-9]\d*)_.|(?:text|link)\.html$)"
)
BLACKBOARD = re.compile(r"(?P<prefix>.+)_attempt_\d{4}(?:-\d\d){5}(?=[_.])")
RECEIPT = re.compile(r"[^:\n]*: *(?P<name>.+) \((?P<id>[^()\n]+)\)")


@dataclass(frozen=True)
class Sender:
    name: str
    id: str = ""
    system: str = ""
    late: bool | None = None
    """None if the download does not say."""
    reply_to: tuple[str, ...] = ()
    """The path under which the system takes feedback back."""


Sent = list[tuple[Sender, Entry]]


def _moodle(entries: list[Entry]) -> Sent:
    sent = []
    for entry in entries:
        if found := MOODLE.match(entry.name):
            folder = f"{found['stem']}_file{found['end']}"
            name, page = _composed(found["name"]), (folder, "feedback.html")
            sent.append((Sender(name, found["id"], "Moodle", reply_to=page), entry))
    return sent


def _canvas(entries: list[Entry]) -> Sent:
    """Other people name files with numbers too, so the whole pile must fit."""
    matches = [(m, entry) for entry in entries if (m := CANVAS.match(entry.name))]
    claims: dict[tuple[str, str], set[str]] = defaultdict(set)
    for found, _ in matches:
        claims["id", found["id"]].add(found["name"])
        claims["file", found["attachment"] or found[0]].add(found["id"])
    if 2 * len(matches) <= len(entries) or any(len(c) > 1 for c in claims.values()):
        return []
    sent = []
    for found, entry in matches:
        name, late = _composed(found["name"]), bool(found["late"])
        words = [name, found["id"], found["attachment"], "feedback.html"]
        page = ("_".join(filter(None, words)),)
        sent.append((Sender(name, found["id"], "Canvas", late, page), entry))
    return sent


def _blackboard(entries: list[Entry]) -> Sent:
    """A prefix is the assignment and then the user, and either may hold a _."""
    matches = [(m, entry) for entry in entries if (m := BLACKBOARD.match(entry.name))]
    assignment = os.path.commonprefix([found["prefix"] for found, _ in matches])
    start = assignment.rfind("_") + 1
    senders: dict[str, Sender] = {}
    sent = []
    for found, entry in matches:
        user = _composed(found["prefix"][start:])
        senders.setdefault(found["prefix"], Sender(user, user, "Blackboard"))
        is_receipt = entry.name == f"{found[0]}.txt"
        # Typed text goes in the receipt, so one that came alone is worth a note.
        has_files = sum(other[0] == found[0] for other, _ in matches) > 1
        files = [] if is_receipt and has_files else entry.files
        sent.append((found["prefix"], Entry(entry.name, files, entry.depth)))
        if is_receipt and (said := RECEIPT.match(entry.files[0].opening)):
            name = _composed(said["name"])
            senders[found["prefix"]] = Sender(name, said["id"], "Blackboard")
    return [(senders[prefix], entry) for prefix, entry in sent]


def _composed(name: str) -> str:
    return unicodedata.normalize("NFC", name)


SYSTEMS: list[Callable[[list[Entry]], Sent]] = [_moodle, _blackboard, _canvas]


def downloads_in(entries: list[Entry]) -> tuple[Sent, list[Entry]]:
    """What came from a school's system, however deep it is wrapped, and the rest."""
    sent: Sent = next(filter(None, (system(entries) for system in SYSTEMS)), [])
    taken = {entry.name for _, entry in sent}
    rest: list[Entry] = []
    for entry in entries:
        if entry.name in taken:
            continue
        inside, others = downloads_in(entry.inside) if entry.is_folder else ([], [])
        # Beside other students' work, one numbered file is just a student's own.
        is_alone = not any(one.notebooks for one in entries if one.owner != entry.owner)
        senders = {sender.id for sender, _ in inside}
        if inside and (is_alone or len(senders) > 1 or inside[0][0].system != "Canvas"):
            sent, rest = sent + inside, rest + others
        else:
            rest.append(entry)
    return sent, rest
