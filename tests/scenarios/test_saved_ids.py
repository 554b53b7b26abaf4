"""Saves hold the ids of places, markers and endings. If a label is reworded, give it its old id with `id=`."""

from tests.support import PLUGINS


def test_no_id_that_a_save_may_hold_has_changed(snapshot):
    ids = {
        each.id: [
            " ".join(each.place_names),
            " ".join(each.quest.markers),
            " ".join(ending.id for ending in each.endings),
        ]
        for each in PLUGINS.catalogue(unlisted=True).scenarios
    }
    assert ids == snapshot
