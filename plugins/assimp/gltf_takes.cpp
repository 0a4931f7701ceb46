// The animations of a glTF file.

#include "reading.h"

#include "assets/models/posing.h"
#include "assets/models/resampling.h"
#include "core/text.h"
#include "gltf_source.h"

#include <QtEndian>

namespace corbel::assimp {

namespace {

template <typename Stored>
float unitValueAt(const unsigned char* bytes) {
    return std::max(static_cast<float>(qFromUnaligned<Stored>(bytes)) / std::numeric_limits<Stored>::max(), -1.0F);
}

/// Whole numbers stand for shares of their range.
float valueAt(const unsigned char* bytes, int type) {
    switch (type) {
    case TINYGLTF_COMPONENT_TYPE_BYTE:
        return unitValueAt<std::int8_t>(bytes);
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE:
        return unitValueAt<std::uint8_t>(bytes);
    case TINYGLTF_COMPONENT_TYPE_SHORT:
        return unitValueAt<std::int16_t>(bytes);
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT:
        return unitValueAt<std::uint16_t>(bytes);
    default:
        return qFromUnaligned<float>(bytes);
    }
}

/// Empty if the accessor is damaged. An animation's have no gaps between their elements.
std::vector<float> numbersIn(const tinygltf::Model& file, int index) {
    const tinygltf::Accessor* accessor = itemOf(file.accessors, index);
    const tinygltf::BufferView* view = accessor ? itemOf(file.bufferViews, accessor->bufferView) : nullptr;
    const tinygltf::Buffer* buffer = view ? itemOf(file.buffers, view->buffer) : nullptr;
    if (!buffer || std::max({accessor->count, accessor->byteOffset, view->byteOffset}) > buffer->data.size()) {
        return {};
    }
    const std::size_t size = std::max(tinygltf::GetComponentSizeInBytes(accessor->componentType), 1);
    const std::size_t count = accessor->count * std::max(tinygltf::GetNumComponentsInType(accessor->type), 0);
    const std::size_t start = view->byteOffset + accessor->byteOffset;
    std::vector<float> numbers(start + count * size <= buffer->data.size() ? count : 0);
    for (std::size_t number = 0; number < numbers.size(); ++number) {
        numbers[number] = valueAt(&buffer->data[start + number * size], accessor->componentType);
    }
    return numbers;
}

/// Each key has `width` numbers. A cubic one has that many three times: its slope in, its value and its slope out.
struct Sampler {
    bool isSound() const {
        const auto isFinite = [](float number) { return std::isfinite(number); };
        return !times.empty() && numbers.size() == times.size() * width * (isCubic ? 3 : 1) &&
               std::ranges::all_of(times, isFinite) && std::ranges::all_of(numbers, isFinite) &&
               std::ranges::is_sorted(times);
    }

    /// `part` is -1 for the slope in, 0 for the value and 1 for the slope out.
    float numberOf(std::size_t key, int part, std::size_t column) const {
        return numbers[(isCubic ? 3 * key + (1 + part) : key) * width + column];
    }

    float cubicAt(double time, std::size_t column) const {
        const std::size_t next = std::ranges::upper_bound(times, time) - times.begin();
        if (next == 0 || next == times.size()) {
            return numberOf(next == 0 ? 0 : next - 1, 0, column);
        }
        const float span = times[next] - times[next - 1];
        const auto share = static_cast<float>((time - times[next - 1]) / span);
        const float slopes = numberOf(next - 1, 1, column) * (1 - share) - numberOf(next, -1, column) * share;
        return glm::mix(numberOf(next - 1, 0, column), numberOf(next, 0, column), glm::smoothstep(0.0F, 1.0F, share)) +
               slopes * span * share * (1 - share);
    }

