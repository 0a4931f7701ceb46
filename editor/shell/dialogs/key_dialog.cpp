// The dialog for rebinding keys.
#include "core/text.h"
#include "panels/panel_parts.h"
#include "shell/dialogs/dialogs.h"

#include <QDialog>
#include <QHeaderView>
#include <QKeySequenceEdit>
#include <QLineEdit>
#include <QPushButton>
#include <QTreeWidget>

namespace corbel {

namespace {

class KeyDialog : public QDialog {
public:
    KeyDialog(Workspace& workspace, QWidget& window, const std::string& first)
        : QDialog(&window), keymap_(workspace.keymap), commands_(workspace.editor.commands) {
        setObjectName("keys");
        setWindowTitle(Text::tr("Keys"));
        setAttribute(Qt::WA_DeleteOnClose);
        resize(680, 520);
        list_->setHeaderLabels({Text::tr("Command"), Text::tr("Key", "on the keyboard"), Text::tr("Clashes with")});
        list_->setRootIsDecorated(false);
        list_->header()->resizeSection(0, 240);
        list_->header()->resizeSection(1, 150);
        layOutPanel(this, {search_}, list_);
        layout()->setContentsMargins(8, 8, 8, 8);
        auto* row = new QHBoxLayout;
        row->addWidget(plainLabel(Text::tr("New key:")));
        row->addWidget(key_, 1);
        const auto addButton = [&](const QString& title, const std::function<void()>& act) {
            auto* button = new QPushButton(title);
            button->setAutoDefault(false);
            row->addWidget(button);
            connect(button, &QPushButton::clicked, this, act);
        };
        addButton(Text::tr("No Key"), [this] { bind(QKeySequence()); });
        addButton(Text::tr("Default"), [this] { bind(std::nullopt); });
        addButton(Text::tr("Close"), [this] { accept(); });
        static_cast<QBoxLayout*>(layout())->addLayout(row);

        for (const Command& command : commands_.all()) {
            if (!command.menu.empty()) {
                auto* item = new QTreeWidgetItem(list_, {bareTitle(command)});
                item->setData(0, Qt::UserRole, QString::fromStdString(command.id));
                item->setForeground(2, errorColour);
                if (command.id == first || !list_->currentItem()) {
                    list_->setCurrentItem(item);
                }
            }
        }
        connect(search_, &QLineEdit::textChanged, this, &KeyDialog::refresh);
        connect(list_, &QTreeWidget::itemClicked, key_, qOverload<>(&QWidget::setFocus));
        connect(key_, &QKeySequenceEdit::editingFinished, this, [this] {
            if (!key_->keySequence().isEmpty()) {
                bind(QKeySequence(key_->keySequence()[0]));
            }
        });
        refresh();
        (first.empty() ? static_cast<QWidget*>(search_) : key_)->setFocus();
        open();
    }

private:
    static std::string idOf(const QTreeWidgetItem& item) { return item.data(0, Qt::UserRole).toString().toStdString(); }

    void bind(const std::optional<QKeySequence>& key) {
        keymap_.bind(idOf(*list_->currentItem()), key);
        key_->clear();
        refresh();
    }

    void refresh() {
        for (int row = 0; row < list_->topLevelItemCount(); ++row) {
            QTreeWidgetItem& item = *list_->topLevelItem(row);
            const Command* command = commands_.find(idOf(item));
            if (!command) {
                continue;
            }
            QStringList clashes;
            std::ranges::transform(keymap_.clashesOf(*command), std::back_inserter(clashes),
                                   [](const Command* other) { return bareTitle(*other); });
            item.setText(1, QKeySequence::listToString(keymap_.keysOf(*command), QKeySequence::NativeText));
            item.setText(2, clashes.join(", "));
            item.setHidden(
                !(item.text(0) + ' ' + item.text(1)).contains(search_->text().trimmed(), Qt::CaseInsensitive));
        }
    }

    Keymap& keymap_;
    const Registry& commands_;
    QLineEdit* search_ = searchBox();
    QTreeWidget* list_ = new QTreeWidget;
    QKeySequenceEdit* key_ = new QKeySequenceEdit;
};

} // namespace

void showKeyDialog(Workspace& workspace, QWidget& window, const std::string& first) {
    new KeyDialog(workspace, window, first);
}

} // namespace corbel
