import pytest
from hypothesis import given
from hypothesis import strategies as st

from gdviz.files import table as table_module
from gdviz.files.columns import choose_columns, take_points
from gdviz.files.table import read_table
from gdviz.text.translation import InputError

ROWS = [[1, 2.5], [2, -3], [4, 1e3]]


@pytest.fixture(scope="module")
def read(tmp_path_factory):
    path = tmp_path_factory.mktemp("tables") / "table.csv"

    def read(content, x=(), y=None):
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        table = read_table(path)
        return take_points(table, choose_columns(table, x, y))

    return read


@pytest.mark.parametrize(
    ("content", "names"),
    [
        ("1,2.5\n2,-3\n4,1e3", ("x", "y")),
        ("a,b\r\n1,2.5\r\n\r\n2,-3\r\n4,1e3\r\n", ("a", "b")),
        ("a;b\r1;2.5\r2;−3\r4;1000\r", ("a", "b")),
        ("a,b\n１,２．５\n2,－3\n4,1000\n", ("a", "b")),
        ("  1   2.5\n  2    -3\n  4  1000\n", ("x", "y")),
        ("# a b\n1 2.5\n2 -3\n4 1000\n", ("a", "b")),
        ('"size, m"\t"b"\n"1"\t2.5\n2\t-3\n4\t1000\n', ("size, m", "b")),
        ("Marks\n\na, b,\n1, 2.5,\n2, -3,\n4, 1000,\n,,\n", ("a", "b")),
        (",a,b\n0,1,2.5\n1,2,-3\n2,4,1000\n", ("a", "b")),
        ("ID,who,a,b\n7,Ann,1,2.5\n8,Bo 2,2,-3\n9,Cy,4,1000\n", ("a", "b")),
        ("a,b\n1,2.5\n2,-3\n4,1000\n".encode("utf-8-sig"), ("a", "b")),
        ("a\tb\n1\t2.5\n2\t-3\n4\t1000\n".encode("utf-16"), ("a", "b")),
        ("房屋面积,销售价格\n1,2.5\n2,-3\n4,1000\n".encode("gbk"), ("房屋面积", "销售价格")),
    ],
)
def test_a_table_reads_the_same_however_it_was_saved(read, content, names):
    points = read(content)
    assert (points.data.rows().tolist(), points.data.names, points.skipped) == (ROWS, names, 0)


def test_rows_without_a_number_in_a_chosen_column_are_counted(read):
    points = read("a,b,c\n0,NA,1\n1,2.5,\n2,-3,?\n\n3,inf,1\n4,1000,1\nSource: made up\n", ["a"], "b")
    assert (points.data.rows().tolist(), points.skipped, points.first_skipped_line) == (ROWS, 3, 2)


def test_columns_are_chosen_by_name_in_any_case_or_by_number(read):
    content = "Size,Rooms,Price\n1,5,9\n3,7,8\n"
    assert read(content).data.names == ("Size", "Rooms", "Price")
    assert read(content, ["price", "2"], "1").data.rows().tolist() == [[9, 5, 1], [8, 7, 3]]
    assert read(content, ["3"]).data.names == ("Price", "Rooms")


@pytest.mark.parametrize(
    ("content", "names"),
    [
        ("day,a,b\n1,5,9\n2,7,8\n", ("day", "a", "b")),
        ("id,a,b\n1,5,9\n3,7,8\n", ("id", "a", "b")),
        ("id,b\n1,9\n2,8\n", ("id", "b")),
    ],
)
def test_a_column_that_only_resembles_a_row_counter_is_kept(read, content, names):
    assert read(content).data.names == names


@pytest.mark.parametrize(
    ("content", "columns", "cause"),
    [
        ("", (), "no data"),
        ("x,y\n", (), "no data"),
        ("x\n1\n2\n", (), "two numbers"),
        ("x;y\n1;2\n2,5;3\n", (), "line 3 has “2,5”"),
        ('x,y\n1,900\n2,"1,200"\n', (), "line 3 has “1,200”"),
        ("x,y\n1,$5\n2,$6\n", (), r"line 2 has “\$5”"),
        ("x,y\n1,2\n2,3\n3,1,200\n", (), "line 4 has 3 cells"),
        ("x,y\n1,2,5\n2,3,5\n", (), "has 2 names, but rows have 3"),
        ("x,y\n1,2\n2,1e200\n", (), "outside the limits"),
        ("x,y\n1e-200,2\n0,1\n", (), "outside the limits"),
        ("x,y\n1,2\n", (["z"],), r"no column “z”; the columns are 1 \(x\), 2 \(y\)"),
        ("x,y\n1,2\n", (["y"], "y"), "chosen twice"),
        ("a,a,y\n1,2,3\n", (["a"],), "several columns"),
        ("who,x,y\nAnn,1,2\n", (["who"],), "not a column of numbers"),
        (b"PK\x03\x04\x00\x00\x08\x00\xff\xfe\x00", (), "not text"),
    ],
)
def test_what_cannot_be_read_for_certain_is_refused_with_its_cause(read, content, columns, cause):
    with pytest.raises(InputError, match=cause):
        read(content, *columns)


@pytest.mark.parametrize("limit", ["MAX_BYTES", "MAX_ROWS", "MAX_COLUMNS"])
def test_a_table_past_a_limit_is_refused(read, monkeypatch, limit):
    monkeypatch.setattr(table_module, limit, 2)
    with pytest.raises(InputError, match="limit"):
        read("1,2,3\n" * 200)


@given(st.one_of(st.binary(), st.text('0123456789.,;-e\t\n\r "xNA#|')))
def test_any_content_gives_points_or_a_refusal(read, content):
    try:
        outcome = read(content).data.m
    except InputError as error:
        outcome = len(str(error))
    assert outcome > 0
