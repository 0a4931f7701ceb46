// A slider for each blend shape of a model.
#pragma once

#include "assets/models/model.h"

#include <QScrollArea>

class QSlider;

namespace corbel {

class ShapeSliders : public QScrollArea {
    Q_OBJECT

public:
    ShapeSliders();

    void setModel(const Model& model);
    /// Gives the pose the weight of the slider that is being dragged, if one is.
    void preview(Pose& pose) const;

Q_SIGNALS:
    void dragged();
    void chosen(const QString& shape, double weight);

private:
    void build();

    QStringList names_;
    std::vector<QSlider*> sliders_;
};

} // namespace corbel
