#include "shell/theme.h"

#include "assets/resources.h"

#include <QApplication>
#include <QDir>
#include <QIcon>
#include <QPalette>

namespace corbel {

void applyTheme() {
    QDir::setSearchPaths("icons", {resourcePath("icons")});
    QApplication::setWindowIcon(QIcon("icons:corbel.svg"));
    QApplication::setStyle("Fusion");
    QPalette palette(QColor(56, 60, 68), QColor(44, 47, 54));
    palette.setColor(QPalette::Base, {30, 32, 37});
    palette.setColor(QPalette::AlternateBase, {37, 40, 46});
    palette.setColor(QPalette::ToolTipBase, {24, 26, 30});
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, {222, 225, 230});
        palette.setColor(QPalette::Disabled, role, {120, 125, 134});
    }
    palette.setColor(QPalette::PlaceholderText, {145, 151, 161});
    palette.setColor(QPalette::Highlight, {184, 108, 28});
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, {115, 185, 255});
    palette.setColor(QPalette::Disabled, QPalette::Light, {44, 47, 54});
    QApplication::setPalette(palette);
    qApp->setStyleSheet("QToolBar { border: none; spacing: 2px; padding: 2px }"
                        "QToolBar QToolButton { border: none; border-radius: 4px; padding: 4px }"
                        "QToolBar QToolButton:hover { background: #454a54 }"
                        "QToolBar QToolButton:checked { background: #8a5318 }"
                        "QStatusBar::item { border: none }"
                        "QDockWidget { border: 1px solid #8a919d }" // Only a floating one has a border.
                        "QDialogButtonBox { dialogbuttonbox-buttons-have-icons: 0 }"
                        "QCheckBox::indicator, QAbstractItemView::indicator { width: 13px; height: 13px; border: 1px "
                        "solid #69707c; background: #1e2025 }"
                        "QCheckBox::indicator:checked, QAbstractItemView::indicator:checked { background: #b86c1c; "
                        "image: url(icons:tick.svg) }"
                        "QCheckBox::indicator:indeterminate { background: #69707c }");
}

} // namespace corbel
