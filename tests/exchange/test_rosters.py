import csv
import io
import zipfile

import openpyxl
import pytest

from campaigns.exchange import importers
from campaigns.ledger.errors import Refused

ROWS = [
    ["Name", "Sex", "Hunt XP", "Accuracy", "Fighting arts", "Alive"],
    ["Zoë", "F", "3", "-1", "Tumble, Tough", "yes"],
    ["René O'Malley", "M", "0", "2", "", "no"],
]
SURVIVORS = [
    {"name": "Zoë", "sex": "F", "hunt_xp": 3, "accuracy": -1, "fighting_arts": ["Tumble", "Tough"], "alive": True},
    {"name": "René O'Malley", "sex": "M", "hunt_xp": 0, "accuracy": 2, "alive": False},
]


def saved(rows=ROWS, separator=",", encoding="utf-8", **dialect):
    text = io.StringIO()
    csv.writer(text, delimiter=separator, **dialect).writerows(rows)
    return text.getvalue().encode(encoding)


def workbook(**sheets):
    book = openpyxl.Workbook()
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(content := io.BytesIO())
    return content.getvalue()


def zipped(**members):
    with zipfile.ZipFile(content := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in members.items():
            archive.writestr(name, data)
    return content.getvalue()


def read(content):
    [candidate] = importers.read(content.encode() if isinstance(content, str) else content).settlements
    return candidate


AS_PEOPLE_SAVE_IT = {
    "clean": saved(),
    **{f"separated by {each!r}": saved(separator=each) for each in ";\t|"},
    **{each: saved(encoding=each) for each in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252", "mac_roman")},
    "old Mac line ends": saved(lineterminator="\r"),
    "all quoted": saved(quoting=csv.QUOTE_ALL),
    "Excel's hint": b"sep=;\r\n" + saved(separator=";"),
    "a title": saved([["Survivors"], ["Ashfall, year 3; second try"], [], *ROWS]),
    "blank rows": saved([ROWS[0], [], [""] * 6, ROWS[1], [" "], ROWS[2], []]),
    "blank columns": saved([["", *row, ""] for row in ROWS]),
    "another order": saved([row[::-1] for row in ROWS]),
    "capitals": saved([[cell.upper() for cell in ROWS[0]], *ROWS[1:]]),
    "the header twice": saved([*ROWS[:2], ROWS[0], ROWS[2]]),
    "rows of unticked boxes": saved([*ROWS, *[["", "", "0", "", "", "FALSE"]] * 3]),
    "a carriage return in a workbook": workbook(Roster=[ROWS[0], ["Zoë_x000D_", *ROWS[1][1:]], ROWS[2]]),
    "a total": saved([*ROWS, ["Total", "", "3", "1"]]),
    "other words": "Survivor,gender,XP,ACC,Fighting Art 1,Fighting Art 2,Status\n"
    " Zoë ,female,3.0,−1,Tumble,Tough,Alive\nRené O'Malley,m,0,+2,-,,DEAD",
    "markdown": "\n".join(f"| {' | '.join(row)} |" for row in [ROWS[0], ["---"] * 6, *ROWS[1:]]),
    "from a chat": b"```csv\n" + saved() + b"```",
    "a title in brackets": b"[Ashfall]\n" + saved(),
    "lined up": "\n".join("".join(cell.ljust(16) for cell in row) for row in ROWS),
    "xlsx": workbook(
        Notes=[["Bring dice"]], Roster=[["Ashfall"], [], ROWS[0], ["Zoë", "F", 3, -1.0, "Tumble\nTough", True], ROWS[2]]
    ),
}


@pytest.mark.parametrize("form", AS_PEOPLE_SAVE_IT)
def test_every_way_of_saving_gives_the_same_survivors(form):
    assert read(AS_PEOPLE_SAVE_IT[form]).document["survivors"] == SURVIVORS


@pytest.mark.parametrize(
    ("name", "encoding"), [("Łukasz", "cp1250"), ("Иван", "cp1251"), ("Jürgen", "cp1252"), ("山田さん", "cp932")]
)
def test_the_encoding_of_a_short_roster_is_detected(name, encoding):
    assert read(f"Name;Sex\r\n{name};M\r\n".encode(encoding)).document["survivors"][0]["name"] == name


def test_an_encoding_that_the_player_names_is_used_or_refused():
    content = "Name;Sex\nZoë;F".encode("mac_roman")
    assert importers.read(content, encoding="mac-roman").settlements[0].document["survivors"][0]["name"] == "Zoë"
    for encoding, message in {"utf-8": "is not in UTF-8", "rot13": "no encoding called"}.items():
        with pytest.raises(Refused, match=message):
            importers.read(content, encoding=encoding)


def test_an_accent_far_into_a_file_is_read():
    roster = read("Name,Notes\n" + f"Ada,{'x' * 1000}\n" * 300 + "Łukasz,")
    assert roster.document["survivors"][-1]["name"] == "Łukasz"


def test_a_coloured_cell_far_from_the_roster_changes_nothing():
    book = openpyxl.load_workbook(io.BytesIO(workbook(Roster=ROWS)))
    for far in ("XFD2", "A90000"):
        book["Roster"][far].fill = openpyxl.styles.PatternFill("solid", "FFFF00")
    book.save(content := io.BytesIO())
    assert read(content.getvalue()).document["survivors"] == SURVIVORS


@pytest.mark.parametrize("other", [[list(range(300))], [["Name", *range(300)], ["Cloth"]]])
def test_another_sheet_that_is_no_roster_is_left_out_and_named(other):
    roster = read(workbook(Roster=ROWS, Odds=other))
    assert roster.document["survivors"] == SURVIVORS
    assert "The sheet “Odds” is left out" in roster.remarks[0]


@pytest.mark.parametrize(
    ("cells", "alive"), [(["x", ""], [True, False]), (["", "no"], [True, False]), (["", ""], [True, True])]
)
def test_an_empty_cell_under_alive_is_the_opposite_of_what_is_written(cells, alive):
    roster = read(saved([["Name", "Alive"], *zip(["Ada", "Bo"], cells, strict=True)]))
    assert [each["alive"] for each in roster.document["survivors"]] == alive


def test_a_number_that_is_not_known_is_named():
    roster = read("Name,Sex,Luck,Died in\nAda,F,n/a,n/a\nBo,M,-,\nCy,F,#N/A,")
    assert roster.remarks == ["“Luck” has no number in rows 2 and 4, so a new survivor's is entered."]


def test_cards_and_parents_are_found_in_any_letter_case(bring):
    [roster] = bring("name,sex,disorders,mother,mood\nAda,f,PREY,,\nBo,m,,ada,grim", "Ash Fall.csv")
    ada, bo = roster["survivors"]
    assert (roster["name"], ada["disorders"], bo["mother"], bo["notes"]) == (
        "Ash Fall",
        ["Prey"],
        ada["key"],
        "mood: grim",
    )
    assert "“mood”" in roster["remarks"]


@pytest.mark.parametrize(("column", "living", "dead"), [("Status", "alive", "dead"), ("Dead", "no", "yes")])
def test_a_survivor_who_is_said_to_live_does_so_whatever_stands_under_died_in(column, living, dead):
    roster = read(f"Name,{column},Died in\nAda,{living},0\nBo,{dead},0\nCy,,4")
    fates = [(each["alive"], each.get("died_year")) for each in roster.document["survivors"]]
    assert fates == [(True, None), (False, 0), (False, 4)]


def test_a_parent_whose_name_looks_like_an_empty_cell_is_kept():
    roster = read("Name,Mother,Father\nNan,nan,-\nBo,Nan,n/a")
    assert [(each.get("mother"), each.get("father")) for each in roster.document["survivors"]] == [
        (None, None),
        ("Nan", None),
    ]


def test_each_sheet_with_a_roster_is_offered():
    found = importers.read(workbook(North=ROWS, South=ROWS[:2]))
    assert [(each.document["name"], len(each.document["survivors"])) for each in found.settlements] == [
        ("North", 2),
        ("South", 1),
    ]


REFUSALS = {
    "header row with a column called Name": "Ada,F\nBram,M",
    "no survivors under it": "Name,Sex\n",
    "Row 3, Luck: “1.5” is not a whole number": "Name,Luck\nAda,1\nBo,1.5",
    "Row 2, Luck: “1.000” is not a whole number": "Name;Luck\nAda;1.000",
    "Row 2, Courage: “12” is not between 0 and 9": "Name,Courage\nAda,12",
    "Row 2, Sex: “yes” is not F or M": "Name,Sex\nAda,yes",
    "“XP” and “Hunt XP” mean the same": "Name,XP,Hunt XP\nAda,1,2",
    "Row 2 has more cells than the header": "Name,Disorders\nAda,Prey,Anxiety",
    "Row 2 opens a quotation mark": 'Name,Sex\n"Ada,F\nBram,M\nCyra,F\n',
    "Row 3, Luck: “x”": 'Name,Notes,Luck\nAda,"one\ntwo\nthree",1\nBo,,x',
    "one survivor, not a settlement": '{"name": "Ada", "gender": "F", "xp": 3}',
    "more than 5,000 survivors": "Name\n" + "Ada\n" * 5001,
    "larger than 20 MB": b" " * (20 * 2**20 + 1),
    "unpacks to more than 20 MB": zipped(sheet=b" " * (21 * 2**20)),
    "defines XML entities": zipped(sheet='<!DOCTYPE x [<!ENTITY a "aa">]>'),
    "damaged workbook": workbook(Roster=ROWS)[:900],
    "old Excel file": b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(16),
    "not a file that can be imported": b"\x80\x04\x95\x10\x00\x00",
    "is empty": b"\xef\xbb\xbf \n",
}


@pytest.mark.parametrize("message", REFUSALS)
def test_what_is_unclear_or_too_large_is_refused_with_its_cause(message):
    with pytest.raises(Refused) as refusal:
        read(REFUSALS[message])
    assert message in str(refusal.value)
