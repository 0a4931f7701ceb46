// The page that lies over the 3D view at the start. It goes as soon as the user does anything else.
#include "assets/resources.h"
#include "core/text.h"
#include "panels/panel_parts.h"
#include "shell/command_runner.h"
#include "shell/dialogs/dialogs.h"
#include "shell/recent_files.h"

#include <QApplication>
#include <QBoxLayout>
#include <QDir>
#include <QKeyEvent>
#include <QLabel>
#include <QPushButton>

namespace corbel {
namespace {

class WelcomePage : public QFrame {
public:
    WelcomePage(Workspace& workspace, CommandRunner& runner, QWidget& view) : QFrame(&view), runner_(runner) {
        setObjectName("welcome");
        setAttribute(Qt::WA_DeleteOnClose);
        setAttribute(Qt::WA_NoMousePropagation);
        setStyleSheet("#welcome { background: #24272d; border: 1px solid #565c68; border-radius: 8px }"
                      "QPushButton { border: none; border-radius: 4px; padding: 5px 8px; text-align: left }"
                      "QPushButton:hover, QPushButton:focus { background: #454a54 }"
                      "#heading { color: #9aa0ab; padding: 0 4px 2px } #name { font-size: 24px; font-weight: bold }");
        auto* page = new QVBoxLayout(this);
        page->setContentsMargins(22, 18, 22, 18);
        page->setSpacing(14);
        auto* logo = new QLabel;
        logo->setPixmap(QIcon("icons:corbel.svg").pixmap(40));
        auto* top = new QHBoxLayout;
        top->addWidget(logo);
        top->addWidget(label("Corbel", "name"), 1);
        top->addWidget(label(CORBEL_VERSION, "heading"));
        page->addLayout(top);
        page->addLayout(columns_);

        startColumn(Text::tr("Start"));
        addEntry(Text::tr("New"), "new", {"world new"});
        addEntry(Text::tr("New Outdoors"), "roof", {"world outdoors"});
        addEntry(Text::tr("Open…"), "open", {"world open"});
        addEntry(Text::tr("Tutorial"), "walkability", {"manual tutorial"});
        addEntry(Text::tr("Manual"), "manual", {"manual contents"});
        addFiles(Text::tr("Recent"), recentFiles().mid(0, 6));
        addFiles(Text::tr("Samples", "levels that come with Corbel"), sampleFiles());

        connect(&workspace.editor.document, &Document::stateChanged, this, &QWidget::close);
        qApp->installEventFilter(this);
        adjustSize();
        centre();
        show();
    }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override {
        const auto* widget = qobject_cast<QWidget*>(watched);
        const bool elsewhere = widget && widget->window() == window() && widget != this && !isAncestorOf(widget);
        if (event->type() == QEvent::Resize && watched == parent()) {
            centre();
        } else if (elsewhere &&
                   (event->type() == QEvent::MouseButtonPress || event->type() == QEvent::ShortcutOverride)) {
            close();
        }
        return false;
    }

private:
    static QLabel* label(const QString& text, const char* name) {
        QLabel* made = plainLabel(text);
        made->setObjectName(name);
        return made;
    }
    void centre() { move(parentWidget()->rect().center() - rect().center()); }
    void startColumn(const QString& title) {
        column_ = new QVBoxLayout;
        column_->setSpacing(1);
        column_->setAlignment(Qt::AlignTop);
        column_->addWidget(label(title, "heading"));
        columns_->addLayout(column_);
    }
    QPushButton* addEntry(QString title, const QString& icon, const Call& call) {
        auto* button =
            new QPushButton(icon.isEmpty() ? QIcon() : QIcon("icons:" + icon + ".svg"), title.replace('&', "&&"));
        button->setMinimumWidth(150);
        connect(
            button, &QPushButton::clicked, parentWidget(),
            [&runner = runner_, call] { runner.invoke(call.id, call.arguments); }, Qt::QueuedConnection);
        column_->addWidget(button);
        return button;
    }
    void addFiles(const QString& title, const QStringList& paths) {
        if (!paths.empty()) {
            startColumn(title);
        }
        for (const QString& path : paths) {
            addEntry(fontMetrics().elidedText(QFileInfo(path).completeBaseName(), Qt::ElideMiddle, 170), {},
                     {"world open", {{"path", path}}})
                ->setToolTip("<p>" + QDir::toNativeSeparators(path).toHtmlEscaped());
        }
    }

    CommandRunner& runner_;
    QHBoxLayout* columns_ = new QHBoxLayout;
    QVBoxLayout* column_ = nullptr;
};

} // namespace

void showWelcome(Workspace& workspace, CommandRunner& runner, QWidget& view) {
    new WelcomePage(workspace, runner, view);
}

} // namespace corbel
