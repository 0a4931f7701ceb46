#include "shell/status_line.h"

#include "core/text.h"
#include "operations/objects.h"
#include "panels/panel_parts.h"
#include "panels/panels.h"
#include "shell/progress_bar.h"
#include "tools/highlights.h"
#include "views/icons.h"

#include <QToolButton>

namespace corbel {

namespace {

QString describeAim(const Editor& editor) {
    const World& world = editor.document.shown();
    const Aim& aim = editor.aim;
    if (aim.object != 0 || !aim.cell) {
        return titleOf(world, aim.object);
    }
    const bool isOnFlat = aim.hit && !aim.hit->face.isWall();
    const Vec3 inMiddleOfCell = atHeight((aim.cell->point() + 0.5) * world.cellSize(), aim.point.y);
    const Vec3 probe = isOnFlat ? aim.point : inMiddleOfCell;
    const std::optional<Gap> gap = nearestGap(world, probe);
    if (!gap) {
        return Text::tr("Cell %1, %2: rock").arg(aim.cell->x).arg(aim.cell->z);
    }
    return Text::tr("Cell %1, %2: floor %3, ceiling %4")
        .arg(aim.cell->x)
        .arg(aim.cell->z)
        .arg(metresText(gap->floor), metresText(gap->ceiling));
}

QString describeBake(const LiveBake& bake) {
    const BakeStatus status = bake.status();
    switch (status.state) {
    case BakeStatus::State::Draft:
        return Text::tr("Draft light");
    case BakeStatus::State::Baking:
        return Text::tr("Baking %1%").arg(static_cast<int>(status.done * 100));
    case BakeStatus::State::Stale:
        return Text::tr("Stale light");
    case BakeStatus::State::Fresh:
        return bake.quality() == BakeQuality::Final ? Text::tr("Final Light") : Text::tr("Preview Light");
    case BakeStatus::State::Refused:
        break;
    }
    return Text::tr("Not baked");
}

/// Milliseconds for which a notice stays: long enough to read it.
int readingTimeOf(const QString& text) {
    constexpr int toNotice = 2000;
    constexpr int toALetter = 40;
    constexpr qsizetype mostLetters = 200;
    return toNotice + toALetter * static_cast<int>(std::min(text.size(), mostLetters));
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
    problems_->setAccessibleName(problems_->toolTip());
    addPermanentWidget(hint_, 1);
    for (QWidget* part : QWidgetList{stop_, cell_, baking_, problems_}) {
        addPermanentWidget(part);
    }
    QWidget* progress = progressBar(workspace.editor.jobs);
    insertPermanentWidget(1, progress);
    progress->hide();
    problems_->hide();
    baking_->setAutoRaise(true);
    baking_->setToolTip(Text::tr("Lighting"));
    baking_->setMinimumWidth(fontMetrics().horizontalAdvance(Text::tr("Baking %1%").arg(100)) + 16);
    connect(baking_, &QToolButton::clicked, this, [&runner] { runner.invoke("panel lighting"); });
    connect(&workspace.bake, &LiveBake::changed, this, [this] { baking_->setText(describeBake(workspace_.bake)); });
    noticeTimer_.setSingleShot(true);
    connect(&noticeTimer_, &QTimer::timeout, this, &StatusLine::refresh);
    connect(&workspace.editor, &Editor::notice, this, [this](const QString& text) {
        notice_ = text.simplified();
        noticeTimer_.start(readingTimeOf(text));
        refresh();
    });
    connect(&workspace.editor, &Editor::viewChanged, this, &StatusLine::refresh);
    connect(&workspace.editor.document, &Document::worldChanged, this, &StatusLine::refresh);
    connect(&workspace.scripts, &Scripts::runningChanged, this, &StatusLine::refresh);
    connect(stop_, &QToolButton::clicked, &workspace.scripts, &Scripts::stop);
    connect(problems_, &QToolButton::clicked, this, [&runner] { runner.invoke("panel problems"); });
    const auto countProblems = [this] {
        const std::vector<Problem>& problems = workspace_.survey.problems();
        const std::size_t count = problems.size() + workspace_.playtests.notes().size();
        problems_->setVisible(count > 0);
        problems_->setText(QString::number(count));
        problems_->setIcon(themedIcon(std::ranges::any_of(problems, &Problem::error) ? "error" : "warning"));
    };
    connect(&workspace.survey, &Survey::finished, this, countProblems);
    connect(&workspace.playtests, &Playtests::changed, this, countProblems);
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
