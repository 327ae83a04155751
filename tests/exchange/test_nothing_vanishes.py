"""Every field of another tracker's file is carried, or named in the preview."""

import json
from copy import deepcopy

import pytest

from campaigns.exchange import importers
from campaigns.exchange.importers import archivist, kdm_manager, scribe
from campaigns.ledger.errors import Refused
from tests.exchange import others

pytestmark = pytest.mark.django_db


def full_scribe():
    backup = others.scribe()
    backup["settlements"]["s1"] |= {"innovationDeck": ["paint"], "population": 2, "ccThisLy": 1, "archived": True}
    backup["survivors"]["s1"]["c"] |= {
        **{"affinities": {"red": 1}, "canGainSurvival": True, "constellation": "witch", "savior": "red"},
        **{"constellationMap": [[True]], "tempAttributes": {"STR": 1}, "armor": {"head": {"value": 1}}},
        **{"causeOfDeath": "A slip", "reroll": True, "bleeding": 1, "survivalActions": {"dash": True}},
    }
    return backup


def full_archivist():
    export = others.archivist()
    export["settlements"][0] |= {"ccValue": 3, "usesScouts": True, "wanderers": [{"name": "Luck", "courage": 5}]}
    export["survivors"][0] |= {
        **{"canSpendSurvival": True, "canUseFightingArtsOrKnowledges": True, "canDash": True, "headArmor": 1},
        **{"hasGoblinRust": True, "lumi": 1, "tenetKnowledgeRules": "Read it", "color": "blue", "wanderer": True},
    }
    return export


def full_manager():
    file = others.kdm_manager()
    del file["user_assets"]["survivors"][3]  # who was removed, and is named as a whole
    file["sheet"] |= {"location_levels": {"sacred_pool": 1}, "showdown_type": "special", "population": 3}
    file["user_assets"]["survivors"][0]["sheet"] |= {
        **{"affinities": {"red": 1}, "weak_spot": "legs", "retired_in": 7, "potstars_scar": True, "Head": 1},
        **{"cannot_consume": True, "can_gain_survival": True, "returning_survivor": [1], "effective_sex": "M"},
    }
    return file


TRACKERS = {
    "scribe": (full_scribe, scribe),
    "archivist": (full_archivist, archivist),
    "manager": (full_manager, kdm_manager),
}


# What the rest of the file implies: the core box is always played, and a nemesis that was fought is unlocked.
SAID_TWICE = [
    *(("settlements", "s1", "expansions", box) for box in ("core", "theButcher")),
    *(("settlements", 0, "nemeses", at, "unlocked") for at in (0, 1)),
]


def read(document):
    return importers.read(json.dumps(document).encode(), encoding="utf-8").settlements


def said(candidates):
    return " ".join(remark for each in candidates for remark in each.remarks)


def places(value, path=()):
    yield path, value
    children = value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ()
    for key, child in children:
        yield from places(child, (*path, key))


def changed(document, path, value):
    holder = document = deepcopy(document)
    for key in path[:-1]:
        holder = holder[key]
    holder[path[-1]] = value
    return document


def is_noticed(document, path, values, sound):
    """Whether any of these values there changes what is imported or said."""
    try:
        return any(read(changed(document, path, value)) != sound for value in values)
    except Refused:
        return True


def is_named(importer, path, sound):
    """Whether the preview names it, or something that it is a part of, as left out."""
    labels = (importer.LEFTOVERS.label(path[:length]) for length in range(1, len(path) + 1))
    return any(label and label in said(sound) for label in labels)


@pytest.mark.parametrize("tracker", TRACKERS)
def test_each_value_changes_the_import_or_is_named_as_left_out(tracker):
    build, importer = TRACKERS[tracker]
    document, lost = build(), []
    sound = read(document)
    for path, value in places(document):
        if isinstance(value, dict | list) or value is None or path in SAID_TWICE:
            continue
        others_like_it = [not value] if isinstance(value, bool) else [2, 1] if isinstance(value, int) else ["Zed", ""]
        if not (is_noticed(document, path, others_like_it, sound) or is_named(importer, path, sound)):
            lost.append(path)
    assert lost == []
    assert "we do not know" not in said(sound)


@pytest.mark.parametrize("tracker", TRACKERS)
def test_a_key_that_is_new_cannot_vanish(tracker):
    build, importer = TRACKERS[tracker]
    document, lost = build(), []
    sound = read(document)
    for path, value in places(document):
        new = (*path, "brandNew")
        if isinstance(value, dict) and not (is_noticed(document, new, [1], sound) or is_named(importer, new, sound)):
            lost.append(path)
    assert lost == []


def test_the_preview_names_a_new_key_even_if_it_is_false():
    export = others.archivist()
    export["survivors"][0]["canWhistle"] = False
    tallow, noon = read(export)
    assert ("“canWhistle”" in said([tallow]), "canWhistle" in said([noon])) == (True, False)
