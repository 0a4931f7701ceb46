// Version 7 keeps animation as elements: stacks of layers of curve nodes. Version 6100 has one layer for each take, as
// nested channels.

#include "node_transform.h"
#include "stack.h"

namespace corbel::fbx {

namespace {

constexpr std::size_t layerLimit = 256;

class StackReader {
public:
    explicit StackReader(const Document& document) : document_(document) {}

    Result<Stack> read(const Element& element) {
        Stack stack{element.name};
        const std::vector<const Element*> layers = element.partsOf("AnimationLayer");
        if (layers.size() > layerLimit) {
            return fail(
                Text::tr("“%1” has more than the limit of %2 layers. Simplify or split it in the program that made it.")
                    .arg(element.name, QString::number(layerLimit)));
        }
        for (const Element* each : layers) {
            if (each->number("Mute", 0) == 0) {
                CORBEL_TRY(readLayer(*each, stack.layers.emplace_back()));
            }
        }
        if (!stack.layers.empty()) {
            stack.layers.front().blend = AnimationLayer::Blend::Replaces;
        }
        for (const std::string span : {"Local", "Reference"}) {
            if (stack.to <= stack.from) {
                stack.from = document_.secondsOf(wholeOf(element.number(span + "Start", 0)));
                stack.to = document_.secondsOf(wholeOf(element.number(span + "Stop", 0)));
            }
        }
        return stack;
    }

    Result<Stack> read(const Record& take) const {
        Stack stack{textOf(take.value().text), document_.secondsOf(take["LocalTime"].value(0).whole),
                    document_.secondsOf(take["LocalTime"].value(1).whole)};
        AnimationLayer& layer = stack.layers.emplace_back(AnimationLayer{AnimationLayer::Blend::Replaces});
        for (const Record& animated : take.children) {
            const Element* element = document_.find(animated.value());
            for (const Record& record : animated.children) {
                if (element && record.name == "Channel") {
                    CORBEL_TRY(readChannels(record, *element, layer));
                }
            }
        }
        return stack;
    }

private:
    Result<> readLayer(const Element& element, AnimationLayer& layer) {
        const std::int64_t mode = std::clamp<std::int64_t>(wholeOf(element.number("BlendMode", 0)), 0, 2);
        layer.blend = static_cast<AnimationLayer::Blend>(mode);
        layer.composesRotations = element.number("RotationAccumulationMode", 0) == 0;
        layer.multipliesScales = element.number("ScaleAccumulationMode", 0) == 0;
        layer.weight.still.x = element.number("Weight", 100);
        for (const Element* node : element.partsOf("AnimationCurveNode")) {
            for (const auto& [owner, property] : node->owners) {
                if (!property.empty()) {
                    Channel& channel =
                        owner == &element && property == "Weight" ? layer.weight : layer.channels[{owner, property}];
                    CORBEL_TRY(readCurveNode(*node, {owner, property}, channel));
                }
            }
        }
        return {};
    }

    Result<> readCurveNode(const Element& node, const PropertyOf& target, Channel& channel) {
        constexpr std::array<std::string_view, 3> axes{"d|X", "d|Y", "d|Z"};
        const auto& [owner, property] = target;
        channel.still =
            owner->triple(property, glm::dvec3(property == NodeTransform::names[NodeTransform::Scaling] ? 1 : 0));
        channel.still.x = node.number("d|" + std::string(property), channel.still.x);
        for (int axis = 0; axis < 3; ++axis) {
            channel.still[axis] = node.number(axes[axis], channel.still[axis]);
        }
        for (const auto& [part, input] : node.parts) {
            if (part->type != "AnimationCurve") {
                continue;
            }
            std::shared_ptr<const Curve>& curve = curves_[part];
            if (!curve) {
                Result<Curve> made = Curve::ofArrays(*part->record, document_);
                CORBEL_TRY(made);
                curve = std::make_shared<Curve>(std::move(*made));
            }
            channel.curves[(std::ranges::find(axes, input) - axes.begin()) % axes.size()] = curve;
        }
        return {};
    }

    Result<> readChannels(const Record& record, const Element& element, AnimationLayer& layer) const {
        if (record.value().text != "Transform") {
            return readChannel(record, {&element, record.value().text}, layer);
        }
        constexpr std::array<std::string_view, 3> letters{"T", "R", "S"};
        for (const Record& part : record.children) {
            if (const auto* found = std::ranges::find(letters, part.value().text); found != letters.end()) {
                CORBEL_TRY(readChannel(part, {&element, NodeTransform::names[found - letters.begin()]}, layer));
            }
        }
        return {};
    }

    /// It has keys of its own, or a channel for each axis.
    Result<> readChannel(const Record& record, const PropertyOf& target, AnimationLayer& layer) const {
        const bool isScale = target.second == NodeTransform::names[NodeTransform::Scaling];
        Channel& channel = layer.channels[target];
        channel.still = target.first->triple(target.second, glm::dvec3(isScale ? 1 : 0));
        const auto readAxis = [&](const Record& keys, std::size_t axis) {
            if (keys["Default"]) {
                channel.still[static_cast<int>(axis)] = keys["Default"].value().number;
            }
            return Curve::ofKeyList(keys, document_).map([&](Curve curve) {
                channel.curves[axis] = std::make_shared<Curve>(std::move(curve));
            });
        };
        CORBEL_TRY(readAxis(record, 0));
        for (const Record& part : record.children) {
            const std::size_t axis = std::string_view("XYZ").find(part.value().text);
            if (part.name == "Channel" && axis != std::string_view::npos) {
                CORBEL_TRY(readAxis(part, axis));
            }
        }
        return {};
    }

    const Document& document_;
    std::map<const Element*, std::shared_ptr<const Curve>> curves_;
};

/// For a stack that does not say how long it is.
void spanItsKeys(Stack& stack) {
    std::vector<double> ends;
    for (const AnimationLayer& layer : stack.layers) {
        for (const auto& [property, channel] : layer.channels) {
            for (const std::shared_ptr<const Curve>& curve : channel.curves) {
                if (curve && !curve->keys.empty()) {
                    ends.insert(ends.end(), {curve->keys.front().time, curve->keys.back().time});
                }
            }
        }
    }
    stack.from = ends.empty() ? 0 : std::ranges::min(ends);
    stack.to = ends.empty() ? 0 : std::ranges::max(ends);
}

} // namespace

Result<std::vector<Stack>> readStacks(const Document& document) {
    StackReader reader(document);
    std::vector<Stack> stacks;
    const auto add = [&](Stack stack) {
        if (stack.to <= stack.from) {
            spanItsKeys(stack);
        }
        stacks.push_back(std::move(stack));
    };
    for (const Element& element : document.elements()) {
        if (element.type == "AnimationStack") {
            CORBEL_TRY(reader.read(element).map(add));
        }
    }
    for (const Record& take : document.root()["Takes"].children) {
        if (take.name == "Take" && document.version() < 7000) {
            CORBEL_TRY(reader.read(take).map(add));
        }
    }
    return stacks;
}

} // namespace corbel::fbx
