"""A file's own cells, with what each row or column was taken for."""

from PySide6.QtCore import QAbstractTableModel, Qt, Signal
from PySide6.QtWidgets import QAbstractItemView, QTableView

from ohhell_desktop.exchange.importer.column_map import Meaning
from ohhell_desktop.exchange.importer.report import PageReport, TableReport
from ohhell_desktop.text.i18n import tr
from ohhell_desktop.text.imports import field_name, meaning_name
from ohhell_desktop.ui.drawing.theme import colour, current_theme, scaled
from ohhell_desktop.ui.widgets.controls import DISPLAY, ROOT, Index, as_html

_ROLE = Qt.ItemDataRole
_COLUMNS_SHOWN = 1100


class _Model(QAbstractTableModel):
    """One page's cells. The headers describe one `table`, since a page may have several."""

    def __init__(self, parent: QTableView) -> None:
        super().__init__(parent)
        self.page = PageReport("")
        self.table: TableReport | None = None
        self._width = 0
        self._passed: set[int] = set()

    def put(self, page: PageReport) -> None:
        self.beginResetModel()
        self.page, self.table = page, None
        self._width = min(_COLUMNS_SHOWN, max((len(cells) for _, cells in page.rows), default=0))
        self._passed = {number for number, _ in page.passed}
        self.endResetModel()

    def speak_of(self, table: TableReport | None) -> None:
        if table is not self.table and self._width:
            self.table = table
            self.headerDataChanged.emit(Qt.Orientation.Horizontal, 0, self._width - 1)
            self.headerDataChanged.emit(Qt.Orientation.Vertical, 0, self.rowCount() - 1)

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.page.rows)

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else self._width

    def data(self, index: Index, role: int = DISPLAY) -> object:
        if not index.isValid():
            return None
        (number, cells), column = self.page.rows[index.row()], index.column()
        if role == DISPLAY:
            return cells[column][:80] if column < len(cells) else ""
        if role not in (_ROLE.BackgroundRole, _ROLE.ToolTipRole):
            return None
        table, place = self.page.place(number, column)
        meaning = table.layout.meanings[place] if table and number not in self._passed else None
        if number in self._passed and number in self.page.dating:
            meaning = Meaning("date") if column < len(cells) and cells[column] else None
        if role == _ROLE.ToolTipRole:
            return as_html(meaning_name(meaning) if meaning else field_name(""))
        return colour(current_theme().made) if meaning and meaning.field else None

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = DISPLAY) -> object:
        if role != DISPLAY:
            return None
        table = self.table
        if orientation == Qt.Orientation.Horizontal:
            if not table or table.layout.transposed:
                return str(section + 1)
            return "\n".join(self._said(table, section - table.shift))
        number = self.page.rows[section][0]
        if table and table.layout.transposed and number in table.numbers:
            return "  ".join([str(number), *self._said(table, table.numbers.index(number))])
        if number not in self._passed:
            return str(number)
        return f"{number}  {field_name('date' if number in self.page.dating else '')}"

    @staticmethod
    def _said(table: TableReport, index: int) -> list[str]:
        width = table.layout.width
        meanings = table.layout.meanings[index::width] if 0 <= index < width else []
        used = [meaning for meaning in meanings if meaning.field]
        if not used:
            return [field_name("")]
        fields = ", ".join(field_name(meaning.field) for meaning in used)
        return [used[0].player[:20], fields] if used[0].player else [fields]


class FileGrid(QTableView):
    """The view of a file's cells, in which the user picks a column to correct."""

    picked = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._model = _Model(self)
        self.setModel(self._model)
        self.setAccessibleName(tr("The file’s cells"))
        self.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
        self.setTabKeyNavigation(False)
        self.setWordWrap(False)
        self.verticalHeader().setDefaultSectionSize(scaled(26))
        header = self.horizontalHeader()
        header.setMaximumSectionSize(scaled(130))
        header.setResizeContentsPrecision(20)
        header.sectionClicked.connect(self._pick_column)
        self.selectionModel().currentChanged.connect(self._follow)

    def show_page(self, page: PageReport) -> None:
        """Show a page.

        The picked cell stays picked, as the file is read again after each correction.
        """
        row, column = self.currentIndex().row(), self.currentIndex().column()
        self._model.put(page)
        first = next(iter(page.tables), page.unread)
        self._model.speak_of(first)
        index = self._model.index(row, column)
        if not index.isValid() and first:
            numbers = [number for number, _ in page.rows]
            top = numbers.index(first.numbers[0]) if first.numbers[0] in numbers else 0
            index = self._model.index(top, 0)
        self.setCurrentIndex(index)
        self._follow()
        self.resizeColumnsToContents()

    @property
    def place(self) -> tuple[TableReport | None, int]:
        index, page = self.currentIndex(), self._model.page
        return (
            page.place(page.rows[index.row()][0], index.column()) if index.isValid() else (None, 0)
        )

    def _pick_column(self, column: int) -> None:
        self.setCurrentIndex(self._model.index(max(0, self.currentIndex().row()), column))

    def _follow(self) -> None:
        self._model.speak_of(self.place[0] or self._model.table)
        self.picked.emit()
