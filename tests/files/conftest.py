import pytest

from gdviz.files.tables.columns import choose_columns
from gdviz.files.tables.points import take_points
from gdviz.files.tables.source import sheet_of_file


@pytest.fixture(scope="module")
def read(tmp_path_factory):
    path = tmp_path_factory.mktemp("tables") / "table.csv"

    def read(content, x=(), y=None, answers=None, sheet=None, header=None):
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        table = sheet_of_file(path, sheet).table(header)
        return take_points(table, choose_columns(table, x, y), answers)

    return read
