"""Dressing Qt's own widgets in a Look."""

from PySide6.QtGui import QColor, QPalette
from PySide6.QtWidgets import QApplication, QWidget

from gradviz.ui.theme import Look


def dress(window: QWidget, look: Look) -> None:
    QApplication.setPalette(_palette(look))
    QApplication.setFont(look.font())
    window.setStyleSheet(_sheet(look))


def dress_alone(widget: QWidget, look: Look) -> None:
    """Leave every other window as it is."""
    widget.setPalette(_palette(look))
    widget.setStyleSheet(_sheet(look))


def _palette(look: Look) -> QPalette:
    theme, role = look.theme, QPalette.ColorRole
    palette = QPalette(QColor(theme.field), QColor(theme.window))
    for colour, roles in (
        (theme.text, (role.PlaceholderText, role.WindowText, role.Text, role.ButtonText, role.ToolTipText)),
        (theme.field, (role.Base, role.ToolTipBase)),
        (theme.accent, (role.Highlight, role.Accent, role.Link)),
        (theme.on_accent, (role.HighlightedText,)),
    ):
        for each in roles:
            palette.setColor(each, QColor(colour))
    return palette


def _sheet(look: Look) -> str:
    t, em = look.theme, look.em
    small, pad, radius, dot = round(em * 0.87), round(em * 0.3), round(em * 0.4), em // 2 * 2
    faded = "#99" + t.muted[1:]
    return f"""
    QWidget {{ font-size: {em}px; color: {t.text}; }}
    QWidget:disabled, #tool:disabled, QMenu::item:disabled {{ color: {faded}; }}
    #card {{ background: {t.card}; border: 1px solid {t.border}; border-radius: {round(em * 0.6)}px; }}
    #notice {{ background: {t.field}; border: 1px solid {t.accent}; border-radius: {round(em * 0.6)}px; }}
    QProgressBar {{ background: {t.grid}; border: none; border-radius: {pad}px; max-height: {2 * pad}px; }}
    QProgressBar::chunk {{ background: {t.accent}; border-radius: {pad}px; }}
    QTableView {{ background: {t.card}; border: 1px solid {t.border}; gridline-color: {t.grid}; }}
    QHeaderView, QTableCornerButton::section {{ background: {t.card}; border: none; }}
    QHeaderView::section {{
        background: {t.card}; color: {t.muted}; font-size: {small}px; padding: {pad}px {radius}px;
        border: none; border-right: 1px solid {t.grid}; border-bottom: 1px solid {t.grid};
    }}
    QTableView::item {{ padding: 0 {pad}px; }}
    QTableView::item:selected {{ background: {t.accent}; color: {t.on_accent}; }}
    QTableView QLineEdit {{ padding: 0; border-radius: 0; }}
    QListWidget {{ background: {t.field}; border: 1px solid {t.border}; outline: none; }}
    QListWidget::item {{ padding: {pad}px; }}
    #gallery {{ background: transparent; border: none; font-size: {small}px; }}
    #gallery::item {{ background: {t.card}; border: 1px solid {t.border}; border-radius: {radius}px; }}
    #gallery::item:selected {{ border: 2px solid {t.theta}; color: {t.text}; }}
    #title {{ font-weight: 600; }}
    #heading {{ font-weight: 600; font-size: {small}px; color: {t.muted}; }}
    #note {{ font-size: {small}px; color: {t.muted}; }}
    #complaint {{ font-size: {small}px; color: {t.bad}; }}

    QPushButton, QLineEdit, QComboBox, QPlainTextEdit {{
        background: {t.field}; border: 1px solid {t.border}; border-radius: {radius}px;
        padding: {pad}px {round(em * 0.45)}px;
    }}
    QPushButton:hover, QLineEdit:hover, QComboBox:hover {{ border-color: {t.muted}; }}
    QPushButton:checked, #primary {{
        background: {t.accent}; border-color: {t.accent}; color: {t.on_accent};
    }}
    QPushButton:focus, QLineEdit:focus, QComboBox:focus, QPlainTextEdit:focus {{
        border-color: {t.theta};
    }}
    QPushButton:checked:focus, #primary:focus {{ background: {t.theta}; border-color: {t.theta}; }}
    QTableView:focus {{ border-color: {t.theta}; }}
    QPlainTextEdit {{ padding: 0 {pad}px; }}
    #primary:disabled {{ background: {t.grid}; border-color: {t.border}; color: {faded}; }}
    QPushButton {{ outline: none; }}
    QDialogButtonBox {{ dialogbuttonbox-buttons-have-icons: 0; }}
    QDialogButtonBox QPushButton {{ min-width: {4 * em}px; }}
    #small {{ font-size: {small}px; padding: {pad}px 0; }}
    #aside {{ font-size: {small}px; color: {t.accent}; background: transparent; border: none; padding: 0; }}
    #aside:hover, #aside:focus {{ color: {t.theta}; }}
    #remedy {{ color: {t.accent}; border-color: {t.accent}; font-weight: 600; }}
    #remedy:hover, #remedy:focus {{ background: {t.accent}; color: {t.on_accent}; }}
    #tool {{
        font-size: {small}px; color: {t.muted}; background: transparent; border-color: transparent;
        padding: {pad // 2}px {radius}px;
    }}
    #tool:hover {{ border-color: {t.border}; }}
    #tool:checked {{ background: {t.grid}; color: {t.text}; }}
    #aside:checked {{ background: transparent; }}
    #tool:focus {{ border-color: {t.theta}; }}

    QComboBox#tool {{ padding-right: {em}px; }}
    QComboBox {{ combobox-popup: 0; }}
    QComboBox::drop-down {{ border: none; width: {round(em * 1.2)}px; }}
    QComboBox QAbstractItemView {{ background: {t.field}; selection-background-color: {t.accent}; }}
    QRadioButton {{ spacing: {em // 2}px; outline: none; }}
    QRadioButton:focus {{ color: {t.accent}; }}
    QRadioButton::indicator {{
        width: {dot}px; height: {dot}px; border-radius: {dot // 2 + 1}px;
        border: 1px solid {t.muted}; background: {t.field};
    }}
    QRadioButton::indicator:checked {{
        width: {dot - 2 * pad + 2}px; height: {dot - 2 * pad + 2}px; border: {pad}px solid {t.accent};
    }}

    QScrollBar:vertical {{ width: {2 * pad}px; background: transparent; }}
    QScrollBar:horizontal {{ height: {2 * pad}px; background: transparent; }}
    QScrollBar::handle {{ background: {t.border}; border-radius: {pad // 2}px; }}
    QScrollBar::handle:vertical {{ min-height: {em}px; }}
    QScrollBar::handle:horizontal {{ min-width: {em}px; }}
    QScrollBar::add-line, QScrollBar::sub-line {{ height: 0; width: 0; }}
    QScrollBar::add-page, QScrollBar::sub-page {{ background: transparent; }}

    QMenuBar, QMenu, QToolTip {{ font-size: {small}px; }}
    QMenuBar {{ background: {t.window}; }}
    QMenuBar::item {{ padding: {pad}px {round(em * 0.6)}px; background: transparent; }}
    QMenu {{ background: {t.field}; border: 1px solid {t.border}; padding: {pad}px; }}
    QMenu::item {{ padding: {pad}px {em}px; }}
    QMenu::item:selected, QMenuBar::item:selected {{ background: {t.accent}; color: {t.on_accent}; }}
    QToolTip {{ background: {t.field}; border: 1px solid {t.border}; padding: {pad}px; }}
    """
