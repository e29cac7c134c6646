import ast
import os
import re
from xml.etree import ElementTree

import pytest

from gdviz.text import languages
from tests.support import ROOT, gdviz
from tests.translations import FILES, extract

# The other region's words for the same things.
FOREIGN = {
    "zh_CN": "學習率 資料 函數 檔案 学习率 资料 成本 档案 程式 回圈",
    "zh_TW": "学习速率 数据 函数 學習速率 數據 代價 文件 循環 程序 默認 信息 導出 保存",
}


@pytest.fixture(scope="module")
def in_the_source(tmp_path_factory):
    extract(path := tmp_path_factory.mktemp("strings") / "all.ts")
    contexts = ElementTree.parse(path).iter("context")
    return {(each.findtext("name"), source.text) for each in contexts for source in each.iter("source")}


def test_linguist_extracts_every_call_of_translate(in_the_source):
    for path in (ROOT / "gdviz").rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text())):
            if isinstance(node, ast.Call) and getattr(node.func, "id", "") in ("translate", "Phrase"):
                assert tuple(map(ast.literal_eval, node.args)) in in_the_source


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.stem)
def test_no_translation_is_missing_or_stale(in_the_source, path):
    catalogue = languages.catalogue(path.stem)
    assert catalogue.keys() == in_the_source, "run: python -m tests.translations"
    assert 'unfinished"' not in path.read_text()
    for (_, source), text in catalogue.items():
        assert set(re.findall(r"\{\w+\}|--[a-z]+|&", text)) == set(
            re.findall(r"\{\w+\}|--[a-z]+|&", source)
        ), source


@pytest.mark.parametrize("language", FOREIGN)
def test_each_script_has_its_own_regions_terms(language):
    lessons = (path.read_text() for path in (ROOT / "resources" / "lessons").glob("*.toml"))
    texts = [
        *languages.catalogue(language).values(),
        *re.findall(rf'{language} = "([^"]*)"', "".join(lessons)),
    ]
    assert [(word, text) for word in FOREIGN[language].split() for text in texts if word in text] == []


@pytest.mark.parametrize(
    ("tags", "language"),
    [
        (["zh_CN.UTF-8"], "zh_CN"),
        (["zh-Hans-HK"], "zh_CN"),
        (["zh-Hant"], "zh_TW"),
        (["ja", "zh_HK", "en"], "zh_TW"),
        (["en-GB", "zh-TW"], "en"),
        (["de_DE"], "en"),
    ],
)
def test_the_language_follows_the_locale(tags, language):
    assert languages.matching(tags) == language


def test_the_command_line_follows_the_terminal():
    table = ROOT / "resources" / "samples" / "first-points.csv"
    assert "已收斂" in gdviz("run", table, env=os.environ | {"LANGUAGE": "zh_TW"}).stdout
