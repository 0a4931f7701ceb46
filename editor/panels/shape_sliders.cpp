#include "panels/shape_sliders.h"

#include "core/text.h"
#include "panels/panel_parts.h"

#include <QFormLayout>
#include <QLabel>
#include <QSlider>

namespace corbel {

namespace {

constexpr int stepsOfAWeight = 100;

} // namespace

ShapeSliders::ShapeSliders() {
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
}

void ShapeSliders::setModel(const Model& model) {
    QStringList names;
    std::ranges::transform(model.content().morphs, std::back_inserter(names), &Morph::name);
    if (std::exchange(names_, names) != names || !widget()) {
        build();
    }
    const Pose rest = model.pose(nullptr, 0);
    for (std::size_t index = 0; index < sliders_.size(); ++index) {
        const QSignalBlocker blocker(sliders_[index]);
        sliders_[index]->setValue(qRound(std::clamp(rest.morphs[index], 0.0F, 1.0F) * stepsOfAWeight));
    }
}

void ShapeSliders::build() {
    auto* page = new QWidget;
    auto* form = new QFormLayout(page);
    QLabel* note = plainLabel(names_.empty() ? Text::tr("It has no blend shapes.")
                                             : Text::tr("These weights hold wherever no clip sets others."));
    note->setWordWrap(true);
    note->setForegroundRole(QPalette::PlaceholderText);
    form->addRow(note);
    sliders_.clear();
    for (const QString& name : names_) {
        constexpr int widestName = 150;
        QSlider* slider = sliders_.emplace_back(new QSlider(Qt::Horizontal));
        slider->setObjectName("shape " + name);
        slider->setRange(0, stepsOfAWeight);
        slider->setTracking(false);
        connect(slider, &QSlider::sliderMoved, this, &ShapeSliders::dragged);
        connect(slider, &QSlider::valueChanged, this,
                [this, name](int step) { Q_EMIT chosen(name, step / double{stepsOfAWeight}); });
        form->addRow(plainLabel(fontMetrics().elidedText(name, Qt::ElideLeft, widestName)), slider);
    }
    setWidget(page);
}

void ShapeSliders::preview(Pose& pose) const {
    for (std::size_t index = 0; index < std::min(sliders_.size(), pose.morphs.size()); ++index) {
        if (sliders_[index]->isSliderDown()) {
            pose.morphs[index] = static_cast<float>(sliders_[index]->sliderPosition()) / stepsOfAWeight;
        }
    }
}

} // namespace corbel

#include "moc_shape_sliders.cpp"
