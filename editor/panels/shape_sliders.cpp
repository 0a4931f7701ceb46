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
        const auto stepOf = [](float weight) { return qRound(std::clamp(weight, -10.0F, 10.0F) * stepsOfAWeight); };
        const Morph& morph = model.content().morphs[index];
        std::vector steps{0, stepOf(morph.rest), stepOf(rest.morphs[index])};
        for (const MorphTarget& target : morph.targets) {
            steps.push_back(stepOf(target.weight));
        }
        sliders_[index]->setRange(std::ranges::min(steps), std::ranges::max(steps));
        sliders_[index]->setValue(stepOf(rest.morphs[index]));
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
