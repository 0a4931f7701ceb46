// Plays a model's clip: play and pause, a scrubber with the clip's loop and events marked on it, and speed.
#pragma once

#include "assets/models/posing.h"

#include <QElapsedTimer>
#include <QTimer>
#include <QWidget>

class QCheckBox;
class QDoubleSpinBox;
class QLabel;
class QSlider;
class QToolButton;

namespace corbel {

class Timeline : public QWidget {
    Q_OBJECT

public:
    Timeline();

    /// The empty name is the rest pose. While it plays, another clip fades in.
    void setClip(std::shared_ptr<const Model> model, const QString& name);
    void setPlaying(bool playing);
    /// Seconds from the clip's start.
    double time() const { return time_; }

Q_SIGNALS:
    void posed(const corbel::Pose& pose);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    const Clip* clip() const;
    double duration() const;
    void tick();
    void showTime();

    QToolButton* play_;
    QSlider* slider_;
    QLabel* label_;
    QCheckBox* loop_;
    QDoubleSpinBox* speed_;
    QTimer timer_;
    QElapsedTimer clock_;

    std::shared_ptr<const Model> model_;
    QString clip_;
    double time_ = 0;
    Pose shown_;
    Pose fadingFrom_;
    double fadeLeft_ = 0; ///< Seconds.
};

} // namespace corbel
