#include "shell/status_line.h"

#include "core/text.h"
#include "operations/objects.h"
#include "panels/panel_parts.h"
#include "panels/panels.h"
#include "tools/highlights.h"

#include <QToolButton>

namespace corbel {

namespace {

QString describeAim(const Editor& editor) {
    const World& world = editor.document.shown();
    const Aim& aim = editor.aim;
    if (aim.object != 0 || !aim.cell) {
        return titleOf(world, aim.object);
    }
    const Vec3 probe = aim.hit && !aim.hit->face.isWall()
                           ? aim.point
                           : atHeight((aim.cell->point() + 0.5) * world.cellSize(), aim.point.y);
    const std::optional<Gap> gap = nearestGap(world, probe);
    return !gap ? Text::tr("Cell %1, %2: rock").arg(aim.cell->x).arg(aim.cell->z)
                : Text::tr("Cell %1, %2: floor %3, ceiling %4")
                      .arg(aim.cell->x)
                      .arg(aim.cell->z)
                      .arg(metresText(gap->floor), metresText(gap->ceiling));
}

} // namespace

StatusLine::StatusLine(Workspace& workspace, CommandRunner& runner)
    : workspace_(workspace), hint_(plainLabel()), cell_(plainLabel()), problems_(new QToolButton),
      stop_(new QToolButton), baking_(new QToolButton) {
    setSizeGripEnabled(false);
    hint_->setObjectName("hint");
    hint_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    hint_->setMinimumHeight(24);
    hint_->setIndent(6);
    cell_->setMargin(4);
    stop_->setText(Text::tr("Stop"));
    stop_->setProperty(stopsScriptsProperty, true);
    problems_->setAutoRaise(true);
    problems_->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    problems_->setToolTip(Text::tr("Problems"));
    addPermanentWidget(hint_, 1);
    for (QWidget* part : QWidgetList{stop_, cell_, baking_, problems_}) {
        addPermanentWidget(part);
    }
    problems_->hide();
    baking_->setAutoRaise(true);
    baking_->setToolTip(Text::tr("Lighting"));
    baking_->setMinimumWidth(fontMetrics().horizontalAdvance(Text::tr("Baking %1%").arg(100)) + 16);
    connect(baking_, &QToolButton::clicked, this, [&runner] { runner.invoke("panel lighting"); });
    connect(&workspace.bake, &LiveBake::changed, this, [this] {
        const BakeStatus status = workspace_.bake.status();
        baking_->setText(std::array{
            Text::tr("Draft light"), Text::tr("Baking %1%").arg(static_cast<int>(status.done * 100)),
            Text::tr("Stale light"),
            workspace_.bake.quality() == BakeQuality::Final ? Text::tr("Final Light") : Text::tr("Preview Light"),
            Text::tr("Not baked")}[static_cast<int>(status.state)]);
    });
    noticeTimer_.setSingleShot(true);
    connect(&noticeTimer_, &QTimer::timeout, this, &StatusLine::refresh);
    connect(&workspace.editor, &Editor::notice, this, [this](const QString& text) {
        notice_ = text.simplified();
        noticeTimer_.start(2000 + 40 * static_cast<int>(std::min<qsizetype>(text.size(), 200)));
        refresh();
    });
    connect(&workspace.editor, &Editor::viewChanged, this, &StatusLine::refresh);
    connect(&workspace.editor.document, &Document::worldChanged, this, &StatusLine::refresh);
    connect(&workspace.scripts, &Scripts::runningChanged, this, &StatusLine::refresh);
    connect(stop_, &QToolButton::clicked, &workspace.scripts, &Scripts::stop);
    connect(problems_, &QToolButton::clicked, this, [&runner] { runner.invoke("panel problems"); });
    connect(&workspace.survey, &Survey::finished, this, [this] {
        const std::vector<Problem>& problems = workspace_.survey.problems();
        problems_->setVisible(!problems.empty());
        problems_->setText(QString::number(problems.size()));
        problems_->setIcon(
            QIcon(std::ranges::any_of(problems, &Problem::error) ? "icons:error.svg" : "icons:warning.svg"));
    });
}

void StatusLine::refresh() {
    const bool running = workspace_.scripts.running();
    const bool notices = noticeTimer_.isActive() && !workspace_.toolbox.inGesture();
    hint_->setForegroundRole(notices ? QPalette::Link : QPalette::WindowText);
    if (running) {
        hint_->setText(Text::tr("A script is running. Esc stops it."));
    } else if (notices) {
        hint_->setText(notice_);
    } else {
        hint_->setText(workspace_.walk ? QString() : workspace_.toolbox.hint());
    }
    cell_->setText(describeAim(workspace_.editor));
    stop_->setVisible(running);
}

} // namespace corbel
