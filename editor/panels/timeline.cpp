#include "panels/timeline.h"

#include "core/text.h"
#include "panels/panel_parts.h"

#include <QCheckBox>
#include <QDoubleSpinBox>
#include <QHBoxLayout>
#include <QLabel>
#include <QSlider>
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
    row->setContentsMargins({});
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

double Timeline::duration() const {
    const Clip* clip = model_ ? model_->findClip(clip_) : nullptr;
    return clip ? clip->duration() : 0;
}

void Timeline::setClip(std::shared_ptr<const Model> model, const QString& clip) {
    const bool sameBones = model_ && model_->sharedContent() == model->sharedContent();
    model_ = std::move(model);
    if (!sameBones) {
        fadeLeft_ = 0;
    }
    if (clip != clip_) {
        clip_ = clip;
        time_ = 0;
        fadingFrom_ = shown_;
        fadeLeft_ = sameBones && timer_.isActive() ? Playback::fadeSeconds : 0;
    }
    time_ = std::min(time_, duration());
    setEnabled(duration() > 0);
    showTime();
}

void Timeline::setPlaying(bool playing) {
    play_->setIcon(QIcon(playing ? "icons:pause.svg" : "icons:play.svg"));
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
    if (time_ >= duration()) {
        time_ = loop_->isChecked() && duration() > 0 ? std::fmod(time_, duration()) : duration();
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
    shown_ = model_->pose(model_->findClip(clip_), time_);
    if (fadeLeft_ > 0) {
        blendInto(shown_, fadingFrom_, static_cast<float>(fadeLeft_ / Playback::fadeSeconds));
    }
    Q_EMIT posed(shown_);
}

} // namespace corbel

#include "moc_timeline.cpp"
