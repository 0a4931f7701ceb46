// The card that lies over the window at the start. It goes as soon as the user does anything else.
#include "assets/resources.h"
#include "core/text.h"
#include "panels/panel_parts.h"
#include "shell/command_runner.h"
#include "shell/dialogs/dialogs.h"
#include "shell/level_pictures.h"
#include "shell/recent_files.h"
#include "views/icons.h"

#include <QApplication>
#include <QBoxLayout>
#include <QCheckBox>
#include <QDir>
#include <QKeyEvent>
#include <QLabel>
#include <QPointer>
#include <QPushButton>
#include <QToolButton>

namespace corbel {
namespace {

constexpr int tilesInARow = 5;

class WelcomePage : public QFrame {
public:
    WelcomePage(Workspace& workspace, CommandRunner& runner, QWidget& window) : QFrame(&window), runner_(runner) {
        setObjectName("welcome");
        setAttribute(Qt::WA_DeleteOnClose);
        setAttribute(Qt::WA_NoMousePropagation);
        auto* page = new QHBoxLayout(this);
        page->setContentsMargins(22, 18, 22, 18);
        page->setSpacing(22);
        page->addLayout(entries_);
        page->addLayout(rows_);
        entries_->setSpacing(2);
        rows_->setSpacing(2);
        addEntries(workspace);
        addTiles();

        connect(&workspace.editor.document, &Document::stateChanged, this, &QWidget::close);
        qApp->installEventFilter(this);
        adjustSize();
        centre();
        show();
    }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override {
        const auto* widget = qobject_cast<QWidget*>(watched);
        const bool isElsewhere = widget && widget->window() == window() && widget != this && !isAncestorOf(widget);
        if (event->type() == QEvent::Resize && watched == parent()) {
            centre();
        } else if (isElsewhere && event->type() == QEvent::MouseButtonPress) {
            close();
        } else if (isElsewhere && event->type() == QEvent::ShortcutOverride && !isAncestorOf(window()->focusWidget())) {
            return takeKey(*static_cast<QKeyEvent*>(event));
        }
        return false;
    }

    void keyPressEvent(QKeyEvent* event) override {
        if (event->key() == Qt::Key_Escape) {
            close();
        }
    }

private:
    /// Tab leads into the card, and any other key is meant for the editor.
    bool takeKey(QKeyEvent& event) {
        if (event.key() != Qt::Key_Tab) {
            close();
            return false;
        }
        findChild<QPushButton*>()->setFocus();
        event.accept();
        return true;
    }

    static QLabel* label(const QString& text, const char* name) {
        QLabel* made = plainLabel(text);
        made->setObjectName(name);
        return made;
    }

    void centre() { move(parentWidget()->rect().center() - rect().center()); }

    void runOnClick(QAbstractButton* button, const Call& call) {
        connect(
            button, &QAbstractButton::clicked, parentWidget(),
            [&runner = runner_, card = QPointer(this), call] {
                if (card) {
                    card->close();
                }
                runner.invoke(call.id, call.arguments);
            },
            Qt::QueuedConnection);
    }

    void addEntries(Workspace& workspace) {
        auto* logo = new QLabel;
        logo->setPixmap(themedIcon("corbel").pixmap(40));
        auto* top = new QHBoxLayout;
        top->addWidget(logo);
        top->addWidget(label("Corbel", "name"), 1);
        entries_->addLayout(top);
        entries_->addWidget(label(CORBEL_VERSION, "heading"));
        entries_->addSpacing(12);
        const auto add = [this](const QString& title, const QString& icon, const Call& call) {
            auto* button = new QPushButton(themedIcon(icon), title);
            runOnClick(button, call);
            entries_->addWidget(button);
        };
        add(Text::tr("New"), "new", {"world new"});
        add(Text::tr("New Outdoors"), "roof", {"world outdoors"});
        add(Text::tr("Open…"), "open", {"world open"});
        add(Text::tr("Manual"), "manual", {"manual contents"});
        entries_->addStretch();

        auto* trackpad = new QCheckBox(workspace.editor.commands.find("window trackpad")->title);
        trackpad->setChecked(workspace.usesTrackpad);
        connect(trackpad, &QCheckBox::toggled, this, [&workspace](bool isOn) {
            workspace.trigger({"window trackpad", {{"on", isOn}}});
        });
        entries_->addWidget(trackpad);
    }

    void addTiles() {
        QStringList recent = recentFiles();
        recent.removeIf([](const QString& path) { return !QFileInfo::exists(path); });
        if (!recent.empty()) {
            startRow(Text::tr("Recent"));
        }
        for (const QString& path : recent.mid(0, tilesInARow)) {
            addTile(QFileInfo(path).completeBaseName(), pictureOfLevel(path), {"world open", {{"path", path}}})
                ->setToolTip("<p>" + QDir::toNativeSeparators(path).toHtmlEscaped());
        }
        startRow(Text::tr("Start"));
        addTile(Text::tr("Guided First Level"), shippedPicture("guided"), {"world guided"});
        for (const ShippedLevel& level : templateLevels()) {
            addLevel(level.title, level.path);
        }
        startRow(Text::tr("Samples", "levels that come with Corbel"));
        for (const ShippedLevel& level : sampleLevels()) {
            addLevel(level.title, level.path);
        }
    }

    void startRow(const QString& title) {
        rows_->addWidget(label(title, "heading"));
        row_ = new QHBoxLayout;
        row_->setSpacing(0);
        row_->addStretch();
        rows_->addLayout(row_);
        rows_->addSpacing(6);
    }

    /// They do not lie beside the samples, which would take them for their own textures.
    static QImage shippedPicture(const QString& name) {
        return QImage(resourcePath("docs/pictures/tiles/" + name + ".jpg"));
    }

    void addLevel(const QString& title, const QString& path) {
        addTile(title, shippedPicture(QFileInfo(path).completeBaseName()), {"world open", {{"path", path}}});
    }

    QToolButton* addTile(const QString& title, const QImage& picture, const Call& call) {
        const QSize size = levelPictureSize / 2;
        auto* tile = new QToolButton;
        tile->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
        tile->setIcon(picture.isNull() ? themedIcon("room") : QIcon(QPixmap::fromImage(picture)));
        tile->setIconSize(size);
        tile->setText(fontMetrics().elidedText(title, Qt::ElideMiddle, size.width()).replace('&', "&&"));
        tile->setAccessibleName(title);
        runOnClick(tile, call);
        row_->insertWidget(row_->count() - 1, tile);
        return tile;
    }

    CommandRunner& runner_;
    QVBoxLayout* entries_ = new QVBoxLayout;
    QVBoxLayout* rows_ = new QVBoxLayout;
    QHBoxLayout* row_ = nullptr;
};

} // namespace

void showWelcome(Workspace& workspace, CommandRunner& runner, QWidget& window) {
    new WelcomePage(workspace, runner, window);
}

} // namespace corbel
