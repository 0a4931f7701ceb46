// The command palette.
#include "core/text.h"
#include "panels/panel_parts.h"
#include "shell/dialogs/dialogs.h"

#include <QApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QTreeWidget>

namespace corbel {

namespace {

class Palette : public QFrame {
public:
    Palette(Workspace& workspace, CommandRunner& runner, QWidget& window)
        : QFrame(&window, Qt::Popup), workspace_(workspace), runner_(runner) {
        setObjectName("palette");
        setAttribute(Qt::WA_DeleteOnClose);
        setFrameShape(QFrame::Box);
        search_->setPlaceholderText(Text::tr("Type a command. Enter runs it; Ctrl+Enter gives it a key."));
        search_->installEventFilter(this);
        list_->setColumnCount(3);
        list_->setHeaderHidden(true);
        list_->setRootIsDecorated(false);
        list_->setFocusPolicy(Qt::NoFocus);
        list_->header()->resizeSection(0, 210);
        showWhenEmpty(list_, Text::tr("No command matches."));
        layOutPanel(this, {search_}, list_);
        connect(search_, &QLineEdit::textChanged, this, &Palette::refresh);
        connect(list_, &QTreeWidget::itemClicked, this, [this] { choose(false); });
        setGeometry({window.mapToGlobal(QPoint((window.width() - 720) / 2, 70)), QSize(720, 360)});
        refresh();
        show();
        search_->setFocus();
    }

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        const auto* key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event) : nullptr;
        if (key && QList<int>{Qt::Key_Up, Qt::Key_Down, Qt::Key_PageUp, Qt::Key_PageDown}.contains(key->key())) {
            return QApplication::sendEvent(list_, event);
        }
        if (key && (key->key() == Qt::Key_Return || key->key() == Qt::Key_Enter)) {
            choose(key->modifiers().testFlag(Qt::ControlModifier));
            return true;
        }
        return false;
    }

private:
    void refresh() {
        const QStringList words = search_->text().split(' ', Qt::SkipEmptyParts);
        const auto matches = [&](const QString& text) {
            return std::ranges::all_of(words,
                                       [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
        };
        list_->clear();
        for (const bool byTitle : {true, false}) { // Those that match by title come first.
            for (const Command& command : workspace_.editor.commands.all()) {
                const QString id = QString::fromStdString(command.id);
                if (!command.menu.empty() && command.scope != KeyScope::Held && matches(command.title) == byTitle &&
                    matches(command.title + ' ' + id + ' ' + command.help)) {
                    auto* item = new QTreeWidgetItem(
                        list_, {command.title, workspace_.keymap.keyText(command.id), command.help});
                    item->setData(0, Qt::UserRole, id);
                    item->setForeground(2, palette().placeholderText());
                }
            }
        }
        list_->setCurrentItem(list_->topLevelItem(0));
    }

    void choose(bool forKey) {
        if (!list_->currentItem()) {
            return;
        }
        const std::string id = list_->currentItem()->data(0, Qt::UserRole).toString().toStdString();
        close();
        if (forKey) {
            showKeyDialog(workspace_, *parentWidget(), id);
        } else {
            runner_.invoke(id);
        }
    }

    Workspace& workspace_;
    CommandRunner& runner_;
    QLineEdit* search_ = new QLineEdit;
    QTreeWidget* list_ = new QTreeWidget;
};

} // namespace

void showPalette(Workspace& workspace, CommandRunner& runner, QWidget& window) {
    new Palette(workspace, runner, window);
}

} // namespace corbel
