#include "shell/progress_bar.h"

#include "core/text.h"
#include "panels/panel_parts.h"
#include "panels/panels.h"

#include <QHBoxLayout>
#include <QProgressBar>
#include <QTimer>
#include <QToolButton>

namespace corbel {

namespace {

class ProgressBar : public QWidget {
public:
    explicit ProgressBar(const FileJobs& jobs) {
        setObjectName("progress");
        auto* row = new QHBoxLayout(this);
        row->setContentsMargins({});
        for (QWidget* part : QWidgetList{title_, bar_, cancel_}) {
            row->addWidget(part);
        }
        bar_->setFixedSize(120, 12);
        bar_->setTextVisible(false);
        cancel_->setText(Text::tr("Cancel"));
        cancel_->setProperty(stopsScriptsProperty, true);
        hide();

        timer_.setInterval(200); // Work that is quicker than this is never shown.
        connect(&timer_, &QTimer::timeout, this, &ProgressBar::refresh);
        connect(&jobs, &FileJobs::began, this, [this](const std::weak_ptr<WorkProgress>& progress) {
            works_.push_back(progress);
            timer_.start();
        });
        connect(cancel_, &QToolButton::clicked, this, [this] {
            if (const std::shared_ptr<WorkProgress> progress = shown_.lock()) {
                progress->isCancelled = true;
            }
            refresh();
        });
    }

private:
    void refresh() {
        std::erase_if(works_, [](const std::weak_ptr<WorkProgress>& each) { return each.expired(); });
        const std::shared_ptr<WorkProgress> progress = works_.empty() ? nullptr : works_.back().lock();
        shown_ = progress;
        setVisible(progress != nullptr);
        if (!progress) {
            timer_.stop();
            return;
        }
        const double done = progress->done;
        title_->setText(progress->title);
        bar_->setAccessibleName(progress->title);
        bar_->setRange(0, done < 0 ? 0 : 100);
        bar_->setValue(static_cast<int>(done * 100));
        cancel_->setVisible(progress->canBeCancelled);
        cancel_->setEnabled(!progress->isCancelled);
    }

    QLabel* title_ = plainLabel();
    QProgressBar* bar_ = new QProgressBar;
    QToolButton* cancel_ = new QToolButton;
    QTimer timer_;
    std::vector<std::weak_ptr<WorkProgress>> works_;
    std::weak_ptr<WorkProgress> shown_;
};

} // namespace

QWidget* progressBar(const FileJobs& jobs) {
    return new ProgressBar(jobs);
}

} // namespace corbel
