"""The kinds of edit, and what Undo calls them."""

from enum import Enum, auto

from gdviz.text.translation import translate


class Edit(Enum):
    ADD_POINT = auto()
    CHANGE_ALPHA = auto()
    CHANGE_METHOD = auto()
    CHANGE_MODEL = auto()
    CHECK = auto()
    CLEAR = auto()
    GENERATE_POINTS = auto()
    GO_BACK = auto()
    HOLD_OUT = auto()
    MOVE_LINE = auto()
    MOVE_POINT = auto()
    OPEN_EXPERIMENT = auto()
    OPEN_TABLE = auto()
    PASTE = auto()
    PIN = auto()
    REMOVE_POINT = auto()
    RENAME_COLUMN = auto()
    RESTORE = auto()
    SAMPLE = auto()
    SET_START = auto()
    SOLUTION = auto()
    SPRAY_POINTS = auto()
    UNPIN = auto()


def edit_names() -> dict[Edit, str]:
    return {
        Edit.ADD_POINT: translate("Edits", "add point"),
        Edit.CHANGE_ALPHA: translate("Edits", "change α"),
        Edit.CHANGE_METHOD: translate("Edits", "change method"),
        Edit.CHANGE_MODEL: translate("Edits", "change model"),
        Edit.CHECK: translate("Edits", "check"),
        Edit.CLEAR: translate("Edits", "clear"),
        Edit.GENERATE_POINTS: translate("Edits", "generate points"),
        Edit.GO_BACK: translate("Edits", "go back"),
        Edit.HOLD_OUT: translate("Edits", "hold out"),
        Edit.MOVE_LINE: translate("Edits", "move line"),
        Edit.MOVE_POINT: translate("Edits", "move point"),
        Edit.OPEN_EXPERIMENT: translate("Edits", "open experiment"),
        Edit.OPEN_TABLE: translate("Edits", "open table"),
        Edit.PASTE: translate("Edits", "paste"),
        Edit.PIN: translate("Edits", "pin"),
        Edit.REMOVE_POINT: translate("Edits", "remove point"),
        Edit.RENAME_COLUMN: translate("Edits", "rename column"),
        Edit.RESTORE: translate("Edits", "restore"),
        Edit.SAMPLE: translate("Edits", "sample"),
        Edit.SET_START: translate("Edits", "set start"),
        Edit.SOLUTION: translate("Edits", "solution"),
        Edit.SPRAY_POINTS: translate("Edits", "spray points"),
        Edit.UNPIN: translate("Edits", "unpin"),
    }
