"""Names to suggest for new survivors."""

from campaigns.models import Settlement, Sex
from campaigns.rules import dice

NAMES = {
    Sex.FEMALE: (
        "Ansa Brynn Cael Dagny Eira Fenna Gwyn Hesper Isolde Juno Kestra Liora Maren Nyx Orla Perrin Sable Tamsin "
        "Una Vesper Wren Yara Zinnia Alder Briar Cinder Dove Ember Fern Hollis Iris Lark Morrow Nessa Opal Sorrel"
    ),
    Sex.MALE: (
        "Alaric Borin Corvin Doran Edric Fenn Garrick Hale Ivor Joren Kael Lorcan Marek Nils Osric Pike Rook Soren "
        "Tobin Ulric Varn Wick Yorick Zev Ash Bracken Crag Dusk Flint Gault Heath Kiln Moss Orin Slate Tallow Thorn"
    ),
}


def suggest(settlement: Settlement, sex: Sex, count: int) -> list[str]:
    """Names that nobody living has."""
    taken = set(settlement.survivors.filter(alive=True).values_list("name", flat=True))
    names = NAMES[sex].split()
    return dice.draw([name for name in names if name not in taken] or names, count)
