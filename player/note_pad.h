// Where a tester types a note on what they see.
#pragma once

#include "core/camera.h"
#include "core/result.h"

#include <QImage>

class QKeyEvent;
class QPainter;

namespace corbel {

class NotePad {
public:
    NotePad(QImage picture, const Camera& camera) : picture_(std::move(picture)), camera_(camera) {}

    void type(const QKeyEvent& event);
    void paint(QPainter& painter, const QSize& size) const;
    Result<> save(const QString& runsFolder) const;

private:
    QImage picture_;
    Camera camera_;
    QString text_;
};

} // namespace corbel
