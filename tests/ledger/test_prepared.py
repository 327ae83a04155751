"""A prepared query gives what the ORM would, as the rows are now."""

from campaigns.ledger.prepared import prepared, prepared_values
from campaigns.models import Survivor


def named(settlement, name):
    return Survivor.objects.filter(settlement=settlement, name=name)


def luck_of(settlement, name):
    return named(settlement, name).values_list("name", "luck")


def columns(rows):
    return [[getattr(row, field.attname) for field in row._meta.fields] for row in rows]


def test_its_rows_are_those_of_the_orm_whatever_the_parameters_hold(group_of):
    name = "100% O'Hara %s"
    group = group_of(survivors=[{"name": name, "luck": 2}, {"name": "Bram"}])
    assert columns(prepared(named, group.pk, name)) == columns(named(group.pk, name))
    assert prepared_values(luck_of, group.pk, name) == [(name, 2)]
    assert prepared(named, group.pk, "Nobody") == []


def test_only_the_sql_is_kept(group):
    for luck in (1, 2):
        group.do("survivor.count", survivor=group.key("Ada"), field="luck", by=1)
        assert [each.luck for each in prepared(named, group.pk, "Ada")] == [luck]
        assert prepared_values(luck_of, group.pk, "Ada") == [("Ada", luck)]
