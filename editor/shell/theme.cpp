#include "shell/theme.h"

#include "assets/resources.h"
#include "core/text.h"
#include "document/editor.h"

#include <QApplication>
#include <QDir>
#include <QIcon>
#include <QPalette>
#include <QProxyStyle>
#include <QSettings>

namespace corbel {

namespace {

/// Fusion, with less room beside a tab's name, so that five fit under a dock at the side.
class NarrowTabs : public QProxyStyle {
public:
    NarrowTabs() : QProxyStyle(QStringLiteral("Fusion")) {}

    int pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const override {
        constexpr int besideName = 14;
        return metric == PM_TabBarTabHSpace ? besideName : QProxyStyle::pixelMetric(metric, option, widget);
    }
};

constexpr const char* themeSetting = "theme";

struct Theme {
    QColor window;
    QColor button;
    QColor field; ///< Behind lists and typed text.
    QColor text;
    QColor dimText;
    QColor disabledText;
    QColor link;
    QColor hovered;
    QColor checked;
    QColor banner;
};

Theme darkTheme() {
    return {.window = 0x2c2f36,
            .button = 0x383c44,
            .field = 0x1e2025,
            .text = 0xdee1e6,
            .dimText = 0x9aa0ab,
            .disabledText = 0x787d86,
            .link = 0x73b9ff,
            .hovered = 0x454a54,
            .checked = 0x8a5318,
            .banner = 0x6b4413};
}

Theme lightTheme() {
    return {.window = 0xeceef1,
            .button = 0xf4f5f7,
            .field = 0xffffff,
            .text = 0x22252b,
            .dimText = 0x5c636e,
            .disabledText = 0x9a9fa8,
            .link = 0x0b5cb5,
            .hovered = 0xd7dae0,
            .checked = 0xf5c98f,
            .banner = 0xfbe2bd};
}

QPalette paletteOf(const Theme& theme) {
    const QColor accent(0xa85f14);
    QPalette palette(theme.button, theme.window);
    palette.setColor(QPalette::Base, theme.field);
    palette.setColor(QPalette::AlternateBase, theme.window);
    palette.setColor(QPalette::ToolTipBase, theme.field);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, theme.text);
        palette.setColor(QPalette::Disabled, role, theme.disabledText);
    }
    palette.setColor(QPalette::PlaceholderText, theme.dimText);
    palette.setColor(QPalette::Highlight, accent);
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, theme.link);
    palette.setColor(QPalette::Disabled, QPalette::Light, theme.window);
    return palette;
}

QString styleSheetOf(const Theme& theme) {
    const QString sheet =
        "QToolBar { border: none; spacing: 2px; padding: 2px }"
        "QToolBar QToolButton { border: none; border-radius: 4px; padding: 4px }"
        "QToolBar QToolButton:hover { background: %1 }"
        "QToolBar QToolButton:checked { background: %2 }"
        "#layouts, #layouts QToolButton { padding: 1px 4px }"
        "#groupTitle { font-size: 11px; padding-top: 5px; color: %4 }"
        "QStatusBar::item { border: none }"
        "QDockWidget { border: 1px solid %4 }" // Only a floating one has a border.
        "QDialogButtonBox { dialogbuttonbox-buttons-have-icons: 0 }"
        "QCheckBox::indicator, QAbstractItemView::indicator {"
        "  width: 13px; height: 13px; border: 1px solid %4; background: palette(base) }"
        "QCheckBox::indicator:checked, QAbstractItemView::indicator:checked {"
        "  background: palette(highlight); image: url(icons:tick.svg) }"
        "QCheckBox::indicator:indeterminate { background: %4 }"
        "#banners > .QFrame { background: %3 }"
        "#welcome { background: palette(base); border: 1px solid %4; border-radius: 8px }"
        "#welcome QPushButton, #welcome QToolButton { border: none; border-radius: 4px; padding: 4px }"
        "#welcome QPushButton { padding: 6px 8px; text-align: left }"
        "#welcome QAbstractButton:hover, #welcome QAbstractButton:focus { background: %1 }"
        "#welcome #heading { color: %4; padding-left: 2px }"
        "#welcome #name { font-size: 24px; font-weight: bold }";
    return sheet.arg(theme.hovered.name(), theme.checked.name(), theme.banner.name(), theme.dimText.name());
}

QString chosenTheme() {
    return QSettings().value(themeSetting).toString() == "light" ? "light" : "dark";
}

} // namespace

void applyTheme() {
    const Theme theme = chosenTheme() == "light" ? lightTheme() : darkTheme();
    QDir::setSearchPaths("icons", {resourcePath("icons")});
    QApplication::setWindowIcon(QIcon("icons:corbel.svg"));
    if (qApp->styleSheet().isEmpty()) {
        QApplication::setStyle(new NarrowTabs);
    }
    QApplication::setPalette(paletteOf(theme));
    qApp->setStyleSheet(styleSheetOf(theme));
}

void addThemeCommands(Editor& editor) {
    const auto shown = std::make_shared<QString>(chosenTheme());
    const auto add = [&](const QString& word, const QString& title) {
        editor.commands.add({.id = "theme " + word.toStdString(),
                             .title = title,
                             .help = Text::tr("Changes the colours of the window."),
                             .menu = "window/theme",
                             .checked = [=] { return *shown == word; },
                             .run =
                                 [=, &editor](const Arguments&) {
                                     *shown = word;
                                     QSettings().setValue(themeSetting, word);
                                     applyTheme();
                                     Q_EMIT editor.viewChanged();
                                     return Value();
                                 }});
    };
    add("dark", Text::tr("Dark Theme"));
    add("light", Text::tr("Light Theme"));
}

} // namespace corbel
