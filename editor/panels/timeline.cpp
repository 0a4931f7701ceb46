#include "panels/timeline.h"

#include "core/text.h"
#include "panels/panel_parts.h"
#include "views/icons.h"

#include <QCheckBox>
#include <QDoubleSpinBox>
#include <QHBoxLayout>
#include <QLabel>
#include <QPainter>
#include <QSlider>
#include <QStyle>
#include <QToolButton>

namespace corbel {

namespace {

constexpr int sliderSteps = 10000;

} // namespace

Timeline::Timeline()
    : play_(new QToolButton), slider_(new QSlider(Qt::Horizontal)), label_(plainLabel()),
      loop_(new QCheckBox(Text::tr("Loop"))), speed_(new QDoubleSpinBox) {
    play_->setObjectName("play");
    play_->setToolTip(Text::tr("Play or pause (Space)"));
    slider_->setRange(0, sliderSteps);
    slider_->setSingleStep(sliderSteps / 100);
    slider_->setPageStep(sliderSteps / 10);
    label_->setMinimumWidth(fontMetrics().horizontalAdvance("00.00 / 00.00 s"));
    loop_->setChecked(true);
    speed_->setRange(0.05, 8);
    speed_->setSingleStep(0.25);
    speed_->setValue(1);
    speed_->setSuffix(QStringLiteral("×"));
    speed_->setToolTip(Text::tr("Speed"));
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(0, fontMetrics().height(), 0, 0); // The names of events go there.
    for (QWidget* part : QWidgetList{play_, slider_, label_, loop_, speed_}) {
        row->addWidget(part, part == slider_ ? 1 : 0);
    }
    timer_.setInterval(16);
    connect(&timer_, &QTimer::timeout, this, &Timeline::tick);
    connect(play_, &QToolButton::clicked, this, [this] { setPlaying(!timer_.isActive()); });
    connect(slider_, &QSlider::valueChanged, this, [this](int step) {
        setPlaying(false);
        time_ = duration() * step / sliderSteps;
        showTime();
    });
    play_->setShortcut(Qt::Key_Space);
    setPlaying(false);
}

const Clip* Timeline::clip() const {
    return model_ ? model_->findClip(clip_) : nullptr;
}

double Timeline::duration() const {
    return clip() ? clip()->duration() : 0;
}

void Timeline::paintEvent(QPaintEvent* /*event*/) {
    if (duration() <= 0) {
        return;
    }
    const Clip& shown = *clip();
    const int inset = style()->pixelMetric(QStyle::PM_SliderLength, nullptr, slider_) / 2;
    const QRect track = slider_->geometry().adjusted(inset, 0, -inset, 0);
    const auto xOf = [&](double time) {
        return track.left() + static_cast<int>((time - shown.from) / duration() * track.width());
    };
    QPainter painter(this);
    if (shown.loops && shown.loopTo - shown.loopFrom < duration()) {
        QColor shade = palette().color(QPalette::Highlight);
        shade.setAlpha(90);
        painter.fillRect(QRect(QPoint(xOf(shown.loopFrom), track.top()), QPoint(xOf(shown.loopTo), track.bottom())),
                         shade);
    }
    painter.setPen(palette().color(QPalette::Link));
    for (const ClipEvent& event : shown.events) {
        if (event.time >= shown.from && event.time <= shown.to) {
            painter.drawLine(xOf(event.time), 2, xOf(event.time), track.bottom());
            painter.drawText(xOf(event.time) + 3, fontMetrics().ascent(), event.name);
        }
    }
}

void Timeline::setClip(std::shared_ptr<const Model> model, const QString& name) {
    const bool sameBones = model_ && model_->sharedContent() == model->sharedContent();
    model_ = std::move(model);
    if (!sameBones) {
        fadeLeft_ = 0;
    }
    if (name != clip_) {
        clip_ = name;
        time_ = 0;
        fadingFrom_ = shown_;
        fadeLeft_ = sameBones && timer_.isActive() && clip() ? clip()->fade : 0;
    }
    time_ = std::min(time_, duration());
    setEnabled(duration() > 0);
    update();
    showTime();
}

void Timeline::setPlaying(bool playing) {
    play_->setIcon(themedIcon(playing ? "pause" : "play"));
    clock_.start();
    if (!playing) {
        fadeLeft_ = 0;
        timer_.stop();
        return;
    }
    if (time_ >= duration()) {
        time_ = 0;
    }
    timer_.start();
}

void Timeline::tick() {
    const double seconds = static_cast<double>(clock_.restart()) / 1000;
    const bool moves = duration() > 0 || fadeLeft_ > 0;
    fadeLeft_ = std::max(fadeLeft_ - seconds, 0.0);
    time_ += seconds * speed_->value();
    if (loop_->isChecked() && clip() && clip()->loops) {
        time_ = clip()->progressAfter(time_).time;
    } else if (time_ >= duration()) {
        time_ = loop_->isChecked() ? 0 : duration();
        setPlaying(loop_->isChecked());
    }
    if (moves) {
        showTime();
    }
}

void Timeline::showTime() {
    const QSignalBlocker blocker(slider_);
    slider_->setValue(duration() > 0 ? static_cast<int>(std::lround(time_ / duration() * sliderSteps)) : 0);
    label_->setText(
        Text::tr("%1 / %2 s").arg(QLocale().toString(time_, 'f', 2), QLocale().toString(duration(), 'f', 2)));
    shown_ = model_->pose(clip(), time_);
    if (clip() && fadeLeft_ > 0 && fadeLeft_ <= clip()->fade) {
        blendInto(shown_, fadingFrom_, static_cast<float>(fadeLeft_ / clip()->fade));
    }
    Q_EMIT posed(shown_);
}

} // namespace corbel

#include "moc_timeline.cpp"
