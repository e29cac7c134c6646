"""The data that ships with the program."""

from gdviz.core.dataset import Dataset
from gdviz.files.columns import choose_columns, take_points
from gdviz.files.table import read_table
from gdviz.locations import resource


def first_points() -> Dataset:
    """A dozen made-up points on 0…4, where the path bends pleasantly and ends within a few hundred steps."""
    table = read_table(resource("samples", "first-points.csv"))
    return take_points(table, choose_columns(table)).data
