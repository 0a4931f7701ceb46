// Resamples a file's curves as keys with straight lines between them, which is all that the player knows.

#include "assets/models/resampling.h"
#include "node_transform.h"
#include "stack.h"

#include <set>

namespace corbel::fbx {

namespace {

class TakeMaker {
public:
    explicit TakeMaker(Reading& reading) : reading_(reading) {
        for (std::size_t morph = 0; morph < reading.morphWeights.size(); ++morph) {
            morphs_.emplace(reading.morphWeights[morph], static_cast<int>(morph));
        }
    }

    Result<Take> make(const Stack& stack) {
        CORBEL_TRY(checkResampling(stack.name, stack.to - stack.from, budget_));
        std::set<int> bones;
        std::set<int> morphs;
        for (const AnimationLayer& layer : stack.layers) {
            for (const auto& [property, channel] : layer.channels) {
                const auto bone = reading_.bones.find(property.first);
                if (const auto morph = morphs_.find(property); morph != morphs_.end()) {
                    morphs.insert(morph->second);
                } else if (bone != reading_.bones.end() &&
                           std::ranges::count(NodeTransform::names, property.second) > 0) {
                    bones.insert(bone->second);
                } else if (bone != reading_.bones.end() || property.first->type == "Material" ||
                           property.first->type == "Texture") {
                    noteDropped(property.second, channel);
                }
            }
        }
        Take take{stack.name, static_cast<float>(stack.to - stack.from)};
        for (const int bone : bones) {
            take.tracks.push_back(trackOf(stack, bone));
        }
        for (const int morph : morphs) {
            take.morphTracks.push_back({morph, weightsOf(stack, morph)});
        }
        CORBEL_TRY(checkResampling(take.name, take.duration, budget_));
        return take;
    }

    void report() {
        constexpr qsizetype mostNamed = 8;
        const QStringList names(dropped_.begin(), dropped_.end());
        reading_.note(
            !names.empty(),
            Text::tr("The animation of these properties was left out: %1.").arg(names.mid(0, mostNamed).join(", ")));
    }

private:
    void noteDropped(std::string_view property, const Channel& channel) {
        const auto varies = [](const std::shared_ptr<const Curve>& curve) {
            return curve && std::ranges::adjacent_find(curve->keys, std::not_equal_to(), &Curve::Key::value) !=
                                curve->keys.end();
        };
        if (std::ranges::any_of(channel.curves, varies)) {
            dropped_.insert(textOf(property));
        }
    }

    /// In the units of the bone's parent.
    float distanceOff(int bone) const {
        const int parent = reading_.model.content.bones[bone].parent;
        const glm::mat3 axes = parent < 0 ? glm::mat3(1) : glm::mat3(reading_.restMatrices[parent]);
        const float scale = std::max({glm::length(axes[0]), glm::length(axes[1]), glm::length(axes[2]), 1e-6F});
        const auto size = static_cast<float>(glm::distance(reading_.extent.min, reading_.extent.max));
        return (size > 0 ? size : 1) * shareOfExtent / scale;
    }

    Track trackOf(const Stack& stack, int bone) {
        const Element* node = reading_.nodes[bone];
        NodeTransform transform(*node);
        std::vector<Animated> properties;
        std::vector<double> times;
        for (std::size_t index = 0; index < NodeTransform::names.size(); ++index) {
            properties.push_back(stack.animated({node, NodeTransform::names[index]}, transform.values[index]));
            properties.back().addTimes(times, stack.from, stack.to);
        }
        properties[NodeTransform::Scaling].sort = Animated::Sort::Scale;
        properties[NodeTransform::Rotation].sort = Animated::Sort::Rotation;
        properties[NodeTransform::Rotation].order = transform.order;
        const auto valueAt = [&](double time) {
            std::ranges::transform(properties, transform.values.begin(),
                                   [&](const Animated& each) { return each.at(time); });
            return transform.folded();
        };
        const auto isNear = [off = distanceOff(bone)](const Transform& a, const Transform& b, const Transform& real,
                                                      float share) {
            const float rounding = glm::length(real.translation) * 1e-6F;
            const bool strays =
                glm::distance(glm::mix(a.translation, b.translation, share), real.translation) > off + rounding ||
                !isNearRotation(a.rotation, b.rotation, real.rotation, share) ||
                glm::distance(glm::mix(a.scale, b.scale, share), real.scale) >
                    scaleOff * std::max(glm::length(real.scale), 0.01F);
            return !strays;
        };
        const Keys<Transform> keys =
            Resampler<Transform>(valueAt, isNear, budget_).run(stack.from, stack.to, std::move(times));
        Track track{bone, {keys.times}, {keys.times}, {keys.times}};
        for (const Transform& value : keys.values) {
            track.translation.values.push_back(value.translation);
            track.rotation.values.push_back(value.rotation);
            track.scale.values.push_back(value.scale);
        }
        dropIfConstant(track.translation);
        dropIfConstant(track.rotation);
        dropIfConstant(track.scale);
        return track;
    }

    Keys<float> weightsOf(const Stack& stack, int morph) {
        const Animated percent =
            stack.animated(reading_.morphWeights[morph], glm::dvec3(reading_.model.content.morphs[morph].rest * 100.0));
        std::vector<double> times;
        percent.addTimes(times, stack.from, stack.to);
        const auto valueAt = [&](double time) { return static_cast<float>(percent.at(time).x / 100); };
        Keys<float> keys = Resampler<float>(valueAt, isNearWeight, budget_).run(stack.from, stack.to, std::move(times));
        dropIfConstant(keys);
        return keys;
    }

    Reading& reading_;
    std::map<PropertyOf, int> morphs_;
    std::set<QString> dropped_;
    std::int64_t budget_ = sampleLimit;
};

} // namespace

Result<> readTakes(Reading& reading) {
    const Result<std::vector<Stack>> stacks = readStacks(reading.document);
    CORBEL_TRY(stacks);
    TakeMaker maker(reading);
    for (const Stack& stack : *stacks) {
        Result<Take> take = maker.make(stack);
        CORBEL_TRY(take);
        if (take->tracks.empty() && take->morphTracks.empty()) {
            reading.note(true, Text::tr("The clip “%1” moves no bone, and was left out.").arg(take->name));
        } else {
            reading.model.content.takes.push_back(std::move(*take));
        }
    }
    maker.report();
    return {};
}

} // namespace corbel::fbx