    std::vector<float> times;
    std::vector<float> numbers;
    std::size_t width = 0;
    bool isCubic = false;
    bool steps = false;
};

/// `make` gives a value from a function that gives each column's number.
template <typename T>
Keys<T> keysFrom(const Sampler& sampler, const auto& make, const typename Resampler<T>::Test& isNear,
                 std::int64_t& budget) {
    Keys<T> keys;
    if (sampler.isCubic) {
        const auto at = [&](double time) {
            return make([&](std::size_t column) { return sampler.cubicAt(time, column); });
        };
        keys =
            Resampler<T>(at, isNear, budget).run(0, sampler.times.back(), {sampler.times.begin(), sampler.times.end()});
    }
    for (std::size_t key = 0; key < sampler.times.size() && !sampler.isCubic; ++key) {
        if (sampler.steps && key > 0) {
            keys.times.push_back(std::max(keys.times.back(), static_cast<float>(sampler.times[key] - jumpTime)));
            keys.values.push_back(T(keys.values.back()));
        }
        keys.times.push_back(sampler.times[key]);
        keys.values.push_back(make([&](std::size_t column) { return sampler.numberOf(key, 0, column); }));
    }
    dropIfConstant(keys);
    return keys;
}

class GltfTakeReader {
public:
    GltfTakeReader(const GltfFile& gltf, const Skeleton& skeleton)
        : file_(gltf.model), skeleton_(skeleton), bones_(gltf.bones) {}

    Result<Take> read(const tinygltf::Animation& animation) {
        Take take{QString::fromStdString(animation.name)};
        std::map<int, Track> tracks;
        for (const tinygltf::AnimationChannel& channel : animation.channels) {
            const auto bone = bones_.find(channel.target_node);
            const tinygltf::AnimationSampler* stored = itemOf(animation.samplers, channel.sampler);
            if (bone == bones_.end() || !stored || widthOf(channel.target_path, bone->second) == 0) {
                continue;
            }
            const Sampler sampler{numbersIn(file_, stored->input), numbersIn(file_, stored->output),
                                  widthOf(channel.target_path, bone->second), stored->interpolation == "CUBICSPLINE",
                                  stored->interpolation == "STEP"};
            if (!sampler.isSound()) {
                return fail(Text::tr("Its animation is damaged. Export it again from the program that made it."));
            }
            take.duration = std::max(take.duration, sampler.times.back());
            CORBEL_TRY(checkResampling(take.name, take.duration, budget_));
            if (channel.target_path == "weights") {
                addWeights(take, sampler, skeleton_.morphs.at(bone->second));
            } else {
                addKeys(tracks.try_emplace(bone->second, Track{bone->second}).first->second, sampler,
                        channel.target_path);
            }
        }
        CORBEL_TRY(checkResampling(take.name, take.duration, budget_));
        for (auto& [bone, track] : tracks) {
            take.tracks.push_back(std::move(track));
        }
        return take;
    }

private:
    /// 0 for what a model does not have.
    std::size_t widthOf(const std::string& path, int bone) const {
        if (path == "weights") {
            return skeleton_.morphs.contains(bone) ? skeleton_.morphs.at(bone).size() : 0;
        }
        if (path == "rotation") {
            return 4;
        }
        return path == "translation" || path == "scale" ? 3 : 0;
    }

    void addWeights(Take& take, const Sampler& sampler, const std::vector<int>& morphs) {
        for (std::size_t column = 0; column < morphs.size(); ++column) {
            const auto make = [&](const auto& number) { return number(column); };
            take.morphTracks.push_back({morphs[column], keysFrom<float>(sampler, make, isNearWeight, budget_)});
        }
    }

    void addKeys(Track& track, const Sampler& sampler, const std::string& path) {
        if (path == "rotation") {
            const auto make = [](const auto& number) {
                return glm::normalize(glm::quat(number(3), number(0), number(1), number(2)));
            };
            track.rotation = keysFrom<glm::quat>(sampler, make, isNearRotation, budget_);
            return;
        }
        const auto [least, most] = std::ranges::minmax(sampler.numbers);
        const float off = std::max(-least, most) * shareOfExtent;
        const auto isNear = [off](const glm::vec3& a, const glm::vec3& b, const glm::vec3& real, float share) {
            return glm::distance(glm::mix(a, b, share), real) <= off;
        };
        const auto make = [](const auto& number) { return glm::vec3(number(0), number(1), number(2)); };
        (path == "scale" ? track.scale : track.translation) = keysFrom<glm::vec3>(sampler, make, isNear, budget_);
    }

    const tinygltf::Model& file_;
    const Skeleton& skeleton_;
    const std::map<int, int>& bones_;
    std::int64_t budget_ = sampleLimit;
};

} // namespace

Result<> readGltfTakes(const GltfFile& gltf, const Skeleton& skeleton, ImportedModel& model) {
    GltfTakeReader reader(gltf, skeleton);
    for (const tinygltf::Animation& animation : gltf.model.animations) {
        Result<Take> take = reader.read(animation);
        CORBEL_TRY(take);
        keepTake(model, std::move(*take));
    }
    return {};
}

} // namespace corbel::assimp
